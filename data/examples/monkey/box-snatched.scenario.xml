<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="room.tmx" seconds="26">
  <about>The box is snatched three times: as the monkey pushes it, as the monkey goes round behind it, and from under its feet.</about>
  <at seconds="2.4" object="monkey" state="Shove"/>
  <at seconds="3.4" object="monkey" state="go"/>
  <at seconds="5.2" object="monkey" state="Brace"/>
  <at seconds="13.5" object="monkey" state="grasp"/>
  <at seconds="13.7" object="monkey" state="go"/>
  <at-end condition="count('bananas') == 0 and inside(c, box)"/>
  <input>
    <move at="2.5" object="box" to="4.5, 5.5"/>
    <move at="2.7" object="box" to="2.5, 5.5"/>
    <move at="5.2" object="box" to="6.5, 3.5"/>
    <move at="13.5" object="box" to="8.5, 7.5"/>
  </input>
</scenario>
