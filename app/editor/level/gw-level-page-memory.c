/* Where the designer was in a level, for when it is opened again. */

#include "gw-level-page-private.h"

enum
{
  ZOOM,
  CORNER_X,
  CORNER_Y,
  N_VIEW_NUMBERS
};

/* Names may repeat, but the layers of an old map have no ids. */
static const char *
identify_layer (const GwLayer *layer)
{
  const char *id = gw_node_get (layer->node, "id");

  return id != NULL ? id : layer->name;
}

static void
recall_layer (GwLevelPage *self, GKeyFile *state, const char *group)
{
  const GwLevel *level = gw_level_session_get_level (self->session);
  g_autofree char *id = g_key_file_get_string (state, group, "layer", NULL);

  for (guint i = 0; level != NULL && i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];

      if (g_strcmp0 (identify_layer (layer), id) == 0)
        {
          gw_level_session_set_layer (self->session, layer->node);
          return;
        }
    }
}

void
gw_level_page_store_view (GwLevelPage *self, GKeyFile *state, const char *group)
{
  const GwViewport *viewport = gw_level_canvas_get_viewport (self->canvas);
  double view[] = {
    [ZOOM] = viewport->zoom, [CORNER_X] = viewport->corner.x, [CORNER_Y] = viewport->corner.y
  };
  const GwLayer *layer;

  gw_level_session_refresh (self->session);
  layer = gw_level_session_get_layer (self->session);
  if (layer != NULL)
    g_key_file_set_string (state, group, "layer", identify_layer (layer));
  if (self->tiles != NULL)
    g_key_file_set_uint64 (state, group, "first-gid", gw_tiles_panel_get_first_gid (self->tiles));
  if (viewport->fitted)
    g_key_file_remove_key (state, group, "view", NULL);
  else
    g_key_file_set_double_list (state, group, "view", view, N_VIEW_NUMBERS);
}

void
gw_level_page_recall_view (GwLevelPage *self, GKeyFile *state, const char *group)
{
  gsize length = 0;
  g_autofree double *view = g_key_file_get_double_list (state, group, "view", &length, NULL);

  recall_layer (self, state, group);
  self->recalled_gid = (guint32) g_key_file_get_uint64 (state, group, "first-gid", NULL);
  if (self->tiles != NULL)
    gw_tiles_panel_show_first_gid (self->tiles, self->recalled_gid);
  if (view != NULL && length == N_VIEW_NUMBERS)
    gw_level_canvas_place (self->canvas, view[ZOOM], (GwPoint){ view[CORNER_X], view[CORNER_Y] });
}
