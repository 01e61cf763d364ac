<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fedclimask-workspace">
    <comment>FedCliMask workspace</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <glob pattern="*.fcm"/>
  </mime-type>
</mime-info>
