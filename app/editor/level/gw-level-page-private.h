/* What the files of the level page share. */

#pragma once

#include "gw-level-page.h"
#include "gw-level-toolbox.h"
#include "panels/gw-tiles-panel.h"

G_BEGIN_DECLS

struct _GwLevelPage
{
  GwPage parent_instance;

  GtkStack *level_stack;
  AdwBin *toolbox_bin;
  AdwBin *tool_options;
  GMenu *map_menu;
  GtkWidget *overlay_button;
  GtkWidget *edit_objects_button;
  GtkBox *rows;
  AdwBin *canvas_bin;
  AdwStatusPage *level_refusal;

  GwLevelSession *session;
  GwLevelCanvas *canvas;
  GwLevelToolbox *toolbox;
  GtkWidget *probe_list;
  GtkStack *palettes;
  GwTilesPanel *tiles;          /* NULL until the first frame is drawn */
  guint32 recalled_gid;         /* the first of the tileset for it to show then */
  const GwLevelToolClass *tool; /* in hand, when last looked at */
  GSimpleActionGroup *actions;
  gboolean previewing;
  gboolean shows_run;
};

void gw_level_page_add_actions (GwLevelPage *self);
void gw_level_page_attach_features (GwLevelPage *self);
/* To the page or one of its panels. */
void gw_level_page_add_shortcuts (GtkWidget *widget);

G_END_DECLS
