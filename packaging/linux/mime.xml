<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-trunnion">
    <comment>Trunnion model</comment>
    <sub-class-of type="application/json"/>
    <icon name="trunnion"/>
    <glob pattern="*.trunnion"/>
  </mime-type>
  <mime-type type="application/x-ldraw">
    <comment>LDraw model</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ldr"/>
  </mime-type>
  <mime-type type="application/x-multi-part-ldraw">
    <comment>LDraw model with submodels</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mpd"/>
  </mime-type>
</mime-info>
