<?xml version="1.0" encoding="UTF-8"?>
<project version="1" tick-rate="60">
  <game>
    <sense name="is_lit" type="boolean" value="true" summary="Whether a lamp shines on someone">
      <parameter name="who" type="object"/>
    </sense>
    <action name="blow_whistle" seconds="0.5" result="success" summary="Stands and sounds the alarm"/>
    <effect name="arrest" summary="Throws someone out of the keep">
      <parameter name="who" type="object"/>
    </effect>
  </game>
</project>
