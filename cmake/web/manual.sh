#!/usr/bin/env bash
# Makes build/web/manual from docs/.
# Debian's MkDocs is too old for pages that a hook generates.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/conda.sh
. cmake/conda.sh
tools=$PWD/build/web-mkdocs
conda_environment "$tools" mkdocs=1.6 mkdocs-material=9.7.6

NO_MKDOCS_2_WARNING=true "$tools/bin/mkdocs" build --config-file src/web/manual/mkdocs.yml >&2
mkdir -p build/web/licences
find "$tools/lib" -path '*/mkdocs_material-*' -name LICENSE \
  -exec cp {} build/web/licences/Material-for-MkDocs.txt \;
