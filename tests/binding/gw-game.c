#include "gw-game.h"

static void
game_free (gpointer data)
{
  GwGame *game = data;

  g_string_free (game->log, TRUE);
  g_free (game);
}

GwGame *
gw_game_new (const char *project)
{
  g_autofree char *text = g_strdup_printf ("<project version='1'>%s</project>", project);
  GwGame *game = g_new (GwGame, 1);

  g_test_queue_destroy (game_free, game);
  *game =
      (GwGame){ gw_scene_open_project (gw_test_write ("gridwit.xml", text)), g_string_new (NULL) };
  return game;
}

GwProgram *
gw_game_load (GwGame *game, const char *file, const char *text)
{
  g_autoptr (GError) error = NULL;
  GwProgram *program = gw_program_load (game->context, gw_test_write (file, text), &error);

  g_assert_no_error (error);
  g_test_queue_destroy ((GDestroyNotify) gw_program_unref, program);
  return program;
}

GwAgent *
gw_game_start (GwGame *game, const char *file, const char *text)
{
  GwAgent *agent = gw_agent_new (gw_game_load (game, file, text));

  g_test_queue_destroy ((GDestroyNotify) gw_agent_free, agent);
  gw_agent_start (agent);
  return agent;
}

const char *
gw_game_take_log (GwGame *game)
{
  char *text = g_strchomp (g_strdup (game->log->str));

  g_test_queue_free (text);
  g_string_truncate (game->log, 0);
  return text;
}

void
gw_game_note (GwRequest *request, void *game)
{
  GString *log = ((GwGame *) game)->log;
  GwPoint point;

  g_string_append_printf (log, "%s(", gw_request_get_name (request));
  for (size_t i = 0; gw_request_get_type (request, i) != GW_TYPE_NONE; i++)
    {
      GwType type = gw_request_get_type (request, i);

      g_string_append (log, i > 0 ? "," : "");
      if (type == GW_TYPE_BOOLEAN)
        g_string_append (log, gw_request_get_boolean (request, i) ? "true" : "false");
      else if (type == GW_TYPE_NUMBER)
        g_string_append_printf (log, "%g", gw_request_get_number (request, i));
      else if (type == GW_TYPE_STRING)
        g_string_append (log, gw_request_get_text (request, i));
      else if (type == GW_TYPE_OBJECT)
        g_string_append_printf (log, "#%" G_GINT64_MODIFIER "x",
                                gw_request_get_entity (request, i));
      else if (gw_request_get_point (request, i, &point))
        g_string_append_printf (log, "%g/%g", point.x, point.y);
      else
        g_string_append (log, "?");
    }
  g_string_append (log, ") ");
}

void
gw_game_note_start (GwRequest *request, void *game)
{
  g_string_append (((GwGame *) game)->log, "start:");
  gw_game_note (request, game);
}

void
gw_game_note_tick (GwRequest *request, void *game)
{
  double count = gw_request_get_memory (request, 7) + 1;

  gw_request_set_memory (request, 7, count);
  g_string_append_printf (((GwGame *) game)->log, "tick:%g ", count);
  if (count == 3)
    gw_request_return_status (request, GW_STATUS_SUCCESS);
}

void
gw_game_note_cancel (GwRequest *request, void *game)
{
  g_string_append_printf (((GwGame *) game)->log, "cancel:%s ", gw_request_get_name (request));
}

void
gw_game_bind_action (GwGame *game, const char *name)
{
  g_assert_true (gw_context_bind_action (game->context, name, gw_game_note_start, gw_game_note_tick,
                                         gw_game_note_cancel, game, NULL));
}

void
gw_game_give (GwRequest *request, void *value)
{
  const GwValue *given = value;

  if (given->type == GW_TYPE_BOOLEAN)
    gw_request_return_boolean (request, given->as.boolean);
  else if (given->type == GW_TYPE_NUMBER)
    gw_request_return_number (request, given->as.number);
  else if (given->type == GW_TYPE_STRING)
    gw_request_return_text (request, given->as.string);
  else if (given->type == GW_TYPE_POINT)
    gw_request_return_point (request, given->as.point.x, given->as.point.y);
  else if (given->type == GW_TYPE_OBJECT)
    gw_request_return_object (request, given->as.object);
}
