<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_drugstore_props" tilewidth="190" tileheight="75" tilecount="47" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/obero/drugstore/ajar.png" width="23" height="64" />
 </tile>
 <tile id="1">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/neon.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/neon.png" width="35" height="18" />
  <animation>
   <frame tileid="1" duration="600" />
   <frame tileid="2" duration="600" />
   <frame tileid="3" duration="600" />
   <frame tileid="4" duration="600" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/neon.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/neon.png" width="35" height="18" />
 </tile>
 <tile id="3">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/neon.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/neon.png" width="35" height="18" />
 </tile>
 <tile id="4">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/neon_3.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/neon_3.png" width="35" height="18" />
 </tile>
 <tile id="5">
  <image source="../../assets/art/obero/drugstore/fountain.png" width="190" height="53" />
 </tile>
 <tile id="6">
  <image source="../../assets/art/obero/drugstore/stool.png" width="15" height="22" />
 </tile>
 <tile id="7">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/slot_machine.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/slot_machine.png" width="33" height="51" />
 </tile>
 <tile id="8">
  <image source="../../assets/art/obero/drugstore/stock.png" width="69" height="63" />
 </tile>
 <tile id="9">
  <image source="../../assets/art/obero/drugstore/booth.png" width="66" height="39" />
 </tile>
 <tile id="10">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/show_globe.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/show_globe.png" width="13" height="37" />
 </tile>
 <tile id="11">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
  <animation>
   <frame tileid="11" duration="800" />
   <frame tileid="12" duration="800" />
   <frame tileid="13" duration="800" />
   <frame tileid="14" duration="800" />
   <frame tileid="15" duration="800" />
   <frame tileid="16" duration="800" />
   <frame tileid="17" duration="800" />
  </animation>
 </tile>
 <tile id="12">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
 </tile>
 <tile id="13">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
 </tile>
 <tile id="14">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
 </tile>
 <tile id="15">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
 </tile>
 <tile id="16">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/vent_5.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/vent_5.png" width="21" height="23" />
 </tile>
 <tile id="17">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/vent_6.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/vent_6.png" width="21" height="23" />
 </tile>
 <tile id="18">
  <image source="../../assets/art/obero/drugstore/drawers.png" width="86" height="72" />
 </tile>
 <tile id="19">
  <image source="../../assets/art/obero/drugstore/counter.png" width="83" height="37" />
 </tile>
 <tile id="20">
  <image source="../../assets/art/obero/drugstore/balance.png" width="26" height="19" />
 </tile>
 <tile id="21">
  <image source="../../assets/art/obero/drugstore/stock2.png" width="39" height="75" />
 </tile>
 <tile id="22">
  <image source="../../assets/art/obero/drugstore/cupboard.png" width="37" height="56" />
 </tile>
 <tile id="23">
  <image source="../../assets/art/obero/drugstore/cask.png" width="25" height="34" />
 </tile>
 <tile id="24">
  <image source="../../assets/art/obero/drugstore/stool2.png" width="15" height="22" />
 </tile>
 <tile id="25">
  <image source="../../assets/art/obero/drugstore/trays.png" width="71" height="35" />
 </tile>
 <tile id="26">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/enlarger.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/enlarger.png" width="33" height="65" />
 </tile>
 <tile id="27">
  <image source="../../assets/art/obero/drugstore/chest.png" width="39" height="30" />
 </tile>
 <tile id="28">
  <image source="../../assets/art/obero/drugstore/stock3.png" width="41" height="39" />
 </tile>
 <tile id="29">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/bulb.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/bulb.png" width="11" height="14" />
  <animation>
   <frame tileid="29" duration="260" />
   <frame tileid="30" duration="260" />
   <frame tileid="31" duration="260" />
   <frame tileid="32" duration="260" />
   <frame tileid="33" duration="260" />
   <frame tileid="34" duration="260" />
   <frame tileid="35" duration="260" />
   <frame tileid="36" duration="260" />
  </animation>
 </tile>
 <tile id="30">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/bulb_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/bulb_1.png" width="11" height="14" />
 </tile>
 <tile id="31">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/bulb_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/bulb_2.png" width="11" height="14" />
 </tile>
 <tile id="32">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/bulb_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/bulb_1.png" width="11" height="14" />
 </tile>
 <tile id="33">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/bulb.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/bulb.png" width="11" height="14" />
 </tile>
 <tile id="34">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/bulb_5.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/bulb_5.png" width="11" height="14" />
 </tile>
 <tile id="35">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/bulb_6.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/bulb_6.png" width="11" height="14" />
 </tile>
 <tile id="36">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/bulb_5.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/bulb_5.png" width="11" height="14" />
 </tile>
 <tile id="37">
  <image source="../../assets/art/obero/drugstore/heap.png" width="45" height="21" />
 </tile>
 <tile id="38">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/vat.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/vat.png" width="63" height="59" />
  <animation>
   <frame tileid="38" duration="420" />
   <frame tileid="39" duration="420" />
   <frame tileid="40" duration="420" />
   <frame tileid="41" duration="420" />
   <frame tileid="42" duration="420" />
   <frame tileid="43" duration="420" />
  </animation>
 </tile>
 <tile id="39">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/vat_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/vat_1.png" width="63" height="59" />
 </tile>
 <tile id="40">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/vat_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/vat_2.png" width="63" height="59" />
 </tile>
 <tile id="41">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/vat_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/vat_3.png" width="63" height="59" />
 </tile>
 <tile id="42">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/vat_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/vat_4.png" width="63" height="59" />
 </tile>
 <tile id="43">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/drugstore/vat.glow.png" />
  </properties>
  <image source="../../assets/art/obero/drugstore/vat_5.png" width="63" height="59" />
 </tile>
 <tile id="44">
  <image source="../../assets/art/obero/drugstore/stock4.png" width="57" height="63" />
 </tile>
 <tile id="45">
  <image source="../../assets/art/obero/drugstore/boxes.png" width="39" height="48" />
 </tile>
 <tile id="46">
  <image source="../../assets/art/obero/drugstore/boxes2.png" width="37" height="31" />
 </tile>
</tileset>
