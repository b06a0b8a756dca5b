<?xml version="1.0" encoding="UTF-8"?>
<decision-tree version="1">
  <test name="In sight?" condition="can_see(player)">
    <test when="yes" name="Within reach?" condition="distance(player) &lt; 1.1">
      <action when="yes" name="Arrest" do="wait()" effects="send(player, 'caught')"/>
      <action when="no" name="Close in" do="chase(player)"/>
    </test>
    <action when="no" name="Follow" do="move_to(last_seen(player))"/>
  </test>
</decision-tree>
