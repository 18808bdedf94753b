#!/bin/sh
# Redraws each step's picture by playing it. $1 is the build folder. `./run pictures` calls this.
set -eu
build=$(cd "$1" && pwd)
cd "$(dirname "$0")/../../.." # The steps look for assets/ here.
pictures=docs/course/pictures
bitmap=build/course-picture.bmp

# picture NAME MILLISECONDS COMMAND...: tests/course/autoplay.cpp describes the commands.
picture() {
  name=$1 time=$2
  shift 2
  program=$build/steps/step-$name
  [ "$name" != mini ] || program=$build/tractrix-mini
  printf '%s\n' 50 "$@" "$time save $bitmap" "$time close window" |
    SDL_VIDEODRIVER=dummy LD_LIBRARY_PATH=$build/tests/course LD_PRELOAD=libautoplay.so "$program"
  ffmpeg -loglevel error -y -i "$bitmap" "$pictures/$name.png"
}

picture 01-window 0
picture 02-drawing 0
picture 03-clock 1000
picture 04-keyboard 500 '0 press Up' '0 press Right'
picture 05-shots 1000 '0 press Z'
picture 06-enemies 3900
picture 07-collisions 4300 '0 press Down' '350 release Down' '1500 press Z'
picture 08-waves 5200
picture 09-homing 4600 '3000 press Down' '3700 release Down'
for name in 10-chain 11-images 12-polish; do
  picture "$name" 4600 '3000 press Down' '3500 press Right' '3700 release Down' '3800 press Z' \
    '4050 press Up' '4400 release Right'
done
picture mini 8300 '5000 press Z' '6700 press Down' '7200 press Right' '7400 release Down' \
  '7750 press Up' '8100 release Right'
pngquant --force --ext .png --nofs --strip --speed 1 128 "$pictures"/*.png
rm "$bitmap"
