<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="10" tileheight="10" tilecount="3" columns="0">
 <tile id="0" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1" type="mud">
  <properties>
   <property name="cost" type="float" value="2.5"/>
  </properties>
 </tile>
 <tile id="2" type="coin"/>
</tileset>
