<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scene_rink_props" tilewidth="93" tileheight="130" tilecount="19" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/score_clock.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/score_clock.png" width="87" height="64" />
 </tile>
 <tile id="1">
  <image source="../../assets/art/scenes/rink/score_clock2.png" width="87" height="64" />
 </tile>
 <tile id="2">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/drip.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/drip.png" width="43" height="118" />
  <animation>
   <frame tileid="2" duration="170" />
   <frame tileid="3" duration="170" />
   <frame tileid="4" duration="170" />
   <frame tileid="5" duration="170" />
   <frame tileid="6" duration="170" />
   <frame tileid="7" duration="170" />
   <frame tileid="8" duration="170" />
   <frame tileid="9" duration="170" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/drip_1.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/drip_1.png" width="43" height="118" />
 </tile>
 <tile id="4">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/drip_2.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/drip_2.png" width="43" height="118" />
 </tile>
 <tile id="5">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/drip_3.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/drip_3.png" width="43" height="118" />
 </tile>
 <tile id="6">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/drip_4.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/drip_4.png" width="43" height="118" />
 </tile>
 <tile id="7">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/drip_5.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/drip_5.png" width="43" height="118" />
 </tile>
 <tile id="8">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/drip_6.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/drip_6.png" width="43" height="118" />
 </tile>
 <tile id="9">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/drip_7.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/drip_7.png" width="43" height="118" />
 </tile>
 <tile id="10">
  <image source="../../assets/art/scenes/rink/bench.png" width="67" height="32" />
 </tile>
 <tile id="11">
  <image source="../../assets/art/obero/inn_ground/brooms.png" width="19" height="41" />
 </tile>
 <tile id="12">
  <image source="../../assets/art/scenes/rink/net.png" width="29" height="37" />
 </tile>
 <tile id="13">
  <image source="../../assets/art/scenes/rink/flooder.png" width="63" height="37" />
 </tile>
 <tile id="14">
  <image source="../../assets/art/scenes/rink/trestle.png" width="65" height="27" />
 </tile>
 <tile id="15">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/pendant.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/pendant.png" width="19" height="77" />
 </tile>
 <tile id="16">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/shaft.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/shaft.png" width="93" height="130" />
 </tile>
 <tile id="17">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/pendant2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/pendant2.png" width="19" height="63" />
 </tile>
 <tile id="18">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/shaft2.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/shaft2.png" width="93" height="130" />
 </tile>
</tileset>
