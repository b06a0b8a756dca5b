/* What the files that read and apply the walkability rules share. */

#pragma once

#include "level/grid/gw-rules.h"
#include "level/gw-geometry.h"

G_BEGIN_DECLS

#define GW_COLLISION_LAYERS "collision, collisions"

/* In the order written, up to a NULL. */
extern const char *const gw_rule_attributes[];

/* Those between commas; NULL if there are none. */
GStrv gw_names_split (const char *text);

/* A cost or GwSides, as the rule's effect wants. */
gboolean gw_rule_parse_amount (const GwRule *rule, const char *text, double *amount);
char *gw_rule_explain_bad_amount (const GwRule *rule, const char *name, const char *text);

/* What a rule may match: a painted tile, or an object. */
typedef struct
{
  const GwLayer *layer;
  const GwObject *object; /* or NULL */
  GwTile tile;            /* zeroed if it has none that a tileset knows */
} GwThing;

/* For a thing on a layer that the rule matches: its cost or GwSides, or 0 for another effect; -1 if
 * it does not match. A property that cannot be read goes in `problems`, which may be NULL. */
double gw_rule_match (const GwRule *rule, const GwThing *thing, GwProblems *problems);

/* A cell that a shape covers, or a side of it that a shape closes. */
typedef struct
{
  GwCell cell;
  GwSides side; /* 0 if it is covered */
} GwMark;

/* The box round some GwPoints. */
GwBox gw_points_get_box (const GArray *points);
/* Appends the GwMarks within `area` of GwPoints in the map's pixels: an outline, or a line. */
void gw_level_mark_shape (const GwLevel *level,
                          const GArray *points,
                          gboolean is_line,
                          const GwRect *area,
                          GArray *marks);

/* The outlines, in the map's pixels, of a tile's lines or else of its other collision shapes.
 * `corners` are its picture's top left, top right and bottom left, before `flips`. */
GPtrArray *
gw_tile_list_shapes (const GwTile *tile, guint32 flips, const GwPoint *corners, gboolean lines);
/* The same for a tile painted on a cell. */
GPtrArray *
gw_level_list_tile_shapes (const GwLevel *level, guint32 gid, GwCell cell, gboolean lines);
/* How many cells from its own a painted tile's shapes may reach. */
int gw_level_get_shape_reach (const GwLevel *level);

/* One rule, ready to be applied to one layer. */
typedef struct GwRulePass GwRulePass;

/* The cells of an area, while the rules fill them. */
typedef struct
{
  GwRect area;
  GwGridCell *cells; /* row by row; a blocked one has its cost negated, in case it is freed */
  GArray *causes;    /* gains a GwCellCause for all that is done, unless it is NULL */
} GwGridPatch;

/* NULL if the rule can match nothing there. */
GwRulePass *gw_rule_pass_new (const GwLevel *level, const GwRule *rule, const GwLayer *layer);
void gw_rule_pass_free (GwRulePass *pass);
void gw_rule_pass_apply (GwRulePass *pass, GwGridPatch *patch);

G_END_DECLS
