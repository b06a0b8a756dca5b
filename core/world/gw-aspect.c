#include "world/gw-aspect.h"

#include "world/crowd/gw-crowd-private.h"
#include "world/gw-link-changes.h"
#include "world/gw-looks.h"
#include "world/gw-perception.h"
#include "world/gw-stand-ins.h"
#include "world/gw-tile-changes.h"
#include "world/gw-world-keys.h"
#include "world/motion/gw-walking.h"

const GwAspect *const gw_aspects[] = {
  &gw_looks_aspect,     &gw_tile_changes_aspect, &gw_link_changes_aspect,
  &gw_stand_ins_aspect, &gw_crowd_aspect,        &gw_walking_aspect,
  &gw_keys_aspect,      &gw_perception_aspect,   NULL,
};
