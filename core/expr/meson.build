core_sources += files(
  'gw-checker-names.c',
  'gw-checker.c',
  'gw-evaluator.c',
  'gw-expr.c',
  'gw-lexer.c',
  'gw-maths-functions.c',
  'gw-maths.c',
  'gw-outline.c',
  'gw-parser.c',
  'gw-random.c',
  'gw-scope.c',
  'gw-source-text.c',
)
