sources = files(
  'gw-fuzzy-editor.c',
  'gw-fuzzy-page.c',
)
sources += gnome.compile_resources('fuzzy-resources', 'fuzzy.gresource.xml', c_name: 'gw_fuzzy')
