subdir('core')
subdir('cli')
subdir('diagram')
subdir('conformance')
subdir('install')
if build_editor
  subdir('gui')
endif
subdir('bench')
