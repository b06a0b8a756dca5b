<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="maze" tilewidth="16" tileheight="16" tilecount="64" columns="8">
 <image source="maze.png" width="128" height="128"/>
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7" type="gate">
  <properties>
   <property name="see-through" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12" type="pellet">
  <properties>
   <property name="radius" type="float" value="0.2"/>
  </properties>
 </tile>
 <tile id="13" type="power_pellet">
  <properties>
   <property name="radius" type="float" value="0.2"/>
  </properties>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="220"/>
   <frame tileid="15" duration="220"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="sprite.east" type="int" value="36"/>
   <property name="sprite.north" type="int" value="34"/>
  </properties>
  <animation>
   <frame tileid="32" duration="220"/>
   <frame tileid="33" duration="220"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="220"/>
   <frame tileid="35" duration="220"/>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="220"/>
   <frame tileid="37" duration="220"/>
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="sprite.east" type="int" value="44"/>
   <property name="sprite.north" type="int" value="42"/>
  </properties>
  <animation>
   <frame tileid="40" duration="220"/>
   <frame tileid="41" duration="220"/>
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="220"/>
   <frame tileid="43" duration="220"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="220"/>
   <frame tileid="45" duration="220"/>
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="sprite.east" type="int" value="52"/>
   <property name="sprite.north" type="int" value="50"/>
  </properties>
  <animation>
   <frame tileid="48" duration="220"/>
   <frame tileid="49" duration="220"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="220"/>
   <frame tileid="51" duration="220"/>
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="220"/>
   <frame tileid="53" duration="220"/>
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="sprite.east" type="int" value="60"/>
   <property name="sprite.north" type="int" value="58"/>
  </properties>
  <animation>
   <frame tileid="56" duration="220"/>
   <frame tileid="57" duration="220"/>
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="220"/>
   <frame tileid="59" duration="220"/>
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="220"/>
   <frame tileid="61" duration="220"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Hedge" type="edge" tile="-1">
   <wangcolor name="Hedge" color="#428444" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="10" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="11" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="17" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="24" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="25" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
