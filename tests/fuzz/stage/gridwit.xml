<?xml version="1.0" encoding="UTF-8"?>
<!-- Small files that use as much of each format as they can: seeds for ./dev fuzz. -->
<project version="1" tick-rate="5" moves="8" corners="cut" movement="free">
  <variables>
    <variable name="health" value="100"/>
    <variable name="energy" value="5"/>
    <variable name="mood" type="text" value="calm" choices="calm angry"/>
    <variable name="post" value="point(3, 2)"/>
    <variable name="alarm" value="false" shared="true"/>
    <variable name="enemy" type="object" shared="true"/>
  </variables>
  <game>
    <sense name="weather" choices="sun rain" value="sun" summary="The sky"/>
    <action name="sing" seconds="0.5" result="success">
      <parameter name="song" type="text"/>
      <parameter name="volume" type="number" optional="true"/>
    </action>
    <effect name="shake"/>
  </game>
  <keys>
    <key name="sneak" keys="Shift_L x"/>
  </keys>
  <types>
    <type class="imp" file="stage.tx"/>
  </types>
  <walkability>
    <rule property="solid" do="block"/>
    <rule layer="collision" do="block" affects="movement"/>
    <rule tileset="stage" tile="0" do="free" affects="movement" mover="ghost"/>
    <rule shapes="true" do="block"/>
    <rule do="enter" from="enter_from"/>
  </walkability>
</project>
