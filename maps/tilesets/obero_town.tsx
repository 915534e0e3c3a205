<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_town" tilewidth="16" tileheight="16" tilecount="2528" columns="32">
 <properties>
  <property name="glow" type="file" value="../../assets/art/obero/town/tiles.glow.png" />
 </properties>
 <image source="../../assets/art/obero/town/tiles.png" width="512" height="1264" />
</tileset>
