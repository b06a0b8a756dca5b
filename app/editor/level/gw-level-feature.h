/* A part of the level page that lives in files of its own, such as the clipboard: its commands,
 * its marks on the canvas, and what tests can ask of it. List it in gw-level-feature.c.
 * Any state is data on the session. Every member is optional. */

#pragma once

#include "gw-level-view.h"

G_BEGIN_DECLS

typedef struct
{
  const char *keys;
  const char *action; /* "level.NAME" */
} GwLevelShortcut;

typedef struct
{
  const GwLevelShortcut *shortcuts; /* up to a zeroed one */
  /* Adds its actions, and its section of the page's menu. `page` is the parent for dialogs. */
  void (*attach) (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section);
  /* Over the layers and the grid, and under the tool. */
  void (*draw) (const GwLevelView *view);
  /* For tests: the map's pixels where a named thing is, and a fact or NULL. */
  gboolean (*locate) (GwLevelSession *session, const char *name, graphene_rect_t *area);
  char *(*query) (GwLevelSession *session, const char *name);
} GwLevelFeature;

extern const GwLevelFeature gw_map_properties_feature;
extern const GwLevelFeature gw_resize_feature;

/* In the menu's order, up to a NULL. */
const GwLevelFeature *const *gw_level_list_features (void);

G_END_DECLS
