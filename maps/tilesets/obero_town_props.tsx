<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_town_props" tilewidth="180" tileheight="102" tilecount="82" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/inn.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/inn.png" width="112" height="83" />
 </tile>
 <tile id="1">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/inn_neon.png" />
  </properties>
  <image source="../../assets/art/obero/town/inn_neon.png" width="94" height="10" />
  <animation>
   <frame tileid="1" duration="500" />
   <frame tileid="2" duration="500" />
   <frame tileid="3" duration="500" />
   <frame tileid="4" duration="500" />
   <frame tileid="5" duration="500" />
   <frame tileid="6" duration="500" />
   <frame tileid="7" duration="500" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/inn_neon.png" />
  </properties>
  <image source="../../assets/art/obero/town/inn_neon.png" width="94" height="10" />
 </tile>
 <tile id="3">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/inn_neon.png" />
  </properties>
  <image source="../../assets/art/obero/town/inn_neon.png" width="94" height="10" />
 </tile>
 <tile id="4">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/inn_neon.png" />
  </properties>
  <image source="../../assets/art/obero/town/inn_neon.png" width="94" height="10" />
 </tile>
 <tile id="5">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/inn_neon.png" />
  </properties>
  <image source="../../assets/art/obero/town/inn_neon.png" width="94" height="10" />
 </tile>
 <tile id="6">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/inn_neon_5.png" />
  </properties>
  <image source="../../assets/art/obero/town/inn_neon_5.png" width="94" height="10" />
 </tile>
 <tile id="7">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/inn_neon_5.png" />
  </properties>
  <image source="../../assets/art/obero/town/inn_neon_5.png" width="94" height="10" />
 </tile>
 <tile id="8">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/rooms_sign.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/rooms_sign.png" width="25" height="59" />
 </tile>
 <tile id="9">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/exit_sign.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/exit_sign.png" width="52" height="34" />
 </tile>
 <tile id="10">
  <image source="../../assets/art/obero/town/billboard.png" width="62" height="22" />
 </tile>
 <tile id="11">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/stalled_car.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/stalled_car.png" width="46" height="30" />
 </tile>
 <tile id="12">
  <image source="../../assets/art/obero/town/hulk.png" width="46" height="28" />
 </tile>
 <tile id="13">
  <image source="../../assets/art/obero/town/hulk2.png" width="46" height="28" />
 </tile>
 <tile id="14">
  <image source="../../assets/art/obero/town/guardrail.png" width="180" height="9" />
 </tile>
 <tile id="15">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/sheriff.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/sheriff.png" width="44" height="75" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/obero/town/barber.png" width="33" height="65" />
 </tile>
 <tile id="17">
  <image source="../../assets/art/obero/town/hardware.png" width="46" height="67" />
 </tile>
 <tile id="18">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/drugs.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/drugs.png" width="38" height="75" />
 </tile>
 <tile id="19">
  <image source="../../assets/art/obero/town/bait.png" width="36" height="65" />
 </tile>
 <tile id="20">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/street_lamp.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/street_lamp.png" width="7" height="38" />
 </tile>
 <tile id="21">
  <image source="../../assets/art/obero/town/fingerpost.png" width="25" height="25" />
 </tile>
 <tile id="22">
  <image source="../../assets/art/obero/town/cottage_a.png" width="34" height="53" />
 </tile>
 <tile id="23">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/cottage_b.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/cottage_b.png" width="38" height="54" />
 </tile>
 <tile id="24">
  <image source="../../assets/art/obero/town/cottage_c.png" width="42" height="53" />
 </tile>
 <tile id="25">
  <image source="../../assets/art/obero/town/cottage_d.png" width="34" height="54" />
 </tile>
 <tile id="26">
  <image source="../../assets/art/obero/town/cottage_e.png" width="38" height="53" />
 </tile>
 <tile id="27">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/cottage_f.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/cottage_f.png" width="42" height="54" />
 </tile>
 <tile id="28">
  <image source="../../assets/art/obero/town/cottage_g.png" width="34" height="53" />
 </tile>
 <tile id="29">
  <image source="../../assets/art/obero/town/paling.png" width="56" height="9" />
 </tile>
 <tile id="30">
  <image source="../../assets/art/obero/town/paling2.png" width="44" height="9" />
 </tile>
 <tile id="31">
  <image source="../../assets/art/obero/town/paling3.png" width="96" height="9" />
 </tile>
 <tile id="32">
  <image source="../../assets/art/obero/town/pole.png" width="14" height="43" />
 </tile>
 <tile id="33">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/junkyard.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/junkyard.png" width="72" height="98" />
 </tile>
 <tile id="34">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/school.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/school.png" width="128" height="88" />
 </tile>
 <tile id="35">
  <image source="../../assets/art/obero/town/swings.png" width="51" height="26" />
 </tile>
 <tile id="36">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/cannery.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/cannery.png" width="146" height="98" />
 </tile>
 <tile id="37">
  <image source="../../assets/art/obero/town/lighthouse.png" width="45" height="70" />
 </tile>
 <tile id="38">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/lighthouse_lit.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/lighthouse_lit.png" width="45" height="70" />
 </tile>
 <tile id="39">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/lifeboat_station.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/lifeboat_station.png" width="44" height="66" />
 </tile>
 <tile id="40">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/trawler.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/trawler.png" width="56" height="53" />
  <animation>
   <frame tileid="40" duration="1304" />
   <frame tileid="41" duration="1304" />
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/trawler_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/trawler_1.png" width="56" height="53" />
 </tile>
 <tile id="42">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/trawler2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/trawler2.png" width="56" height="54" />
  <animation>
   <frame tileid="42" duration="1476" />
   <frame tileid="43" duration="1476" />
  </animation>
 </tile>
 <tile id="43">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/trawler2_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/trawler2_1.png" width="56" height="54" />
 </tile>
 <tile id="44">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/trawler3.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/trawler3.png" width="55" height="53" />
  <animation>
   <frame tileid="44" duration="1310" />
   <frame tileid="45" duration="1310" />
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/trawler3_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/trawler3_1.png" width="55" height="53" />
 </tile>
 <tile id="46">
  <image source="../../assets/art/obero/town/dory.png" width="29" height="16" />
 </tile>
 <tile id="47">
  <image source="../../assets/art/obero/town/cargo.png" width="31" height="19" />
 </tile>
 <tile id="48">
  <image source="../../assets/art/obero/town/cargo2.png" width="31" height="19" />
 </tile>
 <tile id="49">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/buoy.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/buoy.png" width="23" height="19" />
  <animation>
   <frame tileid="49" duration="800" />
   <frame tileid="50" duration="800" />
   <frame tileid="51" duration="800" />
   <frame tileid="52" duration="800" />
  </animation>
 </tile>
 <tile id="50">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/buoy_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/buoy_1.png" width="23" height="19" />
 </tile>
 <tile id="51">
  <image source="../../assets/art/obero/town/buoy_2.png" width="23" height="19" />
 </tile>
 <tile id="52">
  <image source="../../assets/art/obero/town/buoy_3.png" width="23" height="19" />
 </tile>
 <tile id="53">
  <image source="../../assets/art/obero/bay/ripple.png" width="43" height="15" />
  <animation>
   <frame tileid="53" duration="420" />
   <frame tileid="54" duration="420" />
   <frame tileid="55" duration="420" />
   <frame tileid="56" duration="420" />
   <frame tileid="57" duration="420" />
  </animation>
 </tile>
 <tile id="54">
  <image source="../../assets/art/obero/bay/ripple_1.png" width="43" height="15" />
 </tile>
 <tile id="55">
  <image source="../../assets/art/obero/bay/ripple_2.png" width="43" height="15" />
 </tile>
 <tile id="56">
  <image source="../../assets/art/obero/bay/ripple_3.png" width="43" height="15" />
 </tile>
 <tile id="57">
  <image source="../../assets/art/obero/bay/ripple_4.png" width="43" height="15" />
 </tile>
 <tile id="58">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/chapel.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/chapel.png" width="82" height="102" />
 </tile>
 <tile id="59">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/widows_house.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/widows_house.png" width="48" height="77" />
 </tile>
 <tile id="60">
  <image source="../../assets/art/obero/town/headstone.png" width="9" height="10" />
 </tile>
 <tile id="61">
  <image source="../../assets/art/obero/town/headstone2.png" width="9" height="13" />
 </tile>
 <tile id="62">
  <image source="../../assets/art/obero/town/headstone3.png" width="9" height="11" />
 </tile>
 <tile id="63">
  <image source="../../assets/art/obero/town/headstone4.png" width="9" height="13" />
 </tile>
 <tile id="64">
  <image source="../../assets/art/obero/town/dead_tree.png" width="45" height="40" />
 </tile>
 <tile id="65">
  <image source="../../assets/art/obero/town/scarecrow.png" width="20" height="26" />
 </tile>
 <tile id="66">
  <image source="../../assets/art/obero/town/paling4.png" width="104" height="9" />
 </tile>
 <tile id="67">
  <image source="../../assets/art/obero/town/road_sign.png" width="42" height="22" />
 </tile>
 <tile id="68">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/trail_sign.glow.png" />
  </properties>
  <image source="../../assets/art/obero/town/trail_sign.png" width="30" height="30" />
 </tile>
 <tile id="69">
  <image source="../../assets/art/obero/forest/eyes.png" width="5" height="1" />
  <animation>
   <frame tileid="69" duration="900" />
   <frame tileid="70" duration="900" />
   <frame tileid="71" duration="900" />
   <frame tileid="72" duration="900" />
  </animation>
 </tile>
 <tile id="70">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/forest/eyes_1.png" />
  </properties>
  <image source="../../assets/art/obero/forest/eyes_1.png" width="5" height="1" />
 </tile>
 <tile id="71">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/forest/eyes_1.png" />
  </properties>
  <image source="../../assets/art/obero/forest/eyes_1.png" width="5" height="1" />
 </tile>
 <tile id="72">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/forest/eyes_1.png" />
  </properties>
  <image source="../../assets/art/obero/forest/eyes_1.png" width="5" height="1" />
 </tile>
 <tile id="73">
  <image source="../../assets/art/obero/town/pine.png" width="27" height="49" />
 </tile>
 <tile id="74">
  <image source="../../assets/art/obero/town/pine2.png" width="24" height="42" />
 </tile>
 <tile id="75">
  <image source="../../assets/art/obero/town/pine3.png" width="29" height="56" />
 </tile>
 <tile id="76">
  <image source="../../assets/art/obero/town/pine4.png" width="29" height="57" />
 </tile>
 <tile id="77">
  <image source="../../assets/art/obero/town/pine5.png" width="23" height="41" />
 </tile>
 <tile id="78">
  <image source="../../assets/art/obero/town/pine6.png" width="27" height="51" />
 </tile>
 <tile id="79">
  <image source="../../assets/art/obero/town/dead_tree2.png" width="44" height="41" />
 </tile>
 <tile id="80">
  <image source="../../assets/art/obero/town/pine7.png" width="20" height="42" />
 </tile>
 <tile id="81">
  <image source="../../assets/art/obero/town/dead_tree3.png" width="44" height="37" />
 </tile>
</tileset>
