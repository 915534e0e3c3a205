<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scene_bar_props" tilewidth="178" tileheight="125" tilecount="44" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/bar/neon.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/bar/neon.png" width="45" height="25" />
  <animation>
   <frame tileid="0" duration="600" />
   <frame tileid="1" duration="600" />
   <frame tileid="2" duration="600" />
   <frame tileid="3" duration="600" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/bar/neon.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/bar/neon.png" width="45" height="25" />
 </tile>
 <tile id="2">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/bar/neon.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/bar/neon.png" width="45" height="25" />
 </tile>
 <tile id="3">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/bar/neon_3.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/bar/neon_3.png" width="45" height="25" />
 </tile>
 <tile id="4">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/bar/neon2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/bar/neon2.png" width="49" height="16" />
 </tile>
 <tile id="5">
  <image source="../../assets/art/scenes/bar/curtain.png" width="20" height="78" />
 </tile>
 <tile id="6">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/bar/sign.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/bar/sign.png" width="44" height="11" />
 </tile>
 <tile id="7">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/bar/counter.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/bar/counter.png" width="178" height="38" />
 </tile>
 <tile id="8">
  <image source="../../assets/art/scenes/bar/taps.png" width="21" height="48" />
 </tile>
 <tile id="9">
  <image source="../../assets/art/scenes/bar/stool.png" width="15" height="22" />
 </tile>
 <tile id="10">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/bar/round_table.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/bar/round_table.png" width="37" height="31" />
 </tile>
 <tile id="11">
  <image source="../../assets/art/obero/cannery/chair.png" width="18" height="30" />
 </tile>
 <tile id="12">
  <image source="../../assets/art/scenes/bar/pool_table.png" width="82" height="45" />
 </tile>
 <tile id="13">
  <image source="../../assets/art/scenes/bar/extra.png" width="14" height="46" />
 </tile>
 <tile id="14">
  <image source="../../assets/art/scenes/bar/crate.png" width="30" height="47" />
 </tile>
 <tile id="15">
  <image source="../../assets/art/scenes/bar/crate2.png" width="29" height="23" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/scenes/bar/microphone.png" width="13" height="60" />
 </tile>
 <tile id="17">
  <image source="../../assets/art/scenes/bar/clutter.png" width="9" height="24" />
 </tile>
 <tile id="18">
  <image source="../../assets/art/scenes/bar/round_table2.png" width="37" height="31" />
 </tile>
 <tile id="19">
  <image source="../../assets/art/scenes/bar/extra2.png" width="28" height="39" />
 </tile>
 <tile id="20">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/bar/round_table3.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/bar/round_table3.png" width="37" height="31" />
 </tile>
 <tile id="21">
  <image source="../../assets/art/scenes/bar/extra3.png" width="22" height="41" />
  <animation>
   <frame tileid="21" duration="1170" />
   <frame tileid="22" duration="1170" />
   <frame tileid="23" duration="1170" />
  </animation>
 </tile>
 <tile id="22">
  <image source="../../assets/art/scenes/bar/extra3.png" width="22" height="41" />
 </tile>
 <tile id="23">
  <image source="../../assets/art/scenes/bar/extra3_2.png" width="22" height="41" />
 </tile>
 <tile id="24">
  <image source="../../assets/art/scenes/bar/extra4.png" width="22" height="41" />
 </tile>
 <tile id="25">
  <image source="../../assets/art/obero/chapel/chair.png" width="30" height="18" />
 </tile>
 <tile id="26">
  <image source="../../assets/art/scenes/bar/extra5.png" width="18" height="37" />
 </tile>
 <tile id="27">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/bar/piano.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/bar/piano.png" width="58" height="49" />
 </tile>
 <tile id="28">
  <image source="../../assets/art/scenes/bar/extra6.png" width="16" height="38" />
 </tile>
 <tile id="29">
  <image source="../../assets/art/scenes/bar/stool2.png" width="15" height="22" />
 </tile>
 <tile id="30">
  <image source="../../assets/art/scenes/bar/microphone2.png" width="13" height="37" />
 </tile>
 <tile id="31">
  <image source="../../assets/art/scenes/bar/extra7.png" width="16" height="42" />
 </tile>
 <tile id="32">
  <image source="../../assets/art/scenes/bar/clutter2.png" width="45" height="42" />
 </tile>
 <tile id="33">
  <image source="../../assets/templates/obero/art/palm.png" width="42" height="59" />
 </tile>
 <tile id="34">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/bar/round_table4.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/bar/round_table4.png" width="37" height="31" />
 </tile>
 <tile id="35">
  <image source="../../assets/art/scenes/bar/extra8.png" width="22" height="40" />
  <animation>
   <frame tileid="35" duration="900" />
   <frame tileid="36" duration="900" />
   <frame tileid="37" duration="900" />
  </animation>
 </tile>
 <tile id="36">
  <image source="../../assets/art/scenes/bar/extra8.png" width="22" height="40" />
 </tile>
 <tile id="37">
  <image source="../../assets/art/scenes/bar/extra8_2.png" width="22" height="40" />
 </tile>
 <tile id="38">
  <image source="../../assets/art/scenes/bar/extra9.png" width="20" height="42" />
 </tile>
 <tile id="39">
  <image source="../../assets/art/scenes/charlies_place/extra7.png" width="20" height="42" />
 </tile>
 <tile id="40">
  <image source="../../assets/art/scenes/bar/extra11.png" width="20" height="42" />
 </tile>
 <tile id="41">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/bar/pendant.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/bar/pendant.png" width="19" height="125" />
 </tile>
 <tile id="42">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/bar/shaft.png" />
  </properties>
  <image source="../../assets/art/scenes/bar/shaft.png" width="43" height="52" />
 </tile>
 <tile id="43">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/bar/chandelier.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/bar/chandelier.png" width="35" height="37" />
 </tile>
</tileset>
