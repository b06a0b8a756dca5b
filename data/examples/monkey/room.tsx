<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="room" tilewidth="16" tileheight="16" tilecount="72" columns="8">
 <image source="room.png" width="128" height="144"/>
 <tile id="0">
  <properties>
   <property name="sprite.Scramble" type="int" value="3"/>
   <property name="sprite.Shove.east" type="int" value="14"/>
   <property name="sprite.east" type="int" value="2"/>
   <property name="sprite.eat" type="int" value="5"/>
   <property name="sprite.grasp" type="int" value="7"/>
   <property name="sprite.north" type="int" value="1"/>
   <property name="sprite.walk.east" type="int" value="12"/>
   <property name="sprite.walk.north" type="int" value="10"/>
   <property name="sprite.walk.south" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="160"/>
   <frame tileid="4" duration="160"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="260"/>
   <frame tileid="6" duration="260"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="130"/>
   <frame tileid="9" duration="130"/>
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="130"/>
   <frame tileid="11" duration="130"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="130"/>
   <frame tileid="13" duration="130"/>
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="200"/>
   <frame tileid="15" duration="200"/>
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
