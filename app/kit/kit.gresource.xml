<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/Gridwit">
    <file>css/chart.css</file>
    <file>css/confusion.css</file>
    <file>css/forms.css</file>
    <file>css/live.css</file>
    <file>css/table.css</file>
    <file>css/why.css</file>
    <file alias="gw-diagram-adder.ui">diagram/gw-diagram-adder.ui</file>
    <file alias="gw-diagram-menus.ui">diagram/gw-diagram-menus.ui</file>
    <file alias="gw-completion-list.ui">forms/gw-completion-list.ui</file>
    <file alias="gw-pick-list.ui">forms/gw-pick-list.ui</file>
    <file alias="gw-properties-editor.ui">properties/gw-properties-editor.ui</file>
    <file alias="gw-slider.ui">forms/gw-slider.ui</file>
    <file alias="gw-stand-ins-panel.ui">live/gw-stand-ins-panel.ui</file>
    <file alias="gw-table-view.ui">table/gw-table-view.ui</file>
    <file alias="gw-variables-panel.ui">forms/gw-variables-panel.ui</file>
    <file alias="gw-verdict-row.ui">why/gw-verdict-row.ui</file>
    <file alias="gw-why-card.ui">why/gw-why-card.ui</file>
    <file alias="icons/scalable/actions/gw-breakpoint-symbolic.svg">icons/gw-breakpoint-symbolic.svg</file>
    <file alias="icons/scalable/actions/gw-step-node-symbolic.svg">icons/gw-step-node-symbolic.svg</file>
    <file alias="icons/scalable/actions/gw-override-symbolic.svg">icons/gw-override-symbolic.svg</file>
  </gresource>
</gresources>
