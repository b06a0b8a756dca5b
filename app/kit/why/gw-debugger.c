#include "kit/why/gw-debugger.h"

#include "world/gw-object-labels.h"
#include "world/gw-world-tools.h"

#define DEBUGGER_KEY "gw-debugger"
/* Stands for an agent that is not in play. */
#define ABSENT G_MAXUINT32

/* Ids differ from run to run as the level is edited, and so an agent is known by its element. */
typedef struct
{
  GwNode *object; /* NULL if it was spawned */
  char *label;
} Limit;

struct _GwDebugger
{
  GObject parent_instance;

  GwWorkspace *workspace; /* which owns this */
  GwJournal *journal;
  GwExplainer *explainer;
  GwBreakpoints *breakpoints;
  GHashTable *limits; /* by breakpoints' ids */
};

enum
{
  JOURNAL_CHANGED,
  BREAKPOINTS_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (GwDebugger, gw_debugger, G_TYPE_OBJECT)

GwJournal *
gw_debugger_get_journal (GwDebugger *self)
{
  return self->journal;
}

GwExplainer *
gw_debugger_get_explainer (GwDebugger *self)
{
  return self->explainer;
}

const GwBreakpoints *
gw_debugger_get_breakpoints (GwDebugger *self)
{
  return self->breakpoints;
}

guint
gw_debugger_add_breakpoint (GwDebugger *self, const GwBreakpoint *breakpoint)
{
  guint id = gw_breakpoints_add (self->breakpoints, breakpoint);

  g_signal_emit (self, signals[BREAKPOINTS_CHANGED], 0);
  return id;
}

void
gw_debugger_change_breakpoint (GwDebugger *self, const GwBreakpoint *breakpoint)
{
  gw_breakpoints_change (self->breakpoints, breakpoint);
  g_signal_emit (self, signals[BREAKPOINTS_CHANGED], 0);
}

void
gw_debugger_remove_breakpoint (GwDebugger *self, guint id)
{
  gw_breakpoints_remove (self->breakpoints, id);
  g_hash_table_remove (self->limits, GUINT_TO_POINTER (id));
  g_signal_emit (self, signals[BREAKPOINTS_CHANGED], 0);
}

void
gw_debugger_toggle_breakpoint (GwDebugger *self, GwBreakKind kind, GwNode *node)
{
  const GwBreakpoint *present = gw_breakpoints_find_node (self->breakpoints, kind, node);

  if (present != NULL)
    gw_debugger_remove_breakpoint (self, present->id);
  else
    gw_debugger_add_breakpoint (self, &(GwBreakpoint){ kind, node });
}

static GwObjectId
get_watched (GwDebugger *self)
{
  return gw_preview_get_watched (gw_workspace_get_preview (self->workspace));
}

char *
gw_debugger_name_watched (GwDebugger *self)
{
  GwWorld *world = gw_workspace_get_world (self->workspace);
  const GwNode *object = gw_workspace_get_last_watched (self->workspace);
  const char *name = gw_node_get (object, "name");

  if (world != NULL)
    return get_watched (self) != 0 ? gw_world_describe_object (world, get_watched (self)) : NULL;
  if (object == NULL)
    return NULL;
  return name != NULL && *name != '\0' ? g_strdup (name)
                                       : g_strconcat ("#", gw_node_get (object, "id"), NULL);
}

static void
limit_free (gpointer data)
{
  Limit *limit = data;

  g_free (limit->label);
  g_free (limit);
}

void
gw_debugger_limit_breakpoint (GwDebugger *self, guint id, gboolean to_watched)
{
  GwWorld *world = gw_workspace_get_world (self->workspace);
  GwBreakpoint breakpoint = *gw_breakpoints_find (self->breakpoints, id);
  Limit limit = { NULL, to_watched ? gw_debugger_name_watched (self) : NULL };

  breakpoint.object = 0;
  g_hash_table_remove (self->limits, GUINT_TO_POINTER (id));
  if (limit.label != NULL)
    {
      breakpoint.object = world != NULL ? get_watched (self) : ABSENT;
      limit.object = world != NULL
                         ? gw_node_get_original (gw_world_get_node (world, breakpoint.object))
                         : gw_workspace_get_last_watched (self->workspace);
      g_hash_table_insert (self->limits, GUINT_TO_POINTER (id), g_memdup2 (&limit, sizeof limit));
    }
  gw_debugger_change_breakpoint (self, &breakpoint);
}

const char *
gw_debugger_get_limit (GwDebugger *self, guint id)
{
  const Limit *limit = g_hash_table_lookup (self->limits, GUINT_TO_POINTER (id));

  return limit != NULL ? limit->label : NULL;
}

static void
follow_limit (gpointer id, gpointer data, gpointer user_data)
{
  GwDebugger *self = user_data;
  const Limit *limit = data;
  GwBreakpoint breakpoint = *gw_breakpoints_find (self->breakpoints, GPOINTER_TO_UINT (id));
  GwObjectId object;

  if (limit->object == NULL)
    return;

  object = gw_world_find_node (gw_workspace_get_world (self->workspace), limit->object);
  object = object != 0 ? object : ABSENT;
  if (object != breakpoint.object)
    {
      breakpoint.object = object;
      gw_breakpoints_change (self->breakpoints, &breakpoint);
    }
}

static void
follow_agents (GwDebugger *self)
{
  if (self->explainer == NULL || gw_workspace_get_world (self->workspace) == NULL)
    return;
  gw_explainer_watch (self->explainer, get_watched (self));
  g_hash_table_foreach (self->limits, follow_limit, self);
}

static void
on_loading (GwDebugger *self, GwRecording *recording)
{
  self->journal = gw_journal_new (recording);
  self->explainer = gw_explainer_new (recording);
  gw_breakpoints_attach (self->breakpoints, recording);
  g_signal_emit (self, signals[JOURNAL_CHANGED], 0);
}

static void
on_unloading (GwDebugger *self)
{
  g_autoptr (GwJournal) journal = g_steal_pointer (&self->journal);

  g_signal_emit (self, signals[JOURNAL_CHANGED], 0);
  gw_breakpoints_attach (self->breakpoints, NULL);
  g_clear_pointer (&self->explainer, gw_explainer_free);
}

GwDebugger *
gw_workspace_get_debugger (GwWorkspace *workspace)
{
  GwDebugger *self = g_object_get_data (G_OBJECT (workspace), DEBUGGER_KEY);
  GwPreview *preview = gw_workspace_get_preview (workspace);

  if (self != NULL)
    return self;

  self = g_object_new (GW_TYPE_DEBUGGER, NULL);
  self->workspace = workspace;
  g_object_set_data_full (G_OBJECT (workspace), DEBUGGER_KEY, self, g_object_unref);
  g_signal_connect_object (preview, "loading", G_CALLBACK (on_loading), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "unloading", G_CALLBACK (on_unloading), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "changed", G_CALLBACK (follow_agents), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "edition-changed", G_CALLBACK (follow_agents), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
gw_debugger_finalize (GObject *object)
{
  GwDebugger *self = GW_DEBUGGER (object);

  gw_breakpoints_free (self->breakpoints);
  g_hash_table_unref (self->limits);

  G_OBJECT_CLASS (gw_debugger_parent_class)->finalize (object);
}

static void
gw_debugger_class_init (GwDebuggerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_debugger_finalize;

  signals[JOURNAL_CHANGED] = g_signal_new ("journal-changed", GW_TYPE_DEBUGGER, G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[BREAKPOINTS_CHANGED] =
      g_signal_new ("breakpoints-changed", GW_TYPE_DEBUGGER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 0);
}

static void
gw_debugger_init (GwDebugger *self)
{
  self->breakpoints = gw_breakpoints_new ();
  self->limits = g_hash_table_new_full (NULL, NULL, NULL, limit_free);
}
