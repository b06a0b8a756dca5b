<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="MakeAxe">
  <include path="approach.bt.xml"/>
  <variables>
    <variable name="target" type="object"/>
    <variable name="has_axe" type="boolean"/>
    <variable name="wear" type="number"/>
  </variables>
  <BehaviorTree ID="MakeAxe">
    <Sequence>
      <Script code="target = bench"/>
      <SubTree ID="Approach" _autoremap="true"/>
      <Script code="say('Now to make an axe.')"/>
      <wait name="Hammer" seconds="2"/>
      <Script code="has_axe = true; wear = 0"/>
    </Sequence>
  </BehaviorTree>
</root>
