<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.lanesmith.Lanesmith</id>
  <name>Lanesmith</name>
  <summary>Design chunks for endless lane-crossing games</summary>
  <developer_name>The Lanesmith authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>GPL-3.0-only AND MIT</project_license>
  <description>
    <p>
      Build chunks of roads, rails and rivers, tune their traffic on a timeline and watch them live in 3D.
      While you drag, Lanesmith proves that the chunk can be crossed, and tells you how tight it is.
    </p>
    <p>Playtest against your own ghost, and export a pack that your game plays tick for tick.</p>
  </description>
  <launchable type="desktop-id">lanesmith.desktop</launchable>
  <provides>
    <binary>lanesmith</binary>
    <mediatype>application/x-lanesmith-chunk</mediatype>
    <mediatype>application/x-lanesmith-pack</mediatype>
    <mediatype>application/x-lanesmith-replay</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
