<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="room" color="#ffc766">
  <property name="bed" type="string" default=""/>
  <property name="lit" type="bool" default="false"/>
  <property name="outdoor" type="bool" default="false"/>
  <property name="title" type="string" default=""/>
 </objecttype>
 <objecttype name="door" color="#a8e08c">
  <property name="a" type="string" default=""/>
  <property name="b" type="string" default=""/>
  <property name="leaf" type="bool" default="false"/>
  <property name="title" type="string" default=""/>
 </objecttype>
 <objecttype name="container" color="#e8dcbe">
  <property name="holds" type="string" default=""/>
  <property name="title" type="string" default=""/>
 </objecttype>
 <objecttype name="monster" color="#ff9484">
  <property name="kind" type="string" default=""/>
  <property name="title" type="string" default=""/>
 </objecttype>
 <objecttype name="light" color="#fff0a0">
  <property name="colour" type="color" default="#ffffc882"/>
  <property name="flicker" type="float" default="0.0"/>
  <property name="radius" type="float" default="80.0"/>
  <property name="strength" type="float" default="1.0"/>
 </objecttype>
 <objecttype name="wall" color="#424662">
 </objecttype>
 <objecttype name="spot" color="#68f0d6">
  <property name="facing" type="string" default="s"/>
 </objecttype>
 <objecttype name="smoke" color="#acafc2">
  <property name="size" type="float" default="1.0"/>
 </objecttype>
 <objecttype name="weather" color="#8fa8e0">
 </objecttype>
 <objecttype name="frame" color="#f1e9d6">
 </objecttype>
 <objecttype name="path" color="#b08a5a">
 </objecttype>
 <objecttype name="place" color="#d08ce0">
 </objecttype>
</objecttypes>
