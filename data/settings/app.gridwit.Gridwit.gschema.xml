<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="app.gridwit.Gridwit" path="/app/gridwit/Gridwit/">
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Whether windows are light, dark, or as the desktop is</summary>
    </key>
    <key name="reopen-tabs" type="b">
      <default>true</default>
      <summary>Whether a project opens with the tabs that it last had</summary>
    </key>
    <key name="reopen-project" type="b">
      <default>false</default>
      <summary>Whether the editor starts on the last project, rather than the welcome page</summary>
    </key>
    <key name="projects-folder" type="ay">
      <default>b''</default>
      <summary>Where new projects and copies of examples go; if empty, Gridwit in Documents</summary>
    </key>
    <key name="show-grid" type="b">
      <default>false</default>
      <summary>Whether levels show their grid even when they have tiles</summary>
    </key>
    <key name="show-animations" type="b">
      <default>true</default>
      <summary>Whether levels show their tiles' animations</summary>
    </key>
  </schema>
</schemalist>
