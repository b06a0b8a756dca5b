<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="room.tmx" seconds="12">
  <about>The monkey goes to the box, pushes it under the bananas, climbs it and grasps them.</about>
  <at seconds="1" object="monkey" state="go"/>
  <at seconds="4" object="monkey" state="push"/>
  <at seconds="7" object="monkey" state="climb"/>
  <at seconds="7" condition="inside(c, box) and count('bananas') == 1"/>
  <within from="7" seconds="2" object="monkey" state="grasp"/>
  <at-end condition="count('bananas') == 0"/>
  <never from="10" object="monkey" state="bananas"/>
</scenario>
