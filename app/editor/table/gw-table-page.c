#include "editor/table/gw-table-page.h"

#include <glib/gi18n-lib.h>

#include "document/gw-text.h"
#include "editor/gw-notice-page.h"
#include "editor/gw-paths.h"
#include "editor/table/gw-encoding-form.h"
#include "kit/gw-table-uses.h"
#include "kit/table/gw-table-view.h"
#include "project/gw-project.h"

struct _GwTablePage
{
  GwPage parent_instance;

  GwTableView *view;
  GtkScrolledWindow *scroller;
  GtkMenuButton *table_menu;
  GtkLabel *table_fault;
  AdwBin *uses;
};

G_DEFINE_FINAL_TYPE (GwTablePage, gw_table_page, GW_TYPE_PAGE)

static char *
describe (const GwTable *table, const char *encoding)
{
  guint n_rows = gw_table_get_n_rows (table), n_columns = gw_table_get_n_columns (table);
  g_autofree char *rows =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u row", "%u rows", n_rows), n_rows);
  g_autofree char *columns = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u column", "%u columns", n_columns), n_columns);

  return g_strjoin (" · ", rows, columns, encoding, NULL);
}

static void
on_view_changed (GwTablePage *self)
{
  GwDocument *document = gw_page_get_document (GW_PAGE (self));
  const GwTable *table = gw_table_view_get_table (self->view);
  g_autofree char *text = table != NULL
                              ? describe (table, gw_document_get_encoding (document))
                              : gw_shorten_paths (gw_document_get_context (document),
                                                  gw_table_view_get_error (self->view)->message);

  gw_page_set_status (GW_PAGE (self), table != NULL ? text : NULL);
  gtk_label_set_text (self->table_fault, table != NULL ? "" : text);
  gtk_widget_set_visible (GTK_WIDGET (self->table_fault), table == NULL);
}

static GwPage *
table_page_new (GwWorkspace *workspace, GwDocument *document)
{
  GwTablePage *self =
      g_object_new (GW_TYPE_TABLE_PAGE, "workspace", workspace, "document", document, NULL);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/app/gridwit/Gridwit/gw-table-view.ui");

  self->view = GW_TABLE_VIEW (gw_table_view_new (workspace));
  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (self->view));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "table",
                                  gw_table_view_get_actions (self->view));
  gtk_menu_button_set_menu_model (self->table_menu,
                                  G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  adw_bin_set_child (self->uses, gw_table_uses_new (workspace, document));

  g_signal_connect_object (self->view, "changed", G_CALLBACK (on_view_changed), self,
                           G_CONNECT_SWAPPED);
  gw_table_view_set_document (self->view, document);
  gw_table_view_pick (self->view, 0);
  return GW_PAGE (self);
}

static GwPage *
ask_for_encoding (GwWorkspace *workspace, const char *path)
{
  GwPage *page = gw_notice_page_new (workspace, NULL, _ ("This Table Is Not UTF-8"),
                                     _ ("Choose the encoding in which its text reads right."));

  adw_status_page_set_child (ADW_STATUS_PAGE (adw_bin_get_child (ADW_BIN (page))),
                             gw_encoding_form_new (workspace, path));
  return page;
}

/* It is read before it is opened, so that a faulty file can be mended and tried again. */
GwPage *
gw_table_page_open (GwWorkspace *workspace, const char *path, GError **error)
{
  GwContext *context = gw_workspace_get_context (workspace);
  GwDocument *document = gw_context_find_document (context, path);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GwTable) table = NULL;

  if (document != NULL)
    return table_page_new (workspace, document);

  bytes = gw_context_read (context, path, error);
  if (bytes == NULL)
    return NULL;
  if (g_bytes_get_size (bytes) > 0 &&
      !g_utf8_validate_len (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL))
    return ask_for_encoding (workspace, path);

  table = gw_table_read (context, path, NULL, error);
  document = table != NULL ? gw_context_open (context, path, error) : NULL;
  return document != NULL ? table_page_new (workspace, document) : NULL;
}

static GtkWidget *
gw_table_page_locate (GwPage *page, const char *name, graphene_rect_t *bounds)
{
  GwTableView *view = GW_TABLE_PAGE (page)->view;

  return gw_table_view_locate (view, name, bounds) ? GTK_WIDGET (view) : NULL;
}

static char *
gw_table_page_query (GwPage *page, const char *name)
{
  return gw_table_view_query (GW_TABLE_PAGE (page)->view, name);
}

static gboolean
gw_table_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GW_TABLE_PAGE (widget)->view));
}

static void
gw_table_page_class_init (GwTablePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = gw_table_page_grab_focus;
  GW_PAGE_CLASS (klass)->locate = gw_table_page_locate;
  GW_PAGE_CLASS (klass)->query = gw_table_page_query;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-table-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GwTablePage, scroller);
  gtk_widget_class_bind_template_child (widget_class, GwTablePage, table_menu);
  gtk_widget_class_bind_template_child (widget_class, GwTablePage, table_fault);
  gtk_widget_class_bind_template_child (widget_class, GwTablePage, uses);
}

static void
gw_table_page_init (GwTablePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
