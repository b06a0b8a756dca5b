#include "gw-link-marks.h"

#include "render/gw-link-drawing.h"

static void
draw (const GwLevelView *view)
{
  gw_links_draw (view->cr, view->level, view->zoom);
}

const GwLevelFeature gw_link_marks_feature = { .draw = draw };
