<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mayfly-bundle">
    <comment>Mayfly evidence bundle</comment>
    <sub-class-of type="application/x-tar"/>
    <!-- By exactly the ending that the console knows. -->
    <glob pattern="*.mayfly" case-sensitive="true"/>
  </mime-type>
</mime-info>
