sources = files(
  'gw-fsm-description.c',
  'gw-fsm-plugin.c',
)
tests = []
