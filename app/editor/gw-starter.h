/* What new work starts from: projects, examples, levels and Gridwit's own art. Nothing here
 * overwrites a file. */

#pragma once

#include <gridwit/plugin.h>

#include "level/gw-level.h"

G_BEGIN_DECLS

#define GW_STARTER_TILE_SIZE 16

/* Makes `folder` if need be, with a project file in it. */
gboolean gw_starter_make_project (const char *folder, GError **error);

/* The names of the installed examples, sorted. */
GStrv gw_starter_list_examples (void);
/* Copies one to a new folder in `parent`, and returns that. */
char *gw_starter_copy_example (const char *name, const char *parent, GError **error);

/* Gridwit's own sheets in the project's `folder`, copied there unless they were before. Returns the
 * paths of their tilesets. */
GStrv gw_starter_copy_art (const char *folder, GError **error);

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
