/* The options, the keys and the loop. */

#include "game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FRAMES_BETWEEN_RELOADS (FRAME_RATE / 2)

static const char usage[] =
    "Usage: night-watch EXPORT [--record FILE.gwrec] [--script FILE] [--screenshot FILE.bmp]\n"
    "  --record      Save the recording there on leaving, and when F9 is pressed\n"
    "  --script      Play lines such as \"30 Up Left\": frames, and the keys held. - is the input\n"
    "  --screenshot  Save the last frame\n";

typedef struct
{
  const char *folder;
  const char *record;
  const char *script;
  const char *screenshot;
  Game game;
  View view;
  long frames;
  bool is_over;
} App;

static bool
read_options (App *app, int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    if (strcmp (argv[i], "--record") == 0 && i + 1 < argc)
      app->record = argv[++i];
    else if (strcmp (argv[i], "--script") == 0 && i + 1 < argc)
      app->script = argv[++i];
    else if (strcmp (argv[i], "--screenshot") == 0 && i + 1 < argc)
      app->screenshot = argv[++i];
    else if (argv[i][0] != '-' && app->folder == NULL)
      app->folder = argv[i];
    else
      return false;
  return app->folder != NULL;
}

static bool
fail (const char *message)
{
  fprintf (stderr, "%s\n", message);
  return false;
}

static bool
fail_with (GwError *error)
{
  fail (gw_error_get_message (error));
  gw_error_free (error);
  return false;
}

static bool
save_recording (App *app)
{
  GwError *error = NULL;
  bool saved = gw_recorder_write (app->game.recorder,
                                  app->record != NULL ? app->record : "night-watch.gwrec", &error);

  game_notify (&app->game, saved ? "Recording saved" : "The recording was not saved: see the log");
  return saved || fail_with (error);
}

static bool
save_screenshot (App *app)
{
  SDL_Surface *surface;
  int width = 0;
  int height = 0;
  bool saved;

  view_draw (&app->view, &app->game);
  SDL_GetRendererOutputSize (app->view.renderer, &width, &height);
  surface = SDL_CreateRGBSurfaceWithFormat (0, width, height, 24, SDL_PIXELFORMAT_RGB24);
  saved = surface != NULL &&
          SDL_RenderReadPixels (app->view.renderer, NULL, SDL_PIXELFORMAT_RGB24, surface->pixels,
                                surface->pitch) == 0 &&
          SDL_SaveBMP (surface, app->screenshot) == 0;
  SDL_FreeSurface (surface);
  return saved || fail (SDL_GetError ());
}

static void
handle_key (App *app, const SDL_KeyboardEvent *key)
{
  app->game.keys[key->keysym.scancode] = key->type == SDL_KEYDOWN;
  if (key->type != SDL_KEYDOWN || key->repeat)
    return;
  if (key->keysym.sym == SDLK_ESCAPE)
    app->is_over = true;
  else if (key->keysym.sym == SDLK_r)
    game_restart (&app->game);
  else if (key->keysym.sym == SDLK_F9)
    save_recording (app);
}

static void
step (App *app)
{
  SDL_Event event;

  while (SDL_PollEvent (&event))
    if (event.type == SDL_QUIT)
      app->is_over = true;
    else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP)
      handle_key (app, &event.key);

  if (++app->frames % FRAMES_BETWEEN_RELOADS == 0)
    {
      game_reload (&app->game);
      pictures_forget (&app->view, true);
    }
  game_step (&app->game);
}

static bool
play (App *app)
{
  Uint64 start = SDL_GetTicks64 ();

  while (!app->is_over)
    {
      long due = (long) ((SDL_GetTicks64 () - start) * FRAME_RATE / 1000);

      if (app->frames >= due)
        {
          SDL_Delay (1);
          continue;
        }
      /* After a long stall, go on from there rather than race to catch up. */
      if (due - app->frames > FRAME_RATE / 4)
        app->frames = due - 1;
      while (app->frames < due)
        step (app);
      view_draw (&app->view, &app->game);
      SDL_RenderPresent (app->view.renderer);
    }
  return true;
}

static void
push_key (Uint32 type, SDL_Scancode code)
{
  SDL_PushEvent (
      &(SDL_Event){ .key = { .type = type, .keysym = { code, SDL_GetKeyFromScancode (code) } } });
}

static bool
play_line (App *app, char *line)
{
  char *keys;
  long frames = strtol (line, &keys, 10);

  for (int code = 0; code < SDL_NUM_SCANCODES; code++)
    if (app->game.keys[code])
      push_key (SDL_KEYUP, code);
  for (const char *name = strtok (keys, " \t\r\n"); name != NULL; name = strtok (NULL, " \t\r\n"))
    {
      if (SDL_GetScancodeFromName (name) == SDL_SCANCODE_UNKNOWN)
        return false;
      push_key (SDL_KEYDOWN, SDL_GetScancodeFromName (name));
    }
  while (frames-- > 0 && !app->is_over)
    step (app);
  return true;
}

static void
report (const Game *game)
{
  printf ("coins %d/%d, caught %d%s", game->coins, game_count_coins (game), game->arrests,
          game->is_won ? ", won" : "");
  for (const Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++)
    if (actor->mind != NULL)
      printf ("; %s %.1f,%.1f", gw_map_get_name (game->map, actor->object), actor->place.x,
              actor->place.y);
  printf ("\n");
  fflush (stdout);
}

/* As fast as it can, and with a line about the game for each line of the script. */
static bool
play_script (App *app)
{
  FILE *file = strcmp (app->script, "-") == 0 ? stdin : fopen (app->script, "r");
  bool is_sound = true;
  char line[256];

  if (file == NULL)
    {
      perror (app->script);
      return false;
    }
  for (int number = 1; is_sound && !app->is_over && fgets (line, sizeof line, file); number++)
    {
      is_sound = play_line (app, line);
      if (is_sound)
        report (&app->game);
      else
        fprintf (stderr, "%s:%d: expected a number of frames, and then keys\n", app->script,
                 number);
    }
  fclose (file);
  return is_sound;
}

static bool
run (App *app)
{
  GwError *error = NULL;

  if (!game_open (&app->game, app->folder, &error))
    return fail_with (error);
  if (!view_open (&app->view, &app->game))
    return fail (SDL_GetError ());
  return (app->script != NULL ? play_script (app) : play (app)) &&
         (app->screenshot == NULL || save_screenshot (app)) &&
         (app->record == NULL || save_recording (app));
}

int
main (int argc, char **argv)
{
  static App app;
  bool succeeded;

  if (!read_options (&app, argc, argv))
    {
      fputs (usage, stderr);
      return 2;
    }
  succeeded = run (&app);
  view_close (&app.view);
  game_close (&app.game);
  return succeeded ? 0 : 1;
}
