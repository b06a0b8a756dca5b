#include "gw-planner-steps.h"

#include <glib/gi18n-lib.h>

#include "gw-planner-options.h"
#include "kit/gw-labels.h"

#define MAX_BUTTONS 24
#define MAX_ROWS 30 /* of each kind */

struct _GwPlannerSteps
{
  GtkBox parent_instance;

  GtkBox *buttons;
  GtkAdjustment *scroll;
  GtkMenuButton *menu;
  GtkWidget *popover;
  GtkEditable *search;
  GtkListBox *list;
  GtkLabel *note;

  GwPlannerWalk *walk;
  GwPlannerCanvas *canvas;
  GArray *offers; /* GwPlannerOptions, for the first buttons */
  GArray *listed; /* and for the first rows */
};

G_DEFINE_FINAL_TYPE (GwPlannerSteps, gw_planner_steps, GTK_TYPE_BOX)

static void
add_rows (GwPlannerSteps *self, const GArray *options, gboolean apply)
{
  for (guint i = 0; i < options->len; i++)
    {
      const GwPlannerOption *option = &g_array_index (options, GwPlannerOption, i);
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      GtkWidget *detail = gw_wrapping_label_new (option->detail, "caption");
      g_autofree char *name = g_strconcat ("step-detail:", option->name, NULL);

      gtk_widget_set_name (detail, name);
      if (!apply)
        gtk_widget_add_css_class (detail, "warning");
      gtk_box_append (GTK_BOX (box),
                      gw_wrapping_label_new (option->name, apply ? "heading" : NULL));
      gtk_box_append (GTK_BOX (box), detail);
      gtk_list_box_append (self->list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box,
                                                     "activatable", apply, NULL));
    }
}

static void
fill_list (GwPlannerSteps *self)
{
  const GwPlanModel *model = gw_planner_walk_get_model (self->walk);
  const char *filter = gtk_editable_get_text (self->search);
  g_autoptr (GArray) refusals = NULL;
  const GwPlanValue *state;
  gboolean has_more = FALSE;
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  g_clear_pointer (&self->listed, g_array_unref);
  if (model == NULL)
    return;

  state = gw_planner_spot_get_values (gw_planner_walk_get_atlas (self->walk)->current);
  self->listed = gw_planner_list_offers (model, state, filter, MAX_ROWS, &has_more);
  refusals = gw_planner_list_refusals (model, state, filter, MAX_ROWS, &has_more);
  add_rows (self, self->listed, TRUE);
  add_rows (self, refusals, FALSE);
  gtk_label_set_text (self->note, has_more ? _ ("There are more: type a step’s name.")
                                           : _ ("No step has such a name."));
  gtk_widget_set_visible (GTK_WIDGET (self->note),
                          has_more || self->listed->len + refusals->len == 0);
}

static void
take_listed (GwPlannerSteps *self, int index)
{
  GwPlanStep step;

  if (self->listed == NULL || index >= (int) self->listed->len)
    return;
  step = g_array_index (self->listed, GwPlannerOption, index).step;
  gtk_menu_button_popdown (self->menu);
  gw_planner_walk_take (self->walk, step);
}

static void
on_row_activated (GwPlannerSteps *self, GtkListBoxRow *row)
{
  take_listed (self, gtk_list_box_row_get_index (row));
}

static void
on_search_activated (GwPlannerSteps *self)
{
  take_listed (self, 0);
}

static void
on_list_shown (GwPlannerSteps *self)
{
  gtk_editable_set_text (self->search, "");
  fill_list (self);
}

void
gw_planner_steps_search (GwPlannerSteps *self, const char *filter)
{
  gtk_menu_button_popup (self->menu);
  gtk_editable_set_text (self->search, filter);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_set_position (self->search, -1);
}

/* NULL if it stands for an operator that does not apply. */
static const GwPlannerOption *
get_offer (GwPlannerSteps *self, GtkWidget *button)
{
  guint index = 0;

  while ((button = gtk_widget_get_prev_sibling (button)) != NULL)
    index++;
  return index < self->offers->len ? &g_array_index (self->offers, GwPlannerOption, index) : NULL;
}

static void
on_clicked (GwPlannerSteps *self, GtkButton *button)
{
  const GwPlannerOption *offer = get_offer (self, GTK_WIDGET (button));

  if (offer != NULL)
    gw_planner_walk_take (self->walk, offer->step);
  else
    gw_planner_steps_search (self, gtk_button_get_label (button));
}

static void
on_enter (GwPlannerSteps *self, double x, double y, GtkEventController *motion)
{
  const GwPlannerOption *offer = get_offer (self, gtk_event_controller_get_widget (motion));
  const GwPlannerAtlas *atlas = gw_planner_walk_get_atlas (self->walk);
  g_autoptr (GBytes) next = NULL;

  if (offer != NULL)
    next = gw_planner_take_step (gw_planner_walk_get_model (self->walk), atlas->current->state,
                                 offer->step, NULL);
  gw_planner_canvas_point_at (self->canvas,
                              next != NULL ? g_hash_table_lookup (atlas->by_state, next) : NULL);
}

static void
on_leave (GwPlannerSteps *self)
{
  gw_planner_canvas_point_at (self->canvas, NULL);
}

/* Buttons are used again, so that the keyboard's focus stays among them. Returns the next. */
static GtkWidget *
set_button (GwPlannerSteps *self,
            GtkWidget *button,
            const char *label,
            const char *tooltip,
            const char *css_class)
{
  g_autofree char *name = g_strconcat ("step:", label, NULL);

  if (button == NULL)
    {
      GtkEventController *motion = gtk_event_controller_motion_new ();

      button = gtk_button_new ();
      g_signal_connect_object (button, "clicked", G_CALLBACK (on_clicked), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (motion, "enter", G_CALLBACK (on_enter), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (motion, "leave", G_CALLBACK (on_leave), self, G_CONNECT_SWAPPED);
      gtk_widget_add_controller (button, motion);
      gtk_box_append (self->buttons, button);
    }
  gtk_widget_set_name (button, name);
  gtk_button_set_label (GTK_BUTTON (button), label);
  gtk_widget_set_tooltip_text (button, tooltip);
  gtk_widget_set_css_classes (button, (const char *[]){ css_class, NULL });
  return gtk_widget_get_next_sibling (button);
}

/* Brings the plan's step to the front, and says whether there is one. */
static gboolean
lead_with_plan (GArray *offers, const GwPlannerSpot *spot)
{
  for (guint i = 0; i < spot->links->len; i++)
    for (guint j = 0; ((GwPlannerLink *) spot->links->pdata[i])->lit && j < offers->len; j++)
      {
        GwPlannerOption offer = g_array_index (offers, GwPlannerOption, j);

        if (offer.step != ((GwPlannerLink *) spot->links->pdata[i])->step)
          continue;
        memmove (offers->data + sizeof offer, offers->data, j * sizeof offer);
        g_array_index (offers, GwPlannerOption, 0) = offer;
        return TRUE;
      }
  return FALSE;
}

/* One for each operator that has no step here. */
static GtkWidget *
set_refused_buttons (GwPlannerSteps *self, const GwPlanModel *model, GtkWidget *button)
{
  g_autofree gboolean *applies = g_new0 (gboolean, model->n_operators);
  guint count = 0;

  for (guint i = 0; i < self->offers->len; i++)
    applies[gw_plan_step_split (model, g_array_index (self->offers, GwPlannerOption, i).step, NULL)
                ->index] = TRUE;
  for (guint i = 0; i < model->n_operators; i++)
    if (!applies[i] && count++ < MAX_BUTTONS)
      button = set_button (self, button, model->operators[i].name,
                           _ ("Does not apply here; click to see why"), "refused");
  return button;
}

static void
on_changed (GwPlannerSteps *self)
{
  const GwPlanModel *model = gw_planner_walk_get_model (self->walk);
  const GwPlannerAtlas *atlas = gw_planner_walk_get_atlas (self->walk);
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->buttons));
  gboolean has_more = FALSE;

  g_clear_pointer (&self->offers, g_array_unref);
  if (model != NULL)
    {
      gboolean has_plan;

      self->offers = gw_planner_list_offers (model, gw_planner_spot_get_values (atlas->current), "",
                                             MAX_BUTTONS, &has_more);
      has_plan = lead_with_plan (self->offers, atlas->current);
      for (guint i = 0; i < self->offers->len; i++)
        {
          const GwPlannerOption *offer = &g_array_index (self->offers, GwPlannerOption, i);

          button = set_button (self, button, offer->name, offer->detail,
                               has_plan && i == 0 ? "planned" : NULL);
        }
      if (!has_more)
        button = set_refused_buttons (self, model, button);
    }
  while (button != NULL)
    {
      GtkWidget *spare = button;

      button = gtk_widget_get_next_sibling (spare);
      if (gtk_widget_is_focus (spare))
        gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
      gtk_box_remove (self->buttons, spare);
    }
  gtk_adjustment_set_value (self->scroll, 0);
  if (gtk_widget_get_visible (self->popover))
    fill_list (self);
}

void
gw_planner_steps_follow (GwPlannerSteps *self, GwPlannerWalk *walk, GwPlannerCanvas *canvas)
{
  self->walk = g_object_ref (walk);
  self->canvas = g_object_ref (canvas);
  g_signal_connect_object (walk, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}

static void
gw_planner_steps_finalize (GObject *object)
{
  GwPlannerSteps *self = GW_PLANNER_STEPS (object);

  g_clear_pointer (&self->offers, g_array_unref);
  g_clear_pointer (&self->listed, g_array_unref);
  g_clear_object (&self->canvas);
  g_clear_object (&self->walk);
  G_OBJECT_CLASS (gw_planner_steps_parent_class)->finalize (object);
}

static void
gw_planner_steps_class_init (GwPlannerStepsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_planner_steps_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/planner/gw-planner-steps.ui");
  gtk_widget_class_bind_template_child (widget_class, GwPlannerSteps, buttons);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerSteps, scroll);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerSteps, menu);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerSteps, popover);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerSteps, search);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerSteps, list);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerSteps, note);
  gtk_widget_class_bind_template_callback (widget_class, fill_list);
  gtk_widget_class_bind_template_callback (widget_class, on_list_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void
gw_planner_steps_init (GwPlannerSteps *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
