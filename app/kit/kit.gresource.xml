<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/Gridwit">
    <file>css/chart.css</file>
    <file>css/confusion.css</file>
    <file>css/forms.css</file>
    <file>css/live.css</file>
    <file>css/table.css</file>
    <file>css/why.css</file>
    <file>gw-diagram-adder.ui</file>
    <file>gw-diagram-menus.ui</file>
    <file>gw-completion-list.ui</file>
    <file>gw-pick-list.ui</file>
    <file>gw-properties-editor.ui</file>
    <file>gw-slider.ui</file>
    <file>gw-stand-ins-panel.ui</file>
    <file>gw-table-view.ui</file>
    <file>gw-variables-panel.ui</file>
    <file>gw-verdict-row.ui</file>
    <file>gw-why-card.ui</file>
    <file alias="icons/scalable/actions/gw-breakpoint-symbolic.svg">icons/gw-breakpoint-symbolic.svg</file>
    <file alias="icons/scalable/actions/gw-step-node-symbolic.svg">icons/gw-step-node-symbolic.svg</file>
    <file alias="icons/scalable/actions/gw-override-symbolic.svg">icons/gw-override-symbolic.svg</file>
  </gresource>
</gresources>
