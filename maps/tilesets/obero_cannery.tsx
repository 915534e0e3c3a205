<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_cannery" tilewidth="16" tileheight="16" tilecount="64" columns="32">
 <image source="../../assets/art/obero/cannery/tiles.png" width="512" height="32" />
</tileset>
