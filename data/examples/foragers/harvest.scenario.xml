<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="orchard.tmx" seconds="15">
  <about>Fifteen seconds of foraging, by which the evolution judges a network. However the hedgehogs do, the apples never run out.</about>
  <at seconds="0.2" any="apple" state="Falling"/>
  <within seconds="1" any="apple" state="Lying"/>
  <at-end condition="count('apple') == 8 and count('hedgehog') == 4"/>
</scenario>
