<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="room_props" tilewidth="4" tileheight="4" tilecount="2" columns="0">
 <tile id="0">
  <properties>
   <property name="title" value="A box"/>
  </properties>
  <image width="4" height="4" source="../../assets/art/room/box.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="glow" type="file" value="../../assets/art/room/lamp.png"/>
  </properties>
  <image width="4" height="4" source="../../assets/art/room/lamp.png"/>
 </tile>
</tileset>
