/* The classes and enumerations of a .tiled-project file. It needs no display. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

#define GW_TILED_PROJECT_MAX_BYTES (16 * 1024 * 1024)
#define GW_TILED_PROJECT_MAX_DEPTH 64

/* Marks a default that a class gives to a member of its member: the inner class has the type. */
#define GW_PROPERTY_UNTYPED "untyped"

typedef struct
{
  char *name;

  /* Of a class, or else NULL: an element that holds its members and their defaults as
   * <properties>, in a document that stands where the project file does. */
  GwNode *members;
  GStrv uses; /* "property", "map", "layer", "object", "tile"... */

  /* Of an enumeration, or else NULL. */
  GStrv values;
  gboolean as_number; /* stored as an index or as bits, rather than by name */
  gboolean as_flags;
} GwPropertyType;

typedef struct GwPropertyTypes GwPropertyTypes;

/* Reads the nearest project file in or above `folder`. With no such file there are no types. */
GwPropertyTypes *gw_property_types_load (GwContext *context, const char *folder, GError **error);
void gw_property_types_free (GwPropertyTypes *types);

/* These take NULL for no types. An enumeration's only use is "property". */
const GwPropertyType *
gw_property_types_find (const GwPropertyTypes *types, const char *name, const char *use);
/* A new array of the GwPropertyTypes for that use, in the file's order. */
GPtrArray *gw_property_types_list (const GwPropertyTypes *types, const char *use);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPropertyTypes, gw_property_types_free)

G_END_DECLS
