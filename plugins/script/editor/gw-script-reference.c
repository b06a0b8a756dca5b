#include "gw-script-reference.h"

#include "gw-script-name.h"
#include "kit/gw-labels.h"

#define NAME_KEY "gw-name"

struct _GwScriptReference
{
  AdwBin parent_instance;

  GtkEditable *reference_filter;
  GtkListBox *reference_list;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE (GwScriptReference, gw_script_reference, ADW_TYPE_BIN)

static GwScriptName *
get_name (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), NAME_KEY);
}

static GtkWidget *
make_row (GwScriptName *name)
{
  g_autofree char *call = g_strconcat (name->name, name->parameters, NULL);
  g_autofree char *id = g_strconcat ("name:", name->name, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "name", id, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), gw_wrapping_label_new (call, "monospace"));
  gtk_box_append (GTK_BOX (box), gw_hint_label_new (name->summary));
  g_object_set_data_full (G_OBJECT (row), NAME_KEY, g_object_ref (name), g_object_unref);
  return row;
}

static gboolean
are_alike (const GwScriptName *a, const GwScriptName *b)
{
  return a->kind == b->kind && g_str_equal (a->name, b->name) &&
         g_strcmp0 (a->parameters, b->parameters) == 0 && g_str_equal (a->summary, b->summary);
}

static gboolean
is_among (const GwScriptName *name, const GPtrArray *names, guint first)
{
  for (guint i = first; i < names->len; i++)
    if (((GwScriptName *) names->pdata[i])->summary != NULL && are_alike (name, names->pdata[i]))
      return TRUE;
  return FALSE;
}

/* It is called after each rest in typing, so the rows that are still right stay. */
void
gw_script_reference_show (GwScriptReference *self, const GPtrArray *names)
{
  GtkListBoxRow *row;
  int position = 0;

  for (guint i = 0; i < names->len; i++)
    {
      GwScriptName *name = names->pdata[i];

      if (name->summary == NULL)
        continue;

      while ((row = gtk_list_box_get_row_at_index (self->reference_list, position)) != NULL &&
             !is_among (get_name (row), names, i))
        gtk_list_box_remove (self->reference_list, GTK_WIDGET (row));
      if (row == NULL || !are_alike (get_name (row), name))
        gtk_list_box_insert (self->reference_list, make_row (name), position);
      position++;
    }
  while ((row = gtk_list_box_get_row_at_index (self->reference_list, position)) != NULL)
    gtk_list_box_remove (self->reference_list, GTK_WIDGET (row));
}

static gboolean
is_wanted (GtkListBoxRow *row, gpointer data)
{
  GwScriptReference *self = data;
  g_autofree char *text = g_strconcat (get_name (row)->name, "\n", get_name (row)->summary, NULL);
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autofree char *wanted = g_utf8_casefold (gtk_editable_get_text (self->reference_filter), -1);

  return strstr (folded, wanted) != NULL;
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  GwNameKind kind = get_name (row)->kind;

  if (before != NULL && get_name (before)->kind == kind)
    gtk_list_box_row_set_header (row, NULL);
  else if (gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (
        row, gw_wrapping_label_new (gw_name_kind_get_title (kind), "caption-heading"));
}

static void
on_filter_changed (GwScriptReference *self)
{
  gtk_list_box_invalidate_filter (self->reference_list);
}

static void
on_row_activated (GwScriptReference *self, GtkListBoxRow *row)
{
  g_signal_emit (self, picked_signal, 0, get_name (row));
}

static void
gw_script_reference_class_init (GwScriptReferenceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  picked_signal = g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, GW_TYPE_SCRIPT_NAME);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/script/gw-script-reference.ui");
  gtk_widget_class_bind_template_child (widget_class, GwScriptReference, reference_filter);
  gtk_widget_class_bind_template_child (widget_class, GwScriptReference, reference_list);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
gw_script_reference_init (GwScriptReference *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_filter_func (self->reference_list, is_wanted, self, NULL);
  gtk_list_box_set_header_func (self->reference_list, update_header, NULL, NULL);
}

GtkWidget *
gw_script_reference_new (void)
{
  return g_object_new (GW_TYPE_SCRIPT_REFERENCE, NULL);
}
