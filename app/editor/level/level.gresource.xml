<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/Gridwit/level">
    <file preprocess="xml-stripblanks">gw-resize-form.ui</file>
    <file>gw-level-page.ui</file>
    <file>objects/gw-object-menu.ui</file>
    <file>panels/gw-layers-panel.ui</file>
    <file>panels/gw-level-inspector.ui</file>
    <file>panels/gw-palette-switch.ui</file>
    <file>panels/gw-tiles-panel.ui</file>
    <file>play/gw-event-sender.ui</file>
    <file>play/gw-play-panel.ui</file>
    <file>probes/gw-path-probe-list.ui</file>
    <file>probes/gw-path-probe-row.ui</file>
    <file>walkability/gw-analysis-bar.ui</file>
    <file>walkability/gw-rules-panel.ui</file>
    <file>tiles/gw-stamp-options.ui</file>
    <file>tiles/gw-terrain-chooser.ui</file>
    <file>tiles/gw-tile-menu.ui</file>
  </gresource>
  <gresource prefix="/app/gridwit/Gridwit/css">
    <file>level.css</file>
    <file alias="play.css">play/play.css</file>
  </gresource>
  <gresource prefix="/app/gridwit/Gridwit/icons/scalable/actions">
    <file alias="gw-costs-symbolic.svg">icons/gw-costs-symbolic.svg</file>
    <file alias="gw-grid-symbolic.svg">icons/gw-grid-symbolic.svg</file>
    <file alias="gw-layer-objects-symbolic.svg">icons/gw-layer-objects-symbolic.svg</file>
    <file alias="gw-layer-tiles-symbolic.svg">icons/gw-layer-tiles-symbolic.svg</file>
    <file alias="gw-minimap-symbolic.svg">icons/gw-minimap-symbolic.svg</file>
    <file alias="gw-zoom-symbolic.svg">icons/gw-zoom-symbolic.svg</file>
    <file alias="gw-tool-agent-symbolic.svg">icons/gw-tool-agent-symbolic.svg</file>
    <file alias="gw-tool-eraser-symbolic.svg">icons/gw-tool-eraser-symbolic.svg</file>
    <file alias="gw-fill-ellipse-symbolic.svg">icons/gw-fill-ellipse-symbolic.svg</file>
    <file alias="gw-fill-rectangle-symbolic.svg">icons/gw-fill-rectangle-symbolic.svg</file>
    <file alias="gw-overlays-symbolic.svg">icons/gw-overlays-symbolic.svg</file>
    <file alias="gw-random-symbolic.svg">icons/gw-random-symbolic.svg</file>
    <file alias="gw-tool-same-tile-symbolic.svg">icons/gw-tool-same-tile-symbolic.svg</file>
    <file alias="gw-tool-select-cells-symbolic.svg">icons/gw-tool-select-cells-symbolic.svg</file>
    <file alias="gw-tool-shape-fill-symbolic.svg">icons/gw-tool-shape-fill-symbolic.svg</file>
    <file alias="gw-tool-terrain-symbolic.svg">icons/gw-tool-terrain-symbolic.svg</file>
    <file alias="gw-tool-wand-symbolic.svg">icons/gw-tool-wand-symbolic.svg</file>
    <file alias="gw-tool-fill-symbolic.svg">icons/gw-tool-fill-symbolic.svg</file>
    <file alias="gw-snap-symbolic.svg">icons/gw-snap-symbolic.svg</file>
    <file alias="gw-tool-edit-points-symbolic.svg">icons/gw-tool-edit-points-symbolic.svg</file>
    <file alias="gw-tool-insert-ellipse-symbolic.svg">icons/gw-tool-insert-ellipse-symbolic.svg</file>
    <file alias="gw-tool-insert-point-symbolic.svg">icons/gw-tool-insert-point-symbolic.svg</file>
    <file alias="gw-tool-insert-polygon-symbolic.svg">icons/gw-tool-insert-polygon-symbolic.svg</file>
    <file alias="gw-tool-insert-rectangle-symbolic.svg">icons/gw-tool-insert-rectangle-symbolic.svg</file>
    <file alias="gw-tool-insert-template-symbolic.svg">icons/gw-tool-insert-template-symbolic.svg</file>
    <file alias="gw-tool-insert-text-symbolic.svg">icons/gw-tool-insert-text-symbolic.svg</file>
    <file alias="gw-tool-insert-tile-symbolic.svg">icons/gw-tool-insert-tile-symbolic.svg</file>
    <file alias="gw-tool-link-symbolic.svg">icons/gw-tool-link-symbolic.svg</file>
    <file alias="gw-tool-path-symbolic.svg">icons/gw-tool-path-symbolic.svg</file>
    <file alias="gw-tool-route-symbolic.svg">icons/gw-tool-route-symbolic.svg</file>
    <file alias="gw-tool-select-symbolic.svg">icons/gw-tool-select-symbolic.svg</file>
    <file alias="gw-tool-stamp-symbolic.svg">icons/gw-tool-stamp-symbolic.svg</file>
    <file alias="gw-tool-why-symbolic.svg">icons/gw-tool-why-symbolic.svg</file>
  </gresource>
</gresources>
