<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_junkyard" tilewidth="16" tileheight="16" tilecount="1632" columns="32">
 <image source="../../assets/art/obero/junkyard/tiles.png" width="512" height="816" />
</tileset>
