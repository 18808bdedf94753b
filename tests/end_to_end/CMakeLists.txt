# These start real programs, and a real X server for the window.
if(UNIX)
  tractrix_tests(end_to_end nlohmann_json::nlohmann_json)
  add_dependencies(test_end_to_end tractrix)

  foreach(name learners empty)
    add_library(${name}_library MODULE libraries/${name}.cpp)
    target_link_libraries(${name}_library PRIVATE tractrix::math)
    add_dependencies(test_end_to_end ${name}_library)
    string(TOUPPER ${name} macro)
    target_compile_definitions(test_end_to_end
      PRIVATE TRACTRIX_${macro}_LIBRARY="$<TARGET_FILE:${name}_library>")
  endforeach()
endif()
target_compile_definitions(test_end_to_end PRIVATE TRACTRIX_SVG_WORKER="${svg_worker}")
