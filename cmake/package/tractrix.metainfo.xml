<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id must start with a domain. The project has none, and nobody can own this one. -->
  <id>invalid.tractrix.tractrix</id>
  <name>Tractrix</name>
  <summary>Pull a chain through bullets, and fire them back</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Tractrix authors</developer_name>
  <description>
    <p>
      A horizontal arcade shooter in which the ship drags a chain of four options. Drag the chain
      through bullets to sweep them up, then plant it to spend them as homing missiles.
    </p>
    <p>
      It comes with interactive lessons on the maths of chains, homing and collisions, and with
      tools for writing your own stages in Lua.
    </p>
  </description>
  <launchable type="desktop-id">tractrix.desktop</launchable>
  <provides>
    <binary>tractrix</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
