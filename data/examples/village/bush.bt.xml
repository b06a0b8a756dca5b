<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Ripen">
  <BehaviorTree ID="Ripen">
    <Sequence>
      <wait name="Ripen" seconds="40"/>
      <Script code="spawn('berries.tx'); remove()"/>
    </Sequence>
  </BehaviorTree>
</root>
