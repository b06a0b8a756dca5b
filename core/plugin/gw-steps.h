/* Puts into words the steps that stand beside a node's effects. */

#pragma once

#include <gridwit/description.h>

G_BEGIN_DECLS

/* For effects that are stored at a path: those and the rows beside them, one to a line, in order.
 * It leaves out a row that is switched off, or whose title has no prefix. NULL for any other
 * attribute. */
char *gw_attribute_write_steps (const GwDescription *description,
                                const GwAttributeSpec *attribute,
                                const GwNode *node);

G_END_DECLS
