/* Levels, and the files that are played with one: projects and scenarios. */

#include "gw-fuzz.h"

#include <string.h>

#include "level/gw-layer-tiles.h"
#include "level/gw-level.h"
#include "level/gw-moving-ai.h"
#include "level/gw-wang.h"
#include "project/gw-project.h"
#include "scenario/gw-trial.h"

/* Larger levels are lawful, but a few bytes can ask for seconds of work. */
#define MAX_CELLS 20000
#define MAX_TRIAL_TICKS 20

static gboolean
is_too_large (GwDocument *document)
{
  g_autoptr (GwLevel) level = gw_level_load_ignoring_images (document, NULL, NULL);

  return level != NULL && (gint64) level->bounds.width * level->bounds.height > MAX_CELLS;
}

static void
assert_same_cells (GwNode *node, GwNode *copy)
{
  const GwCells *cells = gw_node_get_cells (node, NULL);
  const GwCells *read = gw_node_get_cells (copy, NULL);
  gsize size = sizeof (guint32) * cells->width * cells->height;

  g_assert_nonnull (read);
  g_assert_cmpint (read->width, ==, cells->width);
  g_assert_cmpint (read->height, ==, cells->height);
  g_assert_cmpmem (read->gids, size, cells->gids, size);
}

/* Its first layer must survive a change of encoding. */
static void
recode (GwDocument *document, GwTileEncoding encoding)
{
  GwContext *context = gw_document_get_context (document);
  GwHistory *history = gw_context_get_history (context);
  GwNode *data =
      gw_node_get_child (gw_node_get_child (gw_document_get_root (document), "layer"), "data");
  GError *error = NULL;

  gw_history_begin (history, "Fuzz");
  if (data != NULL && gw_fuzz_passed (gw_node_set_tile_encoding (data, encoding, &error), &error))
    {
      g_autoptr (GBytes) saved = gw_document_write (document);
      g_autoptr (GwDocument) copy = gw_document_parse (context, "/copy.tmx", saved, &error);

      g_assert_no_error (error);

      GwNode *read =
          gw_node_get_child (gw_node_get_child (gw_document_get_root (copy), "layer"), "data");

      if (gw_node_get_child (data, "chunk") != NULL)
        assert_same_cells (gw_node_get_child (data, "chunk"), gw_node_get_child (read, "chunk"));
      else if (gw_node_get_cells (data, NULL) != NULL)
        assert_same_cells (data, read);
    }
  gw_history_cancel (history);
}

/* One painted cell must be saved in a form that loads. */
static void
paint (GwDocument *document)
{
  GwContext *context = gw_document_get_context (document);
  GwHistory *history = gw_context_get_history (context);
  g_autoptr (GwLevel) level = gw_level_load_ignoring_images (document, NULL, NULL);
  g_autoptr (GError) error = NULL;

  if (level == NULL)
    return;
  for (guint i = 0; i < level->tilesets->len; i++)
    g_ptr_array_unref (gw_tileset_read_wang_sets (level->tilesets->pdata[i]));

  gw_history_begin (history, "Fuzz");
  for (guint i = 0; i < level->layers->len; i++)
    if (((const GwLayer *) level->layers->pdata[i])->kind == GW_LAYER_TILES)
      gw_layer_set_tile (level->layers->pdata[i], (GwCell){ level->bounds.x, level->bounds.y }, 3);

  g_autoptr (GBytes) saved = gw_document_write (document);
  g_autoptr (GwDocument) copy =
      gw_document_parse (context, gw_document_get_path (document), saved, &error);

  g_assert_no_error (error);

  g_autoptr (GwLevel) painted = gw_level_load_ignoring_images (copy, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (painted->layers->len, ==, level->layers->len);
  gw_history_cancel (history);
}

/* As a game that keeps its own world does. */
static void
read_map (GwContext *context, const char *path)
{
  GError *error = NULL;
  GwMap *map = gw_map_load (context, path, &error);
  GwPoint place, other;
  GwMapTile tile;

  if (!gw_fuzz_passed (map != NULL, &error))
    return;
  for (GwObjectId id = 0; (id = gw_map_get_next_object (map, id)) != 0;)
    {
      gw_agent_free (gw_agent_new_from_map (map, id, NULL));
      gw_map_get_bounds (map, id, &place, &other);
      gw_map_to_pixels (map, &place, &other);
      gw_map_from_pixels (map, &other, &place);
      gw_map_get_stop (map, gw_map_get_route (map, id), 3, &place, NULL, &other);
      gw_map_get_tile (map, gw_map_animate (map, gw_map_get_object_gid (map, id), 1), &tile);
    }
  for (int layer = 0; layer < gw_map_get_n_layers (map); layer++)
    gw_map_get_tile (map, gw_map_animate (map, gw_map_get_gid (map, layer, 1, 1), 1), &tile);
  gw_map_free (map);
}

static void
cross (GwDocument *document)
{
  g_autoptr (GwLevel) level = gw_level_load_ignoring_images (document, NULL, NULL);
  g_autoptr (GwGrid) grid = level != NULL ? gw_level_make_grid (level) : NULL;
  g_autoptr (GwPath) path = gw_path_new ();

  if (grid == NULL)
    return;

  GwRect area = level->bounds;

  gw_path_set_nearest (path, true);
  gw_grid_find_path (grid, &(GwCell){ area.x + 1, area.y + 1 },
                     &(GwCell){ area.x + area.width - 2, area.y + area.height - 2 }, 8, path, NULL);
}

/* The input, or else the first level in its folder. */
static const char *
find_level (const GwFuzzInput *input)
{
  const GPtrArray *paths = gw_fuzz_list_files ();
  g_autofree char *pattern = gw_fuzz_find_beside (input, "*.tmx");

  if (g_str_has_suffix (input->path, ".tmx"))
    return input->path;
  for (guint i = 0; i < paths->len; i++)
    if (g_pattern_match_simple (pattern, paths->pdata[i]))
      return paths->pdata[i];
  return GW_FUZZ_STAGE "/stage.tmx";
}

void
gw_fuzz_level (GwContext *context, const GwFuzzInput *input)
{
  GwDocument *document = gw_fuzz_open (context, input);

  if (document == NULL || is_too_large (document))
    return;
  gw_fuzz_examine (document);
  recode (document, GW_TILE_ENCODING_XML);
  recode (document, GW_TILE_ENCODING_BASE64);
  paint (document);
  cross (document);
  read_map (context, find_level (input));
  gw_fuzz_play_level (context, find_level (input));
}

void
gw_fuzz_moving_ai (GwContext *context, const GwFuzzInput *input)
{
  GError *error = NULL;

  if (g_str_has_suffix (input->path, GW_MOVING_AI_SUFFIX))
    {
      GwDocument *document = gw_context_open (context, input->path, &error);

      if (gw_fuzz_passed (document != NULL, &error) && gw_fuzz_examine (document))
        cross (document);
      return;
    }

  g_autoptr (GArray) queries = gw_moving_ai_read_queries (context, input->path, &error);

  gw_fuzz_check_outcome (queries != NULL, &error);
}

void
gw_fuzz_project (GwContext *context, const GwFuzzInput *input)
{
  GwDocument *document = gw_fuzz_open (context, input);

  if (document == NULL)
    return;
  gw_fuzz_examine (document);
  gw_fuzz_play_level (context, find_level (input));
}

void
gw_fuzz_scenario (GwContext *context, const GwFuzzInput *input)
{
  GwDocument *document = gw_fuzz_open (context, input);
  g_autoptr (GwProblems) problems = gw_problems_new ();

  if (document == NULL || !gw_fuzz_examine (document))
    return;

  g_autoptr (GwScenario) scenario = gw_scenario_read (document, problems);
  g_autoptr (GwTrial) trial = gw_trial_new (scenario, scenario->seed, NULL, problems);

  for (int i = 0; trial != NULL && i < MAX_TRIAL_TICKS; i++)
    gw_trial_step (trial);
  for (guint i = 0; i < scenario->cues->len; i++)
    g_free (gw_cue_describe (&g_array_index (scenario->cues, GwCue, i)));
  for (guint i = 0; i < scenario->expectations->len; i++)
    {
      g_free (gw_expectation_describe (&g_array_index (scenario->expectations, GwExpectation, i)));
      if (trial != NULL && gw_trial_get_failure (trial, i) != NULL)
        g_free (gw_failure_describe (gw_trial_get_failure (trial, i)));
    }
  gw_fuzz_accept_problems (problems);
}
