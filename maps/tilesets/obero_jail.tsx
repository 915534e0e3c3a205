<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_jail" tilewidth="16" tileheight="16" tilecount="1792" columns="32">
 <properties>
  <property name="glow" type="file" value="../../assets/art/obero/jail/tiles.glow.png" />
 </properties>
 <image source="../../assets/art/obero/jail/tiles.png" width="512" height="896" />
</tileset>
