/* Cutting, copying and pasting objects, within a map and between maps. */

#include "gw-object-features.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "editor/level/gw-level-objects.h"
#include "level/edits/gw-object-edit.h"
#include "level/edits/gw-object-transform.h"

/* The path of the map that the objects came from, and the text of their excerpt. */
typedef struct
{
  char *path;
  char *text;
} GwObjectClip;

static GwObjectClip *
copy_clip (const GwObjectClip *clip)
{
  GwObjectClip copy = { g_strdup (clip->path), g_strdup (clip->text) };

  return g_memdup2 (&copy, sizeof copy);
}

static void
free_clip (GwObjectClip *clip)
{
  g_free (clip->path);
  g_free (clip->text);
  g_free (clip);
}

static GType gw_object_clip_get_type (void);
G_DEFINE_BOXED_TYPE (GwObjectClip, gw_object_clip, copy_clip, free_clip)

gboolean
gw_excerpt_read (GwExcerpt *excerpt, GwLevelSession *session, const char *path, const char *text)
{
  GwContext *context = gw_workspace_get_context (gw_level_session_get_workspace (session));

  excerpt->document = gw_document_parse_text (context, path, text, NULL);
  if (excerpt->document != NULL)
    excerpt->level = gw_level_load (excerpt->document, NULL, NULL);
  return excerpt->level != NULL && excerpt->level->objects->len > 0;
}

void
gw_excerpt_clear (GwExcerpt *excerpt)
{
  g_clear_pointer (&excerpt->level, gw_level_unref);
  g_clear_pointer (&excerpt->document, gw_document_free);
}

GwPoint
gw_excerpt_aim (const GwExcerpt *excerpt, GwLevelSession *session, GwPoint place, gboolean snap)
{
  const GPtrArray *objects = excerpt->level->objects;
  GwObjectFrame frame = gw_objects_get_frame (excerpt->level, objects);
  GwPoint shift =
      gw_point_subtract (place, gw_object_frame_get_point (&frame, (GwPoint){ 0.5, 0.5 }));
  GwPoint origin = gw_point_subtract (gw_object_get_axes (excerpt->level, objects->pdata[0]).corner,
                                      gw_level_session_get_object_offset (session));

  if (!snap)
    return (GwPoint){ round (shift.x), round (shift.y) };
  return gw_level_snap_shift (gw_level_session_get_level (session), origin, shift);
}

void
gw_excerpt_insert (const GwExcerpt *excerpt,
                   GwLevelSession *session,
                   GwPoint shift,
                   const char *name)
{
  if (!gw_level_session_may_add_object (session))
    return;

  gw_history_begin (gw_level_session_get_history (session), name);
  g_autoptr (GPtrArray) nodes = gw_level_copy_objects (
      gw_level_session_get_level (session), gw_level_session_require_object_layer (session),
      excerpt->level, excerpt->level->objects, shift);
  gw_history_commit (gw_level_session_get_history (session));
  gw_level_session_select_many (session, nodes);
}

static GdkClipboard *
get_clipboard (void)
{
  return gdk_display_get_clipboard (gdk_display_get_default ());
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  const GwLevel *level = gw_level_session_get_level (session);
  g_autoptr (GPtrArray) objects = gw_level_session_list_objects (session);
  g_autofree char *text = gw_level_excerpt_objects (level, objects);
  GwObjectClip clip = { (char *) gw_document_get_path (level->document), text };

  gdk_clipboard_set (get_clipboard (), gw_object_clip_get_type (), &clip);
}

static void
cut (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  copy (action, parameter, session);
  gtk_widget_activate_action (gw_level_session_get_page (session), "level.delete-objects", NULL);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  GdkContentProvider *content = gdk_clipboard_get_content (get_clipboard ());
  g_auto (GValue) value = G_VALUE_INIT;
  g_auto (GwExcerpt) excerpt = { 0 };
  GwPoint place, shift = { 0, 0 };

  g_value_init (&value, gw_object_clip_get_type ());
  if (content == NULL || !gdk_content_provider_get_value (content, &value, NULL))
    return;

  const GwObjectClip *clip = g_value_get_boxed (&value);
  if (!gw_excerpt_read (&excerpt, session, clip->path, clip->text))
    return;

  if (g_str_equal (g_action_get_name (G_ACTION (action)), "paste-objects") &&
      gw_level_session_get_aim (session, &place))
    shift = gw_excerpt_aim (&excerpt, session, place, gw_level_session_snaps (session, 0));
  gw_excerpt_insert (&excerpt, session, shift, _ ("Paste Objects"));
  gtk_widget_activate_action (gw_level_session_get_page (session), "level.tool", "s", "select");
}

static void
update_copying (GwLevelSession *session, GActionMap *actions)
{
  gw_enable_action (actions, "cut-objects", gw_level_session_holds_objects (session));
  gw_enable_action (actions, "copy-objects", gw_level_session_holds_objects (session));
}

static void
update_pasting (GdkClipboard *clipboard, GActionMap *actions)
{
  gboolean filled = gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard),
                                                       gw_object_clip_get_type ());

  gw_enable_action (actions, "paste-objects", filled);
  gw_enable_action (actions, "paste-objects-in-place", filled);
}

static void
attach (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section)
{
  static const GActionEntry entries[] = {
    { "cut-objects", cut },
    { "copy-objects", copy },
    { "paste-objects", paste },
    { "paste-objects-in-place", paste },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), session);
  g_signal_connect_object (session, "changed", G_CALLBACK (update_copying), actions, 0);
  g_signal_connect_object (get_clipboard (), "changed", G_CALLBACK (update_pasting), actions, 0);
  update_copying (session, actions);
  update_pasting (get_clipboard (), actions);
}

static const GwLevelShortcut shortcuts[] = {
  { "<Control>x", "level.cut-objects" },
  { "<Control>c", "level.copy-objects" },
  { "<Control>v", "level.paste-objects" },
  { "<Control><Shift>v", "level.paste-objects-in-place" },
  { NULL },
};

const GwLevelFeature gw_object_clipboard_feature = { .shortcuts = shortcuts, .attach = attach };
