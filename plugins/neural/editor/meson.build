sources = files(
  'gw-net-edits.c',
  'gw-net-menu.c',
  'gw-net-page-actions.c',
  'gw-net-page.c',
  'gw-net-sliders.c',
  'gw-net-trial.c',
  'gw-net-view-input.c',
  'gw-net-view.c',
  'gw-neural-editor.c',
)

# Training.
sources += files(
  'gw-decision-field.c',
  'gw-decision-map.c',
  'gw-train-columns.c',
  'gw-train-form.c',
  'gw-train-job.c',
  'gw-train-results.c',
  'gw-train-source.c',
  'gw-train-use.c',
  'gw-train-view.c',
)
sources += gnome.compile_resources('neural-resources', 'neural.gresource.xml', c_name: 'gw_neural')
dependencies = [neural_net_dep]
tests += ['page', 'training']

test(
  'neural-edits',
  executable('test-neural-edits', 'tests/test-edits.c', 'gw-net-edits.c', dependencies: [test_support_dep, neural_net_dep]),
  suite: 'plugins',
  kwargs: test_options,
)
