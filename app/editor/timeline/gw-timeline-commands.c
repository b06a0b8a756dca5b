/* The timeline's actions, their keys, and the menu of a row. */

#include <glib/gi18n-lib.h>

#include "editor/scenario/gw-expectation-menus.h"
#include "gw-timeline-private.h"
#include "world/gw-world-tools.h"

#define ZOOM_STEP 2.0

static const struct
{
  const char *keys;
  const char *action;
  int amount; /* its parameter, or 0 if it takes none */
} shortcuts[] = {
  { "Left|KP_Left", "timeline.move-ticks", -1 },
  { "Right|KP_Right", "timeline.move-ticks", 1 },
  { "<Shift>Left", "timeline.move-seconds", -1 },
  { "<Shift>Right", "timeline.move-seconds", 1 },
  { "<Control>Left", "timeline.previous-change" },
  { "<Control>Right", "timeline.next-change" },
  { "Home|KP_Home", "timeline.start" },
  { "End|KP_End", "timeline.end" },
  { "Up|KP_Up", "timeline.move-rows", -1 },
  { "Down|KP_Down", "timeline.move-rows", 1 },
  { "Page_Up", "timeline.move-rows", -10 },
  { "Page_Down", "timeline.move-rows", 10 },
  { "Return|KP_Enter", "timeline.watch" },
  { "Delete|KP_Delete", "timeline.remove-plot" },
  { "Menu|<Shift>F10", "timeline.menu" },
  { "<Control>plus|<Control>equal", "timeline.zoom-in" },
  { "<Control>minus|<Control>KP_Subtract", "timeline.zoom-out" },
  { "<Control>KP_Add", "timeline.zoom-in" },
  { "<Control>0|<Control>slash", "timeline.zoom-fit" },
};

static void
move_by (GwTimelineView *self, gint64 ticks)
{
  gw_seeker_go (self->seeker, (gint64) gw_seeker_get_tick (self->seeker) + ticks);
}

static void
move_ticks (GSimpleAction *action, GVariant *amount, gpointer self)
{
  move_by (self, g_variant_get_int32 (amount));
}

static void
move_seconds (GSimpleAction *action, GVariant *amount, gpointer self)
{
  move_by (self, (gint64) g_variant_get_int32 (amount) * gw_timeline_get_tick_rate (self));
}

static void
go_to_tick (GSimpleAction *action, GVariant *tick, gpointer data)
{
  gw_seeker_go (GW_TIMELINE_VIEW (data)->seeker, g_variant_get_int64 (tick));
}

static void
go_to_start (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_seeker_go (GW_TIMELINE_VIEW (data)->seeker, 0);
}

static void
go_to_end (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_seeker_go (GW_TIMELINE_VIEW (data)->seeker, G_MAXINT64);
}

/* In the cursor's row. With none to go to, it gives the start or the end. */
static gint64
find_change (GwTimelineView *self, gboolean after)
{
  guint64 tick = gw_seeker_get_tick (self->seeker);
  guint64 change = after ? G_MAXINT64 : 0;
  GwJournal *journal = gw_timeline_get_journal (self);
  GwTimelineRow row;

  if (!gw_timeline_get_row (self, self->cursor, &row) || (!after && tick == 0))
    return (gint64) change;

  if (row.plot != NULL)
    gw_series_find_change (gw_sampler_get_series (row.plot->sampler), tick, after, &change);
  else
    {
      guint n_bands;
      const GwBand *bands = gw_journal_get_bands (journal, row.object, &n_bands);
      int index = after ? gw_journal_find_band (journal, row.object, tick) + 1
                        : gw_journal_find_band (journal, row.object, tick - 1);

      if (index >= 0 && index < (int) n_bands)
        change = bands[index].start;
    }
  return (gint64) change;
}

static void
go_to_change (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gboolean after = g_str_equal (g_action_get_name (G_ACTION (action)), "next-change");

  gw_seeker_go (GW_TIMELINE_VIEW (data)->seeker, find_change (data, after));
}

static void
move_rows (GSimpleAction *action, GVariant *amount, gpointer data)
{
  GwTimelineView *self = data;
  int index = MIN ((int) self->cursor + g_variant_get_int32 (amount),
                   (int) gw_timeline_count_rows (self) - 1);

  gw_timeline_show_row (self, MAX (index, 0));
}

static void
zoom (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwTimelineView *self = data;
  const char *name = g_action_get_name (G_ACTION (action));
  guint64 tick = gw_seeker_get_tick (self->seeker);
  double factor = g_str_equal (name, "zoom-in")    ? ZOOM_STEP
                  : g_str_equal (name, "zoom-out") ? 1 / ZOOM_STEP
                                                   : 1e-12;

  gw_timeline_zoom (self, factor, gw_timeline_get_x (self, (double) tick));
  gw_timeline_show_tick (self, tick);
}

static void
watch_object (GwTimelineView *self, GwObjectId object)
{
  GwWorld *world = gw_workspace_get_world (self->workspace);
  GwAgent *agent = gw_world_get_agent (world, object);
  gboolean had_focus = gtk_widget_has_focus (GTK_WIDGET (self));
  GwDocument *behaviour;

  if (agent == NULL)
    {
      gw_workspace_tell (self->workspace, _ ("%s is not on the level at this tick"),
                         gw_journal_get_label (gw_timeline_get_journal (self), object));
      return;
    }

  behaviour = gw_program_get_document (gw_instance_get_program (gw_agent_get_instance (agent)));
  gw_preview_watch (gw_workspace_get_preview (self->workspace), object);
  /* The behaviour opens beside the page last used, and must not cover the level. */
  gw_workspace_reveal (self->workspace, gw_document_get_root (gw_world_get_level (world)->document),
                       FALSE);
  gw_workspace_reveal (self->workspace, gw_document_get_root (gw_document_get_original (behaviour)),
                       TRUE);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
watch (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwTimelineView *self = data;
  GwTimelineRow row;

  if (gw_timeline_get_row (self, self->cursor, &row) && row.plot == NULL)
    watch_object (self, row.object);
}

static void
remove_plot (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwTimelineView *self = data;
  GwTimelineRow row;

  if (!gw_timeline_get_row (self, self->cursor, &row) || row.plot == NULL)
    return;
  gw_rewind_toggle_plot (self->rewind, row.object, row.plot->name);
  gw_timeline_show_row (self, MAX (row.index, 1) - 1);
}

static void
fill_for_bands (GwTimelineView *self, GMenu *menu, GwObjectId object, guint64 tick)
{
  guint64 end;
  const GwBand *band = gw_timeline_find_band (self, object, tick, &end);

  g_menu_append (menu, _ ("_Watch This Agent"), "timeline.watch");
  if (band == NULL)
    return;

  g_autoptr (GMenuItem) item = g_menu_item_new (_ ("_Go to the Start of This State"), NULL);

  g_menu_item_set_action_and_target (item, "timeline.go", "x", (gint64) band->start);
  g_menu_append_item (menu, item);
  gw_offer_band_expectations (self->workspace, object, tick, menu);
}

void
gw_timeline_show_menu (GwTimelineView *self, const GwTimelineRow *row, double x, guint64 tick)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  double y = CLAMP (row->y + row->height / 2, 0, gtk_widget_get_height (GTK_WIDGET (self)) - 1);

  self->cursor = row->index;
  if (row->plot != NULL)
    g_menu_append (menu, _ ("Remove _Plot"), "timeline.remove-plot");
  else
    fill_for_bands (self, menu, row->object, tick);

  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->menu), G_MENU_MODEL (menu));
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static void
show_menu (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwTimelineView *self = data;
  guint64 tick = gw_seeker_get_tick (self->seeker);
  GwTimelineRow row;

  gw_timeline_show_tick (self, tick);
  gw_timeline_show_row (self, self->cursor);
  if (gw_timeline_get_row (self, self->cursor, &row))
    gw_timeline_show_menu (self, &row, gw_timeline_get_x (self, (double) tick), tick);
}

static const GActionEntry entries[] = {
  { "end", go_to_end },
  { "go", go_to_tick, "x" },
  { "menu", show_menu },
  { "move-rows", move_rows, "i" },
  { "move-seconds", move_seconds, "i" },
  { "move-ticks", move_ticks, "i" },
  { "next-change", go_to_change },
  { "previous-change", go_to_change },
  { "remove-plot", remove_plot },
  { "start", go_to_start },
  { "watch", watch },
  { "zoom-fit", zoom },
  { "zoom-in", zoom },
  { "zoom-out", zoom },
};

/* None is turned off at the run's ends, or its key would go on to move the focus. */
void
gw_timeline_update_commands (GwTimelineView *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (
                                     G_ACTION_MAP (self->actions), entries[i].name)),
                                 gw_timeline_get_recording (self) != NULL);
}

void
gw_timeline_init_commands (GwTimelineView *self)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "timeline", G_ACTION_GROUP (self->actions));

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      GtkShortcut *shortcut =
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
                            gtk_named_action_new (shortcuts[i].action));

      if (shortcuts[i].amount != 0)
        gtk_shortcut_set_arguments (shortcut, g_variant_new_int32 (shortcuts[i].amount));
      gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
    }
  gtk_widget_add_controller (GTK_WIDGET (self), controller);

  self->menu = gtk_popover_menu_new_from_model (NULL);
  gtk_popover_set_has_arrow (GTK_POPOVER (self->menu), FALSE);
  gtk_popover_set_position (GTK_POPOVER (self->menu), GTK_POS_TOP);
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
}
