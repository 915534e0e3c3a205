<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_junkyard_props" tilewidth="380" tileheight="118" tilecount="59" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/obero/junkyard/chain_link.png" width="78" height="25" />
 </tile>
 <tile id="1">
  <image source="../../assets/art/obero/junkyard/chain_link2.png" width="380" height="25" />
 </tile>
 <tile id="2">
  <image source="../../assets/art/obero/junkyard/ajar.png" width="23" height="64" />
 </tile>
 <tile id="3">
  <image source="../../assets/art/obero/junkyard/kennel.png" width="39" height="39" />
 </tile>
 <tile id="4">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/junkyard/lamp_post.glow.png" />
  </properties>
  <image source="../../assets/art/obero/junkyard/lamp_post.png" width="28" height="77" />
 </tile>
 <tile id="5">
  <image source="../../assets/art/obero/jail/tyres.png" width="23" height="29" />
 </tile>
 <tile id="6">
  <image source="../../assets/art/obero/jail/tyres2.png" width="23" height="19" />
 </tile>
 <tile id="7">
  <image source="../../assets/art/obero/junkyard/post_box.png" width="26" height="39" />
 </tile>
 <tile id="8">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/junkyard/stack.glow.png" />
  </properties>
  <image source="../../assets/art/obero/junkyard/stack.png" width="106" height="82" />
 </tile>
 <tile id="9">
  <image source="../../assets/art/obero/junkyard/tyres3.png" width="23" height="39" />
 </tile>
 <tile id="10">
  <image source="../../assets/art/obero/junkyard/tyres4.png" width="23" height="24" />
 </tile>
 <tile id="11">
  <image source="../../assets/art/obero/junkyard/stack2.png" width="112" height="100" />
 </tile>
 <tile id="12">
  <image source="../../assets/art/obero/junkyard/tyres5.png" width="23" height="34" />
 </tile>
 <tile id="13">
  <image source="../../assets/art/obero/junkyard/derelict.png" width="102" height="63" />
 </tile>
 <tile id="14">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/junkyard/derelict2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/junkyard/derelict2.png" width="102" height="56" />
 </tile>
 <tile id="15">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/junkyard/icebox.glow.png" />
  </properties>
  <image source="../../assets/art/obero/junkyard/icebox.png" width="35" height="56" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/obero/inn_ground/fridge.png" width="33" height="57" />
 </tile>
 <tile id="17">
  <image source="../../assets/art/obero/junkyard/chest.png" width="49" height="30" />
 </tile>
 <tile id="18">
  <image source="../../assets/art/obero/junkyard/icebox2.png" width="31" height="49" />
 </tile>
 <tile id="19">
  <image source="../../assets/art/obero/inn_ground/washer.png" width="33" height="43" />
 </tile>
 <tile id="20">
  <image source="../../assets/art/obero/junkyard/chalked_icebox.png" width="29" height="47" />
 </tile>
 <tile id="21">
  <image source="../../assets/art/obero/junkyard/chalked_icebox2.png" width="47" height="30" />
 </tile>
 <tile id="22">
  <image source="../../assets/art/obero/junkyard/chalked_icebox3.png" width="29" height="47" />
 </tile>
 <tile id="23">
  <image source="../../assets/art/obero/junkyard/chalked_icebox4.png" width="47" height="30" />
 </tile>
 <tile id="24">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/junkyard/press.glow.png" />
  </properties>
  <image source="../../assets/art/obero/junkyard/press.png" width="134" height="118" />
  <animation>
   <frame tileid="24" duration="620" />
   <frame tileid="25" duration="620" />
   <frame tileid="26" duration="620" />
   <frame tileid="27" duration="620" />
   <frame tileid="28" duration="620" />
   <frame tileid="29" duration="620" />
  </animation>
 </tile>
 <tile id="25">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/junkyard/press_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/junkyard/press_1.png" width="134" height="118" />
 </tile>
 <tile id="26">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/junkyard/press_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/junkyard/press_2.png" width="134" height="118" />
 </tile>
 <tile id="27">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/junkyard/press_3.glow.png" />
  </properties>
  <image source="../../assets/art/obero/junkyard/press_3.png" width="134" height="118" />
 </tile>
 <tile id="28">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/junkyard/press_4.glow.png" />
  </properties>
  <image source="../../assets/art/obero/junkyard/press_4.png" width="134" height="118" />
 </tile>
 <tile id="29">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/junkyard/press_5.glow.png" />
  </properties>
  <image source="../../assets/art/obero/junkyard/press_5.png" width="134" height="118" />
 </tile>
 <tile id="30">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/junkyard/cab.glow.png" />
  </properties>
  <image source="../../assets/art/obero/junkyard/cab.png" width="33" height="60" />
 </tile>
 <tile id="31">
  <image source="../../assets/art/obero/junkyard/bale.png" width="31" height="32" />
 </tile>
 <tile id="32">
  <image source="../../assets/art/obero/junkyard/barrel.png" width="21" height="30" />
 </tile>
 <tile id="33">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/junkyard/desk.glow.png" />
  </properties>
  <image source="../../assets/art/obero/junkyard/desk.png" width="62" height="37" />
 </tile>
 <tile id="34">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/junkyard/cabinet.glow.png" />
  </properties>
  <image source="../../assets/art/obero/junkyard/cabinet.png" width="27" height="38" />
 </tile>
 <tile id="35">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/junkyard/stove.glow.png" />
  </properties>
  <image source="../../assets/art/obero/junkyard/stove.png" width="25" height="49" />
  <animation>
   <frame tileid="35" duration="220" />
   <frame tileid="36" duration="220" />
   <frame tileid="37" duration="220" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/junkyard/stove_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/junkyard/stove_1.png" width="25" height="49" />
 </tile>
 <tile id="37">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/junkyard/stove_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/junkyard/stove_2.png" width="25" height="49" />
 </tile>
 <tile id="38">
  <image source="../../assets/art/obero/junkyard/sink.png" width="45" height="43" />
 </tile>
 <tile id="39">
  <image source="../../assets/art/obero/junkyard/cupboard.png" width="27" height="61" />
 </tile>
 <tile id="40">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/junkyard/table.glow.png" />
  </properties>
  <image source="../../assets/art/obero/junkyard/table.png" width="47" height="29" />
 </tile>
 <tile id="41">
  <image source="../../assets/art/obero/cannery/chair.png" width="18" height="30" />
 </tile>
 <tile id="42">
  <image source="../../assets/art/obero/junkyard/bed.png" width="34" height="74" />
 </tile>
 <tile id="43">
  <image source="../../assets/art/obero/junkyard/chest2.png" width="33" height="28" />
 </tile>
 <tile id="44">
  <image source="../../assets/art/obero/junkyard/ball.png" width="11" height="30" />
  <animation>
   <frame tileid="44" duration="130" />
   <frame tileid="45" duration="130" />
   <frame tileid="46" duration="130" />
   <frame tileid="47" duration="130" />
   <frame tileid="48" duration="130" />
   <frame tileid="49" duration="130" />
   <frame tileid="50" duration="130" />
  </animation>
 </tile>
 <tile id="45">
  <image source="../../assets/art/obero/junkyard/ball_1.png" width="11" height="30" />
 </tile>
 <tile id="46">
  <image source="../../assets/art/obero/junkyard/ball_2.png" width="11" height="30" />
 </tile>
 <tile id="47">
  <image source="../../assets/art/obero/junkyard/ball_3.png" width="11" height="30" />
 </tile>
 <tile id="48">
  <image source="../../assets/art/obero/junkyard/ball_3.png" width="11" height="30" />
 </tile>
 <tile id="49">
  <image source="../../assets/art/obero/junkyard/ball_2.png" width="11" height="30" />
 </tile>
 <tile id="50">
  <image source="../../assets/art/obero/junkyard/ball_1.png" width="11" height="30" />
 </tile>
 <tile id="51">
  <image source="../../assets/art/obero/junkyard/model_plane.png" width="18" height="23" />
  <animation>
   <frame tileid="51" duration="420" />
   <frame tileid="52" duration="420" />
   <frame tileid="53" duration="420" />
   <frame tileid="54" duration="420" />
   <frame tileid="55" duration="420" />
   <frame tileid="56" duration="420" />
   <frame tileid="57" duration="420" />
   <frame tileid="58" duration="420" />
  </animation>
 </tile>
 <tile id="52">
  <image source="../../assets/art/obero/junkyard/model_plane_1.png" width="18" height="23" />
 </tile>
 <tile id="53">
  <image source="../../assets/art/obero/junkyard/model_plane_2.png" width="18" height="23" />
 </tile>
 <tile id="54">
  <image source="../../assets/art/obero/junkyard/model_plane_1.png" width="18" height="23" />
 </tile>
 <tile id="55">
  <image source="../../assets/art/obero/junkyard/model_plane.png" width="18" height="23" />
 </tile>
 <tile id="56">
  <image source="../../assets/art/obero/junkyard/model_plane_5.png" width="18" height="23" />
 </tile>
 <tile id="57">
  <image source="../../assets/art/obero/junkyard/model_plane_6.png" width="18" height="23" />
 </tile>
 <tile id="58">
  <image source="../../assets/art/obero/junkyard/model_plane_5.png" width="18" height="23" />
 </tile>
</tileset>
