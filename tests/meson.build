subdir('core')
subdir('cli')
subdir('diagram')
subdir('conformance')
subdir('install')
if build_editor
  subdir('properties')
  subdir('gui')
endif
subdir('bench')
