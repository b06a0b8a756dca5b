/* Takes any edit into a world, by saving it, making it anew and restoring it. */

#include "behaviour/gw-succession.h"
#include "level/grid/gw-grid-private.h"
#include "world/edits/gw-heirs.h"
#include "world/gw-saved-world.h"
#include "world/motion/gw-wayfinding.h"

struct GwHandover
{
  GwWorld *world;
  const GwEdit *edit;
  gboolean with_player;
  GwHeirs *heirs;
  gpointer save;
  gsize size;

  GPtrArray *grids;
  GStrv movers;
  int moves;
  GwCorners corners;
  gboolean cell_by_cell;
};

GwHandover *
gw_handover_begin (GwWorld *world, GwEdit *edit, gboolean with_player)
{
  GwHandover *self = g_new0 (GwHandover, 1);

  self->world = world;
  self->edit = edit;
  self->with_player = with_player;
  self->heirs = gw_heirs_new (world, edit, FALSE);
  self->save = gw_world_save (world, &self->size);
  self->grids = g_ptr_array_ref (world->grids);
  self->movers = g_strdupv (world->movers);
  self->moves = world->moves;
  self->corners = world->corners;
  self->cell_by_cell = world->cell_by_cell;
  return self;
}

/* What has not changed in play follows the files. Another behaviour starts from nothing. */
static void
amend (GwSavedBody *entry, const GwHeir *heir)
{
  const GwBlueprint *blueprint = entry->blueprint;

  if (blueprint->type == NULL && gw_point_equal (entry->position, heir->home) &&
      !gw_point_equal (blueprint->body.home, heir->home))
    entry->position = entry->previous = blueprint->body.home;
  if (gw_point_equal (entry->facing, heir->first_facing))
    entry->facing = blueprint->body.facing;
  if (heir->program == NULL || blueprint->program == NULL ||
      !gw_program_is_version_of (blueprint->program, heir->program))
    g_clear_pointer (&entry->agent, g_variant_unref);
}

/* NULL unless there was one with the same cells. */
static const GwGrid *
find_former_grid (const GwHandover *self, guint index)
{
  const GwGrid *grid = self->world->grids->pdata[index];

  for (guint i = 0; i < self->grids->len; i++)
    {
      const GwGrid *former = self->grids->pdata[i];

      if (g_strcmp0 (i > 0 ? self->movers[i - 1] : NULL,
                     index > 0 ? self->world->movers[index - 1] : NULL) == 0 &&
          former->width == grid->width && former->height == grid->height &&
          gw_cell_equal (former->origin, grid->origin))
        return former;
    }
  return NULL;
}

static gboolean
have_same_links (const GwGrid *a, const GwGrid *b)
{
  for (guint i = 0; i < MIN (a->links->len, b->links->len); i++)
    {
      const GwLink *first = &g_array_index (a->links, GwLink, i);
      const GwLink *second = &g_array_index (b->links, GwLink, i);

      if (first->from != second->from || first->to != second->to || first->cost != second->cost)
        return FALSE;
    }
  return a->links->len == b->links->len;
}

static void
list_edits (GwGrid *grid, const GwGrid *former)
{
  g_array_set_size (grid->edits, 0);
  grid->links_edited = former != NULL && !have_same_links (grid, former);
  for (int i = 0; former != NULL && i < grid->width * grid->height; i++)
    if (grid->costs[i] != former->costs[i] || grid->closed_sides[i] != former->closed_sides[i])
      g_array_append_vals (
          grid->edits,
          &(GwCell){ grid->origin.x + i % grid->width, grid->origin.y + i / grid->width }, 1);
}

static void
doubt_routes (const GwHandover *self)
{
  GwWorld *world = self->world;
  gboolean walk_alike = self->moves == world->moves && self->corners == world->corners &&
                        self->cell_by_cell == world->cell_by_cell;

  for (guint i = 0; i < world->grids->len; i++)
    {
      list_edits (world->grids->pdata[i], find_former_grid (self, i));
      gw_world_take_in_edits (world, world->grids->pdata[i]);
    }

  GW_FOR_EACH_BODY (body, world)
    {
      const GwHeir *heir = body->walk.has_goal ? gw_heirs_find (self->heirs, body->id) : NULL;

      if (heir != NULL &&
          (!walk_alike || heir->mover != body->mover || heir->size != body->ground->size ||
           find_former_grid (self, body->blueprint->grid) == NULL))
        body->walk.is_stale = TRUE;
    }
}

void
gw_handover_finish (GwHandover *self)
{
  GwWorld *world = self->world;
  g_autoptr (GwSavedWorld) saved = NULL;

  gw_world_rebuild (world, self->with_player);
  saved = gw_saved_world_read_after_edit (world, self->save, self->size);
  for (guint i = 0; i < saved->bodies->len; i++)
    {
      GwSavedBody *entry = &g_array_index (saved->bodies, GwSavedBody, i);
      const GwHeir *heir = gw_heirs_find (self->heirs, entry->id);

      if (heir != NULL)
        amend (entry, heir);
    }
  gw_world_take_saved (world, saved);
  gw_world_take_painted_cells (world, self->edit, FALSE);
  doubt_routes (self);
  gw_heirs_resume (self->heirs);

  gw_heirs_free (self->heirs);
  gw_world_free_save (self->save);
  g_ptr_array_unref (self->grids);
  g_strfreev (self->movers);
  g_free (self);
}
