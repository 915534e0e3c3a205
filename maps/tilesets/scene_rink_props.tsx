<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scene_rink_props" tilewidth="103" tileheight="149" tilecount="23" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/score_clock.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/score_clock.png" width="87" height="64" />
 </tile>
 <tile id="1">
  <image source="../../assets/art/scenes/rink/extra.png" width="22" height="40" />
 </tile>
 <tile id="2">
  <image source="../../assets/art/scenes/rink/score_clock2.png" width="87" height="64" />
 </tile>
 <tile id="3">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/drip.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/drip.png" width="43" height="118" />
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
   <property name="glow" type="file" value="../../assets/art/scenes/rink/drip_1.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/drip_1.png" width="43" height="118" />
 </tile>
 <tile id="5">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/drip_2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/drip_2.png" width="43" height="118" />
 </tile>
 <tile id="6">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/drip_3.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/drip_3.png" width="43" height="118" />
 </tile>
 <tile id="7">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/drip_4.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/drip_4.png" width="43" height="118" />
 </tile>
 <tile id="8">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/drip_5.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/drip_5.png" width="43" height="118" />
 </tile>
 <tile id="9">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/drip_6.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/drip_6.png" width="43" height="118" />
 </tile>
 <tile id="10">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/drip_7.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/drip_7.png" width="43" height="118" />
 </tile>
 <tile id="11">
  <image source="../../assets/art/scenes/rink/flooder.png" width="63" height="37" />
 </tile>
 <tile id="12">
  <image source="../../assets/art/scenes/rink/brooms.png" width="19" height="41" />
 </tile>
 <tile id="13">
  <image source="../../assets/art/scenes/rink/net.png" width="29" height="37" />
 </tile>
 <tile id="14">
  <image source="../../assets/art/scenes/rink/extra2.png" width="31" height="45" />
  <animation>
   <frame tileid="14" duration="480" />
   <frame tileid="15" duration="480" />
  </animation>
 </tile>
 <tile id="15">
  <image source="../../assets/art/scenes/rink/extra2_1.png" width="31" height="45" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/scenes/rink/extra3.png" width="31" height="45" />
  <animation>
   <frame tileid="16" duration="528" />
   <frame tileid="17" duration="528" />
  </animation>
 </tile>
 <tile id="17">
  <image source="../../assets/art/scenes/rink/extra3_1.png" width="31" height="45" />
 </tile>
 <tile id="18">
  <image source="../../assets/art/scenes/rink/trestle.png" width="65" height="27" />
 </tile>
 <tile id="19">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/pendant.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/pendant.png" width="19" height="45" />
 </tile>
 <tile id="20">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/shaft.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/shaft.png" width="103" height="149" />
 </tile>
 <tile id="21">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/pendant2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/pendant2.png" width="19" height="63" />
 </tile>
 <tile id="22">
  <properties>
   <property name="glow" type="file" value="../../assets/art/scenes/rink/shaft2.glow.png" />
  </properties>
  <image source="../../assets/art/scenes/rink/shaft2.png" width="93" height="130" />
 </tile>
</tileset>
