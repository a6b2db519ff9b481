<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.trunnion.Trunnion</id>
  <name>Trunnion</name>
  <summary>Design and simulate construction-set mechanisms</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>LicenseRef-proprietary</project_license>
  <description>
    <p>
      Snap the parts of a construction set together hole to hole. Joints and gear meshes follow by themselves. The model
      runs with exact numbers, and explains why when it will not move.
    </p>
    <p>Open LDraw models, print parts lists and building instructions, and export for printers and robot simulators.</p>
  </description>
  <launchable type="desktop-id">org.trunnion.Trunnion.desktop</launchable>
  <provides>
    <binary>trunnion</binary>
    <mediatype>application/x-trunnion</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
