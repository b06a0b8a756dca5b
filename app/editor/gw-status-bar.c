#include "editor/gw-status-bar.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "editor/gw-held-edits.h"
#include "editor/gw-paths.h"
#include "editor/why/gw-failures-button.h"
#include "kit/gw-node-name.h"
#include "kit/live/gw-live-value.h"
#include "project/gw-project.h"
#include "world/gw-world-tools.h"

#define MAX_PROBLEM_ROWS 200
/* Of the speed asked for: anything less is told. */
#define FULL_SPEED 0.8
#define PROBLEM_KEY "gw-problem"
#define TEXT_KEY "gw-problem-text"

struct _GwStatusBar
{
  AdwBin parent_instance;

  GwWorkspace *workspace;
  gboolean playable;

  GtkLabel *preview_time;
  GtkWidget *rewound_hint;
  GtkLabel *speed_reached;
  GtkLabel *watched_agent;
  AdwBin *held_slot;
  GtkLabel *page_status;
  AdwBin *log_slot;
  GtkMenuButton *problems_button;
  AdwButtonContent *problems_content;
  GtkWidget *problems_popover;
  GtkListBox *problem_list;
  GtkWidget *repair_button;
};

static guint problem_chosen_signal, can_repair_signal;

G_DEFINE_FINAL_TYPE (GwStatusBar, gw_status_bar, ADW_TYPE_BIN)

static char *
describe_watched (const GwWorld *world, GwObjectId object)
{
  const GwAgent *agent = gw_world_get_agent (world, object);
  g_autofree char *name = gw_world_describe_object (world, object);
  g_autofree char *state = NULL;

  if (agent == NULL)
    return g_steal_pointer (&name);

  state = gw_agent_get_fault (agent) != NULL ? g_strdup (_ ("Stopped")) : gw_agent_describe (agent);
  /* Translators: an agent's name, and what it is doing. */
  return *state != '\0' ? g_strdup_printf (_ ("%s: %s"), name, state) : g_strdup (name);
}

static void
show_speed_reached (GwStatusBar *self)
{
  GwPreview *preview = gw_workspace_get_preview (self->workspace);
  double reached = gw_preview_get_speed_reached (preview);
  double wanted;

  g_object_get (preview, "speed", &wanted, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->speed_reached), reached < wanted * FULL_SPEED);
  if (reached < wanted * FULL_SPEED)
    {
      g_autofree char *text = g_strdup_printf ("%.*f×", reached < 10 ? 1 : 0, reached);

      gtk_label_set_text (self->speed_reached, text);
    }
}

static void
update_preview (GwStatusBar *self)
{
  GwWorld *world = gw_workspace_get_world (self->workspace);
  GwPreview *preview = gw_workspace_get_preview (self->workspace);
  GwRecording *recording = gw_preview_get_recording (preview);
  GwObjectId watched = gw_preview_get_watched (preview);
  g_autofree char *doing = watched != 0 ? describe_watched (world, watched) : NULL;
  GtkWidget *label = GTK_WIDGET (self->watched_agent);

  show_speed_reached (self);
  gtk_widget_set_visible (self->rewound_hint, recording != NULL &&
                                                  gw_recording_is_past (recording) &&
                                                  gw_preview_get_playback (preview) == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->preview_time), world != NULL);
  if (world != NULL)
    {
      g_autofree char *time = gw_format_play_time ((double) gw_world_get_ticks (world) /
                                                   gw_world_get_tick_rate (world));

      gtk_label_set_text (self->preview_time, time);
    }

  if (doing != NULL)
    {
      gtk_label_set_text (self->watched_agent, doing);
      gtk_widget_remove_css_class (label, "dim-label");
      return;
    }

  if (gw_preview_get_playback (preview) != NULL)
    gtk_label_set_text (self->watched_agent, _ ("No agent is running at this tick"));
  else if (world != NULL)
    gtk_label_set_text (self->watched_agent, _ ("No object on this level has a behaviour"));
  else
    gtk_label_set_text (self->watched_agent,
                        self->playable ? _ ("Press F5 to play the level") : "");
  gtk_widget_add_css_class (label, "dim-label");
}

void
gw_status_bar_set_playable (GwStatusBar *self, gboolean playable)
{
  self->playable = playable;
  update_preview (self);
}

static GtkWidget *
make_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "max-width-chars", 50, NULL);
}

static char *
describe_place (GwStatusBar *self, const GwProblem *problem)
{
  g_autofree char *file =
      gw_shorten_paths (gw_workspace_get_context (self->workspace), problem->path);
  g_autofree char *line =
      problem->line > 0 ? g_strdup_printf ("%s:%u", file, problem->line) : g_strdup (file);
  g_autofree char *name = problem->node != NULL
                              ? gw_node_get_display_name (problem->node)
                              : g_strdup (gw_surveyor_get_node_name (
                                    gw_workspace_get_surveyor (self->workspace), problem));

  return name != NULL ? g_strdup_printf ("%s · %s", name, line) : g_steal_pointer (&line);
}

/* All that its row shows. */
static char *
describe_problem (GwStatusBar *self, const GwProblem *problem)
{
  g_autofree char *place = describe_place (self, problem);
  g_autofree char *text = gw_problem_to_string (problem);

  return g_strconcat (place, text, NULL);
}

static GtkWidget *
make_problem_row (GwStatusBar *self, const GwProblem *problem)
{
  GwContext *context = gw_workspace_get_context (self->workspace);
  gboolean is_error = problem->severity == GW_SEVERITY_ERROR;
  g_autofree char *message = gw_shorten_paths (context, problem->message);
  g_autofree char *place = describe_place (self, problem);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 2, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, "name", "problem", NULL);
  GtkWidget *icon =
      gtk_image_new_from_icon_name (is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
  GtkWidget *place_label = make_label (place);

  gtk_widget_add_css_class (icon, is_error ? "error" : "warning");
  gtk_widget_set_tooltip_text (icon, is_error ? _ ("Error") : _ ("Warning"));
  gtk_widget_set_css_classes (place_label, (const char *[]){ "caption", "dim-label", NULL });
  gtk_grid_attach (grid, icon, 0, 0, 1, 2);
  gtk_grid_attach (grid, make_label (message), 1, 0, 1, 1);
  gtk_grid_attach (grid, place_label, 1, 1, 1, 1);
  g_object_set_data (G_OBJECT (row), PROBLEM_KEY, (gpointer) problem);
  g_object_set_data_full (G_OBJECT (row), TEXT_KEY, describe_problem (self, problem), g_free);
  return row;
}

/* A check that finds nothing new must not take a row from under a click, or the focus. Returns how
 * many rows at the top still fit. */
static int
keep_problem_rows (GwStatusBar *self, const GwProblems *problems)
{
  int n_kept = 0;

  for (; n_kept < (int) gw_problems_get_length (problems); n_kept++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->problem_list, n_kept);
      const GwProblem *problem = gw_problems_get (problems, n_kept);
      g_autofree char *text = describe_problem (self, problem);

      if (row == NULL || g_strcmp0 (g_object_get_data (G_OBJECT (row), TEXT_KEY), text) != 0)
        break;
      g_object_set_data (G_OBJECT (row), PROBLEM_KEY, (gpointer) problem);
    }
  return n_kept;
}

static void
add_remark (GwStatusBar *self, const char *text)
{
  gtk_list_box_append (self->problem_list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable",
                                                         FALSE, "child", make_label (text), NULL));
}

static void
fill_problem_list (GwStatusBar *self)
{
  const GwProblems *problems = gw_workspace_get_problems (self->workspace);
  guint n_problems = gw_problems_get_length (problems);
  int n_kept = keep_problem_rows (self, problems);
  gboolean can_repair = FALSE;
  GtkListBoxRow *row;

  g_signal_emit (self, can_repair_signal, 0, &can_repair);
  gtk_widget_set_visible (self->repair_button, can_repair);
  while ((row = gtk_list_box_get_row_at_index (self->problem_list, n_kept)) != NULL)
    gtk_list_box_remove (self->problem_list, GTK_WIDGET (row));

  for (guint i = n_kept; i < MIN (n_problems, MAX_PROBLEM_ROWS); i++)
    gtk_list_box_append (self->problem_list,
                         make_problem_row (self, gw_problems_get (problems, i)));

  if (n_problems == 0)
    add_remark (self, _ ("Nothing is wrong in the project."));
  else if (n_problems > MAX_PROBLEM_ROWS)
    add_remark (self, _ ("More will be listed as these are mended."));
}

static void
update_problems (GwStatusBar *self)
{
  const GwProblems *problems = gw_workspace_get_problems (self->workspace);
  guint n_problems = gw_problems_get_length (problems);
  gboolean has_errors = gw_problems_count_errors (problems) > 0;
  g_autofree char *label = g_strdup_printf (_ ("Problems (%u)"), n_problems);
  const char *icon_name = has_errors ? "dialog-error-symbolic" : "dialog-warning-symbolic";
  const char *colour = has_errors ? "error" : "warning";

  adw_button_content_set_label (self->problems_content, label);
  adw_button_content_set_icon_name (self->problems_content,
                                    n_problems > 0 ? icon_name : "object-select-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->problems_content),
                              (const char *[]){ n_problems > 0 ? colour : NULL, NULL });
  if (gtk_widget_get_visible (self->problems_popover))
    fill_problem_list (self);
}

static void
on_problem_activated (GwStatusBar *self, GtkListBoxRow *row)
{
  const GwProblem *problem = g_object_get_data (G_OBJECT (row), PROBLEM_KEY);
  g_autofree char *path = g_strdup (problem->path);
  g_autofree char *attribute = g_strdup (problem->attribute);
  GwNode *node = problem->node != NULL
                     ? problem->node
                     : gw_surveyor_find_node (gw_workspace_get_surveyor (self->workspace), problem);

  gtk_menu_button_popdown (self->problems_button);
  if (node != NULL && gw_node_is_attached (node))
    g_signal_emit (self, problem_chosen_signal, 0, node, attribute);
  else if (gw_context_classify (gw_workspace_get_context (self->workspace), path) != GW_FILE_OTHER)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.show-file", "^ay", path);
}

static void
on_repair_clicked (GwStatusBar *self)
{
  gtk_menu_button_popdown (self->problems_button);
}

void
gw_status_bar_set_status (GwStatusBar *self, const char *status)
{
  gtk_label_set_text (self->page_status, status != NULL ? status : "");
}

void
gw_status_bar_show_problems (GwStatusBar *self)
{
  gw_workspace_update_problems (self->workspace);
  gtk_menu_button_popup (self->problems_button);
}

void
gw_status_bar_toggle_problems (GwStatusBar *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (gtk_menu_button_get_popover (self->problems_button))))
    gtk_menu_button_popdown (self->problems_button);
  else
    gw_status_bar_show_problems (self);
}

GwStatusBar *
gw_status_bar_new (GwWorkspace *workspace)
{
  GwStatusBar *self = g_object_new (GW_TYPE_STATUS_BAR, NULL);

  self->workspace = g_object_ref (workspace);
  adw_bin_set_child (self->log_slot, gw_failures_button_new (workspace));
  g_signal_connect_object (workspace, "preview-changed", G_CALLBACK (update_preview), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (update_preview), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "ticked", G_CALLBACK (update_preview), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "problems-changed", G_CALLBACK (update_problems), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (self->held_slot, gw_held_edits_button_new (workspace));
  update_preview (self);
  update_problems (self);
  return self;
}

static void
gw_status_bar_finalize (GObject *object)
{
  g_object_unref (GW_STATUS_BAR (object)->workspace);

  G_OBJECT_CLASS (gw_status_bar_parent_class)->finalize (object);
}

static void
gw_status_bar_class_init (GwStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_status_bar_finalize;

  problem_chosen_signal =
      g_signal_new ("problem-chosen", GW_TYPE_STATUS_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);
  can_repair_signal = g_signal_new ("can-repair", GW_TYPE_STATUS_BAR, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_BOOLEAN, 0);

  gtk_widget_class_set_css_name (widget_class, "bottombar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GwStatusBar, preview_time);
  gtk_widget_class_bind_template_child (widget_class, GwStatusBar, rewound_hint);
  gtk_widget_class_bind_template_child (widget_class, GwStatusBar, speed_reached);
  gtk_widget_class_bind_template_child (widget_class, GwStatusBar, log_slot);
  gtk_widget_class_bind_template_child (widget_class, GwStatusBar, watched_agent);
  gtk_widget_class_bind_template_child (widget_class, GwStatusBar, held_slot);
  gtk_widget_class_bind_template_child (widget_class, GwStatusBar, page_status);
  gtk_widget_class_bind_template_child (widget_class, GwStatusBar, problems_button);
  gtk_widget_class_bind_template_child (widget_class, GwStatusBar, problems_content);
  gtk_widget_class_bind_template_child (widget_class, GwStatusBar, problems_popover);
  gtk_widget_class_bind_template_child (widget_class, GwStatusBar, problem_list);
  gtk_widget_class_bind_template_child (widget_class, GwStatusBar, repair_button);
  gtk_widget_class_bind_template_callback (widget_class, on_repair_clicked);
  gtk_widget_class_bind_template_callback (widget_class, fill_problem_list);
  gtk_widget_class_bind_template_callback (widget_class, on_problem_activated);
}

static void
gw_status_bar_init (GwStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
