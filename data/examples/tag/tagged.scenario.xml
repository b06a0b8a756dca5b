<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="meadow.tmx" seconds="20">
  <about>The hero counts to two, then tags somebody, who takes over.</about>
  <always until="1.9" object="hero" condition="role == 'counting'"/>
  <at seconds="2.5" object="hero" condition="role == 'chasing'"/>
  <within seconds="10" any="player" event="tagged"/>
  <within seconds="10" object="hero" condition="tags == 1 and role == 'running'"/>
  <never every="player" condition="role == 'chasing'"/>
</scenario>
