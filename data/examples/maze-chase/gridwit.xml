<?xml version="1.0" encoding="UTF-8"?>
<project version="1" tick-rate="30" moves="4" movement="cells">
  <variables>
    <variable name="score" type="number" value="0" shared="true"/>
    <variable name="lives" type="number" value="3" shared="true"/>
    <variable name="alive" type="boolean" value="true" shared="true"/>
  </variables>
  <walkability>
    <rule property="solid" do="block"/>
    <rule class="gate" do="free" mover="ghost"/>
  </walkability>
</project>
