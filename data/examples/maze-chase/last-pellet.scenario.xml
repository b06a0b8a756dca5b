<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="maze.tmx" seconds="2">
  <about>Every pellet can be reached, and eating them all wins.</about>
  <at seconds="0" every="pellet" reach="player"/>
  <never until="1" object="player" state="Won"/>
  <at-end object="player" state="Won"/>
  <at-end condition="count('pellet') == 0 and lives == 3"/>
  <input>
    <move at="1" every="pellet" to="9.5, 19.5"/>
  </input>
</scenario>
