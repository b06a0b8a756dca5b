<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="first-path.tmx" seconds="20">
  <about>The hero finds a way round the walls to the goal.</about>
  <at seconds="0" object="hero" reach="goal"/>
  <never object="hero" state="Stuck"/>
  <at-end object="hero" state="Arrived"/>
  <at-end object="hero" condition="distance(goal) &lt; 1"/>
</scenario>
