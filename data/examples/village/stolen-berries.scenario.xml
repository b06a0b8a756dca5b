<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="village.tmx" seconds="55" seeds="2" player="7.5, 13.5">
  <about>The player eats the berries that the fisher was making for, so the fisher plans a meal of fish.</about>
  <at seconds="2.4" object="fisher" state="pick_berries"/>
  <never from="2.7" until="30" object="fisher" state="pick_berries"/>
  <within seconds="40" object="fisher" state="fish"/>
  <within seconds="55" object="fisher" state="eat"/>
  <input>
    <press at="2.5" key="interact"/>
    <release at="2.6" key="interact"/>
  </input>
</scenario>
