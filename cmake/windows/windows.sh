#!/usr/bin/env bash
# `./run windows`: cross-builds build/tractrix-VERSION-windows.zip.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/shipping.sh
. cmake/shipping.sh
./run need g++-mingw-w64-x86-64-posix cmake ninja-build pkg-config dpkg-dev librsvg2-bin icoutils \
  zip libglm-dev libcli11-dev libtomlplusplus-dev nlohmann-json3-dev fonts-jura fonts-jetbrains-mono
./run need fonts-dejavu-core fonts-mplus fonts-wqy-microhei make

cmake/windows/libraries.sh
cmake --preset windows >&2
cmake --build build/windows --target tractrix tractrix-console --parallel "$(nproc)" >&2

name=tractrix-$version-windows
tree=build/windows/$name
rm -rf "$tree" "build/$name.zip"
cmake --install build/windows --prefix "$tree" >/dev/null
x86_64-w64-mingw32-strip "$tree"/*.{exe,com}
cp -r build/windows-libraries/licences "$tree"
cp /usr/share/doc/mingw-w64-common/copyright "$tree/licences/mingw-w64.txt"
cp /usr/share/doc/gcc-mingw-w64-base/copyright "$tree/licences/gcc-runtime.txt"
add_fonts "$tree/fonts" "$tree/licences"
complete_licences "$tree/licences"
refuse_checkout_path "$tree"
(cd build/windows && zip -qr "../$name.zip" "$name")
echo "build/$name.zip"
