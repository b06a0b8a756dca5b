<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Main">
  <variables>
    <variable name="tired" value="0"/>
  </variables>
  <BehaviorTree ID="Main">
    <KeepRunningUntilFailure>
      <Parallel success_count="2" failure_count="-1">
        <ReactiveFallback _while="tired &lt; 9">
          <ScriptCondition code="tired > 5"/>
          <SubTree ID="Rest" time="{tired}" _autoremap="true"/>
        </ReactiveFallback>
        <HighestScore>
          <Do action="wait(0.2)" _score="tired" _post="tired += 1"/>
          <Cooldown msec="500" _score="2"><chase object="player"/></Cooldown>
        </HighestScore>
        <WeightedRandom>
          <Timeout msec="300" _weight="2"><WaitForEvent event="poke"/></Timeout>
          <Switch2 variable="{mood}" case_1="calm" case_2="angry"><AlwaysSuccess/><AlwaysFailure/><Sleep msec="10"/></Switch2>
        </WeightedRandom>
      </Parallel>
    </KeepRunningUntilFailure>
  </BehaviorTree>
  <BehaviorTree ID="Rest">
    <SequenceWithMemory>
      <Script code="n := 1; word := 'a'"/>
      <SetBlackboard output_key="n" value="2"/>
      <Delay delay_msec="100"><AlwaysSuccess/></Delay>
      <Repeat num_cycles="2"><RetryUntilSuccessful num_attempts="2"><Inverter><AlwaysFailure/></Inverter></RetryUntilSuccessful></Repeat>
      <IfThenElse><Precondition if="n == 2" else="FAILURE"><AlwaysSuccess/></Precondition><RunOnce><sing song="la"/></RunOnce></IfThenElse>
    </SequenceWithMemory>
  </BehaviorTree>
  <TreeNodesModel>
    <SubTree ID="Rest"><input_port name="time" default="1"/></SubTree>
  </TreeNodesModel>
</root>
