<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" level="village.tmx" seconds="22" seeds="2">
  <about>A worn axe breaks, so the woodcutter makes another before going back to the trees.</about>
  <set object="woodcutter" variable="wear" value="10000"/>
  <set object="woodcutter" variable="next_meal" value="60"/>
  <within seconds="6" object="woodcutter" condition="not has_axe"/>
  <within from="6" seconds="10" object="woodcutter" state="make_axe"/>
  <within from="12" seconds="10" object="woodcutter" state="Swing"/>
</scenario>
