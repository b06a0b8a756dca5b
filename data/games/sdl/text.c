/* Capitals five pixels high, so that the game needs no font. */

#include "game.h"

#include <string.h>

#define HEIGHT 5

/* Rows from the top, with a space between them. */
static const char *const glyphs[128] = {
  ['A'] = ".##. #..# #### #..# #..#",
  ['B'] = "###. #..# ###. #..# ###.",
  ['C'] = ".### #... #... #... .###",
  ['D'] = "###. #..# #..# #..# ###.",
  ['E'] = "#### #... ###. #... ####",
  ['F'] = "#### #... ###. #... #...",
  ['G'] = ".### #... #.## #..# .###",
  ['H'] = "#..# #..# #### #..# #..#",
  ['I'] = "### .#. .#. .#. ###",
  ['J'] = "...# ...# ...# #..# .##.",
  ['K'] = "#..# #.#. ##.. #.#. #..#",
  ['L'] = "#.. #.. #.. #.. ###",
  ['M'] = "#...# ##.## #.#.# #...# #...#",
  ['N'] = "#..# ##.# #.## #..# #..#",
  ['O'] = ".##. #..# #..# #..# .##.",
  ['P'] = "###. #..# ###. #... #...",
  ['Q'] = ".##. #..# #..# #.#. .#.#",
  ['R'] = "###. #..# ###. #.#. #..#",
  ['S'] = ".### #... .##. ...# ###.",
  ['T'] = "### .#. .#. .#. .#.",
  ['U'] = "#..# #..# #..# #..# .##.",
  ['V'] = "#...# #...# .#.#. .#.#. ..#..",
  ['W'] = "#...# #...# #.#.# ##.## #...#",
  ['X'] = "#..# #..# .##. #..# #..#",
  ['Y'] = "#.# #.# .#. .#. .#.",
  ['Z'] = "#### ...# .##. #... ####",
  ['0'] = "### #.# #.# #.# ###",
  ['1'] = ".#. ##. .#. .#. ###",
  ['2'] = "##. ..# .#. #.. ###",
  ['3'] = "##. ..# .#. ..# ##.",
  ['4'] = "#.# #.# ### ..# ..#",
  ['5'] = "### #.. ##. ..# ##.",
  ['6'] = ".## #.. ### #.# ###",
  ['7'] = "### ..# .#. .#. .#.",
  ['8'] = "### #.# ### #.# ###",
  ['9'] = "### #.# ### ..# ##.",
  ['!'] = "# # # . #",
  ['?'] = "##. ..# .#. ... .#.",
  ['.'] = ". . . . #",
  [','] = ".. .. .. .# #.",
  [':'] = ". # . # .",
  ['/'] = "..# ..# .#. #.. #..",
  ['-'] = "... ... ### ... ...",
  ['\''] = "# # . . .",
  [' '] = ".. .. .. .. ..",
};

static const char *
find_glyph (unsigned char letter)
{
  const char *glyph = letter < SDL_arraysize (glyphs) ? glyphs[SDL_toupper (letter)] : NULL;

  return glyph != NULL ? glyph : glyphs[' '];
}

static int
advance (const char *glyph)
{
  return (int) strcspn (glyph, " ") + 1;
}

int
text_width (const char *text)
{
  int width = -1;

  for (; *text != '\0'; text++)
    width += advance (find_glyph (*text));
  return width;
}

void
text_draw (SDL_Renderer *renderer, int x, int y, const char *text)
{
  for (; *text != '\0'; text++)
    {
      const char *glyph = find_glyph (*text);
      int stride = advance (glyph);

      for (int i = 0; i < HEIGHT * stride - 1; i++)
        if (glyph[i] == '#')
          SDL_RenderFillRect (renderer, &(SDL_Rect){ x + i % stride, y + i / stride, 1, 1 });
      x += stride;
    }
}
