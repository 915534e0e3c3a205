<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_inn_upper_props" tilewidth="62" tileheight="74" tilecount="76" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/obero/inn_ground/ajar.png" width="23" height="64" />
 </tile>
 <tile id="1">
  <properties>
   <property name="glow" type="file" value="../../assets/templates/obero/art/standard_lamp.glow.png" />
  </properties>
  <image source="../../assets/templates/obero/art/standard_lamp.png" width="19" height="50" />
 </tile>
 <tile id="2">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
  <animation>
   <frame tileid="2" duration="800" />
   <frame tileid="3" duration="800" />
   <frame tileid="4" duration="800" />
   <frame tileid="5" duration="800" />
   <frame tileid="6" duration="800" />
   <frame tileid="7" duration="800" />
   <frame tileid="8" duration="800" />
  </animation>
 </tile>
 <tile id="3">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
 </tile>
 <tile id="4">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
 </tile>
 <tile id="5">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
 </tile>
 <tile id="6">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
 </tile>
 <tile id="7">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/vent_5.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/vent_5.png" width="21" height="23" />
 </tile>
 <tile id="8">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/vent_6.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/vent_6.png" width="21" height="23" />
 </tile>
 <tile id="9">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers.png" width="49" height="18" />
  <animation>
   <frame tileid="9" duration="420" />
   <frame tileid="10" duration="420" />
   <frame tileid="11" duration="420" />
   <frame tileid="12" duration="420" />
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers_1.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers_1.png" width="49" height="18" />
 </tile>
 <tile id="11">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers_2.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers_2.png" width="49" height="18" />
 </tile>
 <tile id="12">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers_3.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers_3.png" width="49" height="18" />
 </tile>
 <tile id="13">
  <image source="../../assets/templates/obero/art/table.png" width="33" height="32" />
 </tile>
 <tile id="14">
  <image source="../../assets/art/obero/inn_ground/hamper.png" width="39" height="38" />
 </tile>
 <tile id="15">
  <image source="../../assets/templates/obero/art/bed.png" width="54" height="74" />
 </tile>
 <tile id="16">
  <image source="../../assets/templates/obero/art/cabinet.png" width="23" height="28" />
 </tile>
 <tile id="17">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/standard_lamp2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/standard_lamp2.png" width="19" height="44" />
 </tile>
 <tile id="18">
  <image source="../../assets/templates/obero/art/cupboard.png" width="43" height="66" />
 </tile>
 <tile id="19">
  <image source="../../assets/templates/obero/art/chest.png" width="33" height="22" />
 </tile>
 <tile id="20">
  <image source="../../assets/templates/obero/art/chair.png" width="18" height="30" />
 </tile>
 <tile id="21">
  <image source="../../assets/art/obero/inn_upper/round_table.png" width="29" height="28" />
 </tile>
 <tile id="22">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers2.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers2.png" width="49" height="15" />
  <animation>
   <frame tileid="22" duration="420" />
   <frame tileid="23" duration="420" />
   <frame tileid="24" duration="420" />
   <frame tileid="25" duration="420" />
  </animation>
 </tile>
 <tile id="23">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers2_1.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers2_1.png" width="49" height="15" />
 </tile>
 <tile id="24">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers2_2.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers2_2.png" width="49" height="15" />
 </tile>
 <tile id="25">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers2_3.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers2_3.png" width="49" height="15" />
 </tile>
 <tile id="26">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/cabinet2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/cabinet2.png" width="41" height="39" />
 </tile>
 <tile id="27">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/television.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/television.png" width="31" height="50" />
  <animation>
   <frame tileid="27" duration="170" />
   <frame tileid="28" duration="170" />
   <frame tileid="29" duration="170" />
   <frame tileid="30" duration="170" />
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/television_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/television_1.png" width="31" height="50" />
 </tile>
 <tile id="29">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/television_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/television_2.png" width="31" height="50" />
 </tile>
 <tile id="30">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/television_3.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/television_3.png" width="31" height="50" />
 </tile>
 <tile id="31">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/bed2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/bed2.png" width="50" height="74" />
 </tile>
 <tile id="32">
  <image source="../../assets/art/obero/inn_upper/chest2.png" width="39" height="28" />
 </tile>
 <tile id="33">
  <image source="../../assets/art/obero/inn_upper/sink.png" width="29" height="42" />
 </tile>
 <tile id="34">
  <image source="../../assets/art/obero/inn_upper/mirror.png" width="22" height="24" />
 </tile>
 <tile id="35">
  <image source="../../assets/art/obero/inn_upper/toilet.png" width="21" height="63" />
 </tile>
 <tile id="36">
  <image source="../../assets/art/obero/inn_upper/bath.png" width="62" height="40" />
 </tile>
 <tile id="37">
  <image source="../../assets/art/obero/inn_upper/drip.png" width="15" height="30" />
  <animation>
   <frame tileid="37" duration="190" />
   <frame tileid="38" duration="190" />
   <frame tileid="39" duration="190" />
   <frame tileid="40" duration="190" />
   <frame tileid="41" duration="190" />
   <frame tileid="42" duration="190" />
   <frame tileid="43" duration="190" />
   <frame tileid="44" duration="190" />
  </animation>
 </tile>
 <tile id="38">
  <image source="../../assets/art/obero/inn_upper/drip_1.png" width="15" height="30" />
 </tile>
 <tile id="39">
  <image source="../../assets/art/obero/inn_upper/drip_2.png" width="15" height="30" />
 </tile>
 <tile id="40">
  <image source="../../assets/art/obero/inn_upper/drip_3.png" width="15" height="30" />
 </tile>
 <tile id="41">
  <image source="../../assets/art/obero/inn_upper/drip_4.png" width="15" height="30" />
 </tile>
 <tile id="42">
  <image source="../../assets/art/obero/inn_upper/drip_5.png" width="15" height="30" />
 </tile>
 <tile id="43">
  <image source="../../assets/art/obero/inn_upper/drip_6.png" width="15" height="30" />
 </tile>
 <tile id="44">
  <image source="../../assets/art/obero/inn_upper/drip_7.png" width="15" height="30" />
 </tile>
 <tile id="45">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/bulb.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/bulb.png" width="11" height="24" />
  <animation>
   <frame tileid="45" duration="260" />
   <frame tileid="46" duration="260" />
   <frame tileid="47" duration="260" />
   <frame tileid="48" duration="260" />
   <frame tileid="49" duration="260" />
   <frame tileid="50" duration="260" />
   <frame tileid="51" duration="260" />
   <frame tileid="52" duration="260" />
  </animation>
 </tile>
 <tile id="46">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/bulb_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/bulb_1.png" width="11" height="24" />
 </tile>
 <tile id="47">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/bulb_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/bulb_2.png" width="11" height="24" />
 </tile>
 <tile id="48">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/bulb_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/bulb_1.png" width="11" height="24" />
 </tile>
 <tile id="49">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/bulb.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/bulb.png" width="11" height="24" />
 </tile>
 <tile id="50">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/bulb_5.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/bulb_5.png" width="11" height="24" />
 </tile>
 <tile id="51">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/bulb_6.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/bulb_6.png" width="11" height="24" />
 </tile>
 <tile id="52">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/bulb_5.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/bulb_5.png" width="11" height="24" />
 </tile>
 <tile id="53">
  <image source="../../assets/art/obero/inn_upper/bed3.png" width="52" height="74" />
 </tile>
 <tile id="54">
  <image source="../../assets/templates/obero/art/rocker.png" width="32" height="42" />
  <animation>
   <frame tileid="54" duration="200" />
   <frame tileid="55" duration="200" />
   <frame tileid="56" duration="200" />
   <frame tileid="57" duration="200" />
   <frame tileid="58" duration="200" />
   <frame tileid="59" duration="200" />
   <frame tileid="60" duration="200" />
   <frame tileid="61" duration="200" />
  </animation>
 </tile>
 <tile id="55">
  <image source="../../assets/art/obero/inn_upper/rocker_1.png" width="32" height="42" />
 </tile>
 <tile id="56">
  <image source="../../assets/art/obero/inn_upper/rocker_2.png" width="32" height="42" />
 </tile>
 <tile id="57">
  <image source="../../assets/art/obero/inn_upper/rocker_1.png" width="32" height="42" />
 </tile>
 <tile id="58">
  <image source="../../assets/templates/obero/art/rocker.png" width="32" height="42" />
 </tile>
 <tile id="59">
  <image source="../../assets/art/obero/inn_upper/rocker_5.png" width="32" height="42" />
 </tile>
 <tile id="60">
  <image source="../../assets/art/obero/inn_upper/rocker_6.png" width="32" height="42" />
 </tile>
 <tile id="61">
  <image source="../../assets/art/obero/inn_upper/rocker_5.png" width="32" height="42" />
 </tile>
 <tile id="62">
  <image source="../../assets/art/obero/inn_upper/chair2.png" width="18" height="30" />
 </tile>
 <tile id="63">
  <image source="../../assets/art/obero/inn_upper/chest3.png" width="37" height="28" />
 </tile>
 <tile id="64">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers3.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers3.png" width="48" height="20" />
  <animation>
   <frame tileid="64" duration="420" />
   <frame tileid="65" duration="420" />
   <frame tileid="66" duration="420" />
   <frame tileid="67" duration="420" />
  </animation>
 </tile>
 <tile id="65">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers3_1.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers3_1.png" width="48" height="20" />
 </tile>
 <tile id="66">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers3_2.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers3_2.png" width="48" height="20" />
 </tile>
 <tile id="67">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers3_3.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers3_3.png" width="48" height="20" />
 </tile>
 <tile id="68">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers4.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers4.png" width="62" height="22" />
  <animation>
   <frame tileid="68" duration="420" />
   <frame tileid="69" duration="420" />
   <frame tileid="70" duration="420" />
   <frame tileid="71" duration="420" />
  </animation>
 </tile>
 <tile id="69">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers4_1.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers4_1.png" width="62" height="22" />
 </tile>
 <tile id="70">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers4_2.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers4_2.png" width="62" height="22" />
 </tile>
 <tile id="71">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers4_3.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers4_3.png" width="62" height="22" />
 </tile>
 <tile id="72">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers5.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers5.png" width="30" height="20" />
  <animation>
   <frame tileid="72" duration="420" />
   <frame tileid="73" duration="420" />
   <frame tileid="74" duration="420" />
   <frame tileid="75" duration="420" />
  </animation>
 </tile>
 <tile id="73">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers5_1.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers5_1.png" width="30" height="20" />
 </tile>
 <tile id="74">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers5_2.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers5_2.png" width="30" height="20" />
 </tile>
 <tile id="75">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_upper/embers5_3.png" />
  </properties>
  <image source="../../assets/art/obero/inn_upper/embers5_3.png" width="30" height="20" />
 </tile>
</tileset>
