<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/Gridwit">
    <file>gw-diagram-finder.ui</file>
    <file>gw-diagram-page.ui</file>
    <file alias="css/diagram.css">diagram.css</file>
  </gresource>
</gresources>
