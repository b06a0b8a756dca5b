<?xml version="1.0" encoding="UTF-8"?>
<!-- OneMax: set all of 100 bits. -->
<evolution version="1" fitness="sum(bits)" aim="maximise" enough="100"
           population="20" elite="10" crossover="uniform" evaluations="1800">
  <gene name="bits" type="bit" count="100"/>
</evolution>
