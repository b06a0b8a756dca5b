<?xml version="1.0" encoding="UTF-8"?>
<project version="1" tick-rate="10">
  <variables>
    <variable name="bells" type="number" value="0" shared="true"/>
  </variables>
</project>
