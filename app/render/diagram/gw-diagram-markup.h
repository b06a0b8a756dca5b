/* The values of a diagram's attributes as Pango markup, in which they stay text. */

#pragma once

#include "render/diagram/gw-diagram.h"

G_BEGIN_DECLS

#define GW_MARKUP_MAX_CHARACTERS 240

/* Appends `value` as markup, on one line and of a bounded length. */
void gw_markup_append_value (GString *markup, const char *value, glong limit);
void gw_markup_append_affix (GString *markup, const GwDescription *description, const char *affix);
const GwChoice *gw_attribute_find_choice (const GwAttributeSpec *attribute, const char *value);
/* The attribute's value with its prefix and suffix, or NULL if it has none. */
char *gw_markup_format_attribute (const GwDescription *description,
                                  const GwAttributeSpec *attribute,
                                  const GwNode *node);
/* The parts of an edge's label, or a child's branch. */
GString *gw_markup_format_label (const GwDiagram *diagram,
                                 const GwNode *node,
                                 const GwKindSpec *kind,
                                 const char *separator);

G_END_DECLS
