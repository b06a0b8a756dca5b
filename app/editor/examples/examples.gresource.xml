<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/Gridwit">
    <file>gw-drill-dialog.ui</file>
    <file>gw-examples-panel.ui</file>
    <file alias="css/examples.css">examples.css</file>
  </gresource>
</gresources>
