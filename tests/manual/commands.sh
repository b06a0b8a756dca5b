# shellcheck shell=bash disable=SC2154,SC2164
# Blocks of commands, and the files that some of them expect.

commands() {
  bash -e -o pipefail "$block"
}

# A synopsis cannot be run, but the program's help must know its command and its options.
usage() {
  local line program command option
  local -A helps
  while read -r line; do
    read -r program command _ <<<"$line"
    case $program in
      ./dev)
        [[ $command == [A-Z]* ]] || grep -qE "^  $command( |$)" "$source/dev" || fail "./dev has no $command"
        continue
        ;;
      gridwit) [[ $command == [a-z]* ]] || command= ;;
      gridwit-editor)
        command -v gridwit-editor >/dev/null || continue
        command=
        ;;
      *) fail "$program is not one of Gridwit's programs" ;;
    esac
    : "${helps[$program $command]:=$("$program" ${command:+"$command"} --help)}"
    [ -n "${helps[$program $command]}" ] || fail "there is no $program $command"
    while [[ $line =~ [\ []("-"[-a-z]+)(.*) ]]; do
      option=${BASH_REMATCH[1]} line=${BASH_REMATCH[2]}
      [[ ${helps[$program $command]} =~ [\ ]${option}[^-a-z] ]] || fail "$program $command has no $option"
    done
  done < <(sed -z 's/\n  */ /g' "$block" | sort -u)
}

same_as_unbroken() {
  local resumed unbroken
  resumed=$(commands | grep -oE '\b[0-9a-f]{16}\b' | tail -n 1)
  unbroken=$(sed -e '$d' -e 's/--ticks 100/--ticks 300/' "$block")
  expect "$resumed" bash -ec "$unbroken"
}

with_json_map() {
  need tiled
  export QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=$PWD
  cd first-path
  tiled --export-map json first-path.tmx cave.tmj
  tiled --export-tileset json terrain.tsx rocks.tsj
  commands
  gridwit check cave.tmx rocks.tsx
}

with_chinese_table() {
  printf '%s\n' 生命值,行动 {1..9},逃跑 {51..59},攻击 | iconv -f UTF-8 -t GBK >monsters.csv
  expect 逃跑 commands
}

with_birds() {
  printf '%s\n' wing,kind {5..14},wren {50..59},eagle >birds.csv
  printf '%s\n' wing 8 56 >more-birds.csv
  expect $'wren\neagle' commands
}

with_pddl() {
  cat >domain.pddl <<'X'
(define (domain hand) (:predicates (free) (held ?x))
  (:action pick-up :parameters (?x) :precondition (free) :effect (and (held ?x) (not (free)))))
X
  echo '(define (problem one) (:domain hand) (:objects a b) (:init (free)) (:goal (held b)))' >task01.pddl
  expect '(pick-up b)' commands
  gridwit plan task01.plan.xml
}

# The games would wait for a player, so each is told to stop after its first frame.
with_love() {
  need love
  # shellcheck disable=SC2317
  love() {
    unset -f love
    echo 'function love.errorhandler(message) print(message) end
          function love.run()
            love.load() love.update(0.1) love.draw() print("drawn")
            return function() return 0 end
          end' >>"$1/main.lua"
    env -u XDG_DATA_DIRS "$source/tests/gui/with-display" love "$1"
  }
  export -f love
  export source
  expect drawn commands
}

with_sdl() {
  need sdl2-config
  sed -i '$s/$/ --script - <<<1/' "$block"
  CFLAGS=-O0 SDL_VIDEODRIVER=dummy expect 'coins 0/6' commands
}
