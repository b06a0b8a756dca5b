<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Regrow">
  <BehaviorTree ID="Regrow">
    <Sequence>
      <wait name="Regrow" seconds="15"/>
      <Script code="spawn('tree.tx'); remove()"/>
    </Sequence>
  </BehaviorTree>
</root>
