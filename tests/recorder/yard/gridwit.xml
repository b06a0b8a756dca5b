<?xml version="1.0" encoding="UTF-8"?>
<project version="1">
  <game>
    <sense name="loudness" type="number" value="1">
      <parameter name="of" type="object"/>
    </sense>
  </game>
</project>
