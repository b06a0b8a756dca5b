# Under the TAP protocol Meson hides comments, and those are the figures.
bench_options = test_options + {'protocol': 'exitcode'}

benchmark(
  'core',
  executable(
    'bench-core',
    'bench-core.c',
    c_args: '-DGW_CLI="@0@"'.format(cli.full_path()),
    dependencies: test_support_dep,
  ),
  depends: [cli, plugin_modules],
  kwargs: bench_options,
)

benchmark(
  'tables',
  executable('bench-tables', 'bench-tables.c', dependencies: [test_support_dep, table_dep]),
  kwargs: bench_options,
)

benchmark(
  'drafts',
  executable('bench-drafts', 'bench-drafts.c', dependencies: test_support_dep),
  kwargs: bench_options + {'timeout': 300},
)

benchmark(
  'diagram',
  executable('bench-diagram', 'bench-diagram.c', dependencies: [test_support_dep, render_dep]),
  depends: plugin_modules,
  kwargs: bench_options,
)

benchmark(
  'edit',
  executable('bench-edit', 'bench-edit.c', 'gw-farm.c', dependencies: test_support_dep),
  depends: plugin_modules,
  kwargs: bench_options,
)

benchmark(
  'evolution',
  executable('bench-evolution', 'bench-evolution.c', dependencies: [test_support_dep, evolution_dep]),
  depends: plugin_modules,
  kwargs: bench_options + {'timeout': 300},
)

benchmark(
  'fsm',
  executable('bench-fsm', 'bench-fsm.c', dependencies: test_support_dep),
  depends: plugin_modules,
  kwargs: bench_options,
)

benchmark(
  'binding',
  executable('bench-binding', 'bench-binding.c', dependencies: test_support_dep),
  depends: plugin_modules,
  kwargs: bench_options,
)

benchmark(
  'lua',
  executable('bench-lua', 'bench-lua.c', dependencies: [test_support_dep, lua_test_dep]),
  depends: plugin_modules,
  kwargs: bench_options,
)

libtcod_dep = dependency('libtcod', required: false, include_type: 'system')
benchmark(
  'paths',
  executable(
    'bench-paths',
    'bench-paths.c',
    'gw-path-peers.c',
    c_args: libtcod_dep.found() ? '-DGW_HAVE_LIBTCOD' : [],
    dependencies: [test_support_dep, libtcod_dep],
  ),
  depends: plugin_modules,
  kwargs: bench_options + {'timeout': 900},
)

benchmark(
  'rules',
  executable('bench-rules', 'bench-rules.c', dependencies: test_support_dep),
  kwargs: bench_options,
)

benchmark(
  'world',
  executable('bench-world', 'bench-world.c', 'gw-farm.c', dependencies: test_support_dep),
  depends: plugin_modules,
  kwargs: bench_options + {'timeout': 600},
)

if build_editor
  benchmark(
    'canvas',
    with_display,
    args: executable(
      'bench-canvas',
      'bench-canvas.c',
      objects: editor.extract_objects(editor_sources),
      dependencies: [test_support_dep, editor_deps],
    ),
    depends: plugin_modules,
    kwargs: bench_options,
  )

  benchmark(
    'match',
    executable('bench-match', 'bench-match.c', match_source, dependencies: [test_support_dep, kit_dep]),
    kwargs: bench_options,
  )

  x11_dep = dependency('x11', required: false)
  if x11_dep.found()
    benchmark(
      'start',
      with_display,
      args: executable(
        'bench-start',
        'bench-start.c',
        c_args: '-DGW_EDITOR="@0@"'.format(editor.full_path()),
        dependencies: [test_support_dep, render_dep, x11_dep],
      ),
      depends: [editor, editor_data, plugin_modules],
      kwargs: bench_options + {'timeout': 600},
    )
  endif
endif

benchmark(
  'stage',
  executable('bench-stage', 'bench-stage.c', dependencies: [test_support_dep, render_dep]),
  depends: plugin_modules,
  kwargs: bench_options,
)

benchmark(
  'recording',
  executable('bench-recording', 'bench-recording.c', 'gw-farm.c', dependencies: test_support_dep),
  depends: plugin_modules,
  kwargs: bench_options,
)

benchmark(
  'recorder',
  executable('bench-recorder', 'bench-recorder.c', 'gw-farm.c', dependencies: test_support_dep),
  depends: plugin_modules,
  kwargs: bench_options,
)

fuzzylite_dep = dependency('fuzzylite', required: false, include_type: 'system')
with_fuzzylite = fuzzylite_dep.found() and add_languages('cpp', required: false, native: false)
benchmark(
  'fuzzy',
  executable(
    'bench-fuzzy',
    'bench-fuzzy.c',
    with_fuzzylite ? 'gw-fuzzylite.cpp' : [],
    c_args: with_fuzzylite ? '-DGW_HAVE_FUZZYLITE' : [],
    dependencies: [test_support_dep, with_fuzzylite ? fuzzylite_dep : []],
  ),
  depends: plugin_modules,
  kwargs: bench_options,
)

benchmark(
  'learning',
  executable('bench-learning', 'bench-learning.c', dependencies: [test_support_dep, tree_learning_dep]),
  kwargs: bench_options,
)

benchmark(
  'pddl',
  executable(
    'bench-pddl',
    'bench-pddl.c',
    c_args: '-DGW_CLI="@0@"'.format(cli.full_path()),
    dependencies: test_support_dep,
  ),
  depends: [cli, plugin_modules],
  kwargs: bench_options + {'timeout': 300},
)

benchmark(
  'planning',
  executable('bench-planning', 'bench-planning.c', planner_engine, dependencies: test_support_dep),
  kwargs: bench_options,
)

btcpp = get_option('btcpp')
with_btcpp = btcpp != '' and add_languages('cpp', native: false)
benchmark(
  'behaviour-tree',
  executable(
    'bench-behaviour-tree',
    'bench-behaviour-tree.c',
    with_btcpp ? 'gw-btcpp.cpp' : [],
    c_args: with_btcpp ? '-DGW_HAVE_BTCPP' : [],
    cpp_args: with_btcpp ? ['-std=c++17', '-isystem', btcpp / 'include'] : [],
    link_args: with_btcpp ? ['-L' + btcpp / 'lib', '-lbehaviortree_cpp'] : [],
    build_rpath: with_btcpp ? btcpp / 'lib' : '',
    dependencies: test_support_dep,
  ),
  depends: plugin_modules,
  kwargs: bench_options,
)

fann_dep = cc.find_library('floatfann', has_headers: 'floatfann.h', required: false)
benchmark(
  'inference',
  executable(
    'bench-inference',
    'bench-inference.c',
    c_args: fann_dep.found() ? '-DGW_HAVE_FANN' : [],
    dependencies: [test_support_dep, neural_net_dep, fann_dep],
  ),
  depends: plugin_modules,
  kwargs: bench_options,
)

benchmark(
  'footprint',
  executable('bench-footprint', 'bench-footprint.c', 'gw-farm.c', dependencies: test_support_dep),
  args: [libgridwit, headless_modules, static_game],
  depends: plugin_modules,
  # GLib's slices would keep what an earlier measurement freed.
  kwargs: bench_options + {'env': bench_options['env'] + {'G_SLICE': 'always-malloc'}},
)

benchmark(
  'scale',
  executable('bench-scale', 'bench-scale.c', dependencies: cli_test_dep),
  depends: [cli, plugin_modules],
  kwargs: bench_options + {'timeout': 300},
)
