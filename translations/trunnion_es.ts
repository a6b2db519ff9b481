<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Booklet</name>
    <message>
        <source>Parts list</source>
        <translation>Lista de piezas</translation>
    </message>
    <message>
        <source>Parts to buy for %1</source>
        <translation>Piezas que comprar para %1</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>cuesta %1</translation>
    </message>
    <message>
        <source>Nothing: you own every part.</source>
        <translation>Nada: tiene todas las piezas.</translation>
    </message>
    <message>
        <source>Those with prices cost %1.</source>
        <translation>Las que tienen precio cuestan %1.</translation>
    </message>
    <message>
        <source>Building instructions</source>
        <translation>Instrucciones de montaje</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 mm</source>
        <translation>%1 × %2 × %3 mm</translation>
    </message>
    <message>
        <source>What you have built already is pale. New parts are in colour, and letters tell them apart.</source>
        <translation>Lo ya montado aparece pálido. Las piezas nuevas van en color y se distinguen con letras.</translation>
    </message>
    <message>
        <source>Orange bolts are done up tight.</source>
        <translation>Los tornillos naranjas se aprietan a fondo.</translation>
    </message>
    <message>
        <source>Blue bolts are pivots: two nuts lock each other, and the parts turn.</source>
        <translation>Los tornillos azules son pivotes: llevan tuerca y contratuerca, y las piezas giran.</translation>
    </message>
    <message>
        <source>In the notes, parts in brackets are built already. “Tight” and “loose” are set screws.</source>
        <translation>En las notas, las piezas entre paréntesis ya están montadas. «Apretado» y «flojo» se refieren a los prisioneros.</translation>
    </message>
</context>
<context>
    <name>ChapterPages</name>
    <message>
        <source>Main assembly</source>
        <translation>Conjunto principal</translation>
    </message>
    <message>
        <source>Build %L1</source>
        <translation>Montar %L1</translation>
    </message>
    <message>
        <source>Page %L1</source>
        <translation>Página %L1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Chassis</source>
        <translation>Chasis</translation>
    </message>
    <message>
        <source>Rear axle</source>
        <translation>Eje trasero</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Front axle</source>
        <translation>Eje delantero</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Motor shaft</source>
        <translation>Eje del motor</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Asiento</translation>
    </message>
    <message>
        <source>Bonnet</source>
        <translation>Capó</translation>
    </message>
    <message>
        <source>Nose</source>
        <translation>Morro</translation>
    </message>
    <message>
        <source>King pin</source>
        <translation>Pivote de dirección</translation>
    </message>
    <message>
        <source>Front plate</source>
        <translation>Platina delantera</translation>
    </message>
    <message>
        <source>Back plate</source>
        <translation>Platina trasera</translation>
    </message>
    <message>
        <source>Seconds rod</source>
        <translation>Eje de los segundos</translation>
    </message>
    <message>
        <source>Reversing rod</source>
        <translation>Eje inversor</translation>
    </message>
    <message>
        <source>Third rod</source>
        <translation>Tercer eje</translation>
    </message>
    <message>
        <source>Fourth rod</source>
        <translation>Cuarto eje</translation>
    </message>
    <message>
        <source>Minute rod</source>
        <translation>Eje de los minutos</translation>
    </message>
    <message>
        <source>Motion work rod</source>
        <translation>Eje de la minutería</translation>
    </message>
    <message>
        <source>Hour wheel</source>
        <translation>Rueda de las horas</translation>
    </message>
    <message>
        <source>Hour hand</source>
        <translation>Aguja horaria</translation>
    </message>
    <message>
        <source>Minute hand</source>
        <translation>Minutero</translation>
    </message>
    <message>
        <source>Second hand</source>
        <translation>Segundero</translation>
    </message>
    <message>
        <source>Slewing rod</source>
        <translation>Eje de giro</translation>
    </message>
    <message>
        <source>First sheave</source>
        <translation>Primera roldana</translation>
    </message>
    <message>
        <source>Second sheave</source>
        <translation>Segunda roldana</translation>
    </message>
    <message>
        <source>Hoist motor</source>
        <translation>Motor de elevación</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Tambor</translation>
    </message>
    <message>
        <source>Block sheave</source>
        <translation>Roldana del motón</translation>
    </message>
    <message>
        <source>Becket</source>
        <translation>Arraigado</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Jib</source>
        <translation>Pluma</translation>
    </message>
    <message>
        <source>Winch</source>
        <translation>Cabrestante</translation>
    </message>
    <message>
        <source>Hook block</source>
        <translation>Motón del gancho</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Back wall</source>
        <translation>Pared del fondo</translation>
    </message>
    <message>
        <source>Side wall</source>
        <translation>Pared lateral</translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation>Alfombra</translation>
    </message>
    <message>
        <source>Hall light</source>
        <translation>Luz de la sala</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lámpara</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Exit sign</source>
        <translation>Letrero de salida</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>The Walking Machine</source>
        <translation>La máquina andante</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Película</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Diapositivas</translation>
    </message>
    <message>
        <source>Live from the workshop</source>
        <translation>En directo desde el taller</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Cartel</translation>
    </message>
    <message>
        <source>Displays</source>
        <translation>Pantallas</translation>
    </message>
    <message>
        <source>Trophy stand</source>
        <translation>Soporte del trofeo</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>Trofeo</translation>
    </message>
    <message>
        <source>Ball stand</source>
        <translation>Soporte de la pelota</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>Left cone</source>
        <translation>Cono izquierdo</translation>
    </message>
    <message>
        <source>Right cone</source>
        <translation>Cono derecho</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Accesorios</translation>
    </message>
    <message>
        <source>Plinth</source>
        <translation>Pedestal</translation>
    </message>
    <message>
        <source>Close-up button</source>
        <translation>Botón de primer plano</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>Step up to start it</source>
        <translation>Acérquese y arranca</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Primer plano</translation>
    </message>
    <message>
        <source>Near the model</source>
        <translation>Cerca del modelo</translation>
    </message>
    <message>
        <source>Post 1</source>
        <translation>Poste 1</translation>
    </message>
    <message>
        <source>Post 2</source>
        <translation>Poste 2</translation>
    </message>
    <message>
        <source>Post 3</source>
        <translation>Poste 3</translation>
    </message>
    <message>
        <source>Post 4</source>
        <translation>Poste 4</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Pieza expuesta</translation>
    </message>
    <message>
        <source>Crankshaft</source>
        <translation>Cigüeñal</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Caminante</translation>
    </message>
    <message>
        <source>Welcome! Click the red button for a closer look.</source>
        <translation>¡Bienvenido! Pulse el botón rojo para verla de cerca.</translation>
    </message>
    <message>
        <source>Crank</source>
        <translation>Manivela</translation>
    </message>
    <message>
        <source>Rocker</source>
        <translation>Balancín</translation>
    </message>
    <message>
        <source>Coupler</source>
        <translation>Biela</translation>
    </message>
    <message>
        <source>Driving axle</source>
        <translation>Eje motriz</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Lado derecho</translation>
    </message>
    <message>
        <source>Right rear rocker</source>
        <translation>Balancín trasero derecho</translation>
    </message>
    <message>
        <source>Right rear coupler</source>
        <translation>Biela trasera derecha</translation>
    </message>
    <message>
        <source>Right front rocker</source>
        <translation>Balancín delantero derecho</translation>
    </message>
    <message>
        <source>Right front coupler</source>
        <translation>Biela delantera derecha</translation>
    </message>
    <message>
        <source>Right coupling rod</source>
        <translation>Barra de acoplamiento derecha</translation>
    </message>
    <message>
        <source>Right legs</source>
        <translation>Patas derechas</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>Lado izquierdo</translation>
    </message>
    <message>
        <source>Left rear rocker</source>
        <translation>Balancín trasero izquierdo</translation>
    </message>
    <message>
        <source>Left rear coupler</source>
        <translation>Biela trasera izquierda</translation>
    </message>
    <message>
        <source>Left front rocker</source>
        <translation>Balancín delantero izquierdo</translation>
    </message>
    <message>
        <source>Left front coupler</source>
        <translation>Biela delantera izquierda</translation>
    </message>
    <message>
        <source>Left coupling rod</source>
        <translation>Barra de acoplamiento izquierda</translation>
    </message>
    <message>
        <source>Left legs</source>
        <translation>Patas izquierdas</translation>
    </message>
    <message>
        <source>Input shaft</source>
        <translation>Eje de entrada</translation>
    </message>
    <message>
        <source>Middle shaft</source>
        <translation>Eje intermedio</translation>
    </message>
    <message>
        <source>Output shaft</source>
        <translation>Eje de salida</translation>
    </message>
    <message>
        <source>Front wall</source>
        <translation>Pared delantera</translation>
    </message>
    <message>
        <source>Rear wall</source>
        <translation>Pared trasera</translation>
    </message>
    <message>
        <source>Left wheel</source>
        <translation>Rueda izquierda</translation>
    </message>
    <message>
        <source>Right wheel</source>
        <translation>Rueda derecha</translation>
    </message>
    <message>
        <source>First pinion</source>
        <translation>Primer piñón</translation>
    </message>
    <message>
        <source>Second pinion</source>
        <translation>Segundo piñón</translation>
    </message>
    <message>
        <source>Third pinion</source>
        <translation>Tercer piñón</translation>
    </message>
    <message>
        <source>First wheel</source>
        <translation>Primera rueda</translation>
    </message>
    <message>
        <source>Second wheel</source>
        <translation>Segunda rueda</translation>
    </message>
    <message>
        <source>Third wheel</source>
        <translation>Tercera rueda</translation>
    </message>
    <message>
        <source>Final drive pinion</source>
        <translation>Piñón de ataque</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Selector</translation>
    </message>
    <message>
        <source>Selector fork</source>
        <translation>Horquilla de cambio</translation>
    </message>
    <message>
        <source>Cage contrate</source>
        <translation>Corona de la caja</translation>
    </message>
    <message>
        <source>Left half shaft</source>
        <translation>Semieje izquierdo</translation>
    </message>
    <message>
        <source>Right half shaft</source>
        <translation>Semieje derecho</translation>
    </message>
    <message>
        <source>Differential</source>
        <translation>Diferencial</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Soporte</translation>
    </message>
    <message>
        <source>Crank pivot</source>
        <translation>Pivote de la manivela</translation>
    </message>
    <message>
        <source>Rocker pivot</source>
        <translation>Pivote del balancín</translation>
    </message>
    <message>
        <source>Crank pin</source>
        <translation>Muñón de la manivela</translation>
    </message>
    <message>
        <source>Knee</source>
        <translation>Rodilla</translation>
    </message>
    <message>
        <source>Lower arm</source>
        <translation>Brazo inferior</translation>
    </message>
    <message>
        <source>Arm gear</source>
        <translation>Engranaje del brazo</translation>
    </message>
    <message>
        <source>Band post</source>
        <translation>Poste de la goma</translation>
    </message>
    <message>
        <source>Ballast</source>
        <translation>Lastre</translation>
    </message>
    <message>
        <source>Upper arm</source>
        <translation>Brazo superior</translation>
    </message>
    <message>
        <source>Pinion</source>
        <translation>Piñón</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Bastidor</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>Brazos</translation>
    </message>
    <message>
        <source>Carriage</source>
        <translation>Carro</translation>
    </message>
    <message>
        <source>Motor unit</source>
        <translation>Grupo motor</translation>
    </message>
</context>
<context>
    <name>LotWords</name>
    <message>
        <source>No. %1</source>
        <translation>N.º %1</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>%L1 g</source>
        <translation>%L1 g</translation>
    </message>
    <message>
        <source>%L1 kg</source>
        <translation>%L1 kg</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>QAction</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Take back the last step.</source>
        <translation>Deshace el último paso.</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Do the undone step again.</source>
        <translation>Repite el paso deshecho.</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
</context>
<context>
    <name>QMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Seleccionar</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Construir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Si&amp;mulate</source>
        <translation>Si&amp;mular</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>Ve&amp;ntana</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>What it turns in</source>
        <translation>Su apoyo</translation>
    </message>
    <message>
        <source>Items %L1 to %L2</source>
        <translation>Objetos %L1 a %L2</translation>
    </message>
    <message>
        <source>Bolts</source>
        <translation>Tornillos</translation>
    </message>
    <message>
        <source>submodel</source>
        <translation>submodelo</translation>
    </message>
    <message>
        <source>grounded</source>
        <translation>anclado</translation>
    </message>
    <message>
        <source>one scene only</source>
        <translation>solo una escena</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>else</source>
        <translation>si no</translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>(eliminado)</translation>
    </message>
    <message>
        <source>item</source>
        <translation>objeto</translation>
    </message>
    <message>
        <source>area</source>
        <translation>zona</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>pantalla</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>diapositivas</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>cámara</translation>
    </message>
    <message>
        <source>part</source>
        <translation>pieza</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>rpm</source>
        <translation>rpm</translation>
    </message>
</context>
<context>
    <name>trunnion::AmountPrompt</name>
    <message>
        <source>Move by</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Turn by</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Lengthen by</source>
        <translation>Alargar</translation>
    </message>
</context>
<context>
    <name>trunnion::BalancePage</name>
    <message>
        <source>Build something, and its centre of mass is shown over its base.</source>
        <translation>Construya algo y verá su centro de masas sobre su base.</translation>
    </message>
    <message>
        <source>It weighs %L1 g, centred %L2 mm above its base.</source>
        <translation>Pesa %L1 g, con el centro a %L2 mm sobre su base.</translation>
    </message>
    <message>
        <source>The centre is %L1 mm inside the nearest edge, so it can lean %L2° before it tips.</source>
        <translation>El centro queda %L1 mm dentro del borde más cercano: puede inclinarse %L2° antes de volcar.</translation>
    </message>
    <message>
        <source>The centre is %L1 mm outside the base. Widen the base, or add a counterweight.</source>
        <translation>El centro queda %L1 mm fuera de la base. Ensánchela o añada un contrapeso.</translation>
    </message>
    <message>
        <source>Grounded</source>
        <translation>Anclado</translation>
    </message>
    <message>
        <source>It stands</source>
        <translation>Se sostiene</translation>
    </message>
    <message>
        <source>It tips over</source>
        <translation>Vuelca</translation>
    </message>
    <message>
        <source>It would stand without being fixed.</source>
        <translation>Se sostendría sin estar anclado.</translation>
    </message>
    <message>
        <source>It would tip over if it were not fixed.</source>
        <translation>Volcaría si no estuviera anclado.</translation>
    </message>
</context>
<context>
    <name>trunnion::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>Cerrar este mensaje</translation>
    </message>
</context>
<context>
    <name>trunnion::BasePlan</name>
    <message>
        <source>The base, from above</source>
        <translation>La base, desde arriba</translation>
    </message>
</context>
<context>
    <name>trunnion::BendDialog</name>
    <message>
        <source>Bend</source>
        <translation>Curvar</translation>
    </message>
    <message>
        <source>The &amp;other way</source>
        <translation>Al &amp;otro lado</translation>
    </message>
    <message>
        <source>&amp;Radius</source>
        <translation>&amp;Radio</translation>
    </message>
    <message>
        <source>A bolted hole stays where it is. A radius of 0 flattens the part.</source>
        <translation>Un agujero atornillado no se mueve. Un radio de 0 aplana la pieza.</translation>
    </message>
</context>
<context>
    <name>trunnion::BlockPalette</name>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
</context>
<context>
    <name>trunnion::BuildMenu</name>
    <message>
        <source>Filling holes</source>
        <translation>Atornillando agujeros</translation>
    </message>
    <message>
        <source>&amp;Bolt Two Holes</source>
        <translation>&amp;Atornillar dos agujeros</translation>
    </message>
    <message>
        <source>Bring two holes together and bolt them</source>
        <translation>Junta dos agujeros y los atornilla</translation>
    </message>
    <message>
        <source>Spa&amp;n Two Holes</source>
        <translation>&amp;Unir dos agujeros con tira</translation>
    </message>
    <message>
        <source>Pick two holes and get a strip across them, bolted at both ends</source>
        <translation>Elija dos agujeros para unirlos con una tira atornillada en ambos extremos</translation>
    </message>
    <message>
        <source>&amp;Swing to a Hole</source>
        <translation>&amp;Girar hasta un agujero</translation>
    </message>
    <message>
        <source>Turn a part about its bolt until a second hole lines up, and bolt it</source>
        <translation>Gira una pieza sobre su tornillo hasta alinear otro agujero, y lo atornilla</translation>
    </message>
    <message>
        <source>&amp;Fill Aligned Holes</source>
        <translation>Re&amp;llenar agujeros alineados</translation>
    </message>
    <message>
        <source>Bolt all the holes that line up, in the selection or else in the whole model</source>
        <translation>Atornilla todos los agujeros alineados de la selección o, si no la hay, de todo el modelo</translation>
    </message>
    <message>
        <source>Fill &amp;Outermost Holes</source>
        <translation>Rellenar agujeros e&amp;xtremos</translation>
    </message>
    <message>
        <source>Like Fill Aligned Holes, but with only two bolts where parts share a run of holes</source>
        <translation>Como «Rellenar agujeros alineados», pero con solo dos tornillos por cada fila común de agujeros</translation>
    </message>
    <message>
        <source>&amp;Linear Array…</source>
        <translation>Matri&amp;z lineal…</translation>
    </message>
    <message>
        <source>Repeat the selection along a line</source>
        <translation>Repite la selección a lo largo de una línea</translation>
    </message>
    <message>
        <source>Circular &amp;Array…</source>
        <translation>Matriz c&amp;ircular…</translation>
    </message>
    <message>
        <source>Repeat the selection round an axis</source>
        <translation>Repite la selección alrededor de un eje</translation>
    </message>
    <message>
        <source>&amp;Mirror…</source>
        <translation>&amp;Simetría…</translation>
    </message>
    <message>
        <source>Build the mirror image of the selection out of real parts</source>
        <translation>Construye la imagen simétrica de la selección con piezas reales</translation>
    </message>
    <message>
        <source>&amp;Change Length or Type…</source>
        <translation>Cam&amp;biar longitud o tipo…</translation>
    </message>
    <message>
        <source>Swap the selected parts for others, keeping the bolts that still fit</source>
        <translation>Cambia las piezas seleccionadas por otras y conserva los tornillos que aún encajan</translation>
    </message>
    <message>
        <source>Ben&amp;d…</source>
        <translation>Cur&amp;var…</translation>
    </message>
    <message>
        <source>Curl the selected strips and flexible plates to a radius</source>
        <translation>Curva a un radio las tiras y placas flexibles seleccionadas</translation>
    </message>
    <message>
        <source>Tight or &amp;Pivot</source>
        <translation>Apretado o pivo&amp;te</translation>
    </message>
    <message>
        <source>Switch the selected bolts and bosses between tight and free to turn</source>
        <translation>Alterna los tornillos y bujes seleccionados entre apretados y libres para girar</translation>
    </message>
    <message>
        <source>&amp;Ground or Unground</source>
        <translation>A&amp;nclar o desanclar</translation>
    </message>
    <message>
        <source>Fix the selection to the world, or free it</source>
        <translation>Fija la selección al mundo o la libera</translation>
    </message>
</context>
<context>
    <name>trunnion::BusyBar</name>
    <message>
        <source>Working… Esc takes the edit back.</source>
        <translation>Trabajando… Esc deshace el cambio.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Trabajando…</translation>
    </message>
</context>
<context>
    <name>trunnion::ChangeTypeDialog</name>
    <message>
        <source>Change Length or Type</source>
        <translation>Cambiar longitud o tipo</translation>
    </message>
    <message>
        <source>Name, number, or “strip 13”</source>
        <translation>Nombre, número o «tira 13»</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>%1 (no. %2)</source>
        <translation>%1 (n.º %2)</translation>
    </message>
</context>
<context>
    <name>trunnion::CircularArrayDialog</name>
    <message>
        <source>Circular Array</source>
        <translation>Matriz circular</translation>
    </message>
    <message>
        <source>&amp;Over</source>
        <translation>Á&amp;ngulo</translation>
    </message>
    <message>
        <source>&amp;Axis</source>
        <translation>&amp;Eje</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Click a hole to go round it.</source>
        <translation>Haga clic en un agujero para girar en torno a él.</translation>
    </message>
    <message>
        <source>The hole&apos;s</source>
        <translation>El del agujero</translation>
    </message>
</context>
<context>
    <name>trunnion::ClashesPage</name>
    <message>
        <source>What to move</source>
        <translation>Qué mover</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Recorrer</translation>
    </message>
    <message>
        <source>Move it through all its travel, and list what it runs into</source>
        <translation>Lo mueve por todo su recorrido y enumera con qué choca</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Pieza</translation>
    </message>
    <message>
        <source>Runs into</source>
        <translation>Choca con</translation>
    </message>
    <message>
        <source>Sweep a drive or any other freedom through its travel, to find the parts that run into each other.</source>
        <translation>Mueva un accionamiento u otro grado de libertad por su recorrido para hallar las piezas que chocan.</translation>
    </message>
    <message>
        <source>Nothing in the model can move, so there is nothing to sweep.</source>
        <translation>Nada puede moverse en el modelo, así que no hay nada que recorrer.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Sweeping…</source>
        <translation>Recorriendo…</translation>
    </message>
    <message>
        <source>%L1°</source>
        <translation>%L1°</translation>
    </message>
    <message>
        <source>%L1 mm</source>
        <translation>%L1 mm</translation>
    </message>
    <message>
        <source>It travels from %1 to %2, counted from where it stands.</source>
        <translation>Va de %1 a %2, contando desde su posición actual.</translation>
    </message>
    <message>
        <source>No clashes</source>
        <translation>Sin choques</translation>
    </message>
    <message>
        <source>A clash at %1</source>
        <translation>Un choque en %1</translation>
    </message>
    <message>
        <source>Clashes: %L1</source>
        <translation>Choques: %L1</translation>
    </message>
    <message>
        <source>Click a clash to see it.</source>
        <translation>Haga clic en un choque para verlo.</translation>
    </message>
</context>
<context>
    <name>trunnion::ColourField</name>
    <message>
        <source>Choose a colour</source>
        <translation>Elegir un color</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habitual</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Zinc</source>
        <translation>Cinc</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>Latón</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Usual Colour</source>
        <translation>Color habitual</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Otro…</translation>
    </message>
</context>
<context>
    <name>trunnion::CommandSearch</name>
    <message>
        <source>Type the name of a command</source>
        <translation>Escriba el nombre de un comando</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
</context>
<context>
    <name>trunnion::ConnectDialog</name>
    <message>
        <source>Connect Stream</source>
        <translation>Conectar emisión</translation>
    </message>
    <message>
        <source>If this RTSP or HTTP address needs a password or a key, add it here. It is not kept.</source>
        <translation>Si esta dirección RTSP o HTTP necesita contraseña o clave, añádala aquí. No se guarda.</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Dirección</translation>
    </message>
    <message>
        <source>Give the LiveKit server, and a token for the room “%1”. The token is not kept.</source>
        <translation>Indique el servidor LiveKit y un token para la sala «%1». El token no se guarda.</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>&amp;Servidor</translation>
    </message>
    <message>
        <source>&amp;Token</source>
        <translation>&amp;Token</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
</context>
<context>
    <name>trunnion::CopyingDialog</name>
    <message>
        <source>How many there will be, with the original.</source>
        <translation>Cuántos habrá, contando el original.</translation>
    </message>
    <message>
        <source>&amp;Count</source>
        <translation>&amp;Cantidad</translation>
    </message>
</context>
<context>
    <name>trunnion::CurveEditor</name>
    <message>
        <source>Elevation curve</source>
        <translation>Curva de elevación</translation>
    </message>
    <message>
        <source>How high the ground is, from its lowest tile to its highest. Drag a point, click to add one, or right-click to remove one.</source>
        <translation>La altura del suelo, de su casilla más baja a la más alta. Arrastre un punto, haga clic para añadir uno o clic derecho para quitarlo.</translation>
    </message>
</context>
<context>
    <name>trunnion::CurveField</name>
    <message>
        <source>N·m</source>
        <translation>N·m</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Añadir un punto</translation>
    </message>
    <message>
        <source>rpm</source>
        <translation>rpm</translation>
    </message>
    <message>
        <source>Remove this point</source>
        <translation>Quitar este punto</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Par</translation>
    </message>
</context>
<context>
    <name>trunnion::CustomModels</name>
    <message>
        <source>Custom Models</source>
        <translation>Modelos propios</translation>
    </message>
    <message>
        <source>&amp;Add GLB…</source>
        <translation>&amp;Añadir GLB…</translation>
    </message>
    <message>
        <source>Add Models</source>
        <translation>Añadir modelos</translation>
    </message>
    <message>
        <source>GLB models (*.glb)</source>
        <translation>Modelos GLB (*.glb)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Colocar</translation>
    </message>
    <message>
        <source>GLB models on this list are kept with the document, to be placed again.</source>
        <translation>Los modelos GLB de esta lista se guardan con el documento para volver a colocarlos.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
</context>
<context>
    <name>trunnion::DocumentFile</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>Importando %1…</translation>
    </message>
    <message>
        <source>Recovering unsaved work…</source>
        <translation>Recuperando el trabajo sin guardar…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Guardando %1…</translation>
    </message>
    <message>
        <source>Edits cannot be kept for recovery, so save often: %1</source>
        <translation>No se pueden conservar los cambios para recuperarlos; guarde a menudo: %1</translation>
    </message>
</context>
<context>
    <name>trunnion::DriveKeys</name>
    <message>
        <source>Dri&amp;ve</source>
        <translation>C&amp;onducir</translation>
    </message>
    <message>
        <source>Runs the model with the keys working its motors, under a following camera.</source>
        <translation>Pone en marcha el modelo: las teclas mandan los motores y la cámara lo sigue.</translation>
    </message>
</context>
<context>
    <name>trunnion::DrivesPane</name>
    <message>
        <source>Nothing is driven. Double-click a joint, and tick Drive.</source>
        <translation>Nada está accionado. Haga doble clic en una unión y marque «Accionamiento».</translation>
    </message>
    <message>
        <source>These last until you reset. Simulate ▸ Drive has keys for the marked drive.</source>
        <translation>Duran hasta reiniciar. Simular ▸ Accionamiento tiene teclas para el accionamiento marcado.</translation>
    </message>
    <message>
        <source>Drives %1 to %2 of %3 are shown; Next Drive goes on to the rest.</source>
        <translation>Se muestran los accionamientos %1 a %2 de %3; «Siguiente accionamiento» pasa al resto.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Encendido</translation>
    </message>
    <message>
        <source>The torque that it supplies</source>
        <translation>El par que entrega</translation>
    </message>
    <message>
        <source>How far %1 is pushed from where it starts</source>
        <translation>Cuánto se empuja %1 desde su posición inicial</translation>
    </message>
    <message>
        <source>%1 N·m</source>
        <translation>%1 N·m</translation>
    </message>
    <message>
        <source>%1, %L2 % wound</source>
        <translation>%1, %L2 % de cuerda</translation>
    </message>
</context>
<context>
    <name>trunnion::EditorActions</name>
    <message>
        <source>Copying…</source>
        <translation>Copiando…</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Pegando…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>Move the selection to the clipboard.</source>
        <translation>Mueve la selección al portapapeles.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Copy the selection, to paste here or in another window.</source>
        <translation>Copia la selección para pegarla aquí o en otra ventana.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Add the clipboard&apos;s parts where they were, or beside whatever is there now.</source>
        <translation>Añade las piezas del portapapeles donde estaban, o junto a lo que haya ahora allí.</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>Put a copy of the selection beside it.</source>
        <translation>Pone una copia de la selección a su lado.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Remove the selection.</source>
        <translation>Elimina la selección.</translation>
    </message>
    <message>
        <source>Move the selection by one step.</source>
        <translation>Mueve la selección un paso.</translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation>Despla&amp;zar</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Izquierda</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Derecha</translation>
    </message>
    <message>
        <source>&amp;Away</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Nearer</source>
        <translation>A&amp;cercar</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>A&amp;rriba</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>A&amp;bajo</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Todo</translation>
    </message>
    <message>
        <source>Select all that is shown.</source>
        <translation>Selecciona todo lo visible.</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Nada</translation>
    </message>
    <message>
        <source>Select nothing.</source>
        <translation>No selecciona nada.</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>&amp;Invertir</translation>
    </message>
    <message>
        <source>Select the parts that are not selected now.</source>
        <translation>Selecciona las piezas que ahora no lo están.</translation>
    </message>
    <message>
        <source>Same &amp;Type</source>
        <translation>Mismo ti&amp;po</translation>
    </message>
    <message>
        <source>Select every part of the selected types.</source>
        <translation>Selecciona todas las piezas de los tipos seleccionados.</translation>
    </message>
    <message>
        <source>Same &amp;Colour</source>
        <translation>Mismo &amp;color</translation>
    </message>
    <message>
        <source>Select every part of the selected colours.</source>
        <translation>Selecciona todas las piezas de los colores seleccionados.</translation>
    </message>
    <message>
        <source>&amp;Rigid Body</source>
        <translation>Sólido &amp;rígido</translation>
    </message>
    <message>
        <source>Select all that is fastened tight to the selection.</source>
        <translation>Selecciona todo lo fijado rígidamente a la selección.</translation>
    </message>
    <message>
        <source>All C&amp;onnected</source>
        <translation>Todo lo c&amp;onectado</translation>
    </message>
    <message>
        <source>Select all that is joined to the selection, tight or free to move.</source>
        <translation>Selecciona todo lo unido a la selección, fijo o móvil.</translation>
    </message>
    <message>
        <source>Enclosing &amp;Group</source>
        <translation>&amp;Grupo superior</translation>
    </message>
    <message>
        <source>Select the group that holds the selection.</source>
        <translation>Selecciona el grupo que contiene la selección.</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>A&amp;grupar</translation>
    </message>
    <message>
        <source>Gather the selection into a group. With nothing selected, make an empty one.</source>
        <translation>Reúne la selección en un grupo. Sin selección, crea uno vacío.</translation>
    </message>
    <message>
        <source>Dis&amp;band Group</source>
        <translation>Des&amp;agrupar</translation>
    </message>
    <message>
        <source>Remove the group and keep what it holds.</source>
        <translation>Quita el grupo y conserva su contenido.</translation>
    </message>
    <message>
        <source>Sub&amp;model</source>
        <translation>Sub&amp;modelo</translation>
    </message>
    <message>
        <source>&amp;Make Submodel</source>
        <translation>&amp;Crear submodelo</translation>
    </message>
    <message>
        <source>Turn the selection into a unit that can be placed many times.</source>
        <translation>Convierte la selección en una unidad que se puede colocar muchas veces.</translation>
    </message>
    <message>
        <source>&amp;Place Submodel Again</source>
        <translation>Colocar submodelo &amp;otra vez</translation>
    </message>
    <message>
        <source>Place the selected submodel once more.</source>
        <translation>Coloca una vez más el submodelo seleccionado.</translation>
    </message>
    <message>
        <source>&amp;Edit Submodel in Place</source>
        <translation>&amp;Editar submodelo en su sitio</translation>
    </message>
    <message>
        <source>Change the submodel&apos;s parts. Every placing of it follows.</source>
        <translation>Cambia las piezas del submodelo. Todos sus ejemplares cambian con él.</translation>
    </message>
    <message>
        <source>&amp;Finish Editing Submodel</source>
        <translation>&amp;Terminar de editar el submodelo</translation>
    </message>
    <message>
        <source>Go back to the model around the submodel.</source>
        <translation>Vuelve al modelo que rodea al submodelo.</translation>
    </message>
    <message>
        <source>&amp;Unpack Submodel</source>
        <translation>&amp;Descomponer submodelo</translation>
    </message>
    <message>
        <source>Turn this placing into a group of parts of its own.</source>
        <translation>Convierte este ejemplar en un grupo de piezas propias.</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Ocultar</translation>
    </message>
    <message>
        <source>Stop drawing the selection. It stays part of the mechanism.</source>
        <translation>Deja de dibujar la selección. Sigue formando parte del mecanismo.</translation>
    </message>
    <message>
        <source>&amp;Isolate</source>
        <translation>A&amp;islar</translation>
    </message>
    <message>
        <source>Hide everything but the selection.</source>
        <translation>Oculta todo menos la selección.</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>Mo&amp;strar todo</translation>
    </message>
    <message>
        <source>Show all that is hidden.</source>
        <translation>Muestra todo lo oculto.</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock</source>
        <translation>&amp;Bloquear o desbloquear</translation>
    </message>
    <message>
        <source>A locked thing refuses to be moved or deleted.</source>
        <translation>Lo bloqueado no se puede mover ni eliminar.</translation>
    </message>
</context>
<context>
    <name>trunnion::EditorStatus</name>
    <message>
        <source>%1 selected  ·  %2</source>
        <translation>Selección: %1  ·  %2</translation>
    </message>
    <message>
        <source>Editing %1. Changes reach every placing of this submodel.</source>
        <translation>Editando %1. Los cambios afectan a todos los ejemplares de este submodelo.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
</context>
<context>
    <name>trunnion::EntryField</name>
    <message>
        <source>Mixed</source>
        <translation>Varios</translation>
    </message>
</context>
<context>
    <name>trunnion::EventsPane</name>
    <message>
        <source>%1 s:  %2</source>
        <translation>%1 s:  %2</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Nothing to report. If a drive stalls or a part comes off, it is told here.</source>
        <translation>Sin novedad. Si un accionamiento se cala o una pieza se suelta, se indica aquí.</translation>
    </message>
</context>
<context>
    <name>trunnion::ExplainPage</name>
    <message>
        <source>%L1 N</source>
        <translation>%L1 N</translation>
    </message>
</context>
<context>
    <name>trunnion::ExplainPanel</name>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>Colour by &amp;Rigid Body</source>
        <translation>Colorear por &amp;sólido rígido</translation>
    </message>
    <message>
        <source>Give one colour to each set of parts that moves as one</source>
        <translation>Da un color a cada conjunto de piezas que se mueve como una sola</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>&amp;Freedoms</source>
        <translation>&amp;Grados de libertad</translation>
    </message>
    <message>
        <source>List the ways in which the model can move</source>
        <translation>Enumera las formas en que puede moverse el modelo</translation>
    </message>
    <message>
        <source>Freedoms</source>
        <translation>Libertades</translation>
    </message>
    <message>
        <source>&amp;Why Won&apos;t It Move?</source>
        <translation>¿&amp;Por qué no se mueve?</translation>
    </message>
    <message>
        <source>Find the fewest bolts or meshes that lock the selected part</source>
        <translation>Busca el mínimo de tornillos o engranes que traban la pieza seleccionada</translation>
    </message>
    <message>
        <source>Why won&apos;t it move?</source>
        <translation>¿Por qué no se mueve?</translation>
    </message>
    <message>
        <source>&amp;Ratio of Two Shafts</source>
        <translation>&amp;Relación entre dos ejes</translation>
    </message>
    <message>
        <source>Read the exact ratio of two shafts, and see the train between them</source>
        <translation>Da la relación exacta entre dos ejes y muestra el tren que los une</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Relación</translation>
    </message>
    <message>
        <source>Sweep for &amp;Clashes</source>
        <translation>Buscar &amp;choques</translation>
    </message>
    <message>
        <source>Move a drive through its travel, and list what runs into what</source>
        <translation>Mueve un accionamiento por su recorrido y enumera qué choca con qué</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Choques</translation>
    </message>
    <message>
        <source>&amp;Balance</source>
        <translation>&amp;Equilibrio</translation>
    </message>
    <message>
        <source>Show the centre of mass over the base</source>
        <translation>Muestra el centro de masas sobre la base</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Equilibrio</translation>
    </message>
    <message>
        <source>Joint &amp;Loads</source>
        <translation>Cargas en las &amp;uniones</translation>
    </message>
    <message>
        <source>Colour the joints by the force that they carry</source>
        <translation>Colorea las uniones según la fuerza que soportan</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Cargas</translation>
    </message>
    <message>
        <source>Find a &amp;Gear Train</source>
        <translation>Buscar un &amp;tren de engranajes</translation>
    </message>
    <message>
        <source>Find the gears for a ratio, and place them</source>
        <translation>Busca los engranajes para una relación y los coloca</translation>
    </message>
    <message>
        <source>Find gears</source>
        <translation>Buscar tren</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>E&amp;xplicar</translation>
    </message>
</context>
<context>
    <name>trunnion::ExplodedView</name>
    <message>
        <source>Taking the model apart…</source>
        <translation>Desmontando el modelo…</translation>
    </message>
</context>
<context>
    <name>trunnion::ExportMenu</name>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Exportar: %1</translation>
    </message>
    <message>
        <source>An export holds less than a model. Give it a name that ends in .%1.</source>
        <translation>Una exportación contiene menos que un modelo. Dele un nombre que termine en .%1.</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>Exportando %1…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Se exportó %1.</translation>
    </message>
    <message>
        <source>Parts to buy</source>
        <translation>Piezas que comprar</translation>
    </message>
    <message>
        <source>Building instructions</source>
        <translation>Instrucciones de montaje</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Imprimiendo…</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Enviado a la impresora.</translation>
    </message>
</context>
<context>
    <name>trunnion::ExportOptionsDialog</name>
    <message>
        <source>Export: %1</source>
        <translation>Exportar: %1</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>píxeles</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ancho</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;lto</translation>
    </message>
    <message>
        <source>The view</source>
        <translation>La vista</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Cámara</translation>
    </message>
    <message>
        <source>&amp;Transparent background</source>
        <translation>Fondo &amp;transparente</translation>
    </message>
    <message>
        <source>A run, from its start</source>
        <translation>Una simulación, desde el inicio</translation>
    </message>
    <message>
        <source>A turntable</source>
        <translation>Una plataforma giratoria</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>por segundo</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>&amp;Movimiento</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>&amp;Duración</translation>
    </message>
    <message>
        <source>&amp;Frames</source>
        <translation>&amp;Fotogramas</translation>
    </message>
    <message>
        <source>The whole model</source>
        <translation>Todo el modelo</translation>
    </message>
    <message numerus="yes">
        <source>%n selected part(s)</source>
        <translation>
            <numerusform>%n pieza seleccionada</numerusform>
            <numerusform>%n piezas seleccionadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trace(s)</source>
        <translation>
            <numerusform>%n traza</numerusform>
            <numerusform>%n trazas</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
</context>
<context>
    <name>trunnion::FamilyPage</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
</context>
<context>
    <name>trunnion::FileField</name>
    <message>
        <source>Choose a file</source>
        <translation>Elegir un archivo</translation>
    </message>
    <message>
        <source>Choose a file, or type its path.</source>
        <translation>Elija un archivo o escriba su ruta.</translation>
    </message>
    <message>
        <source>Built-in picture</source>
        <translation>Imagen incluida</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Elegir un archivo</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>Videos (%1)</source>
        <translation>Vídeos (%1)</translation>
    </message>
    <message>
        <source>PDF documents (%1)</source>
        <translation>Documentos PDF (%1)</translation>
    </message>
    <message>
        <source>GLB models (%1)</source>
        <translation>Modelos GLB (%1)</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>Sonidos (%1)</translation>
    </message>
</context>
<context>
    <name>trunnion::FileMenu</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>Start an empty model.</source>
        <translation>Empieza un modelo vacío.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open a model.</source>
        <translation>Abre un modelo.</translation>
    </message>
    <message>
        <source>Open a Model</source>
        <translation>Abrir un modelo</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Open &amp;Backup</source>
        <translation>Abrir co&amp;pia de seguridad</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>Add the parts of another model to this one.</source>
        <translation>Añade a este modelo las piezas de otro.</translation>
    </message>
    <message>
        <source>Import a Model</source>
        <translation>Importar un modelo</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save the model.</source>
        <translation>Guarda el modelo.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Save the model under another name.</source>
        <translation>Guarda el modelo con otro nombre.</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Vaciar la lista</translation>
    </message>
    <message>
        <source>%1 (backup)</source>
        <translation>%1 (copia de seguridad)</translation>
    </message>
    <message>
        <source>Earlier saves of this file will be listed here</source>
        <translation>Aquí aparecerán las versiones anteriores de este archivo</translation>
    </message>
    <message>
        <source>All models (*.trunnion *.ldr *.mpd *.dat *.json);;Trunnion models (*.trunnion);;LDraw models (*.ldr *.mpd *.dat);;XRWise scenes (*.json);;All files (*)</source>
        <translation>Todos los modelos (*.trunnion *.ldr *.mpd *.dat *.json);;Modelos de Trunnion (*.trunnion);;Modelos LDraw (*.ldr *.mpd *.dat);;Escenas XRWise (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>%1 has been changed by another window or program.</source>
        <translation>Otra ventana u otro programa ha modificado %1.</translation>
    </message>
    <message>
        <source>Saving replaces those changes with your version.</source>
        <translation>Al guardar, su versión sustituirá esos cambios.</translation>
    </message>
    <message>
        <source>Save the Model</source>
        <translation>Guardar el modelo</translation>
    </message>
    <message>
        <source>Trunnion models (*.trunnion)</source>
        <translation>Modelos de Trunnion (*.trunnion)</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Guardar los cambios de %1?</translation>
    </message>
    <message>
        <source>They will be lost if you do not save them.</source>
        <translation>Se perderán si no los guarda.</translation>
    </message>
    <message>
        <source>An untitled model was left unsaved on %1.</source>
        <translation>Un modelo sin título quedó sin guardar el %1.</translation>
    </message>
    <message>
        <source>%1 was left with unsaved changes on %2.</source>
        <translation>%1 quedó con cambios sin guardar el %2.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>%1[*] — Trunnion</source>
        <translation>%1[*] — Trunnion</translation>
    </message>
    <message>
        <source>This is an XRWise scene. Save makes a Trunnion model of it; Export writes it back. %1</source>
        <translation>Es una escena XRWise. Guardar la convierte en un modelo de Trunnion; Exportar la vuelve a escribir. %1</translation>
    </message>
    <message>
        <source>%1 is open in another window too. Saving in one replaces what the other has saved.</source>
        <translation>%1 también está abierto en otra ventana. Guardar en una sustituye lo guardado en la otra.</translation>
    </message>
    <message>
        <source>%1 has been changed on disk.</source>
        <translation>%1 ha cambiado en el disco.</translation>
    </message>
    <message>
        <source>%1 has been deleted or moved on disk.</source>
        <translation>%1 se ha eliminado o movido en el disco.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Reload %1?</source>
        <translation>¿Recargar %1?</translation>
    </message>
    <message>
        <source>Your unsaved changes will be lost.</source>
        <translation>Se perderán los cambios sin guardar.</translation>
    </message>
    <message>
        <source>Keep My Version</source>
        <translation>Conservar mi versión</translation>
    </message>
</context>
<context>
    <name>trunnion::FinderPage</name>
    <message>
        <source>Whose gears to use</source>
        <translation>De qué sistema usar los engranajes</translation>
    </message>
    <message>
        <source>The most pairs of gears to use</source>
        <translation>Máximo de pares de engranajes</translation>
    </message>
    <message>
        <source>Only my parts</source>
        <translation>Solo mis piezas</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Build this train beside the model, with its rods and a frame</source>
        <translation>Monta este tren junto al modelo, con sus ejes y un bastidor</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>Engranajes</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Relación</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Sentido</translation>
    </message>
    <message>
        <source>Turns of the input for each turn of the output. A fraction such as 1/60 speeds up.</source>
        <translation>Vueltas de la entrada por cada vuelta de la salida. Una fracción como 1/60 multiplica la velocidad.</translation>
    </message>
    <message>
        <source>Use no more gears than you have entered in the parts list</source>
        <translation>No usar más engranajes que los anotados en la lista de piezas</translation>
    </message>
    <message>
        <source>Type the turns of the input for each turn of the output, to get the best trains that fit the holes.</source>
        <translation>Escriba las vueltas de la entrada por cada vuelta de la salida para obtener los mejores trenes que encajan en los agujeros.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exacto</translation>
    </message>
    <message>
        <source>+%L1 %</source>
        <translation>+%L1 %</translation>
    </message>
    <message>
        <source>−%L1 %</source>
        <translation>−%L1 %</translation>
    </message>
    <message>
        <source>opposite</source>
        <translation>opuesto</translation>
    </message>
    <message>
        <source>same</source>
        <translation>igual</translation>
    </message>
    <message>
        <source>No two of your gears mesh on the holes. Enter what you own in the parts list, or use all gears.</source>
        <translation>Ningún par de sus engranajes engrana sobre los agujeros. Anote lo que tiene en la lista de piezas o use todos los engranajes.</translation>
    </message>
    <message>
        <source>The output turns the opposite way.</source>
        <translation>La salida gira en sentido opuesto.</translation>
    </message>
    <message>
        <source>The output turns the same way.</source>
        <translation>La salida gira en el mismo sentido.</translation>
    </message>
    <message>
        <source>%1 : %2</source>
        <comment>a ratio</comment>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>That is exact. %1</source>
        <translation>Es exacto. %1</translation>
    </message>
    <message>
        <source>That is %1, off by %2. %3</source>
        <translation>Da %1, con un error de %2. %3</translation>
    </message>
    <message>
        <source>Gear train, %1 : 1</source>
        <translation>Tren de engranajes, %1 : 1</translation>
    </message>
    <message>
        <source>Ratio, such as 12</source>
        <translation>Relación, p. ej. 12</translation>
    </message>
</context>
<context>
    <name>trunnion::FirstModelGuide</name>
    <message>
        <source>Build a &amp;First Model</source>
        <translation>Construir un &amp;primer modelo</translation>
    </message>
    <message>
        <source>Be guided through a moving linkage, step by step.</source>
        <translation>Le guía paso a paso por un mecanismo articulado.</translation>
    </message>
    <message>
        <source>New here? Build a moving linkage in five minutes.</source>
        <translation>¿Primera vez? Construya un mecanismo articulado en cinco minutos.</translation>
    </message>
    <message>
        <source>Guide Me</source>
        <translation>Guiarme</translation>
    </message>
    <message>
        <source>Type “strip 11” in the Parts search, and drag the 11-hole strip onto the floor.</source>
        <translation>Escriba «tira 11» en la búsqueda de piezas y arrastre al suelo la tira de 11 agujeros.</translation>
    </message>
    <message>
        <source>With the strip selected, tick Grounded in the inspector. That fixes it to the world.</source>
        <translation>Con la tira seleccionada, marque «Anclado» en el inspector. Así queda fija al mundo.</translation>
    </message>
    <message>
        <source>Drag a 3-hole strip onto its first hole. It gets a pivot, and will be the crank.</source>
        <translation>Arrastre una tira de 3 agujeros a su primer agujero. Recibe un pivote y será la manivela.</translation>
    </message>
    <message>
        <source>Drag a 6-hole strip onto the long strip&apos;s seventh hole.</source>
        <translation>Arrastre una tira de 6 agujeros al séptimo agujero de la tira larga.</translation>
    </message>
    <message>
        <source>Drag an 8-hole strip onto the free end of the crank.</source>
        <translation>Arrastre una tira de 8 agujeros al extremo libre de la manivela.</translation>
    </message>
    <message>
        <source>Drag the 8-hole strip&apos;s free end onto the tip of the 6-hole strip, to close the linkage.</source>
        <translation>Arrastre el extremo libre de la tira de 8 a la punta de la de 6 para cerrar el mecanismo.</translation>
    </message>
    <message>
        <source>Click the crank, and tick Drive in the inspector.</source>
        <translation>Haga clic en la manivela y marque «Accionamiento» en el inspector.</translation>
    </message>
    <message>
        <source>Click Run in the Simulation panel.</source>
        <translation>Haga clic en «Iniciar» en el panel Simulación.</translation>
    </message>
    <message>
        <source>Step %1 of %2. %3</source>
        <translation>Paso %1 de %2. %3</translation>
    </message>
    <message>
        <source>It runs. Next, make a pivot tight and ask the Explain panel why it will not move, or open an example.</source>
        <translation>Funciona. Ahora apriete un pivote y pregunte al panel Explicar por qué no se mueve, o abra un ejemplo.</translation>
    </message>
</context>
<context>
    <name>trunnion::FreedomsPage</name>
    <message>
        <source>Colour by rigid body</source>
        <translation>Colorear por sólido rígido</translation>
    </message>
    <message>
        <source>Build something, and the ways in which it can move are listed here.</source>
        <translation>Construya algo y aquí verá de qué formas puede moverse.</translation>
    </message>
    <message>
        <source>Rigid bodies: %L1. Joints: %L2. Meshes: %L3.</source>
        <translation>Sólidos rígidos: %L1. Uniones: %L2. Engranes: %L3.</translation>
    </message>
    <message>
        <source>Click a lock to see what causes it.</source>
        <translation>Haga clic en una traba para ver su causa.</translation>
    </message>
    <message>
        <source>Click a freedom to see it move.</source>
        <translation>Haga clic en un grado de libertad para ver el movimiento.</translation>
    </message>
    <message>
        <source>Nothing in it can move.</source>
        <translation>Nada en él puede moverse.</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>Rígido</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Trabado</translation>
    </message>
</context>
<context>
    <name>trunnion::HistoryModel</name>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>trunnion::HistoryPanel</name>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Each edit will be listed here. Click one to go back to it.</source>
        <translation>Aquí aparecerá cada cambio. Haga clic en uno para volver a él.</translation>
    </message>
</context>
<context>
    <name>trunnion::Inspector</name>
    <message>
        <source>Select a part to see and change its properties.</source>
        <translation>Seleccione una pieza para ver y cambiar sus propiedades.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Type another, such as strip.9, to change the part where it stands.</source>
        <translation>Escriba otro, como strip.9, para cambiar la pieza en su sitio.</translation>
    </message>
    <message>
        <source>Position, m</source>
        <translation>Posición, m</translation>
    </message>
    <message>
        <source>Position, mm</source>
        <translation>Posición, mm</translation>
    </message>
</context>
<context>
    <name>trunnion::JointsModel</name>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>rpm</source>
        <translation>rpm</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>N·m</source>
        <translation>N·m</translation>
    </message>
    <message>
        <source>A gear mesh shows the turns of its first gear to those of its second.</source>
        <translation>Un engrane muestra las vueltas de su primer engranaje frente a las del segundo.</translation>
    </message>
    <message>
        <source>The two parts that it joins</source>
        <translation>Las dos piezas que une</translation>
    </message>
    <message>
        <source>From the first part to the second. A slider shows how far it has slid.</source>
        <translation>De la primera pieza a la segunda. Una corredera muestra cuánto se ha deslizado.</translation>
    </message>
    <message>
        <source>The speed of the second part against the first. A mesh shows its two gears&apos;.</source>
        <translation>La velocidad de la segunda pieza respecto a la primera. Un engrane muestra las de sus dos engranajes.</translation>
    </message>
    <message>
        <source>The force that the pin carries</source>
        <translation>La fuerza que soporta el pasador</translation>
    </message>
    <message>
        <source>The torque about the pin from drives, loads, limits and friction</source>
        <translation>El par en el pasador debido a accionamientos, cargas, topes y rozamiento</translation>
    </message>
    <message>
        <source>apart</source>
        <translation>separados</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1 mm/s</source>
        <translation>%1 mm/s</translation>
    </message>
    <message>
        <source>%1 : %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>%1
%2 teeth to %3</source>
        <translation>%1
%2 dientes a %3</translation>
    </message>
    <message>
        <source>%1
Set by %2. Double-click to change it.</source>
        <translation>%1
La define %2. Haga doble clic para cambiarla.</translation>
    </message>
</context>
<context>
    <name>trunnion::JointsPane</name>
    <message>
        <source>No joints yet. Bolt two parts together, or put a rod through a hole.</source>
        <translation>Aún no hay uniones. Atornille dos piezas o pase un eje por un agujero.</translation>
    </message>
    <message>
        <source>List the Joints of This Large Model</source>
        <translation>Listar las uniones de este modelo grande</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Uniones</translation>
    </message>
    <message numerus="yes">
        <source>%n joint(s)</source>
        <translation>
            <numerusform>%n unión</numerusform>
            <numerusform>%n uniones</numerusform>
        </translation>
    </message>
    <message>
        <source>Turning %1</source>
        <translation>Girando %1</translation>
    </message>
</context>
<context>
    <name>trunnion::LibraryDialog</name>
    <message>
        <source>LDraw Library</source>
        <translation>Biblioteca LDraw</translation>
    </message>
    <message>
        <source>LDraw models take their parts from a free library. Download &lt;a href=&quot;https://library.ldraw.org&quot;&gt;complete.zip&lt;/a&gt;, and choose it here, packed or unpacked. Parts snap and move best with &lt;a href=&quot;https://github.com/RolandMelkert/LDCadShadowLibrary&quot;&gt;LDCad&apos;s snap data&lt;/a&gt; as well.</source>
        <translation>Los modelos LDraw toman sus piezas de una biblioteca libre. Descargue &lt;a href=&quot;https://library.ldraw.org&quot;&gt;complete.zip&lt;/a&gt; y elíjalo aquí, comprimido o no. Las piezas encajan y se mueven mejor si añade &lt;a href=&quot;https://github.com/RolandMelkert/LDCadShadowLibrary&quot;&gt;los datos de encaje de LDCad&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>Parts:</source>
        <translation>Piezas:</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>Archivos zip (*.zip)</translation>
    </message>
    <message>
        <source>Snap data:</source>
        <translation>Datos de encaje:</translation>
    </message>
    <message>
        <source>Archives (*.csl *.zip)</source>
        <translation>Archivos comprimidos (*.csl *.zip)</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Archive…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>The variable %1 decides this. Start the program without it to choose here.</source>
        <translation>Lo decide la variable %1. Inicie el programa sin ella para elegir aquí.</translation>
    </message>
    <message>
        <source>No parts are there. Choose complete.zip, or the folder that holds “parts” and “p”.</source>
        <translation>Ahí no hay piezas. Elija complete.zip o la carpeta que contiene «parts» y «p».</translation>
    </message>
    <message>
        <source>The parts and their snap data were found.</source>
        <translation>Se encontraron las piezas y sus datos de encaje.</translation>
    </message>
    <message>
        <source>The parts were found, but no snap data.</source>
        <translation>Se encontraron las piezas, pero no los datos de encaje.</translation>
    </message>
</context>
<context>
    <name>trunnion::LibraryKeeper</name>
    <message>
        <source>Choose where the parts of LDraw models come from.</source>
        <translation>Elige de dónde vienen las piezas de los modelos LDraw.</translation>
    </message>
    <message>
        <source>Choose Library…</source>
        <translation>Elegir biblioteca…</translation>
    </message>
    <message>
        <source>L&amp;Draw Library…</source>
        <translation>&amp;Biblioteca LDraw…</translation>
    </message>
</context>
<context>
    <name>trunnion::LinearArrayDialog</name>
    <message>
        <source>Linear Array</source>
        <translation>Matriz lineal</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>For the step, click a hole and then the hole that its first copy goes to.</source>
        <translation>Para el paso, haga clic en un agujero y luego en aquel al que va su primera copia.</translation>
    </message>
</context>
<context>
    <name>trunnion::LinesField</name>
    <message>
        <source>Mixed</source>
        <translation>Varios</translation>
    </message>
</context>
<context>
    <name>trunnion::LoadsPage</name>
    <message>
        <source>How long to run the model for</source>
        <translation>Cuánto tiempo simular el modelo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stop measuring</source>
        <translation>Dejar de medir</translation>
    </message>
    <message>
        <source>Most force</source>
        <translation>Fuerza máx.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>A los</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Pasador</translation>
    </message>
    <message>
        <source>Over the first %L1 s of a run</source>
        <translation>En los primeros %L1 s</translation>
    </message>
    <message>
        <source>Cancelled. Choose a time to measure again.</source>
        <translation>Cancelado. Elija un tiempo para volver a medir.</translation>
    </message>
    <message>
        <source>The model has no joints. Loads are measured at pivots and bearings.</source>
        <translation>El modelo no tiene uniones. Las cargas se miden en pivotes y cojinetes.</translation>
    </message>
    <message>
        <source>Running the model…</source>
        <translation>Simulando el modelo…</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>Como máximo %1</translation>
    </message>
    <message>
        <source>Each pivot and bearing is coloured by the greatest force that it carries.</source>
        <translation>Cada pivote y cojinete se colorea según la mayor fuerza que soporta.</translation>
    </message>
    <message>
        <source>In</source>
        <translation>En</translation>
    </message>
</context>
<context>
    <name>trunnion::LotModel</name>
    <message>
        <source>Part</source>
        <translation>Pieza</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Tengo</translation>
    </message>
    <message>
        <source>To buy</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>What its material is worth. Type a price to use that instead.</source>
        <translation>Lo que vale su material. Escriba un precio para usarlo en su lugar.</translation>
    </message>
    <message>
        <source>Type: %1</source>
        <translation>Tipo: %1</translation>
    </message>
    <message>
        <source>%1, %L2 mm in all</source>
        <translation>%1, %L2 mm en total</translation>
    </message>
    <message>
        <source>Click, and type it. Cord and chain go by the metre.</source>
        <translation>Haga clic y escríbalo. La cuerda y la cadena van por metros.</translation>
    </message>
</context>
<context>
    <name>trunnion::MainWindow</name>
    <message>
        <source>Outliner</source>
        <translation>Estructura</translation>
    </message>
    <message>
        <source>R&amp;ename</source>
        <translation>Re&amp;nombrar</translation>
    </message>
    <message>
        <source>Give the selected thing a name.</source>
        <translation>Da un nombre a lo seleccionado.</translation>
    </message>
    <message>
        <source>&amp;Find in the Outliner</source>
        <translation>Buscar en &amp;la estructura</translation>
    </message>
    <message>
        <source>Filter the outliner by name or type.</source>
        <translation>Filtra la estructura por nombre o tipo.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Follow a Running Model</source>
        <translation>Seguir al modelo en marcha</translation>
    </message>
    <message>
        <source>Keep a model that drives or walks away in the picture</source>
        <translation>Mantiene a la vista un modelo que se aleja rodando o andando</translation>
    </message>
    <message>
        <source>&amp;Join Parts</source>
        <translation>Solidarizar &amp;piezas</translation>
    </message>
    <message>
        <source>Make the two selected parts move as one, whatever holds them.</source>
        <translation>Hace que las dos piezas seleccionadas se muevan como una, las sujete lo que las sujete.</translation>
    </message>
    <message>
        <source>Fr&amp;ee Parts</source>
        <translation>Lib&amp;erar piezas</translation>
    </message>
    <message>
        <source>Let no pin, stud or tooth hold between the two selected parts.</source>
        <translation>Ningún pasador, espiga ni diente sujeta entre sí las dos piezas seleccionadas.</translation>
    </message>
    <message>
        <source>Reset Joins</source>
        <translation>Restablecer vínculos</translation>
    </message>
    <message>
        <source>Forget what the selected parts were joined to or freed from.</source>
        <translation>Olvida con qué se solidarizaron o de qué se liberaron las piezas seleccionadas.</translation>
    </message>
    <message>
        <source>About Trunnion</source>
        <translation>Acerca de Trunnion</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Trunnion %1&lt;/h3&gt;&lt;p&gt;Design with construction sets: snap parts together hole to hole, and watch the mechanism run.&lt;/p&gt;&lt;p&gt;Made with Qt %2, Bullet, Boost and Eigen.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Trunnion %1&lt;/h3&gt;&lt;p&gt;Diseñe con juegos de construcción: encaje las piezas agujero con agujero y vea funcionar el mecanismo.&lt;/p&gt;&lt;p&gt;Hecho con Qt %2, Bullet, Boost y Eigen.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Show this panel and put the keyboard in it.</source>
        <translation>Muestra este panel y le da el foco del teclado.</translation>
    </message>
    <message>
        <source>&amp;Viewport</source>
        <translation>&amp;Vista 3D</translation>
    </message>
    <message>
        <source>Put the keyboard back in the viewport.</source>
        <translation>Devuelve el foco del teclado a la vista 3D.</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Restablecer disposición</translation>
    </message>
    <message>
        <source>Put every panel back in its usual place.</source>
        <translation>Devuelve cada panel a su sitio habitual.</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>&amp;Cerrar ventana</translation>
    </message>
    <message>
        <source>Close this model.</source>
        <translation>Cierra este modelo.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Close every window.</source>
        <translation>Cierra todas las ventanas.</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Pre&amp;ferencias…</translation>
    </message>
    <message>
        <source>Choose the theme, language, autosave, backups and the number of undo steps.</source>
        <translation>Elige el tema, el idioma, el autoguardado, las copias de seguridad y los pasos que se pueden deshacer.</translation>
    </message>
    <message>
        <source>&amp;New Window</source>
        <translation>Nueva ven&amp;tana</translation>
    </message>
    <message>
        <source>Work on another model beside this one.</source>
        <translation>Trabaja en otro modelo junto a este.</translation>
    </message>
    <message>
        <source>&amp;Search Commands…</source>
        <translation>&amp;Buscar comandos…</translation>
    </message>
    <message>
        <source>Find and run any command by its name.</source>
        <translation>Busca y ejecuta cualquier comando por su nombre.</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>Atajos de &amp;teclado…</translation>
    </message>
    <message>
        <source>See and change the keys of every command.</source>
        <translation>Muestra y cambia las teclas de cada comando.</translation>
    </message>
    <message>
        <source>&amp;About Trunnion</source>
        <translation>&amp;Acerca de Trunnion</translation>
    </message>
    <message>
        <source>See the version, and what it is made with.</source>
        <translation>Muestra la versión y con qué está hecho.</translation>
    </message>
</context>
<context>
    <name>trunnion::MapPicture</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
</context>
<context>
    <name>trunnion::MediaMenu</name>
    <message>
        <source>Custom Models…</source>
        <translation>Modelos propios…</translation>
    </message>
    <message>
        <source>Keep GLB models with the document, and place them.</source>
        <translation>Guarda modelos GLB con el documento y los coloca.</translation>
    </message>
    <message>
        <source>Co&amp;llect Media</source>
        <translation>Reunir &amp;medios</translation>
    </message>
    <message>
        <source>Copy the media from elsewhere into the document’s folder, to move it as one.</source>
        <translation>Copia los medios externos a la carpeta del documento para moverlo todo junto.</translation>
    </message>
    <message>
        <source>&amp;Media</source>
        <translation>&amp;Medios</translation>
    </message>
    <message>
        <source>&amp;Play or Pause Video</source>
        <translation>&amp;Reproducir o pausar vídeo</translation>
    </message>
    <message>
        <source>Play the video with its sound, or pause it.</source>
        <translation>Reproduce el vídeo con sonido o lo pausa.</translation>
    </message>
    <message>
        <source>&amp;Stop Video</source>
        <translation>&amp;Detener vídeo</translation>
    </message>
    <message>
        <source>Take the video back to its start.</source>
        <translation>Devuelve el vídeo al principio.</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>Página &amp;siguiente</translation>
    </message>
    <message>
        <source>Turn the presentation’s page.</source>
        <translation>Pasa la página de la presentación.</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>Página &amp;anterior</translation>
    </message>
    <message>
        <source>Turn the presentation’s page back.</source>
        <translation>Retrocede una página en la presentación.</translation>
    </message>
    <message>
        <source>&amp;Connect Stream…</source>
        <translation>&amp;Conectar emisión…</translation>
    </message>
    <message>
        <source>Show a room’s or a camera’s live video.</source>
        <translation>Muestra el vídeo en directo de una sala o una cámara.</translation>
    </message>
    <message>
        <source>&amp;Disconnect Stream</source>
        <translation>D&amp;esconectar emisión</translation>
    </message>
    <message>
        <source>End the live video.</source>
        <translation>Termina el vídeo en directo.</translation>
    </message>
    <message>
        <source>&amp;Reload Media</source>
        <translation>Recargar &amp;medios</translation>
    </message>
    <message>
        <source>Read the scene’s pictures, videos and models again.</source>
        <translation>Vuelve a leer las imágenes, los vídeos y los modelos de la escena.</translation>
    </message>
</context>
<context>
    <name>trunnion::MediaNotices</name>
    <message>
        <source>Convert</source>
        <translation>Convertir</translation>
    </message>
    <message>
        <source>Converting %1</source>
        <translation>Convirtiendo %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cannot convert %1: %2</source>
        <translation>No se puede convertir %1: %2</translation>
    </message>
</context>
<context>
    <name>trunnion::MeshPage</name>
    <message>
        <source>Choose the STL or OBJ file of a solid part.</source>
        <translation>Elija el archivo STL u OBJ de una pieza sólida.</translation>
    </message>
    <message>
        <source>Add All Holes</source>
        <translation>Añadir todos los agujeros</translation>
    </message>
    <message>
        <source>Choose File…</source>
        <translation>Elegir archivo…</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Milímetros</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Centímetros</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Pulgadas</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Metros</translation>
    </message>
    <message>
        <source>Socket</source>
        <translation>Conexión</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diámetro</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Malla</translation>
    </message>
    <message>
        <source>Its units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Choose a Mesh</source>
        <translation>Elegir una malla</translation>
    </message>
    <message>
        <source>Meshes (*.stl *.obj *.STL *.OBJ)</source>
        <translation>Mallas (*.stl *.obj *.STL *.OBJ)</translation>
    </message>
    <message>
        <source>“%1” cannot be used. %2</source>
        <translation>No se puede usar «%1». %2</translation>
    </message>
    <message>
        <source>Reading the mesh</source>
        <translation>Leyendo la malla</translation>
    </message>
    <message>
        <source>Looking for holes</source>
        <translation>Buscando agujeros</translation>
    </message>
    <message>
        <source>%L1 × %L2 × %L3 mm. Click a hole or a pin in the picture to make it a socket, and again to take it away.</source>
        <translation>%L1 × %L2 × %L3 mm. Haga clic en un agujero o pasador de la imagen para convertirlo en conexión, y otra vez para quitarla.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Agujero</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Buje</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Pasador</translation>
    </message>
</context>
<context>
    <name>trunnion::MirrorDialog</name>
    <message>
        <source>Mirror</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>&amp;Swap</source>
        <translation>&amp;Invertir</translation>
    </message>
    <message>
        <source>Left and right (X)</source>
        <translation>Izquierda y derecha (X)</translation>
    </message>
    <message>
        <source>Front and back (Y)</source>
        <translation>Delante y detrás (Y)</translation>
    </message>
    <message>
        <source>Top and bottom (Z)</source>
        <translation>Arriba y abajo (Z)</translation>
    </message>
    <message>
        <source>&amp;Keep the original</source>
        <translation>Conservar el &amp;original</translation>
    </message>
    <message>
        <source>&amp;Plane at</source>
        <translation>&amp;Plano en</translation>
    </message>
    <message>
        <source>Click a hole to put the plane through it, and a second to put it midway between the two.</source>
        <translation>Haga clic en un agujero para pasar el plano por él, y en otro para ponerlo a medio camino entre ambos.</translation>
    </message>
</context>
<context>
    <name>trunnion::NoticeLine</name>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Selects these parts, and brings them into view</source>
        <translation>Selecciona estas piezas y las trae a la vista</translation>
    </message>
</context>
<context>
    <name>trunnion::OperationDialog</name>
    <message>
        <source>Nothing changes.</source>
        <translation>No cambia nada.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>That is too many parts to preview, but it can be applied.</source>
        <translation>Son demasiadas piezas para la vista previa, pero se puede aplicar.</translation>
    </message>
</context>
<context>
    <name>trunnion::Outliner</name>
    <message>
        <source>Parts and groups</source>
        <translation>Piezas y grupos</translation>
    </message>
    <message>
        <source>Filter by name or type</source>
        <translation>Filtrar por nombre o tipo</translation>
    </message>
    <message>
        <source>Nothing here yet. Drag a part from the palette into the view.</source>
        <translation>Aún no hay nada. Arrastre una pieza de la paleta a la vista.</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>Nada coincide con el filtro.</translation>
    </message>
</context>
<context>
    <name>trunnion::OwnPartDialog</name>
    <message>
        <source>New Part</source>
        <translation>Nueva pieza</translation>
    </message>
    <message>
        <source>From a Family</source>
        <translation>De una familia</translation>
    </message>
    <message>
        <source>From a Mesh</source>
        <translation>De una malla</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Material</source>
        <translation>&amp;Material</translation>
    </message>
    <message>
        <source>Add to My Parts</source>
        <translation>Añadir a mis piezas</translation>
    </message>
    <message>
        <source>My %1</source>
        <translation>Mi %1</translation>
    </message>
    <message>
        <source>Measuring the mesh</source>
        <translation>Midiendo la malla</translation>
    </message>
    <message>
        <source>It weighs %L1 g.</source>
        <translation>Pesa %L1 g.</translation>
    </message>
</context>
<context>
    <name>trunnion::PartPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>trunnion::PartsListPanel</name>
    <message>
        <source>Parts &amp;List</source>
        <translation>&amp;Lista de piezas</translation>
    </message>
    <message>
        <source>Show the Parts I &amp;Own</source>
        <translation>&amp;Mostrar las piezas que tengo</translation>
    </message>
    <message>
        <source>Type in the parts that you own.</source>
        <translation>Anote las piezas que tiene.</translation>
    </message>
    <message>
        <source>&amp;Import the Parts I Own…</source>
        <translation>&amp;Importar las piezas que tengo…</translation>
    </message>
    <message>
        <source>Read what you own from a spreadsheet&apos;s CSV file.</source>
        <translation>Lee lo que tiene del archivo CSV de una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>&amp;Save the Parts List…</source>
        <translation>&amp;Guardar la lista de piezas…</translation>
    </message>
    <message>
        <source>Write every lot of the model as CSV, for a spreadsheet.</source>
        <translation>Escribe todos los lotes del modelo en CSV, para una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Save the Parts to &amp;Buy…</source>
        <translation>Guardar las piezas que &amp;comprar…</translation>
    </message>
    <message>
        <source>Write what the model needs and you do not own as CSV.</source>
        <translation>Escribe en CSV lo que el modelo necesita y usted no tiene.</translation>
    </message>
    <message>
        <source>Save the Parts to Buy for Brick&amp;Link…</source>
        <translation>Guardar la compra para Brick&amp;Link…</translation>
    </message>
    <message>
        <source>Write the LDraw parts that you do not own as a wanted list.</source>
        <translation>Escribe como lista de deseos las piezas LDraw que no tiene.</translation>
    </message>
    <message>
        <source>&amp;Print the Parts to Buy…</source>
        <translation>Im&amp;primir las piezas que comprar…</translation>
    </message>
    <message>
        <source>Print what the model needs and you do not own, with pictures.</source>
        <translation>Imprime con imágenes lo que el modelo necesita y usted no tiene.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Parts List</source>
        <translation>Lista de piezas</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>To Buy</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>My Parts</source>
        <translation>Mis piezas</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Parts list</source>
        <translation>Lista de piezas</translation>
    </message>
    <message>
        <source>%1 · %2 · cost %3</source>
        <translation>%1 · %2 · coste %3</translation>
    </message>
    <message>
        <source>Type what you own below, or import a list. The palette then counts down as you build.</source>
        <translation>Anote abajo lo que tiene o importe una lista. La paleta irá descontando mientras construye.</translation>
    </message>
    <message>
        <source>Nothing to buy: you own every part.</source>
        <translation>Nada que comprar: tiene todas las piezas.</translation>
    </message>
    <message>
        <source>The model&apos;s parts are listed here as you build.</source>
        <translation>Las piezas del modelo aparecen aquí mientras construye.</translation>
    </message>
</context>
<context>
    <name>trunnion::PartsPalette</name>
    <message>
        <source>Add a Scene &amp;Item…</source>
        <translation>Añadir ob&amp;jeto de escena…</translation>
    </message>
    <message>
        <source>Stage the model with props, lights, cameras and media</source>
        <translation>Ambienta el modelo con accesorios, luces, cámaras y medios</translation>
    </message>
    <message>
        <source>M&amp;y Parts</source>
        <translation>&amp;Mis piezas</translation>
    </message>
    <message>
        <source>&amp;New Part…</source>
        <translation>&amp;Nueva pieza…</translation>
    </message>
    <message>
        <source>Make a part of your own, from a family or from a mesh</source>
        <translation>Crea una pieza propia a partir de una familia o de una malla</translation>
    </message>
    <message>
        <source>&amp;Open Parts Folder</source>
        <translation>&amp;Abrir carpeta de piezas</translation>
    </message>
    <message>
        <source>Show the files that your own parts are kept in</source>
        <translation>Muestra los archivos donde se guardan sus piezas propias</translation>
    </message>
    <message>
        <source>&amp;Reload Parts Files</source>
        <translation>&amp;Recargar archivos de piezas</translation>
    </message>
    <message>
        <source>Read the files of your own parts again, after editing them</source>
        <translation>Vuelve a leer los archivos de sus piezas propias tras editarlos</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Add a &amp;Part…</source>
        <translation>Aña&amp;dir pieza…</translation>
    </message>
    <message>
        <source>Find a part by its name or number, or type any size</source>
        <translation>Busca una pieza por nombre o número, o con cualquier tamaño</translation>
    </message>
    <message>
        <source>Apply Colour Scheme</source>
        <translation>Aplicar esquema de color</translation>
    </message>
    <message>
        <source>Paint the selection, or else the whole model, in the palette&apos;s colour scheme</source>
        <translation>Pinta la selección o, si no la hay, todo el modelo con el esquema de color de la paleta</translation>
    </message>
    <message>
        <source>Search parts</source>
        <translation>Buscar piezas</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Colour scheme</source>
        <translation>Esquema de color</translation>
    </message>
    <message>
        <source>Essentials</source>
        <translation>Básicas</translation>
    </message>
    <message>
        <source>All parts</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoritas</translation>
    </message>
    <message>
        <source>My parts</source>
        <translation>Mis piezas</translation>
    </message>
    <message>
        <source>Submodels</source>
        <translation>Submodelos</translation>
    </message>
    <message>
        <source>Scene items</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Scene: %1</source>
        <translation>Escena: %1</translation>
    </message>
    <message>
        <source>The colours of new classic parts</source>
        <translation>Los colores de las piezas clásicas nuevas</translation>
    </message>
    <message>
        <source>Name, number, or “strip 13”</source>
        <translation>Nombre, número o «tira 13»</translation>
    </message>
    <message>
        <source>The parts that you use will appear here.</source>
        <translation>Aquí aparecerán las piezas que use.</translation>
    </message>
    <message>
        <source>Right-click a part to make it a favourite.</source>
        <translation>Haga clic derecho en una pieza para hacerla favorita.</translation>
    </message>
    <message>
        <source>Make a part of your own with the button below.</source>
        <translation>Cree una pieza propia con el botón de abajo.</translation>
    </message>
    <message>
        <source>Select some parts and make a submodel of them, to place it again from here.</source>
        <translation>Seleccione piezas y cree con ellas un submodelo para volver a colocarlo desde aquí.</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Leyendo la biblioteca…</translation>
    </message>
    <message>
        <source>Remove from Favourites</source>
        <translation>Quitar de favoritas</translation>
    </message>
    <message>
        <source>Add to Favourites</source>
        <translation>Añadir a favoritas</translation>
    </message>
    <message>
        <source>Type Another Size</source>
        <translation>Escribir otro tamaño</translation>
    </message>
    <message>
        <source>Make My Own Like This…</source>
        <translation>Crear una propia como esta…</translation>
    </message>
    <message>
        <source>No part has that name or number. Try fewer words.</source>
        <translation>Ninguna pieza tiene ese nombre o número. Pruebe con menos palabras.</translation>
    </message>
    <message>
        <source>This system has no parts of that kind. Choose another system.</source>
        <translation>Este sistema no tiene piezas de esa clase. Elija otro sistema.</translation>
    </message>
</context>
<context>
    <name>trunnion::PlotPane</name>
    <message>
        <source>Plot</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Click to go to a time. The wheel zooms time, and with Ctrl the values; drag to pan; double-click to see it all.</source>
        <translation>Haga clic para ir a un instante. La rueda amplía el tiempo, y con Ctrl los valores; arrastre para desplazar; doble clic para verlo todo.</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>Qué representar</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Simulaciones anteriores</translation>
    </message>
    <message>
        <source>Earlier runs are dashed, in the plot and in traces.</source>
        <translation>Las simulaciones anteriores van a trazos, en la gráfica y en las trazas.</translation>
    </message>
    <message>
        <source>This run alone</source>
        <translation>Solo esta</translation>
    </message>
    <message>
        <source>With the last run</source>
        <translation>Con la anterior</translation>
    </message>
    <message>
        <source>With the last %1 runs</source>
        <translation>Con las %1 anteriores</translation>
    </message>
    <message>
        <source>Export the Plot</source>
        <translation>Exportar la gráfica</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Tablas CSV (*.csv)</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Se exportó %1.</translation>
    </message>
    <message>
        <source>Choose Simulate ▸ Trace a Point, and click a part.</source>
        <translation>Elija Simular ▸ Trazar un punto y haga clic en una pieza.</translation>
    </message>
    <message>
        <source>Run the model to plot it.</source>
        <translation>Inicie el modelo para ver su gráfica.</translation>
    </message>
    <message>
        <source>Nothing is driven.</source>
        <translation>Nada está accionado.</translation>
    </message>
    <message>
        <source>The model has no cord, spring or rubber band.</source>
        <translation>El modelo no tiene cuerdas, muelles ni gomas.</translation>
    </message>
    <message>
        <source>Select a joint that moves.</source>
        <translation>Seleccione una unión que se mueva.</translation>
    </message>
    <message>
        <source>The traced part is gone.</source>
        <translation>La pieza trazada ya no existe.</translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation>s</translation>
    </message>
</context>
<context>
    <name>trunnion::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>&amp;General</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Atajos</translation>
    </message>
    <message>
        <source>Save to the model&apos;s own file automatically</source>
        <translation>Guardar automáticamente en el archivo del modelo</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>It changes at the next start. All but English are machine-translated.</source>
        <translation>Cambia en el próximo inicio. Todos salvo el inglés son traducciones automáticas.</translation>
    </message>
    <message>
        <source>&amp;Undo steps</source>
        <translation>Pasos para &amp;deshacer</translation>
    </message>
    <message>
        <source>A model that you have edited keeps its limit until you reopen it.</source>
        <translation>Un modelo ya editado conserva su límite hasta que lo vuelva a abrir.</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Autoguardado</translation>
    </message>
    <message>
        <source>Seconds after an &amp;edit</source>
        <translation>Segundos tras un &amp;cambio</translation>
    </message>
    <message>
        <source>With or without autosave, every edit can be recovered after a crash.</source>
        <translation>Con o sin autoguardado, todos los cambios se pueden recuperar tras un fallo.</translation>
    </message>
    <message>
        <source>&amp;Backups of each file</source>
        <translation>Co&amp;pias de cada archivo</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>El del sistema</translation>
    </message>
</context>
<context>
    <name>trunnion::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>No problems. Locks, overlaps, loose parts, short bolts, poor meshes and axles that can slide out are listed here as you build.</source>
        <translation>Sin problemas. Las trabas, los solapes, las piezas sueltas, los tornillos cortos, los malos engranes y los ejes que pueden salirse aparecen aquí mientras construye.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Problemas (%L1)</translation>
    </message>
</context>
<context>
    <name>trunnion::PropertyForm</name>
    <message>
        <source>%1, m</source>
        <translation>%1, m</translation>
    </message>
</context>
<context>
    <name>trunnion::RatioPage</name>
    <message>
        <source>The shaft that drives</source>
        <translation>El eje conductor</translation>
    </message>
    <message>
        <source>The shaft that is driven</source>
        <translation>El eje conducido</translation>
    </message>
    <message>
        <source>Pick Two</source>
        <translation>Elegir dos</translation>
    </message>
    <message>
        <source>Click two shafts in the view, or any parts on them</source>
        <translation>Haga clic en dos ejes de la vista, o en piezas montadas en ellos</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Read the ratio the other way round</source>
        <translation>Lee la relación al revés</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>A %1</translation>
    </message>
    <message>
        <source>A ratio takes two shafts that turn in bearings. Build them, or try Find gears.</source>
        <translation>Una relación requiere dos ejes que giren en cojinetes. Móntelos o pruebe «Buscar tren».</translation>
    </message>
</context>
<context>
    <name>trunnion::RecordForm</name>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Choose from the list</source>
        <translation>Elegir de la lista</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
</context>
<context>
    <name>trunnion::RouteActions</name>
    <message>
        <source>Co&amp;rd</source>
        <translation>&amp;Cuerda</translation>
    </message>
    <message>
        <source>Lead a cord from a drum or a hole, over pulleys, to a hook</source>
        <translation>Lleva una cuerda desde un tambor o un agujero, por poleas, hasta un gancho</translation>
    </message>
    <message>
        <source>C&amp;hain</source>
        <translation>Ca&amp;dena</translation>
    </message>
    <message>
        <source>Pick sprockets, and get a chain with its length and links</source>
        <translation>Elija ruedas de cadena y obtenga una cadena con su longitud y sus eslabones</translation>
    </message>
    <message>
        <source>B&amp;elt</source>
        <translation>Co&amp;rrea</translation>
    </message>
    <message>
        <source>Pick pulleys, and get an open or crossed belt</source>
        <translation>Elija poleas y obtenga una correa abierta o cruzada</translation>
    </message>
    <message>
        <source>Spr&amp;ing</source>
        <translation>Mu&amp;elle</translation>
    </message>
    <message>
        <source>Hook a spring between two holes or bolts</source>
        <translation>Engancha un muelle entre dos agujeros o tornillos</translation>
    </message>
    <message>
        <source>R&amp;ubber Band</source>
        <translation>G&amp;oma elástica</translation>
    </message>
    <message>
        <source>Stretch a rubber band over bolts, rods or holes</source>
        <translation>Tensa una goma sobre tornillos, ejes o agujeros</translation>
    </message>
</context>
<context>
    <name>trunnion::RouteField</name>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Go round the other side</source>
        <translation>Pasar por el otro lado</translation>
    </message>
    <message>
        <source>Leave this stop out</source>
        <translation>Omitir este punto</translation>
    </message>
    <message>
        <source>A missing part</source>
        <translation>Una pieza que falta</translation>
    </message>
</context>
<context>
    <name>trunnion::ScriptBoard</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>T&amp;idy Scripts</source>
        <translation>&amp;Ordenar guiones</translation>
    </message>
    <message>
        <source>&amp;Delete Block</source>
        <translation>&amp;Eliminar bloque</translation>
    </message>
    <message>
        <source>Delete &amp;Script</source>
        <translation>Eliminar &amp;guion</translation>
    </message>
    <message>
        <source>Delete &amp;All Scripts</source>
        <translation>E&amp;liminar todos los guiones</translation>
    </message>
    <message>
        <source>Use the &amp;Selection</source>
        <translation>Usar la &amp;selección</translation>
    </message>
    <message>
        <source>No part has a drive yet</source>
        <translation>Ninguna pieza tiene accionamiento aún</translation>
    </message>
    <message>
        <source>The scene has nothing of this kind yet</source>
        <translation>La escena aún no tiene nada de esta clase</translation>
    </message>
    <message>
        <source>For any other, select it first</source>
        <translation>Para otro, selecciónelo antes</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>¡Hola!</translation>
    </message>
</context>
<context>
    <name>trunnion::ScriptCanvas</name>
    <message>
        <source>Scripts</source>
        <translation>Guiones</translation>
    </message>
    <message>
        <source>Let go to delete. Esc puts it back.</source>
        <translation>Suelte para eliminar. Esc lo devuelve.</translation>
    </message>
    <message>
        <source>Let go where the shadow shows. Drag out of the sheet to delete.</source>
        <translation>Suelte donde aparece la sombra. Arrastre fuera de la hoja para eliminar.</translation>
    </message>
    <message>
        <source>This block will be skipped. %1</source>
        <translation>Este bloque se omitirá. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will be skipped. %2</source>
        <translation>Se omitirá «%1». %2</translation>
    </message>
    <message>
        <source>Faded blocks do not run: put an event on top of them.</source>
        <translation>Los bloques pálidos no se ejecutan: ponga un evento encima.</translation>
    </message>
    <message>
        <source>Scripts run with the simulation and in walk mode.</source>
        <translation>Los guiones se ejecutan con la simulación y durante el paseo.</translation>
    </message>
    <message>
        <source>Drag an event here, then snap actions under it.</source>
        <translation>Arrastre aquí un evento y encaje acciones debajo.</translation>
    </message>
    <message>
        <source>The file&apos;s scripts cannot be read, and are kept as they are. %1</source>
        <translation>Los guiones del archivo no se pueden leer y se conservan tal cual. %1</translation>
    </message>
</context>
<context>
    <name>trunnion::ScriptPanel</name>
    <message>
        <source>Scripts</source>
        <translation>Guiones</translation>
    </message>
    <message>
        <source>Groups of blocks</source>
        <translation>Grupos de bloques</translation>
    </message>
</context>
<context>
    <name>trunnion::ShortcutEditor</name>
    <message>
        <source>Choose a command, click in the box, and press its new keys.</source>
        <translation>Elija un comando, haga clic en el cuadro y pulse sus nuevas teclas.</translation>
    </message>
    <message>
        <source>Filter commands</source>
        <translation>Filtrar comandos</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Atajo</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Reset &amp;All</source>
        <translation>&amp;Restablecer todos</translation>
    </message>
    <message>
        <source>%1 was the shortcut of %2, which now has none.</source>
        <translation>%1 era el atajo de %2, que ahora no tiene ninguno.</translation>
    </message>
</context>
<context>
    <name>trunnion::SimulationActions</name>
    <message>
        <source>&amp;Run or Pause</source>
        <translation>&amp;Iniciar o pausar</translation>
    </message>
    <message>
        <source>Sets the model going, or pauses it.</source>
        <translation>Pone en marcha el modelo o lo pausa.</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Avanzar</translation>
    </message>
    <message>
        <source>Goes on by a hundredth of a second.</source>
        <translation>Avanza una centésima de segundo.</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Retroce&amp;der</translation>
    </message>
    <message>
        <source>Goes back over what has been run.</source>
        <translation>Retrocede por lo ya simulado.</translation>
    </message>
    <message>
        <source>R&amp;eset</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Ends the run, and puts every part back.</source>
        <translation>Termina la simulación y devuelve cada pieza a su sitio.</translation>
    </message>
    <message>
        <source>&amp;Keep This Pose</source>
        <translation>&amp;Conservar esta postura</translation>
    </message>
    <message>
        <source>Ends the run, and leaves the parts where they are now.</source>
        <translation>Termina la simulación y deja las piezas donde están.</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>Runs in slower motion.</source>
        <translation>Simula a cámara más lenta.</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>&amp;Más rápido</translation>
    </message>
    <message>
        <source>Runs in faster motion.</source>
        <translation>Simula a cámara más rápida.</translation>
    </message>
    <message>
        <source>&amp;Drive</source>
        <translation>Accio&amp;namiento</translation>
    </message>
    <message>
        <source>Turn &amp;Up</source>
        <translation>&amp;Aumentar</translation>
    </message>
    <message>
        <source>Raises the current drive&apos;s speed, or a servo&apos;s angle.</source>
        <translation>Sube la velocidad del accionamiento actual, o el ángulo de un servo.</translation>
    </message>
    <message>
        <source>Turn &amp;Down</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>Lowers the current drive&apos;s speed, or a servo&apos;s angle.</source>
        <translation>Baja la velocidad del accionamiento actual, o el ángulo de un servo.</translation>
    </message>
    <message>
        <source>&amp;Stop or Start</source>
        <translation>&amp;Parar o arrancar</translation>
    </message>
    <message>
        <source>Sets the current drive to 0, or back to the model&apos;s value.</source>
        <translation>Pone el accionamiento actual a 0, o de nuevo al valor del modelo.</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>&amp;Invertir</translation>
    </message>
    <message>
        <source>Sends the current drive the other way.</source>
        <translation>Invierte el sentido del accionamiento actual.</translation>
    </message>
    <message>
        <source>&amp;Power Off or On</source>
        <translation>Apagar o &amp;encender</translation>
    </message>
    <message>
        <source>Cuts the current drive&apos;s power, so that it turns freely.</source>
        <translation>Apaga el accionamiento actual para que gire libremente.</translation>
    </message>
    <message>
        <source>&amp;Next Drive</source>
        <translation>&amp;Siguiente accionamiento</translation>
    </message>
    <message>
        <source>Chooses the drive that the keys work.</source>
        <translation>Elige el accionamiento que mandan las teclas.</translation>
    </message>
    <message>
        <source>&amp;Trace a Point</source>
        <translation>&amp;Trazar un punto</translation>
    </message>
    <message>
        <source>Draws the path of the point that you click next.</source>
        <translation>Dibuja la trayectoria del próximo punto en que haga clic.</translation>
    </message>
    <message>
        <source>&amp;Clear Traces</source>
        <translation>&amp;Borrar trazas</translation>
    </message>
    <message>
        <source>Stops tracing every point.</source>
        <translation>Deja de trazar todos los puntos.</translation>
    </message>
    <message>
        <source>E&amp;xport Plot…</source>
        <translation>Exportar &amp;gráfica…</translation>
    </message>
    <message>
        <source>Saves the plot&apos;s figures as a CSV table.</source>
        <translation>Guarda los valores de la gráfica como tabla CSV.</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Iniciar</translation>
    </message>
</context>
<context>
    <name>trunnion::SimulationPanel</name>
    <message>
        <source>Simulation</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Uniones</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Accionamientos</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Edit Joint…</source>
        <translation>Editar unión…</translation>
    </message>
    <message>
        <source>Fix, free, limit or drive the selected joint</source>
        <translation>Fija, libera, limita o acciona la unión seleccionada</translation>
    </message>
    <message>
        <source>Events (%1)</source>
        <translation>Eventos (%1)</translation>
    </message>
</context>
<context>
    <name>trunnion::SitePage</name>
    <message>
        <source>Import PNG…</source>
        <translation>Importar PNG…</translation>
    </message>
    <message>
        <source>Export PNG…</source>
        <translation>Exportar PNG…</translation>
    </message>
    <message>
        <source>Biome to paint</source>
        <translation>Bioma que pintar</translation>
    </message>
    <message>
        <source>Export Heights</source>
        <translation>Exportar alturas</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generar</translation>
    </message>
    <message>
        <source>This is a preview. Generate puts it in place of the terrain, brush strokes too.</source>
        <translation>Es una vista previa. «Generar» sustituye con ella el terreno, pinceladas incluidas.</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Revertir</translation>
    </message>
    <message>
        <source>An Exit leads to</source>
        <translation>Una salida lleva a</translation>
    </message>
    <message>
        <source>Add Planet</source>
        <translation>Añadir planeta</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>Añadir campo</translation>
    </message>
    <message>
        <source>Remove Scene</source>
        <translation>Quitar escena</translation>
    </message>
    <message>
        <source>The walk&apos;s end</source>
        <translation>Fin del paseo</translation>
    </message>
</context>
<context>
    <name>trunnion::SitePanel</name>
    <message>
        <source>Site</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Give the model somewhere to go: a generated planet, or a level field.</source>
        <translation>Dele al modelo un lugar por donde ir: un planeta generado o un campo llano.</translation>
    </message>
    <message>
        <source>Add Planet</source>
        <translation>Añadir planeta</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>Añadir campo</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Modelar</translation>
    </message>
    <message>
        <source>Sit&amp;e</source>
        <translation>&amp;Terreno</translation>
    </message>
    <message>
        <source>Add &amp;Planet</source>
        <translation>Añadir &amp;planeta</translation>
    </message>
    <message>
        <source>Adds a scene with generated terrain.</source>
        <translation>Añade una escena con terreno generado.</translation>
    </message>
    <message>
        <source>Add &amp;Field</source>
        <translation>Añadir &amp;campo</translation>
    </message>
    <message>
        <source>Adds a scene with level ground.</source>
        <translation>Añade una escena con suelo llano.</translation>
    </message>
    <message>
        <source>Put &amp;Model on Map</source>
        <translation>Poner el &amp;modelo en el mapa</translation>
    </message>
    <message>
        <source>Stands the model on the ground where you click.</source>
        <translation>Apoya el modelo en el suelo donde haga clic.</translation>
    </message>
    <message>
        <source>Show &amp;Whole Map</source>
        <translation>&amp;Ver todo el mapa</translation>
    </message>
    <message>
        <source>Moves the camera back to see all of the map.</source>
        <translation>Aleja la cámara para ver todo el mapa.</translation>
    </message>
    <message>
        <source>&amp;Keep in This Scene</source>
        <translation>&amp;Solo en esta escena</translation>
    </message>
    <message>
        <source>Leaves the selection out of the other scenes.</source>
        <translation>Excluye la selección de las demás escenas.</translation>
    </message>
    <message>
        <source>Show in &amp;Every Scene</source>
        <translation>Mostrar en todas las &amp;escenas</translation>
    </message>
    <message>
        <source>Makes the selection appear in all scenes.</source>
        <translation>Hace que la selección aparezca en todas las escenas.</translation>
    </message>
    <message>
        <source>&amp;Site Mode</source>
        <translation>Modo &amp;terreno</translation>
    </message>
    <message>
        <source>Switches between building the model and working on its world.</source>
        <translation>Alterna entre construir el modelo y trabajar en su mundo.</translation>
    </message>
    <message>
        <source>The scene that is shown</source>
        <translation>La escena que se muestra</translation>
    </message>
    <message>
        <source>What the ground&apos;s colours show</source>
        <translation>Qué indican los colores del suelo</translation>
    </message>
</context>
<context>
    <name>trunnion::SpaceMap</name>
    <message>
        <source>Space map</source>
        <translation>Mapa espacial</translation>
    </message>
    <message>
        <source>Click a planet to open its map, or drag it to a free tile.</source>
        <translation>Haga clic en un planeta para abrir su mapa, o arrástrelo a una casilla libre.</translation>
    </message>
</context>
<context>
    <name>trunnion::StartPage</name>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Coche</translation>
    </message>
    <message>
        <source>Exhibition stand</source>
        <translation>Stand de feria</translation>
    </message>
    <message>
        <source>Four bar</source>
        <translation>Cuatro barras</translation>
    </message>
    <message>
        <source>Gear train</source>
        <translation>Tren de engranajes</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Gearbox and differential</source>
        <translation>Caja de cambios y diferencial</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>Grúa</translation>
    </message>
    <message>
        <source>Chebyshev&apos;s lambda</source>
        <translation>Lambda de Chebyshov</translation>
    </message>
    <message>
        <source>Four legs</source>
        <translation>Cuatro patas</translation>
    </message>
    <message>
        <source>Robot lift</source>
        <translation>Elevador de robot</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Caminante</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Archivos recientes</translation>
    </message>
    <message>
        <source>Drag a part from the palette into the view, or open an example and press Run.</source>
        <translation>Arrastre una pieza de la paleta a la vista, o abra un ejemplo y pulse «Iniciar».</translation>
    </message>
</context>
<context>
    <name>trunnion::StepList</name>
    <message>
        <source>Putting the parts in order…</source>
        <translation>Ordenando las piezas…</translation>
    </message>
    <message>
        <source>%L1× %2</source>
        <translation>%L1× %2</translation>
    </message>
    <message>
        <source>New parts go into the step that is shown.</source>
        <translation>Las piezas nuevas van al paso que se muestra.</translation>
    </message>
    <message>
        <source>%L1.  New step</source>
        <translation>%L1.  Paso nuevo</translation>
    </message>
    <message>
        <source>%L1.  Empty</source>
        <translation>%L1.  Vacío</translation>
    </message>
    <message>
        <source>%L1.  %2</source>
        <translation>%L1.  %2</translation>
    </message>
</context>
<context>
    <name>trunnion::StepsPanel</name>
    <message>
        <source>S&amp;teps</source>
        <translation>Pas&amp;os</translation>
    </message>
    <message>
        <source>&amp;Order Automatically</source>
        <translation>&amp;Ordenar automáticamente</translation>
    </message>
    <message>
        <source>Replace the steps with an order that a person can follow.</source>
        <translation>Sustituye los pasos por un orden que una persona pueda seguir.</translation>
    </message>
    <message>
        <source>&amp;Add Step</source>
        <translation>&amp;Añadir paso</translation>
    </message>
    <message>
        <source>Add a step after this one, and move the selection into it.</source>
        <translation>Añade un paso tras este y mueve a él la selección.</translation>
    </message>
    <message>
        <source>&amp;Remove Step</source>
        <translation>&amp;Quitar paso</translation>
    </message>
    <message>
        <source>Remove this step. Its parts join the step before.</source>
        <translation>Quita este paso. Sus piezas pasan al anterior.</translation>
    </message>
    <message>
        <source>Make Step &amp;Earlier</source>
        <translation>A&amp;delantar paso</translation>
    </message>
    <message>
        <source>Swap this step with the one before.</source>
        <translation>Intercambia este paso con el anterior.</translation>
    </message>
    <message>
        <source>Make Step &amp;Later</source>
        <translation>&amp;Retrasar paso</translation>
    </message>
    <message>
        <source>Swap this step with the one after.</source>
        <translation>Intercambia este paso con el siguiente.</translation>
    </message>
    <message>
        <source>&amp;Move Selection to This Step</source>
        <translation>&amp;Mover la selección a este paso</translation>
    </message>
    <message>
        <source>Fit the selected parts in the step that is shown.</source>
        <translation>Monta las piezas seleccionadas en el paso que se muestra.</translation>
    </message>
    <message>
        <source>Show &amp;Previous Step</source>
        <translation>Ver &amp;paso anterior</translation>
    </message>
    <message>
        <source>Show the model one step earlier.</source>
        <translation>Muestra el modelo un paso antes.</translation>
    </message>
    <message>
        <source>Show &amp;Next Step</source>
        <translation>Ver paso &amp;siguiente</translation>
    </message>
    <message>
        <source>Show the model one step later.</source>
        <translation>Muestra el modelo un paso después.</translation>
    </message>
    <message>
        <source>Show All &amp;Steps</source>
        <translation>Ver &amp;todos los pasos</translation>
    </message>
    <message>
        <source>Show the finished model again.</source>
        <translation>Vuelve a mostrar el modelo terminado.</translation>
    </message>
    <message>
        <source>Later steps are hidden, and new parts go into the step that is shown.</source>
        <translation>Los pasos posteriores están ocultos y las piezas nuevas van al paso que se muestra.</translation>
    </message>
    <message>
        <source>Show All Steps</source>
        <translation>Ver todos los pasos</translation>
    </message>
    <message>
        <source>E&amp;xploded View</source>
        <translation>Vista e&amp;xplosionada</translation>
    </message>
    <message>
        <source>Show the parts apart, along their bolts and rods.</source>
        <translation>Muestra las piezas separadas a lo largo de sus tornillos y ejes.</translation>
    </message>
    <message>
        <source>Save &amp;Instructions…</source>
        <translation>&amp;Guardar instrucciones…</translation>
    </message>
    <message>
        <source>Write the building instructions as a PDF.</source>
        <translation>Escribe las instrucciones de montaje en PDF.</translation>
    </message>
    <message>
        <source>&amp;Print Instructions…</source>
        <translation>&amp;Imprimir instrucciones…</translation>
    </message>
    <message>
        <source>Print the steps that build the model, and its parts list.</source>
        <translation>Imprime los pasos de montaje del modelo y su lista de piezas.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>The model or submodel whose steps are listed</source>
        <translation>El modelo o submodelo cuyos pasos se muestran</translation>
    </message>
    <message>
        <source>Building steps</source>
        <translation>Pasos de montaje</translation>
    </message>
    <message>
        <source>Show the model as it is after each step</source>
        <translation>Muestra el modelo tal como queda tras cada paso</translation>
    </message>
    <message>
        <source>Step shown</source>
        <translation>Paso mostrado</translation>
    </message>
    <message>
        <source>How far apart the parts are shown</source>
        <translation>Cuánto se separan las piezas</translation>
    </message>
    <message>
        <source>Main assembly</source>
        <translation>Conjunto principal</translation>
    </message>
</context>
<context>
    <name>trunnion::StockEntry</name>
    <message>
        <source>A part that you own: its name or number</source>
        <translation>Una pieza que tiene: nombre o número</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>How many, or how many metres of cord or chain</source>
        <translation>Cuántas, o cuántos metros de cuerda o cadena</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add these to your parts</source>
        <translation>Añadirlas a sus piezas</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Any colour</source>
        <translation>Cualquier color</translation>
    </message>
</context>
<context>
    <name>trunnion::StockKeeper</name>
    <message>
        <source>Import My Parts</source>
        <translation>Importar mis piezas</translation>
    </message>
    <message>
        <source>&amp;Add to My Parts</source>
        <translation>&amp;Añadir a mis piezas</translation>
    </message>
    <message>
        <source>&amp;Replace My Parts</source>
        <translation>&amp;Sustituir mis piezas</translation>
    </message>
    <message>
        <source>Some of your parts could not be read from %1. %2</source>
        <translation>No se pudieron leer algunas de sus piezas de %1. %2</translation>
    </message>
    <message>
        <source>Your parts were not saved. Mend or remove %1 first.</source>
        <translation>Sus piezas no se guardaron. Repare o elimine antes %1.</translation>
    </message>
    <message>
        <source>The damaged list of your parts has been kept as %1.</source>
        <translation>La lista dañada de sus piezas se ha conservado como %1.</translation>
    </message>
    <message>
        <source>Your parts could not be saved in %1. %2</source>
        <translation>No se pudieron guardar sus piezas en %1. %2</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tablas (*.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Leyendo la lista…</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>Importado: %1.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>trunnion::SwitchBar</name>
    <message>
        <source>%1  [%2]</source>
        <translation>%1  [%2]</translation>
    </message>
</context>
<context>
    <name>trunnion::Text</name>
    <message>
        <source>The file to write</source>
        <translation>El archivo que escribir</translation>
    </message>
    <message>
        <source>A picture&apos;s or a video&apos;s size, as WIDTHxHEIGHT</source>
        <translation>Tamaño de una imagen o un vídeo, como ANCHOxALTO</translation>
    </message>
    <message>
        <source>The id of a Camera item to draw through</source>
        <translation>El id del objeto Cámara desde el que dibujar</translation>
    </message>
    <message>
        <source>Leave out a picture&apos;s background</source>
        <translation>Omitir el fondo de una imagen</translation>
    </message>
    <message>
        <source>The length of a video, of a GLB&apos;s animation, or of traces</source>
        <translation>La duración de un vídeo, de la animación de un GLB o de las trazas</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>Film the model from all round, not its run</source>
        <translation>Filmar el modelo desde todos los lados, no su simulación</translation>
    </message>
    <message>
        <source>The id of a part or group, to have only those in a mesh or an outline</source>
        <translation>El id de una pieza o un grupo al que limitar una malla o un contorno</translation>
    </message>
    <message>
        <source>A part, as ID, or a hole, as ID:HOLE, whose path to draw as an outline</source>
        <translation>Una pieza, como ID, o un agujero, como ID:HOLE, cuya trayectoria dibujar como contorno</translation>
    </message>
    <message>
        <source>List only the parts that you do not own</source>
        <translation>Listar solo las piezas que no tiene</translation>
    </message>
    <message>
        <source>A CSV of the parts that you own, in place of the kept list</source>
        <translation>Un CSV de las piezas que tiene, en lugar de la lista guardada</translation>
    </message>
    <message>
        <source>A model file</source>
        <translation>Un archivo de modelo</translation>
    </message>
    <message>
        <source>Write JSON</source>
        <translation>Escribir JSON</translation>
    </message>
    <message>
        <source>A model to open in the editor</source>
        <translation>Un modelo que abrir en el editor</translation>
    </message>
    <message>
        <source>List the catalogue</source>
        <translation>Listar el catálogo</translation>
    </message>
    <message>
        <source>Count a model&apos;s parts, bodies, freedoms and problems</source>
        <translation>Contar las piezas, los sólidos, los grados de libertad y los problemas de un modelo</translation>
    </message>
    <message>
        <source>Run a model and write its motion as CSV</source>
        <translation>Simular un modelo y escribir su movimiento en CSV</translation>
    </message>
    <message>
        <source>How long to run</source>
        <translation>Cuánto tiempo simular</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Filas por segundo</translation>
    </message>
    <message>
        <source>A part, as ID, or a hole, as ID:HOLE</source>
        <translation>Una pieza, como ID, o un agujero, como ID:HOLE</translation>
    </message>
    <message>
        <source>Change a property first, as ID.PROPERTY=VALUE</source>
        <translation>Cambiar antes una propiedad, como ID.PROPERTY=VALUE</translation>
    </message>
    <message>
        <source>Leave out forces, so that hours run in seconds</source>
        <translation>Omitir las fuerzas, para simular horas en segundos</translation>
    </message>
    <message>
        <source>Write a model in the format of OUT&apos;s extension</source>
        <translation>Escribir un modelo en el formato de la extensión de OUT</translation>
    </message>
    <message>
        <source>Generate a square map</source>
        <translation>Generar un mapa cuadrado</translation>
    </message>
    <message>
        <source>A whole number that decides the map</source>
        <translation>Un número entero que determina el mapa</translation>
    </message>
    <message>
        <source>Tiles along each side</source>
        <translation>Casillas por lado</translation>
    </message>
    <message>
        <source>In millimetres</source>
        <translation>En milímetros</translation>
    </message>
    <message>
        <source>Drawing needs a display, and there is none. Without one, run it under xvfb-run.</source>
        <translation>Para dibujar hace falta una pantalla y no la hay. Sin ella, ejecútelo con xvfb-run.</translation>
    </message>
    <message>
        <source>Design and simulate construction-set mechanisms.</source>
        <translation>Diseña y simula mecanismos de juegos de construcción.</translation>
    </message>
    <message>
        <source>There is no file or subcommand &quot;%1&quot;. See trunnion --help.</source>
        <translation>No hay ningún archivo ni subcomando «%1». Consulte trunnion --help.</translation>
    </message>
    <message>
        <source>--size must be WIDTHxHEIGHT in pixels, such as 1280x800.</source>
        <translation>--size debe ser ANCHOxALTO en píxeles, como 1280x800.</translation>
    </message>
    <message>
        <source>--seconds must be above 0, and at most %1.</source>
        <translation>--seconds debe ser mayor que 0 y como máximo %1.</translation>
    </message>
    <message>
        <source>--rate must be from 1 to %1.</source>
        <translation>--rate debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>%1: Trunnion can write only these: %2.</source>
        <translation>%1: Trunnion solo puede escribir estos: %2.</translation>
    </message>
    <message>
        <source>--seconds must not be negative, and --rate must be above 0.</source>
        <translation>--seconds no puede ser negativo y --rate debe ser mayor que 0.</translation>
    </message>
    <message>
        <source>That is more than %1 rows. Lower --seconds or --rate.</source>
        <translation>Son más de %1 filas. Reduzca --seconds o --rate.</translation>
    </message>
    <message>
        <source>--set %1: %2</source>
        <translation>--set %1: %2</translation>
    </message>
    <message>
        <source>%1: a map is written to a .trunnion file.</source>
        <translation>%1: un mapa se escribe en un archivo .trunnion.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It leaves out the scene items.</source>
        <translation>Se omiten los objetos de escena.</translation>
    </message>
    <message>
        <source>Parts that LDraw lacks are written as plain shapes, without joints or drives.</source>
        <translation>Las piezas que LDraw no tiene se escriben como formas simples, sin uniones ni accionamientos.</translation>
    </message>
    <message>
        <source>PDF Instructions</source>
        <translation>Instrucciones en PDF</translation>
    </message>
    <message>
        <source>Write the steps that build the model, with its parts list.</source>
        <translation>Escribe los pasos de montaje del modelo, con su lista de piezas.</translation>
    </message>
    <message>
        <source>CSV Parts List</source>
        <translation>Lista de piezas en CSV</translation>
    </message>
    <message>
        <source>List every lot of the model, for a spreadsheet.</source>
        <translation>Enumera todos los lotes del modelo, para una hoja de cálculo.</translation>
    </message>
    <message>
        <source>BrickLink Wanted List</source>
        <translation>Lista de deseos de BrickLink</translation>
    </message>
    <message>
        <source>List the LDraw parts, to be ordered on BrickLink.</source>
        <translation>Enumera las piezas LDraw para pedirlas en BrickLink.</translation>
    </message>
    <message>
        <source>PNG Picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>Draw the model at any size, from any camera.</source>
        <translation>Dibuja el modelo a cualquier tamaño, desde cualquier cámara.</translation>
    </message>
    <message>
        <source>MP4 Video</source>
        <translation>Vídeo MP4</translation>
    </message>
    <message>
        <source>Film a run, or go once round the model.</source>
        <translation>Filma una simulación o da una vuelta al modelo.</translation>
    </message>
    <message>
        <source>GLB Model</source>
        <translation>Modelo GLB</translation>
    </message>
    <message>
        <source>Write the parts with their materials, and a run if you like, for 3D viewers and Blender.</source>
        <translation>Escribe las piezas con sus materiales y, si quiere, una simulación, para visores 3D y Blender.</translation>
    </message>
    <message>
        <source>OBJ Mesh</source>
        <translation>Malla OBJ</translation>
    </message>
    <message>
        <source>Write the parts in millimetres, with a file of their colours beside them.</source>
        <translation>Escribe las piezas en milímetros, con un archivo de sus colores al lado.</translation>
    </message>
    <message>
        <source>3MF for Printing</source>
        <translation>3MF para imprimir</translation>
    </message>
    <message>
        <source>Write each part as a coloured solid of its own, for a slicer.</source>
        <translation>Escribe cada pieza como un sólido de color aparte, para un laminador.</translation>
    </message>
    <message>
        <source>STL for Printing</source>
        <translation>STL para imprimir</translation>
    </message>
    <message>
        <source>Write the parts as one file of solids, in millimetres.</source>
        <translation>Escribe las piezas en un solo archivo de sólidos, en milímetros.</translation>
    </message>
    <message>
        <source>DXF Outlines</source>
        <translation>Contornos DXF</translation>
    </message>
    <message>
        <source>Lay out the flat parts for laser cutting, or draw the traces, at full size.</source>
        <translation>Dispone las piezas planas para corte láser, o dibuja las trazas, a tamaño real.</translation>
    </message>
    <message>
        <source>SVG Outlines</source>
        <translation>Contornos SVG</translation>
    </message>
    <message>
        <source>MJCF for MuJoCo</source>
        <translation>MJCF para MuJoCo</translation>
    </message>
    <message>
        <source>Write the mechanism with its masses, joints, loops, gears, cords and motors.</source>
        <translation>Escribe el mecanismo con sus masas, uniones, lazos, engranajes, cuerdas y motores.</translation>
    </message>
    <message>
        <source>URDF Robot</source>
        <translation>Robot URDF</translation>
    </message>
    <message>
        <source>Write the mechanism as a tree of links and joints, with a folder of meshes.</source>
        <translation>Escribe el mecanismo como árbol de eslabones y uniones, con una carpeta de mallas.</translation>
    </message>
    <message>
        <source>LDraw Model</source>
        <translation>Modelo LDraw</translation>
    </message>
    <message>
        <source>Write the parts for LeoCAD, LDCad or Studio.</source>
        <translation>Escribe las piezas para LeoCAD, LDCad o Studio.</translation>
    </message>
    <message>
        <source>LDraw Multi-Part Model</source>
        <translation>Modelo LDraw multiparte</translation>
    </message>
    <message>
        <source>Write the parts and submodels for LeoCAD, LDCad or Studio.</source>
        <translation>Escribe las piezas y los submodelos para LeoCAD, LDCad o Studio.</translation>
    </message>
    <message>
        <source>XRWise Scene</source>
        <translation>Escena XRWise</translation>
    </message>
    <message>
        <source>Write the scene&apos;s items, without its construction parts, for XRWise.</source>
        <translation>Escribe los objetos de la escena, sin sus piezas de construcción, para XRWise.</translation>
    </message>
    <message>
        <source>Trunnion Model</source>
        <translation>Modelo de Trunnion</translation>
    </message>
    <message>
        <source>Write a copy of the model, and go on working in this one.</source>
        <translation>Escribe una copia del modelo y sigue trabajando en este.</translation>
    </message>
    <message>
        <source>Freed, but other parts still hold the two together.</source>
        <translation>Liberadas, pero otras piezas aún las mantienen unidas.</translation>
    </message>
    <message>
        <source>Freed: the two now move apart.</source>
        <translation>Liberadas: ahora se mueven por separado.</translation>
    </message>
    <message>
        <source>Joined: the two now move as one.</source>
        <translation>Solidarias: ahora se mueven como una sola.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Submodel</source>
        <translation>Submodelo</translation>
    </message>
    <message>
        <source>Model settings</source>
        <translation>Ajustes del modelo</translation>
    </message>
    <message>
        <source>%1 and %2 are %3 mm too close, and jam. Move them apart.</source>
        <translation>%1 y %2 están %3 mm demasiado cerca y se atascan. Sepárelos.</translation>
    </message>
    <message>
        <source>%1 is %2 mm too short for what it holds and its nuts. Use a longer one.</source>
        <translation>A %1 le faltan %2 mm para lo que sujeta y sus tuercas. Use uno más largo.</translation>
    </message>
    <message>
        <source>%2 can slide off %1. Put a collar on each side of it.</source>
        <translation>%2 puede salirse de %1. Ponga un collarín a cada lado.</translation>
    </message>
    <message>
        <source>%1 can slide out of %2. Stop it both ways with collars.</source>
        <translation>%1 puede salirse de %2. Reténgalo en ambos sentidos con collarines.</translation>
    </message>
    <message>
        <source>%1 is loose. Pin it or join it to the model, or ground it.</source>
        <translation>Pieza suelta: %1. Sujétela o solidarícela al modelo, o ánclela.</translation>
    </message>
    <message>
        <source>%1 is loose. Bolt it to the model, or ground it.</source>
        <translation>Pieza suelta: %1. Atorníllela al modelo o ánclela.</translation>
    </message>
    <message>
        <source>%1 has no connection that is understood, so it is taken to be held by %2. Free Parts or Join Parts changes that.</source>
        <translation>%1 no tiene ninguna conexión reconocida, así que se supone que la sujeta %2. «Liberar piezas» o «Solidarizar piezas» lo cambia.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation>
            <numerusform>%1 (y %n más)</numerusform>
            <numerusform>%1 (y %n más)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 take different chains. Use sprockets of one system.</source>
        <translation>%1 y %2 llevan cadenas distintas. Use ruedas de un mismo sistema.</translation>
    </message>
    <message>
        <source>%1 is %2 mm out of line. Slide it along its rod.</source>
        <translation>%1 está %2 mm fuera de línea. Deslícela por su eje.</translation>
    </message>
    <message>
        <source>%1 is flexible itself. Choose a solid part.</source>
        <translation>%1 es flexible. Elija una pieza rígida.</translation>
    </message>
    <message>
        <source>A spring cannot go round %1. Hook it to a point.</source>
        <translation>Un muelle no puede rodear %1. Engánchelo a un punto.</translation>
    </message>
    <message>
        <source>There is no straight way from %1 to %2. Move them apart, or go round the other side.</source>
        <translation>No hay camino recto de %1 a %2. Sepárelos o pase por el otro lado.</translation>
    </message>
    <message>
        <source>A route needs at least two stops.</source>
        <translation>Un trazado necesita al menos dos puntos.</translation>
    </message>
    <message>
        <source>A spring has just two ends.</source>
        <translation>Un muelle solo tiene dos extremos.</translation>
    </message>
    <message>
        <source>%1 leads to &quot;%2&quot;, which is not there. Delete it, and lay it again.</source>
        <translation>%1 lleva a «%2», que no existe. Elimine el trazado y vuelva a tenderlo.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part, and what is wrong</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>measurements</comment>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n eslabón</numerusform>
            <numerusform>%n eslabones</numerusform>
        </translation>
    </message>
    <message>
        <source>%1:%2</source>
        <comment>a ratio</comment>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>pulling %1 N</source>
        <translation>tira con %1 N</translation>
    </message>
    <message>
        <source>%1 mm slack</source>
        <translation>%1 mm de holgura</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name a hole. Write ID:HOLE, such as &quot;base:0&quot;.</source>
        <translation>«%1» no designa un agujero. Escriba ID:HOLE, como «base:0».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no hole %2: its holes are 0 to %3.</source>
        <translation>«%1» no tiene agujero %2: los suyos van de 0 a %3.</translation>
    </message>
    <message>
        <source>Unknown part “%1”</source>
        <translation>Pieza desconocida «%1»</translation>
    </message>
    <message>
        <source>The part “%1” cannot be made. %2</source>
        <translation>No se puede crear la pieza «%1». %2</translation>
    </message>
    <message>
        <source>The recipe of part “%1” is damaged. %2</source>
        <translation>La descripción de la pieza «%1» está dañada. %2</translation>
    </message>
    <message>
        <source>The recipe of part “%1” describes another part.</source>
        <translation>La descripción de la pieza «%1» corresponde a otra.</translation>
    </message>
    <message>
        <source>The catalogue has a family “%1” already. Choose another key.</source>
        <translation>El catálogo ya tiene una familia «%1». Elija otra clave.</translation>
    </message>
    <message>
        <source>Bricks and slopes</source>
        <translation>Ladrillos y tejas</translation>
    </message>
    <message>
        <source>Beams and panels</source>
        <translation>Vigas y paneles</translation>
    </message>
    <message>
        <source>Strips</source>
        <translation>Tiras</translation>
    </message>
    <message>
        <source>Girders and channels</source>
        <translation>Viguetas y canales</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Soportes</translation>
    </message>
    <message>
        <source>Plates</source>
        <translation>Placas</translation>
    </message>
    <message>
        <source>Rods, cranks and couplings</source>
        <translation>Ejes, manivelas y acoples</translation>
    </message>
    <message>
        <source>Wheels and pulleys</source>
        <translation>Ruedas y poleas</translation>
    </message>
    <message>
        <source>Gears and sprockets</source>
        <translation>Engranajes y ruedas de cadena</translation>
    </message>
    <message>
        <source>Fasteners</source>
        <translation>Tornillería</translation>
    </message>
    <message>
        <source>Motors</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>Figures and animals</source>
        <translation>Figuras y animales</translation>
    </message>
    <message>
        <source>Springs, hooks and others</source>
        <translation>Muelles, ganchos y otros</translation>
    </message>
    <message>
        <source>Red and green (1945)</source>
        <translation>Rojo y verde (1945)</translation>
    </message>
    <message>
        <source>Nickel (1909)</source>
        <translation>Níquel (1909)</translation>
    </message>
    <message>
        <source>Dark red and green (1927)</source>
        <translation>Rojo oscuro y verde (1927)</translation>
    </message>
    <message>
        <source>Blue and gold (1934)</source>
        <translation>Azul y oro (1934)</translation>
    </message>
    <message>
        <source>Light red and green (1958)</source>
        <translation>Rojo claro y verde (1958)</translation>
    </message>
    <message>
        <source>Silver, yellow and black (1964)</source>
        <translation>Plata, amarillo y negro (1964)</translation>
    </message>
    <message>
        <source>Zinc, yellow and blue (1970)</source>
        <translation>Cinc, amarillo y azul (1970)</translation>
    </message>
    <message>
        <source>Dark blue and yellow (1978)</source>
        <translation>Azul oscuro y amarillo (1978)</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Agujeros</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Large holes</source>
        <translation>Agujeros grandes</translation>
    </message>
    <message>
        <source>Folded ends</source>
        <translation>Extremos doblados</translation>
    </message>
    <message>
        <source>Holes up each end</source>
        <translation>Agujeros por extremo</translation>
    </message>
    <message>
        <source>Folded sides</source>
        <translation>Lados doblados</translation>
    </message>
    <message>
        <source>Holes up each side</source>
        <translation>Agujeros por lado</translation>
    </message>
    <message>
        <source>Holes in each foot</source>
        <translation>Agujeros por pie</translation>
    </message>
    <message>
        <source>Teeth</source>
        <translation>Dientes</translation>
    </message>
    <message>
        <source>Inner teeth</source>
        <translation>Dientes interiores</translation>
    </message>
    <message>
        <source>Teeth of its mate</source>
        <translation>Dientes de su pareja</translation>
    </message>
    <message>
        <source>Flats on the shaft</source>
        <translation>Caras planas del eje</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Esquinas</translation>
    </message>
    <message>
        <source>Spokes</source>
        <translation>Radios</translation>
    </message>
    <message>
        <source>Dogs</source>
        <translation>Garras</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Espiras</translation>
    </message>
    <message>
        <source>Tread blocks</source>
        <translation>Tacos</translation>
    </message>
    <message>
        <source>Second end folded down</source>
        <translation>Segundo extremo hacia abajo</translation>
    </message>
    <message>
        <source>Holes only round the edge</source>
        <translation>Agujeros solo en el borde</translation>
    </message>
    <message>
        <source>Grips its shaft</source>
        <translation>Se fija a su eje</translation>
    </message>
    <message>
        <source>Has a bore</source>
        <translation>Tiene taladro</translation>
    </message>
    <message>
        <source>Fits a tyre</source>
        <translation>Admite neumático</translation>
    </message>
    <message>
        <source>Has a head</source>
        <translation>Tiene cabeza</translation>
    </message>
    <message>
        <source>Has nuts</source>
        <translation>Tiene tuercas</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Hueco</translation>
    </message>
    <message>
        <source>Collides</source>
        <translation>Colisiona</translation>
    </message>
    <message>
        <source>Turns on one winding</source>
        <translation>Vueltas con toda la cuerda</translation>
    </message>
    <message>
        <source>Speed, rpm</source>
        <translation>Velocidad, rpm</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Espesor</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diámetro</translation>
    </message>
    <message>
        <source>Inner diameter</source>
        <translation>Diámetro interior</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>Radio de esquina</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>From a hole to the fold</source>
        <translation>Del agujero al pliegue</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>Llanta</translation>
    </message>
    <message>
        <source>Play in each slot</source>
        <translation>Juego en cada ranura</translation>
    </message>
    <message>
        <source>Play in the last row</source>
        <translation>Juego en la última fila</translation>
    </message>
    <message>
        <source>Thread pitch</source>
        <translation>Paso de rosca</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Excentricidad</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Helix angle</source>
        <translation>Ángulo de hélice</translation>
    </message>
    <message>
        <source>Bore</source>
        <translation>Taladro</translation>
    </message>
    <message>
        <source>Face width</source>
        <translation>Ancho de cara</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Módulo</translation>
    </message>
    <message>
        <source>Chain pitch</source>
        <translation>Paso de cadena</translation>
    </message>
    <message>
        <source>Oversize factor</source>
        <translation>Factor de sobremedida</translation>
    </message>
    <message>
        <source>Boss length</source>
        <translation>Longitud del buje</translation>
    </message>
    <message>
        <source>Boss diameter</source>
        <translation>Diámetro del buje</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1 debe ser un número entero de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1 debe estar entre %2 y %3.</translation>
    </message>
    <message>
        <source>“%1” needs at least %2 rows.</source>
        <translation>«%1» necesita al menos %2 filas.</translation>
    </message>
    <message>
        <source>Each row of “%1” needs from %2 to %3 numbers, none beyond %4.</source>
        <translation>Cada fila de «%1» necesita de %2 a %3 números, ninguno más allá de %4.</translation>
    </message>
    <message>
        <source>%1, size %2</source>
        <translation>%1, tamaño %2</translation>
    </message>
    <message>
        <source>It comes in one size. Write %1.</source>
        <translation>Solo hay un tamaño. Escriba %1.</translation>
    </message>
    <message>
        <source>Write its size as in %1.</source>
        <translation>Escriba su tamaño como en %1.</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cubo</translation>
    </message>
    <message>
        <source>A box of any size.</source>
        <translation>Una caja de cualquier tamaño.</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>A ball, which can be squashed.</source>
        <translation>Una bola, que se puede achatar.</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cilindro</translation>
    </message>
    <message>
        <source>A post, drum or round table.</source>
        <translation>Un poste, un tambor o una mesa redonda.</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Cono</translation>
    </message>
    <message>
        <source>A cone, standing on its base.</source>
        <translation>Un cono apoyado en su base.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>A slab to stand and drive on.</source>
        <translation>Una losa sobre la que estar y circular.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Pared</translation>
    </message>
    <message>
        <source>Stops visitors and mechanisms.</source>
        <translation>Detiene a visitantes y mecanismos.</translation>
    </message>
    <message>
        <source>Directional light</source>
        <translation>Luz direccional</translation>
    </message>
    <message>
        <source>Shines like the sun, towards its target.</source>
        <translation>Ilumina como el sol, hacia su objetivo.</translation>
    </message>
    <message>
        <source>Point light</source>
        <translation>Luz puntual</translation>
    </message>
    <message>
        <source>Shines all round, like a bulb.</source>
        <translation>Ilumina alrededor, como una bombilla.</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>A walk starts here, along the arrow.</source>
        <translation>El paseo empieza aquí, en el sentido de la flecha.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>A walk ends here.</source>
        <translation>El paseo termina aquí.</translation>
    </message>
    <message>
        <source>Billboard</source>
        <translation>Cartel</translation>
    </message>
    <message>
        <source>Shows a picture.</source>
        <translation>Muestra una imagen.</translation>
    </message>
    <message>
        <source>Live stream</source>
        <translation>Emisión en directo</translation>
    </message>
    <message>
        <source>Shows live video from a LiveKit room, or an RTSP or HTTP address.</source>
        <translation>Muestra vídeo en directo de una sala LiveKit o de una dirección RTSP o HTTP.</translation>
    </message>
    <message>
        <source>Video wall</source>
        <translation>Pantalla de vídeo</translation>
    </message>
    <message>
        <source>Plays a video file.</source>
        <translation>Reproduce un archivo de vídeo.</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Presentación</translation>
    </message>
    <message>
        <source>Shows a PDF, page by page.</source>
        <translation>Muestra un PDF, página a página.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>A place to look and render from.</source>
        <translation>Un lugar desde el que mirar y renderizar.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Words that stand in the scene.</source>
        <translation>Palabras puestas en la escena.</translation>
    </message>
    <message>
        <source>Custom model</source>
        <translation>Modelo propio</translation>
    </message>
    <message>
        <source>A model from a GLB file.</source>
        <translation>Un modelo de un archivo GLB.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>Tells scripts when something enters or leaves it.</source>
        <translation>Avisa a los guiones cuando algo entra o sale.</translation>
    </message>
    <message>
        <source>Shapes and props</source>
        <translation>Formas y accesorios</translation>
    </message>
    <message>
        <source>Floors and walls</source>
        <translation>Suelos y paredes</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Luces</translation>
    </message>
    <message>
        <source>Entrances, exits and areas</source>
        <translation>Entradas, salidas y zonas</translation>
    </message>
    <message>
        <source>Text and media</source>
        <translation>Texto y medios</translation>
    </message>
    <message>
        <source>Cameras and streams</source>
        <translation>Cámaras y emisiones</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Acero</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>Latón</translation>
    </message>
    <message>
        <source>Aluminium</source>
        <translation>Aluminio</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Plomo</translation>
    </message>
    <message>
        <source>Plastic</source>
        <translation>Plástico</translation>
    </message>
    <message>
        <source>Clear plastic</source>
        <translation>Plástico transparente</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Classic half-inch</source>
        <translation>Clásico, ½″</translation>
    </message>
    <message>
        <source>VEX-compatible</source>
        <translation>Compatible con VEX</translation>
    </message>
    <message>
        <source>goBILDA-compatible</source>
        <translation>Compatible con goBILDA</translation>
    </message>
    <message>
        <source>Metric 10 mm</source>
        <translation>Métrico, 10 mm</translation>
    </message>
    <message>
        <source>LDraw library</source>
        <translation>Biblioteca LDraw</translation>
    </message>
    <message>
        <source>Its lists are nested too deeply.</source>
        <translation>Sus listas están demasiado anidadas.</translation>
    </message>
    <message>
        <source>It holds a number that is too large.</source>
        <translation>Contiene un número demasiado grande.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. Choose from: %3.</source>
        <translation>«%1» no puede ser «%2». Elija entre: %3.</translation>
    </message>
    <message>
        <source>The key “%1” must be made of letters, digits and hyphens.</source>
        <translation>La clave «%1» debe constar de letras, cifras y guiones.</translation>
    </message>
    <message>
        <source>“%1” needs three numbers, none beyond 5000.</source>
        <translation>«%1» necesita tres números, ninguno más allá de 5000.</translation>
    </message>
    <message numerus="yes">
        <source>The size “%1” needs %n number(s), parted by “x”.</source>
        <translation>
            <numerusform>El tamaño «%1» necesita %n número, sin «x».</numerusform>
            <numerusform>El tamaño «%1» necesita %n números, separados por «x».</numerusform>
        </translation>
    </message>
    <message>
        <source>List from 1 to %1 sizes.</source>
        <translation>Indique de 1 a %1 tamaños.</translation>
    </message>
    <message>
        <source>The other hand needs a key of its own.</source>
        <translation>La pieza simétrica necesita su propia clave.</translation>
    </message>
    <message>
        <source>“bend” is too large a radius.</source>
        <translation>«bend» es un radio demasiado grande.</translation>
    </message>
    <message>
        <source>List from 1 to %1 pieces.</source>
        <translation>Indique de 1 a %1 elementos.</translation>
    </message>
    <message>
        <source>In family “%1”: %2</source>
        <translation>En la familia «%1»: %2</translation>
    </message>
    <message>
        <source>It is not a parts file: its “format” must be “trunnion-parts”.</source>
        <translation>No es un archivo de piezas: su «format» debe ser «trunnion-parts».</translation>
    </message>
    <message>
        <source>In part “%1”: %2</source>
        <translation>En la pieza «%1»: %2</translation>
    </message>
    <message>
        <source>Cord</source>
        <translation>Cuerda</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Cadena</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>Correa</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Muelle</translation>
    </message>
    <message>
        <source>Rubber band</source>
        <translation>Goma elástica</translation>
    </message>
    <message>
        <source>The inner diameter must be less than the outer.</source>
        <translation>El diámetro interior debe ser menor que el exterior.</translation>
    </message>
    <message>
        <source>A part can have at most %1 holes.</source>
        <translation>Una pieza puede tener como máximo %1 agujeros.</translation>
    </message>
    <message>
        <source>A shaft has 0, 1, 4 or 6 flats.</source>
        <translation>Un eje tiene 0, 1, 4 o 6 caras planas.</translation>
    </message>
    <message>
        <source>A curved strip needs at least two holes.</source>
        <translation>Una tira curva necesita al menos dos agujeros.</translation>
    </message>
    <message>
        <source>A braced girder needs at least three holes.</source>
        <translation>Una viga de celosía necesita al menos tres agujeros.</translation>
    </message>
    <message>
        <source>A worm needs room for two turns.</source>
        <translation>Un sinfín necesita espacio para dos vueltas.</translation>
    </message>
    <message>
        <source>A triangle names a vertex that is not there.</source>
        <translation>Un triángulo cita un vértice que no existe.</translation>
    </message>
    <message>
        <source>A curve&apos;s speeds must rise from 0, and its torques cannot be negative.</source>
        <translation>Las velocidades de una curva deben crecer desde 0, y sus pares no pueden ser negativos.</translation>
    </message>
    <message>
        <source>A radius cannot be negative.</source>
        <translation>Un radio no puede ser negativo.</translation>
    </message>
    <message>
        <source>A wire&apos;s path must not double back on itself.</source>
        <translation>El trazado de un alambre no debe volver sobre sí mismo.</translation>
    </message>
    <message>
        <source>That hole is taken. Choose a free one.</source>
        <translation>Ese agujero está ocupado. Elija uno libre.</translation>
    </message>
    <message>
        <source>Driving. W and S, or the arrows, work the motors. A and D steer a model that has a servo, or a motor on each side. Esc goes back to editing.</source>
        <translation>Conduciendo. W y S, o las flechas, mandan los motores. A y D dirigen un modelo con servo o con un motor a cada lado. Esc vuelve a la edición.</translation>
    </message>
    <message>
        <source>To be driven, a model needs a drive, and must not be grounded.</source>
        <translation>Para conducirlo, un modelo necesita un accionamiento y no debe estar anclado.</translation>
    </message>
    <message>
        <source>Click the hole to bring to it. Hold Shift to bolt more.</source>
        <translation>Haga clic en el agujero que llevar hasta él. Mantenga Mayús para atornillar más.</translation>
    </message>
    <message>
        <source>Click the first hole.</source>
        <translation>Haga clic en el primer agujero.</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>Según %1</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Eje</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Next fit</source>
        <translation>Otro encaje</translation>
    </message>
    <message>
        <source>Turn 90°</source>
        <translation>Girar 90°</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Tip over</source>
        <translation>Volcar</translation>
    </message>
    <message>
        <source>Point at the ground where it should stand. Esc cancels.</source>
        <translation>Apunte al suelo donde debe quedar. Esc cancela.</translation>
    </message>
    <message>
        <source>Point at a hole or a rod and click to place it. Hold Shift to place more; Esc cancels.</source>
        <translation>Apunte a un agujero o un eje y haga clic para colocarla. Mantenga Mayús para colocar más; Esc cancela.</translation>
    </message>
    <message>
        <source>Point at a hole or a rod and let go. Esc cancels.</source>
        <translation>Apunte a un agujero o un eje y suelte. Esc cancela.</translation>
    </message>
    <message>
        <source>Closes the linkage</source>
        <translation>Cierra el mecanismo</translation>
    </message>
    <message>
        <source>Bolts them together</source>
        <translation>Las atornilla</translation>
    </message>
    <message>
        <source>Joint: pivot</source>
        <translation>Unión: pivote</translation>
    </message>
    <message>
        <source>Joint: tight</source>
        <translation>Unión: apretada</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Separar</translation>
    </message>
    <message>
        <source>To close the linkage, drag its free end onto the hole that it should meet.</source>
        <translation>Para cerrar el mecanismo, arrastre su extremo libre al agujero al que debe llegar.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Colocar %1</translation>
    </message>
    <message>
        <source>%1 is locked. Unlock it first.</source>
        <translation>%1 tiene un bloqueo. Quítelo primero.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>Redimensionar %1</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n objeto</numerusform>
            <numerusform>%n objetos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>An Area&apos;s height is fixed. Change its X and Y.</source>
        <translation>La altura de una zona es fija. Cambie su X y su Y.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Change Rotation</source>
        <translation>Cambiar rotación</translation>
    </message>
    <message>
        <source>Change Position</source>
        <translation>Cambiar posición</translation>
    </message>
    <message>
        <source>%1 mm  ·  %2 holes</source>
        <translation>%1 mm  ·  %2 agujeros</translation>
    </message>
    <message>
        <source>Click the hole to measure to.</source>
        <translation>Haga clic en el agujero hasta el que medir.</translation>
    </message>
    <message>
        <source>Click a hole to measure from. Esc ends measuring.</source>
        <translation>Haga clic en el agujero desde el que medir. Esc termina la medición.</translation>
    </message>
    <message>
        <source>Let go on another hole to bolt them together, or anywhere else to keep this pose. Esc cancels.</source>
        <translation>Suelte sobre otro agujero para atornillarlos, o en otro sitio para conservar esta postura. Esc cancela.</translation>
    </message>
    <message>
        <source>Let go to keep this pose. Esc cancels.</source>
        <translation>Suelte para conservar esta postura. Esc cancela.</translation>
    </message>
    <message>
        <source>The ghosts show the result. Apply it, or press Esc.</source>
        <translation>Las siluetas muestran el resultado. Aplíquelo o pulse Esc.</translation>
    </message>
    <message>
        <source>A chain runs on sprockets. Click one.</source>
        <translation>Una cadena va sobre ruedas de cadena. Haga clic en una.</translation>
    </message>
    <message>
        <source>A belt runs on pulleys. Click one, or another round wheel.</source>
        <translation>Una correa va sobre poleas. Haga clic en una, o en otra rueda redonda.</translation>
    </message>
    <message>
        <source>Tie on</source>
        <translation>Atar</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>Otro lado</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Click each pulley, then the hook or hole to tie it to. Double-click a drum to end there. Shift+click threads a hole. Esc goes back.</source>
        <translation>Haga clic en cada polea y luego en el gancho o agujero al que atarla. Doble clic en un tambor termina ahí. Mayús+clic la pasa por un agujero. Esc retrocede.</translation>
    </message>
    <message>
        <source>Click the drum or rod that winds the cord, or the hole that it is tied to.</source>
        <translation>Haga clic en el tambor o eje que enrolla la cuerda, o en el agujero al que se ata.</translation>
    </message>
    <message>
        <source>Click each sprocket in turn, then the first again. Esc goes back.</source>
        <translation>Haga clic en cada rueda por orden y de nuevo en la primera. Esc retrocede.</translation>
    </message>
    <message>
        <source>Click the chain&apos;s first sprocket.</source>
        <translation>Haga clic en la primera rueda de la cadena.</translation>
    </message>
    <message>
        <source>Click each pulley in turn, then the first again. X crosses the belt.</source>
        <translation>Haga clic en cada polea por orden y de nuevo en la primera. X cruza la correa.</translation>
    </message>
    <message>
        <source>Click the belt&apos;s first pulley.</source>
        <translation>Haga clic en la primera polea de la correa.</translation>
    </message>
    <message>
        <source>Click the hole or bolt for the spring&apos;s other end.</source>
        <translation>Haga clic en el agujero o tornillo del otro extremo del muelle.</translation>
    </message>
    <message>
        <source>Click the hole or bolt that the spring hooks on to.</source>
        <translation>Haga clic en el agujero o tornillo al que se engancha el muelle.</translation>
    </message>
    <message>
        <source>Click each bolt, rod or hole that the band goes over, then the first again.</source>
        <translation>Haga clic en cada tornillo, eje o agujero por el que pasa la goma, y de nuevo en el primero.</translation>
    </message>
    <message>
        <source>Click the first bolt, rod or hole that the band goes over.</source>
        <translation>Haga clic en el primer tornillo, eje o agujero por el que pasa la goma.</translation>
    </message>
    <message>
        <source>Click a wheel first. This takes the route round its other side.</source>
        <translation>Haga clic antes en una rueda. Esto lleva el trazado por su otro lado.</translation>
    </message>
    <message>
        <source>Drag a handle, with Ctrl for fine steps, or hold it and type an amount.</source>
        <translation>Arrastre un tirador, con Ctrl para pasos finos, o sujételo y escriba un valor.</translation>
    </message>
    <message>
        <source>Select one unlocked strip, plate, girder, rod or scene item to resize.</source>
        <translation>Seleccione una sola tira, placa, vigueta, eje u objeto de escena sin bloquear para redimensionar.</translation>
    </message>
    <message>
        <source>Click to select, drag to move. Right-drag orbits, Shift+right-drag pans, the wheel zooms.</source>
        <translation>Clic selecciona, arrastrar mueve. El botón derecho orbita, con Mayús desplaza, la rueda amplía.</translation>
    </message>
    <message>
        <source>Next strip</source>
        <translation>Otra tira</translation>
    </message>
    <message>
        <source>Click the second hole. Rings mark those that a strip can reach.</source>
        <translation>Haga clic en el segundo agujero. Los anillos marcan los que alcanza una tira.</translation>
    </message>
    <message>
        <source>Click the first hole that the strip is to span. Esc finishes.</source>
        <translation>Haga clic en el primer agujero que debe unir la tira. Esc termina.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 de %3)</translation>
    </message>
    <message>
        <source>Bolt the second hole</source>
        <translation>Atornillar el segundo agujero</translation>
    </message>
    <message>
        <source>Next bolt</source>
        <translation>Otro tornillo</translation>
    </message>
    <message>
        <source>Take the part to swing about its bolt.</source>
        <translation>Tome la pieza que debe girar sobre su tornillo.</translation>
    </message>
    <message>
        <source>No second hole lines up at any angle. Click to leave the part where it is shown.</source>
        <translation>Ningún otro agujero se alinea en ningún ángulo. Haga clic para dejar la pieza donde se muestra.</translation>
    </message>
    <message>
        <source>Swing it to a ring, where a second hole lines up, and click.</source>
        <translation>Gírela hasta un anillo, donde se alinea otro agujero, y haga clic.</translation>
    </message>
    <message>
        <source>%1°: overlaps %2</source>
        <translation>%1°: se solapa con %2</translation>
    </message>
    <message>
        <source>%1°: holes line up</source>
        <translation>%1°: agujeros alineados</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1, %2 and %3</source>
        <translation>%1, %2 y %3</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 and %n more</source>
        <translation>
            <numerusform>%1, %2 y %n más</numerusform>
            <numerusform>%1, %2 y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 screws through %2</source>
        <translation>%1 se enrosca a través de %2</translation>
    </message>
    <message>
        <source>%1 screws along %2</source>
        <translation>%1 se enrosca a lo largo de %2</translation>
    </message>
    <message>
        <source>%1 swivels on %2</source>
        <translation>%1 oscila sobre %2</translation>
    </message>
    <message>
        <source>%1 travels along the slot in %2</source>
        <translation>%1 recorre la ranura de %2</translation>
    </message>
    <message>
        <source>%1 slides by its slot on %2</source>
        <translation>%1 se desliza por su ranura sobre %2</translation>
    </message>
    <message>
        <source>%1 slides endways in %2</source>
        <translation>%1 se desliza axialmente en %2</translation>
    </message>
    <message>
        <source>%1 slides along %2</source>
        <translation>%1 se desliza a lo largo de %2</translation>
    </message>
    <message>
        <source>%1 turns in %2</source>
        <translation>%1 gira en %2</translation>
    </message>
    <message>
        <source>%1 turns on %2</source>
        <translation>%1 gira sobre %2</translation>
    </message>
    <message>
        <source>%1, and moves %2</source>
        <translation>%1, y mueve %2</translation>
    </message>
    <message>
        <source>%1 meshes with %2, and the two cannot roll on each other.</source>
        <translation>%1 engrana con %2, y no pueden rodar entre sí.</translation>
    </message>
    <message>
        <source>Two pairs are engaged at once: %1 with %2, and %3 with %4. Take one out of mesh.</source>
        <translation>Hay dos pares engranados a la vez: %1 con %2 y %3 con %4. Desengrane uno.</translation>
    </message>
    <message numerus="yes">
        <source>%n mesh(es) work against each other (%1). Take one out of mesh.</source>
        <translation>
            <numerusform>%n engrane se opone (%1). Desengrane uno.</numerusform>
            <numerusform>%n engranes se oponen entre sí (%1). Desengrane uno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tight fastening(s) hold it between them.</source>
        <translation>
            <numerusform>Lo sujeta %n fijación apretada.</numerusform>
            <numerusform>Lo sujetan entre %n fijaciones apretadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The set screw of %1 is tight.</source>
        <translation>El prisionero de %1 está apretado.</translation>
    </message>
    <message numerus="yes">
        <source>%1 To free it, %n fastening(s) must be loosened.</source>
        <translation>
            <numerusform>%1 Para liberarlo hay que aflojar %n fijación.</numerusform>
            <numerusform>%1 Para liberarlo hay que aflojar %n fijaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Loosening %2 frees it.</source>
        <translation>%1 Aflojar %2 lo libera.</translation>
    </message>
    <message>
        <source>%1 Make it a pivot.</source>
        <translation>%1 Conviértalo en pivote.</translation>
    </message>
    <message>
        <source>%1 Loosen it.</source>
        <translation>%1 Aflójelo.</translation>
    </message>
    <message>
        <source>It is rigidly fastened.</source>
        <translation>Está fijado rígidamente.</translation>
    </message>
    <message numerus="yes">
        <source>%n bolt(s) or rod(s) brace it, however loose they are. Take one out.</source>
        <translation>
            <numerusform>%n tornillo o eje lo arriostra, aun sin apretar. Quite uno.</numerusform>
            <numerusform>%n tornillos o ejes lo arriostran, aun sin apretar. Quite uno.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its links lie in line, with no length to spare.</source>
        <translation>Sus barras están alineadas, sin longitud de sobra.</translation>
    </message>
    <message>
        <source>It is grounded.</source>
        <translation>Está anclado.</translation>
    </message>
    <message>
        <source>%1 is driven, but cannot turn. %2</source>
        <translation>%1 tiene accionamiento, pero no puede girar. %2</translation>
    </message>
    <message>
        <source>%1 cannot move. %2</source>
        <translation>%1 no puede moverse. %2</translation>
    </message>
    <message>
        <source>as the arrows show</source>
        <translation>como indican las flechas</translation>
    </message>
    <message>
        <source>the same way</source>
        <translation>en el mismo sentido</translation>
    </message>
    <message>
        <source>the opposite way</source>
        <translation>en sentido opuesto</translation>
    </message>
    <message>
        <source>A linkage joins %1 and %2, so their ratio changes as they turn.</source>
        <translation>Un mecanismo articulado une %1 y %2, así que su relación cambia al girar.</translation>
    </message>
    <message>
        <source>%2 turns at between %3 and %4 times the speed of %1, as a linkage joins them. %5</source>
        <translation>%2 gira a entre %3 y %4 veces la velocidad de %1, pues los une un mecanismo articulado. %5</translation>
    </message>
    <message>
        <source>It rocks to and fro.</source>
        <translation>Oscila en vaivén.</translation>
    </message>
    <message>
        <source>Over a whole turn the mean is exactly %1.</source>
        <translation>En una vuelta completa, la media es exactamente %1.</translation>
    </message>
    <message>
        <source>For each turn of %1, %2 turns by %3, %4.</source>
        <translation>Por cada vuelta de %1, %2 gira %3, %4.</translation>
    </message>
    <message>
        <source>%1 cannot turn. Ask why it won&apos;t move.</source>
        <translation>%1 no puede girar. Pregunte por qué no se mueve.</translation>
    </message>
    <message>
        <source>%1 does not drive %2. Look for gears out of mesh, or a loose set screw.</source>
        <translation>%1 no mueve %2. Busque engranajes que no engranen o un prisionero flojo.</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>No ratio</source>
        <translation>Sin relación</translation>
    </message>
    <message>
        <source>%1 : %2</source>
        <comment>a ratio</comment>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Place Gear Train</source>
        <translation>Colocar tren de engranajes</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Shaft %1</source>
        <translation>Eje %1</translation>
    </message>
    <message>
        <source>Type a ratio above zero, such as 12, 365.2422, 1/60 or 3:1.</source>
        <translation>Escriba una relación mayor que cero, como 12, 365.2422, 1/60 o 3:1.</translation>
    </message>
    <message>
        <source>No train comes near that. Keep the ratio within a billion to one.</source>
        <translation>Ningún tren se acerca a eso. No pase de mil millones a uno.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>«%1» debe ser %2.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation>una lista de %1 números</translation>
    </message>
    <message>
        <source>text that starts with a printable character</source>
        <translation>texto que empiece por un carácter imprimible</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de %1</translation>
    </message>
    <message>
        <source>a list of [rpm, torque] pairs</source>
        <translation>una lista de parejas [rpm, par]</translation>
    </message>
    <message>
        <source>a list of stops</source>
        <translation>una lista de puntos de paso</translation>
    </message>
    <message>
        <source>a colour such as &quot;#c0392b&quot; or &quot;red&quot;</source>
        <translation>un color como &quot;#c0392b&quot; o &quot;red&quot;</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>un objeto entre llaves</translation>
    </message>
    <message>
        <source>Expected an object in braces.</source>
        <translation>Se esperaba un objeto entre llaves.</translation>
    </message>
    <message>
        <source>a list of ids</source>
        <translation>una lista de ids</translation>
    </message>
    <message>
        <source>a quaternion of length 1, such as [0, 0, 0, 1]</source>
        <translation>un cuaternión de longitud 1, como [0, 0, 0, 1]</translation>
    </message>
    <message>
        <source>It holds an unknown kind of node.</source>
        <translation>Contiene un tipo de nodo desconocido.</translation>
    </message>
    <message>
        <source>A record of the journal is damaged. %1</source>
        <translation>Un registro del diario está dañado. %1</translation>
    </message>
    <message>
        <source>It was cut short.</source>
        <translation>Está truncado.</translation>
    </message>
    <message>
        <source>Opening was cancelled.</source>
        <translation>Se canceló la apertura.</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>línea %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) could not be understood, and will be kept as written. The first is %1.</source>
        <translation>
            <numerusform>No se entendió %n línea, que se conservará tal cual: la %1.</numerusform>
            <numerusform>No se entendieron %n líneas, que se conservarán tal cual. La primera es la %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Placeholders stand for %n file(s) that could not be found: %1.</source>
        <translation>
            <numerusform>Hay marcadores en lugar de %n archivo no encontrado: %1.</numerusform>
            <numerusform>Hay marcadores en lugar de %n archivos no encontrados: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has more than %1 triangles. Export it more coarsely.</source>
        <translation>Tiene más de %1 triángulos. Expórtelo con menos detalle.</translation>
    </message>
    <message>
        <source>Line %1 needs three numbers.</source>
        <translation>La línea %1 necesita tres números.</translation>
    </message>
    <message>
        <source>Line %1 needs three or more of the vertices above it.</source>
        <translation>La línea %1 necesita tres o más de los vértices anteriores.</translation>
    </message>
    <message>
        <source>Its surface is not closed, so it has no volume. Export it as a solid.</source>
        <translation>Su superficie no es cerrada, así que no tiene volumen. Expórtela como sólido.</translation>
    </message>
    <message>
        <source>This is not a Trunnion model: it must start with {&quot;format&quot;: &quot;trunnion&quot;, &quot;version&quot;: 1, &quot;commands&quot;: [.</source>
        <translation>No es un modelo de Trunnion: debe empezar por {&quot;format&quot;: &quot;trunnion&quot;, &quot;version&quot;: 1, &quot;commands&quot;: [.</translation>
    </message>
    <message>
        <source>This model is in format version %1, from a newer Trunnion. Update the program to open it.</source>
        <translation>Este modelo usa la versión %1 del formato, de un Trunnion más reciente. Actualice el programa para abrirlo.</translation>
    </message>
    <message>
        <source>&quot;commands&quot; must be a list.</source>
        <translation>«commands» debe ser una lista.</translation>
    </message>
    <message>
        <source>Line %1, command %2: %3</source>
        <translation>Línea %1, comando %2: %3</translation>
    </message>
    <message>
        <source>The file cannot be read. Check its permissions.</source>
        <translation>No se puede leer el archivo. Compruebe sus permisos.</translation>
    </message>
    <message>
        <source>Write ID.PROPERTY=VALUE, such as crank.drive.rpm=60.</source>
        <translation>Escriba ID.PROPERTY=VALUE, como crank.drive.rpm=60.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a drive. Set drive.rpm first.</source>
        <translation>«%1» necesita un accionamiento. Defina antes drive.rpm.</translation>
    </message>
    <message>
        <source>A value can have at most %1 characters.</source>
        <translation>Un valor puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>&quot;type&quot; must name a part, such as &quot;strip.7&quot;.</source>
        <translation>«type» debe nombrar una pieza, como &quot;strip.7&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no position of its own. Use &quot;move&quot; or &quot;rotate&quot;.</source>
        <translation>«%1» no tiene posición propia. Use «move» o «rotate».</translation>
    </message>
    <message>
        <source>&quot;axis&quot; must be a direction, such as [0, 0, 1].</source>
        <translation>«axis» debe ser una dirección, como [0, 0, 1].</translation>
    </message>
    <message>
        <source>&quot;holes&quot; must be a list of two holes, such as [&quot;base:0&quot;, &quot;crank:0&quot;].</source>
        <translation>«holes» debe ser una lista de dos agujeros, como [&quot;base:0&quot;, &quot;crank:0&quot;].</translation>
    </message>
    <message>
        <source>&quot;gap&quot; cannot be negative.</source>
        <translation>«gap» no puede ser negativo.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
        <source>&quot;type&quot; must be text, such as &quot;Cube&quot;.</source>
        <translation>«type» debe ser texto, como &quot;Cube&quot;.</translation>
    </message>
    <message>
        <source>&quot;position&quot; must be a list of 3 numbers.</source>
        <translation>«position» debe ser una lista de 3 números.</translation>
    </message>
    <message>
        <source>Values can be nested at most %1 deep.</source>
        <translation>Los valores pueden anidarse como máximo %1 niveles.</translation>
    </message>
    <message>
        <source>It can be at most %1 m from the origin.</source>
        <translation>Puede estar como máximo a %1 m del origen.</translation>
    </message>
    <message>
        <source>Item %1: %2</source>
        <translation>Objeto %1: %2</translation>
    </message>
    <message>
        <source>Group %1: &quot;children&quot; must be a list.</source>
        <translation>Grupo %1: «children» debe ser una lista.</translation>
    </message>
    <message>
        <source>This scene&apos;s XRWise scripts do not run here. They are kept, and exported again unchanged.</source>
        <translation>Los guiones XRWise de esta escena no se ejecutan aquí. Se conservan y se vuelven a exportar sin cambios.</translation>
    </message>
    <message numerus="yes">
        <source>XRWise has no construction parts, so the scene leaves out %n part(s).</source>
        <translation>
            <numerusform>XRWise no tiene piezas de construcción, así que la escena omite %n pieza.</numerusform>
            <numerusform>XRWise no tiene piezas de construcción, así que la escena omite %n piezas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Block scripts made here are not exported.</source>
        <translation>Los guiones de bloques creados aquí no se exportan.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>No LDraw parts library is set.</source>
        <translation>No se ha indicado ninguna biblioteca de piezas LDraw.</translation>
    </message>
    <message>
        <source>There is no LDraw parts library in %1.</source>
        <translation>No hay ninguna biblioteca de piezas LDraw en %1.</translation>
    </message>
    <message>
        <source>%1 Get complete.zip from https://library.ldraw.org, then choose it under File &gt; LDraw Library, or set LDRAWDIR to it.</source>
        <translation>%1 Descargue complete.zip de https://library.ldraw.org y elíjalo en Archivo &gt; Biblioteca LDraw, o apunte LDRAWDIR a él.</translation>
    </message>
    <message>
        <source>%1 expands too far: a part can have at most %2 lines, in files nested %3 deep.</source>
        <translation>%1 se expande demasiado: una pieza puede tener como máximo %2 líneas, en archivos anidados %3 niveles.</translation>
    </message>
    <message>
        <source>%1 contains itself (%2). Remove one of those references from the file.</source>
        <translation>%1 se contiene a sí mismo (%2). Quite del archivo una de esas referencias.</translation>
    </message>
    <message>
        <source>BrickLink lists hold LDraw parts, and there are none here. Export CSV instead.</source>
        <translation>Las listas de BrickLink contienen piezas LDraw, y aquí no hay ninguna. Exporte a CSV.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n lot(s) of parts that are not LDraw&apos;s.</source>
        <translation>
            <numerusform>Se omitió %n lote de piezas que no son de LDraw.</numerusform>
            <numerusform>Se omitieron %n lotes de piezas que no son de LDraw.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>BrickLink lacks the colour of %n lot(s), so any colour is asked for.</source>
        <translation>
            <numerusform>BrickLink no tiene el color de %n lote, así que se pide cualquier color.</numerusform>
            <numerusform>BrickLink no tiene el color de %n lotes, así que se pide cualquier color.</numerusform>
        </translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrón</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3. Write one of those.</source>
        <translation>«%1» puede ser %2 o %3. Escriba uno de ellos.</translation>
    </message>
    <message>
        <source>A quotation mark in it is never closed. Save it again from the spreadsheet.</source>
        <translation>Contiene unas comillas sin cerrar. Vuelva a guardarlo desde la hoja de cálculo.</translation>
    </message>
    <message>
        <source>It needs a row of headings, with “quantity” and one of “type”, “number” or “name”.</source>
        <translation>Necesita una fila de encabezados con «quantity» y uno de «type», «number» o «name».</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«%1» no es un número entero.</translation>
    </message>
    <message>
        <source>“%1” could have thousands or decimals. Write it without thousands, and with two decimals or four.</source>
        <translation>«%1» puede llevar millares o decimales. Escríbalo sin separar los millares y con dos o cuatro decimales.</translation>
    </message>
    <message>
        <source>“%1” is not a number from 0 to a thousand million.</source>
        <translation>«%1» no es un número de 0 a mil millones.</translation>
    </message>
    <message>
        <source>It is a workbook. Save it from the spreadsheet as CSV.</source>
        <translation>Es un libro de cálculo. Guárdelo como CSV desde la hoja de cálculo.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Fila %1: %2</translation>
    </message>
    <message>
        <source>The animation would hold over %1 poses. Export a shorter run.</source>
        <translation>La animación tendría más de %1 posturas. Exporte una simulación más corta.</translation>
    </message>
    <message>
        <source>It would have %1 million triangles, and the limit is %2 million. Export fewer parts, or use GLB or 3MF, which store each shape once.</source>
        <translation>Tendría %1 millones de triángulos y el límite es de %2 millones. Exporte menos piezas, o use GLB o 3MF, que guardan cada forma una sola vez.</translation>
    </message>
    <message>
        <source>The mesh of %1 is not watertight. Repair it before printing.</source>
        <translation>La malla de %1 no es estanca. Repárela antes de imprimir.</translation>
    </message>
    <message numerus="yes">
        <source>The meshes of %1 and %n other kind(s) of part are not watertight. Repair them before printing.</source>
        <translation>
            <numerusform>Las mallas de %1 y de %n tipo de pieza más no son estancas. Repárelas antes de imprimir.</numerusform>
            <numerusform>Las mallas de %1 y de %n tipos de pieza más no son estancas. Repárelas antes de imprimir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>Shine</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What the outliner and messages call it.</source>
        <translation>Cómo se llama en la estructura y en los mensajes.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>Not drawn, but still part of the mechanism.</source>
        <translation>No se dibuja, pero sigue en el mecanismo.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Refuses to be moved or deleted.</source>
        <translation>No se puede mover ni eliminar.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Replaces the part&apos;s usual colour.</source>
        <translation>Sustituye el color habitual de la pieza.</translation>
    </message>
    <message>
        <source>Grounded</source>
        <translation>Anclado</translation>
    </message>
    <message>
        <source>Fixed to the world, with all that is bolted tight to it.</source>
        <translation>Fijo al mundo, con todo lo que lleva atornillado firmemente.</translation>
    </message>
    <message>
        <source>Extra mass</source>
        <translation>Masa extra</translation>
    </message>
    <message>
        <source>A point mass at the part&apos;s origin.</source>
        <translation>Una masa puntual en el origen de la pieza.</translation>
    </message>
    <message>
        <source>Bend radius</source>
        <translation>Radio de curva</translation>
    </message>
    <message>
        <source>Curls the part along its length. A negative radius curls it the other way.</source>
        <translation>Curva la pieza a lo largo. Un radio negativo la curva al otro lado.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>The building step in which it is fitted.</source>
        <translation>El paso en que se monta.</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Unión</translation>
    </message>
    <message>
        <source>A bolt is clamped tight, or lock-nutted as a pivot. A boss is tight on its rod, or turns on it.</source>
        <translation>Un tornillo va apretado, o con contratuerca como pivote. Un buje va fijo en su eje o gira sobre él.</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Apretado</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Pivote</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Apriete</translation>
    </message>
    <message>
        <source>How much of the shank lies between head and nut. When unset, all of it.</source>
        <translation>Cuánto vástago queda entre cabeza y tuerca. Si no se indica, todo.</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Forzar</translation>
    </message>
    <message>
        <source>Replaces the joint that follows from where the parts are.</source>
        <translation>Sustituye la unión que resulta de la posición de las piezas.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fija</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Articulación</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Corredera</translation>
    </message>
    <message>
        <source>Turn and slide</source>
        <translation>Giro y deslizamiento</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Lowest angle</source>
        <translation>Ángulo mínimo</translation>
    </message>
    <message>
        <source>The joint stops here. Its angle runs from the first part&apos;s X axis to the second&apos;s.</source>
        <translation>La unión se detiene aquí. Su ángulo va del eje X de la primera pieza al de la segunda.</translation>
    </message>
    <message>
        <source>Highest angle</source>
        <translation>Ángulo máximo</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Accionamiento</translation>
    </message>
    <message>
        <source>Turns the part about its own Z axis at this speed.</source>
        <translation>Gira la pieza sobre su propio eje Z a esta velocidad.</translation>
    </message>
    <message>
        <source>Torque limit</source>
        <translation>Par límite</translation>
    </message>
    <message>
        <source>The drive stalls when it would need more than this.</source>
        <translation>El accionamiento se cala si necesita más.</translation>
    </message>
    <message>
        <source>Motor stall torque</source>
        <translation>Par de bloqueo</translation>
    </message>
    <message>
        <source>Makes the drive a DC motor, whose torque falls from this at rest to nothing at its speed.</source>
        <translation>Convierte el accionamiento en un motor de CC, cuyo par baja de este valor en reposo a cero a su velocidad.</translation>
    </message>
    <message>
        <source>Servo angle</source>
        <translation>Ángulo de servo</translation>
    </message>
    <message>
        <source>Makes the drive a servo, which turns this far at its speed and holds there.</source>
        <translation>Convierte el accionamiento en un servo, que gira hasta aquí a su velocidad y se mantiene.</translation>
    </message>
    <message>
        <source>Load torque</source>
        <translation>Par de carga</translation>
    </message>
    <message>
        <source>A constant torque about the part&apos;s own Z axis.</source>
        <translation>Un par constante sobre el eje Z de la pieza.</translation>
    </message>
    <message>
        <source>Brake torque</source>
        <translation>Par de freno</translation>
    </message>
    <message>
        <source>Dry friction about the part&apos;s own Z axis: it holds still against any smaller torque.</source>
        <translation>Rozamiento seco sobre el eje Z de la pieza: resiste cualquier par menor.</translation>
    </message>
    <message>
        <source>Acts against</source>
        <translation>Actúa contra</translation>
    </message>
    <message>
        <source>What the drive, load and brake push on. When unset, what the part turns in.</source>
        <translation>En qué se apoyan el accionamiento, la carga y el freno. Si no se indica, en aquello donde gira la pieza.</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contactos</translation>
    </message>
    <message>
        <source>Parts collide with each other and with the floor.</source>
        <translation>Las piezas chocan entre sí y con el suelo.</translation>
    </message>
    <message>
        <source>Joint friction</source>
        <translation>Rozamiento</translation>
    </message>
    <message>
        <source>The coefficient of friction in pivots and bearings. 0 loses no energy.</source>
        <translation>El coeficiente de rozamiento en pivotes y cojinetes. Con 0 no se pierde energía.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Along the item&apos;s own X, Y and Z.</source>
        <translation>Según los ejes X, Y y Z del propio objeto.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>From 0, clear, to 1, solid.</source>
        <translation>De 0, transparente, a 1, opaco.</translation>
    </message>
    <message>
        <source>Grabbable</source>
        <translation>Agarrable</translation>
    </message>
    <message>
        <source>A visitor can pick it up in walk mode.</source>
        <translation>Un visitante puede recogerlo durante el paseo.</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensidad</translation>
    </message>
    <message>
        <source>How bright the light is.</source>
        <translation>Cuánto brilla la luz.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>The point that it is aimed at.</source>
        <translation>El punto al que apunta.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>The field of view is 50° divided by this.</source>
        <translation>El campo de visión es 50° dividido por este valor.</translation>
    </message>
    <message>
        <source>The words to show. Shift+Enter starts a new line.</source>
        <translation>El texto que mostrar. Mayús+Intro empieza otra línea.</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Tamaño de letra</translation>
    </message>
    <message>
        <source>Scales the letters, with the item&apos;s size.</source>
        <translation>Escala las letras, junto con el tamaño del objeto.</translation>
    </message>
    <message>
        <source>Weight</source>
        <comment>of a font</comment>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>How heavy the letters are.</source>
        <translation>Cuánto grosor tienen las letras.</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>font weight</comment>
        <translation>Fina</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Negrita</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>The picture, video, PDF or GLB to show.</source>
        <translation>La imagen, el vídeo, el PDF o el GLB que mostrar.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>The page that is shown first.</source>
        <translation>La página que se muestra primero.</translation>
    </message>
    <message>
        <source>Width crop</source>
        <translation>Recorte horiz.</translation>
    </message>
    <message>
        <source>The share of the picture&apos;s width to cut away, half from each side.</source>
        <translation>La parte del ancho de la imagen que se recorta, la mitad por cada lado.</translation>
    </message>
    <message>
        <source>Height crop</source>
        <translation>Recorte vert.</translation>
    </message>
    <message>
        <source>The share of the picture&apos;s height to cut away, half from each side.</source>
        <translation>La parte del alto de la imagen que se recorta, la mitad por cada lado.</translation>
    </message>
    <message>
        <source>Room or address</source>
        <translation>Sala o dirección</translation>
    </message>
    <message>
        <source>A LiveKit room, or an RTSP or HTTP address. Passwords and tokens are not kept: give them when you connect.</source>
        <translation>Una sala LiveKit o una dirección RTSP o HTTP. Las contraseñas y los tokens no se guardan: indíquelos al conectar.</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Sombreado</translation>
    </message>
    <message>
        <source>How the stream is drawn.</source>
        <translation>Cómo se dibuja la emisión.</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>Sin iluminar</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Iluminado</translation>
    </message>
    <message>
        <source>Green screen</source>
        <translation>Croma</translation>
    </message>
    <message>
        <source>Screen colour</source>
        <translation>Color del croma</translation>
    </message>
    <message>
        <source>The colour that a green screen removes.</source>
        <translation>El color que elimina el croma.</translation>
    </message>
    <message>
        <source>Screen tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Colours this near to the screen&apos;s are removed too.</source>
        <translation>También se eliminan los colores así de cercanos al del croma.</translation>
    </message>
    <message>
        <source>Screen border</source>
        <translation>Borde del croma</translation>
    </message>
    <message>
        <source>How softly the edge of what is removed fades.</source>
        <translation>Con qué suavidad se difumina el borde de lo eliminado.</translation>
    </message>
    <message>
        <source>Sky colour</source>
        <translation>Color del cielo</translation>
    </message>
    <message>
        <source>Replaces the theme&apos;s background.</source>
        <translation>Sustituye el fondo del tema.</translation>
    </message>
    <message>
        <source>Background sound</source>
        <translation>Sonido de fondo</translation>
    </message>
    <message>
        <source>Plays over and over in walk mode.</source>
        <translation>Suena en bucle durante el paseo.</translation>
    </message>
    <message>
        <source>Custom Items</source>
        <translation>Objetos propios</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Guiones</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Trazado</translation>
    </message>
    <message>
        <source>The parts that it is tied to and led over, in order.</source>
        <translation>Las piezas a las que se ata y por las que pasa, en orden.</translation>
    </message>
    <message>
        <source>Cord length</source>
        <translation>Largo de cuerda</translation>
    </message>
    <message>
        <source>The length that is not wound on a drum. When unset, the cord is just taut.</source>
        <translation>La longitud no enrollada en un tambor. Si no se indica, la cuerda queda justo tensa.</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>Largo en reposo</translation>
    </message>
    <message>
        <source>Its length with no load. A rubber band&apos;s is measured all the way round.</source>
        <translation>Su longitud sin carga. La de una goma se mide en todo su contorno.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Rigidez</translation>
    </message>
    <message>
        <source>The tension that each millimetre beyond its rest length adds.</source>
        <translation>La tensión que añade cada milímetro más allá de su longitud en reposo.</translation>
    </message>
    <message>
        <source>Torque curve</source>
        <translation>Curva de par</translation>
    </message>
    <message>
        <source>The most torque that the motor gives at each speed. It holds its speed while that is enough.</source>
        <translation>El par máximo que da el motor a cada velocidad. Mantiene su velocidad mientras le baste.</translation>
    </message>
    <message>
        <source>Clockwork turns</source>
        <translation>Vueltas de cuerda</translation>
    </message>
    <message>
        <source>Makes the drive clockwork, whose torque fades to nothing over this many turns.</source>
        <translation>Convierte el accionamiento en un motor de cuerda, cuyo par se agota en estas vueltas.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Encendido</translation>
    </message>
    <message>
        <source>Without power the drive gives no torque, and turns freely.</source>
        <translation>Apagado, el accionamiento no da par y gira libremente.</translation>
    </message>
    <message>
        <source>Power off after</source>
        <translation>Apagar tras</translation>
    </message>
    <message>
        <source>Cuts the power this long into a run.</source>
        <translation>Lo apaga tras este tiempo de simulación.</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Slides the part this far along its own Z axis and holds it there, as a gear selector does.</source>
        <translation>Desliza la pieza esta distancia por su eje Z y la mantiene ahí, como un selector de marchas.</translation>
    </message>
    <message>
        <source>Push speed</source>
        <translation>Vel. de empuje</translation>
    </message>
    <message>
        <source>How fast it slides there.</source>
        <translation>A qué velocidad se desliza hasta allí.</translation>
    </message>
    <message>
        <source>Force limit</source>
        <translation>Fuerza límite</translation>
    </message>
    <message>
        <source>The push stalls when it would need more than this.</source>
        <translation>El empuje se detiene si necesita más.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>The share of the power that this gear&apos;s meshes pass on. When unset, the model&apos;s.</source>
        <translation>La parte de la potencia que transmiten los engranes de este engranaje. Si no se indica, la del modelo.</translation>
    </message>
    <message>
        <source>Gear efficiency</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>The share of the power that each mesh passes on. 1 loses none.</source>
        <translation>La parte de la potencia que transmite cada engrane. Con 1 no se pierde nada.</translation>
    </message>
    <message>
        <source>Motion only</source>
        <translation>Solo movimiento</translation>
    </message>
    <message>
        <source>Drives keep their speeds, with no weight, forces or contacts. Hours run in seconds.</source>
        <translation>Los accionamientos mantienen su velocidad, sin peso, fuerzas ni contactos. Las horas pasan en segundos.</translation>
    </message>
    <message>
        <source>Select the parts to repeat.</source>
        <translation>Seleccione las piezas que repetir.</translation>
    </message>
    <message>
        <source>An array needs a count from 2 to %1.</source>
        <translation>Una matriz necesita una cantidad de 2 a %1.</translation>
    </message>
    <message>
        <source>Give a step, or the copies would all lie in one place.</source>
        <translation>Indique un paso, o todas las copias quedarían en el mismo sitio.</translation>
    </message>
    <message>
        <source>Linear Array</source>
        <translation>Matriz lineal</translation>
    </message>
    <message>
        <source>Give an angle, or the copies would all lie in one place.</source>
        <translation>Indique un ángulo, o todas las copias quedarían en el mismo sitio.</translation>
    </message>
    <message>
        <source>Circular Array</source>
        <translation>Matriz circular</translation>
    </message>
    <message>
        <source>Each copy would lie on a part that is there already. Put them elsewhere.</source>
        <translation>Cada copia quedaría sobre una pieza que ya está ahí. Póngalas en otro sitio.</translation>
    </message>
    <message>
        <source>%1, hole %2: %3</source>
        <translation>%1, agujero %2: %3</translation>
    </message>
    <message>
        <source>Those holes miss by %1 mm, however the joints move. Try another hole or length.</source>
        <translation>A esos agujeros les faltan %1 mm, se muevan como se muevan las uniones. Pruebe otro agujero u otra longitud.</translation>
    </message>
    <message>
        <source>Add Pivot</source>
        <translation>Añadir pivote</translation>
    </message>
    <message>
        <source>Add Bolt</source>
        <translation>Añadir tornillo</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>No free holes line up. Lay parts face to face, hole on hole, and try again.</source>
        <translation>No hay agujeros libres alineados. Ponga las piezas cara con cara, agujero sobre agujero, y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Cancelled. No bolts were added.</source>
        <translation>Cancelado. No se añadió ningún tornillo.</translation>
    </message>
    <message numerus="yes">
        <source>Fill Holes with %n Bolt(s)</source>
        <translation>
            <numerusform>Rellenar agujeros con %n tornillo</numerusform>
            <numerusform>Rellenar agujeros con %n tornillos</numerusform>
        </translation>
    </message>
    <message>
        <source>Group</source>
        <comment>verb</comment>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Select a group to disband.</source>
        <translation>Seleccione un grupo que desagrupar.</translation>
    </message>
    <message>
        <source>Disband Group</source>
        <translation>Desagrupar</translation>
    </message>
    <message>
        <source>Regroup</source>
        <translation>Reagrupar</translation>
    </message>
    <message>
        <source>Select two parts first.</source>
        <translation>Seleccione antes dos piezas.</translation>
    </message>
    <message>
        <source>Join Parts</source>
        <translation>Solidarizar piezas</translation>
    </message>
    <message>
        <source>Free Parts</source>
        <translation>Liberar piezas</translation>
    </message>
    <message>
        <source>Select a part that you have joined or freed.</source>
        <translation>Seleccione una pieza que haya solidarizado o liberado.</translation>
    </message>
    <message>
        <source>Reset Joins</source>
        <translation>Restablecer vínculos</translation>
    </message>
    <message>
        <source>No real part is the mirror image of %1. Leave it out of the selection.</source>
        <translation>Ninguna pieza real es la simétrica de %1. Exclúyala de la selección.</translation>
    </message>
    <message>
        <source>%1, mirrored</source>
        <translation>%1, en simetría</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>Select the parts to mirror.</source>
        <translation>Seleccione las piezas para la simetría.</translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n pieza</numerusform>
            <numerusform>%n piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>Girar %1</translation>
    </message>
    <message>
        <source>Pose Mechanism</source>
        <translation>Mover el mecanismo</translation>
    </message>
    <message>
        <source>Finish editing the submodel before you delete one.</source>
        <translation>Termine de editar el submodelo antes de eliminar uno.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Select some classic strips, plates or wheels to paint.</source>
        <translation>Seleccione tiras, placas o ruedas clásicas que pintar.</translation>
    </message>
    <message>
        <source>Apply colour scheme</source>
        <translation>Aplicar esquema de color</translation>
    </message>
    <message>
        <source>There is no part “%1”. Choose one from the list.</source>
        <translation>No existe la pieza «%1». Elija una de la lista.</translation>
    </message>
    <message>
        <source>Select the parts to change. Open a submodel to change those inside it.</source>
        <translation>Seleccione las piezas que cambiar. Abra un submodelo para cambiar las de su interior.</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>Cambiar a %1</translation>
    </message>
    <message>
        <source>%1 cannot bend that tightly. Use a radius of at least %2 mm.</source>
        <translation>%1 no se puede curvar tanto. Use un radio de al menos %2 mm.</translation>
    </message>
    <message>
        <source>Select a strip or a flexible plate to bend.</source>
        <translation>Seleccione una tira o una placa flexible que curvar.</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Aplanar</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Curvar</translation>
    </message>
    <message>
        <source>%1 is outside this submodel. Finish editing it first.</source>
        <translation>%1 está fuera de este submodelo. Termine antes de editarlo.</translation>
    </message>
    <message>
        <source>That hole of %1 does not take these bolts. Choose another.</source>
        <translation>Ese agujero de %1 no admite estos tornillos. Elija otro.</translation>
    </message>
    <message>
        <source>%1 is in that hole. Choose a free one.</source>
        <translation>%1 ocupa ese agujero. Elija uno libre.</translation>
    </message>
    <message>
        <source>Those faces are %1 mm apart, too far to pack with washers. Use a bracket.</source>
        <translation>Esas caras distan %1 mm, demasiado para suplir con arandelas. Use un soporte.</translation>
    </message>
    <message>
        <source>%1 is in the way. Try from the other side.</source>
        <translation>%1 estorba. Pruebe por el otro lado.</translation>
    </message>
    <message>
        <source>There is no room for a bolt in one of those holes. Choose another.</source>
        <translation>No cabe un tornillo en uno de esos agujeros. Elija otro.</translation>
    </message>
    <message>
        <source>A flat strip needs two parallel holes. Choose another.</source>
        <translation>Una tira plana necesita dos agujeros paralelos. Elija otro.</translation>
    </message>
    <message>
        <source>Those holes are in line. Choose one that lies apart from the first.</source>
        <translation>Esos agujeros están alineados. Elija uno apartado del primero.</translation>
    </message>
    <message>
        <source>Those holes are %1 pitches apart. A strip needs a whole number, as in a 3-4-5 triangle.</source>
        <translation>Esos agujeros distan %1 pasos. Una tira necesita un número entero, como en un triángulo 3-4-5.</translation>
    </message>
    <message>
        <source>Span with %1</source>
        <translation>Unir con %1</translation>
    </message>
    <message>
        <source>Submodel %1</source>
        <translation>Submodelo %1</translation>
    </message>
    <message>
        <source>Define Submodel</source>
        <translation>Definir submodelo</translation>
    </message>
    <message>
        <source>Select the parts to make a submodel of.</source>
        <translation>Seleccione las piezas con las que crear un submodelo.</translation>
    </message>
    <message>
        <source>Make Submodel</source>
        <translation>Crear submodelo</translation>
    </message>
    <message>
        <source>Select a placed submodel to unpack.</source>
        <translation>Seleccione un submodelo colocado que descomponer.</translation>
    </message>
    <message>
        <source>Unpack Submodel</source>
        <translation>Descomponer submodelo</translation>
    </message>
    <message>
        <source>Click the part to swing, not its bolt.</source>
        <translation>Haga clic en la pieza que girar, no en su tornillo.</translation>
    </message>
    <message>
        <source>%1 is grounded. Swing the other part, or unground it.</source>
        <translation>Pieza anclada: %1. Gire la otra o desancle esta.</translation>
    </message>
    <message>
        <source>%1 has no bolt to swing about. Bolt it by one hole first.</source>
        <translation>%1 no tiene tornillo sobre el que girar. Atorníllela antes por un agujero.</translation>
    </message>
    <message>
        <source>%1 cannot swing about any one bolt. Take out the others that hold it.</source>
        <translation>%1 no puede girar sobre ningún tornillo. Quite los demás que la sujetan.</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>There is no room for a bolt in that hole. Choose another.</source>
        <translation>No cabe un tornillo en ese agujero. Elija otro.</translation>
    </message>
    <message>
        <source>Swing and Bolt</source>
        <translation>Girar y atornillar</translation>
    </message>
    <message>
        <source>Select a bolt, or a part with a boss.</source>
        <translation>Seleccione un tornillo o una pieza con buje.</translation>
    </message>
    <message>
        <source>Tighten</source>
        <translation>Apretar</translation>
    </message>
    <message>
        <source>Make Pivot</source>
        <translation>Convertir en pivote</translation>
    </message>
    <message>
        <source>Select the parts to fix to the world.</source>
        <translation>Seleccione las piezas que fijar al mundo.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Anclar</translation>
    </message>
    <message>
        <source>Unground</source>
        <translation>Desanclar</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>Aislar</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Parts must stay within %1 m of the origin.</source>
        <translation>Las piezas deben quedar a menos de %1 m del origen.</translation>
    </message>
    <message>
        <source>None of the parts is flat. Strips, plates and spur gears can be cut from sheet.</source>
        <translation>Ninguna pieza es plana. Las tiras, las placas y los engranajes rectos se pueden cortar de chapa.</translation>
    </message>
    <message>
        <source>That is more than %1 flat parts. Export a selection of them.</source>
        <translation>Son más de %1 piezas planas. Exporte una selección.</translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n part(s) that cannot be cut from sheet.</source>
        <translation>
            <numerusform>Se omite %n pieza que no se puede cortar de chapa.</numerusform>
            <numerusform>Se omiten %n piezas que no se pueden cortar de chapa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Cremallera</translation>
    </message>
    <message>
        <source>Clutch</source>
        <translation>Embrague</translation>
    </message>
    <message>
        <source>Belt %1:1</source>
        <translation>Correa %1:1</translation>
    </message>
    <message>
        <source>Chain %1:%2</source>
        <translation>Cadena %1:%2</translation>
    </message>
    <message>
        <source>Worm %1:%2</source>
        <translation>Sinfín %1:%2</translation>
    </message>
    <message>
        <source>Gears %1:%2</source>
        <comment>turns of the first to turns of the second</comment>
        <translation>Engranajes %1:%2</translation>
    </message>
    <message>
        <source>Screw</source>
        <translation>Husillo</translation>
    </message>
    <message>
        <source>Pin in slot</source>
        <translation>Pasador en ranura</translation>
    </message>
    <message>
        <source>Universal</source>
        <translation>Cardán</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Hinge, held</source>
        <comment>other bolts keep it from turning</comment>
        <translation>Articulación, retenida</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>two joined parts</comment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a joint&apos;s number, and its parts</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a part, and an axis</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Cinética</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potencial</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Joint angle</source>
        <translation>Ángulo de la unión</translation>
    </message>
    <message>
        <source>Joint speed</source>
        <translation>Velocidad de la unión</translation>
    </message>
    <message>
        <source>Joint torque</source>
        <translation>Par en la unión</translation>
    </message>
    <message>
        <source>Joint force</source>
        <translation>Fuerza en la unión</translation>
    </message>
    <message>
        <source>Joint slide</source>
        <translation>Avance de la unión</translation>
    </message>
    <message>
        <source>Drive angle</source>
        <translation>Ángulo motriz</translation>
    </message>
    <message>
        <source>Drive speed</source>
        <translation>Velocidad motriz</translation>
    </message>
    <message>
        <source>Drive torque</source>
        <translation>Par motor</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Tensión</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>Holgura</translation>
    </message>
    <message>
        <source>Point position</source>
        <translation>Posición del punto</translation>
    </message>
    <message>
        <source>Point speed</source>
        <translation>Velocidad del punto</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>A script watches the angle of %1, which has no joint.</source>
        <translation>Un guion vigila el ángulo de %1, que no tiene unión.</translation>
    </message>
    <message>
        <source>Nothing is driven, and with Motion only there is no gravity, so nothing moves.</source>
        <translation>Nada está accionado y con «Solo movimiento» no hay gravedad, así que nada se mueve.</translation>
    </message>
    <message>
        <source>Motion only: forces are left out. Type a time, such as 12 h, to go straight there.</source>
        <translation>Solo movimiento: se omiten las fuerzas. Escriba un tiempo, como 12 h, para ir directamente a él.</translation>
    </message>
    <message>
        <source>%1 has nothing to turn. Put a rod in its output bearing.</source>
        <translation>%1 no tiene nada que girar. Ponga un eje en su cojinete de salida.</translation>
    </message>
    <message>
        <source>Nothing can move: every part is grounded, or fixed to one that is. Make a bolt a pivot.</source>
        <translation>Nada puede moverse: cada pieza está anclada o fija a una que lo está. Convierta un tornillo en pivote.</translation>
    </message>
    <message>
        <source>Nothing is grounded and contacts are off, so the model will fall for ever. Select a part and tick Grounded.</source>
        <translation>Nada está anclado y no hay contactos, así que el modelo caerá sin fin. Seleccione una pieza y marque «Anclado».</translation>
    </message>
    <message>
        <source>Nothing is grounded, so the model stands free on the floor. To hold it, select a part and tick Grounded.</source>
        <translation>Nada está anclado, así que el modelo queda suelto sobre el suelo. Para sujetarlo, seleccione una pieza y marque «Anclado».</translation>
    </message>
    <message>
        <source>Nothing is driven, so only gravity and your pull move it. Double-click a joint and tick Drive.</source>
        <translation>Nada está accionado: solo lo mueven la gravedad y sus tirones. Haga doble clic en una unión y marque «Accionamiento».</translation>
    </message>
    <message>
        <source>Drag a part to pull it while the model runs. Click to select. Reset to go on building.</source>
        <translation>Arrastre una pieza para tirar de ella en marcha. Haga clic para seleccionar. Reinicie para seguir construyendo.</translation>
    </message>
    <message>
        <source>Click a point of a part to trace it, or a traced point to stop. Esc cancels.</source>
        <translation>Haga clic en un punto de una pieza para trazarlo, o en uno trazado para dejar de hacerlo. Esc cancela.</translation>
    </message>
    <message>
        <source>The run cannot go on: %1</source>
        <translation>La simulación no puede continuar: %1</translation>
    </message>
    <message>
        <source>Walking. Nothing that you do here changes the model. Esc goes back to editing.</source>
        <translation>Paseando. Nada de lo que haga aquí cambia el modelo. Esc vuelve a la edición.</translation>
    </message>
    <message>
        <source>This scene has no Entrance, so the walk starts in front of the model.</source>
        <translation>Esta escena no tiene entrada, así que el paseo empieza delante del modelo.</translation>
    </message>
    <message>
        <source>You have reached the Exit.</source>
        <translation>Ha llegado a la salida.</translation>
    </message>
    <message>
        <source>Put down %1</source>
        <translation>Dejar %1</translation>
    </message>
    <message>
        <source>Pick up %1</source>
        <translation>Recoger %1</translation>
    </message>
    <message>
        <source>slack</source>
        <translation>floja</translation>
    </message>
    <message>
        <source>%1 N</source>
        <translation>%1 N</translation>
    </message>
    <message>
        <source>A route can have at most %1 stops.</source>
        <translation>Un trazado puede tener como máximo %1 puntos.</translation>
    </message>
    <message>
        <source>Each stop of a route must name a part.</source>
        <translation>Cada punto de un trazado debe nombrar una pieza.</translation>
    </message>
    <message>
        <source>A stop must lie within 100 m of its part, and its radius must be above 0.</source>
        <translation>Un punto debe estar a menos de 100 m de su pieza, y su radio ser mayor que 0.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be between %2 and %3.</source>
        <translation>«%1» debe estar entre %2 y %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number.</source>
        <translation>«%1» debe ser un número entero.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>«%1» debe ser true o false.</translation>
    </message>
    <message>
        <source>&quot;%3&quot; must be a number from %1 to %2.</source>
        <translation>«%3» debe ser un número de %1 a %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text.</source>
        <translation>«%1» debe ser texto.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a colour, such as &quot;#c08040&quot;.</source>
        <translation>«%1» debe ser un color, como &quot;#c08040&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of three numbers.</source>
        <translation>«%1» debe ser una lista de tres números.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; must be one of %1.</source>
        <translation>«%2» debe ser uno de %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object.</source>
        <translation>«%1» debe ser un objeto.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;: %2</source>
        <translation>En «%1»: %2</translation>
    </message>
    <message>
        <source>&quot;%2&quot; must be a list of at most %1.</source>
        <translation>«%2» debe ser una lista de %1 como máximo.</translation>
    </message>
    <message>
        <source>It must be a JSON object.</source>
        <translation>Debe ser un objeto JSON.</translation>
    </message>
    <message>
        <source>MJCF cannot change gear, so the gears mesh as they do now.</source>
        <translation>MJCF no puede cambiar de marcha, así que los engranajes quedan como están.</translation>
    </message>
    <message>
        <source>MJCF has no ratchets, so they turn both ways.</source>
        <translation>MJCF no tiene trinquetes, así que giran en ambos sentidos.</translation>
    </message>
    <message>
        <source>In MJCF the motor of %1 never runs down or switches off.</source>
        <translation>En MJCF el motor de %1 nunca se agota ni se apaga.</translation>
    </message>
    <message>
        <source>It leaves out the drive, load or brake of %1, which has no joint to act on.</source>
        <translation>Se omite el accionamiento, la carga o el freno de %1, que no tiene unión sobre la que actuar.</translation>
    </message>
    <message>
        <source>In MJCF a cord on a drum cannot go slack, so %1 stays taut.</source>
        <translation>En MJCF una cuerda en un tambor no puede aflojarse, así que %1 sigue tensa.</translation>
    </message>
    <message>
        <source>URDF has no cords, springs or ratchets.</source>
        <translation>URDF no tiene cuerdas, muelles ni trinquetes.</translation>
    </message>
    <message>
        <source>URDF has no motors, loads or brakes; a drive becomes its joint&apos;s limits of effort and speed.</source>
        <translation>URDF no tiene motores, cargas ni frenos; un accionamiento pasa a ser los límites de esfuerzo y velocidad de su unión.</translation>
    </message>
    <message>
        <source>MJCF holds more.</source>
        <translation>MJCF admite más.</translation>
    </message>
    <message>
        <source>the visitor</source>
        <translation>el visitante</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>cualquier cosa</translation>
    </message>
    <message>
        <source>space</source>
        <comment>key</comment>
        <translation>espacio</translation>
    </message>
    <message>
        <source>enter</source>
        <comment>key</comment>
        <translation>intro</translation>
    </message>
    <message>
        <source>left arrow</source>
        <translation>flecha izquierda</translation>
    </message>
    <message>
        <source>right arrow</source>
        <translation>flecha derecha</translation>
    </message>
    <message>
        <source>up arrow</source>
        <translation>flecha arriba</translation>
    </message>
    <message>
        <source>down arrow</source>
        <translation>flecha abajo</translation>
    </message>
    <message>
        <source>when the run starts</source>
        <translation>al iniciar la simulación</translation>
    </message>
    <message>
        <source>Runs once, as a run or a walk begins.</source>
        <translation>Se ejecuta una vez, al empezar una simulación o un paseo.</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>cada %1</translation>
    </message>
    <message>
        <source>Runs again and again, in simulated time.</source>
        <translation>Se ejecuta una y otra vez, en tiempo simulado.</translation>
    </message>
    <message>
        <source>when key %1 is pressed</source>
        <translation>al pulsar la tecla %1</translation>
    </message>
    <message>
        <source>Runs when the key goes down.</source>
        <translation>Se ejecuta al pulsar la tecla.</translation>
    </message>
    <message>
        <source>when %1 is clicked</source>
        <translation>al hacer clic en %1</translation>
    </message>
    <message>
        <source>Runs when a part, an item or anything in a group is clicked.</source>
        <translation>Se ejecuta al hacer clic en una pieza, un objeto o algo de un grupo.</translation>
    </message>
    <message>
        <source>when %1 enters %2</source>
        <translation>cuando %1 entra en %2</translation>
    </message>
    <message>
        <source>Runs when something comes into an Area.</source>
        <translation>Se ejecuta cuando algo entra en una zona.</translation>
    </message>
    <message>
        <source>when %1 leaves %2</source>
        <translation>cuando %1 sale de %2</translation>
    </message>
    <message>
        <source>Runs when something goes out of an Area.</source>
        <translation>Se ejecuta cuando algo sale de una zona.</translation>
    </message>
    <message>
        <source>when joint of %1 passes %2</source>
        <translation>cuando la unión de %1 pasa %2</translation>
    </message>
    <message>
        <source>Runs when the joint passes the angle either way. An angle under 360° comes round on every turn.</source>
        <translation>Se ejecuta cuando la unión pasa por el ángulo en cualquier sentido. Un ángulo menor de 360° se repite en cada vuelta.</translation>
    </message>
    <message>
        <source>wait %1</source>
        <translation>esperar %1</translation>
    </message>
    <message>
        <source>Pauses this script. The others go on.</source>
        <translation>Pausa este guion. Los demás continúan.</translation>
    </message>
    <message>
        <source>repeat %1 times</source>
        <translation>repetir %1 veces</translation>
    </message>
    <message>
        <source>Runs the blocks inside it so many times.</source>
        <translation>Ejecuta ese número de veces los bloques que contiene.</translation>
    </message>
    <message>
        <source>repeat forever</source>
        <translation>repetir siempre</translation>
    </message>
    <message>
        <source>Runs the blocks inside it until the run ends.</source>
        <translation>Ejecuta los bloques que contiene hasta que termine la simulación.</translation>
    </message>
    <message>
        <source>if</source>
        <translation>si</translation>
    </message>
    <message>
        <source>Runs the blocks inside it if the condition holds.</source>
        <translation>Ejecuta los bloques que contiene si se cumple la condición.</translation>
    </message>
    <message>
        <source>Runs the upper blocks if the condition holds, and the lower ones if not.</source>
        <translation>Ejecuta los bloques de arriba si se cumple la condición, y los de abajo si no.</translation>
    </message>
    <message>
        <source>%1 is in %2</source>
        <translation>%1 está en %2</translation>
    </message>
    <message>
        <source>Holds while something is in an Area.</source>
        <translation>Se cumple mientras algo está en una zona.</translation>
    </message>
    <message>
        <source>%1 is shown</source>
        <translation>%1 es visible</translation>
    </message>
    <message>
        <source>Holds unless it is hidden.</source>
        <translation>Se cumple salvo que esté oculto.</translation>
    </message>
    <message>
        <source>key %1 is held</source>
        <translation>tecla %1 pulsada</translation>
    </message>
    <message>
        <source>Holds while the key is down.</source>
        <translation>Se cumple mientras la tecla está pulsada.</translation>
    </message>
    <message>
        <source>joint of %1 is above %2</source>
        <translation>la unión de %1 supera %2</translation>
    </message>
    <message>
        <source>Holds while the joint&apos;s angle, counting whole turns, is greater than this.</source>
        <translation>Se cumple mientras el ángulo de la unión, contando vueltas enteras, es mayor que este.</translation>
    </message>
    <message>
        <source>drive %1 at %2</source>
        <translation>accionar %1 a %2</translation>
    </message>
    <message>
        <source>Sets the speed of a part&apos;s drive. Zero stops it.</source>
        <translation>Fija la velocidad del accionamiento de una pieza. Cero lo detiene.</translation>
    </message>
    <message>
        <source>turn %1 to %2 at %3</source>
        <translation>girar %1 hasta %2 a %3</translation>
    </message>
    <message>
        <source>Has a part&apos;s drive turn to an angle and hold there. The script goes on at once.</source>
        <translation>Hace que el accionamiento de una pieza gire hasta un ángulo y se mantenga. El guion sigue de inmediato.</translation>
    </message>
    <message>
        <source>move %1 by X %2 Y %3 Z %4 in %5</source>
        <translation>mover %1 X %2 Y %3 Z %4 en %5</translation>
    </message>
    <message>
        <source>Glides an item along X, Y and Z, and waits until it has arrived.</source>
        <translation>Desliza un objeto según X, Y y Z, y espera a que llegue.</translation>
    </message>
    <message>
        <source>show %1</source>
        <translation>mostrar %1</translation>
    </message>
    <message>
        <source>Shows a part, an item or a group.</source>
        <translation>Muestra una pieza, un objeto o un grupo.</translation>
    </message>
    <message>
        <source>hide %1</source>
        <translation>ocultar %1</translation>
    </message>
    <message>
        <source>Hides a part, an item or a group.</source>
        <translation>Oculta una pieza, un objeto o un grupo.</translation>
    </message>
    <message>
        <source>colour %1 %2</source>
        <translation>colorear %1 %2</translation>
    </message>
    <message>
        <source>Gives it another colour until the run ends.</source>
        <translation>Le da otro color hasta que termine la simulación.</translation>
    </message>
    <message>
        <source>say %1 for %2</source>
        <translation>decir %1 durante %2</translation>
    </message>
    <message>
        <source>Shows a message. The script goes on at once.</source>
        <translation>Muestra un mensaje. El guion sigue de inmediato.</translation>
    </message>
    <message>
        <source>%1 video %2</source>
        <translation>%1 vídeo %2</translation>
    </message>
    <message>
        <source>Plays, pauses or stops a video wall.</source>
        <translation>Reproduce, pausa o detiene una pantalla de vídeo.</translation>
    </message>
    <message>
        <source>play</source>
        <translation>reproducir</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>pausar</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>detener</translation>
    </message>
    <message>
        <source>turn %1 to %2</source>
        <translation>pasar %1 a %2</translation>
    </message>
    <message>
        <source>Turns a page of a presentation.</source>
        <translation>Pasa una página de una presentación.</translation>
    </message>
    <message>
        <source>next page</source>
        <translation>página siguiente</translation>
    </message>
    <message>
        <source>previous page</source>
        <translation>página anterior</translation>
    </message>
    <message>
        <source>look through %1</source>
        <translation>mirar por %1</translation>
    </message>
    <message>
        <source>Switches the view to a camera.</source>
        <translation>Cambia la vista a una cámara.</translation>
    </message>
    <message>
        <source>return to own view</source>
        <translation>volver a la vista propia</translation>
    </message>
    <message>
        <source>Switches back from a camera.</source>
        <translation>Deja la vista de la cámara.</translation>
    </message>
    <message>
        <source>unknown block</source>
        <translation>bloque desconocido</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condiciones</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Apariencia</translation>
    </message>
    <message>
        <source>Media</source>
        <translation>Medios</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>A block of script %1 is skipped. %2</source>
        <translation>Se omite un bloque del guion %1. %2</translation>
    </message>
    <message>
        <source>The scripts cannot run. %1</source>
        <translation>Los guiones no se pueden ejecutar. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number between %2 and %3.</source>
        <translation>«%1» debe ser un número entre %2 y %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text of at most %2 bytes.</source>
        <translation>«%1» debe ser texto de %2 bytes como máximo.</translation>
    </message>
    <message>
        <source>A block is an object in braces, with its name under &quot;block&quot;.</source>
        <translation>Un bloque es un objeto entre llaves, con su nombre en «block».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of blocks.</source>
        <translation>«%1» debe ser una lista de bloques.</translation>
    </message>
    <message>
        <source>Blocks can be nested at most %1 deep.</source>
        <translation>Los bloques pueden anidarse como máximo %1 niveles.</translation>
    </message>
    <message>
        <source>Each script must be an object with a list of &quot;blocks&quot;.</source>
        <translation>Cada guion debe ser un objeto con una lista «blocks».</translation>
    </message>
    <message>
        <source>&quot;scripts&quot; must be a list.</source>
        <translation>«scripts» debe ser una lista.</translation>
    </message>
    <message>
        <source>%1 is not a scene item. Parts are moved by their drives.</source>
        <translation>%1 no es un objeto de escena. Las piezas se mueven con sus accionamientos.</translation>
    </message>
    <message>
        <source>%1 has no drive. Give it one in the inspector, at 0 rpm if it is to wait.</source>
        <translation>%1 no tiene accionamiento. Dele uno en el inspector, a 0 rpm si debe esperar.</translation>
    </message>
    <message>
        <source>%1 is no longer stalled.</source>
        <translation>%1 vuelve a moverse.</translation>
    </message>
    <message>
        <source>%1 has slid out of its holes.</source>
        <translation>%1 se ha salido de sus agujeros.</translation>
    </message>
    <message>
        <source>%1 has come into mesh with %2.</source>
        <translation>%1 ha engranado con %2.</translation>
    </message>
    <message>
        <source>%1 has come out of mesh with %2.</source>
        <translation>%1 ha dejado de engranar con %2.</translation>
    </message>
    <message>
        <source>%1 starts under the ground. Use Put Model on Map first.</source>
        <translation>%1 empieza bajo el suelo. Use antes «Poner el modelo en el mapa».</translation>
    </message>
    <message>
        <source>%1 has nothing to turn against: it needs a pivot or a bearing along its own Z axis.</source>
        <translation>%1 no tiene contra qué girar: necesita un pivote o un cojinete según su propio eje Z.</translation>
    </message>
    <message>
        <source>%1 has stalled: %2 has run into %3.</source>
        <translation>%1 se ha calado: %2 ha chocado con %3.</translation>
    </message>
    <message>
        <source>%1 has stalled: %2 is pressing on the floor.</source>
        <translation>%1 se ha calado: %2 presiona contra el suelo.</translation>
    </message>
    <message>
        <source>%1 has stalled: the joint on %2 has reached its stop.</source>
        <translation>%1 se ha calado: la unión de %2 ha llegado a su tope.</translation>
    </message>
    <message>
        <source>%1 has stalled: the brake on %2 holds it.</source>
        <translation>%1 se ha calado: lo impide el freno de %2.</translation>
    </message>
    <message>
        <source>%1 has stalled: the drive on %2 works against it.</source>
        <translation>%1 se ha calado: el accionamiento de %2 se le opone.</translation>
    </message>
    <message>
        <source>%1 has stalled: it turns a ratchet against %2.</source>
        <translation>%1 se ha calado: gira un trinquete contra %2.</translation>
    </message>
    <message>
        <source>%1 has stalled: the mechanism is locked, or its links can reach no further.</source>
        <translation>%1 se ha calado: el mecanismo está trabado o sus barras no llegan más lejos.</translation>
    </message>
    <message>
        <source>%1 has stalled: pushing it needs more than %2 N.</source>
        <translation>%1 se ha calado: el empuje requiere más de %2 N.</translation>
    </message>
    <message>
        <source>%1 has stalled: its load needs more than %2 N·m.</source>
        <translation>%1 se ha calado: su carga requiere más de %2 N·m.</translation>
    </message>
    <message>
        <source>The clockwork of %1 has run down.</source>
        <translation>A %1 se le ha acabado la cuerda.</translation>
    </message>
    <message>
        <source>You have discovered %1, built by the %2.</source>
        <translation>Ha descubierto %1, obra de los %2.</translation>
    </message>
    <message>
        <source>Set fire to %1</source>
        <translation>Prender fuego a %1</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>Break %1</source>
        <translation>Romper %1</translation>
    </message>
    <message>
        <source>You feel rested.</source>
        <translation>Ha recuperado fuerzas.</translation>
    </message>
    <message>
        <source>You get a shock. Metal that you hold or wear makes it worse.</source>
        <translation>Recibe una descarga. El metal que sostiene o lleva puesto la empeora.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Techo</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>North border</source>
        <translation>Borde norte</translation>
    </message>
    <message>
        <source>East border</source>
        <translation>Borde este</translation>
    </message>
    <message>
        <source>South border</source>
        <translation>Borde sur</translation>
    </message>
    <message>
        <source>West border</source>
        <translation>Borde oeste</translation>
    </message>
    <message>
        <source>North-east corner</source>
        <translation>Esquina noreste</translation>
    </message>
    <message>
        <source>South-east corner</source>
        <translation>Esquina sureste</translation>
    </message>
    <message>
        <source>South-west corner</source>
        <translation>Esquina suroeste</translation>
    </message>
    <message>
        <source>North-west corner</source>
        <translation>Esquina noroeste</translation>
    </message>
    <message>
        <source>%1 on a map still needs it. Remove that first.</source>
        <translation>%1, en un mapa, aún lo necesita. Quite eso antes.</translation>
    </message>
    <message>
        <source>Change Definitions</source>
        <translation>Cambiar definiciones</translation>
    </message>
    <message>
        <source>A definition file may have at most %1 bytes.</source>
        <translation>Un archivo de definiciones puede tener como máximo %1 bytes.</translation>
    </message>
    <message>
        <source>Remove Definition</source>
        <translation>Quitar definición</translation>
    </message>
    <message>
        <source>Select a submodel to make a recipe of.</source>
        <translation>Seleccione un submodelo con el que crear una receta.</translation>
    </message>
    <message>
        <source>An id is words of small letters and digits, joined by dots.</source>
        <translation>Un id son palabras de minúsculas y cifras, unidas por puntos.</translation>
    </message>
    <message>
        <source>A stack of %1 holds at most %2.</source>
        <translation>Una pila de %1 admite como máximo %2.</translation>
    </message>
    <message>
        <source>A recipe needs a slot.</source>
        <translation>Una receta necesita un componente.</translation>
    </message>
    <message>
        <source>No item falls under &quot;%1&quot;.</source>
        <translation>Ningún artículo pertenece a «%1».</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Artículos</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Recetas</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Entidades</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Says words</source>
        <translation>Dice algo</translation>
    </message>
    <message>
        <source>Gives an item</source>
        <translation>Da un artículo</translation>
    </message>
    <message>
        <source>Restores</source>
        <translation>Repone</translation>
    </message>
    <message>
        <source>Gives a shock</source>
        <translation>Da una descarga</translation>
    </message>
    <message>
        <source>Leads elsewhere</source>
        <translation>Lleva a otro sitio</translation>
    </message>
    <message>
        <source>Shed</source>
        <translation>Cobertizo</translation>
    </message>
    <message>
        <source>Dwelling</source>
        <translation>Vivienda</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Tienda</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>Tavern</source>
        <translation>Taberna</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Salón</translation>
    </message>
    <message>
        <source>Swing (°)</source>
        <translation>Oscilación (°)</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>En reposo</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Andando</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Vivo</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>El jugador</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desfase</translation>
    </message>
    <message>
        <source>Speed (m/s)</source>
        <translation>Velocidad (m/s)</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Nourishment</source>
        <translation>Nutrición</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animaciones</translation>
    </message>
    <message>
        <source>Limbs</source>
        <translation>Miembros</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Lleva</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materiales</translation>
    </message>
    <message>
        <source>Placed submodel</source>
        <translation>Submodelo colocado</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Makes a</source>
        <translation>Forma un</translation>
    </message>
    <message>
        <source>Passable</source>
        <translation>Transitable</translation>
    </message>
    <message>
        <source>Can be used</source>
        <translation>Se puede usar</translation>
    </message>
    <message>
        <source>When used</source>
        <translation>Al usarlo</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Asunto</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>Actor</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>Construcción</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>Mueble</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Artículo</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Cabeza</translation>
    </message>
    <message>
        <source>Torso</source>
        <translation>Torso</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>Pierna</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Espalda</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>Mano izquierda</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Mano derecha</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pies</translation>
    </message>
    <message>
        <source>Shared as (UID)</source>
        <translation>Compartido (UID)</translation>
    </message>
    <message>
        <source>By percentage</source>
        <translation>Por porcentaje</translation>
    </message>
    <message>
        <source>Amount a use</source>
        <translation>Cantidad por uso</translation>
    </message>
    <message>
        <source>Flammability</source>
        <translation>Inflamabilidad</translation>
    </message>
    <message>
        <source>Melts at (°C)</source>
        <translation>Funde a (°C)</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>Dureza</translation>
    </message>
    <message>
        <source>Conducts</source>
        <translation>Conduce</translation>
    </message>
    <message>
        <source>Resists rust</source>
        <translation>Inoxidable</translation>
    </message>
    <message>
        <source>Grams</source>
        <translation>Gramos</translation>
    </message>
    <message>
        <source>Largest stack</source>
        <translation>Pila máxima</translation>
    </message>
    <message>
        <source>Needs limbs</source>
        <translation>Requiere miembros</translation>
    </message>
    <message>
        <source>Takes up</source>
        <translation>Ocupa</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>Ardiendo</translation>
    </message>
    <message>
        <source>Base value</source>
        <translation>Valor base</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Stackable</source>
        <translation>Apilable</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>Metálico</translation>
    </message>
    <message>
        <source>Flammable</source>
        <translation>Inflamable</translation>
    </message>
    <message>
        <source>Consumable</source>
        <translation>Consumible</translation>
    </message>
    <message>
        <source>Nutritional</source>
        <translation>Nutritivo</translation>
    </message>
    <message>
        <source>Equippable</source>
        <translation>Equipable</translation>
    </message>
    <message>
        <source>Own model</source>
        <translation>Modelo propio</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Condition (%)</source>
        <translation>Estado (%)</translation>
    </message>
    <message>
        <source>Equipped</source>
        <translation>Equipado</translation>
    </message>
    <message>
        <source>Council</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>Monarchy</source>
        <translation>Monarquía</translation>
    </message>
    <message>
        <source>Anarchy</source>
        <translation>Anarquía</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Guardias</translation>
    </message>
    <message>
        <source>Economy</source>
        <translation>Economía</translation>
    </message>
    <message>
        <source>Leisure</source>
        <translation>Ocio</translation>
    </message>
    <message>
        <source>Freedom</source>
        <translation>Libertad</translation>
    </message>
    <message>
        <source>Government</source>
        <translation>Gobierno</translation>
    </message>
    <message>
        <source>Age (years)</source>
        <translation>Edad (años)</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Construido con</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Reliquia</translation>
    </message>
    <message>
        <source>Discovered</source>
        <translation>Descubierto</translation>
    </message>
    <message>
        <source>Culture</source>
        <translation>Cultura</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstruo</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Tesoro</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Peligro</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>Mazmorra</translation>
    </message>
    <message>
        <source>Handmade</source>
        <translation>Hecho a mano</translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation>Poblado</translation>
    </message>
    <message>
        <source>Archaeology site</source>
        <translation>Yacimiento</translation>
    </message>
    <message>
        <source>Dungeon entrance</source>
        <translation>Entrada de mazmorra</translation>
    </message>
    <message>
        <source>Select the parts first.</source>
        <translation>Seleccione antes las piezas.</translation>
    </message>
    <message>
        <source>Change Material</source>
        <translation>Cambiar material</translation>
    </message>
    <message>
        <source>Needs dry land</source>
        <translation>Necesita tierra firme</translation>
    </message>
    <message>
        <source>Needs level ground</source>
        <translation>Necesita terreno llano</translation>
    </message>
    <message>
        <source>Needs a floor</source>
        <translation>Necesita un suelo</translation>
    </message>
    <message>
        <source>Needs a wall, post or ceiling beside it</source>
        <translation>Necesita al lado una pared, un poste o un techo</translation>
    </message>
    <message>
        <source>Needs the open sky</source>
        <translation>Necesita cielo abierto</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pirámide</translation>
    </message>
    <message>
        <source>Items under</source>
        <translation>Artículos de</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>Accepts</source>
        <translation>Acepta</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>Airtight</source>
        <translation>Hermético</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Rotations</source>
        <translation>Rotaciones</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Tinted as part</source>
        <translation>Tinte de la parte</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Por pares</translation>
    </message>
    <message>
        <source>Opens about</source>
        <translation>Se abre sobre</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>That is off the map</source>
        <translation>Eso está fuera del mapa</translation>
    </message>
    <message>
        <source>Taken by %1</source>
        <translation>Ocupado por %1</translation>
    </message>
    <message>
        <source>Nobody can stand there</source>
        <translation>Nadie puede estar ahí</translation>
    </message>
    <message>
        <source>%1 cannot be turned by %2°</source>
        <translation>%1 no se puede girar %2°</translation>
    </message>
    <message>
        <source>A location must be a settlement, an archaeology site or a dungeon entrance.</source>
        <translation>Un lugar debe ser un poblado, un yacimiento o una entrada de mazmorra.</translation>
    </message>
    <message>
        <source>This scene&apos;s rules forbid building</source>
        <translation>Las reglas de esta escena prohíben construir</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Click something on the map first.</source>
        <translation>Haga clic antes en algo del mapa.</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Descubrir</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>%1: airtight</source>
        <translation>%1: hermético</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n leak(s)</source>
        <translation>
            <numerusform>%1: %n fuga</numerusform>
            <numerusform>%1: %n fugas</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Click to place %1, or drag to lay several. Esc stops.</source>
        <translation>Haga clic para colocar %1, o arrastre para poner varios. Esc termina.</translation>
    </message>
    <message>
        <source>Click to place %1. Esc stops.</source>
        <translation>Haga clic para colocar %1. Esc termina.</translation>
    </message>
    <message>
        <source>%1 (undiscovered)</source>
        <translation>%1 (sin descubrir)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Click something on the map to see and change it.</source>
        <translation>Haga clic en algo del mapa para verlo y cambiarlo.</translation>
    </message>
    <message>
        <source>Tile %1, %2 is passable.</source>
        <translation>La casilla %1, %2 es transitable.</translation>
    </message>
    <message>
        <source>Tile %1, %2 is not passable.</source>
        <translation>La casilla %1, %2 no es transitable.</translation>
    </message>
    <message>
        <source>%1, %2 m up, %3 °C, %4 % humid.</source>
        <translation>%1, a %2 m de altura, %3 °C, %4 % de humedad.</translation>
    </message>
    <message>
        <source>It is indoors.</source>
        <translation>Está bajo techo.</translation>
    </message>
    <message>
        <source>It is open to the sky.</source>
        <translation>Está a cielo abierto.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n tile(s): %2.</source>
        <translation>
            <numerusform>%1 de %n casilla: %2.</numerusform>
            <numerusform>%1 de %n casillas: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>airtight</source>
        <translation>hermético</translation>
    </message>
    <message numerus="yes">
        <source>%n leak(s)</source>
        <translation>
            <numerusform>%n fuga</numerusform>
            <numerusform>%n fugas</numerusform>
        </translation>
    </message>
    <message>
        <source>Also here: %1</source>
        <translation>También aquí: %1</translation>
    </message>
    <message>
        <source>Through the hole</source>
        <translation>Por el agujero</translation>
    </message>
    <message>
        <source>Too short for %1 mm of parts and a nut. Take a longer bolt.</source>
        <translation>Demasiado corto para %1 mm de piezas y una tuerca. Tome un tornillo más largo.</translation>
    </message>
    <message>
        <source>In the coupling</source>
        <translation>En el acoplamiento</translation>
    </message>
    <message numerus="yes">
        <source>Through %n hole(s)</source>
        <translation>
            <numerusform>Por %n agujero</numerusform>
            <numerusform>Por %n agujeros</numerusform>
        </translation>
    </message>
    <message>
        <source>On the rod</source>
        <translation>En el eje</translation>
    </message>
    <message>
        <source>Over the hole, ready for a rod. Tab for a pivot bolt</source>
        <translation>Sobre el agujero, a punto para un eje. Tab para un tornillo pivote</translation>
    </message>
    <message>
        <source>Over the hole, ready for a rod</source>
        <translation>Sobre el agujero, a punto para un eje</translation>
    </message>
    <message numerus="yes">
        <source>%n pivot(s)</source>
        <translation>
            <numerusform>%n pivote</numerusform>
            <numerusform>%n pivotes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tight bolt(s)</source>
        <translation>
            <numerusform>%n tornillo apretado</numerusform>
            <numerusform>%n tornillos apretados</numerusform>
        </translation>
    </message>
    <message>
        <source>Resting on the ratchet</source>
        <translation>Apoyado en la rueda de trinquete</translation>
    </message>
    <message>
        <source>Coupled, bent by %1°</source>
        <translation>Acoplado, con %1° de ángulo</translation>
    </message>
    <message>
        <source>Coupled</source>
        <translation>Acoplado</translation>
    </message>
    <message>
        <source>Where the two rods meet</source>
        <translation>Donde se encuentran los dos ejes</translation>
    </message>
    <message>
        <source>On the end of the rod</source>
        <translation>En el extremo del eje</translation>
    </message>
    <message>
        <source>Would go through the floor. Turn it, or raise the model first.</source>
        <translation>Atravesaría el suelo. Gírela o suba antes el modelo.</translation>
    </message>
    <message>
        <source>Dogs engaged</source>
        <translation>Garras acopladas</translation>
    </message>
    <message>
        <source>In mesh, %1 mm a turn</source>
        <translation>Engranado, %1 mm por vuelta</translation>
    </message>
    <message>
        <source>In mesh, %1:%2</source>
        <translation>Engranado, %1:%2</translation>
    </message>
    <message>
        <source>%1; %2 slides to meet it</source>
        <translation>%1; %2 se desliza a su encuentro</translation>
    </message>
    <message>
        <source>On a pivot bolt</source>
        <translation>En un tornillo pivote</translation>
    </message>
    <message>
        <source>It cannot turn all the way: %1</source>
        <translation>No puede dar la vuelta completa: %1</translation>
    </message>
    <message>
        <source>%1 would collide with %2. Choose other holes.</source>
        <translation>%1 chocaría con %2. Elija otros agujeros.</translation>
    </message>
    <message>
        <source>Close Linkage</source>
        <translation>Cerrar el mecanismo</translation>
    </message>
    <message>
        <source>Bolt Together</source>
        <translation>Atornillar</translation>
    </message>
    <message>
        <source>Collides with %1</source>
        <translation>Choca con %1</translation>
    </message>
    <message>
        <source>No room for the bolt: it would hit %1</source>
        <translation>No cabe el tornillo: chocaría con %1</translation>
    </message>
    <message>
        <source>Tyre on its rim</source>
        <translation>Neumático en su llanta</translation>
    </message>
    <message>
        <source>On the studs</source>
        <translation>Sobre las espigas</translation>
    </message>
    <message>
        <source>Ball in its socket</source>
        <translation>Rótula en su alojamiento</translation>
    </message>
    <message>
        <source>Hinged</source>
        <translation>Con bisagra</translation>
    </message>
    <message>
        <source>Pin in the hole</source>
        <translation>Pasador en el agujero</translation>
    </message>
    <message>
        <source>On the pin</source>
        <translation>En el pasador</translation>
    </message>
    <message>
        <source>Fixed on the axle</source>
        <translation>Fijo en el eje</translation>
    </message>
    <message>
        <source>Turns in the hole</source>
        <translation>Gira en el agujero</translation>
    </message>
    <message>
        <source>Turns on the axle</source>
        <translation>Gira sobre el eje</translation>
    </message>
    <message>
        <source>The model has no parts to build. Add some first.</source>
        <translation>El modelo no tiene piezas que montar. Añada algunas antes.</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>%1, tight</source>
        <translation>%1, apretado</translation>
    </message>
    <message>
        <source>%1, loose</source>
        <translation>%1, flojo</translation>
    </message>
    <message>
        <source>Push the axle through, in this order: %1.</source>
        <translation>Pase el eje en este orden: %1.</translation>
    </message>
    <message>
        <source>[%1] %2</source>
        <translation>[%1] %2</translation>
    </message>
    <message>
        <source>Cut %1 mm of cord. Tie it to the first of these, lead it over each in turn, and tie it to the last: %2.</source>
        <translation>Corte %1 mm de cuerda. Átela a la primera de estas piezas, pásela por cada una en orden y átela a la última: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Join %n link(s) of chain round: %1.</source>
        <translation>
            <numerusform>Una %n eslabón de cadena alrededor de: %1.</numerusform>
            <numerusform>Una %n eslabones de cadena alrededor de: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 mm unstretched. Stretch it over: %3.</source>
        <translation>%1, %2 mm sin estirar. Estirar sobre: %3.</translation>
    </message>
    <message>
        <source>Violet bolts are in already: undo each, add the new part, and do it up again.</source>
        <translation>Los tornillos violetas ya están puestos: suelte cada uno, añada la pieza nueva y vuelva a apretarlo.</translation>
    </message>
    <message numerus="yes">
        <source>Leave %n new bolt(s) finger-tight, to take more parts later.</source>
        <translation>
            <numerusform>Deje %n tornillo nuevo apretado a mano, para añadir más piezas después.</numerusform>
            <numerusform>Deje %n tornillos nuevos apretados a mano, para añadir más piezas después.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lock two nuts together on each blue bolt, so that the parts turn freely.</source>
        <translation>Apriete tuerca contra tuerca en cada tornillo azul, para que las piezas giren libres.</translation>
    </message>
    <message>
        <source>A bolt marked +2 takes two washers, and so on. They fill the gaps between its parts.</source>
        <translation>Un tornillo marcado +2 lleva dos arandelas, y así sucesivamente. Rellenan los huecos entre sus piezas.</translation>
    </message>
    <message>
        <source>%1 has no straight way in. Angle it in, or slacken the parts round it.</source>
        <translation>%1 no entra en línea recta. Métala inclinada o afloje las piezas de alrededor.</translation>
    </message>
    <message>
        <source>Steps and instructions are made for at most %1 parts. Make submodels of what repeats, or take a portion at a time.</source>
        <translation>Los pasos y las instrucciones admiten como máximo %1 piezas. Cree submodelos con lo que se repite, o vaya por partes.</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>Añadir paso</translation>
    </message>
    <message>
        <source>Remove Step</source>
        <translation>Quitar paso</translation>
    </message>
    <message>
        <source>Move Step</source>
        <translation>Mover paso</translation>
    </message>
    <message>
        <source>Select the parts to move to this step.</source>
        <translation>Seleccione las piezas que mover a este paso.</translation>
    </message>
    <message>
        <source>Move to Step %1</source>
        <translation>Mover al paso %1</translation>
    </message>
    <message>
        <source>There is nothing to put in order. Add some parts first.</source>
        <translation>No hay nada que ordenar. Añada antes algunas piezas.</translation>
    </message>
    <message>
        <source>Order Steps</source>
        <translation>Ordenar pasos</translation>
    </message>
    <message>
        <source>From below and behind</source>
        <translation>Desde abajo y detrás</translation>
    </message>
    <message>
        <source>From below</source>
        <translation>Desde abajo</translation>
    </message>
    <message>
        <source>From behind</source>
        <translation>Desde detrás</translation>
    </message>
    <message>
        <source>The biome &quot;%1&quot; needs both an id and a name.</source>
        <translation>El bioma «%1» necesita un id y un nombre.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;: the min of &quot;%2&quot; is above its max.</source>
        <translation>En «%1»: el min de «%2» supera su max.</translation>
    </message>
    <message>
        <source>There can be %1 biomes at most.</source>
        <translation>Puede haber como máximo %1 biomas.</translation>
    </message>
    <message>
        <source>%1: drag over the ground. Esc puts the brush away.</source>
        <translation>%1: arrastre sobre el suelo. Esc guarda el pincel.</translation>
    </message>
    <message>
        <source>Click the ground where the model is to stand.</source>
        <translation>Haga clic en el suelo donde debe quedar el modelo.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Suavizar</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Radius, tiles</source>
        <translation>Radio, casillas</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Generating was cancelled.</source>
        <translation>Se canceló la generación.</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Paisaje</translation>
    </message>
    <message>
        <source>Biomes</source>
        <translation>Biomas</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>Altitud</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Humidity</source>
        <translation>Humedad</translation>
    </message>
    <message>
        <source>Drainage</source>
        <translation>Drenaje</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Fallas</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 tiles</source>
        <translation>%1 casillas</translation>
    </message>
    <message>
        <source>%1, %2 %</source>
        <translation>%1, %2 %</translation>
    </message>
    <message>
        <source>A map&apos;s size must be from %1 to %2 tiles, and %3 is not.</source>
        <translation>El tamaño de un mapa debe ser de %1 a %2 casillas, no %3.</translation>
    </message>
    <message>
        <source>The tile size must be from %1 to %2 mm.</source>
        <translation>El tamaño de casilla debe ser de %1 a %2 mm.</translation>
    </message>
    <message>
        <source>A map can be %1 m wide at most. Lower its size or its tile size.</source>
        <translation>Un mapa puede medir como máximo %1 m de ancho. Reduzca su tamaño o el de sus casillas.</translation>
    </message>
    <message>
        <source>A map&apos;s height step must be above 0 and at most 100 mm.</source>
        <translation>El paso de altura de un mapa debe ser mayor que 0 y como máximo de 100 mm.</translation>
    </message>
    <message>
        <source>A map must have from 1 to %1 biomes.</source>
        <translation>Un mapa debe tener de 1 a %1 biomas.</translation>
    </message>
    <message>
        <source>A generator needs a noise layer, and two points of its elevation curve.</source>
        <translation>Un generador necesita una capa de ruido y dos puntos en su curva de elevación.</translation>
    </message>
    <message>
        <source>The points of the elevation curve must be in order.</source>
        <translation>Los puntos de la curva de elevación deben estar en orden.</translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; cannot be read. %3</source>
        <translation>No se puede leer «%2» (%1). %3</translation>
    </message>
    <message>
        <source>It lies off its map.</source>
        <translation>Está fuera de su mapa.</translation>
    </message>
    <message>
        <source>There is no map &quot;%1&quot;.</source>
        <translation>No existe el mapa «%1».</translation>
    </message>
    <message>
        <source>Add Scene</source>
        <translation>Añadir escena</translation>
    </message>
    <message>
        <source>Generate Terrain</source>
        <translation>Generar terreno</translation>
    </message>
    <message>
        <source>Change Scene</source>
        <translation>Cambiar escena</translation>
    </message>
    <message>
        <source>Remove Scene</source>
        <translation>Quitar escena</translation>
    </message>
    <message>
        <source>Select parts, items or whole submodels first.</source>
        <translation>Seleccione antes piezas, objetos o submodelos enteros.</translation>
    </message>
    <message>
        <source>Keep in This Scene</source>
        <translation>Solo en esta escena</translation>
    </message>
    <message>
        <source>Show in Every Scene</source>
        <translation>Mostrar en todas las escenas</translation>
    </message>
    <message>
        <source>There is no model to put on the map. Build one, or open an example, first.</source>
        <translation>No hay modelo que poner en el mapa. Construya uno o abra un ejemplo antes.</translation>
    </message>
    <message>
        <source>Put Model on Map</source>
        <translation>Poner el modelo en el mapa</translation>
    </message>
    <message>
        <source>Sandstone</source>
        <translation>Arenisca</translation>
    </message>
    <message>
        <source>Limestone</source>
        <translation>Caliza</translation>
    </message>
    <message>
        <source>Granite</source>
        <translation>Granito</translation>
    </message>
    <message>
        <source>Basalt</source>
        <translation>Basalto</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Arcilla</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mar</translation>
    </message>
    <message>
        <source>Fresh water</source>
        <translation>Agua dulce</translation>
    </message>
    <message>
        <source>Only where painted</source>
        <translation>Solo donde se pinte</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planeta</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Share of tiles</source>
        <translation>Parte de casillas</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Habitat</source>
        <translation>Hábitat</translation>
    </message>
    <message>
        <source>Humidity, %</source>
        <translation>Humedad, %</translation>
    </message>
    <message>
        <source>Temperature, °C</source>
        <translation>Temperatura, °C</translation>
    </message>
    <message>
        <source>Share of the relief</source>
        <translation>Parte del relieve</translation>
    </message>
    <message>
        <source>Geology</source>
        <translation>Geología</translation>
    </message>
    <message>
        <source>Flora</source>
        <translation>Flora</translation>
    </message>
    <message>
        <source>Fauna</source>
        <translation>Fauna</translation>
    </message>
    <message>
        <source>Building materials</source>
        <translation>Materiales de obra</translation>
    </message>
    <message>
        <source>Hills across</source>
        <translation>Colinas por lado</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>Octaves</source>
        <translation>Octavas</translation>
    </message>
    <message>
        <source>Ridged</source>
        <translation>Con crestas</translation>
    </message>
    <message>
        <source>Share of the map</source>
        <translation>Parte del mapa</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Relieve</translation>
    </message>
    <message>
        <source>River basin, %</source>
        <translation>Cuenca fluvial, %</translation>
    </message>
    <message>
        <source>Fault strength</source>
        <translation>Fuerza de fallas</translation>
    </message>
    <message>
        <source>Noise layers</source>
        <translation>Capas de ruido</translation>
    </message>
    <message>
        <source>Elevation curve</source>
        <translation>Curva de elevación</translation>
    </message>
    <message>
        <source>Gravity, m/s²</source>
        <translation>Gravedad, m/s²</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>Escala de tiempo</translation>
    </message>
    <message>
        <source>Allow shaping</source>
        <translation>Permitir modelar</translation>
    </message>
    <message>
        <source>Allow building</source>
        <translation>Permitir construir</translation>
    </message>
    <message>
        <source>Tiles across</source>
        <translation>Casillas por lado</translation>
    </message>
    <message>
        <source>Tile size, mm</source>
        <translation>Casilla, mm</translation>
    </message>
    <message>
        <source>Height step, mm</source>
        <translation>Paso de altura, mm</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generador</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>The clipboard holds no parts. Copy some first.</source>
        <translation>El portapapeles no contiene piezas. Copie algunas antes.</translation>
    </message>
    <message>
        <source>Place the submodel first, and then edit it where it stands.</source>
        <translation>Coloque antes el submodelo y edítelo después en su sitio.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message numerus="yes">
        <source>Fitted %n bolt(s).</source>
        <translation>
            <numerusform>%n tornillo colocado.</numerusform>
            <numerusform>%n tornillos colocados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %n part(s).</source>
        <translation>
            <numerusform>Añade %n pieza.</numerusform>
            <numerusform>Añade %n piezas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes %n part(s).</source>
        <translation>
            <numerusform>Cambia %n pieza.</numerusform>
            <numerusform>Cambia %n piezas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removes %n bolt(s) that would join nothing.</source>
        <translation>
            <numerusform>Quita %n tornillo que no uniría nada.</numerusform>
            <numerusform>Quita %n tornillos que no unirían nada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Centro de masas</translation>
    </message>
    <message numerus="yes">
        <source>Swept through %n turn(s).</source>
        <translation>
            <numerusform>%n vuelta recorrida.</numerusform>
            <numerusform>%n vueltas recorridas.</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1, %2 runs into %3</source>
        <translation>En %1, %2 choca con %3</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n stage(s)</source>
        <translation>
            <numerusform>Hasta %n etapa</numerusform>
            <numerusform>Hasta %n etapas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n freedom(s)</source>
        <translation>
            <numerusform>%n grado de libertad</numerusform>
            <numerusform>%n grados de libertad</numerusform>
        </translation>
    </message>
    <message>
        <source>Click the shaft that drives, or any part on it.</source>
        <translation>Haga clic en el eje conductor o en una pieza montada en él.</translation>
    </message>
    <message>
        <source>Now click the shaft that is driven.</source>
        <translation>Ahora haga clic en el eje conducido.</translation>
    </message>
    <message>
        <source>This is only for show: the model has not changed. Click or press Esc to end it.</source>
        <translation>Es solo una demostración: el modelo no ha cambiado. Haga clic o pulse Esc para terminar.</translation>
    </message>
    <message>
        <source>The model is running. Reset it first.</source>
        <translation>El modelo está en marcha. Reinícielo antes.</translation>
    </message>
    <message>
        <source>%1 lets it turn one way only.</source>
        <translation>%1 solo permite el giro en un sentido.</translation>
    </message>
    <message>
        <source>The limits on %1 bound its travel.</source>
        <translation>Los topes de %1 limitan su recorrido.</translation>
    </message>
    <message>
        <source>If it still stops in a run, look under Clashes, or for a drive that is too weak.</source>
        <translation>Si aun así se detiene al simular, mire en «Choques» o busque un accionamiento demasiado débil.</translation>
    </message>
    <message>
        <source>Click the part that should move.</source>
        <translation>Haga clic en la pieza que debería moverse.</translation>
    </message>
    <message>
        <source>%1 meshes with %2</source>
        <translation>%1 engrana con %2</translation>
    </message>
    <message>
        <source>%1 and %2 pass the lock on</source>
        <translation>%1 y %2 transmiten la traba</translation>
    </message>
    <message>
        <source>%1 is not fixed to the world, and moves with all that is fastened to it.</source>
        <translation>%1 no tiene anclaje al mundo y se mueve con todo lo que lleva sujeto.</translation>
    </message>
    <message>
        <source>No bolt or mesh locks %1. %2</source>
        <translation>Ningún tornillo ni engrane traba %1. %2</translation>
    </message>
    <message>
        <source>A picture&apos;s sides must be from 1 to %1 pixels.</source>
        <translation>Los lados de una imagen deben medir de 1 a %1 píxeles.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>%1 is read-only, or is not a file. Choose another name.</source>
        <translation>%1 es de solo lectura o no es un archivo. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>No se puede abrir %1: %2</translation>
    </message>
    <message>
        <source>Cannot import %1</source>
        <translation>No se puede importar %1</translation>
    </message>
    <message>
        <source>Cannot recover the work: %1</source>
        <translation>No se puede recuperar el trabajo: %1</translation>
    </message>
    <message>
        <source>%1 would be an LDraw model. Save under a name that ends in .trunnion, or use File &gt; Export.</source>
        <translation>%1 sería un modelo LDraw. Guarde con un nombre que termine en .trunnion o use Archivo &gt; Exportar.</translation>
    </message>
    <message>
        <source>%1 is an XRWise scene. Save under another name, or export the scene.</source>
        <translation>%1 es una escena XRWise. Guarde con otro nombre o exporte la escena.</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>No se puede guardar %1: %2</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n hidden part(s).</source>
        <translation>
            <numerusform>Se omite %n pieza oculta.</numerusform>
            <numerusform>Se omiten %n piezas ocultas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n part(s) of unknown type.</source>
        <translation>
            <numerusform>Se omite %n pieza de tipo desconocido.</numerusform>
            <numerusform>Se omiten %n piezas de tipo desconocido.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a name such as red, or a code such as #c0392b.</source>
        <translation>Escriba un nombre en inglés, como red, o un código, como #c0392b.</translation>
    </message>
    <message>
        <source>There is no such file. Choose one with the button.</source>
        <translation>Ese archivo no existe. Elija uno con el botón.</translation>
    </message>
    <message numerus="yes">
        <source>%n scene item(s)</source>
        <translation>
            <numerusform>%n objeto de escena</numerusform>
            <numerusform>%n objetos de escena</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n pieza</numerusform>
            <numerusform>%n piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>De frente</translation>
    </message>
    <message numerus="yes">
        <source>%n more row(s) could not be read.</source>
        <translation>
            <numerusform>No se pudo leer %n fila más.</numerusform>
            <numerusform>No se pudieron leer %n filas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a number from 0 to a thousand million.</source>
        <translation>Escriba un número de 0 a mil millones.</translation>
    </message>
    <message>
        <source>Type a whole number of parts.</source>
        <translation>Escriba un número entero de piezas.</translation>
    </message>
    <message>
        <source>Any colour</source>
        <translation>Cualquier color</translation>
    </message>
    <message numerus="yes">
        <source>%n lot(s)</source>
        <translation>
            <numerusform>%n lote</numerusform>
            <numerusform>%n lotes</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the name or number of a part, such as “strip 11” or “37a”.</source>
        <translation>Escriba el nombre o el número de una pieza, como «tira 11» o «37a».</translation>
    </message>
    <message>
        <source>The list of parts %1 cannot be read. %2</source>
        <translation>No se puede leer la lista de piezas %1. %2</translation>
    </message>
    <message numerus="yes">
        <source>The list has %n kind(s) of part.</source>
        <translation>
            <numerusform>La lista tiene %n tipo de pieza.</numerusform>
            <numerusform>La lista tiene %n tipos de pieza.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) will be left out:</source>
        <translation>
            <numerusform>Se omitirá %n fila:</numerusform>
            <numerusform>Se omitirán %n filas:</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot copy %1: %2</source>
        <translation>No se puede copiar %1: %2</translation>
    </message>
    <message>
        <source>Save the document first, so that its media have a folder to go to.</source>
        <translation>Guarde antes el documento, para que sus medios tengan una carpeta adonde ir.</translation>
    </message>
    <message>
        <source>There are no media outside the document’s folder.</source>
        <translation>No hay medios fuera de la carpeta del documento.</translation>
    </message>
    <message>
        <source>Copying media…</source>
        <translation>Copiando medios…</translation>
    </message>
    <message>
        <source>Collect Media</source>
        <translation>Reunir medios</translation>
    </message>
    <message>
        <source>Remove Custom Model</source>
        <translation>Quitar modelo propio</translation>
    </message>
    <message>
        <source>Add Custom Model</source>
        <translation>Añadir modelo propio</translation>
    </message>
    <message>
        <source>Its meshes are compressed. Export it again without compression.</source>
        <translation>Sus mallas están comprimidas. Vuelva a exportarlo sin compresión.</translation>
    </message>
    <message>
        <source>The scene has no item for that. Add one from the palette.</source>
        <translation>La escena no tiene ningún objeto para eso. Añada uno de la paleta.</translation>
    </message>
    <message>
        <source>Select the one stream to connect.</source>
        <translation>Seleccione la emisión que conectar.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) cannot be shown.</source>
        <translation>
            <numerusform>No se puede mostrar %n archivo más.</numerusform>
            <numerusform>No se pueden mostrar %n archivos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use Converted Video</source>
        <translation>Usar el vídeo convertido</translation>
    </message>
    <message>
        <source>It needs converting before it can play smoothly.</source>
        <translation>Hay que convertirlo para que se reproduzca con fluidez.</translation>
    </message>
    <message>
        <source>LiveKit’s client is not installed. Run “npm install @livekit/rtc-node@1.1.0” in %1.</source>
        <translation>El cliente de LiveKit no está instalado. Ejecute «npm install @livekit/rtc-node@1.1.0» en %1.</translation>
    </message>
    <message>
        <source>Choose a PDF</source>
        <translation>Elija un PDF</translation>
    </message>
    <message>
        <source>Choose a video</source>
        <translation>Elija un vídeo</translation>
    </message>
    <message>
        <source>Choose a GLB model</source>
        <translation>Elija un modelo GLB</translation>
    </message>
    <message>
        <source>Addresses are not followed. Choose a file on this computer.</source>
        <translation>No se siguen direcciones. Elija un archivo de este equipo.</translation>
    </message>
    <message>
        <source>Not connected
%1</source>
        <translation>Sin conexión
%1</translation>
    </message>
    <message>
        <source>ffmpeg stopped: %1</source>
        <translation>ffmpeg se detuvo: %1</translation>
    </message>
    <message>
        <source>The parts file “%1” was not loaded. %2</source>
        <translation>No se cargó el archivo de piezas «%1». %2</translation>
    </message>
    <message>
        <source>Drawing needs a display with OpenGL 3.3. Without a screen, xvfb-run provides one.</source>
        <translation>Para dibujar hace falta una pantalla con OpenGL 3.3. Si no la hay, xvfb-run proporciona una.</translation>
    </message>
    <message>
        <source>Move Block</source>
        <translation>Mover bloque</translation>
    </message>
    <message>
        <source>Add Block</source>
        <translation>Añadir bloque</translation>
    </message>
    <message>
        <source>Delete Block</source>
        <translation>Eliminar bloque</translation>
    </message>
    <message>
        <source>Change Block</source>
        <translation>Cambiar bloque</translation>
    </message>
    <message>
        <source>Tidy Scripts</source>
        <translation>Ordenar guiones</translation>
    </message>
    <message>
        <source>Delete All Scripts</source>
        <translation>Eliminar todos los guiones</translation>
    </message>
    <message>
        <source>Delete Script</source>
        <translation>Eliminar guion</translation>
    </message>
    <message>
        <source>%1 was not imported. %2</source>
        <translation>No se importó %1. %2</translation>
    </message>
    <message>
        <source>Reset the run before exploding the model.</source>
        <translation>Reinicie la simulación antes de explosionar el modelo.</translation>
    </message>
    <message>
        <source>Change Biome</source>
        <translation>Cambiar bioma</translation>
    </message>
    <message>
        <source>Import Heights</source>
        <translation>Importar alturas</translation>
    </message>
    <message>
        <source>Generating the map</source>
        <translation>Generando el mapa</translation>
    </message>
    <message>
        <source>Planet %1</source>
        <translation>Planeta %1</translation>
    </message>
    <message>
        <source>Field %1</source>
        <translation>Campo %1</translation>
    </message>
    <message>
        <source>The biome file “%1” cannot be used. %2</source>
        <translation>No se puede usar el archivo de biomas «%1». %2</translation>
    </message>
    <message>
        <source>There is no camera to look through. Add one from the Parts panel.</source>
        <translation>No hay ninguna cámara por la que mirar. Añada una desde el panel Piezas.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>It must be between %1 and %2.</source>
        <translation>Debe estar entre %1 y %2.</translation>
    </message>
    <message>
        <source>Axle rod, %1 mm</source>
        <translation>Eje, %1 mm</translation>
    </message>
    <message>
        <source>Collar</source>
        <translation>Collarín</translation>
    </message>
    <message>
        <source>Crank, %1 holes</source>
        <translation>Manivela, %1 agujeros</translation>
    </message>
    <message>
        <source>Threaded crank</source>
        <translation>Manivela roscada</translation>
    </message>
    <message>
        <source>Double arm crank</source>
        <translation>Manivela de dos brazos</translation>
    </message>
    <message>
        <source>Bell crank, without boss</source>
        <translation>Palanca acodada, sin buje</translation>
    </message>
    <message>
        <source>Bell crank, with boss</source>
        <translation>Palanca acodada, con buje</translation>
    </message>
    <message>
        <source>Crank handle, %1 mm</source>
        <translation>Manubrio, %1 mm</translation>
    </message>
    <message>
        <source>Crank handle with grip, %1 mm</source>
        <translation>Manubrio con mango, %1 mm</translation>
    </message>
    <message>
        <source>Crankshaft</source>
        <translation>Cigüeñal</translation>
    </message>
    <message>
        <source>Screwed rod, %1 mm</source>
        <translation>Varilla roscada, %1 mm</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>Acoplamiento</translation>
    </message>
    <message>
        <source>Short coupling</source>
        <translation>Acoplamiento corto</translation>
    </message>
    <message>
        <source>Threaded coupling</source>
        <translation>Acoplamiento roscado</translation>
    </message>
    <message>
        <source>Strip coupling</source>
        <translation>Acoplamiento para tiras</translation>
    </message>
    <message>
        <source>Threaded boss</source>
        <translation>Buje roscado</translation>
    </message>
    <message>
        <source>Four-hole collar</source>
        <translation>Collarín de cuatro agujeros</translation>
    </message>
    <message>
        <source>Rod connector</source>
        <translation>Conector de ejes</translation>
    </message>
    <message>
        <source>Socket coupling</source>
        <translation>Acoplamiento de manguito</translation>
    </message>
    <message>
        <source>Dog clutch, one half</source>
        <translation>Embrague de garras, una mitad</translation>
    </message>
    <message>
        <source>Universal coupling, one half</source>
        <translation>Junta cardán, una mitad</translation>
    </message>
    <message>
        <source>Point a second half at the first to couple them.</source>
        <translation>Apunte otra mitad a la primera para acoplarlas.</translation>
    </message>
    <message>
        <source>Eccentric, %1 mm throw</source>
        <translation>Excéntrica, %1 mm de descentrado</translation>
    </message>
    <message>
        <source>Its strap is a part of its own.</source>
        <translation>Su abrazadera es una pieza aparte.</translation>
    </message>
    <message>
        <source>Eccentric strap</source>
        <translation>Abrazadera de excéntrica</translation>
    </message>
    <message>
        <source>Rod socket</source>
        <translation>Casquillo para eje</translation>
    </message>
    <message>
        <source>Handrail support</source>
        <translation>Soporte de pasamanos</translation>
    </message>
    <message>
        <source>Handrail coupling</source>
        <translation>Acoplamiento de pasamanos</translation>
    </message>
    <message>
        <source>Fork piece, large</source>
        <translation>Horquilla, grande</translation>
    </message>
    <message>
        <source>Fork piece, small</source>
        <translation>Horquilla, pequeña</translation>
    </message>
    <message>
        <source>End bearing</source>
        <translation>Cojinete de extremo</translation>
    </message>
    <message>
        <source>Rod and strip connector</source>
        <translation>Conector de eje y tira</translation>
    </message>
    <message>
        <source>Rod and strip connector, right angle</source>
        <translation>Conector de eje y tira, en ángulo recto</translation>
    </message>
    <message>
        <source>Slide piece</source>
        <translation>Corredera</translation>
    </message>
    <message>
        <source>Fishplate</source>
        <translation>Soporte plano</translation>
    </message>
    <message>
        <source>Angle bracket, %1 × %2 holes</source>
        <translation>Escuadra, %1 × %2 agujeros</translation>
    </message>
    <message>
        <source>Obtuse bracket</source>
        <translation>Escuadra obtusa</translation>
    </message>
    <message>
        <source>Double bracket, %1 × %2 holes</source>
        <translation>Soporte doble, %1 × %2 agujeros</translation>
    </message>
    <message>
        <source>Reversed bracket, %1 × %2 holes</source>
        <translation>Escuadra invertida, %1 × %2 agujeros</translation>
    </message>
    <message>
        <source>Double bent strip</source>
        <translation>Tira de doble codo</translation>
    </message>
    <message>
        <source>Single bent strip</source>
        <translation>Tira de un codo</translation>
    </message>
    <message>
        <source>Stepped bent strip</source>
        <translation>Tira acodada escalonada</translation>
    </message>
    <message>
        <source>Channel bearing</source>
        <translation>Cojinete en U</translation>
    </message>
    <message>
        <source>Girder bracket</source>
        <translation>Soporte de vigueta</translation>
    </message>
    <message>
        <source>Corner angle, right-hand</source>
        <translation>Escuadra de esquina, derecha</translation>
    </message>
    <message>
        <source>Corner angle, left-hand</source>
        <translation>Escuadra de esquina, izquierda</translation>
    </message>
    <message>
        <source>Corner bracket, %1 × %2 holes</source>
        <translation>Cantonera, %1 × %2 agujeros</translation>
    </message>
    <message>
        <source>Corner gusset</source>
        <translation>Cartela de esquina</translation>
    </message>
    <message>
        <source>Flanged bracket, right-hand</source>
        <translation>Soporte con pestaña, derecho</translation>
    </message>
    <message>
        <source>Flanged bracket, left-hand</source>
        <translation>Soporte con pestaña, izquierdo</translation>
    </message>
    <message>
        <source>Trunnion</source>
        <translation>Muñón</translation>
    </message>
    <message>
        <source>Flat trunnion</source>
        <translation>Muñón plano</translation>
    </message>
    <message>
        <source>Bolt, %1 mm</source>
        <translation>Tornillo, %1 mm</translation>
    </message>
    <message>
        <source>Its nuts and washers seat themselves.</source>
        <translation>Sus tuercas y arandelas se colocan solas.</translation>
    </message>
    <message>
        <source>Pivot bolt</source>
        <translation>Tornillo pivote</translation>
    </message>
    <message>
        <source>Set screw</source>
        <translation>Prisionero</translation>
    </message>
    <message>
        <source>Grub screw, %1 mm</source>
        <translation>Prisionero sin cabeza, %1 mm</translation>
    </message>
    <message>
        <source>Nut, square</source>
        <translation>Tuerca cuadrada</translation>
    </message>
    <message>
        <source>Nut, hexagonal</source>
        <translation>Tuerca hexagonal</translation>
    </message>
    <message>
        <source>Washer, %1 mm</source>
        <translation>Arandela, %1 mm</translation>
    </message>
    <message>
        <source>Plastic spacer, %1 mm</source>
        <translation>Separador de plástico, %1 mm</translation>
    </message>
    <message>
        <source>Threaded pin</source>
        <translation>Pasador roscado</translation>
    </message>
    <message>
        <source>Threaded pin, long</source>
        <translation>Pasador roscado, largo</translation>
    </message>
    <message>
        <source>Spring clip</source>
        <translation>Clip de resorte</translation>
    </message>
    <message>
        <source>Gear, %1 teeth</source>
        <translation>Engranaje, %1 dientes</translation>
    </message>
    <message>
        <source>A spur gear or pinion. Two whose teeth add up to a multiple of 38 mesh on the grid.</source>
        <translation>Un engranaje recto o piñón. Dos cuyos dientes sumen un múltiplo de 38 engranan en la retícula.</translation>
    </message>
    <message>
        <source>Wide pinion, %1 teeth, %2 mm</source>
        <translation>Piñón ancho, %1 dientes, %2 mm</translation>
    </message>
    <message>
        <source>Multipurpose gear</source>
        <translation>Engranaje multiuso</translation>
    </message>
    <message>
        <source>Large-tooth pinion</source>
        <translation>Piñón de dientes grandes</translation>
    </message>
    <message>
        <source>Large-tooth quadrant</source>
        <translation>Cuadrante de dientes grandes</translation>
    </message>
    <message>
        <source>Rack segment</source>
        <translation>Sector dentado</translation>
    </message>
    <message>
        <source>Contrate, %1 teeth</source>
        <translation>Corona, %1 dientes</translation>
    </message>
    <message>
        <source>Bevel gear, %1 teeth for %2</source>
        <translation>Engranaje cónico, %1 dientes para %2</translation>
    </message>
    <message>
        <source>Worm</source>
        <translation>Sinfín</translation>
    </message>
    <message>
        <source>Worm, left-hand</source>
        <translation>Sinfín, a izquierdas</translation>
    </message>
    <message>
        <source>Helical gear, %1 teeth</source>
        <translation>Engranaje helicoidal, %1 dientes</translation>
    </message>
    <message>
        <source>Helical gear, left-hand, %1 teeth</source>
        <translation>Engranaje helicoidal, a izquierdas, %1 dientes</translation>
    </message>
    <message>
        <source>Gear ring, %1 and %2 teeth</source>
        <translation>Anillo dentado, %1 y %2 dientes</translation>
    </message>
    <message>
        <source>Rack strip, %1 holes</source>
        <translation>Cremallera, %1 agujeros</translation>
    </message>
    <message>
        <source>Sprocket, %1 teeth</source>
        <translation>Rueda de cadena, %1 dientes</translation>
    </message>
    <message>
        <source>Ratchet wheel</source>
        <translation>Rueda de trinquete</translation>
    </message>
    <message>
        <source>Pawl, with boss</source>
        <translation>Trinquete, con buje</translation>
    </message>
    <message>
        <source>Pawl, with boss, left-hand</source>
        <translation>Trinquete, con buje, izquierdo</translation>
    </message>
    <message>
        <source>Pawl, without boss</source>
        <translation>Trinquete, sin buje</translation>
    </message>
    <message>
        <source>Angle girder, %1 holes</source>
        <translation>Vigueta angular, %1 agujeros</translation>
    </message>
    <message>
        <source>Flat girder, %1 holes</source>
        <translation>Vigueta plana, %1 agujeros</translation>
    </message>
    <message>
        <source>Braced girder, %1 holes</source>
        <translation>Viga de celosía, %1 agujeros</translation>
    </message>
    <message>
        <source>Circular girder</source>
        <translation>Vigueta circular</translation>
    </message>
    <message>
        <source>Flanged ring</source>
        <translation>Anillo con pestaña</translation>
    </message>
    <message>
        <source>Girder frame</source>
        <translation>Bastidor de vigueta</translation>
    </message>
    <message>
        <source>Clockwork motor, small</source>
        <translation>Motor de cuerda, pequeño</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 1000 rpm, stalling at 0.003 N·m.</source>
        <translation>Gira el eje de su cojinete de salida a unas 1000 rpm y se cala a 0,003 N·m.</translation>
    </message>
    <message>
        <source>Clockwork motor, large</source>
        <translation>Motor de cuerda, grande</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 600 rpm, stalling at 0.03 N·m.</source>
        <translation>Gira el eje de su cojinete de salida a unas 600 rpm y se cala a 0,03 N·m.</translation>
    </message>
    <message>
        <source>Electric motor, 12 V</source>
        <translation>Motor eléctrico, 12 V</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 7000 rpm, stalling at 0.015 N·m.</source>
        <translation>Gira el eje de su cojinete de salida a unas 7000 rpm y se cala a 0,015 N·m.</translation>
    </message>
    <message>
        <source>Electric motor, 20 V</source>
        <translation>Motor eléctrico, 20 V</translation>
    </message>
    <message>
        <source>Geared motor, six-speed</source>
        <translation>Motorreductor, seis marchas</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 115 rpm, stalling at 0.5 N·m.</source>
        <translation>Gira el eje de su cojinete de salida a unas 115 rpm y se cala a 0,5 N·m.</translation>
    </message>
    <message>
        <source>Tension spring</source>
        <translation>Muelle de tracción</translation>
    </message>
    <message>
        <source>Its shape at rest. For a spring that stretches and pulls, use Build ▸ Spring.</source>
        <translation>Su forma en reposo. Para un muelle que se estire y tire, use Construir ▸ Muelle.</translation>
    </message>
    <message>
        <source>Compression spring</source>
        <translation>Muelle de compresión</translation>
    </message>
    <message>
        <source>Cord anchoring spring</source>
        <translation>Muelle de anclaje de cuerda</translation>
    </message>
    <message>
        <source>To lay the cord itself, use Build ▸ Cord.</source>
        <translation>Para tender la cuerda, use Construir ▸ Cuerda.</translation>
    </message>
    <message>
        <source>Loaded hook, large</source>
        <translation>Gancho lastrado, grande</translation>
    </message>
    <message>
        <source>Loaded hook, small</source>
        <translation>Gancho lastrado, pequeño</translation>
    </message>
    <message>
        <source>Wire hook</source>
        <translation>Gancho de alambre</translation>
    </message>
    <message>
        <source>Weight, 50 g</source>
        <translation>Pesa, 50 g</translation>
    </message>
    <message>
        <source>Hanging weight, %1 mm</source>
        <translation>Pesa colgante, %1 mm</translation>
    </message>
    <message>
        <source>A load for a crane or a lift. It weighs 20 g a millimetre, so 50 mm is 1 kg.</source>
        <translation>Una carga para una grúa o un elevador. Pesa 20 g por milímetro, así que 50 mm son 1 kg.</translation>
    </message>
    <message>
        <source>Weight, 25 g</source>
        <translation>Pesa, 25 g</translation>
    </message>
    <message>
        <source>Centre fork</source>
        <translation>Horquilla de centrar</translation>
    </message>
    <message>
        <source>Boiler</source>
        <translation>Caldera</translation>
    </message>
    <message>
        <source>Sleeve piece</source>
        <translation>Manguito</translation>
    </message>
    <message>
        <source>Boiler end</source>
        <translation>Tapa de caldera</translation>
    </message>
    <message>
        <source>Chimney adaptor</source>
        <translation>Adaptador de chimenea</translation>
    </message>
    <message>
        <source>Driving band, 64 mm</source>
        <translation>Correa, 64 mm</translation>
    </message>
    <message>
        <source>A loose ring. For one that works, use Build ▸ Belt or Build ▸ Rubber Band.</source>
        <translation>Un aro suelto. Para uno que funcione, use Construir ▸ Correa o Construir ▸ Goma elástica.</translation>
    </message>
    <message>
        <source>Driving band, 152 mm</source>
        <translation>Correa, 152 mm</translation>
    </message>
    <message>
        <source>Driving band, 254 mm</source>
        <translation>Correa, 254 mm</translation>
    </message>
    <message>
        <source>Driving band, heavy, 254 mm</source>
        <translation>Correa gruesa, 254 mm</translation>
    </message>
    <message>
        <source>Driving band, heavy, 381 mm</source>
        <translation>Correa gruesa, 381 mm</translation>
    </message>
    <message>
        <source>Driving band, heavy, 508 mm</source>
        <translation>Correa gruesa, 508 mm</translation>
    </message>
    <message>
        <source>Flat plate, %1 × %2 holes</source>
        <translation>Placa plana, %1 × %2 agujeros</translation>
    </message>
    <message>
        <source>Flanged plate, %1 × %2 holes</source>
        <translation>Placa con pestañas, %1 × %2 agujeros</translation>
    </message>
    <message>
        <source>Base plate, %1 × %2 holes</source>
        <translation>Placa base, %1 × %2 agujeros</translation>
    </message>
    <message>
        <source>A plate flanged on all four sides.</source>
        <translation>Una placa con pestañas en los cuatro lados.</translation>
    </message>
    <message>
        <source>Sector plate, flanged</source>
        <translation>Placa de sector, con pestañas</translation>
    </message>
    <message>
        <source>Flexible plate, %1 × %2 holes</source>
        <translation>Placa flexible, %1 × %2 agujeros</translation>
    </message>
    <message>
        <source>Strip plate, %1 × %2 holes</source>
        <translation>Placa tira, %1 × %2 agujeros</translation>
    </message>
    <message>
        <source>Plastic plate, %1 × %2 holes</source>
        <translation>Placa de plástico, %1 × %2 agujeros</translation>
    </message>
    <message>
        <source>Transparent plate, %1 × %2 holes</source>
        <translation>Placa transparente, %1 × %2 agujeros</translation>
    </message>
    <message>
        <source>Triangular flexible plate, %1 × %2 holes</source>
        <translation>Placa flexible triangular, %1 × %2 agujeros</translation>
    </message>
    <message>
        <source>Triangular plate, large</source>
        <translation>Placa triangular, grande</translation>
    </message>
    <message>
        <source>Triangular plate, small</source>
        <translation>Placa triangular, pequeña</translation>
    </message>
    <message>
        <source>Curved plate</source>
        <translation>Placa curva</translation>
    </message>
    <message>
        <source>Semicircular plate</source>
        <translation>Placa semicircular</translation>
    </message>
    <message>
        <source>Circular plate, 6 in</source>
        <translation>Placa circular, 6 pulg.</translation>
    </message>
    <message>
        <source>Circular plate, 4 in</source>
        <translation>Placa circular, 4 pulg.</translation>
    </message>
    <message>
        <source>Strip, %1 holes</source>
        <translation>Tira, %1 agujeros</translation>
    </message>
    <message>
        <source>Strip, 4 holes and a centre hole</source>
        <translation>Tira, 4 agujeros y uno central</translation>
    </message>
    <message>
        <source>Narrow strip, %1 holes</source>
        <translation>Tira estrecha, %1 agujeros</translation>
    </message>
    <message>
        <source>Slotted strip, long</source>
        <translation>Tira ranurada, larga</translation>
    </message>
    <message>
        <source>Slotted strip, short</source>
        <translation>Tira ranurada, corta</translation>
    </message>
    <message>
        <source>Formed strip, slotted</source>
        <translation>Tira conformada, ranurada</translation>
    </message>
    <message>
        <source>Curved strip, %1 holes, %2 mm radius, %3°</source>
        <translation>Tira curva, %1 agujeros, radio de %2 mm, %3°</translation>
    </message>
    <message>
        <source>Double angle strip, %1 × %2 holes</source>
        <translation>Tira doblada, %1 × %2 agujeros</translation>
    </message>
    <message>
        <source>Circular strip</source>
        <translation>Tira circular</translation>
    </message>
    <message>
        <source>Bush wheel, 8 holes</source>
        <translation>Rueda con buje, 8 agujeros</translation>
    </message>
    <message>
        <source>Bush wheel, 6 holes</source>
        <translation>Rueda con buje, 6 agujeros</translation>
    </message>
    <message>
        <source>Bush wheel, small</source>
        <translation>Rueda con buje, pequeña</translation>
    </message>
    <message>
        <source>Wheel disc, 8 holes</source>
        <translation>Disco, 8 agujeros</translation>
    </message>
    <message>
        <source>Wheel disc, 6 holes</source>
        <translation>Disco, 6 agujeros</translation>
    </message>
    <message>
        <source>Face plate</source>
        <translation>Plato</translation>
    </message>
    <message>
        <source>Face plate, without boss</source>
        <translation>Plato, sin buje</translation>
    </message>
    <message>
        <source>Pulley, %1 mm</source>
        <translation>Polea, %1 mm</translation>
    </message>
    <message>
        <source>Loose pulley, %1 mm</source>
        <translation>Polea loca, %1 mm</translation>
    </message>
    <message>
        <source>Cone pulley</source>
        <translation>Polea escalonada</translation>
    </message>
    <message>
        <source>Winding drum</source>
        <translation>Tambor de enrollar</translation>
    </message>
    <message>
        <source>A cord that ends on it winds on, at a radius of 6.35 mm.</source>
        <translation>Una cuerda que termina en él se enrolla con un radio de 6,35 mm.</translation>
    </message>
    <message>
        <source>Flanged wheel, large</source>
        <translation>Rueda con pestaña, grande</translation>
    </message>
    <message>
        <source>Flanged wheel, small</source>
        <translation>Rueda con pestaña, pequeña</translation>
    </message>
    <message>
        <source>Wheel flange</source>
        <translation>Pestaña de rueda</translation>
    </message>
    <message>
        <source>Hub disc</source>
        <translation>Disco de cubo</translation>
    </message>
    <message>
        <source>Spoked wheel</source>
        <translation>Rueda de radios</translation>
    </message>
    <message>
        <source>Flywheel</source>
        <translation>Volante de inercia</translation>
    </message>
    <message>
        <source>Steering wheel, small</source>
        <translation>Volante, pequeño</translation>
    </message>
    <message>
        <source>Steering wheel, large</source>
        <translation>Volante, grande</translation>
    </message>
    <message>
        <source>Road wheel, 2½ in</source>
        <translation>Rueda de coche, 2½ pulg.</translation>
    </message>
    <message>
        <source>Road wheel, 4¼ in</source>
        <translation>Rueda de coche, 4¼ pulg.</translation>
    </message>
    <message>
        <source>Tyre, for a %1 mm pulley, %2 × %3</source>
        <translation>Neumático, para polea de %1 mm, %2 × %3</translation>
    </message>
    <message>
        <source>Snaps on to the pulley of the same size.</source>
        <translation>Encaja en la polea del mismo tamaño.</translation>
    </message>
    <message>
        <source>Tractor tyre, for a %1 mm pulley, %2 × %3</source>
        <translation>Neumático de tractor, para polea de %1 mm, %2 × %3</translation>
    </message>
    <message>
        <source>Rubber ring, for a %1 mm pulley, %2 × %3</source>
        <translation>Aro de goma, para polea de %1 mm, %2 × %3</translation>
    </message>
    <message>
        <source>Pulley with tyre, 37 mm</source>
        <translation>Polea con neumático, 37 mm</translation>
    </message>
    <message>
        <source>Pulley with tyre, 69 mm</source>
        <translation>Polea con neumático, 69 mm</translation>
    </message>
    <message>
        <source>Flat beam, %1 holes</source>
        <translation>Viga plana, %1 agujeros</translation>
    </message>
    <message>
        <source>U-channel, %1-bore</source>
        <translation>Canal en U, %1 taladros</translation>
    </message>
    <message>
        <source>Low channel, %1-bore</source>
        <translation>Canal bajo, %1 taladros</translation>
    </message>
    <message>
        <source>Grid plate, %1 × %2 holes</source>
        <translation>Placa de retícula, %1 × %2 agujeros</translation>
    </message>
    <message>
        <source>Pattern plate, %1-bore</source>
        <translation>Placa con patrón, %1 taladros</translation>
    </message>
    <message>
        <source>D-shaft, %1 mm</source>
        <translation>Eje en D, %1 mm</translation>
    </message>
    <message>
        <source>Hexagon shaft, %1 mm</source>
        <translation>Eje hexagonal, %1 mm</translation>
    </message>
    <message>
        <source>D-bore collar</source>
        <translation>Collarín en D</translation>
    </message>
    <message>
        <source>Hexagon collar</source>
        <translation>Collarín hexagonal</translation>
    </message>
    <message>
        <source>D-bore hub</source>
        <translation>Buje en D</translation>
    </message>
    <message>
        <source>Hexagon hub</source>
        <translation>Buje hexagonal</translation>
    </message>
    <message>
        <source>Bearing block, 6 mm</source>
        <translation>Soporte de cojinete, 6 mm</translation>
    </message>
    <message>
        <source>Bearing block, 8 mm</source>
        <translation>Soporte de cojinete, 8 mm</translation>
    </message>
    <message>
        <source>Traction wheel, 72 mm</source>
        <translation>Rueda de tracción, 72 mm</translation>
    </message>
    <message>
        <source>Traction wheel, 96 mm</source>
        <translation>Rueda de tracción, 96 mm</translation>
    </message>
    <message>
        <source>Traction wheel, 120 mm</source>
        <translation>Rueda de tracción, 120 mm</translation>
    </message>
    <message>
        <source>A spur gear or pinion. Two whose teeth add up to a multiple of 20 mesh on the grid.</source>
        <translation>Un engranaje recto o piñón. Dos cuyos dientes sumen un múltiplo de 20 engranan en la retícula.</translation>
    </message>
    <message>
        <source>It drives any spur gear of its system.</source>
        <translation>Mueve cualquier engranaje recto de su sistema.</translation>
    </message>
    <message>
        <source>Rack, %1 holes</source>
        <translation>Cremallera, %1 agujeros</translation>
    </message>
    <message>
        <source>Pawl</source>
        <translation>Trinquete</translation>
    </message>
    <message>
        <source>Pawl, left-hand</source>
        <translation>Trinquete, izquierdo</translation>
    </message>
    <message>
        <source>Lead screw, %1 mm</source>
        <translation>Husillo, %1 mm</translation>
    </message>
    <message>
        <source>Lead screw collar</source>
        <translation>Collarín de husillo</translation>
    </message>
    <message>
        <source>Lead screw bearing</source>
        <translation>Cojinete de husillo</translation>
    </message>
    <message>
        <source>Lead screw nut</source>
        <translation>Tuerca de husillo</translation>
    </message>
    <message>
        <source>Screw, %1 mm</source>
        <translation>Tornillo, %1 mm</translation>
    </message>
    <message>
        <source>Spacer, %1 mm</source>
        <translation>Separador, %1 mm</translation>
    </message>
    <message>
        <source>Geared motor, 312 rpm</source>
        <translation>Motorreductor, 312 rpm</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 312 rpm, stalling at 2.38 N·m.</source>
        <translation>Gira el eje de su cojinete de salida a unas 312 rpm y se cala a 2,38 N·m.</translation>
    </message>
    <message>
        <source>Corner plate, %1 × %2 holes</source>
        <translation>Placa de esquina, %1 × %2 agujeros</translation>
    </message>
    <message>
        <source>Road wheel, 55 mm</source>
        <translation>Rueda de coche, 55 mm</translation>
    </message>
    <message>
        <source>A spur gear or pinion. Two whose teeth add up to a multiple of 40 mesh on the grid.</source>
        <translation>Un engranaje recto o piñón. Dos cuyos dientes sumen un múltiplo de 40 engranan en la retícula.</translation>
    </message>
    <message>
        <source>Geared motor</source>
        <translation>Motorreductor</translation>
    </message>
    <message>
        <source>Nut, 8-32</source>
        <translation>Tuerca, 8-32</translation>
    </message>
    <message>
        <source>Washer, No. 8</source>
        <translation>Arandela, n.º 8</translation>
    </message>
    <message>
        <source>Nut, M4</source>
        <translation>Tuerca, M4</translation>
    </message>
    <message>
        <source>Washer, M4</source>
        <translation>Arandela, M4</translation>
    </message>
    <message>
        <source>Nut, M4 thin</source>
        <translation>Tuerca, M4 baja</translation>
    </message>
    <message>
        <source>Bar, %1 holes</source>
        <translation>Barra, %1 agujeros</translation>
    </message>
    <message>
        <source>C-channel 2 wide, %1 holes</source>
        <translation>Canal en C de 2, %1 agujeros</translation>
    </message>
    <message>
        <source>C-channel 3 wide, %1 holes</source>
        <translation>Canal en C de 3, %1 agujeros</translation>
    </message>
    <message>
        <source>C-channel 5 wide, %1 holes</source>
        <translation>Canal en C de 5, %1 agujeros</translation>
    </message>
    <message>
        <source>Angle 2 × 2, %1 holes</source>
        <translation>Angular 2 × 2, %1 agujeros</translation>
    </message>
    <message>
        <source>Plate, %1 × %2 holes</source>
        <translation>Placa, %1 × %2 agujeros</translation>
    </message>
    <message>
        <source>Gusset, %1 × %2 holes</source>
        <translation>Cartela, %1 × %2 agujeros</translation>
    </message>
    <message>
        <source>Square shaft, %1 mm</source>
        <translation>Eje cuadrado, %1 mm</translation>
    </message>
    <message>
        <source>Strong shaft, %1 mm</source>
        <translation>Eje reforzado, %1 mm</translation>
    </message>
    <message>
        <source>Shaft collar</source>
        <translation>Collarín de eje</translation>
    </message>
    <message>
        <source>Strong collar</source>
        <translation>Collarín reforzado</translation>
    </message>
    <message>
        <source>Flat bearing</source>
        <translation>Cojinete plano</translation>
    </message>
    <message>
        <source>Strong bearing</source>
        <translation>Cojinete reforzado</translation>
    </message>
    <message>
        <source>Shaft lock bar</source>
        <translation>Barra de bloqueo de eje</translation>
    </message>
    <message>
        <source>Traction wheel, 2¾ in</source>
        <translation>Rueda de tracción, 2¾ pulg.</translation>
    </message>
    <message>
        <source>Traction wheel, 3¼ in</source>
        <translation>Rueda de tracción, 3¼ pulg.</translation>
    </message>
    <message>
        <source>Traction wheel, 4 in</source>
        <translation>Rueda de tracción, 4 pulg.</translation>
    </message>
    <message>
        <source>A spur gear or pinion. Two whose teeth add up to a multiple of 24 mesh on the grid.</source>
        <translation>Un engranaje recto o piñón. Dos cuyos dientes sumen un múltiplo de 24 engranan en la retícula.</translation>
    </message>
    <message>
        <source>Strong gear, %1 teeth</source>
        <translation>Engranaje reforzado, %1 dientes</translation>
    </message>
    <message>
        <source>Standoff, %1 mm</source>
        <translation>Distanciador, %1 mm</translation>
    </message>
    <message>
        <source>Motor 11 W, 100 rpm</source>
        <translation>Motor 11 W, 100 rpm</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 100 rpm, stalling at 2.1 N·m.</source>
        <translation>Gira el eje de su cojinete de salida a unas 100 rpm y se cala a 2,1 N·m.</translation>
    </message>
    <message>
        <source>Motor 11 W, 200 rpm</source>
        <translation>Motor 11 W, 200 rpm</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 200 rpm, stalling at 1.05 N·m.</source>
        <translation>Gira el eje de su cojinete de salida a unas 200 rpm y se cala a 1,05 N·m.</translation>
    </message>
    <message>
        <source>Motor 11 W, 600 rpm</source>
        <translation>Motor 11 W, 600 rpm</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 600 rpm, stalling at 0.35 N·m.</source>
        <translation>Gira el eje de su cojinete de salida a unas 600 rpm y se cala a 0,35 N·m.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Villager</source>
        <translation>Aldeano</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Guardia</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Esqueleto</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Oveja</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Ciervo</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Lobo</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Camello</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Cama</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Banco</translation>
    </message>
    <message>
        <source>Baker&apos;s counter</source>
        <translation>Mostrador de panadero</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Yunque</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Barril</translation>
    </message>
    <message>
        <source>Council table</source>
        <translation>Mesa del consejo</translation>
    </message>
    <message>
        <source>Throne</source>
        <translation>Trono</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Pozo</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Cofre</translation>
    </message>
    <message>
        <source>Live coil</source>
        <translation>Bobina con corriente</translation>
    </message>
    <message>
        <source>Obelisk</source>
        <translation>Obelisco</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>Roble</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Pino</translation>
    </message>
    <message>
        <source>Palm</source>
        <translation>Palmera</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Cactus</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Arbusto</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Flores</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>Juncos</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ladrillo</translation>
    </message>
    <message>
        <source>Mud brick</source>
        <translation>Adobe</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Straw</source>
        <translation>Paja</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Hierro</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Cobre</translation>
    </message>
    <message>
        <source>Titanium</source>
        <translation>Titanio</translation>
    </message>
    <message>
        <source>Gold coin</source>
        <translation>Moneda de oro</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Manzana</translation>
    </message>
    <message>
        <source>Berries</source>
        <translation>Bayas</translation>
    </message>
    <message>
        <source>Loaf</source>
        <translation>Hogaza</translation>
    </message>
    <message>
        <source>Flask of water</source>
        <translation>Cantimplora</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Antorcha</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Espada</translation>
    </message>
    <message>
        <source>Pickaxe</source>
        <translation>Pico</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Casco</translation>
    </message>
    <message>
        <source>Ancient vase</source>
        <translation>Vasija antigua</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Wall with window</source>
        <translation>Pared con ventana</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Poste</translation>
    </message>
    <message>
        <source>Ceiling with roof</source>
        <translation>Techo con tejado</translation>
    </message>
    <message>
        <source>Covering</source>
        <translation>Cubierta</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Valla</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Travesaños</translation>
    </message>
    <message>
        <source>Broken wall</source>
        <translation>Muro en ruinas</translation>
    </message>
    <message>
        <source>Shaft</source>
        <translation>Fuste</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Pradera</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Playa</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Marisma</translation>
    </message>
    <message>
        <source>Steppe</source>
        <translation>Estepa</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Desierto</translation>
    </message>
    <message>
        <source>Savanna</source>
        <translation>Sabana</translation>
    </message>
    <message>
        <source>Rainforest</source>
        <translation>Selva</translation>
    </message>
    <message>
        <source>Taiga</source>
        <translation>Taiga</translation>
    </message>
    <message>
        <source>Tundra</source>
        <translation>Tundra</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>Montaña</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Nieve</translation>
    </message>
    <message>
        <source>River and lake</source>
        <translation>Río y lago</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>Pavimento</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Cancelado. No se escribió nada.</translation>
    </message>
    <message>
        <source>A motor needs a hole for its output.</source>
        <translation>Un motor necesita un agujero para su salida.</translation>
    </message>
    <message>
        <source>Let go on another hole to move the pivot there. Esc cancels.</source>
        <translation>Suelte sobre otro agujero para llevar allí el pivote. Esc cancela.</translation>
    </message>
    <message>
        <source>Move Pivot</source>
        <translation>Mover pivote</translation>
    </message>
    <message>
        <source>One tight bolt locks it (%1).</source>
        <translation>Lo traba un tornillo apretado (%1).</translation>
    </message>
    <message>
        <source>%1 That is with %2 held; if that turns too, add its turns × %3.</source>
        <translation>%1 Eso con %2 en reposo; si también gira, sume sus vueltas × %3.</translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n pair(s) of gears that no frame holds together.</source>
        <translation>
            <numerusform>Se omite %n par de engranajes que ningún bastidor mantiene juntos.</numerusform>
            <numerusform>Se omiten %n pares de engranajes que ningún bastidor mantiene juntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>URDF cannot close loops, so it leaves out %n joint(s), starting with %1.</source>
        <translation>
            <numerusform>URDF no puede cerrar lazos, así que omite %n unión: %1.</numerusform>
            <numerusform>URDF no puede cerrar lazos, así que omite %n uniones, empezando por %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>URDF can tie a joint to one other only, so it leaves out %n pair(s) of gears.</source>
        <translation>
            <numerusform>URDF solo puede ligar una unión a otra, así que omite %n par de engranajes.</numerusform>
            <numerusform>URDF solo puede ligar una unión a otra, así que omite %n pares de engranajes.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has stalled: %2 cannot be turned by its wheel. Drive the worm instead.</source>
        <translation>%1 se ha calado: su rueda no puede hacer girar %2. Accione el sinfín.</translation>
    </message>
    <message>
        <source>None of its bolt holes lines up here. Turn it, or try another hole.</source>
        <translation>Ninguno de sus agujeros de fijación se alinea aquí. Gírela o pruebe otro agujero.</translation>
    </message>
    <message numerus="yes">
        <source>%1: use hole(s) %2 from the bottom.</source>
        <translation>
            <numerusform>%1: use el agujero %2 desde abajo.</numerusform>
            <numerusform>%1: use los agujeros %2 desde abajo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: use hole(s) %2 from one end.</source>
        <translation>
            <numerusform>%1: use el agujero %2 desde un extremo.</numerusform>
            <numerusform>%1: use los agujeros %2 desde un extremo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Do up the bolts before you thread those parts on the axle.</source>
        <translation>Apriete los tornillos antes de ensartar esas piezas en el eje.</translation>
    </message>
    <message>
        <source>Driven: %1</source>
        <translation>Accionado: %1</translation>
    </message>
    <message>
        <source>Scene items are plain shapes in it, without their pictures, text or models.</source>
        <translation>Los objetos de escena quedan como formas simples, sin sus imágenes, textos ni modelos.</translation>
    </message>
    <message>
        <source>Cords, chains and springs stay still in the animation.</source>
        <translation>Las cuerdas, las cadenas y los muelles no se mueven en la animación.</translation>
    </message>
    <message>
        <source>%1 reaches more than %2 m from its origin.</source>
        <translation>%1 llega a más de %2 m de su origen.</translation>
    </message>
    <message>
        <source>A command or a scene can hold at most %1 values.</source>
        <translation>Un comando o una escena puede contener como máximo %1 valores.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit the rest of the model.</source>
        <translation>«%1» no concuerda con el resto del modelo.</translation>
    </message>
    <message>
        <source>With its submodels expanded, a part can be enlarged at most %1 times.</source>
        <translation>Con los submodelos expandidos, una pieza puede ampliarse como máximo %1 veces.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>A torque curve needs from 2 to %1 points.</source>
        <translation>Una curva de par necesita de 2 a %1 puntos.</translation>
    </message>
    <message>
        <source>A torque curve&apos;s speeds and torques must be between 0 and 1,000,000.</source>
        <translation>Las velocidades y los pares de una curva de par deben estar entre 0 y 1 000 000.</translation>
    </message>
    <message>
        <source>Each speed of a torque curve must be higher than the one before.</source>
        <translation>Cada velocidad de una curva de par debe ser mayor que la anterior.</translation>
    </message>
    <message>
        <source>%1 holds it</source>
        <translation>%1 lo sujeta</translation>
    </message>
    <message>
        <source>%1 is tight</source>
        <translation>%1 está apretado</translation>
    </message>
    <message>
        <source>The set screw of %1 is tight</source>
        <translation>El prisionero de %1 está apretado</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in a submodel that is placed more than once. Give its path, such as &quot;%2&quot;.</source>
        <translation>«%1» está en un submodelo colocado más de una vez. Indique su ruta, como «%2».</translation>
    </message>
    <message>
        <source>The scene has a number that is too large.</source>
        <translation>La escena tiene un número demasiado grande.</translation>
    </message>
    <message>
        <source>An XRWise scene must have &quot;items&quot;, an object in braces.</source>
        <translation>Una escena XRWise debe tener «items», un objeto entre llaves.</translation>
    </message>
    <message>
        <source>&quot;groups&quot; must be an object in braces.</source>
        <translation>«groups» debe ser un objeto entre llaves.</translation>
    </message>
    <message>
        <source>Grip</source>
        <comment>of the ground</comment>
        <translation>Agarre</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Mostrar la versión</translation>
    </message>
    <message>
        <source>The output could not be written. Check the disk&apos;s free space.</source>
        <translation>No se pudo escribir la salida. Compruebe el espacio libre del disco.</translation>
    </message>
    <message>
        <source>%1 does not apply to a .%2 file. Leave it out.</source>
        <translation>%1 no se aplica a un archivo .%2. Omítalo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not expected here.</source>
        <translation>Aquí no se espera «%1».</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>Give %1 one value.</source>
        <translation>Dé a %1 un solo valor.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;.</source>
        <translation>%1 no puede ser «%2».</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPCIONES</translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation>SUBCOMANDO</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>OBLIGATORIO</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXTO</translation>
    </message>
    <message>
        <source>FLOAT</source>
        <translation>REAL</translation>
    </message>
    <message>
        <source>INT</source>
        <translation>ENTERO</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Subcomandos</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Mostrar esta ayuda</translation>
    </message>
    <message>
        <source>%1 See %2 --help.</source>
        <translation>%1 Consulte %2 --help.</translation>
    </message>
    <message>
        <source>%1 and %2 are %3 mm too far apart, and will slip under load. Move them closer.</source>
        <translation>%1 y %2 están %3 mm demasiado lejos y saltarán bajo carga. Acérquelos.</translation>
    </message>
    <message>
        <source>%1 and %2 are %3 mm too far apart to mesh. Move them closer.</source>
        <translation>%1 y %2 están %3 mm demasiado lejos para engranar. Acérquelos.</translation>
    </message>
    <message>
        <source>%1 is there twice, in the same place. Delete one of them.</source>
        <translation>%1 está dos veces en el mismo sitio. Elimine una de las dos.</translation>
    </message>
    <message>
        <source>%1 overlaps %2. Move one of them.</source>
        <translation>%1 se solapa con %2. Mueva una de ellas.</translation>
    </message>
    <message numerus="yes">
        <source>%1 overlaps %2 and %n more part(s). Move it clear.</source>
        <translation>
            <numerusform>%1 se solapa con %2 y %n pieza más. Apártela.</numerusform>
            <numerusform>%1 se solapa con %2 y %n piezas más. Apártela.</numerusform>
        </translation>
    </message>
    <message>
        <source>The part type &quot;%1&quot; is not known here. Add its parts file or library, or change its type.</source>
        <translation>El tipo de pieza «%1» no se conoce aquí. Añada su archivo de piezas o su biblioteca, o cambie el tipo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more part(s) are not fastened to the rest of the model. Join them to it, or ground them.</source>
        <translation>
            <numerusform>%1 y %n pieza más no están sujetas al resto del modelo. Únalas a él o ánclelas.</numerusform>
            <numerusform>%1 y %n piezas más no están sujetas al resto del modelo. Únalas a él o ánclelas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 are not parallel, so one chain cannot go round both. Put them on parallel rods.</source>
        <translation>%1 y %2 no son paralelas, así que una cadena no puede rodear ambas. Póngalas en ejes paralelos.</translation>
    </message>
    <message>
        <source>A chain runs on sprockets, and %1 is not one. Choose a sprocket.</source>
        <translation>Una cadena va sobre ruedas de cadena, y %1 no lo es. Elija una rueda de cadena.</translation>
    </message>
    <message>
        <source>A belt runs on pulleys, and it does not go round %1. Choose a pulley.</source>
        <translation>Una correa va sobre poleas, y no rodea %1. Elija una polea.</translation>
    </message>
    <message>
        <source>No part has the id &quot;%1&quot;. Check its spelling.</source>
        <translation>Ninguna pieza tiene el id «%1». Revise cómo se escribe.</translation>
    </message>
    <message>
        <source>Its shape has no use for “%1”. Leave it out.</source>
        <translation>Su forma no usa «%1». Omítalo.</translation>
    </message>
    <message>
        <source>It has no body. Give it some thickness.</source>
        <translation>No tiene cuerpo. Dele algo de grosor.</translation>
    </message>
    <message>
        <source>Its holes and edges run into each other. Make it larger, or its holes smaller.</source>
        <translation>Sus agujeros y bordes se cruzan. Agrándela o reduzca sus agujeros.</translation>
    </message>
    <message>
        <source>A mesh cannot be bent. Model it in its bent shape.</source>
        <translation>Una malla no se puede curvar. Modélela ya curvada.</translation>
    </message>
    <message>
        <source>It is larger than %1 MB. Choose a smaller file.</source>
        <translation>Ocupa más de %1 MB. Elija un archivo más pequeño.</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write a code such as #c0392b.</source>
        <translation>«%1» no es un color. Escriba un código como #c0392b.</translation>
    </message>
    <message>
        <source>“%1” means nothing here. Check its spelling, or leave it out.</source>
        <translation>«%1» no significa nada aquí. Revise cómo se escribe u omítalo.</translation>
    </message>
    <message>
        <source>It needs a newer version of Trunnion. Update the program to open it.</source>
        <translation>Necesita una versión más reciente de Trunnion. Actualice el programa para abrirlo.</translation>
    </message>
    <message>
        <source>Two families have the key “%1”. Rename one of them.</source>
        <translation>Dos familias tienen la clave «%1». Cambie el nombre de una.</translation>
    </message>
    <message>
        <source>The bore is too wide for the boss. Widen the boss.</source>
        <translation>El taladro es demasiado ancho para el buje. Ensanche el buje.</translation>
    </message>
    <message>
        <source>There is no room between the spokes. Use fewer spokes, or a larger wheel.</source>
        <translation>No hay espacio entre los radios. Use menos radios o una rueda mayor.</translation>
    </message>
    <message>
        <source>It is too small for its bore. Choose a larger size.</source>
        <translation>Es demasiado pequeña para su taladro. Elija un tamaño mayor.</translation>
    </message>
    <message>
        <source>It is too short for a tooth. Choose a larger size.</source>
        <translation>Es demasiado corta para un diente. Elija un tamaño mayor.</translation>
    </message>
    <message>
        <source>The wire is too thick for the coil. Use thinner wire, or fewer turns.</source>
        <translation>El alambre es demasiado grueso para la espiral. Use un alambre más fino o menos vueltas.</translation>
    </message>
    <message>
        <source>That hole takes another kind of pin. Choose another hole.</source>
        <translation>Ese agujero admite otro tipo de pasador. Elija otro agujero.</translation>
    </message>
    <message>
        <source>A %1 mm pin is too large for a %2 mm hole. Use parts of one system.</source>
        <translation>Un pasador de %1 mm es demasiado grande para un agujero de %2 mm. Use piezas de un mismo sistema.</translation>
    </message>
    <message>
        <source>A %1 mm pin is too small for a %2 mm hole. Use parts of one system.</source>
        <translation>Un pasador de %1 mm es demasiado pequeño para un agujero de %2 mm. Use piezas de un mismo sistema.</translation>
    </message>
    <message>
        <source>There is no part &quot;%1&quot;. Choose one from the Parts panel.</source>
        <translation>No existe la pieza «%1». Elija una en el panel Piezas.</translation>
    </message>
    <message>
        <source>That submodel has no parts. Delete it, or choose another.</source>
        <translation>Ese submodelo no tiene piezas. Elimínelo o elija otro.</translation>
    </message>
    <message>
        <source>That part is outside the submodel that is being edited. Finish editing it first.</source>
        <translation>Esa pieza está fuera del submodelo que se está editando. Termine antes de editarlo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice. Keep one of them.</source>
        <translation>«%1» aparece dos veces. Deje solo uno.</translation>
    </message>
    <message>
        <source>This command does not take &quot;%1&quot;. Leave it out.</source>
        <translation>Este comando no admite «%1». Omítalo.</translation>
    </message>
    <message>
        <source>The different parts of a model can have at most %1 triangles or %2 holes together. Split the model into several files.</source>
        <translation>Las distintas piezas de un modelo pueden tener en total como máximo %1 triángulos o %2 agujeros. Reparta el modelo en varios archivos.</translation>
    </message>
    <message>
        <source>This is not an LDraw model: %1 cannot be understood, and nothing is placed. Choose another file.</source>
        <translation>No es un modelo LDraw: no se entiende la %1 y no se coloca nada. Elija otro archivo.</translation>
    </message>
    <message>
        <source>The file is empty. Choose another, or restore it from a backup.</source>
        <translation>El archivo está vacío. Elija otro o restáurelo desde una copia de seguridad.</translation>
    </message>
    <message>
        <source>It is not an STL or OBJ file, or it has been cut short. Export it again.</source>
        <translation>No es un archivo STL ni OBJ, o está truncado. Vuelva a exportar el archivo.</translation>
    </message>
    <message>
        <source>It holds a coordinate that is not a sensible number. Export it again.</source>
        <translation>Contiene una coordenada que no es un número razonable. Vuelva a exportar el archivo.</translation>
    </message>
    <message>
        <source>There is no format version %1. Write 1.</source>
        <translation>No existe la versión %1 del formato. Escriba 1.</translation>
    </message>
    <message>
        <source>A model file can be at most %1 MB. Split the model into several files.</source>
        <translation>Un archivo de modelo puede ocupar como máximo %1 MB. Reparta el modelo en varios archivos.</translation>
    </message>
    <message>
        <source>There is no property &quot;%1&quot;. Check its spelling.</source>
        <translation>No existe la propiedad «%1». Revise cómo se escribe.</translation>
    </message>
    <message>
        <source>Nothing has the id &quot;%1&quot;. Check its spelling.</source>
        <translation>Nada tiene el id «%1». Revise cómo se escribe.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. Check its spelling.</source>
        <translation>No existe el comando «%1». Revise cómo se escribe.</translation>
    </message>
    <message>
        <source>Groups can be nested at most %1 deep. Disband some of them.</source>
        <translation>Los grupos pueden anidarse como máximo %1 niveles. Desagrupe algunos.</translation>
    </message>
    <message>
        <source>No part is called “%1”. Write its type or its number.</source>
        <translation>Ninguna pieza se llama «%1». Escriba su tipo o su número.</translation>
    </message>
    <message>
        <source>It names no part. Write its type or its number.</source>
        <translation>No nombra ninguna pieza. Escriba su tipo o su número.</translation>
    </message>
    <message>
        <source>No colour is called “%1”. Write a code such as #c0392b.</source>
        <translation>Ningún color se llama «%1». Escriba un código como #c0392b.</translation>
    </message>
    <message>
        <source>The archive could not be started. Close other programs, and try again.</source>
        <translation>No se pudo crear el archivo comprimido. Cierre otros programas e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>A model can have at most %1 parts, with its submodels expanded. Split the model into several files.</source>
        <translation>Un modelo puede tener como máximo %1 piezas, contando las de sus submodelos. Reparta el modelo en varios archivos.</translation>
    </message>
    <message>
        <source>Submodels can be nested at most %1 deep. Unpack some of them.</source>
        <translation>Los submodelos pueden anidarse como máximo %1 niveles. Descomponga algunos.</translation>
    </message>
    <message>
        <source>%1 has no hole there. Choose another hole.</source>
        <translation>%1 no tiene agujero ahí. Elija otro agujero.</translation>
    </message>
    <message>
        <source>Those holes are not parallel, and no joint can turn them to be. Join them with a bracket.</source>
        <translation>Esos agujeros no son paralelos y ninguna unión puede hacer que lo sean. Únalos con una escuadra.</translation>
    </message>
    <message>
        <source>A bolt needs holes in two different parts. Choose a hole of another part.</source>
        <translation>Un tornillo necesita agujeros de dos piezas distintas. Elija un agujero de otra pieza.</translation>
    </message>
    <message>
        <source>There is nothing to copy. Select some parts first.</source>
        <translation>No hay nada que copiar. Seleccione antes algunas piezas.</translation>
    </message>
    <message numerus="yes">
        <source>Holes line up in %n place(s), but other parts leave no room for a bolt there. Move those parts away.</source>
        <translation>
            <numerusform>Hay agujeros alineados en %n sitio, pero otras piezas no dejan espacio para un tornillo. Aparte esas piezas.</numerusform>
            <numerusform>Hay agujeros alineados en %n sitios, pero otras piezas no dejan espacio para un tornillo. Aparte esas piezas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot go into a group. Leave it out of the selection.</source>
        <translation>%1 no puede ir en un grupo. Quítelo de la selección.</translation>
    </message>
    <message>
        <source>A group cannot reach into or out of a submodel. Unpack the submodel first.</source>
        <translation>Un grupo no puede cruzar el límite de un submodelo. Descomponga antes el submodelo.</translation>
    </message>
    <message>
        <source>Only a group can hold other things. Choose a group.</source>
        <translation>Solo un grupo puede contener otras cosas. Elija un grupo.</translation>
    </message>
    <message>
        <source>A group cannot go inside itself. Choose another group.</source>
        <translation>Un grupo no puede ir dentro de sí mismo. Elija otro grupo.</translation>
    </message>
    <message>
        <source>No strip has the %1 holes that this needs. Choose holes that are nearer together.</source>
        <translation>Ninguna tira tiene los %1 agujeros necesarios. Elija agujeros más próximos.</translation>
    </message>
    <message>
        <source>%1 cannot go into a submodel. Leave it out of the selection.</source>
        <translation>%1 no puede ir en un submodelo. Quítelo de la selección.</translation>
    </message>
    <message>
        <source>There is no submodel with the id &quot;%1&quot;. Check its spelling.</source>
        <translation>No hay ningún submodelo con el id «%1». Revise cómo se escribe.</translation>
    </message>
    <message>
        <source>%1 would contain itself, through %2. Place it outside itself.</source>
        <translation>%1 se contendría a sí mismo, a través de %2. Colóquelo fuera de sí mismo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to a submodel already. Leave it out of the selection.</source>
        <translation>«%1» ya pertenece a un submodelo. Quítelo de la selección.</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is already in use. Choose another.</source>
        <translation>El id «%1» ya está en uso. Elija otro.</translation>
    </message>
    <message>
        <source>%1 would have to move, and it is outside this submodel. Finish editing it first.</source>
        <translation>%1 tendría que moverse, y está fuera de este submodelo. Termine antes de editarlo.</translation>
    </message>
    <message>
        <source>That is too large, or divides by zero. Correct the numbers.</source>
        <translation>Es demasiado grande o divide por cero. Corrija los números.</translation>
    </message>
    <message>
        <source>A number or a bracket is missing at the end. Type an amount such as 12.7 or (3 + 4) / 2.</source>
        <translation>Falta un número o un paréntesis al final. Escriba un valor como 12,7 o (3 + 4) / 2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number, or a unit that fits here. Type an amount such as 12.7 or (3 + 4) / 2.</source>
        <translation>«%1» no es un número ni una unidad válida aquí. Escriba un valor como 12,7 o (3 + 4) / 2.</translation>
    </message>
    <message>
        <source>There is no field called &quot;%1&quot;. Check its spelling, or leave it out.</source>
        <translation>No hay ningún campo llamado «%1». Revise cómo se escribe u omítalo.</translation>
    </message>
    <message>
        <source>The model has no parts to make a robot of. Add some first.</source>
        <translation>El modelo no tiene piezas con las que hacer un robot. Añada algunas antes.</translation>
    </message>
    <message>
        <source>It has a chain of more than %1 joints, which simulators cannot read. Make some of them tight.</source>
        <translation>Tiene una cadena de más de %1 uniones, que los simuladores no pueden leer. Apriete algunas.</translation>
    </message>
    <message>
        <source>This version has no block called &quot;%1&quot;. Update the program, or delete the block.</source>
        <translation>Esta versión no tiene ningún bloque llamado «%1». Actualice el programa o elimine el bloque.</translation>
    </message>
    <message>
        <source>A document&apos;s scripts can hold at most %1 blocks. Delete some first.</source>
        <translation>Los guiones de un documento pueden tener como máximo %1 bloques. Elimine algunos antes.</translation>
    </message>
    <message>
        <source>%1 is not an Area. Choose another in the block.</source>
        <translation>%1 no es una zona. Elija otra cosa en el bloque.</translation>
    </message>
    <message>
        <source>%1 is not a part that can have a joint. Choose another in the block.</source>
        <translation>%1 no es una pieza que pueda tener una unión. Elija otra cosa en el bloque.</translation>
    </message>
    <message>
        <source>%1 is not a video wall. Choose another in the block.</source>
        <translation>%1 no es una pantalla de vídeo. Elija otra cosa en el bloque.</translation>
    </message>
    <message>
        <source>%1 is not a presentation. Choose another in the block.</source>
        <translation>%1 no es una presentación. Elija otra cosa en el bloque.</translation>
    </message>
    <message>
        <source>%1 is not a camera. Choose another in the block.</source>
        <translation>%1 no es una cámara. Elija otra cosa en el bloque.</translation>
    </message>
    <message>
        <source>%1 holds no parts. Choose another in the block.</source>
        <translation>%1 no contiene piezas. Elija otra cosa en el bloque.</translation>
    </message>
    <message>
        <source>Nothing has been chosen for it to use. Choose something in the block.</source>
        <translation>No se ha elegido nada para que lo use. Elija algo en el bloque.</translation>
    </message>
    <message>
        <source>It names something that has been deleted (&quot;%1&quot;). Choose another in the block.</source>
        <translation>Nombra algo que se ha eliminado («%1»). Elija otra cosa en el bloque.</translation>
    </message>
    <message>
        <source>It has no condition. Drag one into it.</source>
        <translation>No tiene condición. Arrastre una a su interior.</translation>
    </message>
    <message>
        <source>The mechanism has jammed, and stays where it is. Reset, and look in the Problems panel.</source>
        <translation>El mecanismo se ha atascado y se queda donde está. Reinicie y consulte el panel Problemas.</translation>
    </message>
    <message>
        <source>%1 would hit %2. Choose other holes.</source>
        <translation>%1 golpearía %2. Elija otros agujeros.</translation>
    </message>
    <message>
        <source>That bolt would have to be longer, and it is locked or in another submodel. Unlock it, or choose another hole.</source>
        <translation>Ese tornillo tendría que ser más largo, y está bloqueado o en otro submodelo. Desbloquéelo o elija otro agujero.</translation>
    </message>
    <message>
        <source>Dungeon floor</source>
        <translation>Suelo de mazmorra</translation>
    </message>
    <message>
        <source>Its tiles are damaged. Restore the model from a backup.</source>
        <translation>Sus casillas están dañadas. Restaure el modelo desde una copia de seguridad.</translation>
    </message>
    <message>
        <source>The rules of &quot;%1&quot; do not allow shaping its terrain. Tick Allow shaping in its rules.</source>
        <translation>Las reglas de «%1» no permiten modelar su terreno. Permita el modelado en sus reglas.</translation>
    </message>
    <message>
        <source>No part has that name or number. Try fewer words.</source>
        <translation>Ninguna pieza tiene ese nombre o número. Pruebe con menos palabras.</translation>
    </message>
    <message>
        <source>It needs a password. Save a copy without one.</source>
        <translation>Necesita contraseña. Guarde una copia sin ella.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a PDF. Choose another file.</source>
        <translation>Está dañado o no es un PDF. Elija otro archivo.</translation>
    </message>
    <message>
        <source>Page %1 is damaged. Export it again.</source>
        <translation>La página %1 está dañada. Vuelva a exportar el archivo.</translation>
    </message>
    <message>
        <source>It does not answer. Check the address and the network.</source>
        <translation>No responde. Compruebe la dirección y la red.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a video or a sound. Choose another file.</source>
        <translation>Está dañado o no es un vídeo ni un sonido. Elija otro archivo.</translation>
    </message>
    <message>
        <source>It is not a file. Choose a file, not a folder or a device.</source>
        <translation>No es un archivo. Elija un archivo, no una carpeta ni un dispositivo.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of that size. Choose a smaller size.</source>
        <translation>No hay memoria suficiente para una imagen de ese tamaño. Elija un tamaño menor.</translation>
    </message>
    <message>
        <source>No part or group has the id &quot;%1&quot;. Check its spelling.</source>
        <translation>Ninguna pieza ni grupo tiene el id «%1». Revise cómo se escribe.</translation>
    </message>
    <message>
        <source>There are no visible parts to export. Add or show some first.</source>
        <translation>No hay piezas visibles que exportar. Añada o muestre algunas antes.</translation>
    </message>
    <message>
        <source>The scene has no Camera item with the id “%1”. Check its spelling.</source>
        <translation>La escena no tiene ningún objeto Cámara con el id «%1». Revise cómo se escribe.</translation>
    </message>
    <message>
        <source>The pages could not be written. Check the disk&apos;s free space.</source>
        <translation>No se pudieron escribir las páginas. Compruebe el espacio libre del disco.</translation>
    </message>
    <message>
        <source>The graphics driver could not draw the picture. Choose a smaller size.</source>
        <translation>El controlador gráfico no pudo dibujar la imagen. Elija un tamaño menor.</translation>
    </message>
    <message>
        <source>%1. Install Trunnion again.</source>
        <translation>%1. Vuelva a instalar Trunnion.</translation>
    </message>
    <message>
        <source>It has no surfaces. Choose another file.</source>
        <translation>No tiene superficies. Elija otro archivo.</translation>
    </message>
    <message>
        <source>A texture is missing or damaged. Export it again with its textures inside.</source>
        <translation>Falta una textura o está dañada. Vuelva a exportarlo con las texturas incluidas.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a GLB model. Choose another file.</source>
        <translation>Está dañado o no es un modelo GLB. Elija otro archivo.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a picture. Choose another file.</source>
        <translation>Está dañado o no es una imagen. Elija otro archivo.</translation>
    </message>
    <message>
        <source>It has more than %1 million pixels. Scale it down first.</source>
        <translation>Tiene más de %1 millones de píxeles. Reduzca antes la imagen.</translation>
    </message>
    <message>
        <source>It has more than %1 characters. Shorten it.</source>
        <translation>Tiene más de %1 caracteres. Acórtelo.</translation>
    </message>
    <message>
        <source>The stream has ended, or has gone silent. Connect again.</source>
        <translation>La emisión ha terminado o no envía nada. Vuelva a conectar.</translation>
    </message>
    <message>
        <source>It has nothing that can be played. Choose another file.</source>
        <translation>No tiene nada que se pueda reproducir. Elija otro archivo.</translation>
    </message>
    <message>
        <source>LiveKit rooms need Node.js, which is not installed. Install it, and try again.</source>
        <translation>Las salas LiveKit necesitan Node.js, que no está instalado. Instálelo e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>The room sends no video. Connect again when someone is sending.</source>
        <translation>La sala no envía vídeo. Vuelva a conectar cuando alguien emita.</translation>
    </message>
    <message>
        <source>The room has closed. Connect again when someone is sending.</source>
        <translation>La sala se ha cerrado. Vuelva a conectar cuando alguien emita.</translation>
    </message>
    <message>
        <source>It has no pictures that can be read. Choose another file.</source>
        <translation>No tiene imágenes legibles. Elija otro archivo.</translation>
    </message>
    <message>
        <source>The file is missing. Put it back, or choose another in the inspector.</source>
        <translation>Falta el archivo. Restáurelo o elija otro en el inspector.</translation>
    </message>
    <message>
        <source>You may not read the file. Check its permissions.</source>
        <translation>No tiene permiso para leer el archivo. Compruebe sus permisos.</translation>
    </message>
    <message>
        <source>Converting needs the ffmpeg program, which is not installed. Install it, and try again.</source>
        <translation>Para convertir hace falta el programa ffmpeg, que no está instalado. Instálelo e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>The clipboard holds no blocks. Copy some first.</source>
        <translation>El portapapeles no contiene bloques. Copie algunos antes.</translation>
    </message>
    <message>
        <source>“%1” is more than %2 pixels across. Scale it down first.</source>
        <translation>«%1» mide más de %2 píxeles de lado. Reduzca antes la imagen.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a PNG image: %2. Choose another file.</source>
        <translation>No se puede leer «%1» como imagen PNG: %2. Elija otro archivo.</translation>
    </message>
    <message>
        <source>%1. Check the file&apos;s name and permissions.</source>
        <translation>%1. Compruebe el nombre y los permisos del archivo.</translation>
    </message>
    <message>
        <source>%1. Check the folder&apos;s permissions and free space, or choose another.</source>
        <translation>%1. Compruebe los permisos y el espacio libre de la carpeta, o elija otra.</translation>
    </message>
    <message>
        <source>“%1” is missing. Add it.</source>
        <translation>Falta «%1». Añádalo.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON. Correct that line.</source>
        <translation>La línea %1 no es JSON válido. Corrija esa línea.</translation>
    </message>
    <message>
        <source>“%1” has the wrong kind of value. The manual lists what it takes.</source>
        <translation>«%1» tiene un valor de tipo incorrecto. El manual indica los valores posibles.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing. Add it.</source>
        <translation>Falta «%1». Añádalo.</translation>
    </message>
    <message>
        <source>Line %1: this is not valid JSON (%2). Correct that line.</source>
        <translation>Línea %1: no es JSON válido (%2). Corrija esa línea.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not apply to that part. Leave it out.</source>
        <translation>«%1» no se aplica a esa pieza. Omítalo.</translation>
    </message>
    <message>
        <source>Line %1: this is not valid JSON. Correct that line.</source>
        <translation>Línea %1: no es JSON válido. Corrija esa línea.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not apply to %2. Leave it out.</source>
        <translation>«%1» no se aplica a %2. Omítalo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot take that kind of value. The manual lists what it takes.</source>
        <translation>«%1» no admite ese tipo de valor. El manual indica los valores posibles.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;. The manual lists what it takes.</source>
        <translation>«%1» no puede ser «%2». El manual indica los valores posibles.</translation>
    </message>
    <message>
        <source>A &quot;%1&quot; block cannot stand here. Move it to a place that its shape fits.</source>
        <translation>Un bloque «%1» no puede ir aquí. Llévelo a un sitio donde encaje su forma.</translation>
    </message>
    <message>
        <source>A turntable moves the view, so it cannot be seen through a Camera item. Choose one or the other.</source>
        <translation>Una plataforma giratoria mueve la vista, así que no se puede ver desde un objeto Cámara. Elija una cosa o la otra.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no holes. Choose another part.</source>
        <translation>«%1» no tiene agujeros. Elija otra pieza.</translation>
    </message>
    <message>
        <source>What is placed on %1 lies more than %2 m from the origin, or is absurdly large. Correct that line.</source>
        <translation>Lo colocado en la %1 queda a más de %2 m del origen o es absurdamente grande. Corrija esa línea.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON.</source>
        <translation>La línea %1 no es JSON válido.</translation>
    </message>
    <message>
        <source>A document&apos;s maps can have at most %1 tiles together. Remove a scene, or use a smaller map.</source>
        <translation>Los mapas de un documento pueden tener como máximo %1 casillas en total. Quite una escena o use un mapa menor.</translation>
    </message>
    <message>
        <source>Its pictures are larger than 8K. Scale it down first.</source>
        <translation>Sus imágenes superan los 8K. Redúzcalo antes.</translation>
    </message>
    <message>
        <source>%1 is not a name for a file in the chosen folder. Choose another name.</source>
        <translation>%1 no es un nombre de archivo de la carpeta elegida. Elija otro nombre.</translation>
    </message>
    <message>
        <source>It refers to other files. Embed its pictures as PNG or JPEG, or save it as a PNG.</source>
        <translation>Hace referencia a otros archivos. Incruste sus imágenes como PNG o JPEG, o guárdelo como PNG.</translation>
    </message>
    <message>
        <source>Tries to bring the holes together</source>
        <translation>Intenta juntar los agujeros</translation>
    </message>
    <message>
        <source>It uses %1, which is larger than %2 MB. Split that file.</source>
        <translation>Usa %1, que ocupa más de %2 MB. Divida ese archivo.</translation>
    </message>
    <message>
        <source>You have no room for more of %1. Drop something first.</source>
        <translation>No tiene sitio para más: %1. Suelte algo antes.</translation>
    </message>
    <message>
        <source>Column</source>
        <comment>of tiles</comment>
        <translation>Columna</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is built in, and has not been changed. Only your own definitions can be removed.</source>
        <translation>«%1» viene incluido y no se ha modificado. Solo puede quitar sus propias definiciones.</translation>
    </message>
    <message>
        <source>%1 cannot be made of &quot;%2&quot;. Choose another material.</source>
        <translation>%1 no se puede hacer de «%2». Elija otro material.</translation>
    </message>
    <message>
        <source>There is no item called &quot;%1&quot;. Define it, or check its spelling.</source>
        <translation>No hay ningún artículo llamado «%1». Defínalo o revise cómo se escribe.</translation>
    </message>
    <message>
        <source>There is no recipe called &quot;%1&quot;. Define it, or check its spelling.</source>
        <translation>No hay ninguna receta llamada «%1». Defínalo o revise cómo se escribe.</translation>
    </message>
    <message>
        <source>There is no entity called &quot;%1&quot;. Define it, or check its spelling.</source>
        <translation>No hay ninguna entidad llamada «%1». Defínalo o revise cómo se escribe.</translation>
    </message>
    <message>
        <source>There is no model called &quot;%1&quot;. Define it, or check its spelling.</source>
        <translation>No hay ningún modelo llamado «%1». Defínalo o revise cómo se escribe.</translation>
    </message>
    <message>
        <source>You carry nothing there. Choose another item.</source>
        <translation>No lleva nada ahí. Elija otro objeto.</translation>
    </message>
    <message>
        <source>%1 cannot be equipped. Choose another item.</source>
        <translation>%1 no se puede equipar. Elija otro objeto.</translation>
    </message>
    <message>
        <source>%1 needs a limb that you lack: %2. Choose another item.</source>
        <translation>%1 necesita un miembro que usted no tiene: %2. Elija otro objeto.</translation>
    </message>
    <message>
        <source>%1 is taken by %2. Take that off first.</source>
        <translation>%2 ya ocupa: %1. Quíteselo antes.</translation>
    </message>
    <message>
        <source>%1 cannot be consumed. Choose another item.</source>
        <translation>%1 no se puede consumir. Elija otro objeto.</translation>
    </message>
    <message>
        <source>It takes %1 of %2 at a time. Gather more first.</source>
        <translation>Hacen falta %1 de %2 cada vez. Reúna más antes.</translation>
    </message>
    <message>
        <source>%1 has no weight, so nothing can be made of it. Choose another item.</source>
        <translation>%1 no tiene peso, así que no sirve para fabricar nada. Elija otro objeto.</translation>
    </message>
    <message>
        <source>The submodel of %1 cannot be placed here. Choose another recipe.</source>
        <translation>El submodelo de %1 no se puede colocar aquí. Elija otra receta.</translation>
    </message>
    <message>
        <source>A location needs dry land. Choose a tile above the water.</source>
        <translation>Un lugar necesita tierra firme. Elija una casilla sobre el agua.</translation>
    </message>
    <message>
        <source>That is no dungeon entrance. Choose a location that is one.</source>
        <translation>Eso no es una entrada de mazmorra. Elija un lugar que lo sea.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a damaged picture. Leave it out, and choose the picture again.</source>
        <translation>«%1» es una imagen dañada. Omítala y vuelva a elegir la imagen.</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturas</translation>
    </message>
    <message>
        <source>There is no texture called &quot;%1&quot;. Define it, or check its spelling.</source>
        <translation>No hay ninguna textura llamada «%1». Defínala o revise su ortografía.</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>Hiladas</translation>
    </message>
    <message>
        <source>Blocks in a course</source>
        <translation>Bloques por hilada</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>Al tresbolillo</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>The sun is there. Choose a free tile.</source>
        <translation>Ahí está el sol. Elija una casilla libre.</translation>
    </message>
    <message>
        <source>%1 is there. Choose a free tile.</source>
        <translation>Ahí está %1. Elija una casilla libre.</translation>
    </message>
</context>
<context>
    <name>trunnion::TileModel</name>
    <message>
        <source>%1, No. %2</source>
        <translation>%1, n.º %2</translation>
    </message>
    <message>
        <source>%1, %L2 g</source>
        <translation>%1, %L2 g</translation>
    </message>
    <message>
        <source>Type: %1</source>
        <translation>Tipo: %1</translation>
    </message>
    <message>
        <source>You are %L1 short.</source>
        <translation>Le faltan: %L1.</translation>
    </message>
    <message>
        <source>You have %L1 left.</source>
        <translation>Le quedan: %L1.</translation>
    </message>
    <message>
        <source>Some dimensions are estimates.</source>
        <translation>Algunas medidas son estimadas.</translation>
    </message>
</context>
<context>
    <name>trunnion::TrainDiagram</name>
    <message>
        <source>carries</source>
        <translation>porta</translation>
    </message>
    <message>
        <source>internal</source>
        <translation>interior</translation>
    </message>
    <message>
        <source>bevel</source>
        <translation>cónico</translation>
    </message>
    <message>
        <source>contrate</source>
        <translation>corona</translation>
    </message>
    <message>
        <source>helical</source>
        <translation>helicoidal</translation>
    </message>
    <message>
        <source>worm</source>
        <translation>sinfín</translation>
    </message>
    <message>
        <source>rack</source>
        <translation>cremallera</translation>
    </message>
    <message>
        <source>clutch</source>
        <translation>embrague</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>cadena</translation>
    </message>
    <message>
        <source>belt</source>
        <translation>correa</translation>
    </message>
    <message>
        <source>still</source>
        <translation>quieto</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>Diagram of the train</source>
        <translation>Esquema del tren</translation>
    </message>
    <message>
        <source>Each shaft with its gears&apos; teeth, and below it its turns for each turn of the first</source>
        <translation>Cada eje con los dientes de sus engranajes y, debajo, sus vueltas por cada vuelta del primero</translation>
    </message>
</context>
<context>
    <name>trunnion::TransportBar</name>
    <message>
        <source>Physics…</source>
        <translation>Física…</translation>
    </message>
    <message>
        <source>Contacts, friction, gear efficiency and motion only</source>
        <translation>Contactos, rozamiento, rendimiento y solo movimiento</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Física</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>The run&apos;s time. Type one, such as 90 or 12 h, to go there.</source>
        <translation>El tiempo de la simulación. Escriba uno, como 90 o 12 h, para ir a él.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>How fast the run&apos;s time passes</source>
        <translation>A qué ritmo pasa el tiempo de la simulación</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Máxima</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>%L1× reached</source>
        <translation>%L1× alcanzado</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Preparando…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>En reposo</translation>
    </message>
</context>
<context>
    <name>trunnion::ViewActions</name>
    <message>
        <source>Save Scree&amp;nshot…</source>
        <translation>Guardar capt&amp;ura…</translation>
    </message>
    <message>
        <source>Save the view as a PNG file.</source>
        <translation>Guarda la vista como archivo PNG.</translation>
    </message>
    <message>
        <source>&amp;Copy Screenshot</source>
        <translation>&amp;Copiar captura</translation>
    </message>
    <message>
        <source>Put a picture of the view on the clipboard.</source>
        <translation>Pone una imagen de la vista en el portapapeles.</translation>
    </message>
    <message>
        <source>Select and &amp;Drag</source>
        <translation>Seleccionar y &amp;arrastrar</translation>
    </message>
    <message>
        <source>Select parts, and drag them from hole to hole.</source>
        <translation>Selecciona piezas y las arrastra de agujero en agujero.</translation>
    </message>
    <message>
        <source>&amp;Move Handles</source>
        <translation>Tiradores de &amp;mover</translation>
    </message>
    <message>
        <source>Move the selection along an axis.</source>
        <translation>Mueve la selección a lo largo de un eje.</translation>
    </message>
    <message>
        <source>R&amp;otate Handles</source>
        <translation>Tiradores de &amp;girar</translation>
    </message>
    <message>
        <source>Turn the selection about an axis.</source>
        <translation>Gira la selección alrededor de un eje.</translation>
    </message>
    <message>
        <source>Resi&amp;ze Handles</source>
        <translation>Tiradores de &amp;tamaño</translation>
    </message>
    <message>
        <source>Make a strip, plate, rod or scene item longer or shorter.</source>
        <translation>Alarga o acorta una tira, una placa, un eje o un objeto de escena.</translation>
    </message>
    <message>
        <source>M&amp;easure</source>
        <translation>M&amp;edir</translation>
    </message>
    <message>
        <source>Measure from hole to hole.</source>
        <translation>Mide de agujero a agujero.</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>&amp;Encuadrar todo</translation>
    </message>
    <message>
        <source>Bring the whole model into view.</source>
        <translation>Trae todo el modelo a la vista.</translation>
    </message>
    <message>
        <source>&amp;Focus on Selection</source>
        <translation>Encuadrar la &amp;selección</translation>
    </message>
    <message>
        <source>Fill the view with what is selected.</source>
        <translation>Llena la vista con lo seleccionado.</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Move the camera closer.</source>
        <translation>Acerca la cámara.</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Ale&amp;jar</translation>
    </message>
    <message>
        <source>Move the camera back.</source>
        <translation>Aleja la cámara.</translation>
    </message>
    <message>
        <source>Look at the model from this side.</source>
        <translation>Mira el modelo desde este lado.</translation>
    </message>
    <message>
        <source>&amp;Look From</source>
        <translation>&amp;Mirar desde</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>&amp;Delante</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>De&amp;trás</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Izquierda</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Derecha</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>&amp;Arriba</translation>
    </message>
    <message>
        <source>B&amp;ottom</source>
        <translation>A&amp;bajo</translation>
    </message>
    <message>
        <source>&amp;Corner</source>
        <translation>&amp;Esquina</translation>
    </message>
    <message>
        <source>&amp;Orthographic</source>
        <translation>&amp;Ortográfica</translation>
    </message>
    <message>
        <source>Draw without perspective.</source>
        <translation>Dibuja sin perspectiva.</translation>
    </message>
    <message>
        <source>&amp;See Through</source>
        <translation>&amp;Transparencia</translation>
    </message>
    <message>
        <source>Turn all but the selection to glass.</source>
        <translation>Vuelve de cristal todo menos la selección.</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Retícula</translation>
    </message>
    <message>
        <source>Show the grid on the floor.</source>
        <translation>Muestra la retícula en el suelo.</translation>
    </message>
    <message>
        <source>Light &amp;Helpers</source>
        <translation>Símbolos de &amp;luz</translation>
    </message>
    <message>
        <source>Show where the lights are. They shine either way.</source>
        <translation>Muestra dónde están las luces. Iluminan igualmente.</translation>
    </message>
    <message>
        <source>&amp;Walls</source>
        <translation>&amp;Paredes</translation>
    </message>
    <message>
        <source>Show the scene&apos;s walls.</source>
        <translation>Muestra las paredes de la escena.</translation>
    </message>
    <message>
        <source>A&amp;reas</source>
        <translation>&amp;Zonas</translation>
    </message>
    <message>
        <source>Show the borders of the scene&apos;s areas.</source>
        <translation>Muestra los límites de las zonas de la escena.</translation>
    </message>
    <message>
        <source>Look &amp;Through Camera</source>
        <translation>Mirar por la &amp;cámara</translation>
    </message>
    <message>
        <source>See what the selected camera sees, or each camera in turn.</source>
        <translation>Muestra lo que ve la cámara seleccionada, o cada cámara por turno.</translation>
    </message>
    <message>
        <source>Save Screenshot</source>
        <translation>Guardar captura</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
</context>
<context>
    <name>trunnion::ViewCube</name>
    <message>
        <source>View cube</source>
        <translation>Cubo de vistas</translation>
    </message>
    <message>
        <source>Click a face, an edge or a corner to look from there.</source>
        <translation>Haga clic en una cara, una arista o una esquina para mirar desde ahí.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frente</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Der.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izq.</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
</context>
<context>
    <name>trunnion::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>Vista 3D</translation>
    </message>
    <message>
        <source>The model cannot be shown</source>
        <translation>No se puede mostrar el modelo</translation>
    </message>
    <message>
        <source>Drag a part here to begin</source>
        <translation>Arrastre una pieza aquí para empezar</translation>
    </message>
    <message>
        <source>Take a strip from the Parts panel. Bring the next one to a hole of it, and the two are bolted together.</source>
        <translation>Tome una tira del panel Piezas. Acerque la siguiente a uno de sus agujeros y quedarán atornilladas.</translation>
    </message>
</context>
<context>
    <name>trunnion::WalkView</name>
    <message>
        <source>W A S D, arrows</source>
        <translation>W A S D, flechas</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Andar</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastrar</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Mirar alrededor</translation>
    </message>
    <message>
        <source>Click, E</source>
        <translation>Clic, E</translation>
    </message>
    <message>
        <source>Use, pick up</source>
        <translation>Usar, recoger</translation>
    </message>
    <message>
        <source>Shift, C</source>
        <translation>Mayús, C</translation>
    </message>
    <message>
        <source>Hurry, crouch</source>
        <translation>Correr, agacharse</translation>
    </message>
    <message>
        <source>Stop Walking  [Esc]</source>
        <translation>Terminar el paseo  [Esc]</translation>
    </message>
    <message>
        <source>W&amp;alk</source>
        <translation>Pas&amp;ear</translation>
    </message>
    <message>
        <source>Walks through the scene from its Entrance, while the model runs.</source>
        <translation>Recorre la escena desde su entrada mientras el modelo funciona.</translation>
    </message>
    <message>
        <source>Seen through a camera. Walk on to go back.</source>
        <translation>Vista desde una cámara. Siga andando para volver.</translation>
    </message>
    <message>
        <source>%1  [E]</source>
        <translation>%1  [E]</translation>
    </message>
</context>
<context>
    <name>trunnion::WhyPage</name>
    <message>
        <source>Loosen It</source>
        <translation>Aflojarlo</translation>
    </message>
    <message>
        <source>Loosen the fewest fastenings that free it</source>
        <translation>Afloja el mínimo de fijaciones que lo liberan</translation>
    </message>
    <message>
        <source>Pick a Part</source>
        <translation>Elegir pieza</translation>
    </message>
    <message>
        <source>Click any part, even inside a group or a submodel</source>
        <translation>Haga clic en cualquier pieza, incluso dentro de un grupo o submodelo</translation>
    </message>
    <message>
        <source>Select the part that should move. The fewest bolts or meshes that lock it are named here.</source>
        <translation>Seleccione la pieza que debería moverse. Aquí se nombra el mínimo de tornillos o engranes que la traban.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Trabado</translation>
    </message>
    <message>
        <source>Loosen %L1</source>
        <translation>Aflojar %L1</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>It can move</source>
        <translation>Puede moverse</translation>
    </message>
</context>
<context>
    <name>trunnion::site::BuildPage</name>
    <message>
        <source>Build</source>
        <translation>Construir</translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation>Poblado</translation>
    </message>
    <message>
        <source>Archaeology site</source>
        <translation>Yacimiento</translation>
    </message>
    <message>
        <source>Dungeon entrance</source>
        <translation>Entrada de mazmorra</translation>
    </message>
    <message>
        <source>Definitions (*.json)</source>
        <translation>Definiciones (*.json)</translation>
    </message>
    <message>
        <source>Constructions</source>
        <translation>Construcciones</translation>
    </message>
    <message>
        <source>Actors, furniture and plants</source>
        <translation>Actores, muebles y plantas</translation>
    </message>
    <message>
        <source>Items and materials</source>
        <translation>Artículos y materiales</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Click an entry, then the map.</source>
        <translation>Haga clic en una entrada y luego en el mapa.</translation>
    </message>
    <message>
        <source>The entry&apos;s definition. A new id makes a copy.</source>
        <translation>La definición de la entrada. Un id nuevo crea una copia.</translation>
    </message>
    <message>
        <source>Remove or Reset Definition</source>
        <translation>Quitar o restablecer definición</translation>
    </message>
    <message>
        <source>Make Parts of This</source>
        <translation>Hacer piezas de esto</translation>
    </message>
    <message>
        <source>Restore Usual Material</source>
        <translation>Restaurar material habitual</translation>
    </message>
    <message>
        <source>Show ceilings</source>
        <translation>Mostrar techos</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Import Definitions</source>
        <translation>Importar definiciones</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Make Recipe of Submodel</source>
        <translation>Crear receta del submodelo</translation>
    </message>
    <message>
        <source>Export Definitions</source>
        <translation>Exportar definiciones</translation>
    </message>
    <message>
        <source>The model&apos;s material costs %L1.</source>
        <translation>El material del modelo cuesta %L1.</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturas</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.gif *.bmp *.webp *.tif *.tiff *.svg)</source>
        <translation>Imágenes (*.png *.jpg *.jpeg *.gif *.bmp *.webp *.tif *.tiff *.svg)</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Leyendo la imagen…</translation>
    </message>
</context>
<context>
    <name>trunnion::site::PlacesPage</name>
    <message>
        <source>Places</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Choose on Map</source>
        <translation>Elegir en el mapa</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Open Dungeon</source>
        <translation>Abrir mazmorra</translation>
    </message>
    <message>
        <source>settlement</source>
        <translation>poblado</translation>
    </message>
    <message>
        <source>archaeology site</source>
        <translation>yacimiento</translation>
    </message>
    <message>
        <source>dungeon</source>
        <translation>mazmorra</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Choose a location above, or any tile or thing on the map.</source>
        <translation>Elija un lugar arriba, o cualquier casilla o cosa del mapa.</translation>
    </message>
</context>
<context>
    <name>trunnion::site::SiteWalk</name>
    <message>
        <source>Nourishment %1 %</source>
        <translation>Nutrición %1 %</translation>
    </message>
    <message>
        <source>, %1 % left</source>
        <translation>, queda %1 %</translation>
    </message>
    <message>
        <source>, equipped</source>
        <translation>, equipado</translation>
    </message>
    <message>
        <source>%L1 kg, worth %L2</source>
        <translation>%L1 kg, vale %L2</translation>
    </message>
    <message>
        <source>1–9 choose, F consume, Q equip, G drop</source>
        <translation>1–9 elegir, F consumir, Q equipar, G soltar</translation>
    </message>
</context>
</TS>
