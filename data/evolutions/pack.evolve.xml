<?xml version="1.0" encoding="UTF-8"?>
<!-- How many of each item make the best pack that weighs at most 30? -->
<evolution version="1" fitness="sum(take * worth) - 100 * max(sum(take * weight) - 30, 0)"
           aim="maximise" population="40" elite="4" selection="rank" generations="60">
  <gene name="take" type="integer" count="6" min="0" max="3"/>
  <table name="worth">10 13 7 22 4 16</table>
  <table name="weight">4 5 3 9 2 7</table>
</evolution>
