# All include common.rng, so the build gathers them in one folder, as an install does.
schema_build_dir = meson.current_build_dir()
schemas = []

foreach schema : files('common.rng', 'cost-grid.rng', 'manifest.rng', 'project.rng', 'scenario.rng') + plugin_schemas
  schemas += import('fs').copyfile(schema, install: true, install_dir: data_install_dir / 'schemas')
endforeach
