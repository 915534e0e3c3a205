<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_bay_props" tilewidth="324" tileheight="157" tilecount="61" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/obero/bay/surf.png" width="58" height="13" />
  <animation>
   <frame tileid="0" duration="390" />
   <frame tileid="1" duration="390" />
   <frame tileid="2" duration="390" />
   <frame tileid="3" duration="390" />
   <frame tileid="4" duration="390" />
   <frame tileid="5" duration="390" />
  </animation>
 </tile>
 <tile id="1">
  <image source="../../assets/art/obero/bay/surf_1.png" width="58" height="13" />
 </tile>
 <tile id="2">
  <image source="../../assets/art/obero/bay/surf_2.png" width="58" height="13" />
 </tile>
 <tile id="3">
  <image source="../../assets/art/obero/bay/surf_3.png" width="58" height="13" />
 </tile>
 <tile id="4">
  <image source="../../assets/art/obero/bay/surf_4.png" width="58" height="13" />
 </tile>
 <tile id="5">
  <image source="../../assets/art/obero/bay/surf_5.png" width="58" height="13" />
 </tile>
 <tile id="6">
  <image source="../../assets/art/obero/lighthouse/surf.png" width="84" height="13" />
  <animation>
   <frame tileid="6" duration="410" />
   <frame tileid="7" duration="410" />
   <frame tileid="8" duration="410" />
   <frame tileid="9" duration="410" />
   <frame tileid="10" duration="410" />
   <frame tileid="11" duration="410" />
  </animation>
 </tile>
 <tile id="7">
  <image source="../../assets/art/obero/lighthouse/surf_1.png" width="84" height="13" />
 </tile>
 <tile id="8">
  <image source="../../assets/art/obero/lighthouse/surf_2.png" width="84" height="13" />
 </tile>
 <tile id="9">
  <image source="../../assets/art/obero/lighthouse/surf_3.png" width="84" height="13" />
 </tile>
 <tile id="10">
  <image source="../../assets/art/obero/lighthouse/surf_4.png" width="84" height="13" />
 </tile>
 <tile id="11">
  <image source="../../assets/art/obero/lighthouse/surf_5.png" width="84" height="13" />
 </tile>
 <tile id="12">
  <image source="../../assets/art/obero/bay/surf3.png" width="31" height="15" />
  <animation>
   <frame tileid="12" duration="360" />
   <frame tileid="13" duration="360" />
   <frame tileid="14" duration="360" />
   <frame tileid="15" duration="360" />
   <frame tileid="16" duration="360" />
   <frame tileid="17" duration="360" />
  </animation>
 </tile>
 <tile id="13">
  <image source="../../assets/art/obero/bay/surf3_1.png" width="31" height="15" />
 </tile>
 <tile id="14">
  <image source="../../assets/art/obero/bay/surf3_2.png" width="31" height="15" />
 </tile>
 <tile id="15">
  <image source="../../assets/art/obero/bay/surf3_3.png" width="31" height="15" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/obero/bay/surf3_4.png" width="31" height="15" />
 </tile>
 <tile id="17">
  <image source="../../assets/art/obero/bay/surf3_5.png" width="31" height="15" />
 </tile>
 <tile id="18">
  <image source="../../assets/art/obero/lifeboat/surf.png" width="63" height="13" />
  <animation>
   <frame tileid="18" duration="400" />
   <frame tileid="19" duration="400" />
   <frame tileid="20" duration="400" />
   <frame tileid="21" duration="400" />
   <frame tileid="22" duration="400" />
   <frame tileid="23" duration="400" />
  </animation>
 </tile>
 <tile id="19">
  <image source="../../assets/art/obero/lifeboat/surf_1.png" width="63" height="13" />
 </tile>
 <tile id="20">
  <image source="../../assets/art/obero/lifeboat/surf_2.png" width="63" height="13" />
 </tile>
 <tile id="21">
  <image source="../../assets/art/obero/lifeboat/surf_3.png" width="63" height="13" />
 </tile>
 <tile id="22">
  <image source="../../assets/art/obero/lifeboat/surf_4.png" width="63" height="13" />
 </tile>
 <tile id="23">
  <image source="../../assets/art/obero/lifeboat/surf_5.png" width="63" height="13" />
 </tile>
 <tile id="24">
  <image source="../../assets/art/obero/bay/surf5.png" width="30" height="13" />
  <animation>
   <frame tileid="24" duration="350" />
   <frame tileid="25" duration="350" />
   <frame tileid="26" duration="350" />
   <frame tileid="27" duration="350" />
   <frame tileid="28" duration="350" />
   <frame tileid="29" duration="350" />
  </animation>
 </tile>
 <tile id="25">
  <image source="../../assets/art/obero/bay/surf5_1.png" width="30" height="13" />
 </tile>
 <tile id="26">
  <image source="../../assets/art/obero/bay/surf5_2.png" width="30" height="13" />
 </tile>
 <tile id="27">
  <image source="../../assets/art/obero/bay/surf5_3.png" width="30" height="13" />
 </tile>
 <tile id="28">
  <image source="../../assets/art/obero/bay/surf5_4.png" width="30" height="13" />
 </tile>
 <tile id="29">
  <image source="../../assets/art/obero/bay/surf5_5.png" width="30" height="13" />
 </tile>
 <tile id="30">
  <image source="../../assets/art/obero/bay/signpost.png" width="72" height="42" />
 </tile>
 <tile id="31">
  <image source="../../assets/art/obero/bay/dory.png" width="75" height="38" />
 </tile>
 <tile id="32">
  <image source="../../assets/art/obero/bay/anchor.png" width="30" height="39" />
 </tile>
 <tile id="33">
  <image source="../../assets/art/obero/bay/boulder.png" width="25" height="19" />
 </tile>
 <tile id="34">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/bay/lamp_post.glow.png" />
  </properties>
  <image source="../../assets/art/obero/bay/lamp_post.png" width="28" height="61" />
 </tile>
 <tile id="35">
  <image source="../../assets/art/obero/bay/chest.png" width="35" height="28" />
 </tile>
 <tile id="36">
  <image source="../../assets/art/obero/bay/ripple.png" width="43" height="15" />
  <animation>
   <frame tileid="36" duration="518" />
   <frame tileid="37" duration="518" />
   <frame tileid="38" duration="518" />
   <frame tileid="39" duration="518" />
   <frame tileid="40" duration="518" />
  </animation>
 </tile>
 <tile id="37">
  <image source="../../assets/art/obero/bay/ripple_1.png" width="43" height="15" />
 </tile>
 <tile id="38">
  <image source="../../assets/art/obero/bay/ripple_2.png" width="43" height="15" />
 </tile>
 <tile id="39">
  <image source="../../assets/art/obero/bay/ripple_3.png" width="43" height="15" />
 </tile>
 <tile id="40">
  <image source="../../assets/art/obero/bay/ripple_4.png" width="43" height="15" />
 </tile>
 <tile id="41">
  <image source="../../assets/art/obero/bay/piling.png" width="13" height="35" />
 </tile>
 <tile id="42">
  <image source="../../assets/art/obero/bay/piling2.png" width="13" height="38" />
 </tile>
 <tile id="43">
  <image source="../../assets/art/obero/bay/piling3.png" width="13" height="31" />
 </tile>
 <tile id="44">
  <image source="../../assets/art/obero/bay/piling4.png" width="13" height="34" />
 </tile>
 <tile id="45">
  <image source="../../assets/art/obero/bay/piling5.png" width="13" height="27" />
 </tile>
 <tile id="46">
  <image source="../../assets/art/obero/bay/piling6.png" width="13" height="30" />
 </tile>
 <tile id="47">
  <image source="../../assets/art/obero/bay/piling7.png" width="13" height="23" />
 </tile>
 <tile id="48">
  <image source="../../assets/art/obero/bay/ribs.png" width="97" height="33" />
 </tile>
 <tile id="49">
  <image source="../../assets/art/obero/bay/pots.png" width="33" height="33" />
 </tile>
 <tile id="50">
  <image source="../../assets/art/obero/bay/pots2.png" width="31" height="21" />
 </tile>
 <tile id="51">
  <image source="../../assets/art/obero/bay/boulder2.png" width="29" height="22" />
 </tile>
 <tile id="52">
  <image source="../../assets/art/obero/bay/boulder3.png" width="21" height="15" />
 </tile>
 <tile id="53">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/bay/wheelhouse.glow.png" />
  </properties>
  <image source="../../assets/art/obero/bay/wheelhouse.png" width="76" height="88" />
 </tile>
 <tile id="54">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/bay/hatch.glow.png" />
  </properties>
  <image source="../../assets/art/obero/bay/hatch.png" width="53" height="34" />
 </tile>
 <tile id="55">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/bay/mast.glow.png" />
  </properties>
  <image source="../../assets/art/obero/bay/mast.png" width="153" height="111" />
 </tile>
 <tile id="56">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/bay/tower.glow.png" />
  </properties>
  <image source="../../assets/art/obero/bay/tower.png" width="65" height="157" />
 </tile>
 <tile id="57">
  <image source="../../assets/art/obero/bay/cask.png" width="25" height="34" />
 </tile>
 <tile id="58">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/bay/tower2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/bay/tower2.png" width="65" height="157" />
 </tile>
 <tile id="59">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/bay/beam.png" />
  </properties>
  <image source="../../assets/art/obero/bay/beam.png" width="324" height="74" />
 </tile>
 <tile id="60">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/bay/homecomer.glow.png" />
  </properties>
  <image source="../../assets/art/obero/bay/homecomer.png" width="113" height="68" />
 </tile>
</tileset>
