tractrix_layer(content
  PUBLIC tractrix_sim tractrix_files
  PRIVATE tomlplusplus::tomlplusplus pugixml::pugixml)
