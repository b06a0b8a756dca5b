sources = files(
  'gw-net-edits.c',
  'gw-net-menu.c',
  'gw-net-page-actions.c',
  'gw-net-page.c',
  'gw-net-sliders.c',
  'gw-net-trial.c',
  'gw-net-view.c',
  'gw-neural-editor.c',
)
sources += gnome.compile_resources('neural-resources', 'neural.gresource.xml', c_name: 'gw_neural')
dependencies = [neural_net_dep]
tests += ['page']
