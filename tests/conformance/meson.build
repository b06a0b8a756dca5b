foreach name : ['behaviour-trees', 'painter', 'play-drawing', 'render', 'tmx']
  test(
    name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      'gw-tiled-test.c',
      dependencies: [cli_test_dep, render_dep],
    ),
    suite: 'conformance',
    depends: [cli, plugin_modules],
    kwargs: test_options,
  )
endforeach

foreach name : ['evolving', 'fll', 'fuzzylite', 'moving-ai', 'scxml', 'training', 'trees']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: cli_test_dep),
    suite: 'conformance',
    depends: [cli, plugin_modules],
    kwargs: test_options,
  )
endforeach

foreach name, helpers : {'pddl': [], 'planning': ['gw-plan-checker.c']}
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), helpers, dependencies: cli_test_dep),
    suite: 'conformance',
    depends: [cli, plugin_modules],
    kwargs: test_options,
  )
endforeach
