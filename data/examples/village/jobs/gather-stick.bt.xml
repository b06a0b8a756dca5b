<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="GatherStick">
  <include path="approach.bt.xml"/>
  <variables>
    <variable name="target" type="object"/>
  </variables>
  <BehaviorTree ID="GatherStick">
    <Sequence>
      <Script code="target = brushwood"/>
      <SubTree ID="Approach" _autoremap="true"/>
      <Script code="say('I need a stick.')"/>
      <wait name="Gather" seconds="1"/>
    </Sequence>
  </BehaviorTree>
</root>
