/* New levels, behaviours, tables and projects. */

#include <glib/gi18n-lib.h>

#include "editor/gw-new-form.h"
#include "editor/gw-starter.h"
#include "editor/gw-window-private.h"
#include "editor/tileset/gw-new-tileset.h"
#include "editor/tileset/gw-tileset-images.h"
#include "editor/welcome/gw-project-form.h"
#include "kit/gw-dialogs.h"
#include "kit/gw-labels.h"
#include "plugin/gw-checked-files.h"
#include "plugin/gw-registry.h"

static void
on_form_answered (GtkWidget *window, const char *id, GtkWidget *form)
{
  g_autoptr (GError) error = NULL;
  GwDocument *document;

  if (!g_str_equal (id, "create"))
    return;

  document = gw_new_form_create (GW_NEW_FORM (form), &error);
  if (document != NULL)
    gw_window_show_file (GW_WINDOW (window), gw_document_get_path (document));
  else
    gw_window_show_error (GW_WINDOW (window), _ ("Cannot Create the File"), error);
}

static void
ask_with_form (GwWindow *self, const char *heading, GtkWidget *form)
{
  const GwAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "create", _ ("C_reate"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  gw_ask (GTK_WIDGET (self), heading, NULL, form, answers, on_form_answered);
}

static void
new_level (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;
  g_auto (GStrv) tilesets = gw_project_list_get_paths (self->project_list, GW_FILE_TILESET);

  ask_with_form (self, _ ("New Level"),
                 gw_new_form_new_level (self->workspace, (const char *const *) tilesets));
}

static void
new_table (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;

  ask_with_form (self, _ ("New Table"),
                 gw_new_form_new_file (self->workspace, NULL, "table", GW_TABLE_SUFFIX));
}

static void
show_new_tileset (GtkWidget *window, GwDocument *document)
{
  gw_window_show_file (GW_WINDOW (window), gw_document_get_path (document));
}

void
gw_window_ask_for_tileset (GtkWidget *window, const char *image_path)
{
  GwWindow *self = GW_WINDOW (window);

  gw_ask_for_new_tileset (window, self->workspace,
                          gw_context_get_project_folder (gw_window_get_context (self)), image_path,
                          (GwCell){ GW_STARTER_TILE_SIZE, GW_STARTER_TILE_SIZE }, show_new_tileset);
}

static void
new_tileset (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GtkFileFilter) filter = gw_image_filter_new ();

  gw_choose_file (data, GW_CHOOSE_OPEN, _ ("Choose an Image of Tiles"),
                  gw_context_get_project_folder (gw_window_get_context (data)), filter,
                  gw_window_ask_for_tileset);
}

static void
new_collection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_window_ask_for_tileset (data, NULL);
}

static void
new_behaviour (GSimpleAction *action, GVariant *suffix, gpointer data)
{
  GwWindow *self = data;
  const GPtrArray *descriptions = gw_context_get_descriptions (gw_window_get_context (self));

  for (guint i = 0; i < descriptions->len; i++)
    {
      const GwDescription *description = descriptions->pdata[i];

      if (g_str_equal (description->suffix, g_variant_get_string (suffix, NULL)))
        {
          /* Translators: %s is a kind of behaviour. */
          g_autofree char *heading = g_strdup_printf (
              _ ("New %s"), gw_description_translate (description, description->label));

          ask_with_form (self, heading, gw_new_form_new_behaviour (self->workspace, description));
          return;
        }
    }
}

static void
append_item (GMenu *menu, const char *name, const char *action, const char *target)
{
  g_autofree char *label = g_strconcat (name, "…", NULL);

  gw_menu_append_plain (menu, label, action, g_variant_new_string (target));
}

void
gw_window_offer_behaviours (GwWindow *self)
{
  const GwContext *context = gw_window_get_context (self);
  const GPtrArray *descriptions = gw_context_get_descriptions (context);

  for (guint i = 0; i < descriptions->len; i++)
    {
      const GwDescription *description = descriptions->pdata[i];
      g_autofree char *name = g_strconcat ("new", description->suffix, NULL);

      append_item (gw_context_is_only_checked (context, name) ? self->new_checked_menu
                                                              : self->new_behaviour_menu,
                   gw_description_translate (description, description->label), "win.new-behaviour",
                   description->suffix);
    }
}

static void
new_project (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_ask_for_new_project (data);
}

void
gw_window_init_new (GwWindow *self)
{
  static const GActionEntry actions[] = {
    { "new-behaviour", new_behaviour, "s" },
    { "new-collection", new_collection },
    { "new-level", new_level },
    { "new-project", new_project },
    { "new-table", new_table },
    { "new-tileset", new_tileset },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
