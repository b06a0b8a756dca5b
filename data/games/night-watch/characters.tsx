<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="characters" tilewidth="16" tileheight="16" tilecount="48" columns="8">
 <image source="characters.png" width="128" height="96"/>
 <tile id="0">
  <properties>
   <property name="sprite.east" type="int" value="9"/>
   <property name="sprite.north" type="int" value="8"/>
   <property name="sprite.walk.east" type="int" value="14"/>
   <property name="sprite.walk.north" type="int" value="12"/>
   <property name="sprite.walk.south" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="sprite.east" type="int" value="17"/>
   <property name="sprite.north" type="int" value="16"/>
   <property name="sprite.walk.east" type="int" value="22"/>
   <property name="sprite.walk.north" type="int" value="20"/>
   <property name="sprite.walk.south" type="int" value="18"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="sprite.east" type="int" value="25"/>
   <property name="sprite.north" type="int" value="24"/>
   <property name="sprite.walk.east" type="int" value="30"/>
   <property name="sprite.walk.north" type="int" value="28"/>
   <property name="sprite.walk.south" type="int" value="26"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="sprite.east" type="int" value="33"/>
   <property name="sprite.north" type="int" value="32"/>
   <property name="sprite.walk.east" type="int" value="38"/>
   <property name="sprite.walk.north" type="int" value="36"/>
   <property name="sprite.walk.south" type="int" value="34"/>
  </properties>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="110"/>
   <frame tileid="0" duration="110"/>
   <frame tileid="11" duration="110"/>
   <frame tileid="0" duration="110"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="110"/>
   <frame tileid="8" duration="110"/>
   <frame tileid="13" duration="110"/>
   <frame tileid="8" duration="110"/>
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="110"/>
   <frame tileid="9" duration="110"/>
   <frame tileid="15" duration="110"/>
   <frame tileid="9" duration="110"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="110"/>
   <frame tileid="1" duration="110"/>
   <frame tileid="19" duration="110"/>
   <frame tileid="1" duration="110"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="110"/>
   <frame tileid="16" duration="110"/>
   <frame tileid="21" duration="110"/>
   <frame tileid="16" duration="110"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="110"/>
   <frame tileid="17" duration="110"/>
   <frame tileid="23" duration="110"/>
   <frame tileid="17" duration="110"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="110"/>
   <frame tileid="2" duration="110"/>
   <frame tileid="27" duration="110"/>
   <frame tileid="2" duration="110"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="110"/>
   <frame tileid="24" duration="110"/>
   <frame tileid="29" duration="110"/>
   <frame tileid="24" duration="110"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="110"/>
   <frame tileid="25" duration="110"/>
   <frame tileid="31" duration="110"/>
   <frame tileid="25" duration="110"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="110"/>
   <frame tileid="3" duration="110"/>
   <frame tileid="35" duration="110"/>
   <frame tileid="3" duration="110"/>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="110"/>
   <frame tileid="32" duration="110"/>
   <frame tileid="37" duration="110"/>
   <frame tileid="32" duration="110"/>
  </animation>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="110"/>
   <frame tileid="33" duration="110"/>
   <frame tileid="39" duration="110"/>
   <frame tileid="33" duration="110"/>
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="see-through" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="42" type="gate">
  <properties>
   <property name="see-through" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="43" type="open_gate"/>
</tileset>
