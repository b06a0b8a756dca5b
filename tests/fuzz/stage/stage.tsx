<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="stage" tilewidth="10" tileheight="10" tilecount="3" columns="0" objectalignment="bottom">
 <tileoffset x="0" y="1"/>
 <tile id="0" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1" type="mud" probability="0.5">
  <properties>
   <property name="cost" type="float" value="2.5"/>
   <property name="enter_from" value="north west"/>
  </properties>
  <animation>
   <frame tileid="1" duration="100"/>
   <frame tileid="2" duration="200"/>
  </animation>
 </tile>
 <tile id="2">
  <objectgroup>
   <object id="1" x="1" y="1" width="8" height="8"/>
  </objectgroup>
 </tile>
</tileset>
