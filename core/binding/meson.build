core_sources += files(
  'gw-bindings.c',
  'gw-bound-actions.c',
  'gw-entities.c',
  'gw-exchange.c',
  'gw-function-uses.c',
  'gw-orphans.c',
  'gw-request.c',
  'gw-unbound.c',
)
