<?xml version="1.0" encoding="UTF-8"?>
<project version="1" tick-rate="30">
  <variables>
    <variable name="gathered" type="number" value="0" shared="true"/>
  </variables>
</project>
