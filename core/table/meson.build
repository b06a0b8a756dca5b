# A library of its own, so that games do not link libcsv.
table_deps = [gridwit_private_dep, cc.find_library('csv', has_headers: 'csv.h')]
table_sources = files(
  'gw-records.c',
  'gw-table-dataset.c',
  'gw-table-edit.c',
  'gw-table-header.c',
  'gw-table-numbers.c',
  'gw-table.c',
)

table_dep = declare_dependency(
  link_with: static_library('gridwit-table', table_sources, dependencies: table_deps),
  dependencies: table_deps,
)
