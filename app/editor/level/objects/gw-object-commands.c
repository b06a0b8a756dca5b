/* The commands that change the selected objects. */

#include "gw-object-features.h"

#include <glib/gi18n-lib.h>

#include "editor/level/gw-level-objects.h"
#include "level/edits/gw-object-edit.h"
#include "level/edits/gw-object-transform.h"

#define SNAP_KEY "gw-snap-action"

/* What a command works on. It runs within a transaction. */
typedef struct
{
  GwLevelSession *session;
  const GwLevel *level;
  GPtrArray *objects;
  int argument;
  GPtrArray *selection; /* the GwNodes to select afterwards, or NULL */
} Job;

typedef struct
{
  const char *name;
  const char *step; /* N_() */
  void (*run) (Job *job);
  int argument; /* -1 if the action has one */
} Command;

static GwPoint
get_centre (const Job *job)
{
  GwObjectFrame frame = gw_objects_get_frame (job->level, job->objects);

  return gw_object_frame_get_point (&frame, (GwPoint){ 0.5, 0.5 });
}

static void
duplicate (Job *job)
{
  job->selection =
      gw_level_copy_objects (job->level, NULL, job->level, job->objects, (GwPoint){ 0, 0 });
}

static void
delete_objects (Job *job)
{
  for (guint i = 0; i < job->objects->len; i++)
    gw_node_remove (((const GwObject *) job->objects->pdata[i])->node);
}

static void
flip (Job *job)
{
  GwPoint centre = get_centre (job);

  for (guint i = 0; i < job->objects->len; i++)
    gw_object_flip (job->level, job->objects->pdata[i], centre, job->argument);
}

static void
rotate (Job *job)
{
  GwPoint centre = get_centre (job);

  for (guint i = 0; i < job->objects->len; i++)
    gw_object_rotate (job->level, job->objects->pdata[i], centre, job->argument);
}

static void
restack (Job *job)
{
  const GwLayer *layer = ((const GwObject *) job->objects->pdata[0])->layer;

  gw_objects_restack (job->objects, job->argument);
  if (g_strcmp0 (gw_node_get (layer->node, "draworder"), "index") != 0)
    gw_workspace_tell (gw_level_session_get_workspace (job->session),
                       _ ("“%s” is drawn from the top down, so the order shows only between "
                          "objects at one height"),
                       layer->name);
}

static void
set_closed (Job *job)
{
  for (guint i = 0; i < job->objects->len; i++)
    {
      const GwObject *object = job->objects->pdata[i];

      if (object->points != NULL && (!job->argument || object->points->len >= 3))
        gw_object_set_closed (object, job->argument);
    }
}

static void
detach (Job *job)
{
  for (guint i = 0; i < job->objects->len; i++)
    gw_object_detach (job->objects->pdata[i]);
}

static void
move_to_layer (Job *job)
{
  const GPtrArray *layers = job->level->layers;
  const GwLayer *layer = (guint) job->argument < layers->len ? layers->pdata[job->argument] : NULL;

  if (layer == NULL || layer->kind != GW_LAYER_OBJECTS ||
      !gw_level_session_check_layer (job->session, layer))
    return;

  job->selection = g_ptr_array_new ();
  for (guint i = 0; i < job->objects->len; i++)
    {
      const GwObject *object = job->objects->pdata[i];

      g_ptr_array_add (job->selection, object->node);
      gw_object_move (job->level, object, gw_point_subtract (object->layer->offset, layer->offset));
      if (object->layer != layer)
        gw_node_move (object->node, layer->node, NULL);
    }
}

static const Command commands[] = {
  { "duplicate-objects", N_ ("Duplicate Objects"), duplicate },
  { "delete-objects", N_ ("Delete Objects"), delete_objects },
  { "flip-objects-horizontally", N_ ("Flip Objects"), flip, TRUE },
  { "flip-objects-vertically", N_ ("Flip Objects"), flip, FALSE },
  { "rotate-objects-right", N_ ("Rotate Objects"), rotate, 90 },
  { "rotate-objects-left", N_ ("Rotate Objects"), rotate, -90 },
  { "raise-objects", N_ ("Raise Objects"), restack, GW_RESTACK_UP },
  { "lower-objects", N_ ("Lower Objects"), restack, GW_RESTACK_DOWN },
  { "raise-objects-to-top", N_ ("Raise Objects"), restack, GW_RESTACK_TO_TOP },
  { "lower-objects-to-bottom", N_ ("Lower Objects"), restack, GW_RESTACK_TO_BOTTOM },
  { "close-lines", N_ ("Close Line"), set_closed, TRUE },
  { "open-lines", N_ ("Open Polygon"), set_closed, FALSE },
  { "detach-objects", N_ ("Detach from Template"), detach },
  { "move-objects-to-layer", N_ ("Move Objects to Layer"), move_to_layer, -1 },
};

static void
run_command (GAction *action, GVariant *parameter, GwLevelSession *session)
{
  g_autoptr (GPtrArray) objects = gw_level_session_list_editable (session);
  const Command *command = commands;

  if (objects == NULL)
    return;
  while (!g_str_equal (command->name, g_action_get_name (action)))
    command++;

  Job job = { session, gw_level_session_get_level (session), objects,
              parameter != NULL ? g_variant_get_int32 (parameter) : command->argument };

  gw_history_begin (gw_level_session_get_history (session), _ (command->step));
  command->run (&job);
  gw_history_commit (gw_level_session_get_history (session));
  if (job.selection != NULL)
    gw_level_session_select_many (session, job.selection);
  g_clear_pointer (&job.selection, g_ptr_array_unref);
}

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  const GPtrArray *objects = gw_level_session_get_layer (session)->objects;
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();

  for (guint i = 0; i < objects->len; i++)
    g_ptr_array_add (nodes, ((const GwObject *) objects->pdata[i])->node);
  gw_level_session_select_many (session, nodes);
}

static void
select_none (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  gw_level_session_select (session, NULL);
}

static gboolean
is_on_object_layer (GwLevelSession *session)
{
  const GwLayer *layer = gw_level_session_get_layer (session);

  return layer != NULL && layer->kind == GW_LAYER_OBJECTS;
}

gboolean
gw_level_session_holds_objects (GwLevelSession *session)
{
  return is_on_object_layer (session) && gw_level_session_get_object (session) != NULL;
}

void
gw_enable_action (GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                               enabled);
}

static gboolean
applies_to (const Command *command, const GwObject *object)
{
  if (command->run == set_closed)
    return object->shape == (command->argument ? GW_OBJECT_POLYLINE : GW_OBJECT_POLYGON) &&
           (!command->argument || object->points->len >= 3);
  return command->run != detach || object->template_node != NULL;
}

static void
update_actions (GwLevelSession *session, GActionMap *actions)
{
  g_autoptr (GPtrArray) objects = gw_level_session_list_objects (session);
  gboolean held = gw_level_session_holds_objects (session);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      gboolean applies = FALSE;

      for (guint j = 0; j < objects->len && !applies; j++)
        applies = applies_to (&commands[i], objects->pdata[j]);
      gw_enable_action (actions, commands[i].name, held && applies);
    }
  gw_enable_action (actions, "select-all-objects", is_on_object_layer (session));
  gw_enable_action (actions, "select-no-objects", held);
}

gboolean
gw_level_session_snaps (GwLevelSession *session, GdkModifierType modifiers)
{
  g_autoptr (GVariant) state =
      g_action_get_state (g_object_get_data (G_OBJECT (session), SNAP_KEY));

  return g_variant_get_boolean (state) == !(modifiers & GDK_CONTROL_MASK);
}

static void
attach (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section)
{
  static const GActionEntry entries[] = {
    { "select-all-objects", select_all },
    { "select-no-objects", select_none },
    { "snap-objects", NULL, NULL, "true" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (
          commands[i].name, commands[i].argument == -1 ? G_VARIANT_TYPE_INT32 : NULL);

      g_signal_connect_object (action, "activate", G_CALLBACK (run_command), session, 0);
      g_action_map_add_action (actions, G_ACTION (action));
    }
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), session);
  g_object_set_data_full (G_OBJECT (session), SNAP_KEY,
                          g_object_ref (g_action_map_lookup_action (actions, "snap-objects")),
                          g_object_unref);
  g_menu_append (section, _ ("S_nap Objects to Grid"), "level.snap-objects");

  g_signal_connect_object (session, "changed", G_CALLBACK (update_actions), actions, 0);
  update_actions (session, actions);
}

static char *
query (GwLevelSession *session, const char *name)
{
  if (!g_str_equal (name, "selected-objects"))
    return NULL;

  g_autoptr (GPtrArray) objects = gw_level_session_list_objects (session);
  GString *ids = g_string_new (NULL);

  for (guint i = 0; i < objects->len; i++)
    g_string_append_printf (ids, "%s%u", i > 0 ? " " : "", ((GwObject *) objects->pdata[i])->id);
  return g_string_free (ids, FALSE);
}

static const GwLevelShortcut shortcuts[] = {
  { "<Control>d", "level.duplicate-objects" },
  { "Delete|KP_Delete", "level.delete-objects" },
  { "<Control>a", "level.select-all-objects" },
  { "<Control><Shift>a", "level.select-no-objects" },
  { "Page_Up", "level.raise-objects" },
  { "Page_Down", "level.lower-objects" },
  { "Home", "level.raise-objects-to-top" },
  { "End", "level.lower-objects-to-bottom" },
  { NULL },
};

const GwLevelFeature gw_object_commands_feature = {
  .shortcuts = shortcuts,
  .attach = attach,
  .query = query,
};
