/* The properties that set a body, for reading levels and for the editor's rows. */

#pragma once

#include "level/grid/gw-body-size.h"
#include "world/gw-world-tools.h"

G_BEGIN_DECLS

typedef enum
{
  GW_BODY_NUMBER,
  GW_BODY_BOOLEAN,
  GW_BODY_DIRECTION, /* degrees clockwise from east; files may also say north, east, south, west */
} GwBodyPropertyKind;

typedef struct
{
  const char *name;
  const char *label; /* these two are translatable */
  const char *summary;
  GwBodyPropertyKind kind;
  double fallback; /* 0 or 1 for a boolean */
  double minimum;
  double maximum;
  gsize offset; /* in GwBody */
} GwBodyProperty;

const GwBodyProperty *gw_body_list_properties (guint *n_properties);
/* In any letter case; NULL if it is none of them. */
const GwBodyProperty *gw_body_find_property (const char *name);
/* Reads a property's text as a number or a boolean. The error's message is the cause alone. */
gboolean gw_body_property_parse (const GwBodyProperty *property,
                                 const char *text,
                                 GwValue *value,
                                 GError **error);
/* Whether a value has its type, and lies in its range. */
gboolean
gw_body_property_check (const GwBodyProperty *property, const GwValue *value, GError **error);

static inline double
gw_size_get_default_radius (int size)
{
  return GW_DEFAULT_RADIUS + (size - 1) / 2.0;
}

/* The value in play. FALSE if there is no such object or property. */
gboolean
gw_world_get_body_value (const GwWorld *world, GwObjectId object, const char *name, GwValue *value);

G_END_DECLS
