#include "level/grid/gw-grid-private.h"
