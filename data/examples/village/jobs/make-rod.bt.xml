<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="MakeRod">
  <include path="approach.bt.xml"/>
  <variables>
    <variable name="target" type="object"/>
    <variable name="has_rod" type="boolean"/>
  </variables>
  <BehaviorTree ID="MakeRod">
    <Sequence>
      <Script code="target = bench"/>
      <SubTree ID="Approach" _autoremap="true"/>
      <Script code="say('Now to make a rod.')"/>
      <wait name="Hammer" seconds="2"/>
      <Script code="has_rod = true"/>
    </Sequence>
  </BehaviorTree>
</root>
