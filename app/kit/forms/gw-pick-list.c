#include "kit/forms/gw-pick-list.h"

#include <string.h>

#include "kit/gw-labels.h"

/* A list of up to this many is read at a glance. */
#define MAX_WITHOUT_SEARCH 7

struct _GwPickList
{
  GtkPopover parent_instance;

  GtkWidget *pick_search;
  GtkListBox *pick_rows;
  GPtrArray *values; /* these two have one for each row */
  GPtrArray *groups;
  const char *group;
};

G_DEFINE_FINAL_TYPE (GwPickList, gw_pick_list, GTK_TYPE_POPOVER)

static guint picked_signal;

static const char *
get_group (GwPickList *self, GtkListBoxRow *row)
{
  return row != NULL ? self->groups->pdata[gtk_list_box_row_get_index (row)] : NULL;
}

static gboolean
holds_search (GwPickList *self, const char *text)
{
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (self->pick_search));
  g_autofree char *part = g_utf8_casefold (typed, -1);
  g_autofree char *folded = g_utf8_casefold (text, -1);

  return strstr (folded, part) != NULL;
}

static gboolean
matches_search (GtkListBoxRow *row, gpointer user_data)
{
  GwPickList *self = user_data;

  return holds_search (self, self->values->pdata[gtk_list_box_row_get_index (row)]) ||
         (get_group (self, row) != NULL && holds_search (self, get_group (self, row)));
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer user_data)
{
  const char *group = get_group (user_data, row);
  GtkWidget *header;

  if (group == NULL || g_strcmp0 (group, get_group (user_data, before)) == 0)
    gtk_list_box_row_set_header (row, NULL);
  else if (gtk_list_box_row_get_header (row) == NULL)
    {
      header = gw_wrapping_label_new (group, "heading");
      g_object_set (header, "margin-start", 14, "margin-top", 6, "margin-bottom", 3, NULL);
      gtk_list_box_row_set_header (row, header);
    }
}

static void
on_search_changed (GwPickList *self)
{
  gtk_list_box_invalidate_filter (self->pick_rows);
}

static void
pick_row (GwPickList *self, GtkListBoxRow *row)
{
  g_autofree char *value = g_strdup (self->values->pdata[gtk_list_box_row_get_index (row)]);

  gtk_popover_popdown (GTK_POPOVER (self));
  g_signal_emit (self, picked_signal, 0, value);
}

/* A value that matches comes before one whose title does. */
static void
pick_first (GwPickList *self)
{
  GtkListBoxRow *first = NULL;

  for (guint i = 0; i < self->values->len; i++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->pick_rows, i);

      if (holds_search (self, self->values->pdata[i]))
        {
          first = row;
          break;
        }
      if (first == NULL && matches_search (row, self))
        first = row;
    }
  if (first != NULL)
    pick_row (self, first);
}

static void
gw_pick_list_finalize (GObject *object)
{
  g_ptr_array_unref (GW_PICK_LIST (object)->values);
  g_ptr_array_unref (GW_PICK_LIST (object)->groups);
  G_OBJECT_CLASS (gw_pick_list_parent_class)->finalize (object);
}

static void
gw_pick_list_class_init (GwPickListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_pick_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-pick-list.ui");
  gtk_widget_class_bind_template_child (widget_class, GwPickList, pick_search);
  gtk_widget_class_bind_template_child (widget_class, GwPickList, pick_rows);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, pick_first);
  gtk_widget_class_bind_template_callback (widget_class, pick_row);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);

  picked_signal = g_signal_new ("picked", GW_TYPE_PICK_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
gw_pick_list_init (GwPickList *self)
{
  self->values = g_ptr_array_new_with_free_func (g_free);
  self->groups = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_header_func (self->pick_rows, update_header, self, NULL);
  gtk_list_box_set_filter_func (self->pick_rows, matches_search, self, NULL);
}

GtkWidget *
gw_pick_list_new (void)
{
  return g_object_new (GW_TYPE_PICK_LIST, NULL);
}

void
gw_pick_list_clear (GwPickList *self)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->pick_rows, 0)) != NULL)
    gtk_list_box_remove (self->pick_rows, GTK_WIDGET (row));
  g_ptr_array_set_size (self->values, 0);
  g_ptr_array_set_size (self->groups, 0);
  self->group = NULL;
  gtk_editable_set_text (GTK_EDITABLE (self->pick_search), "");
  gtk_widget_set_visible (self->pick_search, FALSE);
}

void
gw_pick_list_set_group (GwPickList *self, const char *title)
{
  self->group = title;
}

void
gw_pick_list_add (GwPickList *self, const char *value, const char *explanation)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, "margin-top", 3, "margin-bottom", 3, NULL);

  gtk_box_append (GTK_BOX (box), gw_wrapping_label_new (value, NULL));
  if (explanation != NULL)
    gtk_box_append (GTK_BOX (box), gw_hint_label_new (explanation));

  g_ptr_array_add (self->values, g_strdup (value));
  g_ptr_array_add (self->groups, (gpointer) self->group);
  gtk_list_box_append (self->pick_rows, box);
  gtk_widget_set_visible (self->pick_search, self->values->len > MAX_WITHOUT_SEARCH);
}
