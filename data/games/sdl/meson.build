project('night-watch', 'c', meson_version: '>= 1.0', default_options: ['c_std=c11', 'buildtype=debugoptimized'])

is_static = get_option('static_plugins')

executable(
  'night-watch',
  files('actions.c', 'body.c', 'draw.c', 'level.c', 'main.c', 'pictures.c', 'senses.c', 'text.c'),
  c_args: is_static ? ['-DSTATIC_PLUGINS'] : [],
  dependencies: [
    dependency(is_static ? 'gridwit-static' : 'gridwit'),
    dependency('sdl2', version: '>= 2.0.18'),
    dependency('libpng'),
    meson.get_compiler('c').find_library('m', required: false),
  ],
)
