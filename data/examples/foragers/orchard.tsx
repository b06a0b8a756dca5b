<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="orchard" tilewidth="16" tileheight="16" tilecount="16" columns="8">
 <image source="orchard.png" width="128" height="32"/>
 <tile id="0">
  <properties>
   <property name="sprite.east" type="int" value="2"/>
   <property name="sprite.north" type="int" value="1"/>
   <property name="sprite.walk.east" type="int" value="12"/>
   <property name="sprite.walk.north" type="int" value="10"/>
   <property name="sprite.walk.south" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="sprite.Falling" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="80"/>
   <frame tileid="5" duration="80"/>
   <frame tileid="3" duration="80"/>
   <frame tileid="5" duration="80"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="110"/>
   <frame tileid="9" duration="110"/>
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="110"/>
   <frame tileid="11" duration="110"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="110"/>
   <frame tileid="13" duration="110"/>
  </animation>
 </tile>
</tileset>
