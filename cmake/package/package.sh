#!/usr/bin/env bash
# `./run package`: a .deb, and a tarball that runs from any folder, both in build/.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/shipping.sh
. cmake/shipping.sh
./run need dpkg-dev file patchelf desktop-file-utils appstream man-db
./run build
umask 022

complaints_about() {
  desktop-file-validate "$1"/share/applications/*.desktop
  # Newer versions want a home page, which the project does not have.
  appstreamcli validate --no-net --no-color "$1"/share/metainfo/*.xml |
    grep -E '^[EW]:' | grep -v url-homepage-missing
  man --warnings --local-file "$1"/share/man/man6/tractrix.6.gz >/dev/null
} 2>&1

# Distributions disagree on these libraries' versions, so the tarball has its own. SDL stays the
# system's, which knows that system's display and sound servers.
add_libraries() {
  local program=$1/bin/tractrix library package
  mkdir "$1/lib"
  for library in $(ldd "$program" | grep -oE '/\S+/lib(fmt|tomlplusplus|pugixml|lua|zip|utf8proc|unistring|bz2)[^/ ]*'); do
    cp -L "$library" "$1/lib"
    package=$(dpkg-query --search "*/$(basename "$(realpath "$library")")" | sed -n '1s/:.*//p')
    cp "/usr/share/doc/$package/copyright" "$2/$package.txt"
  done
  # shellcheck disable=SC2016 # the loader fills it in
  patchelf --force-rpath --set-rpath '$ORIGIN/../lib' "$program"
  # shellcheck disable=SC2016
  patchelf --set-rpath '$ORIGIN/../../lib' "$1"/libexec/tractrix/*
}

name=tractrix-$version-linux-$(uname -m)
tree=build/package/$name
licences=$tree/share/doc/tractrix/licences
rm -rf build/package
cmake --install build/release --prefix "$tree" --strip >/dev/null
complaints=$(complaints_about "$tree" || true)
[[ -z $complaints ]] || { echo "$complaints" >&2 && exit 1; }
add_fonts "$tree/share/tractrix/fonts" "$licences"
add_libraries "$tree" "$licences"
cp /usr/share/doc/libglm-dev/copyright "$licences/glm.txt"
cp /usr/share/doc/libcli11-dev/copyright "$licences/CLI11.txt"
cp /usr/share/doc/nlohmann-json3-dev/copyright "$licences/nlohmann_json.txt"
complete_licences "$licences"
ln -s bin/tractrix "$tree/tractrix"
refuse_checkout_path "$tree"
tar -C build/package --owner=0 --group=0 --sort=name -czf "build/$name.tar.gz" "$name"

cpack --config build/release/CPackConfig.cmake -B build/package >&2
mv build/package/*.deb build
echo "build/$name.tar.gz"
echo "build/tractrix_${version}_$(dpkg --print-architecture).deb"
