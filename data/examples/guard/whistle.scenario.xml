<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="courtyard.tmx" seconds="15" player="18.5, 13.5">
  <about>In the fog nobody is seen, but a whistle draws the captain from the door.</about>
  <never any="guard" state="Alert"/>
  <within from="1" seconds="0.5" object="captain" event="heard.whistle"/>
  <within seconds="8" object="captain" condition="distance(door) &gt; 4"/>
  <at-end object="captain" state="Patrol"/>
  <input>
    <stand-in at="0" function="is_foggy" value="true"/>
    <press at="1" key="whistle"/>
    <release at="1.1" key="whistle"/>
  </input>
</scenario>
