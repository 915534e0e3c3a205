<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scene_time_machine_props" tilewidth="139" tileheight="140" tilecount="28" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/scenes/time_machine/porch_rail.png" width="86" height="18" />
 </tile>
 <tile id="1">
  <image source="../../assets/art/scenes/time_machine/chimney.png" width="45" height="78" />
 </tile>
 <tile id="2">
  <image source="../../assets/art/scenes/time_machine/aerial.png" width="77" height="140" />
 </tile>
 <tile id="3">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/core.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/core.png" width="45" height="102" />
  <animation>
   <frame tileid="3" duration="170" />
   <frame tileid="4" duration="170" />
   <frame tileid="5" duration="170" />
   <frame tileid="6" duration="170" />
   <frame tileid="7" duration="170" />
   <frame tileid="8" duration="170" />
   <frame tileid="9" duration="170" />
   <frame tileid="10" duration="170" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/core_1.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/core_1.png" width="45" height="102" />
 </tile>
 <tile id="5">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/core_2.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/core_2.png" width="45" height="102" />
 </tile>
 <tile id="6">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/core_3.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/core_3.png" width="45" height="102" />
 </tile>
 <tile id="7">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/core_4.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/core_4.png" width="45" height="102" />
 </tile>
 <tile id="8">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/core_5.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/core_5.png" width="45" height="102" />
 </tile>
 <tile id="9">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/core_6.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/core_6.png" width="45" height="102" />
 </tile>
 <tile id="10">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/core_7.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/core_7.png" width="45" height="102" />
 </tile>
 <tile id="11">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/clutter.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/clutter.png" width="8" height="9" />
 </tile>
 <tile id="12">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/engine.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/engine.png" width="97" height="96" />
  <animation>
   <frame tileid="12" duration="170" />
   <frame tileid="13" duration="170" />
   <frame tileid="14" duration="170" />
   <frame tileid="15" duration="170" />
   <frame tileid="16" duration="170" />
   <frame tileid="17" duration="170" />
   <frame tileid="18" duration="170" />
   <frame tileid="19" duration="170" />
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/engine_1.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/engine_1.png" width="97" height="96" />
 </tile>
 <tile id="14">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/engine_2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/engine_2.png" width="97" height="96" />
 </tile>
 <tile id="15">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/engine_3.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/engine_3.png" width="97" height="96" />
 </tile>
 <tile id="16">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/engine_4.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/engine_4.png" width="97" height="96" />
 </tile>
 <tile id="17">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/engine_5.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/engine_5.png" width="97" height="96" />
 </tile>
 <tile id="18">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/engine_6.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/engine_6.png" width="97" height="96" />
 </tile>
 <tile id="19">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/engine_7.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/engine_7.png" width="97" height="96" />
 </tile>
 <tile id="20">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/growth.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/growth.png" width="139" height="132" />
  <animation>
   <frame tileid="20" duration="240" />
   <frame tileid="21" duration="240" />
   <frame tileid="22" duration="240" />
   <frame tileid="23" duration="240" />
   <frame tileid="24" duration="240" />
   <frame tileid="25" duration="240" />
   <frame tileid="26" duration="240" />
   <frame tileid="27" duration="240" />
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/growth_1.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/growth_1.png" width="139" height="132" />
 </tile>
 <tile id="22">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/growth_2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/growth_2.png" width="139" height="132" />
 </tile>
 <tile id="23">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/growth_3.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/growth_3.png" width="139" height="132" />
 </tile>
 <tile id="24">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/growth_4.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/growth_4.png" width="139" height="132" />
 </tile>
 <tile id="25">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/growth_5.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/growth_5.png" width="139" height="132" />
 </tile>
 <tile id="26">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/growth_6.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/growth_6.png" width="139" height="132" />
 </tile>
 <tile id="27">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/time_machine/growth_7.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/time_machine/growth_7.png" width="139" height="132" />
 </tile>
</tileset>
