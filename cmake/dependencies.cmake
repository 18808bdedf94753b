# Everything comes from the system; ./run installs what is missing.
find_package(glm REQUIRED)
if(NOT TRACTRIX_VERIFIER_ONLY)
  find_package(SDL2 2.24 REQUIRED)
  find_package(SDL2_image REQUIRED)
  include(${CMAKE_CURRENT_LIST_DIR}/check_sdl_image.cmake)
endif()
if(BUILD_TESTING)
  find_package(doctest REQUIRED)
endif()

if(TRACTRIX_MINI_ONLY)
  return()
endif()

if(NOT TRACTRIX_VERIFIER_ONLY)
  find_package(SDL2_mixer REQUIRED)
  find_package(CLI11 REQUIRED)
endif()
# Where SDL's satellites are static libraries, as for Windows, their targets have other names.
foreach(name SDL2_image SDL2_mixer)
  if(TARGET ${name}::${name}-static AND NOT TARGET ${name}::${name})
    add_library(${name}::${name} ALIAS ${name}::${name}-static)
  endif()
endforeach()
find_package(fmt REQUIRED)
find_package(Iconv REQUIRED) # part of the C library on Linux
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)

find_package(PkgConfig REQUIRED)
# libzip's own CMake package fails unless its command-line tools are installed too.
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
if(NOT TRACTRIX_VERIFIER_ONLY)
  pkg_check_modules(text REQUIRED IMPORTED_TARGET harfbuzz freetype2 fribidi>=1.0)
  # libunistring has no CMake package and no pkg-config file.
  find_path(UNISTRING_INCLUDE_DIR unilbrk.h REQUIRED)
  find_library(UNISTRING_LIBRARY unistring REQUIRED)
  add_library(unistring UNKNOWN IMPORTED)
  set_target_properties(unistring PROPERTIES IMPORTED_LOCATION ${UNISTRING_LIBRARY}
                        INTERFACE_INCLUDE_DIRECTORIES ${UNISTRING_INCLUDE_DIR})
endif()
set(svg_worker tractrix-nanosvg)
if(TRACTRIX_LIBRSVG AND NOT TRACTRIX_VERIFIER_ONLY)
  pkg_check_modules(librsvg REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52)
  set(svg_worker tractrix-librsvg)
endif()
# The C build of Lua: the C++ build throws to yield, which makes coroutines far slower.
pkg_search_module(lua REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua>=5.4)
if(NOT lua_VERSION MATCHES "^5\\.4")
  message(FATAL_ERROR "Tractrix needs Lua 5.4, on which its packs and replays depend, but found "
                      "${lua_VERSION}. Install 5.4 beside it, and configure in a new folder.")
endif()
