# What find_package(tractrix) reads. It defines the header-only target tractrix::math.
include(CMakeFindDependencyMacro)
find_dependency(glm)
include(${CMAKE_CURRENT_LIST_DIR}/tractrix-math.cmake)
