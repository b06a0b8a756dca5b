<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/neural">
    <file>gw-net-page.ui</file>
    <file>gw-train-form.ui</file>
    <file>gw-train-view.ui</file>
    <file>neural.css</file>
  </gresource>
</gresources>
