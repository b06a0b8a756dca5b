<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="outpost.tmx" seconds="25" player="12.5, 15.5">
  <about>The knight shoots from across the river, and takes to the sword when the arrows run out.</about>
  <at seconds="1" object="knight" state="Shoot"/>
  <never until="4" object="knight" condition="weapon == sword"/>
  <within seconds="12" object="knight" state="Strike"/>
  <always object="knight" condition="arrows &gt;= 0"/>
  <within seconds="20" object="player" state="Down"/>
  <at-end object="knight" state="Watch"/>
</scenario>
