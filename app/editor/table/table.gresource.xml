<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/Gridwit">
    <file>gw-encoding-form.ui</file>
    <file>gw-table-page.ui</file>
  </gresource>
</gresources>
