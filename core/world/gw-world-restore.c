/* Takes a world to a saved state, keeping the bodies that both have. */

#include "project/gw-context-private.h"
#include "recorder/gw-recorder-hooks.h"
#include "world/gw-saved-world.h"
#include "world/gw-tile-changes.h"

/* Of one container. The later members of an array are like the first. */
#define MOST_PARTS_HELD 16

static const GwSavedBody *
get_saved_body (const GwSavedWorld *saved, guint index)
{
  return &g_array_index (saved->bodies, GwSavedBody, index);
}

/* Agents and aspects save ids wherever they like, so the world takes the save's numbering rather
 * than the other way round. Returns whether that changes any. */
static gboolean
adopt_numbering (GwWorld *world, const GwSavedWorld *saved)
{
  GwBlueprint *player = world->population->temporary_player;
  gboolean changed = player != NULL && player->id != saved->temporary_player;

  if (player != NULL)
    player->id = saved->temporary_player;
  for (guint i = 0; i < world->level->objects->len; i++)
    {
      GwBlueprint *blueprint = world->population->blueprints->pdata[i];

      changed |= blueprint->id != saved->numbering[i];
      blueprint->id = saved->numbering[i];
    }
  return changed;
}

static gboolean
follows_keys (const GwSavedBody *entry)
{
  return entry->blueprint->program == NULL && (entry->flags & GW_SAVED_BODY_FOLLOWS_KEYS) != 0;
}

/* The aspects learn what kind of body it is only when it is added. */
static gboolean
can_become (const GwBody *body, const GwSavedBody *entry)
{
  return body->id == entry->id && body->blueprint == entry->blueprint &&
         body->follows_keys == follows_keys (entry) &&
         (body->agent == NULL || entry->agent != NULL);
}

static void
remove_strangers (GwWorld *world, const GwSavedWorld *saved, gboolean all)
{
  guint next = 0;

  GW_FOR_EACH_BODY (body, world)
    {
      while (next < saved->bodies->len && get_saved_body (saved, next)->id < body->id)
        next++;
      if (all || next == saved->bodies->len || !can_become (body, get_saved_body (saved, next)))
        gw_body_remove (world, body);
    }
  gw_world_sweep (world);
}

static void
restore_properties (GwWorld *world, GwBody *body, GVariant *saved)
{
  guint n_properties;
  const GwBodyProperty *properties = gw_body_list_properties (&n_properties);
  gboolean has_any = saved != NULL && g_variant_n_children (saved) > 0;

  for (guint i = 0; i < n_properties; i++)
    if (properties[i].kind != GW_BODY_DIRECTION)
      {
        g_autoptr (GVariant) stored =
            has_any ? g_variant_lookup_value (saved, properties[i].name, NULL) : NULL;
        GwValue value = stored != NULL ? gw_value_from_variant (world->context, stored)
                                       : gw_value_zero (GW_TYPE_NONE);

        if (stored == NULL || !gw_body_property_check (&properties[i], &value, NULL))
          value = gw_body_get_value (&body->blueprint->body, &properties[i]);
        gw_body_set_value (body, &properties[i], &value);
      }
}

/* Leaves the world's bodies in step with the saved ones. */
static void
restore_population (GwWorld *world, const GwSavedWorld *saved)
{
  guint length = saved->bodies->len;
  g_autofree guint8 *is_new = g_new0 (guint8, length);
  g_autofree guint8 *has_moved = g_new0 (guint8, length);

  remove_strangers (world, saved, adopt_numbering (world, saved));
  g_ptr_array_set_size (world->by_id, (int) saved->n_ids);
  gw_world_choose_map_ids (world);

  for (guint i = 0; i < length; i++)
    {
      const GwSavedBody *entry = get_saved_body (saved, i);
      GwBody *body = gw_world_get_body (world, entry->id);

      is_new[i] = body == NULL;
      if (body == NULL)
        body = gw_body_new (world, entry->blueprint, entry->id);
      has_moved[i] = body->position.x != entry->position.x || body->position.y != entry->position.y;
      if (has_moved[i])
        gw_body_set_position (body, entry->position);
      body->follows_keys = follows_keys (entry);
      restore_properties (world, body, entry->properties);
    }
  for (guint i = 0; i < length; i++)
    world->bodies[i] = gw_world_get_body (world, get_saved_body (saved, i)->id);

  for (guint i = 0; i < length; i++)
    if (has_moved[i] && !is_new[i])
      {
        GW_FOR_EACH_ASPECT (aspect, place_body)
          aspect->place_body (world, world->bodies[i]);
      }
  for (guint i = 0; i < length; i++)
    if (is_new[i])
      {
        GW_FOR_EACH_ASPECT (aspect, add_body)
          aspect->add_body (world, world->bodies[i], NULL);
      }
}

static void
restore_grids (GwWorld *world, GVariant *state)
{
  g_autoptr (GVariant) grids = g_variant_get_child_value (state, GW_SAVED_GRIDS);

  for (guint i = 0; i < world->grids->len; i++)
    {
      g_autoptr (GVariant) changes =
          g_variant_lookup_value (grids, i > 0 ? world->movers[i - 1] : "", NULL);

      if (changes == NULL)
        changes = g_variant_ref_sink (g_variant_new (GW_GRID_CHANGES_TYPE, NULL));
      gw_grid_restore_changes (world->grids->pdata[i], changes);
    }
}

static void
restore_agent (GwAgent *agent, const GwSavedBody *entry)
{
  gw_agent_restore_state (agent, entry->agent, NULL);
  if ((entry->flags & GW_SAVED_BODY_FAULTED) != 0 && agent->fault == NULL)
    agent->fault = g_strdup ("");
}

static void
restore_fault_messages (GwWorld *world, GVariant *faults)
{
  GVariantIter iter;
  GwObjectId id;
  const char *message;

  g_variant_iter_init (&iter, faults);
  while (g_variant_iter_next (&iter, "{u&s}", &id, &message))
    {
      GwAgent *agent = gw_world_get_agent (world, id);

      if (agent != NULL && agent->fault != NULL)
        {
          g_free (agent->fault);
          agent->fault = g_strdup (message);
        }
    }
}

/* A dictionary that is read in the order of the aspects, as it was written. */
typedef struct
{
  GVariant *entries; /* or NULL */
  gsize next;
} AspectReader;

static GVariant *
look_up (AspectReader *reader, const GwAspect *aspect)
{
  for (gsize i = reader->next;
       reader->entries != NULL && i < g_variant_n_children (reader->entries); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (reader->entries, i);
      g_autoptr (GVariant) key = g_variant_get_child_value (entry, 0);

      if (g_str_equal (g_variant_get_string (key, NULL), aspect->name))
        {
          g_autoptr (GVariant) value = g_variant_get_child_value (entry, 1);

          reader->next = i + 1;
          return g_variant_get_variant (value);
        }
    }
  return NULL;
}

static void
restore_aspects (GwWorld *world, const GwSavedWorld *saved)
{
  g_autoptr (GVariant) aspects = g_variant_get_child_value (saved->state, GW_SAVED_ASPECTS);

  for (guint i = 0; i < saved->bodies->len; i++)
    {
      const GwSavedBody *entry = get_saved_body (saved, i);
      GwBody *body = world->bodies[i];
      AspectReader reader = { entry->aspects };

      body->previous = entry->previous;
      body->facing = entry->facing;
      GW_FOR_EACH_ASPECT (aspect, restore_body)
        {
          g_autoptr (GVariant) own = look_up (&reader, aspect);

          aspect->restore_body (world, body, own);
        }
    }

  GW_FOR_EACH_ASPECT (aspect, restore)
    {
      g_autoptr (GVariant) own = look_up (&(AspectReader){ aspects }, aspect);

      aspect->restore (world, own);
    }
}

static void
hold_parts (GPtrArray *parts, GVariant *whole)
{
  gsize length = whole != NULL && g_variant_is_container (whole) ? g_variant_n_children (whole) : 0;

  for (gsize i = 0; i < MIN (length, MOST_PARTS_HELD); i++)
    {
      GVariant *part = g_variant_get_child_value (whole, i);

      g_ptr_array_add (parts, part);
      hold_parts (parts, part);
    }
}

/* See GW_BODIES_A_SAMPLE. */
static GPtrArray *
hold_samples (const GwSavedWorld *saved)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);

  for (guint i = GW_BODIES_A_SAMPLE; i < saved->bodies->len; i += GW_BODIES_A_SAMPLE)
    {
      hold_parts (parts, get_saved_body (saved, i)->agent);
      hold_parts (parts, get_saved_body (saved, i)->aspects);
    }
  return parts;
}

void
gw_world_take_saved (GwWorld *world, const GwSavedWorld *saved)
{
  GPtrArray *samples = hold_samples (saved);
  g_autoptr (GVariant) shared = NULL;
  GW_RECORD (gw_recorder_begin_jump, world->context->bindings.recorder, world);

  g_variant_get_child (saved->state, GW_SAVED_TICKS, "t", &world->ticks);
  g_variant_get_child (saved->state, GW_SAVED_SEED, "t", &world->population->seed);
  restore_population (world, saved);
  if (!saved->is_before_edit)
    restore_grids (world, saved->state);
  shared = g_variant_get_child_value (saved->state, GW_SAVED_SHARED_VARIABLES);
  gw_world_restore_shared_variables (world, shared);

  /* A behaviour that has been edited may start afresh, and spawn or remove as it does. */
  world->is_ticking = TRUE;
  for (guint i = 0; i < saved->bodies->len; i++)
    if (world->bodies[i]->agent != NULL && get_saved_body (saved, i)->agent != NULL)
      restore_agent (world->bodies[i]->agent, get_saved_body (saved, i));
  restore_fault_messages (world, saved->faults);
  restore_aspects (world, saved);
  if (saved->is_before_edit)
    gw_world_update_grids (world);
  else
    gw_world_trust_grids (world);
  world->is_ticking = FALSE;
  g_ptr_array_unref (samples);
  gw_world_settle (world);

  for (guint i = 0; i < saved->bodies->len; i++)
    {
      GwBody *body = gw_world_get_body (world, get_saved_body (saved, i)->id);

      if (body != NULL && (get_saved_body (saved, i)->flags & GW_SAVED_BODY_REMOVED) != 0)
        gw_body_remove (world, body);
    }
}

bool
gw_world_restore (GwWorld *world, const void *save, size_t size, GwError **error)
{
  g_autoptr (GwSavedWorld) saved = NULL;

  g_return_val_if_fail (!world->is_ticking, false);

  saved = gw_saved_world_read (world, save, size, error);
  if (saved != NULL)
    gw_world_take_saved (world, saved);
  return saved != NULL;
}
