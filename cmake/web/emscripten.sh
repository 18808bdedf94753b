# shellcheck shell=bash
# Installs Emscripten into build/web-toolchain, and sets the variables that it reads. Source it from
# the top of the checkout. That folder may be a link to another checkout's.

# shellcheck source=cmake/conda.sh
. cmake/conda.sh
mkdir -p build
toolchain=$(realpath build/web-toolchain) # Emscripten empties its cache if its own path changes.
conda_environment "$toolchain/emscripten" emscripten=4.0.9
# That package brings a Binaryen which is too old to optimise what it compiles.
conda_environment "$toolchain/binaryen" binaryen=121

export EMSCRIPTEN_ROOT=$toolchain/emscripten/lib/emscripten-4.0.9
export EM_CONFIG=$toolchain/config EM_CACHE=$toolchain/cache
export EMSDK_PYTHON=$toolchain/emscripten/bin/python3
export PATH=$EMSCRIPTEN_ROOT:$PATH
[[ -f $EM_CONFIG ]] || cat >"$EM_CONFIG" <<CONFIG
LLVM_ROOT = "$toolchain/emscripten/bin"
NODE_JS = "$toolchain/emscripten/bin/node"
BINARYEN_ROOT = "$toolchain/binaryen"
CONFIG

# All code must agree on these: exceptions and longjmp as WebAssembly's own, and its vectors.
export WASM_FLAGS="-fwasm-exceptions -sSUPPORT_LONGJMP=wasm -msimd128"
