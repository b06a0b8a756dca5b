/* How many cells across an agent is. */

#pragma once

#include <gridwit/graph.h>

#include "level/gw-level.h"

G_BEGIN_DECLS

#define GW_PROPERTY_SIZE "size"

/* 1 if it has no such property, and after adding a problem. `problems` may be NULL. */
int gw_object_read_size (const GwObject *object, GwProblems *problems);

G_END_DECLS
