find_package(Python3 3.10 COMPONENTS Interpreter)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR NOT Python3_FOUND)
  message(STATUS "The course's tests are left out: they need Linux and Python 3.10")
  return()
endif()

add_library(autoplay MODULE autoplay.cpp)
target_link_libraries(autoplay PRIVATE SDL2::SDL2)
# It also joins programs that are built without the sanitizers.
target_compile_options(autoplay PRIVATE -fno-sanitize=all)
target_link_options(autoplay PRIVATE -fno-sanitize=all)
add_dependencies(autoplay course-steps tractrix-mini)

function(course_test name)
  add_test(NAME course_${name} COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
  set_tests_properties(course_${name} PROPERTIES ENVIRONMENT TRACTRIX_BINARY_DIR=${PROJECT_BINARY_DIR})
endfunction()

course_test(steps)

# The checker is Python, and calls the compiler itself, so the sanitizers would see nothing of it.
if(NOT TRACTRIX_SANITIZE)
  set_target_properties(course-solutions PROPERTIES EXCLUDE_FROM_ALL OFF)
  course_test(exercises)
  course_test(checker)
  course_test(language)
  course_test(pages)
  if(TARGET tractrix)
    course_test(diagram)
  endif()
endif()
