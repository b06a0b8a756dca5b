<?xml version="1.0" encoding="UTF-8"?>
<fuzzy version="1">
  <variables>
    <variable name="health" type="number" value="100"/>
    <variable name="arrows" type="number" value="6"/>
    <variable name="aggression" type="number" value="0.5"/>
    <variable name="weapon" type="text" value="bow" choices="sword bow"/>
  </variables>
  <input name="health" from="health" min="0" max="100" clamp="true">
    <ramp name="low" start="50" end="20"/>
    <triangle name="fair" left="20" peak="50" right="80"/>
    <ramp name="high" start="50" end="80"/>
  </input>
  <input name="distance" from="distance(player)" min="0" max="10" clamp="true">
    <ramp name="near" start="4" end="1"/>
    <triangle name="middling" left="1" peak="4" right="8"/>
    <ramp name="far" start="4" end="8"/>
  </input>
  <input name="ammunition" from="arrows" min="0" max="6" clamp="true">
    <ramp name="out" start="1" end="0"/>
    <triangle name="scarce" left="0" peak="1" right="4"/>
    <ramp name="plenty" start="1" end="4"/>
  </input>
  <output name="aggression" to="aggression" min="0" max="1" default="0.5">
    <triangle name="timid" left="0" peak="0.15" right="0.4"/>
    <triangle name="wary" left="0.25" peak="0.5" right="0.75"/>
    <triangle name="fierce" left="0.6" peak="0.85" right="1"/>
  </output>
  <output name="weapon" to="weapon" min="0" max="1" gives="term">
    <ramp name="sword" start="1" end="0"/>
    <ramp name="bow" start="0" end="1"/>
  </output>
  <rules name="Aggression">
    <rule>if health is low and distance is near then aggression is timid</rule>
    <rule>if health is low and distance is middling then aggression is timid</rule>
    <rule>if health is low and distance is far then aggression is wary</rule>
    <rule>if health is fair and distance is near then aggression is wary</rule>
    <rule>if health is fair and distance is middling then aggression is wary</rule>
    <rule>if health is fair and distance is far then aggression is fierce</rule>
    <rule>if health is high and distance is near then aggression is fierce</rule>
    <rule>if health is high and distance is middling then aggression is fierce</rule>
    <rule>if health is high and distance is far then aggression is fierce</rule>
    <rule>if ammunition is out and health is not high then aggression is timid with 0.7</rule>
  </rules>
  <rules name="Weapon">
    <rule>if distance is near or ammunition is out then weapon is sword</rule>
    <rule>if distance is not near and ammunition is plenty then weapon is bow</rule>
    <rule>if distance is middling and ammunition is scarce then weapon is sword</rule>
    <rule>if distance is far and ammunition is scarce then weapon is bow</rule>
  </rules>
</fuzzy>
