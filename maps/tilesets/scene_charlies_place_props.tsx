<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scene_charlies_place_props" tilewidth="170" tileheight="140" tilecount="47" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/charlies_place/neon.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/charlies_place/neon.png" width="117" height="21" />
 </tile>
 <tile id="1">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/charlies_place/neon2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/charlies_place/neon2.png" width="31" height="18" />
 </tile>
 <tile id="2">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/charlies_place/neon3.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/charlies_place/neon3.png" width="39" height="16" />
  <animation>
   <frame tileid="2" duration="600" />
   <frame tileid="3" duration="600" />
   <frame tileid="4" duration="600" />
   <frame tileid="5" duration="600" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/charlies_place/neon3.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/charlies_place/neon3.png" width="39" height="16" />
 </tile>
 <tile id="4">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/charlies_place/neon3.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/charlies_place/neon3.png" width="39" height="16" />
 </tile>
 <tile id="5">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/charlies_place/neon3_3.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/charlies_place/neon3_3.png" width="39" height="16" />
 </tile>
 <tile id="6">
  <image source="../../assets/art/scenes/charlies_place/booth.png" width="79" height="44" />
 </tile>
 <tile id="7">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/charlies_place/jukebox.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/charlies_place/jukebox.png" width="33" height="47" />
  <animation>
   <frame tileid="7" duration="700" />
   <frame tileid="8" duration="700" />
   <frame tileid="9" duration="700" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/charlies_place/jukebox_1.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/charlies_place/jukebox_1.png" width="33" height="47" />
 </tile>
 <tile id="9">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/charlies_place/jukebox_2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/charlies_place/jukebox_2.png" width="33" height="47" />
 </tile>
 <tile id="10">
  <image source="../../assets/art/scenes/charlies_place/counter.png" width="170" height="39" />
 </tile>
 <tile id="11">
  <image source="../../assets/art/scenes/charlies_place/stool.png" width="15" height="22" />
 </tile>
 <tile id="12">
  <image source="../../assets/art/scenes/charlies_place/extra.png" width="22" height="40" />
 </tile>
 <tile id="13">
  <image source="../../assets/art/scenes/charlies_place/extra2.png" width="16" height="38" />
 </tile>
 <tile id="14">
  <image source="../../assets/art/scenes/charlies_place/extra3.png" width="22" height="38" />
 </tile>
 <tile id="15">
  <image source="../../assets/art/scenes/charlies_place/clutter.png" width="76" height="38" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/scenes/charlies_place/round_table.png" width="37" height="31" />
 </tile>
 <tile id="17">
  <image source="../../assets/art/obero/cannery/chair.png" width="18" height="30" />
 </tile>
 <tile id="18">
  <image source="../../assets/art/scenes/charlies_place/extra4.png" width="22" height="40" />
  <animation>
   <frame tileid="18" duration="1080" />
   <frame tileid="19" duration="1080" />
   <frame tileid="20" duration="1080" />
  </animation>
 </tile>
 <tile id="19">
  <image source="../../assets/art/scenes/charlies_place/extra4.png" width="22" height="40" />
 </tile>
 <tile id="20">
  <image source="../../assets/art/scenes/charlies_place/extra4_2.png" width="22" height="40" />
 </tile>
 <tile id="21">
  <image source="../../assets/art/scenes/charlies_place/extra5.png" width="20" height="41" />
 </tile>
 <tile id="22">
  <image source="../../assets/art/scenes/charlies_place/extra6.png" width="22" height="40" />
  <animation>
   <frame tileid="22" duration="1170" />
   <frame tileid="23" duration="1170" />
   <frame tileid="24" duration="1170" />
  </animation>
 </tile>
 <tile id="23">
  <image source="../../assets/art/scenes/charlies_place/extra6.png" width="22" height="40" />
 </tile>
 <tile id="24">
  <image source="../../assets/art/scenes/charlies_place/extra6_2.png" width="22" height="40" />
 </tile>
 <tile id="25">
  <image source="../../assets/art/scenes/charlies_place/extra7.png" width="20" height="42" />
 </tile>
 <tile id="26">
  <image source="../../assets/art/scenes/charlies_place/extra8.png" width="22" height="40" />
  <animation>
   <frame tileid="26" duration="1260" />
   <frame tileid="27" duration="1260" />
   <frame tileid="28" duration="1260" />
  </animation>
 </tile>
 <tile id="27">
  <image source="../../assets/art/scenes/charlies_place/extra8.png" width="22" height="40" />
 </tile>
 <tile id="28">
  <image source="../../assets/art/scenes/charlies_place/extra8_2.png" width="22" height="40" />
 </tile>
 <tile id="29">
  <image source="../../assets/art/scenes/bar/extra9.png" width="20" height="42" />
 </tile>
 <tile id="30">
  <image source="../../assets/art/obero/chapel/chair.png" width="30" height="18" />
 </tile>
 <tile id="31">
  <image source="../../assets/art/scenes/charlies_place/round_table2.png" width="37" height="31" />
 </tile>
 <tile id="32">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/charlies_place/round_table3.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/charlies_place/round_table3.png" width="37" height="31" />
 </tile>
 <tile id="33">
  <image source="../../assets/art/scenes/charlies_place/extra10.png" width="28" height="43" />
  <animation>
   <frame tileid="33" duration="420" />
   <frame tileid="34" duration="420" />
   <frame tileid="35" duration="420" />
  </animation>
 </tile>
 <tile id="34">
  <image source="../../assets/art/scenes/charlies_place/extra10.png" width="28" height="43" />
 </tile>
 <tile id="35">
  <image source="../../assets/art/scenes/charlies_place/extra10_2.png" width="28" height="43" />
 </tile>
 <tile id="36">
  <image source="../../assets/art/scenes/charlies_place/extra11.png" width="28" height="44" />
  <animation>
   <frame tileid="36" duration="546" />
   <frame tileid="37" duration="546" />
   <frame tileid="38" duration="546" />
  </animation>
 </tile>
 <tile id="37">
  <image source="../../assets/art/scenes/charlies_place/extra11.png" width="28" height="44" />
 </tile>
 <tile id="38">
  <image source="../../assets/art/scenes/charlies_place/extra11_2.png" width="28" height="44" />
 </tile>
 <tile id="39">
  <image source="../../assets/art/scenes/charlies_place/extra12.png" width="22" height="45" />
 </tile>
 <tile id="40">
  <image source="../../assets/art/scenes/charlies_place/extra13.png" width="14" height="46" />
 </tile>
 <tile id="41">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/charlies_place/jukebox2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/charlies_place/jukebox2.png" width="33" height="47" />
  <animation>
   <frame tileid="41" duration="700" />
   <frame tileid="42" duration="700" />
   <frame tileid="43" duration="700" />
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/charlies_place/jukebox2_1.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/charlies_place/jukebox2_1.png" width="33" height="47" />
 </tile>
 <tile id="43">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/charlies_place/jukebox2_2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/charlies_place/jukebox2_2.png" width="33" height="47" />
 </tile>
 <tile id="44">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/charlies_place/lantern.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/charlies_place/lantern.png" width="15" height="31" />
 </tile>
 <tile id="45">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/charlies_place/pendant.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/charlies_place/pendant.png" width="19" height="47" />
 </tile>
 <tile id="46">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/charlies_place/shaft.png" />
  </properties>
  <image source="../../assets/art/scenes/charlies_place/shaft.png" width="107" height="140" />
 </tile>
</tileset>
