# shellcheck shell=bash
# conda_environment FOLDER PACKAGES...: installs packages from conda-forge, unless FOLDER has them.
conda_environment() {
  [[ ! -s $1/conda-meta/history ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba on the PATH, to install packages from conda-forge" >&2
    return 1
  fi
  echo "Installing from conda-forge into $1" >&2
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}"
}
