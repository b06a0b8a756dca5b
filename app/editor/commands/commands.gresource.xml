<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/Gridwit">
    <file alias="css/commands.css">commands.css</file>
    <file preprocess="xml-stripblanks">gw-command-list.ui</file>
    <file preprocess="xml-stripblanks">gw-shortcuts-window.ui</file>
  </gresource>
</gresources>
