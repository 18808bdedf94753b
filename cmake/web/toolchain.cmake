# WebAssembly, with the libraries that libraries.sh builds. emscripten.sh sets the variables.
get_filename_component(libraries ${CMAKE_CURRENT_LIST_DIR}/../../build/web-libraries REALPATH)
set(CMAKE_FIND_ROOT_PATH ${libraries})
include($ENV{EMSCRIPTEN_ROOT}/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_CXX_FLAGS_INIT $ENV{WASM_FLAGS})
set(ENV{PKG_CONFIG_PATH} ${libraries}/lib/pkgconfig) # Emscripten sets PKG_CONFIG_LIBDIR.
