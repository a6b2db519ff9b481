<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-trunnion">
    <comment>Trunnion model</comment>
    <sub-class-of type="application/json"/>
    <icon name="trunnion"/>
    <glob pattern="*.trunnion"/>
  </mime-type>
</mime-info>
