/* Who is near a place. */

#include "world/crowd/gw-crowd-private.h"
#include "world/gw-population.h"

/* Up to this many, looking at each is quicker than an index. */
#define MAX_SCANNED 6
/* In cells; more than rounding can add to a clearance. */
#define MARGIN 1e-4
/* How long the fastest must take to cross a bucket, for a clearance to be worth finding. */
#define MIN_LASTING_TICKS 30

typedef struct
{
  const GwWorld *world;
  GwPoint place;
  double range; /* a search for the nearest narrows it */
  GwObjectId except;
  GwObjectId nearest;
} Query;

static void
catch_up (const GwWorld *world, GwObjectId except)
{
  if (world->crowd->acting != NULL && world->crowd->acting->id != except)
    gw_crowd_follow (world->crowd->acting);
}

static GwListing
get_listing (const GwBody *body, const GArray *matches)
{
  const GwNamesakes *class_name = body->blueprint->class_name;

  return class_name != NULL && class_name->members == matches ? GW_LISTING_CLASS : GW_LISTING_NAME;
}

static void
enlist (GwBody *body, GwListing listing, GwPointIndex *index)
{
  body->presence.indexes[listing] = index;
  body->presence.slots[listing] = gw_point_index_add (index, body->id, body->position);
}

/* A name gets its index when it is first asked for, so the others cost nothing. */
static const GwPointIndex *
ensure_group (const GwWorld *world, const GArray *matches)
{
  GwPointIndex *index = g_hash_table_lookup (world->crowd->groups, matches);

  if (G_LIKELY (index != NULL))
    return index;

  index = gw_point_index_new (world->level->bounds);
  for (guint i = 0; i < matches->len; i++)
    {
      GwBody *body = gw_world_get_body (world, g_array_index (matches, GwObjectId, i));

      enlist (body, get_listing (body, matches), index);
    }
  g_hash_table_insert (world->crowd->groups, (gpointer) matches, index);
  return index;
}

static void
join_group (GwWorld *world, GwBody *body, const GArray *matches)
{
  GwListing listing = get_listing (body, matches);
  GwPointIndex *index = g_hash_table_lookup (world->crowd->groups, matches);

  if (index != NULL && body->presence.indexes[listing] == NULL)
    enlist (body, listing, index);
}

void
gw_crowd_join_groups (GwWorld *world, GwBody *body)
{
  if (body->blueprint->name != NULL)
    join_group (world, body, body->blueprint->name->members);
  if (body->blueprint->class_name != NULL)
    join_group (world, body, body->blueprint->class_name->members);
}

/* One that is removed keeps its entries until the tick ends. */
static inline gboolean
admits (const Query *query, GwObjectId object, double distance)
{
  return distance <= query->range && object != query->except &&
         (query->world->population->n_removed == 0 ||
          gw_world_get_body (query->world, object) != NULL);
}

static inline void
offer (Query *query, GwObjectId object, double distance)
{
  if (admits (query, object, distance) &&
      (distance < query->range || query->nearest == 0 || object < query->nearest))
    {
      query->range = distance;
      query->nearest = object;
    }
}

/* Finds the nearest in those buckets, and returns how far the next nearest is. */
static double
scan (Query *query, const GwPointIndex *index, GwBucketRange buckets)
{
  double next = INFINITY;

  /* Otherwise each bucket's first entry would be waited for in turn. */
  for (int row = buckets.top; row <= buckets.bottom; row++)
    for (int column = buckets.left; column <= buckets.right; column++)
      __builtin_prefetch (&index->entries[index->buckets[row * index->columns + column]]);

  GW_FOR_EACH_ENTRY (entry, index, buckets)
    {
      double distance = gw_point_distance (query->place, entry->place);
      double beaten = MAX (distance, query->range);

      if (entry->object == query->except)
        continue;
      next = MIN (next, beaten);
      offer (query, entry->object, distance);
    }
  return next;
}

/* Looks further and further from `reach` on, until nothing that it has not seen can be an answer.
 * Returns the distance of the finding's nearest. */
static double
survey (const Query *query, const GwPointIndex *index, double reach, GwFinding *finding)
{
  for (;;)
    {
      GwBucketRange buckets = gw_point_index_cover (index, query->place, (GwPoint){ reach, reach });
      Query seen = { query->world, query->place, INFINITY, query->except };
      double next = scan (&seen, index, buckets);

      if (buckets.right - buckets.left == index->columns - 1 &&
          buckets.bottom - buckets.top == index->rows - 1)
        reach = INFINITY;
      if (MIN (seen.range, query->range) <= reach)
        {
          *finding = (GwFinding){ index, index->revision, seen.nearest, query->place,
                                  MIN (next, reach) + index->settled_travel };
          return seen.range;
        }
      reach = MIN (2 * reach, seen.range + 0.5 / index->scale);
    }
}

static GwFinding *
recall_finding (GwPresence *presence, const GwPointIndex *index)
{
  GwFinding *finding;

  for (guint i = 0; i < GW_N_FINDINGS; i++)
    if (presence->findings[i].index == index)
      return &presence->findings[i];

  finding = &presence->findings[presence->next_finding];
  presence->next_finding = (presence->next_finding + 1) % GW_N_FINDINGS;
  *finding = (GwFinding){ 0 };
  return finding;
}

/* No other object than the finding's nearest can be so close to `place` by now. */
static double
get_clearance (const GwFinding *finding, GwPoint place)
{
  if (finding->index == NULL || finding->revision != finding->index->revision)
    return 0;
  return finding->clearance * (1 - 1e-9) - finding->index->travel -
         gw_point_distance (finding->place, place) - MARGIN;
}

/* Looking further than the answer needs pays only where the clearance will last some ticks. */
static double
choose_reach (const GwPointIndex *index, double wanted)
{
  double side = 1 / index->scale;

  if (!(wanted < 2 * side))
    return side;
  return wanted + (side > MIN_LASTING_TICKS * index->pace ? side / 2 : MARGIN);
}

/* What the same body found last time is most often still the nearest, and for some ticks no other
 * can have overtaken it. */
static void
search (Query *query, const GwPointIndex *index)
{
  GwBody *acting = query->world->crowd->acting;
  GwBody *asker = acting != NULL && acting->id == query->except
                      ? acting
                      : gw_world_get_body (query->world, query->except);
  GwFinding unkept = { 0 };
  GwFinding *finding = asker != NULL ? recall_finding (&asker->presence, index) : &unkept;
  const GwBody *last = gw_world_get_body (query->world, finding->nearest);
  double distance = last != NULL ? gw_point_distance (query->place, last->position) : INFINITY;
  double wanted = MIN (distance, query->range);

  if (!(wanted < get_clearance (finding, query->place)))
    {
      distance = survey (query, index, choose_reach (index, wanted), finding);
      last = gw_world_get_body (query->world, finding->nearest);
    }
  if (last == NULL)
    return;

  offer (query, finding->nearest, distance);
  if (asker != NULL)
    asker->presence.watched = finding->nearest;
}

static gboolean
is_answerable (const Query *query)
{
  return query->world != NULL && query->range >= 0 && isfinite (query->place.x) &&
         isfinite (query->place.y);
}

static GwPoint
locate_match (const GwWorld *world, const GArray *matches, guint i)
{
  return gw_world_get_body (world, g_array_index (matches, GwObjectId, i))->position;
}

/* It spares the commonest question two hash tables. A removal may change what a name matches. */
static const GwPointIndex *
recall_group (const GwWorld *world, const char *name)
{
  for (guint i = 0; world->population->n_removed == 0 && i < world->crowd->n_recent; i++)
    if (world->crowd->recent[i].name == name)
      return world->crowd->recent[i].index;
  return NULL;
}

static const GwPointIndex *
note_group (const GwWorld *world, const char *name, const GwPointIndex *index)
{
  GwCrowd *crowd = world->crowd;

  if (world->population->n_removed == 0 && crowd->n_recent < GW_N_RECENT_GROUPS)
    crowd->recent[crowd->n_recent++] = (GwRecentGroup){ name, index };
  return index;
}

GwObjectId
gw_crowd_find_nearest (
    const GwWorld *world, const char *name, GwPoint place, double range, GwObjectId except)
{
  Query query = { world, place, range, except };
  const GwPointIndex *group;
  const GArray *matches;

  if (!is_answerable (&query))
    return 0;

  catch_up (world, except);
  if (name == NULL)
    {
      search (&query, world->crowd->actor_places);
      search (&query, world->crowd->other_places);
      return query.nearest;
    }

  group = recall_group (world, name);
  matches = group == NULL ? gw_world_match (world, name) : NULL;
  if (matches != NULL && matches->len > MAX_SCANNED)
    group = note_group (world, name, ensure_group (world, matches));

  if (group != NULL)
    search (&query, group);
  else
    for (guint i = 0; matches != NULL && i < matches->len; i++)
      offer (&query, g_array_index (matches, GwObjectId, i),
             gw_point_distance (place, locate_match (world, matches, i)));
  return query.nearest;
}

/* Counts them, and appends them to `found` unless that is NULL. */
static guint
collect (const Query *query, const GwPointIndex *index, GArray *found)
{
  GwBucketRange buckets =
      gw_point_index_cover (index, query->place, (GwPoint){ query->range, query->range });
  guint count = 0;

  GW_FOR_EACH_ENTRY (entry, index, buckets)
    if (admits (query, entry->object, gw_point_distance (query->place, entry->place)))
      {
        count++;
        if (found != NULL)
          g_array_append_vals (found, &entry->object, 1);
      }
  return count;
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  GwObjectId first = *(const GwObjectId *) a, second = *(const GwObjectId *) b;

  return (first > second) - (first < second);
}

guint
gw_crowd_count (
    const GwWorld *world, const char *name, GwPoint place, double range, GwObjectId except)
{
  Query query = { world, place, range, except };
  const GArray *matches;
  guint count = 0;

  if (!is_answerable (&query))
    return 0;

  catch_up (world, except);
  if (name == NULL)
    return collect (&query, world->crowd->actor_places, NULL) +
           collect (&query, world->crowd->other_places, NULL);

  matches = gw_world_match (world, name);
  if (matches == NULL)
    return 0;
  if (isinf (range))
    return matches->len -
           (bsearch (&except, matches->data, matches->len, sizeof except, compare_ids) != NULL);
  if (matches->len > MAX_SCANNED)
    return collect (&query, ensure_group (world, matches), NULL);

  for (guint i = 0; i < matches->len; i++)
    count += admits (&query, g_array_index (matches, GwObjectId, i),
                     gw_point_distance (place, locate_match (world, matches, i)));
  return count;
}

void
gw_crowd_list_named (const GwWorld *world,
                     const char *name,
                     GwPoint place,
                     double range,
                     GwObjectId except,
                     GArray *found)
{
  Query query = { world, place, range, except };
  const GArray *matches = is_answerable (&query) ? gw_world_match (world, name) : NULL;

  g_array_set_size (found, 0);
  if (matches == NULL)
    return;

  catch_up (world, except);
  collect (&query, ensure_group (world, matches), found);
  g_array_sort (found, compare_ids);
}

static void
list_near (const Query *query, gboolean only_actors, GArray *found)
{
  g_array_set_size (found, 0);
  if (!is_answerable (query))
    return;

  catch_up (query->world, 0);
  collect (query, query->world->crowd->actor_places, found);
  if (!only_actors)
    collect (query, query->world->crowd->other_places, found);
  g_array_sort (found, compare_ids);
}

void
gw_crowd_list_near (const GwWorld *world, GwPoint place, double range, GArray *found)
{
  list_near (&(Query){ world, place, range }, FALSE, found);
}

void
gw_crowd_list_agents_near (const GwWorld *world, GwPoint place, double range, GArray *found)
{
  list_near (&(Query){ world, place, range }, TRUE, found);
  for (guint i = found->len; i-- > 0;)
    if (gw_world_get_agent (world, g_array_index (found, GwObjectId, i)) == NULL)
      g_array_remove_index (found, i);
}

/* Those that stand within range have been listed already. */
static void
collect_areas (const Query *query, const GwTier *tier, GArray *found)
{
  GwPoint reach = { tier->reach.x + query->range, tier->reach.y + query->range };
  GwBucketRange buckets = gw_point_index_cover (tier->middles, query->place, reach);

  GW_FOR_EACH_ENTRY (entry, tier->middles, buckets)
    {
      const GwBody *body = gw_world_get_body (query->world, entry->object);
      GwPoint gap = gw_point_subtract (entry->place, query->place);

      if (body == NULL || gw_point_distance (query->place, body->position) <= query->range)
        continue;
      gap = (GwPoint){ fmax (fabs (gap.x) - body->presence.area->reach.x, 0),
                       fmax (fabs (gap.y) - body->presence.area->reach.y, 0) };
      if (gw_point_length (gap) <= query->range)
        g_array_append_vals (found, &entry->object, 1);
    }
}

void
gw_crowd_list_covering (const GwWorld *world, GwPoint place, double range, GArray *found)
{
  Query query = { world, place, range };

  list_near (&query, FALSE, found);
  for (guint i = 0; is_answerable (&query) && i < GW_N_TIERS; i++)
    if (world->crowd->tiers[i].middles != NULL)
      collect_areas (&query, &world->crowd->tiers[i], found);
  g_array_sort (found, compare_ids);
}
