<?xml version="1.0" encoding="UTF-8"?>
<planner version="1" retry="0.2">
  <set name="place" values="a b c"/>
  <fact name="W" type="place" start="a" from="distance(box) &lt; 1.2 ? (inside(a, box) ? a : inside(c, box) ? c : b) : inside(a) ? a : inside(c) ? c : b"/>
  <fact name="x" type="integer" max="1" start="0" from="inside(c, box) and distance(box - point(0, 0.65)) &lt; 0.01 ? 1 : 0"/>
  <fact name="Y" type="place" start="b" from="inside(a, box) ? a : inside(c, box) ? c : b"/>
  <fact name="z" type="integer" max="1" start="0" from="count('bananas') == 0 ? 1 : 0"/>
  <operator name="go" when="x == 0 and W != to" effect="W = to" do="chase(to == 'b' ? box : to, 0.8)">
    <parameter name="to" type="place"/>
  </operator>
  <operator name="push" when="x == 0 and W == Y and Y != to" effect="W = to; Y = to" do="run('push.scxml')">
    <parameter name="to" type="place"/>
  </operator>
  <operator name="climb" when="x == 0 and W == Y" effect="x = 1" do="run('climb.scxml')"/>
  <operator name="grasp" when="x == 1 and W == c and z == 0" effect="z = 1" do="wait(1)" then="remove(bananas); set_sprite('eat'); say('Yum!')"/>
  <goal name="bananas" when="z == 1"/>
</planner>
