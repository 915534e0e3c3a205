<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_chapel_props" tilewidth="79" tileheight="71" tilecount="49" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/obero/chapel/ajar.png" width="23" height="64" />
 </tile>
 <tile id="1">
  <image source="../../assets/art/obero/chapel/drip.png" width="15" height="26" />
  <animation>
   <frame tileid="1" duration="190" />
   <frame tileid="2" duration="190" />
   <frame tileid="3" duration="190" />
   <frame tileid="4" duration="190" />
   <frame tileid="5" duration="190" />
   <frame tileid="6" duration="190" />
   <frame tileid="7" duration="190" />
   <frame tileid="8" duration="190" />
  </animation>
 </tile>
 <tile id="2">
  <image source="../../assets/art/obero/chapel/drip_1.png" width="15" height="26" />
 </tile>
 <tile id="3">
  <image source="../../assets/art/obero/chapel/drip_2.png" width="15" height="26" />
 </tile>
 <tile id="4">
  <image source="../../assets/art/obero/chapel/drip_3.png" width="15" height="26" />
 </tile>
 <tile id="5">
  <image source="../../assets/art/obero/chapel/drip_4.png" width="15" height="26" />
 </tile>
 <tile id="6">
  <image source="../../assets/art/obero/chapel/drip_5.png" width="15" height="26" />
 </tile>
 <tile id="7">
  <image source="../../assets/art/obero/chapel/drip_6.png" width="15" height="26" />
 </tile>
 <tile id="8">
  <image source="../../assets/art/obero/chapel/drip_7.png" width="15" height="26" />
 </tile>
 <tile id="9">
  <image source="../../assets/art/obero/chapel/pedestal.png" width="25" height="36" />
 </tile>
 <tile id="10">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/chapel/candles.glow.png" />
  </properties>
  <image source="../../assets/art/obero/chapel/candles.png" width="14" height="15" />
  <animation>
   <frame tileid="10" duration="240" />
   <frame tileid="11" duration="240" />
   <frame tileid="12" duration="240" />
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/chapel/candles_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/chapel/candles_1.png" width="14" height="15" />
 </tile>
 <tile id="12">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/chapel/candles_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/chapel/candles_2.png" width="14" height="15" />
 </tile>
 <tile id="13">
  <image source="../../assets/art/obero/chapel/votive_ship.png" width="35" height="47" />
  <animation>
   <frame tileid="13" duration="600" />
   <frame tileid="14" duration="600" />
   <frame tileid="15" duration="600" />
   <frame tileid="16" duration="600" />
  </animation>
 </tile>
 <tile id="14">
  <image source="../../assets/art/obero/chapel/votive_ship_1.png" width="35" height="47" />
 </tile>
 <tile id="15">
  <image source="../../assets/art/obero/chapel/votive_ship.png" width="35" height="47" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/obero/chapel/votive_ship_3.png" width="35" height="47" />
 </tile>
 <tile id="17">
  <image source="../../assets/art/obero/chapel/altar.png" width="61" height="34" />
 </tile>
 <tile id="18">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/chapel/candles2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/chapel/candles2.png" width="22" height="38" />
  <animation>
   <frame tileid="18" duration="240" />
   <frame tileid="19" duration="240" />
   <frame tileid="20" duration="240" />
  </animation>
 </tile>
 <tile id="19">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/chapel/candles2_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/chapel/candles2_1.png" width="22" height="38" />
 </tile>
 <tile id="20">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/chapel/candles2_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/chapel/candles2_2.png" width="22" height="38" />
 </tile>
 <tile id="21">
  <image source="../../assets/art/obero/chapel/harmonium.png" width="43" height="61" />
 </tile>
 <tile id="22">
  <image source="../../assets/art/obero/chapel/pedestal2.png" width="25" height="31" />
 </tile>
 <tile id="23">
  <image source="../../assets/art/obero/chapel/pew.png" width="69" height="38" />
 </tile>
 <tile id="24">
  <image source="../../assets/art/obero/chapel/pew2.png" width="69" height="31" />
 </tile>
 <tile id="25">
  <image source="../../assets/art/obero/chapel/pew3.png" width="69" height="38" />
 </tile>
 <tile id="26">
  <image source="../../assets/art/obero/chapel/cupboard.png" width="45" height="71" />
 </tile>
 <tile id="27">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/chapel/desk.glow.png" />
  </properties>
  <image source="../../assets/art/obero/chapel/desk.png" width="58" height="37" />
 </tile>
 <tile id="28">
  <image source="../../assets/art/obero/chapel/chair.png" width="30" height="18" />
 </tile>
 <tile id="29">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/chapel/candles3.glow.png" />
  </properties>
  <image source="../../assets/art/obero/chapel/candles3.png" width="14" height="39" />
  <animation>
   <frame tileid="29" duration="240" />
   <frame tileid="30" duration="240" />
   <frame tileid="31" duration="240" />
  </animation>
 </tile>
 <tile id="30">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/chapel/candles3_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/chapel/candles3_1.png" width="14" height="39" />
 </tile>
 <tile id="31">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/chapel/candles3_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/chapel/candles3_2.png" width="14" height="39" />
 </tile>
 <tile id="32">
  <image source="../../assets/art/obero/chapel/chest.png" width="41" height="28" />
 </tile>
 <tile id="33">
  <image source="../../assets/art/obero/chapel/bell.png" width="79" height="68" />
  <animation>
   <frame tileid="33" duration="260" />
   <frame tileid="34" duration="260" />
   <frame tileid="35" duration="260" />
   <frame tileid="36" duration="260" />
   <frame tileid="37" duration="260" />
   <frame tileid="38" duration="260" />
   <frame tileid="39" duration="260" />
   <frame tileid="40" duration="260" />
  </animation>
 </tile>
 <tile id="34">
  <image source="../../assets/art/obero/chapel/bell_1.png" width="79" height="68" />
 </tile>
 <tile id="35">
  <image source="../../assets/art/obero/chapel/bell_2.png" width="79" height="68" />
 </tile>
 <tile id="36">
  <image source="../../assets/art/obero/chapel/bell_1.png" width="79" height="68" />
 </tile>
 <tile id="37">
  <image source="../../assets/art/obero/chapel/bell.png" width="79" height="68" />
 </tile>
 <tile id="38">
  <image source="../../assets/art/obero/chapel/bell_5.png" width="79" height="68" />
 </tile>
 <tile id="39">
  <image source="../../assets/art/obero/chapel/bell_6.png" width="79" height="68" />
 </tile>
 <tile id="40">
  <image source="../../assets/art/obero/chapel/bell_5.png" width="79" height="68" />
 </tile>
 <tile id="41">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/chapel/crow.glow.png" />
  </properties>
  <image source="../../assets/art/obero/chapel/crow.png" width="16" height="11" />
  <animation>
   <frame tileid="41" duration="1100" />
   <frame tileid="42" duration="1100" />
   <frame tileid="43" duration="1100" />
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/chapel/crow.glow.png" />
  </properties>
  <image source="../../assets/art/obero/chapel/crow.png" width="16" height="11" />
 </tile>
 <tile id="43">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/chapel/crow_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/chapel/crow_2.png" width="16" height="11" />
 </tile>
 <tile id="44">
  <image source="../../assets/art/obero/chapel/chest2.png" width="29" height="23" />
 </tile>
 <tile id="45">
  <image source="../../assets/art/obero/chapel/niche.png" width="33" height="52" />
 </tile>
 <tile id="46">
  <image source="../../assets/art/obero/chapel/tomb.png" width="65" height="45" />
 </tile>
 <tile id="47">
  <image source="../../assets/art/obero/chapel/coffin.png" width="50" height="28" />
 </tile>
 <tile id="48">
  <image source="../../assets/art/obero/chapel/coffin2.png" width="34" height="28" />
 </tile>
</tileset>
