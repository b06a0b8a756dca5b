sources = fuzzy_engine + files(
  'gw-fuzzy-axes.c',
  'gw-fuzzy-card.c',
  'gw-fuzzy-editor.c',
  'gw-fuzzy-edits.c',
  'gw-fuzzy-grid.c',
  'gw-fuzzy-handles.c',
  'gw-fuzzy-map.c',
  'gw-fuzzy-page-actions.c',
  'gw-fuzzy-page.c',
  'gw-fuzzy-picture.c',
  'gw-fuzzy-plot.c',
  'gw-fuzzy-prompt.c',
  'gw-fuzzy-response.c',
  'gw-fuzzy-sentence.c',
  'gw-fuzzy-trial.c',
)
sources += gnome.compile_resources('fuzzy-resources', 'fuzzy.gresource.xml', c_name: 'gw_fuzzy')
tests += ['grid', 'page']

test(
  'fuzzy-handles',
  executable('test-fuzzy-handles', 'tests/test-handles.c', 'gw-fuzzy-handles.c', fuzzy_engine, dependencies: test_support_dep),
  suite: 'plugins',
  kwargs: test_options,
)
