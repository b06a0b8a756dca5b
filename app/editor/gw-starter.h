/* What new work starts from: projects, examples, levels and Gridwit's own art. Nothing here
 * overwrites a file. */

#pragma once

#include <gridwit/plugin.h>

#include "level/gw-level.h"

G_BEGIN_DECLS

#define GW_STARTER_TILE_SIZE 16

/* Whether nothing is there, or an empty folder. */
gboolean gw_starter_is_vacant (const char *folder);
/* In a vacant folder: a project file, and if asked a level to play. A failure leaves it vacant. */
gboolean gw_starter_make_project (const char *folder, gboolean with_level, GError **error);

/* Copies an installed example to a new folder in `parent`, and returns that. */
char *gw_starter_copy_example (const char *name, const char *parent, GError **error);
/* The latest such copy, or NULL. */
char *gw_starter_find_copy (const char *name, const char *parent);

/* Gridwit's own sheets in the project's `folder`, copied there unless they were before. Returns the
 * paths of their tilesets. */
GStrv gw_starter_copy_art (const char *folder, GError **error);
/* Whether that .tsx file is one of such a copy. */
gboolean gw_starter_is_art (const char *tileset);

typedef struct
{
  int width; /* cells */
  int height;
  int tile_width; /* pixels */
  int tile_height;
  GwOrientation orientation;
  gboolean infinite;
} GwLevelSize;

/* Opens a new, unsaved level that uses those .tsx files. */
GwDocument *gw_starter_make_level (GwContext *context,
                                   const char *path,
                                   const GwLevelSize *size,
                                   const char *const *tilesets,
                                   GError **error);

G_END_DECLS
