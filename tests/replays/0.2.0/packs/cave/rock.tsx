<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="rock" tilewidth="36" tileheight="36" spacing="4" margin="2" tilecount="18" columns="6">
 <image source="rock.svg" width="240" height="120"/>
 <tile id="5">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,18 36,18 36,36 0,36"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 36,18 36,36 0,36"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,18 36,36 0,36"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 36,36 0,36"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="700"/>
   <frame tileid="14" duration="160"/>
   <frame tileid="15" duration="400"/>
   <frame tileid="14" duration="160"/>
  </animation>
 </tile>
</tileset>
