# One precompiled header serves all the layers. A compiler uses it only for a file that has the same
# flags, so they all get the flags of the libraries that any of them has.
if(TRACTRIX_PRECOMPILED_HEADER AND NOT TRACTRIX_MINI_ONLY)
  file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
  add_library(tractrix_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
  target_link_libraries(tractrix_precompiled PUBLIC fmt::fmt glm::glm)
  target_precompile_headers(tractrix_precompiled PRIVATE ${CMAKE_CURRENT_LIST_DIR}/precompiled.hpp)
endif()

# Menus and tools do little in each tick, and a lower level of optimisation compiles them sooner.
set(TRACTRIX_COLD_LAYERS app i18n lessons profile screens session tools ui)

set(TRACTRIX_COLD_FLAG -O1)
if(EMSCRIPTEN)
  set(TRACTRIX_COLD_FLAG -Os) # Every byte has to be downloaded.
endif()

# tractrix_layer(NAME [PUBLIC libraries...] [PRIVATE libraries...])
# Makes the library tractrix_NAME from the sources in the calling folder. A file called
# X_browser.cpp is only for the web, where it takes the place of any X.cpp.
function(tractrix_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  file(GLOB_RECURSE for_browser *_browser.cpp)
  list(TRANSFORM for_browser REPLACE "_browser\\.cpp$" .cpp OUTPUT_VARIABLE for_desktop)
  if(EMSCRIPTEN)
    list(REMOVE_ITEM sources ${for_desktop})
  elseif(for_browser)
    list(REMOVE_ITEM sources ${for_browser})
    # This is never built. It tells clang-tidy and editors how to read those files.
    add_library(tractrix_${name}_browser OBJECT EXCLUDE_FROM_ALL ${for_browser})
    target_link_libraries(tractrix_${name}_browser PRIVATE tractrix_${name} ${arg_PRIVATE})
  endif()
  add_library(tractrix_${name} STATIC ${sources})
  target_include_directories(tractrix_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(tractrix_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  if(name IN_LIST TRACTRIX_COLD_LAYERS)
    target_compile_options(tractrix_${name} PRIVATE $<$<CONFIG:Release>:${TRACTRIX_COLD_FLAG}>)
  endif()
  if(TARGET tractrix_precompiled)
    target_link_libraries(tractrix_${name} PRIVATE fmt::fmt glm::glm)
    target_precompile_headers(tractrix_${name} REUSE_FROM tractrix_precompiled)
  endif()
endfunction()

# tractrix_tests(NAME libraries...)
# Makes the doctest program test_NAME from the sources in the calling folder.
function(tractrix_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE test_support ${ARGN})
  add_test(NAME ${name} COMMAND test_${name})
endfunction()
