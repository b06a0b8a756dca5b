#include "gw-planner-itinerary.h"

#include <glib/gi18n-lib.h>

#include "kit/gw-labels.h"

struct _GwPlannerItinerary
{
  GtkBox parent_instance;

  GwPlannerStudy *study;
  GwPlannerWatch *watch;
  GStrv rows;       /* as listed */
  GPtrArray *items; /* the GtkListItems that show one */
  guint current;    /* the row of the agent's step, or 0 */
  GtkSizeGroup *names;
  gboolean is_silent;

  GtkWidget *choices;
  GtkDropDown *start_choice;
  GtkDropDown *goal_choice;
  GtkLabel *plan_summary;
  GtkLabel *plan_detail;
  GtkWidget *spinner;
  GtkWidget *cancel_search;
  GtkWidget *search_again;
  GtkCheckButton *follow_agent;
  GtkListView *step_list;
  GtkSingleSelection *selection;
  GtkStringList *strings;
};

G_DEFINE_FINAL_TYPE (GwPlannerItinerary, gw_planner_itinerary, GTK_TYPE_BOX)

static guint picked_signal;

static void
set_up_item (GwPlannerItinerary *self, GtkListItem *item)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, NULL);
  GtkWidget *labels[] = {
    g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 2, NULL),
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE,
                  "max-width-chars", 1, NULL),
    g_object_new (GTK_TYPE_LABEL, "tooltip-text",
                  _ ("The whole state: each fact that operators change, with 1 for true"), NULL),
  };

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      gtk_widget_add_css_class (labels[i], i == 1 ? "step-name" : "dim-label");
      gtk_grid_attach (GTK_GRID (grid), labels[i], (int) i, 0, 1, 1);
    }
  gtk_size_group_add_widget (self->names, labels[1]);
  gtk_list_item_set_child (item, grid);
}

static void
mark_item (gpointer item, gpointer data)
{
  GwPlannerItinerary *self = data;
  guint position = gtk_list_item_get_position (item);
  const char *classes[] = { position == self->current ? "lit" : "done", NULL };

  gtk_widget_set_css_classes (gtk_list_item_get_child (item),
                              classes + (self->current == 0 || position > self->current));
}

static void
bind_item (GwPlannerItinerary *self, GtkListItem *item)
{
  GtkGrid *grid = GTK_GRID (gtk_list_item_get_child (item));
  guint position = gtk_list_item_get_position (item);
  g_auto (GStrv) parts =
      g_strsplit (gtk_string_object_get_string (gtk_list_item_get_item (item)), "\n", 3);
  g_autofree char *number = g_strdup_printf ("%u", position);
  g_autofree char *name = g_strconcat ("step:", number, NULL);
  const char *texts[] = { position > 0 ? number : "", position > 0 ? parts[0] : _ ("Start"),
                          parts[1], parts[2] };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, (int) i, 0)), texts[i]);
  gtk_widget_set_name (GTK_WIDGET (grid), name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (grid), *parts[1] != '\0' ? parts[1] : NULL);
  g_ptr_array_add (self->items, item);
  mark_item (item, self);
}

static void
unbind_item (GwPlannerItinerary *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->items, item);
}

static void
replace_strings (GtkStringList *list, const char *const *strings)
{
  gtk_string_list_splice (list, 0, g_list_model_get_n_items (G_LIST_MODEL (list)), strings);
}

/* `rows` may be NULL. */
static void
show_rows (GwPlannerItinerary *self, GStrv rows, guint current)
{
  gboolean has_moved = current != self->current;

  self->current = current;
  if (rows == NULL || self->rows == NULL ||
      !g_strv_equal ((const char *const *) rows, (const char *const *) self->rows))
    {
      g_strfreev (self->rows);
      self->rows = g_strdupv (rows);
      self->is_silent = TRUE;
      replace_strings (self->strings, (const char *const *) rows);
      self->is_silent = FALSE;
    }
  g_ptr_array_foreach (self->items, mark_item, self);
  if (has_moved && current < g_list_model_get_n_items (G_LIST_MODEL (self->strings)))
    gtk_widget_activate_action (GTK_WIDGET (self->step_list), "list.scroll-to-item", "u", current);
}

/* `look` is a style class, or NULL; `detail` may be NULL too. */
static void
say (GwPlannerItinerary *self, const char *look, const char *summary, const char *detail)
{
  gtk_label_set_text (self->plan_summary, summary);
  gtk_widget_set_css_classes (GTK_WIDGET (self->plan_summary),
                              (const char *[]){ "heading", look, NULL });
  gtk_label_set_text (self->plan_detail, detail != NULL ? detail : "");
  gtk_widget_set_visible (GTK_WIDGET (self->plan_detail), detail != NULL);
}

static void
say_found (GwPlannerItinerary *self, const GwPlannerAnswer *answer)
{
  const GwPlanModel *model = gw_planner_study_get_model (self->study);
  g_autofree char *summary =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Plan: %u step, cost %g",
                                    "Plan: %u steps, cost %g", answer->n_steps),
                       answer->n_steps, answer->cost);
  g_autofree char *detail = model->n_goals > 1 && gw_planner_study_get_goal (self->study) == NULL
                                ? g_strdup_printf (_ ("It reaches “%s”."), answer->goal->name)
                                : NULL;

  say (self, NULL, answer->n_steps > 0 ? summary : _ ("The goal holds at the start"), detail);
}

static void
say_failed (GwPlannerItinerary *self, const GwPlannerAnswer *answer)
{
  const char *rest = g_utf8_next_char (answer->explanation);
  g_autofree char *first = g_utf8_strup (answer->explanation, rest - answer->explanation);
  g_autofree char *detail =
      g_strconcat (first, rest, answer->cause != NULL ? ".\n" : NULL, answer->cause, NULL);

  if (answer->status == GW_PLAN_NONE)
    say (self, "error", _ ("The goal is out of reach"), detail);
  else
    say (self, "warning", _ ("The search stopped short"), detail);
}

static void
update (GwPlannerItinerary *self)
{
  const GwPlanModel *model = gw_planner_study_get_model (self->study);
  const GwPlannerAnswer *live = gw_planner_watch_get_plan (self->watch);
  const GwPlannerAnswer *answer = gw_planner_study_get_answer (self->study);
  guint n_states = 0;
  gboolean is_searching = live == NULL && gw_planner_study_is_searching (self->study, &n_states);
  gboolean is_stopped =
      live == NULL && answer == NULL && !is_searching && model->is_sound && model->n_goals > 0;
  g_autofree char *progress =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u state so far, of at most %u",
                                    "%u states so far, of at most %u", n_states),
                       n_states, model->limit);

  if (live != NULL)
    say (self, NULL, gw_planner_watch_get_summary (self->watch), live->explanation);
  else if (is_searching)
    say (self, NULL, _ ("Searching…"), progress);
  else if (is_stopped)
    say (self, NULL, _ ("Search cancelled"), NULL);
  else if (!model->is_sound)
    say (self, NULL, _ ("No plan yet"), gw_planner_study_get_fault (self->study));
  else if (answer == NULL)
    say (self, NULL, _ ("No plan yet"),
         _ ("Add facts, operators that change them, and a goal. The steps that reach the goal "
            "appear here."));
  else if (answer->status == GW_PLAN_FOUND)
    say_found (self, answer);
  else
    say_failed (self, answer);

  if (live != NULL)
    show_rows (self, live->rows,
               live->n_steps > 0 ? gw_planner_watch_count_done (self->watch) + 1 : 0);
  else
    show_rows (self, answer != NULL && answer->status == GW_PLAN_FOUND ? answer->rows : NULL, 0);
  gtk_widget_set_visible (self->spinner, is_searching);
  gtk_widget_set_visible (self->cancel_search, is_searching);
  gtk_widget_set_visible (self->search_again, is_stopped);
  gtk_widget_set_visible (self->choices,
                          live == NULL && (model->n_starts > 1 || model->n_goals > 1));
  gtk_widget_set_visible (GTK_WIDGET (self->follow_agent),
                          gw_planner_watch_has_agent (self->watch));
  self->is_silent = TRUE;
  gtk_check_button_set_active (self->follow_agent, live != NULL);
  self->is_silent = FALSE;
}

/* A drop-down's list must not change while it tells of a choice. */
static void
offer (GtkDropDown *drop_down, GPtrArray *names, guint chosen)
{
  GtkStringList *list = GTK_STRING_LIST (gtk_drop_down_get_model (drop_down));
  gboolean is_same = g_list_model_get_n_items (G_LIST_MODEL (list)) == names->len;

  for (guint i = 0; is_same && i < names->len; i++)
    is_same = g_str_equal (gtk_string_list_get_string (list, i), names->pdata[i]);
  if (!is_same)
    replace_strings (list, (const char *const *) names->pdata);
  gtk_drop_down_set_selected (drop_down, chosen);
}

static void
update_choices (GwPlannerItinerary *self)
{
  const GwPlanModel *model = gw_planner_study_get_model (self->study);
  const GwPlanGoal *goal = gw_planner_study_get_goal (self->study);
  g_autoptr (GPtrArray) starts = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GPtrArray) goals = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < model->n_starts; i++)
    g_ptr_array_add (starts, (gpointer) (model->starts[i].node != NULL ? model->starts[i].name
                                                                       : _ ("the start")));
  g_ptr_array_add (goals, (gpointer) _ ("any goal"));
  for (guint i = 0; i < model->n_goals; i++)
    g_ptr_array_add (goals, (gpointer) model->goals[i].name);
  self->is_silent = TRUE;
  offer (self->start_choice, starts, gw_planner_study_get_start (self->study));
  offer (self->goal_choice, goals, goal != NULL ? goal->index + 1 : 0);
  self->is_silent = FALSE;
}

static void
on_chosen (GwPlannerItinerary *self, GParamSpec *property, GtkDropDown *drop_down)
{
  const GwPlanModel *model;
  guint index = gtk_drop_down_get_selected (drop_down);

  if (self->is_silent)
    return;
  model = gw_planner_study_get_model (self->study);
  if (drop_down == self->goal_choice)
    gw_planner_study_choose (self->study, index > 0 ? model->goals[index - 1].node : NULL);
  else
    gw_planner_study_choose (self->study, model->starts[index].node);
}

static void
on_follow_toggled (GwPlannerItinerary *self)
{
  if (!self->is_silent)
    gw_planner_watch_follow (self->watch, gtk_check_button_get_active (self->follow_agent));
}

static void
on_selected (GwPlannerItinerary *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (!self->is_silent && position != GTK_INVALID_LIST_POSITION)
    g_signal_emit (self, picked_signal, 0, position);
}

void
gw_planner_itinerary_select (GwPlannerItinerary *self, int n_steps)
{
  self->is_silent = TRUE;
  gtk_single_selection_set_selected (self->selection,
                                     n_steps >= 0 ? (guint) n_steps : GTK_INVALID_LIST_POSITION);
  self->is_silent = FALSE;
}

char *
gw_planner_itinerary_list (GwPlannerItinerary *self)
{
  GString *names = g_string_new (NULL);

  for (char **row = self->rows; row != NULL && *row != NULL; row++)
    g_string_append_printf (names, "%.*s ", (int) strcspn (*row, "\n"), *row);
  return g_strstrip (g_string_free (names, FALSE));
}

static void
gw_planner_itinerary_dispose (GObject *object)
{
  GW_PLANNER_ITINERARY (object)->is_silent = TRUE;
  G_OBJECT_CLASS (gw_planner_itinerary_parent_class)->dispose (object);
}

static void
gw_planner_itinerary_finalize (GObject *object)
{
  GwPlannerItinerary *self = GW_PLANNER_ITINERARY (object);

  g_strfreev (self->rows);
  g_ptr_array_unref (self->items);
  g_object_unref (self->names);
  g_object_unref (self->study);
  g_object_unref (self->watch);
  G_OBJECT_CLASS (gw_planner_itinerary_parent_class)->finalize (object);
}

static void
gw_planner_itinerary_class_init (GwPlannerItineraryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_planner_itinerary_dispose;
  G_OBJECT_CLASS (klass)->finalize = gw_planner_itinerary_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/planner/gw-planner-itinerary.ui");
  gtk_widget_class_bind_template_child (widget_class, GwPlannerItinerary, choices);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerItinerary, start_choice);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerItinerary, goal_choice);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerItinerary, plan_summary);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerItinerary, plan_detail);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerItinerary, spinner);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerItinerary, cancel_search);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerItinerary, search_again);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerItinerary, follow_agent);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerItinerary, step_list);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerItinerary, selection);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerItinerary, strings);
  gtk_widget_class_bind_template_callback (widget_class, set_up_item);
  gtk_widget_class_bind_template_callback (widget_class, bind_item);
  gtk_widget_class_bind_template_callback (widget_class, unbind_item);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_follow_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);

  picked_signal = g_signal_new ("picked", GW_TYPE_PLANNER_ITINERARY, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
gw_planner_itinerary_init (GwPlannerItinerary *self)
{
  self->items = g_ptr_array_new ();
  self->names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  self->is_silent = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_drop_down_shorten (self->start_choice);
  gw_drop_down_shorten (self->goal_choice);
}

GtkWidget *
gw_planner_itinerary_new (GwPlannerStudy *study, GwPlannerWatch *watch)
{
  GwPlannerItinerary *self = g_object_new (GW_TYPE_PLANNER_ITINERARY, NULL);

  self->study = g_object_ref (study);
  self->watch = g_object_ref (watch);
  g_signal_connect_object (study, "rebuilt", G_CALLBACK (update_choices), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (study, "answered", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (watch, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update_choices (self);
  update (self);
  return GTK_WIDGET (self);
}
