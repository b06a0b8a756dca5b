/* Plays one seed of a scenario away from the main thread, to learn how a preview can play the same,
 * or how it ends. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

typedef struct
{
  GwDocument *scenario;
  guint64 seed;
  GwProblems *problems; /* if any is an error, what follows is not set */
  GBytes *state;        /* at the start */
  GArray *input;        /* GwTimedInputs */
  guint64 length;       /* in ticks */
  guint64 hash;         /* where it stopped */
} GwRehearsal;

/* `rehearsal` is valid during the call. */
typedef void (*GwRehearsedFunc) (const GwRehearsal *rehearsal, gpointer data);

/* It is one of the workspace's test jobs, and cancels an earlier rehearsal; `func` is then not
 * called. Unless `to_end` is set, it stops after the last input. */
void gw_rehearse (GwWorkspace *workspace,
                  GwDocument *scenario,
                  guint64 seed,
                  gboolean to_end,
                  GwRehearsedFunc func,
                  gpointer data,
                  GDestroyNotify free_data);

G_END_DECLS
