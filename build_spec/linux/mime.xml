<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-magicknight-game">
    <comment>Magic Knight game</comment>
    <sub-class-of type="application/json"/>
    <icon name="magicknight"/>
    <glob pattern="*.magicknight"/>
    <glob pattern="*.knightgame"/>
  </mime-type>
</mime-info>
