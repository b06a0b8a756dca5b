<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/Gridwit">
    <file>gw-scenario-banner.ui</file>
    <file>gw-scenario-page.ui</file>
    <file>gw-tests-panel.ui</file>
    <file alias="css/scenario.css">scenario.css</file>
  </gresource>
</gresources>
