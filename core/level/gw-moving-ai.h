/* Moving AI benchmark maps and scenarios. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

#define GW_MOVING_AI_SUFFIX ".map"

/* A .map file as a TMX document with no images, whose tiles give the same grid. gw_context_open()
 * calls this. */
GwDocument *
gw_moving_ai_import (GwContext *context, const char *path, GBytes *bytes, GError **error);

typedef struct
{
  GwCell from;
  GwCell to;
  double length; /* the optimum that the file states */
  guint line;
} GwMovingAiQuery;

/* The GwMovingAiQueries of a .scen file. */
GArray *gw_moving_ai_read_queries (GwContext *context, const char *path, GError **error);

G_END_DECLS
