gnome = import('gnome')

# The workspace, its preview, and what every page and editor module uses.
kit_sources = files(
  'gw-accessible.c',
  'gw-commands.c',
  'gw-dialogs.c',
  'gw-editor-module.c',
  'gw-first-frame.c',
  'gw-labels.c',
  'gw-late-edits.c',
  'gw-menu-hooks.c',
  'gw-name-offer.c',
  'gw-node-name.c',
  'gw-number-uses.c',
  'gw-page.c',
  'gw-preview-clock.c',
  'gw-preview-input.c',
  'gw-preview.c',
  'gw-project-files.c',
  'gw-rename-commands.c',
  'gw-surveyor.c',
  'gw-table-uses.c',
  'gw-typing.c',
  'gw-variation.c',
  'gw-widgets.c',
  'gw-workspace.c',
)

# Charts and plots.
kit_sources += files(
  'chart/gw-chart-axis.c',
  'chart/gw-confusion-grid.c',
  'chart/gw-line-chart-drawing.c',
  'chart/gw-line-chart.c',
  'chart/gw-plot.c',
)

# The canvas of a described document.
kit_sources += files(
  'diagram/gw-diagram-actions.c',
  'diagram/gw-diagram-add.c',
  'diagram/gw-diagram-adder.c',
  'diagram/gw-diagram-change-kind.c',
  'diagram/gw-diagram-clipboard.c',
  'diagram/gw-diagram-export.c',
  'diagram/gw-diagram-gesture.c',
  'diagram/gw-diagram-keys.c',
  'diagram/gw-diagram-live.c',
  'diagram/gw-diagram-menu.c',
  'diagram/gw-diagram-offers.c',
  'diagram/gw-diagram-pointer.c',
  'diagram/gw-diagram-rename.c',
  'diagram/gw-diagram-restructure.c',
  'diagram/gw-diagram-selection.c',
  'diagram/gw-diagram-view.c',
  'diagram/gw-diagram-viewport.c',
)

# The inspector, the table of variables and their fields.
kit_sources += files(
  'forms/gw-arguments.c',
  'forms/gw-completion-list.c',
  'forms/gw-completion.c',
  'forms/gw-declaration.c',
  'forms/gw-field-focus.c',
  'forms/gw-field-number.c',
  'forms/gw-field-picking.c',
  'forms/gw-field.c',
  'forms/gw-inspector.c',
  'forms/gw-node-form-fields.c',
  'forms/gw-node-form-rows.c',
  'forms/gw-node-form.c',
  'forms/gw-pick-list.c',
  'forms/gw-slider.c',
  'forms/gw-suggestions.c',
  'forms/gw-text-area.c',
  'forms/gw-variable-row.c',
  'forms/gw-variables-panel.c',
)

# Values of a world in play.
kit_sources += files(
  'live/gw-flash.c',
  'live/gw-live-field.c',
  'live/gw-live-keep.c',
  'live/gw-live-table.c',
  'live/gw-live-value.c',
  'live/gw-stand-ins-panel.c',
  'live/gw-trial.c',
)

# Tables.
kit_sources += files(
  'table/gw-examples.c',
  'table/gw-table-view-actions.c',
  'table/gw-table-view-drawing.c',
  'table/gw-table-view-input.c',
  'table/gw-table-view-sorting.c',
  'table/gw-table-view.c',
)

# Asking why.
kit_sources += files(
  'why/gw-chain-bar.c',
  'why/gw-debugger.c',
  'why/gw-node-status.c',
  'why/gw-stepper.c',
  'why/gw-verdict-row.c',
  'why/gw-why-card.c',
)

# Tiled's custom properties. What needs no display is also built into its tests.
property_model_sources = files('properties/gw-property-list.c', 'properties/gw-property-types.c')
kit_sources += property_model_sources + files(
  'properties/gw-field-row.c',
  'properties/gw-flags-button.c',
  'properties/gw-properties-editor.c',
  'properties/gw-property-prompt.c',
  'properties/gw-property-row.c',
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
