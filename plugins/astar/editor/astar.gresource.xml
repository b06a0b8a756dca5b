<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/astar">
    <file>gw-setting-form.ui</file>
    <file>gw-walkthrough-bar.ui</file>
    <file>gw-walkthrough-panel.ui</file>
    <file>astar.css</file>
    <file alias="icons/scalable/actions/gw-tool-astar-symbolic.svg">gw-tool-astar-symbolic.svg</file>
  </gresource>
</gresources>
