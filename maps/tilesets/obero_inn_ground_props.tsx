<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_inn_ground_props" tilewidth="128" tileheight="71" tilecount="80" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/obero/inn_ground/ajar.png" width="23" height="64" />
 </tile>
 <tile id="1">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/counter.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/counter.png" width="106" height="39" />
 </tile>
 <tile id="2">
  <image source="../../assets/templates/obero/art/long_clock.png" width="23" height="65" />
  <animation>
   <frame tileid="2" duration="400" />
   <frame tileid="3" duration="400" />
   <frame tileid="4" duration="400" />
   <frame tileid="5" duration="400" />
  </animation>
 </tile>
 <tile id="3">
  <image source="../../assets/art/obero/inn_ground/long_clock_1.png" width="23" height="65" />
 </tile>
 <tile id="4">
  <image source="../../assets/templates/obero/art/long_clock.png" width="23" height="65" />
 </tile>
 <tile id="5">
  <image source="../../assets/art/obero/inn_ground/long_clock_3.png" width="23" height="65" />
 </tile>
 <tile id="6">
  <image source="../../assets/templates/obero/art/palm.png" width="42" height="59" />
 </tile>
 <tile id="7">
  <image source="../../assets/templates/obero/art/sofa.png" width="41" height="43" />
 </tile>
 <tile id="8">
  <image source="../../assets/art/obero/inn_ground/sofa2.png" width="41" height="43" />
 </tile>
 <tile id="9">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/standard_lamp.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/standard_lamp.png" width="19" height="48" />
 </tile>
 <tile id="10">
  <image source="../../assets/art/obero/inn_ground/chest.png" width="27" height="22" />
 </tile>
 <tile id="11">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/neon.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/neon.png" width="29" height="16" />
  <animation>
   <frame tileid="11" duration="600" />
   <frame tileid="12" duration="600" />
   <frame tileid="13" duration="600" />
   <frame tileid="14" duration="600" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/neon.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/neon.png" width="29" height="16" />
 </tile>
 <tile id="13">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/neon.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/neon.png" width="29" height="16" />
 </tile>
 <tile id="14">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/neon_3.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/neon_3.png" width="29" height="16" />
 </tile>
 <tile id="15">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/counter2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/counter2.png" width="128" height="39" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/obero/inn_ground/stool.png" width="15" height="22" />
 </tile>
 <tile id="17">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/slot_machine.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/slot_machine.png" width="33" height="51" />
 </tile>
 <tile id="18">
  <image source="../../assets/art/obero/inn_ground/round_table.png" width="37" height="31" />
 </tile>
 <tile id="19">
  <image source="../../assets/art/obero/cannery/chair.png" width="18" height="30" />
 </tile>
 <tile id="20">
  <image source="../../assets/art/obero/chapel/chair.png" width="30" height="18" />
 </tile>
 <tile id="21">
  <image source="../../assets/art/obero/inn_ground/fridge.png" width="33" height="57" />
 </tile>
 <tile id="22">
  <image source="../../assets/templates/obero/art/cooker.png" width="57" height="71" />
 </tile>
 <tile id="23">
  <image source="../../assets/templates/obero/art/sink.png" width="49" height="43" />
 </tile>
 <tile id="24">
  <image source="../../assets/art/obero/inn_ground/cupboard.png" width="49" height="64" />
 </tile>
 <tile id="25">
  <image source="../../assets/art/obero/inn_ground/table.png" width="47" height="29" />
 </tile>
 <tile id="26">
  <image source="../../assets/templates/obero/art/sacks.png" width="42" height="23" />
 </tile>
 <tile id="27">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/bulb.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/bulb.png" width="11" height="24" />
  <animation>
   <frame tileid="27" duration="260" />
   <frame tileid="28" duration="260" />
   <frame tileid="29" duration="260" />
   <frame tileid="30" duration="260" />
   <frame tileid="31" duration="260" />
   <frame tileid="32" duration="260" />
   <frame tileid="33" duration="260" />
   <frame tileid="34" duration="260" />
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/bulb_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/bulb_1.png" width="11" height="24" />
 </tile>
 <tile id="29">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/bulb_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/bulb_2.png" width="11" height="24" />
 </tile>
 <tile id="30">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/bulb_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/bulb_1.png" width="11" height="24" />
 </tile>
 <tile id="31">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/bulb.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/bulb.png" width="11" height="24" />
 </tile>
 <tile id="32">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/bulb_5.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/bulb_5.png" width="11" height="24" />
 </tile>
 <tile id="33">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/bulb_6.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/bulb_6.png" width="11" height="24" />
 </tile>
 <tile id="34">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/bulb_5.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/bulb_5.png" width="11" height="24" />
 </tile>
 <tile id="35">
  <image source="../../assets/art/obero/inn_ground/drip.png" width="15" height="35" />
  <animation>
   <frame tileid="35" duration="190" />
   <frame tileid="36" duration="190" />
   <frame tileid="37" duration="190" />
   <frame tileid="38" duration="190" />
   <frame tileid="39" duration="190" />
   <frame tileid="40" duration="190" />
   <frame tileid="41" duration="190" />
   <frame tileid="42" duration="190" />
  </animation>
 </tile>
 <tile id="36">
  <image source="../../assets/art/obero/inn_ground/drip_1.png" width="15" height="35" />
 </tile>
 <tile id="37">
  <image source="../../assets/art/obero/inn_ground/drip_2.png" width="15" height="35" />
 </tile>
 <tile id="38">
  <image source="../../assets/art/obero/inn_ground/drip_3.png" width="15" height="35" />
 </tile>
 <tile id="39">
  <image source="../../assets/art/obero/inn_ground/drip_4.png" width="15" height="35" />
 </tile>
 <tile id="40">
  <image source="../../assets/art/obero/inn_ground/drip_5.png" width="15" height="35" />
 </tile>
 <tile id="41">
  <image source="../../assets/art/obero/inn_ground/drip_6.png" width="15" height="35" />
 </tile>
 <tile id="42">
  <image source="../../assets/art/obero/inn_ground/drip_7.png" width="15" height="35" />
 </tile>
 <tile id="43">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
  <animation>
   <frame tileid="43" duration="800" />
   <frame tileid="44" duration="800" />
   <frame tileid="45" duration="800" />
   <frame tileid="46" duration="800" />
   <frame tileid="47" duration="800" />
   <frame tileid="48" duration="800" />
   <frame tileid="49" duration="800" />
  </animation>
 </tile>
 <tile id="44">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
 </tile>
 <tile id="45">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
 </tile>
 <tile id="46">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
 </tile>
 <tile id="47">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
 </tile>
 <tile id="48">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/vent_5.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/vent_5.png" width="21" height="23" />
 </tile>
 <tile id="49">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/vent_6.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/vent_6.png" width="21" height="23" />
 </tile>
 <tile id="50">
  <image source="../../assets/art/obero/inn_ground/table2.png" width="33" height="29" />
 </tile>
 <tile id="51">
  <image source="../../assets/art/obero/inn_ground/brooms.png" width="19" height="41" />
 </tile>
 <tile id="52">
  <image source="../../assets/art/obero/inn_ground/crate.png" width="30" height="35" />
 </tile>
 <tile id="53">
  <image source="../../assets/art/obero/inn_ground/crate2.png" width="29" height="23" />
 </tile>
 <tile id="54">
  <image source="../../assets/art/obero/inn_ground/drip2.png" width="15" height="39" />
  <animation>
   <frame tileid="54" duration="190" />
   <frame tileid="55" duration="190" />
   <frame tileid="56" duration="190" />
   <frame tileid="57" duration="190" />
   <frame tileid="58" duration="190" />
   <frame tileid="59" duration="190" />
   <frame tileid="60" duration="190" />
   <frame tileid="61" duration="190" />
  </animation>
 </tile>
 <tile id="55">
  <image source="../../assets/art/obero/inn_ground/drip2_1.png" width="15" height="39" />
 </tile>
 <tile id="56">
  <image source="../../assets/art/obero/inn_ground/drip2_2.png" width="15" height="39" />
 </tile>
 <tile id="57">
  <image source="../../assets/art/obero/inn_ground/drip2_3.png" width="15" height="39" />
 </tile>
 <tile id="58">
  <image source="../../assets/art/obero/inn_ground/drip2_4.png" width="15" height="39" />
 </tile>
 <tile id="59">
  <image source="../../assets/art/obero/inn_ground/drip2_5.png" width="15" height="39" />
 </tile>
 <tile id="60">
  <image source="../../assets/art/obero/inn_ground/drip2_6.png" width="15" height="39" />
 </tile>
 <tile id="61">
  <image source="../../assets/art/obero/inn_ground/drip2_7.png" width="15" height="39" />
 </tile>
 <tile id="62">
  <image source="../../assets/art/obero/inn_ground/washer.png" width="33" height="43" />
 </tile>
 <tile id="63">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/washer2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/washer2.png" width="33" height="43" />
  <animation>
   <frame tileid="63" duration="240" />
   <frame tileid="64" duration="240" />
   <frame tileid="65" duration="240" />
   <frame tileid="66" duration="240" />
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/washer2_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/washer2_1.png" width="33" height="43" />
 </tile>
 <tile id="65">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/washer2_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/washer2_2.png" width="33" height="43" />
 </tile>
 <tile id="66">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/washer2_3.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/washer2_3.png" width="33" height="43" />
 </tile>
 <tile id="67">
  <image source="../../assets/art/obero/inn_ground/cupboard2.png" width="37" height="66" />
 </tile>
 <tile id="68">
  <image source="../../assets/art/obero/inn_ground/sheet.png" width="36" height="54" />
  <animation>
   <frame tileid="68" duration="480" />
   <frame tileid="69" duration="480" />
   <frame tileid="70" duration="480" />
   <frame tileid="71" duration="480" />
  </animation>
 </tile>
 <tile id="69">
  <image source="../../assets/art/obero/inn_ground/sheet_1.png" width="36" height="54" />
 </tile>
 <tile id="70">
  <image source="../../assets/art/obero/inn_ground/sheet.png" width="36" height="54" />
 </tile>
 <tile id="71">
  <image source="../../assets/art/obero/inn_ground/sheet_3.png" width="36" height="54" />
 </tile>
 <tile id="72">
  <image source="../../assets/art/obero/inn_ground/sheet2.png" width="36" height="48" />
  <animation>
   <frame tileid="72" duration="480" />
   <frame tileid="73" duration="480" />
   <frame tileid="74" duration="480" />
   <frame tileid="75" duration="480" />
  </animation>
 </tile>
 <tile id="73">
  <image source="../../assets/art/obero/inn_ground/sheet2_1.png" width="36" height="48" />
 </tile>
 <tile id="74">
  <image source="../../assets/art/obero/inn_ground/sheet2.png" width="36" height="48" />
 </tile>
 <tile id="75">
  <image source="../../assets/art/obero/inn_ground/sheet2_3.png" width="36" height="48" />
 </tile>
 <tile id="76">
  <image source="../../assets/art/obero/inn_ground/hamper.png" width="39" height="38" />
 </tile>
 <tile id="77">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/desk.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/desk.png" width="72" height="37" />
 </tile>
 <tile id="78">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/inn_ground/cabinet.glow.png" />
  </properties>
  <image source="../../assets/art/obero/inn_ground/cabinet.png" width="27" height="54" />
 </tile>
 <tile id="79">
  <image source="../../assets/art/obero/cannery/safe.png" width="29" height="39" />
 </tile>
</tileset>
