/* What a plugin's editor module can add to the level page: a tool, a panel, a bar and drawing.
 *
 * Taking its tool opens it. Its bar, under the map, and its drawing then stay while other tools are
 * used, until it is closed. Its panel has the window's right column while its tool is in hand. A
 * preview puts all of it away for the time being. */

#pragma once

#include <adwaita.h>

#include "level/gw-level-probe.h"
#include "render/gw-grid-drawing.h"

G_BEGIN_DECLS

typedef struct GwLevelHost GwLevelHost;

/* The page, as an add-in sees it. What it gives is valid until the main loop goes on. */
struct GwLevelHost
{
  GwContext *context;

  /* That of the page's mover, with every edit; NULL while the map has none. */
  GwGrid *(*get_grid) (GwLevelHost *host);
  /* Grows whenever that grid may have changed. */
  guint (*get_revision) (GwLevelHost *host);
  /* NULL for anyone. */
  void (*set_mover) (GwLevelHost *host, const char *mover);
  /* FALSE if none is selected. */
  gboolean (*get_selected_probe) (GwLevelHost *host, GwLevelProbe *probe);
  GwRect (*get_cells_in_sight) (GwLevelHost *host);
  void (*scroll_to) (GwLevelHost *host, GwCell cell);
  /* Puts the cell in the middle, with its shorter side at least that many of the screen's pixels.
   */
  void (*zoom_to) (GwLevelHost *host, GwCell cell, double size);
  void (*redraw) (GwLevelHost *host);
  void (*close) (GwLevelHost *host);
};

/* All members are required, but for `key`. */
typedef struct
{
  /* Of its tool, whose icon is gw-tool-ID-symbolic. */
  const char *id;
  const char *label; /* N_() */
  const char *hint;  /* N_(); how to use it, in a line */
  const char *key;   /* as GTK writes accelerators */

  /* Called when it is first opened on a page. The object is disposed of when the host goes. */
  GObject *(*create) (GwLevelHost *host);
  GtkWidget *(*make_bar) (GObject *self);
  GtkWidget *(*make_panel) (GObject *self);
  void (*set_shown) (GObject *self, gboolean is_shown);

  /* The rest is called only while it is shown. */

  /* The grid, the project's settings or the selection may have changed. */
  void (*update) (GObject *self);
  void (*draw) (GObject *self, const GwGridView *view);
  /* A note for the cell under its tool: a heading and more lines of plain text, or NULL. */
  char *(*describe_cell) (GObject *self, GwCell cell);
  /* `reach` is how many cells count as near. TRUE starts a gesture, which `drag` goes on with. */
  gboolean (*press) (GObject *self, GwCell cell, int reach, GdkModifierType modifiers);
  void (*drag) (GObject *self, GwCell cell);
  /* In the bar, the panel, or the map under its tool. TRUE if it used the key. */
  gboolean (*key_press) (GObject *self, guint keyval, GdkModifierType modifiers);
  /* For tests: a fact, or NULL. */
  char *(*query) (GObject *self, const char *name);
} GwLevelAddin;

G_END_DECLS
