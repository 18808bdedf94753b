# shellcheck shell=bash
# What the builds for Windows and for the web share: how a library is made from Debian's source
# package, and the recipes that suit both. The script that sources this first sets these variables.
: "${prefix:?the folder to install in}" "${platform:?its name, for messages}"
: "${compiler:?an array of the C compiler and its flags}" "${archiver:?the ar that goes with it}"
set -euo pipefail
scripts=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
mkdir -p "$prefix"/{include,lib/pkgconfig,licences,work}

apt_source() { "$scripts/private_apt.sh" "$prefix/apt" deb-src amd64 "$@"; }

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
  echo "Building $package for $platform; its log is $work.log" >&2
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

# by_hand NAME COMPILER-ARGUMENTS...: makes libNAME.a with no build system.
by_hand() {
  local argument flags=() sources=()
  for argument in "${@:2}"; do
    if [[ $argument =~ \.(c|cc|cpp)$ ]]; then sources+=("$argument"); else flags+=("$argument"); fi
  done
  printf '%s\0' "${sources[@]}" |
    xargs -0 -n 12 -P "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" "${compiler[@]}" -c "${flags[@]}"
  "$archiver" rcs "$prefix/lib/lib$1.a" ./*.o
}

# describe NAME VERSION LINKER-FLAGS: for pkg-config.
describe() {
  printf '%s\n' "Name: $1" "Description: $1" "Version: $2" "Cflags: -I$prefix/include ${4:-}" \
    "Libs: -L$prefix/lib $3" >"$prefix/lib/pkgconfig/$1.pc"
}

zlib() { # Debian leaves out files that its CMake build wants on Windows.
  by_hand z "$@" ./*.c
  cp zlib.h zconf.h "$prefix/include"
}

samplerate() { # SDL resamples with it. The game asks only for its fastest converter.
  by_hand samplerate -Iinclude -DENABLE_SINC_FAST_CONVERTER -DHAVE_STDBOOL_H \
    -DCPU_CLIPS_{NEGATIVE,POSITIVE}=0 -D{PACKAGE,VERSION}='""' src/*.c
  cp include/samplerate.h "$prefix/include"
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

# lua COMPILER-FLAGS...
lua() {
  cd src
  rm lua.c luac.c
  echo "#define DEB_HOST_MULTIARCH \"$platform\"" >lua5.4-deb-multiarch.h
  # LUA_COMPAT_5_3 is on in Debian's build, and lets <= fall back on __lt.
  by_hand lua -DLUA_COMPAT_5_3 "$@" ./*.c
  cp lua.h lua.hpp lualib.h lauxlib.h luaconf.h lua5.4-deb-multiarch.h "$prefix/include"
  describe lua5.4 5.4 -llua
  cd ..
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

# harfbuzz COMPILER-FLAGS...
harfbuzz() { # This one file includes all the others.
  by_hand harfbuzz -DHAVE_FREETYPE -DHAVE_FT_GET_VAR_BLEND_COORDINATES -DHAVE_FT_DONE_MM_VAR \
    -fno-exceptions "$@" -I"$prefix/include/freetype2" src/harfbuzz.cc
  cp src/hb*.h "$prefix/include"
  describe harfbuzz 6 -lharfbuzz
  # FreeType's own description asks for one of zlib, which has none here.
  describe freetype2 2 "-lfreetype -lz" "-I$prefix/include/freetype2"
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

header_libraries() {
  headers libglm-dev glm glm
  headers libcli11-dev CLI CLI11
  headers libtomlplusplus-dev toml++ tomlplusplus
  headers nlohmann-json3-dev nlohmann nlohmann_json
}
