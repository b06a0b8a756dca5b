/* Gridwit names a level's images, and leaves reading them to the game. */

#include "game.h"

#include <png.h>
#include <string.h>
#include <sys/stat.h>

static long long
time_of_change (const char *path)
{
  struct stat status;

  return stat (path, &status) == 0 ? status.st_mtime : 0;
}

static SDL_Texture *
read_png (SDL_Renderer *renderer, const char *path)
{
  png_image image = { .version = PNG_IMAGE_VERSION };
  SDL_Surface *surface = NULL;
  SDL_Texture *texture = NULL;

  if (png_image_begin_read_from_file (&image, path))
    surface = SDL_CreateRGBSurfaceWithFormat (0, (int) image.width, (int) image.height, 32,
                                              SDL_PIXELFORMAT_RGBA32);
  image.format = PNG_FORMAT_RGBA;
  if (surface != NULL &&
      png_image_finish_read (&image, NULL, surface->pixels, surface->pitch, NULL))
    texture = SDL_CreateTextureFromSurface (renderer, surface);
  if (texture == NULL)
    SDL_Log ("%s: %s", path, image.message[0] != '\0' ? image.message : SDL_GetError ());
  SDL_FreeSurface (surface);
  png_image_free (&image);
  return texture;
}

SDL_Texture *
pictures_get (View *view, const char *path)
{
  Picture *unused = NULL;

  for (Picture *picture = view->pictures; picture < view->pictures + MAX_PICTURES; picture++)
    if (picture->path == NULL)
      unused = unused != NULL ? unused : picture;
    else if (strcmp (picture->path, path) == 0)
      return picture->texture;

  if (unused == NULL)
    return NULL;
  *unused = (Picture){ SDL_strdup (path), time_of_change (path), read_png (view->renderer, path) };
  return unused->texture;
}

void
pictures_forget (View *view, bool only_changed)
{
  for (Picture *picture = view->pictures; picture < view->pictures + MAX_PICTURES; picture++)
    if (picture->path != NULL &&
        !(only_changed && picture->changed == time_of_change (picture->path)))
      {
        SDL_DestroyTexture (picture->texture);
        SDL_free (picture->path);
        *picture = (Picture){ 0 };
      }
}
