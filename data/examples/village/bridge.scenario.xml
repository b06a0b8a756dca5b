<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="village.tmx" seconds="100" seeds="2">
  <about>The workers make their tools, stop for meals, and finish the bridge. Then they can reach the berries beyond it.</about>
  <at seconds="0" every="worker" condition="not can_reach(point(23, 8))"/>
  <within seconds="15" object="newcomer" state="make_axe"/>
  <within seconds="80" condition="planks == 5"/>
  <never condition="planks &gt; 5"/>
  <always every="worker" condition="time() &lt; next_meal + 45"/>
  <within seconds="100" any="worker" state="Doze"/>
  <at-end every="worker" reach="23, 8"/>
</scenario>
