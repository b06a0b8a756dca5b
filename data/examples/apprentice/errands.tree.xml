<?xml version="1.0" encoding="UTF-8"?>
<decision-tree version="1" output="action" xmlns:gw="urn:gridwit:1" gw:table="apprentice.csv" gw:target="action" gw:actions="true">
  <test condition="carried &lt;= 1.5">
    <test when="yes" condition="hunted">
      <action when="yes" do="flee(slime)"/>
      <action when="no" do="move_to(coin)"/>
    </test>
    <test when="no" condition="hunted">
      <action when="yes" do="flee(slime)"/>
      <test when="no" condition="carried &lt;= 2.5">
        <test when="yes" condition="count('coin') &gt; 1.5">
          <action when="yes" do="move_to(coin)"/>
          <action when="no" do="move_to(master, 1)"/>
        </test>
        <action when="no" do="move_to(master, 1)"/>
      </test>
    </test>
  </test>
</decision-tree>
