<?xml version="1.0" encoding="UTF-8"?>
<decision-tree version="1">
  <test name="Startled?" condition="event_is('poke') and since_event() &lt; 1">
    <action when="yes" name="Flee" do="flee(event_sender())"/>
    <test when="no" name="Seen one?" condition="since_seen(imp) &lt; 2">
      <action when="yes" name="Follow" do="move_to(last_seen(imp))" effects="tally = tally + 1"/>
      <action when="no" name="Stroll" do="wander()"/>
    </test>
  </test>
</decision-tree>
