<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="courtyard.tmx" seconds="14" player="15.5, 21.5">
  <about>What the shopkeeper says depends on what the player has.</about>
  <within seconds="1" object="shopkeeper" state="Hint"/>
  <within from="5" seconds="1" object="shopkeeper" state="Advise"/>
  <within from="10" seconds="1" object="shopkeeper" state="Greet"/>
  <at-end object="shopkeeper" state="Idle"/>
  <input>
    <press at="0" key="interact"/>
    <release at="0.1" key="interact"/>
    <set at="5" variable="has_key" value="true"/>
    <send at="5" object="shopkeeper" event="interact"/>
    <set at="10" variable="has_gold" value="true"/>
    <send at="10" object="shopkeeper" event="interact"/>
  </input>
</scenario>
