#!/usr/bin/env bash
# Builds the game's libraries as WebAssembly from Debian's source packages, patches included, into
# build/web-libraries. Each is built once: delete that folder to start again. Their own build
# systems are not used, because under Emscripten their checks take longer than compiling does.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/web/emscripten.sh
. cmake/web/emscripten.sh
prefix=$(realpath build/web-libraries)
platform=WebAssembly
read -ra compiler <<<"emcc -Os -DNDEBUG -w $WASM_FLAGS"
archiver=emar
# shellcheck source=cmake/debian_libraries.sh
. cmake/debian_libraries.sh
sdl_headers=$prefix/include/SDL2

# cmake_package NAME LIBRARIES...: for find_package. It gives whole paths, because Emscripten takes
# -lSDL2_mixer as a request to download its own.
cmake_package() {
  local name archives=()
  for name in "${@:2}"; do archives+=("\"$prefix/lib/lib$name.a\""); done
  mkdir -p "$prefix/lib/cmake/$1"
  cat >"$prefix/lib/cmake/$1/$1Config.cmake" <<CMAKE
add_library($1::$1 INTERFACE IMPORTED)
target_include_directories($1::$1 INTERFACE "$sdl_headers" "$prefix/include")
target_link_libraries($1::$1 INTERFACE ${archives[*]})
CMAKE
}

sdl() {
  # SDL 2.26 calls two of Emscripten's JavaScript functions without saying that it needs them.
  # shellcheck disable=SC2016 # Their names start with a dollar.
  echo 'EM_JS_DEPS(sdl, "$autoResumeAudioContext,$dynCall");' \
    >>src/audio/emscripten/SDL_emscriptenaudio.c
  by_hand SDL2 -Iinclude -I"$prefix/include" -fwrapv-pointer -DHAVE_LIBSAMPLERATE_H \
    -DSDL_{HAVE_YUV,HAVE_RLE,HAVE_BLIT_AUTO,VIDEO_RENDER_SW}=0 src/*.c \
    src/{atomic,audio,cpuinfo,events,file,haptic,joystick,locale,misc,power,render,sensor}/*.c \
    src/{stdlib,thread,timer,video}/*.c src/*/emscripten/*.c src/{audio,sensor}/dummy/*.c \
    src/{audio/disk,loadso/dlopen,render/opengles2,thread/generic,timer/unix}/*.c
  mkdir -p "$sdl_headers"
  cp include/*.h "$sdl_headers"
  cmake_package SDL2 SDL2 samplerate
  # Debian's SDL is newer than the game asks for.
  echo 'set(PACKAGE_VERSION_COMPATIBLE TRUE)' >"$prefix/lib/cmake/SDL2/SDL2ConfigVersion.cmake"
}

sdl_image() { # Its source carries stb_image, which is far smaller than libpng and libjpeg.
  by_hand SDL2_image -I"$sdl_headers" -I"$prefix/include" -DUSE_STBIMAGE -DSDL_IMAGE_SAVE_JPG=0 \
    -DLOAD_{BMP,GIF,JPG,PNG,WEBP} IMG*.c
  cp SDL_image.h "$sdl_headers"
  cmake_package SDL2_image SDL2_image webp
}

ogg() {
  sed -E 's/@INCLUDE_[A-Z_]+@/1/; s/@USIZE([0-9]+)@/uint\1_t/; s/@SIZE([0-9]+)@/int\1_t/' \
    include/ogg/config_types.h.in >include/ogg/config_types.h
  by_hand ogg -Iinclude src/*.c
  mkdir -p "$prefix/include/ogg"
  cp include/ogg/*.h "$prefix/include/ogg"
}

sdl_mixer() { # Its source carries its own decoders for Vorbis, MP3 and FLAC.
  by_hand SDL2_mixer -O2 -I{include,src,src/codecs,"$sdl_headers"} -I"$prefix"/include{,/opus} \
    -DMUSIC_{WAV,OGG,OPUS,MP3_DRMP3,FLAC_DRFLAC} -DOGG_USE_STB src/*.c src/codecs/*.c
  cp include/SDL_mixer.h "$sdl_headers"
  cmake_package SDL2_mixer SDL2_mixer opusfile opus ogg
}

freetype() { # Only for TrueType and OpenType.
  local modules='autofit|tt_driver|cff_driver|psaux|psnames|pshinter|sfnt|smooth'
  sed -i -E "/^FT_USE_MODULE/{/$modules/!d}" include/freetype/config/ftmodule.h
  sed -i -E '/^#define FT_CONFIG_OPTION_(USE_LZW|USE_BROTLI|USE_PNG|SVG|MAC_FONTS)/d' \
    include/freetype/config/ftoption.h
  by_hand freetype -Iinclude -I"$prefix/include" -DFT2_BUILD_LIBRARY \
    -DFT_CONFIG_OPTION_SYSTEM_ZLIB src/gzip/ftgzip.c \
    src/base/ft{base,bbox,bitmap,debug,glyph,init,mm,stroke,synth,system}.c \
    src/{autofit/autofit,truetype/truetype,cff/cff,psaux/psaux,psnames/psnames}.c \
    src/{pshinter/pshinter,sfnt/sfnt,smooth/smooth}.c
  cp -r include "$prefix/include/freetype2"
}

fribidi() {
  sed -E 's/@SIZEOF_INT@/4/; s/^@.*//; s/@[A-Z_]+@/1/' lib/fribidi-config.h.in >lib/fribidi-config.h
  by_hand fribidi -Ilib -DHAVE_{STRINGIZE,STDLIB_H,STRING_H} -DSTDC_HEADERS lib/*.c
  mkdir -p "$prefix/include/fribidi"
  cp lib/fribidi*.h "$prefix/include/fribidi"
  describe fribidi 1.0 -lfribidi "-I$prefix/include/fribidi"
}

libzip() {
  cp /usr/include/zipconf.h lib # It is the same on every platform.
  printf '#define %s\n' HAVE_{FILENO,FSEEKO,FTELLO,LOCALTIME_R,SNPRINTF,STRCASECMP,STRDUP} \
    HAVE_{STRTOLL,STRTOULL,STDBOOL_H,STRINGS_H,UNISTD_H} 'SIZEOF_OFF_T 8' 'SIZEOF_SIZE_T 4' |
    cat lib/zipconf.h - >lib/config.h
  # The end of its CMake file is a script that writes the table of error messages.
  sed -n '/^# create zip_err_str/,$p' lib/CMakeLists.txt >errors.cmake
  cmake -DPROJECT_SOURCE_DIR=. -P errors.cmake
  rm lib/*{win32,uwp,crypto_,winzip,bzip2,_xz}*.c
  by_hand zip -Ilib -I"$prefix/include" lib/*.c zip_err_str.c
  cp lib/{zip,zipconf}.h "$prefix/include"
  describe libzip 1 "-lzip -lz"
}

pugixml() {
  by_hand pugixml src/pugixml.cpp
  cp src/*.hpp "$prefix/include"
  cmake_package pugixml pugixml
}

fmtlib() {
  by_hand fmt -std=c++20 -Iinclude src/format.cc
  cp -r include/fmt "$prefix/include"
  cmake_package fmt fmt
}

library zlib zlib -DHAVE_UNISTD_H
library libsamplerate samplerate
library libsdl2 sdl
library libwebp libwebp
library libsdl2-image sdl_image
library libogg ogg
library opus opus
library opusfile opusfile
library libsdl2-mixer sdl_mixer
library freetype freetype
library fribidi fribidi
library libzip libzip
library utf8proc utf8proc
library libunistring unistring
library lua5.4 lua -O2
library pugixml pugixml
library fmtlib fmtlib
library harfbuzz harfbuzz -DHB_NO_{AAT,MT}
header_libraries
