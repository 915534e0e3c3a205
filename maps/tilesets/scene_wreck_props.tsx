<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scene_wreck_props" tilewidth="126" tileheight="113" tilecount="21" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/scenes/wreck/pole.png" width="31" height="113" />
 </tile>
 <tile id="1">
  <image source="../../assets/art/scenes/wreck/pole2.png" width="40" height="113" />
 </tile>
 <tile id="2">
  <image source="../../assets/art/scenes/wreck/road_sign.png" width="41" height="48" />
 </tile>
 <tile id="3">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wreck/smashed.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wreck/smashed.png" width="119" height="74" />
 </tile>
 <tile id="4">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wreck/smashed2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wreck/smashed2.png" width="117" height="86" />
 </tile>
 <tile id="5">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wreck/cruiser.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wreck/cruiser.png" width="126" height="70" />
  <animation>
   <frame tileid="5" duration="700" />
   <frame tileid="6" duration="700" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wreck/cruiser_1.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wreck/cruiser_1.png" width="126" height="70" />
 </tile>
 <tile id="7">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wreck/flare.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wreck/flare.png" width="9" height="16" />
  <animation>
   <frame tileid="7" duration="150" />
   <frame tileid="8" duration="150" />
   <frame tileid="9" duration="150" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wreck/flare_1.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wreck/flare_1.png" width="9" height="16" />
 </tile>
 <tile id="9">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wreck/flare_2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wreck/flare_2.png" width="9" height="16" />
 </tile>
 <tile id="10">
  <image source="../../assets/art/scenes/wreck/blanket.png" width="52" height="19" />
 </tile>
 <tile id="11">
  <image source="../../assets/art/scenes/wreck/blanket2.png" width="52" height="19" />
 </tile>
 <tile id="12">
  <image source="../../assets/art/scenes/wreck/blanket3.png" width="52" height="19" />
 </tile>
 <tile id="13">
  <image source="../../assets/art/scenes/wreck/blanket4.png" width="52" height="19" />
 </tile>
 <tile id="14">
  <image source="../../assets/art/scenes/wreck/extra.png" width="18" height="46" />
 </tile>
 <tile id="15">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wreck/clutter.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wreck/clutter.png" width="26" height="9" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/scenes/wreck/trestle.png" width="49" height="27" />
 </tile>
 <tile id="17">
  <image source="../../assets/art/scenes/wreck/blanket5.png" width="52" height="19" />
 </tile>
 <tile id="18">
  <image source="../../assets/art/scenes/wreck/blanket6.png" width="52" height="19" />
 </tile>
 <tile id="19">
  <image source="../../assets/art/scenes/wreck/blanket7.png" width="52" height="19" />
 </tile>
 <tile id="20">
  <image source="../../assets/art/scenes/wreck/blanket8.png" width="52" height="19" />
 </tile>
</tileset>
