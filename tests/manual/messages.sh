# shellcheck shell=bash disable=SC2154,SC2164
# These bring about the messages that the manual shows, and print them.

# The lines of what a command says that match a pattern. The command may fail.
says() {
  { "${@:2}" 2>&1 || true; } | grep -E "$1"
}

missing_tileset() {
  apart
  sed 's/terrain.tsx/rocks.tsx/' ../examples/first-path/first-path.tmx >cave.tmx
  says rocks.tsx gridwit check cave.tmx
}

misspelt_rule() {
  apart
  printf '%s\n' '<project version="1">' '<walkability>' '<rule layre="Walls" do="block"/>' \
    '</walkability></project>' >gridwit.xml
  says layre gridwit check gridwit.xml
}

misplaced_walkers() {
  apart
  cp "$here/keep.tmx" .
  echo 'function tick() patrol() end' >walker.lua
  says '^keep.tmx' gridwit check keep.tmx
}

failing_scenario() {
  cd guard
  cat >chase.scenario.xml <<'X'
<scenario version="1" level="courtyard.tmx" seconds="1" player="6.5, 6.5">
  <never object="guard" condition="distance(player) &lt; 2"/>
</scenario>
X
  ! gridwit test chase.scenario.xml 2>/dev/null
}

scenario_failures() {
  cd guard
  cat >chase.scenario.xml <<'X'
<scenario version="1" level="courtyard.tmx" seconds="1" player="6.5, 6.5">
  <at seconds="1" object="guard" state="Patrol"/>
  <never object="guard" condition="distance(player) &lt; 2"/>
  <at seconds="0" object="guard" reach="treasure"/>
</scenario>
X
  says '^chase' gridwit test chase.scenario.xml | sed 's/.* failed with //'
}

learned_rule() {
  says '^IF ' gridwit learn apprentice/apprentice.csv --target action | sed -n 1p
}

unbound() {
  game unbound | sed "s|$PWD|/game|"
}

exported_names() {
  apart
  cp -R ../examples/guard .
  sed -i 's|<variables>|&<variable name="生命值" value="1"/>|' guard/gridwit.xml
  gridwit export guard -o export --header
  ! grep -vxFf <(cat export/*.h) "$block"
}
