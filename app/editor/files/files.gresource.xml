<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/Gridwit">
    <file preprocess="xml-stripblanks">gw-move-form.ui</file>
  </gresource>
</gresources>
