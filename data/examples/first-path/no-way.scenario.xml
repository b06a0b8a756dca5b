<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="first-path.tmx" seconds="2">
  <about>Put down behind the trees, where no path leads out, the hero gives up.</about>
  <never from="1" object="hero" reach="goal"/>
  <within from="1" seconds="0.5" object="hero" state="Stuck"/>
  <input>
    <move at="1" object="hero" to="7.5, 0.5"/>
  </input>
</scenario>
