<?xml version="1.0" encoding="UTF-8"?>
<fuzzy version="1">
  <input name="life" from="health" min="0" max="100" clamp="true">
    <gaussian name="low" centre="0" deviation="30"/>
    <discrete name="high"><point x="20" y="0"/><point x="100" y="1"/></discrete>
  </input>
  <output name="rage" to="health" min="0" max="1" default="0.5" resolution="20" defuzzifier="bisector">
    <trapezoid name="low" left="0" top-left="0.1" top-right="0.2" right="0.6"/>
    <bell name="high" centre="1" width="0.3" slope="2"/>
  </output>
  <output name="pace" min="0" max="5" defuzzifier="weighted-average" hold="true">
    <constant name="slow" value="1"/>
    <linear name="even" constant="1"><factor input="life" by="0.01"/></linear>
    <function name="fast" formula="sqrt(life) + rage"/>
  </output>
  <rules and="algebraic-product">
    <rule>if life is very low or (life is not high and life is any) then rage is low and pace is slow with 0.5</rule>
    <rule>if life is somewhat high then rage is high and pace is fast and pace is even</rule>
  </rules>
</fuzzy>
