# The editor's module, the tests and the benchmark compile these too.
planner_engine = files(
  'gw-planner-description.c',
)

sources = planner_engine + files(
  'gw-pddl-forms.c',
  'gw-pddl-import.c',
  'gw-pddl-narrow.c',
  'gw-pddl-read.c',
  'gw-pddl-task.c',
  'gw-pddl-write.c',
  'gw-planner-plugin.c',
)
tests = []
