<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/genetic">
    <file>genetic.css</file>
    <file>gw-evolve-chooser.ui</file>
    <file>gw-evolve-page.ui</file>
    <file>gw-evolve-results.ui</file>
    <file>gw-evolve-setup.ui</file>
  </gresource>
</gresources>
