<?xml version="1.0" encoding="UTF-8"?>
<utility version="1">
  <variables>
    <variable name="laziness" type="number" value="2"/>
  </variables>
  <option id="Walk" score="distance(goal)" do="move_to(goal)"/>
  <option id="Rest" score="laziness" do="wait()"/>
</utility>
