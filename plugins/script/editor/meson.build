sources = files(
  'gw-script-activity.c',
  'gw-script-breakpoints.c',
  'gw-script-buffer.c',
  'gw-script-comment.c',
  'gw-script-completion.c',
  'gw-script-editor.c',
  'gw-script-indenter.c',
  'gw-script-name.c',
  'gw-script-page.c',
  'gw-script-problems.c',
  'gw-script-reference.c',
  'gw-script-scroll.c',
  'gw-script-search.c',
  'gw-script-sharing.c',
  'gw-script-view.c',
  'gw-script-vocabulary.c',
  'gw-script-watch.c',
)
sources += gnome.compile_resources('script-resources', 'script.gresource.xml', c_name: 'gw_script')
dependencies = [dependency('gtksourceview-5', version: '>= 5.6', include_type: 'system')]
tests = ['page', 'typing']
