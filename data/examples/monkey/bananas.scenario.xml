<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="room.tmx" seconds="10">
  <about>The monkey goes to the box, pushes it under the bananas, climbs it and grasps them.</about>
  <at seconds="1" object="monkey" state="go"/>
  <at seconds="3" object="monkey" state="push"/>
  <at seconds="5.5" object="monkey" state="climb"/>
  <at seconds="5.5" condition="inside(c, box) and count('bananas') == 1"/>
  <within from="5.5" seconds="2" object="monkey" state="grasp"/>
  <at-end condition="count('bananas') == 0"/>
  <never from="8" object="monkey" state="bananas"/>
</scenario>
