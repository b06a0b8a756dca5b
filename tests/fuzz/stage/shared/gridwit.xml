<?xml version="1.0" encoding="UTF-8"?>
<project version="1" moves="4" movement="cells">
  <library file="moves.lua"/>
  <walkability map="stage.tmx">
    <rule layer="ground" do="free"/>
  </walkability>
</project>
