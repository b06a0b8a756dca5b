<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="riverside.tmx" seconds="10" seeds="3">
  <about>Put down beside the slime, the apprentice runs until the slime gives up.</about>
  <within seconds="1" object="slime" state="Hunt"/>
  <within seconds="5" object="apprentice" condition="distance(slime) &gt; 4"/>
  <within seconds="5" object="slime" state="Doze"/>
  <never from="0.5" until="5" object="apprentice" condition="distance(slime) &lt; 1"/>
  <input>
    <move at="0" object="apprentice" to="17, 7.5"/>
  </input>
</scenario>
