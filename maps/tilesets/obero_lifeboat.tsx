<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_lifeboat" tilewidth="16" tileheight="16" tilecount="1792" columns="32">
 <image source="../../assets/art/obero/lifeboat/tiles.png" width="512" height="896" />
</tileset>
