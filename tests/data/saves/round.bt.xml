<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <BehaviorTree ID="Round">
    <Sequence>
      <Sleep msec="300"/>
      <Sleep msec="1000"/>
    </Sequence>
  </BehaviorTree>
</root>
