<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="courtyard.tmx" seconds="5" player="9.5, 6.5">
  <about>A player who is caught with the gold goes to jail.</about>
  <set variable="has_gold" value="true"/>
  <within seconds="5" object="player" state="Jailed"/>
</scenario>
