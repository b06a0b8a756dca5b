/* Carries out a route's steps. */

#pragma once

#include "gw-route.h"
#include "gw-stop.h"

G_BEGIN_DECLS

typedef struct
{
  GwInspection inspection; /* with no editor until the `start` step */
  GPtrArray *environment;  /* the editor's, as NAME=VALUE */
  gboolean inspects;
  gboolean is_pointing; /* the pointer was last moved for its own sake */
} GwTourist;

/* FALSE, with the test marked as failed, if what it waits for never comes. */
gboolean gw_take_step (GwTourist *self, const GwStep *step);

G_END_DECLS
