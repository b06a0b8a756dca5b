app_include = include_directories('.')

subdir('prefix')
subdir('render')
subdir('cli')
if build_editor
  subdir('kit')
  subdir('editor')
endif
