<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="maze.tmx" seconds="9">
  <about>An apple makes the ghosts flee for six seconds.</about>
  <within seconds="2" object="player" event="touch.power_pellet"/>
  <at seconds="2" condition="score == 120"/>
  <always from="2" until="7.5" every="ghost" state="Flee"/>
  <at seconds="8" every="ghost" state="Chase"/>
  <never object="player" event="caught"/>
  <input>
    <press at="0" key="left"/>
  </input>
</scenario>
