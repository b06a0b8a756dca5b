/* What the properties of a line or a polygon say about patrolling it. */

#pragma once

#include "level/gw-level.h"

G_BEGIN_DECLS

#define GW_PROPERTY_MODE "mode"
/* For all points, or for one, counted from 1: "wait.2". */
#define GW_PROPERTY_WAIT "wait"
#define GW_PROPERTY_FACE "face"

#define GW_ROUTE_MAX_WAIT 86400 /* seconds */

typedef enum
{
  GW_ROUTE_LOOP,
  GW_ROUTE_REVERSE,
  GW_ROUTE_ONCE,
} GwRouteMode;

typedef struct
{
  double wait;   /* seconds */
  double facing; /* degrees clockwise from east, or NAN to stay as it came */
} GwRouteStop;

typedef struct
{
  GwRouteMode mode;
  gboolean is_sound; /* or else some bad value has given way to its default */
  guint n_stops;
  GwRouteStop stops[]; /* one for each point */
} GwRoute;

/* Free it with g_free(). A line that is not known to be a route may have properties of the game's
 * own, so then only likely slips are added to `problems`, as warnings. */
GwRoute *gw_route_read (const GwObject *line, gboolean is_known, GwProblems *problems);
/* "wait.2" for GW_PROPERTY_WAIT and the index 1. */
char *gw_route_name_property (const char *stem, guint index);
/* An edit that keeps waits and facings with their points. `new_indices` holds one for each point
 * that the line had: where it is now, or -1 if it has gone. */
void gw_route_renumber (const GwObject *line, const int *new_indices, guint n_old_points);

G_END_DECLS
