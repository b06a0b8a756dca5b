<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Approach">
  <variables>
    <variable name="target" type="object"/>
  </variables>
  <BehaviorTree ID="Approach">
    <Sequence>
      <move_to name="Walk" place="{target + point(position().x &lt; target.x ? -1 : 1, 0)}"/>
      <face place="{target}"/>
    </Sequence>
  </BehaviorTree>
</root>
