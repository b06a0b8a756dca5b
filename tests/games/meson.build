# The tests build the SDL2 game for themselves. Here it meets the compiler's warnings.
sdl_game_deps = [
  dependency('sdl2', version: '>= 2.0.18', required: false, disabler: true, include_type: 'system'),
  dependency('libpng', required: false, disabler: true, include_type: 'system'),
]
sdl_game_sources = []
foreach name : ['actions', 'body', 'draw', 'level', 'main', 'pictures', 'senses', 'text']
  sdl_game_sources += meson.project_source_root() / 'data/games/sdl' / name + '.c'
endforeach
executable(
  'night-watch',
  sdl_game_sources,
  include_directories: public_include,
  link_with: libgridwit,
  dependencies: [sdl_game_deps, libm_dep],
)

foreach name : ['guard', 'lua', 'sdl']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: install_test_dep)
  test('games-' + name, program, suite: 'games', kwargs: test_options)
endforeach
