/* Gets the notes of a tick: from watching it, or by playing it again on the side. */

#include "play/gw-explainer.h"

#include "behaviour/gw-behaviour-private.h"
#include "play/gw-tick-notes.h"
#include "plugin/gw-described.h"

struct GwExplainer
{
  GwRecording *recording;
  GwListener *listener;
  GwObjectId watched;
  GwObjectId wanted;  /* by the visit under way */
  GwTickNotes *open;  /* that are being taken */
  GwTickNotes *start; /* which cannot be played again */
  GwTickNotes *played;
  GwTickNotes *visited;
};

static void
on_step (const GwTraceStep *step, gpointer data)
{
  GwExplainer *self = data;

  if (!gw_tick_notes_add (self->open, step))
    gw_listener_set (self->listener, 0, 0);
}

static void
open_notes (GwExplainer *self, GwTickNotes **place, const GwWorld *world, GwObjectId object)
{
  gw_tick_notes_free (*place);
  self->open = *place = gw_tick_notes_new (world, object);
  gw_listener_set (self->listener, GW_TRACE_EVERYTHING, object);
}

static void
after_tick (GwWorld *world, gboolean replayed, gpointer data)
{
  GwExplainer *self = data;

  if (g_steal_pointer (&self->open) != NULL)
    gw_listener_set (self->listener, 0, 0);
}

static void
before_start (GwContext *context, gpointer data)
{
  GwExplainer *self = data;

  open_notes (self, &self->start, NULL, 0);
}

static void
after_start (GwWorld *world, gpointer data)
{
  after_tick (world, FALSE, data);
}

static void
before_tick (GwWorld *world, gboolean replayed, gpointer data)
{
  GwExplainer *self = data;

  if (self->watched != 0 && !gw_recording_is_seeking (self->recording))
    open_notes (self, &self->played, world, self->watched);
}

static void
branched (guint64 tick, gpointer data)
{
  GwExplainer *self = data;

  if (self->played != NULL && self->played->tick > tick)
    g_clear_pointer (&self->played, gw_tick_notes_free);
  if (self->visited != NULL && self->visited->tick > tick)
    g_clear_pointer (&self->visited, gw_tick_notes_free);
}

static const GwObserver observer = {
  .before_start = before_start,
  .after_start = after_start,
  .before_tick = before_tick,
  .after_tick = after_tick,
  .branched = branched,
};

static void
before_visited_tick (GwWorld *world, gboolean replayed, gpointer data)
{
  GwExplainer *self = data;

  open_notes (self, &self->visited, world, self->wanted);
}

static const GwObserver visitor = { .before_tick = before_visited_tick, .after_tick = after_tick };

GwExplainer *
gw_explainer_new (GwRecording *recording)
{
  GwExplainer *self = g_new0 (GwExplainer, 1);

  self->recording = recording;
  self->listener = gw_listener_new (gw_stage_get_context (gw_recording_get_stage (recording)), 0, 0,
                                    on_step, self);
  gw_recording_add_observer (recording, &observer, self);
  return self;
}

void
gw_explainer_free (GwExplainer *self)
{
  if (self == NULL)
    return;
  gw_recording_remove_observer (self->recording, &observer, self);
  gw_listener_free (self->listener);
  gw_tick_notes_free (self->start);
  gw_tick_notes_free (self->played);
  gw_tick_notes_free (self->visited);
  g_free (self);
}

void
gw_explainer_watch (GwExplainer *self, GwObjectId object)
{
  self->watched = object;
}

static gboolean
are_of (const GwTickNotes *notes, GwObjectId object, guint64 tick)
{
  return notes != NULL && notes->tick == tick && notes->object == object;
}

/* NULL if the tick cannot be played. */
static const GwTickNotes *
get_notes (GwExplainer *self, GwObjectId object, guint64 tick)
{
  if (tick == 0)
    return self->start;
  if (are_of (self->played, object, tick))
    return self->played;

  if (!are_of (self->visited, object, tick) && tick > gw_recording_get_first (self->recording) &&
      tick <= gw_recording_get_end (self->recording))
    {
      self->wanted = object;
      gw_recording_revisit (self->recording, tick, tick, &visitor, self);
    }
  return are_of (self->visited, object, tick) ? self->visited : NULL;
}

GPtrArray *
gw_explainer_list_steps (GwExplainer *self, GwObjectId object, guint64 tick)
{
  return gw_tick_notes_list_steps (get_notes (self, object, tick), object);
}

static GwAgent *
get_agent (const GwExplainer *self, GwObjectId object)
{
  const GwWorld *world = gw_recording_get_world (self->recording);

  return world != NULL ? gw_world_get_agent (world, object) : NULL;
}

GwVerdict *
gw_explainer_explain (GwExplainer *self, GwObjectId object, const GwNode *node)
{
  const GwTickNotes *notes;

  if (get_agent (self, object) == NULL)
    return NULL;
  notes = get_notes (self, object, gw_recording_get_present (self->recording));
  return gw_verdict_new (notes, get_agent (self, object), gw_node_get_original (node));
}

GPtrArray *
gw_explainer_explain_ways (GwExplainer *self, GwObjectId object, const GwNode *node)
{
  GPtrArray *verdicts = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_verdict_free);
  const GwDescription *description = gw_document_get_description (gw_node_get_document (node));

  if (description == NULL)
    return verdicts;

  GW_FOR_EACH_CHILD (child, node, NULL)
    {
      const GwKindSpec *kind = gw_description_find_kind (description, child);
      GwRole role = description->layout == GW_LAYOUT_TREE ? GW_ROLE_NODE : GW_ROLE_EDGE;
      GwVerdict *verdict =
          kind != NULL && kind->role == role ? gw_explainer_explain (self, object, child) : NULL;

      if (verdict != NULL)
        g_ptr_array_add (verdicts, verdict);
    }
  return verdicts;
}

static gboolean
leads_into (const GwKindSpec *kind, const GwNode *edge, const GwNode *node, GHashTable *ids)
{
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    if (attribute->use == GW_USE_TARGETS)
      {
        g_auto (GStrv) targets = gw_described_split_ids (gw_attribute_get (attribute, edge));

        for (guint i = 0; targets[i] != NULL; i++)
          if (g_hash_table_contains (ids, targets[i]) &&
              gw_node_is_within (g_hash_table_lookup (ids, targets[i]), node))
            return TRUE;
      }
  return FALSE;
}

GPtrArray *
gw_explainer_explain_ways_in (GwExplainer *self, GwObjectId object, const GwNode *node)
{
  GPtrArray *verdicts = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_verdict_free);
  const GwDescription *description = gw_document_get_description (gw_node_get_document (node));
  int n_live = 0;

  if (description == NULL)
    return verdicts;

  GwNode *root = gw_described_find_root (description, node);
  g_autoptr (GHashTable) ids = gw_described_index_ids_below (description, root);
  g_autoptr (GPtrArray) parts = gw_described_list_live (description, root);

  for (guint i = 0; i < parts->len; i++)
    {
      const GwNode *part = parts->pdata[i];
      const GwKindSpec *kind = gw_description_find_kind (description, part);
      GwVerdict *verdict = NULL;

      if (kind->role == GW_ROLE_EDGE && !gw_node_is_within (part, node) &&
          gw_described_find_root (description, part) == root && leads_into (kind, part, node, ids))
        verdict = gw_explainer_explain (self, object, part);
      if (verdict != NULL)
        g_ptr_array_insert (verdicts, verdict->kind != GW_VERDICT_INACTIVE ? n_live++ : -1,
                            verdict);
    }
  return verdicts;
}
