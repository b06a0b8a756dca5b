<?xml version="1.0" encoding="UTF-8"?>
<project version="1" tick-rate="30">
  <variables>
    <variable name="has_key" type="boolean" value="false" shared="true"/>
    <variable name="has_gold" type="boolean" value="false" shared="true"/>
  </variables>
  <keys>
    <key name="whistle" keys="q"/>
  </keys>
  <game>
    <sense name="is_foggy" type="boolean" value="false" summary="Whether the weather hides the player"/>
    <effect name="play_sound" summary="Plays one of the game’s sounds">
      <parameter name="sound" type="text"/>
    </effect>
  </game>
</project>
