<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/Gridwit">
    <file>gw-population-tab.ui</file>
  </gresource>
</gresources>
