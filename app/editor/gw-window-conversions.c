#include "editor/gw-window-conversions.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/gw-files.h"
#include "editor/gw-notice-page.h"
#include "kit/gw-dialogs.h"
#include "plugin/gw-conversions.h"

#define MAX_WARNINGS_LISTED 8

void
gw_filter_add_importable (GtkFileFilter *filter, const GwContext *context)
{
  g_autoptr (GArray) offers =
      gw_context_list_offers (context, GW_IMPORTER_TABLE, GW_IMPORTER_REVISION);

  for (guint i = 0; i < offers->len; i++)
    {
      const GwImporterTable *importer = g_array_index (offers, GwOffer, i).table;

      gtk_file_filter_add_suffix (filter, importer->suffix + 1);
    }
}

void
gw_window_import (GwWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  GwDocument *document = gw_context_create_from (gw_window_get_context (self), path, &error);
  g_autofree char *source_name = g_filename_display_basename (path);
  g_autofree char *name = NULL;

  if (document == NULL)
    {
      gw_window_show_error (self, _ ("Cannot Import"), error);
      return;
    }

  name = g_filename_display_basename (gw_document_get_path (document));
  gw_window_show_file (self, gw_document_get_path (document));
  gw_window_tell (self, _ ("Imported “%s” as “%s”"), source_name, name);
}

GwPage *
gw_window_make_import_page (GwWindow *self, const char *path)
{
  GwPage *page = gw_notice_page_new (
      self->workspace, "document-open-symbolic", _ ("Import to Edit"),
      _ ("This file is in another program's format. It plays as it is, and is never changed. "
         "Importing makes a copy that you can edit and give to agents in its place."));
  GtkWidget *button = gtk_button_new_with_mnemonic (_ ("_Import"));

  gtk_widget_set_halign (button, GTK_ALIGN_CENTER);
  gtk_widget_set_tooltip_text (button, _ ("Make a Copy to Edit"));
  gtk_widget_add_css_class (button, "pill");
  gtk_widget_add_css_class (button, "suggested-action");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "^ay", path);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.import-path");
  adw_status_page_set_child (ADW_STATUS_PAGE (adw_bin_get_child (ADW_BIN (page))), button);
  return page;
}

static void
import_chosen (GtkWidget *window, const char *path)
{
  if (gw_window_finish_editing (GW_WINDOW (window)))
    gw_window_import (GW_WINDOW (window), path);
}

static void
import (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwContext *context = gw_window_get_context (data);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Other Programs' Behaviours"));
  gw_filter_add_importable (filter, context);
  gw_choose_file (data, GW_CHOOSE_OPEN, _ ("Import into the Project"),
                  gw_context_get_project_folder (context), filter, import_chosen);
}

static void
import_path (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  import_chosen (data, g_variant_get_bytestring (parameter));
}

static GwDocument *
get_current_document (GwWindow *self)
{
  GwPage *page = gw_panes_get_current (self->panes);

  return page != NULL ? gw_page_get_document (page) : NULL;
}

static void
show_losses (GwWindow *self, const GwProblems *problems)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) losses = NULL;
  guint count = gw_problems_get_length (problems);

  for (guint i = 0; i < MIN (count, MAX_WARNINGS_LISTED); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n\n" : "",
                            gw_problems_get (problems, i)->message);
  if (count > MAX_WARNINGS_LISTED)
    g_string_append (text, "\n…");
  losses = g_error_new_literal (GW_ERROR, GW_ERROR_UNSUPPORTED, text->str);
  gw_window_show_error (self, _ ("Exported, with Differences"), losses);
}

static void
export_chosen (GtkWidget *window, const char *path)
{
  GwWindow *self = GW_WINDOW (window);
  GwDocument *document = get_current_document (self);
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GError) error = NULL;

  if (document == NULL || !gw_window_finish_editing (self))
    return;

  if (!gw_document_export (document, path, problems, &error))
    gw_window_show_error (self, _ ("Cannot Export"), error);
  else if (gw_problems_get_length (problems) > 0)
    show_losses (self, problems);
  else
    gw_window_tell (self, _ ("Exported to “%s”"), path);
}

static char *
suggest_path (const GwDocument *document, const GwExporterTable *exporter)
{
  const char *path = gw_document_get_path (document);
  const char *suffix = gw_document_get_description (document)->suffix;
  g_autofree char *stem =
      g_strndup (path, strlen (path) - (gw_file_has_suffix (path, suffix) ? strlen (suffix) : 0));

  return g_strconcat (stem, exporter->suffix, NULL);
}

static void
export_as (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwDocument *document = get_current_document (data);
  g_autoptr (GArray) offers = gw_document_list_exporters (document);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_autoptr (GString) formats = g_string_new (NULL);
  g_autofree char *path = suggest_path (document, g_array_index (offers, GwOffer, 0).table);

  for (guint i = 0; i < offers->len; i++)
    {
      const GwOffer *offer = &g_array_index (offers, GwOffer, i);
      const GwExporterTable *exporter = offer->table;

      g_string_append_printf (formats, "%s%s (*%s)", i > 0 ? ", " : "",
                              gw_plugin_translate (offer->plugin, exporter->label),
                              exporter->suffix);
      gtk_file_filter_add_suffix (filter, exporter->suffix + 1);
    }
  gtk_file_filter_set_name (filter, formats->str);
  gw_choose_file (data, GW_CHOOSE_SAVE, _ ("Export As"), path, filter, export_chosen);
}

static void
export_as_path (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  export_chosen (data, g_variant_get_bytestring (parameter));
}

void
gw_window_update_conversions (GwWindow *self)
{
  GwDocument *document = get_current_document (self);
  g_autoptr (GArray) exporters = document != NULL ? gw_document_list_exporters (document) : NULL;
  g_autoptr (GArray) importers = gw_context_list_offers (gw_window_get_context (self),
                                                         GW_IMPORTER_TABLE, GW_IMPORTER_REVISION);

  gw_window_enable_action (self, "export-as", exporters != NULL && exporters->len > 0);
  gw_window_enable_action (self, "import", importers->len > 0);
  gw_window_enable_action (self, "import-path", importers->len > 0);
}

void
gw_window_init_conversions (GwWindow *self)
{
  static const GActionEntry actions[] = {
    { "export-as", export_as },
    { "export-as-path", export_as_path, "ay" },
    { "import", import },
    { "import-path", import_path, "ay" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gw_window_enable_action (self, "export-as", FALSE);
  gw_window_enable_action (self, "import", FALSE);
  gw_window_enable_action (self, "import-path", FALSE);
}
