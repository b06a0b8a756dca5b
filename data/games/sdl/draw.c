/* Draws an orthogonal level, its actors, the night and the words. */

#include "game.h"

#include <math.h>
#include <stdlib.h>

#define BAR_HEIGHT 13
#define RAYS 128
#define STEPS_PER_CELL 16
/* How near a guard makes out someone in the dark, as guard.scxml has it. */
#define NIGHT_SIGHT 2

static const SDL_Color NIGHT = { 88, 96, 160, 255 };
static const SDL_Color INK = { 24, 20, 37, 255 };
static const SDL_Color PAPER = { 244, 238, 224, 255 };
static const SDL_Color GOLD = { 255, 208, 80, 255 };
static const SDL_Color DIM = { 139, 155, 180, 255 };

static void
set_colour (View *view, SDL_Color colour)
{
  SDL_SetRenderDrawColor (view->renderer, colour.r, colour.g, colour.b, colour.a);
}

static SDL_FPoint
to_pixels (const Game *game, GwPoint place)
{
  GwPoint pixels;

  gw_map_to_pixels (game->map, &place, &pixels);
  return (SDL_FPoint){ (float) pixels.x, (float) pixels.y };
}

/* `foot` is the bottom left corner of a cell, where Tiled puts that of a tile. */
static void
draw_tile (View *view, const Game *game, uint32_t gid, GwPoint foot, bool mirrored)
{
  SDL_FPoint at = to_pixels (game, foot);
  GwMapTile tile;
  bool flip_x;
  bool flip_y;

  if (!gw_map_get_tile (game->map, gw_map_animate (game->map, gid, game->time), &tile) ||
      tile.image == NULL)
    return;
  /* SDL flips and then turns, where Tiled swaps the axes and then flips. */
  flip_x = tile.flip_diagonal ? tile.flip_vertical : tile.flip_horizontal != mirrored;
  flip_y = tile.flip_diagonal ? !tile.flip_horizontal : tile.flip_vertical;
  SDL_RenderCopyEx (view->renderer, pictures_get (view, tile.image),
                    &(SDL_Rect){ tile.x, tile.y, tile.width, tile.height },
                    &(SDL_Rect){ (int) lroundf (at.x) + tile.offset_x,
                                 (int) lroundf (at.y) + tile.offset_y - tile.height, tile.width,
                                 tile.height },
                    tile.flip_diagonal ? 90 : 0, NULL,
                    (flip_x ? SDL_FLIP_HORIZONTAL : 0) | (flip_y ? SDL_FLIP_VERTICAL : 0));
}

static void
draw_layers (View *view, const Game *game)
{
  for (int layer = 0; layer < gw_map_get_n_layers (game->map); layer++)
    if (gw_map_get_layer_kind (game->map, layer) == GW_MAP_LAYER_TILES &&
        gw_map_get_layer_opacity (game->map, layer) > 0)
      for (int y = 0; y < gw_map_get_height (game->map); y++)
        for (int x = 0; x < gw_map_get_width (game->map); x++)
          draw_tile (view, game, gw_map_get_gid (game->map, layer, x, y), (GwPoint){ x, y + 1 },
                     false);
}

static void
draw_actor (View *view, const Game *game, const Actor *actor)
{
  /* The sample art has no views from the west: those are the east's, mirrored. */
  static const char *const facings[] = { "east", "south", "east", "north" };
  long quarter = lround (actor->angle / (PI / 2)) & 3;
  uint32_t gid = gw_map_get_object_gid (game->map, actor->object);
  double hover = actor->mind == NULL ? 0.08 * sin (4 * game->time + actor->object) : 0;
  char name[32];
  double sprite;
  GwMapTile tile;

  SDL_snprintf (name, sizeof name, "sprite.%s%s", actor->is_walking ? "walk." : "",
                facings[quarter]);
  sprite = gw_map_get_number (game->map, actor->object, name, -1);
  if (sprite >= 0 && gw_map_get_tile (game->map, gid, &tile))
    gid = gw_map_find_gid (game->map, tile.tileset, (uint32_t) sprite);
  draw_tile (view, game, gid, (GwPoint){ actor->place.x - 0.5, actor->place.y + 0.4 + hover },
             quarter == 2);
}

static int
compare_depths (const void *first, const void *second)
{
  double a = (*(const Actor *const *) first)->place.y;
  double b = (*(const Actor *const *) second)->place.y;

  return (a > b) - (a < b);
}

static void
draw_actors (View *view, const Game *game)
{
  const Actor *order[MAX_ACTORS];
  size_t count = 0;

  for (const Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++)
    if (actor->object != 0)
      order[count++] = actor;
  qsort (order, count, sizeof *order, compare_depths);
  for (size_t i = 0; i < count; i++)
    draw_actor (view, game, order[i]);
}

/* How far light gets, in cells. A lamp's own cell does not stop it. */
static double
cast_ray (const Game *game, GwPoint from, GwPoint way, double reach)
{
  for (int step = 1; step < reach * STEPS_PER_CELL; step++)
    {
      double length = (double) step / STEPS_PER_CELL;
      int x = (int) floor (from.x + way.x * length);
      int y = (int) floor (from.y + way.y * length);
      GwGridCell cell;

      gw_grid_get_cell (game->grid, x, y, &cell);
      if (cell.blocks_sight && (x != (int) floor (from.x) || y != (int) floor (from.y)))
        return length;
    }
  return reach;
}

/* A fan that fades outwards. */
static void
shine (View *view,
       const Game *game,
       GwPoint from,
       double angle,
       double spread,
       double reach,
       SDL_Color colour)
{
  SDL_Vertex vertices[RAYS + 2] = { { .position = to_pixels (game, from), .color = colour } };
  int indices[RAYS][3];

  if (reach <= 0)
    return;
  for (int ray = 0; ray <= RAYS; ray++)
    {
      double turned = angle + spread * ((double) ray / RAYS - 0.5);
      GwPoint way = { cos (turned), sin (turned) };
      double length = cast_ray (game, from, way, reach);
      double left = 1 - 0.7 * length / reach;

      vertices[ray + 1] = (SDL_Vertex){
        .position = to_pixels (game, (GwPoint){ from.x + way.x * length, from.y + way.y * length }),
        .color = { (Uint8) (colour.r * left), (Uint8) (colour.g * left), (Uint8) (colour.b * left),
                   255 },
      };
    }
  for (int ray = 0; ray < RAYS; ray++)
    SDL_memcpy (indices[ray], (int[]){ 0, ray + 1, ray + 2 }, sizeof *indices);
  SDL_RenderGeometry (view->renderer, NULL, vertices, RAYS + 2, *indices, 3 * RAYS);
}

static void
paint_light (View *view, const Game *game)
{
  GwPoint lamp;

  SDL_SetRenderTarget (view->renderer, view->light);
  set_colour (view, NIGHT);
  SDL_RenderClear (view->renderer);
  SDL_SetRenderDrawBlendMode (view->renderer, SDL_BLENDMODE_ADD);

  for (GwObjectId id = 0; (id = gw_map_get_next_object (game->map, id)) != 0;)
    if (game_is_a (game, id, "lamp") && gw_map_get_position (game->map, id, &lamp))
      shine (view, game, lamp, 0, 2 * PI, gw_map_get_number (game->map, id, "reach", 3),
             (SDL_Color){ 255, (Uint8) (150 + 12 * sin (9 * game->time + id)), 60, 255 });

  for (const Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++)
    if (actor->mind != NULL && actor != game->player)
      {
        double cone = gw_map_get_number (game->map, actor->object, "cone", DEFAULT_CONE) * PI / 180;

        shine (view, game, actor->place, actor->angle, cone,
               gw_map_get_number (game->map, actor->object, "sight", DEFAULT_SIGHT),
               (SDL_Color){ 110, 110, 120, 255 });
        shine (view, game, actor->place, actor->angle, cone, NIGHT_SIGHT,
               (SDL_Color){ 255, 200, 150, 255 });
      }

  SDL_SetRenderDrawBlendMode (view->renderer, SDL_BLENDMODE_NONE);
  SDL_SetRenderTarget (view->renderer, NULL);
}

static void
draw_label (View *view, int middle, int top, const char *text, SDL_Color ground, SDL_Color colour)
{
  int width = text_width (text) + 6;
  int left = SDL_max (0, SDL_min (middle - width / 2, view->width - width));

  set_colour (view, ground);
  SDL_RenderFillRect (view->renderer, &(SDL_Rect){ left + 1, top, width - 2, 11 });
  SDL_RenderFillRect (view->renderer, &(SDL_Rect){ left, top + 1, width, 9 });
  set_colour (view, colour);
  text_draw (view->renderer, left + 3, top + 3, text);
}

static void
draw_voice (View *view, const Game *game, const Actor *actor)
{
  SDL_FPoint at = to_pixels (game, actor->place);

  set_colour (view, PAPER);
  for (int dot = 0; actor->whistled > 0 && dot < 32; dot++)
    SDL_RenderFillRect (view->renderer,
                        &(SDL_Rect){ (int) (at.x + 48 * actor->whistled * cos (dot * PI / 16)),
                                     (int) (at.y + 48 * actor->whistled * sin (dot * PI / 16)), 1,
                                     1 });
  if (game->time < actor->speech_ends && actor->speech[0] != '\0')
    draw_label (view, (int) at.x, (int) at.y - 23, actor->speech, PAPER, INK);
}

static void
draw_bar (View *view, const Game *game)
{
  static const char help[] = "Arrows move   R restarts   F9 saves a recording";
  bool lit = game->player != NULL && is_lit (game, game->player->place);
  int y = view->height + 4;
  char score[64];

  set_colour (view, INK);
  SDL_RenderFillRect (view->renderer, &(SDL_Rect){ 0, view->height, view->width, BAR_HEIGHT });
  SDL_snprintf (score, sizeof score, "Coins %d/%d   Caught %d", game->coins,
                game_count_coins (game), game->arrests);
  set_colour (view, PAPER);
  text_draw (view->renderer, 4, y, score);
  set_colour (view, lit ? GOLD : DIM);
  text_draw (view->renderer, text_width (score) + 16, y, lit ? "In the light!" : "Hidden");
  set_colour (view, DIM);
  if (text_width (score) + text_width ("In the light!") + text_width (help) + 24 <= view->width)
    text_draw (view->renderer, view->width - text_width (help) - 4, y, help);
  if (game->is_won || game->time < game->notice_ends)
    draw_label (view, view->width / 2, 6, game->notice, INK, GOLD);
}

/* A new export may change the level's size. */
static void
fit_level (View *view, const Game *game)
{
  int width = gw_map_get_width (game->map) * gw_map_get_tile_width (game->map);
  int height = gw_map_get_height (game->map) * gw_map_get_tile_height (game->map);

  if (width == view->width && height == view->height)
    return;
  view->width = width;
  view->height = height;
  SDL_RenderSetLogicalSize (view->renderer, width, height + BAR_HEIGHT);
  SDL_DestroyTexture (view->light);
  view->light = SDL_CreateTexture (view->renderer, SDL_PIXELFORMAT_ARGB8888,
                                   SDL_TEXTUREACCESS_TARGET, width, height);
  SDL_SetTextureBlendMode (view->light, SDL_BLENDMODE_MOD);
}

void
view_draw (View *view, const Game *game)
{
  fit_level (view, game);
  paint_light (view, game);
  set_colour (view, INK);
  SDL_RenderClear (view->renderer);
  draw_layers (view, game);
  SDL_RenderCopy (view->renderer, view->light, NULL,
                  &(SDL_Rect){ 0, 0, view->width, view->height });
  /* Over the night, so that they can always be made out. */
  draw_actors (view, game);
  for (const Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++)
    if (actor->object != 0)
      draw_voice (view, game, actor);
  draw_bar (view, game);
}

bool
view_open (View *view, const Game *game)
{
  if (SDL_Init (SDL_INIT_VIDEO) != 0)
    return false;
  view->window = SDL_CreateWindow (
      "Night Watch", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
      2 * gw_map_get_width (game->map) * gw_map_get_tile_width (game->map),
      2 * (gw_map_get_height (game->map) * gw_map_get_tile_height (game->map) + BAR_HEIGHT),
      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (view->window != NULL)
    view->renderer = SDL_CreateRenderer (view->window, -1, SDL_RENDERER_TARGETTEXTURE);
  return view->renderer != NULL && SDL_RenderSetIntegerScale (view->renderer, SDL_TRUE) == 0;
}

void
view_close (View *view)
{
  pictures_forget (view, false);
  if (view->renderer != NULL)
    SDL_DestroyRenderer (view->renderer);
  if (view->window != NULL)
    SDL_DestroyWindow (view->window);
  SDL_Quit ();
}
