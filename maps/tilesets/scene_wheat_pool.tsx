<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scene_wheat_pool" tilewidth="16" tileheight="16" tilecount="1152" columns="32">
 <properties>
  <property name="glow" type="file" value="../../assets/art/scenes/wheat_pool/tiles.glow.png" />
 </properties>
 <image source="../../assets/art/scenes/wheat_pool/tiles.png" width="512" height="576" />
</tileset>
