/* The events of touching, entering and leaving. */

#include "project/gw-world-events.h"
#include "world/crowd/gw-crowd-private.h"

#include <string.h>

typedef enum
{
  MEETING_TOUCH,
  MEETING_ENTER,
  MEETING_LEAVE,
  N_MEETINGS,
} Meeting;

static const char *const verbs[] = { "touch", "enter", "leave" };

/* The interned names of the events that a body raises in others; NULL until needed. */
struct GwTidings
{
  const char *names[N_MEETINGS];
};

static const char *
get_event_name (GwWorld *world, GwBody *sender, Meeting meeting)
{
  if (sender->presence.tidings == NULL)
    sender->presence.tidings = g_new0 (GwTidings, 1);

  if (sender->presence.tidings->names[meeting] == NULL)
    {
      g_autofree char *name = gw_object_name_event (sender->object, verbs[meeting]);

      sender->presence.tidings->names[meeting] = gw_context_intern (world->context, name);
    }
  return sender->presence.tidings->names[meeting];
}

static void
tell (GwWorld *world, const GwBody *hearer, GwBody *sender, Meeting meeting)
{
  if (hearer->agent != NULL && !hearer->removed)
    gw_agent_post (hearer->agent, get_event_name (world, sender, meeting), sender->id, NULL);
}

static void
tell_both (GwWorld *world, GwBody *a, GwBody *b, Meeting meeting)
{
  if (a == NULL || b == NULL)
    return;
  tell (world, a, b, meeting);
  tell (world, b, a, meeting);
}

static void
announce (GwWorld *world, GwPair pair, Meeting meeting)
{
  tell_both (world, gw_world_get_body (world, GW_PAIR_FIRST (pair)),
             gw_world_get_body (world, GW_PAIR_SECOND (pair)), meeting);
}

gboolean
gw_pairs_hold (const GArray *pairs, GwPair pair)
{
  const GwPair *first = (const GwPair *) pairs->data;
  guint count = pairs->len;

  for (; count > 1; count -= count / 2)
    first += first[count / 2] <= pair ? count / 2 : 0;
  return count > 0 && *first == pair;
}

/* Shell's sort, which allocates nothing and is quick on pairs that come nearly in order. It leaves
 * one of each. */
void
gw_pairs_sort (GArray *pairs)
{
  GwPair *items = (GwPair *) pairs->data;
  guint n_kept = 0;
  guint gap = 1;

  while (gap < pairs->len / 9)
    gap = gap * 3 + 1;
  for (; gap > 0; gap /= 3)
    for (guint i = gap; i < pairs->len; i++)
      {
        GwPair pair = items[i];
        guint place = i;

        for (; place >= gap && items[place - gap] > pair; place -= gap)
          items[place] = items[place - gap];
        items[place] = pair;
      }

  for (guint i = 0; i < pairs->len; i++)
    if (i == 0 || items[i] != items[n_kept - 1])
      items[n_kept++] = items[i];
  g_array_set_size (pairs, n_kept);
}

/* Announces those of `pairs` that `others` lacks. */
static void
announce_others (GwWorld *world, const GArray *pairs, const GArray *others, Meeting meeting)
{
  guint other = 0;

  for (guint i = 0; i < pairs->len; i++)
    {
      GwPair pair = g_array_index (pairs, GwPair, i);

      while (other < others->len && g_array_index (others, GwPair, other) < pair)
        other++;
      if (other == others->len || g_array_index (others, GwPair, other) != pair)
        announce (world, pair, meeting);
    }
}

static void
find_visit (GwWorld *world, const GwBody *walker, const GwBody *region)
{
  GwCrowd *crowd = world->crowd;
  GwPoint from = gw_point_subtract (walker->previous, region->position);
  GwPoint to = gw_point_subtract (walker->position, region->position);
  GwPair pair = GW_PAIR (walker->id, region->id);

  if (region->agent == NULL && region->points != NULL &&
      g_hash_table_contains (crowd->routes, GUINT_TO_POINTER (region->id)))
    return;

  if (gw_area_encloses (region->presence.area, to))
    g_array_append_val (crowd->visits.found, pair);
  else if (gw_area_is_crossed (region->presence.area, from, to) &&
           !gw_area_encloses (region->presence.area, from))
    g_array_append_val (crowd->crossings, pair);
}

static void
find_areas (GwWorld *world, const GwBody *walker, const GwTier *tier)
{
  /* The cell that a solid thing blocks may reach further than the thing does. */
  double margin = MAX (walker->radius, 0.5) + GW_PARTING_GAP + 1;
  GwPoint place = walker->position;
  GwPoint own = { fabs (place.x - walker->previous.x) + margin,
                  fabs (place.y - walker->previous.y) + margin };
  GwPoint reach = { own.x + tier->reach.x, own.y + tier->reach.y };
  GwBucketRange buckets = gw_point_index_cover (tier->middles, place, reach);

  GW_FOR_EACH_ENTRY (entry, tier->middles, buckets)
    {
      double across = fabs (entry->place.x - place.x), down = fabs (entry->place.y - place.y);
      const GwBody *body;

      if (across > reach.x || down > reach.y || entry->object == walker->id)
        continue;
      body = gw_world_get_body (world, entry->object);
      if (body == NULL || across > own.x + body->presence.area->reach.x ||
          down > own.y + body->presence.area->reach.y)
        continue;
      if (body->presence.area->kind == GW_COVER_REGION)
        find_visit (world, walker, body);
      else
        gw_crowd_find_touched_thing (world, walker, body);
    }
}

static void
find_all_areas (GwWorld *world, const GwBody *walker)
{
  for (const GwTier *tier = world->crowd->tiers; tier < world->crowd->tiers + GW_N_TIERS; tier++)
    if (tier->middles != NULL && tier->middles->count > 0)
      find_areas (world, walker, tier);
}

static void
follow_leg (GwWorld *world, GwBody *leg, GwPoint end)
{
  leg->previous = leg->position;
  leg->position = end;
  gw_crowd_find_walkers_along (world, leg);
  find_all_areas (world, leg);
}

/* Takes one walker's corners, from `first`, and returns where the next one's begin. */
static guint
follow_corners (GwWorld *world, guint first)
{
  GwCrowd *crowd = world->crowd;
  const GwCorner *corners = (const GwCorner *) crowd->corners->data;
  GwBody *walker = corners[first].walker;
  GArray *visits = crowd->visits.found;
  guint n_visits = visits->len;
  GwBody leg = *walker;
  guint i = first;

  walker->presence.has_turned = FALSE;
  leg.position = walker->previous;
  for (; i < crowd->corners->len && corners[i].walker == walker; i++)
    if (!walker->removed)
      follow_leg (world, &leg, corners[i].place);

  /* It has only passed through the regions that hold a corner. */
  for (guint visit = n_visits; visit < visits->len; visit++)
    g_array_append_val (crowd->crossings, g_array_index (visits, GwPair, visit));
  g_array_set_size (visits, n_visits);
  if (!walker->removed)
    follow_leg (world, &leg, walker->position);
  return i;
}

static void
find_contacts (GwWorld *world)
{
  GwCrowd *crowd = world->crowd;

  gw_crowd_find_touching_walkers (world);
  for (guint i = 0; crowd->n_areas > 0 && i < crowd->actors->len; i++)
    {
      const GwBody *walker = crowd->actors->pdata[i];

      if (walker->presence.is_walker && !walker->presence.has_turned && !walker->removed)
        find_all_areas (world, walker);
    }
  for (guint i = 0; i < crowd->corners->len;)
    i = follow_corners (world, i);
  g_array_set_size (crowd->corners, 0);

  gw_pairs_sort (crowd->touches.found);
  gw_pairs_sort (crowd->visits.found);
  gw_pairs_sort (crowd->crossings);
}

static void
hold_found (GwContacts *contacts)
{
  *contacts = (GwContacts){ contacts->found, g_array_set_size (contacts->held, 0) };
}

/* gw_crowd_see_off() has yet to end the visits of those that are removed. */
static void
keep_visits_of_removed (GwWorld *world)
{
  const GwContacts *visits = &world->crowd->visits;

  for (guint i = 0; i < visits->held->len; i++)
    {
      GwPair pair = g_array_index (visits->held, GwPair, i);

      if (gw_world_get_body (world, GW_PAIR_FIRST (pair)) == NULL ||
          gw_world_get_body (world, GW_PAIR_SECOND (pair)) == NULL)
        g_array_append_val (visits->found, pair);
    }
}

void
gw_crowd_meet (GwWorld *world)
{
  GwCrowd *crowd = world->crowd;

  keep_visits_of_removed (world);
  find_contacts (world);

  announce_others (world, crowd->visits.held, crowd->visits.found, MEETING_LEAVE);
  for (guint i = 0; i < crowd->crossings->len; i++)
    {
      GwPair pair = g_array_index (crowd->crossings, GwPair, i);

      if (gw_pairs_hold (crowd->visits.held, pair) || gw_pairs_hold (crowd->visits.found, pair))
        continue;
      announce (world, pair, MEETING_ENTER);
      announce (world, pair, MEETING_LEAVE);
    }
  announce_others (world, crowd->visits.found, crowd->visits.held, MEETING_ENTER);
  announce_others (world, crowd->touches.found, crowd->touches.held, MEETING_TOUCH);

  g_array_set_size (crowd->crossings, 0);
  hold_found (&crowd->visits);
  hold_found (&crowd->touches);
}

void
gw_crowd_see_off (GwWorld *world, GwBody *body)
{
  GArray *visits = world->crowd->visits.held;
  guint n_kept = 0;

  for (guint i = 0; i < visits->len; i++)
    {
      GwPair pair = g_array_index (visits, GwPair, i);
      GwObjectId walker = GW_PAIR_FIRST (pair), region = GW_PAIR_SECOND (pair);

      if (walker == body->id || region == body->id)
        tell_both (world, body, gw_world_get_body (world, walker == body->id ? region : walker),
                   MEETING_LEAVE);
      else
        g_array_index (visits, GwPair, n_kept++) = pair;
    }
  g_array_set_size (visits, n_kept);
}

static gboolean
is_stale (const GwWorld *world, const GwEvent *event)
{
  gsize length = strlen (verbs[MEETING_TOUCH]);

  return event->sender != 0 && gw_world_get_body (world, event->sender) == NULL &&
         strncmp (event->name, verbs[MEETING_TOUCH], length) == 0 &&
         (event->name[length] == '.' || event->name[length] == '\0') &&
         !gw_pairs_hold (world->crowd->departed, event->sender);
}

void
gw_crowd_drop_stale_touches (GwWorld *world, GwAgent *agent)
{
  for (guint i = agent->events->len; i-- > 0;)
    if (is_stale (world, &g_array_index (agent->events, GwEvent, i)))
      g_array_remove_index (agent->events, i);
}
