add_library(test_support STATIC support/main.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC doctest::doctest)
target_compile_definitions(test_support PUBLIC
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  TRACTRIX_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  TRACTRIX_BINARY_DIR="${PROJECT_BINARY_DIR}")
# With clang 22 or newer, doctest names each test after its line, and in a unity build those clash.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
  target_compile_definitions(test_support PUBLIC DOCTEST_COUNTER=__COUNTER__)
  target_compile_options(test_support PUBLIC -Wno-c2y-extensions)
endif()
# The tests spend their time in the layers; optimising the assertions only slows the build.
add_compile_options($<$<CONFIG:Release>:-O0>)

if(NOT TRACTRIX_MINI_ONLY)
  list(APPEND layers end_to_end bench)
endif()
# The thinnest layers are tested through the layers above them, and have no folder here.
list(REMOVE_ITEM layers draw po sdl svg ui session)
foreach(layer IN LISTS layers)
  add_subdirectory(${layer})
endforeach()

add_test(NAME includes COMMAND ${CMAKE_COMMAND} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/includes
         -P ${CMAKE_CURRENT_SOURCE_DIR}/includes_test.cmake)
