# A learner needs none of this: `./run course` calls the compiler itself. These targets are for the
# tests and the linter. The exercises are left out, since they are wrong on purpose.
add_custom_target(course-steps)
file(GLOB steps CONFIGURE_DEPENDS steps/*.cpp)
foreach(source IN LISTS steps)
  get_filename_component(name ${source} NAME_WE)
  add_executable(step-${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(step-${name} PRIVATE glm::glm SDL2::SDL2 SDL2_image::SDL2_image)
  target_compile_options(step-${name} PRIVATE -O0) # as the course's own g++ command does
  set_target_properties(step-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/steps)
  add_dependencies(course-steps step-${name})
endforeach()

file(GLOB solutions CONFIGURE_DEPENDS solutions/*.cpp)
add_library(course-solutions OBJECT EXCLUDE_FROM_ALL ${solutions} checker/harness.cpp)
target_link_libraries(course-solutions PRIVATE tractrix::math)
set_target_properties(course-solutions PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
