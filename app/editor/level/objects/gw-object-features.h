/* The level page's commands and marks for objects, and what the tools need of them. */

#pragma once

#include "editor/level/gw-level-feature.h"
#include "kit/gw-labels.h"

G_BEGIN_DECLS

extern const GwLevelFeature gw_object_commands_feature;
extern const GwLevelFeature gw_object_clipboard_feature;
extern const GwLevelFeature gw_object_menu_feature;
extern const GwLevelFeature gw_object_marks_feature;
extern const GwLevelFeature gw_object_names_feature;
extern const GwLevelFeature gw_templates_feature;

/* The page that the features are attached to, and its session. */
GtkWidget *gw_level_session_get_page (GwLevelSession *session);
GwLevelSession *gw_level_page_get_object_session (GtkWidget *page);

/* Whether objects are selected while an object layer is the present one. Otherwise their commands
 * are disabled, which leaves the keys to the commands for tiles. */
gboolean gw_level_session_holds_objects (GwLevelSession *session);
void gw_enable_action (GActionMap *actions, const char *name, gboolean enabled);

/* Whether objects snap to the grid: Ctrl inverts the setting. */
gboolean gw_level_session_snaps (GwLevelSession *session, GdkModifierType modifiers);
/* The menu of the map and its selected objects, at the pointer. */
void gw_level_session_show_object_menu (GwLevelSession *session);
/* The absolute path of the template to place, or NULL. */
const char *gw_level_session_get_template (GwLevelSession *session);

/* Objects held apart from any map: copied ones, or a template's instance. */
typedef struct
{
  GwDocument *document;
  GwLevel *level;
} GwExcerpt;

/* FALSE if the text has no object. Clear the excerpt in any case. */
gboolean
gw_excerpt_read (GwExcerpt *excerpt, GwLevelSession *session, const char *path, const char *text);
void gw_excerpt_clear (GwExcerpt *excerpt);
/* The shift that centres its objects near a place. */
GwPoint
gw_excerpt_aim (const GwExcerpt *excerpt, GwLevelSession *session, GwPoint place, gboolean snap);
/* Adds and selects its objects, as an undo step of that name. */
void gw_excerpt_insert (const GwExcerpt *excerpt,
                        GwLevelSession *session,
                        GwPoint shift,
                        const char *name);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwExcerpt, gw_excerpt_clear)

G_END_DECLS
