#include "gw-yard.h"

#include "project/gw-project.h"

static void
sense_loudness (GwRequest *request, void *data)
{
  GwYard *game = data;
  void (*while_sensing) (GwYard *, GwRequest *) = game->while_sensing;

  game->while_sensing = NULL;
  gw_request_return_number (request, game->frame == game->loud_frame ? 99.5 : game->frame % 5);
  if (while_sensing != NULL)
    while_sensing (game, request);
}

static void
tick_chase (GwRequest *request, void *data)
{
  gw_request_set_memory (request, 0, gw_request_get_memory (request, 0) + 1);
  if (gw_request_get_memory (request, 0) == 5)
    gw_request_return_status (request, GW_STATUS_FAILURE);
}

static void
find (GwRequest *request, void *data)
{
  gw_request_return_entity (request, HERO_ENTITY);
}

static void
locate (GwRequest *request, void *data)
{
  const GwYard *game = data;

  if (gw_request_get_entity (request, 0) == HERO_ENTITY)
    gw_request_return_point (request, 1.5, game->frame / 8.0);
  else if (gw_request_get_object (request, 0) != COIN)
    gw_request_return_point (request, game->frame / 4.0, 2.5);
}

GwYard *
gw_yard_new (size_t max_bytes)
{
  GwYard *game = g_new0 (GwYard, 1);
  g_autofree char *level = NULL;

  game->folder = gw_test_copy (gw_test_source ("tests/recorder/yard"), "yard");
  game->context = gw_test_context_new ();
  game->loud_frame = 10;
  level = g_build_filename (game->folder, "yard.tmx", NULL);
  g_assert_true (gw_context_open_project (game->context, level, NULL));
  g_assert_true (gw_context_bind_sense (game->context, "loudness", sense_loudness, game, NULL));
  g_assert_true (
      gw_context_bind_action (game->context, "chase", NULL, tick_chase, NULL, NULL, NULL));
  gw_context_bind_finder (game->context, find, game);
  gw_context_bind_locator (game->context, locate, game);
  gw_context_set_entity (game->context, COIN, COIN_ENTITY);
  game->map = gw_map_load (game->context, level, NULL);
  game->guard = gw_agent_new_from_map (game->map, GUARD, NULL);
  game->recorder = gw_recorder_new (game->context, level, max_bytes, NULL);
  g_assert_nonnull (game->guard);
  g_assert_nonnull (game->recorder);
  return game;
}

void
gw_yard_free (GwYard *game)
{
  gw_recorder_free (game->recorder);
  gw_agent_free (game->guard);
  gw_map_free (game->map);
  gw_context_free (game->context);
  g_free (game);
}

void
gw_yard_play (GwYard *game, int n_frames)
{
  for (int i = 0; i < n_frames; i++)
    {
      game->frame++;
      if (game->guard != NULL)
        gw_agent_tick (game->guard, STEP);
      gw_recorder_end_frame (game->recorder, STEP);
    }
}

GwViewer *
gw_yard_view (GwYard *game)
{
  g_autoptr (GBytes) bytes = gw_save_recorder (game->recorder);
  GwViewer *viewer = gw_viewer_new (game->folder, bytes);

  g_assert_cmpstr (gw_test_problems (viewer->problems), ==, "");
  gw_viewer_play_all (viewer);
  return viewer;
}

GwViewer *
gw_yard_view_faithfully (GwYard *game)
{
  GwViewer *viewer = gw_yard_view (game);

  g_assert_cmpstr (gw_playback_get_departure (viewer->playback, NULL), ==, NULL);
  return viewer;
}

GwVerdict *
gw_yard_ask_why (GwViewer *viewer, guint64 tick)
{
  g_autofree char *path =
      g_build_filename (gw_context_get_project_folder (viewer->context), "guard.scxml", NULL);
  GwNode *root = gw_document_get_root (gw_context_open (viewer->context, path, NULL));

  gw_recording_seek (viewer->recording, tick);
  return gw_explainer_explain (viewer->explainer, GUARD,
                               gw_node_get_child (gw_node_get_child (root, "state"), "transition"));
}

void
gw_yard_set_alarms (GwYard *game, GwRequest *request)
{
  g_assert_true (gw_agent_parse_variable (game->guard, "alarms", "40", NULL));
}
