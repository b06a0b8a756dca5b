<decision-tree version="1">
  <test name="Near?" condition="distance(player) &lt; 3">
    <action when="yes" do="chase(player)"/>
    <test when="no" name="Seen?" condition="can_see(player)"/>
  </test>
</decision-tree>
