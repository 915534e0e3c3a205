<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_widows" tilewidth="16" tileheight="16" tilecount="2016" columns="32">
 <properties>
  <property name="glow" type="file" value="../../assets/art/obero/widows/tiles.glow.png" />
 </properties>
 <image source="../../assets/art/obero/widows/tiles.png" width="512" height="1008" />
</tileset>
