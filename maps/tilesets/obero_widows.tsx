<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_widows" tilewidth="16" tileheight="16" tilecount="1728" columns="32">
 <image source="../../assets/art/obero/widows/tiles.png" width="512" height="864" />
</tileset>
