#!/usr/bin/env bash
# Makes build/web/manual from docs/, or with `lint` checks the types of the hooks that adapt it.
# Debian's MkDocs is too old for pages that a hook generates.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/conda.sh
. cmake/conda.sh
tools=$PWD/build/web-mkdocs
conda_environment "$tools" mkdocs=1.6 mkdocs-material=9.7.6 mypy

if [[ ${1:-} == lint ]]; then
  exec "$tools/bin/mypy" --strict --cache-dir "$tools/mypy-cache" src/web/manual/hooks
fi
NO_MKDOCS_2_WARNING=true "$tools/bin/mkdocs" build --config-file src/web/manual/mkdocs.yml >&2
mkdir -p build/web/licences
find "$tools/lib" -path '*/mkdocs_material-*' -name LICENSE \
  -exec cp {} build/web/licences/Material-for-MkDocs.txt \;
