/* The insides of a stage. */

#pragma once

#include "play/gw-edition.h"
#include "world/edits/gw-edit.h"

G_BEGIN_DECLS

struct GwStage
{
  GwArchive *archive;
  GwStage *parent; /* of a fork */
  GwWorld *world;
  GwEdition *edition;
  GwEdition *latest; /* the last that was captured */
  GPtrArray *held;   /* GwHeldEdits */

  struct GwPlayback *playback; /* of a game's recording, which the first stage owns; or NULL */
  guint64 seed;
  gboolean has_player;
  GwPoint player;
  gboolean always_rebuilds; /* to check the quicker ways against */
};

void gw_held_edit_free (GwHeldEdit *held);

G_END_DECLS
