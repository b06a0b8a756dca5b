<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/Gridwit">
    <file alias="css/welcome.css">welcome.css</file>
    <file preprocess="xml-stripblanks">gw-preferences-window.ui</file>
    <file preprocess="xml-stripblanks">gw-welcome-page.ui</file>
    <file preprocess="xml-stripblanks">gw-project-form.ui</file>
  </gresource>
</gresources>
