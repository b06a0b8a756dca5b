<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="wildlife" tilewidth="16" tileheight="16" tilecount="16" columns="8">
 <image source="wildlife.png" width="128" height="32"/>
 <tile id="0">
  <properties>
   <property name="sprite.east" type="int" value="2"/>
   <property name="sprite.north" type="int" value="1"/>
   <property name="sprite.walk.east" type="int" value="5"/>
   <property name="sprite.walk.north" type="int" value="4"/>
   <property name="sprite.walk.south" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="170"/>
   <frame tileid="0" duration="170"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="170"/>
   <frame tileid="1" duration="170"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="170"/>
   <frame tileid="2" duration="170"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="sprite.Sleep" type="int" value="14"/>
   <property name="sprite.east" type="int" value="10"/>
   <property name="sprite.north" type="int" value="9"/>
   <property name="sprite.walk.east" type="int" value="13"/>
   <property name="sprite.walk.north" type="int" value="12"/>
   <property name="sprite.walk.south" type="int" value="11"/>
  </properties>
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="130"/>
   <frame tileid="8" duration="130"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="130"/>
   <frame tileid="9" duration="130"/>
  </animation>
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="130"/>
   <frame tileid="10" duration="130"/>
  </animation>
 </tile>
</tileset>
