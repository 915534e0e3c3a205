<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_jail_props" tilewidth="126" tileheight="104" tilecount="58" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/obero/jail/ajar.png" width="23" height="64" />
 </tile>
 <tile id="1">
  <image source="../../assets/art/obero/cannery/chair.png" width="18" height="30" />
 </tile>
 <tile id="2">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/jail/desk.glow.png" />
  </properties>
  <image source="../../assets/art/obero/jail/desk.png" width="82" height="37" />
 </tile>
 <tile id="3">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/jail/cabinet.glow.png" />
  </properties>
  <image source="../../assets/art/obero/jail/cabinet.png" width="27" height="34" />
 </tile>
 <tile id="4">
  <image source="../../assets/art/obero/jail/bench.png" width="61" height="32" />
 </tile>
 <tile id="5">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/jail/stove.glow.png" />
  </properties>
  <image source="../../assets/art/obero/jail/stove.png" width="25" height="39" />
  <animation>
   <frame tileid="5" duration="220" />
   <frame tileid="6" duration="220" />
   <frame tileid="7" duration="220" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/jail/stove_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/jail/stove_1.png" width="25" height="39" />
 </tile>
 <tile id="7">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/jail/stove_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/jail/stove_2.png" width="25" height="39" />
 </tile>
 <tile id="8">
  <image source="../../assets/art/obero/jail/drip.png" width="15" height="104" />
  <animation>
   <frame tileid="8" duration="190" />
   <frame tileid="9" duration="190" />
   <frame tileid="10" duration="190" />
   <frame tileid="11" duration="190" />
   <frame tileid="12" duration="190" />
   <frame tileid="13" duration="190" />
   <frame tileid="14" duration="190" />
   <frame tileid="15" duration="190" />
  </animation>
 </tile>
 <tile id="9">
  <image source="../../assets/art/obero/jail/drip_1.png" width="15" height="104" />
 </tile>
 <tile id="10">
  <image source="../../assets/art/obero/jail/drip_2.png" width="15" height="104" />
 </tile>
 <tile id="11">
  <image source="../../assets/art/obero/jail/drip_3.png" width="15" height="104" />
 </tile>
 <tile id="12">
  <image source="../../assets/art/obero/jail/drip_4.png" width="15" height="104" />
 </tile>
 <tile id="13">
  <image source="../../assets/art/obero/jail/drip_5.png" width="15" height="104" />
 </tile>
 <tile id="14">
  <image source="../../assets/art/obero/jail/drip_6.png" width="15" height="104" />
 </tile>
 <tile id="15">
  <image source="../../assets/art/obero/jail/drip_7.png" width="15" height="104" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/obero/jail/stock.png" width="73" height="75" />
 </tile>
 <tile id="17">
  <image source="../../assets/art/obero/jail/drawers.png" width="66" height="66" />
 </tile>
 <tile id="18">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/jail/table.glow.png" />
  </properties>
  <image source="../../assets/art/obero/jail/table.png" width="47" height="29" />
 </tile>
 <tile id="19">
  <image source="../../assets/art/obero/jail/loose_pages.png" width="44" height="55" />
  <animation>
   <frame tileid="19" duration="260" />
   <frame tileid="20" duration="260" />
   <frame tileid="21" duration="260" />
   <frame tileid="22" duration="260" />
   <frame tileid="23" duration="260" />
   <frame tileid="24" duration="260" />
   <frame tileid="25" duration="260" />
   <frame tileid="26" duration="260" />
  </animation>
 </tile>
 <tile id="20">
  <image source="../../assets/art/obero/jail/loose_pages_1.png" width="44" height="55" />
 </tile>
 <tile id="21">
  <image source="../../assets/art/obero/jail/loose_pages_2.png" width="44" height="55" />
 </tile>
 <tile id="22">
  <image source="../../assets/art/obero/jail/loose_pages_3.png" width="44" height="55" />
 </tile>
 <tile id="23">
  <image source="../../assets/art/obero/jail/loose_pages_4.png" width="44" height="55" />
 </tile>
 <tile id="24">
  <image source="../../assets/art/obero/jail/loose_pages_5.png" width="44" height="55" />
 </tile>
 <tile id="25">
  <image source="../../assets/art/obero/jail/loose_pages_6.png" width="44" height="55" />
 </tile>
 <tile id="26">
  <image source="../../assets/art/obero/jail/loose_pages_7.png" width="44" height="55" />
 </tile>
 <tile id="27">
  <image source="../../assets/art/obero/jail/bars.png" width="74" height="64" />
 </tile>
 <tile id="28">
  <image source="../../assets/art/obero/jail/bars2.png" width="74" height="64" />
 </tile>
 <tile id="29">
  <image source="../../assets/art/obero/jail/chest.png" width="41" height="28" />
 </tile>
 <tile id="30">
  <image source="../../assets/art/obero/chapel/chair.png" width="30" height="18" />
 </tile>
 <tile id="31">
  <image source="../../assets/art/obero/jail/table2.png" width="55" height="29" />
 </tile>
 <tile id="32">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/jail/tagged.glow.png" />
  </properties>
  <image source="../../assets/art/obero/jail/tagged.png" width="81" height="63" />
 </tile>
 <tile id="33">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/jail/tagged2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/jail/tagged2.png" width="57" height="63" />
 </tile>
 <tile id="34">
  <image source="../../assets/art/obero/jail/gun_locker.png" width="35" height="62" />
 </tile>
 <tile id="35">
  <image source="../../assets/art/obero/jail/icebox.png" width="23" height="33" />
 </tile>
 <tile id="36">
  <image source="../../assets/art/obero/jail/luggage.png" width="35" height="38" />
 </tile>
 <tile id="37">
  <image source="../../assets/art/obero/jail/luggage2.png" width="35" height="20" />
 </tile>
 <tile id="38">
  <image source="../../assets/art/obero/jail/luggage3.png" width="35" height="29" />
 </tile>
 <tile id="39">
  <image source="../../assets/art/obero/jail/chain_link.png" width="110" height="21" />
 </tile>
 <tile id="40">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/jail/bulb.glow.png" />
  </properties>
  <image source="../../assets/art/obero/jail/bulb.png" width="11" height="24" />
  <animation>
   <frame tileid="40" duration="260" />
   <frame tileid="41" duration="260" />
   <frame tileid="42" duration="260" />
   <frame tileid="43" duration="260" />
   <frame tileid="44" duration="260" />
   <frame tileid="45" duration="260" />
   <frame tileid="46" duration="260" />
   <frame tileid="47" duration="260" />
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/jail/bulb_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/jail/bulb_1.png" width="11" height="24" />
 </tile>
 <tile id="42">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/jail/bulb_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/jail/bulb_2.png" width="11" height="24" />
 </tile>
 <tile id="43">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/jail/bulb_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/jail/bulb_1.png" width="11" height="24" />
 </tile>
 <tile id="44">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/jail/bulb.glow.png" />
  </properties>
  <image source="../../assets/art/obero/jail/bulb.png" width="11" height="24" />
 </tile>
 <tile id="45">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/jail/bulb_5.glow.png" />
  </properties>
  <image source="../../assets/art/obero/jail/bulb_5.png" width="11" height="24" />
 </tile>
 <tile id="46">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/jail/bulb_6.glow.png" />
  </properties>
  <image source="../../assets/art/obero/jail/bulb_6.png" width="11" height="24" />
 </tile>
 <tile id="47">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/jail/bulb_5.glow.png" />
  </properties>
  <image source="../../assets/art/obero/jail/bulb_5.png" width="11" height="24" />
 </tile>
 <tile id="48">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/jail/table3.glow.png" />
  </properties>
  <image source="../../assets/art/obero/jail/table3.png" width="67" height="32" />
 </tile>
 <tile id="49">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/jail/patrol_car.glow.png" />
  </properties>
  <image source="../../assets/art/obero/jail/patrol_car.png" width="126" height="57" />
  <animation>
   <frame tileid="49" duration="700" />
   <frame tileid="50" duration="700" />
  </animation>
 </tile>
 <tile id="50">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/jail/patrol_car_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/jail/patrol_car_1.png" width="126" height="57" />
 </tile>
 <tile id="51">
  <image source="../../assets/art/obero/jail/tyres.png" width="23" height="29" />
 </tile>
 <tile id="52">
  <image source="../../assets/art/obero/jail/tyres2.png" width="23" height="19" />
 </tile>
 <tile id="53">
  <image source="../../assets/art/obero/jail/barrel.png" width="21" height="30" />
 </tile>
 <tile id="54">
  <image source="../../assets/art/obero/forest/eyes.png" width="5" height="1" />
  <animation>
   <frame tileid="54" duration="1100" />
   <frame tileid="55" duration="1100" />
   <frame tileid="56" duration="1100" />
   <frame tileid="57" duration="1100" />
  </animation>
 </tile>
 <tile id="55">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/forest/eyes_1.png" />
  </properties>
  <image source="../../assets/art/obero/forest/eyes_1.png" width="5" height="1" />
 </tile>
 <tile id="56">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/forest/eyes_1.png" />
  </properties>
  <image source="../../assets/art/obero/forest/eyes_1.png" width="5" height="1" />
 </tile>
 <tile id="57">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/forest/eyes_1.png" />
  </properties>
  <image source="../../assets/art/obero/forest/eyes_1.png" width="5" height="1" />
 </tile>
</tileset>
