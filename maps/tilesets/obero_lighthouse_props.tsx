<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_lighthouse_props" tilewidth="37" tileheight="64" tilecount="2" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/obero/lighthouse/ajar.png" width="23" height="64" />
 </tile>
 <tile id="1">
  <image source="../../assets/art/obero/lighthouse/chest.png" width="37" height="28" />
 </tile>
</tileset>
