/* A session's view of the preview: whether it plays this level, and which version to draw. */

#include "gw-level-session-private.h"
#include "project/gw-project.h"
#include "world/gw-world-tools.h"

static void
set_past_level (GwLevelSession *self, GwLevel *level)
{
  g_autoptr (GwLevel) old = self->past_level;

  self->past_level = level != NULL ? gw_level_ref (level) : NULL;
  if (level != NULL || old != NULL)
    g_signal_emit_by_name (self, "damaged", NULL);
}

void
gw_level_session_leave_past (GwLevelSession *self)
{
  set_past_level (self, NULL);
}

static gboolean
plays_older_level (GwLevelSession *self)
{
  GwStage *stage = gw_preview_get_stage (gw_workspace_get_preview (self->workspace));
  g_autoptr (GPtrArray) changes =
      gw_edition_list_changes (gw_stage_get_edition (stage), gw_stage_get_latest (stage));

  for (guint i = 0; i < changes->len; i++)
    if (gw_document_classify (changes->pdata[i]) != GW_FILE_BEHAVIOUR)
      return TRUE;
  return FALSE;
}

static void
follow_edition (GwLevelSession *self)
{
  GwWorld *world = gw_level_session_get_world (self);

  set_past_level (self,
                  world != NULL && plays_older_level (self) ? gw_world_get_level (world) : NULL);
}

/* An edit in the past shows until the designer goes to another tick. */
static void
on_seeked (GwLevelSession *self)
{
  if (self->past_level == NULL)
    follow_edition (self);
}

static void
on_preview_changed (GwLevelSession *self)
{
  if (gw_level_session_get_run (self) == NULL)
    {
      self->is_editing_objects = FALSE;
      gw_level_session_leave_past (self);
    }
  g_signal_emit_by_name (self, "run-changed");
}

void
gw_level_session_follow_preview (GwLevelSession *self)
{
  GwPreview *preview = gw_workspace_get_preview (self->workspace);

  g_signal_connect_object (self->workspace, "preview-changed", G_CALLBACK (on_preview_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "edition-changed", G_CALLBACK (follow_edition), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "seeked", G_CALLBACK (on_seeked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "unloading", G_CALLBACK (gw_level_session_leave_past), self,
                           G_CONNECT_SWAPPED);
}

GwWorld *
gw_level_session_get_run (GwLevelSession *self)
{
  GwWorld *world = gw_workspace_get_world (self->workspace);

  return world != NULL &&
                 gw_document_get_original (gw_world_get_level (world)->document) == self->document
             ? world
             : NULL;
}

GwWorld *
gw_level_session_get_world (GwLevelSession *self)
{
  return self->is_editing_objects ? NULL : gw_level_session_get_run (self);
}

void
gw_level_session_set_editing_objects (GwLevelSession *self, gboolean editing)
{
  if (editing == self->is_editing_objects || gw_level_session_get_run (self) == NULL)
    return;

  self->is_editing_objects = editing;
  gw_level_session_leave_past (self);
  g_signal_emit_by_name (self, "run-changed");
  g_signal_emit_by_name (self, "changed");
}

const GwLevel *
gw_level_session_get_shown_level (GwLevelSession *self)
{
  return self->past_level != NULL ? self->past_level : self->level;
}
