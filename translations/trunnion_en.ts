<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
        <source>%1 overlaps %2 and %n more part(s).</source>
        <translation>
            <numerusform>%1 overlaps %2 and %n more part.</numerusform>
            <numerusform>%1 overlaps %2 and %n more parts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more part(s) are not fastened to the rest of the model.</source>
        <translation>
            <numerusform>%1 and %n more part are not fastened to the rest of the model.</numerusform>
            <numerusform>%1 and %n more parts are not fastened to the rest of the model.</numerusform>
        </translation>
    </message>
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
        <source>Holes line up in %n place(s), but other parts leave no room for a bolt there.</source>
        <translation>
            <numerusform>Holes line up in %n place, but other parts leave no room for a bolt there.</numerusform>
            <numerusform>Holes line up in %n places, but other parts leave no room for a bolt there.</numerusform>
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
</context>
</TS>
