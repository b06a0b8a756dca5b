/* What the stages of laying out a diagram share. */

#pragma once

#include "render/diagram/gw-diagram.h"

G_BEGIN_DECLS

#define GW_DIAGRAM_PADDING 30.0 /* between a parent's border and its children */
#define GW_DIAGRAM_POINT 13.0   /* how far the ends of a pointed shape stand out */
#define GW_DIAGRAM_RING 22.0    /* the width of the ring round a symbol */

/* Text. Layouts are kept from one update to the next, until a sweep finds them unused. */

PangoContext *gw_diagram_text_make_context (void);
GwDiagramText *gw_diagram_text_new (void);
void gw_diagram_text_free (GwDiagramText *text);
void gw_diagram_text_sweep (GwDiagramText *text);
/* The heading and the details. */
void gw_diagram_write_item (GwDiagram *diagram, GwDiagramItem *item);
/* Adds a line for an edge that has no target, or whose target `missing` does not exist. */
void gw_diagram_write_edge (GwDiagram *diagram,
                            GwDiagramItem *item,
                            GwNode *edge,
                            const GwKindSpec *kind,
                            const char *missing);
/* Adds a line that names the node, somewhere inside the item, that the item's parent starts in. */
void gw_diagram_write_deep_start (GwDiagram *diagram, GwDiagramItem *item, const char *id);
void gw_diagram_write_label (GwDiagram *diagram, GwDiagramArrow *arrow, const GwKindSpec *kind);
/* Arranges the lines, and gives the item the size of its text. */
void gw_diagram_measure_item (GwDiagram *diagram, GwDiagramItem *item);

/* Layout. */

void gw_diagram_lay_out_nested (GwDiagram *diagram);
void gw_diagram_lay_out_tree (GwDiagram *diagram);
/* Its gw:x and gw:y, if it has sound ones. */
gboolean gw_diagram_item_get_position (const GwDiagramItem *item, GwPoint *position);
/* Many leaves in a row would be far wider than the page, so they are listed downwards. */
gboolean gw_diagram_item_lists_children (const GwDiagramItem *item);
/* Draws the line from a parent to its child, where they now are. */
void gw_diagram_link_child (GwDiagramArrow *arrow);
/* Moves an item, its descendants and the arrows among them. */
void gw_diagram_shift_item (GwDiagram *diagram, GwDiagramItem *item, GwPoint by);
/* The point that its children's positions count from. */
GwPoint gw_diagram_item_get_origin (const GwDiagramItem *item);
double gw_diagram_item_get_radius (const GwDiagramItem *item);
/* Of its fold mark; 0 if it has none. */
double gw_diagram_item_get_fold_width (const GwDiagramItem *item);
/* One that has more to say than its kind is drawn as a pill instead. */
gboolean gw_diagram_item_is_dot (const GwDiagramItem *item);
gboolean gw_diagram_item_has_marker (const GwDiagramItem *item);
GwBounds gw_diagram_item_get_initial_marker (const GwDiagramItem *item);
/* A child of a kind that has no id. No edge can lead to it, so it is where `parent` starts. */
GwDiagramItem *gw_diagram_item_find_entrance (const GwDiagramItem *parent);
/* The child of `parent` that is or holds `item`. */
GwDiagramItem *gw_diagram_item_get_branch (GwDiagramItem *item, const GwDiagramItem *parent);

/* Moves the children of each of `parents` to where Graphviz puts them. If it cannot, the diagram
 * has an error or is `placing`. */
gboolean gw_diagram_place_with_dot (GwDiagram *diagram, GPtrArray *parents);

/* With no `placed`, it waits for as long as Graphviz takes. */
GwDiagramPlacer *
gw_diagram_placer_new (GwDiagram *diagram, GwDiagramFunc placed, gpointer user_data);
void gw_diagram_placer_free (GwDiagramPlacer *placer);
/* Starts the clock: the runs of one update share one short wait. */
void gw_diagram_placer_begin (GwDiagramPlacer *placer);
/* What `dot` makes of `source`. NULL with no error means that it is not ready: ask again. */
char *gw_diagram_placer_run (GwDiagramPlacer *placer, const char *source, GError **error);

void gw_diagram_layers_free (GwDiagramLayers *layers);

/* Routing. */

typedef enum
{
  GW_MARK_ITEM,
  GW_MARK_HEADER, /* of a frame */
  GW_MARK_MARKER,
  GW_MARK_CURVE,
  GW_MARK_LABEL,
} GwMarkKind;

/* Something already drawn, which an arrow or a label keeps clear of. */
typedef struct
{
  GwMarkKind kind;
  GwBounds bounds;
  const GwDiagramItem *item;
  const GwDiagramArrow *arrow;
} GwMark;

/* Routes `arrows` and places their labels, among all else that `parent` holds. In `haste` it takes
 * no more than a part of a frame. */
void
gw_diagram_route (GwDiagram *diagram, GwDiagramItem *parent, GPtrArray *arrows, gboolean haste);

/* These take the GwMarks near the arrow. */

/* Chooses its curve. `effort` is the work left to spend, after which the shortest will do. */
void gw_diagram_choose_curve (GwDiagramArrow *arrow, const GArray *marks, gint64 *effort);
/* Whether the label has room on `curve` or beside it. */
gboolean
gw_diagram_label_fits (const GwDiagramArrow *arrow, const GwCurve *curve, const GArray *marks);
/* Whether its label found no room by its curve. */
gboolean gw_diagram_label_is_astray (const GwDiagramArrow *arrow);
/* Within `area`, all of whose marks are given. It is the `last` time when no curve is to come. */
void gw_diagram_place_label (
    GwDiagramArrow *arrow, const GArray *marks, GwBounds area, gboolean last, gint64 *effort);

/* Where a curve meets a border. */
typedef struct
{
  GwPoint at;
  GwPoint out; /* a unit vector, away from the border */
  double cost;
} GwPort;

/* The shortest way round the GwBounds in `obstacles`, `clearance` away from them, from one of the
 * GwPorts in `starts` to one of `ends`, which it returns. NULL if there is no simple way. */
const GwPort *gw_diagram_find_detour (const GArray *starts,
                                      const GArray *ends,
                                      const GArray *obstacles,
                                      double clearance,
                                      GwCurve *curve);

G_END_DECLS
