<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="orchard.tmx" seconds="2">
  <about>An apple that a hedgehog touches is counted, and falls again somewhere else.</about>
  <at seconds="0.9" object="apple #5" state="Lying"/>
  <at seconds="1.2" object="apple #5" state="Falling"/>
  <at seconds="1.2" object="apple #5" condition="gathered >= 1 and position().x >= 3"/>
  <input>
    <move at="1" object="Bramble" to="2.5, 2.5"/>
    <move at="1" object="apple #5" to="2.5, 2.5"/>
  </input>
</scenario>
