<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="outpost.tmx" seconds="10" player="12.5, 10.5">
  <about>Wounds make the knight timid, so he falls back to the well and recovers.</about>
  <at seconds="0.4" object="knight" condition="aggression &gt; 0.7"/>
  <within seconds="3" object="knight" state="Retreat"/>
  <within seconds="6" object="knight" state="Rest"/>
  <within from="4" seconds="5" object="knight" condition="health == 100"/>
  <input>
    <press at="0.5" key="interact"/>
    <release at="0.6" key="interact"/>
    <press at="1" key="interact"/>
    <release at="1.1" key="interact"/>
    <press at="1.5" key="interact"/>
    <release at="1.6" key="interact"/>
    <press at="2" key="interact"/>
    <release at="2.1" key="interact"/>
  </input>
</scenario>
