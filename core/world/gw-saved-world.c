#include "world/gw-saved-world.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Beyond where any level can put an object. */
#define MAX_COORDINATE 1e12
/* Leaves room to count on, in a double too. */
#define MAX_TICKS (G_GUINT64_CONSTANT (1) << 52)

typedef enum
{
  FROM_ANYWHERE,
  FROM_THIS_PROCESS,
  FROM_BEFORE_EDIT,
} Origin;

static gboolean
refuse_damaged (GError **error)
{
  gw_envelope_refuse_damaged (&gw_world_envelope, error);
  return FALSE;
}

static gboolean
check_origin (const GwWorld *world, GVariant *save, GError **error)
{
  g_autofree char *own_level = gw_world_get_level_name (world);
  const char *level;
  int tick_rate;

  g_variant_get_child (save, GW_SAVE_LEVEL, "&s", &level);
  g_variant_get_child (save, GW_SAVE_TICK_RATE, "i", &tick_rate);
  if (!g_str_equal (level, own_level))
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("the world was saved from %s, not from %s"),
                 level, own_level);
  else if (tick_rate != world->tick_rate)
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("the world was saved at %d ticks a second, but the project now has %d"),
                 tick_rate, world->tick_rate);
  else
    return TRUE;
  return FALSE;
}

static GwSavedBody
copy_blueprint (const GwBlueprint *blueprint, GwObjectId id)
{
  const GwBody *body = &blueprint->body;

  return (GwSavedBody){ id, blueprint, 0, body->home, body->home, body->facing };
}

/* Fills `by_id` with the blueprints of the level's objects, by the ids that the save has for them.
 */
static gboolean
read_numbering (GwSavedWorld *saved, const GwWorld *world, GVariant *save, GHashTable *by_id)
{
  g_autoptr (GVariant) numbering = g_variant_get_child_value (save, GW_SAVE_NUMBERING);
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  gsize length;
  const guint32 *pairs = g_variant_get_fixed_array (numbering, &length, sizeof *pairs);

  for (gsize i = 0; i + 1 < length; i += 2)
    {
      if (pairs[i + 1] == 0 || pairs[i + 1] > saved->n_ids)
        return FALSE;
      g_hash_table_insert (ids, GUINT_TO_POINTER (pairs[i]), GUINT_TO_POINTER (pairs[i + 1]));
    }

  saved->numbering = g_new0 (GwObjectId, world->level->objects->len);
  for (guint i = 0; i < world->level->objects->len; i++)
    {
      GwBlueprint *blueprint = world->population->blueprints->pdata[i];
      gpointer id = g_hash_table_lookup (ids, GUINT_TO_POINTER (blueprint->key));

      saved->numbering[i] = GPOINTER_TO_UINT (id);
      if (id != NULL && !g_hash_table_insert (by_id, id, blueprint))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_pose (GVariant *pose, GwSavedBody *body)
{
  gsize length;
  const double *numbers = g_variant_get_fixed_array (pose, &length, sizeof *numbers);

  if (length != GW_SAVED_POSE_LENGTH)
    return FALSE;
  for (gsize i = 0; i < length; i++)
    if (!(fabs (numbers[i]) <= MAX_COORDINATE))
      return FALSE;

  body->position = (GwPoint){ numbers[0], numbers[1] };
  body->previous = (GwPoint){ numbers[2], numbers[3] };
  body->facing = (GwPoint){ numbers[4], numbers[5] };
  return gw_point_length (body->facing) < 2;
}

static void
clear_body (gpointer data)
{
  GwSavedBody *body = data;

  g_clear_pointer (&body->properties, g_variant_unref);
  g_clear_pointer (&body->agent, g_variant_unref);
  g_clear_pointer (&body->aspects, g_variant_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwSavedBody, clear_body)

/* One of the level's that it no longer has is left out. */
static gboolean
read_body (GwSavedWorld *saved, GwWorld *world, GVariant *entry, GHashTable *by_id, GError **error)
{
  g_auto (GwSavedBody) body = { 0 };
  g_autoptr (GVariant) pose = NULL;
  const char *type;

  g_variant_get (entry, "(u&sy@ad@a{sv}mv@a{sv})", &body.id, &type, &body.flags, &pose,
                 &body.properties, &body.agent, &body.aspects);
  if (!read_pose (pose, &body) || body.id == 0 || body.id > saved->n_ids)
    return refuse_damaged (error);

  body.blueprint = g_hash_table_lookup (by_id, GUINT_TO_POINTER (body.id));
  if (*type == '\0' && body.blueprint == NULL)
    return TRUE;
  if (*type != '\0' && body.blueprint != NULL)
    return refuse_damaged (error);

  if (*type != '\0')
    body.blueprint = body.id == saved->temporary_player
                         ? gw_world_get_temporary_player (world)
                         : gw_world_get_type (world, gw_context_intern (world->context, type));
  if (body.blueprint->error != NULL && saved->is_before_edit)
    return TRUE;
  if (body.blueprint->error != NULL)
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, body.blueprint->error);
      return FALSE;
    }

  g_array_append_val (saved->bodies, body);
  body = (GwSavedBody){ 0 };
  return TRUE;
}

static void
read_untouched (GwSavedWorld *saved, GHashTable *by_id)
{
  g_autoptr (GVariant) untouched = g_variant_get_child_value (saved->state, GW_SAVED_UNTOUCHED);
  gsize length;
  const GwObjectId *ids = g_variant_get_fixed_array (untouched, &length, sizeof *ids);

  for (gsize i = 0; i < length; i++)
    {
      const GwBlueprint *blueprint = g_hash_table_lookup (by_id, GUINT_TO_POINTER (ids[i]));

      if (blueprint != NULL)
        {
          GwSavedBody body = copy_blueprint (blueprint, ids[i]);

          g_array_append_val (saved->bodies, body);
        }
    }
}

static void
add_newcomers (GwSavedWorld *saved, const GwWorld *world)
{
  for (guint i = 0; i < world->level->objects->len; i++)
    if (saved->numbering[i] == 0)
      {
        GwSavedBody body = copy_blueprint (world->population->blueprints->pdata[i], ++saved->n_ids);

        saved->numbering[i] = body.id;
        g_array_append_val (saved->bodies, body);
      }
}

static int
compare_bodies (gconstpointer a, gconstpointer b)
{
  GwObjectId first = ((const GwSavedBody *) a)->id;
  GwObjectId second = ((const GwSavedBody *) b)->id;

  return (first > second) - (first < second);
}

static gboolean
read_bodies (GwSavedWorld *saved, GwWorld *world, GVariant *save, GError **error)
{
  g_autoptr (GVariant) bodies = g_variant_get_child_value (saved->state, GW_SAVED_BODIES);
  g_autoptr (GHashTable) by_id = g_hash_table_new (NULL, NULL);

  if (!read_numbering (saved, world, save, by_id))
    return refuse_damaged (error);
  for (gsize i = 0, length = g_variant_n_children (bodies); i < length; i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (bodies, i);

      if (!read_body (saved, world, entry, by_id, error))
        return FALSE;
    }
  read_untouched (saved, by_id);
  add_newcomers (saved, world);

  g_array_sort (saved->bodies, compare_bodies);
  for (guint i = 1; i < saved->bodies->len; i++)
    if (g_array_index (saved->bodies, GwSavedBody, i).id ==
        g_array_index (saved->bodies, GwSavedBody, i - 1).id)
      return refuse_damaged (error);
  return TRUE;
}

static GwSavedWorld *
read_world (GwWorld *world, gconstpointer bytes, gsize size, Origin origin, GError **error)
{
  g_autoptr (GVariant) save =
      gw_envelope_open (&gw_world_envelope, bytes, size, origin != FROM_ANYWHERE, error);
  g_autoptr (GwSavedWorld) saved = NULL;
  guint64 ticks;

  if (save == NULL || !check_origin (world, save, error))
    return NULL;

  saved = g_new0 (GwSavedWorld, 1);
  saved->is_before_edit = origin == FROM_BEFORE_EDIT;
  saved->state = g_variant_get_child_value (save, GW_SAVE_STATE);
  saved->faults = g_variant_get_child_value (save, GW_SAVE_FAULTS);
  saved->bodies = g_array_new (FALSE, FALSE, sizeof (GwSavedBody));
  g_array_set_clear_func (saved->bodies, clear_body);
  g_variant_get_child (saved->state, GW_SAVED_TICKS, "t", &ticks);
  g_variant_get_child (saved->state, GW_SAVED_N_IDS, "u", &saved->n_ids);
  g_variant_get_child (saved->state, GW_SAVED_TEMPORARY_PLAYER, "u", &saved->temporary_player);

  if (ticks > MAX_TICKS || saved->n_ids > GW_WORLD_MAX_IDS + world->level->objects->len)
    refuse_damaged (error);
  else if (read_bodies (saved, world, save, error))
    return g_steal_pointer (&saved);
  return NULL;
}

GwSavedWorld *
gw_saved_world_read (GwWorld *world, gconstpointer bytes, gsize size, GError **error)
{
  return read_world (world, bytes, size, FROM_ANYWHERE, error);
}

GwSavedWorld *
gw_saved_world_read_own (GwWorld *world, gconstpointer bytes, gsize size, GError **error)
{
  return read_world (world, bytes, size, FROM_THIS_PROCESS, error);
}

GwSavedWorld *
gw_saved_world_read_after_edit (GwWorld *world, gconstpointer bytes, gsize size)
{
  return read_world (world, bytes, size, FROM_BEFORE_EDIT, NULL);
}

void
gw_saved_world_free (GwSavedWorld *saved)
{
  g_variant_unref (saved->state);
  g_variant_unref (saved->faults);
  g_array_unref (saved->bodies);
  g_free (saved->numbering);
  g_free (saved);
}
