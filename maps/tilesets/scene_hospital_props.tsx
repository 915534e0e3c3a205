<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scene_hospital_props" tilewidth="97" tileheight="140" tilecount="25" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/hospital/sign.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/hospital/sign.png" width="95" height="13" />
 </tile>
 <tile id="1">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/hospital/sign2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/hospital/sign2.png" width="37" height="11" />
 </tile>
 <tile id="2">
  <image source="../../assets/art/scenes/hospital/medicine_cabinet.png" width="39" height="67" />
 </tile>
 <tile id="3">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/hospital/counter.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/hospital/counter.png" width="80" height="39" />
 </tile>
 <tile id="4">
  <image source="../../assets/art/scenes/hospital/bed.png" width="35" height="53" />
 </tile>
 <tile id="5">
  <image source="../../assets/art/scenes/hospital/cabinet.png" width="21" height="30" />
 </tile>
 <tile id="6">
  <image source="../../assets/art/scenes/hospital/drip_stand.png" width="15" height="51" />
 </tile>
 <tile id="7">
  <image source="../../assets/art/scenes/hospital/bench.png" width="81" height="32" />
 </tile>
 <tile id="8">
  <image source="../../assets/art/scenes/hospital/screen.png" width="45" height="49" />
 </tile>
 <tile id="9">
  <image source="../../assets/art/scenes/hospital/gurney.png" width="54" height="35" />
 </tile>
 <tile id="10">
  <image source="../../assets/art/scenes/hospital/chair.png" width="18" height="30" />
 </tile>
 <tile id="11">
  <image source="../../assets/art/scenes/hospital/clutter.png" width="8" height="8" />
 </tile>
 <tile id="12">
  <image source="../../assets/art/scenes/hospital/brooms.png" width="13" height="41" />
 </tile>
 <tile id="13">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/curling_club/standard_lamp.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/curling_club/standard_lamp.png" width="19" height="58" />
 </tile>
 <tile id="14">
  <image source="../../assets/art/scenes/hospital/gurney2.png" width="54" height="35" />
 </tile>
 <tile id="15">
  <image source="../../assets/art/scenes/hospital/drip_stand2.png" width="15" height="51" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/scenes/hospital/extra.png" width="33" height="43" />
  <animation>
   <frame tileid="16" duration="340" />
   <frame tileid="17" duration="340" />
  </animation>
 </tile>
 <tile id="17">
  <image source="../../assets/art/scenes/hospital/extra_1.png" width="33" height="43" />
 </tile>
 <tile id="18">
  <image source="../../assets/art/scenes/hospital/extra2.png" width="33" height="43" />
  <animation>
   <frame tileid="18" duration="374" />
   <frame tileid="19" duration="374" />
  </animation>
 </tile>
 <tile id="19">
  <image source="../../assets/art/scenes/hospital/extra2_1.png" width="33" height="43" />
 </tile>
 <tile id="20">
  <image source="../../assets/art/scenes/hospital/extra3.png" width="22" height="40" />
 </tile>
 <tile id="21">
  <image source="../../assets/art/scenes/hospital/extra4.png" width="16" height="40" />
 </tile>
 <tile id="22">
  <image source="../../assets/art/obero/chapel/chair.png" width="30" height="18" />
 </tile>
 <tile id="23">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/hospital/pendant.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/hospital/pendant.png" width="19" height="29" />
 </tile>
 <tile id="24">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/hospital/shaft.png" />
  </properties>
  <image source="../../assets/art/scenes/hospital/shaft.png" width="97" height="140" />
 </tile>
</tileset>
