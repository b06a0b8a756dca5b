#include "gw-stamp.h"

GwStamp *
gw_stamp_new (int width, int height)
{
  GwStamp *stamp = g_malloc0 (sizeof (GwStamp) + (gsize) width * height * sizeof (guint32));

  stamp->width = width;
  stamp->height = height;
  return stamp;
}

GwStamp *
gw_stamp_capture (const GwCells *cells, const GwRect *area)
{
  int left = MAX (area->x, 0);
  int top = MAX (area->y, 0);
  int width = MIN (area->x + area->width, cells->width) - left;
  int height = MIN (area->y + area->height, cells->height) - top;

  if (width <= 0 || height <= 0)
    return NULL;

  GwStamp *stamp = gw_stamp_new (width, height);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      stamp->gids[y * width + x] = cells->gids[(top + y) * cells->width + left + x];
  return stamp;
}

/* A tile's diagonal flip is applied first, so a later one makes the other two change places. */
static guint32
transpose_tile (guint32 gid)
{
  gboolean horizontal = (gid & GW_GID_FLIP_HORIZONTAL) != 0;
  gboolean vertical = (gid & GW_GID_FLIP_VERTICAL) != 0;

  if (horizontal != vertical)
    gid ^= GW_GID_FLIP_HORIZONTAL | GW_GID_FLIP_VERTICAL;
  return gid ^ GW_GID_FLIP_DIAGONAL;
}

GwStamp *
gw_stamp_turn (const GwStamp *stamp, GwTurn turn)
{
  /* A quarter turn is a transposition followed by a flip. */
  gboolean transpose = turn == GW_TURN_CLOCKWISE || turn == GW_TURN_ANTICLOCKWISE;
  gboolean horizontal = turn == GW_TURN_CLOCKWISE || turn == GW_TURN_FLIP_HORIZONTALLY;
  GwStamp *turned = transpose ? gw_stamp_new (stamp->height, stamp->width)
                              : gw_stamp_new (stamp->width, stamp->height);

  for (int y = 0; y < turned->height; y++)
    for (int x = 0; x < turned->width; x++)
      {
        int u = horizontal ? turned->width - 1 - x : x;
        int v = horizontal ? y : turned->height - 1 - y;
        guint32 gid = stamp->gids[transpose ? u * stamp->width + v : v * stamp->width + u];

        if (gid != 0)
          turned->gids[y * turned->width + x] =
              (transpose ? transpose_tile (gid) : gid) ^
              (horizontal ? GW_GID_FLIP_HORIZONTAL : GW_GID_FLIP_VERTICAL);
      }
  return turned;
}

guint32
gw_stamp_get_first (const GwStamp *stamp)
{
  for (int i = 0; stamp != NULL && i < stamp->width * stamp->height; i++)
    if (stamp->gids[i] != 0)
      return stamp->gids[i];
  return 0;
}

GwRect
gw_stamp_get_area (const GwStamp *stamp, GwCell cell)
{
  return (GwRect){ cell.x - stamp->width / 2, cell.y - stamp->height / 2, stamp->width,
                   stamp->height };
}

GwRect
gw_rect_from_corners (GwCell a, GwCell b)
{
  return (GwRect){ MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1 };
}
