<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.mayfly.console</id>
  <name>Mayfly</name>
  <summary>Run an untrusted tool once in a microVM</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Mayfly runs an untrusted tool once, in a microVM made for that call, under a signed policy. It then destroys the
      VM, has a second program prove that nothing is left, and keeps evidence that anyone can verify.
    </p>
    <ul>
      <li>See the processes, files and connections of a script, a package or an MCP server</li>
      <li>Draft, try and sign policies</li>
      <li>Search past runs, and hand them over as signed bundles</li>
    </ul>
  </description>
  <launchable type="desktop-id">mayfly-console.desktop</launchable>
  <provides>
    <binary>mayfly</binary>
    <binary>mayfly-console</binary>
    <mediatype>application/x-mayfly-bundle</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
