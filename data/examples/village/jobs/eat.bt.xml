<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="HaveMeal">
  <variables>
    <variable name="next_meal" type="number"/>
  </variables>
  <BehaviorTree ID="HaveMeal">
    <Sequence>
      <wait name="Eat" seconds="2"/>
      <Script code="next_meal = time() + 45; say('Mmm.')"/>
    </Sequence>
  </BehaviorTree>
</root>
