editor_sources += files('gw-file-commands.c', 'gw-file-menu.c', 'gw-move-form.c')
editor_sources += gnome.compile_resources('files-resources', 'files.gresource.xml', c_name: 'gw_files')
