<?xml version="1.0" encoding="UTF-8"?>
<decision-tree version="1">
  <variables>
    <variable name="health" type="number" value="100"/>
    <variable name="alarm" type="boolean" value="false"/>
    <variable name="mood" type="text" value="calm" choices="calm bored angry"/>
  </variables>
  <test name="Hurt?" condition="health &lt; 30">
    <action when="yes" do="flee(intruder)" effects="alarm = true"/>
    <switch when="no" on="mood">
      <action when="angry" do="chase(intruder)"/>
      <action when="calm, bored" do="wander"/>
    </switch>
  </test>
</decision-tree>
