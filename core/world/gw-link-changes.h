/* The links that a game has set in a world's grids, as part of its state. */

#pragma once

#include "world/gw-aspect.h"

G_BEGIN_DECLS

extern const GwAspect gw_link_changes_aspect;

G_END_DECLS
