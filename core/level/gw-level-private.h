/* What the files that load a level share. */

#pragma once

#include "level/gw-level.h"

G_BEGIN_DECLS

/* The state of one load. */
typedef struct
{
  GwProblems *problems; /* or NULL */
  gboolean check_images;
  gboolean isometric;
  GHashTable *template_tilesets; /* the GwTileset of each template's <tileset> GwNode */
  GHashTable *class_types;       /* the project's mapping, once an object has a class */
} GwLevelReader;

void gw_level_reader_init (GwLevelReader *reader, GwProblems *problems, gboolean check_images);
void gw_level_reader_clear (GwLevelReader *reader);

/* These give `fallback` for an absent attribute and, with a problem, for a wrong one. */
double gw_level_reader_get_number (GwLevelReader *reader,
                                   const GwNode *node,
                                   const char *name,
                                   double fallback);
gint64 gw_level_reader_get_integer (GwLevelReader *reader,
                                    const GwNode *node,
                                    const char *name,
                                    gint64 min,
                                    gint64 max,
                                    gint64 fallback);
gboolean gw_level_reader_get_flag (GwLevelReader *reader,
                                   const GwNode *node,
                                   const char *name,
                                   gboolean fallback);
/* The root of the file that an attribute names, if that is a <`root_name`>; else NULL, with a
 * problem at `node`. */
GwNode *gw_level_reader_open (GwLevelReader *reader,
                              const GwNode *node,
                              const char *attribute,
                              const char *root_name);
/* Adds a problem if the file of an <image>, which may be NULL, cannot be read. */
void gw_level_reader_check_image (GwLevelReader *reader, const GwNode *image);

/* The <object> of the .tx that an attribute names; else NULL, with a problem at `node`. */
GwNode *gw_template_read (GwLevelReader *reader, const GwNode *node, const char *attribute);
/* The same for the type that the project gives a class, if it gives one. */
GwNode *gw_level_reader_find_class_type (GwLevelReader *reader,
                                         const GwContext *context,
                                         const char *class_name);

/* `entry` is a <tileset> that either holds the tiles or names their file. */
GwTileset *gw_tileset_read (GwLevelReader *reader, GwNode *entry);

/* `level` and `layer` are NULL for the object of a template on its own. */
GwObject *
gw_object_read (GwLevelReader *reader, const GwLevel *level, const GwLayer *layer, GwNode *node);
void gw_object_free (GwObject *object);
gboolean gw_object_is_probe (const GwObject *object);

/* The last tileset whose first gid is not above `gid`, or NULL. */
const GwTileset *gw_level_find_tileset (const GwLevel *level, guint32 gid);

/* Adds the problems of the walkability properties of a tile, object or layer. */
void gw_walkability_check (const GwNode *owner, GwProblems *problems);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwLevelReader, gw_level_reader_clear)

G_END_DECLS
