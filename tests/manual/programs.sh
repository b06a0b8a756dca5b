# shellcheck shell=bash disable=SC2154,SC2164,SC2046
# Blocks of a game's or a plugin's code.

compile() {
  cc -std=c11 -Wall -Werror "$@"
}

# game NAME [LIBRARY]: games/NAME.c.in includes the block's functions, and the statements after them.
game() {
  local end
  end=$(awk '/^}$/ { last = NR } END { print last + 0 }' "$block")
  head -n "$end" "$block" >functions.inc
  tail -n +$((end + 1)) "$block" >statements.inc
  [ -d export ] || gridwit export guard -o export >/dev/null
  compile -I. -x c "$here/games/$1.c.in" -x none $(pkg-config --cflags --libs "${2:-gridwit}")
  # A block shows a part of a game, which seldom includes its end.
  ASAN_OPTIONS=${ASAN_OPTIONS:-}:detect_leaks=0 ./a.out
}

static_game() {
  game static gridwit-static
}

# The manual's first whole game.
write_game() {
  awk '/^```c$/ { on = !seen++; next } /^```/ { on = 0 } on' "$source/docs/games/games.md" >"$1"
}

with_game() {
  write_game game.c
  commands
  expect 'The hero is at 20.5, 1.5' ./a.out first-path/first-path.tmx
}

# This finds the installed library; `./dev subproject` builds one that falls back on the source.
meson_game() {
  apart
  write_game game.cpp
  { echo "project('game', 'cpp')" && cat "$block"; } >meson.build
  meson setup build
  ninja -C build
  test -x build/game
}

love_game() {
  need luajit
  apart
  gridwit export "$share/games/night-watch" -o assets
  cat >assets/chaser.scxml <<'X'
<scxml xmlns="http://www.w3.org/2005/07/scxml" xmlns:gw="urn:gridwit:1" version="1.0">
  <state id="Wait"><transition cond="can_see(player)" target="Chase"/></state>
  <state id="Chase"><invoke gw:action="chase(player)"/></state>
</scxml>
X
  cat >main.lua <<X
love = { filesystem = {} }
function love.filesystem.read(path)
  local file = io.open(path, "rb")
  return file and file:read("*a")
end
function step_towards(body, cell) body.x, body.y = math.floor(cell.x) + 0.5, math.floor(cell.y) + 0.5 end
$(cat "$block")
for _ = 1, 20 do love.update(0.1) end
print("at " .. guard.x .. "," .. guard.y)
X
  LUA_PATH="$share/games/love/?.lua" expect 'at 9.5,6.5' luajit main.lua
}

command_plugin() {
  mkdir counter
  cp "$block" functions.inc
  compile -I. -shared -fPIC -o counter/counter.so -x c "$here/games/counter.c.in" \
    $(pkg-config --cflags gridwit-plugin)
  GRIDWIT_PLUGIN_PATH=counter expect '{"rows":390}' gridwit count apprentice/apprentice.csv --json
}

# quoted_from FILE: the block is a part of that file, which its own test builds and runs.
quoted_from() {
  [[ $(cat "$source/$1") == *"$(cat "$block")"* ]] || fail "$1 does not have this"
}
