<?xml version="1.0" encoding="UTF-8"?>
<evolution version="1" fitness="sum(bits)" aim="maximise" enough="12" population="6" elite="2">
  <gene name="bits" type="bit" count="12"/>
</evolution>
