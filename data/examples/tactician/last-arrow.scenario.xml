<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="outpost.tmx" seconds="5" player="12.5, 12.5">
  <about>A hurt knight keeps his last arrow for a long shot, and without it loses heart as he closes in.</about>
  <set object="knight" variable="health" value="35"/>
  <set object="knight" variable="arrows" value="1"/>
  <at seconds="0.1" object="knight" state="Charge"/>
  <within from="0.2" seconds="0.5" object="knight" state="Shoot"/>
  <within seconds="2" object="knight" condition="arrows == 0"/>
  <never until="1" object="knight" state="Retreat"/>
  <within seconds="5" object="knight" state="Retreat"/>
  <input>
    <move at="0.2" object="player" to="12.5, 16.2"/>
  </input>
</scenario>
