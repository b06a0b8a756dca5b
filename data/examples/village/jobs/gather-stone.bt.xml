<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="GatherStone">
  <include path="approach.bt.xml"/>
  <variables>
    <variable name="target" type="object"/>
  </variables>
  <BehaviorTree ID="GatherStone">
    <Sequence>
      <Script code="target = quarry"/>
      <SubTree ID="Approach" _autoremap="true"/>
      <Script code="say('I need a stone.')"/>
      <wait name="Gather" seconds="1.5"/>
    </Sequence>
  </BehaviorTree>
</root>
