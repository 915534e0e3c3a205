<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scene_curling_club" tilewidth="16" tileheight="16" tilecount="1184" columns="32">
 <properties>
  <property name="glow" type="file" value="../../assets/art/scenes/curling_club/tiles.glow.png" />
 </properties>
 <image source="../../assets/art/scenes/curling_club/tiles.png" width="512" height="592" />
</tileset>
