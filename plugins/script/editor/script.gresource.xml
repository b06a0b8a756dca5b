<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/script">
    <file>gw-script-page.ui</file>
    <file>gw-script-problems.ui</file>
    <file>gw-script-reference.ui</file>
    <file>gw-script-search.ui</file>
    <file>gw-script-watch.ui</file>
    <file>active.svg</file>
    <file>breakpoint-off.svg</file>
    <file>breakpoint.svg</file>
    <file>error.svg</file>
    <file>fault.svg</file>
    <file>warning.svg</file>
    <file>script.css</file>
  </gresource>
</gresources>
