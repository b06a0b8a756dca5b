<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="courtyard.tmx" seconds="8" player="9.5, 6.5">
  <about>A guard who sees the player closes in, throws them out, and goes back to the round.</about>
  <within seconds="1" object="guard" state="Alert"/>
  <within seconds="1" object="guard" state="Close in"/>
  <within seconds="3" object="player" state="Caught"/>
  <never object="player" state="Jailed"/>
  <at-end object="player" condition="inside(outside) and in_state('Sneak')"/>
  <at-end object="guard" state="Patrol"/>
</scenario>
