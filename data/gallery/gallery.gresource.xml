<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwit/Gridwit/gallery">
    <file preprocess="xml-stripblanks">gallery.ui</file>
    <file>apprentice.png</file>
    <file>first-path.png</file>
    <file>foragers.png</file>
    <file>guard.png</file>
    <file>maze-chase.png</file>
    <file>meadow.png</file>
    <file>monkey.png</file>
    <file>tactician.png</file>
    <file>tag.png</file>
    <file>village.png</file>
  </gresource>
</gresources>
