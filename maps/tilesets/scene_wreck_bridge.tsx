<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scene_wreck_bridge" tilewidth="16" tileheight="16" tilecount="1312" columns="32">
 <properties>
  <property name="glow" type="file" value="../../assets/art/scenes/wreck_bridge/tiles.glow.png" />
 </properties>
 <image source="../../assets/art/scenes/wreck_bridge/tiles.png" width="512" height="656" />
</tileset>
