<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="village.tmx" seconds="14" seeds="2" player="7.5, 13.5">
  <about>With the berries gone, the fisher sets off to fish. The player puts out the fire, so the fisher plans for an axe and a log too.</about>
  <set variable="fire_lit" value="true"/>
  <at seconds="2.9" object="fisher" state="fish"/>
  <at seconds="3.5" object="fire" state="Out"/>
  <within from="3" seconds="11" object="fisher" state="gather_stick"/>
  <never object="fisher" state="cook"/>
  <within from="5" seconds="1" object="player" state="Hint"/>
  <input>
    <press at="0.5" key="interact"/>
    <release at="0.6" key="interact"/>
    <move at="1" object="player" to="6.5, 9.5"/>
    <press at="3" key="interact"/>
    <release at="3.1" key="interact"/>
    <press at="5" key="interact"/>
    <release at="5.1" key="interact"/>
  </input>
</scenario>
