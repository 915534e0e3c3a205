<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scene_home_props" tilewidth="99" tileheight="114" tilecount="27" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/scenes/home/curtain.png" width="15" height="50" />
 </tile>
 <tile id="1">
  <image source="../../assets/art/scenes/home/spruce.png" width="46" height="100" />
 </tile>
 <tile id="2">
  <image source="../../assets/art/scenes/home/spruce2.png" width="52" height="114" />
 </tile>
 <tile id="3">
  <image source="../../assets/art/scenes/home/spruce3.png" width="38" height="83" />
 </tile>
 <tile id="4">
  <image source="../../assets/art/scenes/home/spruce4.png" width="44" height="96" />
 </tile>
 <tile id="5">
  <image source="../../assets/art/scenes/home/sofa.png" width="83" height="43" />
 </tile>
 <tile id="6">
  <image source="../../assets/art/scenes/home/birdcage.png" width="19" height="57" />
 </tile>
 <tile id="7">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/home/television.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/home/television.png" width="53" height="77" />
  <animation>
   <frame tileid="7" duration="110" />
   <frame tileid="8" duration="110" />
   <frame tileid="9" duration="110" />
   <frame tileid="10" duration="110" />
   <frame tileid="11" duration="110" />
   <frame tileid="12" duration="110" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/home/television_1.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/home/television_1.png" width="53" height="77" />
 </tile>
 <tile id="9">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/home/television_2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/home/television_2.png" width="53" height="77" />
 </tile>
 <tile id="10">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/home/television_3.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/home/television_3.png" width="53" height="77" />
 </tile>
 <tile id="11">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/home/television_4.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/home/television_4.png" width="53" height="77" />
 </tile>
 <tile id="12">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/home/television_5.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/home/television_5.png" width="53" height="77" />
 </tile>
 <tile id="13">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/home/cabinet.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/home/cabinet.png" width="47" height="35" />
 </tile>
 <tile id="14">
  <image source="../../assets/art/scenes/home/table.png" width="23" height="31" />
 </tile>
 <tile id="15">
  <image source="../../assets/art/scenes/home/sofa2.png" width="41" height="43" />
 </tile>
 <tile id="16">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/home/table2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/home/table2.png" width="65" height="23" />
 </tile>
 <tile id="17">
  <image source="../../assets/art/scenes/home/crate.png" width="29" height="23" />
 </tile>
 <tile id="18">
  <image source="../../assets/art/scenes/home/table3.png" width="37" height="31" />
 </tile>
 <tile id="19">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/standard_lamp.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/home/standard_lamp.png" width="19" height="48" />
 </tile>
 <tile id="20">
  <image source="../../assets/art/obero/cannery/chair.png" width="18" height="30" />
 </tile>
 <tile id="21">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/home/leak.png" />
  </properties>
  <image source="../../assets/art/scenes/home/leak.png" width="99" height="66" />
  <animation>
   <frame tileid="21" duration="320" />
   <frame tileid="22" duration="320" />
   <frame tileid="23" duration="320" />
   <frame tileid="24" duration="320" />
   <frame tileid="25" duration="320" />
   <frame tileid="26" duration="320" />
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/home/leak_1.png" />
  </properties>
  <image source="../../assets/art/scenes/home/leak_1.png" width="99" height="66" />
 </tile>
 <tile id="23">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/home/leak_2.png" />
  </properties>
  <image source="../../assets/art/scenes/home/leak_2.png" width="99" height="66" />
 </tile>
 <tile id="24">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/home/leak_3.png" />
  </properties>
  <image source="../../assets/art/scenes/home/leak_3.png" width="99" height="66" />
 </tile>
 <tile id="25">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/home/leak_4.png" />
  </properties>
  <image source="../../assets/art/scenes/home/leak_4.png" width="99" height="66" />
 </tile>
 <tile id="26">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/home/leak_5.png" />
  </properties>
  <image source="../../assets/art/scenes/home/leak_5.png" width="99" height="66" />
 </tile>
</tileset>
