<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_forest_props" tilewidth="256" tileheight="141" tilecount="49" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/obero/forest/fir.png" width="45" height="103" />
 </tile>
 <tile id="1">
  <image source="../../assets/art/obero/forest/fir2.png" width="53" height="123" />
 </tile>
 <tile id="2">
  <image source="../../assets/art/obero/forest/fir3.png" width="56" height="123" />
 </tile>
 <tile id="3">
  <image source="../../assets/art/obero/forest/fir4.png" width="55" height="123" />
 </tile>
 <tile id="4">
  <image source="../../assets/art/obero/forest/fir5.png" width="27" height="63" />
 </tile>
 <tile id="5">
  <image source="../../assets/art/obero/forest/fir6.png" width="20" height="49" />
 </tile>
 <tile id="6">
  <image source="../../assets/art/obero/forest/fir7.png" width="43" height="103" />
 </tile>
 <tile id="7">
  <image source="../../assets/art/obero/forest/fir8.png" width="37" height="83" />
 </tile>
 <tile id="8">
  <image source="../../assets/art/obero/forest/fir9.png" width="46" height="103" />
 </tile>
 <tile id="9">
  <image source="../../assets/art/obero/forest/fir10.png" width="27" height="63" />
 </tile>
 <tile id="10">
  <image source="../../assets/art/obero/forest/fir11.png" width="20" height="49" />
 </tile>
 <tile id="11">
  <image source="../../assets/art/obero/forest/fir12.png" width="27" height="63" />
 </tile>
 <tile id="12">
  <image source="../../assets/art/obero/forest/fir13.png" width="34" height="83" />
 </tile>
 <tile id="13">
  <image source="../../assets/art/obero/forest/fir14.png" width="21" height="49" />
 </tile>
 <tile id="14">
  <image source="../../assets/art/obero/forest/fir15.png" width="36" height="83" />
 </tile>
 <tile id="15">
  <image source="../../assets/art/obero/forest/signpost.png" width="56" height="48" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/obero/forest/post_box.png" width="38" height="39" />
 </tile>
 <tile id="17">
  <image source="../../assets/art/obero/forest/boulder.png" width="29" height="21" />
 </tile>
 <tile id="18">
  <image source="../../assets/art/obero/forest/stump.png" width="23" height="18" />
 </tile>
 <tile id="19">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/forest/shaft.png" />
  </properties>
  <image source="../../assets/art/obero/forest/shaft.png" width="62" height="140" />
 </tile>
 <tile id="20">
  <image source="../../assets/art/obero/forest/eyes.png" width="5" height="1" />
  <animation>
   <frame tileid="20" duration="990" />
   <frame tileid="21" duration="990" />
   <frame tileid="22" duration="990" />
   <frame tileid="23" duration="990" />
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/forest/eyes_1.png" />
  </properties>
  <image source="../../assets/art/obero/forest/eyes_1.png" width="5" height="1" />
 </tile>
 <tile id="22">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/forest/eyes_1.png" />
  </properties>
  <image source="../../assets/art/obero/forest/eyes_1.png" width="5" height="1" />
 </tile>
 <tile id="23">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/forest/eyes_1.png" />
  </properties>
  <image source="../../assets/art/obero/forest/eyes_1.png" width="5" height="1" />
 </tile>
 <tile id="24">
  <image source="../../assets/art/obero/bay/ripple.png" width="43" height="15" />
  <animation>
   <frame tileid="24" duration="436" />
   <frame tileid="25" duration="436" />
   <frame tileid="26" duration="436" />
   <frame tileid="27" duration="436" />
   <frame tileid="28" duration="436" />
  </animation>
 </tile>
 <tile id="25">
  <image source="../../assets/art/obero/bay/ripple_1.png" width="43" height="15" />
 </tile>
 <tile id="26">
  <image source="../../assets/art/obero/bay/ripple_2.png" width="43" height="15" />
 </tile>
 <tile id="27">
  <image source="../../assets/art/obero/bay/ripple_3.png" width="43" height="15" />
 </tile>
 <tile id="28">
  <image source="../../assets/art/obero/bay/ripple_4.png" width="43" height="15" />
 </tile>
 <tile id="29">
  <image source="../../assets/art/obero/forest/knapsack.png" width="23" height="26" />
 </tile>
 <tile id="30">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/forest/bunkhouse.glow.png" />
  </properties>
  <image source="../../assets/art/obero/forest/bunkhouse.png" width="111" height="90" />
 </tile>
 <tile id="31">
  <image source="../../assets/art/obero/forest/log_pile.png" width="52" height="43" />
 </tile>
 <tile id="32">
  <image source="../../assets/art/obero/forest/buzz_saw.png" width="62" height="38" />
  <animation>
   <frame tileid="32" duration="140" />
   <frame tileid="33" duration="140" />
   <frame tileid="34" duration="140" />
  </animation>
 </tile>
 <tile id="33">
  <image source="../../assets/art/obero/forest/buzz_saw_1.png" width="62" height="38" />
 </tile>
 <tile id="34">
  <image source="../../assets/art/obero/forest/buzz_saw_2.png" width="62" height="38" />
 </tile>
 <tile id="35">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/forest/campfire.glow.png" />
  </properties>
  <image source="../../assets/art/obero/forest/campfire.png" width="31" height="25" />
  <animation>
   <frame tileid="35" duration="150" />
   <frame tileid="36" duration="150" />
   <frame tileid="37" duration="150" />
   <frame tileid="38" duration="150" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/forest/campfire_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/forest/campfire_1.png" width="31" height="25" />
 </tile>
 <tile id="37">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/forest/campfire_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/forest/campfire_2.png" width="31" height="25" />
 </tile>
 <tile id="38">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/forest/campfire_3.glow.png" />
  </properties>
  <image source="../../assets/art/obero/forest/campfire_3.png" width="31" height="25" />
 </tile>
 <tile id="39">
  <image source="../../assets/art/obero/forest/stump2.png" width="28" height="31" />
 </tile>
 <tile id="40">
  <image source="../../assets/art/obero/forest/chest.png" width="37" height="28" />
 </tile>
 <tile id="41">
  <image source="../../assets/art/obero/forest/oak.png" width="256" height="141" />
 </tile>
 <tile id="42">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/chapel/candles.glow.png" />
  </properties>
  <image source="../../assets/art/obero/chapel/candles.png" width="14" height="15" />
  <animation>
   <frame tileid="42" duration="240" />
   <frame tileid="43" duration="240" />
   <frame tileid="44" duration="240" />
  </animation>
 </tile>
 <tile id="43">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/chapel/candles_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/chapel/candles_1.png" width="14" height="15" />
 </tile>
 <tile id="44">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/chapel/candles_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/chapel/candles_2.png" width="14" height="15" />
 </tile>
 <tile id="45">
  <image source="../../assets/art/obero/forest/barrier.png" width="86" height="28" />
 </tile>
 <tile id="46">
  <image source="../../assets/art/obero/forest/signpost2.png" width="56" height="50" />
 </tile>
 <tile id="47">
  <image source="../../assets/art/obero/forest/signpost3.png" width="48" height="36" />
 </tile>
 <tile id="48">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/forest/warden_truck.glow.png" />
  </properties>
  <image source="../../assets/art/obero/forest/warden_truck.png" width="126" height="63" />
 </tile>
</tileset>
