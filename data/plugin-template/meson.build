project('utility', 'c', meson_version: '>= 1.0', default_options: ['c_std=c11', 'buildtype=debugoptimized'])

id = meson.project_name()
gridwit = dependency('gridwit-plugin')
plugin_dir = gridwit.get_variable('plugindir')

shared_module(
  id,
  id + '.c',
  name_prefix: '',
  dependencies: gridwit,
  gnu_symbol_visibility: 'hidden',
  install: true,
  install_dir: plugin_dir,
)
install_data(id + '.plugin', install_dir: plugin_dir)
