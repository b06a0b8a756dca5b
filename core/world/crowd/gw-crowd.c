/* Keeping the crowd's lists in step with the bodies, and saving what it remembers. */

#include "world/crowd/gw-crowd-private.h"

#include "base/gw-bisect.h"
#include "behaviour/gw-thinking.h"

#include <string.h>

#define STATE_TYPE "(atat)"
#define BODY_TYPE "(tbm(dd)mv)"
/* A corner this near the start of a step, in cells, makes no odds to what it touches. */
#define MIN_LEG 0.25

static GArray *
pairs_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (GwPair));
}

static void
crowd_open (GwWorld *world, GwProblems *problems)
{
  GwCrowd *crowd = world->crowd = g_new0 (GwCrowd, 1);

  crowd->actors = g_ptr_array_new ();
  crowd->actor_places = gw_point_index_new (world->level->bounds);
  crowd->other_places = gw_point_index_new (world->level->bounds);
  crowd->groups = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gw_point_index_free);
  crowd->routes = g_hash_table_new (NULL, NULL);
  crowd->touches = (GwContacts){ pairs_new (), pairs_new () };
  crowd->visits = (GwContacts){ pairs_new (), pairs_new () };
  crowd->corners = g_array_new (FALSE, FALSE, sizeof (GwCorner));
  crowd->vicinity = gw_vicinity_new ();
  crowd->neighbours = pairs_new ();
  crowd->crossings = pairs_new ();
  crowd->departed = pairs_new ();
}

static void
crowd_close (GwWorld *world)
{
  g_autofree GwCrowd *crowd = g_steal_pointer (&world->crowd);

  g_ptr_array_unref (crowd->actors);
  gw_point_index_free (crowd->actor_places);
  gw_point_index_free (crowd->other_places);
  g_hash_table_unref (crowd->groups);
  g_hash_table_unref (crowd->routes);
  for (guint i = 0; i < GW_N_TIERS; i++)
    gw_point_index_free (crowd->tiers[i].middles);
  g_array_unref (crowd->touches.held);
  g_array_unref (crowd->touches.found);
  g_array_unref (crowd->visits.held);
  g_array_unref (crowd->visits.found);
  gw_vicinity_free (crowd->vicinity);
  g_array_unref (crowd->neighbours);
  g_array_unref (crowd->corners);
  g_array_unref (crowd->crossings);
  g_array_unref (crowd->departed);
}

/* How many actors have a lower id. */
static guint
rank_actor (const GPtrArray *actors, GwObjectId id)
{
  return GW_BISECT (i, 0, actors->len, ((const GwBody *) actors->pdata[i])->id < id);
}

static void
count_patrol (GwCrowd *crowd, const GwBody *body, int change)
{
  gpointer line = GUINT_TO_POINTER (body->patrol_line);
  int count = GPOINTER_TO_INT (g_hash_table_lookup (crowd->routes, line)) + change;

  if (body->patrol_line != 0 && count > 0)
    g_hash_table_insert (crowd->routes, line, GINT_TO_POINTER (count));
  else
    g_hash_table_remove (crowd->routes, line);
}

static void
crowd_add_body (GwWorld *world, GwBody *body, GwProblems *problems)
{
  GwCrowd *crowd = world->crowd;
  GwPresence *presence = &body->presence;

  if (world->grids->len == 0)
    return;

  presence->last_step = world->ticks;
  presence->takes_turns = body->agent != NULL || body->follows_keys;
  if (presence->takes_turns)
    g_ptr_array_insert (crowd->actors, (int) rank_actor (crowd->actors, body->id), body);

  presence->indexes[GW_LISTING_KIND] =
      presence->takes_turns ? crowd->actor_places : crowd->other_places;
  presence->slots[GW_LISTING_KIND] =
      gw_point_index_add (presence->indexes[GW_LISTING_KIND], body->id, body->position);
  gw_crowd_join_groups (world, body);
  crowd->n_recent = 0;
  gw_area_attach (world, body);
  gw_crowd_follow (body);
  count_patrol (crowd, body, 1);
}

static void
withdraw (GwWorld *world, GwBody *body)
{
  GwCrowd *crowd = world->crowd;
  GwPresence *presence = &body->presence;

  if (presence->takes_turns || (presence->area != NULL && presence->area->kind == GW_COVER_REGION))
    gw_crowd_see_off (world, body);
  if (presence->takes_turns)
    g_ptr_array_remove_index (crowd->actors, rank_actor (crowd->actors, body->id));
  for (GwListing listing = 0; listing < GW_N_LISTINGS; listing++)
    if (presence->indexes[listing] != NULL)
      gw_point_index_remove (presence->indexes[listing], presence->slots[listing]);
  crowd->n_recent = 0;
  count_patrol (crowd, body, -1);
}

static void
crowd_clear_body (GwWorld *world, GwBody *body)
{
  if (body->removed)
    withdraw (world, body);
  gw_area_detach (world, body);
  g_free (body->presence.tidings);
  body->presence = (GwPresence){ 0 };
}

void
gw_crowd_follow (const GwBody *body)
{
  const GwPresence *presence = &body->presence;

  for (GwListing listing = 0; listing < GW_N_LISTINGS; listing++)
    if (presence->indexes[listing] != NULL)
      gw_point_index_move (presence->indexes[listing], presence->slots[listing], body->position);
  if (presence->is_walker && presence->indexes[GW_LISTING_KIND] != NULL)
    presence->indexes[GW_LISTING_KIND]->entries[presence->slots[GW_LISTING_KIND]].extent =
        (float) gw_body_get_extent (body);
  if (presence->area != NULL && presence->area->tier != NULL)
    gw_point_index_move (presence->area->tier->middles, presence->area->slot,
                         gw_point_add (body->position, presence->area->middle));
}

static void
set_has_walked (GwWorld *world, GwBody *body, gboolean has_walked)
{
  gw_area_detach (world, body);
  body->presence.has_walked = has_walked;
  gw_area_attach (world, body);
}

void
gw_crowd_note_step (GwWorld *world, GwBody *body)
{
  body->presence.is_eased = FALSE;
  body->presence.last_step = world->ticks;
  if (G_UNLIKELY (body->presence.area != NULL))
    set_has_walked (world, body, TRUE);
}

void
gw_crowd_note_corner (GwWorld *world, GwBody *body)
{
  if (gw_point_distance (body->previous, body->position) < MIN_LEG)
    return;
  body->presence.has_turned = TRUE;
  g_array_append_vals (world->crowd->corners, &(GwCorner){ body, body->position }, 1);
}

static void
crowd_place_body (GwWorld *world, GwBody *body)
{
  /* Its step begins anew from here. */
  for (guint i = body->presence.has_turned ? world->crowd->corners->len : 0; i-- > 0;)
    if (g_array_index (world->crowd->corners, GwCorner, i).walker == body)
      g_array_remove_index (world->crowd->corners, i);
  body->presence.has_turned = FALSE;
  body->presence.is_eased = FALSE;
  body->presence.last_step = world->ticks;
  gw_crowd_follow (body);
}

static void
settle_group (gpointer matches, gpointer index, gpointer unused)
{
  gw_point_index_settle (index);
}

static void
crowd_begin_tick (GwWorld *world)
{
  gw_point_index_settle (world->crowd->actor_places);
  gw_point_index_settle (world->crowd->other_places);
  g_hash_table_foreach (world->crowd->groups, settle_group, NULL);
  g_array_set_size (world->crowd->departed, 0);
  if (world->ticks == 1)
    gw_crowd_meet (world);
}

static void
crowd_end_tick (GwWorld *world)
{
  gw_crowd_meet (world);
  gw_crowd_keep_apart (world);
}

static GVariant *
save_pairs (const GArray *pairs)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_UINT64, pairs->data, pairs->len,
                                    sizeof (GwPair));
}

static GVariant *
crowd_save (const GwWorld *world)
{
  const GwCrowd *crowd = world->crowd;

  if (crowd->touches.held->len == 0 && crowd->visits.held->len == 0)
    return NULL;
  return g_variant_new ("(@at@at)", save_pairs (crowd->touches.held),
                        save_pairs (crowd->visits.held));
}

static void
restore_pairs (GArray *pairs, GVariant *saved, guint index)
{
  g_array_set_size (pairs, 0);
  if (saved != NULL && g_variant_is_of_type (saved, G_VARIANT_TYPE (STATE_TYPE)))
    {
      g_autoptr (GVariant) list = g_variant_get_child_value (saved, index);
      gsize count;
      const GwPair *items = g_variant_get_fixed_array (list, &count, sizeof (GwPair));

      gw_pairs_sort (g_array_append_vals (pairs, items, count));
    }
}

static void
crowd_restore (GwWorld *world, GVariant *saved)
{
  restore_pairs (world->crowd->touches.held, saved, 0);
  restore_pairs (world->crowd->visits.held, saved, 1);
  /* An id may now be another's. */
  GW_FOR_EACH_BODY (body, world)
    memset (body->presence.findings, 0, sizeof body->presence.findings);
}

static GVariant *
crowd_save_body (const GwWorld *world, const GwBody *body)
{
  const GwPresence *presence = &body->presence;

  if (!presence->takes_turns)
    return NULL;
  return g_variant_new (BODY_TYPE, presence->last_step, (gboolean) presence->has_walked,
                        (gboolean) presence->is_eased, presence->rest.x, presence->rest.y,
                        body->agent != NULL ? gw_agent_save_thinking (body->agent) : NULL);
}

static void
crowd_restore_body (GwWorld *world, GwBody *body, GVariant *saved)
{
  GwPresence *presence = &body->presence;
  gboolean has_walked = FALSE, is_eased = FALSE;
  g_autoptr (GVariant) thinking = NULL;

  if (saved != NULL && g_variant_is_of_type (saved, G_VARIANT_TYPE (BODY_TYPE)))
    g_variant_get (saved, BODY_TYPE, &presence->last_step, &has_walked, &is_eased,
                   &presence->rest.x, &presence->rest.y, &thinking);
  if (body->agent != NULL)
    gw_agent_restore_thinking (body->agent, thinking);
  presence->is_eased = is_eased;
  if (presence->takes_turns && presence->has_walked != has_walked)
    set_has_walked (world, body, has_walked);
}

const GwAspect gw_crowd_aspect = {
  .name = "crowd",
  .open = crowd_open,
  .close = crowd_close,
  .add_body = crowd_add_body,
  .clear_body = crowd_clear_body,
  .place_body = crowd_place_body,
  .begin_tick = crowd_begin_tick,
  .end_tick = crowd_end_tick,
  .save = crowd_save,
  .save_body = crowd_save_body,
  .restore_body = crowd_restore_body,
  .restore = crowd_restore,
};
