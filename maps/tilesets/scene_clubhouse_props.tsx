<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scene_clubhouse_props" tilewidth="142" tileheight="130" tilecount="60" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/sign.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/sign.png" width="92" height="13" />
 </tile>
 <tile id="1">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/beacon.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/beacon.png" width="55" height="6" />
  <animation>
   <frame tileid="1" duration="450" />
   <frame tileid="2" duration="450" />
   <frame tileid="3" duration="450" />
   <frame tileid="4" duration="450" />
   <frame tileid="5" duration="450" />
   <frame tileid="6" duration="450" />
   <frame tileid="7" duration="450" />
   <frame tileid="8" duration="450" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/beacon_1.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/beacon_1.png" width="55" height="6" />
 </tile>
 <tile id="3">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/beacon_2.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/beacon_2.png" width="55" height="6" />
 </tile>
 <tile id="4">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/beacon_3.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/beacon_3.png" width="55" height="6" />
 </tile>
 <tile id="5">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/beacon_4.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/beacon_4.png" width="55" height="6" />
 </tile>
 <tile id="6">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/beacon_5.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/beacon_5.png" width="55" height="6" />
 </tile>
 <tile id="7">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/beacon_6.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/beacon_6.png" width="55" height="6" />
 </tile>
 <tile id="8">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/beacon_7.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/beacon_7.png" width="55" height="6" />
 </tile>
 <tile id="9">
  <image source="../../assets/art/scenes/clubhouse/stove.png" width="25" height="105" />
 </tile>
 <tile id="10">
  <image source="../../assets/art/scenes/clubhouse/parachutes.png" width="57" height="28" />
 </tile>
 <tile id="11">
  <image source="../../assets/art/scenes/clubhouse/table.png" width="61" height="31" />
 </tile>
 <tile id="12">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/wireless.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/wireless.png" width="34" height="48" />
 </tile>
 <tile id="13">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/stove2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/stove2.png" width="25" height="105" />
  <animation>
   <frame tileid="13" duration="220" />
   <frame tileid="14" duration="220" />
   <frame tileid="15" duration="220" />
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/stove2_1.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/stove2_1.png" width="25" height="105" />
 </tile>
 <tile id="15">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/stove2_2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/stove2_2.png" width="25" height="105" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/scenes/clubhouse/sofa.png" width="62" height="43" />
 </tile>
 <tile id="17">
  <image source="../../assets/art/scenes/clubhouse/extra.png" width="18" height="39" />
 </tile>
 <tile id="18">
  <image source="../../assets/art/scenes/clubhouse/extra2.png" width="18" height="39" />
 </tile>
 <tile id="19">
  <image source="../../assets/art/scenes/clubhouse/table2.png" width="63" height="31" />
 </tile>
 <tile id="20">
  <image source="../../assets/art/scenes/clubhouse/extra3.png" width="15" height="45" />
  <animation>
   <frame tileid="20" duration="700" />
   <frame tileid="21" duration="700" />
   <frame tileid="22" duration="700" />
  </animation>
 </tile>
 <tile id="21">
  <image source="../../assets/art/scenes/clubhouse/extra3.png" width="15" height="45" />
 </tile>
 <tile id="22">
  <image source="../../assets/art/scenes/clubhouse/extra3_2.png" width="15" height="45" />
 </tile>
 <tile id="23">
  <image source="../../assets/art/scenes/clubhouse/extra4.png" width="15" height="45" />
  <animation>
   <frame tileid="23" duration="770" />
   <frame tileid="24" duration="770" />
   <frame tileid="25" duration="770" />
  </animation>
 </tile>
 <tile id="24">
  <image source="../../assets/art/scenes/clubhouse/extra4.png" width="15" height="45" />
 </tile>
 <tile id="25">
  <image source="../../assets/art/scenes/clubhouse/extra4_2.png" width="15" height="45" />
 </tile>
 <tile id="26">
  <image source="../../assets/art/scenes/clubhouse/extra5.png" width="15" height="44" />
  <animation>
   <frame tileid="26" duration="840" />
   <frame tileid="27" duration="840" />
   <frame tileid="28" duration="840" />
  </animation>
 </tile>
 <tile id="27">
  <image source="../../assets/art/scenes/clubhouse/extra5.png" width="15" height="44" />
 </tile>
 <tile id="28">
  <image source="../../assets/art/scenes/clubhouse/extra5_2.png" width="15" height="44" />
 </tile>
 <tile id="29">
  <image source="../../assets/art/scenes/clubhouse/extra6.png" width="15" height="44" />
  <animation>
   <frame tileid="29" duration="910" />
   <frame tileid="30" duration="910" />
   <frame tileid="31" duration="910" />
  </animation>
 </tile>
 <tile id="30">
  <image source="../../assets/art/scenes/clubhouse/extra6.png" width="15" height="44" />
 </tile>
 <tile id="31">
  <image source="../../assets/art/scenes/clubhouse/extra6_2.png" width="15" height="44" />
 </tile>
 <tile id="32">
  <image source="../../assets/art/scenes/clubhouse/extra7.png" width="15" height="45" />
  <animation>
   <frame tileid="32" duration="980" />
   <frame tileid="33" duration="980" />
   <frame tileid="34" duration="980" />
  </animation>
 </tile>
 <tile id="33">
  <image source="../../assets/art/scenes/clubhouse/extra7.png" width="15" height="45" />
 </tile>
 <tile id="34">
  <image source="../../assets/art/scenes/clubhouse/extra7_2.png" width="15" height="45" />
 </tile>
 <tile id="35">
  <image source="../../assets/art/scenes/clubhouse/extra8.png" width="14" height="45" />
 </tile>
 <tile id="36">
  <image source="../../assets/art/scenes/clubhouse/extra9.png" width="14" height="44" />
 </tile>
 <tile id="37">
  <image source="../../assets/art/scenes/clubhouse/extra10.png" width="15" height="44" />
 </tile>
 <tile id="38">
  <image source="../../assets/art/scenes/clubhouse/extra11.png" width="14" height="45" />
 </tile>
 <tile id="39">
  <image source="../../assets/art/scenes/clubhouse/extra12.png" width="14" height="45" />
 </tile>
 <tile id="40">
  <image source="../../assets/art/scenes/clubhouse/extra13.png" width="18" height="44" />
 </tile>
 <tile id="41">
  <image source="../../assets/art/scenes/clubhouse/extra14.png" width="18" height="44" />
 </tile>
 <tile id="42">
  <image source="../../assets/art/scenes/clubhouse/extra15.png" width="18" height="45" />
 </tile>
 <tile id="43">
  <image source="../../assets/art/scenes/clubhouse/extra16.png" width="18" height="45" />
 </tile>
 <tile id="44">
  <image source="../../assets/art/scenes/clubhouse/extra17.png" width="18" height="44" />
 </tile>
 <tile id="45">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/round_table.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/round_table.png" width="37" height="31" />
 </tile>
 <tile id="46">
  <image source="../../assets/art/obero/cannery/chair.png" width="18" height="30" />
 </tile>
 <tile id="47">
  <image source="../../assets/art/scenes/charlies_place/extra6.png" width="22" height="40" />
  <animation>
   <frame tileid="47" duration="900" />
   <frame tileid="48" duration="900" />
   <frame tileid="49" duration="900" />
  </animation>
 </tile>
 <tile id="48">
  <image source="../../assets/art/scenes/charlies_place/extra6.png" width="22" height="40" />
 </tile>
 <tile id="49">
  <image source="../../assets/art/scenes/charlies_place/extra6_2.png" width="22" height="40" />
 </tile>
 <tile id="50">
  <image source="../../assets/art/scenes/clubhouse/extra19.png" width="22" height="39" />
  <animation>
   <frame tileid="50" duration="1260" />
   <frame tileid="51" duration="1260" />
   <frame tileid="52" duration="1260" />
  </animation>
 </tile>
 <tile id="51">
  <image source="../../assets/art/scenes/clubhouse/extra19.png" width="22" height="39" />
 </tile>
 <tile id="52">
  <image source="../../assets/art/scenes/clubhouse/extra19_2.png" width="22" height="39" />
 </tile>
 <tile id="53">
  <image source="../../assets/art/scenes/clubhouse/dust_sheet.png" width="64" height="47" />
 </tile>
 <tile id="54">
  <image source="../../assets/art/scenes/clubhouse/dust_sheet2.png" width="42" height="47" />
 </tile>
 <tile id="55">
  <image source="../../assets/art/scenes/clubhouse/dust_sheet3.png" width="84" height="47" />
 </tile>
 <tile id="56">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/table3.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/table3.png" width="63" height="29" />
 </tile>
 <tile id="57">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/pendant.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/pendant.png" width="19" height="35" />
 </tile>
 <tile id="58">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/shaft.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/shaft.png" width="93" height="130" />
 </tile>
 <tile id="59">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/shaft2.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/shaft2.png" width="142" height="121" />
 </tile>
</tileset>
