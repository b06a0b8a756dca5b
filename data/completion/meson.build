foreach name : programs.keys()
  install_data(name + '.bash', rename: name, install_dir: get_option('datadir') / 'bash-completion/completions')
  install_data(name + '.zsh', rename: '_' + name, install_dir: get_option('datadir') / 'zsh/site-functions')
  install_data(name + '.fish', install_dir: get_option('datadir') / 'fish/vendor_completions.d')
endforeach
