<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scene_curling_club_props" tilewidth="251" tileheight="161" tilecount="51" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/scenes/curling_club/extra.png" width="15" height="22" />
  <animation>
   <frame tileid="0" duration="240" />
   <frame tileid="1" duration="240" />
  </animation>
 </tile>
 <tile id="1">
  <image source="../../assets/art/scenes/curling_club/extra_1.png" width="15" height="22" />
 </tile>
 <tile id="2">
  <image source="../../assets/art/scenes/curling_club/extra2.png" width="15" height="22" />
  <animation>
   <frame tileid="2" duration="264" />
   <frame tileid="3" duration="264" />
  </animation>
 </tile>
 <tile id="3">
  <image source="../../assets/art/scenes/curling_club/extra2_1.png" width="15" height="22" />
 </tile>
 <tile id="4">
  <image source="../../assets/art/scenes/curling_club/extra3.png" width="10" height="23" />
 </tile>
 <tile id="5">
  <image source="../../assets/art/scenes/curling_club/extra4.png" width="18" height="17" />
 </tile>
 <tile id="6">
  <image source="../../assets/art/scenes/curling_club/extra5.png" width="12" height="22" />
 </tile>
 <tile id="7">
  <image source="../../assets/art/scenes/curling_club/extra6.png" width="15" height="22" />
  <animation>
   <frame tileid="7" duration="360" />
   <frame tileid="8" duration="360" />
  </animation>
 </tile>
 <tile id="8">
  <image source="../../assets/art/scenes/curling_club/extra6_1.png" width="15" height="22" />
 </tile>
 <tile id="9">
  <image source="../../assets/art/scenes/curling_club/clutter.png" width="10" height="7" />
 </tile>
 <tile id="10">
  <image source="../../assets/art/scenes/curling_club/brooms.png" width="31" height="42" />
 </tile>
 <tile id="11">
  <image source="../../assets/art/scenes/curling_club/trophy_case.png" width="57" height="76" />
 </tile>
 <tile id="12">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/curling_club/stove.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/curling_club/stove.png" width="25" height="161" />
  <animation>
   <frame tileid="12" duration="220" />
   <frame tileid="13" duration="220" />
   <frame tileid="14" duration="220" />
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/curling_club/stove_1.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/curling_club/stove_1.png" width="25" height="161" />
 </tile>
 <tile id="14">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/curling_club/stove_2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/curling_club/stove_2.png" width="25" height="161" />
 </tile>
 <tile id="15">
  <image source="../../assets/art/scenes/curling_club/extra7.png" width="18" height="46" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/scenes/curling_club/extra8.png" width="22" height="45" />
 </tile>
 <tile id="17">
  <image source="../../assets/art/scenes/curling_club/extra9.png" width="16" height="45" />
 </tile>
 <tile id="18">
  <image source="../../assets/art/scenes/curling_club/extra10.png" width="18" height="45" />
 </tile>
 <tile id="19">
  <image source="../../assets/art/scenes/curling_club/table.png" width="57" height="29" />
 </tile>
 <tile id="20">
  <image source="../../assets/art/scenes/curling_club/bench.png" width="75" height="32" />
 </tile>
 <tile id="21">
  <image source="../../assets/art/scenes/curling_club/clutter2.png" width="50" height="10" />
 </tile>
 <tile id="22">
  <image source="../../assets/art/scenes/curling_club/extra11.png" width="16" height="40" />
 </tile>
 <tile id="23">
  <image source="../../assets/art/scenes/curling_club/brooms2.png" width="25" height="42" />
 </tile>
 <tile id="24">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/curling_club/standard_lamp.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/curling_club/standard_lamp.png" width="19" height="58" />
 </tile>
 <tile id="25">
  <image source="../../assets/art/scenes/curling_club/table2.png" width="95" height="29" />
 </tile>
 <tile id="26">
  <image source="../../assets/art/scenes/curling_club/extra12.png" width="15" height="46" />
  <animation>
   <frame tileid="26" duration="700" />
   <frame tileid="27" duration="700" />
   <frame tileid="28" duration="700" />
  </animation>
 </tile>
 <tile id="27">
  <image source="../../assets/art/scenes/curling_club/extra12.png" width="15" height="46" />
 </tile>
 <tile id="28">
  <image source="../../assets/art/scenes/curling_club/extra12_2.png" width="15" height="46" />
 </tile>
 <tile id="29">
  <image source="../../assets/art/scenes/curling_club/extra13.png" width="15" height="47" />
  <animation>
   <frame tileid="29" duration="770" />
   <frame tileid="30" duration="770" />
   <frame tileid="31" duration="770" />
  </animation>
 </tile>
 <tile id="30">
  <image source="../../assets/art/scenes/curling_club/extra13.png" width="15" height="47" />
 </tile>
 <tile id="31">
  <image source="../../assets/art/scenes/curling_club/extra13_2.png" width="15" height="47" />
 </tile>
 <tile id="32">
  <image source="../../assets/art/scenes/curling_club/extra14.png" width="15" height="46" />
  <animation>
   <frame tileid="32" duration="840" />
   <frame tileid="33" duration="840" />
   <frame tileid="34" duration="840" />
  </animation>
 </tile>
 <tile id="33">
  <image source="../../assets/art/scenes/curling_club/extra14.png" width="15" height="46" />
 </tile>
 <tile id="34">
  <image source="../../assets/art/scenes/curling_club/extra14_2.png" width="15" height="46" />
 </tile>
 <tile id="35">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/curling_club/round_table.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/curling_club/round_table.png" width="37" height="31" />
 </tile>
 <tile id="36">
  <image source="../../assets/art/obero/cannery/chair.png" width="18" height="30" />
 </tile>
 <tile id="37">
  <image source="../../assets/art/scenes/curling_club/extra15.png" width="23" height="41" />
  <animation>
   <frame tileid="37" duration="900" />
   <frame tileid="38" duration="900" />
   <frame tileid="39" duration="900" />
  </animation>
 </tile>
 <tile id="38">
  <image source="../../assets/art/scenes/curling_club/extra15.png" width="23" height="41" />
 </tile>
 <tile id="39">
  <image source="../../assets/art/scenes/curling_club/extra15_2.png" width="23" height="41" />
 </tile>
 <tile id="40">
  <image source="../../assets/art/scenes/curling_club/extra16.png" width="23" height="41" />
  <animation>
   <frame tileid="40" duration="1260" />
   <frame tileid="41" duration="1260" />
   <frame tileid="42" duration="1260" />
  </animation>
 </tile>
 <tile id="41">
  <image source="../../assets/art/scenes/curling_club/extra16.png" width="23" height="41" />
 </tile>
 <tile id="42">
  <image source="../../assets/art/scenes/curling_club/extra16_2.png" width="23" height="41" />
 </tile>
 <tile id="43">
  <image source="../../assets/art/scenes/curling_club/extra17.png" width="28" height="39" />
 </tile>
 <tile id="44">
  <image source="../../assets/art/scenes/curling_club/extra18.png" width="23" height="41" />
  <animation>
   <frame tileid="44" duration="1350" />
   <frame tileid="45" duration="1350" />
   <frame tileid="46" duration="1350" />
  </animation>
 </tile>
 <tile id="45">
  <image source="../../assets/art/scenes/curling_club/extra18.png" width="23" height="41" />
 </tile>
 <tile id="46">
  <image source="../../assets/art/scenes/curling_club/extra18_2.png" width="23" height="41" />
 </tile>
 <tile id="47">
  <image source="../../assets/art/scenes/curling_club/crate.png" width="30" height="35" />
 </tile>
 <tile id="48">
  <image source="../../assets/art/scenes/curling_club/pennants.png" width="251" height="22" />
 </tile>
 <tile id="49">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/curling_club/pendant.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/curling_club/pendant.png" width="19" height="55" />
 </tile>
 <tile id="50">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/curling_club/shaft.png" />
  </properties>
  <image source="../../assets/art/scenes/curling_club/shaft.png" width="81" height="112" />
 </tile>
</tileset>
