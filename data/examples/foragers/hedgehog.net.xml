<?xml version="1.0" encoding="UTF-8"?>
<network version="1" seed="1">
  <input name="apple’s side" from="bearing(nearest('apple'))" scale="0.01"/>
  <input name="apple’s range" from="distance(nearest('apple'))" offset="4" scale="0.25"/>
  <input name="tree left" from="ray(-45, 4)" offset="2" scale="0.5"/>
  <input name="tree ahead" from="ray(0, 4)" offset="2" scale="0.5"/>
  <input name="tree right" from="ray(45, 4)" offset="2" scale="0.5"/>
  <layer size="5" activation="tanh"/>
  <layer activation="tanh"/>
  <steer name="Forage" rate="360"/>
</network>
