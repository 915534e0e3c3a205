<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="town_ground" tilewidth="16" tileheight="16" tilecount="2176" columns="32">
 <image source="../../assets/art/town/ground.png" width="512" height="1088" />
</tileset>
