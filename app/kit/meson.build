gnome = import('gnome')

kit_sources = files(
  'gw-accessible.c',
  'gw-commands.c',
  'gw-dialogs.c',
  'gw-editor-module.c',
  'gw-first-frame.c',
  'gw-late-edits.c',
  'gw-page.c',
  'gw-plot.c',
  'gw-preview-clock.c',
  'gw-preview-input.c',
  'gw-preview.c',
  'gw-typing.c',
  'gw-variation.c',
  'gw-workspace.c',
  'gw-diagram-actions.c',
  'gw-diagram-add.c',
  'gw-diagram-adder.c',
  'gw-diagram-change-kind.c',
  'gw-diagram-clipboard.c',
  'gw-diagram-export.c',
  'gw-diagram-gesture.c',
  'gw-diagram-keys.c',
  'gw-diagram-menu.c',
  'gw-diagram-offers.c',
  'gw-diagram-pointer.c',
  'gw-diagram-rename.c',
  'gw-diagram-restructure.c',
  'gw-diagram-selection.c',
  'gw-diagram-view.c',
  'gw-diagram-viewport.c',
)

# Forms: the inspector, the table of variables and their fields.
kit_sources += files(
  'gw-arguments.c',
  'gw-completion-list.c',
  'gw-completion.c',
  'gw-confusion-grid.c',
  'gw-declaration.c',
  'gw-field.c',
  'gw-flash.c',
  'gw-inspector.c',
  'gw-labels.c',
  'gw-live-field.c',
  'gw-live-keep.c',
  'gw-live-table.c',
  'gw-live-value.c',
  'gw-menu-hooks.c',
  'gw-node-name.c',
  'gw-node-status.c',
  'gw-node-form.c',
  'gw-number-uses.c',
  'gw-pick-list.c',
  'gw-rename-commands.c',
  'gw-slider.c',
  'gw-stand-ins-panel.c',
  'gw-suggestions.c',
  'gw-surveyor.c',
  'gw-table-uses.c',
  'gw-text-area.c',
  'gw-variable-row.c',
  'gw-variables-panel.c',
)

# Tables.
kit_sources += files(
  'gw-examples.c',
  'gw-table-view-actions.c',
  'gw-table-view-drawing.c',
  'gw-table-view-input.c',
  'gw-table-view-sorting.c',
  'gw-table-view.c',
)

# Charts.
kit_sources += files('gw-chart-axis.c', 'gw-line-chart-drawing.c', 'gw-line-chart.c')

# Asking why.
kit_sources += files(
  'gw-chain-bar.c',
  'gw-debugger.c',
  'gw-diagram-live.c',
  'gw-stepper.c',
  'gw-verdict-row.c',
  'gw-why-card.c',
)

# Tiled's custom properties. What needs no display is also built into its tests.
property_model_sources = files('gw-property-list.c', 'gw-property-types.c')
kit_sources += property_model_sources + files(
  'gw-field-row.c',
  'gw-flags-button.c',
  'gw-properties-editor.c',
  'gw-property-prompt.c',
  'gw-property-row.c',
)

# Resources go under /app/gridwit/Gridwit. The editor finds icons in icons/scalable/actions there,
# and loads every style sheet in css.
kit_resources = gnome.compile_resources('kit-resources', 'kit.gresource.xml', c_name: 'gw_kit')

# Shared, so that the editor and plugins' editor modules see one copy of each type.
kit_install_dir = get_option('libdir') / 'gridwit'
libkit = shared_library(
  'gridwit-kit',
  kit_sources,
  kit_resources,
  dependencies: [render_dep.as_link_whole(), table_dep.as_link_whole(), gtk_dep, adwaita_dep, json_dep],
  install: true,
  install_dir: kit_install_dir,
  install_rpath: '$ORIGIN/..',
)

kit_dep = declare_dependency(
  link_with: libkit,
  include_directories: app_include,
  dependencies: [render_deps, gtk_dep, adwaita_dep],
)
