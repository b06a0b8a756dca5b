<?xml version="1.0" encoding="UTF-8"?>
<!-- The shortest round trip through 17 towns. After the last place of a list comes its first. -->
<evolution version="1" fitness="sum(distance(tour(i), tour(i + 1)))" aim="minimise"
           population="100" elite="10" mutation-rate="0.02" evaluations="20000">
  <gene name="tour" type="permutation" count="17"/>
  <table name="distance" file="distances.csv"/>
</evolution>
