<?xml version="1.0" encoding="UTF-8"?>
<decision-tree version="1">
  <variables>
    <variable name="health" type="number" value="100"/>
    <variable name="called" type="boolean" value="false"/>
  </variables>
  <test name="Badly hurt?" condition="health &lt; 30">
    <action when="yes" name="Flee" do="flee(intruder)"/>
    <test when="no" name="Help called?" condition="called">
      <test when="yes" name="Within reach?" condition="distance(intruder) &lt; 1.5">
        <action when="yes" name="Attack" do="wait(0.3)" effects="send(intruder, 'hit')"/>
        <action when="no" name="Close in" do="chase(intruder)"/>
      </test>
      <action when="no" name="Call for help" do="wait(0.5)" effects="broadcast('help')"/>
    </test>
  </test>
</decision-tree>
