<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obero_cannery_props" tilewidth="188" tileheight="103" tilecount="99" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/obero/cannery/ajar.png" width="23" height="64" />
 </tile>
 <tile id="1">
  <image source="../../assets/art/obero/cannery/boxes.png" width="39" height="48" />
 </tile>
 <tile id="2">
  <image source="../../assets/art/obero/cannery/sack_barrow.png" width="22" height="38" />
 </tile>
 <tile id="3">
  <image source="../../assets/art/obero/cannery/boxes2.png" width="39" height="65" />
 </tile>
 <tile id="4">
  <image source="../../assets/art/obero/cannery/barrel.png" width="21" height="30" />
 </tile>
 <tile id="5">
  <image source="../../assets/art/obero/cannery/boxes3.png" width="37" height="31" />
 </tile>
 <tile id="6">
  <image source="../../assets/art/obero/cannery/hook.png" width="10" height="36" />
  <animation>
   <frame tileid="6" duration="702" />
   <frame tileid="7" duration="702" />
   <frame tileid="8" duration="702" />
   <frame tileid="9" duration="702" />
  </animation>
 </tile>
 <tile id="7">
  <image source="../../assets/art/obero/cannery/hook_1.png" width="10" height="36" />
 </tile>
 <tile id="8">
  <image source="../../assets/art/obero/cannery/hook.png" width="10" height="36" />
 </tile>
 <tile id="9">
  <image source="../../assets/art/obero/cannery/hook_3.png" width="10" height="36" />
 </tile>
 <tile id="10">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/bulb.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/bulb.png" width="11" height="24" />
  <animation>
   <frame tileid="10" duration="260" />
   <frame tileid="11" duration="260" />
   <frame tileid="12" duration="260" />
   <frame tileid="13" duration="260" />
   <frame tileid="14" duration="260" />
   <frame tileid="15" duration="260" />
   <frame tileid="16" duration="260" />
   <frame tileid="17" duration="260" />
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/bulb_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/bulb_1.png" width="11" height="24" />
 </tile>
 <tile id="12">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/bulb_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/bulb_2.png" width="11" height="24" />
 </tile>
 <tile id="13">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/bulb_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/bulb_1.png" width="11" height="24" />
 </tile>
 <tile id="14">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/bulb.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/bulb.png" width="11" height="24" />
 </tile>
 <tile id="15">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/bulb_5.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/bulb_5.png" width="11" height="24" />
 </tile>
 <tile id="16">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/bulb_6.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/bulb_6.png" width="11" height="24" />
 </tile>
 <tile id="17">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/bulb_5.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/bulb_5.png" width="11" height="24" />
 </tile>
 <tile id="18">
  <image source="../../assets/art/obero/cannery/drip.png" width="15" height="45" />
  <animation>
   <frame tileid="18" duration="190" />
   <frame tileid="19" duration="190" />
   <frame tileid="20" duration="190" />
   <frame tileid="21" duration="190" />
   <frame tileid="22" duration="190" />
   <frame tileid="23" duration="190" />
   <frame tileid="24" duration="190" />
   <frame tileid="25" duration="190" />
  </animation>
 </tile>
 <tile id="19">
  <image source="../../assets/art/obero/cannery/drip_1.png" width="15" height="45" />
 </tile>
 <tile id="20">
  <image source="../../assets/art/obero/cannery/drip_2.png" width="15" height="45" />
 </tile>
 <tile id="21">
  <image source="../../assets/art/obero/cannery/drip_3.png" width="15" height="45" />
 </tile>
 <tile id="22">
  <image source="../../assets/art/obero/cannery/drip_4.png" width="15" height="45" />
 </tile>
 <tile id="23">
  <image source="../../assets/art/obero/cannery/drip_5.png" width="15" height="45" />
 </tile>
 <tile id="24">
  <image source="../../assets/art/obero/cannery/drip_6.png" width="15" height="45" />
 </tile>
 <tile id="25">
  <image source="../../assets/art/obero/cannery/drip_7.png" width="15" height="45" />
 </tile>
 <tile id="26">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/conveyor.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/conveyor.png" width="188" height="53" />
  <animation>
   <frame tileid="26" duration="200" />
   <frame tileid="27" duration="200" />
   <frame tileid="28" duration="200" />
   <frame tileid="29" duration="200" />
   <frame tileid="30" duration="200" />
   <frame tileid="31" duration="200" />
  </animation>
 </tile>
 <tile id="27">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/conveyor.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/conveyor_1.png" width="188" height="53" />
 </tile>
 <tile id="28">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/conveyor.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/conveyor_2.png" width="188" height="53" />
 </tile>
 <tile id="29">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/conveyor.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/conveyor_3.png" width="188" height="53" />
 </tile>
 <tile id="30">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/conveyor.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/conveyor_4.png" width="188" height="53" />
 </tile>
 <tile id="31">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/conveyor.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/conveyor_5.png" width="188" height="53" />
 </tile>
 <tile id="32">
  <image source="../../assets/art/obero/cannery/lockers.png" width="41" height="56" />
 </tile>
 <tile id="33">
  <image source="../../assets/art/obero/cannery/tins.png" width="33" height="40" />
 </tile>
 <tile id="34">
  <image source="../../assets/art/obero/cannery/cask.png" width="25" height="34" />
 </tile>
 <tile id="35">
  <image source="../../assets/art/obero/cannery/table.png" width="79" height="29" />
 </tile>
 <tile id="36">
  <image source="../../assets/art/obero/cannery/hook2.png" width="10" height="30" />
  <animation>
   <frame tileid="36" duration="660" />
   <frame tileid="37" duration="660" />
   <frame tileid="38" duration="660" />
   <frame tileid="39" duration="660" />
  </animation>
 </tile>
 <tile id="37">
  <image source="../../assets/art/obero/cannery/hook2_1.png" width="10" height="30" />
 </tile>
 <tile id="38">
  <image source="../../assets/art/obero/cannery/hook2.png" width="10" height="30" />
 </tile>
 <tile id="39">
  <image source="../../assets/art/obero/cannery/hook2_3.png" width="10" height="30" />
 </tile>
 <tile id="40">
  <image source="../../assets/art/obero/cannery/hook3.png" width="10" height="22" />
  <animation>
   <frame tileid="40" duration="604" />
   <frame tileid="41" duration="604" />
   <frame tileid="42" duration="604" />
   <frame tileid="43" duration="604" />
  </animation>
 </tile>
 <tile id="41">
  <image source="../../assets/art/obero/cannery/hook3_1.png" width="10" height="22" />
 </tile>
 <tile id="42">
  <image source="../../assets/art/obero/cannery/hook3.png" width="10" height="22" />
 </tile>
 <tile id="43">
  <image source="../../assets/art/obero/cannery/hook3_3.png" width="10" height="22" />
 </tile>
 <tile id="44">
  <image source="../../assets/art/obero/cannery/hook4.png" width="10" height="34" />
  <animation>
   <frame tileid="44" duration="688" />
   <frame tileid="45" duration="688" />
   <frame tileid="46" duration="688" />
   <frame tileid="47" duration="688" />
  </animation>
 </tile>
 <tile id="45">
  <image source="../../assets/art/obero/cannery/hook4_1.png" width="10" height="34" />
 </tile>
 <tile id="46">
  <image source="../../assets/art/obero/cannery/hook4.png" width="10" height="34" />
 </tile>
 <tile id="47">
  <image source="../../assets/art/obero/cannery/hook4_3.png" width="10" height="34" />
 </tile>
 <tile id="48">
  <image source="../../assets/art/obero/cannery/hook5.png" width="10" height="26" />
  <animation>
   <frame tileid="48" duration="632" />
   <frame tileid="49" duration="632" />
   <frame tileid="50" duration="632" />
   <frame tileid="51" duration="632" />
  </animation>
 </tile>
 <tile id="49">
  <image source="../../assets/art/obero/cannery/hook5_1.png" width="10" height="26" />
 </tile>
 <tile id="50">
  <image source="../../assets/art/obero/cannery/hook5.png" width="10" height="26" />
 </tile>
 <tile id="51">
  <image source="../../assets/art/obero/cannery/hook5_3.png" width="10" height="26" />
 </tile>
 <tile id="52">
  <image source="../../assets/art/obero/cannery/chair.png" width="18" height="30" />
 </tile>
 <tile id="53">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/desk.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/desk.png" width="70" height="37" />
 </tile>
 <tile id="54">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/stove.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/stove.png" width="25" height="63" />
  <animation>
   <frame tileid="54" duration="220" />
   <frame tileid="55" duration="220" />
   <frame tileid="56" duration="220" />
  </animation>
 </tile>
 <tile id="55">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/stove_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/stove_1.png" width="25" height="63" />
 </tile>
 <tile id="56">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/stove_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/stove_2.png" width="25" height="63" />
 </tile>
 <tile id="57">
  <image source="../../assets/art/obero/cannery/lockers2.png" width="29" height="55" />
 </tile>
 <tile id="58">
  <image source="../../assets/art/obero/cannery/safe.png" width="29" height="39" />
 </tile>
 <tile id="59">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
  <animation>
   <frame tileid="59" duration="800" />
   <frame tileid="60" duration="800" />
   <frame tileid="61" duration="800" />
   <frame tileid="62" duration="800" />
   <frame tileid="63" duration="800" />
   <frame tileid="64" duration="800" />
   <frame tileid="65" duration="800" />
  </animation>
 </tile>
 <tile id="60">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
 </tile>
 <tile id="61">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
 </tile>
 <tile id="62">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
 </tile>
 <tile id="63">
  <image source="../../assets/art/obero/cannery/vent.png" width="21" height="23" />
 </tile>
 <tile id="64">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/vent_5.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/vent_5.png" width="21" height="23" />
 </tile>
 <tile id="65">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/vent_6.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/vent_6.png" width="21" height="23" />
 </tile>
 <tile id="66">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/fan.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/fan.png" width="27" height="27" />
  <animation>
   <frame tileid="66" duration="240" />
   <frame tileid="67" duration="240" />
   <frame tileid="68" duration="240" />
   <frame tileid="69" duration="240" />
  </animation>
 </tile>
 <tile id="67">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/fan_1.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/fan_1.png" width="27" height="27" />
 </tile>
 <tile id="68">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/fan_2.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/fan_2.png" width="27" height="27" />
 </tile>
 <tile id="69">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/fan_3.glow.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/fan_3.png" width="27" height="27" />
 </tile>
 <tile id="70">
  <image source="../../assets/art/obero/cannery/hook6.png" width="19" height="63" />
  <animation>
   <frame tileid="70" duration="604" />
   <frame tileid="71" duration="604" />
   <frame tileid="72" duration="604" />
   <frame tileid="73" duration="604" />
  </animation>
 </tile>
 <tile id="71">
  <image source="../../assets/art/obero/cannery/hook6_1.png" width="19" height="63" />
 </tile>
 <tile id="72">
  <image source="../../assets/art/obero/cannery/hook6.png" width="19" height="63" />
 </tile>
 <tile id="73">
  <image source="../../assets/art/obero/cannery/hook6_3.png" width="19" height="63" />
 </tile>
 <tile id="74">
  <image source="../../assets/art/obero/cannery/hook7.png" width="19" height="69" />
  <animation>
   <frame tileid="74" duration="646" />
   <frame tileid="75" duration="646" />
   <frame tileid="76" duration="646" />
   <frame tileid="77" duration="646" />
  </animation>
 </tile>
 <tile id="75">
  <image source="../../assets/art/obero/cannery/hook7_1.png" width="19" height="69" />
 </tile>
 <tile id="76">
  <image source="../../assets/art/obero/cannery/hook7.png" width="19" height="69" />
 </tile>
 <tile id="77">
  <image source="../../assets/art/obero/cannery/hook7_3.png" width="19" height="69" />
 </tile>
 <tile id="78">
  <image source="../../assets/art/obero/cannery/hook8.png" width="19" height="61" />
  <animation>
   <frame tileid="78" duration="590" />
   <frame tileid="79" duration="590" />
   <frame tileid="80" duration="590" />
   <frame tileid="81" duration="590" />
  </animation>
 </tile>
 <tile id="79">
  <image source="../../assets/art/obero/cannery/hook8_1.png" width="19" height="61" />
 </tile>
 <tile id="80">
  <image source="../../assets/art/obero/cannery/hook8.png" width="19" height="61" />
 </tile>
 <tile id="81">
  <image source="../../assets/art/obero/cannery/hook8_3.png" width="19" height="61" />
 </tile>
 <tile id="82">
  <image source="../../assets/art/obero/cannery/chest.png" width="49" height="32" />
 </tile>
 <tile id="83">
  <image source="../../assets/art/obero/cannery/boxes4.png" width="37" height="31" />
 </tile>
 <tile id="84">
  <image source="../../assets/art/obero/cannery/ice.png" width="34" height="58" />
 </tile>
 <tile id="85">
  <image source="../../assets/art/obero/cannery/heap.png" width="29" height="14" />
 </tile>
 <tile id="86">
  <image source="../../assets/art/obero/cannery/drip2.png" width="15" height="30" />
  <animation>
   <frame tileid="86" duration="190" />
   <frame tileid="87" duration="190" />
   <frame tileid="88" duration="190" />
   <frame tileid="89" duration="190" />
   <frame tileid="90" duration="190" />
   <frame tileid="91" duration="190" />
   <frame tileid="92" duration="190" />
   <frame tileid="93" duration="190" />
  </animation>
 </tile>
 <tile id="87">
  <image source="../../assets/art/obero/cannery/drip2_1.png" width="15" height="30" />
 </tile>
 <tile id="88">
  <image source="../../assets/art/obero/cannery/drip2_2.png" width="15" height="30" />
 </tile>
 <tile id="89">
  <image source="../../assets/art/obero/cannery/drip2_3.png" width="15" height="30" />
 </tile>
 <tile id="90">
  <image source="../../assets/art/obero/cannery/drip2_4.png" width="15" height="30" />
 </tile>
 <tile id="91">
  <image source="../../assets/art/obero/cannery/drip2_5.png" width="15" height="30" />
 </tile>
 <tile id="92">
  <image source="../../assets/art/obero/cannery/drip2_6.png" width="15" height="30" />
 </tile>
 <tile id="93">
  <image source="../../assets/art/obero/cannery/drip2_7.png" width="15" height="30" />
 </tile>
 <tile id="94">
  <image source="../../assets/art/obero/cannery/dory.png" width="68" height="34" />
 </tile>
 <tile id="95">
  <image source="../../assets/art/obero/bay/pots.png" width="33" height="33" />
 </tile>
 <tile id="96">
  <image source="../../assets/art/obero/cannery/chest2.png" width="37" height="28" />
 </tile>
 <tile id="97">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/cannery/shaft.png" />
  </properties>
  <image source="../../assets/art/obero/cannery/shaft.png" width="46" height="103" />
 </tile>
 <tile id="98">
  <image source="../../assets/art/obero/bay/pots2.png" width="31" height="21" />
 </tile>
</tileset>
