#include "editor/table/gw-encoding-form.h"

#include <glib/gi18n-lib.h>

#include "document/gw-text.h"
#include "editor/gw-paths.h"
#include "project/gw-project.h"
#include "table/gw-table.h"

#define SAMPLE_ROWS 4
#define SAMPLE_COLUMNS 8

static const struct
{
  const char *name;
  const char *label;
} encodings[] = {
  { "WINDOWS-1252", N_ ("Western European") },
  { "GB18030", N_ ("Simplified Chinese") },
  { "BIG5", N_ ("Traditional Chinese") },
  { "CP932", N_ ("Japanese, Shift JIS") },
  { "EUC-JP", N_ ("Japanese") },
  { "CP949", N_ ("Korean") },
  { "WINDOWS-1250", N_ ("Central European") },
  { "WINDOWS-1251", N_ ("Cyrillic") },
  { "WINDOWS-1253", N_ ("Greek") },
  { "WINDOWS-1254", N_ ("Turkish") },
  { "WINDOWS-1255", N_ ("Hebrew") },
  { "WINDOWS-1256", N_ ("Arabic") },
  { "WINDOWS-1257", N_ ("Baltic") },
  { "WINDOWS-1258", N_ ("Vietnamese") },
  { "CP874", N_ ("Thai") },
  { "MACINTOSH", N_ ("Western European") },
  { "UTF-16LE", N_ ("Unicode") },
  { "UTF-16BE", N_ ("Unicode") },
};

struct _GwEncodingForm
{
  AdwBin parent_instance;

  GwWorkspace *workspace;
  char *path;

  GtkDropDown *encoding;
  GtkStringList *encoding_names;
  GtkLabel *encoding_sample;
  GtkWidget *open_encoded;
};

G_DEFINE_FINAL_TYPE (GwEncodingForm, gw_encoding_form, ADW_TYPE_BIN)

static const char *
get_encoding (GwEncodingForm *self)
{
  return encodings[gtk_drop_down_get_selected (self->encoding)].name;
}

/* Row -1 is the header. */
static char *
join_row (const GwTable *table, int row)
{
  GString *line = g_string_new (NULL);

  for (guint column = 0; column < gw_table_get_n_columns (table); column++)
    {
      const char *cell =
          row < 0 ? gw_table_get_heading (table, column) : gw_table_get_cell (table, row, column);

      if (column < SAMPLE_COLUMNS || !g_str_is_ascii (cell))
        g_string_append_printf (line, "%s%s", column > 0 ? "  |  " : "", cell);
    }
  return g_strdelimit (g_string_free (line, FALSE), "\r\n", ' ');
}

/* The header, and the first rows in which the encoding matters. */
static char *
make_sample (const GwTable *table)
{
  g_autofree char *header = join_row (table, -1);
  GString *sample = g_string_new (header);

  for (guint row = 0, n_shown = 0; row < gw_table_get_n_rows (table) && n_shown < SAMPLE_ROWS;
       row++)
    {
      g_autofree char *line = join_row (table, row);

      if (row == 0 || !g_str_is_ascii (line))
        {
          g_string_append_printf (sample, "\n%s", line);
          n_shown++;
        }
    }
  return g_string_free (sample, FALSE);
}

static void
show_sample (GwEncodingForm *self)
{
  GwContext *context = gw_workspace_get_context (self->workspace);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwTable) table =
      gw_table_read_encoded (context, self->path, get_encoding (self), NULL, &error);
  g_autofree char *text =
      table != NULL ? make_sample (table) : gw_shorten_paths (context, error->message);

  gtk_label_set_text (self->encoding_sample, text);
  gtk_label_set_wrap (self->encoding_sample, table == NULL);
  gtk_label_set_ellipsize (self->encoding_sample,
                           table != NULL ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  gtk_widget_set_sensitive (self->open_encoded, table != NULL);
}

static void
open_table (GwEncodingForm *self)
{
  /* The table's page takes the place of this one. */
  g_autoptr (GwWorkspace) workspace = g_object_ref (self->workspace);
  GwContext *context = gw_workspace_get_context (workspace);
  GwDocument *document = gw_context_find_document (context, self->path);

  if (document == NULL)
    document = gw_context_open_encoded (context, self->path, get_encoding (self), NULL);
  if (document != NULL)
    gw_workspace_reveal (workspace, gw_document_get_root (document), FALSE);
  else
    show_sample (self);
}

GtkWidget *
gw_encoding_form_new (GwWorkspace *workspace, const char *path)
{
  GwEncodingForm *self = g_object_new (GW_TYPE_ENCODING_FORM, NULL);

  self->workspace = g_object_ref (workspace);
  self->path = g_strdup (path);
  g_signal_connect_object (self->encoding, "notify::selected", G_CALLBACK (show_sample), self,
                           G_CONNECT_SWAPPED);
  show_sample (self);
  return GTK_WIDGET (self);
}

static void
gw_encoding_form_finalize (GObject *object)
{
  GwEncodingForm *self = GW_ENCODING_FORM (object);

  g_object_unref (self->workspace);
  g_free (self->path);

  G_OBJECT_CLASS (gw_encoding_form_parent_class)->finalize (object);
}

static void
gw_encoding_form_class_init (GwEncodingFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_encoding_form_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-encoding-form.ui");
  gtk_widget_class_bind_template_child (widget_class, GwEncodingForm, encoding);
  gtk_widget_class_bind_template_child (widget_class, GwEncodingForm, encoding_names);
  gtk_widget_class_bind_template_child (widget_class, GwEncodingForm, encoding_sample);
  gtk_widget_class_bind_template_child (widget_class, GwEncodingForm, open_encoded);
  gtk_widget_class_bind_template_callback (widget_class, open_table);
}

static void
gw_encoding_form_init (GwEncodingForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    gtk_string_list_take (self->encoding_names,
                          g_strdup_printf ("%s (%s)", _ (encodings[i].label), encodings[i].name));
}
