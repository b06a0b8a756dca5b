<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="courtyard.tmx" seconds="30" seeds="40">
  <about>A player who dashes in at any moment gets away with the key now and then.</about>
  <within seconds="30" object="player" state="Escaped" share="10%"/>
  <input>
    <send at="0" object="player" event="autoplay"/>
  </input>
</scenario>
