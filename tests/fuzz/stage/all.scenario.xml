<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="stage.tmx" seconds="3" seed="4" seeds="2" player="4.5, 3.5">
  <about>Every kind of expectation and input.</about>
  <set object="subject" variable="speed" value="2"/>
  <within from="0.2" seconds="1" object="subject" state="Chase" share="50%"/>
  <never until="2" condition="alarm"/>
  <always any="subject" condition="health > 5 and can_see(player)"/>
  <at seconds="0" every="subject" reach="6, 0" mover="ghost"/>
  <at-end object="subject" event="poke"/>
  <input>
    <press at="0.2" key="sneak"/>
    <release at="0.6" key="sneak"/>
    <send at="0.4" event="poke" object="subject" value="3" type="number"/>
    <move at="1" object="player" to="0.5, 4.5"/>
    <set at="1.2" every="subject" variable="mood" value="angry"/>
    <stand-in at="0" function="weather" value="rain"/>
  </input>
</scenario>
