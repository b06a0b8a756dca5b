#include "kit/why/gw-why-card.h"

#include <glib/gi18n-lib.h>

#include "behaviour/gw-program.h"
#include "kit/why/gw-stepper.h"
#include "kit/why/gw-verdict-row.h"
#include "world/gw-object-labels.h"

/* In milliseconds: values that changed at every frame could not be read. */
#define PLAYING_INTERVAL 200
#define MAX_ROWS 40
#define MAX_VARIABLES 12
#define NARROWEST 150
/* As in its style sheet. */
#define MARGIN 6

struct _GwWhyCard
{
  GtkBox parent_instance;

  GwWorkspace *workspace;
  GwStepper *stepper;
  GwDocument *document;
  GwNode *subject;
  gboolean is_dismissed; /* until there is another subject */
  GwObjectId runner;     /* on offer to be watched */
  GHashTable *ways;
  int n_rows;
  guint update_source;

  GtkLabel *why_heading;
  GtkWidget *why_hit_box;
  GtkLabel *why_hit;
  GtkWidget *why_step_box;
  GtkLabel *why_step;
  GtkLabel *why_step_values;
  GtkWidget *why_note_box;
  GtkLabel *why_note;
  GtkButton *why_watch;
  GtkScrolledWindow *scroller;
  GtkListBox *why_list;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (GwWhyCard, gw_why_card, GTK_TYPE_BOX)

static GwPreview *
get_preview (GwWhyCard *self)
{
  return gw_workspace_get_preview (self->workspace);
}

static void
add_verdict (GwWhyCard *self, const GwVerdict *verdict, gboolean is_way)
{
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_row_at_index (self->why_list, self->n_rows));

  if (is_way)
    g_hash_table_insert (
        self->ways, verdict->node,
        GINT_TO_POINTER (verdict->kind == GW_VERDICT_CHOSEN || verdict->kind == GW_VERDICT_ACTIVE));
  if (self->n_rows == MAX_ROWS)
    return;

  if (row == NULL)
    {
      g_autofree char *name = g_strdup_printf ("why:%d", self->n_rows);

      row = gw_verdict_row_new ();
      gtk_widget_set_name (row, name);
      gtk_list_box_append (self->why_list, row);
    }
  gw_verdict_row_show (GW_VERDICT_ROW (row), verdict);
  self->n_rows++;
}

static gboolean
runs_document (GwWhyCard *self, const GwAgent *agent)
{
  return agent != NULL &&
         gw_program_uses (gw_instance_get_program (gw_agent_get_instance (agent)), self->document);
}

static void
offer_runner (GwWhyCard *self, const GwWorld *world, const char *watched)
{
  g_autofree char *note = g_strdup_printf (_ ("%s does not run this behaviour."), watched);

  while ((self->runner = gw_world_get_next_object (world, self->runner)) != 0 &&
         !runs_document (self, gw_world_get_agent (world, self->runner)))
    ;
  gtk_label_set_text (self->why_note,
                      self->runner != 0 ? note : _ ("No agent in play runs this behaviour."));
  if (self->runner != 0)
    {
      g_autofree char *name = gw_world_describe_object (world, self->runner);
      g_autofree char *label = g_strdup_printf (_ ("Watch %s"), name);

      gtk_label_set_text (GTK_LABEL (gtk_button_get_child (self->why_watch)), label);
    }
}

/* FALSE if there is a note in their place. */
static gboolean
show_verdicts (GwWhyCard *self, const GwWorld *world, const char *name)
{
  GwExplainer *explainer = gw_debugger_get_explainer (gw_workspace_get_debugger (self->workspace));
  GwObjectId watched = gw_preview_get_watched (get_preview (self));
  g_autoptr (GwVerdict) verdict = gw_explainer_explain (explainer, watched, self->subject);
  g_autoptr (GPtrArray) ways = NULL;
  g_autoptr (GPtrArray) ways_in = NULL;

  if (verdict == NULL)
    {
      if (runs_document (self, gw_world_get_agent (world, watched)))
        gtk_label_set_text (self->why_note, _ ("This is no part of the behaviour at this tick."));
      else
        offer_runner (self, world, name);
      return FALSE;
    }

  ways = gw_explainer_explain_ways (explainer, watched, self->subject);
  if (verdict->kind == GW_VERDICT_INACTIVE)
    ways_in = gw_explainer_explain_ways_in (explainer, watched, self->subject);

  add_verdict (self, verdict, ways->len == 0 && (ways_in == NULL || ways_in->len == 0));
  for (guint i = 0; ways_in != NULL && i < ways_in->len; i++)
    add_verdict (self, ways_in->pdata[i], TRUE);
  /* Crosses on the ways out of an idle node would hide those on its ways in. */
  for (guint i = 0; i < ways->len; i++)
    add_verdict (self, ways->pdata[i],
                 ways_in == NULL || ((GwVerdict *) ways->pdata[i])->kind != GW_VERDICT_INACTIVE);
  return TRUE;
}

static char *
describe_variable (const GwTickStep *step, guint index, const GwWorld *world)
{
  return gw_value_describe (&g_array_index (step->variables, GwStepVariable, index).value, world);
}

/* Those that differ from the step before come first. */
static char *
mark_up_variables (const GwTickStep *step, const GwTickStep *before, const GwWorld *world)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  int n_changed = 0;

  for (guint i = 0; i < step->variables->len; i++)
    {
      const char *name = g_array_index (step->variables, GwStepVariable, i).name;
      g_autofree char *now = describe_variable (step, i, world);
      g_autofree char *then =
          i < before->variables->len ? describe_variable (before, i, world) : g_strdup (now);

      if (!g_str_equal (then, now))
        g_ptr_array_insert (
            items, n_changed++,
            g_markup_printf_escaped ("<b>%s\u00a0%s\u00a0→\u00a0%s</b>", name, then, now));
      else if (items->len < MAX_VARIABLES)
        g_ptr_array_add (items, g_markup_printf_escaped ("%s\u00a0%s", name, now));
    }
  return g_strjoinv (" · ", (char **) items->pdata);
}

static void
show_step (GwWhyCard *self, const GPtrArray *steps, guint index, const GwWorld *world)
{
  const GwTickStep *step = steps->pdata[index];
  g_autofree char *values = mark_up_variables (step, steps->pdata[MAX (index, 1) - 1], world);

  gw_label_show_step (self->why_step, step);
  gtk_label_set_markup (self->why_step_values, values);
  gtk_widget_set_visible (GTK_WIDGET (self->why_step_values), *values != '\0');
}

static void
show_hit (GwWhyCard *self, const char *hit)
{
  /* Translators: what a breakpoint paused the run for. */
  g_autofree char *text = g_strdup_printf (_ ("Paused · %s"), hit);

  gtk_label_set_text (self->why_hit, text);
}

static void
show_heading (GwWhyCard *self, const char *name, guint64 tick, const GPtrArray *steps, guint index)
{
  g_autofree char *number = g_strdup_printf ("%" G_GUINT64_FORMAT, tick);
  g_autofree char *heading = steps != NULL ? g_strdup_printf (_ ("%s at tick %s, step %u of %u"),
                                                              name, number, index + 1, steps->len)
                                           : g_strdup_printf (_ ("%s at tick %s"), name, number);

  gtk_label_set_text (self->why_heading, heading);
}

/* Whether it has anything to say. */
static gboolean
fill (GwWhyCard *self, const GwWorld *world)
{
  GwNode *at = gw_stepper_get_node (self->stepper);
  gboolean is_here = at != NULL
                         ? gw_node_get_document (at) == self->document
                         : runs_document (self, gw_workspace_get_watched_agent (self->workspace));
  guint index = 0;
  const GPtrArray *steps = is_here ? gw_stepper_get_steps (self->stepper, &index) : NULL;
  const char *hit = is_here ? gw_stepper_get_hit (self->stepper) : NULL;
  gboolean asks = self->subject != NULL && !self->is_dismissed && steps == NULL;
  g_autofree char *name = NULL;

  if (!asks && steps == NULL && hit == NULL)
    return FALSE;

  name = gw_world_describe_object (world, gw_preview_get_watched (get_preview (self)));
  show_heading (self, name, gw_world_get_ticks (world), steps, index);
  gtk_widget_set_visible (self->why_hit_box, hit != NULL);
  if (hit != NULL)
    show_hit (self, hit);
  gtk_widget_set_visible (self->why_step_box, steps != NULL);
  if (steps != NULL)
    show_step (self, steps, index, world);

  self->runner = 0;
  gtk_widget_set_visible (self->why_note_box, asks && !show_verdicts (self, world, name));
  gtk_widget_set_visible (GTK_WIDGET (self->why_watch), self->runner != 0);
  return TRUE;
}

static gboolean
update (gpointer data)
{
  GwWhyCard *self = data;
  GwWorld *world = gw_workspace_get_world (self->workspace);
  GtkWidget *page = gtk_widget_get_parent (GTK_WIDGET (self));
  gboolean was_visible = gtk_widget_get_visible (GTK_WIDGET (self));
  GtkListBoxRow *row;

  self->update_source = 0;
  self->n_rows = 0;
  g_hash_table_remove_all (self->ways);
  gtk_widget_set_visible (GTK_WIDGET (self), world != NULL && page != NULL &&
                                                 gtk_widget_get_mapped (page) &&
                                                 fill (self, world));
  while ((row = gtk_list_box_get_row_at_index (self->why_list, self->n_rows)) != NULL)
    gtk_list_box_remove (self->why_list, GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), self->n_rows > 0);

  if (was_visible || gtk_widget_get_visible (GTK_WIDGET (self)))
    g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

/* Before the next frame, and once however many ticks pass until then. */
static void
queue_update (GwWhyCard *self)
{
  g_clear_handle_id (&self->update_source, g_source_remove);
  self->update_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, update, self, NULL);
}

static void
on_ticked (GwWhyCard *self)
{
  if (!gw_preview_is_playing (get_preview (self)))
    queue_update (self);
  else if (self->update_source == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->update_source = g_timeout_add (PLAYING_INTERVAL, update, self);
}

static void
on_arrived (GwWhyCard *self)
{
  self->is_dismissed = FALSE;
}

void
gw_why_card_set_subject (GwWhyCard *self, GwNode *node)
{
  if (node == self->subject)
    return;

  self->subject = node;
  self->is_dismissed = FALSE;
  /* The designer has turned from the steps to something else. */
  if (node != NULL && gw_stepper_get_step (self->stepper) != NULL &&
      (gw_stepper_get_node (self->stepper) == NULL ||
       !gw_node_is_within (gw_stepper_get_node (self->stepper), node)))
    gw_stepper_leave (self->stepper);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  queue_update (self);
}

void
gw_why_card_set_asked (GwWhyCard *self, gboolean is_asked)
{
  self->is_dismissed = !is_asked;
  queue_update (self);
}

static int
measure (gpointer widget, GtkOrientation orientation, int for_size)
{
  int size;

  gtk_widget_measure (widget, orientation, for_size, NULL, &size, NULL, NULL);
  return size;
}

/* The height of the first rows that fit within `limit`, or `limit` if none does. */
static int
measure_rows (GwWhyCard *self, int width, int limit)
{
  int total = 0;

  for (int i = 0; i < self->n_rows; i++)
    {
      int height = measure (gtk_list_box_get_row_at_index (self->why_list, i),
                            GTK_ORIENTATION_VERTICAL, width);

      if (total + height > limit)
        return i > 0 ? total : limit;
      total += height;
    }
  return total;
}

/* A scrolled window's own measure takes no account of wrapping. */
void
gw_why_card_fit (GwWhyCard *self, int width, int height)
{
  GtkWidget *bar = gtk_scrolled_window_get_vscrollbar (self->scroller);
  int inner = MAX (width - 2 * MARGIN, NARROWEST);
  int shown = measure_rows (self, inner, G_MAXINT);

  if (shown > height)
    shown = measure_rows (self, inner - measure (bar, GTK_ORIENTATION_HORIZONTAL, -1), height);
  gtk_scrolled_window_set_min_content_height (self->scroller, shown);
}

GHashTable *
gw_why_card_get_ways (GwWhyCard *self)
{
  return self->ways;
}

static void
on_way_activated (GwWhyCard *self, GwVerdictRow *row)
{
  if (gw_node_is_attached (gw_verdict_row_get_node (row)))
    gw_workspace_reveal (self->workspace, gw_verdict_row_get_node (row), FALSE);
}

static void
dismiss (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwWhyCard *self = GW_WHY_CARD (widget);

  self->is_dismissed = TRUE;
  gw_stepper_leave (self->stepper);
  queue_update (self);
}

static void
watch_runner (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gw_preview_watch (get_preview (GW_WHY_CARD (widget)), GW_WHY_CARD (widget)->runner);
}

/* It is hidden itself while it has nothing to say, so its parent tells when the page comes back. */
static void
on_parent_changed (GwWhyCard *self)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));

  if (parent != NULL)
    g_signal_connect_object (parent, "map", G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
}

static void
gw_why_card_dispose (GObject *object)
{
  GwWhyCard *self = GW_WHY_CARD (object);

  if (self->workspace != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->workspace, self);
      g_signal_handlers_disconnect_by_data (self->stepper, self);
    }
  g_clear_handle_id (&self->update_source, g_source_remove);
  g_clear_pointer (&self->ways, g_hash_table_unref);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gw_why_card_parent_class)->dispose (object);
}

static void
gw_why_card_class_init (GwWhyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_why_card_dispose;
  changed_signal = g_signal_new ("changed", GW_TYPE_WHY_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "why.dismiss", NULL, dismiss);
  gtk_widget_class_install_action (widget_class, "why.watch", NULL, watch_runner);
  gtk_widget_class_set_css_name (widget_class, "whycard");
  gtk_widget_class_set_template_from_resource (widget_class, "/app/gridwit/Gridwit/gw-why-card.ui");
  gtk_widget_class_bind_template_child (widget_class, GwWhyCard, why_heading);
  gtk_widget_class_bind_template_child (widget_class, GwWhyCard, why_hit_box);
  gtk_widget_class_bind_template_child (widget_class, GwWhyCard, why_hit);
  gtk_widget_class_bind_template_child (widget_class, GwWhyCard, why_step_box);
  gtk_widget_class_bind_template_child (widget_class, GwWhyCard, why_step);
  gtk_widget_class_bind_template_child (widget_class, GwWhyCard, why_step_values);
  gtk_widget_class_bind_template_child (widget_class, GwWhyCard, why_note_box);
  gtk_widget_class_bind_template_child (widget_class, GwWhyCard, why_note);
  gtk_widget_class_bind_template_child (widget_class, GwWhyCard, why_watch);
  gtk_widget_class_bind_template_child (widget_class, GwWhyCard, scroller);
  gtk_widget_class_bind_template_child (widget_class, GwWhyCard, why_list);
  gtk_widget_class_bind_template_callback (widget_class, on_way_activated);
}

static void
gw_why_card_init (GwWhyCard *self)
{
  self->ways = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "notify::parent", G_CALLBACK (on_parent_changed), NULL);
}

GtkWidget *
gw_why_card_new (GwWorkspace *workspace, GwDocument *document)
{
  GwWhyCard *self = g_object_new (GW_TYPE_WHY_CARD, "name", "why", "visible", FALSE, NULL);

  self->workspace = g_object_ref (workspace);
  self->stepper = gw_workspace_get_stepper (workspace);
  self->document = document;
  g_signal_connect_swapped (workspace, "preview-changed", G_CALLBACK (queue_update), self);
  g_signal_connect_swapped (workspace, "ticked", G_CALLBACK (on_ticked), self);
  g_signal_connect_swapped (self->stepper, "changed", G_CALLBACK (queue_update), self);
  g_signal_connect_swapped (self->stepper, "arrived", G_CALLBACK (on_arrived), self);
  return GTK_WIDGET (self);
}
