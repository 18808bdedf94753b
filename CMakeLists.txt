cmake_minimum_required(VERSION 3.22)
project(tractrix VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "An arcade shooter in which the ship drags four options on a leash")

option(TRACTRIX_MINI_ONLY "Build only the maths, the one-file game, the course and their tests" OFF)
option(TRACTRIX_VERIFIER_ONLY "Build only what verifies a replay, which needs no SDL" OFF)
option(TRACTRIX_LIBRSVG "Draw SVG with librsvg, and not with the simpler NanoSVG" ON)
option(TRACTRIX_WERROR "Treat warnings as errors" OFF)
option(TRACTRIX_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TRACTRIX_PRECOMPILED_HEADER "Parse the common library headers only once" OFF)
option(BUILD_TESTING "Build the tests" ON)

include(GNUInstallDirs)
include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)
include(cmake/layer.cmake)

# Bottom layer first; docs/architecture.md says what each one is for.
set(layers math mini course)
if(TRACTRIX_VERIFIER_ONLY)
  set(layers math sim files po content bulletml script run replay)
elseif(NOT TRACTRIX_MINI_ONLY)
  list(APPEND layers sim files po content bulletml script run pilot replay i18n input draw
       sdl svg render platform profile view lessons ui session screens tools app)
endif()
if(EMSCRIPTEN)
  list(REMOVE_ITEM layers mini course) # These are compiled by the student.
endif()

foreach(layer IN LISTS layers)
  add_subdirectory(src/${layer})
endforeach()

if(TARGET tractrix AND NOT EMSCRIPTEN)
  include(cmake/install.cmake)
endif()

if(TRACTRIX_VERIFIER_ONLY)
  add_subdirectory(tests/same_bits)
elseif(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
