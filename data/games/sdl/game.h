/* Night Watch: take the coins and slip out by the gate. The game has its own bodies, movement and
 * rules. Gridwit gives it the level, paths, and its characters' minds. */

#pragma once

#include <SDL.h>
#include <gridwit/gridwit.h>

#define FRAME_RATE 60
#define FRAME (1.0 / FRAME_RATE)
#define MAX_ACTORS 256
#define MAX_PICTURES 32
#define PI 3.14159265358979323846

/* What the editor takes where a level sets nothing. */
#define DEFAULT_SPEED 3
#define DEFAULT_SIGHT 6
#define DEFAULT_CONE 360

/* An object of the level that has a picture. Its address is its GwEntity. */
typedef struct
{
  GwObjectId object; /* 0 for a free slot */
  GwAgent *mind;     /* NULL for a thing, such as a coin */
  GwPoint place;
  double angle; /* that it faces, in radians */
  bool is_walking;
  uint32_t stop; /* of its route */
  double whistled;
  char speech[64];
  double speech_ends;
} Actor;

typedef struct
{
  GwContext *context;
  GwMap *map;
  GwGrid *grid;
  GwPath *path;
  GwRecorder *recorder;
  char level[4096];

  Actor actors[MAX_ACTORS];
  Actor *player;
  bool keys[SDL_NUM_SCANCODES];
  double time;
  int coins;
  int arrests;
  bool is_won;
  char notice[128];
  double notice_ends;
  char refusal[512]; /* why the files on disk are not the ones that run */
} Game;

typedef struct
{
  char *path;
  long long changed;
  SDL_Texture *texture; /* NULL if it cannot be read */
} Picture;

typedef struct
{
  SDL_Window *window;
  SDL_Renderer *renderer;
  SDL_Texture *light;
  int width; /* these two are the level's, in its pixels */
  int height;
  Picture pictures[MAX_PICTURES];
} View;

/* level.c */
bool game_open (Game *game, const char *folder, GwError **error);
void game_close (Game *game);
void game_restart (Game *game);
void game_reload (Game *game);
void game_step (Game *game);
void game_notify (Game *game, const char *notice);
void game_throw_out (Game *game, Actor *actor);
bool game_is_a (const Game *game, GwObjectId object, const char *class_name);
int game_count_coins (const Game *game);
Actor *actor_of (GwEntity entity);

/* senses.c, actions.c */
bool bind_senses (Game *game, GwError **error);
bool bind_actions (Game *game, GwError **error);
bool is_lit (const Game *game, GwPoint place);

/* body.c */
double distance (GwPoint a, GwPoint b);
void body_turn (Actor *actor, double angle);
void body_step (const Game *game, Actor *actor, double angle, double length);
GwStatus body_walk (Game *game, Actor *actor, GwPoint goal, double length);

/* draw.c */
bool view_open (View *view, const Game *game);
void view_close (View *view);
void view_draw (View *view, const Game *game);

/* pictures.c */
SDL_Texture *pictures_get (View *view, const char *path);
void pictures_forget (View *view, bool only_changed);

/* text.c */
int text_width (const char *text);
void text_draw (SDL_Renderer *renderer, int x, int y, const char *text);
