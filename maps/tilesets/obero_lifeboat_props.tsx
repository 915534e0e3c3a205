<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_lifeboat_props" tilewidth="193" tileheight="91" tilecount="47" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/obero/lifeboat/surf.png" width="63" height="13" />
  <animation>
   <frame tileid="0" duration="400" />
   <frame tileid="1" duration="400" />
   <frame tileid="2" duration="400" />
   <frame tileid="3" duration="400" />
   <frame tileid="4" duration="400" />
   <frame tileid="5" duration="400" />
  </animation>
 </tile>
 <tile id="1">
  <image source="../../assets/art/obero/lifeboat/surf_1.png" width="63" height="13" />
 </tile>
 <tile id="2">
  <image source="../../assets/art/obero/lifeboat/surf_2.png" width="63" height="13" />
 </tile>
 <tile id="3">
  <image source="../../assets/art/obero/lifeboat/surf_3.png" width="63" height="13" />
 </tile>
 <tile id="4">
  <image source="../../assets/art/obero/lifeboat/surf_4.png" width="63" height="13" />
 </tile>
 <tile id="5">
  <image source="../../assets/art/obero/lifeboat/surf_5.png" width="63" height="13" />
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
  <image source="../../assets/art/obero/lifeboat/ajar.png" width="23" height="64" />
 </tile>
 <tile id="13">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lifeboat/lifeboat.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lifeboat/lifeboat.png" width="193" height="91" />
 </tile>
 <tile id="14">
  <image source="../../assets/art/obero/lifeboat/chest.png" width="45" height="28" />
 </tile>
 <tile id="15">
  <image source="../../assets/art/obero/bay/cask.png" width="25" height="34" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/obero/bay/anchor.png" width="30" height="39" />
 </tile>
 <tile id="17">
  <image source="../../assets/art/obero/lifeboat/drip.png" width="15" height="16" />
  <animation>
   <frame tileid="17" duration="190" />
   <frame tileid="18" duration="190" />
   <frame tileid="19" duration="190" />
   <frame tileid="20" duration="190" />
   <frame tileid="21" duration="190" />
   <frame tileid="22" duration="190" />
   <frame tileid="23" duration="190" />
   <frame tileid="24" duration="190" />
  </animation>
 </tile>
 <tile id="18">
  <image source="../../assets/art/obero/lifeboat/drip_1.png" width="15" height="16" />
 </tile>
 <tile id="19">
  <image source="../../assets/art/obero/lifeboat/drip_2.png" width="15" height="16" />
 </tile>
 <tile id="20">
  <image source="../../assets/art/obero/lifeboat/drip_3.png" width="15" height="16" />
 </tile>
 <tile id="21">
  <image source="../../assets/art/obero/lifeboat/drip_4.png" width="15" height="16" />
 </tile>
 <tile id="22">
  <image source="../../assets/art/obero/lifeboat/drip_5.png" width="15" height="16" />
 </tile>
 <tile id="23">
  <image source="../../assets/art/obero/lifeboat/drip_6.png" width="15" height="16" />
 </tile>
 <tile id="24">
  <image source="../../assets/art/obero/lifeboat/drip_7.png" width="15" height="16" />
 </tile>
 <tile id="25">
  <image source="../../assets/art/obero/lifeboat/bunks.png" width="59" height="57" />
 </tile>
 <tile id="26">
  <image source="../../assets/art/obero/lifeboat/lockers.png" width="41" height="56" />
 </tile>
 <tile id="27">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/stove.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/stove.png" width="25" height="63" />
  <animation>
   <frame tileid="27" duration="220" />
   <frame tileid="28" duration="220" />
   <frame tileid="29" duration="220" />
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/stove_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/stove_1.png" width="25" height="63" />
 </tile>
 <tile id="29">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/stove_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/stove_2.png" width="25" height="63" />
 </tile>
 <tile id="30">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lifeboat/round_table.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lifeboat/round_table.png" width="37" height="32" />
 </tile>
 <tile id="31">
  <image source="../../assets/art/obero/cannery/chair.png" width="18" height="30" />
 </tile>
 <tile id="32">
  <image source="../../assets/art/obero/lifeboat/chest2.png" width="39" height="28" />
 </tile>
 <tile id="33">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lifeboat/sign.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lifeboat/sign.png" width="34" height="11" />
 </tile>
 <tile id="34">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lifeboat/wireless.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lifeboat/wireless.png" width="96" height="71" />
  <animation>
   <frame tileid="34" duration="260" />
   <frame tileid="35" duration="260" />
   <frame tileid="36" duration="260" />
   <frame tileid="37" duration="260" />
  </animation>
 </tile>
 <tile id="35">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lifeboat/wireless_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lifeboat/wireless_1.png" width="96" height="71" />
 </tile>
 <tile id="36">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lifeboat/wireless_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lifeboat/wireless_2.png" width="96" height="71" />
 </tile>
 <tile id="37">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/lifeboat/wireless_3.glow.png" />
  </properties>
  <image source="../../assets/art/obero/lifeboat/wireless_3.png" width="96" height="71" />
 </tile>
 <tile id="38">
  <image source="../../assets/art/obero/chapel/chair.png" width="30" height="18" />
 </tile>
 <tile id="39">
  <image source="../../assets/art/obero/lifeboat/cabinet.png" width="29" height="35" />
 </tile>
 <tile id="40">
  <image source="../../assets/art/obero/lifeboat/winch.png" width="49" height="40" />
 </tile>
 <tile id="41">
  <image source="../../assets/art/obero/lifeboat/alarm_bell.png" width="24" height="60" />
 </tile>
 <tile id="42">
  <image source="../../assets/art/obero/bay/ripple.png" width="43" height="15" />
  <animation>
   <frame tileid="42" duration="460" />
   <frame tileid="43" duration="460" />
   <frame tileid="44" duration="460" />
   <frame tileid="45" duration="460" />
   <frame tileid="46" duration="460" />
  </animation>
 </tile>
 <tile id="43">
  <image source="../../assets/art/obero/bay/ripple_1.png" width="43" height="15" />
 </tile>
 <tile id="44">
  <image source="../../assets/art/obero/bay/ripple_2.png" width="43" height="15" />
 </tile>
 <tile id="45">
  <image source="../../assets/art/obero/bay/ripple_3.png" width="43" height="15" />
 </tile>
 <tile id="46">
  <image source="../../assets/art/obero/bay/ripple_4.png" width="43" height="15" />
 </tile>
</tileset>
