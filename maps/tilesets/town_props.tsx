<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="town_props" tilewidth="167" tileheight="126" tilecount="117" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/curling_club.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/curling_club.png" width="129" height="66" />
 </tile>
 <tile id="1">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/arena.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/arena.png" width="151" height="105" />
 </tile>
 <tile id="2">
  <image source="../../assets/art/town/props/arena_moving.png" width="99" height="13" />
  <animation>
   <frame tileid="2" duration="320" />
   <frame tileid="3" duration="320" />
   <frame tileid="4" duration="320" />
  </animation>
 </tile>
 <tile id="3">
  <image source="../../assets/art/town/props/arena_moving_1.png" width="99" height="13" />
 </tile>
 <tile id="4">
  <image source="../../assets/art/town/props/arena_moving_2.png" width="99" height="13" />
 </tile>
 <tile id="5">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/elevator.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/elevator.png" width="127" height="126" />
 </tile>
 <tile id="6">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/hospital.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/hospital.png" width="143" height="106" />
 </tile>
 <tile id="7">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/hotel.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/hotel.png" width="109" height="97" />
 </tile>
 <tile id="8">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/hotel_moving.png" />
  </properties>
  <image source="../../assets/art/town/props/hotel_moving.png" width="30" height="10" />
  <animation>
   <frame tileid="8" duration="2600" />
   <frame tileid="9" duration="420" />
   <frame tileid="10" duration="1500" />
   <frame tileid="11" duration="900" />
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/hotel_moving_1.png" />
  </properties>
  <image source="../../assets/art/town/props/hotel_moving_1.png" width="30" height="10" />
 </tile>
 <tile id="10">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/hotel_moving.png" />
  </properties>
  <image source="../../assets/art/town/props/hotel_moving.png" width="30" height="10" />
 </tile>
 <tile id="11">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/hotel_moving_1.png" />
  </properties>
  <image source="../../assets/art/town/props/hotel_moving_1.png" width="30" height="10" />
 </tile>
 <tile id="12">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/city_hall.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/city_hall.png" width="70" height="108" />
 </tile>
 <tile id="13">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/cafe.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/cafe.png" width="89" height="65" />
 </tile>
 <tile id="14">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/cafe_moving.png" />
  </properties>
  <image source="../../assets/art/town/props/cafe_moving.png" width="13" height="10" />
  <animation>
   <frame tileid="14" duration="450" />
   <frame tileid="15" duration="450" />
   <frame tileid="16" duration="450" />
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/cafe_moving_1.png" />
  </properties>
  <image source="../../assets/art/town/props/cafe_moving_1.png" width="13" height="10" />
 </tile>
 <tile id="16">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/cafe_moving_2.png" />
  </properties>
  <image source="../../assets/art/town/props/cafe_moving_2.png" width="13" height="10" />
 </tile>
 <tile id="17">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/home.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/home.png" width="79" height="80" />
 </tile>
 <tile id="18">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/home_moving.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/home_moving.png" width="47" height="73" />
  <animation>
   <frame tileid="18" duration="130" />
   <frame tileid="19" duration="130" />
   <frame tileid="20" duration="130" />
   <frame tileid="21" duration="130" />
   <frame tileid="22" duration="130" />
   <frame tileid="23" duration="130" />
   <frame tileid="24" duration="130" />
   <frame tileid="25" duration="130" />
   <frame tileid="26" duration="130" />
   <frame tileid="27" duration="130" />
   <frame tileid="28" duration="130" />
   <frame tileid="29" duration="130" />
  </animation>
 </tile>
 <tile id="19">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/home_moving_1.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/home_moving_1.png" width="47" height="73" />
 </tile>
 <tile id="20">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/home_moving_2.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/home_moving_2.png" width="47" height="73" />
 </tile>
 <tile id="21">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/home_moving_3.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/home_moving_3.png" width="47" height="73" />
 </tile>
 <tile id="22">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/home_moving_4.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/home_moving_4.png" width="47" height="73" />
 </tile>
 <tile id="23">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/home_moving_5.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/home_moving_5.png" width="47" height="73" />
 </tile>
 <tile id="24">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/home_moving_6.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/home_moving_6.png" width="47" height="73" />
 </tile>
 <tile id="25">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/home_moving_7.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/home_moving_7.png" width="47" height="73" />
 </tile>
 <tile id="26">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/home_moving_8.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/home_moving_8.png" width="47" height="73" />
 </tile>
 <tile id="27">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/home_moving_9.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/home_moving_9.png" width="47" height="73" />
 </tile>
 <tile id="28">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/home_moving_10.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/home_moving_10.png" width="47" height="73" />
 </tile>
 <tile id="29">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/home_moving_11.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/home_moving_11.png" width="47" height="73" />
 </tile>
 <tile id="30">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/church.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/church.png" width="50" height="94" />
 </tile>
 <tile id="31">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/clubhouse.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/clubhouse.png" width="100" height="75" />
 </tile>
 <tile id="32">
  <image source="../../assets/art/town/props/water_tower.png" width="59" height="95" />
 </tile>
 <tile id="33">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/water_tower_moving.png" />
  </properties>
  <image source="../../assets/art/town/props/water_tower_moving.png" width="3" height="3" />
  <animation>
   <frame tileid="33" duration="1400" />
   <frame tileid="34" duration="1400" />
  </animation>
 </tile>
 <tile id="34">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/water_tower_moving_1.png" />
  </properties>
  <image source="../../assets/art/town/props/water_tower_moving_1.png" width="3" height="3" />
 </tile>
 <tile id="35">
  <image source="../../assets/art/town/props/hardware.png" width="51" height="59" />
 </tile>
 <tile id="36">
  <image source="../../assets/art/town/props/feed_store.png" width="48" height="59" />
 </tile>
 <tile id="37">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/barn.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/barn.png" width="66" height="78" />
 </tile>
 <tile id="38">
  <image source="../../assets/art/town/props/house_0.png" width="46" height="69" />
 </tile>
 <tile id="39">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/house_1.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/house_1.png" width="53" height="61" />
 </tile>
 <tile id="40">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/house_2.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/house_2.png" width="51" height="61" />
 </tile>
 <tile id="41">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/house_3.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/house_3.png" width="46" height="69" />
 </tile>
 <tile id="42">
  <image source="../../assets/art/town/props/house_4.png" width="47" height="70" />
 </tile>
 <tile id="43">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/house_5.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/house_5.png" width="45" height="61" />
 </tile>
 <tile id="44">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/house_6.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/house_6.png" width="52" height="69" />
 </tile>
 <tile id="45">
  <image source="../../assets/art/town/props/house_7.png" width="47" height="70" />
 </tile>
 <tile id="46">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/house_8.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/house_8.png" width="47" height="70" />
 </tile>
 <tile id="47">
  <image source="../../assets/art/town/props/house_9.png" width="50" height="69" />
 </tile>
 <tile id="48">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/wreck_red.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/wreck_red.png" width="56" height="46" />
 </tile>
 <tile id="49">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/wreck_blue.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/wreck_blue.png" width="52" height="50" />
 </tile>
 <tile id="50">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/cruiser.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/cruiser.png" width="46" height="28" />
 </tile>
 <tile id="51">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/cruiser_moving.png" />
  </properties>
  <image source="../../assets/art/town/props/cruiser_moving.png" width="5" height="5" />
  <animation>
   <frame tileid="51" duration="260" />
   <frame tileid="52" duration="260" />
   <frame tileid="53" duration="260" />
   <frame tileid="54" duration="260" />
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/cruiser_moving_1.png" />
  </properties>
  <image source="../../assets/art/town/props/cruiser_moving_1.png" width="5" height="5" />
 </tile>
 <tile id="53">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/cruiser_moving_2.png" />
  </properties>
  <image source="../../assets/art/town/props/cruiser_moving_2.png" width="5" height="5" />
 </tile>
 <tile id="54">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/cruiser_moving_1.png" />
  </properties>
  <image source="../../assets/art/town/props/cruiser_moving_1.png" width="5" height="5" />
 </tile>
 <tile id="55">
  <image source="../../assets/art/town/props/flare.png" width="6" height="5" />
 </tile>
 <tile id="56">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/flare_moving.png" />
  </properties>
  <image source="../../assets/art/town/props/flare_moving.png" width="3" height="6" />
  <animation>
   <frame tileid="56" duration="170" />
   <frame tileid="57" duration="170" />
   <frame tileid="58" duration="170" />
  </animation>
 </tile>
 <tile id="57">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/flare_moving_1.png" />
  </properties>
  <image source="../../assets/art/town/props/flare_moving_1.png" width="3" height="6" />
 </tile>
 <tile id="58">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/flare_moving_2.png" />
  </properties>
  <image source="../../assets/art/town/props/flare_moving_2.png" width="3" height="6" />
 </tile>
 <tile id="59">
  <image source="../../assets/art/town/props/wheel.png" width="11" height="11" />
 </tile>
 <tile id="60">
  <image source="../../assets/art/town/props/crossbuck.png" width="22" height="35" />
 </tile>
 <tile id="61">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/crossbuck_moving.png" />
  </properties>
  <image source="../../assets/art/town/props/crossbuck_moving.png" width="11" height="3" />
  <animation>
   <frame tileid="61" duration="800" />
   <frame tileid="62" duration="800" />
  </animation>
 </tile>
 <tile id="62">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/crossbuck_moving_1.png" />
  </properties>
  <image source="../../assets/art/town/props/crossbuck_moving_1.png" width="11" height="3" />
 </tile>
 <tile id="63">
  <image source="../../assets/art/town/props/boxcar_red.png" width="70" height="39" />
 </tile>
 <tile id="64">
  <image source="../../assets/art/town/props/boxcar_brown.png" width="70" height="39" />
 </tile>
 <tile id="65">
  <image source="../../assets/art/town/props/boxcar_grey.png" width="70" height="39" />
 </tile>
 <tile id="66">
  <image source="../../assets/art/town/props/pole.png" width="30" height="45" />
 </tile>
 <tile id="67">
  <image source="../../assets/art/town/props/wires_104_0.png" width="117" height="12" />
 </tile>
 <tile id="68">
  <image source="../../assets/art/town/props/wires_154_0.png" width="167" height="12" />
 </tile>
 <tile id="69">
  <image source="../../assets/art/town/props/wires_84_10.png" width="97" height="18" />
 </tile>
 <tile id="70">
  <image source="../../assets/art/town/props/wires_81_m9.png" width="94" height="18" />
 </tile>
 <tile id="71">
  <image source="../../assets/art/town/props/wires_100_0.png" width="113" height="12" />
 </tile>
 <tile id="72">
  <properties>
   <property name="glow" type="file" value="../../assets/art/obero/town/street_lamp.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/street_lamp.png" width="7" height="38" />
 </tile>
 <tile id="73">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/cruiser.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/ambulance.png" width="46" height="28" />
 </tile>
 <tile id="74">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/cruiser_moving.png" />
  </properties>
  <image source="../../assets/art/town/props/cruiser_moving.png" width="5" height="5" />
  <animation>
   <frame tileid="74" duration="260" />
   <frame tileid="75" duration="260" />
   <frame tileid="76" duration="260" />
   <frame tileid="77" duration="260" />
  </animation>
 </tile>
 <tile id="75">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/cruiser_moving_1.png" />
  </properties>
  <image source="../../assets/art/town/props/cruiser_moving_1.png" width="5" height="5" />
 </tile>
 <tile id="76">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/cruiser_moving_2.png" />
  </properties>
  <image source="../../assets/art/town/props/cruiser_moving_2.png" width="5" height="5" />
 </tile>
 <tile id="77">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/cruiser_moving_1.png" />
  </properties>
  <image source="../../assets/art/town/props/cruiser_moving_1.png" width="5" height="5" />
 </tile>
 <tile id="78">
  <image source="../../assets/art/town/props/parked_mint.png" width="20" height="54" />
 </tile>
 <tile id="79">
  <image source="../../assets/art/town/props/parked_plum.png" width="46" height="28" />
 </tile>
 <tile id="80">
  <image source="../../assets/art/town/props/parked_navy.png" width="34" height="54" />
 </tile>
 <tile id="81">
  <image source="../../assets/art/town/props/parked_rust.png" width="46" height="33" />
 </tile>
 <tile id="82">
  <image source="../../assets/art/town/props/parked_cream.png" width="20" height="51" />
 </tile>
 <tile id="83">
  <image source="../../assets/art/town/props/town_sign.png" width="44" height="20" />
 </tile>
 <tile id="84">
  <image source="../../assets/art/town/props/dance_poster.png" width="33" height="26" />
 </tile>
 <tile id="85">
  <image source="../../assets/art/town/props/bridge_rail.png" width="10" height="77" />
 </tile>
 <tile id="86">
  <properties>
   <property name="glow" type="file" value="../../assets/art/town/props/phone_booth.glow.png" />
  </properties>
  <image source="../../assets/art/town/props/phone_booth.png" width="19" height="32" />
 </tile>
 <tile id="87">
  <image source="../../assets/art/town/props/snowman.png" width="15" height="21" />
 </tile>
 <tile id="88">
  <image source="../../assets/art/town/props/goal.png" width="11" height="21" />
 </tile>
 <tile id="89">
  <image source="../../assets/art/town/props/cordwood.png" width="26" height="20" />
 </tile>
 <tile id="90">
  <image source="../../assets/art/town/props/beer_cases.png" width="16" height="20" />
 </tile>
 <tile id="91">
  <image source="../../assets/art/town/props/bales.png" width="35" height="20" />
 </tile>
 <tile id="92">
  <image source="../../assets/art/town/props/drums.png" width="19" height="17" />
 </tile>
 <tile id="93">
  <image source="../../assets/art/town/props/granary.png" width="28" height="41" />
 </tile>
 <tile id="94">
  <image source="../../assets/art/town/props/privy.png" width="18" height="38" />
 </tile>
 <tile id="95">
  <image source="../../assets/art/town/props/garage.png" width="34" height="43" />
 </tile>
 <tile id="96">
  <image source="../../assets/art/town/props/pickets.png" width="45" height="12" />
 </tile>
 <tile id="97">
  <image source="../../assets/art/town/props/board_fence.png" width="62" height="14" />
 </tile>
 <tile id="98">
  <image source="../../assets/art/town/props/snow_fence.png" width="87" height="11" />
 </tile>
 <tile id="99">
  <image source="../../assets/art/town/props/spruce_0.png" width="21" height="34" />
 </tile>
 <tile id="100">
  <image source="../../assets/art/town/props/spruce_1.png" width="25" height="43" />
 </tile>
 <tile id="101">
  <image source="../../assets/art/town/props/spruce_2.png" width="31" height="51" />
 </tile>
 <tile id="102">
  <image source="../../assets/art/town/props/spruce_3.png" width="34" height="58" />
 </tile>
 <tile id="103">
  <image source="../../assets/art/town/props/spruce_4.png" width="26" height="41" />
 </tile>
 <tile id="104">
  <image source="../../assets/art/town/props/spruce_5.png" width="30" height="48" />
 </tile>
 <tile id="105">
  <image source="../../assets/art/town/props/spruce_6.png" width="34" height="57" />
 </tile>
 <tile id="106">
  <image source="../../assets/art/town/props/spruce_7.png" width="26" height="40" />
 </tile>
 <tile id="107">
  <image source="../../assets/art/town/props/spruce_8.png" width="33" height="48" />
 </tile>
 <tile id="108">
  <image source="../../assets/art/town/props/poplar_0.png" width="41" height="42" />
 </tile>
 <tile id="109">
  <image source="../../assets/art/town/props/poplar_1.png" width="39" height="43" />
 </tile>
 <tile id="110">
  <image source="../../assets/art/town/props/poplar_2.png" width="43" height="46" />
 </tile>
 <tile id="111">
  <image source="../../assets/art/town/props/poplar_3.png" width="48" height="50" />
 </tile>
 <tile id="112">
  <image source="../../assets/art/town/props/poplar_4.png" width="50" height="53" />
 </tile>
 <tile id="113">
  <image source="../../assets/art/town/props/poplar_5.png" width="53" height="56" />
 </tile>
 <tile id="114">
  <image source="../../assets/art/town/props/caragana_0.png" width="20" height="21" />
 </tile>
 <tile id="115">
  <image source="../../assets/art/town/props/caragana_1.png" width="19" height="21" />
 </tile>
 <tile id="116">
  <image source="../../assets/art/town/props/caragana_2.png" width="18" height="21" />
 </tile>
</tileset>
