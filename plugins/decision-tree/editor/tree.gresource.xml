<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/tree">
    <file>gw-learn-dialog.ui</file>
    <file>gw-learn-form.ui</file>
    <file>gw-tree-drawer.ui</file>
    <file>tree.css</file>
  </gresource>
</gresources>
