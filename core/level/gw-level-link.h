/* A link of a level is a line object of the class "link". It leads from the cell of its first point
 * to that of its last. */

#pragma once

#include "level/grid/gw-rules.h"

G_BEGIN_DECLS

#define GW_CLASS_LINK "link"
/* Its properties, with GW_PROPERTY_COST and GW_PROPERTY_MOVER. */
#define GW_PROPERTY_BOTH_WAYS "both-ways"
#define GW_LINK_DEFAULT_COST 1

typedef struct
{
  GwCell from;
  GwCell to;
  double cost;
  gboolean both_ways;
  const char *movers; /* with commas between them; NULL for anyone */
} GwLevelLink;

gboolean gw_object_is_link (const GwObject *object);
/* A wrong property is an error in `problems`, which may be NULL, and counts as absent. */
GwLevelLink gw_level_link_read (const GwObject *object, GwProblems *problems);
void gw_level_check_links (const GwLevel *level, GwProblems *problems);
/* Gives a grid the links that a kind of mover can take. Of two with the same ends, the cheaper
 * counts. */
void gw_level_put_links (const GwLevel *level, const char *mover, GwGrid *grid);

/* The kinds of mover that its rules and its links name, each once, up to a NULL. */
GPtrArray *gw_level_list_movers (const GwLevel *level);

G_END_DECLS
