#include "editor/project/gw-settings-list.h"

#include <glib/gi18n-lib.h>

#include "kit/gw-labels.h"

#define SPACING 6
#define COMMAND_KEY "gw-settings-command"

struct GwSettingsList
{
  GwWorkspace *workspace;
  GtkListBox *box;
  const char *prefix;
  const char *step;
  GPtrArray *rows;
  guint n_wanted;
  GwSettingsRow *refocused; /* a row that takes the place of one that had the focus */
  char *focus_name;
  const GwNode *added;
};

typedef struct
{
  GwSettingsRow *row;
  GwSettingsFunc func;
  GwNode *node;
  const char *step;
} Command;

static void
cell_free (gpointer data)
{
  GwSettingsCell *cell = data;

  g_signal_handlers_disconnect_by_data (cell->field, cell);
  g_object_unref (cell->field);
  g_free (cell);
}

static GtkWidget *
get_focus_within (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget)) ? focus
                                                                                      : NULL;
}

static void
row_free (gpointer data)
{
  GwSettingsRow *row = data;

  /* First, so that a field which is left as it goes edits nothing. */
  g_ptr_array_unref (row->cells);
  g_signal_handlers_disconnect_by_data (row->widget, row);
  if (get_focus_within (row->widget) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (row->widget), NULL);
  gtk_list_box_remove (row->list->box, row->widget);
  g_free (row->shape);
  g_free (row);
}

GwSettingsList *
gw_settings_list_new (GwWorkspace *workspace, GtkListBox *box, const char *prefix, const char *step)
{
  GwSettingsList list = { workspace, g_object_ref (box), prefix, step,
                          g_ptr_array_new_with_free_func (row_free) };

  return g_memdup2 (&list, sizeof list);
}

void
gw_settings_list_free (GwSettingsList *list)
{
  g_ptr_array_unref (list->rows);
  g_object_unref (list->box);
  g_free (list->focus_name);
  g_free (list);
}

GwWorkspace *
gw_settings_list_get_workspace (GwSettingsList *list)
{
  return list->workspace;
}

const char *
gw_settings_list_get_step (GwSettingsList *list)
{
  return list->step;
}

static gboolean
holds (const GwSettingsRow *row, const GwNode *node)
{
  if (row->node == NULL || node == NULL)
    return FALSE;
  return row->leaves_children ? node == row->node : gw_node_is_within (node, row->node);
}

static const GwProblem *
find_cell_problem (const GwSettingsCell *cell)
{
  const GwProblems *problems = gw_workspace_get_problems (cell->row->workspace);

  for (guint i = 0; cell->node != NULL && i < gw_problems_get_length (problems); i++)
    {
      const GwProblem *problem = gw_problems_get (problems, i);

      if (problem->node == cell->node && g_strcmp0 (problem->attribute, cell->attribute) == 0)
        return problem;
    }
  return NULL;
}

static void
add_line (GString *text, const char *line)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
}

static void
show_problems (GwSettingsRow *row)
{
  const GwProblems *problems = gw_workspace_get_problems (row->workspace);
  g_autoptr (GString) text = g_string_new (NULL);
  GwSeverity worst;

  for (guint i = 0; i < row->cells->len; i++)
    {
      const GwSettingsCell *cell = row->cells->pdata[i];
      const GwProblem *problem = find_cell_problem (cell);

      gw_field_set_problem (cell->field, problem != NULL ? problem->severity : GW_SEVERITY_ERROR,
                            problem != NULL ? problem->message : NULL);
      if (gw_field_get_refusal (cell->field) != NULL)
        add_line (text, gw_field_get_refusal (cell->field));
    }

  worst = text->len > 0 ? GW_SEVERITY_ERROR : GW_SEVERITY_WARNING;
  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      const GwProblem *problem = gw_problems_get (problems, i);

      if (!row->shows_own_problems && holds (row, problem->node))
        {
          add_line (text, problem->message);
          worst = MAX (worst, problem->severity);
        }
    }
  gw_problem_label_set (row->problem_label, worst, text->len > 0 ? text->str : NULL);
  if (row->fill != NULL)
    gtk_widget_set_visible (row->content, text->len > 0);
}

static void
show_row (GwSettingsRow *row)
{
  const char *own_name = row->name != NULL ? row->name : gw_node_get (row->node, "name");
  g_autofree char *name = g_strconcat (row->list->prefix, ":", own_name, NULL);

  gtk_widget_set_name (row->widget, name);
  for (guint i = 0; i < row->cells->len; i++)
    {
      GwSettingsCell *cell = row->cells->pdata[i];
      g_autofree char *value = cell->load != NULL
                                   ? cell->load (cell)
                                   : g_strdup (gw_node_get (cell->node, cell->attribute));

      gw_field_set_value (cell->field, value);
    }
  if (row->refresh != NULL)
    row->refresh (row);
  show_problems (row);
}

void
gw_settings_list_begin (GwSettingsList *list)
{
  list->n_wanted = 0;
}

/* The name of the nearest widget round the focus that was given one. */
static char *
name_focus (GtkWidget *focus)
{
  while (g_str_equal (gtk_widget_get_name (focus), G_OBJECT_TYPE_NAME (focus)))
    focus = gtk_widget_get_parent (focus);
  return g_strdup (gtk_widget_get_name (focus));
}

GwSettingsRow *
gw_settings_list_want (GwSettingsList *list, const char *name, GwNode *node, const char *shape)
{
  const char *interned =
      name != NULL ? gw_context_intern (gw_workspace_get_context (list->workspace), name) : NULL;
  gconstpointer key = interned != NULL ? (gconstpointer) interned : node;
  guint place = list->n_wanted++;
  guint found = place;
  GwSettingsRow *old;
  GwSettingsRow *row;

  while (found < list->rows->len && ((GwSettingsRow *) list->rows->pdata[found])->key != key)
    found++;
  if (found < list->rows->len)
    g_ptr_array_remove_range (list->rows, place, found - place);
  old = place < list->rows->len ? list->rows->pdata[place] : NULL;
  if (old != NULL && old->key == key && old->node == node && g_strcmp0 (old->shape, shape) == 0)
    return NULL;

  row = g_new0 (GwSettingsRow, 1);
  *row = (GwSettingsRow){ list->workspace, node, interned, .list = list, .key = key };
  row->shape = g_strdup (shape);
  row->cells = g_ptr_array_new_with_free_func (cell_free);
  if (old != NULL && old->key == key)
    {
      row->was_expanded =
          old->fill != NULL && adw_expander_row_get_expanded (ADW_EXPANDER_ROW (old->widget));
      if (get_focus_within (old->widget) != NULL)
        {
          list->refocused = row;
          list->focus_name = name_focus (get_focus_within (old->widget));
        }
      g_ptr_array_remove_index (list->rows, place);
    }
  g_ptr_array_insert (list->rows, (int) place, row);
  return row;
}

static gboolean
focus_named (GtkWidget *widget, const char *name)
{
  if (g_str_equal (gtk_widget_get_name (widget), name))
    return gtk_widget_grab_focus (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (focus_named (child, name))
      return TRUE;
  return FALSE;
}

/* Opens the row, and puts the cursor in the node's field that is wrong, or else in its first. */
static void
reveal_row (GwSettingsRow *row, const GwNode *node)
{
  const GwSettingsCell *best = NULL;

  if (row->fill != NULL)
    adw_expander_row_set_expanded (ADW_EXPANDER_ROW (row->widget), TRUE);
  for (guint i = 0; i < row->cells->len; i++)
    {
      const GwSettingsCell *cell = row->cells->pdata[i];

      if (cell->node == node && (best == NULL || (!gw_field_has_problem (best->field) &&
                                                  gw_field_has_problem (cell->field))))
        best = cell;
    }
  if (best != NULL && !row->shows_own_problems)
    gtk_widget_grab_focus (GTK_WIDGET (best->field));
  else if (get_focus_within (row->widget) == NULL)
    gtk_widget_child_focus (row->widget, GTK_DIR_TAB_FORWARD);
}

void
gw_settings_list_end (GwSettingsList *list)
{
  g_autofree char *focus_name = g_steal_pointer (&list->focus_name);
  GwSettingsRow *refocused = g_steal_pointer (&list->refocused);
  const GwNode *added = g_steal_pointer (&list->added);

  g_ptr_array_set_size (list->rows, (int) list->n_wanted);
  for (guint i = 0; i < list->rows->len; i++)
    show_row (list->rows->pdata[i]);
  if (gw_settings_list_find (list, added) != NULL)
    reveal_row (gw_settings_list_find (list, added), added);
  else if (refocused != NULL && !focus_named (refocused->widget, focus_name))
    gtk_widget_child_focus (refocused->widget, GTK_DIR_TAB_FORWARD);
}

void
gw_settings_list_reveal_next (GwSettingsList *list, const GwNode *node)
{
  list->added = node;
}

GwSettingsRow *
gw_settings_list_find (GwSettingsList *list, const GwNode *node)
{
  for (guint i = 0; i < list->rows->len; i++)
    if (holds (list->rows->pdata[i], node))
      return list->rows->pdata[i];
  return NULL;
}

/* The GtkListBoxRow that holds the lines, and the problems under them. */
static GtkWidget *
make_body (GwSettingsRow *row)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);

  row->body = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING));
  row->problem_label = gw_problem_label_new ();
  gtk_widget_set_name (row->problem_label, "row-problem");
  gtk_widget_add_css_class (box, "settings-row");
  gtk_widget_set_valign (box, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (row->body));
  gtk_box_append (GTK_BOX (box), row->problem_label);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable",
                       FALSE, NULL);
}

void
gw_settings_row_make_plain (GwSettingsRow *row)
{
  row->widget = make_body (row);
  gtk_list_box_insert (row->list->box, row->widget, (int) row->list->n_wanted - 1);
}

static void
on_expanded (GwSettingsRow *row)
{
  if (gtk_widget_get_first_child (GTK_WIDGET (row->body)) != NULL)
    return;
  row->fill (row);
  show_row (row);
}

void
gw_settings_row_make_expander (GwSettingsRow *row, void (*fill) (GwSettingsRow *row))
{
  row->fill = fill;
  row->widget = adw_expander_row_new ();
  row->content = g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic",
                               "tooltip-text", _ ("Open this to see what is wrong"), NULL);
  gtk_widget_add_css_class (row->content, "error");
  adw_expander_row_add_action (ADW_EXPANDER_ROW (row->widget), row->content);
  adw_expander_row_add_row (ADW_EXPANDER_ROW (row->widget), make_body (row));
  g_signal_connect_swapped (row->widget, "notify::expanded", G_CALLBACK (on_expanded), row);
  gtk_list_box_insert (row->list->box, row->widget, (int) row->list->n_wanted - 1);
  adw_expander_row_set_expanded (ADW_EXPANDER_ROW (row->widget), row->was_expanded);
}

GtkBox *
gw_settings_row_add_line (GwSettingsRow *row)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);

  gtk_box_append (row->body, line);
  return GTK_BOX (line);
}

GtkBox *
gw_settings_row_add_title (GwSettingsRow *row, const char *title, const char *subtitle)
{
  GtkBox *line = gw_settings_row_add_line (row);
  GtkBox *labels = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                 TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (labels, gw_wrapping_label_new (title, NULL));
  if (subtitle != NULL)
    gtk_box_append (labels, gw_hint_label_new (subtitle));
  gtk_box_append (line, GTK_WIDGET (labels));
  return line;
}

static gboolean
store (GwSettingsCell *cell, const char *text, GError **error)
{
  if (cell->store != NULL)
    return cell->store (cell, text, error);
  gw_node_set (cell->node, cell->attribute, *text != '\0' ? text : NULL);
  return TRUE;
}

static void
on_cell_changed (GwSettingsCell *cell, const char *text)
{
  GwHistory *history = gw_workspace_get_history (cell->row->workspace);
  g_autoptr (GError) error = NULL;

  if (cell->node != NULL && !gw_node_is_attached (cell->node))
    return;

  if (cell->has_own_step)
    store (cell, text, &error);
  else
    {
      gw_history_begin (history, cell->row->list->step);
      if (store (cell, text, &error))
        gw_history_commit (history);
      else
        gw_history_cancel (history);
    }
  if (error != NULL)
    gw_field_refuse (cell->field, error->message);
}

static void
on_cell_finished (GwSettingsCell *cell)
{
  show_problems (cell->row);
}

GwField *
gw_settings_row_add_cell (
    GwSettingsRow *row, GtkBox *line, const GwAttributeSpec *spec, int width, GwSettingsCell cell)
{
  GtkWidget *field = gw_field_new (spec, GETTEXT_PACKAGE);
  GtkWidget *input = gw_field_get_input (GW_FIELD (field));
  GwSettingsCell *kept = g_memdup2 (&cell, sizeof cell);

  kept->attribute = spec->name;
  kept->row = row;
  kept->field = g_object_ref (GW_FIELD (field));
  gw_field_make_bare (kept->field);
  if (GTK_IS_DROP_DOWN (input))
    gtk_drop_down_set_show_arrow (GTK_DROP_DOWN (input), TRUE);
  g_object_set (field, "valign", GTK_ALIGN_CENTER, "hexpand", width == 0, NULL);
  g_signal_connect_swapped (field, "changed", G_CALLBACK (on_cell_changed), kept);
  g_signal_connect_swapped (field, "finished", G_CALLBACK (on_cell_finished), kept);
  g_ptr_array_add (row->cells, kept);

  gtk_box_append (line, width == 0 ? field
                                   : g_object_new (ADW_TYPE_CLAMP, "child", field, "width-request",
                                                   width, "maximum-size", width,
                                                   "tightening-threshold", width, NULL));
  return kept->field;
}

static void
run_command (GtkWidget *button, const Command *command)
{
  GwHistory *history = gw_workspace_get_history (command->row->workspace);

  gw_field_finish_focused (button);
  if (command->node != NULL && !gw_node_is_attached (command->node))
    return;
  gw_history_begin (history, command->step);
  command->func (command->row, command->node);
  gw_history_commit (history);
}

GtkWidget *
gw_settings_row_make_button (GwSettingsRow *row,
                             const char *name,
                             const char *icon,
                             const char *step,
                             GwSettingsFunc func,
                             GwNode *node)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "name", name, "has-frame", FALSE, "valign",
                                    GTK_ALIGN_CENTER, "tooltip-text", step, NULL);
  Command *command = g_memdup2 (&(Command){ row, func, node, step }, sizeof *command);

  if (icon != NULL)
    gtk_button_set_icon_name (GTK_BUTTON (button), icon);
  else
    gtk_button_set_label (GTK_BUTTON (button), step);
  g_object_set_data_full (G_OBJECT (button), COMMAND_KEY, command, g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (run_command), command);
  return button;
}

void
gw_settings_remove_entry (GwSettingsRow *row, GwNode *node)
{
  GwNode *container = gw_node_get_parent (node);

  gw_node_remove (node);
  if (gw_node_get_child (container, NULL) == NULL && gw_node_get_n_attributes (container) == 0 &&
      gw_node_get_parent (container) == gw_document_get_root (gw_node_get_document (node)))
    gw_node_remove (container);
}

/* With the messages under its fields, unless the whole is too tall. */
static gboolean
scroll_to_focused_row (gpointer viewport)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (viewport);
  GtkRoot *root = gtk_widget_get_root (viewport);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  GtkWidget *row = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_LIST_BOX_ROW) : NULL;
  graphene_rect_t bounds;

  if (row != NULL && gtk_widget_is_ancestor (row, viewport) &&
      gtk_widget_compute_bounds (
          gtk_widget_get_height (row) < gtk_widget_get_height (viewport) ? row : focus,
          gtk_viewport_get_child (viewport), &bounds))
    {
      double top = bounds.origin.y;

      gtk_adjustment_clamp_page (adjustment, top, top + bounds.size.height);
      /* This ends any glide of GTK's own, which set out before the row had its place. */
      gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
    }
  return G_SOURCE_REMOVE;
}

/* The rows get their new places only after this. */
static void
scroll_to_focus (GtkViewport *viewport)
{
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, scroll_to_focused_row, g_object_ref (viewport),
                   g_object_unref);
}

gboolean
gw_settings_grab_focus (GtkViewport *viewport)
{
  return gtk_widget_grab_focus (gtk_widget_get_parent (GTK_WIDGET (viewport)));
}

void
gw_settings_reveal (GtkViewport *viewport, GwSettingsRow *row, GwNode *node)
{
  if (row != NULL)
    reveal_row (row, node);
  else
    gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)), 0);
  scroll_to_focus (viewport);
}

void
gw_settings_keep_row_in_view (GtkViewport *viewport)
{
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                           "notify::upper", G_CALLBACK (scroll_to_focus), viewport,
                           G_CONNECT_SWAPPED);
}
