<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="room.tmx" seconds="8">
  <about>The box is put under the bananas while the monkey walks to it. The new plan has no push.</about>
  <never object="monkey" state="push"/>
  <at seconds="3" object="monkey" state="go"/>
  <at-end condition="count('bananas') == 0"/>
  <input>
    <move at="1" object="box" to="10.5, 5.5"/>
  </input>
</scenario>
