<?xml version="1.0" encoding="UTF-8"?>
<evolution version="1" fitness="sum(take * weight) - abs(x) + sum(grid(order(i), i)) / n" aim="target" target="3" enough="0.01"
           population="6" elite="1" generations="4" selection="rank" crossover="two-point" mutation="fine" mutation-rate="0.3">
  <gene name="take" type="bit" count="3"/>
  <gene name="x" min="-1" max="1"/>
  <gene name="n" type="integer" min="1" max="4"/>
  <gene name="order" type="permutation" count="2"/>
  <table name="weight">4 5 3</table>
  <table name="grid">1 2; 3 4</table>
</evolution>
