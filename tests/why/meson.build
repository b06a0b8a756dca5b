# It sees only the installed headers.
rota = static_library('rota', 'rota-plugin.c', dependencies: gridwit_dep)
why_support = static_library('why-support', 'gw-why-test.c', dependencies: scene_dep)

foreach name : ['breakpoints', 'explanations', 'fuzzy', 'journal', 'network', 'new-kind', 'unseen', 'verdicts']
  program = executable('test-' + name, 'test-@0@.c'.format(name), link_with: [why_support, rota], dependencies: scene_dep)
  test('why-' + name, program, suite: 'world', depends: plugin_modules, kwargs: test_options)
endforeach
