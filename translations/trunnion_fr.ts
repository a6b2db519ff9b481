<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Booklet</name>
    <message>
        <source>Parts list</source>
        <translation>Liste des pièces</translation>
    </message>
    <message>
        <source>Parts to buy for %1</source>
        <translation>Pièces à acheter pour %1</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>coûte %1</translation>
    </message>
    <message>
        <source>Nothing: you own every part.</source>
        <translation>Rien&#xa0;: vous avez toutes les pièces.</translation>
    </message>
    <message>
        <source>Those with prices cost %1.</source>
        <translation>Celles qui ont un prix coûtent %1.</translation>
    </message>
    <message>
        <source>Building instructions</source>
        <translation>Notice de montage</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 mm</source>
        <translation>%1 × %2 × %3 mm</translation>
    </message>
    <message>
        <source>What you have built already is pale. New parts are in colour, and letters tell them apart.</source>
        <translation>Ce qui est déjà monté est pâle. Les nouvelles pièces sont en couleur et repérées par des lettres.</translation>
    </message>
    <message>
        <source>Orange bolts are done up tight.</source>
        <translation>Les boulons orange sont serrés à fond.</translation>
    </message>
    <message>
        <source>Blue bolts are pivots: two nuts lock each other, and the parts turn.</source>
        <translation>Les boulons bleus sont des pivots&#xa0;: écrou et contre-écrou se bloquent, et les pièces tournent.</translation>
    </message>
    <message>
        <source>In the notes, parts in brackets are built already. “Tight” and “loose” are set screws.</source>
        <translation>Dans les notes, les pièces entre parenthèses sont déjà montées. «&#xa0;Serré&#xa0;» et «&#xa0;desserré&#xa0;» désignent les vis d’arrêt.</translation>
    </message>
</context>
<context>
    <name>ChapterPages</name>
    <message>
        <source>Main assembly</source>
        <translation>Assemblage principal</translation>
    </message>
    <message>
        <source>Build %L1</source>
        <translation>À monter %L1 fois</translation>
    </message>
    <message>
        <source>Page %L1</source>
        <translation>Page %L1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Étape %1</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Chassis</source>
        <translation>Châssis</translation>
    </message>
    <message>
        <source>Rear axle</source>
        <translation>Essieu arrière</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Front axle</source>
        <translation>Essieu avant</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Moteur</translation>
    </message>
    <message>
        <source>Motor shaft</source>
        <translation>Arbre du moteur</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Siège</translation>
    </message>
    <message>
        <source>Bonnet</source>
        <translation>Capot</translation>
    </message>
    <message>
        <source>Nose</source>
        <translation>Nez</translation>
    </message>
    <message>
        <source>King pin</source>
        <translation>Pivot de direction</translation>
    </message>
    <message>
        <source>Front plate</source>
        <translation>Platine avant</translation>
    </message>
    <message>
        <source>Back plate</source>
        <translation>Platine arrière</translation>
    </message>
    <message>
        <source>Seconds rod</source>
        <translation>Tringle des secondes</translation>
    </message>
    <message>
        <source>Reversing rod</source>
        <translation>Tringle d’inversion</translation>
    </message>
    <message>
        <source>Third rod</source>
        <translation>Troisième tringle</translation>
    </message>
    <message>
        <source>Fourth rod</source>
        <translation>Quatrième tringle</translation>
    </message>
    <message>
        <source>Minute rod</source>
        <translation>Tringle des minutes</translation>
    </message>
    <message>
        <source>Motion work rod</source>
        <translation>Tringle de la minuterie</translation>
    </message>
    <message>
        <source>Hour wheel</source>
        <translation>Roue des heures</translation>
    </message>
    <message>
        <source>Hour hand</source>
        <translation>Aiguille des heures</translation>
    </message>
    <message>
        <source>Minute hand</source>
        <translation>Aiguille des minutes</translation>
    </message>
    <message>
        <source>Second hand</source>
        <translation>Trotteuse</translation>
    </message>
    <message>
        <source>Slewing rod</source>
        <translation>Tringle d’orientation</translation>
    </message>
    <message>
        <source>First sheave</source>
        <translation>Premier réa</translation>
    </message>
    <message>
        <source>Second sheave</source>
        <translation>Deuxième réa</translation>
    </message>
    <message>
        <source>Hoist motor</source>
        <translation>Moteur de levage</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Tambour</translation>
    </message>
    <message>
        <source>Block sheave</source>
        <translation>Réa du moufle</translation>
    </message>
    <message>
        <source>Becket</source>
        <translation>Ringot</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Socle</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Jib</source>
        <translation>Flèche</translation>
    </message>
    <message>
        <source>Winch</source>
        <translation>Treuil</translation>
    </message>
    <message>
        <source>Hook block</source>
        <translation>Moufle à crochet</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Back wall</source>
        <translation>Mur du fond</translation>
    </message>
    <message>
        <source>Side wall</source>
        <translation>Mur latéral</translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Hall light</source>
        <translation>Éclairage du hall</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lampe</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Exit sign</source>
        <translation>Panneau de sortie</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Salle</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>The Walking Machine</source>
        <translation>La machine à marcher</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Film</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Diapositives</translation>
    </message>
    <message>
        <source>Live from the workshop</source>
        <translation>En direct de l’atelier</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Affiche</translation>
    </message>
    <message>
        <source>Displays</source>
        <translation>Affichages</translation>
    </message>
    <message>
        <source>Trophy stand</source>
        <translation>Support du trophée</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>Trophée</translation>
    </message>
    <message>
        <source>Ball stand</source>
        <translation>Support du ballon</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ballon</translation>
    </message>
    <message>
        <source>Left cone</source>
        <translation>Cône gauche</translation>
    </message>
    <message>
        <source>Right cone</source>
        <translation>Cône droit</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Accessoires</translation>
    </message>
    <message>
        <source>Plinth</source>
        <translation>Piédestal</translation>
    </message>
    <message>
        <source>Close-up button</source>
        <translation>Bouton de gros plan</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Step up to start it</source>
        <translation>Approchez, elle part</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Gros plan</translation>
    </message>
    <message>
        <source>Near the model</source>
        <translation>Près du modèle</translation>
    </message>
    <message>
        <source>Post 1</source>
        <translation>Poteau 1</translation>
    </message>
    <message>
        <source>Post 2</source>
        <translation>Poteau 2</translation>
    </message>
    <message>
        <source>Post 3</source>
        <translation>Poteau 3</translation>
    </message>
    <message>
        <source>Post 4</source>
        <translation>Poteau 4</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Objet exposé</translation>
    </message>
    <message>
        <source>Crankshaft</source>
        <translation>Vilebrequin</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Marcheur</translation>
    </message>
    <message>
        <source>Welcome! Click the red button for a closer look.</source>
        <translation>Bienvenue&#xa0;! Cliquez sur le bouton rouge pour voir de plus près.</translation>
    </message>
    <message>
        <source>Crank</source>
        <translation>Manivelle</translation>
    </message>
    <message>
        <source>Rocker</source>
        <translation>Balancier</translation>
    </message>
    <message>
        <source>Coupler</source>
        <translation>Bielle</translation>
    </message>
    <message>
        <source>Driving axle</source>
        <translation>Essieu moteur</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Côté droit</translation>
    </message>
    <message>
        <source>Right rear rocker</source>
        <translation>Balancier arrière droit</translation>
    </message>
    <message>
        <source>Right rear coupler</source>
        <translation>Bielle arrière droite</translation>
    </message>
    <message>
        <source>Right front rocker</source>
        <translation>Balancier avant droit</translation>
    </message>
    <message>
        <source>Right front coupler</source>
        <translation>Bielle avant droite</translation>
    </message>
    <message>
        <source>Right coupling rod</source>
        <translation>Bielle d’accouplement droite</translation>
    </message>
    <message>
        <source>Right legs</source>
        <translation>Pattes droites</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>Côté gauche</translation>
    </message>
    <message>
        <source>Left rear rocker</source>
        <translation>Balancier arrière gauche</translation>
    </message>
    <message>
        <source>Left rear coupler</source>
        <translation>Bielle arrière gauche</translation>
    </message>
    <message>
        <source>Left front rocker</source>
        <translation>Balancier avant gauche</translation>
    </message>
    <message>
        <source>Left front coupler</source>
        <translation>Bielle avant gauche</translation>
    </message>
    <message>
        <source>Left coupling rod</source>
        <translation>Bielle d’accouplement gauche</translation>
    </message>
    <message>
        <source>Left legs</source>
        <translation>Pattes gauches</translation>
    </message>
    <message>
        <source>Input shaft</source>
        <translation>Arbre d’entrée</translation>
    </message>
    <message>
        <source>Middle shaft</source>
        <translation>Arbre intermédiaire</translation>
    </message>
    <message>
        <source>Output shaft</source>
        <translation>Arbre de sortie</translation>
    </message>
    <message>
        <source>Front wall</source>
        <translation>Paroi avant</translation>
    </message>
    <message>
        <source>Rear wall</source>
        <translation>Paroi arrière</translation>
    </message>
    <message>
        <source>Left wheel</source>
        <translation>Roue gauche</translation>
    </message>
    <message>
        <source>Right wheel</source>
        <translation>Roue droite</translation>
    </message>
    <message>
        <source>First pinion</source>
        <translation>Premier pignon</translation>
    </message>
    <message>
        <source>Second pinion</source>
        <translation>Deuxième pignon</translation>
    </message>
    <message>
        <source>Third pinion</source>
        <translation>Troisième pignon</translation>
    </message>
    <message>
        <source>First wheel</source>
        <translation>Première roue</translation>
    </message>
    <message>
        <source>Second wheel</source>
        <translation>Deuxième roue</translation>
    </message>
    <message>
        <source>Third wheel</source>
        <translation>Troisième roue</translation>
    </message>
    <message>
        <source>Final drive pinion</source>
        <translation>Pignon d’attaque</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Sélecteur</translation>
    </message>
    <message>
        <source>Selector fork</source>
        <translation>Fourchette de sélection</translation>
    </message>
    <message>
        <source>Cage contrate</source>
        <translation>Roue de champ de la cage</translation>
    </message>
    <message>
        <source>Left half shaft</source>
        <translation>Demi-arbre gauche</translation>
    </message>
    <message>
        <source>Right half shaft</source>
        <translation>Demi-arbre droit</translation>
    </message>
    <message>
        <source>Differential</source>
        <translation>Différentiel</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Support</translation>
    </message>
    <message>
        <source>Crank pivot</source>
        <translation>Pivot de la manivelle</translation>
    </message>
    <message>
        <source>Rocker pivot</source>
        <translation>Pivot du balancier</translation>
    </message>
    <message>
        <source>Crank pin</source>
        <translation>Maneton</translation>
    </message>
    <message>
        <source>Knee</source>
        <translation>Genou</translation>
    </message>
    <message>
        <source>Lower arm</source>
        <translation>Bras inférieur</translation>
    </message>
    <message>
        <source>Arm gear</source>
        <translation>Roue du bras</translation>
    </message>
    <message>
        <source>Band post</source>
        <translation>Attache de l’élastique</translation>
    </message>
    <message>
        <source>Ballast</source>
        <translation>Lest</translation>
    </message>
    <message>
        <source>Upper arm</source>
        <translation>Bras supérieur</translation>
    </message>
    <message>
        <source>Pinion</source>
        <translation>Pignon</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Bâti</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>Bras</translation>
    </message>
    <message>
        <source>Carriage</source>
        <translation>Chariot</translation>
    </message>
    <message>
        <source>Motor unit</source>
        <translation>Bloc moteur</translation>
    </message>
</context>
<context>
    <name>LotWords</name>
    <message>
        <source>No. %1</source>
        <translation>N° %1</translation>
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
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Take back the last step.</source>
        <translation>Annuler la dernière action.</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Do the undone step again.</source>
        <translation>Refaire l’action annulée.</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>QMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Édition</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Sélection</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Construire</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Si&amp;mulate</source>
        <translation>Si&amp;muler</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>Fe&amp;nêtre</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>What it turns in</source>
        <translation>Son palier</translation>
    </message>
    <message>
        <source>Items %L1 to %L2</source>
        <translation>Objets %L1 à %L2</translation>
    </message>
    <message>
        <source>Bolts</source>
        <translation>Boulons</translation>
    </message>
    <message>
        <source>submodel</source>
        <translation>sous-modèle</translation>
    </message>
    <message>
        <source>grounded</source>
        <translation>ancré</translation>
    </message>
    <message>
        <source>one scene only</source>
        <translation>une seule scène</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>else</source>
        <translation>sinon</translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>(supprimé)</translation>
    </message>
    <message>
        <source>item</source>
        <translation>objet</translation>
    </message>
    <message>
        <source>area</source>
        <translation>zone</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>mur</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>diapos</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>caméra</translation>
    </message>
    <message>
        <source>part</source>
        <translation>pièce</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>rpm</source>
        <translation>tr/min</translation>
    </message>
</context>
<context>
    <name>trunnion::AmountPrompt</name>
    <message>
        <source>Move by</source>
        <translation>Déplacer de</translation>
    </message>
    <message>
        <source>Turn by</source>
        <translation>Tourner de</translation>
    </message>
    <message>
        <source>Lengthen by</source>
        <translation>Allonger de</translation>
    </message>
</context>
<context>
    <name>trunnion::BalancePage</name>
    <message>
        <source>Build something, and its centre of mass is shown over its base.</source>
        <translation>Construisez quelque chose pour voir son centre de masse au-dessus de sa base.</translation>
    </message>
    <message>
        <source>It weighs %L1 g, centred %L2 mm above its base.</source>
        <translation>Il pèse %L1 g, centré à %L2 mm au-dessus de sa base.</translation>
    </message>
    <message>
        <source>The centre is %L1 mm inside the nearest edge, so it can lean %L2° before it tips.</source>
        <translation>Le centre est à %L1 mm en deçà du bord le plus proche&#xa0;: il peut pencher de %L2° avant de basculer.</translation>
    </message>
    <message>
        <source>The centre is %L1 mm outside the base. Widen the base, or add a counterweight.</source>
        <translation>Le centre est à %L1 mm hors de la base. Élargissez-la ou ajoutez un contrepoids.</translation>
    </message>
    <message>
        <source>Grounded</source>
        <translation>Ancré</translation>
    </message>
    <message>
        <source>It stands</source>
        <translation>Il tient debout</translation>
    </message>
    <message>
        <source>It tips over</source>
        <translation>Il bascule</translation>
    </message>
    <message>
        <source>It would stand without being fixed.</source>
        <translation>Il tiendrait debout sans être ancré.</translation>
    </message>
    <message>
        <source>It would tip over if it were not fixed.</source>
        <translation>Il basculerait s’il n’était pas ancré.</translation>
    </message>
</context>
<context>
    <name>trunnion::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>Fermer ce message</translation>
    </message>
</context>
<context>
    <name>trunnion::BasePlan</name>
    <message>
        <source>The base, from above</source>
        <translation>La base, vue de dessus</translation>
    </message>
</context>
<context>
    <name>trunnion::BendDialog</name>
    <message>
        <source>Bend</source>
        <translation>Cintrer</translation>
    </message>
    <message>
        <source>The &amp;other way</source>
        <translation>Dans l’&amp;autre sens</translation>
    </message>
    <message>
        <source>&amp;Radius</source>
        <translation>&amp;Rayon</translation>
    </message>
    <message>
        <source>A bolted hole stays where it is. A radius of 0 flattens the part.</source>
        <translation>Un trou boulonné reste en place. Un rayon de 0 aplatit la pièce.</translation>
    </message>
</context>
<context>
    <name>trunnion::BlockPalette</name>
    <message>
        <source>Blocks</source>
        <translation>Blocs</translation>
    </message>
</context>
<context>
    <name>trunnion::BuildMenu</name>
    <message>
        <source>Filling holes</source>
        <translation>Boulonnage des trous</translation>
    </message>
    <message>
        <source>&amp;Bolt Two Holes</source>
        <translation>&amp;Boulonner deux trous</translation>
    </message>
    <message>
        <source>Bring two holes together and bolt them</source>
        <translation>Réunir deux trous et les boulonner</translation>
    </message>
    <message>
        <source>Spa&amp;n Two Holes</source>
        <translation>Re&amp;lier deux trous</translation>
    </message>
    <message>
        <source>Pick two holes and get a strip across them, bolted at both ends</source>
        <translation>Choisir deux trous et les relier par une bande boulonnée aux deux bouts</translation>
    </message>
    <message>
        <source>&amp;Swing to a Hole</source>
        <translation>Pi&amp;voter vers un trou</translation>
    </message>
    <message>
        <source>Turn a part about its bolt until a second hole lines up, and bolt it</source>
        <translation>Tourner une pièce autour de son boulon jusqu’à aligner un second trou, et le boulonner</translation>
    </message>
    <message>
        <source>&amp;Fill Aligned Holes</source>
        <translation>&amp;Garnir les trous alignés</translation>
    </message>
    <message>
        <source>Bolt all the holes that line up, in the selection or else in the whole model</source>
        <translation>Boulonner tous les trous alignés, dans la sélection ou sinon dans tout le modèle</translation>
    </message>
    <message>
        <source>Fill &amp;Outermost Holes</source>
        <translation>Garnir les trous e&amp;xtrêmes</translation>
    </message>
    <message>
        <source>Like Fill Aligned Holes, but with only two bolts where parts share a run of holes</source>
        <translation>Comme «&#xa0;Garnir les trous alignés&#xa0;», mais avec deux boulons seulement par rangée de trous commune</translation>
    </message>
    <message>
        <source>&amp;Linear Array…</source>
        <translation>Réseau li&amp;néaire…</translation>
    </message>
    <message>
        <source>Repeat the selection along a line</source>
        <translation>Répéter la sélection le long d’une ligne</translation>
    </message>
    <message>
        <source>Circular &amp;Array…</source>
        <translation>Réseau circ&amp;ulaire…</translation>
    </message>
    <message>
        <source>Repeat the selection round an axis</source>
        <translation>Répéter la sélection autour d’un axe</translation>
    </message>
    <message>
        <source>&amp;Mirror…</source>
        <translation>S&amp;ymétrie…</translation>
    </message>
    <message>
        <source>Build the mirror image of the selection out of real parts</source>
        <translation>Construire le symétrique de la sélection avec de vraies pièces</translation>
    </message>
    <message>
        <source>&amp;Change Length or Type…</source>
        <translation>Changer de longueur ou de &amp;type…</translation>
    </message>
    <message>
        <source>Swap the selected parts for others, keeping the bolts that still fit</source>
        <translation>Remplacer les pièces sélectionnées en gardant les boulons qui conviennent encore</translation>
    </message>
    <message>
        <source>Ben&amp;d…</source>
        <translation>C&amp;intrer…</translation>
    </message>
    <message>
        <source>Curl the selected strips and flexible plates to a radius</source>
        <translation>Cintrer à un rayon les bandes et plaques flexibles sélectionnées</translation>
    </message>
    <message>
        <source>Tight or &amp;Pivot</source>
        <translation>&amp;Serré ou pivot</translation>
    </message>
    <message>
        <source>Switch the selected bolts and bosses between tight and free to turn</source>
        <translation>Serrer ou laisser tourner les boulons et moyeux sélectionnés</translation>
    </message>
    <message>
        <source>&amp;Ground or Unground</source>
        <translation>&amp;Ancrer ou désancrer</translation>
    </message>
    <message>
        <source>Fix the selection to the world, or free it</source>
        <translation>Fixer la sélection au monde, ou la libérer</translation>
    </message>
</context>
<context>
    <name>trunnion::BusyBar</name>
    <message>
        <source>Working… Esc takes the edit back.</source>
        <translation>En cours… Échap annule la modification.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>En cours…</translation>
    </message>
</context>
<context>
    <name>trunnion::ChangeTypeDialog</name>
    <message>
        <source>Change Length or Type</source>
        <translation>Changer de longueur ou de type</translation>
    </message>
    <message>
        <source>Name, number, or “strip 13”</source>
        <translation>Nom, numéro ou «&#xa0;bande 13&#xa0;»</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>%1 (no. %2)</source>
        <translation>%1 (n° %2)</translation>
    </message>
</context>
<context>
    <name>trunnion::CircularArrayDialog</name>
    <message>
        <source>Circular Array</source>
        <translation>Réseau circulaire</translation>
    </message>
    <message>
        <source>&amp;Over</source>
        <translation>&amp;Sur</translation>
    </message>
    <message>
        <source>&amp;Axis</source>
        <translation>&amp;Axe</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Click a hole to go round it.</source>
        <translation>Cliquez sur un trou pour tourner autour.</translation>
    </message>
    <message>
        <source>The hole&apos;s</source>
        <translation>Celui du trou</translation>
    </message>
</context>
<context>
    <name>trunnion::ClashesPage</name>
    <message>
        <source>What to move</source>
        <translation>Ce qu’il faut déplacer</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Balayer</translation>
    </message>
    <message>
        <source>Move it through all its travel, and list what it runs into</source>
        <translation>Parcourir toute sa course et lister ce qu’il heurte</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>Runs into</source>
        <translation>Heurte</translation>
    </message>
    <message>
        <source>Sweep a drive or any other freedom through its travel, to find the parts that run into each other.</source>
        <translation>Balayez la course d’un entraînement ou d’une autre mobilité pour trouver les pièces qui se heurtent.</translation>
    </message>
    <message>
        <source>Nothing in the model can move, so there is nothing to sweep.</source>
        <translation>Rien ne peut bouger dans le modèle&#xa0;: il n’y a rien à balayer.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Sweeping…</source>
        <translation>Balayage…</translation>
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
        <translation>Sa course va de %1 à %2, à partir de sa position actuelle.</translation>
    </message>
    <message>
        <source>No clashes</source>
        <translation>Aucune collision</translation>
    </message>
    <message>
        <source>A clash at %1</source>
        <translation>Une collision à %1</translation>
    </message>
    <message>
        <source>Clashes: %L1</source>
        <translation>Collisions&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Click a clash to see it.</source>
        <translation>Cliquez sur une collision pour la voir.</translation>
    </message>
</context>
<context>
    <name>trunnion::ColourField</name>
    <message>
        <source>Choose a colour</source>
        <translation>Choisir une couleur</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habituelle</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Zinc</source>
        <translation>Zinc</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>Laiton</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>Usual Colour</source>
        <translation>Couleur habituelle</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Autre…</translation>
    </message>
</context>
<context>
    <name>trunnion::CommandSearch</name>
    <message>
        <source>Type the name of a command</source>
        <translation>Tapez le nom d’une commande</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
</context>
<context>
    <name>trunnion::ConnectDialog</name>
    <message>
        <source>Connect Stream</source>
        <translation>Connecter le flux</translation>
    </message>
    <message>
        <source>If this RTSP or HTTP address needs a password or a key, add it here. It is not kept.</source>
        <translation>Si cette adresse RTSP ou HTTP demande un mot de passe ou une clé, ajoutez-le ici. Il n’est pas conservé.</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>Give the LiveKit server, and a token for the room “%1”. The token is not kept.</source>
        <translation>Indiquez le serveur LiveKit et un jeton pour le salon «&#xa0;%1&#xa0;». Le jeton n’est pas conservé.</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>&amp;Serveur</translation>
    </message>
    <message>
        <source>&amp;Token</source>
        <translation>&amp;Jeton</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Connecter</translation>
    </message>
</context>
<context>
    <name>trunnion::CopyingDialog</name>
    <message>
        <source>How many there will be, with the original.</source>
        <translation>Le nombre total, original compris.</translation>
    </message>
    <message>
        <source>&amp;Count</source>
        <translation>&amp;Nombre</translation>
    </message>
</context>
<context>
    <name>trunnion::CurveEditor</name>
    <message>
        <source>Elevation curve</source>
        <translation>Courbe d’altitude</translation>
    </message>
    <message>
        <source>How high the ground is, from its lowest tile to its highest. Drag a point, click to add one, or right-click to remove one.</source>
        <translation>La hauteur du sol, de sa case la plus basse à la plus haute. Faites glisser un point, cliquez pour en ajouter un, clic droit pour le retirer.</translation>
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
        <translation>Ajouter un point</translation>
    </message>
    <message>
        <source>rpm</source>
        <translation>tr/min</translation>
    </message>
    <message>
        <source>Remove this point</source>
        <translation>Retirer ce point</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Couple</translation>
    </message>
</context>
<context>
    <name>trunnion::CustomModels</name>
    <message>
        <source>Custom Models</source>
        <translation>Modèles perso</translation>
    </message>
    <message>
        <source>&amp;Add GLB…</source>
        <translation>&amp;Ajouter un GLB…</translation>
    </message>
    <message>
        <source>Add Models</source>
        <translation>Ajouter des modèles</translation>
    </message>
    <message>
        <source>GLB models (*.glb)</source>
        <translation>Modèles GLB (*.glb)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Placer</translation>
    </message>
    <message>
        <source>GLB models on this list are kept with the document, to be placed again.</source>
        <translation>Les modèles GLB de cette liste sont gardés avec le document, pour être replacés.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Lecture de %1…</translation>
    </message>
</context>
<context>
    <name>trunnion::DocumentFile</name>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Ouverture de %1…</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>Importation de %1…</translation>
    </message>
    <message>
        <source>Recovering unsaved work…</source>
        <translation>Récupération du travail non enregistré…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Enregistrement de %1…</translation>
    </message>
    <message>
        <source>Edits cannot be kept for recovery, so save often: %1</source>
        <translation>Les modifications ne pourront pas être récupérées&#xa0;; enregistrez souvent&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>trunnion::DriveKeys</name>
    <message>
        <source>Dri&amp;ve</source>
        <translation>Pil&amp;oter</translation>
    </message>
    <message>
        <source>Runs the model with the keys working its motors, under a following camera.</source>
        <translation>Lance le modèle&#xa0;: les touches commandent ses moteurs et la caméra le suit.</translation>
    </message>
</context>
<context>
    <name>trunnion::DrivesPane</name>
    <message>
        <source>Nothing is driven. Double-click a joint, and tick Drive.</source>
        <translation>Rien n’est entraîné. Double-cliquez sur une liaison et cochez «&#xa0;Entraînement&#xa0;».</translation>
    </message>
    <message>
        <source>These last until you reset. Simulate ▸ Drive has keys for the marked drive.</source>
        <translation>Valable jusqu’à la réinitialisation. Simuler ▸ Entraînement a des touches pour l’entraînement marqué.</translation>
    </message>
    <message>
        <source>Drives %1 to %2 of %3 are shown; Next Drive goes on to the rest.</source>
        <translation>Entraînements %1 à %2 sur %3&#xa0;; «&#xa0;Entraînement suivant&#xa0;» passe aux autres.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Alimenté</translation>
    </message>
    <message>
        <source>The torque that it supplies</source>
        <translation>Le couple qu’il fournit</translation>
    </message>
    <message>
        <source>How far %1 is pushed from where it starts</source>
        <translation>De combien %1 est poussé depuis son point de départ</translation>
    </message>
    <message>
        <source>%1 N·m</source>
        <translation>%1 N·m</translation>
    </message>
    <message>
        <source>%1, %L2 % wound</source>
        <translation>%1, remonté à %L2 %</translation>
    </message>
</context>
<context>
    <name>trunnion::EditorActions</name>
    <message>
        <source>Copying…</source>
        <translation>Copie…</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Collage…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>Move the selection to the clipboard.</source>
        <translation>Déplacer la sélection dans le presse-papiers.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Copy the selection, to paste here or in another window.</source>
        <translation>Copier la sélection, pour la coller ici ou dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Add the clipboard&apos;s parts where they were, or beside whatever is there now.</source>
        <translation>Ajouter les pièces du presse-papiers à leur ancienne place, ou à côté de ce qui s’y trouve.</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>Put a copy of the selection beside it.</source>
        <translation>Placer une copie de la sélection à côté d’elle.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Remove the selection.</source>
        <translation>Supprimer la sélection.</translation>
    </message>
    <message>
        <source>Move the selection by one step.</source>
        <translation>Déplacer la sélection d’un pas.</translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation>Déca&amp;ler</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Gauche</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Droite</translation>
    </message>
    <message>
        <source>&amp;Away</source>
        <translation>Plus &amp;loin</translation>
    </message>
    <message>
        <source>&amp;Nearer</source>
        <translation>Plus &amp;près</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Haut</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>&amp;Bas</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Tout</translation>
    </message>
    <message>
        <source>Select all that is shown.</source>
        <translation>Sélectionner tout ce qui est affiché.</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Rien</translation>
    </message>
    <message>
        <source>Select nothing.</source>
        <translation>Ne rien sélectionner.</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>&amp;Inverser</translation>
    </message>
    <message>
        <source>Select the parts that are not selected now.</source>
        <translation>Sélectionner les pièces qui ne le sont pas.</translation>
    </message>
    <message>
        <source>Same &amp;Type</source>
        <translation>Même t&amp;ype</translation>
    </message>
    <message>
        <source>Select every part of the selected types.</source>
        <translation>Sélectionner toutes les pièces des types sélectionnés.</translation>
    </message>
    <message>
        <source>Same &amp;Colour</source>
        <translation>Même &amp;couleur</translation>
    </message>
    <message>
        <source>Select every part of the selected colours.</source>
        <translation>Sélectionner toutes les pièces des couleurs sélectionnées.</translation>
    </message>
    <message>
        <source>&amp;Rigid Body</source>
        <translation>&amp;Solide rigide</translation>
    </message>
    <message>
        <source>Select all that is fastened tight to the selection.</source>
        <translation>Sélectionner tout ce qui est fixé rigidement à la sélection.</translation>
    </message>
    <message>
        <source>All C&amp;onnected</source>
        <translation>Tout ce qui est re&amp;lié</translation>
    </message>
    <message>
        <source>Select all that is joined to the selection, tight or free to move.</source>
        <translation>Sélectionner tout ce qui est lié à la sélection, fixe ou mobile.</translation>
    </message>
    <message>
        <source>Enclosing &amp;Group</source>
        <translation>&amp;Groupe parent</translation>
    </message>
    <message>
        <source>Select the group that holds the selection.</source>
        <translation>Sélectionner le groupe qui contient la sélection.</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Grouper</translation>
    </message>
    <message>
        <source>Gather the selection into a group. With nothing selected, make an empty one.</source>
        <translation>Réunir la sélection en un groupe. Sans sélection, en créer un vide.</translation>
    </message>
    <message>
        <source>Dis&amp;band Group</source>
        <translation>D&amp;issocier le groupe</translation>
    </message>
    <message>
        <source>Remove the group and keep what it holds.</source>
        <translation>Supprimer le groupe et garder son contenu.</translation>
    </message>
    <message>
        <source>Sub&amp;model</source>
        <translation>Sous-&amp;modèle</translation>
    </message>
    <message>
        <source>&amp;Make Submodel</source>
        <translation>&amp;Créer un sous-modèle</translation>
    </message>
    <message>
        <source>Turn the selection into a unit that can be placed many times.</source>
        <translation>Faire de la sélection un ensemble à placer plusieurs fois.</translation>
    </message>
    <message>
        <source>&amp;Place Submodel Again</source>
        <translation>&amp;Replacer le sous-modèle</translation>
    </message>
    <message>
        <source>Place the selected submodel once more.</source>
        <translation>Placer une fois de plus le sous-modèle sélectionné.</translation>
    </message>
    <message>
        <source>&amp;Edit Submodel in Place</source>
        <translation>&amp;Modifier le sous-modèle sur place</translation>
    </message>
    <message>
        <source>Change the submodel&apos;s parts. Every placing of it follows.</source>
        <translation>Modifier les pièces du sous-modèle. Tous ses exemplaires suivent.</translation>
    </message>
    <message>
        <source>&amp;Finish Editing Submodel</source>
        <translation>&amp;Terminer la modification</translation>
    </message>
    <message>
        <source>Go back to the model around the submodel.</source>
        <translation>Revenir au modèle qui entoure le sous-modèle.</translation>
    </message>
    <message>
        <source>&amp;Unpack Submodel</source>
        <translation>&amp;Décomposer le sous-modèle</translation>
    </message>
    <message>
        <source>Turn this placing into a group of parts of its own.</source>
        <translation>Faire de cet exemplaire un groupe de pièces indépendantes.</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>Mas&amp;quer</translation>
    </message>
    <message>
        <source>Stop drawing the selection. It stays part of the mechanism.</source>
        <translation>Ne plus dessiner la sélection. Elle reste dans le mécanisme.</translation>
    </message>
    <message>
        <source>&amp;Isolate</source>
        <translation>Isol&amp;er</translation>
    </message>
    <message>
        <source>Hide everything but the selection.</source>
        <translation>Tout masquer sauf la sélection.</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>&amp;Tout afficher</translation>
    </message>
    <message>
        <source>Show all that is hidden.</source>
        <translation>Afficher tout ce qui est masqué.</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock</source>
        <translation>&amp;Verrouiller ou déverrouiller</translation>
    </message>
    <message>
        <source>A locked thing refuses to be moved or deleted.</source>
        <translation>Ce qui est verrouillé ne peut être ni déplacé ni supprimé.</translation>
    </message>
</context>
<context>
    <name>trunnion::EditorStatus</name>
    <message>
        <source>%1 selected  ·  %2</source>
        <translation>Sélection&#xa0;: %1  ·  %2</translation>
    </message>
    <message>
        <source>Editing %1. Changes reach every placing of this submodel.</source>
        <translation>Modification de %1. Les changements touchent tous les exemplaires de ce sous-modèle.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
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
        <translation>%1 s&#xa0;:  %2</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>Nothing to report. If a drive stalls or a part comes off, it is told here.</source>
        <translation>Rien à signaler. Si un entraînement cale ou qu’une pièce se détache, c’est indiqué ici.</translation>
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
        <translation>Expliquer</translation>
    </message>
    <message>
        <source>Colour by &amp;Rigid Body</source>
        <translation>Colorer par &amp;solide rigide</translation>
    </message>
    <message>
        <source>Give one colour to each set of parts that moves as one</source>
        <translation>Donner une couleur à chaque ensemble de pièces qui bouge d’un bloc</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>&amp;Freedoms</source>
        <translation>&amp;Mobilités</translation>
    </message>
    <message>
        <source>List the ways in which the model can move</source>
        <translation>Lister les façons dont le modèle peut bouger</translation>
    </message>
    <message>
        <source>Freedoms</source>
        <translation>Mobilités</translation>
    </message>
    <message>
        <source>&amp;Why Won&apos;t It Move?</source>
        <translation>&amp;Pourquoi ça bloque&#xa0;?</translation>
    </message>
    <message>
        <source>Find the fewest bolts or meshes that lock the selected part</source>
        <translation>Trouver le minimum de boulons ou d’engrènements qui bloquent la pièce sélectionnée</translation>
    </message>
    <message>
        <source>Why won&apos;t it move?</source>
        <translation>Pourquoi ça bloque&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Ratio of Two Shafts</source>
        <translation>&amp;Rapport de deux arbres</translation>
    </message>
    <message>
        <source>Read the exact ratio of two shafts, and see the train between them</source>
        <translation>Lire le rapport exact de deux arbres et voir le train qui les relie</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Sweep for &amp;Clashes</source>
        <translation>Chercher les &amp;collisions</translation>
    </message>
    <message>
        <source>Move a drive through its travel, and list what runs into what</source>
        <translation>Parcourir la course d’un entraînement et lister ce qui se heurte</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Collisions</translation>
    </message>
    <message>
        <source>&amp;Balance</source>
        <translation>Équi&amp;libre</translation>
    </message>
    <message>
        <source>Show the centre of mass over the base</source>
        <translation>Montrer le centre de masse au-dessus de la base</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Équilibre</translation>
    </message>
    <message>
        <source>Joint &amp;Loads</source>
        <translation>&amp;Efforts aux liaisons</translation>
    </message>
    <message>
        <source>Colour the joints by the force that they carry</source>
        <translation>Colorer les liaisons selon la force qu’elles supportent</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Efforts</translation>
    </message>
    <message>
        <source>Find a &amp;Gear Train</source>
        <translation>Trouver un &amp;train d’engrenages</translation>
    </message>
    <message>
        <source>Find the gears for a ratio, and place them</source>
        <translation>Trouver les engrenages d’un rapport et les placer</translation>
    </message>
    <message>
        <source>Find gears</source>
        <translation>Trouver un train</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>E&amp;xpliquer</translation>
    </message>
</context>
<context>
    <name>trunnion::ExplodedView</name>
    <message>
        <source>Taking the model apart…</source>
        <translation>Démontage du modèle…</translation>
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
        <translation>&amp;Exporter</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Exporter&#xa0;: %1</translation>
    </message>
    <message>
        <source>An export holds less than a model. Give it a name that ends in .%1.</source>
        <translation>Un export contient moins qu’un modèle. Donnez-lui un nom qui finit par .%1.</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>Exportation de %1…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Exportation de %1 terminée.</translation>
    </message>
    <message>
        <source>Parts to buy</source>
        <translation>Pièces à acheter</translation>
    </message>
    <message>
        <source>Building instructions</source>
        <translation>Notice de montage</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Impression…</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Envoyé à l’imprimante.</translation>
    </message>
</context>
<context>
    <name>trunnion::ExportOptionsDialog</name>
    <message>
        <source>Export: %1</source>
        <translation>Exporter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>pixels</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Largeur</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Hauteur</translation>
    </message>
    <message>
        <source>The view</source>
        <translation>La vue</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Caméra</translation>
    </message>
    <message>
        <source>&amp;Transparent background</source>
        <translation>Fond &amp;transparent</translation>
    </message>
    <message>
        <source>A run, from its start</source>
        <translation>Une simulation, depuis le début</translation>
    </message>
    <message>
        <source>A turntable</source>
        <translation>Un plateau tournant</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>par seconde</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>&amp;Mouvement</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>&amp;Durée</translation>
    </message>
    <message>
        <source>&amp;Frames</source>
        <translation>&amp;Images</translation>
    </message>
    <message>
        <source>The whole model</source>
        <translation>Tout le modèle</translation>
    </message>
    <message numerus="yes">
        <source>%n selected part(s)</source>
        <translation>
            <numerusform>%n pièce sélectionnée</numerusform>
            <numerusform>%n pièces sélectionnées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trace(s)</source>
        <translation>
            <numerusform>%n trace</numerusform>
            <numerusform>%n traces</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exporter</translation>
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
        <translation>Choisir un fichier</translation>
    </message>
    <message>
        <source>Choose a file, or type its path.</source>
        <translation>Choisissez un fichier ou tapez son chemin.</translation>
    </message>
    <message>
        <source>Built-in picture</source>
        <translation>Image intégrée</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Choisir un fichier</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Images (%1)</translation>
    </message>
    <message>
        <source>Videos (%1)</source>
        <translation>Vidéos (%1)</translation>
    </message>
    <message>
        <source>PDF documents (%1)</source>
        <translation>Documents PDF (%1)</translation>
    </message>
    <message>
        <source>GLB models (%1)</source>
        <translation>Modèles GLB (%1)</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>Sons (%1)</translation>
    </message>
</context>
<context>
    <name>trunnion::FileMenu</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>Start an empty model.</source>
        <translation>Commencer un modèle vide.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open a model.</source>
        <translation>Ouvrir un modèle.</translation>
    </message>
    <message>
        <source>Open a Model</source>
        <translation>Ouvrir un modèle</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Open &amp;Backup</source>
        <translation>Ouvrir une sau&amp;vegarde</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>Add the parts of another model to this one.</source>
        <translation>Ajouter à ce modèle les pièces d’un autre.</translation>
    </message>
    <message>
        <source>Import a Model</source>
        <translation>Importer un modèle</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Enregi&amp;strer</translation>
    </message>
    <message>
        <source>Save the model.</source>
        <translation>Enregistrer le modèle.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer so&amp;us…</translation>
    </message>
    <message>
        <source>Save the model under another name.</source>
        <translation>Enregistrer le modèle sous un autre nom.</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Vider la liste</translation>
    </message>
    <message>
        <source>%1 (backup)</source>
        <translation>%1 (sauvegarde)</translation>
    </message>
    <message>
        <source>Earlier saves of this file will be listed here</source>
        <translation>Les versions antérieures de ce fichier apparaîtront ici</translation>
    </message>
    <message>
        <source>All models (*.trunnion *.ldr *.mpd *.dat *.json);;Trunnion models (*.trunnion);;LDraw models (*.ldr *.mpd *.dat);;XRWise scenes (*.json);;All files (*)</source>
        <translation>Tous les modèles (*.trunnion *.ldr *.mpd *.dat *.json);;Modèles Trunnion (*.trunnion);;Modèles LDraw (*.ldr *.mpd *.dat);;Scènes XRWise (*.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>%1 has been changed by another window or program.</source>
        <translation>%1 a été modifié par une autre fenêtre ou un autre programme.</translation>
    </message>
    <message>
        <source>Saving replaces those changes with your version.</source>
        <translation>Enregistrer remplace ces modifications par votre version.</translation>
    </message>
    <message>
        <source>Save the Model</source>
        <translation>Enregistrer le modèle</translation>
    </message>
    <message>
        <source>Trunnion models (*.trunnion)</source>
        <translation>Modèles Trunnion (*.trunnion)</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Enregistrer les modifications de %1&#xa0;?</translation>
    </message>
    <message>
        <source>They will be lost if you do not save them.</source>
        <translation>Elles seront perdues si vous ne les enregistrez pas.</translation>
    </message>
    <message>
        <source>An untitled model was left unsaved on %1.</source>
        <translation>Un modèle sans titre est resté non enregistré le %1.</translation>
    </message>
    <message>
        <source>%1 was left with unsaved changes on %2.</source>
        <translation>%1 a des modifications non enregistrées du %2.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>%1[*] — Trunnion</source>
        <translation>%1[*] — Trunnion</translation>
    </message>
    <message>
        <source>This is an XRWise scene. Save makes a Trunnion model of it; Export writes it back. %1</source>
        <translation>Ceci est une scène XRWise. Enregistrer en fait un modèle Trunnion&#xa0;; Exporter la réécrit. %1</translation>
    </message>
    <message>
        <source>%1 is open in another window too. Saving in one replaces what the other has saved.</source>
        <translation>%1 est aussi ouvert dans une autre fenêtre. Enregistrer dans l’une remplace ce que l’autre a enregistré.</translation>
    </message>
    <message>
        <source>%1 has been changed on disk.</source>
        <translation>%1 a été modifié sur le disque.</translation>
    </message>
    <message>
        <source>%1 has been deleted or moved on disk.</source>
        <translation>%1 a été supprimé ou déplacé sur le disque.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Reload %1?</source>
        <translation>Recharger %1&#xa0;?</translation>
    </message>
    <message>
        <source>Your unsaved changes will be lost.</source>
        <translation>Vos modifications non enregistrées seront perdues.</translation>
    </message>
    <message>
        <source>Keep My Version</source>
        <translation>Garder ma version</translation>
    </message>
</context>
<context>
    <name>trunnion::FinderPage</name>
    <message>
        <source>Whose gears to use</source>
        <translation>Le système dont viennent les engrenages</translation>
    </message>
    <message>
        <source>The most pairs of gears to use</source>
        <translation>Nombre maximal de paires d’engrenages</translation>
    </message>
    <message>
        <source>Only my parts</source>
        <translation>Mes pièces</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Placer</translation>
    </message>
    <message>
        <source>Build this train beside the model, with its rods and a frame</source>
        <translation>Monter ce train à côté du modèle, avec ses tringles et un bâti</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>Engrenages</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Sens</translation>
    </message>
    <message>
        <source>Turns of the input for each turn of the output. A fraction such as 1/60 speeds up.</source>
        <translation>Tours de l’entrée pour un tour de la sortie. Une fraction comme 1/60 multiplie la vitesse.</translation>
    </message>
    <message>
        <source>Use no more gears than you have entered in the parts list</source>
        <translation>Ne pas utiliser plus d’engrenages que vous n’en avez saisi dans la liste des pièces</translation>
    </message>
    <message>
        <source>Type the turns of the input for each turn of the output, to get the best trains that fit the holes.</source>
        <translation>Tapez le nombre de tours de l’entrée par tour de la sortie pour obtenir les meilleurs trains adaptés aux trous.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exact</translation>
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
        <translation>inverse</translation>
    </message>
    <message>
        <source>same</source>
        <translation>même</translation>
    </message>
    <message>
        <source>No two of your gears mesh on the holes. Enter what you own in the parts list, or use all gears.</source>
        <translation>Aucune paire de vos engrenages n’engrène au pas des trous. Saisissez ce que vous avez dans la liste des pièces, ou utilisez tous les engrenages.</translation>
    </message>
    <message>
        <source>The output turns the opposite way.</source>
        <translation>La sortie tourne en sens inverse.</translation>
    </message>
    <message>
        <source>The output turns the same way.</source>
        <translation>La sortie tourne dans le même sens.</translation>
    </message>
    <message>
        <source>%1 : %2</source>
        <comment>a ratio</comment>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>That is exact. %1</source>
        <translation>C’est exact. %1</translation>
    </message>
    <message>
        <source>That is %1, off by %2. %3</source>
        <translation>Cela donne %1, à %2 près. %3</translation>
    </message>
    <message>
        <source>Gear train, %1 : 1</source>
        <translation>Train d’engrenages, %1&#xa0;: 1</translation>
    </message>
    <message>
        <source>Ratio, such as 12</source>
        <translation>Rapport, p. ex. 12</translation>
    </message>
</context>
<context>
    <name>trunnion::FirstModelGuide</name>
    <message>
        <source>Build a &amp;First Model</source>
        <translation>Construire un &amp;premier modèle</translation>
    </message>
    <message>
        <source>Be guided through a moving linkage, step by step.</source>
        <translation>Être guidé pas à pas jusqu’à un mécanisme articulé.</translation>
    </message>
    <message>
        <source>New here? Build a moving linkage in five minutes.</source>
        <translation>Vous débutez&#xa0;? Construisez un mécanisme articulé en cinq minutes.</translation>
    </message>
    <message>
        <source>Guide Me</source>
        <translation>Me guider</translation>
    </message>
    <message>
        <source>Type “strip 11” in the Parts search, and drag the 11-hole strip onto the floor.</source>
        <translation>Tapez «&#xa0;bande 11&#xa0;» dans la recherche de pièces et faites glisser la bande de 11 trous sur le sol.</translation>
    </message>
    <message>
        <source>With the strip selected, tick Grounded in the inspector. That fixes it to the world.</source>
        <translation>La bande étant sélectionnée, cochez «&#xa0;Ancré&#xa0;» dans l’inspecteur. Elle est ainsi fixée au monde.</translation>
    </message>
    <message>
        <source>Drag a 3-hole strip onto its first hole. It gets a pivot, and will be the crank.</source>
        <translation>Faites glisser une bande de 3 trous sur son premier trou. Elle reçoit un pivot et sera la manivelle.</translation>
    </message>
    <message>
        <source>Drag a 6-hole strip onto the long strip&apos;s seventh hole.</source>
        <translation>Faites glisser une bande de 6 trous sur le septième trou de la longue bande.</translation>
    </message>
    <message>
        <source>Drag an 8-hole strip onto the free end of the crank.</source>
        <translation>Faites glisser une bande de 8 trous sur le bout libre de la manivelle.</translation>
    </message>
    <message>
        <source>Drag the 8-hole strip&apos;s free end onto the tip of the 6-hole strip, to close the linkage.</source>
        <translation>Faites glisser le bout libre de la bande de 8 trous sur celui de la bande de 6 trous pour fermer le mécanisme.</translation>
    </message>
    <message>
        <source>Click the crank, and tick Drive in the inspector.</source>
        <translation>Cliquez sur la manivelle et cochez «&#xa0;Entraînement&#xa0;» dans l’inspecteur.</translation>
    </message>
    <message>
        <source>Click Run in the Simulation panel.</source>
        <translation>Cliquez sur «&#xa0;Lancer&#xa0;» dans le panneau Simulation.</translation>
    </message>
    <message>
        <source>Step %1 of %2. %3</source>
        <translation>Étape %1 sur %2. %3</translation>
    </message>
    <message>
        <source>It runs. Next, make a pivot tight and ask the Explain panel why it will not move, or open an example.</source>
        <translation>Ça tourne. Serrez maintenant un pivot et demandez au panneau Expliquer pourquoi ça bloque, ou ouvrez un exemple.</translation>
    </message>
</context>
<context>
    <name>trunnion::FreedomsPage</name>
    <message>
        <source>Colour by rigid body</source>
        <translation>Colorer par solide rigide</translation>
    </message>
    <message>
        <source>Build something, and the ways in which it can move are listed here.</source>
        <translation>Construisez quelque chose&#xa0;: ses mouvements possibles seront listés ici.</translation>
    </message>
    <message>
        <source>Rigid bodies: %L1. Joints: %L2. Meshes: %L3.</source>
        <translation>Solides&#xa0;: %L1. Liaisons&#xa0;: %L2. Engrènements&#xa0;: %L3.</translation>
    </message>
    <message>
        <source>Click a lock to see what causes it.</source>
        <translation>Cliquez sur un blocage pour en voir la cause.</translation>
    </message>
    <message>
        <source>Click a freedom to see it move.</source>
        <translation>Cliquez sur une mobilité pour voir le mouvement.</translation>
    </message>
    <message>
        <source>Nothing in it can move.</source>
        <translation>Rien ne peut y bouger.</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>Rigide</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqué</translation>
    </message>
</context>
<context>
    <name>trunnion::HistoryModel</name>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
</context>
<context>
    <name>trunnion::HistoryPanel</name>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Each edit will be listed here. Click one to go back to it.</source>
        <translation>Chaque modification apparaîtra ici. Cliquez sur l’une d’elles pour y revenir.</translation>
    </message>
</context>
<context>
    <name>trunnion::Inspector</name>
    <message>
        <source>Select a part to see and change its properties.</source>
        <translation>Sélectionnez une pièce pour voir et modifier ses propriétés.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Type another, such as strip.9, to change the part where it stands.</source>
        <translation>Tapez-en un autre, tel que strip.9, pour changer la pièce sur place.</translation>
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
        <translation>Type</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>rpm</source>
        <translation>tr/min</translation>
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
        <translation>Un engrènement indique les tours de sa première roue pour ceux de la seconde.</translation>
    </message>
    <message>
        <source>The two parts that it joins</source>
        <translation>Les deux pièces reliées</translation>
    </message>
    <message>
        <source>From the first part to the second. A slider shows how far it has slid.</source>
        <translation>De la première pièce à la seconde. Une glissière indique son déplacement.</translation>
    </message>
    <message>
        <source>The speed of the second part against the first. A mesh shows its two gears&apos;.</source>
        <translation>La vitesse de la seconde pièce par rapport à la première. Un engrènement indique celles de ses deux roues.</translation>
    </message>
    <message>
        <source>The force that the pin carries</source>
        <translation>La force que supporte l’axe</translation>
    </message>
    <message>
        <source>The torque about the pin from drives, loads, limits and friction</source>
        <translation>Le couple sur l’axe dû aux entraînements, charges, butées et frottements</translation>
    </message>
    <message>
        <source>apart</source>
        <translation>séparés</translation>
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
%2 dents pour %3</translation>
    </message>
    <message>
        <source>%1
Set by %2. Double-click to change it.</source>
        <translation>%1
Définie par %2. Double-cliquez pour la modifier.</translation>
    </message>
</context>
<context>
    <name>trunnion::JointsPane</name>
    <message>
        <source>No joints yet. Bolt two parts together, or put a rod through a hole.</source>
        <translation>Pas encore de liaison. Boulonnez deux pièces, ou passez une tringle dans un trou.</translation>
    </message>
    <message>
        <source>List the Joints of This Large Model</source>
        <translation>Lister les liaisons de ce grand modèle</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Liaisons</translation>
    </message>
    <message numerus="yes">
        <source>%n joint(s)</source>
        <translation>
            <numerusform>%n liaison</numerusform>
            <numerusform>%n liaisons</numerusform>
        </translation>
    </message>
    <message>
        <source>Turning %1</source>
        <translation>Rotation de %1</translation>
    </message>
</context>
<context>
    <name>trunnion::LibraryDialog</name>
    <message>
        <source>LDraw Library</source>
        <translation>Bibliothèque LDraw</translation>
    </message>
    <message>
        <source>LDraw models take their parts from a free library. Download &lt;a href=&quot;https://library.ldraw.org&quot;&gt;complete.zip&lt;/a&gt;, and choose it here, packed or unpacked. Parts snap and move best with &lt;a href=&quot;https://github.com/RolandMelkert/LDCadShadowLibrary&quot;&gt;LDCad&apos;s snap data&lt;/a&gt; as well.</source>
        <translation>Les modèles LDraw tirent leurs pièces d’une bibliothèque libre. Téléchargez &lt;a href=&quot;https://library.ldraw.org&quot;&gt;complete.zip&lt;/a&gt; et choisissez-le ici, compressé ou non. Les pièces s’emboîtent et bougent mieux avec en plus &lt;a href=&quot;https://github.com/RolandMelkert/LDCadShadowLibrary&quot;&gt;les données d’accrochage de LDCad&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>Parts:</source>
        <translation>Pièces&#xa0;:</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>Archives zip (*.zip)</translation>
    </message>
    <message>
        <source>Snap data:</source>
        <translation>Accrochage&#xa0;:</translation>
    </message>
    <message>
        <source>Archives (*.csl *.zip)</source>
        <translation>Archives (*.csl *.zip)</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>Archive…</source>
        <translation>Archive…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Dossier…</translation>
    </message>
    <message>
        <source>The variable %1 decides this. Start the program without it to choose here.</source>
        <translation>La variable %1 en décide. Lancez le programme sans elle pour choisir ici.</translation>
    </message>
    <message>
        <source>No parts are there. Choose complete.zip, or the folder that holds “parts” and “p”.</source>
        <translation>Il n’y a pas de pièces ici. Choisissez complete.zip, ou le dossier qui contient «&#xa0;parts&#xa0;» et «&#xa0;p&#xa0;».</translation>
    </message>
    <message>
        <source>The parts and their snap data were found.</source>
        <translation>Les pièces et leurs données d’accrochage ont été trouvées.</translation>
    </message>
    <message>
        <source>The parts were found, but no snap data.</source>
        <translation>Les pièces ont été trouvées, mais pas les données d’accrochage.</translation>
    </message>
</context>
<context>
    <name>trunnion::LibraryKeeper</name>
    <message>
        <source>Choose where the parts of LDraw models come from.</source>
        <translation>Choisir d’où viennent les pièces des modèles LDraw.</translation>
    </message>
    <message>
        <source>Choose Library…</source>
        <translation>Choisir la bibliothèque…</translation>
    </message>
    <message>
        <source>L&amp;Draw Library…</source>
        <translation>&amp;Bibliothèque LDraw…</translation>
    </message>
</context>
<context>
    <name>trunnion::LinearArrayDialog</name>
    <message>
        <source>Linear Array</source>
        <translation>Réseau linéaire</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>For the step, click a hole and then the hole that its first copy goes to.</source>
        <translation>Pour le pas, cliquez sur un trou, puis sur celui où va sa première copie.</translation>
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
        <translation>Durée de la simulation</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Stop measuring</source>
        <translation>Arrêter la mesure</translation>
    </message>
    <message>
        <source>Most force</source>
        <translation>Force max.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Axe</translation>
    </message>
    <message>
        <source>Over the first %L1 s of a run</source>
        <translation>Sur les %L1 premières s</translation>
    </message>
    <message>
        <source>Cancelled. Choose a time to measure again.</source>
        <translation>Annulé. Choisissez une durée pour mesurer de nouveau.</translation>
    </message>
    <message>
        <source>The model has no joints. Loads are measured at pivots and bearings.</source>
        <translation>Le modèle n’a pas de liaison. Les efforts se mesurent aux pivots et aux paliers.</translation>
    </message>
    <message>
        <source>Running the model…</source>
        <translation>Simulation du modèle…</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>Au plus %1</translation>
    </message>
    <message>
        <source>Each pivot and bearing is coloured by the greatest force that it carries.</source>
        <translation>Chaque pivot et palier est coloré selon la plus grande force qu’il supporte.</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Dans</translation>
    </message>
</context>
<context>
    <name>trunnion::LotModel</name>
    <message>
        <source>Part</source>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N°</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>En stock</translation>
    </message>
    <message>
        <source>To buy</source>
        <translation>À acheter</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>What its material is worth. Type a price to use that instead.</source>
        <translation>La valeur de sa matière. Tapez un prix pour la remplacer.</translation>
    </message>
    <message>
        <source>Type: %1</source>
        <translation>Type&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, %L2 mm in all</source>
        <translation>%1, %L2 mm en tout</translation>
    </message>
    <message>
        <source>Click, and type it. Cord and chain go by the metre.</source>
        <translation>Cliquez et tapez. La corde et la chaîne se comptent au mètre.</translation>
    </message>
</context>
<context>
    <name>trunnion::MainWindow</name>
    <message>
        <source>Outliner</source>
        <translation>Structure</translation>
    </message>
    <message>
        <source>R&amp;ename</source>
        <translation>Re&amp;nommer</translation>
    </message>
    <message>
        <source>Give the selected thing a name.</source>
        <translation>Donner un nom à l’élément sélectionné.</translation>
    </message>
    <message>
        <source>&amp;Find in the Outliner</source>
        <translation>C&amp;hercher dans la structure</translation>
    </message>
    <message>
        <source>Filter the outliner by name or type.</source>
        <translation>Filtrer la structure par nom ou par type.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Follow a Running Model</source>
        <translation>Suivre le modèle en marche</translation>
    </message>
    <message>
        <source>Keep a model that drives or walks away in the picture</source>
        <translation>Garder dans l’image un modèle qui s’éloigne en roulant ou en marchant</translation>
    </message>
    <message>
        <source>&amp;Join Parts</source>
        <translation>Soli&amp;dariser les pièces</translation>
    </message>
    <message>
        <source>Make the two selected parts move as one, whatever holds them.</source>
        <translation>Faire bouger d’un bloc les deux pièces sélectionnées, quoi qui les tienne.</translation>
    </message>
    <message>
        <source>Fr&amp;ee Parts</source>
        <translation>Libér&amp;er les pièces</translation>
    </message>
    <message>
        <source>Let no pin, stud or tooth hold between the two selected parts.</source>
        <translation>Aucun axe, tenon ni dent ne tient plus entre les deux pièces sélectionnées.</translation>
    </message>
    <message>
        <source>Reset Joins</source>
        <translation>Réinitialiser les liens</translation>
    </message>
    <message>
        <source>Forget what the selected parts were joined to or freed from.</source>
        <translation>Oublier à quoi les pièces sélectionnées ont été solidarisées, ou de quoi libérées.</translation>
    </message>
    <message>
        <source>About Trunnion</source>
        <translation>À propos de Trunnion</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Trunnion %1&lt;/h3&gt;&lt;p&gt;Design with construction sets: snap parts together hole to hole, and watch the mechanism run.&lt;/p&gt;&lt;p&gt;Made with Qt %2, Bullet, Boost and Eigen.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Trunnion %1&lt;/h3&gt;&lt;p&gt;Concevez avec des jeux de construction&#xa0;: assemblez les pièces trou à trou et regardez le mécanisme tourner.&lt;/p&gt;&lt;p&gt;Réalisé avec Qt %2, Bullet, Boost et Eigen.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Show this panel and put the keyboard in it.</source>
        <translation>Afficher ce panneau et lui donner le focus du clavier.</translation>
    </message>
    <message>
        <source>&amp;Viewport</source>
        <translation>&amp;Vue 3D</translation>
    </message>
    <message>
        <source>Put the keyboard back in the viewport.</source>
        <translation>Rendre le focus du clavier à la vue 3D.</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Réinitialiser la disposition</translation>
    </message>
    <message>
        <source>Put every panel back in its usual place.</source>
        <translation>Remettre chaque panneau à sa place habituelle.</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>&amp;Fermer la fenêtre</translation>
    </message>
    <message>
        <source>Close this model.</source>
        <translation>Fermer ce modèle.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Close every window.</source>
        <translation>Fermer toutes les fenêtres.</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Pré&amp;férences…</translation>
    </message>
    <message>
        <source>Choose the theme, language, autosave, backups and the number of undo steps.</source>
        <translation>Choisir le thème, la langue, l’enregistrement automatique, les sauvegardes et le nombre d’annulations.</translation>
    </message>
    <message>
        <source>&amp;New Window</source>
        <translation>Nouve&amp;lle fenêtre</translation>
    </message>
    <message>
        <source>Work on another model beside this one.</source>
        <translation>Travailler sur un autre modèle à côté de celui-ci.</translation>
    </message>
    <message>
        <source>&amp;Search Commands…</source>
        <translation>&amp;Chercher une commande…</translation>
    </message>
    <message>
        <source>Find and run any command by its name.</source>
        <translation>Trouver et lancer une commande par son nom.</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>&amp;Raccourcis clavier…</translation>
    </message>
    <message>
        <source>See and change the keys of every command.</source>
        <translation>Voir et modifier les touches de chaque commande.</translation>
    </message>
    <message>
        <source>&amp;About Trunnion</source>
        <translation>À propos de &amp;Trunnion</translation>
    </message>
    <message>
        <source>See the version, and what it is made with.</source>
        <translation>Voir la version et les composants utilisés.</translation>
    </message>
</context>
<context>
    <name>trunnion::MapPicture</name>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
</context>
<context>
    <name>trunnion::MediaMenu</name>
    <message>
        <source>Custom Models…</source>
        <translation>Modèles perso…</translation>
    </message>
    <message>
        <source>Keep GLB models with the document, and place them.</source>
        <translation>Garder des modèles GLB avec le document, et les placer.</translation>
    </message>
    <message>
        <source>Co&amp;llect Media</source>
        <translation>Rassembler les &amp;médias</translation>
    </message>
    <message>
        <source>Copy the media from elsewhere into the document’s folder, to move it as one.</source>
        <translation>Copier les médias extérieurs dans le dossier du document, pour tout déplacer d’un bloc.</translation>
    </message>
    <message>
        <source>&amp;Media</source>
        <translation>&amp;Médias</translation>
    </message>
    <message>
        <source>&amp;Play or Pause Video</source>
        <translation>&amp;Lire ou suspendre la vidéo</translation>
    </message>
    <message>
        <source>Play the video with its sound, or pause it.</source>
        <translation>Lire la vidéo avec le son, ou la mettre en pause.</translation>
    </message>
    <message>
        <source>&amp;Stop Video</source>
        <translation>&amp;Arrêter la vidéo</translation>
    </message>
    <message>
        <source>Take the video back to its start.</source>
        <translation>Ramener la vidéo au début.</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>Page &amp;suivante</translation>
    </message>
    <message>
        <source>Turn the presentation’s page.</source>
        <translation>Tourner la page de la présentation.</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>Page &amp;précédente</translation>
    </message>
    <message>
        <source>Turn the presentation’s page back.</source>
        <translation>Revenir d’une page dans la présentation.</translation>
    </message>
    <message>
        <source>&amp;Connect Stream…</source>
        <translation>&amp;Connecter le flux…</translation>
    </message>
    <message>
        <source>Show a room’s or a camera’s live video.</source>
        <translation>Afficher le direct d’un salon ou d’une caméra.</translation>
    </message>
    <message>
        <source>&amp;Disconnect Stream</source>
        <translation>&amp;Déconnecter le flux</translation>
    </message>
    <message>
        <source>End the live video.</source>
        <translation>Mettre fin au direct.</translation>
    </message>
    <message>
        <source>&amp;Reload Media</source>
        <translation>&amp;Recharger les médias</translation>
    </message>
    <message>
        <source>Read the scene’s pictures, videos and models again.</source>
        <translation>Relire les images, vidéos et modèles de la scène.</translation>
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
        <translation>Conversion de %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Cannot convert %1: %2</source>
        <translation>Impossible de convertir %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>trunnion::MeshPage</name>
    <message>
        <source>Choose the STL or OBJ file of a solid part.</source>
        <translation>Choisissez le fichier STL ou OBJ d’une pièce pleine.</translation>
    </message>
    <message>
        <source>Add All Holes</source>
        <translation>Ajouter tous les trous</translation>
    </message>
    <message>
        <source>Choose File…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimètres</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Centimètres</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Pouces</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Mètres</translation>
    </message>
    <message>
        <source>Socket</source>
        <translation>Attache</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diamètre</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Maillage</translation>
    </message>
    <message>
        <source>Its units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>Choose a Mesh</source>
        <translation>Choisir un maillage</translation>
    </message>
    <message>
        <source>Meshes (*.stl *.obj *.STL *.OBJ)</source>
        <translation>Maillages (*.stl *.obj *.STL *.OBJ)</translation>
    </message>
    <message>
        <source>“%1” cannot be used. %2</source>
        <translation>«&#xa0;%1&#xa0;» est inutilisable. %2</translation>
    </message>
    <message>
        <source>Reading the mesh</source>
        <translation>Lecture du maillage</translation>
    </message>
    <message>
        <source>Looking for holes</source>
        <translation>Recherche des trous</translation>
    </message>
    <message>
        <source>%L1 × %L2 × %L3 mm. Click a hole or a pin in the picture to make it a socket, and again to take it away.</source>
        <translation>%L1 × %L2 × %L3 mm. Cliquez sur un trou ou un axe de l’image pour en faire une attache, et de nouveau pour la retirer.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Trou</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Moyeu</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Axe</translation>
    </message>
</context>
<context>
    <name>trunnion::MirrorDialog</name>
    <message>
        <source>Mirror</source>
        <translation>Symétrie</translation>
    </message>
    <message>
        <source>&amp;Swap</source>
        <translation>&amp;Inverser</translation>
    </message>
    <message>
        <source>Left and right (X)</source>
        <translation>Gauche et droite (X)</translation>
    </message>
    <message>
        <source>Front and back (Y)</source>
        <translation>Avant et arrière (Y)</translation>
    </message>
    <message>
        <source>Top and bottom (Z)</source>
        <translation>Haut et bas (Z)</translation>
    </message>
    <message>
        <source>&amp;Keep the original</source>
        <translation>&amp;Garder l’original</translation>
    </message>
    <message>
        <source>&amp;Plane at</source>
        <translation>&amp;Plan à</translation>
    </message>
    <message>
        <source>Click a hole to put the plane through it, and a second to put it midway between the two.</source>
        <translation>Cliquez sur un trou pour y faire passer le plan, et sur un second pour le placer à mi-chemin.</translation>
    </message>
</context>
<context>
    <name>trunnion::NoticeLine</name>
    <message>
        <source>Show</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Selects these parts, and brings them into view</source>
        <translation>Sélectionne ces pièces et les amène dans la vue</translation>
    </message>
</context>
<context>
    <name>trunnion::OperationDialog</name>
    <message>
        <source>Nothing changes.</source>
        <translation>Rien ne change.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>That is too many parts to preview, but it can be applied.</source>
        <translation>Trop de pièces pour un aperçu, mais l’opération peut être appliquée.</translation>
    </message>
</context>
<context>
    <name>trunnion::Outliner</name>
    <message>
        <source>Parts and groups</source>
        <translation>Pièces et groupes</translation>
    </message>
    <message>
        <source>Filter by name or type</source>
        <translation>Filtrer par nom ou type</translation>
    </message>
    <message>
        <source>Nothing here yet. Drag a part from the palette into the view.</source>
        <translation>Rien pour l’instant. Faites glisser une pièce de la palette dans la vue.</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>Rien ne correspond au filtre.</translation>
    </message>
</context>
<context>
    <name>trunnion::OwnPartDialog</name>
    <message>
        <source>New Part</source>
        <translation>Nouvelle pièce</translation>
    </message>
    <message>
        <source>From a Family</source>
        <translation>D’une famille</translation>
    </message>
    <message>
        <source>From a Mesh</source>
        <translation>D’un maillage</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>&amp;Material</source>
        <translation>&amp;Matière</translation>
    </message>
    <message>
        <source>Add to My Parts</source>
        <translation>Ajouter à mes pièces</translation>
    </message>
    <message>
        <source>My %1</source>
        <translation>%1 (perso)</translation>
    </message>
    <message>
        <source>Measuring the mesh</source>
        <translation>Mesure du maillage</translation>
    </message>
    <message>
        <source>It weighs %L1 g.</source>
        <translation>Elle pèse %L1 g.</translation>
    </message>
</context>
<context>
    <name>trunnion::PartPreview</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
</context>
<context>
    <name>trunnion::PartsListPanel</name>
    <message>
        <source>Parts &amp;List</source>
        <translation>&amp;Liste des pièces</translation>
    </message>
    <message>
        <source>Show the Parts I &amp;Own</source>
        <translation>Afficher mon &amp;stock</translation>
    </message>
    <message>
        <source>Type in the parts that you own.</source>
        <translation>Saisir les pièces que vous avez.</translation>
    </message>
    <message>
        <source>&amp;Import the Parts I Own…</source>
        <translation>&amp;Importer mon stock…</translation>
    </message>
    <message>
        <source>Read what you own from a spreadsheet&apos;s CSV file.</source>
        <translation>Lire votre stock dans le fichier CSV d’un tableur.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>&amp;Save the Parts List…</source>
        <translation>&amp;Enregistrer la liste des pièces…</translation>
    </message>
    <message>
        <source>Write every lot of the model as CSV, for a spreadsheet.</source>
        <translation>Écrire tous les lots du modèle en CSV, pour un tableur.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Save the Parts to &amp;Buy…</source>
        <translation>Enregistrer les pièces à &amp;acheter…</translation>
    </message>
    <message>
        <source>Write what the model needs and you do not own as CSV.</source>
        <translation>Écrire en CSV ce qu’il faut au modèle et que vous n’avez pas.</translation>
    </message>
    <message>
        <source>Save the Parts to Buy for Brick&amp;Link…</source>
        <translation>Enregistrer les achats pour Brick&amp;Link…</translation>
    </message>
    <message>
        <source>Write the LDraw parts that you do not own as a wanted list.</source>
        <translation>Écrire en liste de souhaits les pièces LDraw que vous n’avez pas.</translation>
    </message>
    <message>
        <source>&amp;Print the Parts to Buy…</source>
        <translation>Im&amp;primer les pièces à acheter…</translation>
    </message>
    <message>
        <source>Print what the model needs and you do not own, with pictures.</source>
        <translation>Imprimer, avec images, ce qu’il faut au modèle et que vous n’avez pas.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Parts List</source>
        <translation>Liste des pièces</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>To Buy</source>
        <translation>À acheter</translation>
    </message>
    <message>
        <source>My Parts</source>
        <translation>Mes pièces</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Parts list</source>
        <translation>Liste des pièces</translation>
    </message>
    <message>
        <source>%1 · %2 · cost %3</source>
        <translation>%1 · %2 · coût %3</translation>
    </message>
    <message>
        <source>Type what you own below, or import a list. The palette then counts down as you build.</source>
        <translation>Saisissez votre stock ci-dessous, ou importez une liste. La palette décompte alors à mesure que vous construisez.</translation>
    </message>
    <message>
        <source>Nothing to buy: you own every part.</source>
        <translation>Rien à acheter&#xa0;: vous avez toutes les pièces.</translation>
    </message>
    <message>
        <source>The model&apos;s parts are listed here as you build.</source>
        <translation>Les pièces du modèle s’affichent ici à mesure que vous construisez.</translation>
    </message>
</context>
<context>
    <name>trunnion::PartsPalette</name>
    <message>
        <source>Add a Scene &amp;Item…</source>
        <translation>Ajouter un ob&amp;jet de scène…</translation>
    </message>
    <message>
        <source>Stage the model with props, lights, cameras and media</source>
        <translation>Mettre le modèle en scène avec accessoires, lumières, caméras et médias</translation>
    </message>
    <message>
        <source>M&amp;y Parts</source>
        <translation>&amp;Mes pièces</translation>
    </message>
    <message>
        <source>&amp;New Part…</source>
        <translation>&amp;Nouvelle pièce…</translation>
    </message>
    <message>
        <source>Make a part of your own, from a family or from a mesh</source>
        <translation>Créer votre propre pièce, à partir d’une famille ou d’un maillage</translation>
    </message>
    <message>
        <source>&amp;Open Parts Folder</source>
        <translation>&amp;Ouvrir le dossier des pièces</translation>
    </message>
    <message>
        <source>Show the files that your own parts are kept in</source>
        <translation>Afficher les fichiers qui contiennent vos propres pièces</translation>
    </message>
    <message>
        <source>&amp;Reload Parts Files</source>
        <translation>&amp;Recharger les fichiers de pièces</translation>
    </message>
    <message>
        <source>Read the files of your own parts again, after editing them</source>
        <translation>Relire les fichiers de vos propres pièces après les avoir modifiés</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Add a &amp;Part…</source>
        <translation>Ajouter une &amp;pièce…</translation>
    </message>
    <message>
        <source>Find a part by its name or number, or type any size</source>
        <translation>Trouver une pièce par son nom ou son numéro, ou taper une taille quelconque</translation>
    </message>
    <message>
        <source>Apply Colour Scheme</source>
        <translation>Appliquer les coloris</translation>
    </message>
    <message>
        <source>Paint the selection, or else the whole model, in the palette&apos;s colour scheme</source>
        <translation>Peindre la sélection, ou sinon tout le modèle, aux coloris de la palette</translation>
    </message>
    <message>
        <source>Search parts</source>
        <translation>Chercher des pièces</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>Colour scheme</source>
        <translation>Coloris</translation>
    </message>
    <message>
        <source>Essentials</source>
        <translation>Essentiels</translation>
    </message>
    <message>
        <source>All parts</source>
        <translation>Toutes les pièces</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récentes</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoris</translation>
    </message>
    <message>
        <source>My parts</source>
        <translation>Mes pièces</translation>
    </message>
    <message>
        <source>Submodels</source>
        <translation>Sous-modèles</translation>
    </message>
    <message>
        <source>Scene items</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Scene: %1</source>
        <translation>Scène&#xa0;: %1</translation>
    </message>
    <message>
        <source>The colours of new classic parts</source>
        <translation>Les couleurs des nouvelles pièces classiques</translation>
    </message>
    <message>
        <source>Name, number, or “strip 13”</source>
        <translation>Nom, numéro ou «&#xa0;bande 13&#xa0;»</translation>
    </message>
    <message>
        <source>The parts that you use will appear here.</source>
        <translation>Les pièces que vous utilisez apparaîtront ici.</translation>
    </message>
    <message>
        <source>Right-click a part to make it a favourite.</source>
        <translation>Faites un clic droit sur une pièce pour la mettre en favori.</translation>
    </message>
    <message>
        <source>Make a part of your own with the button below.</source>
        <translation>Créez votre propre pièce avec le bouton ci-dessous.</translation>
    </message>
    <message>
        <source>Select some parts and make a submodel of them, to place it again from here.</source>
        <translation>Sélectionnez des pièces et faites-en un sous-modèle, pour le replacer d’ici.</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Lecture de la bibliothèque…</translation>
    </message>
    <message>
        <source>Remove from Favourites</source>
        <translation>Retirer des favoris</translation>
    </message>
    <message>
        <source>Add to Favourites</source>
        <translation>Ajouter aux favoris</translation>
    </message>
    <message>
        <source>Type Another Size</source>
        <translation>Taper une autre taille</translation>
    </message>
    <message>
        <source>Make My Own Like This…</source>
        <translation>Créer la mienne sur ce modèle…</translation>
    </message>
    <message>
        <source>No part has that name or number. Try fewer words.</source>
        <translation>Aucune pièce n’a ce nom ou ce numéro. Essayez avec moins de mots.</translation>
    </message>
    <message>
        <source>This system has no parts of that kind. Choose another system.</source>
        <translation>Ce système n’a pas de pièces de ce genre. Choisissez un autre système.</translation>
    </message>
</context>
<context>
    <name>trunnion::PlotPane</name>
    <message>
        <source>Plot</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Click to go to a time. The wheel zooms time, and with Ctrl the values; drag to pan; double-click to see it all.</source>
        <translation>Cliquez pour aller à un instant. La molette zoome sur le temps, et avec Ctrl sur les valeurs&#xa0;; glissez pour défiler&#xa0;; double-cliquez pour tout voir.</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>Grandeur à tracer</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Simulations précédentes</translation>
    </message>
    <message>
        <source>Earlier runs are dashed, in the plot and in traces.</source>
        <translation>Les simulations précédentes sont en tirets, dans le graphique et les traces.</translation>
    </message>
    <message>
        <source>This run alone</source>
        <translation>Celle-ci seule</translation>
    </message>
    <message>
        <source>With the last run</source>
        <translation>Avec la précédente</translation>
    </message>
    <message>
        <source>With the last %1 runs</source>
        <translation>Avec les %1 précédentes</translation>
    </message>
    <message>
        <source>Export the Plot</source>
        <translation>Exporter le graphique</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Tableaux CSV (*.csv)</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Exportation de %1 terminée.</translation>
    </message>
    <message>
        <source>Choose Simulate ▸ Trace a Point, and click a part.</source>
        <translation>Choisissez Simuler ▸ Tracer un point, puis cliquez sur une pièce.</translation>
    </message>
    <message>
        <source>Run the model to plot it.</source>
        <translation>Lancez le modèle pour obtenir le graphique.</translation>
    </message>
    <message>
        <source>Nothing is driven.</source>
        <translation>Rien n’est entraîné.</translation>
    </message>
    <message>
        <source>The model has no cord, spring or rubber band.</source>
        <translation>Le modèle n’a ni corde, ni ressort, ni élastique.</translation>
    </message>
    <message>
        <source>Select a joint that moves.</source>
        <translation>Sélectionnez une liaison mobile.</translation>
    </message>
    <message>
        <source>The traced part is gone.</source>
        <translation>La pièce tracée n’existe plus.</translation>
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
        <translation>Préférences</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>&amp;Général</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Raccourcis</translation>
    </message>
    <message>
        <source>Save to the model&apos;s own file automatically</source>
        <translation>Enregistrer automatiquement dans le fichier du modèle</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>It changes at the next start. All but English are machine-translated.</source>
        <translation>Elle change au prochain démarrage. Toutes sauf l’anglais sont des traductions automatiques.</translation>
    </message>
    <message>
        <source>&amp;Undo steps</source>
        <translation>Nombre d’&amp;annulations</translation>
    </message>
    <message>
        <source>A model that you have edited keeps its limit until you reopen it.</source>
        <translation>Un modèle déjà modifié garde sa limite jusqu’à sa réouverture.</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Enregistrement auto</translation>
    </message>
    <message>
        <source>Seconds after an &amp;edit</source>
        <translation>Secondes après &amp;modification</translation>
    </message>
    <message>
        <source>With or without autosave, every edit can be recovered after a crash.</source>
        <translation>Avec ou sans enregistrement automatique, toute modification est récupérable après un plantage.</translation>
    </message>
    <message>
        <source>&amp;Backups of each file</source>
        <translation>&amp;Sauvegardes par fichier</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Celle du système</translation>
    </message>
</context>
<context>
    <name>trunnion::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>No problems. Locks, overlaps, loose parts, short bolts, poor meshes and axles that can slide out are listed here as you build.</source>
        <translation>Aucun problème. Blocages, chevauchements, pièces libres, boulons trop courts, mauvais engrènements et axes qui peuvent sortir s’affichent ici à mesure que vous construisez.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Problèmes (%L1)</translation>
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
        <translation>L’arbre menant</translation>
    </message>
    <message>
        <source>The shaft that is driven</source>
        <translation>L’arbre mené</translation>
    </message>
    <message>
        <source>Pick Two</source>
        <translation>En choisir deux</translation>
    </message>
    <message>
        <source>Click two shafts in the view, or any parts on them</source>
        <translation>Cliquez dans la vue sur deux arbres, ou sur des pièces qu’ils portent</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>Read the ratio the other way round</source>
        <translation>Lire le rapport dans l’autre sens</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Vers %1</translation>
    </message>
    <message>
        <source>A ratio takes two shafts that turn in bearings. Build them, or try Find gears.</source>
        <translation>Un rapport demande deux arbres qui tournent dans des paliers. Montez-les, ou essayez «&#xa0;Trouver un train&#xa0;».</translation>
    </message>
</context>
<context>
    <name>trunnion::RecordForm</name>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Choose from the list</source>
        <translation>Choisir dans la liste</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
</context>
<context>
    <name>trunnion::RouteActions</name>
    <message>
        <source>Co&amp;rd</source>
        <translation>&amp;Corde</translation>
    </message>
    <message>
        <source>Lead a cord from a drum or a hole, over pulleys, to a hook</source>
        <translation>Mener une corde d’un tambour ou d’un trou, par des poulies, jusqu’à un crochet</translation>
    </message>
    <message>
        <source>C&amp;hain</source>
        <translation>C&amp;haîne</translation>
    </message>
    <message>
        <source>Pick sprockets, and get a chain with its length and links</source>
        <translation>Choisir des roues de chaîne et obtenir une chaîne, avec sa longueur et ses maillons</translation>
    </message>
    <message>
        <source>B&amp;elt</source>
        <translation>C&amp;ourroie</translation>
    </message>
    <message>
        <source>Pick pulleys, and get an open or crossed belt</source>
        <translation>Choisir des poulies et obtenir une courroie droite ou croisée</translation>
    </message>
    <message>
        <source>Spr&amp;ing</source>
        <translation>&amp;Ressort</translation>
    </message>
    <message>
        <source>Hook a spring between two holes or bolts</source>
        <translation>Accrocher un ressort entre deux trous ou boulons</translation>
    </message>
    <message>
        <source>R&amp;ubber Band</source>
        <translation>Élasti&amp;que</translation>
    </message>
    <message>
        <source>Stretch a rubber band over bolts, rods or holes</source>
        <translation>Tendre un élastique sur des boulons, des tringles ou des trous</translation>
    </message>
</context>
<context>
    <name>trunnion::RouteField</name>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Go round the other side</source>
        <translation>Passer de l’autre côté</translation>
    </message>
    <message>
        <source>Leave this stop out</source>
        <translation>Omettre ce point</translation>
    </message>
    <message>
        <source>A missing part</source>
        <translation>Une pièce manquante</translation>
    </message>
</context>
<context>
    <name>trunnion::ScriptBoard</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>&amp;Monter</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Desce&amp;ndre</translation>
    </message>
    <message>
        <source>T&amp;idy Scripts</source>
        <translation>&amp;Ranger les scripts</translation>
    </message>
    <message>
        <source>&amp;Delete Block</source>
        <translation>Supprimer le &amp;bloc</translation>
    </message>
    <message>
        <source>Delete &amp;Script</source>
        <translation>Supprimer le &amp;script</translation>
    </message>
    <message>
        <source>Delete &amp;All Scripts</source>
        <translation>Supprimer &amp;tous les scripts</translation>
    </message>
    <message>
        <source>Use the &amp;Selection</source>
        <translation>Utiliser la &amp;sélection</translation>
    </message>
    <message>
        <source>No part has a drive yet</source>
        <translation>Aucune pièce n’a encore d’entraînement</translation>
    </message>
    <message>
        <source>The scene has nothing of this kind yet</source>
        <translation>La scène n’a encore rien de ce genre</translation>
    </message>
    <message>
        <source>For any other, select it first</source>
        <translation>Pour un autre, sélectionnez-le d’abord</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Bonjour&#xa0;!</translation>
    </message>
</context>
<context>
    <name>trunnion::ScriptCanvas</name>
    <message>
        <source>Scripts</source>
        <translation>Scripts</translation>
    </message>
    <message>
        <source>Let go to delete. Esc puts it back.</source>
        <translation>Relâchez pour supprimer. Échap le remet en place.</translation>
    </message>
    <message>
        <source>Let go where the shadow shows. Drag out of the sheet to delete.</source>
        <translation>Relâchez là où l’ombre apparaît. Glissez hors de la feuille pour supprimer.</translation>
    </message>
    <message>
        <source>This block will be skipped. %1</source>
        <translation>Ce bloc sera ignoré. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will be skipped. %2</source>
        <translation>«&#xa0;%1&#xa0;» sera ignoré. %2</translation>
    </message>
    <message>
        <source>Faded blocks do not run: put an event on top of them.</source>
        <translation>Les blocs pâles ne s’exécutent pas&#xa0;: placez un événement au-dessus.</translation>
    </message>
    <message>
        <source>Scripts run with the simulation and in walk mode.</source>
        <translation>Les scripts s’exécutent avec la simulation et pendant la visite.</translation>
    </message>
    <message>
        <source>Drag an event here, then snap actions under it.</source>
        <translation>Faites glisser un événement ici, puis accrochez des actions dessous.</translation>
    </message>
    <message>
        <source>The file&apos;s scripts cannot be read, and are kept as they are. %1</source>
        <translation>Les scripts du fichier sont illisibles et sont gardés tels quels. %1</translation>
    </message>
</context>
<context>
    <name>trunnion::ScriptPanel</name>
    <message>
        <source>Scripts</source>
        <translation>Scripts</translation>
    </message>
    <message>
        <source>Groups of blocks</source>
        <translation>Groupes de blocs</translation>
    </message>
</context>
<context>
    <name>trunnion::ShortcutEditor</name>
    <message>
        <source>Choose a command, click in the box, and press its new keys.</source>
        <translation>Choisissez une commande, cliquez dans la case et appuyez sur ses nouvelles touches.</translation>
    </message>
    <message>
        <source>Filter commands</source>
        <translation>Filtrer les commandes</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Raccourci</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Reset &amp;All</source>
        <translation>&amp;Tout réinitialiser</translation>
    </message>
    <message>
        <source>%1 was the shortcut of %2, which now has none.</source>
        <translation>%1 était le raccourci de %2, qui n’en a plus.</translation>
    </message>
</context>
<context>
    <name>trunnion::SimulationActions</name>
    <message>
        <source>&amp;Run or Pause</source>
        <translation>&amp;Lancer ou suspendre</translation>
    </message>
    <message>
        <source>Sets the model going, or pauses it.</source>
        <translation>Met le modèle en marche, ou en pause.</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>Pas en &amp;avant</translation>
    </message>
    <message>
        <source>Goes on by a hundredth of a second.</source>
        <translation>Avance d’un centième de seconde.</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Pas en a&amp;rrière</translation>
    </message>
    <message>
        <source>Goes back over what has been run.</source>
        <translation>Recule dans ce qui a été simulé.</translation>
    </message>
    <message>
        <source>R&amp;eset</source>
        <translation>Ré&amp;initialiser</translation>
    </message>
    <message>
        <source>Ends the run, and puts every part back.</source>
        <translation>Termine la simulation et remet chaque pièce en place.</translation>
    </message>
    <message>
        <source>&amp;Keep This Pose</source>
        <translation>&amp;Garder cette position</translation>
    </message>
    <message>
        <source>Ends the run, and leaves the parts where they are now.</source>
        <translation>Termine la simulation et laisse les pièces où elles sont.</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>Plus le&amp;nt</translation>
    </message>
    <message>
        <source>Runs in slower motion.</source>
        <translation>Ralentit la simulation.</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Plus &amp;vite</translation>
    </message>
    <message>
        <source>Runs in faster motion.</source>
        <translation>Accélère la simulation.</translation>
    </message>
    <message>
        <source>&amp;Drive</source>
        <translation>&amp;Entraînement</translation>
    </message>
    <message>
        <source>Turn &amp;Up</source>
        <translation>&amp;Augmenter</translation>
    </message>
    <message>
        <source>Raises the current drive&apos;s speed, or a servo&apos;s angle.</source>
        <translation>Augmente la vitesse de l’entraînement actuel, ou l’angle d’un servo.</translation>
    </message>
    <message>
        <source>Turn &amp;Down</source>
        <translation>&amp;Diminuer</translation>
    </message>
    <message>
        <source>Lowers the current drive&apos;s speed, or a servo&apos;s angle.</source>
        <translation>Diminue la vitesse de l’entraînement actuel, ou l’angle d’un servo.</translation>
    </message>
    <message>
        <source>&amp;Stop or Start</source>
        <translation>A&amp;rrêter ou démarrer</translation>
    </message>
    <message>
        <source>Sets the current drive to 0, or back to the model&apos;s value.</source>
        <translation>Met l’entraînement actuel à 0, ou de nouveau à la valeur du modèle.</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>&amp;Inverser</translation>
    </message>
    <message>
        <source>Sends the current drive the other way.</source>
        <translation>Inverse le sens de l’entraînement actuel.</translation>
    </message>
    <message>
        <source>&amp;Power Off or On</source>
        <translation>&amp;Couper ou alimenter</translation>
    </message>
    <message>
        <source>Cuts the current drive&apos;s power, so that it turns freely.</source>
        <translation>Coupe l’entraînement actuel, qui tourne alors librement.</translation>
    </message>
    <message>
        <source>&amp;Next Drive</source>
        <translation>Entraînement &amp;suivant</translation>
    </message>
    <message>
        <source>Chooses the drive that the keys work.</source>
        <translation>Choisit l’entraînement que commandent les touches.</translation>
    </message>
    <message>
        <source>&amp;Trace a Point</source>
        <translation>&amp;Tracer un point</translation>
    </message>
    <message>
        <source>Draws the path of the point that you click next.</source>
        <translation>Dessine la trajectoire du prochain point cliqué.</translation>
    </message>
    <message>
        <source>&amp;Clear Traces</source>
        <translation>E&amp;ffacer les traces</translation>
    </message>
    <message>
        <source>Stops tracing every point.</source>
        <translation>Cesse de tracer tous les points.</translation>
    </message>
    <message>
        <source>E&amp;xport Plot…</source>
        <translation>Exporter le gra&amp;phique…</translation>
    </message>
    <message>
        <source>Saves the plot&apos;s figures as a CSV table.</source>
        <translation>Enregistre les valeurs du graphique en tableau CSV.</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lancer</translation>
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
        <translation>Liaisons</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Entraînements</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>Edit Joint…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Fix, free, limit or drive the selected joint</source>
        <translation>Fixer, libérer, limiter ou entraîner la liaison sélectionnée</translation>
    </message>
    <message>
        <source>Events (%1)</source>
        <translation>Événements (%1)</translation>
    </message>
</context>
<context>
    <name>trunnion::SitePage</name>
    <message>
        <source>Import PNG…</source>
        <translation>Importer PNG…</translation>
    </message>
    <message>
        <source>Export PNG…</source>
        <translation>Exporter PNG…</translation>
    </message>
    <message>
        <source>Biome to paint</source>
        <translation>Biome à peindre</translation>
    </message>
    <message>
        <source>Export Heights</source>
        <translation>Exporter les hauteurs</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Générer</translation>
    </message>
    <message>
        <source>This is a preview. Generate puts it in place of the terrain, brush strokes too.</source>
        <translation>Ceci est un aperçu. «&#xa0;Générer&#xa0;» le substitue au terrain, coups de pinceau compris.</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>An Exit leads to</source>
        <translation>Une sortie mène à</translation>
    </message>
    <message>
        <source>Add Planet</source>
        <translation>Ajouter planète</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>Ajouter champ</translation>
    </message>
    <message>
        <source>Remove Scene</source>
        <translation>Retirer la scène</translation>
    </message>
    <message>
        <source>The walk&apos;s end</source>
        <translation>Fin de la visite</translation>
    </message>
</context>
<context>
    <name>trunnion::SitePanel</name>
    <message>
        <source>Site</source>
        <translation>Site</translation>
    </message>
    <message>
        <source>Give the model somewhere to go: a generated planet, or a level field.</source>
        <translation>Donnez au modèle un endroit où aller&#xa0;: une planète générée ou un champ plat.</translation>
    </message>
    <message>
        <source>Add Planet</source>
        <translation>Ajouter planète</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>Ajouter champ</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Modeler</translation>
    </message>
    <message>
        <source>Sit&amp;e</source>
        <translation>Si&amp;te</translation>
    </message>
    <message>
        <source>Add &amp;Planet</source>
        <translation>Ajouter une &amp;planète</translation>
    </message>
    <message>
        <source>Adds a scene with generated terrain.</source>
        <translation>Ajoute une scène au terrain généré.</translation>
    </message>
    <message>
        <source>Add &amp;Field</source>
        <translation>Ajouter un &amp;champ</translation>
    </message>
    <message>
        <source>Adds a scene with level ground.</source>
        <translation>Ajoute une scène au sol plat.</translation>
    </message>
    <message>
        <source>Put &amp;Model on Map</source>
        <translation>Poser le &amp;modèle sur la carte</translation>
    </message>
    <message>
        <source>Stands the model on the ground where you click.</source>
        <translation>Pose le modèle au sol, là où vous cliquez.</translation>
    </message>
    <message>
        <source>Show &amp;Whole Map</source>
        <translation>&amp;Voir toute la carte</translation>
    </message>
    <message>
        <source>Moves the camera back to see all of the map.</source>
        <translation>Recule la caméra pour voir toute la carte.</translation>
    </message>
    <message>
        <source>&amp;Keep in This Scene</source>
        <translation>&amp;Garder dans cette scène</translation>
    </message>
    <message>
        <source>Leaves the selection out of the other scenes.</source>
        <translation>Exclut la sélection des autres scènes.</translation>
    </message>
    <message>
        <source>Show in &amp;Every Scene</source>
        <translation>&amp;Afficher dans toutes les scènes</translation>
    </message>
    <message>
        <source>Makes the selection appear in all scenes.</source>
        <translation>Fait apparaître la sélection dans toutes les scènes.</translation>
    </message>
    <message>
        <source>&amp;Site Mode</source>
        <translation>Mode &amp;site</translation>
    </message>
    <message>
        <source>Switches between building the model and working on its world.</source>
        <translation>Passe de la construction du modèle au travail sur son monde, et inversement.</translation>
    </message>
    <message>
        <source>The scene that is shown</source>
        <translation>La scène affichée</translation>
    </message>
    <message>
        <source>What the ground&apos;s colours show</source>
        <translation>Ce que montrent les couleurs du sol</translation>
    </message>
</context>
<context>
    <name>trunnion::SpaceMap</name>
    <message>
        <source>Space map</source>
        <translation>Carte spatiale</translation>
    </message>
    <message>
        <source>Click a planet to open its map, or drag it to a free tile.</source>
        <translation>Cliquez sur une planète pour ouvrir sa carte, ou faites-la glisser sur une case libre.</translation>
    </message>
</context>
<context>
    <name>trunnion::StartPage</name>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Voiture</translation>
    </message>
    <message>
        <source>Exhibition stand</source>
        <translation>Stand d’exposition</translation>
    </message>
    <message>
        <source>Four bar</source>
        <translation>Quatre barres</translation>
    </message>
    <message>
        <source>Gear train</source>
        <translation>Train d’engrenages</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Horloge</translation>
    </message>
    <message>
        <source>Gearbox and differential</source>
        <translation>Boîte et différentiel</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>Grue</translation>
    </message>
    <message>
        <source>Chebyshev&apos;s lambda</source>
        <translation>Lambda de Tchebychev</translation>
    </message>
    <message>
        <source>Four legs</source>
        <translation>Quatre pattes</translation>
    </message>
    <message>
        <source>Robot lift</source>
        <translation>Élévateur de robot</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Marcheur</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Fichiers récents</translation>
    </message>
    <message>
        <source>Drag a part from the palette into the view, or open an example and press Run.</source>
        <translation>Faites glisser une pièce de la palette dans la vue, ou ouvrez un exemple et appuyez sur «&#xa0;Lancer&#xa0;».</translation>
    </message>
</context>
<context>
    <name>trunnion::StepList</name>
    <message>
        <source>Putting the parts in order…</source>
        <translation>Mise en ordre des pièces…</translation>
    </message>
    <message>
        <source>%L1× %2</source>
        <translation>%L1× %2</translation>
    </message>
    <message>
        <source>New parts go into the step that is shown.</source>
        <translation>Les nouvelles pièces vont dans l’étape affichée.</translation>
    </message>
    <message>
        <source>%L1.  New step</source>
        <translation>%L1.  Nouvelle étape</translation>
    </message>
    <message>
        <source>%L1.  Empty</source>
        <translation>%L1.  Vide</translation>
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
        <translation>Éta&amp;pes</translation>
    </message>
    <message>
        <source>&amp;Order Automatically</source>
        <translation>&amp;Ordonner automatiquement</translation>
    </message>
    <message>
        <source>Replace the steps with an order that a person can follow.</source>
        <translation>Remplacer les étapes par un ordre qu’une personne peut suivre.</translation>
    </message>
    <message>
        <source>&amp;Add Step</source>
        <translation>&amp;Ajouter une étape</translation>
    </message>
    <message>
        <source>Add a step after this one, and move the selection into it.</source>
        <translation>Ajouter une étape après celle-ci et y déplacer la sélection.</translation>
    </message>
    <message>
        <source>&amp;Remove Step</source>
        <translation>&amp;Retirer l’étape</translation>
    </message>
    <message>
        <source>Remove this step. Its parts join the step before.</source>
        <translation>Retirer cette étape. Ses pièces rejoignent la précédente.</translation>
    </message>
    <message>
        <source>Make Step &amp;Earlier</source>
        <translation>A&amp;vancer l’étape</translation>
    </message>
    <message>
        <source>Swap this step with the one before.</source>
        <translation>Échanger cette étape avec la précédente.</translation>
    </message>
    <message>
        <source>Make Step &amp;Later</source>
        <translation>Re&amp;culer l’étape</translation>
    </message>
    <message>
        <source>Swap this step with the one after.</source>
        <translation>Échanger cette étape avec la suivante.</translation>
    </message>
    <message>
        <source>&amp;Move Selection to This Step</source>
        <translation>&amp;Mettre la sélection dans cette étape</translation>
    </message>
    <message>
        <source>Fit the selected parts in the step that is shown.</source>
        <translation>Monter les pièces sélectionnées à l’étape affichée.</translation>
    </message>
    <message>
        <source>Show &amp;Previous Step</source>
        <translation>Voir l’étape &amp;précédente</translation>
    </message>
    <message>
        <source>Show the model one step earlier.</source>
        <translation>Montrer le modèle une étape plus tôt.</translation>
    </message>
    <message>
        <source>Show &amp;Next Step</source>
        <translation>Voir l’étape &amp;suivante</translation>
    </message>
    <message>
        <source>Show the model one step later.</source>
        <translation>Montrer le modèle une étape plus tard.</translation>
    </message>
    <message>
        <source>Show All &amp;Steps</source>
        <translation>Voir &amp;toutes les étapes</translation>
    </message>
    <message>
        <source>Show the finished model again.</source>
        <translation>Montrer de nouveau le modèle terminé.</translation>
    </message>
    <message>
        <source>Later steps are hidden, and new parts go into the step that is shown.</source>
        <translation>Les étapes suivantes sont masquées, et les nouvelles pièces vont dans l’étape affichée.</translation>
    </message>
    <message>
        <source>Show All Steps</source>
        <translation>Voir toutes les étapes</translation>
    </message>
    <message>
        <source>E&amp;xploded View</source>
        <translation>Vue é&amp;clatée</translation>
    </message>
    <message>
        <source>Show the parts apart, along their bolts and rods.</source>
        <translation>Montrer les pièces écartées le long de leurs boulons et tringles.</translation>
    </message>
    <message>
        <source>Save &amp;Instructions…</source>
        <translation>Enregistrer la &amp;notice…</translation>
    </message>
    <message>
        <source>Write the building instructions as a PDF.</source>
        <translation>Écrire la notice de montage en PDF.</translation>
    </message>
    <message>
        <source>&amp;Print Instructions…</source>
        <translation>&amp;Imprimer la notice…</translation>
    </message>
    <message>
        <source>Print the steps that build the model, and its parts list.</source>
        <translation>Imprimer les étapes de montage du modèle et sa liste de pièces.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>The model or submodel whose steps are listed</source>
        <translation>Le modèle ou sous-modèle dont les étapes sont listées</translation>
    </message>
    <message>
        <source>Building steps</source>
        <translation>Étapes de montage</translation>
    </message>
    <message>
        <source>Show the model as it is after each step</source>
        <translation>Montrer le modèle tel qu’il est après chaque étape</translation>
    </message>
    <message>
        <source>Step shown</source>
        <translation>Étape affichée</translation>
    </message>
    <message>
        <source>How far apart the parts are shown</source>
        <translation>L’écartement des pièces</translation>
    </message>
    <message>
        <source>Main assembly</source>
        <translation>Assemblage principal</translation>
    </message>
</context>
<context>
    <name>trunnion::StockEntry</name>
    <message>
        <source>A part that you own: its name or number</source>
        <translation>Une pièce que vous avez&#xa0;: nom ou numéro</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>How many, or how many metres of cord or chain</source>
        <translation>Combien, ou combien de mètres de corde ou de chaîne</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add these to your parts</source>
        <translation>Les ajouter à vos pièces</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Any colour</source>
        <translation>Toute couleur</translation>
    </message>
</context>
<context>
    <name>trunnion::StockKeeper</name>
    <message>
        <source>Import My Parts</source>
        <translation>Importer mes pièces</translation>
    </message>
    <message>
        <source>&amp;Add to My Parts</source>
        <translation>&amp;Ajouter à mes pièces</translation>
    </message>
    <message>
        <source>&amp;Replace My Parts</source>
        <translation>&amp;Remplacer mes pièces</translation>
    </message>
    <message>
        <source>Some of your parts could not be read from %1. %2</source>
        <translation>Certaines de vos pièces n’ont pas pu être lues dans %1. %2</translation>
    </message>
    <message>
        <source>Your parts were not saved. Mend or remove %1 first.</source>
        <translation>Vos pièces n’ont pas été enregistrées. Réparez ou supprimez d’abord %1.</translation>
    </message>
    <message>
        <source>The damaged list of your parts has been kept as %1.</source>
        <translation>La liste endommagée de vos pièces a été gardée sous %1.</translation>
    </message>
    <message>
        <source>Your parts could not be saved in %1. %2</source>
        <translation>Vos pièces n’ont pas pu être enregistrées dans %1. %2</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tableaux (*.csv *.tsv *.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Lecture de la liste…</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>Importé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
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
        <translation>Le fichier à écrire</translation>
    </message>
    <message>
        <source>A picture&apos;s or a video&apos;s size, as WIDTHxHEIGHT</source>
        <translation>Taille d’une image ou d’une vidéo, en LARGEURxHAUTEUR</translation>
    </message>
    <message>
        <source>The id of a Camera item to draw through</source>
        <translation>L’id de l’objet Caméra par lequel dessiner</translation>
    </message>
    <message>
        <source>Leave out a picture&apos;s background</source>
        <translation>Omettre le fond d’une image</translation>
    </message>
    <message>
        <source>The length of a video, of a GLB&apos;s animation, or of traces</source>
        <translation>La durée d’une vidéo, de l’animation d’un GLB ou des traces</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Images par seconde</translation>
    </message>
    <message>
        <source>Film the model from all round, not its run</source>
        <translation>Filmer le modèle sous tous les angles, et non sa simulation</translation>
    </message>
    <message>
        <source>The id of a part or group, to have only those in a mesh or an outline</source>
        <translation>L’id d’une pièce ou d’un groupe auquel limiter un maillage ou un contour</translation>
    </message>
    <message>
        <source>A part, as ID, or a hole, as ID:HOLE, whose path to draw as an outline</source>
        <translation>Une pièce (ID) ou un trou (ID:HOLE) dont dessiner la trajectoire en contour</translation>
    </message>
    <message>
        <source>List only the parts that you do not own</source>
        <translation>Ne lister que les pièces que vous n’avez pas</translation>
    </message>
    <message>
        <source>A CSV of the parts that you own, in place of the kept list</source>
        <translation>Un CSV de votre stock, à la place de la liste enregistrée</translation>
    </message>
    <message>
        <source>A model file</source>
        <translation>Un fichier de modèle</translation>
    </message>
    <message>
        <source>Write JSON</source>
        <translation>Écrire du JSON</translation>
    </message>
    <message>
        <source>A model to open in the editor</source>
        <translation>Un modèle à ouvrir dans l’éditeur</translation>
    </message>
    <message>
        <source>List the catalogue</source>
        <translation>Lister le catalogue</translation>
    </message>
    <message>
        <source>Count a model&apos;s parts, bodies, freedoms and problems</source>
        <translation>Compter les pièces, solides, mobilités et problèmes d’un modèle</translation>
    </message>
    <message>
        <source>Run a model and write its motion as CSV</source>
        <translation>Simuler un modèle et écrire son mouvement en CSV</translation>
    </message>
    <message>
        <source>How long to run</source>
        <translation>Durée de la simulation</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Lignes par seconde</translation>
    </message>
    <message>
        <source>A part, as ID, or a hole, as ID:HOLE</source>
        <translation>Une pièce (ID) ou un trou (ID:HOLE)</translation>
    </message>
    <message>
        <source>Change a property first, as ID.PROPERTY=VALUE</source>
        <translation>Modifier d’abord une propriété, sous la forme ID.PROPERTY=VALUE</translation>
    </message>
    <message>
        <source>Leave out forces, so that hours run in seconds</source>
        <translation>Omettre les forces, pour simuler des heures en quelques secondes</translation>
    </message>
    <message>
        <source>Write a model in the format of OUT&apos;s extension</source>
        <translation>Écrire un modèle au format de l’extension de OUT</translation>
    </message>
    <message>
        <source>Generate a square map</source>
        <translation>Générer une carte carrée</translation>
    </message>
    <message>
        <source>A whole number that decides the map</source>
        <translation>Un nombre entier qui détermine la carte</translation>
    </message>
    <message>
        <source>Tiles along each side</source>
        <translation>Cases par côté</translation>
    </message>
    <message>
        <source>In millimetres</source>
        <translation>En millimètres</translation>
    </message>
    <message>
        <source>Drawing needs a display, and there is none. Without one, run it under xvfb-run.</source>
        <translation>Le dessin demande un affichage, et il n’y en a pas. À défaut, lancez-le sous xvfb-run.</translation>
    </message>
    <message>
        <source>Design and simulate construction-set mechanisms.</source>
        <translation>Concevoir et simuler des mécanismes de jeux de construction.</translation>
    </message>
    <message>
        <source>There is no file or subcommand &quot;%1&quot;. See trunnion --help.</source>
        <translation>Il n’y a ni fichier ni sous-commande «&#xa0;%1&#xa0;». Voir trunnion --help.</translation>
    </message>
    <message>
        <source>--size must be WIDTHxHEIGHT in pixels, such as 1280x800.</source>
        <translation>--size doit être LARGEURxHAUTEUR en pixels, par exemple 1280x800.</translation>
    </message>
    <message>
        <source>--seconds must be above 0, and at most %1.</source>
        <translation>--seconds doit dépasser 0 et valoir au plus %1.</translation>
    </message>
    <message>
        <source>--rate must be from 1 to %1.</source>
        <translation>--rate doit aller de 1 à %1.</translation>
    </message>
    <message>
        <source>%1: Trunnion can write only these: %2.</source>
        <translation>%1&#xa0;: Trunnion ne peut écrire que ceux-ci&#xa0;: %2.</translation>
    </message>
    <message>
        <source>--seconds must not be negative, and --rate must be above 0.</source>
        <translation>--seconds ne doit pas être négatif, et --rate doit dépasser 0.</translation>
    </message>
    <message>
        <source>That is more than %1 rows. Lower --seconds or --rate.</source>
        <translation>Cela fait plus de %1 lignes. Réduisez --seconds ou --rate.</translation>
    </message>
    <message>
        <source>--set %1: %2</source>
        <translation>--set %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: a map is written to a .trunnion file.</source>
        <translation>%1&#xa0;: une carte s’écrit dans un fichier .trunnion.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>It leaves out the scene items.</source>
        <translation>Les objets de scène sont omis.</translation>
    </message>
    <message>
        <source>Parts that LDraw lacks are written as plain shapes, without joints or drives.</source>
        <translation>Les pièces absentes de LDraw sont écrites en simples formes, sans liaisons ni entraînements.</translation>
    </message>
    <message>
        <source>PDF Instructions</source>
        <translation>Notice PDF</translation>
    </message>
    <message>
        <source>Write the steps that build the model, with its parts list.</source>
        <translation>Écrire les étapes de montage du modèle, avec sa liste de pièces.</translation>
    </message>
    <message>
        <source>CSV Parts List</source>
        <translation>Liste des pièces CSV</translation>
    </message>
    <message>
        <source>List every lot of the model, for a spreadsheet.</source>
        <translation>Lister tous les lots du modèle, pour un tableur.</translation>
    </message>
    <message>
        <source>BrickLink Wanted List</source>
        <translation>Liste de souhaits BrickLink</translation>
    </message>
    <message>
        <source>List the LDraw parts, to be ordered on BrickLink.</source>
        <translation>Lister les pièces LDraw, pour les commander sur BrickLink.</translation>
    </message>
    <message>
        <source>PNG Picture</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>Draw the model at any size, from any camera.</source>
        <translation>Dessiner le modèle à toute taille, depuis toute caméra.</translation>
    </message>
    <message>
        <source>MP4 Video</source>
        <translation>Vidéo MP4</translation>
    </message>
    <message>
        <source>Film a run, or go once round the model.</source>
        <translation>Filmer une simulation, ou faire le tour du modèle.</translation>
    </message>
    <message>
        <source>GLB Model</source>
        <translation>Modèle GLB</translation>
    </message>
    <message>
        <source>Write the parts with their materials, and a run if you like, for 3D viewers and Blender.</source>
        <translation>Écrire les pièces avec leurs matières, et au besoin une simulation, pour les visionneuses 3D et Blender.</translation>
    </message>
    <message>
        <source>OBJ Mesh</source>
        <translation>Maillage OBJ</translation>
    </message>
    <message>
        <source>Write the parts in millimetres, with a file of their colours beside them.</source>
        <translation>Écrire les pièces en millimètres, avec un fichier de leurs couleurs à côté.</translation>
    </message>
    <message>
        <source>3MF for Printing</source>
        <translation>3MF pour impression</translation>
    </message>
    <message>
        <source>Write each part as a coloured solid of its own, for a slicer.</source>
        <translation>Écrire chaque pièce en solide coloré distinct, pour un trancheur.</translation>
    </message>
    <message>
        <source>STL for Printing</source>
        <translation>STL pour impression</translation>
    </message>
    <message>
        <source>Write the parts as one file of solids, in millimetres.</source>
        <translation>Écrire les pièces en un seul fichier de solides, en millimètres.</translation>
    </message>
    <message>
        <source>DXF Outlines</source>
        <translation>Contours DXF</translation>
    </message>
    <message>
        <source>Lay out the flat parts for laser cutting, or draw the traces, at full size.</source>
        <translation>Disposer les pièces plates pour la découpe laser, ou dessiner les traces, en vraie grandeur.</translation>
    </message>
    <message>
        <source>SVG Outlines</source>
        <translation>Contours SVG</translation>
    </message>
    <message>
        <source>MJCF for MuJoCo</source>
        <translation>MJCF pour MuJoCo</translation>
    </message>
    <message>
        <source>Write the mechanism with its masses, joints, loops, gears, cords and motors.</source>
        <translation>Écrire le mécanisme avec ses masses, liaisons, boucles, engrenages, cordes et moteurs.</translation>
    </message>
    <message>
        <source>URDF Robot</source>
        <translation>Robot URDF</translation>
    </message>
    <message>
        <source>Write the mechanism as a tree of links and joints, with a folder of meshes.</source>
        <translation>Écrire le mécanisme en arbre de corps et de liaisons, avec un dossier de maillages.</translation>
    </message>
    <message>
        <source>LDraw Model</source>
        <translation>Modèle LDraw</translation>
    </message>
    <message>
        <source>Write the parts for LeoCAD, LDCad or Studio.</source>
        <translation>Écrire les pièces pour LeoCAD, LDCad ou Studio.</translation>
    </message>
    <message>
        <source>LDraw Multi-Part Model</source>
        <translation>Modèle LDraw multipartie</translation>
    </message>
    <message>
        <source>Write the parts and submodels for LeoCAD, LDCad or Studio.</source>
        <translation>Écrire les pièces et les sous-modèles pour LeoCAD, LDCad ou Studio.</translation>
    </message>
    <message>
        <source>XRWise Scene</source>
        <translation>Scène XRWise</translation>
    </message>
    <message>
        <source>Write the scene&apos;s items, without its construction parts, for XRWise.</source>
        <translation>Écrire les objets de la scène, sans ses pièces de construction, pour XRWise.</translation>
    </message>
    <message>
        <source>Trunnion Model</source>
        <translation>Modèle Trunnion</translation>
    </message>
    <message>
        <source>Write a copy of the model, and go on working in this one.</source>
        <translation>Écrire une copie du modèle, et continuer à travailler dans celui-ci.</translation>
    </message>
    <message>
        <source>Freed, but other parts still hold the two together.</source>
        <translation>Libérées, mais d’autres pièces les tiennent encore ensemble.</translation>
    </message>
    <message>
        <source>Freed: the two now move apart.</source>
        <translation>Libérées&#xa0;: elles bougent maintenant séparément.</translation>
    </message>
    <message>
        <source>Joined: the two now move as one.</source>
        <translation>Solidaires&#xa0;: elles bougent maintenant d’un bloc.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Submodel</source>
        <translation>Sous-modèle</translation>
    </message>
    <message>
        <source>Model settings</source>
        <translation>Réglages du modèle</translation>
    </message>
    <message>
        <source>%1 and %2 are %3 mm too close, and jam. Move them apart.</source>
        <translation>%1 et %2 sont trop proches de %3 mm et se coincent. Écartez-les.</translation>
    </message>
    <message>
        <source>%1 is %2 mm too short for what it holds and its nuts. Use a longer one.</source>
        <translation>Il manque %2 mm à %1 pour ce qu’il serre et ses écrous. Prenez-en un plus long.</translation>
    </message>
    <message>
        <source>%2 can slide off %1. Put a collar on each side of it.</source>
        <translation>%2 peut glisser hors de %1. Mettez une bague d’arrêt de chaque côté.</translation>
    </message>
    <message>
        <source>%1 can slide out of %2. Stop it both ways with collars.</source>
        <translation>%1 peut sortir de %2. Mettez des bagues d’arrêt dans les deux sens.</translation>
    </message>
    <message>
        <source>%1 is loose. Pin it or join it to the model, or ground it.</source>
        <translation>Pièce libre&#xa0;: %1. Chevillez-la ou solidarisez-la au modèle, ou ancrez-la.</translation>
    </message>
    <message>
        <source>%1 is loose. Bolt it to the model, or ground it.</source>
        <translation>Pièce libre&#xa0;: %1. Boulonnez-la au modèle, ou ancrez-la.</translation>
    </message>
    <message>
        <source>%1 has no connection that is understood, so it is taken to be held by %2. Free Parts or Join Parts changes that.</source>
        <translation>%1 n’a aucune attache reconnue&#xa0;: on suppose que %2 tient cette pièce. «&#xa0;Libérer les pièces&#xa0;» ou «&#xa0;Solidariser les pièces&#xa0;» change cela.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation>
            <numerusform>%1 (et %n autre)</numerusform>
            <numerusform>%1 (et %n autres)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 take different chains. Use sprockets of one system.</source>
        <translation>%1 et %2 prennent des chaînes différentes. Utilisez des roues d’un même système.</translation>
    </message>
    <message>
        <source>%1 is %2 mm out of line. Slide it along its rod.</source>
        <translation>%1 est hors d’alignement de %2 mm. Faites-la glisser sur sa tringle.</translation>
    </message>
    <message>
        <source>%1 is flexible itself. Choose a solid part.</source>
        <translation>%1 est souple aussi. Choisissez une pièce rigide.</translation>
    </message>
    <message>
        <source>A spring cannot go round %1. Hook it to a point.</source>
        <translation>Un ressort ne peut pas contourner %1. Accrochez-le à un point.</translation>
    </message>
    <message>
        <source>There is no straight way from %1 to %2. Move them apart, or go round the other side.</source>
        <translation>Il n’y a pas de trajet droit de %1 à %2. Écartez-les, ou passez de l’autre côté.</translation>
    </message>
    <message>
        <source>A route needs at least two stops.</source>
        <translation>Un trajet demande au moins deux points.</translation>
    </message>
    <message>
        <source>A spring has just two ends.</source>
        <translation>Un ressort n’a que deux bouts.</translation>
    </message>
    <message>
        <source>%1 leads to &quot;%2&quot;, which is not there. Delete it, and lay it again.</source>
        <translation>%1 mène à «&#xa0;%2&#xa0;», qui n’existe pas. Supprimez ce trajet et refaites-le.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part, and what is wrong</comment>
        <translation>%1&#xa0;: %2</translation>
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
            <numerusform>%n maillon</numerusform>
            <numerusform>%n maillons</numerusform>
        </translation>
    </message>
    <message>
        <source>%1:%2</source>
        <comment>a ratio</comment>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>pulling %1 N</source>
        <translation>tire à %1 N</translation>
    </message>
    <message>
        <source>%1 mm slack</source>
        <translation>%1 mm de mou</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name a hole. Write ID:HOLE, such as &quot;base:0&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» ne désigne pas un trou. Écrivez ID:HOLE, par exemple «&#xa0;base:0&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no hole %2: its holes are 0 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de trou %2&#xa0;: ses trous vont de 0 à %3.</translation>
    </message>
    <message>
        <source>Unknown part “%1”</source>
        <translation>Pièce inconnue «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The part “%1” cannot be made. %2</source>
        <translation>Impossible de créer la pièce «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>The recipe of part “%1” is damaged. %2</source>
        <translation>La description de la pièce «&#xa0;%1&#xa0;» est endommagée. %2</translation>
    </message>
    <message>
        <source>The recipe of part “%1” describes another part.</source>
        <translation>La description de la pièce «&#xa0;%1&#xa0;» est celle d’une autre.</translation>
    </message>
    <message>
        <source>The catalogue has a family “%1” already. Choose another key.</source>
        <translation>Le catalogue a déjà une famille «&#xa0;%1&#xa0;». Choisissez une autre clé.</translation>
    </message>
    <message>
        <source>Bricks and slopes</source>
        <translation>Briques et pentes</translation>
    </message>
    <message>
        <source>Beams and panels</source>
        <translation>Poutres et panneaux</translation>
    </message>
    <message>
        <source>Strips</source>
        <translation>Bandes</translation>
    </message>
    <message>
        <source>Girders and channels</source>
        <translation>Cornières et profilés</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Équerres</translation>
    </message>
    <message>
        <source>Plates</source>
        <translation>Plaques</translation>
    </message>
    <message>
        <source>Rods, cranks and couplings</source>
        <translation>Tringles, manivelles, accouplements</translation>
    </message>
    <message>
        <source>Wheels and pulleys</source>
        <translation>Roues et poulies</translation>
    </message>
    <message>
        <source>Gears and sprockets</source>
        <translation>Engrenages et roues de chaîne</translation>
    </message>
    <message>
        <source>Fasteners</source>
        <translation>Visserie</translation>
    </message>
    <message>
        <source>Motors</source>
        <translation>Moteurs</translation>
    </message>
    <message>
        <source>Figures and animals</source>
        <translation>Figurines et animaux</translation>
    </message>
    <message>
        <source>Springs, hooks and others</source>
        <translation>Ressorts, crochets et divers</translation>
    </message>
    <message>
        <source>Red and green (1945)</source>
        <translation>Rouge et vert (1945)</translation>
    </message>
    <message>
        <source>Nickel (1909)</source>
        <translation>Nickel (1909)</translation>
    </message>
    <message>
        <source>Dark red and green (1927)</source>
        <translation>Rouge foncé et vert (1927)</translation>
    </message>
    <message>
        <source>Blue and gold (1934)</source>
        <translation>Bleu et or (1934)</translation>
    </message>
    <message>
        <source>Light red and green (1958)</source>
        <translation>Rouge clair et vert (1958)</translation>
    </message>
    <message>
        <source>Silver, yellow and black (1964)</source>
        <translation>Argent, jaune et noir (1964)</translation>
    </message>
    <message>
        <source>Zinc, yellow and blue (1970)</source>
        <translation>Zinc, jaune et bleu (1970)</translation>
    </message>
    <message>
        <source>Dark blue and yellow (1978)</source>
        <translation>Bleu foncé et jaune (1978)</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Trous</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Large holes</source>
        <translation>Grands trous</translation>
    </message>
    <message>
        <source>Folded ends</source>
        <translation>Bouts pliés</translation>
    </message>
    <message>
        <source>Holes up each end</source>
        <translation>Trous par bout</translation>
    </message>
    <message>
        <source>Folded sides</source>
        <translation>Côtés pliés</translation>
    </message>
    <message>
        <source>Holes up each side</source>
        <translation>Trous par côté</translation>
    </message>
    <message>
        <source>Holes in each foot</source>
        <translation>Trous par pied</translation>
    </message>
    <message>
        <source>Teeth</source>
        <translation>Dents</translation>
    </message>
    <message>
        <source>Inner teeth</source>
        <translation>Dents intérieures</translation>
    </message>
    <message>
        <source>Teeth of its mate</source>
        <translation>Dents de la roue conjuguée</translation>
    </message>
    <message>
        <source>Flats on the shaft</source>
        <translation>Méplats de l’arbre</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Coins</translation>
    </message>
    <message>
        <source>Spokes</source>
        <translation>Rayons</translation>
    </message>
    <message>
        <source>Dogs</source>
        <translation>Crabots</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Filets</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Spires</translation>
    </message>
    <message>
        <source>Tread blocks</source>
        <translation>Crampons</translation>
    </message>
    <message>
        <source>Second end folded down</source>
        <translation>Second bout plié vers le bas</translation>
    </message>
    <message>
        <source>Holes only round the edge</source>
        <translation>Trous au bord seulement</translation>
    </message>
    <message>
        <source>Grips its shaft</source>
        <translation>Serre son arbre</translation>
    </message>
    <message>
        <source>Has a bore</source>
        <translation>A un alésage</translation>
    </message>
    <message>
        <source>Fits a tyre</source>
        <translation>Reçoit un pneu</translation>
    </message>
    <message>
        <source>Has a head</source>
        <translation>A une tête</translation>
    </message>
    <message>
        <source>Has nuts</source>
        <translation>A des écrous</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Creux</translation>
    </message>
    <message>
        <source>Collides</source>
        <translation>Collisions</translation>
    </message>
    <message>
        <source>Turns on one winding</source>
        <translation>Tours par remontage</translation>
    </message>
    <message>
        <source>Speed, rpm</source>
        <translation>Vitesse, tr/min</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Épaisseur</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diamètre</translation>
    </message>
    <message>
        <source>Inner diameter</source>
        <translation>Diamètre intérieur</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>Rayon des coins</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>From a hole to the fold</source>
        <translation>Du trou au pli</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>Jante</translation>
    </message>
    <message>
        <source>Play in each slot</source>
        <translation>Jeu par lumière</translation>
    </message>
    <message>
        <source>Play in the last row</source>
        <translation>Jeu de la dernière rangée</translation>
    </message>
    <message>
        <source>Thread pitch</source>
        <translation>Pas du filetage</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Excentricité</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Helix angle</source>
        <translation>Angle d’hélice</translation>
    </message>
    <message>
        <source>Bore</source>
        <translation>Alésage</translation>
    </message>
    <message>
        <source>Face width</source>
        <translation>Largeur de denture</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Chain pitch</source>
        <translation>Pas de la chaîne</translation>
    </message>
    <message>
        <source>Oversize factor</source>
        <translation>Facteur de surcote</translation>
    </message>
    <message>
        <source>Boss length</source>
        <translation>Longueur du moyeu</translation>
    </message>
    <message>
        <source>Boss diameter</source>
        <translation>Diamètre du moyeu</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1 doit être un entier de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1 doit aller de %2 à %3.</translation>
    </message>
    <message>
        <source>“%1” needs at least %2 rows.</source>
        <translation>«&#xa0;%1&#xa0;» demande au moins %2 lignes.</translation>
    </message>
    <message>
        <source>Each row of “%1” needs from %2 to %3 numbers, none beyond %4.</source>
        <translation>Chaque ligne de «&#xa0;%1&#xa0;» demande de %2 à %3 nombres, aucun au-delà de %4.</translation>
    </message>
    <message>
        <source>%1, size %2</source>
        <translation>%1, taille %2</translation>
    </message>
    <message>
        <source>It comes in one size. Write %1.</source>
        <translation>Il n’y a qu’une taille. Écrivez %1.</translation>
    </message>
    <message>
        <source>Write its size as in %1.</source>
        <translation>Écrivez sa taille comme dans %1.</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cube</translation>
    </message>
    <message>
        <source>A box of any size.</source>
        <translation>Une boîte de taille quelconque.</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Sphère</translation>
    </message>
    <message>
        <source>A ball, which can be squashed.</source>
        <translation>Une boule, qui peut être aplatie.</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cylindre</translation>
    </message>
    <message>
        <source>A post, drum or round table.</source>
        <translation>Un poteau, un tambour ou une table ronde.</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Cône</translation>
    </message>
    <message>
        <source>A cone, standing on its base.</source>
        <translation>Un cône posé sur sa base.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>A slab to stand and drive on.</source>
        <translation>Une dalle où se tenir et rouler.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Stops visitors and mechanisms.</source>
        <translation>Arrête les visiteurs et les mécanismes.</translation>
    </message>
    <message>
        <source>Directional light</source>
        <translation>Lumière directionnelle</translation>
    </message>
    <message>
        <source>Shines like the sun, towards its target.</source>
        <translation>Éclaire comme le soleil, vers sa cible.</translation>
    </message>
    <message>
        <source>Point light</source>
        <translation>Lumière ponctuelle</translation>
    </message>
    <message>
        <source>Shines all round, like a bulb.</source>
        <translation>Éclaire tout autour, comme une ampoule.</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>A walk starts here, along the arrow.</source>
        <translation>La visite commence ici, dans le sens de la flèche.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>A walk ends here.</source>
        <translation>La visite finit ici.</translation>
    </message>
    <message>
        <source>Billboard</source>
        <translation>Panneau</translation>
    </message>
    <message>
        <source>Shows a picture.</source>
        <translation>Affiche une image.</translation>
    </message>
    <message>
        <source>Live stream</source>
        <translation>Flux en direct</translation>
    </message>
    <message>
        <source>Shows live video from a LiveKit room, or an RTSP or HTTP address.</source>
        <translation>Affiche le direct d’un salon LiveKit, ou d’une adresse RTSP ou HTTP.</translation>
    </message>
    <message>
        <source>Video wall</source>
        <translation>Mur vidéo</translation>
    </message>
    <message>
        <source>Plays a video file.</source>
        <translation>Lit un fichier vidéo.</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Présentation</translation>
    </message>
    <message>
        <source>Shows a PDF, page by page.</source>
        <translation>Affiche un PDF, page par page.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Caméra</translation>
    </message>
    <message>
        <source>A place to look and render from.</source>
        <translation>Un point d’où regarder et faire un rendu.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Words that stand in the scene.</source>
        <translation>Des mots dressés dans la scène.</translation>
    </message>
    <message>
        <source>Custom model</source>
        <translation>Modèle perso</translation>
    </message>
    <message>
        <source>A model from a GLB file.</source>
        <translation>Un modèle tiré d’un fichier GLB.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Tells scripts when something enters or leaves it.</source>
        <translation>Prévient les scripts quand quelque chose y entre ou en sort.</translation>
    </message>
    <message>
        <source>Shapes and props</source>
        <translation>Formes et accessoires</translation>
    </message>
    <message>
        <source>Floors and walls</source>
        <translation>Sols et murs</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lumières</translation>
    </message>
    <message>
        <source>Entrances, exits and areas</source>
        <translation>Entrées, sorties et zones</translation>
    </message>
    <message>
        <source>Text and media</source>
        <translation>Texte et médias</translation>
    </message>
    <message>
        <source>Cameras and streams</source>
        <translation>Caméras et flux</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Acier</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>Laiton</translation>
    </message>
    <message>
        <source>Aluminium</source>
        <translation>Aluminium</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Plomb</translation>
    </message>
    <message>
        <source>Plastic</source>
        <translation>Plastique</translation>
    </message>
    <message>
        <source>Clear plastic</source>
        <translation>Plastique transparent</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Caoutchouc</translation>
    </message>
    <message>
        <source>Classic half-inch</source>
        <translation>Classique, ½″</translation>
    </message>
    <message>
        <source>VEX-compatible</source>
        <translation>Compatible VEX</translation>
    </message>
    <message>
        <source>goBILDA-compatible</source>
        <translation>Compatible goBILDA</translation>
    </message>
    <message>
        <source>Metric 10 mm</source>
        <translation>Métrique, 10 mm</translation>
    </message>
    <message>
        <source>LDraw library</source>
        <translation>Bibliothèque LDraw</translation>
    </message>
    <message>
        <source>Its lists are nested too deeply.</source>
        <translation>Ses listes sont trop imbriquées.</translation>
    </message>
    <message>
        <source>It holds a number that is too large.</source>
        <translation>Il contient un nombre trop grand.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. Choose from: %3.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas valoir «&#xa0;%2&#xa0;». Choisissez parmi&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The key “%1” must be made of letters, digits and hyphens.</source>
        <translation>La clé «&#xa0;%1&#xa0;» doit être faite de lettres, de chiffres et de traits d’union.</translation>
    </message>
    <message>
        <source>“%1” needs three numbers, none beyond 5000.</source>
        <translation>«&#xa0;%1&#xa0;» demande trois nombres, aucun au-delà de 5000.</translation>
    </message>
    <message numerus="yes">
        <source>The size “%1” needs %n number(s), parted by “x”.</source>
        <translation>
            <numerusform>La taille «&#xa0;%1&#xa0;» demande %n nombre, sans «&#xa0;x&#xa0;».</numerusform>
            <numerusform>La taille «&#xa0;%1&#xa0;» demande %n nombres, séparés par «&#xa0;x&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>List from 1 to %1 sizes.</source>
        <translation>Indiquez de 1 à %1 tailles.</translation>
    </message>
    <message>
        <source>The other hand needs a key of its own.</source>
        <translation>La pièce symétrique demande sa propre clé.</translation>
    </message>
    <message>
        <source>“bend” is too large a radius.</source>
        <translation>«&#xa0;bend&#xa0;» est un rayon trop grand.</translation>
    </message>
    <message>
        <source>List from 1 to %1 pieces.</source>
        <translation>Indiquez de 1 à %1 éléments.</translation>
    </message>
    <message>
        <source>In family “%1”: %2</source>
        <translation>Dans la famille «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>It is not a parts file: its “format” must be “trunnion-parts”.</source>
        <translation>Ce n’est pas un fichier de pièces&#xa0;: son «&#xa0;format&#xa0;» doit être «&#xa0;trunnion-parts&#xa0;».</translation>
    </message>
    <message>
        <source>In part “%1”: %2</source>
        <translation>Dans la pièce «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>Cord</source>
        <translation>Corde</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Chaîne</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>Courroie</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Ressort</translation>
    </message>
    <message>
        <source>Rubber band</source>
        <translation>Élastique</translation>
    </message>
    <message>
        <source>The inner diameter must be less than the outer.</source>
        <translation>Le diamètre intérieur doit être inférieur au diamètre extérieur.</translation>
    </message>
    <message>
        <source>A part can have at most %1 holes.</source>
        <translation>Une pièce peut avoir au plus %1 trous.</translation>
    </message>
    <message>
        <source>A shaft has 0, 1, 4 or 6 flats.</source>
        <translation>Un arbre a 0, 1, 4 ou 6 méplats.</translation>
    </message>
    <message>
        <source>A curved strip needs at least two holes.</source>
        <translation>Une bande incurvée demande au moins deux trous.</translation>
    </message>
    <message>
        <source>A braced girder needs at least three holes.</source>
        <translation>Un longeron à treillis demande au moins trois trous.</translation>
    </message>
    <message>
        <source>A worm needs room for two turns.</source>
        <translation>Une vis sans fin demande la place de deux tours.</translation>
    </message>
    <message>
        <source>A triangle names a vertex that is not there.</source>
        <translation>Un triangle cite un sommet qui n’existe pas.</translation>
    </message>
    <message>
        <source>A curve&apos;s speeds must rise from 0, and its torques cannot be negative.</source>
        <translation>Les vitesses d’une courbe doivent croître depuis 0, et ses couples ne peuvent pas être négatifs.</translation>
    </message>
    <message>
        <source>A radius cannot be negative.</source>
        <translation>Un rayon ne peut pas être négatif.</translation>
    </message>
    <message>
        <source>A wire&apos;s path must not double back on itself.</source>
        <translation>Le tracé d’un fil ne doit pas revenir sur lui-même.</translation>
    </message>
    <message>
        <source>That hole is taken. Choose a free one.</source>
        <translation>Ce trou est pris. Choisissez-en un libre.</translation>
    </message>
    <message>
        <source>Driving. W and S, or the arrows, work the motors. A and D steer a model that has a servo, or a motor on each side. Esc goes back to editing.</source>
        <translation>Pilotage. W et S, ou les flèches, commandent les moteurs. A et D dirigent un modèle doté d’un servo, ou d’un moteur de chaque côté. Échap revient à l’édition.</translation>
    </message>
    <message>
        <source>To be driven, a model needs a drive, and must not be grounded.</source>
        <translation>Pour être piloté, un modèle doit avoir un entraînement et ne pas être ancré.</translation>
    </message>
    <message>
        <source>Click the hole to bring to it. Hold Shift to bolt more.</source>
        <translation>Cliquez sur le trou à y amener. Maintenez Maj pour en boulonner d’autres.</translation>
    </message>
    <message>
        <source>Click the first hole.</source>
        <translation>Cliquez sur le premier trou.</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>Selon %1</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Axe</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>Dans %1</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Next fit</source>
        <translation>Pose suivante</translation>
    </message>
    <message>
        <source>Turn 90°</source>
        <translation>Tourner de 90°</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Tip over</source>
        <translation>Basculer</translation>
    </message>
    <message>
        <source>Point at the ground where it should stand. Esc cancels.</source>
        <translation>Pointez le sol là où le poser. Échap annule.</translation>
    </message>
    <message>
        <source>Point at a hole or a rod and click to place it. Hold Shift to place more; Esc cancels.</source>
        <translation>Pointez un trou ou une tringle et cliquez pour placer. Maintenez Maj pour en placer d’autres&#xa0;; Échap annule.</translation>
    </message>
    <message>
        <source>Point at a hole or a rod and let go. Esc cancels.</source>
        <translation>Pointez un trou ou une tringle et relâchez. Échap annule.</translation>
    </message>
    <message>
        <source>Closes the linkage</source>
        <translation>Ferme le mécanisme</translation>
    </message>
    <message>
        <source>Bolts them together</source>
        <translation>Les boulonne ensemble</translation>
    </message>
    <message>
        <source>Joint: pivot</source>
        <translation>Liaison&#xa0;: pivot</translation>
    </message>
    <message>
        <source>Joint: tight</source>
        <translation>Liaison&#xa0;: serrée</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Déplacer %1</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Détacher</translation>
    </message>
    <message>
        <source>To close the linkage, drag its free end onto the hole that it should meet.</source>
        <translation>Pour fermer le mécanisme, faites glisser son bout libre sur le trou qu’il doit rejoindre.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Placer %1</translation>
    </message>
    <message>
        <source>%1 is locked. Unlock it first.</source>
        <translation>%1 est sous verrou. Déverrouillez d’abord.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>Redimensionner %1</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n objet</numerusform>
            <numerusform>%n objets</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>An Area&apos;s height is fixed. Change its X and Y.</source>
        <translation>La hauteur d’une zone est fixe. Modifiez son X et son Y.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Change Rotation</source>
        <translation>Modifier la rotation</translation>
    </message>
    <message>
        <source>Change Position</source>
        <translation>Modifier la position</translation>
    </message>
    <message>
        <source>%1 mm  ·  %2 holes</source>
        <translation>%1 mm  ·  %2 trous</translation>
    </message>
    <message>
        <source>Click the hole to measure to.</source>
        <translation>Cliquez sur le trou d’arrivée de la mesure.</translation>
    </message>
    <message>
        <source>Click a hole to measure from. Esc ends measuring.</source>
        <translation>Cliquez sur le trou de départ de la mesure. Échap y met fin.</translation>
    </message>
    <message>
        <source>Let go on another hole to bolt them together, or anywhere else to keep this pose. Esc cancels.</source>
        <translation>Relâchez sur un autre trou pour les boulonner, ou ailleurs pour garder cette position. Échap annule.</translation>
    </message>
    <message>
        <source>Let go to keep this pose. Esc cancels.</source>
        <translation>Relâchez pour garder cette position. Échap annule.</translation>
    </message>
    <message>
        <source>The ghosts show the result. Apply it, or press Esc.</source>
        <translation>Les silhouettes montrent le résultat. Appliquez-le, ou appuyez sur Échap.</translation>
    </message>
    <message>
        <source>A chain runs on sprockets. Click one.</source>
        <translation>Une chaîne passe sur des roues de chaîne. Cliquez sur l’une d’elles.</translation>
    </message>
    <message>
        <source>A belt runs on pulleys. Click one, or another round wheel.</source>
        <translation>Une courroie passe sur des poulies. Cliquez sur l’une d’elles, ou sur une autre roue ronde.</translation>
    </message>
    <message>
        <source>Tie on</source>
        <translation>Attacher</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>Autre côté</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Click each pulley, then the hook or hole to tie it to. Double-click a drum to end there. Shift+click threads a hole. Esc goes back.</source>
        <translation>Cliquez sur chaque poulie, puis sur le crochet ou le trou où l’attacher. Un double-clic sur un tambour y termine. Maj+clic l’enfile dans un trou. Échap revient en arrière.</translation>
    </message>
    <message>
        <source>Click the drum or rod that winds the cord, or the hole that it is tied to.</source>
        <translation>Cliquez sur le tambour ou la tringle qui enroule la corde, ou sur le trou où elle est attachée.</translation>
    </message>
    <message>
        <source>Click each sprocket in turn, then the first again. Esc goes back.</source>
        <translation>Cliquez sur chaque roue tour à tour, puis de nouveau sur la première. Échap revient en arrière.</translation>
    </message>
    <message>
        <source>Click the chain&apos;s first sprocket.</source>
        <translation>Cliquez sur la première roue de la chaîne.</translation>
    </message>
    <message>
        <source>Click each pulley in turn, then the first again. X crosses the belt.</source>
        <translation>Cliquez sur chaque poulie tour à tour, puis de nouveau sur la première. X croise la courroie.</translation>
    </message>
    <message>
        <source>Click the belt&apos;s first pulley.</source>
        <translation>Cliquez sur la première poulie de la courroie.</translation>
    </message>
    <message>
        <source>Click the hole or bolt for the spring&apos;s other end.</source>
        <translation>Cliquez sur le trou ou le boulon de l’autre bout du ressort.</translation>
    </message>
    <message>
        <source>Click the hole or bolt that the spring hooks on to.</source>
        <translation>Cliquez sur le trou ou le boulon où s’accroche le ressort.</translation>
    </message>
    <message>
        <source>Click each bolt, rod or hole that the band goes over, then the first again.</source>
        <translation>Cliquez sur chaque boulon, tringle ou trou où passe l’élastique, puis de nouveau sur le premier.</translation>
    </message>
    <message>
        <source>Click the first bolt, rod or hole that the band goes over.</source>
        <translation>Cliquez sur le premier boulon, tringle ou trou où passe l’élastique.</translation>
    </message>
    <message>
        <source>Click a wheel first. This takes the route round its other side.</source>
        <translation>Cliquez d’abord sur une roue. Ceci fait passer le trajet de son autre côté.</translation>
    </message>
    <message>
        <source>Drag a handle, with Ctrl for fine steps, or hold it and type an amount.</source>
        <translation>Faites glisser une poignée, avec Ctrl pour de petits pas, ou tenez-la et tapez une valeur.</translation>
    </message>
    <message>
        <source>Select one unlocked strip, plate, girder, rod or scene item to resize.</source>
        <translation>Sélectionnez une seule bande, plaque, cornière, tringle ou un objet de scène non verrouillé à redimensionner.</translation>
    </message>
    <message>
        <source>Click to select, drag to move. Right-drag orbits, Shift+right-drag pans, the wheel zooms.</source>
        <translation>Cliquez pour sélectionner, glissez pour déplacer. Le bouton droit orbite, avec Maj il fait défiler, la molette zoome.</translation>
    </message>
    <message>
        <source>Next strip</source>
        <translation>Bande suivante</translation>
    </message>
    <message>
        <source>Click the second hole. Rings mark those that a strip can reach.</source>
        <translation>Cliquez sur le second trou. Des anneaux marquent ceux qu’une bande peut atteindre.</translation>
    </message>
    <message>
        <source>Click the first hole that the strip is to span. Esc finishes.</source>
        <translation>Cliquez sur le premier trou que la bande doit relier. Échap termine.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 sur %3)</translation>
    </message>
    <message>
        <source>Bolt the second hole</source>
        <translation>Boulonner le second trou</translation>
    </message>
    <message>
        <source>Next bolt</source>
        <translation>Boulon suivant</translation>
    </message>
    <message>
        <source>Take the part to swing about its bolt.</source>
        <translation>Prenez la pièce à faire pivoter autour de son boulon.</translation>
    </message>
    <message>
        <source>No second hole lines up at any angle. Click to leave the part where it is shown.</source>
        <translation>Aucun second trou ne s’aligne, à aucun angle. Cliquez pour laisser la pièce où elle est affichée.</translation>
    </message>
    <message>
        <source>Swing it to a ring, where a second hole lines up, and click.</source>
        <translation>Faites-la pivoter jusqu’à un anneau, où un second trou s’aligne, et cliquez.</translation>
    </message>
    <message>
        <source>%1°: overlaps %2</source>
        <translation>%1°&#xa0;: chevauche %2</translation>
    </message>
    <message>
        <source>%1°: holes line up</source>
        <translation>%1°&#xa0;: trous alignés</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1, %2 and %3</source>
        <translation>%1, %2 et %3</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 and %n more</source>
        <translation>
            <numerusform>%1, %2 et %n autre</numerusform>
            <numerusform>%1, %2 et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 screws through %2</source>
        <translation>%1 se visse dans %2</translation>
    </message>
    <message>
        <source>%1 screws along %2</source>
        <translation>%1 se visse le long de %2</translation>
    </message>
    <message>
        <source>%1 swivels on %2</source>
        <translation>%1 s’oriente sur %2</translation>
    </message>
    <message>
        <source>%1 travels along the slot in %2</source>
        <translation>%1 parcourt la lumière de %2</translation>
    </message>
    <message>
        <source>%1 slides by its slot on %2</source>
        <translation>%1 coulisse par sa lumière sur %2</translation>
    </message>
    <message>
        <source>%1 slides endways in %2</source>
        <translation>%1 coulisse axialement dans %2</translation>
    </message>
    <message>
        <source>%1 slides along %2</source>
        <translation>%1 coulisse le long de %2</translation>
    </message>
    <message>
        <source>%1 turns in %2</source>
        <translation>%1 tourne dans %2</translation>
    </message>
    <message>
        <source>%1 turns on %2</source>
        <translation>%1 tourne sur %2</translation>
    </message>
    <message>
        <source>%1, and moves %2</source>
        <translation>%1, et entraîne %2</translation>
    </message>
    <message>
        <source>%1 meshes with %2, and the two cannot roll on each other.</source>
        <translation>%1 engrène avec %2, et les deux ne peuvent pas rouler l’un sur l’autre.</translation>
    </message>
    <message>
        <source>Two pairs are engaged at once: %1 with %2, and %3 with %4. Take one out of mesh.</source>
        <translation>Deux paires sont en prise à la fois&#xa0;: %1 avec %2, et %3 avec %4. Dégagez-en une.</translation>
    </message>
    <message numerus="yes">
        <source>%n mesh(es) work against each other (%1). Take one out of mesh.</source>
        <translation>
            <numerusform>%n engrènement s’oppose (%1). Dégagez-en un.</numerusform>
            <numerusform>%n engrènements se contrarient (%1). Dégagez-en un.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tight fastening(s) hold it between them.</source>
        <translation>
            <numerusform>%n fixation serrée le retient.</numerusform>
            <numerusform>%n fixations serrées le retiennent ensemble.</numerusform>
        </translation>
    </message>
    <message>
        <source>The set screw of %1 is tight.</source>
        <translation>La vis d’arrêt de %1 est serrée.</translation>
    </message>
    <message numerus="yes">
        <source>%1 To free it, %n fastening(s) must be loosened.</source>
        <translation>
            <numerusform>%1 Pour le libérer, il faut desserrer %n fixation.</numerusform>
            <numerusform>%1 Pour le libérer, il faut desserrer %n fixations.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Loosening %2 frees it.</source>
        <translation>%1 Desserrer %2 le libère.</translation>
    </message>
    <message>
        <source>%1 Make it a pivot.</source>
        <translation>%1 Faites-en un pivot.</translation>
    </message>
    <message>
        <source>%1 Loosen it.</source>
        <translation>%1 Desserrez-la.</translation>
    </message>
    <message>
        <source>It is rigidly fastened.</source>
        <translation>La fixation est rigide.</translation>
    </message>
    <message numerus="yes">
        <source>%n bolt(s) or rod(s) brace it, however loose they are. Take one out.</source>
        <translation>
            <numerusform>%n boulon ou tringle le triangule, même sans serrage. Retirez-en un.</numerusform>
            <numerusform>%n boulons ou tringles le triangulent, même sans serrage. Retirez-en un.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its links lie in line, with no length to spare.</source>
        <translation>Ses barres sont alignées, sans longueur en réserve.</translation>
    </message>
    <message>
        <source>It is grounded.</source>
        <translation>Il est ancré.</translation>
    </message>
    <message>
        <source>%1 is driven, but cannot turn. %2</source>
        <translation>%1 a un entraînement, mais ne peut pas tourner. %2</translation>
    </message>
    <message>
        <source>%1 cannot move. %2</source>
        <translation>%1 ne peut pas bouger. %2</translation>
    </message>
    <message>
        <source>as the arrows show</source>
        <translation>comme l’indiquent les flèches</translation>
    </message>
    <message>
        <source>the same way</source>
        <translation>dans le même sens</translation>
    </message>
    <message>
        <source>the opposite way</source>
        <translation>en sens inverse</translation>
    </message>
    <message>
        <source>A linkage joins %1 and %2, so their ratio changes as they turn.</source>
        <translation>Un mécanisme articulé relie %1 et %2&#xa0;: leur rapport varie donc pendant la rotation.</translation>
    </message>
    <message>
        <source>%2 turns at between %3 and %4 times the speed of %1, as a linkage joins them. %5</source>
        <translation>%2 tourne entre %3 et %4 fois la vitesse de %1, car un mécanisme articulé les relie. %5</translation>
    </message>
    <message>
        <source>It rocks to and fro.</source>
        <translation>Le mouvement est un va-et-vient.</translation>
    </message>
    <message>
        <source>Over a whole turn the mean is exactly %1.</source>
        <translation>Sur un tour complet, la moyenne est exactement %1.</translation>
    </message>
    <message>
        <source>For each turn of %1, %2 turns by %3, %4.</source>
        <translation>Pour chaque tour de %1, %2 tourne de %3, %4.</translation>
    </message>
    <message>
        <source>%1 cannot turn. Ask why it won&apos;t move.</source>
        <translation>%1 ne peut pas tourner. Demandez pourquoi ça bloque.</translation>
    </message>
    <message>
        <source>%1 does not drive %2. Look for gears out of mesh, or a loose set screw.</source>
        <translation>%1 n’entraîne pas %2. Cherchez des roues qui n’engrènent pas, ou une vis d’arrêt desserrée.</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Non reliés</translation>
    </message>
    <message>
        <source>No ratio</source>
        <translation>Pas de rapport</translation>
    </message>
    <message>
        <source>%1 : %2</source>
        <comment>a ratio</comment>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Place Gear Train</source>
        <translation>Placer le train d’engrenages</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Shaft %1</source>
        <translation>Arbre %1</translation>
    </message>
    <message>
        <source>Type a ratio above zero, such as 12, 365.2422, 1/60 or 3:1.</source>
        <translation>Tapez un rapport supérieur à zéro, tel que 12, 365.2422, 1/60 ou 3:1.</translation>
    </message>
    <message>
        <source>No train comes near that. Keep the ratio within a billion to one.</source>
        <translation>Aucun train ne s’en approche. Restez en deçà d’un milliard pour un.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être %2.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>un texte entre guillemets</translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation>une liste de %1 nombres</translation>
    </message>
    <message>
        <source>text that starts with a printable character</source>
        <translation>un texte qui commence par un caractère imprimable</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>l’un de %1</translation>
    </message>
    <message>
        <source>a list of [rpm, torque] pairs</source>
        <translation>une liste de paires [tr/min, couple]</translation>
    </message>
    <message>
        <source>a list of stops</source>
        <translation>une liste de points de passage</translation>
    </message>
    <message>
        <source>a colour such as &quot;#c0392b&quot; or &quot;red&quot;</source>
        <translation>une couleur telle que &quot;#c0392b&quot; ou &quot;red&quot;</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>un objet entre accolades</translation>
    </message>
    <message>
        <source>Expected an object in braces.</source>
        <translation>Un objet entre accolades était attendu.</translation>
    </message>
    <message>
        <source>a list of ids</source>
        <translation>une liste d’ids</translation>
    </message>
    <message>
        <source>a quaternion of length 1, such as [0, 0, 0, 1]</source>
        <translation>un quaternion de norme 1, tel que [0, 0, 0, 1]</translation>
    </message>
    <message>
        <source>It holds an unknown kind of node.</source>
        <translation>Il contient un type de nœud inconnu.</translation>
    </message>
    <message>
        <source>A record of the journal is damaged. %1</source>
        <translation>Une entrée du journal est endommagée. %1</translation>
    </message>
    <message>
        <source>It was cut short.</source>
        <translation>La fin manque.</translation>
    </message>
    <message>
        <source>Opening was cancelled.</source>
        <translation>L’ouverture a été annulée.</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>ligne %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) could not be understood, and will be kept as written. The first is %1.</source>
        <translation>
            <numerusform>%n ligne incomprise sera gardée telle quelle&#xa0;: la %1.</numerusform>
            <numerusform>%n lignes incomprises seront gardées telles quelles. La première est la %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Placeholders stand for %n file(s) that could not be found: %1.</source>
        <translation>
            <numerusform>Des substituts remplacent %n fichier introuvable&#xa0;: %1.</numerusform>
            <numerusform>Des substituts remplacent %n fichiers introuvables&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has more than %1 triangles. Export it more coarsely.</source>
        <translation>Il a plus de %1 triangles. Exportez-le plus grossièrement.</translation>
    </message>
    <message>
        <source>Line %1 needs three numbers.</source>
        <translation>La ligne %1 demande trois nombres.</translation>
    </message>
    <message>
        <source>Line %1 needs three or more of the vertices above it.</source>
        <translation>La ligne %1 demande au moins trois des sommets qui la précèdent.</translation>
    </message>
    <message>
        <source>Its surface is not closed, so it has no volume. Export it as a solid.</source>
        <translation>Sa surface n’est pas fermée, donc sans volume. Exportez-le en solide.</translation>
    </message>
    <message>
        <source>This is not a Trunnion model: it must start with {&quot;format&quot;: &quot;trunnion&quot;, &quot;version&quot;: 1, &quot;commands&quot;: [.</source>
        <translation>Ce n’est pas un modèle Trunnion&#xa0;: il doit commencer par {&quot;format&quot;: &quot;trunnion&quot;, &quot;version&quot;: 1, &quot;commands&quot;: [.</translation>
    </message>
    <message>
        <source>This model is in format version %1, from a newer Trunnion. Update the program to open it.</source>
        <translation>Ce modèle est au format version %1, d’un Trunnion plus récent. Mettez le programme à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>&quot;commands&quot; must be a list.</source>
        <translation>«&#xa0;commands&#xa0;» doit être une liste.</translation>
    </message>
    <message>
        <source>Line %1, command %2: %3</source>
        <translation>Ligne %1, commande %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The file cannot be read. Check its permissions.</source>
        <translation>Le fichier est illisible. Vérifiez ses droits d’accès.</translation>
    </message>
    <message>
        <source>Write ID.PROPERTY=VALUE, such as crank.drive.rpm=60.</source>
        <translation>Écrivez ID.PROPERTY=VALUE, par exemple crank.drive.rpm=60.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a drive. Set drive.rpm first.</source>
        <translation>«&#xa0;%1&#xa0;» demande un entraînement. Définissez d’abord drive.rpm.</translation>
    </message>
    <message>
        <source>A value can have at most %1 characters.</source>
        <translation>Une valeur compte au plus %1 caractères.</translation>
    </message>
    <message>
        <source>&quot;type&quot; must name a part, such as &quot;strip.7&quot;.</source>
        <translation>«&#xa0;type&#xa0;» doit nommer une pièce, telle que &quot;strip.7&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no position of its own. Use &quot;move&quot; or &quot;rotate&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de position propre. Utilisez «&#xa0;move&#xa0;» ou «&#xa0;rotate&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;axis&quot; must be a direction, such as [0, 0, 1].</source>
        <translation>«&#xa0;axis&#xa0;» doit être une direction, telle que [0, 0, 1].</translation>
    </message>
    <message>
        <source>&quot;holes&quot; must be a list of two holes, such as [&quot;base:0&quot;, &quot;crank:0&quot;].</source>
        <translation>«&#xa0;holes&#xa0;» doit être une liste de deux trous, telle que [&quot;base:0&quot;, &quot;crank:0&quot;].</translation>
    </message>
    <message>
        <source>&quot;gap&quot; cannot be negative.</source>
        <translation>«&#xa0;gap&#xa0;» ne peut pas être négatif.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message>
        <source>&quot;type&quot; must be text, such as &quot;Cube&quot;.</source>
        <translation>«&#xa0;type&#xa0;» doit être un texte, tel que &quot;Cube&quot;.</translation>
    </message>
    <message>
        <source>&quot;position&quot; must be a list of 3 numbers.</source>
        <translation>«&#xa0;position&#xa0;» doit être une liste de 3 nombres.</translation>
    </message>
    <message>
        <source>Values can be nested at most %1 deep.</source>
        <translation>Les valeurs s’imbriquent sur %1 niveaux au plus.</translation>
    </message>
    <message>
        <source>It can be at most %1 m from the origin.</source>
        <translation>Il peut être à %1 m au plus de l’origine.</translation>
    </message>
    <message>
        <source>Item %1: %2</source>
        <translation>Objet %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Group %1: &quot;children&quot; must be a list.</source>
        <translation>Groupe %1&#xa0;: «&#xa0;children&#xa0;» doit être une liste.</translation>
    </message>
    <message>
        <source>This scene&apos;s XRWise scripts do not run here. They are kept, and exported again unchanged.</source>
        <translation>Les scripts XRWise de cette scène ne s’exécutent pas ici. Ils sont gardés et réexportés tels quels.</translation>
    </message>
    <message numerus="yes">
        <source>XRWise has no construction parts, so the scene leaves out %n part(s).</source>
        <translation>
            <numerusform>XRWise n’a pas de pièces de construction&#xa0;: la scène omet donc %n pièce.</numerusform>
            <numerusform>XRWise n’a pas de pièces de construction&#xa0;: la scène omet donc %n pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Block scripts made here are not exported.</source>
        <translation>Les scripts à blocs créés ici ne sont pas exportés.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>No LDraw parts library is set.</source>
        <translation>Aucune bibliothèque de pièces LDraw n’est définie.</translation>
    </message>
    <message>
        <source>There is no LDraw parts library in %1.</source>
        <translation>Il n’y a pas de bibliothèque de pièces LDraw dans %1.</translation>
    </message>
    <message>
        <source>%1 Get complete.zip from https://library.ldraw.org, then choose it under File &gt; LDraw Library, or set LDRAWDIR to it.</source>
        <translation>%1 Récupérez complete.zip sur https://library.ldraw.org, puis choisissez-le sous Fichier &gt; Bibliothèque LDraw, ou indiquez-le dans LDRAWDIR.</translation>
    </message>
    <message>
        <source>%1 expands too far: a part can have at most %2 lines, in files nested %3 deep.</source>
        <translation>%1 se développe trop&#xa0;: une pièce compte au plus %2 lignes, dans des fichiers imbriqués sur %3 niveaux.</translation>
    </message>
    <message>
        <source>%1 contains itself (%2). Remove one of those references from the file.</source>
        <translation>%1 se contient lui-même (%2). Retirez du fichier l’une de ces références.</translation>
    </message>
    <message>
        <source>BrickLink lists hold LDraw parts, and there are none here. Export CSV instead.</source>
        <translation>Les listes BrickLink contiennent des pièces LDraw, et il n’y en a aucune ici. Exportez plutôt en CSV.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n lot(s) of parts that are not LDraw&apos;s.</source>
        <translation>
            <numerusform>%n lot de pièces étrangères à LDraw a été omis.</numerusform>
            <numerusform>%n lots de pièces étrangères à LDraw ont été omis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>BrickLink lacks the colour of %n lot(s), so any colour is asked for.</source>
        <translation>
            <numerusform>BrickLink n’a pas la couleur de %n lot&#xa0;: toute couleur est donc demandée.</numerusform>
            <numerusform>BrickLink n’a pas la couleur de %n lots&#xa0;: toute couleur est donc demandée.</numerusform>
        </translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marron</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3. Write one of those.</source>
        <translation>«&#xa0;%1&#xa0;» peut être %2 ou %3. Écrivez l’un des deux.</translation>
    </message>
    <message>
        <source>A quotation mark in it is never closed. Save it again from the spreadsheet.</source>
        <translation>Un guillemet n’y est jamais refermé. Réenregistrez-le depuis le tableur.</translation>
    </message>
    <message>
        <source>It needs a row of headings, with “quantity” and one of “type”, “number” or “name”.</source>
        <translation>Il faut une ligne d’en-têtes, avec «&#xa0;quantity&#xa0;» et l’un de «&#xa0;type&#xa0;», «&#xa0;number&#xa0;» ou «&#xa0;name&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>“%1” could have thousands or decimals. Write it without thousands, and with two decimals or four.</source>
        <translation>«&#xa0;%1&#xa0;» peut avoir des milliers ou des décimales. Écrivez-le sans séparateur de milliers, avec deux ou quatre décimales.</translation>
    </message>
    <message>
        <source>“%1” is not a number from 0 to a thousand million.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre de 0 à un milliard.</translation>
    </message>
    <message>
        <source>It is a workbook. Save it from the spreadsheet as CSV.</source>
        <translation>C’est un classeur. Enregistrez-le en CSV depuis le tableur.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The animation would hold over %1 poses. Export a shorter run.</source>
        <translation>L’animation compterait plus de %1 positions. Exportez une simulation plus courte.</translation>
    </message>
    <message>
        <source>It would have %1 million triangles, and the limit is %2 million. Export fewer parts, or use GLB or 3MF, which store each shape once.</source>
        <translation>Cela ferait %1 millions de triangles, pour une limite de %2 millions. Exportez moins de pièces, ou utilisez GLB ou 3MF, qui ne stockent chaque forme qu’une fois.</translation>
    </message>
    <message>
        <source>The mesh of %1 is not watertight. Repair it before printing.</source>
        <translation>Le maillage de %1 n’est pas étanche. Réparez-le avant d’imprimer.</translation>
    </message>
    <message numerus="yes">
        <source>The meshes of %1 and %n other kind(s) of part are not watertight. Repair them before printing.</source>
        <translation>
            <numerusform>Les maillages de %1 et de %n autre type de pièce ne sont pas étanches. Réparez-les avant d’imprimer.</numerusform>
            <numerusform>Les maillages de %1 et de %n autres types de pièce ne sont pas étanches. Réparez-les avant d’imprimer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densité</translation>
    </message>
    <message>
        <source>Shine</source>
        <translation>Brillance</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>What the outliner and messages call it.</source>
        <translation>Son nom dans la structure et les messages.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masqué</translation>
    </message>
    <message>
        <source>Not drawn, but still part of the mechanism.</source>
        <translation>Non dessiné, mais toujours dans le mécanisme.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
    <message>
        <source>Refuses to be moved or deleted.</source>
        <translation>Ne peut être ni déplacé ni supprimé.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Replaces the part&apos;s usual colour.</source>
        <translation>Remplace la couleur habituelle de la pièce.</translation>
    </message>
    <message>
        <source>Grounded</source>
        <translation>Ancré</translation>
    </message>
    <message>
        <source>Fixed to the world, with all that is bolted tight to it.</source>
        <translation>Fixé au monde, avec tout ce qui y est boulonné serré.</translation>
    </message>
    <message>
        <source>Extra mass</source>
        <translation>Masse ajoutée</translation>
    </message>
    <message>
        <source>A point mass at the part&apos;s origin.</source>
        <translation>Une masse ponctuelle à l’origine de la pièce.</translation>
    </message>
    <message>
        <source>Bend radius</source>
        <translation>Cintrage</translation>
    </message>
    <message>
        <source>Curls the part along its length. A negative radius curls it the other way.</source>
        <translation>Cintre la pièce dans sa longueur. Un rayon négatif la cintre dans l’autre sens.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>The building step in which it is fitted.</source>
        <translation>L’étape à laquelle elle est montée.</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Liaison</translation>
    </message>
    <message>
        <source>A bolt is clamped tight, or lock-nutted as a pivot. A boss is tight on its rod, or turns on it.</source>
        <translation>Un boulon est serré, ou monté en pivot avec contre-écrou. Un moyeu est serré sur sa tringle, ou tourne dessus.</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Serré</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Pivot</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Serrage</translation>
    </message>
    <message>
        <source>How much of the shank lies between head and nut. When unset, all of it.</source>
        <translation>La longueur de tige entre tête et écrou. Par défaut, toute la tige.</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Imposer</translation>
    </message>
    <message>
        <source>Replaces the joint that follows from where the parts are.</source>
        <translation>Remplace la liaison déduite de la position des pièces.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Encastrement</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Pivot</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Glissière</translation>
    </message>
    <message>
        <source>Turn and slide</source>
        <translation>Pivot glissant</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Lowest angle</source>
        <translation>Angle mini</translation>
    </message>
    <message>
        <source>The joint stops here. Its angle runs from the first part&apos;s X axis to the second&apos;s.</source>
        <translation>La liaison bute ici. Son angle va de l’axe X de la première pièce à celui de la seconde.</translation>
    </message>
    <message>
        <source>Highest angle</source>
        <translation>Angle maxi</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Turns the part about its own Z axis at this speed.</source>
        <translation>Fait tourner la pièce autour de son axe Z à cette vitesse.</translation>
    </message>
    <message>
        <source>Torque limit</source>
        <translation>Couple limite</translation>
    </message>
    <message>
        <source>The drive stalls when it would need more than this.</source>
        <translation>L’entraînement cale s’il lui en faut davantage.</translation>
    </message>
    <message>
        <source>Motor stall torque</source>
        <translation>Couple de calage</translation>
    </message>
    <message>
        <source>Makes the drive a DC motor, whose torque falls from this at rest to nothing at its speed.</source>
        <translation>Fait de l’entraînement un moteur à courant continu, dont le couple passe de cette valeur à l’arrêt à zéro à sa vitesse.</translation>
    </message>
    <message>
        <source>Servo angle</source>
        <translation>Angle du servo</translation>
    </message>
    <message>
        <source>Makes the drive a servo, which turns this far at its speed and holds there.</source>
        <translation>Fait de l’entraînement un servo, qui tourne jusque-là à sa vitesse et s’y maintient.</translation>
    </message>
    <message>
        <source>Load torque</source>
        <translation>Couple de charge</translation>
    </message>
    <message>
        <source>A constant torque about the part&apos;s own Z axis.</source>
        <translation>Un couple constant autour de l’axe Z de la pièce.</translation>
    </message>
    <message>
        <source>Brake torque</source>
        <translation>Couple de frein</translation>
    </message>
    <message>
        <source>Dry friction about the part&apos;s own Z axis: it holds still against any smaller torque.</source>
        <translation>Frottement sec autour de l’axe Z de la pièce&#xa0;: elle résiste à tout couple plus faible.</translation>
    </message>
    <message>
        <source>Acts against</source>
        <translation>Agit contre</translation>
    </message>
    <message>
        <source>What the drive, load and brake push on. When unset, what the part turns in.</source>
        <translation>Ce sur quoi s’appuient l’entraînement, la charge et le frein. Par défaut, ce dans quoi la pièce tourne.</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contacts</translation>
    </message>
    <message>
        <source>Parts collide with each other and with the floor.</source>
        <translation>Les pièces se heurtent entre elles et heurtent le sol.</translation>
    </message>
    <message>
        <source>Joint friction</source>
        <translation>Frottement</translation>
    </message>
    <message>
        <source>The coefficient of friction in pivots and bearings. 0 loses no energy.</source>
        <translation>Le coefficient de frottement des pivots et paliers. À 0, aucune énergie n’est perdue.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Along the item&apos;s own X, Y and Z.</source>
        <translation>Selon les axes X, Y et Z de l’objet.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>From 0, clear, to 1, solid.</source>
        <translation>De 0, transparent, à 1, opaque.</translation>
    </message>
    <message>
        <source>Grabbable</source>
        <translation>Saisissable</translation>
    </message>
    <message>
        <source>A visitor can pick it up in walk mode.</source>
        <translation>Un visiteur peut le ramasser pendant la visite.</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensité</translation>
    </message>
    <message>
        <source>How bright the light is.</source>
        <translation>La force de la lumière.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>The point that it is aimed at.</source>
        <translation>Le point visé.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>The field of view is 50° divided by this.</source>
        <translation>Le champ de vision vaut 50° divisé par cette valeur.</translation>
    </message>
    <message>
        <source>The words to show. Shift+Enter starts a new line.</source>
        <translation>Le texte à afficher. Maj+Entrée va à la ligne.</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Scales the letters, with the item&apos;s size.</source>
        <translation>Met les lettres à l’échelle, avec la taille de l’objet.</translation>
    </message>
    <message>
        <source>Weight</source>
        <comment>of a font</comment>
        <translation>Graisse</translation>
    </message>
    <message>
        <source>How heavy the letters are.</source>
        <translation>L’épaisseur des lettres.</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>font weight</comment>
        <translation>Maigre</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>The picture, video, PDF or GLB to show.</source>
        <translation>L’image, la vidéo, le PDF ou le GLB à afficher.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>The page that is shown first.</source>
        <translation>La page affichée en premier.</translation>
    </message>
    <message>
        <source>Width crop</source>
        <translation>Rogner largeur</translation>
    </message>
    <message>
        <source>The share of the picture&apos;s width to cut away, half from each side.</source>
        <translation>La part de la largeur de l’image à couper, moitié de chaque côté.</translation>
    </message>
    <message>
        <source>Height crop</source>
        <translation>Rogner hauteur</translation>
    </message>
    <message>
        <source>The share of the picture&apos;s height to cut away, half from each side.</source>
        <translation>La part de la hauteur de l’image à couper, moitié de chaque côté.</translation>
    </message>
    <message>
        <source>Room or address</source>
        <translation>Salon ou adresse</translation>
    </message>
    <message>
        <source>A LiveKit room, or an RTSP or HTTP address. Passwords and tokens are not kept: give them when you connect.</source>
        <translation>Un salon LiveKit, ou une adresse RTSP ou HTTP. Mots de passe et jetons ne sont pas conservés&#xa0;: donnez-les à la connexion.</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Ombrage</translation>
    </message>
    <message>
        <source>How the stream is drawn.</source>
        <translation>La façon de dessiner le flux.</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>Non éclairé</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Éclairé</translation>
    </message>
    <message>
        <source>Green screen</source>
        <translation>Fond vert</translation>
    </message>
    <message>
        <source>Screen colour</source>
        <translation>Couleur du fond</translation>
    </message>
    <message>
        <source>The colour that a green screen removes.</source>
        <translation>La couleur que le fond vert supprime.</translation>
    </message>
    <message>
        <source>Screen tolerance</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>Colours this near to the screen&apos;s are removed too.</source>
        <translation>Les couleurs aussi proches de celle du fond sont supprimées aussi.</translation>
    </message>
    <message>
        <source>Screen border</source>
        <translation>Bord du fond</translation>
    </message>
    <message>
        <source>How softly the edge of what is removed fades.</source>
        <translation>La douceur du fondu au bord de ce qui est supprimé.</translation>
    </message>
    <message>
        <source>Sky colour</source>
        <translation>Couleur du ciel</translation>
    </message>
    <message>
        <source>Replaces the theme&apos;s background.</source>
        <translation>Remplace le fond du thème.</translation>
    </message>
    <message>
        <source>Background sound</source>
        <translation>Fond sonore</translation>
    </message>
    <message>
        <source>Plays over and over in walk mode.</source>
        <translation>Joué en boucle pendant la visite.</translation>
    </message>
    <message>
        <source>Custom Items</source>
        <translation>Objets perso</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Scripts</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Trajet</translation>
    </message>
    <message>
        <source>The parts that it is tied to and led over, in order.</source>
        <translation>Les pièces d’attache et de passage, dans l’ordre.</translation>
    </message>
    <message>
        <source>Cord length</source>
        <translation>Longueur de corde</translation>
    </message>
    <message>
        <source>The length that is not wound on a drum. When unset, the cord is just taut.</source>
        <translation>La longueur non enroulée sur un tambour. Par défaut, la corde est juste tendue.</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>Longueur à vide</translation>
    </message>
    <message>
        <source>Its length with no load. A rubber band&apos;s is measured all the way round.</source>
        <translation>Sa longueur sans charge. Celle d’un élastique se mesure sur tout son tour.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Raideur</translation>
    </message>
    <message>
        <source>The tension that each millimetre beyond its rest length adds.</source>
        <translation>La tension qu’ajoute chaque millimètre au-delà de sa longueur à vide.</translation>
    </message>
    <message>
        <source>Torque curve</source>
        <translation>Courbe de couple</translation>
    </message>
    <message>
        <source>The most torque that the motor gives at each speed. It holds its speed while that is enough.</source>
        <translation>Le couple maximal du moteur à chaque vitesse. Il tient sa vitesse tant que cela suffit.</translation>
    </message>
    <message>
        <source>Clockwork turns</source>
        <translation>Tours du ressort</translation>
    </message>
    <message>
        <source>Makes the drive clockwork, whose torque fades to nothing over this many turns.</source>
        <translation>Fait de l’entraînement un moteur à ressort, dont le couple s’épuise en ce nombre de tours.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Alimenté</translation>
    </message>
    <message>
        <source>Without power the drive gives no torque, and turns freely.</source>
        <translation>Sans alimentation, l’entraînement ne fournit aucun couple et tourne librement.</translation>
    </message>
    <message>
        <source>Power off after</source>
        <translation>Couper après</translation>
    </message>
    <message>
        <source>Cuts the power this long into a run.</source>
        <translation>Coupe l’alimentation après cette durée de simulation.</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Poussée</translation>
    </message>
    <message>
        <source>Slides the part this far along its own Z axis and holds it there, as a gear selector does.</source>
        <translation>Fait coulisser la pièce d’autant sur son axe Z et l’y maintient, comme une fourchette de boîte.</translation>
    </message>
    <message>
        <source>Push speed</source>
        <translation>Vit. de poussée</translation>
    </message>
    <message>
        <source>How fast it slides there.</source>
        <translation>La vitesse à laquelle elle y coulisse.</translation>
    </message>
    <message>
        <source>Force limit</source>
        <translation>Force limite</translation>
    </message>
    <message>
        <source>The push stalls when it would need more than this.</source>
        <translation>La poussée cale s’il lui en faut davantage.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Rendement</translation>
    </message>
    <message>
        <source>The share of the power that this gear&apos;s meshes pass on. When unset, the model&apos;s.</source>
        <translation>La part de la puissance que transmettent les engrènements de cette roue. Par défaut, celle du modèle.</translation>
    </message>
    <message>
        <source>Gear efficiency</source>
        <translation>Rendement</translation>
    </message>
    <message>
        <source>The share of the power that each mesh passes on. 1 loses none.</source>
        <translation>La part de la puissance que transmet chaque engrènement. À 1, rien n’est perdu.</translation>
    </message>
    <message>
        <source>Motion only</source>
        <translation>Mouvement seul</translation>
    </message>
    <message>
        <source>Drives keep their speeds, with no weight, forces or contacts. Hours run in seconds.</source>
        <translation>Les entraînements gardent leur vitesse, sans poids, forces ni contacts. Les heures passent en secondes.</translation>
    </message>
    <message>
        <source>Select the parts to repeat.</source>
        <translation>Sélectionnez les pièces à répéter.</translation>
    </message>
    <message>
        <source>An array needs a count from 2 to %1.</source>
        <translation>Un réseau demande un nombre de 2 à %1.</translation>
    </message>
    <message>
        <source>Give a step, or the copies would all lie in one place.</source>
        <translation>Donnez un pas, sinon toutes les copies seraient au même endroit.</translation>
    </message>
    <message>
        <source>Linear Array</source>
        <translation>Réseau linéaire</translation>
    </message>
    <message>
        <source>Give an angle, or the copies would all lie in one place.</source>
        <translation>Donnez un angle, sinon toutes les copies seraient au même endroit.</translation>
    </message>
    <message>
        <source>Circular Array</source>
        <translation>Réseau circulaire</translation>
    </message>
    <message>
        <source>Each copy would lie on a part that is there already. Put them elsewhere.</source>
        <translation>Chaque copie tomberait sur une pièce déjà là. Placez-les ailleurs.</translation>
    </message>
    <message>
        <source>%1, hole %2: %3</source>
        <translation>%1, trou %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Those holes miss by %1 mm, however the joints move. Try another hole or length.</source>
        <translation>Ces trous se manquent de %1 mm, quel que soit le mouvement des liaisons. Essayez un autre trou ou une autre longueur.</translation>
    </message>
    <message>
        <source>Add Pivot</source>
        <translation>Ajouter un pivot</translation>
    </message>
    <message>
        <source>Add Bolt</source>
        <translation>Ajouter un boulon</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>No free holes line up. Lay parts face to face, hole on hole, and try again.</source>
        <translation>Aucun trou libre n’est aligné. Posez les pièces face contre face, trou sur trou, et réessayez.</translation>
    </message>
    <message>
        <source>Cancelled. No bolts were added.</source>
        <translation>Annulé. Aucun boulon n’a été ajouté.</translation>
    </message>
    <message numerus="yes">
        <source>Fill Holes with %n Bolt(s)</source>
        <translation>
            <numerusform>Garnir les trous de %n boulon</numerusform>
            <numerusform>Garnir les trous de %n boulons</numerusform>
        </translation>
    </message>
    <message>
        <source>Group</source>
        <comment>verb</comment>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Select a group to disband.</source>
        <translation>Sélectionnez un groupe à dissocier.</translation>
    </message>
    <message>
        <source>Disband Group</source>
        <translation>Dissocier le groupe</translation>
    </message>
    <message>
        <source>Regroup</source>
        <translation>Changer de groupe</translation>
    </message>
    <message>
        <source>Select two parts first.</source>
        <translation>Sélectionnez d’abord deux pièces.</translation>
    </message>
    <message>
        <source>Join Parts</source>
        <translation>Solidariser les pièces</translation>
    </message>
    <message>
        <source>Free Parts</source>
        <translation>Libérer les pièces</translation>
    </message>
    <message>
        <source>Select a part that you have joined or freed.</source>
        <translation>Sélectionnez une pièce que vous avez solidarisée ou libérée.</translation>
    </message>
    <message>
        <source>Reset Joins</source>
        <translation>Réinitialiser les liens</translation>
    </message>
    <message>
        <source>No real part is the mirror image of %1. Leave it out of the selection.</source>
        <translation>Aucune vraie pièce n’est le symétrique de %1. Retirez-la de la sélection.</translation>
    </message>
    <message>
        <source>%1, mirrored</source>
        <translation>%1, symétrique</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Symétrie</translation>
    </message>
    <message>
        <source>Select the parts to mirror.</source>
        <translation>Sélectionnez les pièces à symétriser.</translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n pièce</numerusform>
            <numerusform>%n pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriétés</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>Tourner %1</translation>
    </message>
    <message>
        <source>Pose Mechanism</source>
        <translation>Positionner le mécanisme</translation>
    </message>
    <message>
        <source>Finish editing the submodel before you delete one.</source>
        <translation>Terminez la modification du sous-modèle avant d’en supprimer un.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>Select some classic strips, plates or wheels to paint.</source>
        <translation>Sélectionnez des bandes, plaques ou roues classiques à peindre.</translation>
    </message>
    <message>
        <source>Apply colour scheme</source>
        <translation>Appliquer les coloris</translation>
    </message>
    <message>
        <source>There is no part “%1”. Choose one from the list.</source>
        <translation>Il n’y a pas de pièce «&#xa0;%1&#xa0;». Choisissez-en une dans la liste.</translation>
    </message>
    <message>
        <source>Select the parts to change. Open a submodel to change those inside it.</source>
        <translation>Sélectionnez les pièces à changer. Ouvrez un sous-modèle pour changer celles qu’il contient.</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>Changer en %1</translation>
    </message>
    <message>
        <source>%1 cannot bend that tightly. Use a radius of at least %2 mm.</source>
        <translation>%1 ne se cintre pas autant. Prenez un rayon d’au moins %2 mm.</translation>
    </message>
    <message>
        <source>Select a strip or a flexible plate to bend.</source>
        <translation>Sélectionnez une bande ou une plaque flexible à cintrer.</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Aplanir</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Cintrer</translation>
    </message>
    <message>
        <source>%1 is outside this submodel. Finish editing it first.</source>
        <translation>%1 est hors de ce sous-modèle. Terminez d’abord sa modification.</translation>
    </message>
    <message>
        <source>That hole of %1 does not take these bolts. Choose another.</source>
        <translation>Ce trou de %1 n’accepte pas ces boulons. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>%1 is in that hole. Choose a free one.</source>
        <translation>%1 occupe ce trou. Choisissez-en un libre.</translation>
    </message>
    <message>
        <source>Those faces are %1 mm apart, too far to pack with washers. Use a bracket.</source>
        <translation>Ces faces sont à %1 mm l’une de l’autre, trop pour des rondelles. Utilisez une équerre.</translation>
    </message>
    <message>
        <source>%1 is in the way. Try from the other side.</source>
        <translation>%1 gêne. Essayez de l’autre côté.</translation>
    </message>
    <message>
        <source>There is no room for a bolt in one of those holes. Choose another.</source>
        <translation>Il n’y a pas la place d’un boulon dans l’un de ces trous. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>A flat strip needs two parallel holes. Choose another.</source>
        <translation>Une bande plate demande deux trous parallèles. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>Those holes are in line. Choose one that lies apart from the first.</source>
        <translation>Ces trous sont alignés. Choisissez-en un à l’écart du premier.</translation>
    </message>
    <message>
        <source>Those holes are %1 pitches apart. A strip needs a whole number, as in a 3-4-5 triangle.</source>
        <translation>Ces trous sont distants de %1 pas. Une bande demande un nombre entier, comme dans un triangle 3-4-5.</translation>
    </message>
    <message>
        <source>Span with %1</source>
        <translation>Relier par %1</translation>
    </message>
    <message>
        <source>Submodel %1</source>
        <translation>Sous-modèle %1</translation>
    </message>
    <message>
        <source>Define Submodel</source>
        <translation>Définir un sous-modèle</translation>
    </message>
    <message>
        <source>Select the parts to make a submodel of.</source>
        <translation>Sélectionnez les pièces dont faire un sous-modèle.</translation>
    </message>
    <message>
        <source>Make Submodel</source>
        <translation>Créer un sous-modèle</translation>
    </message>
    <message>
        <source>Select a placed submodel to unpack.</source>
        <translation>Sélectionnez un sous-modèle placé à décomposer.</translation>
    </message>
    <message>
        <source>Unpack Submodel</source>
        <translation>Décomposer le sous-modèle</translation>
    </message>
    <message>
        <source>Click the part to swing, not its bolt.</source>
        <translation>Cliquez sur la pièce à faire pivoter, pas sur son boulon.</translation>
    </message>
    <message>
        <source>%1 is grounded. Swing the other part, or unground it.</source>
        <translation>Pièce ancrée&#xa0;: %1. Faites pivoter l’autre, ou désancrez celle-ci.</translation>
    </message>
    <message>
        <source>%1 has no bolt to swing about. Bolt it by one hole first.</source>
        <translation>%1 n’a pas de boulon autour duquel pivoter. Boulonnez-la d’abord par un trou.</translation>
    </message>
    <message>
        <source>%1 cannot swing about any one bolt. Take out the others that hold it.</source>
        <translation>%1 ne peut pivoter autour d’aucun boulon. Retirez les autres qui la tiennent.</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>There is no room for a bolt in that hole. Choose another.</source>
        <translation>Il n’y a pas la place d’un boulon dans ce trou. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>Swing and Bolt</source>
        <translation>Pivoter et boulonner</translation>
    </message>
    <message>
        <source>Select a bolt, or a part with a boss.</source>
        <translation>Sélectionnez un boulon, ou une pièce à moyeu.</translation>
    </message>
    <message>
        <source>Tighten</source>
        <translation>Serrer</translation>
    </message>
    <message>
        <source>Make Pivot</source>
        <translation>Mettre en pivot</translation>
    </message>
    <message>
        <source>Select the parts to fix to the world.</source>
        <translation>Sélectionnez les pièces à fixer au monde.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Ancrer</translation>
    </message>
    <message>
        <source>Unground</source>
        <translation>Désancrer</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>Isoler</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>Parts must stay within %1 m of the origin.</source>
        <translation>Les pièces doivent rester à moins de %1 m de l’origine.</translation>
    </message>
    <message>
        <source>None of the parts is flat. Strips, plates and spur gears can be cut from sheet.</source>
        <translation>Aucune pièce n’est plate. Bandes, plaques et roues droites peuvent se découper dans une tôle.</translation>
    </message>
    <message>
        <source>That is more than %1 flat parts. Export a selection of them.</source>
        <translation>Cela fait plus de %1 pièces plates. Exportez-en une sélection.</translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n part(s) that cannot be cut from sheet.</source>
        <translation>
            <numerusform>%n pièce impossible à découper dans une tôle est omise.</numerusform>
            <numerusform>%n pièces impossibles à découper dans une tôle sont omises.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Crémaillère</translation>
    </message>
    <message>
        <source>Clutch</source>
        <translation>Embrayage</translation>
    </message>
    <message>
        <source>Belt %1:1</source>
        <translation>Courroie %1:1</translation>
    </message>
    <message>
        <source>Chain %1:%2</source>
        <translation>Chaîne %1:%2</translation>
    </message>
    <message>
        <source>Worm %1:%2</source>
        <translation>Vis sans fin %1:%2</translation>
    </message>
    <message>
        <source>Gears %1:%2</source>
        <comment>turns of the first to turns of the second</comment>
        <translation>Engrenage %1:%2</translation>
    </message>
    <message>
        <source>Screw</source>
        <translation>Hélicoïdale</translation>
    </message>
    <message>
        <source>Pin in slot</source>
        <translation>Axe en lumière</translation>
    </message>
    <message>
        <source>Universal</source>
        <translation>Cardan</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Boule</translation>
    </message>
    <message>
        <source>Hinge, held</source>
        <comment>other bolts keep it from turning</comment>
        <translation>Pivot, retenu</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>two joined parts</comment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a joint&apos;s number, and its parts</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a part, and an axis</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Cinétique</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potentielle</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totale</translation>
    </message>
    <message>
        <source>Joint angle</source>
        <translation>Angle de liaison</translation>
    </message>
    <message>
        <source>Joint speed</source>
        <translation>Vitesse de liaison</translation>
    </message>
    <message>
        <source>Joint torque</source>
        <translation>Couple de liaison</translation>
    </message>
    <message>
        <source>Joint force</source>
        <translation>Force de liaison</translation>
    </message>
    <message>
        <source>Joint slide</source>
        <translation>Course de liaison</translation>
    </message>
    <message>
        <source>Drive angle</source>
        <translation>Angle moteur</translation>
    </message>
    <message>
        <source>Drive speed</source>
        <translation>Vitesse moteur</translation>
    </message>
    <message>
        <source>Drive torque</source>
        <translation>Couple moteur</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Tension</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>Mou</translation>
    </message>
    <message>
        <source>Point position</source>
        <translation>Position du point</translation>
    </message>
    <message>
        <source>Point speed</source>
        <translation>Vitesse du point</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>A script watches the angle of %1, which has no joint.</source>
        <translation>Un script surveille l’angle de %1, qui n’a pas de liaison.</translation>
    </message>
    <message>
        <source>Nothing is driven, and with Motion only there is no gravity, so nothing moves.</source>
        <translation>Rien n’est entraîné, et en «&#xa0;Mouvement seul&#xa0;» il n’y a pas de pesanteur&#xa0;: rien ne bouge.</translation>
    </message>
    <message>
        <source>Motion only: forces are left out. Type a time, such as 12 h, to go straight there.</source>
        <translation>Mouvement seul&#xa0;: les forces sont omises. Tapez un temps, tel que 12 h, pour y aller directement.</translation>
    </message>
    <message>
        <source>%1 has nothing to turn. Put a rod in its output bearing.</source>
        <translation>%1 n’a rien à faire tourner. Mettez une tringle dans son palier de sortie.</translation>
    </message>
    <message>
        <source>Nothing can move: every part is grounded, or fixed to one that is. Make a bolt a pivot.</source>
        <translation>Rien ne peut bouger&#xa0;: chaque pièce est ancrée, ou fixée à une qui l’est. Mettez un boulon en pivot.</translation>
    </message>
    <message>
        <source>Nothing is grounded and contacts are off, so the model will fall for ever. Select a part and tick Grounded.</source>
        <translation>Rien n’est ancré et les contacts sont coupés&#xa0;: le modèle tombera sans fin. Sélectionnez une pièce et cochez «&#xa0;Ancré&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing is grounded, so the model stands free on the floor. To hold it, select a part and tick Grounded.</source>
        <translation>Rien n’est ancré&#xa0;: le modèle est simplement posé au sol. Pour le tenir, sélectionnez une pièce et cochez «&#xa0;Ancré&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing is driven, so only gravity and your pull move it. Double-click a joint and tick Drive.</source>
        <translation>Rien n’est entraîné&#xa0;: seules la pesanteur et votre traction le font bouger. Double-cliquez sur une liaison et cochez «&#xa0;Entraînement&#xa0;».</translation>
    </message>
    <message>
        <source>Drag a part to pull it while the model runs. Click to select. Reset to go on building.</source>
        <translation>Faites glisser une pièce pour la tirer en marche. Cliquez pour sélectionner. Réinitialisez pour continuer à construire.</translation>
    </message>
    <message>
        <source>Click a point of a part to trace it, or a traced point to stop. Esc cancels.</source>
        <translation>Cliquez sur un point d’une pièce pour le tracer, ou sur un point tracé pour arrêter. Échap annule.</translation>
    </message>
    <message>
        <source>The run cannot go on: %1</source>
        <translation>La simulation ne peut pas continuer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Walking. Nothing that you do here changes the model. Esc goes back to editing.</source>
        <translation>Visite. Rien de ce que vous faites ici ne modifie le modèle. Échap revient à l’édition.</translation>
    </message>
    <message>
        <source>This scene has no Entrance, so the walk starts in front of the model.</source>
        <translation>Cette scène n’a pas d’entrée&#xa0;: la visite commence devant le modèle.</translation>
    </message>
    <message>
        <source>You have reached the Exit.</source>
        <translation>Vous avez atteint la sortie.</translation>
    </message>
    <message>
        <source>Put down %1</source>
        <translation>Poser %1</translation>
    </message>
    <message>
        <source>Pick up %1</source>
        <translation>Ramasser %1</translation>
    </message>
    <message>
        <source>slack</source>
        <translation>mou</translation>
    </message>
    <message>
        <source>%1 N</source>
        <translation>%1 N</translation>
    </message>
    <message>
        <source>A route can have at most %1 stops.</source>
        <translation>Un trajet compte au plus %1 points.</translation>
    </message>
    <message>
        <source>Each stop of a route must name a part.</source>
        <translation>Chaque point d’un trajet doit nommer une pièce.</translation>
    </message>
    <message>
        <source>A stop must lie within 100 m of its part, and its radius must be above 0.</source>
        <translation>Un point doit être à moins de 100 m de sa pièce, et son rayon dépasser 0.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be between %2 and %3.</source>
        <translation>«&#xa0;%1&#xa0;» doit être compris entre %2 et %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre entier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>«&#xa0;%1&#xa0;» doit valoir true ou false.</translation>
    </message>
    <message>
        <source>&quot;%3&quot; must be a number from %1 to %2.</source>
        <translation>«&#xa0;%3&#xa0;» doit être un nombre de %1 à %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un texte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a colour, such as &quot;#c08040&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une couleur, telle que &quot;#c08040&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of three numbers.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste de trois nombres.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; must be one of %1.</source>
        <translation>«&#xa0;%2&#xa0;» doit être l’un de %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un objet.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;: %2</source>
        <translation>Dans «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>&quot;%2&quot; must be a list of at most %1.</source>
        <translation>«&#xa0;%2&#xa0;» doit être une liste de %1 éléments au plus.</translation>
    </message>
    <message>
        <source>It must be a JSON object.</source>
        <translation>Ce doit être un objet JSON.</translation>
    </message>
    <message>
        <source>MJCF cannot change gear, so the gears mesh as they do now.</source>
        <translation>MJCF ne sait pas changer de vitesse&#xa0;: les engrenages restent en prise comme maintenant.</translation>
    </message>
    <message>
        <source>MJCF has no ratchets, so they turn both ways.</source>
        <translation>MJCF n’a pas de rochets&#xa0;: ils tournent donc dans les deux sens.</translation>
    </message>
    <message>
        <source>In MJCF the motor of %1 never runs down or switches off.</source>
        <translation>En MJCF, le moteur de %1 ne s’épuise ni ne se coupe jamais.</translation>
    </message>
    <message>
        <source>It leaves out the drive, load or brake of %1, which has no joint to act on.</source>
        <translation>L’entraînement, la charge ou le frein de %1 est omis, faute de liaison sur laquelle agir.</translation>
    </message>
    <message>
        <source>In MJCF a cord on a drum cannot go slack, so %1 stays taut.</source>
        <translation>En MJCF, une corde sur un tambour ne peut pas se détendre&#xa0;: %1 reste donc tendue.</translation>
    </message>
    <message>
        <source>URDF has no cords, springs or ratchets.</source>
        <translation>URDF n’a ni cordes, ni ressorts, ni rochets.</translation>
    </message>
    <message>
        <source>URDF has no motors, loads or brakes; a drive becomes its joint&apos;s limits of effort and speed.</source>
        <translation>URDF n’a ni moteurs, ni charges, ni freins&#xa0;; un entraînement devient les limites d’effort et de vitesse de sa liaison.</translation>
    </message>
    <message>
        <source>MJCF holds more.</source>
        <translation>MJCF en conserve davantage.</translation>
    </message>
    <message>
        <source>the visitor</source>
        <translation>le visiteur</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>n’importe quoi</translation>
    </message>
    <message>
        <source>space</source>
        <comment>key</comment>
        <translation>espace</translation>
    </message>
    <message>
        <source>enter</source>
        <comment>key</comment>
        <translation>entrée</translation>
    </message>
    <message>
        <source>left arrow</source>
        <translation>flèche gauche</translation>
    </message>
    <message>
        <source>right arrow</source>
        <translation>flèche droite</translation>
    </message>
    <message>
        <source>up arrow</source>
        <translation>flèche haut</translation>
    </message>
    <message>
        <source>down arrow</source>
        <translation>flèche bas</translation>
    </message>
    <message>
        <source>when the run starts</source>
        <translation>quand la simulation démarre</translation>
    </message>
    <message>
        <source>Runs once, as a run or a walk begins.</source>
        <translation>S’exécute une fois, au début d’une simulation ou d’une visite.</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>toutes les %1</translation>
    </message>
    <message>
        <source>Runs again and again, in simulated time.</source>
        <translation>S’exécute encore et encore, en temps simulé.</translation>
    </message>
    <message>
        <source>when key %1 is pressed</source>
        <translation>quand la touche %1 est pressée</translation>
    </message>
    <message>
        <source>Runs when the key goes down.</source>
        <translation>S’exécute quand la touche est enfoncée.</translation>
    </message>
    <message>
        <source>when %1 is clicked</source>
        <translation>quand on clique sur %1</translation>
    </message>
    <message>
        <source>Runs when a part, an item or anything in a group is clicked.</source>
        <translation>S’exécute au clic sur une pièce, un objet ou un élément d’un groupe.</translation>
    </message>
    <message>
        <source>when %1 enters %2</source>
        <translation>quand %1 entre dans %2</translation>
    </message>
    <message>
        <source>Runs when something comes into an Area.</source>
        <translation>S’exécute quand quelque chose entre dans une zone.</translation>
    </message>
    <message>
        <source>when %1 leaves %2</source>
        <translation>quand %1 quitte %2</translation>
    </message>
    <message>
        <source>Runs when something goes out of an Area.</source>
        <translation>S’exécute quand quelque chose sort d’une zone.</translation>
    </message>
    <message>
        <source>when joint of %1 passes %2</source>
        <translation>quand la liaison de %1 passe %2</translation>
    </message>
    <message>
        <source>Runs when the joint passes the angle either way. An angle under 360° comes round on every turn.</source>
        <translation>S’exécute quand la liaison franchit l’angle dans un sens ou l’autre. Un angle inférieur à 360° revient à chaque tour.</translation>
    </message>
    <message>
        <source>wait %1</source>
        <translation>attendre %1</translation>
    </message>
    <message>
        <source>Pauses this script. The others go on.</source>
        <translation>Suspend ce script. Les autres continuent.</translation>
    </message>
    <message>
        <source>repeat %1 times</source>
        <translation>répéter %1 fois</translation>
    </message>
    <message>
        <source>Runs the blocks inside it so many times.</source>
        <translation>Exécute autant de fois les blocs qu’il contient.</translation>
    </message>
    <message>
        <source>repeat forever</source>
        <translation>répéter sans fin</translation>
    </message>
    <message>
        <source>Runs the blocks inside it until the run ends.</source>
        <translation>Exécute les blocs qu’il contient jusqu’à la fin de la simulation.</translation>
    </message>
    <message>
        <source>if</source>
        <translation>si</translation>
    </message>
    <message>
        <source>Runs the blocks inside it if the condition holds.</source>
        <translation>Exécute les blocs qu’il contient si la condition est vraie.</translation>
    </message>
    <message>
        <source>Runs the upper blocks if the condition holds, and the lower ones if not.</source>
        <translation>Exécute les blocs du haut si la condition est vraie, sinon ceux du bas.</translation>
    </message>
    <message>
        <source>%1 is in %2</source>
        <translation>%1 est dans %2</translation>
    </message>
    <message>
        <source>Holds while something is in an Area.</source>
        <translation>Vrai tant que quelque chose est dans une zone.</translation>
    </message>
    <message>
        <source>%1 is shown</source>
        <translation>%1 est visible</translation>
    </message>
    <message>
        <source>Holds unless it is hidden.</source>
        <translation>Vrai sauf s’il est masqué.</translation>
    </message>
    <message>
        <source>key %1 is held</source>
        <translation>touche %1 enfoncée</translation>
    </message>
    <message>
        <source>Holds while the key is down.</source>
        <translation>Vrai tant que la touche est enfoncée.</translation>
    </message>
    <message>
        <source>joint of %1 is above %2</source>
        <translation>la liaison de %1 dépasse %2</translation>
    </message>
    <message>
        <source>Holds while the joint&apos;s angle, counting whole turns, is greater than this.</source>
        <translation>Vrai tant que l’angle de la liaison, tours complets compris, dépasse cette valeur.</translation>
    </message>
    <message>
        <source>drive %1 at %2</source>
        <translation>entraîner %1 à %2</translation>
    </message>
    <message>
        <source>Sets the speed of a part&apos;s drive. Zero stops it.</source>
        <translation>Règle la vitesse de l’entraînement d’une pièce. Zéro l’arrête.</translation>
    </message>
    <message>
        <source>turn %1 to %2 at %3</source>
        <translation>tourner %1 jusqu’à %2 à %3</translation>
    </message>
    <message>
        <source>Has a part&apos;s drive turn to an angle and hold there. The script goes on at once.</source>
        <translation>Fait tourner l’entraînement d’une pièce jusqu’à un angle et l’y maintient. Le script continue aussitôt.</translation>
    </message>
    <message>
        <source>move %1 by X %2 Y %3 Z %4 in %5</source>
        <translation>déplacer %1 de X %2 Y %3 Z %4 en %5</translation>
    </message>
    <message>
        <source>Glides an item along X, Y and Z, and waits until it has arrived.</source>
        <translation>Fait glisser un objet selon X, Y et Z, et attend son arrivée.</translation>
    </message>
    <message>
        <source>show %1</source>
        <translation>montrer %1</translation>
    </message>
    <message>
        <source>Shows a part, an item or a group.</source>
        <translation>Montre une pièce, un objet ou un groupe.</translation>
    </message>
    <message>
        <source>hide %1</source>
        <translation>cacher %1</translation>
    </message>
    <message>
        <source>Hides a part, an item or a group.</source>
        <translation>Masque une pièce, un objet ou un groupe.</translation>
    </message>
    <message>
        <source>colour %1 %2</source>
        <translation>colorer %1 %2</translation>
    </message>
    <message>
        <source>Gives it another colour until the run ends.</source>
        <translation>Lui donne une autre couleur jusqu’à la fin de la simulation.</translation>
    </message>
    <message>
        <source>say %1 for %2</source>
        <translation>dire %1 pendant %2</translation>
    </message>
    <message>
        <source>Shows a message. The script goes on at once.</source>
        <translation>Affiche un message. Le script continue aussitôt.</translation>
    </message>
    <message>
        <source>%1 video %2</source>
        <translation>%1 la vidéo %2</translation>
    </message>
    <message>
        <source>Plays, pauses or stops a video wall.</source>
        <translation>Lit, suspend ou arrête un mur vidéo.</translation>
    </message>
    <message>
        <source>play</source>
        <translation>lire</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>suspendre</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>arrêter</translation>
    </message>
    <message>
        <source>turn %1 to %2</source>
        <translation>mettre %1 à %2</translation>
    </message>
    <message>
        <source>Turns a page of a presentation.</source>
        <translation>Tourne une page d’une présentation.</translation>
    </message>
    <message>
        <source>next page</source>
        <translation>page suivante</translation>
    </message>
    <message>
        <source>previous page</source>
        <translation>page précédente</translation>
    </message>
    <message>
        <source>look through %1</source>
        <translation>regarder par %1</translation>
    </message>
    <message>
        <source>Switches the view to a camera.</source>
        <translation>Passe à la vue d’une caméra.</translation>
    </message>
    <message>
        <source>return to own view</source>
        <translation>revenir à sa vue</translation>
    </message>
    <message>
        <source>Switches back from a camera.</source>
        <translation>Quitte la vue de la caméra.</translation>
    </message>
    <message>
        <source>unknown block</source>
        <translation>bloc inconnu</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Conditions</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Media</source>
        <translation>Médias</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>A block of script %1 is skipped. %2</source>
        <translation>Un bloc du script %1 est ignoré. %2</translation>
    </message>
    <message>
        <source>The scripts cannot run. %1</source>
        <translation>Les scripts ne peuvent pas s’exécuter. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number between %2 and %3.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre entre %2 et %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text of at most %2 bytes.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un texte de %2 octets au plus.</translation>
    </message>
    <message>
        <source>A block is an object in braces, with its name under &quot;block&quot;.</source>
        <translation>Un bloc est un objet entre accolades, avec son nom sous «&#xa0;block&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of blocks.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste de blocs.</translation>
    </message>
    <message>
        <source>Blocks can be nested at most %1 deep.</source>
        <translation>Les blocs s’imbriquent sur %1 niveaux au plus.</translation>
    </message>
    <message>
        <source>Each script must be an object with a list of &quot;blocks&quot;.</source>
        <translation>Chaque script doit être un objet avec une liste «&#xa0;blocks&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;scripts&quot; must be a list.</source>
        <translation>«&#xa0;scripts&#xa0;» doit être une liste.</translation>
    </message>
    <message>
        <source>%1 is not a scene item. Parts are moved by their drives.</source>
        <translation>%1 n’est pas un objet de scène. Les pièces sont mues par leurs entraînements.</translation>
    </message>
    <message>
        <source>%1 has no drive. Give it one in the inspector, at 0 rpm if it is to wait.</source>
        <translation>%1 n’a pas d’entraînement. Donnez-lui-en un dans l’inspecteur, à 0 tr/min s’il doit attendre.</translation>
    </message>
    <message>
        <source>%1 is no longer stalled.</source>
        <translation>%1 ne cale plus.</translation>
    </message>
    <message>
        <source>%1 has slid out of its holes.</source>
        <translation>%1 a glissé hors de ses trous.</translation>
    </message>
    <message>
        <source>%1 has come into mesh with %2.</source>
        <translation>%1 engrène maintenant avec %2.</translation>
    </message>
    <message>
        <source>%1 has come out of mesh with %2.</source>
        <translation>%1 n’engrène plus avec %2.</translation>
    </message>
    <message>
        <source>%1 starts under the ground. Use Put Model on Map first.</source>
        <translation>%1 démarre sous le sol. Utilisez d’abord «&#xa0;Poser le modèle sur la carte&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has nothing to turn against: it needs a pivot or a bearing along its own Z axis.</source>
        <translation>%1 n’a rien sur quoi s’appuyer&#xa0;: il faut un pivot ou un palier selon son axe Z.</translation>
    </message>
    <message>
        <source>%1 has stalled: %2 has run into %3.</source>
        <translation>%1 a calé&#xa0;: %2 a heurté %3.</translation>
    </message>
    <message>
        <source>%1 has stalled: %2 is pressing on the floor.</source>
        <translation>%1 a calé&#xa0;: %2 appuie sur le sol.</translation>
    </message>
    <message>
        <source>%1 has stalled: the joint on %2 has reached its stop.</source>
        <translation>%1 a calé&#xa0;: la liaison de %2 est en butée.</translation>
    </message>
    <message>
        <source>%1 has stalled: the brake on %2 holds it.</source>
        <translation>%1 a calé&#xa0;: le frein de %2 résiste.</translation>
    </message>
    <message>
        <source>%1 has stalled: the drive on %2 works against it.</source>
        <translation>%1 a calé&#xa0;: l’entraînement de %2 s’y oppose.</translation>
    </message>
    <message>
        <source>%1 has stalled: it turns a ratchet against %2.</source>
        <translation>%1 a calé&#xa0;: un rochet tourne contre %2.</translation>
    </message>
    <message>
        <source>%1 has stalled: the mechanism is locked, or its links can reach no further.</source>
        <translation>%1 a calé&#xa0;: le mécanisme est bloqué, ou ses barres ne vont pas plus loin.</translation>
    </message>
    <message>
        <source>%1 has stalled: pushing it needs more than %2 N.</source>
        <translation>%1 a calé&#xa0;: la poussée demande plus de %2 N.</translation>
    </message>
    <message>
        <source>%1 has stalled: its load needs more than %2 N·m.</source>
        <translation>%1 a calé&#xa0;: sa charge demande plus de %2 N·m.</translation>
    </message>
    <message>
        <source>The clockwork of %1 has run down.</source>
        <translation>Le ressort de %1 est détendu.</translation>
    </message>
    <message>
        <source>You have discovered %1, built by the %2.</source>
        <translation>Vous avez découvert %1, œuvre des %2.</translation>
    </message>
    <message>
        <source>Set fire to %1</source>
        <translation>Mettre le feu à %1</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Utiliser %1</translation>
    </message>
    <message>
        <source>Break %1</source>
        <translation>Casser %1</translation>
    </message>
    <message>
        <source>You feel rested.</source>
        <translation>Vous avez repris des forces.</translation>
    </message>
    <message>
        <source>You get a shock. Metal that you hold or wear makes it worse.</source>
        <translation>Vous recevez une décharge. Le métal que vous tenez ou portez l’aggrave.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Rangée</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Plafond</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Milieu</translation>
    </message>
    <message>
        <source>North border</source>
        <translation>Bord nord</translation>
    </message>
    <message>
        <source>East border</source>
        <translation>Bord est</translation>
    </message>
    <message>
        <source>South border</source>
        <translation>Bord sud</translation>
    </message>
    <message>
        <source>West border</source>
        <translation>Bord ouest</translation>
    </message>
    <message>
        <source>North-east corner</source>
        <translation>Coin nord-est</translation>
    </message>
    <message>
        <source>South-east corner</source>
        <translation>Coin sud-est</translation>
    </message>
    <message>
        <source>South-west corner</source>
        <translation>Coin sud-ouest</translation>
    </message>
    <message>
        <source>North-west corner</source>
        <translation>Coin nord-ouest</translation>
    </message>
    <message>
        <source>%1 on a map still needs it. Remove that first.</source>
        <translation>%1, sur une carte, en a encore besoin. Retirez cela d’abord.</translation>
    </message>
    <message>
        <source>Change Definitions</source>
        <translation>Modifier les définitions</translation>
    </message>
    <message>
        <source>A definition file may have at most %1 bytes.</source>
        <translation>Un fichier de définitions fait au plus %1 octets.</translation>
    </message>
    <message>
        <source>Remove Definition</source>
        <translation>Retirer la définition</translation>
    </message>
    <message>
        <source>Select a submodel to make a recipe of.</source>
        <translation>Sélectionnez un sous-modèle dont faire une recette.</translation>
    </message>
    <message>
        <source>An id is words of small letters and digits, joined by dots.</source>
        <translation>Un id est fait de mots en minuscules et chiffres, reliés par des points.</translation>
    </message>
    <message>
        <source>A stack of %1 holds at most %2.</source>
        <translation>Une pile de %1 en contient au plus %2.</translation>
    </message>
    <message>
        <source>A recipe needs a slot.</source>
        <translation>Une recette demande un composant.</translation>
    </message>
    <message>
        <source>No item falls under &quot;%1&quot;.</source>
        <translation>Aucun article ne relève de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Articles</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Recettes</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Entités</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Says words</source>
        <translation>Dit quelque chose</translation>
    </message>
    <message>
        <source>Gives an item</source>
        <translation>Donne un article</translation>
    </message>
    <message>
        <source>Restores</source>
        <translation>Revigore</translation>
    </message>
    <message>
        <source>Gives a shock</source>
        <translation>Donne une décharge</translation>
    </message>
    <message>
        <source>Leads elsewhere</source>
        <translation>Mène ailleurs</translation>
    </message>
    <message>
        <source>Shed</source>
        <translation>Remise</translation>
    </message>
    <message>
        <source>Dwelling</source>
        <translation>Habitation</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Boutique</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Tavern</source>
        <translation>Taverne</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Halle</translation>
    </message>
    <message>
        <source>Swing (°)</source>
        <translation>Amplitude (°)</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Au repos</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>En marche</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Vivant</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>Le joueur</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Décalage</translation>
    </message>
    <message>
        <source>Speed (m/s)</source>
        <translation>Vitesse (m/s)</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Nourishment</source>
        <translation>Satiété</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animations</translation>
    </message>
    <message>
        <source>Limbs</source>
        <translation>Membres</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Recette</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Matériaux</translation>
    </message>
    <message>
        <source>Placed submodel</source>
        <translation>Sous-modèle placé</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Matière</translation>
    </message>
    <message>
        <source>Makes a</source>
        <translation>Forme un</translation>
    </message>
    <message>
        <source>Passable</source>
        <translation>Franchissable</translation>
    </message>
    <message>
        <source>Can be used</source>
        <translation>Utilisable</translation>
    </message>
    <message>
        <source>When used</source>
        <translation>À l’usage</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Sujet</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Emprise</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pile</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Case</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>Acteur</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>Construction</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>Meuble</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Article</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Tête</translation>
    </message>
    <message>
        <source>Torso</source>
        <translation>Torse</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>Jambe</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>Main gauche</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Main droite</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pieds</translation>
    </message>
    <message>
        <source>Shared as (UID)</source>
        <translation>Partagé (UID)</translation>
    </message>
    <message>
        <source>By percentage</source>
        <translation>En pourcentage</translation>
    </message>
    <message>
        <source>Amount a use</source>
        <translation>Quantité par usage</translation>
    </message>
    <message>
        <source>Flammability</source>
        <translation>Inflammabilité</translation>
    </message>
    <message>
        <source>Melts at (°C)</source>
        <translation>Fond à (°C)</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>Dureté</translation>
    </message>
    <message>
        <source>Conducts</source>
        <translation>Conducteur</translation>
    </message>
    <message>
        <source>Resists rust</source>
        <translation>Inoxydable</translation>
    </message>
    <message>
        <source>Grams</source>
        <translation>Grammes</translation>
    </message>
    <message>
        <source>Largest stack</source>
        <translation>Pile maximale</translation>
    </message>
    <message>
        <source>Needs limbs</source>
        <translation>Membres requis</translation>
    </message>
    <message>
        <source>Takes up</source>
        <translation>Occupe</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>En feu</translation>
    </message>
    <message>
        <source>Base value</source>
        <translation>Valeur de base</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Teinte</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Graisse</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Stackable</source>
        <translation>Empilable</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>Métallique</translation>
    </message>
    <message>
        <source>Flammable</source>
        <translation>Inflammable</translation>
    </message>
    <message>
        <source>Consumable</source>
        <translation>Consommable</translation>
    </message>
    <message>
        <source>Nutritional</source>
        <translation>Nourrissant</translation>
    </message>
    <message>
        <source>Equippable</source>
        <translation>Équipable</translation>
    </message>
    <message>
        <source>Own model</source>
        <translation>Modèle propre</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Condition (%)</source>
        <translation>État (%)</translation>
    </message>
    <message>
        <source>Equipped</source>
        <translation>Équipé</translation>
    </message>
    <message>
        <source>Council</source>
        <translation>Conseil</translation>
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
        <translation>Régime</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Gardes</translation>
    </message>
    <message>
        <source>Economy</source>
        <translation>Économie</translation>
    </message>
    <message>
        <source>Leisure</source>
        <translation>Loisirs</translation>
    </message>
    <message>
        <source>Freedom</source>
        <translation>Liberté</translation>
    </message>
    <message>
        <source>Government</source>
        <translation>Gouvernement</translation>
    </message>
    <message>
        <source>Age (years)</source>
        <translation>Âge (ans)</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Bâti en</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Relique</translation>
    </message>
    <message>
        <source>Discovered</source>
        <translation>Découvert</translation>
    </message>
    <message>
        <source>Culture</source>
        <translation>Culture</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstre</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Trésor</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Danger</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Escalier</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>Donjon</translation>
    </message>
    <message>
        <source>Handmade</source>
        <translation>Fait main</translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Archaeology site</source>
        <translation>Site archéologique</translation>
    </message>
    <message>
        <source>Dungeon entrance</source>
        <translation>Entrée de donjon</translation>
    </message>
    <message>
        <source>Select the parts first.</source>
        <translation>Sélectionnez d’abord les pièces.</translation>
    </message>
    <message>
        <source>Change Material</source>
        <translation>Changer de matière</translation>
    </message>
    <message>
        <source>Needs dry land</source>
        <translation>Demande la terre ferme</translation>
    </message>
    <message>
        <source>Needs level ground</source>
        <translation>Demande un terrain plat</translation>
    </message>
    <message>
        <source>Needs a floor</source>
        <translation>Demande un plancher</translation>
    </message>
    <message>
        <source>Needs a wall, post or ceiling beside it</source>
        <translation>Demande un mur, un poteau ou un plafond à côté</translation>
    </message>
    <message>
        <source>Needs the open sky</source>
        <translation>Demande le ciel ouvert</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Boîte</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Items under</source>
        <translation>Articles sous</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Texture</translation>
    </message>
    <message>
        <source>Accepts</source>
        <translation>Accepte</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Composants</translation>
    </message>
    <message>
        <source>Airtight</source>
        <translation>Étanche</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Rotations</source>
        <translation>Rotations</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Tinted as part</source>
        <translation>Teinte de la partie</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Par paire</translation>
    </message>
    <message>
        <source>Opens about</source>
        <translation>S’ouvre autour de</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>That is off the map</source>
        <translation>C’est hors de la carte</translation>
    </message>
    <message>
        <source>Taken by %1</source>
        <translation>Occupé par %1</translation>
    </message>
    <message>
        <source>Nobody can stand there</source>
        <translation>Personne ne peut se tenir là</translation>
    </message>
    <message>
        <source>%1 cannot be turned by %2°</source>
        <translation>%1 ne peut pas tourner de %2°</translation>
    </message>
    <message>
        <source>A location must be a settlement, an archaeology site or a dungeon entrance.</source>
        <translation>Un lieu doit être un village, un site archéologique ou une entrée de donjon.</translation>
    </message>
    <message>
        <source>This scene&apos;s rules forbid building</source>
        <translation>Les règles de cette scène interdisent de bâtir</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Click something on the map first.</source>
        <translation>Cliquez d’abord sur un élément de la carte.</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Découvrir</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Ouvrir %1</translation>
    </message>
    <message>
        <source>%1: airtight</source>
        <translation>%1&#xa0;: étanche</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n leak(s)</source>
        <translation>
            <numerusform>%1&#xa0;: %n fuite</numerusform>
            <numerusform>%1&#xa0;: %n fuites</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Click to place %1, or drag to lay several. Esc stops.</source>
        <translation>Cliquez pour placer %1, ou glissez pour en poser plusieurs. Échap arrête.</translation>
    </message>
    <message>
        <source>Click to place %1. Esc stops.</source>
        <translation>Cliquez pour placer %1. Échap arrête.</translation>
    </message>
    <message>
        <source>%1 (undiscovered)</source>
        <translation>%1 (à découvrir)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Click something on the map to see and change it.</source>
        <translation>Cliquez sur un élément de la carte pour le voir et le modifier.</translation>
    </message>
    <message>
        <source>Tile %1, %2 is passable.</source>
        <translation>La case %1, %2 est franchissable.</translation>
    </message>
    <message>
        <source>Tile %1, %2 is not passable.</source>
        <translation>La case %1, %2 est infranchissable.</translation>
    </message>
    <message>
        <source>%1, %2 m up, %3 °C, %4 % humid.</source>
        <translation>%1, à %2 m d’altitude, %3 °C, %4 % d’humidité.</translation>
    </message>
    <message>
        <source>It is indoors.</source>
        <translation>Elle est à l’intérieur.</translation>
    </message>
    <message>
        <source>It is open to the sky.</source>
        <translation>Elle est à ciel ouvert.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n tile(s): %2.</source>
        <translation>
            <numerusform>%1 de %n case&#xa0;: %2.</numerusform>
            <numerusform>%1 de %n cases&#xa0;: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>airtight</source>
        <translation>étanche</translation>
    </message>
    <message numerus="yes">
        <source>%n leak(s)</source>
        <translation>
            <numerusform>%n fuite</numerusform>
            <numerusform>%n fuites</numerusform>
        </translation>
    </message>
    <message>
        <source>Also here: %1</source>
        <translation>Ici aussi&#xa0;: %1</translation>
    </message>
    <message>
        <source>Through the hole</source>
        <translation>Dans le trou</translation>
    </message>
    <message>
        <source>Too short for %1 mm of parts and a nut. Take a longer bolt.</source>
        <translation>Trop court pour %1 mm de pièces et un écrou. Prenez un boulon plus long.</translation>
    </message>
    <message>
        <source>In the coupling</source>
        <translation>Dans l’accouplement</translation>
    </message>
    <message numerus="yes">
        <source>Through %n hole(s)</source>
        <translation>
            <numerusform>À travers %n trou</numerusform>
            <numerusform>À travers %n trous</numerusform>
        </translation>
    </message>
    <message>
        <source>On the rod</source>
        <translation>Sur la tringle</translation>
    </message>
    <message>
        <source>Over the hole, ready for a rod. Tab for a pivot bolt</source>
        <translation>Sur le trou, en attente d’une tringle. Tab pour un boulon-pivot</translation>
    </message>
    <message>
        <source>Over the hole, ready for a rod</source>
        <translation>Sur le trou, en attente d’une tringle</translation>
    </message>
    <message numerus="yes">
        <source>%n pivot(s)</source>
        <translation>
            <numerusform>%n pivot</numerusform>
            <numerusform>%n pivots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tight bolt(s)</source>
        <translation>
            <numerusform>%n boulon serré</numerusform>
            <numerusform>%n boulons serrés</numerusform>
        </translation>
    </message>
    <message>
        <source>Resting on the ratchet</source>
        <translation>En appui sur le rochet</translation>
    </message>
    <message>
        <source>Coupled, bent by %1°</source>
        <translation>Accouplé, coudé de %1°</translation>
    </message>
    <message>
        <source>Coupled</source>
        <translation>Accouplé</translation>
    </message>
    <message>
        <source>Where the two rods meet</source>
        <translation>À la rencontre des deux tringles</translation>
    </message>
    <message>
        <source>On the end of the rod</source>
        <translation>Au bout de la tringle</translation>
    </message>
    <message>
        <source>Would go through the floor. Turn it, or raise the model first.</source>
        <translation>Traverserait le sol. Tournez-la, ou levez d’abord le modèle.</translation>
    </message>
    <message>
        <source>Dogs engaged</source>
        <translation>Crabots en prise</translation>
    </message>
    <message>
        <source>In mesh, %1 mm a turn</source>
        <translation>En prise, %1 mm par tour</translation>
    </message>
    <message>
        <source>In mesh, %1:%2</source>
        <translation>En prise, %1:%2</translation>
    </message>
    <message>
        <source>%1; %2 slides to meet it</source>
        <translation>%1&#xa0;; %2 coulisse à sa rencontre</translation>
    </message>
    <message>
        <source>On a pivot bolt</source>
        <translation>Sur un boulon-pivot</translation>
    </message>
    <message>
        <source>It cannot turn all the way: %1</source>
        <translation>Le tour complet est impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 would collide with %2. Choose other holes.</source>
        <translation>%1 heurterait %2. Choisissez d’autres trous.</translation>
    </message>
    <message>
        <source>Close Linkage</source>
        <translation>Fermer le mécanisme</translation>
    </message>
    <message>
        <source>Bolt Together</source>
        <translation>Boulonner ensemble</translation>
    </message>
    <message>
        <source>Collides with %1</source>
        <translation>Heurte %1</translation>
    </message>
    <message>
        <source>No room for the bolt: it would hit %1</source>
        <translation>Pas de place pour le boulon&#xa0;: il heurterait %1</translation>
    </message>
    <message>
        <source>Tyre on its rim</source>
        <translation>Pneu sur sa jante</translation>
    </message>
    <message>
        <source>On the studs</source>
        <translation>Sur les tenons</translation>
    </message>
    <message>
        <source>Ball in its socket</source>
        <translation>Rotule dans son logement</translation>
    </message>
    <message>
        <source>Hinged</source>
        <translation>Sur charnière</translation>
    </message>
    <message>
        <source>Pin in the hole</source>
        <translation>Cheville dans le trou</translation>
    </message>
    <message>
        <source>On the pin</source>
        <translation>Sur la cheville</translation>
    </message>
    <message>
        <source>Fixed on the axle</source>
        <translation>Fixe sur l’axe</translation>
    </message>
    <message>
        <source>Turns in the hole</source>
        <translation>Tourne dans le trou</translation>
    </message>
    <message>
        <source>Turns on the axle</source>
        <translation>Tourne sur l’axe</translation>
    </message>
    <message>
        <source>The model has no parts to build. Add some first.</source>
        <translation>Le modèle n’a pas de pièces à monter. Ajoutez-en d’abord.</translation>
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
        <translation>%1, serré</translation>
    </message>
    <message>
        <source>%1, loose</source>
        <translation>%1, desserré</translation>
    </message>
    <message>
        <source>Push the axle through, in this order: %1.</source>
        <translation>Enfilez la tringle dans cet ordre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>[%1] %2</source>
        <translation>[%1] %2</translation>
    </message>
    <message>
        <source>Cut %1 mm of cord. Tie it to the first of these, lead it over each in turn, and tie it to the last: %2.</source>
        <translation>Coupez %1 mm de corde. Attachez-la à la première de ces pièces, passez-la sur chacune tour à tour et attachez-la à la dernière&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Join %n link(s) of chain round: %1.</source>
        <translation>
            <numerusform>Fermez %n maillon de chaîne autour de&#xa0;: %1.</numerusform>
            <numerusform>Fermez %n maillons de chaîne autour de&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 mm unstretched. Stretch it over: %3.</source>
        <translation>%1, %2 mm au repos. À tendre sur&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Violet bolts are in already: undo each, add the new part, and do it up again.</source>
        <translation>Les boulons violets sont déjà en place&#xa0;: dévissez chacun, ajoutez la nouvelle pièce et revissez.</translation>
    </message>
    <message numerus="yes">
        <source>Leave %n new bolt(s) finger-tight, to take more parts later.</source>
        <translation>
            <numerusform>Serrez à la main %n nouveau boulon, qui recevra d’autres pièces plus tard.</numerusform>
            <numerusform>Serrez à la main %n nouveaux boulons, qui recevront d’autres pièces plus tard.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lock two nuts together on each blue bolt, so that the parts turn freely.</source>
        <translation>Bloquez deux écrous l’un contre l’autre sur chaque boulon bleu, pour que les pièces tournent librement.</translation>
    </message>
    <message>
        <source>A bolt marked +2 takes two washers, and so on. They fill the gaps between its parts.</source>
        <translation>Un boulon marqué +2 reçoit deux rondelles, et ainsi de suite. Elles comblent les vides entre ses pièces.</translation>
    </message>
    <message>
        <source>%1 has no straight way in. Angle it in, or slacken the parts round it.</source>
        <translation>%1 n’entre pas tout droit. Engagez la pièce en biais, ou desserrez celles qui l’entourent.</translation>
    </message>
    <message>
        <source>Steps and instructions are made for at most %1 parts. Make submodels of what repeats, or take a portion at a time.</source>
        <translation>Étapes et notices sont limitées à %1 pièces. Faites des sous-modèles de ce qui se répète, ou procédez par portions.</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>Ajouter une étape</translation>
    </message>
    <message>
        <source>Remove Step</source>
        <translation>Retirer l’étape</translation>
    </message>
    <message>
        <source>Move Step</source>
        <translation>Déplacer l’étape</translation>
    </message>
    <message>
        <source>Select the parts to move to this step.</source>
        <translation>Sélectionnez les pièces à mettre dans cette étape.</translation>
    </message>
    <message>
        <source>Move to Step %1</source>
        <translation>Mettre à l’étape %1</translation>
    </message>
    <message>
        <source>There is nothing to put in order. Add some parts first.</source>
        <translation>Il n’y a rien à ordonner. Ajoutez d’abord des pièces.</translation>
    </message>
    <message>
        <source>Order Steps</source>
        <translation>Ordonner les étapes</translation>
    </message>
    <message>
        <source>From below and behind</source>
        <translation>De dessous et de derrière</translation>
    </message>
    <message>
        <source>From below</source>
        <translation>De dessous</translation>
    </message>
    <message>
        <source>From behind</source>
        <translation>De derrière</translation>
    </message>
    <message>
        <source>The biome &quot;%1&quot; needs both an id and a name.</source>
        <translation>Le biome «&#xa0;%1&#xa0;» demande un id et un nom.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;: the min of &quot;%2&quot; is above its max.</source>
        <translation>Dans «&#xa0;%1&#xa0;»&#xa0;: le min de «&#xa0;%2&#xa0;» dépasse son max.</translation>
    </message>
    <message>
        <source>There can be %1 biomes at most.</source>
        <translation>Il peut y avoir %1 biomes au plus.</translation>
    </message>
    <message>
        <source>%1: drag over the ground. Esc puts the brush away.</source>
        <translation>%1&#xa0;: faites glisser sur le sol. Échap range le pinceau.</translation>
    </message>
    <message>
        <source>Click the ground where the model is to stand.</source>
        <translation>Cliquez sur le sol là où poser le modèle.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Élever</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Creuser</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Lisser</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Peindre</translation>
    </message>
    <message>
        <source>Radius, tiles</source>
        <translation>Rayon, cases</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Generating was cancelled.</source>
        <translation>La génération a été annulée.</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Paysage</translation>
    </message>
    <message>
        <source>Biomes</source>
        <translation>Biomes</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>Altitude</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Température</translation>
    </message>
    <message>
        <source>Humidity</source>
        <translation>Humidité</translation>
    </message>
    <message>
        <source>Drainage</source>
        <translation>Drainage</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Failles</translation>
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
        <translation>%1 cases</translation>
    </message>
    <message>
        <source>%1, %2 %</source>
        <translation>%1, %2 %</translation>
    </message>
    <message>
        <source>A map&apos;s size must be from %1 to %2 tiles, and %3 is not.</source>
        <translation>La taille d’une carte doit aller de %1 à %2 cases, et non %3.</translation>
    </message>
    <message>
        <source>The tile size must be from %1 to %2 mm.</source>
        <translation>La taille d’une case doit aller de %1 à %2 mm.</translation>
    </message>
    <message>
        <source>A map can be %1 m wide at most. Lower its size or its tile size.</source>
        <translation>Une carte fait au plus %1 m de large. Réduisez sa taille ou celle de ses cases.</translation>
    </message>
    <message>
        <source>A map&apos;s height step must be above 0 and at most 100 mm.</source>
        <translation>Le pas de hauteur d’une carte doit dépasser 0 et valoir au plus 100 mm.</translation>
    </message>
    <message>
        <source>A map must have from 1 to %1 biomes.</source>
        <translation>Une carte doit avoir de 1 à %1 biomes.</translation>
    </message>
    <message>
        <source>A generator needs a noise layer, and two points of its elevation curve.</source>
        <translation>Un générateur demande une couche de bruit et deux points sur sa courbe d’altitude.</translation>
    </message>
    <message>
        <source>The points of the elevation curve must be in order.</source>
        <translation>Les points de la courbe d’altitude doivent être dans l’ordre.</translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; cannot be read. %3</source>
        <translation>Impossible de lire «&#xa0;%2&#xa0;» (%1). %3</translation>
    </message>
    <message>
        <source>It lies off its map.</source>
        <translation>Il est hors de sa carte.</translation>
    </message>
    <message>
        <source>There is no map &quot;%1&quot;.</source>
        <translation>Il n’y a pas de carte «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Add Scene</source>
        <translation>Ajouter une scène</translation>
    </message>
    <message>
        <source>Generate Terrain</source>
        <translation>Générer le terrain</translation>
    </message>
    <message>
        <source>Change Scene</source>
        <translation>Modifier la scène</translation>
    </message>
    <message>
        <source>Remove Scene</source>
        <translation>Retirer la scène</translation>
    </message>
    <message>
        <source>Select parts, items or whole submodels first.</source>
        <translation>Sélectionnez d’abord des pièces, des objets ou des sous-modèles entiers.</translation>
    </message>
    <message>
        <source>Keep in This Scene</source>
        <translation>Garder dans cette scène</translation>
    </message>
    <message>
        <source>Show in Every Scene</source>
        <translation>Afficher dans toutes les scènes</translation>
    </message>
    <message>
        <source>There is no model to put on the map. Build one, or open an example, first.</source>
        <translation>Il n’y a pas de modèle à poser sur la carte. Construisez-en un, ou ouvrez d’abord un exemple.</translation>
    </message>
    <message>
        <source>Put Model on Map</source>
        <translation>Poser le modèle sur la carte</translation>
    </message>
    <message>
        <source>Sandstone</source>
        <translation>Grès</translation>
    </message>
    <message>
        <source>Limestone</source>
        <translation>Calcaire</translation>
    </message>
    <message>
        <source>Granite</source>
        <translation>Granit</translation>
    </message>
    <message>
        <source>Basalt</source>
        <translation>Basalte</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Argile</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Terre</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Fresh water</source>
        <translation>Eau douce</translation>
    </message>
    <message>
        <source>Only where painted</source>
        <translation>Là où il est peint</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planète</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>Share of tiles</source>
        <translation>Part des cases</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roche</translation>
    </message>
    <message>
        <source>Habitat</source>
        <translation>Habitat</translation>
    </message>
    <message>
        <source>Humidity, %</source>
        <translation>Humidité, %</translation>
    </message>
    <message>
        <source>Temperature, °C</source>
        <translation>Température, °C</translation>
    </message>
    <message>
        <source>Share of the relief</source>
        <translation>Part du relief</translation>
    </message>
    <message>
        <source>Geology</source>
        <translation>Géologie</translation>
    </message>
    <message>
        <source>Flora</source>
        <translation>Flore</translation>
    </message>
    <message>
        <source>Fauna</source>
        <translation>Faune</translation>
    </message>
    <message>
        <source>Building materials</source>
        <translation>Matériaux de construction</translation>
    </message>
    <message>
        <source>Hills across</source>
        <translation>Collines par côté</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Octaves</source>
        <translation>Octaves</translation>
    </message>
    <message>
        <source>Ridged</source>
        <translation>À crêtes</translation>
    </message>
    <message>
        <source>Share of the map</source>
        <translation>Part de la carte</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Relief</translation>
    </message>
    <message>
        <source>River basin, %</source>
        <translation>Bassin versant, %</translation>
    </message>
    <message>
        <source>Fault strength</source>
        <translation>Force des failles</translation>
    </message>
    <message>
        <source>Noise layers</source>
        <translation>Couches de bruit</translation>
    </message>
    <message>
        <source>Elevation curve</source>
        <translation>Courbe d’altitude</translation>
    </message>
    <message>
        <source>Gravity, m/s²</source>
        <translation>Pesanteur, m/s²</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>Échelle de temps</translation>
    </message>
    <message>
        <source>Allow shaping</source>
        <translation>Modelage permis</translation>
    </message>
    <message>
        <source>Allow building</source>
        <translation>Bâtir permis</translation>
    </message>
    <message>
        <source>Tiles across</source>
        <translation>Cases par côté</translation>
    </message>
    <message>
        <source>Tile size, mm</source>
        <translation>Case, mm</translation>
    </message>
    <message>
        <source>Height step, mm</source>
        <translation>Pas de hauteur, mm</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Générateur</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>The clipboard holds no parts. Copy some first.</source>
        <translation>Le presse-papiers ne contient pas de pièces. Copiez-en d’abord.</translation>
    </message>
    <message>
        <source>Place the submodel first, and then edit it where it stands.</source>
        <translation>Placez d’abord le sous-modèle, puis modifiez-le sur place.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrouiller</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Déverrouiller</translation>
    </message>
    <message numerus="yes">
        <source>Fitted %n bolt(s).</source>
        <translation>
            <numerusform>%n boulon posé.</numerusform>
            <numerusform>%n boulons posés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %n part(s).</source>
        <translation>
            <numerusform>Ajoute %n pièce.</numerusform>
            <numerusform>Ajoute %n pièces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes %n part(s).</source>
        <translation>
            <numerusform>Modifie %n pièce.</numerusform>
            <numerusform>Modifie %n pièces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removes %n bolt(s) that would join nothing.</source>
        <translation>
            <numerusform>Retire %n boulon qui ne tiendrait rien.</numerusform>
            <numerusform>Retire %n boulons qui ne tiendraient rien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Centre de masse</translation>
    </message>
    <message numerus="yes">
        <source>Swept through %n turn(s).</source>
        <translation>
            <numerusform>Balayage sur %n tour.</numerusform>
            <numerusform>Balayage sur %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1, %2 runs into %3</source>
        <translation>À %1, %2 heurte %3</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n stage(s)</source>
        <translation>
            <numerusform>Jusqu’à %n étage</numerusform>
            <numerusform>Jusqu’à %n étages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n freedom(s)</source>
        <translation>
            <numerusform>%n mobilité</numerusform>
            <numerusform>%n mobilités</numerusform>
        </translation>
    </message>
    <message>
        <source>Click the shaft that drives, or any part on it.</source>
        <translation>Cliquez sur l’arbre menant, ou sur une pièce qu’il porte.</translation>
    </message>
    <message>
        <source>Now click the shaft that is driven.</source>
        <translation>Cliquez maintenant sur l’arbre mené.</translation>
    </message>
    <message>
        <source>This is only for show: the model has not changed. Click or press Esc to end it.</source>
        <translation>Simple démonstration&#xa0;: le modèle n’a pas changé. Cliquez ou appuyez sur Échap pour finir.</translation>
    </message>
    <message>
        <source>The model is running. Reset it first.</source>
        <translation>Le modèle est en marche. Réinitialisez-le d’abord.</translation>
    </message>
    <message>
        <source>%1 lets it turn one way only.</source>
        <translation>%1 ne permet qu’un sens de rotation.</translation>
    </message>
    <message>
        <source>The limits on %1 bound its travel.</source>
        <translation>Les butées de %1 limitent sa course.</translation>
    </message>
    <message>
        <source>If it still stops in a run, look under Clashes, or for a drive that is too weak.</source>
        <translation>Si cela s’arrête quand même en simulation, voyez «&#xa0;Collisions&#xa0;», ou cherchez un entraînement trop faible.</translation>
    </message>
    <message>
        <source>Click the part that should move.</source>
        <translation>Cliquez sur la pièce qui devrait bouger.</translation>
    </message>
    <message>
        <source>%1 meshes with %2</source>
        <translation>%1 engrène avec %2</translation>
    </message>
    <message>
        <source>%1 and %2 pass the lock on</source>
        <translation>%1 et %2 transmettent le blocage</translation>
    </message>
    <message>
        <source>%1 is not fixed to the world, and moves with all that is fastened to it.</source>
        <translation>%1 ne tient pas au monde, et bouge avec tout ce qui lui est attaché.</translation>
    </message>
    <message>
        <source>No bolt or mesh locks %1. %2</source>
        <translation>Aucun boulon ni engrènement ne bloque %1. %2</translation>
    </message>
    <message>
        <source>A picture&apos;s sides must be from 1 to %1 pixels.</source>
        <translation>Les côtés d’une image doivent faire de 1 à %1 pixels.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is read-only, or is not a file. Choose another name.</source>
        <translation>%1 est en lecture seule, ou n’est pas un fichier. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>Impossible d’ouvrir %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Cannot import %1</source>
        <translation>Impossible d’importer %1</translation>
    </message>
    <message>
        <source>Cannot recover the work: %1</source>
        <translation>Impossible de récupérer le travail&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 would be an LDraw model. Save under a name that ends in .trunnion, or use File &gt; Export.</source>
        <translation>%1 serait un modèle LDraw. Enregistrez sous un nom qui finit par .trunnion, ou utilisez Fichier &gt; Exporter.</translation>
    </message>
    <message>
        <source>%1 is an XRWise scene. Save under another name, or export the scene.</source>
        <translation>%1 est une scène XRWise. Enregistrez sous un autre nom, ou exportez la scène.</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>Impossible d’enregistrer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n hidden part(s).</source>
        <translation>
            <numerusform>%n pièce masquée est omise.</numerusform>
            <numerusform>%n pièces masquées sont omises.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n part(s) of unknown type.</source>
        <translation>
            <numerusform>%n pièce de type inconnu est omise.</numerusform>
            <numerusform>%n pièces de type inconnu sont omises.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a name such as red, or a code such as #c0392b.</source>
        <translation>Tapez un nom anglais tel que red, ou un code tel que #c0392b.</translation>
    </message>
    <message>
        <source>There is no such file. Choose one with the button.</source>
        <translation>Ce fichier n’existe pas. Choisissez-en un avec le bouton.</translation>
    </message>
    <message numerus="yes">
        <source>%n scene item(s)</source>
        <translation>
            <numerusform>%n objet de scène</numerusform>
            <numerusform>%n objets de scène</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n pièce</numerusform>
            <numerusform>%n pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>De face</translation>
    </message>
    <message numerus="yes">
        <source>%n more row(s) could not be read.</source>
        <translation>
            <numerusform>%n autre ligne n’a pas pu être lue.</numerusform>
            <numerusform>%n autres lignes n’ont pas pu être lues.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a number from 0 to a thousand million.</source>
        <translation>Tapez un nombre de 0 à un milliard.</translation>
    </message>
    <message>
        <source>Type a whole number of parts.</source>
        <translation>Tapez un nombre entier de pièces.</translation>
    </message>
    <message>
        <source>Any colour</source>
        <translation>Toute couleur</translation>
    </message>
    <message numerus="yes">
        <source>%n lot(s)</source>
        <translation>
            <numerusform>%n lot</numerusform>
            <numerusform>%n lots</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the name or number of a part, such as “strip 11” or “37a”.</source>
        <translation>Tapez le nom ou le numéro d’une pièce, tel que «&#xa0;bande 11&#xa0;» ou «&#xa0;37a&#xa0;».</translation>
    </message>
    <message>
        <source>The list of parts %1 cannot be read. %2</source>
        <translation>La liste de pièces %1 est illisible. %2</translation>
    </message>
    <message numerus="yes">
        <source>The list has %n kind(s) of part.</source>
        <translation>
            <numerusform>La liste compte %n type de pièce.</numerusform>
            <numerusform>La liste compte %n types de pièce.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) will be left out:</source>
        <translation>
            <numerusform>%n ligne sera omise&#xa0;:</numerusform>
            <numerusform>%n lignes seront omises&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot copy %1: %2</source>
        <translation>Impossible de copier %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Save the document first, so that its media have a folder to go to.</source>
        <translation>Enregistrez d’abord le document, pour que ses médias aient un dossier où aller.</translation>
    </message>
    <message>
        <source>There are no media outside the document’s folder.</source>
        <translation>Il n’y a pas de médias hors du dossier du document.</translation>
    </message>
    <message>
        <source>Copying media…</source>
        <translation>Copie des médias…</translation>
    </message>
    <message>
        <source>Collect Media</source>
        <translation>Rassembler les médias</translation>
    </message>
    <message>
        <source>Remove Custom Model</source>
        <translation>Retirer le modèle perso</translation>
    </message>
    <message>
        <source>Add Custom Model</source>
        <translation>Ajouter un modèle perso</translation>
    </message>
    <message>
        <source>Its meshes are compressed. Export it again without compression.</source>
        <translation>Ses maillages sont compressés. Réexportez-le sans compression.</translation>
    </message>
    <message>
        <source>The scene has no item for that. Add one from the palette.</source>
        <translation>La scène n’a pas d’objet pour cela. Ajoutez-en un depuis la palette.</translation>
    </message>
    <message>
        <source>Select the one stream to connect.</source>
        <translation>Sélectionnez le flux à connecter.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) cannot be shown.</source>
        <translation>
            <numerusform>%n autre fichier ne peut pas être affiché.</numerusform>
            <numerusform>%n autres fichiers ne peuvent pas être affichés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use Converted Video</source>
        <translation>Utiliser la vidéo convertie</translation>
    </message>
    <message>
        <source>It needs converting before it can play smoothly.</source>
        <translation>Il faut la convertir pour une lecture fluide.</translation>
    </message>
    <message>
        <source>LiveKit’s client is not installed. Run “npm install @livekit/rtc-node@1.1.0” in %1.</source>
        <translation>Le client LiveKit n’est pas installé. Lancez «&#xa0;npm install @livekit/rtc-node@1.1.0&#xa0;» dans %1.</translation>
    </message>
    <message>
        <source>Choose a PDF</source>
        <translation>Choisissez un PDF</translation>
    </message>
    <message>
        <source>Choose a video</source>
        <translation>Choisissez une vidéo</translation>
    </message>
    <message>
        <source>Choose a GLB model</source>
        <translation>Choisissez un modèle GLB</translation>
    </message>
    <message>
        <source>Addresses are not followed. Choose a file on this computer.</source>
        <translation>Les adresses ne sont pas suivies. Choisissez un fichier sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Not connected
%1</source>
        <translation>Non connecté
%1</translation>
    </message>
    <message>
        <source>ffmpeg stopped: %1</source>
        <translation>ffmpeg s’est arrêté&#xa0;: %1</translation>
    </message>
    <message>
        <source>The parts file “%1” was not loaded. %2</source>
        <translation>Le fichier de pièces «&#xa0;%1&#xa0;» n’a pas été chargé. %2</translation>
    </message>
    <message>
        <source>Drawing needs a display with OpenGL 3.3. Without a screen, xvfb-run provides one.</source>
        <translation>Le dessin demande un affichage avec OpenGL 3.3. Sans écran, xvfb-run en fournit un.</translation>
    </message>
    <message>
        <source>Move Block</source>
        <translation>Déplacer le bloc</translation>
    </message>
    <message>
        <source>Add Block</source>
        <translation>Ajouter un bloc</translation>
    </message>
    <message>
        <source>Delete Block</source>
        <translation>Supprimer le bloc</translation>
    </message>
    <message>
        <source>Change Block</source>
        <translation>Modifier le bloc</translation>
    </message>
    <message>
        <source>Tidy Scripts</source>
        <translation>Ranger les scripts</translation>
    </message>
    <message>
        <source>Delete All Scripts</source>
        <translation>Supprimer tous les scripts</translation>
    </message>
    <message>
        <source>Delete Script</source>
        <translation>Supprimer le script</translation>
    </message>
    <message>
        <source>%1 was not imported. %2</source>
        <translation>%1 n’a pas été importé. %2</translation>
    </message>
    <message>
        <source>Reset the run before exploding the model.</source>
        <translation>Réinitialisez la simulation avant d’éclater le modèle.</translation>
    </message>
    <message>
        <source>Change Biome</source>
        <translation>Modifier le biome</translation>
    </message>
    <message>
        <source>Import Heights</source>
        <translation>Importer les hauteurs</translation>
    </message>
    <message>
        <source>Generating the map</source>
        <translation>Génération de la carte</translation>
    </message>
    <message>
        <source>Planet %1</source>
        <translation>Planète %1</translation>
    </message>
    <message>
        <source>Field %1</source>
        <translation>Champ %1</translation>
    </message>
    <message>
        <source>The biome file “%1” cannot be used. %2</source>
        <translation>Le fichier de biomes «&#xa0;%1&#xa0;» est inutilisable. %2</translation>
    </message>
    <message>
        <source>There is no camera to look through. Add one from the Parts panel.</source>
        <translation>Il n’y a pas de caméra par laquelle regarder. Ajoutez-en une depuis le panneau Pièces.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 enregistré.</translation>
    </message>
    <message>
        <source>It must be between %1 and %2.</source>
        <translation>La valeur doit être comprise entre %1 et %2.</translation>
    </message>
    <message>
        <source>Axle rod, %1 mm</source>
        <translation>Tringle, %1 mm</translation>
    </message>
    <message>
        <source>Collar</source>
        <translation>Bague d’arrêt</translation>
    </message>
    <message>
        <source>Crank, %1 holes</source>
        <translation>Bras de manivelle, %1 trous</translation>
    </message>
    <message>
        <source>Threaded crank</source>
        <translation>Bras de manivelle taraudé</translation>
    </message>
    <message>
        <source>Double arm crank</source>
        <translation>Bras de manivelle double</translation>
    </message>
    <message>
        <source>Bell crank, without boss</source>
        <translation>Levier d’angle, sans moyeu</translation>
    </message>
    <message>
        <source>Bell crank, with boss</source>
        <translation>Levier d’angle, à moyeu</translation>
    </message>
    <message>
        <source>Crank handle, %1 mm</source>
        <translation>Manivelle, %1 mm</translation>
    </message>
    <message>
        <source>Crank handle with grip, %1 mm</source>
        <translation>Manivelle à poignée, %1 mm</translation>
    </message>
    <message>
        <source>Crankshaft</source>
        <translation>Vilebrequin</translation>
    </message>
    <message>
        <source>Screwed rod, %1 mm</source>
        <translation>Tige filetée, %1 mm</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>Accouplement</translation>
    </message>
    <message>
        <source>Short coupling</source>
        <translation>Accouplement court</translation>
    </message>
    <message>
        <source>Threaded coupling</source>
        <translation>Accouplement taraudé</translation>
    </message>
    <message>
        <source>Strip coupling</source>
        <translation>Accouplement pour bandes</translation>
    </message>
    <message>
        <source>Threaded boss</source>
        <translation>Raccord taraudé</translation>
    </message>
    <message>
        <source>Four-hole collar</source>
        <translation>Bague à quatre trous</translation>
    </message>
    <message>
        <source>Rod connector</source>
        <translation>Raccord de tringles</translation>
    </message>
    <message>
        <source>Socket coupling</source>
        <translation>Accouplement à douille</translation>
    </message>
    <message>
        <source>Dog clutch, one half</source>
        <translation>Crabot, une moitié</translation>
    </message>
    <message>
        <source>Universal coupling, one half</source>
        <translation>Joint de cardan, une moitié</translation>
    </message>
    <message>
        <source>Point a second half at the first to couple them.</source>
        <translation>Pointez une seconde moitié sur la première pour les accoupler.</translation>
    </message>
    <message>
        <source>Eccentric, %1 mm throw</source>
        <translation>Excentrique, décalage de %1 mm</translation>
    </message>
    <message>
        <source>Its strap is a part of its own.</source>
        <translation>Son collier est une pièce à part.</translation>
    </message>
    <message>
        <source>Eccentric strap</source>
        <translation>Collier d’excentrique</translation>
    </message>
    <message>
        <source>Rod socket</source>
        <translation>Douille pour tringle</translation>
    </message>
    <message>
        <source>Handrail support</source>
        <translation>Support de rampe</translation>
    </message>
    <message>
        <source>Handrail coupling</source>
        <translation>Accouplement de rampe</translation>
    </message>
    <message>
        <source>Fork piece, large</source>
        <translation>Chape, grande</translation>
    </message>
    <message>
        <source>Fork piece, small</source>
        <translation>Chape, petite</translation>
    </message>
    <message>
        <source>End bearing</source>
        <translation>Palier d’extrémité</translation>
    </message>
    <message>
        <source>Rod and strip connector</source>
        <translation>Raccord tringle et bande</translation>
    </message>
    <message>
        <source>Rod and strip connector, right angle</source>
        <translation>Raccord tringle et bande, à angle droit</translation>
    </message>
    <message>
        <source>Slide piece</source>
        <translation>Coulisseau</translation>
    </message>
    <message>
        <source>Fishplate</source>
        <translation>Support plat</translation>
    </message>
    <message>
        <source>Angle bracket, %1 × %2 holes</source>
        <translation>Équerre, %1 × %2 trous</translation>
    </message>
    <message>
        <source>Obtuse bracket</source>
        <translation>Équerre obtuse</translation>
    </message>
    <message>
        <source>Double bracket, %1 × %2 holes</source>
        <translation>Support double, %1 × %2 trous</translation>
    </message>
    <message>
        <source>Reversed bracket, %1 × %2 holes</source>
        <translation>Équerre renversée, %1 × %2 trous</translation>
    </message>
    <message>
        <source>Double bent strip</source>
        <translation>Cavalier</translation>
    </message>
    <message>
        <source>Single bent strip</source>
        <translation>Bande à un coude</translation>
    </message>
    <message>
        <source>Stepped bent strip</source>
        <translation>Bande coudée à décrochement</translation>
    </message>
    <message>
        <source>Channel bearing</source>
        <translation>Support en U</translation>
    </message>
    <message>
        <source>Girder bracket</source>
        <translation>Support de cornière</translation>
    </message>
    <message>
        <source>Corner angle, right-hand</source>
        <translation>Équerre d’angle, droite</translation>
    </message>
    <message>
        <source>Corner angle, left-hand</source>
        <translation>Équerre d’angle, gauche</translation>
    </message>
    <message>
        <source>Corner bracket, %1 × %2 holes</source>
        <translation>Gousset d’angle, %1 × %2 trous</translation>
    </message>
    <message>
        <source>Corner gusset</source>
        <translation>Gousset d’assemblage</translation>
    </message>
    <message>
        <source>Flanged bracket, right-hand</source>
        <translation>Équerre à rebord, droite</translation>
    </message>
    <message>
        <source>Flanged bracket, left-hand</source>
        <translation>Équerre à rebord, gauche</translation>
    </message>
    <message>
        <source>Trunnion</source>
        <translation>Embase triangulée coudée</translation>
    </message>
    <message>
        <source>Flat trunnion</source>
        <translation>Embase triangulée plate</translation>
    </message>
    <message>
        <source>Bolt, %1 mm</source>
        <translation>Boulon, %1 mm</translation>
    </message>
    <message>
        <source>Its nuts and washers seat themselves.</source>
        <translation>Ses écrous et rondelles se placent tout seuls.</translation>
    </message>
    <message>
        <source>Pivot bolt</source>
        <translation>Boulon-pivot</translation>
    </message>
    <message>
        <source>Set screw</source>
        <translation>Vis d’arrêt</translation>
    </message>
    <message>
        <source>Grub screw, %1 mm</source>
        <translation>Vis sans tête, %1 mm</translation>
    </message>
    <message>
        <source>Nut, square</source>
        <translation>Écrou carré</translation>
    </message>
    <message>
        <source>Nut, hexagonal</source>
        <translation>Écrou hexagonal</translation>
    </message>
    <message>
        <source>Washer, %1 mm</source>
        <translation>Rondelle, %1 mm</translation>
    </message>
    <message>
        <source>Plastic spacer, %1 mm</source>
        <translation>Entretoise plastique, %1 mm</translation>
    </message>
    <message>
        <source>Threaded pin</source>
        <translation>Cheville filetée</translation>
    </message>
    <message>
        <source>Threaded pin, long</source>
        <translation>Cheville filetée, longue</translation>
    </message>
    <message>
        <source>Spring clip</source>
        <translation>Clavette à ressort</translation>
    </message>
    <message>
        <source>Gear, %1 teeth</source>
        <translation>Roue dentée, %1 dents</translation>
    </message>
    <message>
        <source>A spur gear or pinion. Two whose teeth add up to a multiple of 38 mesh on the grid.</source>
        <translation>Une roue droite ou un pignon. Deux dont les dents totalisent un multiple de 38 engrènent sur la grille.</translation>
    </message>
    <message>
        <source>Wide pinion, %1 teeth, %2 mm</source>
        <translation>Pignon large, %1 dents, %2 mm</translation>
    </message>
    <message>
        <source>Multipurpose gear</source>
        <translation>Roue dentée universelle</translation>
    </message>
    <message>
        <source>Large-tooth pinion</source>
        <translation>Pignon à grosses dents</translation>
    </message>
    <message>
        <source>Large-tooth quadrant</source>
        <translation>Quadrant à grosses dents</translation>
    </message>
    <message>
        <source>Rack segment</source>
        <translation>Secteur denté</translation>
    </message>
    <message>
        <source>Contrate, %1 teeth</source>
        <translation>Roue de champ, %1 dents</translation>
    </message>
    <message>
        <source>Bevel gear, %1 teeth for %2</source>
        <translation>Pignon conique, %1 dents pour %2</translation>
    </message>
    <message>
        <source>Worm</source>
        <translation>Vis sans fin</translation>
    </message>
    <message>
        <source>Worm, left-hand</source>
        <translation>Vis sans fin, à gauche</translation>
    </message>
    <message>
        <source>Helical gear, %1 teeth</source>
        <translation>Roue hélicoïdale, %1 dents</translation>
    </message>
    <message>
        <source>Helical gear, left-hand, %1 teeth</source>
        <translation>Roue hélicoïdale, à gauche, %1 dents</translation>
    </message>
    <message>
        <source>Gear ring, %1 and %2 teeth</source>
        <translation>Couronne dentée, %1 et %2 dents</translation>
    </message>
    <message>
        <source>Rack strip, %1 holes</source>
        <translation>Crémaillère, %1 trous</translation>
    </message>
    <message>
        <source>Sprocket, %1 teeth</source>
        <translation>Roue de chaîne, %1 dents</translation>
    </message>
    <message>
        <source>Ratchet wheel</source>
        <translation>Roue à rochet</translation>
    </message>
    <message>
        <source>Pawl, with boss</source>
        <translation>Cliquet, à moyeu</translation>
    </message>
    <message>
        <source>Pawl, with boss, left-hand</source>
        <translation>Cliquet, à moyeu, gauche</translation>
    </message>
    <message>
        <source>Pawl, without boss</source>
        <translation>Cliquet, sans moyeu</translation>
    </message>
    <message>
        <source>Angle girder, %1 holes</source>
        <translation>Cornière, %1 trous</translation>
    </message>
    <message>
        <source>Flat girder, %1 holes</source>
        <translation>Poutrelle plate, %1 trous</translation>
    </message>
    <message>
        <source>Braced girder, %1 holes</source>
        <translation>Longeron à treillis, %1 trous</translation>
    </message>
    <message>
        <source>Circular girder</source>
        <translation>Cornière circulaire</translation>
    </message>
    <message>
        <source>Flanged ring</source>
        <translation>Anneau à rebord</translation>
    </message>
    <message>
        <source>Girder frame</source>
        <translation>Cadre triangulé</translation>
    </message>
    <message>
        <source>Clockwork motor, small</source>
        <translation>Moteur à ressort, petit</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 1000 rpm, stalling at 0.003 N·m.</source>
        <translation>Il fait tourner la tringle de son palier de sortie à environ 1000 tr/min, et cale à 0,003 N·m.</translation>
    </message>
    <message>
        <source>Clockwork motor, large</source>
        <translation>Moteur à ressort, grand</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 600 rpm, stalling at 0.03 N·m.</source>
        <translation>Il fait tourner la tringle de son palier de sortie à environ 600 tr/min, et cale à 0,03 N·m.</translation>
    </message>
    <message>
        <source>Electric motor, 12 V</source>
        <translation>Moteur électrique, 12 V</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 7000 rpm, stalling at 0.015 N·m.</source>
        <translation>Il fait tourner la tringle de son palier de sortie à environ 7000 tr/min, et cale à 0,015 N·m.</translation>
    </message>
    <message>
        <source>Electric motor, 20 V</source>
        <translation>Moteur électrique, 20 V</translation>
    </message>
    <message>
        <source>Geared motor, six-speed</source>
        <translation>Motoréducteur, six vitesses</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 115 rpm, stalling at 0.5 N·m.</source>
        <translation>Il fait tourner la tringle de son palier de sortie à environ 115 tr/min, et cale à 0,5 N·m.</translation>
    </message>
    <message>
        <source>Tension spring</source>
        <translation>Ressort de traction</translation>
    </message>
    <message>
        <source>Its shape at rest. For a spring that stretches and pulls, use Build ▸ Spring.</source>
        <translation>Sa forme au repos. Pour un ressort qui s’étire et tire, utilisez Construire ▸ Ressort.</translation>
    </message>
    <message>
        <source>Compression spring</source>
        <translation>Ressort de compression</translation>
    </message>
    <message>
        <source>Cord anchoring spring</source>
        <translation>Ressort d’attache de corde</translation>
    </message>
    <message>
        <source>To lay the cord itself, use Build ▸ Cord.</source>
        <translation>Pour poser la corde elle-même, utilisez Construire ▸ Corde.</translation>
    </message>
    <message>
        <source>Loaded hook, large</source>
        <translation>Crochet lesté, grand</translation>
    </message>
    <message>
        <source>Loaded hook, small</source>
        <translation>Crochet lesté, petit</translation>
    </message>
    <message>
        <source>Wire hook</source>
        <translation>Crochet en fil</translation>
    </message>
    <message>
        <source>Weight, 50 g</source>
        <translation>Poids, 50 g</translation>
    </message>
    <message>
        <source>Hanging weight, %1 mm</source>
        <translation>Poids suspendu, %1 mm</translation>
    </message>
    <message>
        <source>A load for a crane or a lift. It weighs 20 g a millimetre, so 50 mm is 1 kg.</source>
        <translation>Une charge pour grue ou élévateur. Elle pèse 20 g par millimètre&#xa0;: 50 mm font donc 1 kg.</translation>
    </message>
    <message>
        <source>Weight, 25 g</source>
        <translation>Poids, 25 g</translation>
    </message>
    <message>
        <source>Centre fork</source>
        <translation>Fourchette de centrage</translation>
    </message>
    <message>
        <source>Boiler</source>
        <translation>Chaudière</translation>
    </message>
    <message>
        <source>Sleeve piece</source>
        <translation>Manchon</translation>
    </message>
    <message>
        <source>Boiler end</source>
        <translation>Joue de chaudière</translation>
    </message>
    <message>
        <source>Chimney adaptor</source>
        <translation>Support de cheminée</translation>
    </message>
    <message>
        <source>Driving band, 64 mm</source>
        <translation>Courroie, 64 mm</translation>
    </message>
    <message>
        <source>A loose ring. For one that works, use Build ▸ Belt or Build ▸ Rubber Band.</source>
        <translation>Un anneau libre. Pour un qui fonctionne, utilisez Construire ▸ Courroie ou Construire ▸ Élastique.</translation>
    </message>
    <message>
        <source>Driving band, 152 mm</source>
        <translation>Courroie, 152 mm</translation>
    </message>
    <message>
        <source>Driving band, 254 mm</source>
        <translation>Courroie, 254 mm</translation>
    </message>
    <message>
        <source>Driving band, heavy, 254 mm</source>
        <translation>Courroie forte, 254 mm</translation>
    </message>
    <message>
        <source>Driving band, heavy, 381 mm</source>
        <translation>Courroie forte, 381 mm</translation>
    </message>
    <message>
        <source>Driving band, heavy, 508 mm</source>
        <translation>Courroie forte, 508 mm</translation>
    </message>
    <message>
        <source>Flat plate, %1 × %2 holes</source>
        <translation>Plaque sans rebords, %1 × %2 trous</translation>
    </message>
    <message>
        <source>Flanged plate, %1 × %2 holes</source>
        <translation>Plaque à rebords, %1 × %2 trous</translation>
    </message>
    <message>
        <source>Base plate, %1 × %2 holes</source>
        <translation>Plaque de base, %1 × %2 trous</translation>
    </message>
    <message>
        <source>A plate flanged on all four sides.</source>
        <translation>Une plaque à rebords sur ses quatre côtés.</translation>
    </message>
    <message>
        <source>Sector plate, flanged</source>
        <translation>Plaque secteur à rebords</translation>
    </message>
    <message>
        <source>Flexible plate, %1 × %2 holes</source>
        <translation>Plaque flexible, %1 × %2 trous</translation>
    </message>
    <message>
        <source>Strip plate, %1 × %2 holes</source>
        <translation>Plaque-bande, %1 × %2 trous</translation>
    </message>
    <message>
        <source>Plastic plate, %1 × %2 holes</source>
        <translation>Plaque plastique, %1 × %2 trous</translation>
    </message>
    <message>
        <source>Transparent plate, %1 × %2 holes</source>
        <translation>Plaque transparente, %1 × %2 trous</translation>
    </message>
    <message>
        <source>Triangular flexible plate, %1 × %2 holes</source>
        <translation>Plaque flexible triangulaire, %1 × %2 trous</translation>
    </message>
    <message>
        <source>Triangular plate, large</source>
        <translation>Plaque triangulaire, grande</translation>
    </message>
    <message>
        <source>Triangular plate, small</source>
        <translation>Plaque triangulaire, petite</translation>
    </message>
    <message>
        <source>Curved plate</source>
        <translation>Plaque cintrée</translation>
    </message>
    <message>
        <source>Semicircular plate</source>
        <translation>Plaque semi-circulaire</translation>
    </message>
    <message>
        <source>Circular plate, 6 in</source>
        <translation>Plaque circulaire, 6 po</translation>
    </message>
    <message>
        <source>Circular plate, 4 in</source>
        <translation>Plaque circulaire, 4 po</translation>
    </message>
    <message>
        <source>Strip, %1 holes</source>
        <translation>Bande, %1 trous</translation>
    </message>
    <message>
        <source>Strip, 4 holes and a centre hole</source>
        <translation>Bande, 4 trous et un trou central</translation>
    </message>
    <message>
        <source>Narrow strip, %1 holes</source>
        <translation>Bande étroite, %1 trous</translation>
    </message>
    <message>
        <source>Slotted strip, long</source>
        <translation>Bande-glissière, longue</translation>
    </message>
    <message>
        <source>Slotted strip, short</source>
        <translation>Bande-glissière, courte</translation>
    </message>
    <message>
        <source>Formed strip, slotted</source>
        <translation>Bande cintrée à lumières</translation>
    </message>
    <message>
        <source>Curved strip, %1 holes, %2 mm radius, %3°</source>
        <translation>Bande incurvée, %1 trous, rayon de %2 mm, %3°</translation>
    </message>
    <message>
        <source>Double angle strip, %1 × %2 holes</source>
        <translation>Bande coudée, %1 × %2 trous</translation>
    </message>
    <message>
        <source>Circular strip</source>
        <translation>Bande circulaire</translation>
    </message>
    <message>
        <source>Bush wheel, 8 holes</source>
        <translation>Roue barillet, 8 trous</translation>
    </message>
    <message>
        <source>Bush wheel, 6 holes</source>
        <translation>Roue barillet, 6 trous</translation>
    </message>
    <message>
        <source>Bush wheel, small</source>
        <translation>Roue barillet, petite</translation>
    </message>
    <message>
        <source>Wheel disc, 8 holes</source>
        <translation>Disque, 8 trous</translation>
    </message>
    <message>
        <source>Wheel disc, 6 holes</source>
        <translation>Disque, 6 trous</translation>
    </message>
    <message>
        <source>Face plate</source>
        <translation>Plateau central</translation>
    </message>
    <message>
        <source>Face plate, without boss</source>
        <translation>Plateau central, sans moyeu</translation>
    </message>
    <message>
        <source>Pulley, %1 mm</source>
        <translation>Poulie, %1 mm</translation>
    </message>
    <message>
        <source>Loose pulley, %1 mm</source>
        <translation>Poulie folle, %1 mm</translation>
    </message>
    <message>
        <source>Cone pulley</source>
        <translation>Poulie étagée</translation>
    </message>
    <message>
        <source>Winding drum</source>
        <translation>Tambour de treuil</translation>
    </message>
    <message>
        <source>A cord that ends on it winds on, at a radius of 6.35 mm.</source>
        <translation>Une corde qui s’y termine s’enroule sur un rayon de 6,35 mm.</translation>
    </message>
    <message>
        <source>Flanged wheel, large</source>
        <translation>Roue à boudin, grande</translation>
    </message>
    <message>
        <source>Flanged wheel, small</source>
        <translation>Roue à boudin, petite</translation>
    </message>
    <message>
        <source>Wheel flange</source>
        <translation>Boudin de roue</translation>
    </message>
    <message>
        <source>Hub disc</source>
        <translation>Flasque circulaire</translation>
    </message>
    <message>
        <source>Spoked wheel</source>
        <translation>Roue à rayons</translation>
    </message>
    <message>
        <source>Flywheel</source>
        <translation>Volant d’inertie</translation>
    </message>
    <message>
        <source>Steering wheel, small</source>
        <translation>Volant, petit</translation>
    </message>
    <message>
        <source>Steering wheel, large</source>
        <translation>Volant, grand</translation>
    </message>
    <message>
        <source>Road wheel, 2½ in</source>
        <translation>Roue d’auto, 2½ po</translation>
    </message>
    <message>
        <source>Road wheel, 4¼ in</source>
        <translation>Roue d’auto, 4¼ po</translation>
    </message>
    <message>
        <source>Tyre, for a %1 mm pulley, %2 × %3</source>
        <translation>Pneu, pour poulie de %1 mm, %2 × %3</translation>
    </message>
    <message>
        <source>Snaps on to the pulley of the same size.</source>
        <translation>S’emboîte sur la poulie de même taille.</translation>
    </message>
    <message>
        <source>Tractor tyre, for a %1 mm pulley, %2 × %3</source>
        <translation>Pneu de tracteur, pour poulie de %1 mm, %2 × %3</translation>
    </message>
    <message>
        <source>Rubber ring, for a %1 mm pulley, %2 × %3</source>
        <translation>Anneau de caoutchouc, pour poulie de %1 mm, %2 × %3</translation>
    </message>
    <message>
        <source>Pulley with tyre, 37 mm</source>
        <translation>Poulie avec pneu, 37 mm</translation>
    </message>
    <message>
        <source>Pulley with tyre, 69 mm</source>
        <translation>Poulie avec pneu, 69 mm</translation>
    </message>
    <message>
        <source>Flat beam, %1 holes</source>
        <translation>Poutre plate, %1 trous</translation>
    </message>
    <message>
        <source>U-channel, %1-bore</source>
        <translation>Profilé en U, %1 alésages</translation>
    </message>
    <message>
        <source>Low channel, %1-bore</source>
        <translation>Profilé bas, %1 alésages</translation>
    </message>
    <message>
        <source>Grid plate, %1 × %2 holes</source>
        <translation>Plaque à grille, %1 × %2 trous</translation>
    </message>
    <message>
        <source>Pattern plate, %1-bore</source>
        <translation>Plaque à motif, %1 alésages</translation>
    </message>
    <message>
        <source>D-shaft, %1 mm</source>
        <translation>Arbre en D, %1 mm</translation>
    </message>
    <message>
        <source>Hexagon shaft, %1 mm</source>
        <translation>Arbre hexagonal, %1 mm</translation>
    </message>
    <message>
        <source>D-bore collar</source>
        <translation>Bague en D</translation>
    </message>
    <message>
        <source>Hexagon collar</source>
        <translation>Bague hexagonale</translation>
    </message>
    <message>
        <source>D-bore hub</source>
        <translation>Moyeu en D</translation>
    </message>
    <message>
        <source>Hexagon hub</source>
        <translation>Moyeu hexagonal</translation>
    </message>
    <message>
        <source>Bearing block, 6 mm</source>
        <translation>Palier, 6 mm</translation>
    </message>
    <message>
        <source>Bearing block, 8 mm</source>
        <translation>Palier, 8 mm</translation>
    </message>
    <message>
        <source>Traction wheel, 72 mm</source>
        <translation>Roue de traction, 72 mm</translation>
    </message>
    <message>
        <source>Traction wheel, 96 mm</source>
        <translation>Roue de traction, 96 mm</translation>
    </message>
    <message>
        <source>Traction wheel, 120 mm</source>
        <translation>Roue de traction, 120 mm</translation>
    </message>
    <message>
        <source>A spur gear or pinion. Two whose teeth add up to a multiple of 20 mesh on the grid.</source>
        <translation>Une roue droite ou un pignon. Deux dont les dents totalisent un multiple de 20 engrènent sur la grille.</translation>
    </message>
    <message>
        <source>It drives any spur gear of its system.</source>
        <translation>Elle entraîne toute roue droite de son système.</translation>
    </message>
    <message>
        <source>Rack, %1 holes</source>
        <translation>Crémaillère, %1 trous</translation>
    </message>
    <message>
        <source>Pawl</source>
        <translation>Cliquet</translation>
    </message>
    <message>
        <source>Pawl, left-hand</source>
        <translation>Cliquet, gauche</translation>
    </message>
    <message>
        <source>Lead screw, %1 mm</source>
        <translation>Vis-mère, %1 mm</translation>
    </message>
    <message>
        <source>Lead screw collar</source>
        <translation>Bague de vis-mère</translation>
    </message>
    <message>
        <source>Lead screw bearing</source>
        <translation>Palier de vis-mère</translation>
    </message>
    <message>
        <source>Lead screw nut</source>
        <translation>Écrou de vis-mère</translation>
    </message>
    <message>
        <source>Screw, %1 mm</source>
        <translation>Vis, %1 mm</translation>
    </message>
    <message>
        <source>Spacer, %1 mm</source>
        <translation>Entretoise, %1 mm</translation>
    </message>
    <message>
        <source>Geared motor, 312 rpm</source>
        <translation>Motoréducteur, 312 tr/min</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 312 rpm, stalling at 2.38 N·m.</source>
        <translation>Il fait tourner la tringle de son palier de sortie à environ 312 tr/min, et cale à 2,38 N·m.</translation>
    </message>
    <message>
        <source>Corner plate, %1 × %2 holes</source>
        <translation>Plaque d’angle, %1 × %2 trous</translation>
    </message>
    <message>
        <source>Road wheel, 55 mm</source>
        <translation>Roue d’auto, 55 mm</translation>
    </message>
    <message>
        <source>A spur gear or pinion. Two whose teeth add up to a multiple of 40 mesh on the grid.</source>
        <translation>Une roue droite ou un pignon. Deux dont les dents totalisent un multiple de 40 engrènent sur la grille.</translation>
    </message>
    <message>
        <source>Geared motor</source>
        <translation>Motoréducteur</translation>
    </message>
    <message>
        <source>Nut, 8-32</source>
        <translation>Écrou, 8-32</translation>
    </message>
    <message>
        <source>Washer, No. 8</source>
        <translation>Rondelle, n° 8</translation>
    </message>
    <message>
        <source>Nut, M4</source>
        <translation>Écrou, M4</translation>
    </message>
    <message>
        <source>Washer, M4</source>
        <translation>Rondelle, M4</translation>
    </message>
    <message>
        <source>Nut, M4 thin</source>
        <translation>Écrou, M4 bas</translation>
    </message>
    <message>
        <source>Bar, %1 holes</source>
        <translation>Barre, %1 trous</translation>
    </message>
    <message>
        <source>C-channel 2 wide, %1 holes</source>
        <translation>Profilé en C de 2, %1 trous</translation>
    </message>
    <message>
        <source>C-channel 3 wide, %1 holes</source>
        <translation>Profilé en C de 3, %1 trous</translation>
    </message>
    <message>
        <source>C-channel 5 wide, %1 holes</source>
        <translation>Profilé en C de 5, %1 trous</translation>
    </message>
    <message>
        <source>Angle 2 × 2, %1 holes</source>
        <translation>Cornière 2 × 2, %1 trous</translation>
    </message>
    <message>
        <source>Plate, %1 × %2 holes</source>
        <translation>Plaque, %1 × %2 trous</translation>
    </message>
    <message>
        <source>Gusset, %1 × %2 holes</source>
        <translation>Gousset, %1 × %2 trous</translation>
    </message>
    <message>
        <source>Square shaft, %1 mm</source>
        <translation>Arbre carré, %1 mm</translation>
    </message>
    <message>
        <source>Strong shaft, %1 mm</source>
        <translation>Arbre renforcé, %1 mm</translation>
    </message>
    <message>
        <source>Shaft collar</source>
        <translation>Bague d’arbre</translation>
    </message>
    <message>
        <source>Strong collar</source>
        <translation>Bague renforcée</translation>
    </message>
    <message>
        <source>Flat bearing</source>
        <translation>Palier plat</translation>
    </message>
    <message>
        <source>Strong bearing</source>
        <translation>Palier renforcé</translation>
    </message>
    <message>
        <source>Shaft lock bar</source>
        <translation>Barre de blocage d’arbre</translation>
    </message>
    <message>
        <source>Traction wheel, 2¾ in</source>
        <translation>Roue de traction, 2¾ po</translation>
    </message>
    <message>
        <source>Traction wheel, 3¼ in</source>
        <translation>Roue de traction, 3¼ po</translation>
    </message>
    <message>
        <source>Traction wheel, 4 in</source>
        <translation>Roue de traction, 4 po</translation>
    </message>
    <message>
        <source>A spur gear or pinion. Two whose teeth add up to a multiple of 24 mesh on the grid.</source>
        <translation>Une roue droite ou un pignon. Deux dont les dents totalisent un multiple de 24 engrènent sur la grille.</translation>
    </message>
    <message>
        <source>Strong gear, %1 teeth</source>
        <translation>Roue dentée renforcée, %1 dents</translation>
    </message>
    <message>
        <source>Standoff, %1 mm</source>
        <translation>Colonnette, %1 mm</translation>
    </message>
    <message>
        <source>Motor 11 W, 100 rpm</source>
        <translation>Moteur 11 W, 100 tr/min</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 100 rpm, stalling at 2.1 N·m.</source>
        <translation>Il fait tourner la tringle de son palier de sortie à environ 100 tr/min, et cale à 2,1 N·m.</translation>
    </message>
    <message>
        <source>Motor 11 W, 200 rpm</source>
        <translation>Moteur 11 W, 200 tr/min</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 200 rpm, stalling at 1.05 N·m.</source>
        <translation>Il fait tourner la tringle de son palier de sortie à environ 200 tr/min, et cale à 1,05 N·m.</translation>
    </message>
    <message>
        <source>Motor 11 W, 600 rpm</source>
        <translation>Moteur 11 W, 600 tr/min</translation>
    </message>
    <message>
        <source>It turns the rod in its output bearing at about 600 rpm, stalling at 0.35 N·m.</source>
        <translation>Il fait tourner la tringle de son palier de sortie à environ 600 tr/min, et cale à 0,35 N·m.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Villager</source>
        <translation>Villageois</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Garde</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Squelette</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Mouton</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Cerf</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Loup</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Chameau</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Lit</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Banc</translation>
    </message>
    <message>
        <source>Baker&apos;s counter</source>
        <translation>Comptoir de boulanger</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Enclume</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Tonneau</translation>
    </message>
    <message>
        <source>Council table</source>
        <translation>Table du conseil</translation>
    </message>
    <message>
        <source>Throne</source>
        <translation>Trône</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Puits</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Coffre</translation>
    </message>
    <message>
        <source>Live coil</source>
        <translation>Bobine sous tension</translation>
    </message>
    <message>
        <source>Obelisk</source>
        <translation>Obélisque</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>Chêne</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Pin</translation>
    </message>
    <message>
        <source>Palm</source>
        <translation>Palmier</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Cactus</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Buisson</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Fleurs</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>Roseaux</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Brique</translation>
    </message>
    <message>
        <source>Mud brick</source>
        <translation>Brique crue</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Glace</translation>
    </message>
    <message>
        <source>Straw</source>
        <translation>Paille</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Fer</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Cuivre</translation>
    </message>
    <message>
        <source>Titanium</source>
        <translation>Titane</translation>
    </message>
    <message>
        <source>Gold coin</source>
        <translation>Pièce d’or</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Pomme</translation>
    </message>
    <message>
        <source>Berries</source>
        <translation>Baies</translation>
    </message>
    <message>
        <source>Loaf</source>
        <translation>Miche de pain</translation>
    </message>
    <message>
        <source>Flask of water</source>
        <translation>Gourde d’eau</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Torche</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Épée</translation>
    </message>
    <message>
        <source>Pickaxe</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Casque</translation>
    </message>
    <message>
        <source>Ancient vase</source>
        <translation>Vase antique</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Lames</translation>
    </message>
    <message>
        <source>Wall with window</source>
        <translation>Mur à fenêtre</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Battant</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Poteau</translation>
    </message>
    <message>
        <source>Ceiling with roof</source>
        <translation>Plafond et toit</translation>
    </message>
    <message>
        <source>Covering</source>
        <translation>Couverture</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Clôture</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Lisses</translation>
    </message>
    <message>
        <source>Broken wall</source>
        <translation>Mur en ruine</translation>
    </message>
    <message>
        <source>Shaft</source>
        <translation>Fût</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Prairie</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Forêt</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Marais</translation>
    </message>
    <message>
        <source>Steppe</source>
        <translation>Steppe</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Désert</translation>
    </message>
    <message>
        <source>Savanna</source>
        <translation>Savane</translation>
    </message>
    <message>
        <source>Rainforest</source>
        <translation>Forêt tropicale</translation>
    </message>
    <message>
        <source>Taiga</source>
        <translation>Taïga</translation>
    </message>
    <message>
        <source>Tundra</source>
        <translation>Toundra</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>Montagne</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Neige</translation>
    </message>
    <message>
        <source>River and lake</source>
        <translation>Rivière et lac</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>Pavage</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Annulé. Rien n’a été écrit.</translation>
    </message>
    <message>
        <source>A motor needs a hole for its output.</source>
        <translation>Un moteur demande un trou pour sa sortie.</translation>
    </message>
    <message>
        <source>Let go on another hole to move the pivot there. Esc cancels.</source>
        <translation>Relâchez sur un autre trou pour y déplacer le pivot. Échap annule.</translation>
    </message>
    <message>
        <source>Move Pivot</source>
        <translation>Déplacer le pivot</translation>
    </message>
    <message>
        <source>One tight bolt locks it (%1).</source>
        <translation>Un boulon serré le bloque (%1).</translation>
    </message>
    <message>
        <source>%1 That is with %2 held; if that turns too, add its turns × %3.</source>
        <translation>%1 Cela avec %2 immobile&#xa0;; sinon, ajoutez ses tours × %3.</translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n pair(s) of gears that no frame holds together.</source>
        <translation>
            <numerusform>%n paire d’engrenages qu’aucun bâti ne réunit est omise.</numerusform>
            <numerusform>%n paires d’engrenages qu’aucun bâti ne réunit sont omises.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>URDF cannot close loops, so it leaves out %n joint(s), starting with %1.</source>
        <translation>
            <numerusform>URDF ne sait pas fermer les boucles et omet donc %n liaison&#xa0;: %1.</numerusform>
            <numerusform>URDF ne sait pas fermer les boucles et omet donc %n liaisons, à commencer par %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>URDF can tie a joint to one other only, so it leaves out %n pair(s) of gears.</source>
        <translation>
            <numerusform>URDF ne lie une liaison qu’à une seule autre et omet donc %n paire d’engrenages.</numerusform>
            <numerusform>URDF ne lie une liaison qu’à une seule autre et omet donc %n paires d’engrenages.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has stalled: %2 cannot be turned by its wheel. Drive the worm instead.</source>
        <translation>%1 a calé&#xa0;: sa roue ne peut pas faire tourner %2. Entraînez plutôt la vis sans fin.</translation>
    </message>
    <message>
        <source>None of its bolt holes lines up here. Turn it, or try another hole.</source>
        <translation>Aucun de ses trous de fixation ne s’aligne ici. Tournez-la, ou essayez un autre trou.</translation>
    </message>
    <message numerus="yes">
        <source>%1: use hole(s) %2 from the bottom.</source>
        <translation>
            <numerusform>%1&#xa0;: utilisez le trou %2 en partant du bas.</numerusform>
            <numerusform>%1&#xa0;: utilisez les trous %2 en partant du bas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: use hole(s) %2 from one end.</source>
        <translation>
            <numerusform>%1&#xa0;: utilisez le trou %2 en partant d’un bout.</numerusform>
            <numerusform>%1&#xa0;: utilisez les trous %2 en partant d’un bout.</numerusform>
        </translation>
    </message>
    <message>
        <source>Do up the bolts before you thread those parts on the axle.</source>
        <translation>Serrez les boulons avant d’enfiler ces pièces sur la tringle.</translation>
    </message>
    <message>
        <source>Driven: %1</source>
        <translation>Entraîné&#xa0;: %1</translation>
    </message>
    <message>
        <source>Scene items are plain shapes in it, without their pictures, text or models.</source>
        <translation>Les objets de scène y sont de simples formes, sans leurs images, textes ni modèles.</translation>
    </message>
    <message>
        <source>Cords, chains and springs stay still in the animation.</source>
        <translation>Cordes, chaînes et ressorts restent immobiles dans l’animation.</translation>
    </message>
    <message>
        <source>%1 reaches more than %2 m from its origin.</source>
        <translation>%1 s’étend à plus de %2 m de son origine.</translation>
    </message>
    <message>
        <source>A command or a scene can hold at most %1 values.</source>
        <translation>Une commande ou une scène contient au plus %1 valeurs.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit the rest of the model.</source>
        <translation>«&#xa0;%1&#xa0;» ne concorde pas avec le reste du modèle.</translation>
    </message>
    <message>
        <source>With its submodels expanded, a part can be enlarged at most %1 times.</source>
        <translation>Sous-modèles développés, une pièce peut être agrandie %1 fois au plus.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A torque curve needs from 2 to %1 points.</source>
        <translation>Une courbe de couple demande de 2 à %1 points.</translation>
    </message>
    <message>
        <source>A torque curve&apos;s speeds and torques must be between 0 and 1,000,000.</source>
        <translation>Les vitesses et les couples d’une courbe doivent être compris entre 0 et 1 000 000.</translation>
    </message>
    <message>
        <source>Each speed of a torque curve must be higher than the one before.</source>
        <translation>Chaque vitesse d’une courbe de couple doit dépasser la précédente.</translation>
    </message>
    <message>
        <source>%1 holds it</source>
        <translation>%1 le retient</translation>
    </message>
    <message>
        <source>%1 is tight</source>
        <translation>%1 est serré</translation>
    </message>
    <message>
        <source>The set screw of %1 is tight</source>
        <translation>La vis d’arrêt de %1 est serrée</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in a submodel that is placed more than once. Give its path, such as &quot;%2&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» est dans un sous-modèle placé plusieurs fois. Donnez son chemin, par exemple «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The scene has a number that is too large.</source>
        <translation>La scène contient un nombre trop grand.</translation>
    </message>
    <message>
        <source>An XRWise scene must have &quot;items&quot;, an object in braces.</source>
        <translation>Une scène XRWise doit avoir «&#xa0;items&#xa0;», un objet entre accolades.</translation>
    </message>
    <message>
        <source>&quot;groups&quot; must be an object in braces.</source>
        <translation>«&#xa0;groups&#xa0;» doit être un objet entre accolades.</translation>
    </message>
    <message>
        <source>Grip</source>
        <comment>of the ground</comment>
        <translation>Adhérence</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Afficher la version</translation>
    </message>
    <message>
        <source>The output could not be written. Check the disk&apos;s free space.</source>
        <translation>La sortie n’a pas pu être écrite. Vérifiez l’espace libre du disque.</translation>
    </message>
    <message>
        <source>%1 does not apply to a .%2 file. Leave it out.</source>
        <translation>%1 ne s’applique pas à un fichier .%2. Omettez-le.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not expected here.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas attendu ici.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 est obligatoire.</translation>
    </message>
    <message>
        <source>Give %1 one value.</source>
        <translation>Donnez une seule valeur à %1.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;.</source>
        <translation>%1 ne peut pas valoir «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Utilisation</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>Arguments</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONS</translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation>SOUS-COMMANDE</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>REQUIS</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXTE</translation>
    </message>
    <message>
        <source>FLOAT</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>INT</source>
        <translation>ENTIER</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Sous-commandes</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Afficher cette aide</translation>
    </message>
    <message>
        <source>%1 See %2 --help.</source>
        <translation>%1 Voir %2 --help.</translation>
    </message>
    <message>
        <source>%1 and %2 are %3 mm too far apart, and will slip under load. Move them closer.</source>
        <translation>%1 et %2 sont trop éloignés de %3 mm et sauteront sous la charge. Rapprochez-les.</translation>
    </message>
    <message>
        <source>%1 and %2 are %3 mm too far apart to mesh. Move them closer.</source>
        <translation>%1 et %2 sont trop éloignés de %3 mm pour engrener. Rapprochez-les.</translation>
    </message>
    <message>
        <source>%1 is there twice, in the same place. Delete one of them.</source>
        <translation>%1 figure deux fois au même endroit. Supprimez-en une.</translation>
    </message>
    <message>
        <source>%1 overlaps %2. Move one of them.</source>
        <translation>%1 chevauche %2. Déplacez-en une.</translation>
    </message>
    <message numerus="yes">
        <source>%1 overlaps %2 and %n more part(s). Move it clear.</source>
        <translation>
            <numerusform>%1 chevauche %2 et %n autre pièce. Écartez-la.</numerusform>
            <numerusform>%1 chevauche %2 et %n autres pièces. Écartez-la.</numerusform>
        </translation>
    </message>
    <message>
        <source>The part type &quot;%1&quot; is not known here. Add its parts file or library, or change its type.</source>
        <translation>Le type de pièce «&#xa0;%1&#xa0;» est inconnu ici. Ajoutez son fichier de pièces ou sa bibliothèque, ou changez de type.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more part(s) are not fastened to the rest of the model. Join them to it, or ground them.</source>
        <translation>
            <numerusform>%1 et %n autre pièce ne tiennent pas au reste du modèle. Reliez-les au modèle ou ancrez-les.</numerusform>
            <numerusform>%1 et %n autres pièces ne tiennent pas au reste du modèle. Reliez-les au modèle ou ancrez-les.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 are not parallel, so one chain cannot go round both. Put them on parallel rods.</source>
        <translation>%1 et %2 ne sont pas parallèles&#xa0;: une chaîne ne peut pas passer sur les deux. Placez-les sur des tringles parallèles.</translation>
    </message>
    <message>
        <source>A chain runs on sprockets, and %1 is not one. Choose a sprocket.</source>
        <translation>Une chaîne passe sur des roues de chaîne, et %1 n’en est pas une. Choisissez une roue de chaîne.</translation>
    </message>
    <message>
        <source>A belt runs on pulleys, and it does not go round %1. Choose a pulley.</source>
        <translation>Une courroie passe sur des poulies, et pas autour de %1. Choisissez une poulie.</translation>
    </message>
    <message>
        <source>No part has the id &quot;%1&quot;. Check its spelling.</source>
        <translation>Aucune pièce n’a l’id «&#xa0;%1&#xa0;». Vérifiez son orthographe.</translation>
    </message>
    <message>
        <source>Its shape has no use for “%1”. Leave it out.</source>
        <translation>Sa forme n’utilise pas «&#xa0;%1&#xa0;». Omettez-le.</translation>
    </message>
    <message>
        <source>It has no body. Give it some thickness.</source>
        <translation>Elle n’a pas de corps. Donnez-lui de l’épaisseur.</translation>
    </message>
    <message>
        <source>Its holes and edges run into each other. Make it larger, or its holes smaller.</source>
        <translation>Ses trous et ses bords se recoupent. Agrandissez-la ou réduisez ses trous.</translation>
    </message>
    <message>
        <source>A mesh cannot be bent. Model it in its bent shape.</source>
        <translation>Un maillage ne peut pas être cintré. Modélisez-le déjà cintré.</translation>
    </message>
    <message>
        <source>It is larger than %1 MB. Choose a smaller file.</source>
        <translation>Le fichier dépasse %1 Mo. Choisissez un fichier plus petit.</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write a code such as #c0392b.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une couleur. Écrivez un code tel que #c0392b.</translation>
    </message>
    <message>
        <source>“%1” means nothing here. Check its spelling, or leave it out.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de sens ici. Vérifiez son orthographe ou omettez-le.</translation>
    </message>
    <message>
        <source>It needs a newer version of Trunnion. Update the program to open it.</source>
        <translation>Il faut une version plus récente de Trunnion. Mettez le programme à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Two families have the key “%1”. Rename one of them.</source>
        <translation>Deux familles ont la clé «&#xa0;%1&#xa0;». Renommez-en une.</translation>
    </message>
    <message>
        <source>The bore is too wide for the boss. Widen the boss.</source>
        <translation>L’alésage est trop large pour le moyeu. Élargissez le moyeu.</translation>
    </message>
    <message>
        <source>There is no room between the spokes. Use fewer spokes, or a larger wheel.</source>
        <translation>Il n’y a pas de place entre les rayons. Prenez moins de rayons ou une roue plus grande.</translation>
    </message>
    <message>
        <source>It is too small for its bore. Choose a larger size.</source>
        <translation>Elle est trop petite pour son alésage. Choisissez une taille plus grande.</translation>
    </message>
    <message>
        <source>It is too short for a tooth. Choose a larger size.</source>
        <translation>Elle est trop courte pour une dent. Choisissez une taille plus grande.</translation>
    </message>
    <message>
        <source>The wire is too thick for the coil. Use thinner wire, or fewer turns.</source>
        <translation>Le fil est trop épais pour l’enroulement. Prenez un fil plus fin ou moins de spires.</translation>
    </message>
    <message>
        <source>That hole takes another kind of pin. Choose another hole.</source>
        <translation>Ce trou reçoit un autre type d’axe. Choisissez un autre trou.</translation>
    </message>
    <message>
        <source>A %1 mm pin is too large for a %2 mm hole. Use parts of one system.</source>
        <translation>Un axe de %1 mm est trop gros pour un trou de %2 mm. Prenez des pièces d’un même système.</translation>
    </message>
    <message>
        <source>A %1 mm pin is too small for a %2 mm hole. Use parts of one system.</source>
        <translation>Un axe de %1 mm est trop petit pour un trou de %2 mm. Prenez des pièces d’un même système.</translation>
    </message>
    <message>
        <source>There is no part &quot;%1&quot;. Choose one from the Parts panel.</source>
        <translation>Il n’y a pas de pièce «&#xa0;%1&#xa0;». Choisissez-en une dans le panneau Pièces.</translation>
    </message>
    <message>
        <source>That submodel has no parts. Delete it, or choose another.</source>
        <translation>Ce sous-modèle n’a pas de pièces. Supprimez-le ou choisissez-en un autre.</translation>
    </message>
    <message>
        <source>That part is outside the submodel that is being edited. Finish editing it first.</source>
        <translation>Cette pièce est hors du sous-modèle en cours de modification. Terminez d’abord sa modification.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice. Keep one of them.</source>
        <translation>«&#xa0;%1&#xa0;» est donné deux fois. N’en gardez qu’un.</translation>
    </message>
    <message>
        <source>This command does not take &quot;%1&quot;. Leave it out.</source>
        <translation>Cette commande n’accepte pas «&#xa0;%1&#xa0;». Omettez-le.</translation>
    </message>
    <message>
        <source>The different parts of a model can have at most %1 triangles or %2 holes together. Split the model into several files.</source>
        <translation>Les différentes pièces d’un modèle peuvent avoir en tout au plus %1 triangles ou %2 trous. Répartissez le modèle sur plusieurs fichiers.</translation>
    </message>
    <message>
        <source>This is not an LDraw model: %1 cannot be understood, and nothing is placed. Choose another file.</source>
        <translation>Ce n’est pas un modèle LDraw&#xa0;: la %1 est incompréhensible, et rien n’est placé. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>The file is empty. Choose another, or restore it from a backup.</source>
        <translation>Le fichier est vide. Choisissez-en un autre ou restaurez-le depuis une sauvegarde.</translation>
    </message>
    <message>
        <source>It is not an STL or OBJ file, or it has been cut short. Export it again.</source>
        <translation>Ce n’est pas un fichier STL ou OBJ, ou il est tronqué. Exportez le fichier à nouveau.</translation>
    </message>
    <message>
        <source>It holds a coordinate that is not a sensible number. Export it again.</source>
        <translation>Il contient une coordonnée qui n’est pas un nombre sensé. Exportez le fichier à nouveau.</translation>
    </message>
    <message>
        <source>There is no format version %1. Write 1.</source>
        <translation>Il n’y a pas de version %1 du format. Écrivez 1.</translation>
    </message>
    <message>
        <source>A model file can be at most %1 MB. Split the model into several files.</source>
        <translation>Un fichier de modèle fait au plus %1 Mo. Répartissez le modèle sur plusieurs fichiers.</translation>
    </message>
    <message>
        <source>There is no property &quot;%1&quot;. Check its spelling.</source>
        <translation>Il n’y a pas de propriété «&#xa0;%1&#xa0;». Vérifiez son orthographe.</translation>
    </message>
    <message>
        <source>Nothing has the id &quot;%1&quot;. Check its spelling.</source>
        <translation>Rien n’a l’id «&#xa0;%1&#xa0;». Vérifiez son orthographe.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. Check its spelling.</source>
        <translation>Il n’y a pas de commande «&#xa0;%1&#xa0;». Vérifiez son orthographe.</translation>
    </message>
    <message>
        <source>Groups can be nested at most %1 deep. Disband some of them.</source>
        <translation>Les groupes s’imbriquent sur %1 niveaux au plus. Dissociez-en quelques-uns.</translation>
    </message>
    <message>
        <source>No part is called “%1”. Write its type or its number.</source>
        <translation>Aucune pièce ne s’appelle «&#xa0;%1&#xa0;». Écrivez son type ou son numéro.</translation>
    </message>
    <message>
        <source>It names no part. Write its type or its number.</source>
        <translation>Elle ne nomme aucune pièce. Écrivez son type ou son numéro.</translation>
    </message>
    <message>
        <source>No colour is called “%1”. Write a code such as #c0392b.</source>
        <translation>Aucune couleur ne s’appelle «&#xa0;%1&#xa0;». Écrivez un code tel que #c0392b.</translation>
    </message>
    <message>
        <source>The archive could not be started. Close other programs, and try again.</source>
        <translation>L’archive n’a pas pu être créée. Fermez d’autres programmes et réessayez.</translation>
    </message>
    <message>
        <source>A model can have at most %1 parts, with its submodels expanded. Split the model into several files.</source>
        <translation>Un modèle compte au plus %1 pièces, sous-modèles développés. Répartissez le modèle sur plusieurs fichiers.</translation>
    </message>
    <message>
        <source>Submodels can be nested at most %1 deep. Unpack some of them.</source>
        <translation>Les sous-modèles s’imbriquent sur %1 niveaux au plus. Décomposez-en quelques-uns.</translation>
    </message>
    <message>
        <source>%1 has no hole there. Choose another hole.</source>
        <translation>%1 n’a pas de trou à cet endroit. Choisissez un autre trou.</translation>
    </message>
    <message>
        <source>Those holes are not parallel, and no joint can turn them to be. Join them with a bracket.</source>
        <translation>Ces trous ne sont pas parallèles, et aucune liaison ne peut les y amener. Reliez-les par une équerre.</translation>
    </message>
    <message>
        <source>A bolt needs holes in two different parts. Choose a hole of another part.</source>
        <translation>Un boulon demande des trous dans deux pièces différentes. Choisissez un trou d’une autre pièce.</translation>
    </message>
    <message>
        <source>There is nothing to copy. Select some parts first.</source>
        <translation>Il n’y a rien à copier. Sélectionnez d’abord des pièces.</translation>
    </message>
    <message numerus="yes">
        <source>Holes line up in %n place(s), but other parts leave no room for a bolt there. Move those parts away.</source>
        <translation>
            <numerusform>Des trous s’alignent à %n endroit, mais d’autres pièces n’y laissent pas la place d’un boulon. Écartez ces pièces.</numerusform>
            <numerusform>Des trous s’alignent à %n endroits, mais d’autres pièces n’y laissent pas la place d’un boulon. Écartez ces pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot go into a group. Leave it out of the selection.</source>
        <translation>%1 ne peut pas aller dans un groupe. Retirez-le de la sélection.</translation>
    </message>
    <message>
        <source>A group cannot reach into or out of a submodel. Unpack the submodel first.</source>
        <translation>Un groupe ne peut pas franchir la limite d’un sous-modèle. Décomposez d’abord le sous-modèle.</translation>
    </message>
    <message>
        <source>Only a group can hold other things. Choose a group.</source>
        <translation>Seul un groupe peut contenir d’autres éléments. Choisissez un groupe.</translation>
    </message>
    <message>
        <source>A group cannot go inside itself. Choose another group.</source>
        <translation>Un groupe ne peut pas aller dans lui-même. Choisissez un autre groupe.</translation>
    </message>
    <message>
        <source>No strip has the %1 holes that this needs. Choose holes that are nearer together.</source>
        <translation>Aucune bande n’a les %1 trous nécessaires. Choisissez des trous plus rapprochés.</translation>
    </message>
    <message>
        <source>%1 cannot go into a submodel. Leave it out of the selection.</source>
        <translation>%1 ne peut pas aller dans un sous-modèle. Retirez-le de la sélection.</translation>
    </message>
    <message>
        <source>There is no submodel with the id &quot;%1&quot;. Check its spelling.</source>
        <translation>Aucun sous-modèle n’a l’id «&#xa0;%1&#xa0;». Vérifiez son orthographe.</translation>
    </message>
    <message>
        <source>%1 would contain itself, through %2. Place it outside itself.</source>
        <translation>%1 se contiendrait lui-même, par %2. Placez-le hors de lui-même.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to a submodel already. Leave it out of the selection.</source>
        <translation>«&#xa0;%1&#xa0;» appartient déjà à un sous-modèle. Retirez-le de la sélection.</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is already in use. Choose another.</source>
        <translation>L’id «&#xa0;%1&#xa0;» est déjà utilisé. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>%1 would have to move, and it is outside this submodel. Finish editing it first.</source>
        <translation>%1 devrait bouger, mais se trouve hors de ce sous-modèle. Terminez d’abord sa modification.</translation>
    </message>
    <message>
        <source>That is too large, or divides by zero. Correct the numbers.</source>
        <translation>C’est trop grand, ou c’est une division par zéro. Corrigez les nombres.</translation>
    </message>
    <message>
        <source>A number or a bracket is missing at the end. Type an amount such as 12.7 or (3 + 4) / 2.</source>
        <translation>Il manque un nombre ou une parenthèse à la fin. Tapez une valeur telle que 12,7 ou (3 + 4) / 2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number, or a unit that fits here. Type an amount such as 12.7 or (3 + 4) / 2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un nombre ni une unité qui convient ici. Tapez une valeur telle que 12,7 ou (3 + 4) / 2.</translation>
    </message>
    <message>
        <source>There is no field called &quot;%1&quot;. Check its spelling, or leave it out.</source>
        <translation>Il n’y a pas de champ nommé «&#xa0;%1&#xa0;». Vérifiez son orthographe ou omettez-le.</translation>
    </message>
    <message>
        <source>The model has no parts to make a robot of. Add some first.</source>
        <translation>Le modèle n’a pas de pièces dont faire un robot. Ajoutez-en d’abord.</translation>
    </message>
    <message>
        <source>It has a chain of more than %1 joints, which simulators cannot read. Make some of them tight.</source>
        <translation>Il a une chaîne de plus de %1 liaisons, que les simulateurs ne savent pas lire. Serrez-en quelques-unes.</translation>
    </message>
    <message>
        <source>This version has no block called &quot;%1&quot;. Update the program, or delete the block.</source>
        <translation>Cette version n’a pas de bloc nommé «&#xa0;%1&#xa0;». Mettez le programme à jour ou supprimez le bloc.</translation>
    </message>
    <message>
        <source>A document&apos;s scripts can hold at most %1 blocks. Delete some first.</source>
        <translation>Les scripts d’un document comptent au plus %1 blocs. Supprimez-en d’abord.</translation>
    </message>
    <message>
        <source>%1 is not an Area. Choose another in the block.</source>
        <translation>%1 n’est pas une zone. Choisissez autre chose dans le bloc.</translation>
    </message>
    <message>
        <source>%1 is not a part that can have a joint. Choose another in the block.</source>
        <translation>%1 n’est pas une pièce qui peut avoir une liaison. Choisissez autre chose dans le bloc.</translation>
    </message>
    <message>
        <source>%1 is not a video wall. Choose another in the block.</source>
        <translation>%1 n’est pas un mur vidéo. Choisissez autre chose dans le bloc.</translation>
    </message>
    <message>
        <source>%1 is not a presentation. Choose another in the block.</source>
        <translation>%1 n’est pas une présentation. Choisissez autre chose dans le bloc.</translation>
    </message>
    <message>
        <source>%1 is not a camera. Choose another in the block.</source>
        <translation>%1 n’est pas une caméra. Choisissez autre chose dans le bloc.</translation>
    </message>
    <message>
        <source>%1 holds no parts. Choose another in the block.</source>
        <translation>%1 ne contient aucune pièce. Choisissez autre chose dans le bloc.</translation>
    </message>
    <message>
        <source>Nothing has been chosen for it to use. Choose something in the block.</source>
        <translation>Rien n’a été choisi pour lui. Choisissez quelque chose dans le bloc.</translation>
    </message>
    <message>
        <source>It names something that has been deleted (&quot;%1&quot;). Choose another in the block.</source>
        <translation>Il nomme un élément supprimé («&#xa0;%1&#xa0;»). Choisissez autre chose dans le bloc.</translation>
    </message>
    <message>
        <source>It has no condition. Drag one into it.</source>
        <translation>Il n’a pas de condition. Faites-en glisser une dedans.</translation>
    </message>
    <message>
        <source>The mechanism has jammed, and stays where it is. Reset, and look in the Problems panel.</source>
        <translation>Le mécanisme s’est coincé et reste où il est. Réinitialisez et consultez le panneau Problèmes.</translation>
    </message>
    <message>
        <source>%1 would hit %2. Choose other holes.</source>
        <translation>%1 heurterait %2. Choisissez d’autres trous.</translation>
    </message>
    <message>
        <source>That bolt would have to be longer, and it is locked or in another submodel. Unlock it, or choose another hole.</source>
        <translation>Ce boulon devrait être plus long, mais il est verrouillé ou dans un autre sous-modèle. Déverrouillez-le ou choisissez un autre trou.</translation>
    </message>
    <message>
        <source>Dungeon floor</source>
        <translation>Sol de donjon</translation>
    </message>
    <message>
        <source>Its tiles are damaged. Restore the model from a backup.</source>
        <translation>Ses cases sont endommagées. Restaurez le modèle depuis une sauvegarde.</translation>
    </message>
    <message>
        <source>The rules of &quot;%1&quot; do not allow shaping its terrain. Tick Allow shaping in its rules.</source>
        <translation>Les règles de «&#xa0;%1&#xa0;» ne permettent pas de modeler son terrain. Autorisez le modelage dans ses règles.</translation>
    </message>
    <message>
        <source>No part has that name or number. Try fewer words.</source>
        <translation>Aucune pièce n’a ce nom ou ce numéro. Essayez avec moins de mots.</translation>
    </message>
    <message>
        <source>It needs a password. Save a copy without one.</source>
        <translation>Il faut un mot de passe. Enregistrez une copie qui n’en a pas.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a PDF. Choose another file.</source>
        <translation>Il est endommagé, ou ce n’est pas un PDF. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>Page %1 is damaged. Export it again.</source>
        <translation>La page %1 est endommagée. Exportez le fichier à nouveau.</translation>
    </message>
    <message>
        <source>It does not answer. Check the address and the network.</source>
        <translation>Pas de réponse. Vérifiez l’adresse et le réseau.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a video or a sound. Choose another file.</source>
        <translation>Il est endommagé, ou ce n’est ni une vidéo ni un son. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>It is not a file. Choose a file, not a folder or a device.</source>
        <translation>Ce n’est pas un fichier. Choisissez un fichier, pas un dossier ni un périphérique.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of that size. Choose a smaller size.</source>
        <translation>La mémoire ne suffit pas pour une image de cette taille. Choisissez une taille plus petite.</translation>
    </message>
    <message>
        <source>No part or group has the id &quot;%1&quot;. Check its spelling.</source>
        <translation>Aucune pièce ni aucun groupe n’a l’id «&#xa0;%1&#xa0;». Vérifiez son orthographe.</translation>
    </message>
    <message>
        <source>There are no visible parts to export. Add or show some first.</source>
        <translation>Il n’y a pas de pièces visibles à exporter. Ajoutez-en ou affichez-en d’abord.</translation>
    </message>
    <message>
        <source>The scene has no Camera item with the id “%1”. Check its spelling.</source>
        <translation>La scène n’a pas d’objet Caméra d’id «&#xa0;%1&#xa0;». Vérifiez son orthographe.</translation>
    </message>
    <message>
        <source>The pages could not be written. Check the disk&apos;s free space.</source>
        <translation>Les pages n’ont pas pu être écrites. Vérifiez l’espace libre du disque.</translation>
    </message>
    <message>
        <source>The graphics driver could not draw the picture. Choose a smaller size.</source>
        <translation>Le pilote graphique n’a pas pu dessiner l’image. Choisissez une taille plus petite.</translation>
    </message>
    <message>
        <source>%1. Install Trunnion again.</source>
        <translation>%1. Réinstallez Trunnion.</translation>
    </message>
    <message>
        <source>It has no surfaces. Choose another file.</source>
        <translation>Il n’a pas de surfaces. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>A texture is missing or damaged. Export it again with its textures inside.</source>
        <translation>Une texture manque ou est endommagée. Exportez-le à nouveau avec ses textures intégrées.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a GLB model. Choose another file.</source>
        <translation>Il est endommagé, ou ce n’est pas un modèle GLB. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a picture. Choose another file.</source>
        <translation>Il est endommagé, ou ce n’est pas une image. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>It has more than %1 million pixels. Scale it down first.</source>
        <translation>Elle a plus de %1 millions de pixels. Réduisez d’abord l’image.</translation>
    </message>
    <message>
        <source>It has more than %1 characters. Shorten it.</source>
        <translation>Il a plus de %1 caractères. Raccourcissez-le.</translation>
    </message>
    <message>
        <source>The stream has ended, or has gone silent. Connect again.</source>
        <translation>Le flux est terminé, ou n’émet plus. Reconnectez-vous.</translation>
    </message>
    <message>
        <source>It has nothing that can be played. Choose another file.</source>
        <translation>Il n’a rien qui puisse être lu. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>LiveKit rooms need Node.js, which is not installed. Install it, and try again.</source>
        <translation>Les salons LiveKit demandent Node.js, qui n’est pas installé. Installez-le et réessayez.</translation>
    </message>
    <message>
        <source>The room sends no video. Connect again when someone is sending.</source>
        <translation>Le salon n’envoie pas de vidéo. Reconnectez-vous quand quelqu’un diffuse.</translation>
    </message>
    <message>
        <source>The room has closed. Connect again when someone is sending.</source>
        <translation>Le salon a fermé. Reconnectez-vous quand quelqu’un diffuse.</translation>
    </message>
    <message>
        <source>It has no pictures that can be read. Choose another file.</source>
        <translation>Il n’a pas d’images lisibles. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>The file is missing. Put it back, or choose another in the inspector.</source>
        <translation>Le fichier est introuvable. Remettez-le en place ou choisissez-en un autre dans l’inspecteur.</translation>
    </message>
    <message>
        <source>You may not read the file. Check its permissions.</source>
        <translation>Vous n’avez pas le droit de lire le fichier. Vérifiez ses droits d’accès.</translation>
    </message>
    <message>
        <source>Converting needs the ffmpeg program, which is not installed. Install it, and try again.</source>
        <translation>La conversion demande le programme ffmpeg, qui n’est pas installé. Installez-le et réessayez.</translation>
    </message>
    <message>
        <source>The clipboard holds no blocks. Copy some first.</source>
        <translation>Le presse-papiers ne contient pas de blocs. Copiez-en d’abord.</translation>
    </message>
    <message>
        <source>“%1” is more than %2 pixels across. Scale it down first.</source>
        <translation>«&#xa0;%1&#xa0;» fait plus de %2 pixels de côté. Réduisez d’abord l’image.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a PNG image: %2. Choose another file.</source>
        <translation>«&#xa0;%1&#xa0;» est illisible en tant qu’image PNG&#xa0;: %2. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>%1. Check the file&apos;s name and permissions.</source>
        <translation>%1. Vérifiez le nom et les droits d’accès du fichier.</translation>
    </message>
    <message>
        <source>%1. Check the folder&apos;s permissions and free space, or choose another.</source>
        <translation>%1. Vérifiez les droits d’accès et l’espace libre du dossier, ou choisissez-en un autre.</translation>
    </message>
    <message>
        <source>“%1” is missing. Add it.</source>
        <translation>Il manque «&#xa0;%1&#xa0;». Ajoutez-le.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON. Correct that line.</source>
        <translation>La ligne %1 n’est pas du JSON valide. Corrigez cette ligne.</translation>
    </message>
    <message>
        <source>“%1” has the wrong kind of value. The manual lists what it takes.</source>
        <translation>«&#xa0;%1&#xa0;» a une valeur du mauvais type. Le manuel indique les valeurs possibles.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing. Add it.</source>
        <translation>Il manque «&#xa0;%1&#xa0;». Ajoutez-le.</translation>
    </message>
    <message>
        <source>Line %1: this is not valid JSON (%2). Correct that line.</source>
        <translation>Ligne %1&#xa0;: ce n’est pas du JSON valide (%2). Corrigez cette ligne.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not apply to that part. Leave it out.</source>
        <translation>«&#xa0;%1&#xa0;» ne s’applique pas à cette pièce. Omettez-le.</translation>
    </message>
    <message>
        <source>Line %1: this is not valid JSON. Correct that line.</source>
        <translation>Ligne %1&#xa0;: ce n’est pas du JSON valide. Corrigez cette ligne.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not apply to %2. Leave it out.</source>
        <translation>«&#xa0;%1&#xa0;» ne s’applique pas à %2. Omettez-le.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot take that kind of value. The manual lists what it takes.</source>
        <translation>«&#xa0;%1&#xa0;» n’accepte pas ce type de valeur. Le manuel indique les valeurs possibles.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;. The manual lists what it takes.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas valoir «&#xa0;%2&#xa0;». Le manuel indique les valeurs possibles.</translation>
    </message>
    <message>
        <source>A &quot;%1&quot; block cannot stand here. Move it to a place that its shape fits.</source>
        <translation>Un bloc «&#xa0;%1&#xa0;» ne peut pas se trouver ici. Placez-le là où sa forme convient.</translation>
    </message>
    <message>
        <source>A turntable moves the view, so it cannot be seen through a Camera item. Choose one or the other.</source>
        <translation>Un plateau tournant déplace la vue&#xa0;: il ne peut donc pas être vu par un objet Caméra. Choisissez l’un ou l’autre.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no holes. Choose another part.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de trous. Choisissez une autre pièce.</translation>
    </message>
    <message>
        <source>What is placed on %1 lies more than %2 m from the origin, or is absurdly large. Correct that line.</source>
        <translation>Ce qui est placé à la %1 se trouve à plus de %2 m de l’origine, ou est démesuré. Corrigez cette ligne.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON.</source>
        <translation>La ligne %1 n’est pas du JSON valide.</translation>
    </message>
    <message>
        <source>A document&apos;s maps can have at most %1 tiles together. Remove a scene, or use a smaller map.</source>
        <translation>Les cartes d’un document peuvent avoir au plus %1 cases en tout. Retirez une scène ou prenez une carte plus petite.</translation>
    </message>
    <message>
        <source>Its pictures are larger than 8K. Scale it down first.</source>
        <translation>Ses images dépassent la 8K. Réduisez-les d’abord.</translation>
    </message>
    <message>
        <source>%1 is not a name for a file in the chosen folder. Choose another name.</source>
        <translation>%1 n’est pas un nom de fichier du dossier choisi. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>It refers to other files. Embed its pictures as PNG or JPEG, or save it as a PNG.</source>
        <translation>Il renvoie à d’autres fichiers. Intégrez ses images en PNG ou JPEG, ou enregistrez-le en PNG.</translation>
    </message>
    <message>
        <source>Tries to bring the holes together</source>
        <translation>Essaie de réunir les trous</translation>
    </message>
    <message>
        <source>It uses %1, which is larger than %2 MB. Split that file.</source>
        <translation>Il utilise %1, qui dépasse %2 Mo. Scindez ce fichier.</translation>
    </message>
    <message>
        <source>You have no room for more of %1. Drop something first.</source>
        <translation>Vous n’avez plus de place pour&#xa0;: %1. Déposez d’abord quelque chose.</translation>
    </message>
    <message>
        <source>Column</source>
        <comment>of tiles</comment>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is built in, and has not been changed. Only your own definitions can be removed.</source>
        <translation>«&#xa0;%1&#xa0;» est intégré et n’a pas été modifié. Seules vos propres définitions peuvent être retirées.</translation>
    </message>
    <message>
        <source>%1 cannot be made of &quot;%2&quot;. Choose another material.</source>
        <translation>%1 ne peut pas se faire en «&#xa0;%2&#xa0;». Choisissez un autre matériau.</translation>
    </message>
    <message>
        <source>There is no item called &quot;%1&quot;. Define it, or check its spelling.</source>
        <translation>Il n’y a pas d’article nommé «&#xa0;%1&#xa0;». Définissez-le ou vérifiez son orthographe.</translation>
    </message>
    <message>
        <source>There is no recipe called &quot;%1&quot;. Define it, or check its spelling.</source>
        <translation>Il n’y a pas de recette nommée «&#xa0;%1&#xa0;». Définissez-le ou vérifiez son orthographe.</translation>
    </message>
    <message>
        <source>There is no entity called &quot;%1&quot;. Define it, or check its spelling.</source>
        <translation>Il n’y a pas d’entité nommée «&#xa0;%1&#xa0;». Définissez-le ou vérifiez son orthographe.</translation>
    </message>
    <message>
        <source>There is no model called &quot;%1&quot;. Define it, or check its spelling.</source>
        <translation>Il n’y a pas de modèle nommé «&#xa0;%1&#xa0;». Définissez-le ou vérifiez son orthographe.</translation>
    </message>
    <message>
        <source>You carry nothing there. Choose another item.</source>
        <translation>Vous ne portez rien là. Choisissez un autre objet.</translation>
    </message>
    <message>
        <source>%1 cannot be equipped. Choose another item.</source>
        <translation>Impossible de s’équiper de %1. Choisissez un autre objet.</translation>
    </message>
    <message>
        <source>%1 needs a limb that you lack: %2. Choose another item.</source>
        <translation>%1 demande un membre qui vous manque&#xa0;: %2. Choisissez un autre objet.</translation>
    </message>
    <message>
        <source>%1 is taken by %2. Take that off first.</source>
        <translation>%2 occupe déjà&#xa0;: %1. Retirez-le d’abord.</translation>
    </message>
    <message>
        <source>%1 cannot be consumed. Choose another item.</source>
        <translation>%1 ne se consomme pas. Choisissez un autre objet.</translation>
    </message>
    <message>
        <source>It takes %1 of %2 at a time. Gather more first.</source>
        <translation>Il faut %1 de %2 à la fois. Ramassez-en d’abord davantage.</translation>
    </message>
    <message>
        <source>%1 has no weight, so nothing can be made of it. Choose another item.</source>
        <translation>%1 n’a pas de poids&#xa0;: on ne peut rien en fabriquer. Choisissez un autre objet.</translation>
    </message>
    <message>
        <source>The submodel of %1 cannot be placed here. Choose another recipe.</source>
        <translation>Le sous-modèle de %1 ne peut pas être placé ici. Choisissez une autre recette.</translation>
    </message>
    <message>
        <source>A location needs dry land. Choose a tile above the water.</source>
        <translation>Un lieu demande la terre ferme. Choisissez une case hors de l’eau.</translation>
    </message>
    <message>
        <source>That is no dungeon entrance. Choose a location that is one.</source>
        <translation>Ce n’est pas une entrée de donjon. Choisissez un lieu qui en est une.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a damaged picture. Leave it out, and choose the picture again.</source>
        <translation>« %1 » est une image endommagée. Omettez-la et choisissez de nouveau l’image.</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Textures</translation>
    </message>
    <message>
        <source>There is no texture called &quot;%1&quot;. Define it, or check its spelling.</source>
        <translation>Aucune texture ne s’appelle « %1 ». Définissez-la ou vérifiez son orthographe.</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>Assises</translation>
    </message>
    <message>
        <source>Blocks in a course</source>
        <translation>Blocs par assise</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>En quinconce</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>The sun is there. Choose a free tile.</source>
        <translation>Le soleil s’y trouve. Choisissez une case libre.</translation>
    </message>
    <message>
        <source>%1 is there. Choose a free tile.</source>
        <translation>%1 s’y trouve. Choisissez une case libre.</translation>
    </message>
</context>
<context>
    <name>trunnion::TileModel</name>
    <message>
        <source>%1, No. %2</source>
        <translation>%1, n° %2</translation>
    </message>
    <message>
        <source>%1, %L2 g</source>
        <translation>%1, %L2 g</translation>
    </message>
    <message>
        <source>Type: %1</source>
        <translation>Type&#xa0;: %1</translation>
    </message>
    <message>
        <source>You are %L1 short.</source>
        <translation>Il vous en manque %L1.</translation>
    </message>
    <message>
        <source>You have %L1 left.</source>
        <translation>Il vous en reste %L1.</translation>
    </message>
    <message>
        <source>Some dimensions are estimates.</source>
        <translation>Certaines cotes sont estimées.</translation>
    </message>
</context>
<context>
    <name>trunnion::TrainDiagram</name>
    <message>
        <source>carries</source>
        <translation>porte</translation>
    </message>
    <message>
        <source>internal</source>
        <translation>intérieur</translation>
    </message>
    <message>
        <source>bevel</source>
        <translation>conique</translation>
    </message>
    <message>
        <source>contrate</source>
        <translation>de champ</translation>
    </message>
    <message>
        <source>helical</source>
        <translation>hélicoïdal</translation>
    </message>
    <message>
        <source>worm</source>
        <translation>vis</translation>
    </message>
    <message>
        <source>rack</source>
        <translation>crémaillère</translation>
    </message>
    <message>
        <source>clutch</source>
        <translation>crabot</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>chaîne</translation>
    </message>
    <message>
        <source>belt</source>
        <translation>courroie</translation>
    </message>
    <message>
        <source>still</source>
        <translation>fixe</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>Diagram of the train</source>
        <translation>Schéma du train</translation>
    </message>
    <message>
        <source>Each shaft with its gears&apos; teeth, and below it its turns for each turn of the first</source>
        <translation>Chaque arbre avec les dents de ses roues et, dessous, ses tours pour un tour du premier</translation>
    </message>
</context>
<context>
    <name>trunnion::TransportBar</name>
    <message>
        <source>Physics…</source>
        <translation>Physique…</translation>
    </message>
    <message>
        <source>Contacts, friction, gear efficiency and motion only</source>
        <translation>Contacts, frottement, rendement et mouvement seul</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physique</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>The run&apos;s time. Type one, such as 90 or 12 h, to go there.</source>
        <translation>Le temps de la simulation. Tapez-en un, tel que 90 ou 12 h, pour y aller.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>How fast the run&apos;s time passes</source>
        <translation>La vitesse à laquelle s’écoule le temps simulé</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Maximale</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>%L1× reached</source>
        <translation>%L1× atteint</translation>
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
        <translation>Préparation…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>Au repos</translation>
    </message>
</context>
<context>
    <name>trunnion::ViewActions</name>
    <message>
        <source>Save Scree&amp;nshot…</source>
        <translation>Enregistrer une cap&amp;ture…</translation>
    </message>
    <message>
        <source>Save the view as a PNG file.</source>
        <translation>Enregistrer la vue dans un fichier PNG.</translation>
    </message>
    <message>
        <source>&amp;Copy Screenshot</source>
        <translation>&amp;Copier une capture</translation>
    </message>
    <message>
        <source>Put a picture of the view on the clipboard.</source>
        <translation>Mettre une image de la vue dans le presse-papiers.</translation>
    </message>
    <message>
        <source>Select and &amp;Drag</source>
        <translation>Sélectionner et &amp;glisser</translation>
    </message>
    <message>
        <source>Select parts, and drag them from hole to hole.</source>
        <translation>Sélectionner des pièces et les faire glisser de trou en trou.</translation>
    </message>
    <message>
        <source>&amp;Move Handles</source>
        <translation>Poignées de &amp;déplacement</translation>
    </message>
    <message>
        <source>Move the selection along an axis.</source>
        <translation>Déplacer la sélection le long d’un axe.</translation>
    </message>
    <message>
        <source>R&amp;otate Handles</source>
        <translation>Poignées de &amp;rotation</translation>
    </message>
    <message>
        <source>Turn the selection about an axis.</source>
        <translation>Tourner la sélection autour d’un axe.</translation>
    </message>
    <message>
        <source>Resi&amp;ze Handles</source>
        <translation>Poignées de &amp;taille</translation>
    </message>
    <message>
        <source>Make a strip, plate, rod or scene item longer or shorter.</source>
        <translation>Allonger ou raccourcir une bande, une plaque, une tringle ou un objet de scène.</translation>
    </message>
    <message>
        <source>M&amp;easure</source>
        <translation>&amp;Mesurer</translation>
    </message>
    <message>
        <source>Measure from hole to hole.</source>
        <translation>Mesurer de trou à trou.</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>&amp;Tout cadrer</translation>
    </message>
    <message>
        <source>Bring the whole model into view.</source>
        <translation>Amener tout le modèle dans la vue.</translation>
    </message>
    <message>
        <source>&amp;Focus on Selection</source>
        <translation>Cadrer la &amp;sélection</translation>
    </message>
    <message>
        <source>Fill the view with what is selected.</source>
        <translation>Remplir la vue avec la sélection.</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Move the camera closer.</source>
        <translation>Rapprocher la caméra.</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>Move the camera back.</source>
        <translation>Reculer la caméra.</translation>
    </message>
    <message>
        <source>Look at the model from this side.</source>
        <translation>Regarder le modèle de ce côté.</translation>
    </message>
    <message>
        <source>&amp;Look From</source>
        <translation>Regarder &amp;depuis</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>A&amp;vant</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Arrière</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Gauche</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Droite</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>De&amp;ssus</translation>
    </message>
    <message>
        <source>B&amp;ottom</source>
        <translation>Dess&amp;ous</translation>
    </message>
    <message>
        <source>&amp;Corner</source>
        <translation>&amp;Coin</translation>
    </message>
    <message>
        <source>&amp;Orthographic</source>
        <translation>&amp;Orthographique</translation>
    </message>
    <message>
        <source>Draw without perspective.</source>
        <translation>Dessiner sans perspective.</translation>
    </message>
    <message>
        <source>&amp;See Through</source>
        <translation>Trans&amp;parence</translation>
    </message>
    <message>
        <source>Turn all but the selection to glass.</source>
        <translation>Rendre tout transparent, sauf la sélection.</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Grille</translation>
    </message>
    <message>
        <source>Show the grid on the floor.</source>
        <translation>Afficher la grille au sol.</translation>
    </message>
    <message>
        <source>Light &amp;Helpers</source>
        <translation>Repères de &amp;lumière</translation>
    </message>
    <message>
        <source>Show where the lights are. They shine either way.</source>
        <translation>Montrer où sont les lumières. Elles éclairent dans tous les cas.</translation>
    </message>
    <message>
        <source>&amp;Walls</source>
        <translation>&amp;Murs</translation>
    </message>
    <message>
        <source>Show the scene&apos;s walls.</source>
        <translation>Afficher les murs de la scène.</translation>
    </message>
    <message>
        <source>A&amp;reas</source>
        <translation>&amp;Zones</translation>
    </message>
    <message>
        <source>Show the borders of the scene&apos;s areas.</source>
        <translation>Afficher les limites des zones de la scène.</translation>
    </message>
    <message>
        <source>Look &amp;Through Camera</source>
        <translation>Regarder par la c&amp;améra</translation>
    </message>
    <message>
        <source>See what the selected camera sees, or each camera in turn.</source>
        <translation>Voir ce que voit la caméra sélectionnée, ou chaque caméra tour à tour.</translation>
    </message>
    <message>
        <source>Save Screenshot</source>
        <translation>Enregistrer une capture</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
</context>
<context>
    <name>trunnion::ViewCube</name>
    <message>
        <source>View cube</source>
        <translation>Cube de vue</translation>
    </message>
    <message>
        <source>Click a face, an edge or a corner to look from there.</source>
        <translation>Cliquez sur une face, une arête ou un coin pour regarder de là.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Arrière</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Bas</translation>
    </message>
</context>
<context>
    <name>trunnion::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>Vue 3D</translation>
    </message>
    <message>
        <source>The model cannot be shown</source>
        <translation>Le modèle ne peut pas être affiché</translation>
    </message>
    <message>
        <source>Drag a part here to begin</source>
        <translation>Faites glisser une pièce ici pour commencer</translation>
    </message>
    <message>
        <source>Take a strip from the Parts panel. Bring the next one to a hole of it, and the two are bolted together.</source>
        <translation>Prenez une bande dans le panneau Pièces. Amenez la suivante sur l’un de ses trous, et les deux sont boulonnées.</translation>
    </message>
</context>
<context>
    <name>trunnion::WalkView</name>
    <message>
        <source>W A S D, arrows</source>
        <translation>W A S D, flèches</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Marcher</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Glisser</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Regarder autour</translation>
    </message>
    <message>
        <source>Click, E</source>
        <translation>Clic, E</translation>
    </message>
    <message>
        <source>Use, pick up</source>
        <translation>Utiliser, ramasser</translation>
    </message>
    <message>
        <source>Shift, C</source>
        <translation>Maj, C</translation>
    </message>
    <message>
        <source>Hurry, crouch</source>
        <translation>Courir, s’accroupir</translation>
    </message>
    <message>
        <source>Stop Walking  [Esc]</source>
        <translation>Finir la visite  [Échap]</translation>
    </message>
    <message>
        <source>W&amp;alk</source>
        <translation>Vi&amp;siter</translation>
    </message>
    <message>
        <source>Walks through the scene from its Entrance, while the model runs.</source>
        <translation>Parcourt la scène depuis son entrée, pendant que le modèle tourne.</translation>
    </message>
    <message>
        <source>Seen through a camera. Walk on to go back.</source>
        <translation>Vue par une caméra. Avancez pour revenir.</translation>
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
        <translation>Desserrer</translation>
    </message>
    <message>
        <source>Loosen the fewest fastenings that free it</source>
        <translation>Desserrer le minimum de fixations pour le libérer</translation>
    </message>
    <message>
        <source>Pick a Part</source>
        <translation>Choisir une pièce</translation>
    </message>
    <message>
        <source>Click any part, even inside a group or a submodel</source>
        <translation>Cliquez sur une pièce, même dans un groupe ou un sous-modèle</translation>
    </message>
    <message>
        <source>Select the part that should move. The fewest bolts or meshes that lock it are named here.</source>
        <translation>Sélectionnez la pièce qui devrait bouger. Le minimum de boulons ou d’engrènements qui la bloquent s’affiche ici.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqué</translation>
    </message>
    <message>
        <source>Loosen %L1</source>
        <translation>En desserrer %L1</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>It can move</source>
        <translation>Elle peut bouger</translation>
    </message>
</context>
<context>
    <name>trunnion::site::BuildPage</name>
    <message>
        <source>Build</source>
        <translation>Bâtir</translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Archaeology site</source>
        <translation>Site archéologique</translation>
    </message>
    <message>
        <source>Dungeon entrance</source>
        <translation>Entrée de donjon</translation>
    </message>
    <message>
        <source>Definitions (*.json)</source>
        <translation>Définitions (*.json)</translation>
    </message>
    <message>
        <source>Constructions</source>
        <translation>Constructions</translation>
    </message>
    <message>
        <source>Actors, furniture and plants</source>
        <translation>Acteurs, meubles et plantes</translation>
    </message>
    <message>
        <source>Items and materials</source>
        <translation>Articles et matériaux</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Click an entry, then the map.</source>
        <translation>Cliquez sur une entrée, puis sur la carte.</translation>
    </message>
    <message>
        <source>The entry&apos;s definition. A new id makes a copy.</source>
        <translation>La définition de l’entrée. Un nouvel id en fait une copie.</translation>
    </message>
    <message>
        <source>Remove or Reset Definition</source>
        <translation>Retirer ou rétablir la définition</translation>
    </message>
    <message>
        <source>Make Parts of This</source>
        <translation>En faire des pièces</translation>
    </message>
    <message>
        <source>Restore Usual Material</source>
        <translation>Rétablir la matière d’origine</translation>
    </message>
    <message>
        <source>Show ceilings</source>
        <translation>Afficher les plafonds</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Import Definitions</source>
        <translation>Importer des définitions</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Make Recipe of Submodel</source>
        <translation>Recette du sous-modèle</translation>
    </message>
    <message>
        <source>Export Definitions</source>
        <translation>Exporter les définitions</translation>
    </message>
    <message>
        <source>The model&apos;s material costs %L1.</source>
        <translation>La matière du modèle coûte %L1.</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Textures</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.gif *.bmp *.webp *.tif *.tiff *.svg)</source>
        <translation>Images (*.png *.jpg *.jpeg *.gif *.bmp *.webp *.tif *.tiff *.svg)</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Lecture de l’image…</translation>
    </message>
</context>
<context>
    <name>trunnion::site::PlacesPage</name>
    <message>
        <source>Places</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>Choose on Map</source>
        <translation>Choisir sur la carte</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Open Dungeon</source>
        <translation>Ouvrir le donjon</translation>
    </message>
    <message>
        <source>settlement</source>
        <translation>village</translation>
    </message>
    <message>
        <source>archaeology site</source>
        <translation>site archéologique</translation>
    </message>
    <message>
        <source>dungeon</source>
        <translation>donjon</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Choose a location above, or any tile or thing on the map.</source>
        <translation>Choisissez un lieu ci-dessus, ou une case ou un élément de la carte.</translation>
    </message>
</context>
<context>
    <name>trunnion::site::SiteWalk</name>
    <message>
        <source>Nourishment %1 %</source>
        <translation>Satiété %1 %</translation>
    </message>
    <message>
        <source>, %1 % left</source>
        <translation>, reste %1 %</translation>
    </message>
    <message>
        <source>, equipped</source>
        <translation>, équipé</translation>
    </message>
    <message>
        <source>%L1 kg, worth %L2</source>
        <translation>%L1 kg, valeur %L2</translation>
    </message>
    <message>
        <source>1–9 choose, F consume, Q equip, G drop</source>
        <translation>1–9 choisir, F consommer, Q équiper, G lâcher</translation>
    </message>
</context>
</TS>
