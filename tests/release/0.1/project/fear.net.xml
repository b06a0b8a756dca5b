<?xml version="1.0" encoding="UTF-8"?>
<network version="1">
  <variables>
    <variable name="health" value="100"/>
    <variable name="fear" value="0"/>
  </variables>
  <input from="health" offset="50" scale="0.02"/>
  <layer size="1" activation="relu">
    1 -1
  </layer>
  <layer activation="linear">
    1 1
  </layer>
  <output to="fear" scale="10"/>
</network>
