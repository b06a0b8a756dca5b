/* Turns a level into a grid, by its rules. */

#include "level/grid/gw-walkability.h"

#include "level/grid/gw-grid-changes.h"
#include "level/grid/gw-grid-private.h"
#include "level/grid/gw-lattice.h"
#include "level/grid/gw-rules-private.h"
#include "level/gw-level-link.h"
#include "project/gw-project.h"

/* A large grid is filled in patches of this many cells a side, to spare memory. */
#define PATCH_SIDE 256

struct GwWalkability
{
  GwLevel *level;
  char *mover;
  guint64 project_revision;
  GwRules *rules;
  GPtrArray *passes; /* rule by rule, and the lowest layer first */
  int reach;         /* how far from a tile its effect may lie */
};

static guint64
get_project_revision (const GwLevel *level)
{
  GwDocument *project = gw_context_get_project (gw_document_get_context (level->document));

  return project != NULL ? gw_document_get_revision (project) + 1 : 0;
}

GwWalkability *
gw_walkability_new (const GwLevel *level, const char *mover)
{
  GwWalkability *self = g_new0 (GwWalkability, 1);

  self->level = gw_level_ref ((GwLevel *) level);
  self->mover = g_strdup (mover);
  self->project_revision = get_project_revision (level);
  self->rules = gw_rules_read (gw_document_get_context (level->document), level->document, NULL);
  self->passes = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_rule_pass_free);

  for (guint i = 0; i < self->rules->list->len; i++)
    {
      const GwRule *rule = self->rules->list->pdata[i];

      if (rule->movers != NULL && !gw_names_hold (rule->movers, mover))
        continue;
      if (rule->shapes)
        self->reach = gw_level_get_shape_reach (level);
      for (guint j = 0; j < level->layers->len; j++)
        {
          GwRulePass *pass = gw_rule_pass_new (level, rule, level->layers->pdata[j]);

          if (pass != NULL)
            g_ptr_array_add (self->passes, pass);
        }
    }
  return self;
}

void
gw_walkability_free (GwWalkability *self)
{
  g_ptr_array_unref (self->passes);
  gw_rules_free (self->rules);
  gw_level_unref (self->level);
  g_free (self->mover);
  g_free (self);
}

static void
fill_patch (const GwWalkability *self, GwGridPatch *patch)
{
  for (int i = 0; i < patch->area.width * patch->area.height; i++)
    patch->cells[i] = (GwGridCell){ 1, GW_SIDE_ALL, GW_SIDE_ALL, false };
  for (guint i = 0; i < self->passes->len; i++)
    gw_rule_pass_apply (self->passes->pdata[i], patch);
}

/* `base` is NULL, or gives the cells that the grid's changes are measured from. */
static void
update_patch (GwGrid *grid, const GwWalkability *base, GwRect area)
{
  int n_cells = area.width * area.height;
  g_autofree GwGridCell *cells = g_new0 (GwGridCell, (gsize) n_cells * (base != NULL ? 2 : 1));

  fill_patch (grid->source, &(GwGridPatch){ area, cells });
  if (base != NULL)
    fill_patch (base, &(GwGridPatch){ area, cells + n_cells });

  for (int y = 0, i = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++, i++)
      if (base != NULL)
        gw_grid_set_cell_and_original (grid, (GwCell){ area.x + x, area.y + y }, &cells[i],
                                       &cells[n_cells + i]);
      else
        gw_grid_set_cell (grid, area.x + x, area.y + y, &cells[i]);
}

GwRect
gw_grid_get_bounds (const GwGrid *grid)
{
  return (GwRect){ grid->origin.x, grid->origin.y, grid->width, grid->height };
}

static void
update_area (const GwLevel *level, GwGrid *grid, const GwWalkability *base, const GwRect *area)
{
  GwWalkability *old = grid->source;

  if (old == NULL || old->level != level || old->project_revision != get_project_revision (level))
    {
      grid->source = gw_walkability_new (level, old != NULL ? old->mover : NULL);
      g_clear_pointer (&old, gw_walkability_free);
    }

  int reach = grid->source->reach;
  GwRect bounds = gw_grid_get_bounds (grid);
  GwRect cut =
      gw_rect_intersect (area, &(GwRect){ bounds.x - reach, bounds.y - reach,
                                          bounds.width + 2 * reach, bounds.height + 2 * reach });

  if (cut.width == 0)
    return;
  cut = gw_rect_intersect (&bounds, &(GwRect){ cut.x - reach, cut.y - reach, cut.width + 2 * reach,
                                               cut.height + 2 * reach });

  for (int y = cut.y; y < cut.y + cut.height; y += PATCH_SIDE)
    for (int x = cut.x; x < cut.x + cut.width; x += PATCH_SIDE)
      update_patch (grid, base,
                    gw_rect_intersect (&cut, &(GwRect){ x, y, PATCH_SIDE, PATCH_SIDE }));
}

void
gw_level_update_grid (const GwLevel *level, GwGrid *grid, const GwRect *area)
{
  update_area (level, grid, NULL, area);
}

void
gw_grid_rebase (GwGrid *grid, const GwLevel *level, const GwLevel *variant, const GArray *areas)
{
  g_autoptr (GwWalkability) base = gw_walkability_new (level, grid->source->mover);

  for (guint i = 0; i < areas->len; i++)
    update_area (variant, grid, base, &g_array_index (areas, GwRect, i));
}

GwGrid *
gw_level_make_mover_grid (const GwLevel *level, const char *mover)
{
  const GwRect *bounds = &level->bounds;

  if (!gw_level_check_grid_size (level, NULL))
    return NULL;

  GwGrid *grid = gw_grid_new_with_layout (gw_document_get_context (level->document), bounds->width,
                                          bounds->height, gw_level_get_layout (level));

  grid->origin = (GwCell){ bounds->x, bounds->y };
  grid->source = gw_walkability_new (level, mover);
  gw_level_update_grid (level, grid, bounds);
  gw_level_put_links (level, mover, grid);
  return grid;
}

GwGrid *
gw_level_make_grid (const GwLevel *level)
{
  return gw_level_make_mover_grid (level, NULL);
}

GwGrid *
gw_grid_load_for_mover (GwContext *context,
                        const char *level_path,
                        const char *mover,
                        GwError **error)
{
  GwDocument *document = gw_context_open (context, level_path, error);

  if (document == NULL)
    return NULL;

  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwLevel) level = gw_level_load_ignoring_images (document, problems, error);

  if (level == NULL || !gw_level_check_grid_size (level, error))
    return NULL;
  gw_level_check_rules (level, problems);
  return gw_problems_propagate (problems, error) ? gw_level_make_mover_grid (level, mover) : NULL;
}

GwGrid *
gw_grid_load (GwContext *context, const char *level_path, GwError **error)
{
  return gw_grid_load_for_mover (context, level_path, NULL, error);
}

typedef enum
{
  ASPECT_PASSAGE = 1 << 0,
  ASPECT_SIGHT = 1 << 1,
  ASPECT_COST = 1 << 2,
  ASPECT_SIDES = 1 << 3,
} Aspects;

static Aspects
get_aspects (const GwCellCause *cause)
{
  const GwRule *rule = cause->rule;

  if (rule->effect == GW_RULE_COST)
    return ASPECT_COST;
  if (cause->side != 0 || (rule->effect != GW_RULE_BLOCK && rule->effect != GW_RULE_FREE))
    return ASPECT_SIDES;
  return (rule->scope != GW_RULE_AFFECTS_SIGHT ? ASPECT_PASSAGE : 0) |
         (rule->scope != GW_RULE_AFFECTS_MOVEMENT ? ASPECT_SIGHT : 0);
}

static gboolean
is_same_cause (const GwCellCause *a, const GwCellCause *b)
{
  return a->rule == b->rule && a->layer == b->layer && a->object == b->object && a->gid == b->gid &&
         (a->side == 0) == (b->side == 0);
}

GArray *
gw_walkability_explain (GwWalkability *self, GwCell cell, GwGridCell *result)
{
  GArray *causes = g_array_new (FALSE, FALSE, sizeof (GwCellCause));
  Aspects settled = 0;

  fill_patch (self, &(GwGridPatch){ { cell.x, cell.y, 1, 1 }, result, causes });
  result->cost = MAX (result->cost, 0);

  /* Cost and sides mean nothing on a blocked cell. */
  if (result->cost == 0)
    settled = ASPECT_COST | ASPECT_SIDES;
  for (guint i = causes->len; i-- > 0;)
    {
      GwCellCause *cause = &g_array_index (causes, GwCellCause, i);
      Aspects aspects = get_aspects (cause);

      if (i > 0 && is_same_cause (cause, cause - 1))
        {
          cause[-1].side |= cause->side;
          g_array_remove_index (causes, i);
          continue;
        }
      cause->decisive = (aspects & ~settled) != 0;
      /* Limits on sides add up, until a rule frees the cell. */
      settled |= (aspects & ASPECT_PASSAGE) ? aspects | ASPECT_SIDES : aspects & ~ASPECT_SIDES;
    }
  return causes;
}
