<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lanesmith-chunk">
    <comment>Lanesmith chunk</comment>
    <sub-class-of type="application/json"/>
    <icon name="lanesmith"/>
    <glob pattern="*.chunk.json"/>
  </mime-type>
  <mime-type type="application/x-lanesmith-pack">
    <comment>Lanesmith pack</comment>
    <sub-class-of type="application/json"/>
    <icon name="lanesmith"/>
    <glob pattern="*.pack.json"/>
  </mime-type>
  <mime-type type="application/x-lanesmith-replay">
    <comment>Lanesmith replay</comment>
    <sub-class-of type="application/json"/>
    <icon name="lanesmith"/>
    <glob pattern="*.replay.json"/>
  </mime-type>
</mime-info>
