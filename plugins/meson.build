# Each plugin's meson.build sets `sources`, and `tests`: names of programs in its tests folder. It
# may set `dependencies`, which its module and its tests get.
plugin_modules = []
# For the static library.
plugin_sources = []
headless_modules = []
plugin_deps = []
plugin_packages = [] # what they need of pkg-config
# A plugin with an XML format adds its RELAX NG schema.
plugin_schemas = []

install_headers('include/gridwit/static-plugins.h', subdir: 'gridwit')
plugins_include = include_directories('include')

ids = ['astar', 'behaviour-tree', 'decision-tree', 'fsm', 'fuzzy', 'genetic', 'neural', 'planner', 'script']
foreach id : get_option('plugins')
  assert(id in ids, 'There is no plugin @0@; there are @1@'.format(id, ', '.join(ids)))
endforeach
if get_option('plugins').length() > 0 and not build_tools
  ids = get_option('plugins')
endif

foreach id : ids
  sources = []
  dependencies = []
  tests = []
  subdir(id)

  module = shared_module(
    id,
    sources,
    name_prefix: '',
    dependencies: [gridwit_dep, dependencies],
    c_args: whole_program_args,
    link_args: whole_program_args,
    gnu_symbol_visibility: 'hidden',
    override_options: ['b_lundef=' + get_option('b_lundef').to_string()],
    install: true,
    install_dir: plugin_install_dir,
    install_rpath: '$ORIGIN/../..',
  )
  plugin_sources += sources
  headless_modules += module
  plugin_deps += dependencies
  manifest = files(id / id + '.plugin')
  install_data(manifest, install_dir: plugin_install_dir)
  plugin_modules += custom_target(
    input: [module, manifest],
    output: id + '.linked',
    command: [find_program('link-module'), plugin_build_dir, '@OUTPUT@', '@INPUT@'],
    build_by_default: true,
  )

  foreach name : tests
    program = executable('test-@0@-@1@'.format(id, name), id / 'tests' / 'test-@0@.c'.format(name), dependencies: [test_support_dep, dependencies])
    test('@0@-@1@'.format(id, name), program, suite: 'plugins', depends: plugin_modules, kwargs: test_options)
  endforeach
endforeach

# A plugin's editor/meson.build sets `sources`, `dependencies` and `tests` for its editor module.
# tests/gui builds those tests.
with_editor_module = ['astar', 'decision-tree', 'fuzzy', 'genetic', 'neural', 'planner', 'script']
plugin_gui_tests = {}

foreach id : build_editor ? with_editor_module : []
  sources = []
  dependencies = []
  tests = []
  subdir(id / 'editor')

  module = shared_module(
    id + '-editor',
    sources,
    name_prefix: '',
    dependencies: [kit_dep, dependencies],
    gnu_symbol_visibility: 'hidden',
    override_options: ['b_lundef=' + get_option('b_lundef').to_string()],
    install: true,
    install_dir: plugin_install_dir / 'editor',
    install_rpath: '$ORIGIN/../..:$ORIGIN/../../..',
  )
  plugin_modules += custom_target(
    input: module,
    output: id + '-editor.linked',
    command: [find_program('link-module'), plugin_build_dir / 'editor', '@OUTPUT@', '@INPUT@'],
    build_by_default: true,
  )

  foreach name : tests
    plugin_gui_tests += {id + '-' + name: files(id / 'editor' / 'tests' / 'test-@0@.c'.format(name))}
  endforeach
endforeach
