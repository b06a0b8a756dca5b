sources = files(
  'gw-fsm-advice.c',
  'gw-fsm-chart.c',
  'gw-fsm-datamodel.c',
  'gw-fsm-description.c',
  'gw-fsm-machine.c',
  'gw-fsm-microstep.c',
  'gw-fsm-names.c',
  'gw-fsm-plugin.c',
  'gw-fsm-run.c',
  'gw-fsm-save.c',
  'gw-fsm-states.c',
  'gw-fsm-steps.c',
  'gw-fsm-syntax.c',
  'gw-fsm-transitions.c',
)
tests = ['problems', 'reference', 'running', 'saving', 'traces']
