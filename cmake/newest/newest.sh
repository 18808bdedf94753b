#!/usr/bin/env bash
# `./run newest [gcc] [clang]`: builds and tests with conda-forge's newest compilers and libraries,
# which are years ahead of Debian's. Its SDL 2 is sdl2-compat, which runs on SDL 3, and its clang++
# is used with libc++, as on macOS and the web. Fonts and Xvfb still come from the system.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/conda.sh
. cmake/conda.sh
environment=$PWD/build/newest-environment
packages=(gxx clangxx libcxx-devel cmake ninja pkg-config sdl2 sdl2_image sdl2_mixer glm
  doctest 'lua=5.4' tomlplusplus libzip pugixml libutf8proc cli11 fmt nlohmann_json librsvg
  freetype harfbuzz fribidi libunistring)
# The CMake and pkg-config files of those packages ask for these, but do not depend on them.
packages+=(libavif libwebp zlib expat libxml2-devel glib)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

[[ $# -gt 0 ]] || set -- gcc clang
for compiler in "$@"; do
  if [[ $compiler != gcc && $compiler != clang ]]; then
    echo "$compiler is not a compiler that this check knows; name gcc, clang or both" >&2
    exit 2
  fi
done

if [[ -d $environment/conda-meta ]]; then
  echo "Using the packages in $environment; delete it and build/newest-* to get newer ones" >&2
fi
conda_environment "$environment" "${packages[@]}"
export PATH=$environment/bin:$PATH
export CMAKE_PREFIX_PATH=$environment
export PKG_CONFIG_LIBDIR=$environment/lib/pkgconfig:$environment/share/pkgconfig
export LDFLAGS="-Wl,-rpath,$environment/lib"

for compiler in "$@"; do
  cmake --preset "newest-$compiler"
  cmake --build "build/newest-$compiler" --parallel "$jobs" -- -k 0
  # conda-forge has no libbulletml, so the tests that compare with it are left out.
  ctest --test-dir "build/newest-$compiler" --exclude-regex needs_libbulletml --output-on-failure \
    --timeout 900 --parallel "$jobs"
done
