<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="meadow.tmx" seconds="420" seeds="2">
  <about>Rabbits and foxes last for many lifetimes, and the rabbits grow faster.</about>
  <at seconds="0" condition="mean_of('rabbit', 'speed') &lt; 2.4"/>
  <always condition="count('rabbit') &gt;= 10 and count('fox') &gt;= 1"/>
  <at-end condition="mean_of('rabbit', 'speed') &gt; 3.2"/>
  <at-end every="rabbit" condition="generation() &gt;= 10"/>
</scenario>
