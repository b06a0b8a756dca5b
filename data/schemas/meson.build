# All include common.rng, so the build gathers them in one folder, as an install does.
schema_build_dir = meson.current_build_dir()

foreach schema : files('common.rng', 'cost-grid.rng', 'manifest.rng', 'project.rng', 'scenario.rng') + plugin_schemas
  configure_file(
    input: schema,
    output: '@PLAINNAME@',
    copy: true,
    install_dir: data_install_dir / 'schemas',
  )
endforeach
