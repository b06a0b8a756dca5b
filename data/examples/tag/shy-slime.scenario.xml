<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="meadow.tmx" seconds="6">
  <about>The slime keeps near its coin, and freezes while a player is close.</about>
  <set every="player" variable="speed" value="0"/>
  <always object="slime" condition="distance(coin) &lt; 2.5"/>
  <always until="1.9" object="slime" state="Guard"/>
  <within from="2" seconds="0.5" object="slime" state="Freeze"/>
  <at-end object="slime" state="Guard"/>
  <input>
    <move at="2" object="thief" to="15.5, 5.5"/>
    <move at="3" object="thief" to="4.5, 10.5"/>
  </input>
</scenario>
