subdir('core')
subdir('cli')
subdir('conformance')
subdir('bench')
if build_editor
  subdir('gui')
endif
