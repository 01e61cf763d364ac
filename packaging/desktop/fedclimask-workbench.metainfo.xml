<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.fedclimask.workbench</id>
  <name>FedCliMask</name>
  <summary>Learn from clinical notes together, without sharing them</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Clinicians review notes that are masked along a medical hierarchy. Privacy officers set and audit each hospital's
      privacy budget. Hospitals then train one model under differential privacy, and no note leaves any of them.
    </p>
    <p>It comes with a demo of six invented hospitals. It is not a medical device.</p>
  </description>
  <launchable type="desktop-id">fedclimask-workbench.desktop</launchable>
  <provides>
    <binary>fedclimask</binary>
    <binary>fedclimask-workbench</binary>
    <mediatype>application/x-fedclimask-workspace</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
