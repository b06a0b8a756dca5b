<?xml version="1.0" encoding="UTF-8"?>
<network version="1" seed="3">
  <input from="health" offset="50" scale="0.02"/>
  <input from="mood" is="calm"/>
  <layer size="1" activation="relu">-1 1 -1</layer>
  <layer size="2" activation="sigmoid"/>
  <layer activation="linear"/>
  <output to="health" scale="10" offset="1"/>
  <output gives="boolean" to="alarm"/>
  <output gives="class" to="mood"><class name="calm"/><class name="angry"/></output>
  <action do="patrol()"/>
  <action name="Flee" do="flee(player)"/>
</network>
