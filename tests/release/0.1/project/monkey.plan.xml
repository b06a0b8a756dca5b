<?xml version="1.0" encoding="UTF-8"?>
<planner version="1">
  <set name="place" values="a b c"/>
  <fact name="monkey" type="place" start="a"/>
  <fact name="on_box"/>
  <fact name="box" type="place" start="b"/>
  <fact name="has_bananas"/>
  <operator name="go" when="not on_box and monkey != to" effect="monkey = to" do="move_to(to)">
    <parameter name="to" type="place"/>
  </operator>
  <operator name="push" when="monkey == box and not on_box and box != to" effect="monkey = to; box = to">
    <parameter name="to" type="place"/>
  </operator>
  <operator name="climb" when="monkey == box and not on_box" effect="on_box = true"/>
  <operator name="grasp" when="on_box and box == c" effect="has_bananas = true"/>
  <goal name="eat" when="has_bananas"/>
</planner>
