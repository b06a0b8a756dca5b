/* Moving a body in a direction, rather than to a place. */

#pragma once

#include "world/gw-aspect.h"

G_BEGIN_DECLS

typedef struct
{
  GwCell way;           /* -1, 0 or 1 along each axis */
  gboolean prefers_x;   /* where it cannot go along both */
  gboolean is_fresh;    /* just asked for, and so remembered if it cannot be had at once */
  gboolean keeps_going; /* with no way asked for, it goes on until a wall */
} GwWish;

void gw_body_follow_wish (GwWorld *world, GwBody *body, const GwWish *wish, double seconds);
/* `direction` may be of any length. With none, or with no number, the body stands still. */
void gw_body_steer (GwWorld *world, GwBody *body, GwPoint direction, double seconds);

G_END_DECLS
