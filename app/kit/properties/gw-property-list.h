/* The custom properties of one or more elements, with what they inherit, as a flat list; and the
 * edits of it, written as Tiled writes them. It needs no display. */

#pragma once

#include "kit/properties/gw-property-types.h"
#include "level/gw-level.h"

G_BEGIN_DECLS

#define GW_PROPERTY_LIST_MAX_DEPTH 16
#define GW_PROPERTY_LIST_MAX_ENTRIES 500

typedef enum
{
  GW_SOURCE_OWN,
  GW_SOURCE_TEMPLATE,
  GW_SOURCE_CLASS_TYPE,
  GW_SOURCE_TILE,
  GW_SOURCE_CLASS,
} GwPropertySource;

typedef struct GwPropertyEntry GwPropertyEntry;

struct GwPropertyEntry
{
  const GwPropertyEntry *parent; /* the class property that it is a member of, or NULL */
  guint depth;
  char *key; /* stands for its name and those of its parents */
  const char *name;
  const char *type;             /* Tiled's: "string", "int", "class"... */
  const char *type_name;        /* of a class or an enumeration, or NULL */
  const GwPropertyType *custom; /* NULL unless the project has that type */

  char *value;             /* of a list, the number of its items; NULL where the owners differ */
  GwPropertySource source; /* the nearest among the owners */
  gboolean inherits;       /* it would still have a value if it were removed */
  gboolean has_type;       /* an owner has a type that could take it */
  gboolean open;           /* its members follow */
};

typedef struct
{
  const GPtrArray *owners;      /* GwNodes; NULL stands for one that does not exist yet */
  const GwLevel *level;         /* that objects belong to, or NULL */
  const GwPropertyTypes *types; /* or NULL */
  const GwDocument *document;   /* file values are relative to it; NULL only with no owner */
  const char *const *hidden;    /* names in any letter case, or NULL */
  /* The keys of the class properties that are not as at first, when only the outermost are open.
   * May be NULL. */
  GHashTable *toggled;
} GwPropertyScope;

/* The GwPropertyEntries, by name, up to the limit. They point into the owners and the types. */
GPtrArray *gw_property_list_new (const GwPropertyScope *scope);

/* Edits of every owner. A `value` of NULL gives a class property no members. */
void gw_property_list_set (const GwPropertyScope *scope,
                           const GwPropertyEntry *entry,
                           const char *value);
/* `custom` stands in for `type` unless it is NULL. An owner that has the name keeps its own. */
void gw_property_list_add (const GwPropertyScope *scope,
                           const char *name,
                           const char *type,
                           const GwPropertyType *custom);
void gw_property_list_rename (const GwPropertyScope *scope, const char *name, const char *new_name);
void gw_property_list_remove (const GwPropertyScope *scope, const GwPropertyEntry *entry);
/* See gw_objects_apply_to_types(). */
gboolean gw_property_list_apply_to_types (const GwPropertyScope *scope,
                                          const GwPropertyEntry *entry,
                                          GError **error);
/* Whether any owner has a property of its own with just that name. */
gboolean gw_property_list_has (const GwPropertyScope *scope, const char *name);

G_END_DECLS
