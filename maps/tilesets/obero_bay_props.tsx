<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_bay_props" tilewidth="37" tileheight="28" tilecount="1" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/obero/bay/chest.png" width="37" height="28" />
 </tile>
</tileset>
