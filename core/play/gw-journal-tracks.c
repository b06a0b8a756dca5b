/* A journal's bands. After a tick it looks only at the agents that reported a change. */

#include "play/gw-journal-private.h"

#include "base/gw-bisect.h"
#include "world/gw-object-labels.h"
#include "world/gw-world-private.h"

/* About what a track takes, with its label and its places in the tables. */
#define TRACK_BYTES 192

/* An object that is an agent, or has sent an event. */
typedef struct
{
  GwObjectId object;
  gboolean has_changed;
  guint64 first_met; /* ticks */
  guint64 last_met;
  char *label;
  GArray *bands;
  GArray *previous; /* those that the last branch cut off, after the one that it cut; or NULL */
} Track;

struct GwJournalTracks
{
  GHashTable *by_object;
  GArray *agents;
  GPtrArray *changed;
  GPtrArray *in_play; /* the tracks whose last band is not that of a removed agent */
  gsize n_bands;
  gboolean is_in_doubt;
  guint n_ids; /* the world's at the last update */
  guint n_bodies;
  GPtrArray *names; /* working memory */
  GPtrArray *inner_names;
};

static void
track_free (gpointer data)
{
  Track *track = data;

  g_free (track->label);
  g_array_unref (track->bands);
  g_clear_pointer (&track->previous, g_array_unref);
  g_free (track);
}

GwJournalTracks *
gw_journal_tracks_new (void)
{
  GwJournalTracks *tracks = g_new0 (GwJournalTracks, 1);

  tracks->by_object = g_hash_table_new_full (NULL, NULL, NULL, track_free);
  tracks->agents = g_array_new (FALSE, FALSE, sizeof (GwObjectId));
  tracks->changed = g_ptr_array_new ();
  tracks->in_play = g_ptr_array_new ();
  tracks->names = g_ptr_array_new ();
  tracks->inner_names = g_ptr_array_new ();
  return tracks;
}

void
gw_journal_tracks_free (GwJournalTracks *tracks)
{
  g_hash_table_unref (tracks->by_object);
  g_array_unref (tracks->agents);
  g_ptr_array_unref (tracks->changed);
  g_ptr_array_unref (tracks->in_play);
  g_ptr_array_unref (tracks->names);
  g_ptr_array_unref (tracks->inner_names);
  g_free (tracks);
}

static Track *
find_track (const GwJournalTracks *tracks, GwObjectId object)
{
  return g_hash_table_lookup (tracks->by_object, GUINT_TO_POINTER (object));
}

static void
mark_changed (GwJournalTracks *tracks, Track *track)
{
  if (!track->has_changed)
    g_ptr_array_add (tracks->changed, track);
  track->has_changed = TRUE;
}

void
gw_journal_tracks_meet (GwJournal *self,
                        const GwWorld *world,
                        GwObjectId object,
                        gboolean has_changed)
{
  Track *track = find_track (self->tracks, object);

  if (track == NULL)
    {
      if (gw_world_get_body (world, object) == NULL)
        return;
      track = g_new (Track, 1);
      *track = (Track){ object,
                        FALSE,
                        self->tick,
                        0,
                        gw_world_describe_object (world, object),
                        g_array_new (FALSE, FALSE, sizeof (GwBand)) };
      g_hash_table_insert (self->tracks->by_object, GUINT_TO_POINTER (object), track);
    }
  track->last_met = self->tick;
  if (has_changed)
    mark_changed (self->tracks, track);
}

void
gw_journal_tracks_doubt (GwJournalTracks *tracks)
{
  tracks->is_in_doubt = TRUE;
}

/* Making bands */

typedef struct
{
  GwJournalTracks *tracks;
  guint depth;
  const GwPart *first;
} Listing;

static void
add_name (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer data)
{
  Listing *listing = data;
  GPtrArray *names = listing->depth == 0 ? listing->tracks->names : listing->tracks->inner_names;

  if (kind == GW_ACTIVE_INNERMOST || kind == GW_ACTIVE_FINAL)
    {
      if (!g_ptr_array_find (names, gw_part_get_name (part), NULL))
        g_ptr_array_add (names, (gpointer) gw_part_get_name (part));
      if (listing->first == NULL && listing->depth == 0)
        listing->first = part;
    }
  if (task != NULL && gw_task_get_instance (task) != NULL)
    {
      listing->depth++;
      gw_instance_list_active (gw_task_get_instance (task), add_name, listing);
      listing->depth--;
    }
}

/* Interned, or NULL for none. It empties `names`. */
static const char *
join (GwContext *context, GPtrArray *names)
{
  const char *joined = names->len == 1 ? names->pdata[0] : NULL;
  g_autofree char *text = NULL;

  if (names->len > 1)
    {
      g_ptr_array_add (names, NULL);
      text = g_strjoinv (", ", (char **) names->pdata);
      joined = gw_context_intern (context, text);
    }
  g_ptr_array_set_size (names, 0);
  return joined;
}

static GwBand
make_band (GwJournal *self, const GwAgent *agent)
{
  Listing listing = { self->tracks };
  GwBand band = { self->tick };

  if (agent == NULL)
    return band;

  gw_instance_list_active (agent->instance, add_name, &listing);
  band.label = join (self->context, self->tracks->names);
  if (band.label == NULL)
    band.label = gw_context_intern (self->context, "");
  band.inner = join (self->context, self->tracks->inner_names);
  band.node = listing.first != NULL ? gw_node_get_original (listing.first->node) : NULL;
  band.has_stopped = agent->fault != NULL;
  return band;
}

static const GwBand *
get_last_band (const Track *track)
{
  return track->bands->len > 0 ? &g_array_index (track->bands, GwBand, track->bands->len - 1)
                               : NULL;
}

static gboolean
is_in_play (const Track *track)
{
  return track->bands->len > 0 && get_last_band (track)->label != NULL;
}

static void
drop_last_band (GwJournalTracks *tracks, Track *track)
{
  g_array_set_size (track->bands, track->bands->len - 1);
  tracks->n_bands--;
}

static void
add_agent (GArray *agents, GwObjectId object)
{
  guint place = agents->len;

  while (place > 0 && g_array_index (agents, GwObjectId, place - 1) > object)
    place--;
  g_array_insert_val (agents, place, object);
}

static void
extend (GwJournal *self, Track *track, const GwAgent *agent)
{
  GwJournalTracks *tracks = self->tracks;
  GwBand band = make_band (self, agent);
  const GwBand *last = get_last_band (track);

  if (last == NULL && agent == NULL)
    return;
  if (last == NULL)
    add_agent (tracks->agents, track->object);
  if (agent != NULL && !is_in_play (track))
    g_ptr_array_add (tracks->in_play, track);

  /* An edit or input follows the tick that it is made at. */
  if (last != NULL && last->start == band.start)
    drop_last_band (tracks, track);
  last = get_last_band (track);
  if (last != NULL && last->label == band.label && last->inner == band.inner &&
      last->node == band.node && last->has_stopped == band.has_stopped)
    return;
  g_array_append_val (track->bands, band);
  tracks->n_bands++;
}

/* Ids only rise, so the count of bodies tells whether any has gone. */
static void
take_census (GwJournal *self, const GwWorld *world)
{
  GwJournalTracks *tracks = self->tracks;
  guint n_expected = tracks->n_bodies;
  guint n_kept = 0;

  for (guint id = tracks->is_in_doubt ? 1 : tracks->n_ids + 1; id <= world->by_id->len; id++)
    {
      n_expected += gw_world_get_body (world, id) != NULL;
      if (gw_world_get_agent (world, id) != NULL)
        gw_journal_tracks_meet (self, world, id, TRUE);
    }

  if (tracks->is_in_doubt || n_expected != world->n_bodies)
    {
      for (guint i = 0; i < tracks->in_play->len; i++)
        {
          Track *track = tracks->in_play->pdata[i];

          if (gw_world_get_agent (world, track->object) != NULL)
            tracks->in_play->pdata[n_kept++] = track;
          else
            mark_changed (tracks, track);
        }
      g_ptr_array_set_size (tracks->in_play, (int) n_kept);
    }
  tracks->is_in_doubt = FALSE;
  tracks->n_ids = world->by_id->len;
  tracks->n_bodies = world->n_bodies;
}

void
gw_journal_tracks_update (GwJournal *self, const GwWorld *world)
{
  GwJournalTracks *tracks = self->tracks;

  if (tracks->is_in_doubt || tracks->n_ids != world->by_id->len ||
      tracks->n_bodies != world->n_bodies)
    take_census (self, world);
  if (tracks->changed->len == 0)
    return;

  for (guint i = 0; i < tracks->changed->len; i++)
    {
      Track *track = tracks->changed->pdata[i];

      track->has_changed = FALSE;
      extend (self, track, gw_world_get_agent (world, track->object));
    }
  g_ptr_array_set_size (tracks->changed, 0);
}

/* Dropping bands */

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return (*(const GwObjectId *) a > *(const GwObjectId *) b) -
         (*(const GwObjectId *) a < *(const GwObjectId *) b);
}

/* `prune` returns whether to keep the track. */
static void
prune_all (GwJournalTracks *tracks, gboolean (*prune) (Track *track, guint64 tick), guint64 tick)
{
  GHashTableIter iter;
  gpointer value;

  tracks->n_bands = 0;
  g_array_set_size (tracks->agents, 0);
  g_ptr_array_set_size (tracks->in_play, 0);
  g_hash_table_iter_init (&iter, tracks->by_object);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    {
      Track *track = value;

      if (!prune (track, tick))
        {
          g_hash_table_iter_remove (&iter);
          continue;
        }
      tracks->n_bands += track->bands->len + (track->previous != NULL ? track->previous->len : 0);
      if (track->bands->len > 0)
        g_array_append_val (tracks->agents, track->object);
      if (is_in_play (track))
        g_ptr_array_add (tracks->in_play, track);
    }
  g_array_sort (tracks->agents, compare_ids);
}

static int
find_band (const GArray *bands, guint64 tick)
{
  return (int) GW_BISECT (i, 0, bands->len, g_array_index (bands, GwBand, i).start <= tick) - 1;
}

static gboolean
cut_track (Track *track, guint64 tick)
{
  int last = find_band (track->bands, tick);

  g_clear_pointer (&track->previous, g_array_unref);
  if (last >= 0)
    track->previous =
        g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (GwBand)),
                             &g_array_index (track->bands, GwBand, last), track->bands->len - last);
  g_array_set_size (track->bands, last + 1);
  return track->first_met <= tick;
}

void
gw_journal_tracks_cut (GwJournalTracks *tracks, guint64 tick)
{
  prune_all (tracks, cut_track, tick);
  tracks->is_in_doubt = TRUE;
}

/* An agent that was removed in the first tick may still be in the log. */
static gboolean
forget_track (Track *track, guint64 tick)
{
  int first = find_band (track->bands, tick);
  int first_previous = track->previous != NULL ? find_band (track->previous, tick) : -1;

  if (first > 0)
    g_array_remove_range (track->bands, 0, first);
  if (first_previous > 0)
    g_array_remove_range (track->previous, 0, first_previous);
  return track->last_met >= tick || track->bands->len > 1 || is_in_play (track) ||
         (track->bands->len == 1 && get_last_band (track)->start >= tick);
}

void
gw_journal_tracks_forget (GwJournalTracks *tracks, guint64 tick)
{
  prune_all (tracks, forget_track, tick);
}

gsize
gw_journal_tracks_get_size (const GwJournalTracks *tracks)
{
  /* Arrays double as they grow. */
  return (gsize) g_hash_table_size (tracks->by_object) * TRACK_BYTES +
         tracks->n_bands * sizeof (GwBand) * 3 / 2;
}

/* Reading */

const GArray *
gw_journal_list_agents (const GwJournal *self)
{
  return self->tracks->agents;
}

const char *
gw_journal_get_label (const GwJournal *self, GwObjectId object)
{
  const Track *track = find_track (self->tracks, object);

  return track != NULL ? track->label : "";
}

const GwBand *
gw_journal_get_bands (const GwJournal *self, GwObjectId object, guint *n_bands)
{
  const Track *track = find_track (self->tracks, object);

  *n_bands = track != NULL ? track->bands->len : 0;
  return track != NULL ? (const GwBand *) track->bands->data : NULL;
}

int
gw_journal_find_band (const GwJournal *self, GwObjectId object, guint64 tick)
{
  const Track *track = find_track (self->tracks, object);

  return track != NULL ? find_band (track->bands, tick) : -1;
}

const GwBand *
gw_journal_find_previous_band (const GwJournal *self, GwObjectId object, guint64 tick, guint64 *end)
{
  const Track *track = find_track (self->tracks, object);
  int index = track != NULL && track->previous != NULL ? find_band (track->previous, tick) : -1;
  const GwBand *band;
  guint64 from, to;

  if (index < 0 || !gw_recording_get_previous_run (self->recording, &from, &to) || tick < from ||
      tick > to)
    return NULL;

  band = &g_array_index (track->previous, GwBand, index);
  *end = index + 1 < (int) track->previous->len ? band[1].start : to + 1;
  return band;
}
