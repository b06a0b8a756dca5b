/* What the files of the network view share. */

#pragma once

#include "gw-net-view.h"
#include "render/diagram/gw-diagram-geometry.h"
#include "render/gw-cairo-canvas.h"

G_BEGIN_DECLS

#define KNOB_RADIUS 8.0

typedef enum
{
  HIT_PLACE,
  HIT_COUNT, /* the line under a column that does not fit */
  HIT_FEWER,
  HIT_MORE,
} HitKind;

typedef struct
{
  HitKind kind;
  GwNetPlace place;
} Hit;

struct _GwNetView
{
  GtkWidget parent_instance;

  GwNetTrial *trial;
  GwCairoCanvas canvas;
  GwNetPicture picture;
  GwNetPlace followed; /* the selection, when it was last brought into view */
  GwPoint pointer;
  GtkWidget *menu;
};

GwBounds gw_net_view_get_bounds (GwNetView *self, Hit hit);
gboolean gw_net_view_is_drawn (GwNetView *self, Hit hit);
Hit gw_net_view_pick (GwNetView *self, GwPoint point);
void gw_net_view_scroll_column (GwNetView *self, int column, int first);

void gw_net_view_class_add_input (GtkWidgetClass *klass);
void gw_net_view_add_input (GwNetView *self);

G_END_DECLS
