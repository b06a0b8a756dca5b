<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Build">
  <BehaviorTree ID="Build">
    <Sequence>
      <ReactiveSequence>
        <ScriptCondition name="Unfinished" code="planks &lt; 5"/>
        <Sequence>
          <move_to name="Carry" place="{bridge - point(1, 0)}"/>
          <face place="bridge"/>
          <wait name="Hammer" seconds="2"/>
        </Sequence>
      </ReactiveSequence>
      <Switch2 variable="{planks}" case_1="0" case_2="4">
        <Script name="Near end" code="set_tile(bridge, 'terrain:29')"/>
        <Script name="Far end" code="set_tile(bridge, 'terrain:31'); remove(bridge)"/>
        <Script name="Middle" code="set_tile(bridge, 'terrain:30')"/>
      </Switch2>
      <Script name="Move the flag" code="teleport(bridge + point(1, 0), bridge); planks += 1; say('That makes {planks} of 5.')"/>
    </Sequence>
  </BehaviorTree>
</root>
