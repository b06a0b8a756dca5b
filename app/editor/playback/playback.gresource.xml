<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/Gridwit">
    <file preprocess="xml-stripblanks">gw-playback-banner.ui</file>
    <file alias="css/playback.css">playback.css</file>
  </gresource>
</gresources>
