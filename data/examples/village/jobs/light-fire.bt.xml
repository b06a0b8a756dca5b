<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="LightFire">
  <BehaviorTree ID="LightFire">
    <Sequence>
      <ReactiveSequence>
        <ScriptCondition name="Still out" code="not fire_lit"/>
        <Sequence>
          <move_to name="Carry" place="{fire + point(1, 0)}"/>
          <face place="fire"/>
          <wait name="Gather" seconds="1.5"/>
        </Sequence>
      </ReactiveSequence>
      <Script name="Light it" code="fire_lit = true; say('That is better.')"/>
    </Sequence>
  </BehaviorTree>
</root>
