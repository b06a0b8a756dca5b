<?xml version="1.0" encoding="UTF-8"?>
<project version="1" tick-rate="30">
  <variables>
    <variable name="carried" type="number" value="0" shared="true"/>
    <variable name="stored" type="number" value="0" shared="true"/>
    <variable name="hunted" type="boolean" value="false" shared="true"/>
  </variables>
  <keys>
    <key name="one" keys="1"/>
    <key name="two" keys="2"/>
    <key name="three" keys="3"/>
  </keys>
</project>
