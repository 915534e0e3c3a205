<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_forest" tilewidth="16" tileheight="16" tilecount="1600" columns="32">
 <image source="../../assets/art/obero/forest/tiles.png" width="512" height="800" />
</tileset>
