<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scene_rink" tilewidth="16" tileheight="16" tilecount="1856" columns="32">
 <properties>
  <property name="glow" type="file" value="../../assets/art/scenes/rink/tiles.glow.png" />
 </properties>
 <image source="../../assets/art/scenes/rink/tiles.png" width="512" height="928" />
</tileset>
