#include "gw-level-subject.h"

#include <glib/gi18n-lib.h>

#include "editor/level/gw-level-feature.h"

#define STATE_KEY "gw-level-subject"

typedef struct
{
  GwSubject subject;
  /* Only compared. */
  gconstpointer stamp;
  gconstpointer layer;
  gconstpointer object;
  guint n_objects;
  gboolean on_tile_layer;
} State;

static State
read_state (GwLevelSession *session, GwSubject subject)
{
  g_autoptr (GPtrArray) objects = gw_level_session_list_objects (session);
  const GwObject *object = gw_level_session_get_object (session);
  const GwLayer *layer = gw_level_session_get_layer (session);

  return (State){ subject,
                  gw_level_session_get_stamp (session),
                  layer != NULL ? layer->node : NULL,
                  object != NULL ? object->node : NULL,
                  objects->len,
                  layer != NULL && layer->kind == GW_LAYER_TILES };
}

static void
store_state (GwLevelSession *session, const State *state)
{
  g_object_set_data_full (G_OBJECT (session), STATE_KEY, g_memdup2 (state, sizeof *state), g_free);
}

static GwSubject
judge (const State *old, const State *now)
{
  /* Choosing tiles goes back to a tile layer by itself. */
  gboolean resumed = old->subject == GW_SUBJECT_TILES && now->on_tile_layer && !old->on_tile_layer;

  if (now->object != NULL && (now->object != old->object || now->n_objects != old->n_objects))
    return GW_SUBJECT_OBJECTS;
  if (now->stamp != NULL && now->stamp != old->stamp)
    return GW_SUBJECT_TILES;
  if (now->layer != old->layer && !resumed)
    return GW_SUBJECT_LAYER;
  return old->subject == GW_SUBJECT_OBJECTS && now->object == NULL ? GW_SUBJECT_MAP : old->subject;
}

GwSubject
gw_level_session_follow_subject (GwLevelSession *session)
{
  const State *old = g_object_get_data (G_OBJECT (session), STATE_KEY);
  State now = read_state (session, GW_SUBJECT_MAP);

  if (old != NULL)
    now.subject = judge (old, &now);
  store_state (session, &now);
  return now.subject;
}

void
gw_level_session_inspect (GwLevelSession *session, GwSubject subject)
{
  const State *old = g_object_get_data (G_OBJECT (session), STATE_KEY);
  State now = read_state (session, subject);

  if (old != NULL && old->subject == subject)
    return;
  store_state (session, &now);
  g_signal_emit_by_name (session, "changed");
}

static void
show_map (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  gw_level_session_inspect (session, GW_SUBJECT_MAP);
}

static void
attach (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section)
{
  static const GActionEntry entries[] = { { "map-properties", show_map } };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), session);
  g_menu_append (section, _ ("Map _Properties"), "level.map-properties");
}

const GwLevelFeature gw_map_properties_feature = { .attach = attach };
