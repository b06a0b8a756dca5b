<?xml version="1.0" encoding="UTF-8"?>
<decision-tree version="1">
  <test name="Has the gold?" condition="has_gold">
    <action when="yes" name="Greet" do="say('What a heavy bag!', 3)"/>
    <test when="no" name="Has the key?" condition="has_key">
      <action when="yes" name="Advise" do="say('Whistle with Q, and the captain leaves the door.', 4)"/>
      <action when="no" name="Hint" do="say('The vault’s key lies by the market stall.', 4)"/>
    </test>
  </test>
</decision-tree>
