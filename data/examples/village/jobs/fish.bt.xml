<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="CatchFish">
  <include path="approach.bt.xml"/>
  <variables>
    <variable name="target" type="object"/>
  </variables>
  <BehaviorTree ID="CatchFish">
    <Sequence>
      <Script code="target = shallows"/>
      <SubTree ID="Approach" _autoremap="true"/>
      <Script code="say('Fish for dinner!')"/>
      <RetryUntilSuccessful num_attempts="4">
        <Sequence>
          <wait name="Angle" seconds="1.5"/>
          <chance name="A bite" probability="0.6"/>
        </Sequence>
      </RetryUntilSuccessful>
      <Script code="say('Got one!')"/>
    </Sequence>
  </BehaviorTree>
</root>
