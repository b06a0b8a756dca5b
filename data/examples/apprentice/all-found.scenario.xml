<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="riverside.tmx" seconds="150" seeds="3" seed="10">
  <about>With seeds that it was not taught on, the apprentice brings home all eleven coins.</about>
  <never condition="carried &gt; 3"/>
  <within seconds="25" condition="stored &gt; 3"/>
  <at-end condition="stored == 11"/>
  <at-end object="apprentice" state="Rest"/>
</scenario>
