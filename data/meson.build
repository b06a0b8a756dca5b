subdir('schemas')

install_subdir('evolutions', install_dir: data_install_dir)
install_subdir('examples', install_dir: data_install_dir)
install_subdir('games', install_dir: data_install_dir)
install_subdir('plugin-template', install_dir: data_install_dir)

if build_editor
  install_data(
    'art/characters.png',
    'art/characters.tsx',
    'art/terrain.png',
    'art/terrain.tsx',
    install_dir: data_install_dir / 'art',
  )
  install_subdir('icons/hicolor', install_dir: get_option('datadir') / 'icons')

  desktop_file = i18n.merge_file(
    input: application_id + '.desktop.in',
    output: application_id + '.desktop',
    type: 'desktop',
    po_dir: '../po',
    install: true,
    install_dir: get_option('datadir') / 'applications',
  )

  validator = find_program('desktop-file-validate', required: false)
  if validator.found()
    test('desktop-file', validator, args: desktop_file, suite: 'data')
  endif
endif
