#!/bin/sh
# Redraws each lesson's two pictures with the game given as $1. `./run pictures` calls this.
set -eu
game=$1
cd "$(dirname "$0")"

for name in $("$game" lesson --list | cut -d ' ' -f 1); do
  case $name in
    coroutines) intact=2 ;;
    patterns) intact=3 ;;
    *) intact=1 ;;
  esac
  # The broken picture shows the mistake that the page calls the naive attempt.
  case $name in
    camera | easing | leading | patterns | randomness) broken=2 ;;
    leash | options | segments | vectors) broken=3 ;;
    triangles) broken=4 ;;
    *) broken=1 ;;
  esac
  "$game" lesson "$name" --preset "$intact" --screenshot "$name.png"
  "$game" lesson "$name" --preset "$broken" --broken --screenshot "$name-broken.png"
done
pngquant --force --ext .png --nofs --strip --speed 1 128 ./*.png
