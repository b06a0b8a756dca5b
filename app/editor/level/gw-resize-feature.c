/* The command that changes a map's size. */

#include "gw-level-feature.h"
#include "kit/gw-dialogs.h"
#include "level/edits/gw-layer-edit.h"

#include <glib/gi18n-lib.h>

#define BUILDER_KEY "gw-builder"
#define SESSION_KEY "gw-session"
#define PAGE_KEY "gw-resize-page"
#define N_ANCHORS 9

static GObject *
get_part (GtkWidget *form, const char *id)
{
  return gtk_builder_get_object (g_object_get_data (G_OBJECT (form), BUILDER_KEY), id);
}

static int
read_side (GtkWidget *form, const char *id)
{
  GtkSpinButton *button = GTK_SPIN_BUTTON (get_part (form, id));

  gtk_spin_button_update (button);
  return gtk_spin_button_get_value_as_int (button);
}

/* The anchor counts row by row, from the top left. */
static GwRect
read_area (GtkWidget *form, const GwRect *old)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (get_part (form, "anchors")));
  GwRect area = { 0, 0, read_side (form, "resize_width"), read_side (form, "resize_height") };
  int anchor = 0;

  for (; !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)); anchor++)
    button = gtk_widget_get_next_sibling (button);
  area.x = old->x + (old->width - area.width) * (anchor % 3) / 2;
  area.y = old->y + (old->height - area.height) * (anchor / 3) / 2;
  return area;
}

static void
on_answered (GtkWidget *page, const char *answer, GtkWidget *form)
{
  GwLevelSession *session = g_object_get_data (G_OBJECT (form), SESSION_KEY);
  GwHistory *history = gw_level_session_get_history (session);
  g_autoptr (GError) error = NULL;
  const GwLevel *level;
  GwRect area;

  gw_level_session_refresh (session);
  level = gw_level_session_get_level (session);
  if (!g_str_equal (answer, "resize") || level == NULL)
    return;

  area = read_area (form, &level->bounds);
  gw_history_begin (history, _ ("Resize Map"));
  if (gtk_check_button_get_active (GTK_CHECK_BUTTON (get_part (form, "resize_infinite"))))
    gw_level_make_infinite (level);
  else if ((level->infinite || area.width != level->width || area.height != level->height) &&
           !gw_level_resize (level, &area, &error))
    gw_workspace_tell (gw_level_session_get_workspace (session), "%s", error->message);
  gw_history_commit (history);
}

static void
add_anchors (GtkGrid *grid)
{
  static const char *const arrows[N_ANCHORS] = { "↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘" };
  static const char *const names[N_ANCHORS] = {
    N_ ("Top Left"), N_ ("Top"),         N_ ("Top Right"), N_ ("Left"),        N_ ("Centre"),
    N_ ("Right"),    N_ ("Bottom Left"), N_ ("Bottom"),    N_ ("Bottom Right")
  };

  for (int i = 0; i < N_ANCHORS; i++)
    {
      g_autofree char *name = g_strdup_printf ("anchor:%d", i);
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", arrows[i], "name", name,
                                        "tooltip-text", _ (names[i]), "group",
                                        gtk_grid_get_child_at (grid, 0, 0), "active", i == 0, NULL);

      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      _ (names[i]), -1);
      gtk_grid_attach (grid, button, i % 3, i / 3, 1, 1);
    }
}

static void
ask_for_size (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  const GwAnswer answers[] = { { "cancel", _ ("_Cancel") },
                               { "resize", _ ("_Resize"), ADW_RESPONSE_SUGGESTED },
                               { NULL } };
  const GwLevel *level = gw_level_session_get_level (session);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/app/gridwit/Gridwit/level/gw-resize-form.ui");
  GtkWidget *form = adw_bin_new ();

  /* The builder holds the form's contents, so it is the wrapper that holds the builder. */
  adw_bin_set_child (ADW_BIN (form), GTK_WIDGET (gtk_builder_get_object (builder, "resize_form")));
  g_object_set_data_full (G_OBJECT (form), BUILDER_KEY, g_object_ref (builder), g_object_unref);
  g_object_set_data_full (G_OBJECT (form), SESSION_KEY, g_object_ref (session), g_object_unref);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (get_part (form, "resize_width")),
                             level->bounds.width);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (get_part (form, "resize_height")),
                             level->bounds.height);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (get_part (form, "resize_infinite")),
                               level->infinite);
  add_anchors (GTK_GRID (get_part (form, "anchors")));

  gw_ask (g_object_get_data (session, PAGE_KEY), _ ("Resize Map"),
          _ ("Tiles that fall outside are dropped. Objects keep their places among the tiles."),
          form, answers, on_answered);
}

static void
attach (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section)
{
  static const GActionEntry entries[] = { { "resize-map", ask_for_size } };

  g_object_set_data (G_OBJECT (session), PAGE_KEY, page);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), session);
  g_menu_append (section, _ ("_Resize Map…"), "level.resize-map");
}

const GwLevelFeature gw_resize_feature = { .attach = attach };
