<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <BehaviorTree ID="Walk">
    <Sequence>
      <Do action="run('pause.lua')"/>
      <Do action="move_to(gate)"/>
    </Sequence>
  </BehaviorTree>
</root>
