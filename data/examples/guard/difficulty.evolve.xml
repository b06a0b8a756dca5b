<?xml version="1.0" encoding="UTF-8"?>
<evolution version="1" fitness="escapes" aim="target" target="0.6" enough="0.01" population="12" generations="20">
  <tune name="sight" file="guard.tx" address="object/@sight" min="3.5" max="9" step="0.1"/>
  <tune name="speed" file="guard.tx" address="object/@speed" min="2" max="4.5" step="0.1"/>
  <tune name="reach" file="react.tree.xml" address="test[Within reach?]/@condition" min="1.1" max="2" step="0.05"/>
  <measure name="escapes" scenario="escape.scenario.xml"/>
</evolution>
