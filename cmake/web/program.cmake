# Links the game as tractrix.wasm, with tractrix.js as the module that loads it.

# The names of the functions in a header that start with `prefix`.
function(declared_functions result prefix header)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  file(READ ${header} text)
  string(REGEX MATCHALL "${prefix}[a-z_]+\\(" names "${text}")
  list(TRANSFORM names REPLACE "\\(" "")
  set(${result} ${names} PARENT_SCOPE)
endfunction()

declared_functions(exports game_ ${PROJECT_SOURCE_DIR}/src/app/exports.hpp)
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)

# Each function that C++ asks of the page is passed on to the object that src/web supplies. SDL
# would also rename the page after its window.
declared_functions(imports page_ ${PROJECT_SOURCE_DIR}/src/sdl/page.hpp)
list(TRANSFORM imports REPLACE ".+" "\\0: (...args) => Module.page.\\0(...args),")
list(JOIN imports "\n" imports)
set(library ${PROJECT_BINARY_DIR}/imports.js)
file(CONFIGURE OUTPUT ${library}
     CONTENT "addToLibrary({\n${imports}\nemscripten_set_window_title: (title) => {},\n});\n")

set_target_properties(tractrix PROPERTIES LINK_DEPENDS ${library})
target_link_options(tractrix PRIVATE
  --js-library=${library} -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0
  -sFORCE_FILESYSTEM -sGL_ENABLE_GET_PROC_ADDRESS -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB
  -sSTACK_SIZE=2MB # Lua can recurse through string.gsub, which overflows the usual 64 KB.
  -Wno-version-check # Emscripten expects Binaryen 123, but 121 works. See emscripten.sh.
  -sEXPORTED_FUNCTIONS=_main,${exports}
  -sEXPORTED_RUNTIME_METHODS=callMain,ccall,FS,ENV,HEAPU8,UTF8ToString,stringToUTF8,specialHTMLTargets)
