<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="meadow.tmx" seconds="300">
  <about>With no new clover the rabbits starve, and then the foxes die out too.</about>
  <set object="field" variable="growth" value="0"/>
  <at seconds="100" condition="count('rabbit') == 0 and count('fox') &gt; 0"/>
  <at-end condition="count('fox') == 0"/>
</scenario>
