<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/fuzzy">
    <file>fuzzy.css</file>
  </gresource>
</gresources>
