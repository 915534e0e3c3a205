<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_lighthouse_props" tilewidth="413" tileheight="107" tilecount="61" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/obero/lighthouse/surf.png" width="84" height="13" />
  <animation>
   <frame tileid="0" duration="410" />
   <frame tileid="1" duration="410" />
   <frame tileid="2" duration="410" />
   <frame tileid="3" duration="410" />
   <frame tileid="4" duration="410" />
   <frame tileid="5" duration="410" />
  </animation>
 </tile>
 <tile id="1">
  <image source="../../assets/art/obero/lighthouse/surf_1.png" width="84" height="13" />
 </tile>
 <tile id="2">
  <image source="../../assets/art/obero/lighthouse/surf_2.png" width="84" height="13" />
 </tile>
 <tile id="3">
  <image source="../../assets/art/obero/lighthouse/surf_3.png" width="84" height="13" />
 </tile>
 <tile id="4">
  <image source="../../assets/art/obero/lighthouse/surf_4.png" width="84" height="13" />
 </tile>
 <tile id="5">
  <image source="../../assets/art/obero/lighthouse/surf_5.png" width="84" height="13" />
 </tile>
 <tile id="6">
  <image source="../../assets/art/obero/bay/surf.png" width="58" height="13" />
  <animation>
   <frame tileid="6" duration="390" />
   <frame tileid="7" duration="390" />
   <frame tileid="8" duration="390" />
   <frame tileid="9" duration="390" />
   <frame tileid="10" duration="390" />
   <frame tileid="11" duration="390" />
  </animation>
 </tile>
 <tile id="7">
  <image source="../../assets/art/obero/bay/surf_1.png" width="58" height="13" />
 </tile>
 <tile id="8">
  <image source="../../assets/art/obero/bay/surf_2.png" width="58" height="13" />
 </tile>
 <tile id="9">
  <image source="../../assets/art/obero/bay/surf_3.png" width="58" height="13" />
 </tile>
 <tile id="10">
  <image source="../../assets/art/obero/bay/surf_4.png" width="58" height="13" />
 </tile>
 <tile id="11">
  <image source="../../assets/art/obero/bay/surf_5.png" width="58" height="13" />
 </tile>
 <tile id="12">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/beam.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/beam.png" width="413" height="90" />
 </tile>
 <tile id="13">
  <image source="../../assets/art/obero/lighthouse/ajar.png" width="23" height="64" />
 </tile>
 <tile id="14">
  <image source="../../assets/art/obero/lighthouse/bed.png" width="34" height="74" />
 </tile>
 <tile id="15">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/desk.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/desk.png" width="66" height="37" />
 </tile>
 <tile id="16">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/stove.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/stove.png" width="25" height="77" />
  <animation>
   <frame tileid="16" duration="220" />
   <frame tileid="17" duration="220" />
   <frame tileid="18" duration="220" />
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/stove_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/stove_1.png" width="25" height="77" />
 </tile>
 <tile id="18">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/stove_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/stove_2.png" width="25" height="77" />
 </tile>
 <tile id="19">
  <image source="../../assets/art/obero/lighthouse/rocker.png" width="32" height="42" />
  <animation>
   <frame tileid="19" duration="200" />
   <frame tileid="20" duration="200" />
   <frame tileid="21" duration="200" />
   <frame tileid="22" duration="200" />
   <frame tileid="23" duration="200" />
   <frame tileid="24" duration="200" />
   <frame tileid="25" duration="200" />
   <frame tileid="26" duration="200" />
  </animation>
 </tile>
 <tile id="20">
  <image source="../../assets/art/obero/lighthouse/rocker_1.png" width="32" height="42" />
 </tile>
 <tile id="21">
  <image source="../../assets/art/obero/lighthouse/rocker_2.png" width="32" height="42" />
 </tile>
 <tile id="22">
  <image source="../../assets/art/obero/lighthouse/rocker_1.png" width="32" height="42" />
 </tile>
 <tile id="23">
  <image source="../../assets/art/obero/lighthouse/rocker.png" width="32" height="42" />
 </tile>
 <tile id="24">
  <image source="../../assets/art/obero/lighthouse/rocker_5.png" width="32" height="42" />
 </tile>
 <tile id="25">
  <image source="../../assets/art/obero/lighthouse/rocker_6.png" width="32" height="42" />
 </tile>
 <tile id="26">
  <image source="../../assets/art/obero/lighthouse/rocker_5.png" width="32" height="42" />
 </tile>
 <tile id="27">
  <image source="../../assets/art/obero/lighthouse/chest.png" width="39" height="28" />
 </tile>
 <tile id="28">
  <image source="../../assets/art/obero/lighthouse/table.png" width="39" height="29" />
 </tile>
 <tile id="29">
  <image source="../../assets/art/obero/lighthouse/oil_tanks.png" width="109" height="55" />
 </tile>
 <tile id="30">
  <image source="../../assets/art/obero/lighthouse/stock.png" width="49" height="63" />
 </tile>
 <tile id="31">
  <image source="../../assets/art/obero/lighthouse/barrel.png" width="21" height="30" />
 </tile>
 <tile id="32">
  <image source="../../assets/art/obero/lighthouse/boxes.png" width="37" height="31" />
 </tile>
 <tile id="33">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/bulb.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/bulb.png" width="11" height="24" />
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
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/bulb_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/bulb_1.png" width="11" height="24" />
 </tile>
 <tile id="35">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/bulb_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/bulb_2.png" width="11" height="24" />
 </tile>
 <tile id="36">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/bulb_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/bulb_1.png" width="11" height="24" />
 </tile>
 <tile id="37">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/bulb.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/bulb.png" width="11" height="24" />
 </tile>
 <tile id="38">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/bulb_5.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/bulb_5.png" width="11" height="24" />
 </tile>
 <tile id="39">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/bulb_6.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/bulb_6.png" width="11" height="24" />
 </tile>
 <tile id="40">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/bulb_5.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/bulb_5.png" width="11" height="24" />
 </tile>
 <tile id="41">
  <image source="../../assets/art/obero/lighthouse/spiral.png" width="81" height="103" />
 </tile>
 <tile id="42">
  <image source="../../assets/art/obero/lighthouse/drip.png" width="15" height="74" />
  <animation>
   <frame tileid="42" duration="190" />
   <frame tileid="43" duration="190" />
   <frame tileid="44" duration="190" />
   <frame tileid="45" duration="190" />
   <frame tileid="46" duration="190" />
   <frame tileid="47" duration="190" />
   <frame tileid="48" duration="190" />
   <frame tileid="49" duration="190" />
  </animation>
 </tile>
 <tile id="43">
  <image source="../../assets/art/obero/lighthouse/drip_1.png" width="15" height="74" />
 </tile>
 <tile id="44">
  <image source="../../assets/art/obero/lighthouse/drip_2.png" width="15" height="74" />
 </tile>
 <tile id="45">
  <image source="../../assets/art/obero/lighthouse/drip_3.png" width="15" height="74" />
 </tile>
 <tile id="46">
  <image source="../../assets/art/obero/lighthouse/drip_4.png" width="15" height="74" />
 </tile>
 <tile id="47">
  <image source="../../assets/art/obero/lighthouse/drip_5.png" width="15" height="74" />
 </tile>
 <tile id="48">
  <image source="../../assets/art/obero/lighthouse/drip_6.png" width="15" height="74" />
 </tile>
 <tile id="49">
  <image source="../../assets/art/obero/lighthouse/drip_7.png" width="15" height="74" />
 </tile>
 <tile id="50">
  <image source="../../assets/art/obero/lighthouse/lens.png" width="59" height="107" />
 </tile>
 <tile id="51">
  <image source="../../assets/art/obero/lighthouse/telescope.png" width="27" height="41" />
 </tile>
 <tile id="52">
  <image source="../../assets/art/obero/lighthouse/chest2.png" width="41" height="28" />
 </tile>
 <tile id="53">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/lens2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/lens2.png" width="59" height="107" />
  <animation>
   <frame tileid="53" duration="330" />
   <frame tileid="54" duration="330" />
   <frame tileid="55" duration="330" />
   <frame tileid="56" duration="330" />
   <frame tileid="57" duration="330" />
   <frame tileid="58" duration="330" />
   <frame tileid="59" duration="330" />
   <frame tileid="60" duration="330" />
  </animation>
 </tile>
 <tile id="54">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/lens2_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/lens2_1.png" width="59" height="107" />
 </tile>
 <tile id="55">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/lens2_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/lens2_2.png" width="59" height="107" />
 </tile>
 <tile id="56">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/lens2_3.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/lens2_3.png" width="59" height="107" />
 </tile>
 <tile id="57">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/lens2_4.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/lens2_4.png" width="59" height="107" />
 </tile>
 <tile id="58">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/lens2_5.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/lens2_5.png" width="59" height="107" />
 </tile>
 <tile id="59">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/lens2_6.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/lens2_6.png" width="59" height="107" />
 </tile>
 <tile id="60">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lighthouse/lens2_7.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lighthouse/lens2_7.png" width="59" height="107" />
 </tile>
</tileset>
