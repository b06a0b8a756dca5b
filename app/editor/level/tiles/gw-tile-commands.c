#include "gw-tile-commands.h"

#include <glib/gi18n-lib.h>

#include "gw-painting.h"
#include "gw-region-view.h"
#include "gw-stamp-text.h"
#include "level/edits/gw-tile-areas.h"

#define MIME_TYPE "application/x-gridwit-tiles"

static GwLevelSession *
get_session (gpointer page)
{
  GwLevelSession *session = g_object_get_data (page, "gw-tile-session");

  gw_level_session_refresh (session);
  return session;
}

static const GwRegion *
get_selection (GwLevelSession *session)
{
  return gw_painting_get_layer (session) != NULL ? gw_painting_get (session)->selection : NULL;
}

static void
set_random (GSimpleAction *action, GVariant *state, gpointer page)
{
  GwLevelSession *session = get_session (page);

  gw_painting_get (session)->random = g_variant_get_boolean (state);
  g_simple_action_set_state (action, state);
  g_signal_emit_by_name (session, "changed");
}

static void
set_shape (GSimpleAction *action, GVariant *state, gpointer page)
{
  gw_painting_get (get_session (page))->ellipse =
      g_str_equal (g_variant_get_string (state, NULL), "ellipse");
  g_simple_action_set_state (action, state);
}

static void
select_whole (GwLevelSession *session, const GwRegion *except)
{
  const GwLayer *layer = gw_painting_get_layer (session);

  if (layer == NULL)
    return;

  GwRegion *cells = gw_layer_select_all (gw_level_session_get_level (session), layer);
  if (except != NULL)
    gw_region_subtract (cells, except);
  gw_painting_select (session, cells);
}

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  select_whole (get_session (page), NULL);
}

static void
select_none (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gw_painting_select (get_session (page), NULL);
}

static void
invert_selection (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  GwLevelSession *session = get_session (page);

  select_whole (session, get_selection (session));
}

static gboolean
copy_selection (GtkWidget *page)
{
  GwLevelSession *session = get_session (page);
  const GwRegion *selection = get_selection (session);
  g_autofree GwStamp *stamp = selection != NULL ? gw_painting_capture (session, selection) : NULL;

  if (stamp == NULL)
    return FALSE;

  g_autoptr (GBytes) bytes = gw_stamp_write (stamp, gw_level_session_get_level (session));
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes (MIME_TYPE, bytes);
  return gdk_clipboard_set_content (gtk_widget_get_clipboard (page), content);
}

static void
erase_selection (GwLevelSession *session, const char *name)
{
  GwHistory *history = gw_level_session_get_history (session);

  if (get_selection (session) == NULL || !gw_painting_check_layer (session))
    return;

  gw_history_begin (history, name);
  gw_painting_apply (session, get_selection (session));
  gw_history_commit (history);
  gw_painting_select (session, NULL);
}

static void
copy_tiles (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  copy_selection (page);
}

static void
cut_tiles (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  if (copy_selection (page))
    erase_selection (get_session (page), _ ("Cut Tiles"));
}

static void
delete_tiles (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  erase_selection (get_session (page), _ ("Delete Tiles"));
}

static void
tell_paste_failed (GtkWidget *page, const GError *error)
{
  gw_workspace_tell (gw_level_session_get_workspace (get_session (page)),
                     _ ("Cannot paste the tiles: %s"), error->message);
}

/* The selection and random mode go, as either would keep the stamp from being put down whole. */
static void
take_as_stamp (GtkWidget *page, GBytes *bytes)
{
  GwLevelSession *session = get_session (page);
  GwHistory *history = gw_level_session_get_history (session);
  g_autoptr (GError) error = NULL;

  gw_history_begin (history, _ ("Add Tileset"));
  GwStamp *stamp = gw_stamp_read (bytes, gw_level_session_get_document (session), &error);
  gw_history_commit (history);
  if (stamp == NULL)
    {
      tell_paste_failed (page, error);
      return;
    }

  gw_level_session_refresh (session);
  gw_painting_select (session, NULL);
  gw_level_session_set_stamp (session, stamp);
  if (gw_painting_get (session)->random)
    gtk_widget_activate_action (page, "level.random", NULL);
  gtk_widget_activate_action (page, "level.tool", "s", "stamp");
}

static void
on_clipboard_read (GObject *memory, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) page = data;
  g_autoptr (GError) error = NULL;
  gssize size = g_output_stream_splice_finish (G_OUTPUT_STREAM (memory), result, &error);

  if (gtk_widget_get_root (page) == NULL)
    return;
  if (size < 0)
    {
      tell_paste_failed (page, error);
      return;
    }

  g_autoptr (GBytes) bytes =
      g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
  take_as_stamp (page, bytes);
}

static void
on_clipboard_opened (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) page = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);

  if (stream != NULL)
    g_output_stream_splice_async (
        memory, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_clipboard_read, g_steal_pointer (&page));
  else if (gtk_widget_get_root (page) != NULL)
    tell_paste_failed (page, error);
}

static void
paste_tiles (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gdk_clipboard_read_async (gtk_widget_get_clipboard (page), (const char *[]){ MIME_TYPE, NULL },
                            G_PRIORITY_DEFAULT, NULL, on_clipboard_opened, g_object_ref (page));
}

static void
enable (GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                               enabled);
}

/* A disabled action lets its key pass on to the commands for objects. */
static void
follow_session (GActionMap *actions, GwLevelSession *session)
{
  gboolean on_tiles = gw_painting_get_layer (session) != NULL;
  gboolean selected = get_selection (session) != NULL;

  enable (actions, "select-all-tiles", on_tiles);
  enable (actions, "invert-tile-selection", on_tiles);
  enable (actions, "select-no-tiles", selected);
  enable (actions, "cut-tiles", selected);
  enable (actions, "copy-tiles", selected);
  enable (actions, "delete-tiles", selected);
}

static void
follow_clipboard (GActionMap *actions, GdkClipboard *clipboard)
{
  enable (actions, "paste-tiles",
          gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), MIME_TYPE));
}

static void
attach (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section)
{
  static const GActionEntry entries[] = {
    { "random", NULL, NULL, "false", set_random },
    { "fill-shape", NULL, "s", "'rectangle'", set_shape },
    { "select-all-tiles", select_all },
    { "select-no-tiles", select_none },
    { "invert-tile-selection", invert_selection },
    { "cut-tiles", cut_tiles },
    { "copy-tiles", copy_tiles },
    { "paste-tiles", paste_tiles },
    { "delete-tiles", delete_tiles },
  };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/app/gridwit/Gridwit/level/tiles/gw-tile-menu.ui");
  GdkClipboard *clipboard = gtk_widget_get_clipboard (page);

  g_object_set_data (G_OBJECT (page), "gw-tile-session", session);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), page);
  g_menu_append_submenu (section, _ ("_Tiles"),
                         G_MENU_MODEL (gtk_builder_get_object (builder, "tile_menu")));

  g_signal_connect_object (session, "changed", G_CALLBACK (follow_session), actions,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (clipboard, "changed", G_CALLBACK (follow_clipboard), actions,
                           G_CONNECT_SWAPPED);
  follow_session (actions, session);
  follow_clipboard (actions, clipboard);
}

static void
draw (const GwLevelView *view)
{
  const GwRegion *selection = get_selection (view->session);
  GwLevelView shifted = *view;

  if (selection == NULL)
    return;

  GwPoint offset = gw_painting_get_layer (view->session)->offset;
  cairo_translate (view->cr, offset.x, offset.y);
  graphene_rect_offset (&shifted.area, (float) -offset.x, (float) -offset.y);
  gw_level_view_draw_selection (&shifted, selection);
}

static char *
query (GwLevelSession *session, const char *name)
{
  const GwRegion *selection = gw_painting_get (session)->selection;

  if (g_str_equal (name, "selected-cells"))
    return g_strdup_printf ("%zu", selection != NULL ? gw_region_count (selection) : 0);
  return NULL;
}

static const GwLevelShortcut shortcuts[] = {
  { "d", "level.random" },
  { "<Control>a", "level.select-all-tiles" },
  { "<Control><Shift>a", "level.select-no-tiles" },
  { "<Control>i", "level.invert-tile-selection" },
  { "<Control>x", "level.cut-tiles" },
  { "<Control>c", "level.copy-tiles" },
  { "<Control>v", "level.paste-tiles" },
  { "Delete|KP_Delete|BackSpace", "level.delete-tiles" },
  { 0 },
};

const GwLevelFeature gw_tile_commands_feature = {
  .shortcuts = shortcuts,
  .attach = attach,
  .draw = draw,
  .query = query,
};
