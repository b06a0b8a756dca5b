/* The rows below an element's fields: which children are listed, adding one and removing one. */

#include <glib/gi18n-lib.h>

#include "kit/forms/gw-node-form-private.h"
#include "plugin/gw-described.h"

/* The field, of this form or of one round it, whose value is stored in `element`. */
static GwField *
find_field_held_by (GwNodeForm *self, const GwNode *element)
{
  for (GwNodeForm *form = self; form != NULL; form = form->outer)
    for (guint i = 0; i < form->fields->len; i++)
      if (gw_attribute_get_holder (&form->kind->attributes[i], form->node) == element)
        return form->fields->pdata[i];
  return NULL;
}

/* Whether fields already show all that is in `element`. */
static gboolean
is_shown_as_fields (GwNodeForm *self, const GwNode *element)
{
  for (guint i = 0; i < gw_node_get_n_attributes (element); i++)
    if (!gw_node_form_has_field_for (self, element, gw_node_get_attribute_name (element, i)))
      return FALSE;
  GW_FOR_EACH_CHILD (child, element, NULL)
    if (!is_shown_as_fields (self, child))
      return FALSE;
  return gw_node_get_child (element, NULL) != NULL || find_field_held_by (self, element) != NULL;
}

static gboolean
is_shown_elsewhere (GwNodeForm *self, const GwNode *element)
{
  const GwVariablesSpec *variables = self->description->variables;

  return is_shown_as_fields (self, element) ||
         (self->kind->role == GW_ROLE_ROOT && variables != NULL &&
          gw_node_is (element, variables->container));
}

/* An embedded behaviour has no diagram, so its nodes and edges are rows too. */
static gboolean
lists_as_row (GwNodeForm *self, const GwKindSpec *kind)
{
  return kind->role == GW_ROLE_ROW ||
         gw_node_get_parent (gw_described_find_root (self->description, self->node)) != NULL;
}

/* Elements that the description does not list only group their children. `forms` has the present
 * rows by their elements. Returns whether any were left out. */
static gboolean
collect_rows (GwNodeForm *self, const GwNode *parent, GHashTable *forms, GPtrArray *rows)
{
  gboolean has_more = FALSE;

  GW_FOR_EACH_CHILD (child, parent, NULL)
    {
      const GwKindSpec *kind = gw_description_find_kind (self->description, child);

      if (kind == NULL)
        has_more |= collect_rows (self, child, forms, rows);
      else if (!lists_as_row (self, kind))
        continue;
      else if (gw_node_form_shows_more (self) || !is_shown_elsewhere (self, child) ||
               gw_node_form_part_has_focus (g_hash_table_lookup (forms, child)))
        g_ptr_array_add (rows, child);
      else
        has_more = TRUE;
    }
  return has_more;
}

gboolean
gw_node_form_refresh_rows (GwNodeForm *self)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  g_autoptr (GHashTable) unused = g_hash_table_new (NULL, NULL);
  GtkWidget *previous = NULL;
  GtkWidget *row;
  gboolean has_more;

  FOR_EACH_ROW_FORM (form, self)
    g_hash_table_insert (unused, GW_NODE_FORM (form)->node, form);
  has_more = collect_rows (self, self->node, unused, nodes);

  for (guint i = 0; i < nodes->len; i++)
    {
      GwNode *node = nodes->pdata[i];

      row = g_hash_table_lookup (unused, node);
      if (row != NULL && gw_node_form_fits (GW_NODE_FORM (row), node))
        gw_node_form_refresh (GW_NODE_FORM (row));
      else
        row = gw_node_form_new (self->workspace, node, self, self->namings);
      if (gtk_widget_get_parent (row) == NULL || gtk_widget_get_prev_sibling (row) != previous)
        gtk_widget_insert_after (row, self->rows, previous);
      previous = row;
    }

  while ((row = gtk_widget_get_last_child (self->rows)) != previous)
    gtk_box_remove (GTK_BOX (self->rows), row);
  gtk_widget_set_visible (self->rows, nodes->len > 0);
  return has_more;
}

static void
add_row (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwNodeForm *self = GW_NODE_FORM (widget);
  GwHistory *history = gw_workspace_get_history (self->workspace);
  const GwKindSpec *kind = self->row_kinds->pdata[g_variant_get_uint32 (parameter)];
  g_autofree char *name =
      g_strdup_printf (_ ("Add %s"), gw_description_translate (self->description, kind->label));
  GwNode *node;

  gw_history_begin (history, name);
  node = gw_described_add (self->description, self->node, kind, NULL);
  gw_node_form_tell_of_edit (self);
  gw_history_commit (history);

  gw_node_form_refresh_rows (self);
  if (find_field_held_by (self, node) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (find_field_held_by (self, node)));
  FOR_EACH_ROW_FORM (form, self)
    if (GW_NODE_FORM (form)->node == node)
      gw_node_form_focus (GW_NODE_FORM (form));
}

static void
remove_row (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwNodeForm *self = GW_NODE_FORM (widget);
  GwHistory *history = gw_workspace_get_history (self->workspace);
  g_autofree char *name = g_strdup_printf (
      _ ("Remove %s"), gw_description_translate (self->description, self->kind->label));

  if (!gw_node_is_attached (self->node))
    return;

  gw_history_begin (history, name);
  gw_described_remove (self->description, self->node);
  gw_node_form_tell_of_edit (self);
  gw_history_commit (history);
}

GMenu *
gw_node_form_make_add_menu (GwNodeForm *self)
{
  GMenu *menu = g_menu_new ();

  self->row_kinds = gw_described_list_kinds (self->description, gw_node_get_document (self->node));
  for (guint i = 0; i < self->row_kinds->len; i++)
    {
      const GwKindSpec *kind = self->row_kinds->pdata[i];
      g_autofree char *action = g_strdup_printf ("form.add-row(uint32 %u)", i);

      if (lists_as_row (self, kind) && gw_kind_holds (self->kind, kind))
        g_menu_append (menu, gw_description_translate (self->description, kind->label), action);
    }
  return menu;
}

void
gw_node_form_install_row_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "form.add-row", "u", add_row);
  gtk_widget_class_install_action (klass, "form.remove-row", NULL, remove_row);
}
