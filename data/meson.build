programs = {'gridwit': cli} + (build_editor ? {'gridwit-editor': editor} : {})

subdir('completion')
subdir('man')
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
  install_subdir('starter', install_dir: data_install_dir)
  install_subdir('icons/hicolor', install_dir: get_option('datadir') / 'icons')
  subdir('desktop')
endif
