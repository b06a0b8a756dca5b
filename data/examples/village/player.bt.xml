<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Player">
  <BehaviorTree ID="Player">
    <Parallel>
      <follow_keys name="Roam"/>
      <KeepRunningUntilFailure>
        <Sequence>
          <WaitForEvent name="Meddle" event="key.interact"/>
          <Fallback>
            <Sequence>
              <ScriptCondition code="distance(berries) &lt; 1.6"/>
              <Script name="Eat the berries" code="spawn('bush.tx', berries); remove(berries); say('Mine!')"/>
            </Sequence>
            <Sequence>
              <ScriptCondition code="fire_lit and distance(fire) &lt; 1.6"/>
              <Script name="Douse the fire" code="send(fire, 'douse'); say('Oops.')"/>
            </Sequence>
            <say name="Hint" text="I could eat their berries, or put out their fire."/>
          </Fallback>
        </Sequence>
      </KeepRunningUntilFailure>
    </Parallel>
  </BehaviorTree>
</root>
