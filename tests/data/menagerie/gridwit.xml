<?xml version="1.0" encoding="UTF-8"?>
<!-- Agents that call every built-in sense and action at random, for the tests of saving. -->
<project version="1" tick-rate="20">
  <variables>
    <variable name="tally" value="0" shared="true"/>
    <variable name="culprit" type="object" shared="true"/>
  </variables>
  <types player="imp.tx"/>
  <game>
    <sense name="is_night" type="boolean" value="true"/>
    <action name="sing" seconds="0.4" result="success"/>
  </game>
</project>
