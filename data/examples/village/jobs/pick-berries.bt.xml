<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="PickBerries">
  <include path="approach.bt.xml"/>
  <variables>
    <variable name="target" type="object"/>
  </variables>
  <BehaviorTree ID="PickBerries">
    <Sequence>
      <Script name="Choose a bush" code="target = nearest_by_path('berries'); say('Berries for dinner!')"/>
      <ReactiveSequence _onHalted="say('Who took my berries?')" _onFailure="say('Who took my berries?')">
        <can_reach name="Still ripe" place="{target}" cells="1.5"/>
        <Sequence>
          <SubTree ID="Approach" _autoremap="true"/>
          <wait name="Gather" seconds="1.5"/>
        </Sequence>
      </ReactiveSequence>
      <Script name="Strip it" code="spawn('bush.tx', target); remove(target)"/>
    </Sequence>
  </BehaviorTree>
</root>
