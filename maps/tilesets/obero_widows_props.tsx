<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_widows_props" tilewidth="233" tileheight="74" tilecount="67" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/obero/widows/ajar.png" width="23" height="64" />
 </tile>
 <tile id="1">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/widows/hearth.glow.png" />
  </properties>
  <image source="../../assets/art/obero/widows/hearth.png" width="56" height="68" />
 </tile>
 <tile id="2">
  <image source="../../assets/art/obero/widows/piano.png" width="58" height="49" />
 </tile>
 <tile id="3">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/widows/cabinet.glow.png" />
  </properties>
  <image source="../../assets/art/obero/widows/cabinet.png" width="37" height="30" />
 </tile>
 <tile id="4">
  <image source="../../assets/art/obero/widows/rocker.png" width="32" height="42" />
  <animation>
   <frame tileid="4" duration="200" />
   <frame tileid="5" duration="200" />
   <frame tileid="6" duration="200" />
   <frame tileid="7" duration="200" />
   <frame tileid="8" duration="200" />
   <frame tileid="9" duration="200" />
   <frame tileid="10" duration="200" />
   <frame tileid="11" duration="200" />
  </animation>
 </tile>
 <tile id="5">
  <image source="../../assets/art/obero/widows/rocker_1.png" width="32" height="42" />
 </tile>
 <tile id="6">
  <image source="../../assets/art/obero/widows/rocker_2.png" width="32" height="42" />
 </tile>
 <tile id="7">
  <image source="../../assets/art/obero/widows/rocker_1.png" width="32" height="42" />
 </tile>
 <tile id="8">
  <image source="../../assets/art/obero/widows/rocker.png" width="32" height="42" />
 </tile>
 <tile id="9">
  <image source="../../assets/art/obero/widows/rocker_5.png" width="32" height="42" />
 </tile>
 <tile id="10">
  <image source="../../assets/art/obero/widows/rocker_6.png" width="32" height="42" />
 </tile>
 <tile id="11">
  <image source="../../assets/art/obero/widows/rocker_5.png" width="32" height="42" />
 </tile>
 <tile id="12">
  <image source="../../assets/art/obero/widows/sofa.png" width="62" height="43" />
 </tile>
 <tile id="13">
  <image source="../../assets/art/obero/widows/round_table.png" width="37" height="31" />
 </tile>
 <tile id="14">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/widows/laid_table.glow.png" />
  </properties>
  <image source="../../assets/art/obero/widows/laid_table.png" width="215" height="62" />
 </tile>
 <tile id="15">
  <image source="../../assets/art/obero/widows/cupboard.png" width="49" height="66" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/obero/chapel/chair.png" width="30" height="18" />
 </tile>
 <tile id="17">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/widows/candles.glow.png" />
  </properties>
  <image source="../../assets/art/obero/widows/candles.png" width="14" height="37" />
  <animation>
   <frame tileid="17" duration="240" />
   <frame tileid="18" duration="240" />
   <frame tileid="19" duration="240" />
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/widows/candles_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/widows/candles_1.png" width="14" height="37" />
 </tile>
 <tile id="19">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/widows/candles_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/widows/candles_2.png" width="14" height="37" />
 </tile>
 <tile id="20">
  <image source="../../assets/art/obero/widows/treadle.png" width="45" height="43" />
  <animation>
   <frame tileid="20" duration="220" />
   <frame tileid="21" duration="220" />
  </animation>
 </tile>
 <tile id="21">
  <image source="../../assets/art/obero/widows/treadle_1.png" width="45" height="43" />
 </tile>
 <tile id="22">
  <image source="../../assets/art/obero/widows/dress_form.png" width="34" height="52" />
  <animation>
   <frame tileid="22" duration="230" />
   <frame tileid="23" duration="230" />
   <frame tileid="24" duration="230" />
   <frame tileid="25" duration="230" />
  </animation>
 </tile>
 <tile id="23">
  <image source="../../assets/art/obero/widows/dress_form_1.png" width="34" height="52" />
 </tile>
 <tile id="24">
  <image source="../../assets/art/obero/widows/dress_form_2.png" width="34" height="52" />
 </tile>
 <tile id="25">
  <image source="../../assets/art/obero/widows/dress_form_3.png" width="34" height="52" />
 </tile>
 <tile id="26">
  <image source="../../assets/art/obero/widows/dress_form2.png" width="34" height="52" />
  <animation>
   <frame tileid="26" duration="230" />
   <frame tileid="27" duration="230" />
   <frame tileid="28" duration="230" />
   <frame tileid="29" duration="230" />
  </animation>
 </tile>
 <tile id="27">
  <image source="../../assets/art/obero/widows/dress_form2_1.png" width="34" height="52" />
 </tile>
 <tile id="28">
  <image source="../../assets/art/obero/widows/dress_form2_2.png" width="34" height="52" />
 </tile>
 <tile id="29">
  <image source="../../assets/art/obero/widows/dress_form2_3.png" width="34" height="52" />
 </tile>
 <tile id="30">
  <image source="../../assets/art/obero/widows/bolts.png" width="31" height="38" />
 </tile>
 <tile id="31">
  <image source="../../assets/art/obero/widows/chest.png" width="41" height="28" />
 </tile>
 <tile id="32">
  <image source="../../assets/art/obero/widows/blown.png" width="60" height="27" />
  <animation>
   <frame tileid="32" duration="170" />
   <frame tileid="33" duration="170" />
   <frame tileid="34" duration="170" />
   <frame tileid="35" duration="170" />
   <frame tileid="36" duration="170" />
   <frame tileid="37" duration="170" />
  </animation>
 </tile>
 <tile id="33">
  <image source="../../assets/art/obero/widows/blown_1.png" width="60" height="27" />
 </tile>
 <tile id="34">
  <image source="../../assets/art/obero/widows/blown_2.png" width="60" height="27" />
 </tile>
 <tile id="35">
  <image source="../../assets/art/obero/widows/blown_3.png" width="60" height="27" />
 </tile>
 <tile id="36">
  <image source="../../assets/art/obero/widows/blown_4.png" width="60" height="27" />
 </tile>
 <tile id="37">
  <image source="../../assets/art/obero/widows/blown_5.png" width="60" height="27" />
 </tile>
 <tile id="38">
  <image source="../../assets/art/obero/widows/bed.png" width="40" height="74" />
 </tile>
 <tile id="39">
  <image source="../../assets/art/obero/widows/cupboard2.png" width="33" height="56" />
 </tile>
 <tile id="40">
  <image source="../../assets/art/obero/widows/wheelchair.png" width="33" height="42" />
 </tile>
 <tile id="41">
  <image source="../../assets/art/obero/widows/table.png" width="29" height="29" />
 </tile>
 <tile id="42">
  <image source="../../assets/art/obero/widows/drip.png" width="15" height="12" />
  <animation>
   <frame tileid="42" duration="190" />
   <frame tileid="43" duration="190" />
   <frame tileid="44" duration="190" />
   <frame tileid="45" duration="190" />
   <frame tileid="46" duration="190" />
   <frame tileid="47" duration="190" />
   <frame tileid="48" duration="190" />
   <frame tileid="49" duration="190" />
  </animation>
 </tile>
 <tile id="43">
  <image source="../../assets/art/obero/widows/drip_1.png" width="15" height="12" />
 </tile>
 <tile id="44">
  <image source="../../assets/art/obero/widows/drip_2.png" width="15" height="12" />
 </tile>
 <tile id="45">
  <image source="../../assets/art/obero/widows/drip_3.png" width="15" height="12" />
 </tile>
 <tile id="46">
  <image source="../../assets/art/obero/widows/drip_4.png" width="15" height="12" />
 </tile>
 <tile id="47">
  <image source="../../assets/art/obero/widows/drip_5.png" width="15" height="12" />
 </tile>
 <tile id="48">
  <image source="../../assets/art/obero/widows/drip_6.png" width="15" height="12" />
 </tile>
 <tile id="49">
  <image source="../../assets/art/obero/widows/drip_7.png" width="15" height="12" />
 </tile>
 <tile id="50">
  <image source="../../assets/art/obero/widows/blown2.png" width="34" height="18" />
  <animation>
   <frame tileid="50" duration="170" />
   <frame tileid="51" duration="170" />
   <frame tileid="52" duration="170" />
   <frame tileid="53" duration="170" />
   <frame tileid="54" duration="170" />
   <frame tileid="55" duration="170" />
  </animation>
 </tile>
 <tile id="51">
  <image source="../../assets/art/obero/widows/blown2_1.png" width="34" height="18" />
 </tile>
 <tile id="52">
  <image source="../../assets/art/obero/widows/blown2_2.png" width="34" height="18" />
 </tile>
 <tile id="53">
  <image source="../../assets/art/obero/widows/blown2_3.png" width="34" height="18" />
 </tile>
 <tile id="54">
  <image source="../../assets/art/obero/widows/blown2_4.png" width="34" height="18" />
 </tile>
 <tile id="55">
  <image source="../../assets/art/obero/widows/blown2_5.png" width="34" height="18" />
 </tile>
 <tile id="56">
  <image source="../../assets/art/obero/lighthouse/telescope.png" width="27" height="41" />
 </tile>
 <tile id="57">
  <image source="../../assets/art/obero/widows/rocker2.png" width="32" height="42" />
  <animation>
   <frame tileid="57" duration="200" />
   <frame tileid="58" duration="200" />
   <frame tileid="59" duration="200" />
   <frame tileid="60" duration="200" />
   <frame tileid="61" duration="200" />
   <frame tileid="62" duration="200" />
   <frame tileid="63" duration="200" />
   <frame tileid="64" duration="200" />
  </animation>
 </tile>
 <tile id="58">
  <image source="../../assets/art/obero/widows/rocker2_1.png" width="32" height="42" />
 </tile>
 <tile id="59">
  <image source="../../assets/art/obero/widows/rocker2_2.png" width="32" height="42" />
 </tile>
 <tile id="60">
  <image source="../../assets/art/obero/widows/rocker2_1.png" width="32" height="42" />
 </tile>
 <tile id="61">
  <image source="../../assets/art/obero/widows/rocker2.png" width="32" height="42" />
 </tile>
 <tile id="62">
  <image source="../../assets/art/obero/widows/rocker2_5.png" width="32" height="42" />
 </tile>
 <tile id="63">
  <image source="../../assets/art/obero/widows/rocker2_6.png" width="32" height="42" />
 </tile>
 <tile id="64">
  <image source="../../assets/art/obero/widows/rocker2_5.png" width="32" height="42" />
 </tile>
 <tile id="65">
  <image source="../../assets/art/obero/widows/chest2.png" width="39" height="28" />
 </tile>
 <tile id="66">
  <image source="../../assets/art/obero/widows/railing.png" width="233" height="21" />
 </tile>
</tileset>
