subdir('core')
subdir('cli')
subdir('diagram')
subdir('conformance')
subdir('install')
subdir('bench')
if build_editor
  subdir('gui')
endif
