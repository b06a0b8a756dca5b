<?xml version="1.0" encoding="UTF-8"?>
<evolution version="1" fitness="caught + life" population="4" generations="2">
  <tune name="speed" file="stage.tx" address="object/@speed" min="2" max="4.5" step="0.1"/>
  <tune name="weights" file="all.net.xml" address="//layer/text()" min="-3" max="3"/>
  <measure name="caught" scenario="all.scenario.xml" expectation="1" seeds="2"/>
  <measure name="life" scenario="all.scenario.xml" value="health" of="subject"/>
</evolution>
