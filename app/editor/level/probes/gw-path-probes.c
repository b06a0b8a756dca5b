#include "gw-path-probes.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "editor/level/gw-level-addins.h"
#include "editor/level/panels/gw-level-subject.h"
#include "render/gw-path-drawing.h"

#define NODES_PER_SLICE 2048
#define TURN (6 * G_TIME_SPAN_MILLISECOND)
/* Each dab of the brush starts a search afresh, so one that has waited long gets a long turn. */
#define PATIENCE (250 * G_TIME_SPAN_MILLISECOND)
#define LONG_TURN (60 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  GwPathReading reading;
  GwPath *search; /* under way, or NULL */
  gint64 spent;
  guint turns;
  gint64 waits_since; /* 0 while it is current */
} Entry;

struct _GwPathProbes
{
  GObject parent_instance;

  GwLevelSession *session; /* which owns this */
  gboolean shown;
  gboolean listed;
  gboolean in_sight;
  GwNode *selected;

  GwLevel *level; /* which the entries point into */
  guint revision;
  GPtrArray *entries;
  guint idle;

  gboolean trying;
  GwNode *tried;
  GwCell tried_from;
  GwCell tried_to;
};

G_DEFINE_FINAL_TYPE (GwPathProbes, gw_path_probes, G_TYPE_OBJECT)

enum
{
  PROP_SHOW_PROBES = 1,
  PROP_LIST_PROBES,
  N_PROPERTIES
};

static guint changed_signal;

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_clear_pointer (&entry->search, gw_path_free);
  g_clear_pointer (&entry->reading.path, gw_path_free);
  g_free (entry);
}

static void
outdate (Entry *entry)
{
  g_clear_pointer (&entry->search, gw_path_free);
  entry->reading.is_current = FALSE;
}

static void
outdate_all (GwPathProbes *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    outdate (self->entries->pdata[i]);
}

static GwNode *
get_node (const GwLevelProbe *probe)
{
  return probe->object != NULL ? probe->object->node : NULL;
}

static gboolean
asks_the_same (const GwLevelProbe *a, const GwLevelProbe *b)
{
  return a->from.x == b->from.x && a->from.y == b->from.y && a->to.x == b->to.x &&
         a->to.y == b->to.y && a->moves == b->moves && a->corners == b->corners &&
         a->size == b->size && g_strcmp0 (a->mover, b->mover) == 0 && a->range == b->range &&
         a->smooth == b->smooth;
}

/* `old` has the Entry that each GwNode had. */
static void
add_entry (GwPathProbes *self, GwLevelProbe probe, GHashTable *old)
{
  Entry *entry = g_hash_table_lookup (old, get_node (&probe));

  if (self->trying && get_node (&probe) == self->tried)
    {
      probe.from = self->tried_from;
      probe.to = self->tried_to;
    }
  g_hash_table_steal (old, get_node (&probe));
  if (entry == NULL)
    entry = g_new0 (Entry, 1);
  else if (!asks_the_same (&entry->reading.probe, &probe))
    outdate (entry);

  entry->reading.probe = probe;
  entry->reading.colour = gw_path_pick_colour (self->entries->len);
  g_ptr_array_add (self->entries, entry);
}

static void
read_probes (GwPathProbes *self)
{
  const GwLevel *level = gw_level_session_get_level (self->session);
  g_autoptr (GwLevel) old_level = self->level;
  g_autoptr (GHashTable) old = g_hash_table_new_full (NULL, NULL, NULL, entry_free);

  while (self->entries->len > 0)
    {
      Entry *entry = g_ptr_array_steal_index (self->entries, self->entries->len - 1);

      g_hash_table_insert (old, get_node (&entry->reading.probe), entry);
    }
  self->level = level != NULL ? gw_level_ref ((GwLevel *) level) : NULL;
  if (level == NULL)
    return;

  g_autoptr (GArray) probes = gw_level_list_probes (level, NULL);

  for (guint i = 0; i < probes->len; i++)
    add_entry (self, g_array_index (probes, GwLevelProbe, i), old);
  if (self->trying && self->tried == NULL)
    add_entry (self, gw_level_make_probe (level, self->tried_from, self->tried_to), old);
}

const GPtrArray *
gw_path_probes_list (GwPathProbes *self)
{
  guint revision = gw_level_session_get_revision (self->session);

  if (self->level != gw_level_session_get_level (self->session))
    read_probes (self);
  if (self->revision != revision)
    outdate_all (self);
  self->revision = revision;
  return self->entries;
}

static const char *
explain_failure (const GwLevelProbe *probe, GwGrid *grid, const GwPath *path)
{
  if (gw_path_get_status (path) == GW_PATH_FOUND)
    return NULL;
  if (gw_path_get_status (path) == GW_PATH_NONE)
    return gw_grid_is_open (grid, probe->from.x, probe->from.y) ? _ ("No room at the start")
                                                                : _ ("The start is blocked");
  if (probe->range > 0 ||
      gw_graph_fits (gw_level_probe_get_graph (probe, grid), probe->to.x, probe->to.y))
    return _ ("No way through");
  return gw_grid_is_open (grid, probe->to.x, probe->to.y) ? _ ("No room at the goal")
                                                          : _ ("The goal is blocked");
}

/* Takes `path` over. */
static void
conclude (Entry *entry, GwPath *path, const char *failure)
{
  g_clear_pointer (&entry->reading.path, gw_path_free);
  entry->reading.path = path;
  entry->reading.failure = failure;
  entry->reading.microseconds = entry->spent;
  entry->reading.turns = entry->turns;
  entry->reading.is_current = TRUE;
  entry->waits_since = 0;
}

static void
search_for (GwPathProbes *self, Entry *entry, gint64 turn)
{
  const GwLevelProbe *probe = &entry->reading.probe;
  GwGrid *grid = gw_level_session_get_mover_grid (self->session, probe->mover);
  gint64 start = g_get_monotonic_time ();

  if (entry->search == NULL)
    {
      g_autoptr (GwPath) path = gw_path_new ();

      if (grid == NULL || !gw_level_probe_start_path (probe, grid, path, NULL))
        {
          conclude (entry, NULL,
                    grid == NULL ? _ ("The tiles lie too far apart")
                                 : _ ("No pathfinder is loaded"));
          return;
        }
      entry->search = g_steal_pointer (&path);
      entry->spent = 0;
      entry->turns = 0;
    }

  while (gw_path_advance (entry->search, NODES_PER_SLICE) == GW_PATH_SEARCHING &&
         g_get_monotonic_time () < start + turn)
    continue;

  entry->turns++;
  entry->spent += g_get_monotonic_time () - start;
  if (gw_path_get_status (entry->search) != GW_PATH_SEARCHING)
    {
      conclude (entry, entry->search, explain_failure (probe, grid, entry->search));
      entry->search = NULL;
    }
}

static gboolean
is_awaited (GwPathProbes *self, const GwPathReading *reading)
{
  return self->in_sight && !reading->is_current &&
         (gw_path_probes_shows (self, reading) ||
          (self->listed && gw_level_session_get_world (self->session) == NULL));
}

/* Returns whether any search has ended, and sets `more` if any has not. */
static gboolean
take_turn (GwPathProbes *self, gboolean *more)
{
  const GPtrArray *entries = gw_path_probes_list (self);
  gint64 start = g_get_monotonic_time ();
  gboolean long_turn_is_free = TRUE, any_ended = FALSE;

  *more = FALSE;
  for (guint i = 0; i < entries->len; i++)
    {
      Entry *entry = entries->pdata[i];
      gint64 turn = start + TURN - g_get_monotonic_time ();

      if (!is_awaited (self, &entry->reading))
        continue;
      if (entry->waits_since == 0)
        entry->waits_since = start;
      else if (long_turn_is_free && entry->search == NULL && start > entry->waits_since + PATIENCE)
        {
          turn = LONG_TURN;
          entry->waits_since = start + LONG_TURN;
          long_turn_is_free = FALSE;
        }

      if (turn > 0)
        search_for (self, entry, turn);
      any_ended |= entry->reading.is_current;
      *more |= !entry->reading.is_current;
    }
  return any_ended;
}

static gboolean
carry_on (gpointer data)
{
  GwPathProbes *self = data;
  gboolean more;
  gboolean any_ended = take_turn (self, &more);

  if (!more)
    self->idle = 0;
  if (any_ended)
    g_signal_emit (self, changed_signal, 0);
  return more;
}

/* Most searches end at once, and so show in the same frame as the edit. */
static void
update (GwPathProbes *self)
{
  gboolean more;

  take_turn (self, &more);
  if (more && self->idle == 0)
    self->idle = g_idle_add (carry_on, self);
  g_signal_emit (self, changed_signal, 0);
}

void
gw_path_probes_set_in_sight (GwPathProbes *self, gboolean in_sight)
{
  self->in_sight = in_sight;
  if (in_sight)
    update (self);
}

const GwPathReading *
gw_path_probes_find (GwPathProbes *self, const GwNode *node)
{
  const GPtrArray *readings = gw_path_probes_list (self);

  for (guint i = 0; node != NULL && i < readings->len; i++)
    {
      const GwPathReading *reading = readings->pdata[i];

      if (reading->probe.object != NULL && gw_node_is_within (node, reading->probe.object->node))
        return reading;
    }
  return NULL;
}

gboolean
gw_path_probes_shows (GwPathProbes *self, const GwPathReading *reading)
{
  return self->shown && reading->probe.visible && !gw_level_addins_hide_probes (self->session) &&
         gw_level_session_get_world (self->session) == NULL;
}

const GwPathReading *
gw_path_probes_get_selection (GwPathProbes *self)
{
  return gw_path_probes_find (self, self->selected);
}

gboolean
gw_path_probes_get_selected (GwPathProbes *self, GwLevelProbe *probe)
{
  const GwPathReading *reading = gw_path_probes_get_selection (self);

  if (reading != NULL)
    *probe = reading->probe;
  return reading != NULL;
}

void
gw_path_probes_select (GwPathProbes *self, GwNode *node)
{
  self->selected = node;
  if (node != NULL)
    {
      gw_level_session_select (self->session, NULL);
      gw_level_session_inspect (self->session, GW_SUBJECT_PROBE);
    }
  g_signal_emit_by_name (self->session, "changed");
}

void
gw_path_probes_try (GwPathProbes *self, GwNode *node, GwCell from, GwCell to)
{
  self->trying = TRUE;
  self->tried = node;
  self->tried_from = from;
  self->tried_to = to;
  read_probes (self);
  update (self);
}

void
gw_path_probes_stop_trying (GwPathProbes *self)
{
  if (!self->trying)
    return;

  self->trying = FALSE;
  read_probes (self);
  update (self);
}

char *
gw_path_format_figure (double figure)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (gw_format_number (buffer, round (figure * 100) / 100));
}

static void
gw_path_probes_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwPathProbes *self = GW_PATH_PROBES (object);

  g_value_set_boolean (value, id == PROP_SHOW_PROBES ? self->shown : self->listed);
}

static void
gw_path_probes_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GwPathProbes *self = GW_PATH_PROBES (object);

  *(id == PROP_SHOW_PROBES ? &self->shown : &self->listed) = g_value_get_boolean (value);
  update (self);
}

static void
gw_path_probes_finalize (GObject *object)
{
  g_ptr_array_unref (GW_PATH_PROBES (object)->entries);

  G_OBJECT_CLASS (gw_path_probes_parent_class)->finalize (object);
}

static void
gw_path_probes_class_init (GwPathProbesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = gw_path_probes_get_property;
  object_class->set_property = gw_path_probes_set_property;
  object_class->finalize = gw_path_probes_finalize;

  g_object_class_install_property (object_class, PROP_SHOW_PROBES,
                                   g_param_spec_boolean ("show-probes", NULL, NULL, TRUE, flags));
  g_object_class_install_property (object_class, PROP_LIST_PROBES,
                                   g_param_spec_boolean ("list-probes", NULL, NULL, FALSE, flags));
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_path_probes_init (GwPathProbes *self)
{
  self->shown = TRUE;
  self->entries = g_ptr_array_new_with_free_func (entry_free);
}

static void
let_go (gpointer data, GObject *session)
{
  GwPathProbes *self = data;

  g_clear_handle_id (&self->idle, g_source_remove);
  g_ptr_array_set_size (self->entries, 0);
  g_clear_pointer (&self->level, gw_level_unref);
  g_object_unref (self);
}

GwPathProbes *
gw_path_probes_get (GwLevelSession *session)
{
  GwPathProbes *self = g_object_get_data (G_OBJECT (session), "path-probes");

  if (self != NULL)
    return self;

  self = g_object_new (GW_TYPE_PATH_PROBES, NULL);
  self->session = session;
  g_object_set_data (G_OBJECT (session), "path-probes", self);
  /* Unlike the session's data, this goes before its workspace and the documents do. */
  g_object_weak_ref (G_OBJECT (session), let_go, self);
  g_object_connect (session, "swapped-object-signal::grids-closing", outdate_all, self,
                    "swapped-object-signal::damaged", update, self,
                    "swapped-object-signal::changed", update, self,
                    "swapped-object-signal::run-changed", update, self, NULL);
  return self;
}
