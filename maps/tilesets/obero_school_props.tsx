<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_school_props" tilewidth="89" tileheight="112" tilecount="56" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/obero/school/ajar.png" width="23" height="64" />
 </tile>
 <tile id="1">
  <image source="../../assets/art/obero/school/lockers.png" width="89" height="56" />
 </tile>
 <tile id="2">
  <image source="../../assets/art/obero/school/hamper.png" width="39" height="38" />
 </tile>
 <tile id="3">
  <image source="../../assets/art/obero/school/fallen_beam.png" width="47" height="18" />
 </tile>
 <tile id="4">
  <image source="../../assets/art/obero/school/desk.png" width="56" height="37" />
 </tile>
 <tile id="5">
  <image source="../../assets/art/obero/school/cupboard.png" width="39" height="60" />
 </tile>
 <tile id="6">
  <image source="../../assets/art/obero/school/globe.png" width="15" height="20" />
 </tile>
 <tile id="7">
  <image source="../../assets/art/obero/school/pupil_desk.png" width="25" height="27" />
 </tile>
 <tile id="8">
  <image source="../../assets/art/obero/school/pupil_desk2.png" width="25" height="27" />
 </tile>
 <tile id="9">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/school/embers.png" />
  </properties>
  <image source="../../assets/art/obero/school/embers.png" width="35" height="17" />
  <animation>
   <frame tileid="9" duration="420" />
   <frame tileid="10" duration="420" />
   <frame tileid="11" duration="420" />
   <frame tileid="12" duration="420" />
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/school/embers_1.png" />
  </properties>
  <image source="../../assets/art/obero/school/embers_1.png" width="35" height="17" />
 </tile>
 <tile id="11">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/school/embers_2.png" />
  </properties>
  <image source="../../assets/art/obero/school/embers_2.png" width="35" height="17" />
 </tile>
 <tile id="12">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/school/embers_3.png" />
  </properties>
  <image source="../../assets/art/obero/school/embers_3.png" width="35" height="17" />
 </tile>
 <tile id="13">
  <image source="../../assets/art/obero/school/bench.png" width="39" height="32" />
 </tile>
 <tile id="14">
  <image source="../../assets/art/obero/school/cupboard2.png" width="35" height="62" />
 </tile>
 <tile id="15">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/school/desk2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/school/desk2.png" width="46" height="37" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/obero/school/skeleton.png" width="19" height="57" />
  <animation>
   <frame tileid="16" duration="700" />
   <frame tileid="17" duration="700" />
   <frame tileid="18" duration="700" />
   <frame tileid="19" duration="700" />
  </animation>
 </tile>
 <tile id="17">
  <image source="../../assets/art/obero/school/skeleton_1.png" width="19" height="57" />
 </tile>
 <tile id="18">
  <image source="../../assets/art/obero/school/skeleton.png" width="19" height="57" />
 </tile>
 <tile id="19">
  <image source="../../assets/art/obero/school/skeleton_3.png" width="19" height="57" />
 </tile>
 <tile id="20">
  <image source="../../assets/art/obero/school/screen.png" width="39" height="49" />
 </tile>
 <tile id="21">
  <image source="../../assets/art/obero/school/bed.png" width="34" height="74" />
 </tile>
 <tile id="22">
  <image source="../../assets/art/obero/school/climbing_rope.png" width="17" height="84" />
  <animation>
   <frame tileid="22" duration="260" />
   <frame tileid="23" duration="260" />
   <frame tileid="24" duration="260" />
   <frame tileid="25" duration="260" />
   <frame tileid="26" duration="260" />
   <frame tileid="27" duration="260" />
   <frame tileid="28" duration="260" />
   <frame tileid="29" duration="260" />
  </animation>
 </tile>
 <tile id="23">
  <image source="../../assets/art/obero/school/climbing_rope_1.png" width="17" height="84" />
 </tile>
 <tile id="24">
  <image source="../../assets/art/obero/school/climbing_rope_2.png" width="17" height="84" />
 </tile>
 <tile id="25">
  <image source="../../assets/art/obero/school/climbing_rope_1.png" width="17" height="84" />
 </tile>
 <tile id="26">
  <image source="../../assets/art/obero/school/climbing_rope.png" width="17" height="84" />
 </tile>
 <tile id="27">
  <image source="../../assets/art/obero/school/climbing_rope_5.png" width="17" height="84" />
 </tile>
 <tile id="28">
  <image source="../../assets/art/obero/school/climbing_rope_6.png" width="17" height="84" />
 </tile>
 <tile id="29">
  <image source="../../assets/art/obero/school/climbing_rope_5.png" width="17" height="84" />
 </tile>
 <tile id="30">
  <image source="../../assets/art/obero/school/lockers2.png" width="17" height="54" />
 </tile>
 <tile id="31">
  <image source="../../assets/art/obero/school/hamper2.png" width="39" height="38" />
 </tile>
 <tile id="32">
  <image source="../../assets/art/obero/school/vaulting_horse.png" width="45" height="37" />
 </tile>
 <tile id="33">
  <image source="../../assets/art/obero/junkyard/ball.png" width="11" height="30" />
  <animation>
   <frame tileid="33" duration="130" />
   <frame tileid="34" duration="130" />
   <frame tileid="35" duration="130" />
   <frame tileid="36" duration="130" />
   <frame tileid="37" duration="130" />
   <frame tileid="38" duration="130" />
   <frame tileid="39" duration="130" />
  </animation>
 </tile>
 <tile id="34">
  <image source="../../assets/art/obero/junkyard/ball_1.png" width="11" height="30" />
 </tile>
 <tile id="35">
  <image source="../../assets/art/obero/junkyard/ball_2.png" width="11" height="30" />
 </tile>
 <tile id="36">
  <image source="../../assets/art/obero/junkyard/ball_3.png" width="11" height="30" />
 </tile>
 <tile id="37">
  <image source="../../assets/art/obero/junkyard/ball_3.png" width="11" height="30" />
 </tile>
 <tile id="38">
  <image source="../../assets/art/obero/junkyard/ball_2.png" width="11" height="30" />
 </tile>
 <tile id="39">
  <image source="../../assets/art/obero/junkyard/ball_1.png" width="11" height="30" />
 </tile>
 <tile id="40">
  <image source="../../assets/art/obero/school/drip.png" width="15" height="39" />
  <animation>
   <frame tileid="40" duration="190" />
   <frame tileid="41" duration="190" />
   <frame tileid="42" duration="190" />
   <frame tileid="43" duration="190" />
   <frame tileid="44" duration="190" />
   <frame tileid="45" duration="190" />
   <frame tileid="46" duration="190" />
   <frame tileid="47" duration="190" />
  </animation>
 </tile>
 <tile id="41">
  <image source="../../assets/art/obero/school/drip_1.png" width="15" height="39" />
 </tile>
 <tile id="42">
  <image source="../../assets/art/obero/school/drip_2.png" width="15" height="39" />
 </tile>
 <tile id="43">
  <image source="../../assets/art/obero/school/drip_3.png" width="15" height="39" />
 </tile>
 <tile id="44">
  <image source="../../assets/art/obero/school/drip_4.png" width="15" height="39" />
 </tile>
 <tile id="45">
  <image source="../../assets/art/obero/school/drip_5.png" width="15" height="39" />
 </tile>
 <tile id="46">
  <image source="../../assets/art/obero/school/drip_6.png" width="15" height="39" />
 </tile>
 <tile id="47">
  <image source="../../assets/art/obero/school/drip_7.png" width="15" height="39" />
 </tile>
 <tile id="48">
  <image source="../../assets/art/obero/school/boiler.png" width="72" height="112" />
 </tile>
 <tile id="49">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/school/firebox.glow.png" />
  </properties>
  <image source="../../assets/art/obero/school/firebox.png" width="37" height="42" />
  <animation>
   <frame tileid="49" duration="220" />
   <frame tileid="50" duration="220" />
   <frame tileid="51" duration="220" />
   <frame tileid="52" duration="220" />
  </animation>
 </tile>
 <tile id="50">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/school/firebox_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/school/firebox_1.png" width="37" height="42" />
 </tile>
 <tile id="51">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/school/firebox_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/school/firebox_2.png" width="37" height="42" />
 </tile>
 <tile id="52">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/school/firebox_3.glow.png" />
  </properties>
  <image source="../../assets/art/obero/school/firebox_3.png" width="37" height="42" />
 </tile>
 <tile id="53">
  <image source="../../assets/art/obero/school/heap.png" width="53" height="31" />
 </tile>
 <tile id="54">
  <image source="../../assets/art/obero/school/chest.png" width="31" height="23" />
 </tile>
 <tile id="55">
  <image source="../../assets/art/obero/cannery/barrel.png" width="21" height="30" />
 </tile>
</tileset>
