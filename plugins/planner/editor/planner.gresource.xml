<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/planner">
    <file>planner.css</file>
    <file>planner-graph.css</file>
    <file>gw-planner-canvas.ui</file>
    <file>gw-planner-graph.ui</file>
    <file>gw-planner-page.ui</file>
    <file>gw-planner-itinerary.ui</file>
    <file>gw-planner-steps.ui</file>
    <file>gw-planner-tables.ui</file>
  </gresource>
</gresources>
