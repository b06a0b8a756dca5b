core_sources += files(
  'gw-agent.c',
  'gw-compilation.c',
  'gw-compiler.c',
  'gw-computed-call.c',
  'gw-declarations.c',
  'gw-instance.c',
  'gw-library-states.c',
  'gw-library.c',
  'gw-program.c',
  'gw-task.c',
  'gw-thinking.c',
  'gw-timers.c',
)
