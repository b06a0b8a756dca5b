<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="outpost.tmx" seconds="1" player="12.5, 9.5">
  <about>One more blow beats a knight who is badly hurt.</about>
  <set object="knight" variable="health" value="20"/>
  <at-end object="knight" state="Beaten"/>
  <input>
    <press at="0" key="interact"/>
    <release at="0.1" key="interact"/>
  </input>
</scenario>
