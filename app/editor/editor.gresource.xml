<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/Gridwit">
    <file alias="css/window.css">window.css</file>
    <file>high-contrast.css</file>
    <file alias="icons/scalable/actions/gw-bottom-panel-symbolic.svg">gw-bottom-panel-symbolic.svg</file>
    <file preprocess="xml-stripblanks">gw-bottom-panel.ui</file>
    <file alias="gw-disk-bar.ui" preprocess="xml-stripblanks">disk/gw-disk-bar.ui</file>
    <file preprocess="xml-stripblanks">gw-new-form.ui</file>
    <file preprocess="xml-stripblanks">gw-status-bar.ui</file>
    <file preprocess="xml-stripblanks">gw-held-edits.ui</file>
    <file preprocess="xml-stripblanks">gw-window.ui</file>
    <file alias="icons/scalable/apps/app.gridwit.Gridwit.svg">../../data/icons/hicolor/scalable/apps/app.gridwit.Gridwit.svg</file>
  </gresource>
</gresources>
