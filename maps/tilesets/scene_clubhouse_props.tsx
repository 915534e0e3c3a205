<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scene_clubhouse_props" tilewidth="221" tileheight="130" tilecount="43" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/sign.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/sign.png" width="92" height="13" />
 </tile>
 <tile id="1">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/fire.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/fire.png" width="35" height="29" />
  <animation>
   <frame tileid="1" duration="160" />
   <frame tileid="2" duration="160" />
   <frame tileid="3" duration="160" />
   <frame tileid="4" duration="160" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/fire_1.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/fire_1.png" width="35" height="29" />
 </tile>
 <tile id="3">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/fire_2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/fire_2.png" width="35" height="29" />
 </tile>
 <tile id="4">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/fire_3.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/fire_3.png" width="35" height="29" />
 </tile>
 <tile id="5">
  <image source="../../assets/art/scenes/clubhouse/sign2.png" width="56" height="13" />
 </tile>
 <tile id="6">
  <image source="../../assets/art/scenes/clubhouse/table.png" width="61" height="31" />
 </tile>
 <tile id="7">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/wireless.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/wireless.png" width="34" height="48" />
 </tile>
 <tile id="8">
  <image source="../../assets/art/scenes/clubhouse/sofa.png" width="62" height="43" />
 </tile>
 <tile id="9">
  <image source="../../assets/art/scenes/clubhouse/extra.png" width="16" height="40" />
 </tile>
 <tile id="10">
  <image source="../../assets/art/scenes/clubhouse/extra2.png" width="18" height="39" />
 </tile>
 <tile id="11">
  <image source="../../assets/art/scenes/clubhouse/table2.png" width="63" height="31" />
 </tile>
 <tile id="12">
  <image source="../../assets/art/scenes/clubhouse/extra3.png" width="14" height="45" />
  <animation>
   <frame tileid="12" duration="700" />
   <frame tileid="13" duration="700" />
   <frame tileid="14" duration="700" />
  </animation>
 </tile>
 <tile id="13">
  <image source="../../assets/art/scenes/clubhouse/extra3_1.png" width="14" height="45" />
 </tile>
 <tile id="14">
  <image source="../../assets/art/scenes/clubhouse/extra3_2.png" width="14" height="45" />
 </tile>
 <tile id="15">
  <image source="../../assets/art/scenes/clubhouse/extra4.png" width="14" height="45" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/scenes/clubhouse/extra5.png" width="14" height="45" />
  <animation>
   <frame tileid="16" duration="840" />
   <frame tileid="17" duration="840" />
   <frame tileid="18" duration="840" />
  </animation>
 </tile>
 <tile id="17">
  <image source="../../assets/art/scenes/clubhouse/extra5_1.png" width="14" height="45" />
 </tile>
 <tile id="18">
  <image source="../../assets/art/scenes/clubhouse/extra5_2.png" width="14" height="45" />
 </tile>
 <tile id="19">
  <image source="../../assets/art/scenes/clubhouse/extra6.png" width="15" height="47" />
 </tile>
 <tile id="20">
  <image source="../../assets/art/scenes/clubhouse/extra7.png" width="15" height="45" />
  <animation>
   <frame tileid="20" duration="980" />
   <frame tileid="21" duration="980" />
   <frame tileid="22" duration="980" />
  </animation>
 </tile>
 <tile id="21">
  <image source="../../assets/art/scenes/clubhouse/extra7_1.png" width="15" height="45" />
 </tile>
 <tile id="22">
  <image source="../../assets/art/scenes/clubhouse/extra7_2.png" width="15" height="45" />
 </tile>
 <tile id="23">
  <image source="../../assets/art/scenes/clubhouse/extra8.png" width="18" height="45" />
 </tile>
 <tile id="24">
  <image source="../../assets/art/scenes/clubhouse/extra9.png" width="13" height="45" />
 </tile>
 <tile id="25">
  <image source="../../assets/art/scenes/clubhouse/extra10.png" width="16" height="44" />
 </tile>
 <tile id="26">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/round_table.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/round_table.png" width="37" height="31" />
 </tile>
 <tile id="27">
  <image source="../../assets/art/scenes/clubhouse/chair.png" width="18" height="30" />
 </tile>
 <tile id="28">
  <image source="../../assets/art/scenes/clubhouse/extra11.png" width="22" height="40" />
  <animation>
   <frame tileid="28" duration="900" />
   <frame tileid="29" duration="900" />
   <frame tileid="30" duration="900" />
  </animation>
 </tile>
 <tile id="29">
  <image source="../../assets/art/scenes/clubhouse/extra11_1.png" width="22" height="40" />
 </tile>
 <tile id="30">
  <image source="../../assets/art/scenes/clubhouse/extra11_2.png" width="22" height="40" />
 </tile>
 <tile id="31">
  <image source="../../assets/art/scenes/clubhouse/extra12.png" width="22" height="39" />
  <animation>
   <frame tileid="31" duration="1260" />
   <frame tileid="32" duration="1260" />
   <frame tileid="33" duration="1260" />
  </animation>
 </tile>
 <tile id="32">
  <image source="../../assets/art/scenes/clubhouse/extra12_1.png" width="22" height="39" />
 </tile>
 <tile id="33">
  <image source="../../assets/art/scenes/clubhouse/extra12_2.png" width="22" height="39" />
 </tile>
 <tile id="34">
  <image source="../../assets/art/scenes/clubhouse/dust_sheet.png" width="64" height="47" />
 </tile>
 <tile id="35">
  <image source="../../assets/art/scenes/clubhouse/dust_sheet2.png" width="42" height="47" />
 </tile>
 <tile id="36">
  <image source="../../assets/art/scenes/clubhouse/dust_sheet3.png" width="84" height="47" />
 </tile>
 <tile id="37">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/table3.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/table3.png" width="63" height="29" />
 </tile>
 <tile id="38">
  <image source="../../assets/art/scenes/clubhouse/biplane.png" width="48" height="33" />
 </tile>
 <tile id="39">
  <image source="../../assets/art/scenes/clubhouse/pennants.png" width="221" height="18" />
 </tile>
 <tile id="40">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/pendant.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/pendant.png" width="19" height="35" />
 </tile>
 <tile id="41">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/shaft.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/shaft.png" width="93" height="130" />
 </tile>
 <tile id="42">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/clubhouse/shaft2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/clubhouse/shaft2.png" width="142" height="121" />
 </tile>
</tileset>
