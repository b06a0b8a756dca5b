#include "kit/gw-late-edits.h"

#define LATE_EDITS_KEY "gw-late-edits"
/* Milliseconds. Half a word can be a valid script, which would then break down. */
#define TYPING_PAUSE 600

typedef struct
{
  GwWorkspace *workspace;
  gboolean is_more_than_paint; /* the gesture in hand */
  gboolean is_typing;
  guint source;
} LateEdits;

static void
take_edits (gpointer data)
{
  LateEdits *edits = data;
  GwPreview *preview = gw_workspace_get_preview (edits->workspace);
  GwStage *stage = gw_preview_get_stage (preview);

  edits->source = 0;
  /* A wall counts from the first dab, but an object only when it has been put down. */
  if (stage == NULL || (edits->is_more_than_paint &&
                        gw_history_is_open (gw_workspace_get_history (edits->workspace))))
    return;

  guint n_held = gw_stage_get_held_edits (stage)->len;

  gw_preview_take_edits (preview);
  if (n_held + gw_stage_get_held_edits (stage)->len > 0)
    g_signal_emit_by_name (edits->workspace, "ticked");
}

static void
queue (LateEdits *edits, guint delay)
{
  g_clear_handle_id (&edits->source, g_source_remove);
  edits->source = g_timeout_add_once (delay, take_edits, edits);
}

static void
on_edited (LateEdits *edits, const GwChange *change)
{
  if (change->kind == GW_CHANGE_HISTORY)
    return;
  edits->is_more_than_paint |= change->kind != GW_CHANGE_CELLS;
  edits->is_typing = gw_document_is_text (gw_node_get_document (change->node));
}

static void
on_refreshed (LateEdits *edits)
{
  if (edits->is_typing)
    queue (edits, TYPING_PAUSE);
  else
    {
      g_clear_handle_id (&edits->source, g_source_remove);
      take_edits (edits);
    }

  edits->is_typing = FALSE;
  if (!gw_history_is_open (gw_workspace_get_history (edits->workspace)))
    edits->is_more_than_paint = FALSE;
}

static void
late_edits_free (gpointer data)
{
  LateEdits *edits = data;

  g_clear_handle_id (&edits->source, g_source_remove);
  g_free (edits);
}

void
gw_workspace_track_late_edits (GwWorkspace *workspace)
{
  LateEdits *edits = g_new0 (LateEdits, 1);

  edits->workspace = workspace;
  g_object_set_data_full (G_OBJECT (workspace), LATE_EDITS_KEY, edits, late_edits_free);
  g_signal_connect_swapped (workspace, "edited", G_CALLBACK (on_edited), edits);
  g_signal_connect_data (workspace, "refreshed", G_CALLBACK (on_refreshed), edits, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

gboolean
gw_workspace_has_late_edits (GwWorkspace *workspace, const GwDocument *document)
{
  GwStage *stage = gw_preview_get_stage (gw_workspace_get_preview (workspace));

  return stage != NULL && gw_stage_is_behind (stage, document);
}
