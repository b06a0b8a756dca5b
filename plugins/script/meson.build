dependencies = [dependency('lua5.4', 'lua-5.4', 'lua54', 'lua', version: ['>= 5.4', '< 5.5'], include_type: 'system')]
plugin_packages += dependencies[0].name()

sandbox_sources = files(
  'gw-lua-base.c',
  'gw-lua-budget.c',
  'gw-lua-chunk.c',
  'gw-lua-data.c',
  'gw-lua-definitions.c',
  'gw-lua-globals.c',
  'gw-lua-maths.c',
  'gw-lua-operators.c',
  'gw-lua-order.c',
  'gw-lua-pattern.c',
  'gw-lua-restore.c',
  'gw-lua-save.c',
  'gw-lua-searches.c',
  'gw-lua-strays.c',
  'gw-lua-strings.c',
  'gw-lua-tables.c',
  'gw-lua-values.c',
  'gw-lua.c',
)
# A library, so that tests can call it without a behaviour.
dependencies += declare_dependency(
  link_with: static_library(
    'lua-sandbox',
    sandbox_sources,
    dependencies: [gridwit_headers_dep, dependencies],
    gnu_symbol_visibility: 'hidden',
  ),
  include_directories: include_directories('.'),
)
lua_test_dep = declare_dependency(dependencies: dependencies, include_directories: include_directories('tests'))

sources = files(
  'gw-lua-language.c',
  'gw-lua-readings.c',
  'gw-script-actions.c',
  'gw-script-behaviour.c',
  'gw-script-check.c',
  'gw-script-functions.c',
  'gw-script-library.c',
  'gw-script-mentions.c',
  'gw-script-numbers.c',
  'gw-script-objects.c',
  'gw-script-plugin.c',
  'gw-script-tokens.c',
  'gw-script-variables.c',
  'gw-script.c',
)
tests = ['behaviour', 'library', 'lua-agent', 'lua-language', 'lua-library', 'lua-sandbox', 'lua-saving']
