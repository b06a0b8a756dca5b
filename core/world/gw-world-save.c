/* A world's state, as bytes to keep and as a hash. */

#include "world/gw-world-save.h"

#include <glib/gi18n-lib.h>

#include "base/gw-digest.h"

const GwEnvelope gw_world_envelope = {
  GW_SAVE_MAGIC,
  GW_SAVE_VERSION,
  GW_SAVE_TYPE,
  N_ ("this is not a saved world"),
  N_ ("the world was saved by another version of Gridwit"),
  N_ ("the saved world is damaged"),
};

static GVariant *
new_id_array (const GArray *ids)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, ids->data, ids->len, sizeof (guint32));
}

/* `value` is floating, or NULL for nothing. `entries` is NULL until it has one. */
static void
add_entry (GPtrArray **entries, const char *name, GVariant *value)
{
  if (value == NULL)
    return;
  if (*entries == NULL)
    *entries = g_ptr_array_new ();
  g_ptr_array_add (*entries, g_variant_new_dict_entry (g_variant_new_string (name),
                                                       g_variant_new_variant (value)));
}

static GVariant *
new_dictionary (const GPtrArray *entries)
{
  return g_variant_new_array (G_VARIANT_TYPE ("{sv}"),
                              entries != NULL ? (GVariant **) entries->pdata : NULL,
                              entries != NULL ? entries->len : 0);
}

/* The rest come from the files, so that an edit of those shows after a restore. */
static GPtrArray *
list_changed_properties (const GwBody *body)
{
  guint n_properties;
  const GwBodyProperty *properties = gw_body_list_properties (&n_properties);
  GPtrArray *entries = NULL;

  for (guint i = 0; i < n_properties; i++)
    if (properties[i].kind != GW_BODY_DIRECTION)
      {
        GwValue now = gw_body_get_value (body, &properties[i]);
        GwValue original = gw_body_get_value (&body->blueprint->body, &properties[i]);

        if (!gw_value_equal (&now, &original))
          add_entry (&entries, properties[i].name, gw_value_to_variant (&now));
      }
  return entries;
}

static gboolean
is_same_point (GwPoint a, GwPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static gboolean
is_in_first_pose (const GwBody *body)
{
  return is_same_point (body->position, body->home) && is_same_point (body->previous, body->home) &&
         is_same_point (body->facing, body->blueprint->body.facing);
}

/* NULL for one that is just as the level has it. */
static GVariant *
save_body (const GwWorld *world, const GwBody *body)
{
  g_autoptr (GPtrArray) properties = list_changed_properties (body);
  g_autoptr (GPtrArray) aspects = NULL;
  const char *type = body->blueprint->type;
  const double pose[GW_SAVED_POSE_LENGTH] = { body->position.x, body->position.y, body->previous.x,
                                              body->previous.y, body->facing.x,   body->facing.y };
  guint8 flags = (body->removed ? GW_SAVED_BODY_REMOVED : 0) |
                 (body->follows_keys ? GW_SAVED_BODY_FOLLOWS_KEYS : 0) |
                 (body->agent != NULL && body->agent->fault != NULL ? GW_SAVED_BODY_FAULTED : 0);

  GW_FOR_EACH_ASPECT (aspect, save_body)
    add_entry (&aspects, aspect->name, aspect->save_body (world, body));
  if (type == NULL && body->agent == NULL && flags == 0 && properties == NULL && aspects == NULL &&
      is_in_first_pose (body))
    return NULL;

  GVariant *members[] = {
    g_variant_new_uint32 (body->id),
    g_variant_new_string (type != NULL ? type : ""),
    g_variant_new_byte (flags),
    g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, pose, G_N_ELEMENTS (pose), sizeof *pose),
    new_dictionary (properties),
    g_variant_new_maybe (
        G_VARIANT_TYPE_VARIANT,
        body->agent != NULL ? g_variant_new_variant (gw_agent_save_state (body->agent)) : NULL),
    new_dictionary (aspects),
  };

  return g_variant_new_tuple (members, G_N_ELEMENTS (members));
}

static GVariant *
save_grids (const GwWorld *world)
{
  GVariantBuilder grids;

  g_variant_builder_init (&grids, G_VARIANT_TYPE ("a{s" GW_GRID_CHANGES_TYPE "}"));
  for (guint i = 0; i < world->grids->len; i++)
    g_variant_builder_add (&grids, "{s@" GW_GRID_CHANGES_TYPE "}",
                           i > 0 ? world->movers[i - 1] : "",
                           gw_grid_save_changes (world->grids->pdata[i]));
  return g_variant_builder_end (&grids);
}

static GVariant *
save_state (const GwWorld *world)
{
  const GwBlueprint *player = world->population->temporary_player;
  g_autoptr (GArray) untouched = g_array_new (FALSE, FALSE, sizeof (GwObjectId));
  g_autoptr (GPtrArray) aspects = NULL;
  GVariantBuilder bodies;
  guint n_saved = 0;

  g_variant_builder_init (&bodies, G_VARIANT_TYPE ("a" GW_SAVED_BODY_TYPE));
  for (guint i = 0; i < world->n_bodies; i++)
    {
      GVariant *body = save_body (world, world->bodies[i]);

      if (body == NULL)
        g_array_append_val (untouched, world->bodies[i]->id);
      else
        {
          /* Flattened at once, its many small parts are freed while they are in the cache. */
          if (n_saved++ % GW_BODIES_A_SAMPLE != 0)
            g_variant_get_data (body);
          g_variant_builder_add_value (&bodies, body);
        }
    }
  GW_FOR_EACH_ASPECT (aspect, save)
    add_entry (&aspects, aspect->name, aspect->save (world));

  GVariant *members[] = {
    [GW_SAVED_TICKS] = g_variant_new_uint64 (world->ticks),
    [GW_SAVED_SEED] = g_variant_new_uint64 (world->population->seed),
    [GW_SAVED_N_IDS] = g_variant_new_uint32 (world->by_id->len),
    [GW_SAVED_TEMPORARY_PLAYER] = g_variant_new_uint32 (player != NULL ? player->id : 0),
    [GW_SAVED_UNTOUCHED] = new_id_array (untouched),
    [GW_SAVED_BODIES] = g_variant_builder_end (&bodies),
    [GW_SAVED_SHARED_VARIABLES] = gw_world_save_shared_variables (world),
    [GW_SAVED_GRIDS] = save_grids (world),
    [GW_SAVED_ASPECTS] = new_dictionary (aspects),
  };

  return g_variant_new_tuple (members, G_N_ELEMENTS (members));
}

static GVariant *
save_numbering (const GwWorld *world)
{
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint i = 0; i < world->level->objects->len; i++)
    {
      const GwBlueprint *blueprint = world->population->blueprints->pdata[i];

      g_array_append_val (pairs, blueprint->key);
      g_array_append_val (pairs, blueprint->id);
    }
  return new_id_array (pairs);
}

static GVariant *
save_faults (const GwWorld *world)
{
  GVariantBuilder faults;

  g_variant_builder_init (&faults, G_VARIANT_TYPE ("a{us}"));
  GW_FOR_EACH_BODY (body, world)
    if (body->agent != NULL && body->agent->fault != NULL)
      g_variant_builder_add (
          &faults, "{u@s}", body->id,
          g_variant_new_take_string (g_utf8_make_valid (body->agent->fault, -1)));
  return g_variant_builder_end (&faults);
}

char *
gw_world_get_level_name (const GwWorld *world)
{
  return g_filename_display_basename (gw_document_get_path (world->level->document));
}

void *
gw_world_save (const GwWorld *world, size_t *size)
{
  GVariant *members[] = {
    [GW_SAVE_LEVEL] = g_variant_new_take_string (gw_world_get_level_name (world)),
    [GW_SAVE_TICK_RATE] = g_variant_new_int32 (world->tick_rate),
    [GW_SAVE_NUMBERING] = save_numbering (world),
    [GW_SAVE_FAULTS] = save_faults (world),
    [GW_SAVE_STATE] = save_state (world),
  };

  return gw_envelope_seal (&gw_world_envelope,
                           g_variant_new_tuple (members, G_N_ELEMENTS (members)), size);
}

void
gw_world_free_save (void *save)
{
  g_free (save);
}

uint64_t
gw_world_hash (const GwWorld *world)
{
  g_autoptr (GVariant) state = gw_variant_swap_if_big_endian (save_state (world));
  guint64 hash =
      gw_digest_add_bytes (GW_DIGEST_START, g_variant_get_data (state), g_variant_get_size (state));

  for (guint i = 0; i < world->grids->len; i++)
    hash = gw_digest_add (hash, gw_grid_digest_original (world->grids->pdata[i]));
  return hash;
}
