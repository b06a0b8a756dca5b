# shellcheck shell=bash disable=SC2154,SC2164
# Blocks of XML, Lua and expressions. Most become the behaviour of an agent on a small level.

on_stage() {
  apart
  cp -R "$here/stage/." .
}

# It has no problem, not even a warning.
is_clean() {
  expect '"problems":[]' gridwit check --json "$@"
}

# play_here SUFFIX: plays the input for four seconds. What `gridwit run` says is left in `played`.
play_here() {
  cat >"subject.$1"
  sed -i "s/subject.scxml/subject.$1/" stage.tmx
  is_clean .
  gridwit run stage.tmx --ticks 120 >played
}

play() {
  on_stage
  play_here "$1" <"$block"
}

xml() {
  case $(head -n 1 "$block") in
    '<scxml'*) play scxml ;;
    '<root'*) play bt.xml ;;
    '<decision-tree'*) play tree.xml ;;
    '<fuzzy'*) play fuzzy.xml ;;
    '<network'*) play net.xml ;;
    '<planner'*) play plan.xml ;;
    '<scenario'*)
      cp "$block" guard/shown.scenario.xml
      gridwit test guard/shown.scenario.xml
      ;;
    '<evolution'*)
      cp "$block" guard/shown.evolve.xml
      is_clean guard/shown.evolve.xml
      # Fewer runs of each individual, to be quick.
      sed -i -E 's/(<measure [^>]*scenario="[^"]*")( seeds="[0-9]*")?/\1 seeds="1"/' guard/shown.evolve.xml
      gridwit evolve guard/shown.evolve.xml --generations 2
      ;;
    *) fail "a part of a file needs a test that puts it in a whole one" ;;
  esac
}

chart() {
  echo '<scxml xmlns="http://www.w3.org/2005/07/scxml" xmlns:gw="urn:gridwit:1" version="1.0">'
  cat
  echo '</scxml>'
}

# expressions KIND...: one kind for each line of the block.
expressions() {
  local kinds=("$@") lines i
  mapfile -t lines <"$block"
  [ ${#lines[@]} = $# ] || fail "the block has ${#lines[@]} lines"
  for i in "${!lines[@]}"; do
    (expression "${kinds[i]}" "${lines[i]}")
  done
}

expression() {
  local text=${2//</\&lt;} condition=true effects='alarm = true' action='wait()'
  on_stage
  case $1 in
    condition) condition=$text ;;
    effects) effects=$text ;;
    action) action=$text ;;
    rule) condition=${text%→*} action=${text#*→} ;;
    transition) condition=${text%%] /*} condition=${condition#[} effects=${text#*] /} ;;
    lua)
      printf 'function start()\n%s\nend\n' "$2" | play_here lua
      return
      ;;
    *) fail "there is no kind $1" ;;
  esac
  chart <<X | play_here scxml
<datamodel>
  <data id="health" expr="50"/><data id="speed" expr="2"/><data id="pace" expr="1"/>
  <data id="alarm" expr="false"/><data id="home" expr="point(2, 2)"/>
  <data id="mood" gw:choices="calm afraid angry" expr="calm"/>
</datamodel>
<state id="Before"><transition cond="$condition" target="After"><script>$effects</script></transition></state>
<state id="After"><invoke gw:action="$action"/></state>
X
  expect After cat played
}

variables() {
  local list
  list=$(grep '<variable ' "$block")
  on_stage
  echo "<decision-tree version='1'><variables>$list</variables><action do='wait()'/></decision-tree>" |
    play_here tree.xml
}

event_data() {
  on_stage
  sed -i 's/name="player"/name="other"/; s/name="subject"/name="player"/' stage.tmx
  chart <<X | play_here scxml
<datamodel><data id="health" expr="100"/></datamodel>
<state id="Fight"><onentry>$(head -n 1 "$block")</onentry>$(tail -n 1 "$block")</state>
X
  expect 'health = 97' cat played
}

creature() {
  cd meadow
  chart <"$block" >rabbit.scxml
  is_clean rabbit.scxml
  gridwit run meadow.tmx --ticks 300
}

evolution_tables() {
  apart
  printf '%s\n' from,to 0,7 7,0 >distances.csv
  printf '%s\n' Item,Gold rope,2 lamp,3 >items.csv
  cat >shown.evolve.xml <<X
<evolution version="1" fitness="distance(0, 1) + sum(worth) + sum(weight) + x" generations="2">
<gene name="x" type="bit"/>$(cat "$block")</evolution>
X
  expect '"fitness":43' gridwit evolve shown.evolve.xml --json
}

fuzzy_rule() {
  on_stage
  variable() { echo "<$1 name='$2' $4 min='0' max='1'><ramp name='$3' start='1' end='0'/></$1>"; }
  play_here fuzzy.xml <<X
<fuzzy version="1">
$(variable input health low 'from="0"') $(variable input enemy near 'from="0"')
$(variable input ammo plenty 'from="0"')
$(variable output aggression low 'default="0"') $(variable output weapon knife 'gives="term"')
<rules><rule>$(cat "$block")</rule></rules></fuzzy>
X
  expect 'weapon = knife' gridwit eval subject.fuzzy.xml
}

lua_statements() {
  on_stage
  printf 'health = 50\nlast_seen = point(0, 0)\nfunction tick()\n%s\nend\n' "$(cat "$block")" | play_here lua
  expect 'last_seen = (5.5, 3.5)' cat played
}

lua_outputs() {
  { echo 'health = 100' && cat "$block"; } >outputs.lua
  expect $'pace = 1\nplan = flee' gridwit eval outputs.lua --set health=20
}

# library PROJECT-FILE: a state machine uses the sense and the action that the block defines.
library() {
  local project=$PWD/$1
  on_stage
  mv "$project" .
  cp "$block" moves.lua
  chart <<'X' | play_here scxml
<state id="Far"><transition cond="is_near(player, 4) and not is_near(player, 1)" target="Visit"/></state>
<state id="Visit"><invoke gw:action="visit(position(player))"/><transition event="done" target="Rested"/></state>
<state id="Rested"/>
X
  expect Rested cat played
}

probe() {
  cd first-path
  sed -i -e '/<object id="3"/,/<\/object>/d' -e "/<objectgroup/r $block" first-path.tmx
  expect 'Cost: ' gridwit path first-path.tmx --probe 'to the flag'
}

project() {
  on_stage
  cp "$block" gridwit.xml
  cp ../examples/tag/moves.lua .
  echo '<template><object width="16" height="16"/></template>' | tee hero.tx >villager.tx
  mkdir maps
  echo '<map version="1.10" orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16"/>' >maps/cave.tmx
  echo 'function tick() if weather() == "sun" then play_sound("lark") else shake_screen() end end' | play_here lua
}

fits_schema() {
  xmllint --noout --relaxng "$share/schemas/$1.rng" "$block"
}

table_of_actions() {
  cp "$block" apprentice/shown.csv
  expect 'flee(slime)' gridwit learn apprentice/shown.csv --target action --actions --no-prune --folds 2
}

manifest() {
  apart
  mkdir plugins
  sed 's/tree/shrub/' "$block" >plugins/absent.plugin
  echo '<shrub/>' >a.shrub.xml
  GRIDWIT_PLUGIN_PATH=plugins expect '“absent”' bash -c '! gridwit check a.shrub.xml'
}
