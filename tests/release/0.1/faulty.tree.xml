<?xml version="1.0" encoding="UTF-8"?>
<decision-tree version="1">
  <action do="no_such_action()"/>
</decision-tree>
