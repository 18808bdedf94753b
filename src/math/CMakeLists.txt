add_library(tractrix_math INTERFACE)
add_library(tractrix::math ALIAS tractrix_math)
target_include_directories(tractrix_math INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_compile_features(tractrix_math INTERFACE cxx_std_20)
target_link_libraries(tractrix_math INTERFACE glm::glm)

# The maths is also a package of its own:  cmake --install build/release --component math
# Its users compile these headers, so they need the flag on which determinism depends too.
target_compile_options(tractrix_math INTERFACE
  $<INSTALL_INTERFACE:$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>>)
set_target_properties(tractrix_math PROPERTIES EXPORT_NAME math)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(tractrix-config-version.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT) # The library only grows.

set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/tractrix)
set(only_if_asked COMPONENT math EXCLUDE_FROM_ALL)
file(GLOB headers CONFIGURE_DEPENDS *.hpp)
install(FILES ${headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tractrix/math ${only_if_asked})
install(TARGETS tractrix_math EXPORT tractrix-math INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT tractrix-math NAMESPACE tractrix:: DESTINATION ${package_dir} ${only_if_asked})
install(FILES tractrix-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/tractrix-config-version.cmake
        DESTINATION ${package_dir} ${only_if_asked})
