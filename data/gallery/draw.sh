#!/usr/bin/env bash
# Remakes the pictures of the welcome page's examples, with ImageMagick:
#   data/gallery/draw.sh [GRIDWIT]
set -euo pipefail

here=$(dirname "$0")
gridwit=${1:-$here/../../build/app/cli/gridwit}
whole=$(mktemp --suffix=.png)
trap 'rm -f "$whole"' EXIT

# draw NAME X Y OPTION...: 208x88 of the level's pixels from X,Y, at twice the size.
draw() {
  "$gridwit" render "$here/../examples/$1"/*.tmx --scale 2 --background "${@:4}" -o "$whole"
  convert "$whole" -crop "416x176+$(($2 * 2))+$(($3 * 2))" +repage -strip "$here/$1.png"
}

draw apprentice 40 68 --ticks 90 --overlays paths
draw first-path 24 36 --ticks 90 --overlays paths
draw foragers 72 84 --ticks 90
draw guard 88 32 --ticks 90 --overlays cones
draw maze-chase 64 88 --ticks 75
draw meadow 56 104 --ticks 90
draw monkey 0 32 --ticks 90
draw tactician 64 112 --ticks 90
draw tag 64 44 --ticks 90
draw village 12 26 --ticks 0
