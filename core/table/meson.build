# A library of its own, so that games do not link libcsv.
table_deps = [gridwit_private_dep, cc.find_library('csv', has_headers: 'csv.h')]

table_dep = declare_dependency(
  link_with: static_library('gridwit-table', 'gw-records.c', 'gw-table.c', dependencies: table_deps),
  dependencies: table_deps,
)
