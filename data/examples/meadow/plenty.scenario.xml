<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="meadow.tmx" seconds="30">
  <about>In a wet year the clover fills the field, and the rabbits multiply.</about>
  <set object="field" variable="growth" value="15"/>
  <within seconds="10" object="field" state="Lush"/>
  <never condition="count('clover') &gt; 60"/>
  <at-end condition="count('rabbit') &gt; 40"/>
</scenario>
