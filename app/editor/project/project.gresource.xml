<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/Gridwit">
    <file>gw-project-page.ui</file>
    <file alias="css/project.css">project.css</file>
  </gresource>
</gresources>
