#!/usr/bin/env bash
# `./run web [serve [PORT] | test [NAME...] | bench]`: builds the static site in build/web, and then
# serves it, tests it or measures it.
set -euo pipefail
cd "$(dirname "$0")/../.."
command=${1:-build}
[[ $# -eq 0 ]] || shift
if [[ ! $command =~ ^(build|serve|test|bench)$ ]]; then
  echo "./run web has no command $command; name serve, test, bench or none" >&2
  exit 2
fi

./run need cmake ninja-build pkg-config dpkg-dev libzip-dev libglm-dev libcli11-dev \
  libtomlplusplus-dev nlohmann-json3-dev fonts-jura fonts-jetbrains-mono fonts-dejavu-core \
  fonts-mplus fonts-wqy-microhei libharfbuzz-bin gettext
# shellcheck source=cmake/shipping.sh
. cmake/shipping.sh
# shellcheck source=cmake/web/emscripten.sh
. cmake/web/emscripten.sh
# shellcheck source=cmake/web/node.sh
. cmake/web/node.sh

cmake/web/libraries.sh
[[ -f build/web-program/build.ninja ]] || cmake --preset web >&2
cmake --build build/web-program --target tractrix \
  --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" >&2

licences=build/web/licences
rm -rf build/web
add_fonts build/web-program/fonts "$licences"
cp build/web-libraries/licences/* "$licences"
cp LICENSE "$licences/Tractrix.txt"
(cd build/web-node && npm ls --omit=dev --all --parseable) | tail -n +2 | while read -r package; do
  name=${package##*/node_modules/@}
  name=${name##*/node_modules/}
  cp "$package/LICENSE" "$licences/${name//\//-}.txt"
done
cp "$EMSCRIPTEN_ROOT/LICENSE" "$licences/Emscripten.txt"
cp "$EMSCRIPTEN_ROOT/system/lib/libc/musl/COPYRIGHT" "$licences/musl.txt"
cp "$EMSCRIPTEN_ROOT/system/lib/libcxx/LICENSE.TXT" "$licences/LLVM-runtime.txt"
complete_licences "$licences"
cmake/web/manual.sh
tsx cmake/web/site.mts
refuse_checkout_path build/web

case $command in
  build) echo build/web ;;
  serve) exec sirv build/web --dev --no-clear --no-logs --host localhost --port "${1:-8000}" ;;
  test)
    ./run need chromium
    # The tests check the browser's replays on the desktop.
    [[ -n ${DESKTOP_GAME:-} ]] || ./run build
    files=()
    for name in "$@"; do files+=("tests/web/$name.test.mjs"); done
    [[ $# -gt 0 ]] || files=(tests/web/*.test.mjs)
    exec node --test --test-concurrency=1 --test-reporter=spec "${files[@]}"
    ;;
  bench)
    ./run need chromium
    exec node tests/web/bench.mjs
    ;;
esac
