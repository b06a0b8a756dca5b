<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="characters" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="characters.png" width="128" height="16"/>
</tileset>
