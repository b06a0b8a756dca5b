<?xml version="1.0" encoding="UTF-8"?>
<project version="1" tick-rate="10">
  <variables>
    <variable name="bells" type="number" value="0" shared="true"/>
  </variables>
  <keys>
    <key name="whistle" keys="q"/>
  </keys>
  <game>
    <sense name="is_foggy" type="boolean" value="false"/>
    <effect name="play_sound">
      <parameter name="sound" type="text"/>
    </effect>
  </game>
</project>
