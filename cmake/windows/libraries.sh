#!/usr/bin/env bash
# Builds the game's libraries for Windows from Debian's source packages, patches included, into
# build/windows-libraries. Each is built once: delete that folder to start again.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
prefix=$(dirname "$(dirname "$here")")/build/windows-libraries
mkdir -p "$prefix"/{include,lib/pkgconfig,licences,work}

apt_source() { "$here/../private_apt.sh" "$prefix/apt" deb-src amd64 "$@"; }

# Some mirrors list security updates but do not carry their sources.
fetch() {
  apt_source source --only-source --download-only "$1" && return
  local release
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  echo "Warning: the mirror lacks the newest source of $1; using the one in $release itself" >&3
  rm -f ./*
  apt_source source --only-source --download-only "$1/$release"
}

# library SOURCE-PACKAGE COMMAND...: runs the command in the package's unpacked source.
# The licence is copied last, so it also marks the library as done.
library() {
  local package=$1 work=$prefix/work/$1
  shift
  [[ ! -f $prefix/licences/$package.txt ]] || return 0
  echo "Building $package for Windows; its log is $work.log" >&2
  [[ -n ${updated:-} ]] || apt_source update
  updated=yes
  rm -rf "$work" && mkdir "$work"
  (
    cd "$work"
    fetch "$package"
    dpkg-source --no-check --extract ./*.dsc source
    cd source
    "$@"
    cp debian/copyright "$prefix/licences/$package.txt"
  ) 3>&2 >"$work.log" 2>&1
  rm -rf "$work"
}

with_cmake() {
  cmake -S . -B ../build -G Ninja --toolchain "$here/toolchain.cmake" \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG -ffile-prefix-map=$PWD=." \
    -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
  cmake --build ../build --target install --parallel "$(nproc)"
}

# by_hand NAME COMPILER-ARGUMENTS...
by_hand() {
  x86_64-w64-mingw32-gcc-posix -O2 -c "${@:2}"
  x86_64-w64-mingw32-ar rcs "$prefix/lib/lib$1.a" ./*.o
}

# describe NAME VERSION LINKER-FLAGS: for pkg-config.
describe() {
  printf '%s\n' "Name: $1" "Description: $1" "Version: $2" "Cflags: -I$prefix/include ${4:-}" \
    "Libs: -L$prefix/lib $3" >"$prefix/lib/pkgconfig/$1.pc"
}

zlib() { # Debian leaves out files that its CMake build wants on Windows.
  by_hand z ./*.c
  cp zlib.h zconf.h "$prefix/include"
}

samplerate() { # SDL resamples with it. The game asks only for its fastest converter.
  by_hand samplerate -Iinclude -DENABLE_SINC_FAST_CONVERTER -DHAVE_STDBOOL_H \
    -DCPU_CLIPS_{NEGATIVE,POSITIVE}=0 -D{PACKAGE,VERSION}='""' src/*.c
  cp include/samplerate.h "$prefix/include"
}

lua() {
  cd src
  rm lua.c luac.c
  echo '#define DEB_HOST_MULTIARCH "windows"' >lua5.4-deb-multiarch.h
  # Numbers must print and parse as on Linux, and a yield must not unwind the stack frame by frame.
  # LUA_COMPAT_5_3 is on in Debian's build, and lets <= fall back on __lt.
  by_hand lua -DLUA_COMPAT_5_3 -D__USE_MINGW_ANSI_STDIO -Dluai_jmpbuf=jmp_buf \
    '-DLUAI_THROW(L,c)=longjmp(c->b,1)' '-DLUAI_TRY(L,c,a)=if(_setjmp((c)->b,NULL)==0){a}' ./*.c
  cp lua.h lua.hpp lualib.h lauxlib.h luaconf.h lua5.4-deb-multiarch.h "$prefix/include"
  describe lua5.4 5.4 -llua
  cd ..
}

libzip() {
  with_cmake -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF \
    -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
  describe libzip 1 "-lzip -lz" -DZIP_STATIC
}

libwebp() { # Only the decoder.
  by_hand webp -I. src/{dec,dsp,utils}/*.c
  mkdir -p "$prefix/include/webp"
  cp src/webp/*.h "$prefix/include/webp"
}

opus() {
  by_hand opus -DOPUS_BUILD -DVAR_ARRAYS -DHAVE_LRINTF -I{include,celt,silk,silk/float} \
    {celt,silk,silk/float}/*.c src/opus{,_decoder,_multistream,_multistream_decoder}.c
  mkdir -p "$prefix/include/opus"
  cp include/*.h "$prefix/include/opus"
}

opusfile() {
  by_hand opusfile -Iinclude -I"$prefix"/include{,/opus} src/{info,internal,opusfile,stream}.c
  cp include/opusfile.h "$prefix/include/opus"
}

utf8proc() {
  by_hand utf8proc -DUTF8PROC_STATIC utf8proc.c
  cp utf8proc.h "$prefix/include"
  describe libutf8proc 2 -lutf8proc -DUTF8PROC_STATIC
}

unistring() { # Only line breaking, which needs nothing from configure but these headers.
  mkdir -p "$prefix/include/unistring"
  echo '#include <stdint.h>' >"$prefix/include/unistring/stdint.h"
  : >"$prefix/include/unistring/localcharset.h"
  : >config.h
  cp lib/unilbrk.in.h "$prefix/include/unilbrk.h"
  cp lib/unitypes.in.h "$prefix/include/unitypes.h"
  by_hand unistring -I{.,lib,"$prefix/include"} lib/unilbrk/{lbrktables,u32-possible-linebreaks}.c
}

harfbuzz() { # This one file includes all the others.
  by_hand harfbuzz -DHAVE_FREETYPE -DHAVE_FT_GET_VAR_BLEND_COORDINATES -DHAVE_FT_DONE_MM_VAR \
    -fno-exceptions -Wa,-mbig-obj -I"$prefix/include/freetype2" src/harfbuzz.cc
  cp src/hb*.h "$prefix/include"
  describe harfbuzz 6 -lharfbuzz
  # FreeType's own description asks for one of zlib, which has none here.
  describe freetype2 2 "-lfreetype -lz" "-I$prefix/include/freetype2"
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

# headers PACKAGE FOLDER CMAKE-NAME: a library that is all headers is the same on every platform.
headers() {
  mkdir -p "$prefix/lib/cmake/$3"
  cp -pr "/usr/include/$2" "$prefix/include"
  cat >"$prefix/lib/cmake/$3/$3Config.cmake" <<CMAKE
add_library($3::$3 INTERFACE IMPORTED)
target_include_directories($3::$3 INTERFACE "$prefix/include")
CMAKE
  cp "/usr/share/doc/$1/copyright" "$prefix/licences/$3.txt"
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
library harfbuzz harfbuzz
library fribidi fribidi
library libunistring unistring
library libzip libzip
library utf8proc utf8proc
library glib2.0 win_iconv
library lua5.4 lua
library pugixml with_cmake
library fmtlib with_cmake -DFMT_{DOC,TEST}=OFF
headers libglm-dev glm glm
headers libcli11-dev CLI CLI11
headers libtomlplusplus-dev toml++ tomlplusplus
headers nlohmann-json3-dev nlohmann nlohmann_json
