#!/usr/bin/env bash
# Builds the game's libraries for Windows from Debian's source packages, patches included, into
# build/windows-libraries. Each is built once: delete that folder to start again.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
prefix=$(dirname "$(dirname "$here")")/build/windows-libraries
platform=Windows
compiler=(x86_64-w64-mingw32-gcc-posix -O2)
archiver=x86_64-w64-mingw32-ar
# shellcheck source=cmake/debian_libraries.sh
. "$here/../debian_libraries.sh"

with_cmake() {
  cmake -S . -B ../build -G Ninja --toolchain "$here/toolchain.cmake" \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG -ffile-prefix-map=$PWD=." \
    -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
  cmake --build ../build --target install --parallel "$(nproc)"
}

# Numbers must print and parse as on Linux, and a yield must not unwind the stack frame by frame.
windows_lua() {
  lua -D__USE_MINGW_ANSI_STDIO -Dluai_jmpbuf=jmp_buf \
    '-DLUAI_THROW(L,c)=longjmp(c->b,1)' '-DLUAI_TRY(L,c,a)=if(_setjmp((c)->b,NULL)==0){a}'
}

libzip() {
  with_cmake -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF \
    -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
  describe libzip 1 "-lzip -lz" -DZIP_STATIC
}

fribidi() {
  ./configure --host=x86_64-w64-mingw32 --prefix="$prefix" --disable-{shared,debug} \
    CC=x86_64-w64-mingw32-gcc-posix CFLAGS=-O2
  make -C gen.tab
  make -C lib install
  describe fribidi 1.0 -lfribidi "-I$prefix/include/fribidi -DFRIBIDI_LIB_STATIC"
}

# win-iconv is iconv made of Windows' own conversions, in one public-domain file. Debian 12 has no
# package of it, but GLib's source carries a copy. Nothing else of GLib is used.
win_iconv() {
  by_hand iconv glib/win_iconv.c
  cat >"$prefix/include/iconv.h" <<'HEADER'
#pragma once
#include <stddef.h>
#ifdef __cplusplus
extern "C" {
#endif
typedef void* iconv_t;
iconv_t iconv_open(const char* to, const char* from);
size_t iconv(iconv_t, char** in, size_t* in_left, char** out, size_t* out_left);
int iconv_close(iconv_t);
#ifdef __cplusplus
}
#endif
HEADER
  sed '/\*\//q' glib/win_iconv.c >debian/copyright # Its own notice, in place of GLib's.
}

library zlib zlib
library libsamplerate samplerate
library libsdl2 with_cmake -DSDL_{SHARED,TEST,VULKAN,OPENGLES,SENSOR,LIBSAMPLERATE_SHARED}=OFF \
  -DSDL_LIBSAMPLERATE=ON -DSDL2_DISABLE_SDL2MAIN=ON -DCMAKE_C_FLAGS="-I$prefix/include"
library libpng1.6 with_cmake -DPNG_{SHARED,EXECUTABLES,TESTS}=OFF
library libjpeg-turbo with_cmake -DENABLE_SHARED=OFF -DWITH_{SIMD,TURBOJPEG}=OFF
library libwebp libwebp
library libsdl2-image with_cmake -DSDL2IMAGE_{VENDORED,DEPS_SHARED,SAMPLES,BACKEND_STB}=OFF \
  -DSDL2IMAGE_{AVIF,JXL,LBM,PCX,PNM,QOI,TGA,TIF,XCF,XPM,XV}=OFF -DSDL2IMAGE_WEBP=ON
library libogg with_cmake -DINSTALL_DOCS=OFF
library libvorbis with_cmake
library opus opus
library opusfile opusfile
# SDL_mixer's source carries its own decoders for MP3 and FLAC.
library libsdl2-mixer with_cmake -DSDL2MIXER_{VENDORED,DEPS_SHARED,SAMPLES}=OFF \
  -DSDL2MIXER_{CMD,FLAC_LIBFLAC,MOD,MIDI,WAVPACK}=OFF -DSDL2MIXER_VORBIS=VORBISFILE \
  -DSDL2MIXER_{OPUS,VORBIS_VORBISFILE}_SHARED=OFF
library freetype with_cmake -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
library harfbuzz harfbuzz -Wa,-mbig-obj
library fribidi fribidi
library libunistring unistring
library libzip libzip
library utf8proc utf8proc
library glib2.0 win_iconv
library lua5.4 windows_lua
library pugixml with_cmake
library fmtlib with_cmake -DFMT_{DOC,TEST}=OFF
header_libraries
