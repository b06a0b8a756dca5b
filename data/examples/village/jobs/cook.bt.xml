<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Cook">
  <include path="approach.bt.xml"/>
  <variables>
    <variable name="target" type="object"/>
  </variables>
  <BehaviorTree ID="Cook">
    <Sequence _onHalted="say('The fire is out!')">
      <Script code="target = fire"/>
      <SubTree ID="Approach" _autoremap="true"/>
      <wait name="Roast" seconds="3"/>
    </Sequence>
  </BehaviorTree>
</root>
