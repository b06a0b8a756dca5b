#include "world/gw-aspect.h"

const GwAspect *const gw_aspects[] = {
  NULL,
};
