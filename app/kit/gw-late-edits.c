#include "kit/gw-late-edits.h"

#define LATE_EDITS_KEY "gw-late-edits"

typedef struct
{
  const GwWorld *world;
  GHashTable *documents;
} LateEdits;

static void
on_edited (GwWorkspace *workspace, const GwChange *change, LateEdits *edits)
{
  if (edits->world != NULL && change->kind != GW_CHANGE_HISTORY)
    g_hash_table_add (edits->documents, gw_node_get_document (change->node));
}

static void
on_preview_changed (GwWorkspace *workspace, LateEdits *edits)
{
  if (edits->world != gw_workspace_get_world (workspace))
    g_hash_table_remove_all (edits->documents);
  edits->world = gw_workspace_get_world (workspace);
}

static void
late_edits_free (gpointer data)
{
  LateEdits *edits = data;

  g_hash_table_unref (edits->documents);
  g_free (edits);
}

void
gw_workspace_track_late_edits (GwWorkspace *workspace)
{
  LateEdits *edits = g_new0 (LateEdits, 1);

  edits->documents = g_hash_table_new (NULL, NULL);
  g_object_set_data_full (G_OBJECT (workspace), LATE_EDITS_KEY, edits, late_edits_free);
  g_signal_connect (workspace, "edited", G_CALLBACK (on_edited), edits);
  g_signal_connect (workspace, "preview-changed", G_CALLBACK (on_preview_changed), edits);
}

gboolean
gw_workspace_has_late_edits (GwWorkspace *workspace, const GwDocument *document)
{
  const LateEdits *edits = g_object_get_data (G_OBJECT (workspace), LATE_EDITS_KEY);

  return document != NULL ? g_hash_table_contains (edits->documents, document)
                          : g_hash_table_size (edits->documents) > 0;
}
