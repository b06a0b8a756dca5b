/* For a format that is better shown by a picture of its own than by a diagram of its nodes. The
 * plugin draws through a canvas, and so links no toolkit. Lengths are in pixels, and y runs down.
 */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

/* What a colour is for. The canvas picks one that suits light or dark paper. */
typedef enum
{
  GW_INK_PAPER,
  GW_INK_PANEL,
  GW_INK_TEXT,
  GW_INK_DETAIL,
  GW_INK_LINE,
  GW_INK_ACCENT,
  GW_INK_ACTIVE,
  GW_INK_ERROR,
  GW_INK_WARNING,
  GW_INK_POSITIVE,
  GW_INK_NEGATIVE,
} GwInk;

typedef struct
{
  GwInk ink;
  double opacity;
  double width; /* 0 fills a box */
  gboolean dashed;
  gpointer reserved[2];
} GwPen;

typedef struct
{
  GwInk ink;
  double size;
  gboolean bold;
  double align;     /* the share of its width that lies left of its place */
  double max_width; /* longer text ends in an ellipsis */
  gpointer reserved[2];
} GwLettering;

typedef struct GwCanvas GwCanvas;

/* Text is plain, and takes one line. Its place is halfway up it. */
struct GwCanvas
{
  void (*line) (GwCanvas *canvas, GwPoint from, GwPoint to, const GwPen *pen);
  /* A square with a `radius` of half its side is a circle. */
  void (*box) (GwCanvas *canvas, GwPoint centre, GwPoint size, double radius, const GwPen *pen);
  void (*text) (GwCanvas *canvas, GwPoint place, const char *text, const GwLettering *lettering);
  double (*measure_text) (GwCanvas *canvas, const char *text, const GwLettering *lettering);
};

#define GW_PICTURE_TABLE "picture"
#define GW_PICTURE_REVISION 1

typedef struct
{
  /* Draws one of the plugin's documents, which may have errors, from (0, 0) on, and returns the
   * width and the height that it took. It is called more than once for a picture. */
  GwPoint (*draw) (const GwDocument *document, GwCanvas *canvas);
} GwPictureTable;

G_END_DECLS
