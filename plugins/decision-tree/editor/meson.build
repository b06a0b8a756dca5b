sources = tree_learning_sources + files(
  'gw-learn-dialog.c',
  'gw-learn-form.c',
  'gw-tree-drawer.c',
  'gw-tree-editor.c',
  'gw-tree-inputs.c',
  'gw-tree-job.c',
  'gw-tree-scores.c',
  'gw-tree-study.c',
  'gw-tree-trial.c',
  'gw-tree-wording.c',
)
sources += gnome.compile_resources('tree-resources', 'tree.gresource.xml', c_name: 'gw_tree')
tests = ['learning']
