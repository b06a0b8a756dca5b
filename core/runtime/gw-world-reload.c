#include "runtime/gw-world-reload.h"

#include "level/grid/gw-grid-private.h"
#include "level/grid/gw-walkability.h"
#include "project/gw-context-private.h"
#include "world/edits/gw-edit.h"
#include "world/gw-tile-changes.h"
#include "world/gw-world-private.h"
#include "world/gw-world-start.h"

/* One that the game has set, rather than a changed tile or object. */
typedef struct
{
  const char *mover; /* interned; NULL for everyone's grid */
  GwCell place;
  GwGridCell cell;
} OwnCell;

struct GwLoadedWorld
{
  GwWorld *world;
  GPtrArray *former_grids; /* on which the game may still hold paths */

  /* During a reload. */
  GwEdit *edit;
  GwHandover *handover;
  GArray *own_cells;
};

void
gw_world_follow_reloads (GwWorld *world)
{
  GwLoadedWorld *self = g_new0 (GwLoadedWorld, 1);

  self->world = world;
  self->former_grids = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_queue_push_tail (&world->context->loaded_worlds, self);
}

static int
compare_with_world (gconstpointer self, gconstpointer world)
{
  return ((const GwLoadedWorld *) self)->world != world;
}

void
gw_world_ignore_reloads (GwWorld *world)
{
  GQueue *worlds = &world->context->loaded_worlds;
  GList *link = g_queue_find_custom (worlds, world, compare_with_world);
  g_autofree GwLoadedWorld *self = link != NULL ? link->data : NULL;

  if (self == NULL)
    return;
  g_queue_delete_link (worlds, link);
  g_ptr_array_unref (self->former_grids);
}

gboolean
gw_loaded_world_is_ticking (const GwLoadedWorld *self)
{
  return self->world->is_ticking;
}

gboolean
gw_loaded_world_check_again (const GwLoadedWorld *self, GError **error)
{
  const GwWorld *world = self->world;
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwLevel) level =
      gw_level_open_for_play (world->context, gw_document_get_path (world->level->document), error);
  g_autoptr (GwWorld) draft = NULL;

  if (level == NULL)
    return FALSE;
  gw_world_check_again (world, FALSE, problems);
  if (!gw_problems_propagate (problems, error))
    return FALSE;
  draft = gw_world_new_for_checking (level, FALSE, problems);
  return gw_world_check_bound (draft, error);
}

static const char *
get_mover (const GwWorld *world, guint grid)
{
  return grid > 0 ? gw_context_intern (world->context, world->movers[grid - 1]) : NULL;
}

/* A cell that a changed tile has opened and the game has shut again is as at the start, so all are
 * compared. */
static void
list_own_cells (GwWorld *world, guint index, GArray *own_cells)
{
  const GwGrid *grid = world->grids->pdata[index];
  const GwRect *bounds = &world->level->bounds;
  OwnCell own = { get_mover (world, index) };
  g_autoptr (GwGrid) ruled =
      gw_level_make_mover_grid (gw_world_get_changed_level (world), own.mover);

  for (own.place.y = bounds->y; own.place.y < bounds->y + bounds->height; own.place.y++)
    for (own.place.x = bounds->x; own.place.x < bounds->x + bounds->width; own.place.x++)
      {
        GwGridCell by_rules;

        gw_grid_get_cell (grid, own.place.x, own.place.y, &own.cell);
        gw_grid_get_cell (ruled, own.place.x, own.place.y, &by_rules);
        if (!gw_grid_cell_equal (&own.cell, &by_rules))
          g_array_append_val (own_cells, own);
      }
}

void
gw_loaded_world_suspend (GwLoadedWorld *self)
{
  GwWorld *world = self->world;

  self->own_cells = g_array_new (FALSE, FALSE, sizeof (OwnCell));
  gw_world_update_grids (world);
  for (guint i = 0; i < world->grids->len; i++)
    list_own_cells (world, i, self->own_cells);
  g_ptr_array_add (self->former_grids, g_ptr_array_ref (world->grids));

  /* Every program is compiled anew, as after an edit of the project. */
  self->edit = gw_edit_new (g_ptr_array_new ());
  self->edit->in_project = TRUE;
  self->handover = gw_handover_begin (world, self->edit, FALSE);
}

void
gw_loaded_world_resume (GwLoadedWorld *self)
{
  GwWorld *world = self->world;
  g_autoptr (GArray) own_cells = g_steal_pointer (&self->own_cells);

  if (self->handover == NULL)
    return;

  gw_handover_finish (g_steal_pointer (&self->handover));
  g_clear_pointer (&self->edit, gw_edit_free);
  for (guint i = 0; i < world->grids->len; i++)
    {
      const char *mover = get_mover (world, i);

      for (guint j = 0; j < own_cells->len; j++)
        {
          const OwnCell *own = &g_array_index (own_cells, OwnCell, j);

          if (own->mover == mover)
            gw_grid_set_cell (world->grids->pdata[i], own->place.x, own->place.y, &own->cell);
        }
    }
}
