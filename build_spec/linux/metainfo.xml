<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.magicknight.magicknight</id>
  <name>Magic Knight</name>
  <summary>Explore magic squares and knight routes</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Build magic squares of any order up to a million, and watch the method step by step. Check and
      solve squares of your own, and print worksheets of puzzles with an answer key.
    </p>
    <p>See the fewest corner-to-corner moves for every kind of knight, and the route behind each.</p>
  </description>
  <launchable type="desktop-id">magicknight.desktop</launchable>
  <provides>
    <binary>magicknight</binary>
    <binary>magicknight-cli</binary>
    <mediatype>application/x-magicknight-game</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
