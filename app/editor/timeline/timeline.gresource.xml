<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/Gridwit">
    <file preprocess="xml-stripblanks">gw-timeline-toolbar.ui</file>
    <file alias="css/timeline.css">timeline.css</file>
  </gresource>
</gresources>
