core_sources += files(
  'gw-agent.c',
  'gw-compilation.c',
  'gw-compiler.c',
  'gw-declarations.c',
  'gw-instance.c',
  'gw-program.c',
  'gw-task.c',
)
