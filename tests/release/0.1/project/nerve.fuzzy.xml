<?xml version="1.0" encoding="UTF-8"?>
<fuzzy version="1">
  <variables>
    <variable name="health" type="number" value="100"/>
    <variable name="aggression" type="number" value="0"/>
  </variables>
  <input name="health" from="health" min="0" max="100">
    <ramp name="low" start="40" end="0"/>
    <ramp name="high" start="20" end="100"/>
  </input>
  <output name="aggression" to="aggression" min="0" max="1" default="0.5">
    <triangle name="low" left="0" peak="0.2" right="0.6"/>
    <triangle name="high" left="0.4" peak="0.8" right="1"/>
  </output>
  <rules>
    <rule name="Cower">if health is low then aggression is low</rule>
    <rule>if health is high then aggression is high</rule>
  </rules>
</fuzzy>
