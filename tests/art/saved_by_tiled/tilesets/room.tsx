<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="room" tilewidth="16" tileheight="16" tilecount="32" columns="32">
 <image source="../../assets/art/room/tiles.png" width="512" height="16"/>
</tileset>
