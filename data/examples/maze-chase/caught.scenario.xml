<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="maze.tmx" seconds="20" seeds="5">
  <about>A player who stands still is caught, starts again, and is caught for the last time.</about>
  <set variable="lives" value="2"/>
  <at seconds="0" every="ghost" reach="player"/>
  <always until="4" object="player" state="Run"/>
  <within seconds="8" object="player" state="Caught"/>
  <within seconds="8" every="ghost" state="Wander"/>
  <within from="8" seconds="3" every="ghost" state="Chase"/>
  <never condition="lives &lt; 0"/>
  <at-end object="player" state="Lost"/>
</scenario>
