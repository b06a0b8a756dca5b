<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="yard.tmx" seconds="8">
  <about>The walker goes round the wall, and rings once.</about>
  <at seconds="0.5" object="walker" state="Wait"/>
  <at-end object="walker" state="There"/>
  <at-end condition="bells == 1"/>
  <input>
    <press at="1" key="whistle"/>
    <release at="1.2" key="whistle"/>
  </input>
</scenario>
