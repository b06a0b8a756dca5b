core_sources += files(
  'gw-literals.c',
  'gw-number-addresses.c',
  'gw-number.c',
  'gw-numbers-described.c',
  'gw-numbers-tiled.c',
  'gw-numbers.c',
)
