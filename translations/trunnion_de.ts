<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Booklet</name>
    <message>
        <source>Parts list</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Parts to buy for %1</source>
        <translation>Einkaufsliste für %1</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>kostet %1</translation>
    </message>
    <message>
        <source>Nothing: you own every part.</source>
        <translation>Nichts: Sie besitzen alle Teile.</translation>
    </message>
    <message>
        <source>Those with prices cost %1.</source>
        <translation>Die Teile mit Preis kosten %1.</translation>
    </message>
    <message>
        <source>Building instructions</source>
        <translation>Bauanleitung</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 mm</source>
        <translation>%1 × %2 × %3 mm</translation>
    </message>
    <message>
        <source>What you have built already is pale. New parts are in colour, and letters tell them apart.</source>
        <translation>Was schon gebaut ist, erscheint blass. Neue Teile sind farbig und mit Buchstaben bezeichnet.</translation>
    </message>
    <message>
        <source>Orange bolts are done up tight.</source>
        <translation>Orange Schrauben werden fest angezogen.</translation>
    </message>
    <message>
        <source>Blue bolts are pivots: two nuts lock each other, and the parts turn.</source>
        <translation>Blaue Schrauben sind Drehgelenke: Zwei Muttern werden gekontert, und die Teile drehen sich.</translation>
    </message>
    <message>
        <source>In the notes, parts in brackets are built already. “Tight” and “loose” are set screws.</source>
        <translation>In den Hinweisen sind Teile in Klammern schon verbaut. „Fest“ und „lose“ meinen die Stellschrauben.</translation>
    </message>
</context>
<context>
    <name>ChapterPages</name>
    <message>
        <source>Main assembly</source>
        <translation>Hauptbaugruppe</translation>
    </message>
    <message>
        <source>Build %L1</source>
        <translation>%L1× bauen</translation>
    </message>
    <message>
        <source>Page %L1</source>
        <translation>Seite %L1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Chassis</source>
        <translation>Fahrgestell</translation>
    </message>
    <message>
        <source>Rear axle</source>
        <translation>Hinterachse</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Lenkung</translation>
    </message>
    <message>
        <source>Front axle</source>
        <translation>Vorderachse</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Motor shaft</source>
        <translation>Motorwelle</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Sitz</translation>
    </message>
    <message>
        <source>Bonnet</source>
        <translation>Motorhaube</translation>
    </message>
    <message>
        <source>Nose</source>
        <translation>Nase</translation>
    </message>
    <message>
        <source>King pin</source>
        <translation>Lenkzapfen</translation>
    </message>
    <message>
        <source>Front plate</source>
        <translation>Vordere Platine</translation>
    </message>
    <message>
        <source>Back plate</source>
        <translation>Hintere Platine</translation>
    </message>
    <message>
        <source>Seconds rod</source>
        <translation>Sekundenwelle</translation>
    </message>
    <message>
        <source>Reversing rod</source>
        <translation>Wendewelle</translation>
    </message>
    <message>
        <source>Third rod</source>
        <translation>Dritte Welle</translation>
    </message>
    <message>
        <source>Fourth rod</source>
        <translation>Vierte Welle</translation>
    </message>
    <message>
        <source>Minute rod</source>
        <translation>Minutenwelle</translation>
    </message>
    <message>
        <source>Motion work rod</source>
        <translation>Zeigerwerkswelle</translation>
    </message>
    <message>
        <source>Hour wheel</source>
        <translation>Stundenrad</translation>
    </message>
    <message>
        <source>Hour hand</source>
        <translation>Stundenzeiger</translation>
    </message>
    <message>
        <source>Minute hand</source>
        <translation>Minutenzeiger</translation>
    </message>
    <message>
        <source>Second hand</source>
        <translation>Sekundenzeiger</translation>
    </message>
    <message>
        <source>Slewing rod</source>
        <translation>Schwenkwelle</translation>
    </message>
    <message>
        <source>First sheave</source>
        <translation>Erste Seilrolle</translation>
    </message>
    <message>
        <source>Second sheave</source>
        <translation>Zweite Seilrolle</translation>
    </message>
    <message>
        <source>Hoist motor</source>
        <translation>Hubmotor</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Trommel</translation>
    </message>
    <message>
        <source>Block sheave</source>
        <translation>Flaschenrolle</translation>
    </message>
    <message>
        <source>Becket</source>
        <translation>Hundsfott</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Sockel</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Jib</source>
        <translation>Ausleger</translation>
    </message>
    <message>
        <source>Winch</source>
        <translation>Winde</translation>
    </message>
    <message>
        <source>Hook block</source>
        <translation>Hakenflasche</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Back wall</source>
        <translation>Rückwand</translation>
    </message>
    <message>
        <source>Side wall</source>
        <translation>Seitenwand</translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation>Teppich</translation>
    </message>
    <message>
        <source>Hall light</source>
        <translation>Hallenlicht</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lampe</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Exit sign</source>
        <translation>Ausgangsschild</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>The Walking Machine</source>
        <translation>Die Laufmaschine</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Film</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Folien</translation>
    </message>
    <message>
        <source>Live from the workshop</source>
        <translation>Live aus der Werkstatt</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Plakat</translation>
    </message>
    <message>
        <source>Displays</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Trophy stand</source>
        <translation>Pokalständer</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>Pokal</translation>
    </message>
    <message>
        <source>Ball stand</source>
        <translation>Ballständer</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Left cone</source>
        <translation>Linker Kegel</translation>
    </message>
    <message>
        <source>Right cone</source>
        <translation>Rechter Kegel</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Requisiten</translation>
    </message>
    <message>
        <source>Plinth</source>
        <translation>Podest</translation>
    </message>
    <message>
        <source>Close-up button</source>
        <translation>Knopf für Nahansicht</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Step up to start it</source>
        <translation>Zum Start herantreten</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Nahansicht</translation>
    </message>
    <message>
        <source>Near the model</source>
        <translation>Beim Modell</translation>
    </message>
    <message>
        <source>Post 1</source>
        <translation>Pfosten 1</translation>
    </message>
    <message>
        <source>Post 2</source>
        <translation>Pfosten 2</translation>
    </message>
    <message>
        <source>Post 3</source>
        <translation>Pfosten 3</translation>
    </message>
    <message>
        <source>Post 4</source>
        <translation>Pfosten 4</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Ausstellungsstück</translation>
    </message>
    <message>
        <source>Crankshaft</source>
        <translation>Kurbelwelle</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Laufmaschine</translation>
    </message>
    <message>
        <source>Welcome! Click the red button for a closer look.</source>
        <translation>Willkommen! Klicken Sie für eine Nahansicht auf den roten Knopf.</translation>
    </message>
    <message>
        <source>Crank</source>
        <translation>Kurbel</translation>
    </message>
    <message>
        <source>Rocker</source>
        <translation>Schwinge</translation>
    </message>
    <message>
        <source>Coupler</source>
        <translation>Koppel</translation>
    </message>
    <message>
        <source>Driving axle</source>
        <translation>Antriebsachse</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Rechte Seite</translation>
    </message>
    <message>
        <source>Right rear rocker</source>
        <translation>Schwinge hinten rechts</translation>
    </message>
    <message>
        <source>Right rear coupler</source>
        <translation>Koppel hinten rechts</translation>
    </message>
    <message>
        <source>Right front rocker</source>
        <translation>Schwinge vorn rechts</translation>
    </message>
    <message>
        <source>Right front coupler</source>
        <translation>Koppel vorn rechts</translation>
    </message>
    <message>
        <source>Right coupling rod</source>
        <translation>Rechte Kuppelstange</translation>
    </message>
    <message>
        <source>Right legs</source>
        <translation>Rechte Beine</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>Linke Seite</translation>
    </message>
    <message>
        <source>Left rear rocker</source>
        <translation>Schwinge hinten links</translation>
    </message>
    <message>
        <source>Left rear coupler</source>
        <translation>Koppel hinten links</translation>
    </message>
    <message>
        <source>Left front rocker</source>
        <translation>Schwinge vorn links</translation>
    </message>
    <message>
        <source>Left front coupler</source>
        <translation>Koppel vorn links</translation>
    </message>
    <message>
        <source>Left coupling rod</source>
        <translation>Linke Kuppelstange</translation>
    </message>
    <message>
        <source>Left legs</source>
        <translation>Linke Beine</translation>
    </message>
    <message>
        <source>Input shaft</source>
        <translation>Antriebswelle</translation>
    </message>
    <message>
        <source>Middle shaft</source>
        <translation>Zwischenwelle</translation>
    </message>
    <message>
        <source>Output shaft</source>
        <translation>Abtriebswelle</translation>
    </message>
    <message>
        <source>Front wall</source>
        <translation>Vorderwand</translation>
    </message>
    <message>
        <source>Rear wall</source>
        <translation>Hinterwand</translation>
    </message>
    <message>
        <source>Left wheel</source>
        <translation>Linkes Rad</translation>
    </message>
    <message>
        <source>Right wheel</source>
        <translation>Rechtes Rad</translation>
    </message>
    <message>
        <source>First pinion</source>
        <translation>Erstes Ritzel</translation>
    </message>
    <message>
        <source>Second pinion</source>
        <translation>Zweites Ritzel</translation>
    </message>
    <message>
        <source>Third pinion</source>
        <translation>Drittes Ritzel</translation>
    </message>
    <message>
        <source>First wheel</source>
        <translation>Erstes Rad</translation>
    </message>
    <message>
        <source>Second wheel</source>
        <translation>Zweites Rad</translation>
    </message>
    <message>
        <source>Third wheel</source>
        <translation>Drittes Rad</translation>
    </message>
    <message>
        <source>Final drive pinion</source>
        <translation>Ritzel des Achsantriebs</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Schaltstange</translation>
    </message>
    <message>
        <source>Selector fork</source>
        <translation>Schaltgabel</translation>
    </message>
    <message>
        <source>Cage contrate</source>
        <translation>Kronrad des Käfigs</translation>
    </message>
    <message>
        <source>Left half shaft</source>
        <translation>Linke Halbwelle</translation>
    </message>
    <message>
        <source>Right half shaft</source>
        <translation>Rechte Halbwelle</translation>
    </message>
    <message>
        <source>Differential</source>
        <translation>Differential</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Ständer</translation>
    </message>
    <message>
        <source>Crank pivot</source>
        <translation>Kurbellager</translation>
    </message>
    <message>
        <source>Rocker pivot</source>
        <translation>Schwingenlager</translation>
    </message>
    <message>
        <source>Crank pin</source>
        <translation>Kurbelzapfen</translation>
    </message>
    <message>
        <source>Knee</source>
        <translation>Knie</translation>
    </message>
    <message>
        <source>Lower arm</source>
        <translation>Unterer Arm</translation>
    </message>
    <message>
        <source>Arm gear</source>
        <translation>Armzahnrad</translation>
    </message>
    <message>
        <source>Band post</source>
        <translation>Gummibandhalter</translation>
    </message>
    <message>
        <source>Ballast</source>
        <translation>Ballast</translation>
    </message>
    <message>
        <source>Upper arm</source>
        <translation>Oberer Arm</translation>
    </message>
    <message>
        <source>Pinion</source>
        <translation>Ritzel</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Gestell</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Carriage</source>
        <translation>Schlitten</translation>
    </message>
    <message>
        <source>Motor unit</source>
        <translation>Motoreinheit</translation>
    </message>
</context>
<context>
    <name>LotWords</name>
    <message>
        <source>No. %1</source>
        <translation>Nr. %1</translation>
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
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Take back the last step.</source>
        <translation>Den letzten Schritt zurücknehmen.</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Do the undone step again.</source>
        <translation>Den zurückgenommenen Schritt wiederholen.</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
</context>
<context>
    <name>QMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>Aus&amp;wahl</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>Ba&amp;uen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Si&amp;mulate</source>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>What it turns in</source>
        <translation>Seine Lagerung</translation>
    </message>
    <message>
        <source>Items %L1 to %L2</source>
        <translation>Objekte %L1 bis %L2</translation>
    </message>
    <message>
        <source>Bolts</source>
        <translation>Schrauben</translation>
    </message>
    <message>
        <source>submodel</source>
        <translation>Baugruppe</translation>
    </message>
    <message>
        <source>grounded</source>
        <translation>verankert</translation>
    </message>
    <message>
        <source>one scene only</source>
        <translation>nur eine Szene</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>else</source>
        <translation>sonst</translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>(gelöscht)</translation>
    </message>
    <message>
        <source>item</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>area</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>Folien</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>part</source>
        <translation>Teil</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>rpm</source>
        <translation>U/min</translation>
    </message>
</context>
<context>
    <name>trunnion::AmountPrompt</name>
    <message>
        <source>Move by</source>
        <translation>Verschieben um</translation>
    </message>
    <message>
        <source>Turn by</source>
        <translation>Drehen um</translation>
    </message>
    <message>
        <source>Lengthen by</source>
        <translation>Verlängern um</translation>
    </message>
</context>
<context>
    <name>trunnion::BalancePage</name>
    <message>
        <source>Build something, and its centre of mass is shown over its base.</source>
        <translation>Bauen Sie etwas, dann erscheint hier sein Schwerpunkt über der Standfläche.</translation>
    </message>
    <message>
        <source>It weighs %L1 g, centred %L2 mm above its base.</source>
        <translation>Es wiegt %L1 g; der Schwerpunkt liegt %L2 mm über der Standfläche.</translation>
    </message>
    <message>
        <source>The centre is %L1 mm inside the nearest edge, so it can lean %L2° before it tips.</source>
        <translation>Der Schwerpunkt liegt %L1 mm innerhalb der nächsten Kante; es kippt erst ab %L2° Neigung.</translation>
    </message>
    <message>
        <source>The centre is %L1 mm outside the base. Widen the base, or add a counterweight.</source>
        <translation>Der Schwerpunkt liegt %L1 mm außerhalb der Standfläche. Verbreitern Sie sie, oder fügen Sie ein Gegengewicht hinzu.</translation>
    </message>
    <message>
        <source>Grounded</source>
        <translation>Verankert</translation>
    </message>
    <message>
        <source>It stands</source>
        <translation>Es steht</translation>
    </message>
    <message>
        <source>It tips over</source>
        <translation>Es kippt um</translation>
    </message>
    <message>
        <source>It would stand without being fixed.</source>
        <translation>Es würde auch ohne Verankerung stehen.</translation>
    </message>
    <message>
        <source>It would tip over if it were not fixed.</source>
        <translation>Ohne Verankerung würde es umkippen.</translation>
    </message>
</context>
<context>
    <name>trunnion::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>Diese Meldung schließen</translation>
    </message>
</context>
<context>
    <name>trunnion::BasePlan</name>
    <message>
        <source>The base, from above</source>
        <translation>Die Standfläche von oben</translation>
    </message>
</context>
<context>
    <name>trunnion::BendDialog</name>
    <message>
        <source>Bend</source>
        <translation>Biegen</translation>
    </message>
    <message>
        <source>The &amp;other way</source>
        <translation>&amp;Andersherum</translation>
    </message>
    <message>
        <source>&amp;Radius</source>
        <translation>&amp;Radius</translation>
    </message>
    <message>
        <source>A bolted hole stays where it is. A radius of 0 flattens the part.</source>
        <translation>Ein verschraubtes Loch bleibt, wo es ist. Radius 0 macht das Teil flach.</translation>
    </message>
</context>
<context>
    <name>trunnion::BlockPalette</name>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
</context>
<context>
    <name>trunnion::BuildMenu</name>
    <message>
        <source>Filling holes</source>
        <translation>Löcher werden verschraubt</translation>
    </message>
    <message>
        <source>&amp;Bolt Two Holes</source>
        <translation>Zwei Löcher &amp;verschrauben</translation>
    </message>
    <message>
        <source>Bring two holes together and bolt them</source>
        <translation>Zwei Löcher zusammenführen und verschrauben</translation>
    </message>
    <message>
        <source>Spa&amp;n Two Holes</source>
        <translation>Zwei Löcher &amp;überbrücken</translation>
    </message>
    <message>
        <source>Pick two holes and get a strip across them, bolted at both ends</source>
        <translation>Zwei Löcher wählen und mit einem beidseitig verschraubten Lochband verbinden</translation>
    </message>
    <message>
        <source>&amp;Swing to a Hole</source>
        <translation>Zu einem Loch sch&amp;wenken</translation>
    </message>
    <message>
        <source>Turn a part about its bolt until a second hole lines up, and bolt it</source>
        <translation>Ein Teil um seine Schraube drehen, bis ein zweites Loch fluchtet, und verschrauben</translation>
    </message>
    <message>
        <source>&amp;Fill Aligned Holes</source>
        <translation>&amp;Fluchtende Löcher füllen</translation>
    </message>
    <message>
        <source>Bolt all the holes that line up, in the selection or else in the whole model</source>
        <translation>Alle fluchtenden Löcher verschrauben, in der Auswahl oder sonst im ganzen Modell</translation>
    </message>
    <message>
        <source>Fill &amp;Outermost Holes</source>
        <translation>&amp;Äußerste Löcher füllen</translation>
    </message>
    <message>
        <source>Like Fill Aligned Holes, but with only two bolts where parts share a run of holes</source>
        <translation>Wie „Fluchtende Löcher füllen“, aber mit nur zwei Schrauben je gemeinsamer Lochreihe</translation>
    </message>
    <message>
        <source>&amp;Linear Array…</source>
        <translation>&amp;Lineares Muster…</translation>
    </message>
    <message>
        <source>Repeat the selection along a line</source>
        <translation>Die Auswahl entlang einer Linie wiederholen</translation>
    </message>
    <message>
        <source>Circular &amp;Array…</source>
        <translation>Kreis&amp;muster…</translation>
    </message>
    <message>
        <source>Repeat the selection round an axis</source>
        <translation>Die Auswahl um eine Achse wiederholen</translation>
    </message>
    <message>
        <source>&amp;Mirror…</source>
        <translation>&amp;Spiegeln…</translation>
    </message>
    <message>
        <source>Build the mirror image of the selection out of real parts</source>
        <translation>Das Spiegelbild der Auswahl aus echten Teilen bauen</translation>
    </message>
    <message>
        <source>&amp;Change Length or Type…</source>
        <translation>Länge oder T&amp;yp ändern…</translation>
    </message>
    <message>
        <source>Swap the selected parts for others, keeping the bolts that still fit</source>
        <translation>Die gewählten Teile austauschen; passende Schrauben bleiben</translation>
    </message>
    <message>
        <source>Ben&amp;d…</source>
        <translation>&amp;Biegen…</translation>
    </message>
    <message>
        <source>Curl the selected strips and flexible plates to a radius</source>
        <translation>Die gewählten Lochbänder und biegsamen Platten auf einen Radius biegen</translation>
    </message>
    <message>
        <source>Tight or &amp;Pivot</source>
        <translation>Fest oder &amp;drehbar</translation>
    </message>
    <message>
        <source>Switch the selected bolts and bosses between tight and free to turn</source>
        <translation>Die gewählten Schrauben und Naben zwischen fest und drehbar umschalten</translation>
    </message>
    <message>
        <source>&amp;Ground or Unground</source>
        <translation>Ver&amp;ankern oder lösen</translation>
    </message>
    <message>
        <source>Fix the selection to the world, or free it</source>
        <translation>Die Auswahl an der Welt befestigen oder von ihr lösen</translation>
    </message>
</context>
<context>
    <name>trunnion::BusyBar</name>
    <message>
        <source>Working… Esc takes the edit back.</source>
        <translation>In Arbeit… Esc nimmt die Änderung zurück.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
</context>
<context>
    <name>trunnion::ChangeTypeDialog</name>
    <message>
        <source>Change Length or Type</source>
        <translation>Länge oder Typ ändern</translation>
    </message>
    <message>
        <source>Name, number, or “strip 13”</source>
        <translation>Name, Nr. oder „Lochband 13“</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>%1 (no. %2)</source>
        <translation>%1 (Nr. %2)</translation>
    </message>
</context>
<context>
    <name>trunnion::CircularArrayDialog</name>
    <message>
        <source>Circular Array</source>
        <translation>Kreismuster</translation>
    </message>
    <message>
        <source>&amp;Over</source>
        <translation>&amp;Winkel</translation>
    </message>
    <message>
        <source>&amp;Axis</source>
        <translation>&amp;Achse</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Click a hole to go round it.</source>
        <translation>Klicken Sie auf das Loch, das die Mitte sein soll.</translation>
    </message>
    <message>
        <source>The hole&apos;s</source>
        <translation>Die des Lochs</translation>
    </message>
</context>
<context>
    <name>trunnion::ClashesPage</name>
    <message>
        <source>What to move</source>
        <translation>Was bewegt wird</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Move it through all its travel, and list what it runs into</source>
        <translation>Den ganzen Weg durchfahren und auflisten, was anstößt</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Runs into</source>
        <translation>Stößt an</translation>
    </message>
    <message>
        <source>Sweep a drive or any other freedom through its travel, to find the parts that run into each other.</source>
        <translation>Durchfahren Sie den Weg eines Antriebs oder eines anderen Freiheitsgrads, um Teile zu finden, die aneinanderstoßen.</translation>
    </message>
    <message>
        <source>Nothing in the model can move, so there is nothing to sweep.</source>
        <translation>Im Modell kann sich nichts bewegen, also gibt es nichts zu prüfen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Sweeping…</source>
        <translation>Prüfung läuft…</translation>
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
        <translation>Der Weg reicht von %1 bis %2, ab der jetzigen Stellung gezählt.</translation>
    </message>
    <message>
        <source>No clashes</source>
        <translation>Keine Kollisionen</translation>
    </message>
    <message>
        <source>A clash at %1</source>
        <translation>Kollision bei %1</translation>
    </message>
    <message>
        <source>Clashes: %L1</source>
        <translation>Kollisionen: %L1</translation>
    </message>
    <message>
        <source>Click a clash to see it.</source>
        <translation>Klicken Sie auf eine Kollision, um sie zu sehen.</translation>
    </message>
</context>
<context>
    <name>trunnion::ColourField</name>
    <message>
        <source>Choose a colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Zinc</source>
        <translation>Zink</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>Messing</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Usual Colour</source>
        <translation>Standardfarbe</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Andere…</translation>
    </message>
</context>
<context>
    <name>trunnion::CommandSearch</name>
    <message>
        <source>Type the name of a command</source>
        <translation>Namen eines Befehls eingeben</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
</context>
<context>
    <name>trunnion::ConnectDialog</name>
    <message>
        <source>Connect Stream</source>
        <translation>Stream verbinden</translation>
    </message>
    <message>
        <source>If this RTSP or HTTP address needs a password or a key, add it here. It is not kept.</source>
        <translation>Braucht diese RTSP- oder HTTP-Adresse ein Passwort oder einen Schlüssel, ergänzen Sie die Angabe hier. Sie wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>Give the LiveKit server, and a token for the room “%1”. The token is not kept.</source>
        <translation>Geben Sie den LiveKit-Server und ein Token für den Raum „%1“ an. Das Token wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>&amp;Server</translation>
    </message>
    <message>
        <source>&amp;Token</source>
        <translation>&amp;Token</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
</context>
<context>
    <name>trunnion::CopyingDialog</name>
    <message>
        <source>How many there will be, with the original.</source>
        <translation>Wie viele es sein werden, mit dem Original.</translation>
    </message>
    <message>
        <source>&amp;Count</source>
        <translation>An&amp;zahl</translation>
    </message>
</context>
<context>
    <name>trunnion::CurveEditor</name>
    <message>
        <source>Elevation curve</source>
        <translation>Höhenkurve</translation>
    </message>
    <message>
        <source>How high the ground is, from its lowest tile to its highest. Drag a point, click to add one, or right-click to remove one.</source>
        <translation>Die Höhe des Bodens, von der tiefsten bis zur höchsten Kachel. Ziehen verschiebt einen Punkt, ein Klick fügt einen hinzu, ein Rechtsklick entfernt ihn.</translation>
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
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>rpm</source>
        <translation>U/min</translation>
    </message>
    <message>
        <source>Remove this point</source>
        <translation>Diesen Punkt entfernen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Drehzahl</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Moment</translation>
    </message>
</context>
<context>
    <name>trunnion::CustomModels</name>
    <message>
        <source>Custom Models</source>
        <translation>Eigene Modelle</translation>
    </message>
    <message>
        <source>&amp;Add GLB…</source>
        <translation>GLB &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add Models</source>
        <translation>Modelle hinzufügen</translation>
    </message>
    <message>
        <source>GLB models (*.glb)</source>
        <translation>GLB-Modelle (*.glb)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Platzieren</translation>
    </message>
    <message>
        <source>GLB models on this list are kept with the document, to be placed again.</source>
        <translation>GLB-Modelle dieser Liste bleiben beim Dokument und lassen sich erneut platzieren.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
</context>
<context>
    <name>trunnion::DocumentFile</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>%1 wird importiert…</translation>
    </message>
    <message>
        <source>Recovering unsaved work…</source>
        <translation>Ungespeicherte Arbeit wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>Edits cannot be kept for recovery, so save often: %1</source>
        <translation>Änderungen lassen sich nicht zur Wiederherstellung sichern; speichern Sie oft: %1</translation>
    </message>
</context>
<context>
    <name>trunnion::DriveKeys</name>
    <message>
        <source>Dri&amp;ve</source>
        <translation>&amp;Fahren</translation>
    </message>
    <message>
        <source>Runs the model with the keys working its motors, under a following camera.</source>
        <translation>Lässt das Modell laufen: Die Tasten steuern die Motoren, die Kamera folgt.</translation>
    </message>
</context>
<context>
    <name>trunnion::DrivesPane</name>
    <message>
        <source>Nothing is driven. Double-click a joint, and tick Drive.</source>
        <translation>Nichts wird angetrieben. Doppelklicken Sie auf ein Gelenk und aktivieren Sie „Antrieb“.</translation>
    </message>
    <message>
        <source>These last until you reset. Simulate ▸ Drive has keys for the marked drive.</source>
        <translation>Gilt bis zum Zurücksetzen. Simulation ▸ Antrieb hat Tasten für den markierten Antrieb.</translation>
    </message>
    <message>
        <source>Drives %1 to %2 of %3 are shown; Next Drive goes on to the rest.</source>
        <translation>Angezeigt sind die Antriebe %1 bis %2 von %3; „Nächster Antrieb“ führt zu den übrigen.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>The torque that it supplies</source>
        <translation>Das abgegebene Drehmoment</translation>
    </message>
    <message>
        <source>How far %1 is pushed from where it starts</source>
        <translation>Wie weit %1 aus der Ausgangslage geschoben wird</translation>
    </message>
    <message>
        <source>%1 N·m</source>
        <translation>%1 N·m</translation>
    </message>
    <message>
        <source>%1, %L2 % wound</source>
        <translation>%1, zu %L2 % aufgezogen</translation>
    </message>
</context>
<context>
    <name>trunnion::EditorActions</name>
    <message>
        <source>Copying…</source>
        <translation>Wird kopiert…</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Wird eingefügt…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Move the selection to the clipboard.</source>
        <translation>Die Auswahl in die Zwischenablage verschieben.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy the selection, to paste here or in another window.</source>
        <translation>Die Auswahl kopieren, um sie hier oder in einem anderen Fenster einzufügen.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Add the clipboard&apos;s parts where they were, or beside whatever is there now.</source>
        <translation>Die Teile der Zwischenablage an ihrem alten Platz einfügen, oder daneben, wenn er belegt ist.</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Put a copy of the selection beside it.</source>
        <translation>Eine Kopie der Auswahl danebensetzen.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Remove the selection.</source>
        <translation>Die Auswahl entfernen.</translation>
    </message>
    <message>
        <source>Move the selection by one step.</source>
        <translation>Die Auswahl um einen Schritt verschieben.</translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Links</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Rechts</translation>
    </message>
    <message>
        <source>&amp;Away</source>
        <translation>Nach &amp;hinten</translation>
    </message>
    <message>
        <source>&amp;Nearer</source>
        <translation>Nach &amp;vorn</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Alles</translation>
    </message>
    <message>
        <source>Select all that is shown.</source>
        <translation>Alles Sichtbare auswählen.</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Nichts</translation>
    </message>
    <message>
        <source>Select nothing.</source>
        <translation>Die Auswahl aufheben.</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>&amp;Umkehren</translation>
    </message>
    <message>
        <source>Select the parts that are not selected now.</source>
        <translation>Die Teile auswählen, die jetzt nicht gewählt sind.</translation>
    </message>
    <message>
        <source>Same &amp;Type</source>
        <translation>Gleicher &amp;Typ</translation>
    </message>
    <message>
        <source>Select every part of the selected types.</source>
        <translation>Alle Teile der gewählten Typen auswählen.</translation>
    </message>
    <message>
        <source>Same &amp;Colour</source>
        <translation>Gleiche &amp;Farbe</translation>
    </message>
    <message>
        <source>Select every part of the selected colours.</source>
        <translation>Alle Teile in den gewählten Farben auswählen.</translation>
    </message>
    <message>
        <source>&amp;Rigid Body</source>
        <translation>&amp;Starrkörper</translation>
    </message>
    <message>
        <source>Select all that is fastened tight to the selection.</source>
        <translation>Alles auswählen, was fest mit der Auswahl verbunden ist.</translation>
    </message>
    <message>
        <source>All C&amp;onnected</source>
        <translation>Alles &amp;Verbundene</translation>
    </message>
    <message>
        <source>Select all that is joined to the selection, tight or free to move.</source>
        <translation>Alles auswählen, was fest oder beweglich mit der Auswahl verbunden ist.</translation>
    </message>
    <message>
        <source>Enclosing &amp;Group</source>
        <translation>Übergeordnete &amp;Gruppe</translation>
    </message>
    <message>
        <source>Select the group that holds the selection.</source>
        <translation>Die Gruppe auswählen, die die Auswahl enthält.</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Gruppieren</translation>
    </message>
    <message>
        <source>Gather the selection into a group. With nothing selected, make an empty one.</source>
        <translation>Die Auswahl gruppieren. Ohne Auswahl entsteht eine leere Gruppe.</translation>
    </message>
    <message>
        <source>Dis&amp;band Group</source>
        <translation>Gruppe au&amp;flösen</translation>
    </message>
    <message>
        <source>Remove the group and keep what it holds.</source>
        <translation>Die Gruppe entfernen und ihren Inhalt behalten.</translation>
    </message>
    <message>
        <source>Sub&amp;model</source>
        <translation>&amp;Baugruppe</translation>
    </message>
    <message>
        <source>&amp;Make Submodel</source>
        <translation>Baugruppe &amp;erstellen</translation>
    </message>
    <message>
        <source>Turn the selection into a unit that can be placed many times.</source>
        <translation>Aus der Auswahl eine Einheit machen, die sich mehrfach platzieren lässt.</translation>
    </message>
    <message>
        <source>&amp;Place Submodel Again</source>
        <translation>Baugruppe erneut &amp;platzieren</translation>
    </message>
    <message>
        <source>Place the selected submodel once more.</source>
        <translation>Die gewählte Baugruppe noch einmal platzieren.</translation>
    </message>
    <message>
        <source>&amp;Edit Submodel in Place</source>
        <translation>Baugruppe vor Ort &amp;bearbeiten</translation>
    </message>
    <message>
        <source>Change the submodel&apos;s parts. Every placing of it follows.</source>
        <translation>Die Teile der Baugruppe ändern. Alle Exemplare ändern sich mit.</translation>
    </message>
    <message>
        <source>&amp;Finish Editing Submodel</source>
        <translation>Bearbeitung ab&amp;schließen</translation>
    </message>
    <message>
        <source>Go back to the model around the submodel.</source>
        <translation>Zum Modell um die Baugruppe zurückkehren.</translation>
    </message>
    <message>
        <source>&amp;Unpack Submodel</source>
        <translation>Baugruppe &amp;auflösen</translation>
    </message>
    <message>
        <source>Turn this placing into a group of parts of its own.</source>
        <translation>Aus diesem Exemplar eine Gruppe eigener Teile machen.</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>Ausble&amp;nden</translation>
    </message>
    <message>
        <source>Stop drawing the selection. It stays part of the mechanism.</source>
        <translation>Die Auswahl nicht mehr zeichnen. Sie bleibt Teil des Mechanismus.</translation>
    </message>
    <message>
        <source>&amp;Isolate</source>
        <translation>&amp;Isolieren</translation>
    </message>
    <message>
        <source>Hide everything but the selection.</source>
        <translation>Alles außer der Auswahl ausblenden.</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>Alles ein&amp;blenden</translation>
    </message>
    <message>
        <source>Show all that is hidden.</source>
        <translation>Alles Ausgeblendete zeigen.</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock</source>
        <translation>&amp;Sperren oder entsperren</translation>
    </message>
    <message>
        <source>A locked thing refuses to be moved or deleted.</source>
        <translation>Gesperrtes lässt sich weder verschieben noch löschen.</translation>
    </message>
</context>
<context>
    <name>trunnion::EditorStatus</name>
    <message>
        <source>%1 selected  ·  %2</source>
        <translation>%1 gewählt  ·  %2</translation>
    </message>
    <message>
        <source>Editing %1. Changes reach every placing of this submodel.</source>
        <translation>%1 wird bearbeitet. Änderungen gelten für alle Exemplare dieser Baugruppe.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>trunnion::EntryField</name>
    <message>
        <source>Mixed</source>
        <translation>Divers</translation>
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
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Nothing to report. If a drive stalls or a part comes off, it is told here.</source>
        <translation>Nichts zu melden. Bleibt ein Antrieb stehen oder löst sich ein Teil, steht es hier.</translation>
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
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Colour by &amp;Rigid Body</source>
        <translation>Nach &amp;Starrkörpern färben</translation>
    </message>
    <message>
        <source>Give one colour to each set of parts that moves as one</source>
        <translation>Alle Teile, die sich als Ganzes bewegen, gleich färben</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>&amp;Freedoms</source>
        <translation>&amp;Freiheitsgrade</translation>
    </message>
    <message>
        <source>List the ways in which the model can move</source>
        <translation>Auflisten, wie sich das Modell bewegen kann</translation>
    </message>
    <message>
        <source>Freedoms</source>
        <translation>Freiheitsgrade</translation>
    </message>
    <message>
        <source>&amp;Why Won&apos;t It Move?</source>
        <translation>&amp;Warum klemmt es?</translation>
    </message>
    <message>
        <source>Find the fewest bolts or meshes that lock the selected part</source>
        <translation>Die wenigsten Schrauben oder Eingriffe finden, die das gewählte Teil blockieren</translation>
    </message>
    <message>
        <source>Why won&apos;t it move?</source>
        <translation>Warum klemmt es?</translation>
    </message>
    <message>
        <source>&amp;Ratio of Two Shafts</source>
        <translation>&amp;Übersetzung zweier Wellen</translation>
    </message>
    <message>
        <source>Read the exact ratio of two shafts, and see the train between them</source>
        <translation>Die genaue Übersetzung zweier Wellen ablesen und das Getriebe dazwischen sehen</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Sweep for &amp;Clashes</source>
        <translation>Auf &amp;Kollisionen prüfen</translation>
    </message>
    <message>
        <source>Move a drive through its travel, and list what runs into what</source>
        <translation>Den Weg eines Antriebs durchfahren und auflisten, was woran stößt</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Kollisionen</translation>
    </message>
    <message>
        <source>&amp;Balance</source>
        <translation>&amp;Gleichgewicht</translation>
    </message>
    <message>
        <source>Show the centre of mass over the base</source>
        <translation>Den Schwerpunkt über der Standfläche zeigen</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Gleichgewicht</translation>
    </message>
    <message>
        <source>Joint &amp;Loads</source>
        <translation>Gelenk&amp;lasten</translation>
    </message>
    <message>
        <source>Colour the joints by the force that they carry</source>
        <translation>Die Gelenke nach der Kraft färben, die sie tragen</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Lasten</translation>
    </message>
    <message>
        <source>Find a &amp;Gear Train</source>
        <translation>Ge&amp;triebe finden</translation>
    </message>
    <message>
        <source>Find the gears for a ratio, and place them</source>
        <translation>Die Zahnräder für eine Übersetzung finden und platzieren</translation>
    </message>
    <message>
        <source>Find gears</source>
        <translation>Getriebe finden</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>Er&amp;klären</translation>
    </message>
</context>
<context>
    <name>trunnion::ExplodedView</name>
    <message>
        <source>Taking the model apart…</source>
        <translation>Das Modell wird zerlegt…</translation>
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
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Exportieren: %1</translation>
    </message>
    <message>
        <source>An export holds less than a model. Give it a name that ends in .%1.</source>
        <translation>Ein Export enthält weniger als ein Modell. Geben Sie ihm einen Namen, der auf .%1 endet.</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 wird exportiert…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
    <message>
        <source>Parts to buy</source>
        <translation>Einkaufsliste</translation>
    </message>
    <message>
        <source>Building instructions</source>
        <translation>Bauanleitung</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Wird gedruckt…</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
</context>
<context>
    <name>trunnion::ExportOptionsDialog</name>
    <message>
        <source>Export: %1</source>
        <translation>Exportieren: %1</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>The view</source>
        <translation>Die Ansicht</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Kamera</translation>
    </message>
    <message>
        <source>&amp;Transparent background</source>
        <translation>&amp;Transparenter Hintergrund</translation>
    </message>
    <message>
        <source>A run, from its start</source>
        <translation>Ein Lauf, von Anfang an</translation>
    </message>
    <message>
        <source>A turntable</source>
        <translation>Ein Drehteller</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>pro Sekunde</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>Be&amp;wegung</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>&amp;Dauer</translation>
    </message>
    <message>
        <source>&amp;Frames</source>
        <translation>B&amp;ilder</translation>
    </message>
    <message>
        <source>The whole model</source>
        <translation>Das ganze Modell</translation>
    </message>
    <message numerus="yes">
        <source>%n selected part(s)</source>
        <translation>
            <numerusform>%n gewähltes Teil</numerusform>
            <numerusform>%n gewählte Teile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trace(s)</source>
        <translation>
            <numerusform>%n Spur</numerusform>
            <numerusform>%n Spuren</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xportieren</translation>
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
        <translation>Ausgehen von</translation>
    </message>
</context>
<context>
    <name>trunnion::FileField</name>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Choose a file, or type its path.</source>
        <translation>Wählen Sie eine Datei, oder geben Sie ihren Pfad ein.</translation>
    </message>
    <message>
        <source>Built-in picture</source>
        <translation>Eingebautes Bild</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Videos (%1)</source>
        <translation>Videos (%1)</translation>
    </message>
    <message>
        <source>PDF documents (%1)</source>
        <translation>PDF-Dokumente (%1)</translation>
    </message>
    <message>
        <source>GLB models (%1)</source>
        <translation>GLB-Modelle (%1)</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>Klänge (%1)</translation>
    </message>
</context>
<context>
    <name>trunnion::FileMenu</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>Start an empty model.</source>
        <translation>Ein leeres Modell beginnen.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a model.</source>
        <translation>Ein Modell öffnen.</translation>
    </message>
    <message>
        <source>Open a Model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open &amp;Backup</source>
        <translation>Si&amp;cherung öffnen</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Add the parts of another model to this one.</source>
        <translation>Die Teile eines anderen Modells zu diesem hinzufügen.</translation>
    </message>
    <message>
        <source>Import a Model</source>
        <translation>Modell importieren</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save the model.</source>
        <translation>Das Modell speichern.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save the model under another name.</source>
        <translation>Das Modell unter einem anderen Namen speichern.</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>%1 (backup)</source>
        <translation>%1 (Sicherung)</translation>
    </message>
    <message>
        <source>Earlier saves of this file will be listed here</source>
        <translation>Frühere Stände dieser Datei erscheinen hier</translation>
    </message>
    <message>
        <source>All models (*.trunnion *.ldr *.mpd *.dat *.json);;Trunnion models (*.trunnion);;LDraw models (*.ldr *.mpd *.dat);;XRWise scenes (*.json);;All files (*)</source>
        <translation>Alle Modelle (*.trunnion *.ldr *.mpd *.dat *.json);;Trunnion-Modelle (*.trunnion);;LDraw-Modelle (*.ldr *.mpd *.dat);;XRWise-Szenen (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1 has been changed by another window or program.</source>
        <translation>%1 wurde von einem anderen Fenster oder Programm geändert.</translation>
    </message>
    <message>
        <source>Saving replaces those changes with your version.</source>
        <translation>Speichern ersetzt diese Änderungen durch Ihre Fassung.</translation>
    </message>
    <message>
        <source>Save the Model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>Trunnion models (*.trunnion)</source>
        <translation>Trunnion-Modelle (*.trunnion)</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>They will be lost if you do not save them.</source>
        <translation>Ohne Speichern gehen sie verloren.</translation>
    </message>
    <message>
        <source>An untitled model was left unsaved on %1.</source>
        <translation>Ein unbenanntes Modell blieb am %1 ungespeichert.</translation>
    </message>
    <message>
        <source>%1 was left with unsaved changes on %2.</source>
        <translation>%1 hat ungespeicherte Änderungen vom %2.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>%1[*] — Trunnion</source>
        <translation>%1[*] — Trunnion</translation>
    </message>
    <message>
        <source>This is an XRWise scene. Save makes a Trunnion model of it; Export writes it back. %1</source>
        <translation>Dies ist eine XRWise-Szene. Speichern macht daraus ein Trunnion-Modell; Exportieren schreibt sie zurück. %1</translation>
    </message>
    <message>
        <source>%1 is open in another window too. Saving in one replaces what the other has saved.</source>
        <translation>%1 ist auch in einem anderen Fenster geöffnet. Speichern im einen ersetzt, was das andere gespeichert hat.</translation>
    </message>
    <message>
        <source>%1 has been changed on disk.</source>
        <translation>%1 wurde auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>%1 has been deleted or moved on disk.</source>
        <translation>%1 wurde auf dem Datenträger gelöscht oder verschoben.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Reload %1?</source>
        <translation>%1 neu laden?</translation>
    </message>
    <message>
        <source>Your unsaved changes will be lost.</source>
        <translation>Ihre ungespeicherten Änderungen gehen verloren.</translation>
    </message>
    <message>
        <source>Keep My Version</source>
        <translation>Meine Fassung behalten</translation>
    </message>
</context>
<context>
    <name>trunnion::FinderPage</name>
    <message>
        <source>Whose gears to use</source>
        <translation>Aus welchem System die Zahnräder stammen</translation>
    </message>
    <message>
        <source>The most pairs of gears to use</source>
        <translation>Höchstzahl der Zahnradpaare</translation>
    </message>
    <message>
        <source>Only my parts</source>
        <translation>Nur meine Teile</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>Build this train beside the model, with its rods and a frame</source>
        <translation>Dieses Getriebe mit Wellen und Gestell neben dem Modell aufbauen</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>Zahnräder</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Drehsinn</translation>
    </message>
    <message>
        <source>Turns of the input for each turn of the output. A fraction such as 1/60 speeds up.</source>
        <translation>Umdrehungen des Eingangs je Umdrehung des Ausgangs. Ein Bruch wie 1/60 übersetzt ins Schnelle.</translation>
    </message>
    <message>
        <source>Use no more gears than you have entered in the parts list</source>
        <translation>Nicht mehr Zahnräder verwenden, als in der Stückliste eingetragen sind</translation>
    </message>
    <message>
        <source>Type the turns of the input for each turn of the output, to get the best trains that fit the holes.</source>
        <translation>Geben Sie die Umdrehungen des Eingangs je Umdrehung des Ausgangs ein, um die besten Getriebe zu erhalten, die ins Lochraster passen.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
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
        <translation>entgegen</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>No two of your gears mesh on the holes. Enter what you own in the parts list, or use all gears.</source>
        <translation>Keine zwei Ihrer Zahnräder kämmen im Lochraster. Tragen Sie Ihren Bestand in die Stückliste ein, oder verwenden Sie alle Zahnräder.</translation>
    </message>
    <message>
        <source>The output turns the opposite way.</source>
        <translation>Der Ausgang dreht gegensinnig.</translation>
    </message>
    <message>
        <source>The output turns the same way.</source>
        <translation>Der Ausgang dreht gleichsinnig.</translation>
    </message>
    <message>
        <source>%1 : %2</source>
        <comment>a ratio</comment>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>That is exact. %1</source>
        <translation>Das ist exakt. %1</translation>
    </message>
    <message>
        <source>That is %1, off by %2. %3</source>
        <translation>Das ergibt %1, mit %2 Abweichung. %3</translation>
    </message>
    <message>
        <source>Gear train, %1 : 1</source>
        <translation>Getriebe, %1 : 1</translation>
    </message>
    <message>
        <source>Ratio, such as 12</source>
        <translation>Übersetzung, z. B. 12</translation>
    </message>
</context>
<context>
    <name>trunnion::FirstModelGuide</name>
    <message>
        <source>Build a &amp;First Model</source>
        <translation>&amp;Erstes Modell bauen</translation>
    </message>
    <message>
        <source>Be guided through a moving linkage, step by step.</source>
        <translation>Schritt für Schritt zu einem beweglichen Gestänge.</translation>
    </message>
    <message>
        <source>New here? Build a moving linkage in five minutes.</source>
        <translation>Neu hier? Bauen Sie in fünf Minuten ein bewegliches Gestänge.</translation>
    </message>
    <message>
        <source>Guide Me</source>
        <translation>Anleitung starten</translation>
    </message>
    <message>
        <source>Type “strip 11” in the Parts search, and drag the 11-hole strip onto the floor.</source>
        <translation>Geben Sie „Lochband 11“ in die Teilesuche ein und ziehen Sie das Lochband mit 11 Löchern auf den Boden.</translation>
    </message>
    <message>
        <source>With the strip selected, tick Grounded in the inspector. That fixes it to the world.</source>
        <translation>Aktivieren Sie bei gewähltem Lochband „Verankert“ im Inspektor. Das befestigt es an der Welt.</translation>
    </message>
    <message>
        <source>Drag a 3-hole strip onto its first hole. It gets a pivot, and will be the crank.</source>
        <translation>Ziehen Sie ein Lochband mit 3 Löchern auf sein erstes Loch. Es erhält ein Drehgelenk und wird die Kurbel.</translation>
    </message>
    <message>
        <source>Drag a 6-hole strip onto the long strip&apos;s seventh hole.</source>
        <translation>Ziehen Sie ein Lochband mit 6 Löchern auf das siebte Loch des langen Lochbands.</translation>
    </message>
    <message>
        <source>Drag an 8-hole strip onto the free end of the crank.</source>
        <translation>Ziehen Sie ein Lochband mit 8 Löchern auf das freie Ende der Kurbel.</translation>
    </message>
    <message>
        <source>Drag the 8-hole strip&apos;s free end onto the tip of the 6-hole strip, to close the linkage.</source>
        <translation>Ziehen Sie das freie Ende des 8-Loch-Bands auf die Spitze des 6-Loch-Bands, um das Gestänge zu schließen.</translation>
    </message>
    <message>
        <source>Click the crank, and tick Drive in the inspector.</source>
        <translation>Klicken Sie auf die Kurbel und aktivieren Sie „Antrieb“ im Inspektor.</translation>
    </message>
    <message>
        <source>Click Run in the Simulation panel.</source>
        <translation>Klicken Sie unter „Simulation“ auf „Start“.</translation>
    </message>
    <message>
        <source>Step %1 of %2. %3</source>
        <translation>Schritt %1 von %2. %3</translation>
    </message>
    <message>
        <source>It runs. Next, make a pivot tight and ask the Explain panel why it will not move, or open an example.</source>
        <translation>Es läuft. Ziehen Sie nun ein Drehgelenk fest und fragen Sie unter „Erklären“, warum es klemmt, oder öffnen Sie ein Beispiel.</translation>
    </message>
</context>
<context>
    <name>trunnion::FreedomsPage</name>
    <message>
        <source>Colour by rigid body</source>
        <translation>Nach Starrkörpern färben</translation>
    </message>
    <message>
        <source>Build something, and the ways in which it can move are listed here.</source>
        <translation>Bauen Sie etwas, dann steht hier, wie es sich bewegen kann.</translation>
    </message>
    <message>
        <source>Rigid bodies: %L1. Joints: %L2. Meshes: %L3.</source>
        <translation>Starrkörper: %L1. Gelenke: %L2. Eingriffe: %L3.</translation>
    </message>
    <message>
        <source>Click a lock to see what causes it.</source>
        <translation>Klicken Sie auf eine Blockade, um ihre Ursache zu sehen.</translation>
    </message>
    <message>
        <source>Click a freedom to see it move.</source>
        <translation>Klicken Sie auf einen Freiheitsgrad, um die Bewegung zu sehen.</translation>
    </message>
    <message>
        <source>Nothing in it can move.</source>
        <translation>Nichts daran kann sich bewegen.</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>Starr</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Blockiert</translation>
    </message>
</context>
<context>
    <name>trunnion::HistoryModel</name>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
</context>
<context>
    <name>trunnion::HistoryPanel</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Each edit will be listed here. Click one to go back to it.</source>
        <translation>Jede Änderung erscheint hier. Ein Klick führt zu ihr zurück.</translation>
    </message>
</context>
<context>
    <name>trunnion::Inspector</name>
    <message>
        <source>Select a part to see and change its properties.</source>
        <translation>Wählen Sie ein Teil, um seine Eigenschaften zu sehen und zu ändern.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Type another, such as strip.9, to change the part where it stands.</source>
        <translation>Geben Sie einen anderen ein, etwa strip.9, um das Teil an Ort und Stelle zu tauschen.</translation>
    </message>
    <message>
        <source>Position, m</source>
        <translation>Position, m</translation>
    </message>
    <message>
        <source>Position, mm</source>
        <translation>Position, mm</translation>
    </message>
</context>
<context>
    <name>trunnion::JointsModel</name>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>rpm</source>
        <translation>U/min</translation>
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
        <translation>Ein Zahneingriff zeigt das Verhältnis der Umdrehungen des ersten Rads zu denen des zweiten.</translation>
    </message>
    <message>
        <source>The two parts that it joins</source>
        <translation>Die beiden verbundenen Teile</translation>
    </message>
    <message>
        <source>From the first part to the second. A slider shows how far it has slid.</source>
        <translation>Vom ersten Teil zum zweiten. Ein Schubgelenk zeigt seinen Weg.</translation>
    </message>
    <message>
        <source>The speed of the second part against the first. A mesh shows its two gears&apos;.</source>
        <translation>Die Drehzahl des zweiten Teils gegenüber dem ersten. Ein Eingriff zeigt die beider Räder.</translation>
    </message>
    <message>
        <source>The force that the pin carries</source>
        <translation>Die Kraft, die der Bolzen trägt</translation>
    </message>
    <message>
        <source>The torque about the pin from drives, loads, limits and friction</source>
        <translation>Das Moment um den Bolzen aus Antrieben, Lasten, Anschlägen und Reibung</translation>
    </message>
    <message>
        <source>apart</source>
        <translation>getrennt</translation>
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
%2 zu %3 Zähne</translation>
    </message>
    <message>
        <source>%1
Set by %2. Double-click to change it.</source>
        <translation>%1
Bestimmt durch %2. Zum Ändern doppelklicken.</translation>
    </message>
</context>
<context>
    <name>trunnion::JointsPane</name>
    <message>
        <source>No joints yet. Bolt two parts together, or put a rod through a hole.</source>
        <translation>Noch keine Gelenke. Verschrauben Sie zwei Teile, oder stecken Sie eine Welle durch ein Loch.</translation>
    </message>
    <message>
        <source>List the Joints of This Large Model</source>
        <translation>Gelenke dieses großen Modells auflisten</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Gelenke</translation>
    </message>
    <message numerus="yes">
        <source>%n joint(s)</source>
        <translation>
            <numerusform>%n Gelenk</numerusform>
            <numerusform>%n Gelenke</numerusform>
        </translation>
    </message>
    <message>
        <source>Turning %1</source>
        <translation>Dreht %1</translation>
    </message>
</context>
<context>
    <name>trunnion::LibraryDialog</name>
    <message>
        <source>LDraw Library</source>
        <translation>LDraw-Bibliothek</translation>
    </message>
    <message>
        <source>LDraw models take their parts from a free library. Download &lt;a href=&quot;https://library.ldraw.org&quot;&gt;complete.zip&lt;/a&gt;, and choose it here, packed or unpacked. Parts snap and move best with &lt;a href=&quot;https://github.com/RolandMelkert/LDCadShadowLibrary&quot;&gt;LDCad&apos;s snap data&lt;/a&gt; as well.</source>
        <translation>LDraw-Modelle beziehen ihre Teile aus einer freien Bibliothek. Laden Sie &lt;a href=&quot;https://library.ldraw.org&quot;&gt;complete.zip&lt;/a&gt; herunter und wählen Sie es hier, gepackt oder entpackt. Am besten rasten und bewegen sich die Teile, wenn auch &lt;a href=&quot;https://github.com/RolandMelkert/LDCadShadowLibrary&quot;&gt;die Einrastdaten von LDCad&lt;/a&gt; vorliegen.</translation>
    </message>
    <message>
        <source>Parts:</source>
        <translation>Teile:</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>Zip-Archive (*.zip)</translation>
    </message>
    <message>
        <source>Snap data:</source>
        <translation>Einrastdaten:</translation>
    </message>
    <message>
        <source>Archives (*.csl *.zip)</source>
        <translation>Archive (*.csl *.zip)</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Archive…</source>
        <translation>Archiv…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>The variable %1 decides this. Start the program without it to choose here.</source>
        <translation>Die Variable %1 legt dies fest. Starten Sie das Programm ohne sie, um hier zu wählen.</translation>
    </message>
    <message>
        <source>No parts are there. Choose complete.zip, or the folder that holds “parts” and “p”.</source>
        <translation>Dort sind keine Teile. Wählen Sie complete.zip oder den Ordner, der „parts“ und „p“ enthält.</translation>
    </message>
    <message>
        <source>The parts and their snap data were found.</source>
        <translation>Die Teile und ihre Einrastdaten wurden gefunden.</translation>
    </message>
    <message>
        <source>The parts were found, but no snap data.</source>
        <translation>Die Teile wurden gefunden, aber keine Einrastdaten.</translation>
    </message>
</context>
<context>
    <name>trunnion::LibraryKeeper</name>
    <message>
        <source>Choose where the parts of LDraw models come from.</source>
        <translation>Wählen, woher die Teile von LDraw-Modellen kommen.</translation>
    </message>
    <message>
        <source>Choose Library…</source>
        <translation>Bibliothek wählen…</translation>
    </message>
    <message>
        <source>L&amp;Draw Library…</source>
        <translation>&amp;LDraw-Bibliothek…</translation>
    </message>
</context>
<context>
    <name>trunnion::LinearArrayDialog</name>
    <message>
        <source>Linear Array</source>
        <translation>Lineares Muster</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>For the step, click a hole and then the hole that its first copy goes to.</source>
        <translation>Klicken Sie für den Schritt auf ein Loch und dann auf das Loch, zu dem seine erste Kopie kommt.</translation>
    </message>
</context>
<context>
    <name>trunnion::LinesField</name>
    <message>
        <source>Mixed</source>
        <translation>Divers</translation>
    </message>
</context>
<context>
    <name>trunnion::LoadsPage</name>
    <message>
        <source>How long to run the model for</source>
        <translation>Wie lange das Modell laufen soll</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop measuring</source>
        <translation>Messung beenden</translation>
    </message>
    <message>
        <source>Most force</source>
        <translation>Max. Kraft</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Bolzen</translation>
    </message>
    <message>
        <source>Over the first %L1 s of a run</source>
        <translation>In den ersten %L1 s eines Laufs</translation>
    </message>
    <message>
        <source>Cancelled. Choose a time to measure again.</source>
        <translation>Abgebrochen. Wählen Sie eine Dauer, um erneut zu messen.</translation>
    </message>
    <message>
        <source>The model has no joints. Loads are measured at pivots and bearings.</source>
        <translation>Das Modell hat keine Gelenke. Lasten werden an Drehgelenken und Lagern gemessen.</translation>
    </message>
    <message>
        <source>Running the model…</source>
        <translation>Das Modell läuft…</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>Höchstens %1</translation>
    </message>
    <message>
        <source>Each pivot and bearing is coloured by the greatest force that it carries.</source>
        <translation>Jedes Drehgelenk und Lager ist nach der größten Kraft gefärbt, die es trägt.</translation>
    </message>
    <message>
        <source>In</source>
        <translation>In</translation>
    </message>
</context>
<context>
    <name>trunnion::LotModel</name>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>To buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>What its material is worth. Type a price to use that instead.</source>
        <translation>Der Materialwert. Geben Sie einen Preis ein, um stattdessen diesen zu verwenden.</translation>
    </message>
    <message>
        <source>Type: %1</source>
        <translation>Typ: %1</translation>
    </message>
    <message>
        <source>%1, %L2 mm in all</source>
        <translation>%1, insgesamt %L2 mm</translation>
    </message>
    <message>
        <source>Click, and type it. Cord and chain go by the metre.</source>
        <translation>Anklicken und eingeben. Schnur und Kette zählen in Metern.</translation>
    </message>
</context>
<context>
    <name>trunnion::MainWindow</name>
    <message>
        <source>Outliner</source>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>R&amp;ename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Give the selected thing a name.</source>
        <translation>Dem Gewählten einen Namen geben.</translation>
    </message>
    <message>
        <source>&amp;Find in the Outliner</source>
        <translation>In der Struktur suc&amp;hen</translation>
    </message>
    <message>
        <source>Filter the outliner by name or type.</source>
        <translation>Die Struktur nach Name oder Typ filtern.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Follow a Running Model</source>
        <translation>Laufendem Modell folgen</translation>
    </message>
    <message>
        <source>Keep a model that drives or walks away in the picture</source>
        <translation>Ein Modell, das davonfährt oder -läuft, im Bild halten</translation>
    </message>
    <message>
        <source>&amp;Join Parts</source>
        <translation>Teile verbi&amp;nden</translation>
    </message>
    <message>
        <source>Make the two selected parts move as one, whatever holds them.</source>
        <translation>Die beiden gewählten Teile bewegen sich als Ganzes, gleich was sie hält.</translation>
    </message>
    <message>
        <source>Fr&amp;ee Parts</source>
        <translation>&amp;Teile trennen</translation>
    </message>
    <message>
        <source>Let no pin, stud or tooth hold between the two selected parts.</source>
        <translation>Zwischen den beiden gewählten Teilen hält kein Stift, keine Noppe und kein Zahn.</translation>
    </message>
    <message>
        <source>Reset Joins</source>
        <translation>Verbindungen zurücksetzen</translation>
    </message>
    <message>
        <source>Forget what the selected parts were joined to or freed from.</source>
        <translation>Vergessen, womit die gewählten Teile verbunden oder wovon sie getrennt wurden.</translation>
    </message>
    <message>
        <source>About Trunnion</source>
        <translation>Über Trunnion</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Trunnion %1&lt;/h3&gt;&lt;p&gt;Design with construction sets: snap parts together hole to hole, and watch the mechanism run.&lt;/p&gt;&lt;p&gt;Made with Qt %2, Bullet, Boost and Eigen.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Trunnion %1&lt;/h3&gt;&lt;p&gt;Konstruieren mit Baukästen: Teile Loch auf Loch zusammensetzen und den Mechanismus laufen sehen.&lt;/p&gt;&lt;p&gt;Erstellt mit Qt %2, Bullet, Boost und Eigen.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Show this panel and put the keyboard in it.</source>
        <translation>Diesen Bereich zeigen und ihm den Tastaturfokus geben.</translation>
    </message>
    <message>
        <source>&amp;Viewport</source>
        <translation>&amp;3D-Ansicht</translation>
    </message>
    <message>
        <source>Put the keyboard back in the viewport.</source>
        <translation>Den Tastaturfokus an die 3D-Ansicht zurückgeben.</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Put every panel back in its usual place.</source>
        <translation>Alle Bereiche an ihren üblichen Platz zurücksetzen.</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>Fenster sc&amp;hließen</translation>
    </message>
    <message>
        <source>Close this model.</source>
        <translation>Dieses Modell schließen.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Close every window.</source>
        <translation>Alle Fenster schließen.</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Eins&amp;tellungen…</translation>
    </message>
    <message>
        <source>Choose the theme, language, autosave, backups and the number of undo steps.</source>
        <translation>Design, Sprache, automatisches Speichern, Sicherungen und die Zahl der Rückgängig-Schritte wählen.</translation>
    </message>
    <message>
        <source>&amp;New Window</source>
        <translation>Neues Fens&amp;ter</translation>
    </message>
    <message>
        <source>Work on another model beside this one.</source>
        <translation>Neben diesem an einem anderen Modell arbeiten.</translation>
    </message>
    <message>
        <source>&amp;Search Commands…</source>
        <translation>Befehle &amp;suchen…</translation>
    </message>
    <message>
        <source>Find and run any command by its name.</source>
        <translation>Jeden Befehl über seinen Namen finden und ausführen.</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
        <source>See and change the keys of every command.</source>
        <translation>Die Tasten aller Befehle ansehen und ändern.</translation>
    </message>
    <message>
        <source>&amp;About Trunnion</source>
        <translation>Ü&amp;ber Trunnion</translation>
    </message>
    <message>
        <source>See the version, and what it is made with.</source>
        <translation>Die Version und die verwendeten Bibliotheken ansehen.</translation>
    </message>
</context>
<context>
    <name>trunnion::MapPicture</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>trunnion::MediaMenu</name>
    <message>
        <source>Custom Models…</source>
        <translation>Eigene Modelle…</translation>
    </message>
    <message>
        <source>Keep GLB models with the document, and place them.</source>
        <translation>GLB-Modelle beim Dokument aufbewahren und platzieren.</translation>
    </message>
    <message>
        <source>Co&amp;llect Media</source>
        <translation>&amp;Medien sammeln</translation>
    </message>
    <message>
        <source>Copy the media from elsewhere into the document’s folder, to move it as one.</source>
        <translation>Medien von anderswo in den Ordner des Dokuments kopieren, um alles zusammen zu verschieben.</translation>
    </message>
    <message>
        <source>&amp;Media</source>
        <translation>&amp;Medien</translation>
    </message>
    <message>
        <source>&amp;Play or Pause Video</source>
        <translation>Video &amp;abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Play the video with its sound, or pause it.</source>
        <translation>Das Video mit Ton abspielen oder anhalten.</translation>
    </message>
    <message>
        <source>&amp;Stop Video</source>
        <translation>Video &amp;stoppen</translation>
    </message>
    <message>
        <source>Take the video back to its start.</source>
        <translation>Das Video an den Anfang zurücksetzen.</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>&amp;Nächste Seite</translation>
    </message>
    <message>
        <source>Turn the presentation’s page.</source>
        <translation>In der Präsentation weiterblättern.</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>&amp;Vorige Seite</translation>
    </message>
    <message>
        <source>Turn the presentation’s page back.</source>
        <translation>In der Präsentation zurückblättern.</translation>
    </message>
    <message>
        <source>&amp;Connect Stream…</source>
        <translation>Stream ver&amp;binden…</translation>
    </message>
    <message>
        <source>Show a room’s or a camera’s live video.</source>
        <translation>Das Livebild eines Raums oder einer Kamera zeigen.</translation>
    </message>
    <message>
        <source>&amp;Disconnect Stream</source>
        <translation>Stream &amp;trennen</translation>
    </message>
    <message>
        <source>End the live video.</source>
        <translation>Das Livebild beenden.</translation>
    </message>
    <message>
        <source>&amp;Reload Media</source>
        <translation>Medien neu &amp;laden</translation>
    </message>
    <message>
        <source>Read the scene’s pictures, videos and models again.</source>
        <translation>Bilder, Videos und Modelle der Szene neu einlesen.</translation>
    </message>
</context>
<context>
    <name>trunnion::MediaNotices</name>
    <message>
        <source>Convert</source>
        <translation>Umwandeln</translation>
    </message>
    <message>
        <source>Converting %1</source>
        <translation>%1 wird umgewandelt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cannot convert %1: %2</source>
        <translation>%1 lässt sich nicht umwandeln: %2</translation>
    </message>
</context>
<context>
    <name>trunnion::MeshPage</name>
    <message>
        <source>Choose the STL or OBJ file of a solid part.</source>
        <translation>Wählen Sie die STL- oder OBJ-Datei eines massiven Teils.</translation>
    </message>
    <message>
        <source>Add All Holes</source>
        <translation>Alle Löcher hinzufügen</translation>
    </message>
    <message>
        <source>Choose File…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Socket</source>
        <translation>Anschluss</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Its units</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Choose a Mesh</source>
        <translation>Netz wählen</translation>
    </message>
    <message>
        <source>Meshes (*.stl *.obj *.STL *.OBJ)</source>
        <translation>Netze (*.stl *.obj *.STL *.OBJ)</translation>
    </message>
    <message>
        <source>“%1” cannot be used. %2</source>
        <translation>„%1“ ist nicht verwendbar. %2</translation>
    </message>
    <message>
        <source>Reading the mesh</source>
        <translation>Netz wird gelesen</translation>
    </message>
    <message>
        <source>Looking for holes</source>
        <translation>Löcher werden gesucht</translation>
    </message>
    <message>
        <source>%L1 × %L2 × %L3 mm. Click a hole or a pin in the picture to make it a socket, and again to take it away.</source>
        <translation>%L1 × %L2 × %L3 mm. Ein Klick auf ein Loch oder einen Bolzen im Bild macht daraus einen Anschluss, ein zweiter entfernt ihn.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Nabe</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Bolzen</translation>
    </message>
</context>
<context>
    <name>trunnion::MirrorDialog</name>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>&amp;Swap</source>
        <translation>&amp;Tauschen</translation>
    </message>
    <message>
        <source>Left and right (X)</source>
        <translation>Links und rechts (X)</translation>
    </message>
    <message>
        <source>Front and back (Y)</source>
        <translation>Vorn und hinten (Y)</translation>
    </message>
    <message>
        <source>Top and bottom (Z)</source>
        <translation>Oben und unten (Z)</translation>
    </message>
    <message>
        <source>&amp;Keep the original</source>
        <translation>&amp;Original behalten</translation>
    </message>
    <message>
        <source>&amp;Plane at</source>
        <translation>&amp;Ebene bei</translation>
    </message>
    <message>
        <source>Click a hole to put the plane through it, and a second to put it midway between the two.</source>
        <translation>Klicken Sie auf ein Loch, um die Ebene hindurchzulegen, und auf ein zweites, um sie mittig zwischen beide zu legen.</translation>
    </message>
</context>
<context>
    <name>trunnion::NoticeLine</name>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Selects these parts, and brings them into view</source>
        <translation>Wählt diese Teile aus und holt sie ins Bild</translation>
    </message>
</context>
<context>
    <name>trunnion::OperationDialog</name>
    <message>
        <source>Nothing changes.</source>
        <translation>Nichts ändert sich.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>That is too many parts to preview, but it can be applied.</source>
        <translation>Zu viele Teile für eine Vorschau, aber Anwenden ist möglich.</translation>
    </message>
</context>
<context>
    <name>trunnion::Outliner</name>
    <message>
        <source>Parts and groups</source>
        <translation>Teile und Gruppen</translation>
    </message>
    <message>
        <source>Filter by name or type</source>
        <translation>Nach Name oder Typ filtern</translation>
    </message>
    <message>
        <source>Nothing here yet. Drag a part from the palette into the view.</source>
        <translation>Noch leer. Ziehen Sie ein Teil aus der Palette in die Ansicht.</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>Nichts passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>trunnion::OwnPartDialog</name>
    <message>
        <source>New Part</source>
        <translation>Neues Teil</translation>
    </message>
    <message>
        <source>From a Family</source>
        <translation>Aus einer Familie</translation>
    </message>
    <message>
        <source>From a Mesh</source>
        <translation>Aus einem Netz</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Material</source>
        <translation>&amp;Material</translation>
    </message>
    <message>
        <source>Add to My Parts</source>
        <translation>Zu meinen Teilen hinzufügen</translation>
    </message>
    <message>
        <source>My %1</source>
        <translation>%1 (eigenes)</translation>
    </message>
    <message>
        <source>Measuring the mesh</source>
        <translation>Netz wird vermessen</translation>
    </message>
    <message>
        <source>It weighs %L1 g.</source>
        <translation>Es wiegt %L1 g.</translation>
    </message>
</context>
<context>
    <name>trunnion::PartPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>trunnion::PartsListPanel</name>
    <message>
        <source>Parts &amp;List</source>
        <translation>Stückl&amp;iste</translation>
    </message>
    <message>
        <source>Show the Parts I &amp;Own</source>
        <translation>Meinen &amp;Bestand zeigen</translation>
    </message>
    <message>
        <source>Type in the parts that you own.</source>
        <translation>Die Teile eintragen, die Sie besitzen.</translation>
    </message>
    <message>
        <source>&amp;Import the Parts I Own…</source>
        <translation>Meinen Bestand &amp;importieren…</translation>
    </message>
    <message>
        <source>Read what you own from a spreadsheet&apos;s CSV file.</source>
        <translation>Ihren Bestand aus der CSV-Datei einer Tabellenkalkulation lesen.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>&amp;Save the Parts List…</source>
        <translation>Stückliste &amp;speichern…</translation>
    </message>
    <message>
        <source>Write every lot of the model as CSV, for a spreadsheet.</source>
        <translation>Alle Posten des Modells als CSV für eine Tabellenkalkulation schreiben.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save the Parts to &amp;Buy…</source>
        <translation>&amp;Einkaufsliste speichern…</translation>
    </message>
    <message>
        <source>Write what the model needs and you do not own as CSV.</source>
        <translation>Als CSV schreiben, was das Modell braucht und Ihnen fehlt.</translation>
    </message>
    <message>
        <source>Save the Parts to Buy for Brick&amp;Link…</source>
        <translation>Einkaufsliste für Brick&amp;Link speichern…</translation>
    </message>
    <message>
        <source>Write the LDraw parts that you do not own as a wanted list.</source>
        <translation>Die fehlenden LDraw-Teile als Suchliste schreiben.</translation>
    </message>
    <message>
        <source>&amp;Print the Parts to Buy…</source>
        <translation>Einkaufsliste &amp;drucken…</translation>
    </message>
    <message>
        <source>Print what the model needs and you do not own, with pictures.</source>
        <translation>Mit Bildern drucken, was das Modell braucht und Ihnen fehlt.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Parts List</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>To Buy</source>
        <translation>Einkauf</translation>
    </message>
    <message>
        <source>My Parts</source>
        <translation>Meine Teile</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Parts list</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>%1 · %2 · cost %3</source>
        <translation>%1 · %2 · Kosten %3</translation>
    </message>
    <message>
        <source>Type what you own below, or import a list. The palette then counts down as you build.</source>
        <translation>Tragen Sie unten Ihren Bestand ein, oder importieren Sie eine Liste. Die Palette zählt dann beim Bauen herunter.</translation>
    </message>
    <message>
        <source>Nothing to buy: you own every part.</source>
        <translation>Nichts zu kaufen: Sie besitzen alle Teile.</translation>
    </message>
    <message>
        <source>The model&apos;s parts are listed here as you build.</source>
        <translation>Die Teile des Modells erscheinen hier beim Bauen.</translation>
    </message>
</context>
<context>
    <name>trunnion::PartsPalette</name>
    <message>
        <source>Add a Scene &amp;Item…</source>
        <translation>Szenenob&amp;jekt hinzufügen…</translation>
    </message>
    <message>
        <source>Stage the model with props, lights, cameras and media</source>
        <translation>Das Modell mit Requisiten, Lichtern, Kameras und Medien in Szene setzen</translation>
    </message>
    <message>
        <source>M&amp;y Parts</source>
        <translation>M&amp;eine Teile</translation>
    </message>
    <message>
        <source>&amp;New Part…</source>
        <translation>&amp;Neues Teil…</translation>
    </message>
    <message>
        <source>Make a part of your own, from a family or from a mesh</source>
        <translation>Ein eigenes Teil erstellen, aus einer Familie oder einem Netz</translation>
    </message>
    <message>
        <source>&amp;Open Parts Folder</source>
        <translation>Teile&amp;ordner öffnen</translation>
    </message>
    <message>
        <source>Show the files that your own parts are kept in</source>
        <translation>Die Dateien zeigen, in denen Ihre eigenen Teile liegen</translation>
    </message>
    <message>
        <source>&amp;Reload Parts Files</source>
        <translation>Teiledateien neu &amp;laden</translation>
    </message>
    <message>
        <source>Read the files of your own parts again, after editing them</source>
        <translation>Die Dateien Ihrer eigenen Teile nach dem Bearbeiten neu einlesen</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Add a &amp;Part…</source>
        <translation>Teil &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Find a part by its name or number, or type any size</source>
        <translation>Ein Teil über Name oder Nummer finden, oder eine beliebige Größe eingeben</translation>
    </message>
    <message>
        <source>Apply Colour Scheme</source>
        <translation>Farbschema anwenden</translation>
    </message>
    <message>
        <source>Paint the selection, or else the whole model, in the palette&apos;s colour scheme</source>
        <translation>Die Auswahl oder sonst das ganze Modell im Farbschema der Palette lackieren</translation>
    </message>
    <message>
        <source>Search parts</source>
        <translation>Teile suchen</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Colour scheme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Essentials</source>
        <translation>Grundteile</translation>
    </message>
    <message>
        <source>All parts</source>
        <translation>Alle Teile</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt benutzt</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoriten</translation>
    </message>
    <message>
        <source>My parts</source>
        <translation>Meine Teile</translation>
    </message>
    <message>
        <source>Submodels</source>
        <translation>Baugruppen</translation>
    </message>
    <message>
        <source>Scene items</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Scene: %1</source>
        <translation>Szene: %1</translation>
    </message>
    <message>
        <source>The colours of new classic parts</source>
        <translation>Die Farben neuer klassischer Teile</translation>
    </message>
    <message>
        <source>Name, number, or “strip 13”</source>
        <translation>Name, Nr. oder „Lochband 13“</translation>
    </message>
    <message>
        <source>The parts that you use will appear here.</source>
        <translation>Teile, die Sie verwenden, erscheinen hier.</translation>
    </message>
    <message>
        <source>Right-click a part to make it a favourite.</source>
        <translation>Ein Rechtsklick macht ein Teil zum Favoriten.</translation>
    </message>
    <message>
        <source>Make a part of your own with the button below.</source>
        <translation>Erstellen Sie mit der Schaltfläche unten ein eigenes Teil.</translation>
    </message>
    <message>
        <source>Select some parts and make a submodel of them, to place it again from here.</source>
        <translation>Wählen Sie Teile und machen Sie daraus eine Baugruppe, um sie von hier erneut zu platzieren.</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Bibliothek wird gelesen…</translation>
    </message>
    <message>
        <source>Remove from Favourites</source>
        <translation>Aus Favoriten entfernen</translation>
    </message>
    <message>
        <source>Add to Favourites</source>
        <translation>Zu Favoriten hinzufügen</translation>
    </message>
    <message>
        <source>Type Another Size</source>
        <translation>Andere Größe eingeben</translation>
    </message>
    <message>
        <source>Make My Own Like This…</source>
        <translation>Eigenes Teil wie dieses…</translation>
    </message>
    <message>
        <source>No part has that name or number. Try fewer words.</source>
        <translation>Kein Teil hat diesen Namen oder diese Nummer. Versuchen Sie es mit weniger Wörtern.</translation>
    </message>
    <message>
        <source>This system has no parts of that kind. Choose another system.</source>
        <translation>Dieses System hat keine Teile dieser Art. Wählen Sie ein anderes System.</translation>
    </message>
</context>
<context>
    <name>trunnion::PlotPane</name>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Click to go to a time. The wheel zooms time, and with Ctrl the values; drag to pan; double-click to see it all.</source>
        <translation>Ein Klick springt zu einem Zeitpunkt. Das Mausrad zoomt die Zeit, mit Strg die Werte; Ziehen verschiebt; ein Doppelklick zeigt alles.</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>Was dargestellt wird</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Frühere Läufe</translation>
    </message>
    <message>
        <source>Earlier runs are dashed, in the plot and in traces.</source>
        <translation>Frühere Läufe sind gestrichelt, im Diagramm wie in den Spuren.</translation>
    </message>
    <message>
        <source>This run alone</source>
        <translation>Nur dieser Lauf</translation>
    </message>
    <message>
        <source>With the last run</source>
        <translation>Mit dem letzten Lauf</translation>
    </message>
    <message>
        <source>With the last %1 runs</source>
        <translation>Mit den letzten %1 Läufen</translation>
    </message>
    <message>
        <source>Export the Plot</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV-Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
    <message>
        <source>Choose Simulate ▸ Trace a Point, and click a part.</source>
        <translation>Wählen Sie Simulation ▸ Punkt verfolgen und klicken Sie auf ein Teil.</translation>
    </message>
    <message>
        <source>Run the model to plot it.</source>
        <translation>Starten Sie das Modell, um ein Diagramm zu erhalten.</translation>
    </message>
    <message>
        <source>Nothing is driven.</source>
        <translation>Nichts wird angetrieben.</translation>
    </message>
    <message>
        <source>The model has no cord, spring or rubber band.</source>
        <translation>Das Modell hat weder Schnur noch Feder noch Gummiband.</translation>
    </message>
    <message>
        <source>Select a joint that moves.</source>
        <translation>Wählen Sie ein bewegliches Gelenk.</translation>
    </message>
    <message>
        <source>The traced part is gone.</source>
        <translation>Das verfolgte Teil gibt es nicht mehr.</translation>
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
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>&amp;Allgemein</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Save to the model&apos;s own file automatically</source>
        <translation>Automatisch in die Datei des Modells speichern</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>It changes at the next start. All but English are machine-translated.</source>
        <translation>Gilt ab dem nächsten Start. Alle außer Englisch sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>&amp;Undo steps</source>
        <translation>&amp;Rückgängig-Schritte</translation>
    </message>
    <message>
        <source>A model that you have edited keeps its limit until you reopen it.</source>
        <translation>Ein schon bearbeitetes Modell behält seine Grenze, bis Sie es neu öffnen.</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Autom. speichern</translation>
    </message>
    <message>
        <source>Seconds after an &amp;edit</source>
        <translation>Sekunden nach &amp;Änderung</translation>
    </message>
    <message>
        <source>With or without autosave, every edit can be recovered after a crash.</source>
        <translation>Mit oder ohne automatisches Speichern lässt sich nach einem Absturz jede Änderung wiederherstellen.</translation>
    </message>
    <message>
        <source>&amp;Backups of each file</source>
        <translation>Si&amp;cherungen je Datei</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Wie das System</translation>
    </message>
</context>
<context>
    <name>trunnion::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No problems. Locks, overlaps, loose parts, short bolts, poor meshes and axles that can slide out are listed here as you build.</source>
        <translation>Keine Probleme. Blockaden, Überschneidungen, lose Teile, zu kurze Schrauben, schlechte Eingriffe und ungesicherte Wellen erscheinen hier beim Bauen.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Probleme (%L1)</translation>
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
        <translation>Die treibende Welle</translation>
    </message>
    <message>
        <source>The shaft that is driven</source>
        <translation>Die getriebene Welle</translation>
    </message>
    <message>
        <source>Pick Two</source>
        <translation>Zwei wählen</translation>
    </message>
    <message>
        <source>Click two shafts in the view, or any parts on them</source>
        <translation>Klicken Sie in der Ansicht auf zwei Wellen oder Teile darauf</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Read the ratio the other way round</source>
        <translation>Die Übersetzung andersherum ablesen</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Zu %1</translation>
    </message>
    <message>
        <source>A ratio takes two shafts that turn in bearings. Build them, or try Find gears.</source>
        <translation>Eine Übersetzung braucht zwei gelagerte Wellen. Bauen Sie sie, oder versuchen Sie „Getriebe finden“.</translation>
    </message>
</context>
<context>
    <name>trunnion::RecordForm</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Choose from the list</source>
        <translation>Aus der Liste wählen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
</context>
<context>
    <name>trunnion::RouteActions</name>
    <message>
        <source>Co&amp;rd</source>
        <translation>S&amp;chnur</translation>
    </message>
    <message>
        <source>Lead a cord from a drum or a hole, over pulleys, to a hook</source>
        <translation>Eine Schnur von einer Trommel oder einem Loch über Rollen zu einem Haken führen</translation>
    </message>
    <message>
        <source>C&amp;hain</source>
        <translation>&amp;Kette</translation>
    </message>
    <message>
        <source>Pick sprockets, and get a chain with its length and links</source>
        <translation>Kettenräder wählen und eine Kette mit Länge und Gliederzahl erhalten</translation>
    </message>
    <message>
        <source>B&amp;elt</source>
        <translation>&amp;Riemen</translation>
    </message>
    <message>
        <source>Pick pulleys, and get an open or crossed belt</source>
        <translation>Rollen wählen und einen offenen oder gekreuzten Riemen erhalten</translation>
    </message>
    <message>
        <source>Spr&amp;ing</source>
        <translation>&amp;Zugfeder</translation>
    </message>
    <message>
        <source>Hook a spring between two holes or bolts</source>
        <translation>Eine Feder zwischen zwei Löcher oder Schrauben hängen</translation>
    </message>
    <message>
        <source>R&amp;ubber Band</source>
        <translation>&amp;Gummiband</translation>
    </message>
    <message>
        <source>Stretch a rubber band over bolts, rods or holes</source>
        <translation>Ein Gummiband über Schrauben, Wellen oder Löcher spannen</translation>
    </message>
</context>
<context>
    <name>trunnion::RouteField</name>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Go round the other side</source>
        <translation>Andersherum führen</translation>
    </message>
    <message>
        <source>Leave this stop out</source>
        <translation>Diesen Punkt auslassen</translation>
    </message>
    <message>
        <source>A missing part</source>
        <translation>Ein fehlendes Teil</translation>
    </message>
</context>
<context>
    <name>trunnion::ScriptBoard</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>T&amp;idy Scripts</source>
        <translation>Skripte auf&amp;räumen</translation>
    </message>
    <message>
        <source>&amp;Delete Block</source>
        <translation>&amp;Block löschen</translation>
    </message>
    <message>
        <source>Delete &amp;Script</source>
        <translation>&amp;Skript löschen</translation>
    </message>
    <message>
        <source>Delete &amp;All Scripts</source>
        <translation>Alle Skripte &amp;löschen</translation>
    </message>
    <message>
        <source>Use the &amp;Selection</source>
        <translation>&amp;Auswahl verwenden</translation>
    </message>
    <message>
        <source>No part has a drive yet</source>
        <translation>Noch kein Teil hat einen Antrieb</translation>
    </message>
    <message>
        <source>The scene has nothing of this kind yet</source>
        <translation>Die Szene hat noch nichts dieser Art</translation>
    </message>
    <message>
        <source>For any other, select it first</source>
        <translation>Anderes bitte zuerst auswählen</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Hallo!</translation>
    </message>
</context>
<context>
    <name>trunnion::ScriptCanvas</name>
    <message>
        <source>Scripts</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>Let go to delete. Esc puts it back.</source>
        <translation>Loslassen löscht. Esc legt es zurück.</translation>
    </message>
    <message>
        <source>Let go where the shadow shows. Drag out of the sheet to delete.</source>
        <translation>Beim Schatten loslassen. Zum Löschen aus dem Blatt ziehen.</translation>
    </message>
    <message>
        <source>This block will be skipped. %1</source>
        <translation>Dieser Block wird übersprungen. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will be skipped. %2</source>
        <translation>„%1“ wird übersprungen. %2</translation>
    </message>
    <message>
        <source>Faded blocks do not run: put an event on top of them.</source>
        <translation>Blasse Blöcke laufen nicht: Setzen Sie ein Ereignis darüber.</translation>
    </message>
    <message>
        <source>Scripts run with the simulation and in walk mode.</source>
        <translation>Skripte laufen mit der Simulation und beim Rundgang.</translation>
    </message>
    <message>
        <source>Drag an event here, then snap actions under it.</source>
        <translation>Ziehen Sie ein Ereignis hierher und hängen Sie Aktionen darunter.</translation>
    </message>
    <message>
        <source>The file&apos;s scripts cannot be read, and are kept as they are. %1</source>
        <translation>Die Skripte der Datei sind nicht lesbar und bleiben unverändert erhalten. %1</translation>
    </message>
</context>
<context>
    <name>trunnion::ScriptPanel</name>
    <message>
        <source>Scripts</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>Groups of blocks</source>
        <translation>Blockgruppen</translation>
    </message>
</context>
<context>
    <name>trunnion::ShortcutEditor</name>
    <message>
        <source>Choose a command, click in the box, and press its new keys.</source>
        <translation>Wählen Sie einen Befehl, klicken Sie in das Feld und drücken Sie die neuen Tasten.</translation>
    </message>
    <message>
        <source>Filter commands</source>
        <translation>Befehle filtern</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Reset &amp;All</source>
        <translation>Alle &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>%1 was the shortcut of %2, which now has none.</source>
        <translation>%1 war das Kürzel von %2, das nun keines mehr hat.</translation>
    </message>
</context>
<context>
    <name>trunnion::SimulationActions</name>
    <message>
        <source>&amp;Run or Pause</source>
        <translation>&amp;Start oder Pause</translation>
    </message>
    <message>
        <source>Sets the model going, or pauses it.</source>
        <translation>Setzt das Modell in Gang oder hält es an.</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>Goes on by a hundredth of a second.</source>
        <translation>Geht eine Hundertstelsekunde weiter.</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt z&amp;urück</translation>
    </message>
    <message>
        <source>Goes back over what has been run.</source>
        <translation>Geht im bisherigen Lauf zurück.</translation>
    </message>
    <message>
        <source>R&amp;eset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Ends the run, and puts every part back.</source>
        <translation>Beendet den Lauf und setzt alle Teile zurück.</translation>
    </message>
    <message>
        <source>&amp;Keep This Pose</source>
        <translation>Diese Stellung &amp;behalten</translation>
    </message>
    <message>
        <source>Ends the run, and leaves the parts where they are now.</source>
        <translation>Beendet den Lauf und lässt die Teile, wo sie jetzt sind.</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>Runs in slower motion.</source>
        <translation>Läuft langsamer ab.</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>S&amp;chneller</translation>
    </message>
    <message>
        <source>Runs in faster motion.</source>
        <translation>Läuft schneller ab.</translation>
    </message>
    <message>
        <source>&amp;Drive</source>
        <translation>&amp;Antrieb</translation>
    </message>
    <message>
        <source>Turn &amp;Up</source>
        <translation>&amp;Erhöhen</translation>
    </message>
    <message>
        <source>Raises the current drive&apos;s speed, or a servo&apos;s angle.</source>
        <translation>Erhöht die Drehzahl des aktuellen Antriebs oder den Winkel eines Servos.</translation>
    </message>
    <message>
        <source>Turn &amp;Down</source>
        <translation>&amp;Verringern</translation>
    </message>
    <message>
        <source>Lowers the current drive&apos;s speed, or a servo&apos;s angle.</source>
        <translation>Verringert die Drehzahl des aktuellen Antriebs oder den Winkel eines Servos.</translation>
    </message>
    <message>
        <source>&amp;Stop or Start</source>
        <translation>&amp;Stoppen oder starten</translation>
    </message>
    <message>
        <source>Sets the current drive to 0, or back to the model&apos;s value.</source>
        <translation>Setzt den aktuellen Antrieb auf 0 oder zurück auf den Wert des Modells.</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>&amp;Umkehren</translation>
    </message>
    <message>
        <source>Sends the current drive the other way.</source>
        <translation>Kehrt die Richtung des aktuellen Antriebs um.</translation>
    </message>
    <message>
        <source>&amp;Power Off or On</source>
        <translation>&amp;Aus- oder einschalten</translation>
    </message>
    <message>
        <source>Cuts the current drive&apos;s power, so that it turns freely.</source>
        <translation>Schaltet den aktuellen Antrieb ab, sodass er frei dreht.</translation>
    </message>
    <message>
        <source>&amp;Next Drive</source>
        <translation>&amp;Nächster Antrieb</translation>
    </message>
    <message>
        <source>Chooses the drive that the keys work.</source>
        <translation>Wählt den Antrieb, den die Tasten steuern.</translation>
    </message>
    <message>
        <source>&amp;Trace a Point</source>
        <translation>&amp;Punkt verfolgen</translation>
    </message>
    <message>
        <source>Draws the path of the point that you click next.</source>
        <translation>Zeichnet die Bahn des Punkts, den Sie als Nächstes anklicken.</translation>
    </message>
    <message>
        <source>&amp;Clear Traces</source>
        <translation>Spure&amp;n löschen</translation>
    </message>
    <message>
        <source>Stops tracing every point.</source>
        <translation>Verfolgt keinen Punkt mehr.</translation>
    </message>
    <message>
        <source>E&amp;xport Plot…</source>
        <translation>Diagramm e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Saves the plot&apos;s figures as a CSV table.</source>
        <translation>Speichert die Werte des Diagramms als CSV-Tabelle.</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pau&amp;se</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Start</translation>
    </message>
</context>
<context>
    <name>trunnion::SimulationPanel</name>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Gelenke</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Antriebe</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Edit Joint…</source>
        <translation>Gelenk ändern…</translation>
    </message>
    <message>
        <source>Fix, free, limit or drive the selected joint</source>
        <translation>Das gewählte Gelenk festsetzen, lösen, begrenzen oder antreiben</translation>
    </message>
    <message>
        <source>Events (%1)</source>
        <translation>Ereignisse (%1)</translation>
    </message>
</context>
<context>
    <name>trunnion::SitePage</name>
    <message>
        <source>Import PNG…</source>
        <translation>PNG laden…</translation>
    </message>
    <message>
        <source>Export PNG…</source>
        <translation>PNG speichern…</translation>
    </message>
    <message>
        <source>Biome to paint</source>
        <translation>Zu malendes Biom</translation>
    </message>
    <message>
        <source>Export Heights</source>
        <translation>Höhen exportieren</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>This is a preview. Generate puts it in place of the terrain, brush strokes too.</source>
        <translation>Dies ist eine Vorschau. „Erzeugen“ ersetzt damit das Gelände samt Pinselstrichen.</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>An Exit leads to</source>
        <translation>Ausgang führt zu</translation>
    </message>
    <message>
        <source>Add Planet</source>
        <translation>Neuer Planet</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>Neues Feld</translation>
    </message>
    <message>
        <source>Remove Scene</source>
        <translation>Szene entfernen</translation>
    </message>
    <message>
        <source>The walk&apos;s end</source>
        <translation>Rundgangsende</translation>
    </message>
</context>
<context>
    <name>trunnion::SitePanel</name>
    <message>
        <source>Site</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Give the model somewhere to go: a generated planet, or a level field.</source>
        <translation>Geben Sie dem Modell Auslauf: einen erzeugten Planeten oder ein ebenes Feld.</translation>
    </message>
    <message>
        <source>Add Planet</source>
        <translation>Neuer Planet</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>Neues Feld</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Sit&amp;e</source>
        <translation>&amp;Gelände</translation>
    </message>
    <message>
        <source>Add &amp;Planet</source>
        <translation>&amp;Planet hinzufügen</translation>
    </message>
    <message>
        <source>Adds a scene with generated terrain.</source>
        <translation>Fügt eine Szene mit erzeugtem Gelände hinzu.</translation>
    </message>
    <message>
        <source>Add &amp;Field</source>
        <translation>&amp;Feld hinzufügen</translation>
    </message>
    <message>
        <source>Adds a scene with level ground.</source>
        <translation>Fügt eine Szene mit ebenem Boden hinzu.</translation>
    </message>
    <message>
        <source>Put &amp;Model on Map</source>
        <translation>&amp;Modell auf Karte setzen</translation>
    </message>
    <message>
        <source>Stands the model on the ground where you click.</source>
        <translation>Stellt das Modell dort auf den Boden, wo Sie klicken.</translation>
    </message>
    <message>
        <source>Show &amp;Whole Map</source>
        <translation>Ganze &amp;Karte zeigen</translation>
    </message>
    <message>
        <source>Moves the camera back to see all of the map.</source>
        <translation>Fährt die Kamera zurück, bis die ganze Karte zu sehen ist.</translation>
    </message>
    <message>
        <source>&amp;Keep in This Scene</source>
        <translation>&amp;Nur in dieser Szene</translation>
    </message>
    <message>
        <source>Leaves the selection out of the other scenes.</source>
        <translation>Lässt die Auswahl in den anderen Szenen weg.</translation>
    </message>
    <message>
        <source>Show in &amp;Every Scene</source>
        <translation>In &amp;allen Szenen zeigen</translation>
    </message>
    <message>
        <source>Makes the selection appear in all scenes.</source>
        <translation>Lässt die Auswahl in allen Szenen erscheinen.</translation>
    </message>
    <message>
        <source>&amp;Site Mode</source>
        <translation>&amp;Geländemodus</translation>
    </message>
    <message>
        <source>Switches between building the model and working on its world.</source>
        <translation>Wechselt zwischen dem Bau des Modells und der Arbeit an seiner Welt.</translation>
    </message>
    <message>
        <source>The scene that is shown</source>
        <translation>Die angezeigte Szene</translation>
    </message>
    <message>
        <source>What the ground&apos;s colours show</source>
        <translation>Was die Farben des Bodens zeigen</translation>
    </message>
</context>
<context>
    <name>trunnion::SpaceMap</name>
    <message>
        <source>Space map</source>
        <translation>Sternkarte</translation>
    </message>
    <message>
        <source>Click a planet to open its map, or drag it to a free tile.</source>
        <translation>Klicken Sie auf einen Planeten, um seine Karte zu öffnen, oder ziehen Sie ihn auf ein freies Feld.</translation>
    </message>
</context>
<context>
    <name>trunnion::StartPage</name>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Exhibition stand</source>
        <translation>Messestand</translation>
    </message>
    <message>
        <source>Four bar</source>
        <translation>Gelenkviereck</translation>
    </message>
    <message>
        <source>Gear train</source>
        <translation>Getriebe</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Gearbox and differential</source>
        <translation>Schaltgetriebe und Differential</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>Kran</translation>
    </message>
    <message>
        <source>Chebyshev&apos;s lambda</source>
        <translation>Tschebyschow-Lambda</translation>
    </message>
    <message>
        <source>Four legs</source>
        <translation>Vierbeiner</translation>
    </message>
    <message>
        <source>Robot lift</source>
        <translation>Roboterlift</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Laufmaschine</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Drag a part from the palette into the view, or open an example and press Run.</source>
        <translation>Ziehen Sie ein Teil aus der Palette in die Ansicht, oder öffnen Sie ein Beispiel und drücken Sie „Start“.</translation>
    </message>
</context>
<context>
    <name>trunnion::StepList</name>
    <message>
        <source>Putting the parts in order…</source>
        <translation>Die Teile werden geordnet…</translation>
    </message>
    <message>
        <source>%L1× %2</source>
        <translation>%L1× %2</translation>
    </message>
    <message>
        <source>New parts go into the step that is shown.</source>
        <translation>Neue Teile kommen in den angezeigten Schritt.</translation>
    </message>
    <message>
        <source>%L1.  New step</source>
        <translation>%L1.  Neuer Schritt</translation>
    </message>
    <message>
        <source>%L1.  Empty</source>
        <translation>%L1.  Leer</translation>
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
        <translation>Bauschr&amp;itte</translation>
    </message>
    <message>
        <source>&amp;Order Automatically</source>
        <translation>&amp;Automatisch ordnen</translation>
    </message>
    <message>
        <source>Replace the steps with an order that a person can follow.</source>
        <translation>Die Schritte durch eine Reihenfolge ersetzen, der ein Mensch folgen kann.</translation>
    </message>
    <message>
        <source>&amp;Add Step</source>
        <translation>Schritt &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Add a step after this one, and move the selection into it.</source>
        <translation>Nach diesem einen Schritt einfügen und die Auswahl hineinverschieben.</translation>
    </message>
    <message>
        <source>&amp;Remove Step</source>
        <translation>Schritt &amp;entfernen</translation>
    </message>
    <message>
        <source>Remove this step. Its parts join the step before.</source>
        <translation>Diesen Schritt entfernen. Seine Teile kommen in den vorigen.</translation>
    </message>
    <message>
        <source>Make Step &amp;Earlier</source>
        <translation>Schritt &amp;früher</translation>
    </message>
    <message>
        <source>Swap this step with the one before.</source>
        <translation>Diesen Schritt mit dem vorigen tauschen.</translation>
    </message>
    <message>
        <source>Make Step &amp;Later</source>
        <translation>Schritt s&amp;päter</translation>
    </message>
    <message>
        <source>Swap this step with the one after.</source>
        <translation>Diesen Schritt mit dem nächsten tauschen.</translation>
    </message>
    <message>
        <source>&amp;Move Selection to This Step</source>
        <translation>Aus&amp;wahl in diesen Schritt</translation>
    </message>
    <message>
        <source>Fit the selected parts in the step that is shown.</source>
        <translation>Die gewählten Teile im angezeigten Schritt einbauen.</translation>
    </message>
    <message>
        <source>Show &amp;Previous Step</source>
        <translation>&amp;Vorigen Schritt zeigen</translation>
    </message>
    <message>
        <source>Show the model one step earlier.</source>
        <translation>Das Modell einen Schritt früher zeigen.</translation>
    </message>
    <message>
        <source>Show &amp;Next Step</source>
        <translation>&amp;Nächsten Schritt zeigen</translation>
    </message>
    <message>
        <source>Show the model one step later.</source>
        <translation>Das Modell einen Schritt später zeigen.</translation>
    </message>
    <message>
        <source>Show All &amp;Steps</source>
        <translation>Alle &amp;Schritte zeigen</translation>
    </message>
    <message>
        <source>Show the finished model again.</source>
        <translation>Wieder das fertige Modell zeigen.</translation>
    </message>
    <message>
        <source>Later steps are hidden, and new parts go into the step that is shown.</source>
        <translation>Spätere Schritte sind ausgeblendet, und neue Teile kommen in den angezeigten Schritt.</translation>
    </message>
    <message>
        <source>Show All Steps</source>
        <translation>Alle Schritte zeigen</translation>
    </message>
    <message>
        <source>E&amp;xploded View</source>
        <translation>E&amp;xplosionsansicht</translation>
    </message>
    <message>
        <source>Show the parts apart, along their bolts and rods.</source>
        <translation>Die Teile entlang ihrer Schrauben und Wellen auseinandergezogen zeigen.</translation>
    </message>
    <message>
        <source>Save &amp;Instructions…</source>
        <translation>An&amp;leitung speichern…</translation>
    </message>
    <message>
        <source>Write the building instructions as a PDF.</source>
        <translation>Die Bauanleitung als PDF schreiben.</translation>
    </message>
    <message>
        <source>&amp;Print Instructions…</source>
        <translation>Anleitung &amp;drucken…</translation>
    </message>
    <message>
        <source>Print the steps that build the model, and its parts list.</source>
        <translation>Die Bauschritte des Modells und seine Stückliste drucken.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>The model or submodel whose steps are listed</source>
        <translation>Das Modell oder die Baugruppe, deren Schritte aufgelistet sind</translation>
    </message>
    <message>
        <source>Building steps</source>
        <translation>Bauschritte</translation>
    </message>
    <message>
        <source>Show the model as it is after each step</source>
        <translation>Das Modell zeigen, wie es nach jedem Schritt aussieht</translation>
    </message>
    <message>
        <source>Step shown</source>
        <translation>Angezeigter Schritt</translation>
    </message>
    <message>
        <source>How far apart the parts are shown</source>
        <translation>Wie weit die Teile auseinandergezogen sind</translation>
    </message>
    <message>
        <source>Main assembly</source>
        <translation>Hauptbaugruppe</translation>
    </message>
</context>
<context>
    <name>trunnion::StockEntry</name>
    <message>
        <source>A part that you own: its name or number</source>
        <translation>Ein Teil, das Sie besitzen: Name oder Nummer</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How many, or how many metres of cord or chain</source>
        <translation>Wie viele, oder wie viele Meter Schnur oder Kette</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add these to your parts</source>
        <translation>Zu Ihren Teilen hinzufügen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Any colour</source>
        <translation>Jede Farbe</translation>
    </message>
</context>
<context>
    <name>trunnion::StockKeeper</name>
    <message>
        <source>Import My Parts</source>
        <translation>Meine Teile importieren</translation>
    </message>
    <message>
        <source>&amp;Add to My Parts</source>
        <translation>Zu meinen Teilen &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Replace My Parts</source>
        <translation>Meine Teile &amp;ersetzen</translation>
    </message>
    <message>
        <source>Some of your parts could not be read from %1. %2</source>
        <translation>Einige Ihrer Teile ließen sich nicht aus %1 lesen. %2</translation>
    </message>
    <message>
        <source>Your parts were not saved. Mend or remove %1 first.</source>
        <translation>Ihre Teile wurden nicht gespeichert. Reparieren oder entfernen Sie zuerst %1.</translation>
    </message>
    <message>
        <source>The damaged list of your parts has been kept as %1.</source>
        <translation>Die beschädigte Liste Ihrer Teile wurde als %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>Your parts could not be saved in %1. %2</source>
        <translation>Ihre Teile ließen sich nicht in %1 speichern. %2</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Liste wird gelesen…</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>%1 importiert.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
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
        <translation>Die zu schreibende Datei</translation>
    </message>
    <message>
        <source>A picture&apos;s or a video&apos;s size, as WIDTHxHEIGHT</source>
        <translation>Größe eines Bilds oder Videos, als BREITExHÖHE</translation>
    </message>
    <message>
        <source>The id of a Camera item to draw through</source>
        <translation>Die ID des Kameraobjekts, durch das gezeichnet wird</translation>
    </message>
    <message>
        <source>Leave out a picture&apos;s background</source>
        <translation>Den Hintergrund eines Bilds weglassen</translation>
    </message>
    <message>
        <source>The length of a video, of a GLB&apos;s animation, or of traces</source>
        <translation>Die Dauer eines Videos, einer GLB-Animation oder von Spuren</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>Film the model from all round, not its run</source>
        <translation>Das Modell rundum filmen statt seines Laufs</translation>
    </message>
    <message>
        <source>The id of a part or group, to have only those in a mesh or an outline</source>
        <translation>Die ID eines Teils oder einer Gruppe, um Netz oder Umriss darauf zu beschränken</translation>
    </message>
    <message>
        <source>A part, as ID, or a hole, as ID:HOLE, whose path to draw as an outline</source>
        <translation>Ein Teil als ID oder ein Loch als ID:HOLE, dessen Bahn als Umriss gezeichnet wird</translation>
    </message>
    <message>
        <source>List only the parts that you do not own</source>
        <translation>Nur die Teile auflisten, die Ihnen fehlen</translation>
    </message>
    <message>
        <source>A CSV of the parts that you own, in place of the kept list</source>
        <translation>Eine CSV-Datei Ihres Bestands anstelle der gespeicherten Liste</translation>
    </message>
    <message>
        <source>A model file</source>
        <translation>Eine Modelldatei</translation>
    </message>
    <message>
        <source>Write JSON</source>
        <translation>JSON schreiben</translation>
    </message>
    <message>
        <source>A model to open in the editor</source>
        <translation>Ein Modell, das im Editor geöffnet wird</translation>
    </message>
    <message>
        <source>List the catalogue</source>
        <translation>Den Katalog auflisten</translation>
    </message>
    <message>
        <source>Count a model&apos;s parts, bodies, freedoms and problems</source>
        <translation>Teile, Körper, Freiheitsgrade und Probleme eines Modells zählen</translation>
    </message>
    <message>
        <source>Run a model and write its motion as CSV</source>
        <translation>Ein Modell laufen lassen und seine Bewegung als CSV schreiben</translation>
    </message>
    <message>
        <source>How long to run</source>
        <translation>Dauer des Laufs</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Zeilen pro Sekunde</translation>
    </message>
    <message>
        <source>A part, as ID, or a hole, as ID:HOLE</source>
        <translation>Ein Teil als ID oder ein Loch als ID:HOLE</translation>
    </message>
    <message>
        <source>Change a property first, as ID.PROPERTY=VALUE</source>
        <translation>Zuerst eine Eigenschaft ändern, als ID.PROPERTY=VALUE</translation>
    </message>
    <message>
        <source>Leave out forces, so that hours run in seconds</source>
        <translation>Kräfte weglassen, sodass Stunden in Sekunden ablaufen</translation>
    </message>
    <message>
        <source>Write a model in the format of OUT&apos;s extension</source>
        <translation>Ein Modell im Format der Endung von OUT schreiben</translation>
    </message>
    <message>
        <source>Generate a square map</source>
        <translation>Eine quadratische Karte erzeugen</translation>
    </message>
    <message>
        <source>A whole number that decides the map</source>
        <translation>Eine ganze Zahl, die die Karte bestimmt</translation>
    </message>
    <message>
        <source>Tiles along each side</source>
        <translation>Kacheln je Seite</translation>
    </message>
    <message>
        <source>In millimetres</source>
        <translation>In Millimetern</translation>
    </message>
    <message>
        <source>Drawing needs a display, and there is none. Without one, run it under xvfb-run.</source>
        <translation>Zum Zeichnen ist eine Anzeige nötig, und es gibt keine. Starten Sie es dann unter xvfb-run.</translation>
    </message>
    <message>
        <source>Design and simulate construction-set mechanisms.</source>
        <translation>Baukasten-Mechanismen konstruieren und simulieren.</translation>
    </message>
    <message>
        <source>There is no file or subcommand &quot;%1&quot;. See trunnion --help.</source>
        <translation>Es gibt keine Datei und keinen Unterbefehl „%1“. Siehe trunnion --help.</translation>
    </message>
    <message>
        <source>--size must be WIDTHxHEIGHT in pixels, such as 1280x800.</source>
        <translation>--size muss BREITExHÖHE in Pixeln sein, etwa 1280x800.</translation>
    </message>
    <message>
        <source>--seconds must be above 0, and at most %1.</source>
        <translation>--seconds muss über 0 liegen und darf höchstens %1 sein.</translation>
    </message>
    <message>
        <source>--rate must be from 1 to %1.</source>
        <translation>--rate muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>%1: Trunnion can write only these: %2.</source>
        <translation>%1: Trunnion kann nur diese schreiben: %2.</translation>
    </message>
    <message>
        <source>--seconds must not be negative, and --rate must be above 0.</source>
        <translation>--seconds darf nicht negativ sein, und --rate muss über 0 liegen.</translation>
    </message>
    <message>
        <source>That is more than %1 rows. Lower --seconds or --rate.</source>
        <translation>Das sind mehr als %1 Zeilen. Verringern Sie --seconds oder --rate.</translation>
    </message>
    <message>
        <source>--set %1: %2</source>
        <translation>--set %1: %2</translation>
    </message>
    <message>
        <source>%1: a map is written to a .trunnion file.</source>
        <translation>%1: Eine Karte wird in eine .trunnion-Datei geschrieben.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It leaves out the scene items.</source>
        <translation>Die Szenenobjekte werden weggelassen.</translation>
    </message>
    <message>
        <source>Parts that LDraw lacks are written as plain shapes, without joints or drives.</source>
        <translation>Teile, die LDraw nicht kennt, werden als bloße Formen ohne Gelenke und Antriebe geschrieben.</translation>
    </message>
    <message>
        <source>PDF Instructions</source>
        <translation>PDF-Anleitung</translation>
    </message>
    <message>
        <source>Write the steps that build the model, with its parts list.</source>
        <translation>Die Bauschritte des Modells mit seiner Stückliste schreiben.</translation>
    </message>
    <message>
        <source>CSV Parts List</source>
        <translation>CSV-Stückliste</translation>
    </message>
    <message>
        <source>List every lot of the model, for a spreadsheet.</source>
        <translation>Alle Posten des Modells für eine Tabellenkalkulation auflisten.</translation>
    </message>
    <message>
        <source>BrickLink Wanted List</source>
        <translation>BrickLink-Suchliste</translation>
    </message>
    <message>
        <source>List the LDraw parts, to be ordered on BrickLink.</source>
        <translation>Die LDraw-Teile zum Bestellen bei BrickLink auflisten.</translation>
    </message>
    <message>
        <source>PNG Picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>Draw the model at any size, from any camera.</source>
        <translation>Das Modell in beliebiger Größe und aus jeder Kamera zeichnen.</translation>
    </message>
    <message>
        <source>MP4 Video</source>
        <translation>MP4-Video</translation>
    </message>
    <message>
        <source>Film a run, or go once round the model.</source>
        <translation>Einen Lauf filmen oder das Modell einmal umrunden.</translation>
    </message>
    <message>
        <source>GLB Model</source>
        <translation>GLB-Modell</translation>
    </message>
    <message>
        <source>Write the parts with their materials, and a run if you like, for 3D viewers and Blender.</source>
        <translation>Die Teile mit Materialien und auf Wunsch einen Lauf für 3D-Betrachter und Blender schreiben.</translation>
    </message>
    <message>
        <source>OBJ Mesh</source>
        <translation>OBJ-Netz</translation>
    </message>
    <message>
        <source>Write the parts in millimetres, with a file of their colours beside them.</source>
        <translation>Die Teile in Millimetern schreiben, daneben eine Datei mit ihren Farben.</translation>
    </message>
    <message>
        <source>3MF for Printing</source>
        <translation>3MF für 3D-Druck</translation>
    </message>
    <message>
        <source>Write each part as a coloured solid of its own, for a slicer.</source>
        <translation>Jedes Teil als eigenen farbigen Körper für einen Slicer schreiben.</translation>
    </message>
    <message>
        <source>STL for Printing</source>
        <translation>STL für 3D-Druck</translation>
    </message>
    <message>
        <source>Write the parts as one file of solids, in millimetres.</source>
        <translation>Die Teile als Körper in eine Datei schreiben, in Millimetern.</translation>
    </message>
    <message>
        <source>DXF Outlines</source>
        <translation>DXF-Umrisse</translation>
    </message>
    <message>
        <source>Lay out the flat parts for laser cutting, or draw the traces, at full size.</source>
        <translation>Die flachen Teile zum Laserschneiden anordnen oder die Spuren zeichnen, in Originalgröße.</translation>
    </message>
    <message>
        <source>SVG Outlines</source>
        <translation>SVG-Umrisse</translation>
    </message>
    <message>
        <source>MJCF for MuJoCo</source>
        <translation>MJCF für MuJoCo</translation>
    </message>
    <message>
        <source>Write the mechanism with its masses, joints, loops, gears, cords and motors.</source>
        <translation>Den Mechanismus mit Massen, Gelenken, Schleifen, Zahnrädern, Schnüren und Motoren schreiben.</translation>
    </message>
    <message>
        <source>URDF Robot</source>
        <translation>URDF-Roboter</translation>
    </message>
    <message>
        <source>Write the mechanism as a tree of links and joints, with a folder of meshes.</source>
        <translation>Den Mechanismus als Baum aus Gliedern und Gelenken schreiben, mit einem Ordner für die Netze.</translation>
    </message>
    <message>
        <source>LDraw Model</source>
        <translation>LDraw-Modell</translation>
    </message>
    <message>
        <source>Write the parts for LeoCAD, LDCad or Studio.</source>
        <translation>Die Teile für LeoCAD, LDCad oder Studio schreiben.</translation>
    </message>
    <message>
        <source>LDraw Multi-Part Model</source>
        <translation>Mehrteiliges LDraw-Modell</translation>
    </message>
    <message>
        <source>Write the parts and submodels for LeoCAD, LDCad or Studio.</source>
        <translation>Die Teile und Baugruppen für LeoCAD, LDCad oder Studio schreiben.</translation>
    </message>
    <message>
        <source>XRWise Scene</source>
        <translation>XRWise-Szene</translation>
    </message>
    <message>
        <source>Write the scene&apos;s items, without its construction parts, for XRWise.</source>
        <translation>Die Objekte der Szene ohne Baukastenteile für XRWise schreiben.</translation>
    </message>
    <message>
        <source>Trunnion Model</source>
        <translation>Trunnion-Modell</translation>
    </message>
    <message>
        <source>Write a copy of the model, and go on working in this one.</source>
        <translation>Eine Kopie des Modells schreiben und in diesem weiterarbeiten.</translation>
    </message>
    <message>
        <source>Freed, but other parts still hold the two together.</source>
        <translation>Getrennt, aber andere Teile halten die beiden noch zusammen.</translation>
    </message>
    <message>
        <source>Freed: the two now move apart.</source>
        <translation>Getrennt: Die beiden bewegen sich nun unabhängig.</translation>
    </message>
    <message>
        <source>Joined: the two now move as one.</source>
        <translation>Verbunden: Die beiden bewegen sich nun als Ganzes.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Submodel</source>
        <translation>Baugruppe</translation>
    </message>
    <message>
        <source>Model settings</source>
        <translation>Modelleinstellungen</translation>
    </message>
    <message>
        <source>%1 and %2 are %3 mm too close, and jam. Move them apart.</source>
        <translation>%1 und %2 stehen %3 mm zu eng und klemmen. Rücken Sie sie auseinander.</translation>
    </message>
    <message>
        <source>%1 is %2 mm too short for what it holds and its nuts. Use a longer one.</source>
        <translation>%1 ist %2 mm zu kurz für die gehaltenen Teile und die Muttern. Nehmen Sie eine längere.</translation>
    </message>
    <message>
        <source>%2 can slide off %1. Put a collar on each side of it.</source>
        <translation>%2 kann von %1 rutschen. Setzen Sie auf jede Seite einen Stellring.</translation>
    </message>
    <message>
        <source>%1 can slide out of %2. Stop it both ways with collars.</source>
        <translation>%1 kann aus %2 rutschen. Sichern Sie beide Richtungen mit Stellringen.</translation>
    </message>
    <message>
        <source>%1 is loose. Pin it or join it to the model, or ground it.</source>
        <translation>%1 ist lose. Verstiften oder verbinden Sie das Teil mit dem Modell, oder verankern Sie es.</translation>
    </message>
    <message>
        <source>%1 is loose. Bolt it to the model, or ground it.</source>
        <translation>%1 ist lose. Schrauben Sie das Teil ans Modell, oder verankern Sie es.</translation>
    </message>
    <message>
        <source>%1 has no connection that is understood, so it is taken to be held by %2. Free Parts or Join Parts changes that.</source>
        <translation>%1 hat keine erkannte Verbindung und gilt daher als von %2 gehalten. „Teile trennen“ oder „Teile verbinden“ ändert das.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation>
            <numerusform>%1 (und %n weiteres)</numerusform>
            <numerusform>%1 (und %n weitere)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 take different chains. Use sprockets of one system.</source>
        <translation>%1 und %2 brauchen verschiedene Ketten. Verwenden Sie Kettenräder eines Systems.</translation>
    </message>
    <message>
        <source>%1 is %2 mm out of line. Slide it along its rod.</source>
        <translation>%1 liegt %2 mm außer Flucht. Verschieben Sie das Rad auf seiner Welle.</translation>
    </message>
    <message>
        <source>%1 is flexible itself. Choose a solid part.</source>
        <translation>%1 ist selbst biegsam. Wählen Sie ein festes Teil.</translation>
    </message>
    <message>
        <source>A spring cannot go round %1. Hook it to a point.</source>
        <translation>Eine Feder kann nicht um %1 laufen. Hängen Sie sie an einem Punkt ein.</translation>
    </message>
    <message>
        <source>There is no straight way from %1 to %2. Move them apart, or go round the other side.</source>
        <translation>Es gibt keinen geraden Weg von %1 zu %2. Rücken Sie sie auseinander, oder führen Sie andersherum.</translation>
    </message>
    <message>
        <source>A route needs at least two stops.</source>
        <translation>Eine Führung braucht mindestens zwei Punkte.</translation>
    </message>
    <message>
        <source>A spring has just two ends.</source>
        <translation>Eine Feder hat nur zwei Enden.</translation>
    </message>
    <message>
        <source>%1 leads to &quot;%2&quot;, which is not there. Delete it, and lay it again.</source>
        <translation>%1 führt zu „%2“, das es nicht gibt. Bitte löschen und neu verlegen.</translation>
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
            <numerusform>%n Glied</numerusform>
            <numerusform>%n Glieder</numerusform>
        </translation>
    </message>
    <message>
        <source>%1:%2</source>
        <comment>a ratio</comment>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>pulling %1 N</source>
        <translation>zieht mit %1 N</translation>
    </message>
    <message>
        <source>%1 mm slack</source>
        <translation>%1 mm Durchhang</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name a hole. Write ID:HOLE, such as &quot;base:0&quot;.</source>
        <translation>„%1“ bezeichnet kein Loch. Schreiben Sie ID:HOLE, etwa „base:0“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no hole %2: its holes are 0 to %3.</source>
        <translation>„%1“ hat kein Loch %2: Seine Löcher sind 0 bis %3.</translation>
    </message>
    <message>
        <source>Unknown part “%1”</source>
        <translation>Unbekanntes Teil „%1“</translation>
    </message>
    <message>
        <source>The part “%1” cannot be made. %2</source>
        <translation>Das Teil „%1“ lässt sich nicht erzeugen. %2</translation>
    </message>
    <message>
        <source>The recipe of part “%1” is damaged. %2</source>
        <translation>Die Beschreibung des Teils „%1“ ist beschädigt. %2</translation>
    </message>
    <message>
        <source>The recipe of part “%1” describes another part.</source>
        <translation>Die Beschreibung des Teils „%1“ gilt einem anderen Teil.</translation>
    </message>
    <message>
        <source>The catalogue has a family “%1” already. Choose another key.</source>
        <translation>Der Katalog hat schon eine Familie „%1“. Wählen Sie einen anderen Schlüssel.</translation>
    </message>
    <message>
        <source>Bricks and slopes</source>
        <translation>Steine und Schrägen</translation>
    </message>
    <message>
        <source>Beams and panels</source>
        <translation>Balken und Paneele</translation>
    </message>
    <message>
        <source>Strips</source>
        <translation>Lochbänder</translation>
    </message>
    <message>
        <source>Girders and channels</source>
        <translation>Träger und Profile</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Plates</source>
        <translation>Platten</translation>
    </message>
    <message>
        <source>Rods, cranks and couplings</source>
        <translation>Wellen, Kurbeln, Kupplungen</translation>
    </message>
    <message>
        <source>Wheels and pulleys</source>
        <translation>Räder und Rollen</translation>
    </message>
    <message>
        <source>Gears and sprockets</source>
        <translation>Zahn- und Kettenräder</translation>
    </message>
    <message>
        <source>Fasteners</source>
        <translation>Befestigungsteile</translation>
    </message>
    <message>
        <source>Motors</source>
        <translation>Motoren</translation>
    </message>
    <message>
        <source>Figures and animals</source>
        <translation>Figuren und Tiere</translation>
    </message>
    <message>
        <source>Springs, hooks and others</source>
        <translation>Federn, Haken, Sonstiges</translation>
    </message>
    <message>
        <source>Red and green (1945)</source>
        <translation>Rot und Grün (1945)</translation>
    </message>
    <message>
        <source>Nickel (1909)</source>
        <translation>Nickel (1909)</translation>
    </message>
    <message>
        <source>Dark red and green (1927)</source>
        <translation>Dunkelrot und Grün (1927)</translation>
    </message>
    <message>
        <source>Blue and gold (1934)</source>
        <translation>Blau und Gold (1934)</translation>
    </message>
    <message>
        <source>Light red and green (1958)</source>
        <translation>Hellrot und Grün (1958)</translation>
    </message>
    <message>
        <source>Silver, yellow and black (1964)</source>
        <translation>Silber, Gelb, Schwarz (1964)</translation>
    </message>
    <message>
        <source>Zinc, yellow and blue (1970)</source>
        <translation>Zink, Gelb und Blau (1970)</translation>
    </message>
    <message>
        <source>Dark blue and yellow (1978)</source>
        <translation>Dunkelblau und Gelb (1978)</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Large holes</source>
        <translation>Große Löcher</translation>
    </message>
    <message>
        <source>Folded ends</source>
        <translation>Abgekantete Enden</translation>
    </message>
    <message>
        <source>Holes up each end</source>
        <translation>Löcher je Ende</translation>
    </message>
    <message>
        <source>Folded sides</source>
        <translation>Abgekantete Seiten</translation>
    </message>
    <message>
        <source>Holes up each side</source>
        <translation>Löcher je Seite</translation>
    </message>
    <message>
        <source>Holes in each foot</source>
        <translation>Löcher je Fuß</translation>
    </message>
    <message>
        <source>Teeth</source>
        <translation>Zähne</translation>
    </message>
    <message>
        <source>Inner teeth</source>
        <translation>Innenzähne</translation>
    </message>
    <message>
        <source>Teeth of its mate</source>
        <translation>Zähne des Gegenrads</translation>
    </message>
    <message>
        <source>Flats on the shaft</source>
        <translation>Flächen der Welle</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Spokes</source>
        <translation>Speichen</translation>
    </message>
    <message>
        <source>Dogs</source>
        <translation>Klauen</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Gänge</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Windungen</translation>
    </message>
    <message>
        <source>Tread blocks</source>
        <translation>Profilblöcke</translation>
    </message>
    <message>
        <source>Second end folded down</source>
        <translation>Zweites Ende nach unten</translation>
    </message>
    <message>
        <source>Holes only round the edge</source>
        <translation>Löcher nur am Rand</translation>
    </message>
    <message>
        <source>Grips its shaft</source>
        <translation>Klemmt auf der Welle</translation>
    </message>
    <message>
        <source>Has a bore</source>
        <translation>Hat eine Bohrung</translation>
    </message>
    <message>
        <source>Fits a tyre</source>
        <translation>Nimmt einen Reifen auf</translation>
    </message>
    <message>
        <source>Has a head</source>
        <translation>Hat einen Kopf</translation>
    </message>
    <message>
        <source>Has nuts</source>
        <translation>Hat Muttern</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Hohl</translation>
    </message>
    <message>
        <source>Collides</source>
        <translation>Kollidiert</translation>
    </message>
    <message>
        <source>Turns on one winding</source>
        <translation>Umdrehungen je Aufzug</translation>
    </message>
    <message>
        <source>Speed, rpm</source>
        <translation>Drehzahl, U/min</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Inner diameter</source>
        <translation>Innendurchmesser</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>Eckenradius</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Randabstand</translation>
    </message>
    <message>
        <source>From a hole to the fold</source>
        <translation>Vom Loch zur Kante</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>Kranz</translation>
    </message>
    <message>
        <source>Play in each slot</source>
        <translation>Spiel je Langloch</translation>
    </message>
    <message>
        <source>Play in the last row</source>
        <translation>Spiel der letzten Reihe</translation>
    </message>
    <message>
        <source>Thread pitch</source>
        <translation>Gewindesteigung</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Exzentrizität</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Helix angle</source>
        <translation>Schrägungswinkel</translation>
    </message>
    <message>
        <source>Bore</source>
        <translation>Bohrung</translation>
    </message>
    <message>
        <source>Face width</source>
        <translation>Zahnbreite</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Chain pitch</source>
        <translation>Kettenteilung</translation>
    </message>
    <message>
        <source>Oversize factor</source>
        <translation>Übermaßfaktor</translation>
    </message>
    <message>
        <source>Boss length</source>
        <translation>Nabenlänge</translation>
    </message>
    <message>
        <source>Boss diameter</source>
        <translation>Nabendurchmesser</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1 muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>“%1” needs at least %2 rows.</source>
        <translation>„%1“ braucht mindestens %2 Zeilen.</translation>
    </message>
    <message>
        <source>Each row of “%1” needs from %2 to %3 numbers, none beyond %4.</source>
        <translation>Jede Zeile von „%1“ braucht %2 bis %3 Zahlen, keine über %4.</translation>
    </message>
    <message>
        <source>%1, size %2</source>
        <translation>%1, Größe %2</translation>
    </message>
    <message>
        <source>It comes in one size. Write %1.</source>
        <translation>Es gibt nur eine Größe. Schreiben Sie %1.</translation>
    </message>
    <message>
        <source>Write its size as in %1.</source>
        <translation>Schreiben Sie die Größe wie in %1.</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>A box of any size.</source>
        <translation>Ein Quader beliebiger Größe.</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>A ball, which can be squashed.</source>
        <translation>Eine Kugel, die sich stauchen lässt.</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>A post, drum or round table.</source>
        <translation>Ein Pfosten, eine Trommel oder ein runder Tisch.</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>A cone, standing on its base.</source>
        <translation>Ein Kegel, der auf seiner Grundfläche steht.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>A slab to stand and drive on.</source>
        <translation>Eine Platte zum Stehen und Fahren.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Stops visitors and mechanisms.</source>
        <translation>Hält Besucher und Mechanismen auf.</translation>
    </message>
    <message>
        <source>Directional light</source>
        <translation>Richtungslicht</translation>
    </message>
    <message>
        <source>Shines like the sun, towards its target.</source>
        <translation>Scheint wie die Sonne, auf sein Ziel zu.</translation>
    </message>
    <message>
        <source>Point light</source>
        <translation>Punktlicht</translation>
    </message>
    <message>
        <source>Shines all round, like a bulb.</source>
        <translation>Scheint rundum wie eine Glühlampe.</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>A walk starts here, along the arrow.</source>
        <translation>Ein Rundgang beginnt hier, in Pfeilrichtung.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>A walk ends here.</source>
        <translation>Ein Rundgang endet hier.</translation>
    </message>
    <message>
        <source>Billboard</source>
        <translation>Plakatwand</translation>
    </message>
    <message>
        <source>Shows a picture.</source>
        <translation>Zeigt ein Bild.</translation>
    </message>
    <message>
        <source>Live stream</source>
        <translation>Livestream</translation>
    </message>
    <message>
        <source>Shows live video from a LiveKit room, or an RTSP or HTTP address.</source>
        <translation>Zeigt das Livebild eines LiveKit-Raums oder einer RTSP- oder HTTP-Adresse.</translation>
    </message>
    <message>
        <source>Video wall</source>
        <translation>Videowand</translation>
    </message>
    <message>
        <source>Plays a video file.</source>
        <translation>Spielt eine Videodatei ab.</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Präsentation</translation>
    </message>
    <message>
        <source>Shows a PDF, page by page.</source>
        <translation>Zeigt ein PDF, Seite für Seite.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>A place to look and render from.</source>
        <translation>Ein Standpunkt zum Schauen und Rendern.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Words that stand in the scene.</source>
        <translation>Worte, die in der Szene stehen.</translation>
    </message>
    <message>
        <source>Custom model</source>
        <translation>Eigenes Modell</translation>
    </message>
    <message>
        <source>A model from a GLB file.</source>
        <translation>Ein Modell aus einer GLB-Datei.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Tells scripts when something enters or leaves it.</source>
        <translation>Meldet Skripten, wenn etwas ihn betritt oder verlässt.</translation>
    </message>
    <message>
        <source>Shapes and props</source>
        <translation>Formen und Requisiten</translation>
    </message>
    <message>
        <source>Floors and walls</source>
        <translation>Böden und Wände</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>Entrances, exits and areas</source>
        <translation>Eingänge, Ausgänge, Bereiche</translation>
    </message>
    <message>
        <source>Text and media</source>
        <translation>Text und Medien</translation>
    </message>
    <message>
        <source>Cameras and streams</source>
        <translation>Kameras und Streams</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Stahl</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>Messing</translation>
    </message>
    <message>
        <source>Aluminium</source>
        <translation>Aluminium</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Blei</translation>
    </message>
    <message>
        <source>Plastic</source>
        <translation>Kunststoff</translation>
    </message>
    <message>
        <source>Clear plastic</source>
        <translation>Klarer Kunststoff</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Gummi</translation>
    </message>
    <message>
        <source>Classic half-inch</source>
        <translation>Klassisch, ½ Zoll</translation>
    </message>
    <message>
        <source>VEX-compatible</source>
        <translation>VEX-kompatibel</translation>
    </message>
    <message>
        <source>goBILDA-compatible</source>
        <translation>goBILDA-kompatibel</translation>
    </message>
    <message>
        <source>Metric 10 mm</source>
        <translation>Metrisch, 10 mm</translation>
    </message>
    <message>
        <source>LDraw library</source>
        <translation>LDraw-Bibliothek</translation>
    </message>
    <message>
        <source>Its lists are nested too deeply.</source>
        <translation>Die Listen sind zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>It holds a number that is too large.</source>
        <translation>Eine Zahl darin ist zu groß.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. Choose from: %3.</source>
        <translation>„%1“ kann nicht „%2“ sein. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>The key “%1” must be made of letters, digits and hyphens.</source>
        <translation>Der Schlüssel „%1“ muss aus Buchstaben, Ziffern und Bindestrichen bestehen.</translation>
    </message>
    <message>
        <source>“%1” needs three numbers, none beyond 5000.</source>
        <translation>„%1“ braucht drei Zahlen, keine über 5000.</translation>
    </message>
    <message numerus="yes">
        <source>The size “%1” needs %n number(s), parted by “x”.</source>
        <translation>
            <numerusform>Die Größe „%1“ braucht %n Zahl, ohne „x“.</numerusform>
            <numerusform>Die Größe „%1“ braucht %n Zahlen, getrennt durch „x“.</numerusform>
        </translation>
    </message>
    <message>
        <source>List from 1 to %1 sizes.</source>
        <translation>Geben Sie 1 bis %1 Größen an.</translation>
    </message>
    <message>
        <source>The other hand needs a key of its own.</source>
        <translation>Das Spiegelteil braucht einen eigenen Schlüssel.</translation>
    </message>
    <message>
        <source>“bend” is too large a radius.</source>
        <translation>„bend“ ist ein zu großer Radius.</translation>
    </message>
    <message>
        <source>List from 1 to %1 pieces.</source>
        <translation>Geben Sie 1 bis %1 Stücke an.</translation>
    </message>
    <message>
        <source>In family “%1”: %2</source>
        <translation>In Familie „%1“: %2</translation>
    </message>
    <message>
        <source>It is not a parts file: its “format” must be “trunnion-parts”.</source>
        <translation>Das ist keine Teiledatei: Ihr „format“ muss „trunnion-parts“ sein.</translation>
    </message>
    <message>
        <source>In part “%1”: %2</source>
        <translation>In Teil „%1“: %2</translation>
    </message>
    <message>
        <source>Cord</source>
        <translation>Schnur</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>Riemen</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Rubber band</source>
        <translation>Gummiband</translation>
    </message>
    <message>
        <source>The inner diameter must be less than the outer.</source>
        <translation>Der Innendurchmesser muss kleiner sein als der äußere.</translation>
    </message>
    <message>
        <source>A part can have at most %1 holes.</source>
        <translation>Ein Teil kann höchstens %1 Löcher haben.</translation>
    </message>
    <message>
        <source>A shaft has 0, 1, 4 or 6 flats.</source>
        <translation>Eine Welle hat 0, 1, 4 oder 6 Flächen.</translation>
    </message>
    <message>
        <source>A curved strip needs at least two holes.</source>
        <translation>Ein Bogenband braucht mindestens zwei Löcher.</translation>
    </message>
    <message>
        <source>A braced girder needs at least three holes.</source>
        <translation>Ein Gitterträger braucht mindestens drei Löcher.</translation>
    </message>
    <message>
        <source>A worm needs room for two turns.</source>
        <translation>Eine Schnecke braucht Platz für zwei Windungen.</translation>
    </message>
    <message>
        <source>A triangle names a vertex that is not there.</source>
        <translation>Ein Dreieck nennt einen Eckpunkt, den es nicht gibt.</translation>
    </message>
    <message>
        <source>A curve&apos;s speeds must rise from 0, and its torques cannot be negative.</source>
        <translation>Die Drehzahlen einer Kurve müssen von 0 an steigen, und ihre Momente dürfen nicht negativ sein.</translation>
    </message>
    <message>
        <source>A radius cannot be negative.</source>
        <translation>Ein Radius darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>A wire&apos;s path must not double back on itself.</source>
        <translation>Der Verlauf eines Drahts darf nicht in sich zurücklaufen.</translation>
    </message>
    <message>
        <source>That hole is taken. Choose a free one.</source>
        <translation>Dieses Loch ist belegt. Wählen Sie ein freies.</translation>
    </message>
    <message>
        <source>Driving. W and S, or the arrows, work the motors. A and D steer a model that has a servo, or a motor on each side. Esc goes back to editing.</source>
        <translation>Fahren. W und S oder die Pfeile steuern die Motoren. A und D lenken ein Modell mit Servo oder einem Motor je Seite. Esc kehrt zum Bearbeiten zurück.</translation>
    </message>
    <message>
        <source>To be driven, a model needs a drive, and must not be grounded.</source>
        <translation>Zum Fahren braucht ein Modell einen Antrieb und darf nicht verankert sein.</translation>
    </message>
    <message>
        <source>Click the hole to bring to it. Hold Shift to bolt more.</source>
        <translation>Klicken Sie auf das Loch, das dorthin soll. Mit Umschalt verschrauben Sie weitere.</translation>
    </message>
    <message>
        <source>Click the first hole.</source>
        <translation>Klicken Sie auf das erste Loch.</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>Entlang %1</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Next fit</source>
        <translation>Nächste Lage</translation>
    </message>
    <message>
        <source>Turn 90°</source>
        <translation>90° drehen</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Tip over</source>
        <translation>Kippen</translation>
    </message>
    <message>
        <source>Point at the ground where it should stand. Esc cancels.</source>
        <translation>Zeigen Sie auf den Boden, wo es stehen soll. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Point at a hole or a rod and click to place it. Hold Shift to place more; Esc cancels.</source>
        <translation>Zeigen Sie auf ein Loch oder eine Welle und klicken Sie zum Platzieren. Mit Umschalt platzieren Sie weitere; Esc bricht ab.</translation>
    </message>
    <message>
        <source>Point at a hole or a rod and let go. Esc cancels.</source>
        <translation>Zeigen Sie auf ein Loch oder eine Welle und lassen Sie los. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Closes the linkage</source>
        <translation>Schließt das Gestänge</translation>
    </message>
    <message>
        <source>Bolts them together</source>
        <translation>Verschraubt sie</translation>
    </message>
    <message>
        <source>Joint: pivot</source>
        <translation>Gelenk: drehbar</translation>
    </message>
    <message>
        <source>Joint: tight</source>
        <translation>Gelenk: fest</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Ablösen</translation>
    </message>
    <message>
        <source>To close the linkage, drag its free end onto the hole that it should meet.</source>
        <translation>Um das Gestänge zu schließen, ziehen Sie sein freies Ende auf das Loch, das es treffen soll.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 platzieren</translation>
    </message>
    <message>
        <source>%1 is locked. Unlock it first.</source>
        <translation>%1 ist gesperrt. Heben Sie zuerst die Sperre auf.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>Größe von %1 ändern</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>An Area&apos;s height is fixed. Change its X and Y.</source>
        <translation>Die Höhe eines Bereichs ist fest. Ändern Sie X und Y.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Change Rotation</source>
        <translation>Drehung ändern</translation>
    </message>
    <message>
        <source>Change Position</source>
        <translation>Position ändern</translation>
    </message>
    <message>
        <source>%1 mm  ·  %2 holes</source>
        <translation>%1 mm  ·  %2 Löcher</translation>
    </message>
    <message>
        <source>Click the hole to measure to.</source>
        <translation>Klicken Sie auf das Loch, bis zu dem gemessen wird.</translation>
    </message>
    <message>
        <source>Click a hole to measure from. Esc ends measuring.</source>
        <translation>Klicken Sie auf das Loch, von dem aus gemessen wird. Esc beendet das Messen.</translation>
    </message>
    <message>
        <source>Let go on another hole to bolt them together, or anywhere else to keep this pose. Esc cancels.</source>
        <translation>Auf einem anderen Loch loslassen verschraubt beide; anderswo bleibt diese Stellung. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Let go to keep this pose. Esc cancels.</source>
        <translation>Loslassen behält diese Stellung. Esc bricht ab.</translation>
    </message>
    <message>
        <source>The ghosts show the result. Apply it, or press Esc.</source>
        <translation>Die Vorschau zeigt das Ergebnis. Wenden Sie es an, oder drücken Sie Esc.</translation>
    </message>
    <message>
        <source>A chain runs on sprockets. Click one.</source>
        <translation>Eine Kette läuft auf Kettenrädern. Klicken Sie auf eines.</translation>
    </message>
    <message>
        <source>A belt runs on pulleys. Click one, or another round wheel.</source>
        <translation>Ein Riemen läuft auf Rollen. Klicken Sie auf eine, oder auf ein anderes rundes Rad.</translation>
    </message>
    <message>
        <source>Tie on</source>
        <translation>Anbinden</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>Andere Seite</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Click each pulley, then the hook or hole to tie it to. Double-click a drum to end there. Shift+click threads a hole. Esc goes back.</source>
        <translation>Klicken Sie auf jede Rolle, dann auf den Haken oder das Loch zum Anbinden. Doppelklick auf eine Trommel endet dort. Umschalt+Klick fädelt durch ein Loch. Esc geht zurück.</translation>
    </message>
    <message>
        <source>Click the drum or rod that winds the cord, or the hole that it is tied to.</source>
        <translation>Klicken Sie auf die Trommel oder Welle, die die Schnur aufwickelt, oder auf das Loch, an das sie gebunden ist.</translation>
    </message>
    <message>
        <source>Click each sprocket in turn, then the first again. Esc goes back.</source>
        <translation>Klicken Sie der Reihe nach auf jedes Kettenrad, dann wieder auf das erste. Esc geht zurück.</translation>
    </message>
    <message>
        <source>Click the chain&apos;s first sprocket.</source>
        <translation>Klicken Sie auf das erste Kettenrad.</translation>
    </message>
    <message>
        <source>Click each pulley in turn, then the first again. X crosses the belt.</source>
        <translation>Klicken Sie der Reihe nach auf jede Rolle, dann wieder auf die erste. X kreuzt den Riemen.</translation>
    </message>
    <message>
        <source>Click the belt&apos;s first pulley.</source>
        <translation>Klicken Sie auf die erste Rolle des Riemens.</translation>
    </message>
    <message>
        <source>Click the hole or bolt for the spring&apos;s other end.</source>
        <translation>Klicken Sie auf das Loch oder die Schraube für das andere Ende der Feder.</translation>
    </message>
    <message>
        <source>Click the hole or bolt that the spring hooks on to.</source>
        <translation>Klicken Sie auf das Loch oder die Schraube, wo die Feder eingehängt wird.</translation>
    </message>
    <message>
        <source>Click each bolt, rod or hole that the band goes over, then the first again.</source>
        <translation>Klicken Sie auf alle Schrauben, Wellen oder Löcher, über die das Band läuft, dann wieder auf den Anfang.</translation>
    </message>
    <message>
        <source>Click the first bolt, rod or hole that the band goes over.</source>
        <translation>Klicken Sie auf die erste Schraube oder Welle oder das erste Loch für das Band.</translation>
    </message>
    <message>
        <source>Click a wheel first. This takes the route round its other side.</source>
        <translation>Klicken Sie zuerst auf ein Rad. Dies legt die Führung um seine andere Seite.</translation>
    </message>
    <message>
        <source>Drag a handle, with Ctrl for fine steps, or hold it and type an amount.</source>
        <translation>Ziehen Sie einen Griff, mit Strg in feinen Schritten, oder halten Sie ihn und tippen Sie einen Wert.</translation>
    </message>
    <message>
        <source>Select one unlocked strip, plate, girder, rod or scene item to resize.</source>
        <translation>Wählen Sie ein einzelnes ungesperrtes Lochband, eine Platte, einen Träger, eine Welle oder ein Szenenobjekt.</translation>
    </message>
    <message>
        <source>Click to select, drag to move. Right-drag orbits, Shift+right-drag pans, the wheel zooms.</source>
        <translation>Klicken wählt, Ziehen verschiebt. Rechte Taste dreht, mit Umschalt schwenkt sie, das Rad zoomt.</translation>
    </message>
    <message>
        <source>Next strip</source>
        <translation>Nächstes Lochband</translation>
    </message>
    <message>
        <source>Click the second hole. Rings mark those that a strip can reach.</source>
        <translation>Klicken Sie auf das zweite Loch. Ringe markieren die, die ein Lochband erreicht.</translation>
    </message>
    <message>
        <source>Click the first hole that the strip is to span. Esc finishes.</source>
        <translation>Klicken Sie auf das erste Loch, das das Lochband verbinden soll. Esc beendet.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 von %3)</translation>
    </message>
    <message>
        <source>Bolt the second hole</source>
        <translation>Zweites Loch verschrauben</translation>
    </message>
    <message>
        <source>Next bolt</source>
        <translation>Nächste Schraube</translation>
    </message>
    <message>
        <source>Take the part to swing about its bolt.</source>
        <translation>Greifen Sie das Teil, das um seine Schraube schwenken soll.</translation>
    </message>
    <message>
        <source>No second hole lines up at any angle. Click to leave the part where it is shown.</source>
        <translation>In keinem Winkel fluchtet ein zweites Loch. Ein Klick lässt das Teil, wo es angezeigt wird.</translation>
    </message>
    <message>
        <source>Swing it to a ring, where a second hole lines up, and click.</source>
        <translation>Schwenken Sie es zu einem Ring, wo ein zweites Loch fluchtet, und klicken Sie.</translation>
    </message>
    <message>
        <source>%1°: overlaps %2</source>
        <translation>%1°: überschneidet %2</translation>
    </message>
    <message>
        <source>%1°: holes line up</source>
        <translation>%1°: Löcher fluchten</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1, %2 and %3</source>
        <translation>%1, %2 und %3</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 and %n more</source>
        <translation>
            <numerusform>%1, %2 und %n weiteres</numerusform>
            <numerusform>%1, %2 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 screws through %2</source>
        <translation>%1 schraubt sich durch %2</translation>
    </message>
    <message>
        <source>%1 screws along %2</source>
        <translation>%1 schraubt sich entlang %2</translation>
    </message>
    <message>
        <source>%1 swivels on %2</source>
        <translation>%1 schwenkt auf %2</translation>
    </message>
    <message>
        <source>%1 travels along the slot in %2</source>
        <translation>%1 wandert im Langloch von %2</translation>
    </message>
    <message>
        <source>%1 slides by its slot on %2</source>
        <translation>%1 gleitet im Langloch auf %2</translation>
    </message>
    <message>
        <source>%1 slides endways in %2</source>
        <translation>%1 gleitet axial in %2</translation>
    </message>
    <message>
        <source>%1 slides along %2</source>
        <translation>%1 gleitet entlang %2</translation>
    </message>
    <message>
        <source>%1 turns in %2</source>
        <translation>%1 dreht sich in %2</translation>
    </message>
    <message>
        <source>%1 turns on %2</source>
        <translation>%1 dreht sich auf %2</translation>
    </message>
    <message>
        <source>%1, and moves %2</source>
        <translation>%1 und bewegt %2</translation>
    </message>
    <message>
        <source>%1 meshes with %2, and the two cannot roll on each other.</source>
        <translation>%1 kämmt mit %2, und die beiden können nicht aufeinander abrollen.</translation>
    </message>
    <message>
        <source>Two pairs are engaged at once: %1 with %2, and %3 with %4. Take one out of mesh.</source>
        <translation>Zwei Paare sind zugleich im Eingriff: %1 mit %2 und %3 mit %4. Rücken Sie eines aus.</translation>
    </message>
    <message numerus="yes">
        <source>%n mesh(es) work against each other (%1). Take one out of mesh.</source>
        <translation>
            <numerusform>%n Eingriff sperrt (%1). Rücken Sie einen aus.</numerusform>
            <numerusform>%n Eingriffe arbeiten gegeneinander (%1). Rücken Sie einen aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tight fastening(s) hold it between them.</source>
        <translation>
            <numerusform>%n feste Verbindung hält es.</numerusform>
            <numerusform>%n feste Verbindungen halten es gemeinsam.</numerusform>
        </translation>
    </message>
    <message>
        <source>The set screw of %1 is tight.</source>
        <translation>Die Stellschraube von %1 ist fest.</translation>
    </message>
    <message numerus="yes">
        <source>%1 To free it, %n fastening(s) must be loosened.</source>
        <translation>
            <numerusform>%1 Zum Freigeben muss %n Verbindung gelöst werden.</numerusform>
            <numerusform>%1 Zum Freigeben müssen %n Verbindungen gelöst werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Loosening %2 frees it.</source>
        <translation>%1 Lösen von %2 gibt es frei.</translation>
    </message>
    <message>
        <source>%1 Make it a pivot.</source>
        <translation>%1 Machen Sie sie drehbar.</translation>
    </message>
    <message>
        <source>%1 Loosen it.</source>
        <translation>%1 Lösen Sie sie.</translation>
    </message>
    <message>
        <source>It is rigidly fastened.</source>
        <translation>Es ist starr befestigt.</translation>
    </message>
    <message numerus="yes">
        <source>%n bolt(s) or rod(s) brace it, however loose they are. Take one out.</source>
        <translation>
            <numerusform>%n Schraube oder Welle versteift es, auch wenn lose. Nehmen Sie eine heraus.</numerusform>
            <numerusform>%n Schrauben oder Wellen versteifen es, auch wenn lose. Nehmen Sie eine heraus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its links lie in line, with no length to spare.</source>
        <translation>Seine Glieder liegen gestreckt, ohne Länge übrig.</translation>
    </message>
    <message>
        <source>It is grounded.</source>
        <translation>Es ist verankert.</translation>
    </message>
    <message>
        <source>%1 is driven, but cannot turn. %2</source>
        <translation>%1 wird angetrieben, kann sich aber nicht drehen. %2</translation>
    </message>
    <message>
        <source>%1 cannot move. %2</source>
        <translation>%1 kann sich nicht bewegen. %2</translation>
    </message>
    <message>
        <source>as the arrows show</source>
        <translation>wie die Pfeile zeigen</translation>
    </message>
    <message>
        <source>the same way</source>
        <translation>gleichsinnig</translation>
    </message>
    <message>
        <source>the opposite way</source>
        <translation>gegensinnig</translation>
    </message>
    <message>
        <source>A linkage joins %1 and %2, so their ratio changes as they turn.</source>
        <translation>Ein Gestänge verbindet %1 und %2, daher ändert sich ihre Übersetzung beim Drehen.</translation>
    </message>
    <message>
        <source>%2 turns at between %3 and %4 times the speed of %1, as a linkage joins them. %5</source>
        <translation>%2 dreht %3- bis %4-mal so schnell wie %1, da ein Gestänge sie verbindet. %5</translation>
    </message>
    <message>
        <source>It rocks to and fro.</source>
        <translation>Es schwingt hin und her.</translation>
    </message>
    <message>
        <source>Over a whole turn the mean is exactly %1.</source>
        <translation>Über eine ganze Umdrehung ist das Mittel genau %1.</translation>
    </message>
    <message>
        <source>For each turn of %1, %2 turns by %3, %4.</source>
        <translation>Je Umdrehung von %1 dreht sich %2 um %3, %4.</translation>
    </message>
    <message>
        <source>%1 cannot turn. Ask why it won&apos;t move.</source>
        <translation>%1 kann sich nicht drehen. Fragen Sie, warum es klemmt.</translation>
    </message>
    <message>
        <source>%1 does not drive %2. Look for gears out of mesh, or a loose set screw.</source>
        <translation>%1 treibt %2 nicht an. Suchen Sie nach Zahnrädern außer Eingriff oder einer losen Stellschraube.</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>Veränderlich</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>No ratio</source>
        <translation>Keine Übersetzung</translation>
    </message>
    <message>
        <source>%1 : %2</source>
        <comment>a ratio</comment>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Place Gear Train</source>
        <translation>Getriebe platzieren</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Shaft %1</source>
        <translation>Welle %1</translation>
    </message>
    <message>
        <source>Type a ratio above zero, such as 12, 365.2422, 1/60 or 3:1.</source>
        <translation>Geben Sie eine Übersetzung über null ein, etwa 12, 365.2422, 1/60 oder 3:1.</translation>
    </message>
    <message>
        <source>No train comes near that. Keep the ratio within a billion to one.</source>
        <translation>Kein Getriebe kommt dem nahe. Bleiben Sie innerhalb von einer Milliarde zu eins.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>Für „%1“ wird erwartet: %2.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation>eine Liste von %1 Zahlen</translation>
    </message>
    <message>
        <source>text that starts with a printable character</source>
        <translation>Text, der mit einem druckbaren Zeichen beginnt</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>a list of [rpm, torque] pairs</source>
        <translation>eine Liste von Paaren [U/min, Moment]</translation>
    </message>
    <message>
        <source>a list of stops</source>
        <translation>eine Liste von Führungspunkten</translation>
    </message>
    <message>
        <source>a colour such as &quot;#c0392b&quot; or &quot;red&quot;</source>
        <translation>eine Farbe wie &quot;#c0392b&quot; oder &quot;red&quot;</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>Expected an object in braces.</source>
        <translation>Erwartet wurde ein Objekt in geschweiften Klammern.</translation>
    </message>
    <message>
        <source>a list of ids</source>
        <translation>eine Liste von IDs</translation>
    </message>
    <message>
        <source>a quaternion of length 1, such as [0, 0, 0, 1]</source>
        <translation>eine Quaternion der Länge 1, etwa [0, 0, 0, 1]</translation>
    </message>
    <message>
        <source>It holds an unknown kind of node.</source>
        <translation>Es enthält eine unbekannte Art von Knoten.</translation>
    </message>
    <message>
        <source>A record of the journal is damaged. %1</source>
        <translation>Ein Eintrag des Journals ist beschädigt. %1</translation>
    </message>
    <message>
        <source>It was cut short.</source>
        <translation>Das Ende fehlt.</translation>
    </message>
    <message>
        <source>Opening was cancelled.</source>
        <translation>Das Öffnen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>Zeile %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) could not be understood, and will be kept as written. The first is %1.</source>
        <translation>
            <numerusform>%n Zeile war unverständlich und bleibt, wie sie ist: %1.</numerusform>
            <numerusform>%n Zeilen waren unverständlich und bleiben, wie sie sind. Die erste ist %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Placeholders stand for %n file(s) that could not be found: %1.</source>
        <translation>
            <numerusform>Platzhalter stehen für %n nicht gefundene Datei: %1.</numerusform>
            <numerusform>Platzhalter stehen für %n nicht gefundene Dateien: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has more than %1 triangles. Export it more coarsely.</source>
        <translation>Es hat mehr als %1 Dreiecke. Exportieren Sie es gröber.</translation>
    </message>
    <message>
        <source>Line %1 needs three numbers.</source>
        <translation>Zeile %1 braucht drei Zahlen.</translation>
    </message>
    <message>
        <source>Line %1 needs three or more of the vertices above it.</source>
        <translation>Zeile %1 braucht mindestens drei der Eckpunkte davor.</translation>
    </message>
    <message>
        <source>Its surface is not closed, so it has no volume. Export it as a solid.</source>
        <translation>Die Oberfläche ist nicht geschlossen und hat daher kein Volumen. Exportieren Sie einen Volumenkörper.</translation>
    </message>
    <message>
        <source>This is not a Trunnion model: it must start with {&quot;format&quot;: &quot;trunnion&quot;, &quot;version&quot;: 1, &quot;commands&quot;: [.</source>
        <translation>Das ist kein Trunnion-Modell: Es muss beginnen mit {&quot;format&quot;: &quot;trunnion&quot;, &quot;version&quot;: 1, &quot;commands&quot;: [.</translation>
    </message>
    <message>
        <source>This model is in format version %1, from a newer Trunnion. Update the program to open it.</source>
        <translation>Dieses Modell hat die Formatversion %1 eines neueren Trunnion. Aktualisieren Sie das Programm, um es zu öffnen.</translation>
    </message>
    <message>
        <source>&quot;commands&quot; must be a list.</source>
        <translation>„commands“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>Line %1, command %2: %3</source>
        <translation>Zeile %1, Befehl %2: %3</translation>
    </message>
    <message>
        <source>The file cannot be read. Check its permissions.</source>
        <translation>Die Datei ist nicht lesbar. Prüfen Sie ihre Zugriffsrechte.</translation>
    </message>
    <message>
        <source>Write ID.PROPERTY=VALUE, such as crank.drive.rpm=60.</source>
        <translation>Schreiben Sie ID.PROPERTY=VALUE, etwa crank.drive.rpm=60.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a drive. Set drive.rpm first.</source>
        <translation>„%1“ braucht einen Antrieb. Setzen Sie zuerst drive.rpm.</translation>
    </message>
    <message>
        <source>A value can have at most %1 characters.</source>
        <translation>Ein Wert darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>&quot;type&quot; must name a part, such as &quot;strip.7&quot;.</source>
        <translation>„type“ muss ein Teil nennen, etwa &quot;strip.7&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no position of its own. Use &quot;move&quot; or &quot;rotate&quot;.</source>
        <translation>„%1“ hat keine eigene Position. Verwenden Sie „move“ oder „rotate“.</translation>
    </message>
    <message>
        <source>&quot;axis&quot; must be a direction, such as [0, 0, 1].</source>
        <translation>„axis“ muss eine Richtung sein, etwa [0, 0, 1].</translation>
    </message>
    <message>
        <source>&quot;holes&quot; must be a list of two holes, such as [&quot;base:0&quot;, &quot;crank:0&quot;].</source>
        <translation>„holes“ muss eine Liste von zwei Löchern sein, etwa [&quot;base:0&quot;, &quot;crank:0&quot;].</translation>
    </message>
    <message>
        <source>&quot;gap&quot; cannot be negative.</source>
        <translation>„gap“ darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>&quot;type&quot; must be text, such as &quot;Cube&quot;.</source>
        <translation>„type“ muss Text sein, etwa &quot;Cube&quot;.</translation>
    </message>
    <message>
        <source>&quot;position&quot; must be a list of 3 numbers.</source>
        <translation>„position“ muss eine Liste von 3 Zahlen sein.</translation>
    </message>
    <message>
        <source>Values can be nested at most %1 deep.</source>
        <translation>Werte dürfen höchstens %1 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>It can be at most %1 m from the origin.</source>
        <translation>Es darf höchstens %1 m vom Ursprung entfernt sein.</translation>
    </message>
    <message>
        <source>Item %1: %2</source>
        <translation>Objekt %1: %2</translation>
    </message>
    <message>
        <source>Group %1: &quot;children&quot; must be a list.</source>
        <translation>Gruppe %1: „children“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>This scene&apos;s XRWise scripts do not run here. They are kept, and exported again unchanged.</source>
        <translation>Die XRWise-Skripte dieser Szene laufen hier nicht. Sie bleiben erhalten und werden unverändert wieder exportiert.</translation>
    </message>
    <message numerus="yes">
        <source>XRWise has no construction parts, so the scene leaves out %n part(s).</source>
        <translation>
            <numerusform>XRWise kennt keine Baukastenteile, daher lässt die Szene %n Teil weg.</numerusform>
            <numerusform>XRWise kennt keine Baukastenteile, daher lässt die Szene %n Teile weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>Block scripts made here are not exported.</source>
        <translation>Hier erstellte Blockskripte werden nicht exportiert.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>No LDraw parts library is set.</source>
        <translation>Es ist keine LDraw-Teilebibliothek eingestellt.</translation>
    </message>
    <message>
        <source>There is no LDraw parts library in %1.</source>
        <translation>In %1 liegt keine LDraw-Teilebibliothek.</translation>
    </message>
    <message>
        <source>%1 Get complete.zip from https://library.ldraw.org, then choose it under File &gt; LDraw Library, or set LDRAWDIR to it.</source>
        <translation>%1 Holen Sie complete.zip von https://library.ldraw.org und wählen Sie es unter Datei &gt; LDraw-Bibliothek, oder setzen Sie LDRAWDIR darauf.</translation>
    </message>
    <message>
        <source>%1 expands too far: a part can have at most %2 lines, in files nested %3 deep.</source>
        <translation>%1 wird zu groß: Ein Teil darf höchstens %2 Zeilen haben, in Dateien mit %3 Ebenen Verschachtelung.</translation>
    </message>
    <message>
        <source>%1 contains itself (%2). Remove one of those references from the file.</source>
        <translation>%1 enthält sich selbst (%2). Entfernen Sie einen dieser Verweise aus der Datei.</translation>
    </message>
    <message>
        <source>BrickLink lists hold LDraw parts, and there are none here. Export CSV instead.</source>
        <translation>BrickLink-Listen enthalten LDraw-Teile, und hier gibt es keine. Exportieren Sie stattdessen CSV.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n lot(s) of parts that are not LDraw&apos;s.</source>
        <translation>
            <numerusform>%n Posten mit Teilen, die nicht aus LDraw stammen, wurde weggelassen.</numerusform>
            <numerusform>%n Posten mit Teilen, die nicht aus LDraw stammen, wurden weggelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>BrickLink lacks the colour of %n lot(s), so any colour is asked for.</source>
        <translation>
            <numerusform>BrickLink kennt die Farbe von %n Posten nicht, daher wird eine beliebige angefragt.</numerusform>
            <numerusform>BrickLink kennt die Farbe von %n Posten nicht, daher wird eine beliebige angefragt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3. Write one of those.</source>
        <translation>„%1“ könnte %2 oder %3 sein. Schreiben Sie eines davon.</translation>
    </message>
    <message>
        <source>A quotation mark in it is never closed. Save it again from the spreadsheet.</source>
        <translation>Ein Anführungszeichen darin wird nie geschlossen. Speichern Sie die Datei erneut aus der Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>It needs a row of headings, with “quantity” and one of “type”, “number” or “name”.</source>
        <translation>Nötig ist eine Kopfzeile mit „quantity“ und einem von „type“, „number“ oder „name“.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>“%1” could have thousands or decimals. Write it without thousands, and with two decimals or four.</source>
        <translation>„%1“ könnte Tausender oder Dezimalstellen haben. Schreiben Sie es ohne Tausendertrennung und mit zwei oder vier Dezimalstellen.</translation>
    </message>
    <message>
        <source>“%1” is not a number from 0 to a thousand million.</source>
        <translation>„%1“ ist keine Zahl von 0 bis zu einer Milliarde.</translation>
    </message>
    <message>
        <source>It is a workbook. Save it from the spreadsheet as CSV.</source>
        <translation>Das ist eine Arbeitsmappe. Speichern Sie sie aus der Tabellenkalkulation als CSV.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>The animation would hold over %1 poses. Export a shorter run.</source>
        <translation>Die Animation hätte über %1 Stellungen. Exportieren Sie einen kürzeren Lauf.</translation>
    </message>
    <message>
        <source>It would have %1 million triangles, and the limit is %2 million. Export fewer parts, or use GLB or 3MF, which store each shape once.</source>
        <translation>Das wären %1 Millionen Dreiecke; die Grenze liegt bei %2 Millionen. Exportieren Sie weniger Teile, oder nehmen Sie GLB oder 3MF, die jede Form nur einmal speichern.</translation>
    </message>
    <message>
        <source>The mesh of %1 is not watertight. Repair it before printing.</source>
        <translation>Das Netz von %1 ist nicht geschlossen. Reparieren Sie es vor dem Drucken.</translation>
    </message>
    <message numerus="yes">
        <source>The meshes of %1 and %n other kind(s) of part are not watertight. Repair them before printing.</source>
        <translation>
            <numerusform>Die Netze von %1 und %n weiteren Teileart sind nicht geschlossen. Reparieren Sie sie vor dem Drucken.</numerusform>
            <numerusform>Die Netze von %1 und %n weiteren Teilearten sind nicht geschlossen. Reparieren Sie sie vor dem Drucken.</numerusform>
        </translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Shine</source>
        <translation>Glanz</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the outliner and messages call it.</source>
        <translation>Wie es in der Struktur und in Meldungen heißt.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>Not drawn, but still part of the mechanism.</source>
        <translation>Nicht gezeichnet, aber weiter Teil des Mechanismus.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Refuses to be moved or deleted.</source>
        <translation>Lässt sich weder verschieben noch löschen.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Replaces the part&apos;s usual colour.</source>
        <translation>Ersetzt die Standardfarbe des Teils.</translation>
    </message>
    <message>
        <source>Grounded</source>
        <translation>Verankert</translation>
    </message>
    <message>
        <source>Fixed to the world, with all that is bolted tight to it.</source>
        <translation>An der Welt befestigt, mit allem, was fest daran verschraubt ist.</translation>
    </message>
    <message>
        <source>Extra mass</source>
        <translation>Zusatzmasse</translation>
    </message>
    <message>
        <source>A point mass at the part&apos;s origin.</source>
        <translation>Eine Punktmasse im Ursprung des Teils.</translation>
    </message>
    <message>
        <source>Bend radius</source>
        <translation>Biegeradius</translation>
    </message>
    <message>
        <source>Curls the part along its length. A negative radius curls it the other way.</source>
        <translation>Biegt das Teil der Länge nach. Ein negativer Radius biegt andersherum.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>The building step in which it is fitted.</source>
        <translation>Der Bauschritt, in dem es eingebaut wird.</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>A bolt is clamped tight, or lock-nutted as a pivot. A boss is tight on its rod, or turns on it.</source>
        <translation>Eine Schraube ist fest angezogen oder als Drehgelenk gekontert. Eine Nabe sitzt fest auf ihrer Welle oder dreht sich darauf.</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Drehbar</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Klemmlänge</translation>
    </message>
    <message>
        <source>How much of the shank lies between head and nut. When unset, all of it.</source>
        <translation>Wie viel vom Schaft zwischen Kopf und Mutter liegt. Ohne Angabe der ganze.</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Replaces the joint that follows from where the parts are.</source>
        <translation>Ersetzt das Gelenk, das sich aus der Lage der Teile ergibt.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Starr</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Drehgelenk</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Schubgelenk</translation>
    </message>
    <message>
        <source>Turn and slide</source>
        <translation>Drehschubgelenk</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Lowest angle</source>
        <translation>Min. Winkel</translation>
    </message>
    <message>
        <source>The joint stops here. Its angle runs from the first part&apos;s X axis to the second&apos;s.</source>
        <translation>Hier schlägt das Gelenk an. Sein Winkel reicht von der X-Achse des ersten Teils zu der des zweiten.</translation>
    </message>
    <message>
        <source>Highest angle</source>
        <translation>Max. Winkel</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Turns the part about its own Z axis at this speed.</source>
        <translation>Dreht das Teil mit dieser Drehzahl um seine Z-Achse.</translation>
    </message>
    <message>
        <source>Torque limit</source>
        <translation>Grenzmoment</translation>
    </message>
    <message>
        <source>The drive stalls when it would need more than this.</source>
        <translation>Der Antrieb bleibt stehen, wenn er mehr bräuchte.</translation>
    </message>
    <message>
        <source>Motor stall torque</source>
        <translation>Anlaufmoment</translation>
    </message>
    <message>
        <source>Makes the drive a DC motor, whose torque falls from this at rest to nothing at its speed.</source>
        <translation>Macht den Antrieb zum Gleichstrommotor, dessen Moment von diesem Wert im Stillstand auf null bei seiner Drehzahl fällt.</translation>
    </message>
    <message>
        <source>Servo angle</source>
        <translation>Servowinkel</translation>
    </message>
    <message>
        <source>Makes the drive a servo, which turns this far at its speed and holds there.</source>
        <translation>Macht den Antrieb zum Servo, das mit seiner Drehzahl so weit dreht und dort hält.</translation>
    </message>
    <message>
        <source>Load torque</source>
        <translation>Lastmoment</translation>
    </message>
    <message>
        <source>A constant torque about the part&apos;s own Z axis.</source>
        <translation>Ein konstantes Moment um die Z-Achse des Teils.</translation>
    </message>
    <message>
        <source>Brake torque</source>
        <translation>Bremsmoment</translation>
    </message>
    <message>
        <source>Dry friction about the part&apos;s own Z axis: it holds still against any smaller torque.</source>
        <translation>Trockene Reibung um die Z-Achse des Teils: Es hält jedem kleineren Moment stand.</translation>
    </message>
    <message>
        <source>Acts against</source>
        <translation>Wirkt gegen</translation>
    </message>
    <message>
        <source>What the drive, load and brake push on. When unset, what the part turns in.</source>
        <translation>Woran sich Antrieb, Last und Bremse abstützen. Ohne Angabe an der Lagerung des Teils.</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>Parts collide with each other and with the floor.</source>
        <translation>Teile stoßen aneinander und an den Boden.</translation>
    </message>
    <message>
        <source>Joint friction</source>
        <translation>Gelenkreibung</translation>
    </message>
    <message>
        <source>The coefficient of friction in pivots and bearings. 0 loses no energy.</source>
        <translation>Der Reibwert in Drehgelenken und Lagern. Bei 0 geht keine Energie verloren.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Along the item&apos;s own X, Y and Z.</source>
        <translation>Entlang der eigenen X-, Y- und Z-Achse des Objekts.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>From 0, clear, to 1, solid.</source>
        <translation>Von 0, durchsichtig, bis 1, deckend.</translation>
    </message>
    <message>
        <source>Grabbable</source>
        <translation>Greifbar</translation>
    </message>
    <message>
        <source>A visitor can pick it up in walk mode.</source>
        <translation>Ein Besucher kann es beim Rundgang aufheben.</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How bright the light is.</source>
        <translation>Wie hell das Licht ist.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The point that it is aimed at.</source>
        <translation>Der Punkt, auf den es gerichtet ist.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>The field of view is 50° divided by this.</source>
        <translation>Das Sichtfeld ist 50° geteilt durch diesen Wert.</translation>
    </message>
    <message>
        <source>The words to show. Shift+Enter starts a new line.</source>
        <translation>Der angezeigte Text. Umschalt+Eingabe beginnt eine neue Zeile.</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Scales the letters, with the item&apos;s size.</source>
        <translation>Skaliert die Buchstaben, zusammen mit der Größe des Objekts.</translation>
    </message>
    <message>
        <source>Weight</source>
        <comment>of a font</comment>
        <translation>Schriftstärke</translation>
    </message>
    <message>
        <source>How heavy the letters are.</source>
        <translation>Wie fett die Buchstaben sind.</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>font weight</comment>
        <translation>Mager</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>The picture, video, PDF or GLB to show.</source>
        <translation>Das anzuzeigende Bild, Video, PDF oder GLB.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>The page that is shown first.</source>
        <translation>Die Seite, die zuerst gezeigt wird.</translation>
    </message>
    <message>
        <source>Width crop</source>
        <translation>Beschnitt quer</translation>
    </message>
    <message>
        <source>The share of the picture&apos;s width to cut away, half from each side.</source>
        <translation>Der Anteil der Bildbreite, der wegfällt, je zur Hälfte an beiden Seiten.</translation>
    </message>
    <message>
        <source>Height crop</source>
        <translation>Beschnitt hoch</translation>
    </message>
    <message>
        <source>The share of the picture&apos;s height to cut away, half from each side.</source>
        <translation>Der Anteil der Bildhöhe, der wegfällt, je zur Hälfte oben und unten.</translation>
    </message>
    <message>
        <source>Room or address</source>
        <translation>Raum/Adresse</translation>
    </message>
    <message>
        <source>A LiveKit room, or an RTSP or HTTP address. Passwords and tokens are not kept: give them when you connect.</source>
        <translation>Ein LiveKit-Raum oder eine RTSP- oder HTTP-Adresse. Passwörter und Token werden nicht gespeichert: Geben Sie sie beim Verbinden an.</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Schattierung</translation>
    </message>
    <message>
        <source>How the stream is drawn.</source>
        <translation>Wie der Stream gezeichnet wird.</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>Unbeleuchtet</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Beleuchtet</translation>
    </message>
    <message>
        <source>Green screen</source>
        <translation>Greenscreen</translation>
    </message>
    <message>
        <source>Screen colour</source>
        <translation>Stanzfarbe</translation>
    </message>
    <message>
        <source>The colour that a green screen removes.</source>
        <translation>Die Farbe, die ein Greenscreen entfernt.</translation>
    </message>
    <message>
        <source>Screen tolerance</source>
        <translation>Stanztoleranz</translation>
    </message>
    <message>
        <source>Colours this near to the screen&apos;s are removed too.</source>
        <translation>Farben, die der Stanzfarbe so nahe sind, werden auch entfernt.</translation>
    </message>
    <message>
        <source>Screen border</source>
        <translation>Stanzkante</translation>
    </message>
    <message>
        <source>How softly the edge of what is removed fades.</source>
        <translation>Wie weich der Rand des Entfernten ausläuft.</translation>
    </message>
    <message>
        <source>Sky colour</source>
        <translation>Himmelsfarbe</translation>
    </message>
    <message>
        <source>Replaces the theme&apos;s background.</source>
        <translation>Ersetzt den Hintergrund des Designs.</translation>
    </message>
    <message>
        <source>Background sound</source>
        <translation>Hintergrundton</translation>
    </message>
    <message>
        <source>Plays over and over in walk mode.</source>
        <translation>Läuft beim Rundgang in Schleife.</translation>
    </message>
    <message>
        <source>Custom Items</source>
        <translation>Eigene Objekte</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>The parts that it is tied to and led over, in order.</source>
        <translation>Die Teile, an die es gebunden ist und über die es läuft, der Reihe nach.</translation>
    </message>
    <message>
        <source>Cord length</source>
        <translation>Schnurlänge</translation>
    </message>
    <message>
        <source>The length that is not wound on a drum. When unset, the cord is just taut.</source>
        <translation>Die Länge, die nicht auf eine Trommel gewickelt ist. Ohne Angabe ist die Schnur gerade straff.</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>Ruhelänge</translation>
    </message>
    <message>
        <source>Its length with no load. A rubber band&apos;s is measured all the way round.</source>
        <translation>Die Länge ohne Last. Bei einem Gummiband zählt der ganze Umfang.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Federrate</translation>
    </message>
    <message>
        <source>The tension that each millimetre beyond its rest length adds.</source>
        <translation>Die Zugkraft, die jeder Millimeter über der Ruhelänge hinzufügt.</translation>
    </message>
    <message>
        <source>Torque curve</source>
        <translation>Momentkurve</translation>
    </message>
    <message>
        <source>The most torque that the motor gives at each speed. It holds its speed while that is enough.</source>
        <translation>Das größte Moment des Motors bei jeder Drehzahl. Er hält seine Drehzahl, solange es reicht.</translation>
    </message>
    <message>
        <source>Clockwork turns</source>
        <translation>Federwerk-Umdr.</translation>
    </message>
    <message>
        <source>Makes the drive clockwork, whose torque fades to nothing over this many turns.</source>
        <translation>Macht den Antrieb zum Federwerk, dessen Moment über so viele Umdrehungen auf null sinkt.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Without power the drive gives no torque, and turns freely.</source>
        <translation>Ausgeschaltet gibt der Antrieb kein Moment ab und dreht frei.</translation>
    </message>
    <message>
        <source>Power off after</source>
        <translation>Aus nach</translation>
    </message>
    <message>
        <source>Cuts the power this long into a run.</source>
        <translation>Schaltet nach dieser Laufzeit ab.</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Slides the part this far along its own Z axis and holds it there, as a gear selector does.</source>
        <translation>Schiebt das Teil so weit entlang seiner Z-Achse und hält es dort, wie eine Schaltgabel.</translation>
    </message>
    <message>
        <source>Push speed</source>
        <translation>Schubtempo</translation>
    </message>
    <message>
        <source>How fast it slides there.</source>
        <translation>Wie schnell es dorthin gleitet.</translation>
    </message>
    <message>
        <source>Force limit</source>
        <translation>Grenzkraft</translation>
    </message>
    <message>
        <source>The push stalls when it would need more than this.</source>
        <translation>Der Schub bleibt stehen, wenn er mehr bräuchte.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Wirkungsgrad</translation>
    </message>
    <message>
        <source>The share of the power that this gear&apos;s meshes pass on. When unset, the model&apos;s.</source>
        <translation>Der Anteil der Leistung, den die Eingriffe dieses Zahnrads weitergeben. Ohne Angabe der des Modells.</translation>
    </message>
    <message>
        <source>Gear efficiency</source>
        <translation>Wirkungsgrad</translation>
    </message>
    <message>
        <source>The share of the power that each mesh passes on. 1 loses none.</source>
        <translation>Der Anteil der Leistung, den jeder Zahneingriff weitergibt. Bei 1 geht nichts verloren.</translation>
    </message>
    <message>
        <source>Motion only</source>
        <translation>Nur Bewegung</translation>
    </message>
    <message>
        <source>Drives keep their speeds, with no weight, forces or contacts. Hours run in seconds.</source>
        <translation>Antriebe halten ihre Drehzahl, ohne Gewicht, Kräfte oder Kontakte. Stunden laufen in Sekunden ab.</translation>
    </message>
    <message>
        <source>Select the parts to repeat.</source>
        <translation>Wählen Sie die Teile, die wiederholt werden sollen.</translation>
    </message>
    <message>
        <source>An array needs a count from 2 to %1.</source>
        <translation>Ein Muster braucht eine Anzahl von 2 bis %1.</translation>
    </message>
    <message>
        <source>Give a step, or the copies would all lie in one place.</source>
        <translation>Geben Sie einen Schritt an, sonst lägen alle Kopien an einer Stelle.</translation>
    </message>
    <message>
        <source>Linear Array</source>
        <translation>Lineares Muster</translation>
    </message>
    <message>
        <source>Give an angle, or the copies would all lie in one place.</source>
        <translation>Geben Sie einen Winkel an, sonst lägen alle Kopien an einer Stelle.</translation>
    </message>
    <message>
        <source>Circular Array</source>
        <translation>Kreismuster</translation>
    </message>
    <message>
        <source>Each copy would lie on a part that is there already. Put them elsewhere.</source>
        <translation>Jede Kopie läge auf einem vorhandenen Teil. Setzen Sie sie woandershin.</translation>
    </message>
    <message>
        <source>%1, hole %2: %3</source>
        <translation>%1, Loch %2: %3</translation>
    </message>
    <message>
        <source>Those holes miss by %1 mm, however the joints move. Try another hole or length.</source>
        <translation>Diese Löcher verfehlen sich um %1 mm, wie sich die Gelenke auch bewegen. Versuchen Sie ein anderes Loch oder eine andere Länge.</translation>
    </message>
    <message>
        <source>Add Pivot</source>
        <translation>Drehgelenk hinzufügen</translation>
    </message>
    <message>
        <source>Add Bolt</source>
        <translation>Schraube hinzufügen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>No free holes line up. Lay parts face to face, hole on hole, and try again.</source>
        <translation>Keine freien Löcher fluchten. Legen Sie Teile flach aufeinander, Loch auf Loch, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Cancelled. No bolts were added.</source>
        <translation>Abgebrochen. Es wurden keine Schrauben hinzugefügt.</translation>
    </message>
    <message numerus="yes">
        <source>Fill Holes with %n Bolt(s)</source>
        <translation>
            <numerusform>Löcher mit %n Schraube füllen</numerusform>
            <numerusform>Löcher mit %n Schrauben füllen</numerusform>
        </translation>
    </message>
    <message>
        <source>Group</source>
        <comment>verb</comment>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Select a group to disband.</source>
        <translation>Wählen Sie eine Gruppe zum Auflösen.</translation>
    </message>
    <message>
        <source>Disband Group</source>
        <translation>Gruppe auflösen</translation>
    </message>
    <message>
        <source>Regroup</source>
        <translation>Umgruppieren</translation>
    </message>
    <message>
        <source>Select two parts first.</source>
        <translation>Wählen Sie zuerst zwei Teile.</translation>
    </message>
    <message>
        <source>Join Parts</source>
        <translation>Teile verbinden</translation>
    </message>
    <message>
        <source>Free Parts</source>
        <translation>Teile trennen</translation>
    </message>
    <message>
        <source>Select a part that you have joined or freed.</source>
        <translation>Wählen Sie ein Teil, das Sie verbunden oder getrennt haben.</translation>
    </message>
    <message>
        <source>Reset Joins</source>
        <translation>Verbindungen zurücksetzen</translation>
    </message>
    <message>
        <source>No real part is the mirror image of %1. Leave it out of the selection.</source>
        <translation>Kein echtes Teil ist das Spiegelbild von %1. Nehmen Sie es aus der Auswahl.</translation>
    </message>
    <message>
        <source>%1, mirrored</source>
        <translation>%1, gespiegelt</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Select the parts to mirror.</source>
        <translation>Wählen Sie die Teile, die gespiegelt werden sollen.</translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n Teil</numerusform>
            <numerusform>%n Teile</numerusform>
        </translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>%1 drehen</translation>
    </message>
    <message>
        <source>Pose Mechanism</source>
        <translation>Mechanismus verstellen</translation>
    </message>
    <message>
        <source>Finish editing the submodel before you delete one.</source>
        <translation>Schließen Sie die Bearbeitung der Baugruppe ab, bevor Sie eine löschen.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Select some classic strips, plates or wheels to paint.</source>
        <translation>Wählen Sie klassische Lochbänder, Platten oder Räder zum Lackieren.</translation>
    </message>
    <message>
        <source>Apply colour scheme</source>
        <translation>Farbschema anwenden</translation>
    </message>
    <message>
        <source>There is no part “%1”. Choose one from the list.</source>
        <translation>Es gibt kein Teil „%1“. Wählen Sie eines aus der Liste.</translation>
    </message>
    <message>
        <source>Select the parts to change. Open a submodel to change those inside it.</source>
        <translation>Wählen Sie die zu ändernden Teile. Öffnen Sie eine Baugruppe, um die Teile darin zu ändern.</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>In %1 ändern</translation>
    </message>
    <message>
        <source>%1 cannot bend that tightly. Use a radius of at least %2 mm.</source>
        <translation>%1 lässt sich nicht so eng biegen. Nehmen Sie einen Radius von mindestens %2 mm.</translation>
    </message>
    <message>
        <source>Select a strip or a flexible plate to bend.</source>
        <translation>Wählen Sie ein Lochband oder eine biegsame Platte zum Biegen.</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Ebnen</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Biegen</translation>
    </message>
    <message>
        <source>%1 is outside this submodel. Finish editing it first.</source>
        <translation>%1 liegt außerhalb dieser Baugruppe. Beenden Sie zuerst das Bearbeiten.</translation>
    </message>
    <message>
        <source>That hole of %1 does not take these bolts. Choose another.</source>
        <translation>In dieses Loch von %1 passen diese Schrauben nicht. Wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>%1 is in that hole. Choose a free one.</source>
        <translation>In diesem Loch steckt %1. Wählen Sie ein freies.</translation>
    </message>
    <message>
        <source>Those faces are %1 mm apart, too far to pack with washers. Use a bracket.</source>
        <translation>Diese Flächen liegen %1 mm auseinander, zu weit für Unterlegscheiben. Verwenden Sie einen Winkel.</translation>
    </message>
    <message>
        <source>%1 is in the way. Try from the other side.</source>
        <translation>%1 ist im Weg. Versuchen Sie es von der anderen Seite.</translation>
    </message>
    <message>
        <source>There is no room for a bolt in one of those holes. Choose another.</source>
        <translation>In einem dieser Löcher ist kein Platz für eine Schraube. Wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>A flat strip needs two parallel holes. Choose another.</source>
        <translation>Ein flaches Lochband braucht zwei parallele Löcher. Wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>Those holes are in line. Choose one that lies apart from the first.</source>
        <translation>Diese Löcher fluchten. Wählen Sie eines, das neben dem ersten liegt.</translation>
    </message>
    <message>
        <source>Those holes are %1 pitches apart. A strip needs a whole number, as in a 3-4-5 triangle.</source>
        <translation>Diese Löcher liegen %1 Lochabstände auseinander. Ein Lochband braucht eine ganze Zahl, wie im 3-4-5-Dreieck.</translation>
    </message>
    <message>
        <source>Span with %1</source>
        <translation>Mit %1 überbrücken</translation>
    </message>
    <message>
        <source>Submodel %1</source>
        <translation>Baugruppe %1</translation>
    </message>
    <message>
        <source>Define Submodel</source>
        <translation>Baugruppe definieren</translation>
    </message>
    <message>
        <source>Select the parts to make a submodel of.</source>
        <translation>Wählen Sie die Teile, die eine Baugruppe werden sollen.</translation>
    </message>
    <message>
        <source>Make Submodel</source>
        <translation>Baugruppe erstellen</translation>
    </message>
    <message>
        <source>Select a placed submodel to unpack.</source>
        <translation>Wählen Sie eine platzierte Baugruppe zum Auflösen.</translation>
    </message>
    <message>
        <source>Unpack Submodel</source>
        <translation>Baugruppe auflösen</translation>
    </message>
    <message>
        <source>Click the part to swing, not its bolt.</source>
        <translation>Klicken Sie auf das Teil, das schwenken soll, nicht auf seine Schraube.</translation>
    </message>
    <message>
        <source>%1 is grounded. Swing the other part, or unground it.</source>
        <translation>%1 ist verankert. Schwenken Sie das andere Teil, oder lösen Sie die Verankerung.</translation>
    </message>
    <message>
        <source>%1 has no bolt to swing about. Bolt it by one hole first.</source>
        <translation>%1 hat keine Schraube zum Schwenken. Verschrauben Sie das Teil zuerst an einem Loch.</translation>
    </message>
    <message>
        <source>%1 cannot swing about any one bolt. Take out the others that hold it.</source>
        <translation>%1 kann um keine einzelne Schraube schwenken. Entfernen Sie die übrigen, die das Teil halten.</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Schwenken</translation>
    </message>
    <message>
        <source>There is no room for a bolt in that hole. Choose another.</source>
        <translation>In diesem Loch ist kein Platz für eine Schraube. Wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>Swing and Bolt</source>
        <translation>Schwenken und verschrauben</translation>
    </message>
    <message>
        <source>Select a bolt, or a part with a boss.</source>
        <translation>Wählen Sie eine Schraube oder ein Teil mit Nabe.</translation>
    </message>
    <message>
        <source>Tighten</source>
        <translation>Festziehen</translation>
    </message>
    <message>
        <source>Make Pivot</source>
        <translation>Drehbar machen</translation>
    </message>
    <message>
        <source>Select the parts to fix to the world.</source>
        <translation>Wählen Sie die Teile, die verankert werden sollen.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Verankern</translation>
    </message>
    <message>
        <source>Unground</source>
        <translation>Verankerung lösen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>Isolieren</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles einblenden</translation>
    </message>
    <message>
        <source>Parts must stay within %1 m of the origin.</source>
        <translation>Teile müssen innerhalb von %1 m um den Ursprung bleiben.</translation>
    </message>
    <message>
        <source>None of the parts is flat. Strips, plates and spur gears can be cut from sheet.</source>
        <translation>Keines der Teile ist flach. Lochbänder, Platten und Stirnräder lassen sich aus Blech schneiden.</translation>
    </message>
    <message>
        <source>That is more than %1 flat parts. Export a selection of them.</source>
        <translation>Das sind mehr als %1 flache Teile. Exportieren Sie eine Auswahl davon.</translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n part(s) that cannot be cut from sheet.</source>
        <translation>
            <numerusform>%n Teil, das sich nicht aus Blech schneiden lässt, wird weggelassen.</numerusform>
            <numerusform>%n Teile, die sich nicht aus Blech schneiden lassen, werden weggelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Zahnstange</translation>
    </message>
    <message>
        <source>Clutch</source>
        <translation>Kupplung</translation>
    </message>
    <message>
        <source>Belt %1:1</source>
        <translation>Riemen %1:1</translation>
    </message>
    <message>
        <source>Chain %1:%2</source>
        <translation>Kette %1:%2</translation>
    </message>
    <message>
        <source>Worm %1:%2</source>
        <translation>Schnecke %1:%2</translation>
    </message>
    <message>
        <source>Gears %1:%2</source>
        <comment>turns of the first to turns of the second</comment>
        <translation>Zahnräder %1:%2</translation>
    </message>
    <message>
        <source>Screw</source>
        <translation>Gewinde</translation>
    </message>
    <message>
        <source>Pin in slot</source>
        <translation>Bolzen im Langloch</translation>
    </message>
    <message>
        <source>Universal</source>
        <translation>Kreuzgelenk</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Hinge, held</source>
        <comment>other bolts keep it from turning</comment>
        <translation>Drehgelenk, gehalten</translation>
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
        <translation>Kinetisch</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potenziell</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Joint angle</source>
        <translation>Gelenkwinkel</translation>
    </message>
    <message>
        <source>Joint speed</source>
        <translation>Gelenkdrehzahl</translation>
    </message>
    <message>
        <source>Joint torque</source>
        <translation>Gelenkmoment</translation>
    </message>
    <message>
        <source>Joint force</source>
        <translation>Gelenkkraft</translation>
    </message>
    <message>
        <source>Joint slide</source>
        <translation>Gelenkweg</translation>
    </message>
    <message>
        <source>Drive angle</source>
        <translation>Antriebswinkel</translation>
    </message>
    <message>
        <source>Drive speed</source>
        <translation>Antriebsdrehzahl</translation>
    </message>
    <message>
        <source>Drive torque</source>
        <translation>Antriebsmoment</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Zugkraft</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>Durchhang</translation>
    </message>
    <message>
        <source>Point position</source>
        <translation>Punktposition</translation>
    </message>
    <message>
        <source>Point speed</source>
        <translation>Punktgeschwindigkeit</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>A script watches the angle of %1, which has no joint.</source>
        <translation>Ein Skript beobachtet den Winkel von %1, doch dort ist kein Gelenk.</translation>
    </message>
    <message>
        <source>Nothing is driven, and with Motion only there is no gravity, so nothing moves.</source>
        <translation>Nichts wird angetrieben, und bei „Nur Bewegung“ gibt es keine Schwerkraft, also bewegt sich nichts.</translation>
    </message>
    <message>
        <source>Motion only: forces are left out. Type a time, such as 12 h, to go straight there.</source>
        <translation>Nur Bewegung: Kräfte bleiben außen vor. Geben Sie eine Zeit wie 12 h ein, um direkt dorthin zu springen.</translation>
    </message>
    <message>
        <source>%1 has nothing to turn. Put a rod in its output bearing.</source>
        <translation>%1 hat nichts zu drehen. Stecken Sie eine Welle in das Abtriebslager.</translation>
    </message>
    <message>
        <source>Nothing can move: every part is grounded, or fixed to one that is. Make a bolt a pivot.</source>
        <translation>Nichts kann sich bewegen: Jedes Teil ist verankert oder an einem verankerten befestigt. Machen Sie eine Schraube drehbar.</translation>
    </message>
    <message>
        <source>Nothing is grounded and contacts are off, so the model will fall for ever. Select a part and tick Grounded.</source>
        <translation>Nichts ist verankert und Kontakte sind aus, also fällt das Modell endlos. Wählen Sie ein Teil und aktivieren Sie „Verankert“.</translation>
    </message>
    <message>
        <source>Nothing is grounded, so the model stands free on the floor. To hold it, select a part and tick Grounded.</source>
        <translation>Nichts ist verankert, also steht das Modell frei auf dem Boden. Um es festzuhalten, wählen Sie ein Teil und aktivieren Sie „Verankert“.</translation>
    </message>
    <message>
        <source>Nothing is driven, so only gravity and your pull move it. Double-click a joint and tick Drive.</source>
        <translation>Nichts wird angetrieben; nur die Schwerkraft und Ihr Zug bewegen es. Doppelklicken Sie auf ein Gelenk und aktivieren Sie „Antrieb“.</translation>
    </message>
    <message>
        <source>Drag a part to pull it while the model runs. Click to select. Reset to go on building.</source>
        <translation>Ziehen Sie an einem Teil, während das Modell läuft. Klicken wählt aus. Zum Weiterbauen zurücksetzen.</translation>
    </message>
    <message>
        <source>Click a point of a part to trace it, or a traced point to stop. Esc cancels.</source>
        <translation>Klicken Sie auf einen Punkt eines Teils, um ihn zu verfolgen, oder auf einen verfolgten, um aufzuhören. Esc bricht ab.</translation>
    </message>
    <message>
        <source>The run cannot go on: %1</source>
        <translation>Der Lauf kann nicht weitergehen: %1</translation>
    </message>
    <message>
        <source>Walking. Nothing that you do here changes the model. Esc goes back to editing.</source>
        <translation>Rundgang. Nichts, was Sie hier tun, ändert das Modell. Esc kehrt zum Bearbeiten zurück.</translation>
    </message>
    <message>
        <source>This scene has no Entrance, so the walk starts in front of the model.</source>
        <translation>Diese Szene hat keinen Eingang, daher beginnt der Rundgang vor dem Modell.</translation>
    </message>
    <message>
        <source>You have reached the Exit.</source>
        <translation>Sie haben den Ausgang erreicht.</translation>
    </message>
    <message>
        <source>Put down %1</source>
        <translation>%1 ablegen</translation>
    </message>
    <message>
        <source>Pick up %1</source>
        <translation>%1 aufheben</translation>
    </message>
    <message>
        <source>slack</source>
        <translation>schlaff</translation>
    </message>
    <message>
        <source>%1 N</source>
        <translation>%1 N</translation>
    </message>
    <message>
        <source>A route can have at most %1 stops.</source>
        <translation>Eine Führung darf höchstens %1 Punkte haben.</translation>
    </message>
    <message>
        <source>Each stop of a route must name a part.</source>
        <translation>Jeder Punkt einer Führung muss ein Teil nennen.</translation>
    </message>
    <message>
        <source>A stop must lie within 100 m of its part, and its radius must be above 0.</source>
        <translation>Ein Führungspunkt muss innerhalb von 100 m um sein Teil liegen, und sein Radius über 0.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be between %2 and %3.</source>
        <translation>„%1“ muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number.</source>
        <translation>„%1“ muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>&quot;%3&quot; must be a number from %1 to %2.</source>
        <translation>„%3“ muss eine Zahl von %1 bis %2 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text.</source>
        <translation>„%1“ muss Text sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a colour, such as &quot;#c08040&quot;.</source>
        <translation>„%1“ muss eine Farbe sein, etwa &quot;#c08040&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of three numbers.</source>
        <translation>„%1“ muss eine Liste von drei Zahlen sein.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; must be one of %1.</source>
        <translation>„%2“ muss eines von %1 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object.</source>
        <translation>„%1“ muss ein Objekt sein.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;: %2</source>
        <translation>In „%1“: %2</translation>
    </message>
    <message>
        <source>&quot;%2&quot; must be a list of at most %1.</source>
        <translation>„%2“ muss eine Liste mit höchstens %1 Einträgen sein.</translation>
    </message>
    <message>
        <source>It must be a JSON object.</source>
        <translation>Es muss ein JSON-Objekt sein.</translation>
    </message>
    <message>
        <source>MJCF cannot change gear, so the gears mesh as they do now.</source>
        <translation>MJCF kann nicht schalten, daher bleiben die Zahnräder im jetzigen Eingriff.</translation>
    </message>
    <message>
        <source>MJCF has no ratchets, so they turn both ways.</source>
        <translation>MJCF kennt keine Sperrklinken, daher drehen sie in beide Richtungen.</translation>
    </message>
    <message>
        <source>In MJCF the motor of %1 never runs down or switches off.</source>
        <translation>In MJCF läuft der Motor von %1 nie ab und schaltet nie aus.</translation>
    </message>
    <message>
        <source>It leaves out the drive, load or brake of %1, which has no joint to act on.</source>
        <translation>Antrieb, Last oder Bremse von %1 entfällt, da es kein Gelenk dafür gibt.</translation>
    </message>
    <message>
        <source>In MJCF a cord on a drum cannot go slack, so %1 stays taut.</source>
        <translation>In MJCF kann eine Schnur auf einer Trommel nicht erschlaffen, daher bleibt %1 straff.</translation>
    </message>
    <message>
        <source>URDF has no cords, springs or ratchets.</source>
        <translation>URDF kennt keine Schnüre, Federn oder Sperrklinken.</translation>
    </message>
    <message>
        <source>URDF has no motors, loads or brakes; a drive becomes its joint&apos;s limits of effort and speed.</source>
        <translation>URDF kennt keine Motoren, Lasten oder Bremsen; ein Antrieb wird zur Kraft- und Geschwindigkeitsgrenze seines Gelenks.</translation>
    </message>
    <message>
        <source>MJCF holds more.</source>
        <translation>MJCF fasst mehr.</translation>
    </message>
    <message>
        <source>the visitor</source>
        <translation>Besucher</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>irgendetwas</translation>
    </message>
    <message>
        <source>space</source>
        <comment>key</comment>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>enter</source>
        <comment>key</comment>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>left arrow</source>
        <translation>Pfeil links</translation>
    </message>
    <message>
        <source>right arrow</source>
        <translation>Pfeil rechts</translation>
    </message>
    <message>
        <source>up arrow</source>
        <translation>Pfeil hoch</translation>
    </message>
    <message>
        <source>down arrow</source>
        <translation>Pfeil runter</translation>
    </message>
    <message>
        <source>when the run starts</source>
        <translation>wenn der Lauf beginnt</translation>
    </message>
    <message>
        <source>Runs once, as a run or a walk begins.</source>
        <translation>Läuft einmal, wenn ein Lauf oder Rundgang beginnt.</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>alle %1</translation>
    </message>
    <message>
        <source>Runs again and again, in simulated time.</source>
        <translation>Läuft immer wieder, in simulierter Zeit.</translation>
    </message>
    <message>
        <source>when key %1 is pressed</source>
        <translation>wenn Taste %1 gedrückt</translation>
    </message>
    <message>
        <source>Runs when the key goes down.</source>
        <translation>Läuft, wenn die Taste gedrückt wird.</translation>
    </message>
    <message>
        <source>when %1 is clicked</source>
        <translation>wenn %1 angeklickt</translation>
    </message>
    <message>
        <source>Runs when a part, an item or anything in a group is clicked.</source>
        <translation>Läuft, wenn ein Teil, ein Objekt oder etwas in einer Gruppe angeklickt wird.</translation>
    </message>
    <message>
        <source>when %1 enters %2</source>
        <translation>wenn %1 %2 betritt</translation>
    </message>
    <message>
        <source>Runs when something comes into an Area.</source>
        <translation>Läuft, wenn etwas in einen Bereich kommt.</translation>
    </message>
    <message>
        <source>when %1 leaves %2</source>
        <translation>wenn %1 %2 verlässt</translation>
    </message>
    <message>
        <source>Runs when something goes out of an Area.</source>
        <translation>Läuft, wenn etwas einen Bereich verlässt.</translation>
    </message>
    <message>
        <source>when joint of %1 passes %2</source>
        <translation>wenn Gelenk von %1 %2 passiert</translation>
    </message>
    <message>
        <source>Runs when the joint passes the angle either way. An angle under 360° comes round on every turn.</source>
        <translation>Läuft, wenn das Gelenk den Winkel in einer der Richtungen passiert. Ein Winkel unter 360° kehrt bei jeder Umdrehung wieder.</translation>
    </message>
    <message>
        <source>wait %1</source>
        <translation>warte %1</translation>
    </message>
    <message>
        <source>Pauses this script. The others go on.</source>
        <translation>Hält dieses Skript an. Die anderen laufen weiter.</translation>
    </message>
    <message>
        <source>repeat %1 times</source>
        <translation>wiederhole %1 mal</translation>
    </message>
    <message>
        <source>Runs the blocks inside it so many times.</source>
        <translation>Führt die Blöcke darin so oft aus.</translation>
    </message>
    <message>
        <source>repeat forever</source>
        <translation>wiederhole fortlaufend</translation>
    </message>
    <message>
        <source>Runs the blocks inside it until the run ends.</source>
        <translation>Führt die Blöcke darin aus, bis der Lauf endet.</translation>
    </message>
    <message>
        <source>if</source>
        <translation>falls</translation>
    </message>
    <message>
        <source>Runs the blocks inside it if the condition holds.</source>
        <translation>Führt die Blöcke darin aus, falls die Bedingung gilt.</translation>
    </message>
    <message>
        <source>Runs the upper blocks if the condition holds, and the lower ones if not.</source>
        <translation>Führt die oberen Blöcke aus, falls die Bedingung gilt, sonst die unteren.</translation>
    </message>
    <message>
        <source>%1 is in %2</source>
        <translation>%1 ist in %2</translation>
    </message>
    <message>
        <source>Holds while something is in an Area.</source>
        <translation>Gilt, solange etwas in einem Bereich ist.</translation>
    </message>
    <message>
        <source>%1 is shown</source>
        <translation>%1 ist sichtbar</translation>
    </message>
    <message>
        <source>Holds unless it is hidden.</source>
        <translation>Gilt, sofern es nicht ausgeblendet ist.</translation>
    </message>
    <message>
        <source>key %1 is held</source>
        <translation>Taste %1 gehalten</translation>
    </message>
    <message>
        <source>Holds while the key is down.</source>
        <translation>Gilt, solange die Taste gedrückt ist.</translation>
    </message>
    <message>
        <source>joint of %1 is above %2</source>
        <translation>Gelenk von %1 über %2</translation>
    </message>
    <message>
        <source>Holds while the joint&apos;s angle, counting whole turns, is greater than this.</source>
        <translation>Gilt, solange der Gelenkwinkel, ganze Umdrehungen mitgezählt, größer ist.</translation>
    </message>
    <message>
        <source>drive %1 at %2</source>
        <translation>treibe %1 mit %2</translation>
    </message>
    <message>
        <source>Sets the speed of a part&apos;s drive. Zero stops it.</source>
        <translation>Setzt die Drehzahl des Antriebs eines Teils. Null hält ihn an.</translation>
    </message>
    <message>
        <source>turn %1 to %2 at %3</source>
        <translation>drehe %1 auf %2 mit %3</translation>
    </message>
    <message>
        <source>Has a part&apos;s drive turn to an angle and hold there. The script goes on at once.</source>
        <translation>Lässt den Antrieb eines Teils auf einen Winkel drehen und dort halten. Das Skript läuft sofort weiter.</translation>
    </message>
    <message>
        <source>move %1 by X %2 Y %3 Z %4 in %5</source>
        <translation>bewege %1 um X %2 Y %3 Z %4 in %5</translation>
    </message>
    <message>
        <source>Glides an item along X, Y and Z, and waits until it has arrived.</source>
        <translation>Lässt ein Objekt entlang X, Y und Z gleiten und wartet, bis es angekommen ist.</translation>
    </message>
    <message>
        <source>show %1</source>
        <translation>zeige %1</translation>
    </message>
    <message>
        <source>Shows a part, an item or a group.</source>
        <translation>Zeigt ein Teil, ein Objekt oder eine Gruppe.</translation>
    </message>
    <message>
        <source>hide %1</source>
        <translation>verstecke %1</translation>
    </message>
    <message>
        <source>Hides a part, an item or a group.</source>
        <translation>Blendet ein Teil, ein Objekt oder eine Gruppe aus.</translation>
    </message>
    <message>
        <source>colour %1 %2</source>
        <translation>färbe %1 %2</translation>
    </message>
    <message>
        <source>Gives it another colour until the run ends.</source>
        <translation>Gibt ihm bis zum Ende des Laufs eine andere Farbe.</translation>
    </message>
    <message>
        <source>say %1 for %2</source>
        <translation>sage %1 für %2</translation>
    </message>
    <message>
        <source>Shows a message. The script goes on at once.</source>
        <translation>Zeigt eine Meldung. Das Skript läuft sofort weiter.</translation>
    </message>
    <message>
        <source>%1 video %2</source>
        <translation>%1 Video %2</translation>
    </message>
    <message>
        <source>Plays, pauses or stops a video wall.</source>
        <translation>Startet, pausiert oder stoppt eine Videowand.</translation>
    </message>
    <message>
        <source>play</source>
        <translation>starte</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>pausiere</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>stoppe</translation>
    </message>
    <message>
        <source>turn %1 to %2</source>
        <translation>blättere %1 auf %2</translation>
    </message>
    <message>
        <source>Turns a page of a presentation.</source>
        <translation>Blättert in einer Präsentation.</translation>
    </message>
    <message>
        <source>next page</source>
        <translation>nächste Seite</translation>
    </message>
    <message>
        <source>previous page</source>
        <translation>vorige Seite</translation>
    </message>
    <message>
        <source>look through %1</source>
        <translation>schaue durch %1</translation>
    </message>
    <message>
        <source>Switches the view to a camera.</source>
        <translation>Schaltet die Ansicht auf eine Kamera.</translation>
    </message>
    <message>
        <source>return to own view</source>
        <translation>zurück zur eigenen Sicht</translation>
    </message>
    <message>
        <source>Switches back from a camera.</source>
        <translation>Schaltet von einer Kamera zurück.</translation>
    </message>
    <message>
        <source>unknown block</source>
        <translation>unbekannter Block</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Media</source>
        <translation>Medien</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>A block of script %1 is skipped. %2</source>
        <translation>Ein Block von Skript %1 wird übersprungen. %2</translation>
    </message>
    <message>
        <source>The scripts cannot run. %1</source>
        <translation>Die Skripte können nicht laufen. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number between %2 and %3.</source>
        <translation>„%1“ muss eine Zahl zwischen %2 und %3 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text of at most %2 bytes.</source>
        <translation>„%1“ muss Text von höchstens %2 Bytes sein.</translation>
    </message>
    <message>
        <source>A block is an object in braces, with its name under &quot;block&quot;.</source>
        <translation>Ein Block ist ein Objekt in geschweiften Klammern, mit seinem Namen unter „block“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of blocks.</source>
        <translation>„%1“ muss eine Liste von Blöcken sein.</translation>
    </message>
    <message>
        <source>Blocks can be nested at most %1 deep.</source>
        <translation>Blöcke dürfen höchstens %1 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>Each script must be an object with a list of &quot;blocks&quot;.</source>
        <translation>Jedes Skript muss ein Objekt mit einer Liste „blocks“ sein.</translation>
    </message>
    <message>
        <source>&quot;scripts&quot; must be a list.</source>
        <translation>„scripts“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>%1 is not a scene item. Parts are moved by their drives.</source>
        <translation>%1 ist kein Szenenobjekt. Teile werden von ihren Antrieben bewegt.</translation>
    </message>
    <message>
        <source>%1 has no drive. Give it one in the inspector, at 0 rpm if it is to wait.</source>
        <translation>%1 hat keinen Antrieb. Geben Sie dem Teil im Inspektor einen, mit 0 U/min, wenn es warten soll.</translation>
    </message>
    <message>
        <source>%1 is no longer stalled.</source>
        <translation>%1 läuft wieder.</translation>
    </message>
    <message>
        <source>%1 has slid out of its holes.</source>
        <translation>%1 ist aus den Löchern gerutscht.</translation>
    </message>
    <message>
        <source>%1 has come into mesh with %2.</source>
        <translation>%1 kämmt jetzt mit %2.</translation>
    </message>
    <message>
        <source>%1 has come out of mesh with %2.</source>
        <translation>%1 kämmt nicht mehr mit %2.</translation>
    </message>
    <message>
        <source>%1 starts under the ground. Use Put Model on Map first.</source>
        <translation>%1 beginnt unter dem Boden. Verwenden Sie zuerst „Modell auf Karte setzen“.</translation>
    </message>
    <message>
        <source>%1 has nothing to turn against: it needs a pivot or a bearing along its own Z axis.</source>
        <translation>%1 hat nichts zum Abstützen: Nötig ist ein Drehgelenk oder Lager entlang der eigenen Z-Achse.</translation>
    </message>
    <message>
        <source>%1 has stalled: %2 has run into %3.</source>
        <translation>%1 steht still: %2 ist an %3 gestoßen.</translation>
    </message>
    <message>
        <source>%1 has stalled: %2 is pressing on the floor.</source>
        <translation>%1 steht still: %2 drückt auf den Boden.</translation>
    </message>
    <message>
        <source>%1 has stalled: the joint on %2 has reached its stop.</source>
        <translation>%1 steht still: Das Gelenk an %2 ist am Anschlag.</translation>
    </message>
    <message>
        <source>%1 has stalled: the brake on %2 holds it.</source>
        <translation>%1 steht still: Die Bremse an %2 hält dagegen.</translation>
    </message>
    <message>
        <source>%1 has stalled: the drive on %2 works against it.</source>
        <translation>%1 steht still: Der Antrieb an %2 arbeitet dagegen.</translation>
    </message>
    <message>
        <source>%1 has stalled: it turns a ratchet against %2.</source>
        <translation>%1 steht still: Ein Sperrrad wird gegen %2 gedreht.</translation>
    </message>
    <message>
        <source>%1 has stalled: the mechanism is locked, or its links can reach no further.</source>
        <translation>%1 steht still: Der Mechanismus ist blockiert, oder seine Glieder reichen nicht weiter.</translation>
    </message>
    <message>
        <source>%1 has stalled: pushing it needs more than %2 N.</source>
        <translation>%1 steht still: Das Schieben braucht mehr als %2 N.</translation>
    </message>
    <message>
        <source>%1 has stalled: its load needs more than %2 N·m.</source>
        <translation>%1 steht still: Die Last braucht mehr als %2 N·m.</translation>
    </message>
    <message>
        <source>The clockwork of %1 has run down.</source>
        <translation>Das Federwerk von %1 ist abgelaufen.</translation>
    </message>
    <message>
        <source>You have discovered %1, built by the %2.</source>
        <translation>Sie haben %1 entdeckt, erbaut vom Volk der %2.</translation>
    </message>
    <message>
        <source>Set fire to %1</source>
        <translation>%1 anzünden</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 benutzen</translation>
    </message>
    <message>
        <source>Break %1</source>
        <translation>%1 abbauen</translation>
    </message>
    <message>
        <source>You feel rested.</source>
        <translation>Sie fühlen sich erholt.</translation>
    </message>
    <message>
        <source>You get a shock. Metal that you hold or wear makes it worse.</source>
        <translation>Sie bekommen einen Schlag. Metall, das Sie halten oder tragen, macht ihn schlimmer.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Säule</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Decke</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>North border</source>
        <translation>Nordrand</translation>
    </message>
    <message>
        <source>East border</source>
        <translation>Ostrand</translation>
    </message>
    <message>
        <source>South border</source>
        <translation>Südrand</translation>
    </message>
    <message>
        <source>West border</source>
        <translation>Westrand</translation>
    </message>
    <message>
        <source>North-east corner</source>
        <translation>Nordostecke</translation>
    </message>
    <message>
        <source>South-east corner</source>
        <translation>Südostecke</translation>
    </message>
    <message>
        <source>South-west corner</source>
        <translation>Südwestecke</translation>
    </message>
    <message>
        <source>North-west corner</source>
        <translation>Nordwestecke</translation>
    </message>
    <message>
        <source>%1 on a map still needs it. Remove that first.</source>
        <translation>%1 auf einer Karte braucht es noch. Entfernen Sie das zuerst.</translation>
    </message>
    <message>
        <source>Change Definitions</source>
        <translation>Definitionen ändern</translation>
    </message>
    <message>
        <source>A definition file may have at most %1 bytes.</source>
        <translation>Eine Definitionsdatei darf höchstens %1 Bytes haben.</translation>
    </message>
    <message>
        <source>Remove Definition</source>
        <translation>Definition entfernen</translation>
    </message>
    <message>
        <source>Select a submodel to make a recipe of.</source>
        <translation>Wählen Sie eine Baugruppe, aus der ein Rezept werden soll.</translation>
    </message>
    <message>
        <source>An id is words of small letters and digits, joined by dots.</source>
        <translation>Eine ID besteht aus Wörtern aus Kleinbuchstaben und Ziffern, mit Punkten verbunden.</translation>
    </message>
    <message>
        <source>A stack of %1 holds at most %2.</source>
        <translation>Ein Stapel %1 fasst höchstens %2.</translation>
    </message>
    <message>
        <source>A recipe needs a slot.</source>
        <translation>Ein Rezept braucht eine Zutat.</translation>
    </message>
    <message>
        <source>No item falls under &quot;%1&quot;.</source>
        <translation>Kein Gegenstand fällt unter „%1“.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Rezepte</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Entitäten</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Says words</source>
        <translation>Sagt etwas</translation>
    </message>
    <message>
        <source>Gives an item</source>
        <translation>Gibt Gegenstand</translation>
    </message>
    <message>
        <source>Restores</source>
        <translation>Stärkt</translation>
    </message>
    <message>
        <source>Gives a shock</source>
        <translation>Versetzt Schlag</translation>
    </message>
    <message>
        <source>Leads elsewhere</source>
        <translation>Führt woandershin</translation>
    </message>
    <message>
        <source>Shed</source>
        <translation>Schuppen</translation>
    </message>
    <message>
        <source>Dwelling</source>
        <translation>Wohnhaus</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>Tavern</source>
        <translation>Schenke</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Halle</translation>
    </message>
    <message>
        <source>Swing (°)</source>
        <translation>Ausschlag (°)</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Ruhend</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Gehend</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Lebendig</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>Der Spieler</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Speed (m/s)</source>
        <translation>Tempo (m/s)</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Nourishment</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>Limbs</source>
        <translation>Gliedmaßen</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Trägt</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Placed submodel</source>
        <translation>Platzierte Baugruppe</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Makes a</source>
        <translation>Ergibt</translation>
    </message>
    <message>
        <source>Passable</source>
        <translation>Passierbar</translation>
    </message>
    <message>
        <source>Can be used</source>
        <translation>Benutzbar</translation>
    </message>
    <message>
        <source>When used</source>
        <translation>Bei Benutzung</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Grundfläche</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Kachel</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>Akteur</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>Bauwerk</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>Möbel</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Torso</source>
        <translation>Rumpf</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>Bein</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rücken</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>Linke Hand</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Rechte Hand</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Füße</translation>
    </message>
    <message>
        <source>Shared as (UID)</source>
        <translation>Geteilt als (UID)</translation>
    </message>
    <message>
        <source>By percentage</source>
        <translation>In Prozent</translation>
    </message>
    <message>
        <source>Amount a use</source>
        <translation>Menge je Nutzung</translation>
    </message>
    <message>
        <source>Flammability</source>
        <translation>Brennbarkeit</translation>
    </message>
    <message>
        <source>Melts at (°C)</source>
        <translation>Schmilzt bei (°C)</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>Härte</translation>
    </message>
    <message>
        <source>Conducts</source>
        <translation>Leitet</translation>
    </message>
    <message>
        <source>Resists rust</source>
        <translation>Rostfest</translation>
    </message>
    <message>
        <source>Grams</source>
        <translation>Gramm</translation>
    </message>
    <message>
        <source>Largest stack</source>
        <translation>Größter Stapel</translation>
    </message>
    <message>
        <source>Needs limbs</source>
        <translation>Braucht Glieder</translation>
    </message>
    <message>
        <source>Takes up</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>Brennend</translation>
    </message>
    <message>
        <source>Base value</source>
        <translation>Grundwert</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Schriftstärke</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Stackable</source>
        <translation>Stapelbar</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>Metallisch</translation>
    </message>
    <message>
        <source>Flammable</source>
        <translation>Brennbar</translation>
    </message>
    <message>
        <source>Consumable</source>
        <translation>Verzehrbar</translation>
    </message>
    <message>
        <source>Nutritional</source>
        <translation>Nahrhaft</translation>
    </message>
    <message>
        <source>Equippable</source>
        <translation>Anlegbar</translation>
    </message>
    <message>
        <source>Own model</source>
        <translation>Eigenes Modell</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Condition (%)</source>
        <translation>Zustand (%)</translation>
    </message>
    <message>
        <source>Equipped</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>Council</source>
        <translation>Rat</translation>
    </message>
    <message>
        <source>Monarchy</source>
        <translation>Monarchie</translation>
    </message>
    <message>
        <source>Anarchy</source>
        <translation>Anarchie</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Wachen</translation>
    </message>
    <message>
        <source>Economy</source>
        <translation>Wirtschaft</translation>
    </message>
    <message>
        <source>Leisure</source>
        <translation>Freizeit</translation>
    </message>
    <message>
        <source>Freedom</source>
        <translation>Freiheit</translation>
    </message>
    <message>
        <source>Government</source>
        <translation>Regierung</translation>
    </message>
    <message>
        <source>Age (years)</source>
        <translation>Alter (Jahre)</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Erbaut aus</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Relikt</translation>
    </message>
    <message>
        <source>Discovered</source>
        <translation>Entdeckt</translation>
    </message>
    <message>
        <source>Culture</source>
        <translation>Kultur</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Schatz</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>Verlies</translation>
    </message>
    <message>
        <source>Handmade</source>
        <translation>Handgemacht</translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation>Siedlung</translation>
    </message>
    <message>
        <source>Archaeology site</source>
        <translation>Ausgrabungsstätte</translation>
    </message>
    <message>
        <source>Dungeon entrance</source>
        <translation>Verlieseingang</translation>
    </message>
    <message>
        <source>Select the parts first.</source>
        <translation>Wählen Sie zuerst die Teile.</translation>
    </message>
    <message>
        <source>Change Material</source>
        <translation>Material ändern</translation>
    </message>
    <message>
        <source>Needs dry land</source>
        <translation>Braucht trockenes Land</translation>
    </message>
    <message>
        <source>Needs level ground</source>
        <translation>Braucht ebenen Grund</translation>
    </message>
    <message>
        <source>Needs a floor</source>
        <translation>Braucht einen Boden</translation>
    </message>
    <message>
        <source>Needs a wall, post or ceiling beside it</source>
        <translation>Braucht daneben Wand, Pfosten oder Decke</translation>
    </message>
    <message>
        <source>Needs the open sky</source>
        <translation>Braucht freien Himmel</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Items under</source>
        <translation>Gegenstände unter</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>Accepts</source>
        <translation>Nimmt an</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Zutaten</translation>
    </message>
    <message>
        <source>Airtight</source>
        <translation>Luftdicht</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Rotations</source>
        <translation>Drehungen</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Tinted as part</source>
        <translation>Getönt wie Teil</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Paarweise</translation>
    </message>
    <message>
        <source>Opens about</source>
        <translation>Öffnet um</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>That is off the map</source>
        <translation>Das liegt außerhalb der Karte</translation>
    </message>
    <message>
        <source>Taken by %1</source>
        <translation>Belegt von %1</translation>
    </message>
    <message>
        <source>Nobody can stand there</source>
        <translation>Dort kann niemand stehen</translation>
    </message>
    <message>
        <source>%1 cannot be turned by %2°</source>
        <translation>%1 lässt sich nicht um %2° drehen</translation>
    </message>
    <message>
        <source>A location must be a settlement, an archaeology site or a dungeon entrance.</source>
        <translation>Ein Ort muss eine Siedlung, eine Ausgrabungsstätte oder ein Verlieseingang sein.</translation>
    </message>
    <message>
        <source>This scene&apos;s rules forbid building</source>
        <translation>Die Regeln dieser Szene verbieten das Bauen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Click something on the map first.</source>
        <translation>Klicken Sie zuerst auf etwas auf der Karte.</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Entdecken</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>%1: airtight</source>
        <translation>%1: luftdicht</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n leak(s)</source>
        <translation>
            <numerusform>%1: %n Leck</numerusform>
            <numerusform>%1: %n Lecks</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Click to place %1, or drag to lay several. Esc stops.</source>
        <translation>Klicken platziert %1, Ziehen setzt mehrere. Esc beendet.</translation>
    </message>
    <message>
        <source>Click to place %1. Esc stops.</source>
        <translation>Klicken platziert %1. Esc beendet.</translation>
    </message>
    <message>
        <source>%1 (undiscovered)</source>
        <translation>%1 (unentdeckt)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Click something on the map to see and change it.</source>
        <translation>Klicken Sie auf etwas auf der Karte, um es zu sehen und zu ändern.</translation>
    </message>
    <message>
        <source>Tile %1, %2 is passable.</source>
        <translation>Kachel %1, %2 ist passierbar.</translation>
    </message>
    <message>
        <source>Tile %1, %2 is not passable.</source>
        <translation>Kachel %1, %2 ist nicht passierbar.</translation>
    </message>
    <message>
        <source>%1, %2 m up, %3 °C, %4 % humid.</source>
        <translation>%1, %2 m hoch, %3 °C, %4 % Feuchte.</translation>
    </message>
    <message>
        <source>It is indoors.</source>
        <translation>Sie liegt drinnen.</translation>
    </message>
    <message>
        <source>It is open to the sky.</source>
        <translation>Sie liegt unter freiem Himmel.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n tile(s): %2.</source>
        <translation>
            <numerusform>%1 aus %n Kachel: %2.</numerusform>
            <numerusform>%1 aus %n Kacheln: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>airtight</source>
        <translation>luftdicht</translation>
    </message>
    <message numerus="yes">
        <source>%n leak(s)</source>
        <translation>
            <numerusform>%n Leck</numerusform>
            <numerusform>%n Lecks</numerusform>
        </translation>
    </message>
    <message>
        <source>Also here: %1</source>
        <translation>Außerdem hier: %1</translation>
    </message>
    <message>
        <source>Through the hole</source>
        <translation>Durch das Loch</translation>
    </message>
    <message>
        <source>Too short for %1 mm of parts and a nut. Take a longer bolt.</source>
        <translation>Zu kurz für %1 mm Teile und eine Mutter. Nehmen Sie eine längere Schraube.</translation>
    </message>
    <message>
        <source>In the coupling</source>
        <translation>In der Kupplung</translation>
    </message>
    <message numerus="yes">
        <source>Through %n hole(s)</source>
        <translation>
            <numerusform>Durch %n Loch</numerusform>
            <numerusform>Durch %n Löcher</numerusform>
        </translation>
    </message>
    <message>
        <source>On the rod</source>
        <translation>Auf der Welle</translation>
    </message>
    <message>
        <source>Over the hole, ready for a rod. Tab for a pivot bolt</source>
        <translation>Über dem Loch, bereit für eine Welle. Tab für eine Gelenkschraube</translation>
    </message>
    <message>
        <source>Over the hole, ready for a rod</source>
        <translation>Über dem Loch, bereit für eine Welle</translation>
    </message>
    <message numerus="yes">
        <source>%n pivot(s)</source>
        <translation>
            <numerusform>%n Drehgelenk</numerusform>
            <numerusform>%n Drehgelenke</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tight bolt(s)</source>
        <translation>
            <numerusform>%n feste Schraube</numerusform>
            <numerusform>%n feste Schrauben</numerusform>
        </translation>
    </message>
    <message>
        <source>Resting on the ratchet</source>
        <translation>Liegt auf dem Sperrrad</translation>
    </message>
    <message>
        <source>Coupled, bent by %1°</source>
        <translation>Gekuppelt, um %1° gebeugt</translation>
    </message>
    <message>
        <source>Coupled</source>
        <translation>Gekuppelt</translation>
    </message>
    <message>
        <source>Where the two rods meet</source>
        <translation>Wo sich die beiden Wellen treffen</translation>
    </message>
    <message>
        <source>On the end of the rod</source>
        <translation>Auf dem Wellenende</translation>
    </message>
    <message>
        <source>Would go through the floor. Turn it, or raise the model first.</source>
        <translation>Ginge durch den Boden. Drehen Sie es, oder heben Sie zuerst das Modell an.</translation>
    </message>
    <message>
        <source>Dogs engaged</source>
        <translation>Klauen eingerückt</translation>
    </message>
    <message>
        <source>In mesh, %1 mm a turn</source>
        <translation>Im Eingriff, %1 mm je Umdrehung</translation>
    </message>
    <message>
        <source>In mesh, %1:%2</source>
        <translation>Im Eingriff, %1:%2</translation>
    </message>
    <message>
        <source>%1; %2 slides to meet it</source>
        <translation>%1; %2 rückt heran</translation>
    </message>
    <message>
        <source>On a pivot bolt</source>
        <translation>Auf einer Gelenkschraube</translation>
    </message>
    <message>
        <source>It cannot turn all the way: %1</source>
        <translation>Es kann sich nicht ganz herumdrehen: %1</translation>
    </message>
    <message>
        <source>%1 would collide with %2. Choose other holes.</source>
        <translation>%1 würde mit %2 kollidieren. Wählen Sie andere Löcher.</translation>
    </message>
    <message>
        <source>Close Linkage</source>
        <translation>Gestänge schließen</translation>
    </message>
    <message>
        <source>Bolt Together</source>
        <translation>Verschrauben</translation>
    </message>
    <message>
        <source>Collides with %1</source>
        <translation>Kollidiert mit %1</translation>
    </message>
    <message>
        <source>No room for the bolt: it would hit %1</source>
        <translation>Kein Platz für die Schraube: Sie stieße an %1</translation>
    </message>
    <message>
        <source>Tyre on its rim</source>
        <translation>Reifen auf der Felge</translation>
    </message>
    <message>
        <source>On the studs</source>
        <translation>Auf den Noppen</translation>
    </message>
    <message>
        <source>Ball in its socket</source>
        <translation>Kugel in der Pfanne</translation>
    </message>
    <message>
        <source>Hinged</source>
        <translation>Im Scharnier</translation>
    </message>
    <message>
        <source>Pin in the hole</source>
        <translation>Stift im Loch</translation>
    </message>
    <message>
        <source>On the pin</source>
        <translation>Auf dem Stift</translation>
    </message>
    <message>
        <source>Fixed on the axle</source>
        <translation>Fest auf der Achse</translation>
    </message>
    <message>
        <source>Turns in the hole</source>
        <translation>Dreht sich im Loch</translation>
    </message>
    <message>
        <source>Turns on the axle</source>
        <translation>Dreht sich auf der Achse</translation>
    </message>
    <message>
        <source>The model has no parts to build. Add some first.</source>
        <translation>Das Modell hat keine Teile zum Bauen. Fügen Sie zuerst welche hinzu.</translation>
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
        <translation>%1, fest</translation>
    </message>
    <message>
        <source>%1, loose</source>
        <translation>%1, lose</translation>
    </message>
    <message>
        <source>Push the axle through, in this order: %1.</source>
        <translation>Schieben Sie die Welle in dieser Reihenfolge hindurch: %1.</translation>
    </message>
    <message>
        <source>[%1] %2</source>
        <translation>[%1] %2</translation>
    </message>
    <message>
        <source>Cut %1 mm of cord. Tie it to the first of these, lead it over each in turn, and tie it to the last: %2.</source>
        <translation>Schneiden Sie %1 mm Schnur ab. Binden Sie sie an das erste dieser Teile, führen Sie sie der Reihe nach über alle und binden Sie sie an das letzte: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Join %n link(s) of chain round: %1.</source>
        <translation>
            <numerusform>Schließen Sie %n Kettenglied um: %1.</numerusform>
            <numerusform>Schließen Sie %n Kettenglieder um: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 mm unstretched. Stretch it over: %3.</source>
        <translation>%1, ungedehnt %2 mm. Spannen über: %3.</translation>
    </message>
    <message>
        <source>Violet bolts are in already: undo each, add the new part, and do it up again.</source>
        <translation>Violette Schrauben sitzen schon: jede lösen, das neue Teil ansetzen und wieder anziehen.</translation>
    </message>
    <message numerus="yes">
        <source>Leave %n new bolt(s) finger-tight, to take more parts later.</source>
        <translation>
            <numerusform>Ziehen Sie %n neue Schraube nur handfest an, da später weitere Teile dazukommen.</numerusform>
            <numerusform>Ziehen Sie %n neue Schrauben nur handfest an, da später weitere Teile dazukommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lock two nuts together on each blue bolt, so that the parts turn freely.</source>
        <translation>Kontern Sie auf jeder blauen Schraube zwei Muttern, damit sich die Teile frei drehen.</translation>
    </message>
    <message>
        <source>A bolt marked +2 takes two washers, and so on. They fill the gaps between its parts.</source>
        <translation>Eine Schraube mit +2 bekommt zwei Unterlegscheiben, und so weiter. Sie füllen die Lücken zwischen ihren Teilen.</translation>
    </message>
    <message>
        <source>%1 has no straight way in. Angle it in, or slacken the parts round it.</source>
        <translation>%1 lässt sich nicht gerade einsetzen. Führen Sie das Teil schräg ein, oder lockern Sie die Teile ringsum.</translation>
    </message>
    <message>
        <source>Steps and instructions are made for at most %1 parts. Make submodels of what repeats, or take a portion at a time.</source>
        <translation>Schritte und Anleitungen gibt es für höchstens %1 Teile. Fassen Sie Wiederholtes zu Baugruppen zusammen, oder gehen Sie abschnittsweise vor.</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Remove Step</source>
        <translation>Schritt entfernen</translation>
    </message>
    <message>
        <source>Move Step</source>
        <translation>Schritt verschieben</translation>
    </message>
    <message>
        <source>Select the parts to move to this step.</source>
        <translation>Wählen Sie die Teile, die in diesen Schritt sollen.</translation>
    </message>
    <message>
        <source>Move to Step %1</source>
        <translation>In Schritt %1 verschieben</translation>
    </message>
    <message>
        <source>There is nothing to put in order. Add some parts first.</source>
        <translation>Es gibt nichts zu ordnen. Fügen Sie zuerst Teile hinzu.</translation>
    </message>
    <message>
        <source>Order Steps</source>
        <translation>Schritte ordnen</translation>
    </message>
    <message>
        <source>From below and behind</source>
        <translation>Von unten und hinten</translation>
    </message>
    <message>
        <source>From below</source>
        <translation>Von unten</translation>
    </message>
    <message>
        <source>From behind</source>
        <translation>Von hinten</translation>
    </message>
    <message>
        <source>The biome &quot;%1&quot; needs both an id and a name.</source>
        <translation>Das Biom „%1“ braucht eine ID und einen Namen.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;: the min of &quot;%2&quot; is above its max.</source>
        <translation>In „%1“: min von „%2“ liegt über max.</translation>
    </message>
    <message>
        <source>There can be %1 biomes at most.</source>
        <translation>Es kann höchstens %1 Biome geben.</translation>
    </message>
    <message>
        <source>%1: drag over the ground. Esc puts the brush away.</source>
        <translation>%1: über den Boden ziehen. Esc legt den Pinsel weg.</translation>
    </message>
    <message>
        <source>Click the ground where the model is to stand.</source>
        <translation>Klicken Sie auf den Boden, wo das Modell stehen soll.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Heben</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Senken</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Radius, tiles</source>
        <translation>Radius, Kacheln</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Generating was cancelled.</source>
        <translation>Das Erzeugen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Landschaft</translation>
    </message>
    <message>
        <source>Biomes</source>
        <translation>Biome</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>Höhenlage</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Humidity</source>
        <translation>Feuchte</translation>
    </message>
    <message>
        <source>Drainage</source>
        <translation>Abfluss</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Verwerfungen</translation>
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
        <translation>%1 Kacheln</translation>
    </message>
    <message>
        <source>%1, %2 %</source>
        <translation>%1, %2 %</translation>
    </message>
    <message>
        <source>A map&apos;s size must be from %1 to %2 tiles, and %3 is not.</source>
        <translation>Eine Karte muss %1 bis %2 Kacheln groß sein, nicht %3.</translation>
    </message>
    <message>
        <source>The tile size must be from %1 to %2 mm.</source>
        <translation>Die Kachelgröße muss zwischen %1 und %2 mm liegen.</translation>
    </message>
    <message>
        <source>A map can be %1 m wide at most. Lower its size or its tile size.</source>
        <translation>Eine Karte darf höchstens %1 m breit sein. Verringern Sie ihre Größe oder die Kachelgröße.</translation>
    </message>
    <message>
        <source>A map&apos;s height step must be above 0 and at most 100 mm.</source>
        <translation>Die Höhenstufe einer Karte muss über 0 liegen und darf höchstens 100 mm sein.</translation>
    </message>
    <message>
        <source>A map must have from 1 to %1 biomes.</source>
        <translation>Eine Karte muss 1 bis %1 Biome haben.</translation>
    </message>
    <message>
        <source>A generator needs a noise layer, and two points of its elevation curve.</source>
        <translation>Ein Generator braucht eine Rauschebene und zwei Punkte seiner Höhenkurve.</translation>
    </message>
    <message>
        <source>The points of the elevation curve must be in order.</source>
        <translation>Die Punkte der Höhenkurve müssen geordnet sein.</translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; cannot be read. %3</source>
        <translation>„%2“ (%1) ist nicht lesbar. %3</translation>
    </message>
    <message>
        <source>It lies off its map.</source>
        <translation>Es liegt außerhalb seiner Karte.</translation>
    </message>
    <message>
        <source>There is no map &quot;%1&quot;.</source>
        <translation>Es gibt keine Karte „%1“.</translation>
    </message>
    <message>
        <source>Add Scene</source>
        <translation>Szene hinzufügen</translation>
    </message>
    <message>
        <source>Generate Terrain</source>
        <translation>Gelände erzeugen</translation>
    </message>
    <message>
        <source>Change Scene</source>
        <translation>Szene ändern</translation>
    </message>
    <message>
        <source>Remove Scene</source>
        <translation>Szene entfernen</translation>
    </message>
    <message>
        <source>Select parts, items or whole submodels first.</source>
        <translation>Wählen Sie zuerst Teile, Objekte oder ganze Baugruppen.</translation>
    </message>
    <message>
        <source>Keep in This Scene</source>
        <translation>Nur in dieser Szene</translation>
    </message>
    <message>
        <source>Show in Every Scene</source>
        <translation>In allen Szenen zeigen</translation>
    </message>
    <message>
        <source>There is no model to put on the map. Build one, or open an example, first.</source>
        <translation>Es gibt kein Modell für die Karte. Bauen Sie zuerst eines, oder öffnen Sie ein Beispiel.</translation>
    </message>
    <message>
        <source>Put Model on Map</source>
        <translation>Modell auf Karte setzen</translation>
    </message>
    <message>
        <source>Sandstone</source>
        <translation>Sandstein</translation>
    </message>
    <message>
        <source>Limestone</source>
        <translation>Kalkstein</translation>
    </message>
    <message>
        <source>Granite</source>
        <translation>Granit</translation>
    </message>
    <message>
        <source>Basalt</source>
        <translation>Basalt</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Fresh water</source>
        <translation>Süßwasser</translation>
    </message>
    <message>
        <source>Only where painted</source>
        <translation>Nur wo gemalt</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planet</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Share of tiles</source>
        <translation>Kachelanteil</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Gestein</translation>
    </message>
    <message>
        <source>Habitat</source>
        <translation>Lebensraum</translation>
    </message>
    <message>
        <source>Humidity, %</source>
        <translation>Feuchte, %</translation>
    </message>
    <message>
        <source>Temperature, °C</source>
        <translation>Temperatur, °C</translation>
    </message>
    <message>
        <source>Share of the relief</source>
        <translation>Anteil am Relief</translation>
    </message>
    <message>
        <source>Geology</source>
        <translation>Geologie</translation>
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
        <translation>Baustoffe</translation>
    </message>
    <message>
        <source>Hills across</source>
        <translation>Hügel je Seite</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Octaves</source>
        <translation>Oktaven</translation>
    </message>
    <message>
        <source>Ridged</source>
        <translation>Mit Graten</translation>
    </message>
    <message>
        <source>Share of the map</source>
        <translation>Kartenanteil</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Relief</translation>
    </message>
    <message>
        <source>River basin, %</source>
        <translation>Flussgebiet, %</translation>
    </message>
    <message>
        <source>Fault strength</source>
        <translation>Sprunghöhe</translation>
    </message>
    <message>
        <source>Noise layers</source>
        <translation>Rauschebenen</translation>
    </message>
    <message>
        <source>Elevation curve</source>
        <translation>Höhenkurve</translation>
    </message>
    <message>
        <source>Gravity, m/s²</source>
        <translation>Schwerkraft, m/s²</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>Zeitfaktor</translation>
    </message>
    <message>
        <source>Allow shaping</source>
        <translation>Formen erlaubt</translation>
    </message>
    <message>
        <source>Allow building</source>
        <translation>Bauen erlaubt</translation>
    </message>
    <message>
        <source>Tiles across</source>
        <translation>Kacheln je Seite</translation>
    </message>
    <message>
        <source>Tile size, mm</source>
        <translation>Kachelgröße, mm</translation>
    </message>
    <message>
        <source>Height step, mm</source>
        <translation>Höhenstufe, mm</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>The clipboard holds no parts. Copy some first.</source>
        <translation>Die Zwischenablage enthält keine Teile. Kopieren Sie zuerst welche.</translation>
    </message>
    <message>
        <source>Place the submodel first, and then edit it where it stands.</source>
        <translation>Platzieren Sie die Baugruppe zuerst und bearbeiten Sie sie dann vor Ort.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message numerus="yes">
        <source>Fitted %n bolt(s).</source>
        <translation>
            <numerusform>%n Schraube eingesetzt.</numerusform>
            <numerusform>%n Schrauben eingesetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %n part(s).</source>
        <translation>
            <numerusform>Fügt %n Teil hinzu.</numerusform>
            <numerusform>Fügt %n Teile hinzu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes %n part(s).</source>
        <translation>
            <numerusform>Ändert %n Teil.</numerusform>
            <numerusform>Ändert %n Teile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removes %n bolt(s) that would join nothing.</source>
        <translation>
            <numerusform>Entfernt %n Schraube, die nichts verbinden würde.</numerusform>
            <numerusform>Entfernt %n Schrauben, die nichts verbinden würden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message numerus="yes">
        <source>Swept through %n turn(s).</source>
        <translation>
            <numerusform>%n Umdrehung geprüft.</numerusform>
            <numerusform>%n Umdrehungen geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1, %2 runs into %3</source>
        <translation>Bei %1 stößt %2 an %3</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n stage(s)</source>
        <translation>
            <numerusform>Bis %n Stufe</numerusform>
            <numerusform>Bis %n Stufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n freedom(s)</source>
        <translation>
            <numerusform>%n Freiheitsgrad</numerusform>
            <numerusform>%n Freiheitsgrade</numerusform>
        </translation>
    </message>
    <message>
        <source>Click the shaft that drives, or any part on it.</source>
        <translation>Klicken Sie auf die treibende Welle oder ein Teil darauf.</translation>
    </message>
    <message>
        <source>Now click the shaft that is driven.</source>
        <translation>Klicken Sie nun auf die getriebene Welle.</translation>
    </message>
    <message>
        <source>This is only for show: the model has not changed. Click or press Esc to end it.</source>
        <translation>Nur zur Ansicht: Das Modell ist unverändert. Ein Klick oder Esc beendet es.</translation>
    </message>
    <message>
        <source>The model is running. Reset it first.</source>
        <translation>Das Modell läuft. Setzen Sie es zuerst zurück.</translation>
    </message>
    <message>
        <source>%1 lets it turn one way only.</source>
        <translation>%1 lässt nur eine Drehrichtung zu.</translation>
    </message>
    <message>
        <source>The limits on %1 bound its travel.</source>
        <translation>Die Anschläge an %1 begrenzen den Weg.</translation>
    </message>
    <message>
        <source>If it still stops in a run, look under Clashes, or for a drive that is too weak.</source>
        <translation>Bleibt es im Lauf trotzdem stehen, sehen Sie unter „Kollisionen“ nach oder suchen Sie einen zu schwachen Antrieb.</translation>
    </message>
    <message>
        <source>Click the part that should move.</source>
        <translation>Klicken Sie auf das Teil, das sich bewegen soll.</translation>
    </message>
    <message>
        <source>%1 meshes with %2</source>
        <translation>%1 kämmt mit %2</translation>
    </message>
    <message>
        <source>%1 and %2 pass the lock on</source>
        <translation>%1 und %2 geben die Blockade weiter</translation>
    </message>
    <message>
        <source>%1 is not fixed to the world, and moves with all that is fastened to it.</source>
        <translation>%1 ist nicht verankert und bewegt sich mit allem, was daran befestigt ist.</translation>
    </message>
    <message>
        <source>No bolt or mesh locks %1. %2</source>
        <translation>Keine Schraube und kein Eingriff blockiert %1. %2</translation>
    </message>
    <message>
        <source>A picture&apos;s sides must be from 1 to %1 pixels.</source>
        <translation>Die Seiten eines Bilds müssen 1 bis %1 Pixel lang sein.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>%1 is read-only, or is not a file. Choose another name.</source>
        <translation>%1 ist schreibgeschützt oder keine Datei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>Cannot import %1</source>
        <translation>%1 lässt sich nicht importieren</translation>
    </message>
    <message>
        <source>Cannot recover the work: %1</source>
        <translation>Die Arbeit lässt sich nicht wiederherstellen: %1</translation>
    </message>
    <message>
        <source>%1 would be an LDraw model. Save under a name that ends in .trunnion, or use File &gt; Export.</source>
        <translation>%1 wäre ein LDraw-Modell. Speichern Sie unter einem Namen, der auf .trunnion endet, oder verwenden Sie Datei &gt; Exportieren.</translation>
    </message>
    <message>
        <source>%1 is an XRWise scene. Save under another name, or export the scene.</source>
        <translation>%1 ist eine XRWise-Szene. Speichern Sie unter einem anderen Namen, oder exportieren Sie die Szene.</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>%1 lässt sich nicht speichern: %2</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n hidden part(s).</source>
        <translation>
            <numerusform>%n ausgeblendetes Teil wird weggelassen.</numerusform>
            <numerusform>%n ausgeblendete Teile werden weggelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n part(s) of unknown type.</source>
        <translation>
            <numerusform>%n Teil unbekannten Typs wird weggelassen.</numerusform>
            <numerusform>%n Teile unbekannten Typs werden weggelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a name such as red, or a code such as #c0392b.</source>
        <translation>Geben Sie einen englischen Namen wie red oder einen Code wie #c0392b ein.</translation>
    </message>
    <message>
        <source>There is no such file. Choose one with the button.</source>
        <translation>Diese Datei gibt es nicht. Wählen Sie eine mit der Schaltfläche.</translation>
    </message>
    <message numerus="yes">
        <source>%n scene item(s)</source>
        <translation>
            <numerusform>%n Szenenobjekt</numerusform>
            <numerusform>%n Szenenobjekte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n Teil</numerusform>
            <numerusform>%n Teile</numerusform>
        </translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>Von vorn</translation>
    </message>
    <message numerus="yes">
        <source>%n more row(s) could not be read.</source>
        <translation>
            <numerusform>%n weitere Zeile war nicht lesbar.</numerusform>
            <numerusform>%n weitere Zeilen waren nicht lesbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a number from 0 to a thousand million.</source>
        <translation>Geben Sie eine Zahl von 0 bis zu einer Milliarde ein.</translation>
    </message>
    <message>
        <source>Type a whole number of parts.</source>
        <translation>Geben Sie eine ganze Zahl von Teilen ein.</translation>
    </message>
    <message>
        <source>Any colour</source>
        <translation>Jede Farbe</translation>
    </message>
    <message numerus="yes">
        <source>%n lot(s)</source>
        <translation>
            <numerusform>%n Posten</numerusform>
            <numerusform>%n Posten</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the name or number of a part, such as “strip 11” or “37a”.</source>
        <translation>Geben Sie Name oder Nummer eines Teils ein, etwa „Lochband 11“ oder „37a“.</translation>
    </message>
    <message>
        <source>The list of parts %1 cannot be read. %2</source>
        <translation>Die Teileliste %1 ist nicht lesbar. %2</translation>
    </message>
    <message numerus="yes">
        <source>The list has %n kind(s) of part.</source>
        <translation>
            <numerusform>Die Liste hat %n Teileart.</numerusform>
            <numerusform>Die Liste hat %n Teilearten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) will be left out:</source>
        <translation>
            <numerusform>%n Zeile wird weggelassen:</numerusform>
            <numerusform>%n Zeilen werden weggelassen:</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot copy %1: %2</source>
        <translation>%1 lässt sich nicht kopieren: %2</translation>
    </message>
    <message>
        <source>Save the document first, so that its media have a folder to go to.</source>
        <translation>Speichern Sie zuerst das Dokument, damit seine Medien einen Ordner haben.</translation>
    </message>
    <message>
        <source>There are no media outside the document’s folder.</source>
        <translation>Außerhalb des Dokumentordners gibt es keine Medien.</translation>
    </message>
    <message>
        <source>Copying media…</source>
        <translation>Medien werden kopiert…</translation>
    </message>
    <message>
        <source>Collect Media</source>
        <translation>Medien sammeln</translation>
    </message>
    <message>
        <source>Remove Custom Model</source>
        <translation>Eigenes Modell entfernen</translation>
    </message>
    <message>
        <source>Add Custom Model</source>
        <translation>Eigenes Modell hinzufügen</translation>
    </message>
    <message>
        <source>Its meshes are compressed. Export it again without compression.</source>
        <translation>Seine Netze sind komprimiert. Exportieren Sie es erneut ohne Kompression.</translation>
    </message>
    <message>
        <source>The scene has no item for that. Add one from the palette.</source>
        <translation>Die Szene hat kein Objekt dafür. Fügen Sie eines aus der Palette hinzu.</translation>
    </message>
    <message>
        <source>Select the one stream to connect.</source>
        <translation>Wählen Sie den einen Stream, der verbunden werden soll.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Wird verbunden…</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) cannot be shown.</source>
        <translation>
            <numerusform>%n weitere Datei lässt sich nicht anzeigen.</numerusform>
            <numerusform>%n weitere Dateien lassen sich nicht anzeigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use Converted Video</source>
        <translation>Umgewandeltes Video verwenden</translation>
    </message>
    <message>
        <source>It needs converting before it can play smoothly.</source>
        <translation>Es muss umgewandelt werden, um flüssig zu laufen.</translation>
    </message>
    <message>
        <source>LiveKit’s client is not installed. Run “npm install @livekit/rtc-node@1.1.0” in %1.</source>
        <translation>Der LiveKit-Client ist nicht installiert. Führen Sie „npm install @livekit/rtc-node@1.1.0“ in %1 aus.</translation>
    </message>
    <message>
        <source>Choose a PDF</source>
        <translation>PDF wählen</translation>
    </message>
    <message>
        <source>Choose a video</source>
        <translation>Video wählen</translation>
    </message>
    <message>
        <source>Choose a GLB model</source>
        <translation>GLB-Modell wählen</translation>
    </message>
    <message>
        <source>Addresses are not followed. Choose a file on this computer.</source>
        <translation>Adressen werden nicht aufgerufen. Wählen Sie eine Datei auf diesem Computer.</translation>
    </message>
    <message>
        <source>Not connected
%1</source>
        <translation>Nicht verbunden
%1</translation>
    </message>
    <message>
        <source>ffmpeg stopped: %1</source>
        <translation>ffmpeg hat abgebrochen: %1</translation>
    </message>
    <message>
        <source>The parts file “%1” was not loaded. %2</source>
        <translation>Die Teiledatei „%1“ wurde nicht geladen. %2</translation>
    </message>
    <message>
        <source>Drawing needs a display with OpenGL 3.3. Without a screen, xvfb-run provides one.</source>
        <translation>Zum Zeichnen ist eine Anzeige mit OpenGL 3.3 nötig. Ohne Bildschirm stellt xvfb-run eine bereit.</translation>
    </message>
    <message>
        <source>Move Block</source>
        <translation>Block verschieben</translation>
    </message>
    <message>
        <source>Add Block</source>
        <translation>Block hinzufügen</translation>
    </message>
    <message>
        <source>Delete Block</source>
        <translation>Block löschen</translation>
    </message>
    <message>
        <source>Change Block</source>
        <translation>Block ändern</translation>
    </message>
    <message>
        <source>Tidy Scripts</source>
        <translation>Skripte aufräumen</translation>
    </message>
    <message>
        <source>Delete All Scripts</source>
        <translation>Alle Skripte löschen</translation>
    </message>
    <message>
        <source>Delete Script</source>
        <translation>Skript löschen</translation>
    </message>
    <message>
        <source>%1 was not imported. %2</source>
        <translation>%1 wurde nicht importiert. %2</translation>
    </message>
    <message>
        <source>Reset the run before exploding the model.</source>
        <translation>Setzen Sie den Lauf zurück, bevor Sie die Explosionsansicht zeigen.</translation>
    </message>
    <message>
        <source>Change Biome</source>
        <translation>Biom ändern</translation>
    </message>
    <message>
        <source>Import Heights</source>
        <translation>Höhen importieren</translation>
    </message>
    <message>
        <source>Generating the map</source>
        <translation>Karte wird erzeugt</translation>
    </message>
    <message>
        <source>Planet %1</source>
        <translation>Planet %1</translation>
    </message>
    <message>
        <source>Field %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>The biome file “%1” cannot be used. %2</source>
        <translation>Die Biomdatei „%1“ ist nicht verwendbar. %2</translation>
    </message>
    <message>
        <source>There is no camera to look through. Add one from the Parts panel.</source>
        <translation>Es gibt keine Kamera zum Durchschauen. Fügen Sie eine aus dem Bereich „Teile“ hinzu.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>It must be between %1 and %2.</source>
        <translation>Der Wert muss zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>Axle rod, %1 mm</source>
        <translation>Welle, %1 mm</translation>
    </message>
    <message>
        <source>Collar</source>
        <translation>Stellring</translation>
    </message>
    <message>
        <source>Crank, %1 holes</source>
        <translation>Kurbel, %1 Loch</translation>
    </message>
    <message>
        <source>Threaded crank</source>
        <translation>Gewindekurbel</translation>
    </message>
    <message>
        <source>Double arm crank</source>
        <translation>Doppelarmkurbel</translation>
    </message>
    <message>
        <source>Bell crank, without boss</source>
        <translation>Winkelhebel, ohne Nabe</translation>
    </message>
    <message>
        <source>Bell crank, with boss</source>
        <translation>Winkelhebel, mit Nabe</translation>
    </message>
    <message>
        <source>Crank handle, %1 mm</source>
        <translation>Handkurbel, %1 mm</translation>
    </message>
    <message>
        <source>Crank handle with grip, %1 mm</source>
        <translation>Handkurbel mit Griff, %1 mm</translation>
    </message>
    <message>
        <source>Crankshaft</source>
        <translation>Kurbelwelle</translation>
    </message>
    <message>
        <source>Screwed rod, %1 mm</source>
        <translation>Gewindestange, %1 mm</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>Kupplungsmuffe</translation>
    </message>
    <message>
        <source>Short coupling</source>
        <translation>Kurze Kupplungsmuffe</translation>
    </message>
    <message>
        <source>Threaded coupling</source>
        <translation>Gewindemuffe</translation>
    </message>
    <message>
        <source>Strip coupling</source>
        <translation>Bandkupplung</translation>
    </message>
    <message>
        <source>Threaded boss</source>
        <translation>Gewindenabe</translation>
    </message>
    <message>
        <source>Four-hole collar</source>
        <translation>Vierloch-Stellring</translation>
    </message>
    <message>
        <source>Rod connector</source>
        <translation>Wellenverbinder</translation>
    </message>
    <message>
        <source>Socket coupling</source>
        <translation>Steckkupplung</translation>
    </message>
    <message>
        <source>Dog clutch, one half</source>
        <translation>Klauenkupplung, eine Hälfte</translation>
    </message>
    <message>
        <source>Universal coupling, one half</source>
        <translation>Kreuzgelenk, eine Hälfte</translation>
    </message>
    <message>
        <source>Point a second half at the first to couple them.</source>
        <translation>Richten Sie eine zweite Hälfte auf die erste, um sie zu kuppeln.</translation>
    </message>
    <message>
        <source>Eccentric, %1 mm throw</source>
        <translation>Exzenter, %1 mm Versatz</translation>
    </message>
    <message>
        <source>Its strap is a part of its own.</source>
        <translation>Sein Bügel ist ein eigenes Teil.</translation>
    </message>
    <message>
        <source>Eccentric strap</source>
        <translation>Exzenterbügel</translation>
    </message>
    <message>
        <source>Rod socket</source>
        <translation>Wellenhalter</translation>
    </message>
    <message>
        <source>Handrail support</source>
        <translation>Geländerstütze</translation>
    </message>
    <message>
        <source>Handrail coupling</source>
        <translation>Geländerkupplung</translation>
    </message>
    <message>
        <source>Fork piece, large</source>
        <translation>Gabelstück, groß</translation>
    </message>
    <message>
        <source>Fork piece, small</source>
        <translation>Gabelstück, klein</translation>
    </message>
    <message>
        <source>End bearing</source>
        <translation>Endlager</translation>
    </message>
    <message>
        <source>Rod and strip connector</source>
        <translation>Wellen-Band-Verbinder</translation>
    </message>
    <message>
        <source>Rod and strip connector, right angle</source>
        <translation>Wellen-Band-Verbinder, rechtwinklig</translation>
    </message>
    <message>
        <source>Slide piece</source>
        <translation>Gleitstück</translation>
    </message>
    <message>
        <source>Fishplate</source>
        <translation>Lasche</translation>
    </message>
    <message>
        <source>Angle bracket, %1 × %2 holes</source>
        <translation>Winkel, %1 × %2 Loch</translation>
    </message>
    <message>
        <source>Obtuse bracket</source>
        <translation>Stumpfer Winkel</translation>
    </message>
    <message>
        <source>Double bracket, %1 × %2 holes</source>
        <translation>Doppelwinkel, %1 × %2 Loch</translation>
    </message>
    <message>
        <source>Reversed bracket, %1 × %2 holes</source>
        <translation>Z-Winkel, %1 × %2 Loch</translation>
    </message>
    <message>
        <source>Double bent strip</source>
        <translation>Lagerbügel</translation>
    </message>
    <message>
        <source>Single bent strip</source>
        <translation>Gabelband</translation>
    </message>
    <message>
        <source>Stepped bent strip</source>
        <translation>Gekröpftes Gabelband</translation>
    </message>
    <message>
        <source>Channel bearing</source>
        <translation>U-Lager</translation>
    </message>
    <message>
        <source>Girder bracket</source>
        <translation>Trägerwinkel</translation>
    </message>
    <message>
        <source>Corner angle, right-hand</source>
        <translation>Eckwinkel, rechts</translation>
    </message>
    <message>
        <source>Corner angle, left-hand</source>
        <translation>Eckwinkel, links</translation>
    </message>
    <message>
        <source>Corner bracket, %1 × %2 holes</source>
        <translation>Eckblech, %1 × %2 Loch</translation>
    </message>
    <message>
        <source>Corner gusset</source>
        <translation>Knotenblech</translation>
    </message>
    <message>
        <source>Flanged bracket, right-hand</source>
        <translation>Flanschwinkel, rechts</translation>
    </message>
    <message>
        <source>Flanged bracket, left-hand</source>
        <translation>Flanschwinkel, links</translation>
    </message>
    <message>
        <source>Trunnion</source>
        <translation>Lagerbock</translation>
    </message>
    <message>
        <source>Flat trunnion</source>
        <translation>Flacher Lagerbock</translation>
    </message>
    <message>
        <source>Bolt, %1 mm</source>
        <translation>Schraube, %1 mm</translation>
    </message>
    <message>
        <source>Its nuts and washers seat themselves.</source>
        <translation>Muttern und Scheiben setzen sich von selbst.</translation>
    </message>
    <message>
        <source>Pivot bolt</source>
        <translation>Gelenkschraube</translation>
    </message>
    <message>
        <source>Set screw</source>
        <translation>Stellschraube</translation>
    </message>
    <message>
        <source>Grub screw, %1 mm</source>
        <translation>Madenschraube, %1 mm</translation>
    </message>
    <message>
        <source>Nut, square</source>
        <translation>Vierkantmutter</translation>
    </message>
    <message>
        <source>Nut, hexagonal</source>
        <translation>Sechskantmutter</translation>
    </message>
    <message>
        <source>Washer, %1 mm</source>
        <translation>Scheibe, %1 mm</translation>
    </message>
    <message>
        <source>Plastic spacer, %1 mm</source>
        <translation>Kunststoffhülse, %1 mm</translation>
    </message>
    <message>
        <source>Threaded pin</source>
        <translation>Gewindezapfen</translation>
    </message>
    <message>
        <source>Threaded pin, long</source>
        <translation>Gewindezapfen, lang</translation>
    </message>
    <message>
        <source>Spring clip</source>
        <translation>Federklemme</translation>
    </message>
    <message>
        <source>Gear, %1 teeth</source>
        <translation>Zahnrad, %1 Zähne</translation>
    </message>
    <message>
        <source>A spur gear or pinion. Two whose teeth add up to a multiple of 38 mesh on the grid.</source>
        <translation>Ein Stirnrad oder Ritzel. Zwei, deren Zähne zusammen ein Vielfaches von 38 ergeben, kämmen im Raster.</translation>
    </message>
    <message>
        <source>Wide pinion, %1 teeth, %2 mm</source>
        <translation>Breites Ritzel, %1 Zähne, %2 mm</translation>
    </message>
    <message>
        <source>Multipurpose gear</source>
        <translation>Universalzahnrad</translation>
    </message>
    <message>
        <source>Large-tooth pinion</source>
        <translation>Grobzahnritzel</translation>
    </message>
    <message>
        <source>Large-tooth quadrant</source>
        <translation>Grobzahnsegment</translation>
    </message>
    <message>
        <source>Rack segment</source>
        <translation>Zahnsegment</translation>
    </message>
    <message>
        <source>Contrate, %1 teeth</source>
        <translation>Kronrad, %1 Zähne</translation>
    </message>
    <message>
        <source>Bevel gear, %1 teeth for %2</source>
        <translation>Kegelrad, %1 Zähne für %2</translation>
    </message>
    <message>
        <source>Worm</source>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>Worm, left-hand</source>
        <translation>Schnecke, linksgängig</translation>
    </message>
    <message>
        <source>Helical gear, %1 teeth</source>
        <translation>Schraubenrad, %1 Zähne</translation>
    </message>
    <message>
        <source>Helical gear, left-hand, %1 teeth</source>
        <translation>Schraubenrad, links, %1 Zähne</translation>
    </message>
    <message>
        <source>Gear ring, %1 and %2 teeth</source>
        <translation>Zahnkranz, %1 und %2 Zähne</translation>
    </message>
    <message>
        <source>Rack strip, %1 holes</source>
        <translation>Zahnstange, %1 Loch</translation>
    </message>
    <message>
        <source>Sprocket, %1 teeth</source>
        <translation>Kettenrad, %1 Zähne</translation>
    </message>
    <message>
        <source>Ratchet wheel</source>
        <translation>Sperrrad</translation>
    </message>
    <message>
        <source>Pawl, with boss</source>
        <translation>Sperrklinke, mit Nabe</translation>
    </message>
    <message>
        <source>Pawl, with boss, left-hand</source>
        <translation>Sperrklinke, mit Nabe, links</translation>
    </message>
    <message>
        <source>Pawl, without boss</source>
        <translation>Sperrklinke, ohne Nabe</translation>
    </message>
    <message>
        <source>Angle girder, %1 holes</source>
        <translation>Winkelträger, %1 Loch</translation>
    </message>
    <message>
        <source>Flat girder, %1 holes</source>
        <translation>Flachträger, %1 Loch</translation>
    </message>
    <message>
        <source>Braced girder, %1 holes</source>
        <translation>Gitterträger, %1 Loch</translation>
    </message>
    <message>
        <source>Circular girder</source>
        <translation>Ringträger</translation>
    </message>
    <message>
        <source>Flanged ring</source>
        <translation>Flanschring</translation>
    </message>
    <message>
        <source>Girder frame</source>
        <translation>Trägerrahmen</translation>
    </message>
    <message>
        <source>Clockwork motor, small</source>
        <translation>Federmotor, klein</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 1000 rpm, stalling at 0.003 N·m.</source>
        <translation>Er dreht die Welle in seinem Abtriebslager mit etwa 1000 U/min und bleibt bei 0,003 N·m stehen.</translation>
    </message>
    <message>
        <source>Clockwork motor, large</source>
        <translation>Federmotor, groß</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 600 rpm, stalling at 0.03 N·m.</source>
        <translation>Er dreht die Welle in seinem Abtriebslager mit etwa 600 U/min und bleibt bei 0,03 N·m stehen.</translation>
    </message>
    <message>
        <source>Electric motor, 12 V</source>
        <translation>Elektromotor, 12 V</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 7000 rpm, stalling at 0.015 N·m.</source>
        <translation>Er dreht die Welle in seinem Abtriebslager mit etwa 7000 U/min und bleibt bei 0,015 N·m stehen.</translation>
    </message>
    <message>
        <source>Electric motor, 20 V</source>
        <translation>Elektromotor, 20 V</translation>
    </message>
    <message>
        <source>Geared motor, six-speed</source>
        <translation>Getriebemotor, sechs Gänge</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 115 rpm, stalling at 0.5 N·m.</source>
        <translation>Er dreht die Welle in seinem Abtriebslager mit etwa 115 U/min und bleibt bei 0,5 N·m stehen.</translation>
    </message>
    <message>
        <source>Tension spring</source>
        <translation>Zugfeder</translation>
    </message>
    <message>
        <source>Its shape at rest. For a spring that stretches and pulls, use Build ▸ Spring.</source>
        <translation>Ihre Form in Ruhe. Für eine Feder, die sich dehnt und zieht, verwenden Sie Bauen ▸ Zugfeder.</translation>
    </message>
    <message>
        <source>Compression spring</source>
        <translation>Druckfeder</translation>
    </message>
    <message>
        <source>Cord anchoring spring</source>
        <translation>Schnurhaltefeder</translation>
    </message>
    <message>
        <source>To lay the cord itself, use Build ▸ Cord.</source>
        <translation>Die Schnur selbst verlegen Sie mit Bauen ▸ Schnur.</translation>
    </message>
    <message>
        <source>Loaded hook, large</source>
        <translation>Lasthaken, groß</translation>
    </message>
    <message>
        <source>Loaded hook, small</source>
        <translation>Lasthaken, klein</translation>
    </message>
    <message>
        <source>Wire hook</source>
        <translation>Drahthaken</translation>
    </message>
    <message>
        <source>Weight, 50 g</source>
        <translation>Gewicht, 50 g</translation>
    </message>
    <message>
        <source>Hanging weight, %1 mm</source>
        <translation>Hängegewicht, %1 mm</translation>
    </message>
    <message>
        <source>A load for a crane or a lift. It weighs 20 g a millimetre, so 50 mm is 1 kg.</source>
        <translation>Eine Last für Kran oder Aufzug. Sie wiegt 20 g je Millimeter, 50 mm sind also 1 kg.</translation>
    </message>
    <message>
        <source>Weight, 25 g</source>
        <translation>Gewicht, 25 g</translation>
    </message>
    <message>
        <source>Centre fork</source>
        <translation>Zentriergabel</translation>
    </message>
    <message>
        <source>Boiler</source>
        <translation>Kessel</translation>
    </message>
    <message>
        <source>Sleeve piece</source>
        <translation>Hülse</translation>
    </message>
    <message>
        <source>Boiler end</source>
        <translation>Kesselboden</translation>
    </message>
    <message>
        <source>Chimney adaptor</source>
        <translation>Schornsteinhalter</translation>
    </message>
    <message>
        <source>Driving band, 64 mm</source>
        <translation>Treibriemen, 64 mm</translation>
    </message>
    <message>
        <source>A loose ring. For one that works, use Build ▸ Belt or Build ▸ Rubber Band.</source>
        <translation>Ein loser Ring. Für einen, der treibt, verwenden Sie Bauen ▸ Riemen oder Bauen ▸ Gummiband.</translation>
    </message>
    <message>
        <source>Driving band, 152 mm</source>
        <translation>Treibriemen, 152 mm</translation>
    </message>
    <message>
        <source>Driving band, 254 mm</source>
        <translation>Treibriemen, 254 mm</translation>
    </message>
    <message>
        <source>Driving band, heavy, 254 mm</source>
        <translation>Treibriemen, stark, 254 mm</translation>
    </message>
    <message>
        <source>Driving band, heavy, 381 mm</source>
        <translation>Treibriemen, stark, 381 mm</translation>
    </message>
    <message>
        <source>Driving band, heavy, 508 mm</source>
        <translation>Treibriemen, stark, 508 mm</translation>
    </message>
    <message>
        <source>Flat plate, %1 × %2 holes</source>
        <translation>Flachplatte, %1 × %2 Loch</translation>
    </message>
    <message>
        <source>Flanged plate, %1 × %2 holes</source>
        <translation>Flanschplatte, %1 × %2 Loch</translation>
    </message>
    <message>
        <source>Base plate, %1 × %2 holes</source>
        <translation>Grundplatte, %1 × %2 Loch</translation>
    </message>
    <message>
        <source>A plate flanged on all four sides.</source>
        <translation>Eine an allen vier Seiten abgekantete Platte.</translation>
    </message>
    <message>
        <source>Sector plate, flanged</source>
        <translation>Sektorplatte, abgekantet</translation>
    </message>
    <message>
        <source>Flexible plate, %1 × %2 holes</source>
        <translation>Biegsame Platte, %1 × %2 Loch</translation>
    </message>
    <message>
        <source>Strip plate, %1 × %2 holes</source>
        <translation>Bandplatte, %1 × %2 Loch</translation>
    </message>
    <message>
        <source>Plastic plate, %1 × %2 holes</source>
        <translation>Kunststoffplatte, %1 × %2 Loch</translation>
    </message>
    <message>
        <source>Transparent plate, %1 × %2 holes</source>
        <translation>Klarsichtplatte, %1 × %2 Loch</translation>
    </message>
    <message>
        <source>Triangular flexible plate, %1 × %2 holes</source>
        <translation>Biegsame Dreieckplatte, %1 × %2 Loch</translation>
    </message>
    <message>
        <source>Triangular plate, large</source>
        <translation>Dreieckplatte, groß</translation>
    </message>
    <message>
        <source>Triangular plate, small</source>
        <translation>Dreieckplatte, klein</translation>
    </message>
    <message>
        <source>Curved plate</source>
        <translation>Gebogene Platte</translation>
    </message>
    <message>
        <source>Semicircular plate</source>
        <translation>Halbrundplatte</translation>
    </message>
    <message>
        <source>Circular plate, 6 in</source>
        <translation>Rundplatte, 6 Zoll</translation>
    </message>
    <message>
        <source>Circular plate, 4 in</source>
        <translation>Rundplatte, 4 Zoll</translation>
    </message>
    <message>
        <source>Strip, %1 holes</source>
        <translation>Lochband, %1 Loch</translation>
    </message>
    <message>
        <source>Strip, 4 holes and a centre hole</source>
        <translation>Lochband, 4 Loch mit Mittelloch</translation>
    </message>
    <message>
        <source>Narrow strip, %1 holes</source>
        <translation>Schmalband, %1 Loch</translation>
    </message>
    <message>
        <source>Slotted strip, long</source>
        <translation>Schlitzband, lang</translation>
    </message>
    <message>
        <source>Slotted strip, short</source>
        <translation>Schlitzband, kurz</translation>
    </message>
    <message>
        <source>Formed strip, slotted</source>
        <translation>Formband, geschlitzt</translation>
    </message>
    <message>
        <source>Curved strip, %1 holes, %2 mm radius, %3°</source>
        <translation>Bogenband, %1 Loch, Radius %2 mm, %3°</translation>
    </message>
    <message>
        <source>Double angle strip, %1 × %2 holes</source>
        <translation>Doppelwinkelband, %1 × %2 Loch</translation>
    </message>
    <message>
        <source>Circular strip</source>
        <translation>Ringband</translation>
    </message>
    <message>
        <source>Bush wheel, 8 holes</source>
        <translation>Nabenrad, 8 Loch</translation>
    </message>
    <message>
        <source>Bush wheel, 6 holes</source>
        <translation>Nabenrad, 6 Loch</translation>
    </message>
    <message>
        <source>Bush wheel, small</source>
        <translation>Nabenrad, klein</translation>
    </message>
    <message>
        <source>Wheel disc, 8 holes</source>
        <translation>Lochscheibe, 8 Loch</translation>
    </message>
    <message>
        <source>Wheel disc, 6 holes</source>
        <translation>Lochscheibe, 6 Loch</translation>
    </message>
    <message>
        <source>Face plate</source>
        <translation>Planscheibe</translation>
    </message>
    <message>
        <source>Face plate, without boss</source>
        <translation>Planscheibe, ohne Nabe</translation>
    </message>
    <message>
        <source>Pulley, %1 mm</source>
        <translation>Schnurrolle, %1 mm</translation>
    </message>
    <message>
        <source>Loose pulley, %1 mm</source>
        <translation>Lose Rolle, %1 mm</translation>
    </message>
    <message>
        <source>Cone pulley</source>
        <translation>Stufenrolle</translation>
    </message>
    <message>
        <source>Winding drum</source>
        <translation>Seiltrommel</translation>
    </message>
    <message>
        <source>A cord that ends on it winds on, at a radius of 6.35 mm.</source>
        <translation>Eine Schnur, die darauf endet, wickelt sich mit 6,35 mm Radius auf.</translation>
    </message>
    <message>
        <source>Flanged wheel, large</source>
        <translation>Spurkranzrad, groß</translation>
    </message>
    <message>
        <source>Flanged wheel, small</source>
        <translation>Spurkranzrad, klein</translation>
    </message>
    <message>
        <source>Wheel flange</source>
        <translation>Radflansch</translation>
    </message>
    <message>
        <source>Hub disc</source>
        <translation>Nabenscheibe</translation>
    </message>
    <message>
        <source>Spoked wheel</source>
        <translation>Speichenrad</translation>
    </message>
    <message>
        <source>Flywheel</source>
        <translation>Schwungrad</translation>
    </message>
    <message>
        <source>Steering wheel, small</source>
        <translation>Lenkrad, klein</translation>
    </message>
    <message>
        <source>Steering wheel, large</source>
        <translation>Lenkrad, groß</translation>
    </message>
    <message>
        <source>Road wheel, 2½ in</source>
        <translation>Laufrad, 2½ Zoll</translation>
    </message>
    <message>
        <source>Road wheel, 4¼ in</source>
        <translation>Laufrad, 4¼ Zoll</translation>
    </message>
    <message>
        <source>Tyre, for a %1 mm pulley, %2 × %3</source>
        <translation>Reifen, für %1-mm-Rolle, %2 × %3</translation>
    </message>
    <message>
        <source>Snaps on to the pulley of the same size.</source>
        <translation>Rastet auf der Rolle gleicher Größe ein.</translation>
    </message>
    <message>
        <source>Tractor tyre, for a %1 mm pulley, %2 × %3</source>
        <translation>Traktorreifen, für %1-mm-Rolle, %2 × %3</translation>
    </message>
    <message>
        <source>Rubber ring, for a %1 mm pulley, %2 × %3</source>
        <translation>Gummiring, für %1-mm-Rolle, %2 × %3</translation>
    </message>
    <message>
        <source>Pulley with tyre, 37 mm</source>
        <translation>Rolle mit Reifen, 37 mm</translation>
    </message>
    <message>
        <source>Pulley with tyre, 69 mm</source>
        <translation>Rolle mit Reifen, 69 mm</translation>
    </message>
    <message>
        <source>Flat beam, %1 holes</source>
        <translation>Flachbalken, %1 Loch</translation>
    </message>
    <message>
        <source>U-channel, %1-bore</source>
        <translation>U-Profil, %1 Bohrungen</translation>
    </message>
    <message>
        <source>Low channel, %1-bore</source>
        <translation>Flaches U-Profil, %1 Bohrungen</translation>
    </message>
    <message>
        <source>Grid plate, %1 × %2 holes</source>
        <translation>Rasterplatte, %1 × %2 Loch</translation>
    </message>
    <message>
        <source>Pattern plate, %1-bore</source>
        <translation>Lochbildplatte, %1 Bohrungen</translation>
    </message>
    <message>
        <source>D-shaft, %1 mm</source>
        <translation>D-Welle, %1 mm</translation>
    </message>
    <message>
        <source>Hexagon shaft, %1 mm</source>
        <translation>Sechskantwelle, %1 mm</translation>
    </message>
    <message>
        <source>D-bore collar</source>
        <translation>D-Stellring</translation>
    </message>
    <message>
        <source>Hexagon collar</source>
        <translation>Sechskant-Stellring</translation>
    </message>
    <message>
        <source>D-bore hub</source>
        <translation>D-Nabe</translation>
    </message>
    <message>
        <source>Hexagon hub</source>
        <translation>Sechskantnabe</translation>
    </message>
    <message>
        <source>Bearing block, 6 mm</source>
        <translation>Lagerblock, 6 mm</translation>
    </message>
    <message>
        <source>Bearing block, 8 mm</source>
        <translation>Lagerblock, 8 mm</translation>
    </message>
    <message>
        <source>Traction wheel, 72 mm</source>
        <translation>Traktionsrad, 72 mm</translation>
    </message>
    <message>
        <source>Traction wheel, 96 mm</source>
        <translation>Traktionsrad, 96 mm</translation>
    </message>
    <message>
        <source>Traction wheel, 120 mm</source>
        <translation>Traktionsrad, 120 mm</translation>
    </message>
    <message>
        <source>A spur gear or pinion. Two whose teeth add up to a multiple of 20 mesh on the grid.</source>
        <translation>Ein Stirnrad oder Ritzel. Zwei, deren Zähne zusammen ein Vielfaches von 20 ergeben, kämmen im Raster.</translation>
    </message>
    <message>
        <source>It drives any spur gear of its system.</source>
        <translation>Sie treibt jedes Stirnrad ihres Systems.</translation>
    </message>
    <message>
        <source>Rack, %1 holes</source>
        <translation>Zahnstange, %1 Loch</translation>
    </message>
    <message>
        <source>Pawl</source>
        <translation>Sperrklinke</translation>
    </message>
    <message>
        <source>Pawl, left-hand</source>
        <translation>Sperrklinke, links</translation>
    </message>
    <message>
        <source>Lead screw, %1 mm</source>
        <translation>Gewindespindel, %1 mm</translation>
    </message>
    <message>
        <source>Lead screw collar</source>
        <translation>Spindelstellring</translation>
    </message>
    <message>
        <source>Lead screw bearing</source>
        <translation>Spindellager</translation>
    </message>
    <message>
        <source>Lead screw nut</source>
        <translation>Spindelmutter</translation>
    </message>
    <message>
        <source>Screw, %1 mm</source>
        <translation>Schraube, %1 mm</translation>
    </message>
    <message>
        <source>Spacer, %1 mm</source>
        <translation>Distanzhülse, %1 mm</translation>
    </message>
    <message>
        <source>Geared motor, 312 rpm</source>
        <translation>Getriebemotor, 312 U/min</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 312 rpm, stalling at 2.38 N·m.</source>
        <translation>Er dreht die Welle in seinem Abtriebslager mit etwa 312 U/min und bleibt bei 2,38 N·m stehen.</translation>
    </message>
    <message>
        <source>Corner plate, %1 × %2 holes</source>
        <translation>Eckplatte, %1 × %2 Loch</translation>
    </message>
    <message>
        <source>Road wheel, 55 mm</source>
        <translation>Laufrad, 55 mm</translation>
    </message>
    <message>
        <source>A spur gear or pinion. Two whose teeth add up to a multiple of 40 mesh on the grid.</source>
        <translation>Ein Stirnrad oder Ritzel. Zwei, deren Zähne zusammen ein Vielfaches von 40 ergeben, kämmen im Raster.</translation>
    </message>
    <message>
        <source>Geared motor</source>
        <translation>Getriebemotor</translation>
    </message>
    <message>
        <source>Nut, 8-32</source>
        <translation>Mutter, 8-32</translation>
    </message>
    <message>
        <source>Washer, No. 8</source>
        <translation>Scheibe, Nr. 8</translation>
    </message>
    <message>
        <source>Nut, M4</source>
        <translation>Mutter, M4</translation>
    </message>
    <message>
        <source>Washer, M4</source>
        <translation>Scheibe, M4</translation>
    </message>
    <message>
        <source>Nut, M4 thin</source>
        <translation>Mutter, M4 flach</translation>
    </message>
    <message>
        <source>Bar, %1 holes</source>
        <translation>Flachstab, %1 Loch</translation>
    </message>
    <message>
        <source>C-channel 2 wide, %1 holes</source>
        <translation>C-Profil 2 breit, %1 Loch</translation>
    </message>
    <message>
        <source>C-channel 3 wide, %1 holes</source>
        <translation>C-Profil 3 breit, %1 Loch</translation>
    </message>
    <message>
        <source>C-channel 5 wide, %1 holes</source>
        <translation>C-Profil 5 breit, %1 Loch</translation>
    </message>
    <message>
        <source>Angle 2 × 2, %1 holes</source>
        <translation>Winkelprofil 2 × 2, %1 Loch</translation>
    </message>
    <message>
        <source>Plate, %1 × %2 holes</source>
        <translation>Platte, %1 × %2 Loch</translation>
    </message>
    <message>
        <source>Gusset, %1 × %2 holes</source>
        <translation>Knotenblech, %1 × %2 Loch</translation>
    </message>
    <message>
        <source>Square shaft, %1 mm</source>
        <translation>Vierkantwelle, %1 mm</translation>
    </message>
    <message>
        <source>Strong shaft, %1 mm</source>
        <translation>Starke Welle, %1 mm</translation>
    </message>
    <message>
        <source>Shaft collar</source>
        <translation>Wellenstellring</translation>
    </message>
    <message>
        <source>Strong collar</source>
        <translation>Starker Stellring</translation>
    </message>
    <message>
        <source>Flat bearing</source>
        <translation>Flachlager</translation>
    </message>
    <message>
        <source>Strong bearing</source>
        <translation>Starkes Lager</translation>
    </message>
    <message>
        <source>Shaft lock bar</source>
        <translation>Wellenmitnehmer</translation>
    </message>
    <message>
        <source>Traction wheel, 2¾ in</source>
        <translation>Traktionsrad, 2¾ Zoll</translation>
    </message>
    <message>
        <source>Traction wheel, 3¼ in</source>
        <translation>Traktionsrad, 3¼ Zoll</translation>
    </message>
    <message>
        <source>Traction wheel, 4 in</source>
        <translation>Traktionsrad, 4 Zoll</translation>
    </message>
    <message>
        <source>A spur gear or pinion. Two whose teeth add up to a multiple of 24 mesh on the grid.</source>
        <translation>Ein Stirnrad oder Ritzel. Zwei, deren Zähne zusammen ein Vielfaches von 24 ergeben, kämmen im Raster.</translation>
    </message>
    <message>
        <source>Strong gear, %1 teeth</source>
        <translation>Starkes Zahnrad, %1 Zähne</translation>
    </message>
    <message>
        <source>Standoff, %1 mm</source>
        <translation>Abstandsbolzen, %1 mm</translation>
    </message>
    <message>
        <source>Motor 11 W, 100 rpm</source>
        <translation>Motor 11 W, 100 U/min</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 100 rpm, stalling at 2.1 N·m.</source>
        <translation>Er dreht die Welle in seinem Abtriebslager mit etwa 100 U/min und bleibt bei 2,1 N·m stehen.</translation>
    </message>
    <message>
        <source>Motor 11 W, 200 rpm</source>
        <translation>Motor 11 W, 200 U/min</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 200 rpm, stalling at 1.05 N·m.</source>
        <translation>Er dreht die Welle in seinem Abtriebslager mit etwa 200 U/min und bleibt bei 1,05 N·m stehen.</translation>
    </message>
    <message>
        <source>Motor 11 W, 600 rpm</source>
        <translation>Motor 11 W, 600 U/min</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 600 rpm, stalling at 0.35 N·m.</source>
        <translation>Er dreht die Welle in seinem Abtriebslager mit etwa 600 U/min und bleibt bei 0,35 N·m stehen.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Villager</source>
        <translation>Dorfbewohner</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Wache</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Schaf</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Hirsch</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Wolf</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kaninchen</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Kamel</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Bett</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Baker&apos;s counter</source>
        <translation>Bäckertheke</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Amboss</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Fass</translation>
    </message>
    <message>
        <source>Council table</source>
        <translation>Ratstisch</translation>
    </message>
    <message>
        <source>Throne</source>
        <translation>Thron</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Brunnen</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Truhe</translation>
    </message>
    <message>
        <source>Live coil</source>
        <translation>Spule unter Strom</translation>
    </message>
    <message>
        <source>Obelisk</source>
        <translation>Obelisk</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>Eiche</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Kiefer</translation>
    </message>
    <message>
        <source>Palm</source>
        <translation>Palme</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Kaktus</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Busch</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Blumen</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>Schilf</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Mud brick</source>
        <translation>Lehmziegel</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Straw</source>
        <translation>Stroh</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Eisen</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Kupfer</translation>
    </message>
    <message>
        <source>Titanium</source>
        <translation>Titan</translation>
    </message>
    <message>
        <source>Gold coin</source>
        <translation>Goldmünze</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>Berries</source>
        <translation>Beeren</translation>
    </message>
    <message>
        <source>Loaf</source>
        <translation>Brotlaib</translation>
    </message>
    <message>
        <source>Flask of water</source>
        <translation>Wasserflasche</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Fackel</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>Pickaxe</source>
        <translation>Spitzhacke</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Helm</translation>
    </message>
    <message>
        <source>Ancient vase</source>
        <translation>Antike Vase</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Dielen</translation>
    </message>
    <message>
        <source>Wall with window</source>
        <translation>Wand mit Fenster</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Türblatt</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Pfosten</translation>
    </message>
    <message>
        <source>Ceiling with roof</source>
        <translation>Decke mit Dach</translation>
    </message>
    <message>
        <source>Covering</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Zaun</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Latten</translation>
    </message>
    <message>
        <source>Broken wall</source>
        <translation>Mauerrest</translation>
    </message>
    <message>
        <source>Shaft</source>
        <translation>Schaft</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Strand</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>Steppe</source>
        <translation>Steppe</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Wüste</translation>
    </message>
    <message>
        <source>Savanna</source>
        <translation>Savanne</translation>
    </message>
    <message>
        <source>Rainforest</source>
        <translation>Regenwald</translation>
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
        <translation>Gebirge</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>River and lake</source>
        <translation>Fluss und See</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>Pflaster</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Abgebrochen. Nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>A motor needs a hole for its output.</source>
        <translation>Ein Motor braucht ein Loch für seinen Abtrieb.</translation>
    </message>
    <message>
        <source>Let go on another hole to move the pivot there. Esc cancels.</source>
        <translation>Auf einem anderen Loch loslassen versetzt das Drehgelenk dorthin. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Move Pivot</source>
        <translation>Drehgelenk versetzen</translation>
    </message>
    <message>
        <source>One tight bolt locks it (%1).</source>
        <translation>Eine feste Schraube blockiert es (%1).</translation>
    </message>
    <message>
        <source>%1 That is with %2 held; if that turns too, add its turns × %3.</source>
        <translation>%1 Das gilt, wenn %2 stillsteht; sonst addieren Sie dessen Umdrehungen × %3.</translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n pair(s) of gears that no frame holds together.</source>
        <translation>
            <numerusform>%n Zahnradpaar, das kein Gestell zusammenhält, wird weggelassen.</numerusform>
            <numerusform>%n Zahnradpaare, die kein Gestell zusammenhält, werden weggelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>URDF cannot close loops, so it leaves out %n joint(s), starting with %1.</source>
        <translation>
            <numerusform>URDF kann keine Schleifen schließen und lässt daher %n Gelenk weg: %1.</numerusform>
            <numerusform>URDF kann keine Schleifen schließen und lässt daher %n Gelenke weg, zuerst %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>URDF can tie a joint to one other only, so it leaves out %n pair(s) of gears.</source>
        <translation>
            <numerusform>URDF kann ein Gelenk nur an ein einziges anderes koppeln und lässt daher %n Zahnradpaar weg.</numerusform>
            <numerusform>URDF kann ein Gelenk nur an ein einziges anderes koppeln und lässt daher %n Zahnradpaare weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has stalled: %2 cannot be turned by its wheel. Drive the worm instead.</source>
        <translation>%1 steht still: %2 lässt sich nicht vom Schneckenrad drehen. Treiben Sie stattdessen die Schnecke an.</translation>
    </message>
    <message>
        <source>None of its bolt holes lines up here. Turn it, or try another hole.</source>
        <translation>Keines seiner Schraubenlöcher fluchtet hier. Drehen Sie es, oder versuchen Sie ein anderes Loch.</translation>
    </message>
    <message numerus="yes">
        <source>%1: use hole(s) %2 from the bottom.</source>
        <translation>
            <numerusform>%1: Loch %2 von unten verwenden.</numerusform>
            <numerusform>%1: Löcher %2 von unten verwenden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: use hole(s) %2 from one end.</source>
        <translation>
            <numerusform>%1: Loch %2 von einem Ende verwenden.</numerusform>
            <numerusform>%1: Löcher %2 von einem Ende verwenden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Do up the bolts before you thread those parts on the axle.</source>
        <translation>Ziehen Sie die Schrauben an, bevor Sie diese Teile auf die Welle schieben.</translation>
    </message>
    <message>
        <source>Driven: %1</source>
        <translation>Angetrieben: %1</translation>
    </message>
    <message>
        <source>Scene items are plain shapes in it, without their pictures, text or models.</source>
        <translation>Szenenobjekte sind darin bloße Formen, ohne ihre Bilder, Texte oder Modelle.</translation>
    </message>
    <message>
        <source>Cords, chains and springs stay still in the animation.</source>
        <translation>Schnüre, Ketten und Federn bleiben in der Animation unbewegt.</translation>
    </message>
    <message>
        <source>%1 reaches more than %2 m from its origin.</source>
        <translation>%1 reicht mehr als %2 m über den eigenen Ursprung hinaus.</translation>
    </message>
    <message>
        <source>A command or a scene can hold at most %1 values.</source>
        <translation>Ein Befehl oder eine Szene darf höchstens %1 Werte enthalten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit the rest of the model.</source>
        <translation>„%1“ passt nicht zum übrigen Modell.</translation>
    </message>
    <message>
        <source>With its submodels expanded, a part can be enlarged at most %1 times.</source>
        <translation>Mit aufgelösten Baugruppen darf ein Teil höchstens %1-fach vergrößert sein.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>A torque curve needs from 2 to %1 points.</source>
        <translation>Eine Drehmomentkurve braucht 2 bis %1 Punkte.</translation>
    </message>
    <message>
        <source>A torque curve&apos;s speeds and torques must be between 0 and 1,000,000.</source>
        <translation>Drehzahlen und Momente einer Drehmomentkurve müssen zwischen 0 und 1.000.000 liegen.</translation>
    </message>
    <message>
        <source>Each speed of a torque curve must be higher than the one before.</source>
        <translation>Jede Drehzahl einer Drehmomentkurve muss höher sein als die vorige.</translation>
    </message>
    <message>
        <source>%1 holds it</source>
        <translation>%1 hält es</translation>
    </message>
    <message>
        <source>%1 is tight</source>
        <translation>%1 ist fest</translation>
    </message>
    <message>
        <source>The set screw of %1 is tight</source>
        <translation>Die Stellschraube von %1 ist fest</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in a submodel that is placed more than once. Give its path, such as &quot;%2&quot;.</source>
        <translation>„%1“ gehört zu einer mehrfach platzierten Baugruppe. Geben Sie den Pfad an, etwa „%2“.</translation>
    </message>
    <message>
        <source>The scene has a number that is too large.</source>
        <translation>Die Szene enthält eine zu große Zahl.</translation>
    </message>
    <message>
        <source>An XRWise scene must have &quot;items&quot;, an object in braces.</source>
        <translation>Eine XRWise-Szene braucht „items“, ein Objekt in geschweiften Klammern.</translation>
    </message>
    <message>
        <source>&quot;groups&quot; must be an object in braces.</source>
        <translation>„groups“ muss ein Objekt in geschweiften Klammern sein.</translation>
    </message>
    <message>
        <source>Grip</source>
        <comment>of the ground</comment>
        <translation>Haftung</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Die Version zeigen</translation>
    </message>
    <message>
        <source>The output could not be written. Check the disk&apos;s free space.</source>
        <translation>Die Ausgabe ließ sich nicht schreiben. Prüfen Sie den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>%1 does not apply to a .%2 file. Leave it out.</source>
        <translation>%1 gilt nicht für eine .%2-Datei. Lassen Sie es weg.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not expected here.</source>
        <translation>„%1“ wird hier nicht erwartet.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 muss angegeben werden.</translation>
    </message>
    <message>
        <source>Give %1 one value.</source>
        <translation>Geben Sie für %1 genau einen Wert an.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;.</source>
        <translation>%1 kann nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation>UNTERBEFEHL</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>PFLICHT</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXT</translation>
    </message>
    <message>
        <source>FLOAT</source>
        <translation>ZAHL</translation>
    </message>
    <message>
        <source>INT</source>
        <translation>GANZZAHL</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Unterbefehle</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Diese Hilfe zeigen</translation>
    </message>
    <message>
        <source>%1 See %2 --help.</source>
        <translation>%1 Siehe %2 --help.</translation>
    </message>
    <message>
        <source>%1 and %2 are %3 mm too far apart, and will slip under load. Move them closer.</source>
        <translation>%1 und %2 stehen %3 mm zu weit auseinander und springen unter Last über. Rücken Sie sie näher zusammen.</translation>
    </message>
    <message>
        <source>%1 and %2 are %3 mm too far apart to mesh. Move them closer.</source>
        <translation>%1 und %2 stehen %3 mm zu weit auseinander, um zu kämmen. Rücken Sie sie näher zusammen.</translation>
    </message>
    <message>
        <source>%1 is there twice, in the same place. Delete one of them.</source>
        <translation>%1 ist doppelt vorhanden, an derselben Stelle. Löschen Sie eines davon.</translation>
    </message>
    <message>
        <source>%1 overlaps %2. Move one of them.</source>
        <translation>%1 überschneidet sich mit %2. Verschieben Sie eines davon.</translation>
    </message>
    <message numerus="yes">
        <source>%1 overlaps %2 and %n more part(s). Move it clear.</source>
        <translation>
            <numerusform>%1 überschneidet sich mit %2 und %n weiteren Teil. Rücken Sie es weg.</numerusform>
            <numerusform>%1 überschneidet sich mit %2 und %n weiteren Teilen. Rücken Sie es weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>The part type &quot;%1&quot; is not known here. Add its parts file or library, or change its type.</source>
        <translation>Der Teiletyp „%1“ ist hier unbekannt. Fügen Sie seine Teiledatei oder Bibliothek hinzu oder ändern Sie den Typ.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more part(s) are not fastened to the rest of the model. Join them to it, or ground them.</source>
        <translation>
            <numerusform>%1 und %n weiteres Teil sind nicht am übrigen Modell befestigt. Verbinden Sie sie damit oder verankern Sie sie.</numerusform>
            <numerusform>%1 und %n weitere Teile sind nicht am übrigen Modell befestigt. Verbinden Sie sie damit oder verankern Sie sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 are not parallel, so one chain cannot go round both. Put them on parallel rods.</source>
        <translation>%1 und %2 sind nicht parallel, daher kann keine Kette um beide laufen. Setzen Sie sie auf parallele Wellen.</translation>
    </message>
    <message>
        <source>A chain runs on sprockets, and %1 is not one. Choose a sprocket.</source>
        <translation>Eine Kette läuft auf Kettenrädern, und %1 ist keines. Wählen Sie ein Kettenrad.</translation>
    </message>
    <message>
        <source>A belt runs on pulleys, and it does not go round %1. Choose a pulley.</source>
        <translation>Ein Riemen läuft auf Rollen und nicht um %1. Wählen Sie eine Rolle.</translation>
    </message>
    <message>
        <source>No part has the id &quot;%1&quot;. Check its spelling.</source>
        <translation>Kein Teil hat die ID „%1“. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>Its shape has no use for “%1”. Leave it out.</source>
        <translation>Seine Form verwendet „%1“ nicht. Lassen Sie es weg.</translation>
    </message>
    <message>
        <source>It has no body. Give it some thickness.</source>
        <translation>Es hat keinen Körper. Geben Sie ihm eine Dicke.</translation>
    </message>
    <message>
        <source>Its holes and edges run into each other. Make it larger, or its holes smaller.</source>
        <translation>Seine Löcher und Kanten überschneiden sich. Vergrößern Sie es oder verkleinern Sie die Löcher.</translation>
    </message>
    <message>
        <source>A mesh cannot be bent. Model it in its bent shape.</source>
        <translation>Ein Netz lässt sich nicht biegen. Modellieren Sie es in gebogener Form.</translation>
    </message>
    <message>
        <source>It is larger than %1 MB. Choose a smaller file.</source>
        <translation>Die Datei ist größer als %1 MB. Wählen Sie eine kleinere Datei.</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write a code such as #c0392b.</source>
        <translation>„%1“ ist keine Farbe. Schreiben Sie einen Code wie #c0392b.</translation>
    </message>
    <message>
        <source>“%1” means nothing here. Check its spelling, or leave it out.</source>
        <translation>„%1“ hat hier keine Bedeutung. Prüfen Sie die Schreibweise oder lassen Sie es weg.</translation>
    </message>
    <message>
        <source>It needs a newer version of Trunnion. Update the program to open it.</source>
        <translation>Dafür ist eine neuere Version von Trunnion nötig. Aktualisieren Sie das Programm, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>Two families have the key “%1”. Rename one of them.</source>
        <translation>Zwei Familien haben den Schlüssel „%1“. Benennen Sie eine davon um.</translation>
    </message>
    <message>
        <source>The bore is too wide for the boss. Widen the boss.</source>
        <translation>Die Bohrung ist zu weit für die Nabe. Vergrößern Sie die Nabe.</translation>
    </message>
    <message>
        <source>There is no room between the spokes. Use fewer spokes, or a larger wheel.</source>
        <translation>Zwischen den Speichen ist kein Platz. Nehmen Sie weniger Speichen oder ein größeres Rad.</translation>
    </message>
    <message>
        <source>It is too small for its bore. Choose a larger size.</source>
        <translation>Es ist zu klein für seine Bohrung. Wählen Sie eine größere Größe.</translation>
    </message>
    <message>
        <source>It is too short for a tooth. Choose a larger size.</source>
        <translation>Es ist zu kurz für einen Zahn. Wählen Sie eine größere Größe.</translation>
    </message>
    <message>
        <source>The wire is too thick for the coil. Use thinner wire, or fewer turns.</source>
        <translation>Der Draht ist zu dick für die Wendel. Nehmen Sie dünneren Draht oder weniger Windungen.</translation>
    </message>
    <message>
        <source>That hole takes another kind of pin. Choose another hole.</source>
        <translation>In dieses Loch gehört eine andere Art Bolzen. Wählen Sie ein anderes Loch.</translation>
    </message>
    <message>
        <source>A %1 mm pin is too large for a %2 mm hole. Use parts of one system.</source>
        <translation>Ein Bolzen von %1 mm ist zu groß für ein Loch von %2 mm. Nehmen Sie Teile desselben Systems.</translation>
    </message>
    <message>
        <source>A %1 mm pin is too small for a %2 mm hole. Use parts of one system.</source>
        <translation>Ein Bolzen von %1 mm ist zu klein für ein Loch von %2 mm. Nehmen Sie Teile desselben Systems.</translation>
    </message>
    <message>
        <source>There is no part &quot;%1&quot;. Choose one from the Parts panel.</source>
        <translation>Es gibt kein Teil „%1“. Wählen Sie eines im Bereich Teile.</translation>
    </message>
    <message>
        <source>That submodel has no parts. Delete it, or choose another.</source>
        <translation>Diese Baugruppe hat keine Teile. Löschen Sie sie oder wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>That part is outside the submodel that is being edited. Finish editing it first.</source>
        <translation>Dieses Teil liegt außerhalb der bearbeiteten Baugruppe. Beenden Sie zuerst das Bearbeiten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice. Keep one of them.</source>
        <translation>„%1“ ist doppelt angegeben. Behalten Sie eines davon.</translation>
    </message>
    <message>
        <source>This command does not take &quot;%1&quot;. Leave it out.</source>
        <translation>Dieser Befehl kennt „%1“ nicht. Lassen Sie es weg.</translation>
    </message>
    <message>
        <source>The different parts of a model can have at most %1 triangles or %2 holes together. Split the model into several files.</source>
        <translation>Die verschiedenen Teile eines Modells dürfen zusammen höchstens %1 Dreiecke oder %2 Löcher haben. Teilen Sie das Modell auf mehrere Dateien auf.</translation>
    </message>
    <message>
        <source>This is not an LDraw model: %1 cannot be understood, and nothing is placed. Choose another file.</source>
        <translation>Das ist kein LDraw-Modell: %1 ist unverständlich, und nichts wird platziert. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>The file is empty. Choose another, or restore it from a backup.</source>
        <translation>Die Datei ist leer. Wählen Sie eine andere oder stellen Sie sie aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>It is not an STL or OBJ file, or it has been cut short. Export it again.</source>
        <translation>Das ist keine STL- oder OBJ-Datei, oder ihr Ende fehlt. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>It holds a coordinate that is not a sensible number. Export it again.</source>
        <translation>Eine Koordinate darin ist keine sinnvolle Zahl. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>There is no format version %1. Write 1.</source>
        <translation>Es gibt keine Formatversion %1. Schreiben Sie 1.</translation>
    </message>
    <message>
        <source>A model file can be at most %1 MB. Split the model into several files.</source>
        <translation>Eine Modelldatei darf höchstens %1 MB groß sein. Teilen Sie das Modell auf mehrere Dateien auf.</translation>
    </message>
    <message>
        <source>There is no property &quot;%1&quot;. Check its spelling.</source>
        <translation>Es gibt keine Eigenschaft „%1“. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>Nothing has the id &quot;%1&quot;. Check its spelling.</source>
        <translation>Nichts hat die ID „%1“. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. Check its spelling.</source>
        <translation>Es gibt keinen Befehl „%1“. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>Groups can be nested at most %1 deep. Disband some of them.</source>
        <translation>Gruppen dürfen höchstens %1 Ebenen tief verschachtelt sein. Lösen Sie einige davon auf.</translation>
    </message>
    <message>
        <source>No part is called “%1”. Write its type or its number.</source>
        <translation>Kein Teil heißt „%1“. Schreiben Sie seinen Typ oder seine Nummer.</translation>
    </message>
    <message>
        <source>It names no part. Write its type or its number.</source>
        <translation>Sie nennt kein Teil. Schreiben Sie seinen Typ oder seine Nummer.</translation>
    </message>
    <message>
        <source>No colour is called “%1”. Write a code such as #c0392b.</source>
        <translation>Keine Farbe heißt „%1“. Schreiben Sie einen Code wie #c0392b.</translation>
    </message>
    <message>
        <source>The archive could not be started. Close other programs, and try again.</source>
        <translation>Das Archiv ließ sich nicht anlegen. Schließen Sie andere Programme und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>A model can have at most %1 parts, with its submodels expanded. Split the model into several files.</source>
        <translation>Ein Modell darf mit aufgelösten Baugruppen höchstens %1 Teile haben. Teilen Sie das Modell auf mehrere Dateien auf.</translation>
    </message>
    <message>
        <source>Submodels can be nested at most %1 deep. Unpack some of them.</source>
        <translation>Baugruppen dürfen höchstens %1 Ebenen tief verschachtelt sein. Lösen Sie einige davon auf.</translation>
    </message>
    <message>
        <source>%1 has no hole there. Choose another hole.</source>
        <translation>%1 hat dort kein Loch. Wählen Sie ein anderes Loch.</translation>
    </message>
    <message>
        <source>Those holes are not parallel, and no joint can turn them to be. Join them with a bracket.</source>
        <translation>Diese Löcher sind nicht parallel, und kein Gelenk kann sie parallel drehen. Verbinden Sie sie mit einem Winkel.</translation>
    </message>
    <message>
        <source>A bolt needs holes in two different parts. Choose a hole of another part.</source>
        <translation>Eine Schraube braucht Löcher in zwei verschiedenen Teilen. Wählen Sie ein Loch eines anderen Teils.</translation>
    </message>
    <message>
        <source>There is nothing to copy. Select some parts first.</source>
        <translation>Es gibt nichts zu kopieren. Wählen Sie zuerst Teile aus.</translation>
    </message>
    <message numerus="yes">
        <source>Holes line up in %n place(s), but other parts leave no room for a bolt there. Move those parts away.</source>
        <translation>
            <numerusform>An %n Stelle fluchten Löcher, aber andere Teile lassen dort keinen Platz für eine Schraube. Rücken Sie diese Teile weg.</numerusform>
            <numerusform>An %n Stellen fluchten Löcher, aber andere Teile lassen dort keinen Platz für eine Schraube. Rücken Sie diese Teile weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot go into a group. Leave it out of the selection.</source>
        <translation>%1 kann nicht in eine Gruppe. Nehmen Sie es aus der Auswahl.</translation>
    </message>
    <message>
        <source>A group cannot reach into or out of a submodel. Unpack the submodel first.</source>
        <translation>Eine Gruppe kann nicht in eine Baugruppe hinein- oder aus ihr herausreichen. Lösen Sie zuerst die Baugruppe auf.</translation>
    </message>
    <message>
        <source>Only a group can hold other things. Choose a group.</source>
        <translation>Nur eine Gruppe kann anderes enthalten. Wählen Sie eine Gruppe.</translation>
    </message>
    <message>
        <source>A group cannot go inside itself. Choose another group.</source>
        <translation>Eine Gruppe kann nicht in sich selbst liegen. Wählen Sie eine andere Gruppe.</translation>
    </message>
    <message>
        <source>No strip has the %1 holes that this needs. Choose holes that are nearer together.</source>
        <translation>Kein Lochband hat die nötigen %1 Löcher. Wählen Sie Löcher, die näher beieinander liegen.</translation>
    </message>
    <message>
        <source>%1 cannot go into a submodel. Leave it out of the selection.</source>
        <translation>%1 kann nicht in eine Baugruppe. Nehmen Sie es aus der Auswahl.</translation>
    </message>
    <message>
        <source>There is no submodel with the id &quot;%1&quot;. Check its spelling.</source>
        <translation>Es gibt keine Baugruppe mit der ID „%1“. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>%1 would contain itself, through %2. Place it outside itself.</source>
        <translation>%1 würde sich über %2 selbst enthalten. Platzieren Sie sie außerhalb ihrer selbst.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to a submodel already. Leave it out of the selection.</source>
        <translation>„%1“ gehört schon zu einer Baugruppe. Nehmen Sie es aus der Auswahl.</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is already in use. Choose another.</source>
        <translation>Die ID „%1“ ist schon vergeben. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>%1 would have to move, and it is outside this submodel. Finish editing it first.</source>
        <translation>%1 müsste sich bewegen, liegt aber außerhalb dieser Baugruppe. Beenden Sie zuerst das Bearbeiten.</translation>
    </message>
    <message>
        <source>That is too large, or divides by zero. Correct the numbers.</source>
        <translation>Das ist zu groß oder teilt durch null. Korrigieren Sie die Zahlen.</translation>
    </message>
    <message>
        <source>A number or a bracket is missing at the end. Type an amount such as 12.7 or (3 + 4) / 2.</source>
        <translation>Am Ende fehlt eine Zahl oder eine Klammer. Geben Sie einen Wert wie 12,7 oder (3 + 4) / 2 ein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number, or a unit that fits here. Type an amount such as 12.7 or (3 + 4) / 2.</source>
        <translation>„%1“ ist weder eine Zahl noch eine hier passende Einheit. Geben Sie einen Wert wie 12,7 oder (3 + 4) / 2 ein.</translation>
    </message>
    <message>
        <source>There is no field called &quot;%1&quot;. Check its spelling, or leave it out.</source>
        <translation>Es gibt kein Feld namens „%1“. Prüfen Sie die Schreibweise oder lassen Sie es weg.</translation>
    </message>
    <message>
        <source>The model has no parts to make a robot of. Add some first.</source>
        <translation>Das Modell hat keine Teile, aus denen ein Roboter werden könnte. Fügen Sie zuerst welche hinzu.</translation>
    </message>
    <message>
        <source>It has a chain of more than %1 joints, which simulators cannot read. Make some of them tight.</source>
        <translation>Es hat eine Kette von mehr als %1 Gelenken, die Simulatoren nicht lesen können. Ziehen Sie einige davon fest.</translation>
    </message>
    <message>
        <source>This version has no block called &quot;%1&quot;. Update the program, or delete the block.</source>
        <translation>Diese Version hat keinen Block namens „%1“. Aktualisieren Sie das Programm oder löschen Sie den Block.</translation>
    </message>
    <message>
        <source>A document&apos;s scripts can hold at most %1 blocks. Delete some first.</source>
        <translation>Die Skripte eines Dokuments dürfen höchstens %1 Blöcke enthalten. Löschen Sie zuerst einige.</translation>
    </message>
    <message>
        <source>%1 is not an Area. Choose another in the block.</source>
        <translation>%1 ist kein Bereich. Wählen Sie im Block etwas anderes.</translation>
    </message>
    <message>
        <source>%1 is not a part that can have a joint. Choose another in the block.</source>
        <translation>%1 ist kein Teil, das ein Gelenk haben kann. Wählen Sie im Block etwas anderes.</translation>
    </message>
    <message>
        <source>%1 is not a video wall. Choose another in the block.</source>
        <translation>%1 ist keine Videowand. Wählen Sie im Block etwas anderes.</translation>
    </message>
    <message>
        <source>%1 is not a presentation. Choose another in the block.</source>
        <translation>%1 ist keine Präsentation. Wählen Sie im Block etwas anderes.</translation>
    </message>
    <message>
        <source>%1 is not a camera. Choose another in the block.</source>
        <translation>%1 ist keine Kamera. Wählen Sie im Block etwas anderes.</translation>
    </message>
    <message>
        <source>%1 holds no parts. Choose another in the block.</source>
        <translation>%1 enthält keine Teile. Wählen Sie im Block etwas anderes.</translation>
    </message>
    <message>
        <source>Nothing has been chosen for it to use. Choose something in the block.</source>
        <translation>Für ihn wurde noch nichts gewählt. Wählen Sie im Block etwas aus.</translation>
    </message>
    <message>
        <source>It names something that has been deleted (&quot;%1&quot;). Choose another in the block.</source>
        <translation>Er nennt etwas, das gelöscht wurde („%1“). Wählen Sie im Block etwas anderes.</translation>
    </message>
    <message>
        <source>It has no condition. Drag one into it.</source>
        <translation>Er hat keine Bedingung. Ziehen Sie eine hinein.</translation>
    </message>
    <message>
        <source>The mechanism has jammed, and stays where it is. Reset, and look in the Problems panel.</source>
        <translation>Der Mechanismus klemmt und bleibt, wo er ist. Setzen Sie zurück und sehen Sie im Bereich Probleme nach.</translation>
    </message>
    <message>
        <source>%1 would hit %2. Choose other holes.</source>
        <translation>%1 würde an %2 stoßen. Wählen Sie andere Löcher.</translation>
    </message>
    <message>
        <source>That bolt would have to be longer, and it is locked or in another submodel. Unlock it, or choose another hole.</source>
        <translation>Diese Schraube müsste länger sein, ist aber gesperrt oder in einer anderen Baugruppe. Entsperren Sie sie oder wählen Sie ein anderes Loch.</translation>
    </message>
    <message>
        <source>Dungeon floor</source>
        <translation>Verliesboden</translation>
    </message>
    <message>
        <source>Its tiles are damaged. Restore the model from a backup.</source>
        <translation>Seine Kacheln sind beschädigt. Stellen Sie das Modell aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>The rules of &quot;%1&quot; do not allow shaping its terrain. Tick Allow shaping in its rules.</source>
        <translation>Die Regeln von „%1“ erlauben nicht, das Gelände zu formen. Erlauben Sie das Formen in den Regeln der Szene.</translation>
    </message>
    <message>
        <source>No part has that name or number. Try fewer words.</source>
        <translation>Kein Teil hat diesen Namen oder diese Nummer. Versuchen Sie es mit weniger Wörtern.</translation>
    </message>
    <message>
        <source>It needs a password. Save a copy without one.</source>
        <translation>Dafür ist ein Passwort nötig. Speichern Sie eine Kopie ohne Passwort.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a PDF. Choose another file.</source>
        <translation>Die Datei ist beschädigt oder kein PDF. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>Page %1 is damaged. Export it again.</source>
        <translation>Seite %1 ist beschädigt. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>It does not answer. Check the address and the network.</source>
        <translation>Es kommt keine Antwort. Prüfen Sie Adresse und Netzwerk.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a video or a sound. Choose another file.</source>
        <translation>Die Datei ist beschädigt oder weder Video noch Ton. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>It is not a file. Choose a file, not a folder or a device.</source>
        <translation>Das ist keine Datei. Wählen Sie eine Datei, keinen Ordner und kein Gerät.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of that size. Choose a smaller size.</source>
        <translation>Für ein Bild dieser Größe reicht der Speicher nicht. Wählen Sie eine kleinere Größe.</translation>
    </message>
    <message>
        <source>No part or group has the id &quot;%1&quot;. Check its spelling.</source>
        <translation>Kein Teil und keine Gruppe hat die ID „%1“. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>There are no visible parts to export. Add or show some first.</source>
        <translation>Es gibt keine sichtbaren Teile zum Exportieren. Fügen Sie zuerst Teile hinzu oder blenden Sie welche ein.</translation>
    </message>
    <message>
        <source>The scene has no Camera item with the id “%1”. Check its spelling.</source>
        <translation>Die Szene hat kein Kameraobjekt mit der ID „%1“. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>The pages could not be written. Check the disk&apos;s free space.</source>
        <translation>Die Seiten ließen sich nicht schreiben. Prüfen Sie den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>The graphics driver could not draw the picture. Choose a smaller size.</source>
        <translation>Der Grafiktreiber konnte das Bild nicht zeichnen. Wählen Sie eine kleinere Größe.</translation>
    </message>
    <message>
        <source>%1. Install Trunnion again.</source>
        <translation>%1. Installieren Sie Trunnion erneut.</translation>
    </message>
    <message>
        <source>It has no surfaces. Choose another file.</source>
        <translation>Es hat keine Flächen. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>A texture is missing or damaged. Export it again with its textures inside.</source>
        <translation>Eine Textur fehlt oder ist beschädigt. Exportieren Sie das Modell mit eingebetteten Texturen.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a GLB model. Choose another file.</source>
        <translation>Die Datei ist beschädigt oder kein GLB-Modell. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a picture. Choose another file.</source>
        <translation>Die Datei ist beschädigt oder kein Bild. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>It has more than %1 million pixels. Scale it down first.</source>
        <translation>Es hat mehr als %1 Millionen Pixel. Verkleinern Sie das Bild zuerst.</translation>
    </message>
    <message>
        <source>It has more than %1 characters. Shorten it.</source>
        <translation>Er hat mehr als %1 Zeichen. Kürzen Sie den Text.</translation>
    </message>
    <message>
        <source>The stream has ended, or has gone silent. Connect again.</source>
        <translation>Der Stream ist beendet oder verstummt. Verbinden Sie sich erneut.</translation>
    </message>
    <message>
        <source>It has nothing that can be played. Choose another file.</source>
        <translation>Es enthält nichts Abspielbares. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>LiveKit rooms need Node.js, which is not installed. Install it, and try again.</source>
        <translation>LiveKit-Räume brauchen Node.js, das nicht installiert ist. Installieren Sie es und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The room sends no video. Connect again when someone is sending.</source>
        <translation>Der Raum sendet kein Video. Verbinden Sie sich erneut, wenn jemand sendet.</translation>
    </message>
    <message>
        <source>The room has closed. Connect again when someone is sending.</source>
        <translation>Der Raum wurde geschlossen. Verbinden Sie sich erneut, wenn jemand sendet.</translation>
    </message>
    <message>
        <source>It has no pictures that can be read. Choose another file.</source>
        <translation>Es enthält keine lesbaren Bilder. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>The file is missing. Put it back, or choose another in the inspector.</source>
        <translation>Die Datei fehlt. Legen Sie sie zurück oder wählen Sie im Inspektor eine andere.</translation>
    </message>
    <message>
        <source>You may not read the file. Check its permissions.</source>
        <translation>Sie dürfen die Datei nicht lesen. Prüfen Sie die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>Converting needs the ffmpeg program, which is not installed. Install it, and try again.</source>
        <translation>Zum Umwandeln ist das Programm ffmpeg nötig, das nicht installiert ist. Installieren Sie es und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The clipboard holds no blocks. Copy some first.</source>
        <translation>Die Zwischenablage enthält keine Blöcke. Kopieren Sie zuerst welche.</translation>
    </message>
    <message>
        <source>“%1” is more than %2 pixels across. Scale it down first.</source>
        <translation>„%1“ ist größer als %2 Pixel je Seite. Verkleinern Sie das Bild zuerst.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a PNG image: %2. Choose another file.</source>
        <translation>„%1“ ist nicht als PNG-Bild lesbar: %2. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>%1. Check the file&apos;s name and permissions.</source>
        <translation>%1. Prüfen Sie Namen und Zugriffsrechte der Datei.</translation>
    </message>
    <message>
        <source>%1. Check the folder&apos;s permissions and free space, or choose another.</source>
        <translation>%1. Prüfen Sie Zugriffsrechte und freien Platz des Ordners oder wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>“%1” is missing. Add it.</source>
        <translation>„%1“ fehlt. Ergänzen Sie es.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON. Correct that line.</source>
        <translation>Zeile %1 ist kein gültiges JSON. Korrigieren Sie diese Zeile.</translation>
    </message>
    <message>
        <source>“%1” has the wrong kind of value. The manual lists what it takes.</source>
        <translation>„%1“ hat einen Wert der falschen Art. Das Handbuch nennt die möglichen Werte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing. Add it.</source>
        <translation>„%1“ fehlt. Ergänzen Sie es.</translation>
    </message>
    <message>
        <source>Line %1: this is not valid JSON (%2). Correct that line.</source>
        <translation>Zeile %1: Das ist kein gültiges JSON (%2). Korrigieren Sie diese Zeile.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not apply to that part. Leave it out.</source>
        <translation>„%1“ gilt nicht für dieses Teil. Lassen Sie es weg.</translation>
    </message>
    <message>
        <source>Line %1: this is not valid JSON. Correct that line.</source>
        <translation>Zeile %1: Das ist kein gültiges JSON. Korrigieren Sie diese Zeile.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not apply to %2. Leave it out.</source>
        <translation>„%1“ gilt nicht für %2. Lassen Sie es weg.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot take that kind of value. The manual lists what it takes.</source>
        <translation>„%1“ nimmt diese Art von Wert nicht an. Das Handbuch nennt die möglichen Werte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;. The manual lists what it takes.</source>
        <translation>„%1“ kann nicht „%2“ sein. Das Handbuch nennt die möglichen Werte.</translation>
    </message>
    <message>
        <source>A &quot;%1&quot; block cannot stand here. Move it to a place that its shape fits.</source>
        <translation>Ein Block „%1“ kann hier nicht stehen. Setzen Sie ihn an eine Stelle, zu der seine Form passt.</translation>
    </message>
    <message>
        <source>A turntable moves the view, so it cannot be seen through a Camera item. Choose one or the other.</source>
        <translation>Ein Drehteller bewegt die Ansicht und lässt sich daher nicht durch ein Kameraobjekt sehen. Wählen Sie eines von beiden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no holes. Choose another part.</source>
        <translation>„%1“ hat keine Löcher. Wählen Sie ein anderes Teil.</translation>
    </message>
    <message>
        <source>What is placed on %1 lies more than %2 m from the origin, or is absurdly large. Correct that line.</source>
        <translation>Was in %1 platziert wird, liegt mehr als %2 m vom Ursprung entfernt oder ist unsinnig groß. Korrigieren Sie diese Zeile.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON.</source>
        <translation>Zeile %1 ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>A document&apos;s maps can have at most %1 tiles together. Remove a scene, or use a smaller map.</source>
        <translation>Die Karten eines Dokuments können zusammen höchstens %1 Kacheln haben. Entfernen Sie eine Szene oder nehmen Sie eine kleinere Karte.</translation>
    </message>
    <message>
        <source>Its pictures are larger than 8K. Scale it down first.</source>
        <translation>Seine Bilder sind größer als 8K. Verkleinern Sie es zuerst.</translation>
    </message>
    <message>
        <source>%1 is not a name for a file in the chosen folder. Choose another name.</source>
        <translation>%1 ist kein Name für eine Datei im gewählten Ordner. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>It refers to other files. Embed its pictures as PNG or JPEG, or save it as a PNG.</source>
        <translation>Es verweist auf andere Dateien. Betten Sie die Bilder als PNG oder JPEG ein oder speichern Sie es als PNG.</translation>
    </message>
    <message>
        <source>Tries to bring the holes together</source>
        <translation>Versucht, die Löcher zusammenzubringen</translation>
    </message>
    <message>
        <source>It uses %1, which is larger than %2 MB. Split that file.</source>
        <translation>Es verwendet %1, und diese Datei ist größer als %2 MB. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>You have no room for more of %1. Drop something first.</source>
        <translation>Sie haben keinen Platz für mehr: %1. Legen Sie zuerst etwas ab.</translation>
    </message>
    <message>
        <source>Column</source>
        <comment>of tiles</comment>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is built in, and has not been changed. Only your own definitions can be removed.</source>
        <translation>„%1“ ist eingebaut und wurde nicht geändert. Nur eigene Definitionen lassen sich entfernen.</translation>
    </message>
    <message>
        <source>%1 cannot be made of &quot;%2&quot;. Choose another material.</source>
        <translation>%1 lässt sich nicht aus „%2“ herstellen. Wählen Sie ein anderes Material.</translation>
    </message>
    <message>
        <source>There is no item called &quot;%1&quot;. Define it, or check its spelling.</source>
        <translation>Es gibt keinen Gegenstand namens „%1“. Definieren Sie es oder prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>There is no recipe called &quot;%1&quot;. Define it, or check its spelling.</source>
        <translation>Es gibt kein Rezept namens „%1“. Definieren Sie es oder prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>There is no entity called &quot;%1&quot;. Define it, or check its spelling.</source>
        <translation>Es gibt keine Entität namens „%1“. Definieren Sie es oder prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>There is no model called &quot;%1&quot;. Define it, or check its spelling.</source>
        <translation>Es gibt kein Modell namens „%1“. Definieren Sie es oder prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>You carry nothing there. Choose another item.</source>
        <translation>Dort tragen Sie nichts. Wählen Sie einen anderen Gegenstand.</translation>
    </message>
    <message>
        <source>%1 cannot be equipped. Choose another item.</source>
        <translation>%1 lässt sich nicht anlegen. Wählen Sie einen anderen Gegenstand.</translation>
    </message>
    <message>
        <source>%1 needs a limb that you lack: %2. Choose another item.</source>
        <translation>%1 braucht ein Körperteil, das Ihnen fehlt: %2. Wählen Sie einen anderen Gegenstand.</translation>
    </message>
    <message>
        <source>%1 is taken by %2. Take that off first.</source>
        <translation>%1 ist von %2 belegt. Legen Sie das zuerst ab.</translation>
    </message>
    <message>
        <source>%1 cannot be consumed. Choose another item.</source>
        <translation>%1 lässt sich nicht verzehren. Wählen Sie einen anderen Gegenstand.</translation>
    </message>
    <message>
        <source>It takes %1 of %2 at a time. Gather more first.</source>
        <translation>Dafür braucht es jeweils %1 × %2. Sammeln Sie zuerst mehr.</translation>
    </message>
    <message>
        <source>%1 has no weight, so nothing can be made of it. Choose another item.</source>
        <translation>%1 hat kein Gewicht, daher lässt sich nichts daraus herstellen. Wählen Sie einen anderen Gegenstand.</translation>
    </message>
    <message>
        <source>The submodel of %1 cannot be placed here. Choose another recipe.</source>
        <translation>Die Baugruppe von %1 lässt sich hier nicht platzieren. Wählen Sie ein anderes Rezept.</translation>
    </message>
    <message>
        <source>A location needs dry land. Choose a tile above the water.</source>
        <translation>Ein Ort braucht trockenes Land. Wählen Sie eine Kachel über dem Wasser.</translation>
    </message>
    <message>
        <source>That is no dungeon entrance. Choose a location that is one.</source>
        <translation>Das ist kein Verlieseingang. Wählen Sie einen Ort, der einer ist.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a damaged picture. Leave it out, and choose the picture again.</source>
        <translation>„%1“ ist ein beschädigtes Bild. Lassen Sie es weg und wählen Sie das Bild erneut.</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>There is no texture called &quot;%1&quot;. Define it, or check its spelling.</source>
        <translation>Es gibt keine Textur namens „%1“. Definieren Sie sie oder prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>Lagen</translation>
    </message>
    <message>
        <source>Blocks in a course</source>
        <translation>Blöcke je Lage</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>Versetzt</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>The sun is there. Choose a free tile.</source>
        <translation>Dort ist die Sonne. Wählen Sie ein freies Feld.</translation>
    </message>
    <message>
        <source>%1 is there. Choose a free tile.</source>
        <translation>Dort ist %1. Wählen Sie ein freies Feld.</translation>
    </message>
</context>
<context>
    <name>trunnion::TileModel</name>
    <message>
        <source>%1, No. %2</source>
        <translation>%1, Nr. %2</translation>
    </message>
    <message>
        <source>%1, %L2 g</source>
        <translation>%1, %L2 g</translation>
    </message>
    <message>
        <source>Type: %1</source>
        <translation>Typ: %1</translation>
    </message>
    <message>
        <source>You are %L1 short.</source>
        <translation>Fehlmenge: %L1.</translation>
    </message>
    <message>
        <source>You have %L1 left.</source>
        <translation>Sie haben noch %L1.</translation>
    </message>
    <message>
        <source>Some dimensions are estimates.</source>
        <translation>Einige Maße sind geschätzt.</translation>
    </message>
</context>
<context>
    <name>trunnion::TrainDiagram</name>
    <message>
        <source>carries</source>
        <translation>trägt</translation>
    </message>
    <message>
        <source>internal</source>
        <translation>innen</translation>
    </message>
    <message>
        <source>bevel</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>contrate</source>
        <translation>Kronrad</translation>
    </message>
    <message>
        <source>helical</source>
        <translation>schräg</translation>
    </message>
    <message>
        <source>worm</source>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>rack</source>
        <translation>Stange</translation>
    </message>
    <message>
        <source>clutch</source>
        <translation>Kupplung</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>belt</source>
        <translation>Riemen</translation>
    </message>
    <message>
        <source>still</source>
        <translation>steht</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>Diagram of the train</source>
        <translation>Getriebeschema</translation>
    </message>
    <message>
        <source>Each shaft with its gears&apos; teeth, and below it its turns for each turn of the first</source>
        <translation>Jede Welle mit den Zähnen ihrer Räder, darunter ihre Umdrehungen je Umdrehung der ersten</translation>
    </message>
</context>
<context>
    <name>trunnion::TransportBar</name>
    <message>
        <source>Physics…</source>
        <translation>Physik…</translation>
    </message>
    <message>
        <source>Contacts, friction, gear efficiency and motion only</source>
        <translation>Kontakte, Reibung, Wirkungsgrad und „Nur Bewegung“</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The run&apos;s time. Type one, such as 90 or 12 h, to go there.</source>
        <translation>Die Zeit des Laufs. Geben Sie eine ein, etwa 90 oder 12 h, um dorthin zu springen.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast the run&apos;s time passes</source>
        <translation>Wie schnell die Zeit des Laufs vergeht</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Maximal</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>%L1× reached</source>
        <translation>%L1× erreicht</translation>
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
        <translation>Vorbereitung…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>In Ruhe</translation>
    </message>
</context>
<context>
    <name>trunnion::ViewActions</name>
    <message>
        <source>Save Scree&amp;nshot…</source>
        <translation>Bildschirmf&amp;oto speichern…</translation>
    </message>
    <message>
        <source>Save the view as a PNG file.</source>
        <translation>Die Ansicht als PNG-Datei speichern.</translation>
    </message>
    <message>
        <source>&amp;Copy Screenshot</source>
        <translation>Bildschirmfoto &amp;kopieren</translation>
    </message>
    <message>
        <source>Put a picture of the view on the clipboard.</source>
        <translation>Ein Bild der Ansicht in die Zwischenablage legen.</translation>
    </message>
    <message>
        <source>Select and &amp;Drag</source>
        <translation>Wählen und &amp;ziehen</translation>
    </message>
    <message>
        <source>Select parts, and drag them from hole to hole.</source>
        <translation>Teile auswählen und von Loch zu Loch ziehen.</translation>
    </message>
    <message>
        <source>&amp;Move Handles</source>
        <translation>&amp;Verschiebegriffe</translation>
    </message>
    <message>
        <source>Move the selection along an axis.</source>
        <translation>Die Auswahl entlang einer Achse verschieben.</translation>
    </message>
    <message>
        <source>R&amp;otate Handles</source>
        <translation>&amp;Drehgriffe</translation>
    </message>
    <message>
        <source>Turn the selection about an axis.</source>
        <translation>Die Auswahl um eine Achse drehen.</translation>
    </message>
    <message>
        <source>Resi&amp;ze Handles</source>
        <translation>&amp;Größengriffe</translation>
    </message>
    <message>
        <source>Make a strip, plate, rod or scene item longer or shorter.</source>
        <translation>Ein Lochband, eine Platte, eine Welle oder ein Szenenobjekt verlängern oder kürzen.</translation>
    </message>
    <message>
        <source>M&amp;easure</source>
        <translation>&amp;Messen</translation>
    </message>
    <message>
        <source>Measure from hole to hole.</source>
        <translation>Von Loch zu Loch messen.</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>&amp;Alles einpassen</translation>
    </message>
    <message>
        <source>Bring the whole model into view.</source>
        <translation>Das ganze Modell ins Bild holen.</translation>
    </message>
    <message>
        <source>&amp;Focus on Selection</source>
        <translation>Aus&amp;wahl einpassen</translation>
    </message>
    <message>
        <source>Fill the view with what is selected.</source>
        <translation>Die Ansicht mit der Auswahl füllen.</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Move the camera closer.</source>
        <translation>Die Kamera näher heranfahren.</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Move the camera back.</source>
        <translation>Die Kamera zurückfahren.</translation>
    </message>
    <message>
        <source>Look at the model from this side.</source>
        <translation>Das Modell von dieser Seite ansehen.</translation>
    </message>
    <message>
        <source>&amp;Look From</source>
        <translation>&amp;Blick von</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>&amp;Vorn</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Hinten</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Links</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Rechts</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>&amp;Oben</translation>
    </message>
    <message>
        <source>B&amp;ottom</source>
        <translation>&amp;Unten</translation>
    </message>
    <message>
        <source>&amp;Corner</source>
        <translation>&amp;Ecke</translation>
    </message>
    <message>
        <source>&amp;Orthographic</source>
        <translation>&amp;Orthogonal</translation>
    </message>
    <message>
        <source>Draw without perspective.</source>
        <translation>Ohne Perspektive zeichnen.</translation>
    </message>
    <message>
        <source>&amp;See Through</source>
        <translation>&amp;Durchsicht</translation>
    </message>
    <message>
        <source>Turn all but the selection to glass.</source>
        <translation>Alles außer der Auswahl gläsern zeigen.</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>Show the grid on the floor.</source>
        <translation>Das Raster auf dem Boden zeigen.</translation>
    </message>
    <message>
        <source>Light &amp;Helpers</source>
        <translation>&amp;Lichtsymbole</translation>
    </message>
    <message>
        <source>Show where the lights are. They shine either way.</source>
        <translation>Zeigen, wo die Lichter sind. Sie leuchten so oder so.</translation>
    </message>
    <message>
        <source>&amp;Walls</source>
        <translation>Wä&amp;nde</translation>
    </message>
    <message>
        <source>Show the scene&apos;s walls.</source>
        <translation>Die Wände der Szene zeigen.</translation>
    </message>
    <message>
        <source>A&amp;reas</source>
        <translation>B&amp;ereiche</translation>
    </message>
    <message>
        <source>Show the borders of the scene&apos;s areas.</source>
        <translation>Die Grenzen der Bereiche der Szene zeigen.</translation>
    </message>
    <message>
        <source>Look &amp;Through Camera</source>
        <translation>Durch Kamera &amp;schauen</translation>
    </message>
    <message>
        <source>See what the selected camera sees, or each camera in turn.</source>
        <translation>Sehen, was die gewählte Kamera sieht, oder der Reihe nach jede.</translation>
    </message>
    <message>
        <source>Save Screenshot</source>
        <translation>Bildschirmfoto speichern</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
</context>
<context>
    <name>trunnion::ViewCube</name>
    <message>
        <source>View cube</source>
        <translation>Ansichtswürfel</translation>
    </message>
    <message>
        <source>Click a face, an edge or a corner to look from there.</source>
        <translation>Klicken Sie auf eine Fläche, Kante oder Ecke, um von dort zu schauen.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
</context>
<context>
    <name>trunnion::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>The model cannot be shown</source>
        <translation>Das Modell lässt sich nicht anzeigen</translation>
    </message>
    <message>
        <source>Drag a part here to begin</source>
        <translation>Ziehen Sie zum Beginnen ein Teil hierher</translation>
    </message>
    <message>
        <source>Take a strip from the Parts panel. Bring the next one to a hole of it, and the two are bolted together.</source>
        <translation>Nehmen Sie ein Lochband aus dem Bereich „Teile“. Bringen Sie das nächste an eines seiner Löcher, und beide werden verschraubt.</translation>
    </message>
</context>
<context>
    <name>trunnion::WalkView</name>
    <message>
        <source>W A S D, arrows</source>
        <translation>W A S D, Pfeile</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Umsehen</translation>
    </message>
    <message>
        <source>Click, E</source>
        <translation>Klick, E</translation>
    </message>
    <message>
        <source>Use, pick up</source>
        <translation>Benutzen, aufheben</translation>
    </message>
    <message>
        <source>Shift, C</source>
        <translation>Umschalt, C</translation>
    </message>
    <message>
        <source>Hurry, crouch</source>
        <translation>Eilen, ducken</translation>
    </message>
    <message>
        <source>Stop Walking  [Esc]</source>
        <translation>Rundgang beenden  [Esc]</translation>
    </message>
    <message>
        <source>W&amp;alk</source>
        <translation>&amp;Rundgang</translation>
    </message>
    <message>
        <source>Walks through the scene from its Entrance, while the model runs.</source>
        <translation>Geht vom Eingang aus durch die Szene, während das Modell läuft.</translation>
    </message>
    <message>
        <source>Seen through a camera. Walk on to go back.</source>
        <translation>Blick durch eine Kamera. Weitergehen kehrt zurück.</translation>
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
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Loosen the fewest fastenings that free it</source>
        <translation>Die wenigsten Verbindungen lösen, die es freigeben</translation>
    </message>
    <message>
        <source>Pick a Part</source>
        <translation>Teil wählen</translation>
    </message>
    <message>
        <source>Click any part, even inside a group or a submodel</source>
        <translation>Klicken Sie auf ein beliebiges Teil, auch in einer Gruppe oder Baugruppe</translation>
    </message>
    <message>
        <source>Select the part that should move. The fewest bolts or meshes that lock it are named here.</source>
        <translation>Wählen Sie das Teil, das sich bewegen soll. Hier stehen dann die wenigsten Schrauben oder Eingriffe, die es blockieren.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Loosen %L1</source>
        <translation>%L1 lösen</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>It can move</source>
        <translation>Es ist beweglich</translation>
    </message>
</context>
<context>
    <name>trunnion::site::BuildPage</name>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation>Siedlung</translation>
    </message>
    <message>
        <source>Archaeology site</source>
        <translation>Ausgrabungsstätte</translation>
    </message>
    <message>
        <source>Dungeon entrance</source>
        <translation>Verlieseingang</translation>
    </message>
    <message>
        <source>Definitions (*.json)</source>
        <translation>Definitionen (*.json)</translation>
    </message>
    <message>
        <source>Constructions</source>
        <translation>Bauwerke</translation>
    </message>
    <message>
        <source>Actors, furniture and plants</source>
        <translation>Akteure, Möbel und Pflanzen</translation>
    </message>
    <message>
        <source>Items and materials</source>
        <translation>Gegenstände und Materialien</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Click an entry, then the map.</source>
        <translation>Klicken Sie auf einen Eintrag, dann auf die Karte.</translation>
    </message>
    <message>
        <source>The entry&apos;s definition. A new id makes a copy.</source>
        <translation>Die Definition des Eintrags. Eine neue ID erzeugt eine Kopie.</translation>
    </message>
    <message>
        <source>Remove or Reset Definition</source>
        <translation>Definition entfernen/zurücksetzen</translation>
    </message>
    <message>
        <source>Make Parts of This</source>
        <translation>Teile hieraus fertigen</translation>
    </message>
    <message>
        <source>Restore Usual Material</source>
        <translation>Standardmaterial verwenden</translation>
    </message>
    <message>
        <source>Show ceilings</source>
        <translation>Decken zeigen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Import Definitions</source>
        <translation>Definitionen importieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Make Recipe of Submodel</source>
        <translation>Rezept aus Baugruppe</translation>
    </message>
    <message>
        <source>Export Definitions</source>
        <translation>Definitionen exportieren</translation>
    </message>
    <message>
        <source>The model&apos;s material costs %L1.</source>
        <translation>Das Material des Modells kostet %L1.</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Bild auswählen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.gif *.bmp *.webp *.tif *.tiff *.svg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.gif *.bmp *.webp *.tif *.tiff *.svg)</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Bild wird gelesen…</translation>
    </message>
</context>
<context>
    <name>trunnion::site::PlacesPage</name>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Choose on Map</source>
        <translation>Auf Karte wählen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Open Dungeon</source>
        <translation>Verlies öffnen</translation>
    </message>
    <message>
        <source>settlement</source>
        <translation>Siedlung</translation>
    </message>
    <message>
        <source>archaeology site</source>
        <translation>Ausgrabungsstätte</translation>
    </message>
    <message>
        <source>dungeon</source>
        <translation>Verlies</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Choose a location above, or any tile or thing on the map.</source>
        <translation>Wählen Sie oben einen Ort, oder eine Kachel oder etwas anderes auf der Karte.</translation>
    </message>
</context>
<context>
    <name>trunnion::site::SiteWalk</name>
    <message>
        <source>Nourishment %1 %</source>
        <translation>Sättigung %1 %</translation>
    </message>
    <message>
        <source>, %1 % left</source>
        <translation>, noch %1 %</translation>
    </message>
    <message>
        <source>, equipped</source>
        <translation>, angelegt</translation>
    </message>
    <message>
        <source>%L1 kg, worth %L2</source>
        <translation>%L1 kg, Wert %L2</translation>
    </message>
    <message>
        <source>1–9 choose, F consume, Q equip, G drop</source>
        <translation>1–9 wählen, F verzehren, Q anlegen, G ablegen</translation>
    </message>
</context>
</TS>
