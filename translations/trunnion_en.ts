<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>trunnion::ExportOptionsDialog</name>
    <message numerus="yes">
        <source>%n selected part(s)</source>
        <translation>
            <numerusform>%n selected part</numerusform>
            <numerusform>%n selected parts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trace(s)</source>
        <translation>
            <numerusform>%n trace</numerusform>
            <numerusform>%n traces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>trunnion::JointsPane</name>
    <message numerus="yes">
        <source>%n joint(s)</source>
        <translation>
            <numerusform>%n joint</numerusform>
            <numerusform>%n joints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>trunnion::Text</name>
    <message numerus="yes">
        <source>The size “%1” needs %n number(s), parted by “x”.</source>
        <translation>
            <numerusform>The size “%1” needs %n number, parted by “x”.</numerusform>
            <numerusform>The size “%1” needs %n numbers, parted by “x”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n item</numerusform>
            <numerusform>%n items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>XRWise has no construction parts, so the scene leaves out %n part(s).</source>
        <translation>
            <numerusform>XRWise has no construction parts, so the scene leaves out %n part.</numerusform>
            <numerusform>XRWise has no construction parts, so the scene leaves out %n parts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fill Holes with %n Bolt(s)</source>
        <translation>
            <numerusform>Fill Holes with %n Bolt</numerusform>
            <numerusform>Fill Holes with %n Bolts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n part</numerusform>
            <numerusform>%n parts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Through %n hole(s)</source>
        <translation>
            <numerusform>Through %n hole</numerusform>
            <numerusform>Through %n holes</numerusform>
        </translation>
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
            <numerusform>%n tight bolt</numerusform>
            <numerusform>%n tight bolts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fitted %n bolt(s).</source>
        <translation>
            <numerusform>Fitted %n bolt.</numerusform>
            <numerusform>Fitted %n bolts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %n part(s).</source>
        <translation>
            <numerusform>Adds %n part.</numerusform>
            <numerusform>Adds %n parts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes %n part(s).</source>
        <translation>
            <numerusform>Changes %n part.</numerusform>
            <numerusform>Changes %n parts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removes %n bolt(s) that would join nothing.</source>
        <translation>
            <numerusform>Removes %n bolt that would join nothing.</numerusform>
            <numerusform>Removes %n bolts that would join nothing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n leak(s)</source>
        <translation>
            <numerusform>%1: %n leak</numerusform>
            <numerusform>%1: %n leaks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scene item(s)</source>
        <translation>
            <numerusform>%n scene item</numerusform>
            <numerusform>%n scene items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) cannot be shown.</source>
        <translation>
            <numerusform>%n more file cannot be shown.</numerusform>
            <numerusform>%n more files cannot be shown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leak(s)</source>
        <translation>
            <numerusform>%n leak</numerusform>
            <numerusform>%n leaks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation>
            <numerusform>%1 (and %n more)</numerusform>
            <numerusform>%1 (and %n more)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n link</numerusform>
            <numerusform>%n links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 and %n more</source>
        <translation>
            <numerusform>%1, %2 and %n more</numerusform>
            <numerusform>%1, %2 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mesh(es) work against each other (%1). Take one out of mesh.</source>
        <translation>
            <numerusform>%n mesh works against the rest (%1). Take one out of mesh.</numerusform>
            <numerusform>%n meshes work against each other (%1). Take one out of mesh.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tight fastening(s) hold it between them.</source>
        <translation>
            <numerusform>%n tight fastening holds it.</numerusform>
            <numerusform>%n tight fastenings hold it between them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 To free it, %n fastening(s) must be loosened.</source>
        <translation>
            <numerusform>%1 To free it, %n fastening must be loosened.</numerusform>
            <numerusform>%1 To free it, %n fastenings must be loosened.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bolt(s) or rod(s) brace it, however loose they are. Take one out.</source>
        <translation>
            <numerusform>%n bolt or rod braces it, however loose it is. Take it out.</numerusform>
            <numerusform>%n bolts or rods brace it, however loose they are. Take one out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) could not be understood, and will be kept as written. The first is %1.</source>
        <translation>
            <numerusform>%n line could not be understood, and will be kept as written: %1.</numerusform>
            <numerusform>%n lines could not be understood, and will be kept as written. The first is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Placeholders stand for %n file(s) that could not be found: %1.</source>
        <translation>
            <numerusform>A placeholder stands for %n file that could not be found: %1.</numerusform>
            <numerusform>Placeholders stand for %n files that could not be found: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n lot(s) of parts that are not LDraw&apos;s.</source>
        <translation>
            <numerusform>Left out %n lot of parts that are not LDraw&apos;s.</numerusform>
            <numerusform>Left out %n lots of parts that are not LDraw&apos;s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>BrickLink lacks the colour of %n lot(s), so any colour is asked for.</source>
        <translation>
            <numerusform>BrickLink lacks the colour of %n lot, so any colour is asked for.</numerusform>
            <numerusform>BrickLink lacks the colour of %n lots, so any colour is asked for.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The meshes of %1 and %n other kind(s) of part are not watertight. Repair them before printing.</source>
        <translation>
            <numerusform>The meshes of %1 and %n other kind of part are not watertight. Repair them before printing.</numerusform>
            <numerusform>The meshes of %1 and %n other kinds of part are not watertight. Repair them before printing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n part(s) that cannot be cut from sheet.</source>
        <translation>
            <numerusform>It leaves out %n part that cannot be cut from sheet.</numerusform>
            <numerusform>It leaves out %n parts that cannot be cut from sheet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n pair(s) of gears that no frame holds together.</source>
        <translation>
            <numerusform>It leaves out %n pair of gears that no frame holds together.</numerusform>
            <numerusform>It leaves out %n pairs of gears that no frame holds together.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>URDF cannot close loops, so it leaves out %n joint(s), starting with %1.</source>
        <translation>
            <numerusform>URDF cannot close loops, so it leaves out %n joint: %1.</numerusform>
            <numerusform>URDF cannot close loops, so it leaves out %n joints, starting with %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>URDF can tie a joint to one other only, so it leaves out %n pair(s) of gears.</source>
        <translation>
            <numerusform>URDF can tie a joint to one other only, so it leaves out %n pair of gears.</numerusform>
            <numerusform>URDF can tie a joint to one other only, so it leaves out %n pairs of gears.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n tile(s): %2.</source>
        <translation>
            <numerusform>%1 of %n tile: %2.</numerusform>
            <numerusform>%1 of %n tiles: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Join %n link(s) of chain round: %1.</source>
        <translation>
            <numerusform>Join %n link of chain round: %1.</numerusform>
            <numerusform>Join %n links of chain round: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: use hole(s) %2 from the bottom.</source>
        <translation>
            <numerusform>%1: use hole %2 from the bottom.</numerusform>
            <numerusform>%1: use holes %2 from the bottom.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: use hole(s) %2 from one end.</source>
        <translation>
            <numerusform>%1: use hole %2 from one end.</numerusform>
            <numerusform>%1: use holes %2 from one end.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave %n new bolt(s) finger-tight, to take more parts later.</source>
        <translation>
            <numerusform>Leave %n new bolt finger-tight, to take more parts later.</numerusform>
            <numerusform>Leave %n new bolts finger-tight, to take more parts later.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Swept through %n turn(s).</source>
        <translation>
            <numerusform>Swept through %n turn.</numerusform>
            <numerusform>Swept through %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up to %n stage(s)</source>
        <translation>
            <numerusform>Up to %n stage</numerusform>
            <numerusform>Up to %n stages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n freedom(s)</source>
        <translation>
            <numerusform>%n freedom</numerusform>
            <numerusform>%n freedoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n hidden part(s).</source>
        <translation>
            <numerusform>It leaves out %n hidden part.</numerusform>
            <numerusform>It leaves out %n hidden parts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n part(s) of unknown type.</source>
        <translation>
            <numerusform>It leaves out %n part of unknown type.</numerusform>
            <numerusform>It leaves out %n parts of unknown type.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n piece</numerusform>
            <numerusform>%n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more row(s) could not be read.</source>
        <translation>
            <numerusform>%n more row could not be read.</numerusform>
            <numerusform>%n more rows could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lot(s)</source>
        <translation>
            <numerusform>%n lot</numerusform>
            <numerusform>%n lots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list has %n kind(s) of part.</source>
        <translation>
            <numerusform>The list has %n kind of part.</numerusform>
            <numerusform>The list has %n kinds of part.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) will be left out:</source>
        <translation>
            <numerusform>%n row will be left out:</numerusform>
            <numerusform>%n rows will be left out:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 overlaps %2 and %n more part(s). Move it clear.</source>
        <translation>
            <numerusform>%1 overlaps %2 and %n more part. Move it clear.</numerusform>
            <numerusform>%1 overlaps %2 and %n more parts. Move it clear.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more part(s) are not fastened to the rest of the model. Join them to it, or ground them.</source>
        <translation>
            <numerusform>%1 and %n more part are not fastened to the rest of the model. Join them to it, or ground them.</numerusform>
            <numerusform>%1 and %n more parts are not fastened to the rest of the model. Join them to it, or ground them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holes line up in %n place(s), but other parts leave no room for a bolt there. Move those parts away.</source>
        <translation>
            <numerusform>Holes line up in %n place, but other parts leave no room for a bolt there. Move those parts away.</numerusform>
            <numerusform>Holes line up in %n places, but other parts leave no room for a bolt there. Move those parts away.</numerusform>
        </translation>
    </message>
</context>
</TS>
