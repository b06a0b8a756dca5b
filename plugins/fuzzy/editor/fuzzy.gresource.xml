<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/fuzzy">
    <file>fuzzy.css</file>
    <file>gw-fuzzy-axes.ui</file>
    <file>gw-fuzzy-card.ui</file>
    <file>gw-fuzzy-grid.ui</file>
    <file>gw-fuzzy-map.ui</file>
    <file>gw-fuzzy-page.ui</file>
    <file>gw-fuzzy-prompt.ui</file>
    <file>gw-fuzzy-sentence.ui</file>
  </gresource>
</gresources>
