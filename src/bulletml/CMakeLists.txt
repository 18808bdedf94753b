tractrix_layer(bulletml PUBLIC tractrix_content PRIVATE pugixml::pugixml)
