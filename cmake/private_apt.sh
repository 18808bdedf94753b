#!/usr/bin/env bash
# private_apt.sh FOLDER deb|deb-src ARCHITECTURE APT-GET-ARGUMENTS...
# Runs apt-get on the machine's own mirror, but with lists and downloads of its own in FOLDER and
# nothing installed. So it can fetch sources or another CPU's libraries and change no setting.
set -euo pipefail
folder=$1 kind=$2 architecture=$3
shift 3

mkdir -p "$folder"/{lists/partial,archives/partial,no-parts}
# shellcheck disable=SC2016 # apt fills these in
apt-get indextargets --format '$(ORIGIN) $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
  sed -nE "s/^(Debian|Ubuntu) ([^ ]+ )/$kind \2/p" | sort -u >"$folder/sources.list"
if [[ ! -s $folder/sources.list ]]; then
  echo "apt knows no Debian mirror; run apt-get update, then try again" >&2
  exit 1
fi

exec apt-get -qq \
  -o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts="$folder/no-parts" \
  -o Dir::State="$folder" -o Dir::State::status=/dev/null -o Dir::Cache="$folder" \
  -o APT::Architecture="$architecture" -o APT::Architectures="$architecture" \
  -o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=true "$@"
