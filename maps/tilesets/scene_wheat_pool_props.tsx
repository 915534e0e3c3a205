<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scene_wheat_pool_props" tilewidth="124" tileheight="218" tilecount="22" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/scenes/wheat_pool/trickle.png" width="3" height="90" />
  <animation>
   <frame tileid="0" duration="110" />
   <frame tileid="1" duration="110" />
   <frame tileid="2" duration="110" />
  </animation>
 </tile>
 <tile id="1">
  <image source="../../assets/art/scenes/wheat_pool/trickle_1.png" width="3" height="90" />
 </tile>
 <tile id="2">
  <image source="../../assets/art/scenes/wheat_pool/trickle_2.png" width="3" height="90" />
 </tile>
 <tile id="3">
  <image source="../../assets/art/scenes/wheat_pool/grain_truck.png" width="124" height="68" />
 </tile>
 <tile id="4">
  <image source="../../assets/art/scenes/wheat_pool/leg.png" width="46" height="191" />
 </tile>
 <tile id="5">
  <image source="../../assets/art/scenes/wheat_pool/beam_scale.png" width="51" height="49" />
 </tile>
 <tile id="6">
  <image source="../../assets/art/scenes/wheat_pool/sacks.png" width="61" height="31" />
 </tile>
 <tile id="7">
  <image source="../../assets/art/scenes/wheat_pool/barrel.png" width="21" height="30" />
 </tile>
 <tile id="8">
  <image source="../../assets/art/scenes/hospital/brooms.png" width="13" height="41" />
 </tile>
 <tile id="9">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wheat_pool/watchdog.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wheat_pool/watchdog.png" width="35" height="34" />
  <animation>
   <frame tileid="9" duration="520" />
   <frame tileid="10" duration="520" />
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wheat_pool/watchdog.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wheat_pool/watchdog_1.png" width="35" height="34" />
 </tile>
 <tile id="11">
  <image source="../../assets/art/scenes/wheat_pool/sacks2.png" width="80" height="39" />
 </tile>
 <tile id="12">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wheat_pool/table.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wheat_pool/table.png" width="37" height="30" />
 </tile>
 <tile id="13">
  <image source="../../assets/art/scenes/wheat_pool/wheat_heap.png" width="73" height="23" />
 </tile>
 <tile id="14">
  <image source="../../assets/art/obero/chapel/chair.png" width="30" height="18" />
 </tile>
 <tile id="15">
  <image source="../../assets/templates/obero/art/sacks.png" width="42" height="23" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/scenes/wheat_pool/wheat_heap2.png" width="43" height="14" />
 </tile>
 <tile id="17">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wheat_pool/clutter.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wheat_pool/clutter.png" width="9" height="4" />
 </tile>
 <tile id="18">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wheat_pool/pendant.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wheat_pool/pendant.png" width="19" height="13" />
 </tile>
 <tile id="19">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/pendant2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/pendant2.png" width="19" height="63" />
 </tile>
 <tile id="20">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wheat_pool/shaft.png" />
  </properties>
  <image source="../../assets/art/scenes/wheat_pool/shaft.png" width="109" height="158" />
 </tile>
 <tile id="21">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wheat_pool/shaft2.png" />
  </properties>
  <image source="../../assets/art/scenes/wheat_pool/shaft2.png" width="82" height="218" />
 </tile>
</tileset>
