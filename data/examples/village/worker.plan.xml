<?xml version="1.0" encoding="UTF-8"?>
<planner version="1">
  <variables>
    <variable name="has_axe" type="boolean" value="false"/>
    <variable name="has_rod" type="boolean" value="false"/>
    <variable name="wear" type="number" value="0"/>
    <variable name="next_meal" type="number" value="0"/>
    <variable name="next_rest" type="number" value="0"/>
  </variables>
  <fact name="hungry" start="true" from="time() &gt;= next_meal"/>
  <fact name="rested" from="time() &lt; next_rest"/>
  <fact name="berries_ripe" from="nearest_by_path('berries') != nobody"/>
  <fact name="fire_lit"/>
  <fact name="planks" type="integer" min="0" max="5"/>
  <fact name="has_axe"/>
  <fact name="has_rod"/>
  <fact name="sticks" type="integer" min="0" max="2"/>
  <fact name="has_stone"/>
  <fact name="has_log"/>
  <fact name="has_fish"/>
  <fact name="has_meal"/>
  <operator name="gather_stick" effect="sticks += 1" cost="2" do="run('jobs/gather-stick.bt.xml')"/>
  <operator name="gather_stone" when="not has_stone" effect="has_stone = true" cost="3" do="run('jobs/gather-stone.bt.xml')"/>
  <operator name="make_axe" when="sticks &gt;= 1 and has_stone" effect="sticks -= 1; has_stone = false; has_axe = true" cost="3" do="run('jobs/make-axe.bt.xml')"/>
  <operator name="make_rod" when="sticks &gt;= 2" effect="sticks -= 2; has_rod = true" cost="3" do="run('jobs/make-rod.bt.xml')"/>
  <operator name="chop" when="has_axe and not has_log" effect="has_log = true" cost="4" do="run('jobs/chop.bt.xml')"/>
  <operator name="build" when="has_log" effect="has_log = false; planks += 1" cost="4" do="run('jobs/build.bt.xml')"/>
  <operator name="light_fire" when="has_log and not fire_lit" effect="has_log = false; fire_lit = true" cost="2" do="run('jobs/light-fire.bt.xml')"/>
  <operator name="fish" when="has_rod and not has_fish" effect="has_fish = true" cost="5" do="run('jobs/fish.bt.xml')"/>
  <operator name="cook" when="has_fish and fire_lit" effect="has_fish = false; has_meal = true" cost="3" do="run('jobs/cook.bt.xml')"/>
  <operator name="pick_berries" when="berries_ripe" effect="has_meal = true" cost="4" do="run('jobs/pick-berries.bt.xml')"/>
  <operator name="eat" when="has_meal" effect="has_meal = false; hungry = false" do="run('jobs/eat.bt.xml')"/>
  <operator name="rest" effect="rested = true" do="run('jobs/rest.bt.xml')"/>
  <goal name="be_fed" when="not hungry" urgency="4"/>
  <goal name="finish_bridge" when="planks == 5" urgency="3"/>
  <goal name="keep_fire" when="fire_lit" urgency="2"/>
  <goal name="be_rested" when="rested" urgency="1"/>
</planner>
