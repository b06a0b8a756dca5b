<?xml version="1.0" encoding="UTF-8"?>
<planner version="1" budget="20" retry="0.4" limit="500">
  <set name="block" values="a b"/>
  <set name="place" values="table" includes="block"/>
  <fact name="on" of="x:block" type="place" start="table"/>
  <fact name="near" of="block place"/>
  <fact name="fuel" type="integer" min="0" max="5" start="2"/>
  <fact name="hurt" from="health &lt; 50"/>
  <start name="stacked">on(a) = b; near(a, b) = true</start>
  <operator name="put" when="on(x) != y and x != y and fuel > 0" effect="on(x) = y; fuel -= 1" cost="fuel + 1" do="wait(0.2)" then="health -= 1">
    <parameter name="x" type="block"/>
    <parameter name="y" type="place"/>
  </operator>
  <operator name="fill" when="not hurt or near(a, b)" effect="fuel = min(fuel + n, 5)">
    <parameter name="n" type="integer" min="1" max="2"/>
  </operator>
  <goal name="tower" when="on(b) == a and on(a) == table" urgency="health / 10"/>
  <goal when="fuel >= 4"/>
</planner>
