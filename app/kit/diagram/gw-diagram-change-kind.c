/* Changes the kind of nodes in the diagram view, and says what that removed. */

#include <glib/gi18n-lib.h>

#include "kit/diagram/gw-diagram-view-private.h"
#include "plugin/gw-described.h"

static void
note_loss (GPtrArray *losses, const GwDescription *description, const char *label)
{
  const char *translated = gw_description_translate (description, label);

  if (!g_ptr_array_find_with_equal_func (losses, translated, g_str_equal, NULL))
    g_ptr_array_add (losses, (gpointer) translated);
}

/* Adds to `losses` the labels of the filled-in fields and of the rows that go. A row that goes with
 * the field that it held is not counted twice. */
static void
change_one_kind (GwDiagram *diagram,
                 const GwDiagramItem *item,
                 const GwKindSpec *kind,
                 GPtrArray *losses)
{
  const GwDescription *description = diagram->description;
  GwNode *node = item->node;
  g_autofree char *title = g_strdup (gw_described_get_title (description, node));
  g_autoptr (GPtrArray) filled = g_ptr_array_new ();
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  gboolean keeps_title;
  gboolean is_first_title = TRUE;

  GW_FOR_EACH_CHILD (child, node, NULL)
    if (gw_description_find_kind (description, child) != NULL)
      g_ptr_array_add (rows, child);
  GW_FOR_EACH_ATTRIBUTE (attribute, item->kind)
    if (gw_attribute_get (attribute, node) != NULL)
      {
        GwNode *row = gw_attribute_get_holder (attribute, node);

        while (row != node && gw_node_get_parent (row) != node)
          row = gw_node_get_parent (row);
        g_ptr_array_remove (rows, row);
        g_ptr_array_add (filled, (gpointer) attribute);
      }

  gw_diagram_change_kind (diagram, item, kind);
  keeps_title = g_strcmp0 (gw_described_get_title (description, node), title) == 0;

  for (guint i = 0; i < filled->len; i++)
    {
      const GwAttributeSpec *attribute = filled->pdata[i];
      gboolean is_title = attribute->use == GW_USE_TITLE && is_first_title;

      is_first_title &= !is_title;
      if (gw_attribute_get (attribute, node) == NULL && !(is_title && keeps_title))
        note_loss (losses, description, attribute->label);
    }
  for (guint i = 0; i < rows->len; i++)
    if (!gw_node_is_attached (rows->pdata[i]))
      note_loss (losses, description,
                 gw_description_find_kind (description, rows->pdata[i])->label);
}

static void
tell_losses (GwDiagramView *self, const GwKindSpec *kind, GPtrArray *losses)
{
  g_autofree char *list = NULL;

  g_ptr_array_add (losses, NULL);
  /* Translators: this parts the names of fields in a list. */
  list = g_strjoinv (_ (", "), (char **) losses->pdata);
  /* Translators: a kind of node, and a list of fields. */
  gw_workspace_tell (self->workspace, _ ("Removed what “%s” lacks: %s"),
                     gw_description_translate (self->diagram->description, kind->label), list);
}

void
gw_diagram_view_change_kind (GwDiagramView *self, const GPtrArray *items, const GwKindSpec *kind)
{
  GwHistory *history = gw_workspace_get_history (self->workspace);
  g_autoptr (GPtrArray) losses = g_ptr_array_new ();

  gw_history_begin (history, _ ("Change Kind"));
  for (guint i = 0; i < items->len; i++)
    if (gw_diagram_can_change_kind (self->diagram, items->pdata[i], kind))
      change_one_kind (self->diagram, items->pdata[i], kind, losses);
  gw_history_commit (history);
  if (losses->len > 0)
    tell_losses (self, kind, losses);
}
