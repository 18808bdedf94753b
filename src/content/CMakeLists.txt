tractrix_layer(content
  PUBLIC tractrix_sim tractrix_files
  PRIVATE tractrix_po pugixml::pugixml nlohmann_json::nlohmann_json)
