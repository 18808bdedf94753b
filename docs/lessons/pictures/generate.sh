#!/bin/sh
# Redraws each lesson's two pictures with the game given as $1. `./run pictures` calls this.
set -eu
game=$1
cd "$(dirname "$0")"

for name in $("$game" lesson --list | cut -d ' ' -f 1); do
  # The leash's worst mistake needs its third preset to show.
  if [ "$name" = leash ]; then preset=3; else preset=1; fi
  "$game" lesson "$name" --screenshot "$name.png"
  "$game" lesson "$name" --preset "$preset" --broken --screenshot "$name-broken.png"
done
pngquant --force --ext .png --nofs --strip --speed 1 128 ./*.png
