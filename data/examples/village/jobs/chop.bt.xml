<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="FellTree">
  <include path="approach.bt.xml"/>
  <variables>
    <variable name="target" type="object"/>
    <variable name="has_axe" type="boolean"/>
    <variable name="wear" type="number"/>
  </variables>
  <BehaviorTree ID="FellTree">
    <Sequence>
      <RetryUntilSuccessful name="Any tree" num_attempts="4">
        <Sequence>
          <Script name="Choose one" code="target = nearest_by_path('tree')"/>
          <ReactiveSequence>
            <can_reach name="Still standing" place="{target}" cells="1.5"/>
            <Sequence>
              <SubTree ID="Approach" _autoremap="true"/>
              <wait name="Swing" seconds="3"/>
            </Sequence>
          </ReactiveSequence>
        </Sequence>
      </RetryUntilSuccessful>
      <WeightedRandom>
        <Script name="Timber" _weight="6" code="wear += 1; spawn('stump.tx', target); remove(target); say('Timber!')"/>
        <ForceFailure _weight="wear">
          <Script name="Axe breaks" code="has_axe = false; say('My axe broke!')"/>
        </ForceFailure>
      </WeightedRandom>
    </Sequence>
  </BehaviorTree>
</root>
