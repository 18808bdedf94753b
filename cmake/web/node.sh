# shellcheck shell=bash
# Installs the packages of src/web/package.json into build/web-node, and puts their programs on the
# PATH. Source it from the top of the checkout. That folder may be a link to another checkout's.

if ! command -v npm >/dev/null || [[ $(node -p 'parseInt(process.versions.node)') -lt 20 ]]; then
  # shellcheck source=cmake/conda.sh
  . cmake/conda.sh
  conda_environment "$PWD/build/web-toolchain/node" 'nodejs>=20'
  PATH=$PWD/build/web-toolchain/node/bin:$PATH
fi

mkdir -p build/web-node
if ! cmp -s src/web/package-lock.json build/web-node/installed.json; then
  cp src/web/package{,-lock}.json build/web-node
  (cd build/web-node && npm ci --ignore-scripts --no-audit --no-fund >&2)
  cp src/web/package-lock.json build/web-node/installed.json
fi
# Node looks for packages beside the file that imports them.
for folder in {src,cmake,tests}/web; do
  ln -sfnT ../../build/web-node/node_modules "$folder/node_modules"
done
export PATH=$PWD/build/web-node/node_modules/.bin:$PATH
