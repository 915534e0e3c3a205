<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scene_clubhouse" tilewidth="16" tileheight="16" tilecount="1056" columns="32">
 <properties>
  <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/tiles.glow.png" />
 </properties>
 <image source="../../assets/art/scenes/clubhouse/tiles.png" width="512" height="528" />
</tileset>
