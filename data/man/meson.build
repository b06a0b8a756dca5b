# The pages quote --help, so the programs must be able to run here.
foreach name, program : meson.can_run_host_binaries() ? programs : {}
  custom_target(
    input: name + '.1.in',
    output: name + '.1',
    command: [find_program('fill-page'), '@INPUT@', program, meson.project_version(), release_date, '@OUTPUT@'],
    depends: plugin_modules,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endforeach
