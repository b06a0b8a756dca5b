<?xml version="1.0" encoding="UTF-8"?>
<project version="1" tick-rate="30">
  <variables>
    <variable name="planks" type="number" value="0" shared="true"/>
    <variable name="fire_lit" type="boolean" value="false" shared="true"/>
  </variables>
</project>
