editor_sources += files('gw-encoding-form.c', 'gw-table-page.c')
editor_sources += gnome.compile_resources('table-resources', 'table.gresource.xml', c_name: 'gw_table_page')
