<?xml version="1.0" encoding="UTF-8"?>
<evolution version="1" fitness="apples" aim="maximise" population="30" generations="30" mutation-rate="0.1">
  <tune name="weights" file="hedgehog.net.xml" address="//layer/text()" min="-3" max="3" step="0.001"/>
  <measure name="apples" scenario="harvest.scenario.xml" seeds="2" value="gathered"/>
</evolution>
