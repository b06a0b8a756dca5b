<?xml version="1.0" encoding="UTF-8"?>
<!-- Rastrigin's function has a hollow near every whole point. The deepest is 0, at the origin. -->
<evolution version="1" fitness="100 + sum(x^2 - 10 * cos(2 * pi * x))" aim="minimise"
           population="100" elite="10" mutation="fine" mutation-size="0.2" evaluations="100000">
  <gene name="x" type="real" count="10" min="-5.12" max="5.12"/>
</evolution>
