<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scene_wreck_bridge_props" tilewidth="250" tileheight="158" tilecount="26" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/scenes/wreck/pole.png" width="31" height="113" />
 </tile>
 <tile id="1">
  <image source="../../assets/art/scenes/wreck/pole2.png" width="31" height="113" />
 </tile>
 <tile id="2">
  <image source="../../assets/art/scenes/wreck/willow.png" width="35" height="39" />
 </tile>
 <tile id="3">
  <image source="../../assets/art/scenes/wreck/willow2.png" width="38" height="38" />
 </tile>
 <tile id="4">
  <image source="../../assets/art/scenes/wreck_bridge/willow3.png" width="34" height="38" />
 </tile>
 <tile id="5">
  <image source="../../assets/art/scenes/wreck_bridge/willow4.png" width="39" height="38" />
 </tile>
 <tile id="6">
  <image source="../../assets/art/scenes/wreck_bridge/willow5.png" width="31" height="38" />
 </tile>
 <tile id="7">
  <image source="../../assets/art/scenes/wreck_bridge/railing.png" width="250" height="27" />
 </tile>
 <tile id="8">
  <image source="../../assets/art/scenes/wreck_bridge/railing2.png" width="250" height="26" />
 </tile>
 <tile id="9">
  <image source="../../assets/art/scenes/wreck_bridge/road_sign.png" width="41" height="48" />
 </tile>
 <tile id="10">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wreck/smashed.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wreck/smashed.png" width="122" height="80" />
 </tile>
 <tile id="11">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wreck/smashed2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wreck/smashed2.png" width="120" height="76" />
 </tile>
 <tile id="12">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wreck/cruiser.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wreck/cruiser.png" width="129" height="62" />
  <animation>
   <frame tileid="12" duration="700" />
   <frame tileid="13" duration="700" />
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wreck/cruiser_1.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wreck/cruiser_1.png" width="129" height="62" />
 </tile>
 <tile id="14">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wreck/flare.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wreck/flare.png" width="9" height="16" />
  <animation>
   <frame tileid="14" duration="150" />
   <frame tileid="15" duration="150" />
   <frame tileid="16" duration="150" />
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wreck/flare_1.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wreck/flare_1.png" width="9" height="16" />
 </tile>
 <tile id="16">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wreck/flare_2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wreck/flare_2.png" width="9" height="16" />
 </tile>
 <tile id="17">
  <image source="../../assets/art/scenes/wreck/blanket.png" width="41" height="18" />
 </tile>
 <tile id="18">
  <image source="../../assets/art/scenes/wreck/blanket2.png" width="41" height="18" />
 </tile>
 <tile id="19">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wreck/clutter.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/wreck/clutter.png" width="26" height="9" />
 </tile>
 <tile id="20">
  <image source="../../assets/art/scenes/wreck/trestle.png" width="49" height="27" />
 </tile>
 <tile id="21">
  <image source="../../assets/art/scenes/wreck/sparrows.png" width="85" height="13" />
  <animation>
   <frame tileid="21" duration="260" />
   <frame tileid="22" duration="260" />
   <frame tileid="23" duration="260" />
   <frame tileid="24" duration="260" />
  </animation>
 </tile>
 <tile id="22">
  <image source="../../assets/art/scenes/wreck/sparrows_1.png" width="85" height="13" />
 </tile>
 <tile id="23">
  <image source="../../assets/art/scenes/wreck/sparrows_2.png" width="85" height="13" />
 </tile>
 <tile id="24">
  <image source="../../assets/art/scenes/wreck/sparrows_3.png" width="85" height="13" />
 </tile>
 <tile id="25">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/wreck/beam_to_the_stars.png" />
  </properties>
  <image source="../../assets/art/scenes/wreck/beam_to_the_stars.png" width="67" height="158" />
 </tile>
</tileset>
