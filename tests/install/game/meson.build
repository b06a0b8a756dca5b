# A game's own build, which takes Gridwit from the system or else from subprojects/gridwit.
project('game', 'cpp', default_options: ['cpp_std=c++17', 'warning_level=3', 'werror=true'])

level = meson.project_source_root() / 'subprojects/gridwit/data/examples/guard/courtyard.tmx'
gridwit = dependency('gridwit', fallback: 'gridwit', default_options: 'plugins=astar,decision-tree,fsm')
shared_game = executable('shared-game', 'game.cpp', dependencies: gridwit)
static_game = executable(
  'static-game',
  'game.cpp',
  cpp_args: '-DSTATIC_PLUGINS',
  dependencies: dependency('gridwit-static', fallback: 'gridwit'),
)

test('games', find_program('compare-games'), args: [shared_game, static_game, level])
