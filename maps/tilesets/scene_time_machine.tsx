<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scene_time_machine" tilewidth="16" tileheight="16" tilecount="1408" columns="32">
 <properties>
  <property name="glow" type="file" value="../../assets/art/scenes/time_machine/tiles.glow.png" />
 </properties>
 <image source="../../assets/art/scenes/time_machine/tiles.png" width="512" height="704" />
</tileset>
