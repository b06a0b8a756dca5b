<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="maze.tmx" seconds="12" player="2.5, 19.5">
  <about>A ghost that is eaten goes home, and comes out to hunt again.</about>
  <within seconds="2" object="Ember" state="Dead"/>
  <at seconds="2" condition="score &gt;= 250"/>
  <within seconds="12" object="Ember" state="Revive"/>
  <at-end object="Ember" state="Chase"/>
  <never object="player" reach="centre"/>
  <input>
    <press at="0" key="left"/>
    <move at="1" object="Ember" to="1.5, 19.5"/>
  </input>
</scenario>
