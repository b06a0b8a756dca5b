<?xml version="1.0" encoding="UTF-8"?>
<decision-tree version="1" output="pace">
  <switch name="Health" on="health">
    <value when="&lt; 30" is="1"/>
    <test when=">= 30" condition="not alarm">
      <random when="yes">
        <value when="2" is="health / 2"/>
        <value when="1" is="0"/>
      </random>
      <switch when="no" on="mood">
        <value when="calm, angry" is="3"/>
      </switch>
    </test>
  </switch>
</decision-tree>
