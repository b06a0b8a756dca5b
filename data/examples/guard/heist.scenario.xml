<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="courtyard.tmx" seconds="10">
  <about>The vault opens only with the key, and the gold can then be taken out by the gate.</about>
  <at seconds="0" object="player" reach="key"/>
  <never until="5" object="player" reach="treasure"/>
  <at seconds="4" object="door" state="Locked"/>
  <at seconds="6" object="player" reach="treasure"/>
  <at-end object="player" state="Away"/>
  <input>
    <stand-in at="0" function="is_foggy" value="true"/>
    <move at="3" object="player" to="21.5, 10.5"/>
    <press at="3" key="interact"/>
    <release at="3.1" key="interact"/>
    <move at="4" object="player" to="3.5, 4.5"/>
    <move at="5" object="player" to="21.5, 10.5"/>
    <press at="5" key="interact"/>
    <release at="5.1" key="interact"/>
    <move at="7" object="player" to="20.5, 3.5"/>
    <move at="8" object="player" to="11.5, 16.5"/>
    <press at="8" key="down"/>
  </input>
</scenario>
