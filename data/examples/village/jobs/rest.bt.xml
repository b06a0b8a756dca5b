<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Rest">
  <variables>
    <variable name="next_rest" type="number"/>
  </variables>
  <BehaviorTree ID="Rest">
    <Sequence>
      <HighestScore>
        <Sequence _score="fire_lit ? 3 : 0">
          <move_to name="To the fire" place="fire" cells="1.6"/>
          <wait name="Doze" seconds="6"/>
        </Sequence>
        <ForceSuccess _score="1">
          <Timeout msec="6000">
            <wander name="Stroll" cells="4"/>
          </Timeout>
        </ForceSuccess>
      </HighestScore>
      <Script code="next_rest = time() + 1"/>
    </Sequence>
  </BehaviorTree>
</root>
