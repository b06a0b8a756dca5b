sources = files(
  'gw-evolve-chooser.c',
  'gw-evolve-individuals.c',
  'gw-evolve-marking.c',
  'gw-evolve-names.c',
  'gw-evolve-page-running.c',
  'gw-evolve-page.c',
  'gw-evolve-results.c',
  'gw-evolve-run.c',
  'gw-evolve-setup.c',
  'gw-evolve-wording.c',
  'gw-genetic-editor.c',
)
sources += gnome.compile_resources('genetic-resources', 'genetic.gresource.xml', c_name: 'gw_genetic')
dependencies = [evolution_dep]
tests += ['page']
