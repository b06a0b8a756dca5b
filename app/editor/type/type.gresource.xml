<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/Gridwit">
    <file>gw-sprite-grid.ui</file>
    <file>gw-template-page.ui</file>
    <file>gw-uses-table.ui</file>
    <file>gw-types-panel.ui</file>
    <file alias="css/type.css">type.css</file>
  </gresource>
</gresources>
