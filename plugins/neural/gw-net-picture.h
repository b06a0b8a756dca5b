/* A network as columns of units, joined by its weights: for `gridwit render`, and for its page. */

#pragma once

#include <gridwit/picture.h>

#include "gw-net.h"

G_BEGIN_DECLS

#define GW_NET_HEADING (-1)
#define GW_NET_NOWHERE ((GwNetPlace){ -1, GW_NET_HEADING })

/* The inputs are column 0, and each layer is one more. */
typedef struct
{
  int column;
  int unit; /* or GW_NET_HEADING */
} GwNetPlace;

/* A column shows as many of its units as fit, and under them says which those are. */
typedef struct
{
  int n_units;
  int first;
  int n_shown;
  double x;
  double top; /* the middle of the first unit shown */
  double pitch;
  double radius;
  double label_width; /* 0 in a hidden layer */
  GwPoint heading;
  GwPoint heading_size;
} GwNetColumn;

/* Start from zeroes. */
typedef struct
{
  const GwNet *net;
  GwPoint size;
  int n_columns;
  GwNetColumn columns[GW_NET_MAX_LAYERS + 1];
} GwNetPicture;

typedef struct
{
  const GwNetPass *pass; /* the activations to show, or NULL; its net has the picture's shape */
  GwNetPlace selected;
  gboolean is_live;
} GwNetLook;

/* To fill `room`, or more if that is too little; (0, 0) gives a size that suits the net. Each
 * column keeps its `first`, as far as it can. */
void
gw_net_picture_arrange (GwNetPicture *picture, const GwNet *net, GwCanvas *canvas, GwPoint room);
void gw_net_picture_draw (const GwNetPicture *picture, GwCanvas *canvas, const GwNetLook *look);

gboolean gw_net_column_shows (const GwNetColumn *column, int unit);
/* The unit after the last one shown stands for the line that counts them. */
GwPoint gw_net_column_locate (const GwNetColumn *column, int unit);

/* The index of the output that a unit of the last layer belongs to, or n_outputs. */
guint gw_net_find_output (const GwNet *net, guint unit);
/* What the picture calls it. */
char *gw_net_name_place (const GwNet *net, GwNetPlace place);
/* What a unit gave, in the terms of its input or its output if it has one. */
char *gw_net_pass_describe (const GwNetPass *pass, GwNetPlace place);
/* The value of an input that the net sees as `seen`. */
double gw_net_input_unscale (const GwNetInput *input, float seen);

extern const GwPictureTable gw_net_picture_table;

G_END_DECLS
