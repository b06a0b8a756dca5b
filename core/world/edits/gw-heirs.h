/* What a world's bodies and agents take with them through an edit, other than what it saves. */

#pragma once

#include "world/edits/gw-edit.h"
#include "world/gw-population.h"

G_BEGIN_DECLS

typedef struct GwHeirs GwHeirs;

/* A body as it was before the edit. */
typedef struct
{
  GwObjectId id;
  GwPoint home;
  GwPoint first_facing;
  const char *mover;
  int size;
  GwProgram *program; /* or NULL */

  /* The rest is private. */
  gboolean was_at_home;
  guint first_value;
  gboolean is_stirred;
  gboolean is_suspended;
  GVariant *behaviour; /* NULL if it is to start afresh */
  GVariant *libraries; /* or NULL */
} GwHeir;

/* Notes which variables have changed in play, and leaves the agents that are stirred unstarted. If
 * the context shows the new files already, `upgrades` gives those that can take it their new
 * program instead. */
GwHeirs *gw_heirs_new (GwWorld *world, GwEdit *edit, gboolean upgrades);
void gw_heirs_free (GwHeirs *self);
/* NULL for a body that was not there. */
const GwHeir *gw_heirs_find (const GwHeirs *self, GwObjectId id);
/* Once the agents have their new programs: gives them their variables, and sets them going. */
void gw_heirs_resume (GwHeirs *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwHeirs, gw_heirs_free)

G_END_DECLS
