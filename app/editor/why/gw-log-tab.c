#include "gw-log-tab.h"

#include <glib/gi18n-lib.h>

#include "editor/gw-paths.h"
#include "gw-log-model.h"
#include "gw-log-row.h"
#include "kit/forms/gw-pick-list.h"

/* In milliseconds: lines that moved at every frame could not be read. */
#define PLAYING_INTERVAL 250
#define MAX_AGENTS_OFFERED 500
#define MAX_QUERIED 100
#define HALF_A_ROW 9

struct _GwLogTab
{
  AdwBin parent_instance;

  GwWorkspace *workspace;
  GwLogModel *model;
  GPtrArray *rows; /* all GwLogRows */
  char *agent;     /* the label to filter by, which holds in later runs too; or NULL */
  gboolean is_by_watched;
  guint update_source;
  guint64 scrolled_tick; /* the present, when it was last scrolled to; or G_MAXUINT64 */

  GtkWidget *toolbar;
  GtkMenuButton *log_agent;
  GtkLabel *agent_label;
  GwPickList *agent_list;
  GtkToggleButton *log_events;
  GtkToggleButton *log_decisions;
  GtkToggleButton *log_notes;
  GtkToggleButton *log_failures;
  GtkEditable *log_search;
  GtkListView *log_list;
  GtkLabel *log_hint;
  GtkEventControllerMotion *motion;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (GwLogTab, gw_log_tab, ADW_TYPE_BIN)

static GwPreview *
get_preview (GwLogTab *self)
{
  return gw_workspace_get_preview (self->workspace);
}

static const GwJournal *
get_journal (GwLogTab *self)
{
  return gw_debugger_get_journal (gw_workspace_get_debugger (self->workspace));
}

/* While it plays or is stopped, a tick after all others. */
static guint64
get_present (GwLogTab *self)
{
  GwWorld *world = gw_workspace_get_world (self->workspace);

  return world != NULL && !gw_preview_is_playing (get_preview (self)) ? gw_world_get_ticks (world)
                                                                      : G_MAXINT64;
}

static GwObjectId
find_agent (GwLogTab *self, const GwJournal *journal)
{
  const GArray *agents = gw_journal_list_agents (journal);

  if (self->is_by_watched)
    return gw_preview_get_watched (get_preview (self));
  for (guint i = 0; self->agent != NULL && i < agents->len; i++)
    if (g_str_equal (gw_journal_get_label (journal, g_array_index (agents, GwObjectId, i)),
                     self->agent))
      return g_array_index (agents, GwObjectId, i);
  return self->agent != NULL ? G_MAXUINT32 : 0;
}

static guint
get_kinds (GwLogTab *self)
{
  guint kinds =
      (gtk_toggle_button_get_active (self->log_events) ? GW_ENTRY_EVENT : 0) |
      (gtk_toggle_button_get_active (self->log_decisions) ? GW_ENTRY_DECISION : 0) |
      (gtk_toggle_button_get_active (self->log_notes) ? GW_ENTRY_NOTE : 0) |
      (gtk_toggle_button_get_active (self->log_failures) ? GW_ENTRY_FAILURE | GW_ENTRY_FAULT : 0);

  return kinds != 0 ? kinds : GW_ENTRY_ANY;
}

static void
show_hint (GwLogTab *self, const char *hint)
{
  gtk_label_set_text (self->log_hint, hint);
  gtk_widget_set_visible (GTK_WIDGET (self->log_hint),
                          g_list_model_get_n_items (G_LIST_MODEL (self->model)) == 0);
}

static void
scroll_to_present (GwLogTab *self, GdkFrameClock *clock)
{
  guint n_past = gw_log_model_count_until (self->model, get_present (self));

  g_signal_handlers_disconnect_by_func (clock, scroll_to_present, self);
  if (n_past > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->log_list), "list.scroll-to-item", "u",
                                n_past - 1);
}

/* A list loses its place if it is scrolled to rows that it has not laid out yet. */
static void
queue_scroll (GwLogTab *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  if (clock == NULL)
    return;
  g_signal_handlers_disconnect_by_func (clock, scroll_to_present, self);
  g_signal_connect_object (clock, "after-paint", G_CALLBACK (scroll_to_present), self,
                           G_CONNECT_SWAPPED);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
}

static void
on_caught_up (GwLogTab *self)
{
  guint64 present = get_present (self);
  gboolean is_new = self->scrolled_tick == G_MAXUINT64;

  show_hint (self, gw_journal_count (get_journal (self), GW_ENTRY_ANY) > 0
                       ? _ ("Nothing in the log passes these filters")
                       : _ ("Nothing has happened yet"));
  for (guint i = 0; i < self->rows->len; i++)
    gw_log_row_follow_clock (self->rows->pdata[i], present);

  /* Lines hold still under the pointer, to be read and clicked. */
  if ((!is_new && gtk_event_controller_motion_contains_pointer (self->motion)) ||
      (present == self->scrolled_tick && !gw_preview_is_playing (get_preview (self))))
    return;
  self->scrolled_tick = present;
  queue_scroll (self);
}

static gboolean
update (gpointer data)
{
  GwLogTab *self = data;
  const GwJournal *journal = get_journal (self);
  const char *words = gtk_editable_get_text (self->log_search);

  self->update_source = 0;
  if (journal == NULL)
    {
      show_hint (self, _ ("Press F5 to play. What agents hear and decide is listed here"));
      return G_SOURCE_REMOVE;
    }

  gw_log_model_set_filter (self->model,
                           &(GwEntryFilter){ find_agent (self, journal), get_kinds (self),
                                             *words != '\0' ? words : NULL });
  gw_log_model_update (self->model);
  if (gw_log_model_is_searching (self->model))
    show_hint (self, _ ("Searching…"));
  return G_SOURCE_REMOVE;
}

static void
queue_update (GwLogTab *self)
{
  g_clear_handle_id (&self->update_source, g_source_remove);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->update_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, update, self, NULL);
}

static void
on_ticked (GwLogTab *self)
{
  if (!gw_preview_is_playing (get_preview (self)))
    queue_update (self);
  else if (self->update_source == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->update_source = g_timeout_add (PLAYING_INTERVAL, update, self);
}

static void
on_filter_changed (GwLogTab *self)
{
  self->scrolled_tick = G_MAXUINT64;
  queue_update (self);
}

static void
fill_agent_list (GtkMenuButton *button, gpointer data)
{
  GwLogTab *self = data;
  const GwJournal *journal = get_journal (self);
  const GArray *agents = journal != NULL ? gw_journal_list_agents (journal) : NULL;

  gw_pick_list_clear (self->agent_list);
  gw_pick_list_add (self->agent_list, _ ("All Agents"), NULL);
  gw_pick_list_add (self->agent_list, _ ("The Watched Agent"), NULL);
  for (guint i = 0; agents != NULL && i < MIN (agents->len, MAX_AGENTS_OFFERED); i++)
    gw_pick_list_add (self->agent_list,
                      gw_journal_get_label (journal, g_array_index (agents, GwObjectId, i)), NULL);
}

static void
on_agent_picked (GwLogTab *self, const char *label)
{
  g_clear_pointer (&self->agent, g_free);
  self->is_by_watched = g_str_equal (label, _ ("The Watched Agent"));
  if (!self->is_by_watched && !g_str_equal (label, _ ("All Agents")))
    self->agent = g_strdup (label);
  gtk_label_set_text (self->agent_label, label);
  on_filter_changed (self);
}

void
gw_log_tab_show_failures (GwLogTab *self)
{
  gtk_toggle_button_set_active (self->log_events, FALSE);
  gtk_toggle_button_set_active (self->log_decisions, FALSE);
  gtk_toggle_button_set_active (self->log_notes, FALSE);
  gtk_toggle_button_set_active (self->log_failures, TRUE);
  gtk_editable_set_text (self->log_search, "");
  on_agent_picked (self, _ ("All Agents"));
}

static void
on_activated (GwLogTab *self, guint position)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->model), position);
  guint64 number;
  GwJournalEntry entry;

  if (!gw_log_model_get_number (self->model, item, &number))
    return;

  entry = gw_journal_get_entry (get_journal (self), number);
  if (gw_workspace_get_world (self->workspace) != NULL)
    {
      self->scrolled_tick = entry.tick;
      gw_preview_seek (get_preview (self), entry.tick);
      gw_preview_watch (get_preview (self), entry.object);
    }
  g_signal_emit (self, chosen_signal, 0, entry.node);
}

static void
set_up_row (GwLogTab *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, gw_log_row_new ());
}

static void
bind_row (GwLogTab *self, GtkListItem *item)
{
  GwLogRow *row = GW_LOG_ROW (gtk_list_item_get_child (item));
  guint64 number;

  g_ptr_array_add (self->rows, row);
  if (!gw_log_model_get_number (self->model, gtk_list_item_get_item (item), &number))
    return;
  gw_log_row_show (row, self->workspace, number);
  gw_log_row_follow_clock (row, get_present (self));
}

static void
unbind_row (GwLogTab *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->rows, gtk_list_item_get_child (item));
}

/* Of the row that is drawn at the foot of the list, or NULL. */
static char *
name_lowest_row (GwLogTab *self)
{
  GtkWidget *list = GTK_WIDGET (self->log_list);
  GtkWidget *row = gtk_widget_pick (list, gtk_widget_get_width (list) / 2.0,
                                    gtk_widget_get_height (list) - HALF_A_ROW, GTK_PICK_DEFAULT);

  row = row != NULL ? gtk_widget_get_ancestor (row, GW_TYPE_LOG_ROW) : NULL;
  return row != NULL ? g_strdup (gtk_widget_get_name (row)) : NULL;
}

char *
gw_log_tab_query (GtkWidget *tab, const char *name)
{
  GwLogTab *self = GW_LOG_TAB (tab);
  const GwJournal *journal = get_journal (self);
  GListModel *list = G_LIST_MODEL (self->model);
  g_autoptr (GString) text = g_string_new (NULL);

  if (g_str_equal (name, "log-count"))
    return g_strdup_printf ("%u", g_list_model_get_n_items (list));
  if (g_str_equal (name, "log-lowest"))
    return name_lowest_row (self);
  if (!g_str_equal (name, "log-text"))
    return NULL;

  for (guint i = 0; i < MIN (g_list_model_get_n_items (list), MAX_QUERIED); i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (list, i);
      guint64 number;

      if (gw_log_model_get_number (self->model, item, &number))
        {
          GwJournalEntry entry = gw_journal_get_entry (journal, number);
          g_autofree char *line = gw_journal_describe_entry (journal, number);

          g_string_append_printf (text, "%" G_GUINT64_FORMAT " %s %s\n", entry.tick,
                                  gw_journal_get_label (journal, entry.object), line);
        }
    }
  return gw_shorten_paths (gw_workspace_get_context (self->workspace), text->str);
}

GtkWidget *
gw_log_tab_get_toolbar (GwLogTab *self)
{
  return self->toolbar;
}

static void
gw_log_tab_dispose (GObject *object)
{
  GwLogTab *self = GW_LOG_TAB (object);

  if (self->workspace != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->workspace, self);
      gtk_list_view_set_model (self->log_list, NULL);
    }
  g_clear_handle_id (&self->update_source, g_source_remove);
  g_clear_object (&self->model);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_clear_pointer (&self->agent, g_free);
  G_OBJECT_CLASS (gw_log_tab_parent_class)->dispose (object);
}

static void
gw_log_tab_class_init (GwLogTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_log_tab_dispose;
  chosen_signal = g_signal_new ("chosen", GW_TYPE_LOG_TAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (GW_TYPE_PICK_LIST);
  gtk_widget_class_set_css_name (widget_class, "logtab");
  gtk_widget_class_set_template_from_resource (widget_class, "/app/gridwit/Gridwit/gw-log-tab.ui");
  gtk_widget_class_bind_template_child (widget_class, GwLogTab, toolbar);
  gtk_widget_class_bind_template_child (widget_class, GwLogTab, log_agent);
  gtk_widget_class_bind_template_child (widget_class, GwLogTab, agent_label);
  gtk_widget_class_bind_template_child (widget_class, GwLogTab, agent_list);
  gtk_widget_class_bind_template_child (widget_class, GwLogTab, log_events);
  gtk_widget_class_bind_template_child (widget_class, GwLogTab, log_decisions);
  gtk_widget_class_bind_template_child (widget_class, GwLogTab, log_notes);
  gtk_widget_class_bind_template_child (widget_class, GwLogTab, log_failures);
  gtk_widget_class_bind_template_child (widget_class, GwLogTab, log_search);
  gtk_widget_class_bind_template_child (widget_class, GwLogTab, log_list);
  gtk_widget_class_bind_template_child (widget_class, GwLogTab, log_hint);
  gtk_widget_class_bind_template_child (widget_class, GwLogTab, motion);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_agent_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
}

static void
gw_log_tab_init (GwLogTab *self)
{
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->log_agent, fill_agent_list, self, NULL);
}

GtkWidget *
gw_log_tab_new (GwWorkspace *workspace)
{
  GwLogTab *self = g_object_new (GW_TYPE_LOG_TAB, NULL);
  g_autoptr (GtkNoSelection) selection = NULL;

  self->workspace = g_object_ref (workspace);
  self->model = gw_log_model_new (gw_workspace_get_debugger (workspace));
  selection = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->model)));
  gtk_list_view_set_model (self->log_list, GTK_SELECTION_MODEL (selection));

  g_signal_connect_after (self, "map", G_CALLBACK (on_filter_changed), NULL);
  g_signal_connect_swapped (self->model, "caught-up", G_CALLBACK (on_caught_up), self);
  g_signal_connect_swapped (workspace, "preview-changed", G_CALLBACK (queue_update), self);
  g_signal_connect_swapped (workspace, "ticked", G_CALLBACK (on_ticked), self);
  return GTK_WIDGET (self);
}
