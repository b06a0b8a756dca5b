<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/Gridwit">
    <file>gw-breakpoint-row.ui</file>
    <file>gw-breakpoints-tab.ui</file>
    <file>gw-log-row.ui</file>
    <file>gw-log-tab.ui</file>
    <file alias="css/why-tabs.css">why-tabs.css</file>
  </gresource>
</gresources>
