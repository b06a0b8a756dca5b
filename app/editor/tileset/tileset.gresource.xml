<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/Gridwit">
    <file>gw-new-tileset.ui</file>
    <file>gw-tileset-page.ui</file>
    <file alias="css/tileset.css">tileset.css</file>
  </gresource>
</gresources>
