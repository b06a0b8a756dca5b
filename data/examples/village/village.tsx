<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="village" tilewidth="16" tileheight="16" tilecount="88" columns="8">
 <image source="village.png" width="128" height="176"/>
 <tile id="0">
  <properties>
   <property name="sprite.Angle" type="int" value="28"/>
   <property name="sprite.Angle.east" type="int" value="28"/>
   <property name="sprite.Carry" type="int" value="36"/>
   <property name="sprite.Carry.east" type="int" value="36"/>
   <property name="sprite.Doze" type="int" value="38"/>
   <property name="sprite.Eat" type="int" value="34"/>
   <property name="sprite.Eat.east" type="int" value="34"/>
   <property name="sprite.Gather" type="int" value="32"/>
   <property name="sprite.Gather.east" type="int" value="32"/>
   <property name="sprite.Hammer" type="int" value="26"/>
   <property name="sprite.Hammer.east" type="int" value="26"/>
   <property name="sprite.Roast" type="int" value="30"/>
   <property name="sprite.Roast.east" type="int" value="30"/>
   <property name="sprite.Swing" type="int" value="24"/>
   <property name="sprite.Swing.east" type="int" value="24"/>
   <property name="sprite.east" type="int" value="17"/>
   <property name="sprite.north" type="int" value="16"/>
   <property name="sprite.walk.east" type="int" value="22"/>
   <property name="sprite.walk.north" type="int" value="20"/>
   <property name="sprite.walk.south" type="int" value="18"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="sprite.Angle" type="int" value="52"/>
   <property name="sprite.Angle.east" type="int" value="52"/>
   <property name="sprite.Carry" type="int" value="60"/>
   <property name="sprite.Carry.east" type="int" value="60"/>
   <property name="sprite.Doze" type="int" value="62"/>
   <property name="sprite.Eat" type="int" value="58"/>
   <property name="sprite.Eat.east" type="int" value="58"/>
   <property name="sprite.Gather" type="int" value="56"/>
   <property name="sprite.Gather.east" type="int" value="56"/>
   <property name="sprite.Hammer" type="int" value="50"/>
   <property name="sprite.Hammer.east" type="int" value="50"/>
   <property name="sprite.Roast" type="int" value="54"/>
   <property name="sprite.Roast.east" type="int" value="54"/>
   <property name="sprite.Swing" type="int" value="48"/>
   <property name="sprite.Swing.east" type="int" value="48"/>
   <property name="sprite.east" type="int" value="41"/>
   <property name="sprite.north" type="int" value="40"/>
   <property name="sprite.walk.east" type="int" value="46"/>
   <property name="sprite.walk.north" type="int" value="44"/>
   <property name="sprite.walk.south" type="int" value="42"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="sprite.Angle" type="int" value="76"/>
   <property name="sprite.Angle.east" type="int" value="76"/>
   <property name="sprite.Carry" type="int" value="84"/>
   <property name="sprite.Carry.east" type="int" value="84"/>
   <property name="sprite.Doze" type="int" value="86"/>
   <property name="sprite.Eat" type="int" value="82"/>
   <property name="sprite.Eat.east" type="int" value="82"/>
   <property name="sprite.Gather" type="int" value="80"/>
   <property name="sprite.Gather.east" type="int" value="80"/>
   <property name="sprite.Hammer" type="int" value="74"/>
   <property name="sprite.Hammer.east" type="int" value="74"/>
   <property name="sprite.Roast" type="int" value="78"/>
   <property name="sprite.Roast.east" type="int" value="78"/>
   <property name="sprite.Swing" type="int" value="72"/>
   <property name="sprite.Swing.east" type="int" value="72"/>
   <property name="sprite.east" type="int" value="65"/>
   <property name="sprite.north" type="int" value="64"/>
   <property name="sprite.walk.east" type="int" value="70"/>
   <property name="sprite.walk.north" type="int" value="68"/>
   <property name="sprite.walk.south" type="int" value="66"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="see-through" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="see-through" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="see-through" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="see-through" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="see-through" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="see-through" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="see-through" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="see-through" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
   <property name="sprite.Burning" type="int" value="14"/>
  </properties>
  <animation>
   <frame tileid="12" duration="400"/>
   <frame tileid="13" duration="400"/>
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="150"/>
   <frame tileid="15" duration="150"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="110"/>
   <frame tileid="0" duration="110"/>
   <frame tileid="19" duration="110"/>
   <frame tileid="0" duration="110"/>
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
 <tile id="24">
  <animation>
   <frame tileid="24" duration="250"/>
   <frame tileid="25" duration="250"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="160"/>
   <frame tileid="27" duration="160"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="600"/>
   <frame tileid="29" duration="600"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="500"/>
   <frame tileid="31" duration="500"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="280"/>
   <frame tileid="33" duration="280"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="300"/>
   <frame tileid="35" duration="300"/>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="160"/>
   <frame tileid="37" duration="160"/>
  </animation>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="700"/>
   <frame tileid="39" duration="700"/>
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="110"/>
   <frame tileid="1" duration="110"/>
   <frame tileid="43" duration="110"/>
   <frame tileid="1" duration="110"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="110"/>
   <frame tileid="40" duration="110"/>
   <frame tileid="45" duration="110"/>
   <frame tileid="40" duration="110"/>
  </animation>
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="110"/>
   <frame tileid="41" duration="110"/>
   <frame tileid="47" duration="110"/>
   <frame tileid="41" duration="110"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="250"/>
   <frame tileid="49" duration="250"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="160"/>
   <frame tileid="51" duration="160"/>
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="600"/>
   <frame tileid="53" duration="600"/>
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="500"/>
   <frame tileid="55" duration="500"/>
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="280"/>
   <frame tileid="57" duration="280"/>
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="300"/>
   <frame tileid="59" duration="300"/>
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="160"/>
   <frame tileid="61" duration="160"/>
  </animation>
 </tile>
 <tile id="62">
  <animation>
   <frame tileid="62" duration="700"/>
   <frame tileid="63" duration="700"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="110"/>
   <frame tileid="2" duration="110"/>
   <frame tileid="67" duration="110"/>
   <frame tileid="2" duration="110"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="110"/>
   <frame tileid="64" duration="110"/>
   <frame tileid="69" duration="110"/>
   <frame tileid="64" duration="110"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="110"/>
   <frame tileid="65" duration="110"/>
   <frame tileid="71" duration="110"/>
   <frame tileid="65" duration="110"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="250"/>
   <frame tileid="73" duration="250"/>
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="160"/>
   <frame tileid="75" duration="160"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="600"/>
   <frame tileid="77" duration="600"/>
  </animation>
 </tile>
 <tile id="78">
  <animation>
   <frame tileid="78" duration="500"/>
   <frame tileid="79" duration="500"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="280"/>
   <frame tileid="81" duration="280"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="300"/>
   <frame tileid="83" duration="300"/>
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="160"/>
   <frame tileid="85" duration="160"/>
  </animation>
 </tile>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="700"/>
   <frame tileid="87" duration="700"/>
  </animation>
 </tile>
</tileset>
