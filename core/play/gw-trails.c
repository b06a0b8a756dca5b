#include "play/gw-trails.h"

#include <math.h>

#include "base/gw-bisect.h"
#include "world/gw-body-properties.h"
#include "world/gw-world-tools.h"

/* In ticks. Each crowd of this many agents adds the shortest interval once more. */
#define MIN_INTERVAL 4
#define MAX_INTERVAL 32
#define CROWD 256

/* In cells: a place this near to where an even pace leads only lengthens the last stretch. */
#define TOLERANCE 0.002f
/* In cells: how much further than twice its speed allows is no longer a walk. */
#define MIN_JUMP 0.75

/* In bytes: about what one takes without its points. */
#define TRAIL_SIZE ((gsize) 96)

struct GwTrails
{
  GwRecording *recording;
  GArray *trails;
  GArray *previous;
  GArray *followed;       /* the indices of the trails whose objects are still there */
  GwObjectId n_looked_at; /* the objects up to this have a trail if they need one */
  guint64 next_tick;
  gsize n_points;
};

static void
clear_trail (gpointer trail)
{
  g_array_unref (((GwTrail *) trail)->points);
}

static GArray *
trail_list_new (void)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (GwTrail));

  g_array_set_clear_func (list, clear_trail);
  return list;
}

static GwTrailPoint *
get_point (const GwTrail *trail, guint index)
{
  return &g_array_index (trail->points, GwTrailPoint, index);
}

guint
gw_trail_count_up_to (const GwTrail *trail, double tick)
{
  return GW_BISECT (i, 0, trail->points->len, (double) get_point (trail, i)->tick <= tick);
}

gboolean
gw_trail_get_place (const GwTrail *trail, double tick, GwPoint *place)
{
  guint count = gw_trail_count_up_to (trail, tick);
  const GwTrailPoint *from = count > 0 ? get_point (trail, count - 1) : NULL;
  const GwTrailPoint *to = count < trail->points->len ? get_point (trail, count) : NULL;

  if (from == NULL || (to == NULL && tick > (double) from->tick))
    return FALSE;

  *place = (GwPoint){ from->x, from->y };
  if (to != NULL && !to->is_jump)
    {
      double share = (tick - (double) from->tick) / (double) (to->tick - from->tick);

      place->x += (to->x - from->x) * share;
      place->y += (to->y - from->y) * share;
    }
  return TRUE;
}

/* ---- Noting places ---- */

static gboolean
is_jump (const GwWorld *world, const GwTrail *trail, const GwTrailPoint *to)
{
  const GwTrailPoint *from = get_point (trail, trail->points->len - 1);
  double dx = to->x - from->x, dy = to->y - from->y;
  double seconds = (double) (to->tick - from->tick) / gw_world_get_tick_rate (world);
  GwValue speed = gw_value_number (0);

  if (dx * dx + dy * dy <= MIN_JUMP * MIN_JUMP)
    return FALSE;
  gw_world_get_body_value (world, trail->object, GW_PROPERTY_SPEED, &speed);
  return sqrt (dx * dx + dy * dy) > 2 * speed.as.number * seconds + MIN_JUMP;
}

static gboolean
keeps_pace (const GwTrail *trail, const GwTrailPoint *next)
{
  const GwTrailPoint *last = get_point (trail, trail->points->len - 1);

  if (trail->points->len < 2 || last->is_jump)
    return FALSE;

  const GwTrailPoint *before = last - 1;
  float share = (float) (next->tick - last->tick) / (float) (last->tick - before->tick);

  return fabsf (last->x + (last->x - before->x) * share - next->x) < TOLERANCE &&
         fabsf (last->y + (last->y - before->y) * share - next->y) < TOLERANCE;
}

static void
extend (GwTrails *self, const GwWorld *world, GwTrail *trail, GwTrailPoint point)
{
  GwTrailPoint *last = get_point (trail, trail->points->len - 1);

  /* Within one tick, input or an edit may move it. */
  if (last->tick == point.tick && last->x == point.x && last->y == point.y)
    return;

  point.is_jump = last->tick == point.tick || is_jump (world, trail, &point);
  if (last->tick == point.tick ? last->is_jump : keeps_pace (trail, &point))
    {
      *last = point;
      return;
    }
  g_array_append_val (trail->points, point);
  self->n_points++;
}

static void
start_new_trails (GwTrails *self, const GwWorld *world)
{
  GwObjectId player = gw_world_get_player (world);
  guint index = self->trails->len;

  while (index > 0 && g_array_index (self->trails, GwTrail, index - 1).object > self->n_looked_at)
    index--;

  for (GwObjectId id = gw_world_get_next_object (world, self->n_looked_at); id != 0;
       id = gw_world_get_next_object (world, id))
    {
      GwPoint place;

      if (id != player && gw_world_get_agent (world, id) == NULL)
        continue;

      while (index < self->trails->len && g_array_index (self->trails, GwTrail, index).object < id)
        index++;
      if (index == self->trails->len || g_array_index (self->trails, GwTrail, index).object != id)
        {
          GwTrail trail = { id, g_array_new (FALSE, FALSE, sizeof (GwTrailPoint)) };

          gw_world_get_position (world, id, &place);
          g_array_append_vals (trail.points,
                               &(GwTrailPoint){ gw_world_get_ticks (world), FALSE, (float) place.x,
                                                (float) place.y },
                               1);
          g_array_insert_val (self->trails, index, trail);
          self->n_points++;
        }
      g_array_append_val (self->followed, index);
    }
  self->n_looked_at = gw_world_get_n_objects (world);
}

static void
note_places (GwTrails *self, const GwWorld *world)
{
  guint64 tick = gw_world_get_ticks (world);

  if (self->n_looked_at < gw_world_get_n_objects (world))
    start_new_trails (self, world);

  for (guint i = self->followed->len; i-- > 0;)
    {
      GwTrail *trail =
          &g_array_index (self->trails, GwTrail, g_array_index (self->followed, guint, i));
      GwPoint place;

      if (gw_world_get_position (world, trail->object, &place))
        extend (self, world, trail,
                (GwTrailPoint){ tick, FALSE, (float) place.x, (float) place.y });
      else
        g_array_remove_index_fast (self->followed, i);
    }
  self->next_tick = tick + MIN (MIN_INTERVAL * (1 + self->followed->len / CROWD), MAX_INTERVAL);
}

static void
look_at_all_again (GwTrails *self)
{
  g_array_set_size (self->followed, 0);
  self->n_looked_at = 0;
  self->next_tick = 0;
}

void
gw_trails_catch_up (GwTrails *self)
{
  if (!gw_recording_is_past (self->recording))
    note_places (self, gw_recording_get_world (self->recording));
}

/* ---- Observing ---- */

static void
on_started (GwWorld *world, gpointer data)
{
  if (world != NULL)
    note_places (data, world);
}

static void
on_ticked (GwWorld *world, gboolean replayed, gpointer data)
{
  GwTrails *self = data;

  if (!replayed && gw_world_get_ticks (world) >= self->next_tick)
    note_places (self, world);
}

static void
on_edited (GwWorld *world, gboolean replayed, gpointer data)
{
  if (!replayed)
    look_at_all_again (data);
}

static void
count_points (GwTrails *self)
{
  self->n_points = 0;
  for (guint i = 0; i < self->trails->len; i++)
    self->n_points += g_array_index (self->trails, GwTrail, i).points->len;
  for (guint i = 0; i < self->previous->len; i++)
    self->n_points += g_array_index (self->previous, GwTrail, i).points->len;
}

/* Both parts get a point at `tick`, if the trail passes it. The later part is returned. */
static GArray *
split_trail (GwTrail *trail, guint64 tick)
{
  GArray *later = g_array_new (FALSE, FALSE, sizeof (GwTrailPoint));
  guint n_kept = gw_trail_count_up_to (trail, (double) tick);
  GwPoint place;

  if (gw_trail_get_place (trail, (double) tick, &place))
    g_array_append_vals (later, &(GwTrailPoint){ tick, FALSE, (float) place.x, (float) place.y },
                         1);
  g_array_append_vals (later, get_point (trail, n_kept), trail->points->len - n_kept);
  g_array_set_size (trail->points, n_kept);
  if (n_kept > 0 && later->len > 0 && get_point (trail, n_kept - 1)->tick < tick)
    g_array_append_vals (trail->points, later->data, 1);
  return later;
}

static void
drop_empty_trails (GArray *list)
{
  GwTrail *trails = (GwTrail *) list->data;
  guint n_kept = 0;

  for (guint i = 0; i < list->len; i++)
    if (trails[i].points->len > 0)
      {
        GwTrail kept = trails[i];

        trails[i] = trails[n_kept];
        trails[n_kept++] = kept;
      }
  g_array_set_size (list, n_kept);
}

static void
on_branched (guint64 tick, gpointer data)
{
  GwTrails *self = data;

  g_array_set_size (self->previous, 0);
  for (guint i = 0; i < self->trails->len; i++)
    {
      GwTrail *trail = &g_array_index (self->trails, GwTrail, i);
      GwTrail later = { trail->object, split_trail (trail, tick) };

      g_array_append_val (self->previous, later);
    }
  drop_empty_trails (self->trails);
  drop_empty_trails (self->previous);
  look_at_all_again (self);
  count_points (self);
}

/* One that is still followed is at most an interval behind. */
static void
forget_in (GArray *list, guint64 tick)
{
  for (guint i = 0; i < list->len; i++)
    {
      GwTrail *trail = &g_array_index (list, GwTrail, i);
      guint n_past = gw_trail_count_up_to (trail, (double) tick);
      gboolean is_over = get_point (trail, trail->points->len - 1)->tick + MAX_INTERVAL < tick;

      g_array_remove_range (trail->points, 0, is_over || n_past == 0 ? n_past : n_past - 1);
    }
  drop_empty_trails (list);
}

static void
on_forgot (guint64 tick, gpointer data)
{
  GwTrails *self = data;

  forget_in (self->trails, tick);
  forget_in (self->previous, tick);
  look_at_all_again (self);
  count_points (self);
}

static gsize
get_size (gpointer data)
{
  const GwTrails *self = data;

  return self->n_points * sizeof (GwTrailPoint) +
         (self->trails->len + self->previous->len) * TRAIL_SIZE;
}

static const GwObserver observer = {
  .after_start = on_started,
  .after_tick = on_ticked,
  .after_edit = on_edited,
  .branched = on_branched,
  .forgot = on_forgot,
  .get_size = get_size,
};

GwTrails *
gw_trails_new (GwRecording *recording)
{
  GwTrails *self = g_new0 (GwTrails, 1);

  self->recording = recording;
  self->trails = trail_list_new ();
  self->previous = trail_list_new ();
  self->followed = g_array_new (FALSE, FALSE, sizeof (guint));
  gw_recording_add_observer (recording, &observer, self);
  return self;
}

void
gw_trails_free (GwTrails *self)
{
  gw_recording_remove_observer (self->recording, &observer, self);
  g_array_unref (self->trails);
  g_array_unref (self->previous);
  g_array_unref (self->followed);
  g_free (self);
}

const GArray *
gw_trails_list (const GwTrails *self)
{
  return self->trails;
}

const GArray *
gw_trails_list_previous (const GwTrails *self)
{
  return self->previous;
}
