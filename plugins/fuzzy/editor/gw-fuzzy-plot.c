#include "gw-fuzzy-plot.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-fuzzy-edits.h"
#include "gw-fuzzy-handles.h"
#include "gw-fuzzy-picture.h"

#define GRIP 9
#define DRAG_THRESHOLD 3
#define WHOLE (-1)

struct _GwFuzzyPlot
{
  GtkDrawingArea parent_instance;

  GwFuzzyTrial *trial;
  GwNode *node;
  GwNode *handled; /* the term that `handle` is of */
  int handle;      /* or WHOLE */

  GwFuzzyTerm held; /* a copy from before the drag; its node is NULL if there is none */
  GwPoint start;
  gboolean is_editing;
};

G_DEFINE_FINAL_TYPE (GwFuzzyPlot, gw_fuzzy_plot, GTK_TYPE_DRAWING_AREA)

static gboolean
get_picture (GwFuzzyPlot *self, GwFuzzyPicture *picture)
{
  return gw_fuzzy_picture_init (picture, GTK_WIDGET (self), self->trial, self->node);
}

static int
get_handle (GwFuzzyPlot *self, const GwFuzzyTerm *term)
{
  return term != NULL && term->node == self->handled &&
                 self->handle < (int) gw_fuzzy_term_count_handles (term)
             ? self->handle
             : WHOLE;
}

static void
take_hold (GwFuzzyPlot *self, const GwFuzzyTerm *term, int handle)
{
  self->handled = term != NULL ? term->node : NULL;
  self->handle = handle;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  gw_fuzzy_trial_select (self->trial, term != NULL ? term->node : self->node);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GwFuzzyPlot *self = GW_FUZZY_PLOT (area);
  GwFuzzyPicture picture;

  if (get_picture (self, &picture))
    gw_fuzzy_picture_draw (&picture, cr, get_handle (self, picture.selected));
}

/* The selected term's nearest handle within reach, or WHOLE. */
static int
find_handle (const GwFuzzyPicture *picture, GwPoint pixel)
{
  double least = GRIP;
  int nearest = WHOLE;

  for (guint i = 0;
       picture->selected != NULL && i < gw_fuzzy_term_count_handles (picture->selected); i++)
    {
      GwPoint at =
          gw_fuzzy_picture_to_pixels (picture, gw_fuzzy_term_get_handle (picture->selected, i));
      double distance = hypot (at.x - pixel.x, at.y - pixel.y);

      /* Of two in one place, the one that can move to the pointer's side. */
      if (distance < least || (distance == least && pixel.x >= at.x))
        {
          least = distance;
          nearest = (int) i;
        }
    }
  return nearest;
}

static void
on_motion (GwFuzzyPlot *self, double x, double y)
{
  GwFuzzyPicture picture;
  const char *cursor = NULL;

  if (self->held.node != NULL || !get_picture (self, &picture))
    return;
  if (find_handle (&picture, (GwPoint){ x, y }) != WHOLE)
    cursor = picture.selected->shape == GW_FUZZY_DISCRETE ? "move" : "ew-resize";
  else if (gw_fuzzy_picture_pick (&picture, (GwPoint){ x, y }) != NULL)
    cursor = "grab";
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), cursor);
}

static void
on_drag_begin (GwFuzzyPlot *self, double x, double y)
{
  GwFuzzyPicture picture;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  gw_trial_update (GW_TRIAL (self->trial));
  if (!get_picture (self, &picture))
    return;

  self->start = (GwPoint){ x, y };
  if (find_handle (&picture, self->start) == WHOLE)
    picture.selected = gw_fuzzy_picture_pick (&picture, self->start);
  if (picture.selected != NULL)
    {
      self->held = *picture.selected;
      self->held.points = g_memdup2 (self->held.points, self->held.n_points * sizeof (GwPoint));
    }
  take_hold (self, picture.selected, find_handle (&picture, self->start));
}

static void
on_drag_update (GwFuzzyPlot *self, double dx, double dy)
{
  GwFuzzyPicture picture;

  if (self->held.node == NULL || (!self->is_editing && hypot (dx, dy) < DRAG_THRESHOLD) ||
      !get_picture (self, &picture))
    return;

  double step = gw_fuzzy_variable_get_step (picture.variable);
  GwPoint from = gw_fuzzy_picture_from_pixels (&picture, self->start);
  GwPoint to =
      gw_fuzzy_picture_from_pixels (&picture, (GwPoint){ self->start.x + dx, self->start.y + dy });

  if (!self->is_editing)
    gw_history_begin (gw_trial_get_history (GW_TRIAL (self->trial)), _ ("Shape Term"));
  self->is_editing = TRUE;
  to.x = CLAMP (to.x, picture.low, picture.high);
  if (self->handle == WHOLE)
    gw_fuzzy_term_shift (&self->held, round ((to.x - from.x) / step) * step);
  else
    gw_fuzzy_term_move_handle (&self->held, (guint) self->handle, to, step);
}

static void
end_drag (GwFuzzyPlot *self, void (*close) (GwHistory *history))
{
  if (self->is_editing)
    close (gw_trial_get_history (GW_TRIAL (self->trial)));
  self->is_editing = FALSE;
  self->held.node = NULL;
  g_clear_pointer (&self->held.points, g_free);
}

static void
commit_drag (GwFuzzyPlot *self)
{
  end_drag (self, gw_history_commit);
}

static void
cancel_drag (GwFuzzyPlot *self)
{
  end_drag (self, gw_history_cancel);
}

/* On release, since the press that follows would take the focus back from the name. */
static void
on_released (GwFuzzyPlot *self, int n_presses, double x, double y)
{
  GwFuzzyPicture picture;

  if (n_presses != 2 || self->is_editing || !get_picture (self, &picture))
    return;
  if (picture.selected == NULL)
    gw_fuzzy_add_term (self->trial, picture.variable,
                       gw_fuzzy_picture_from_pixels (&picture, (GwPoint){ x, y }).x);
  gtk_widget_activate_action (GTK_WIDGET (self), "fuzzy.rename", NULL);
}

static void
nudge (GwFuzzyPlot *self, const GwFuzzyPicture *picture, int across, int up)
{
  GwHistory *history = gw_trial_get_history (GW_TRIAL (self->trial));
  const GwFuzzyTerm *term = picture->selected;
  double step = gw_fuzzy_variable_get_step (picture->variable);
  int handle = get_handle (self, term);

  gw_history_begin (history, _ ("Shape Term"));
  if (handle == WHOLE)
    gw_fuzzy_term_shift (term, across * step);
  else
    {
      GwPoint at = gw_fuzzy_term_get_handle (term, (guint) handle);

      gw_fuzzy_term_move_handle (term, (guint) handle,
                                 (GwPoint){ at.x + across * step, at.y + up * 0.05 }, step);
    }
  gw_history_commit_merging (history, term->node);
}

/* The variable itself comes between its last term and its first. */
static void
select_neighbour (GwFuzzyPlot *self, const GwFuzzyPicture *picture, gboolean forward)
{
  const GwFuzzyTerm *terms = picture->variable->terms;
  guint n = picture->variable->n_terms;
  guint index = picture->selected != NULL ? (guint) (picture->selected - terms) : n;

  index = (index + (forward ? 1 : n)) % (n + 1);
  take_hold (self, index < n ? &terms[index] : NULL, WHOLE);
}

static gboolean
on_key_pressed (GwFuzzyPlot *self, guint key, guint code, GdkModifierType state)
{
  gboolean has_shift = (state & GDK_SHIFT_MASK) != 0;
  gboolean is_vertical = key == GDK_KEY_Up || key == GDK_KEY_Down;
  GwFuzzyPicture picture;

  if (self->is_editing)
    {
      if (key == GDK_KEY_Escape)
        cancel_drag (self);
      return GDK_EVENT_STOP;
    }
  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0 || !get_picture (self, &picture))
    return GDK_EVENT_PROPAGATE;

  if (is_vertical && !has_shift)
    select_neighbour (self, &picture, key == GDK_KEY_Down);
  else if (picture.selected != NULL && is_vertical)
    nudge (self, &picture, 0, key == GDK_KEY_Up ? 1 : -1);
  else if (picture.selected != NULL && (key == GDK_KEY_Left || key == GDK_KEY_Right))
    nudge (self, &picture, (key == GDK_KEY_Left ? -1 : 1) * (has_shift ? 10 : 1), 0);
  else if (picture.selected != NULL && key == GDK_KEY_space)
    take_hold (self, picture.selected, get_handle (self, picture.selected) + 1);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

/* The keys act on the selection, which must then be here. */
static void
on_focus_entered (GwFuzzyPlot *self)
{
  GwNode *selected = gw_fuzzy_trial_get_selected (self->trial);

  if (selected == NULL || !gw_node_is_within (selected, self->node))
    take_hold (self, NULL, WHOLE);
}

void
gw_fuzzy_plot_select_at (GwFuzzyPlot *self, double x, double y)
{
  GwFuzzyPicture picture;

  if (!self->is_editing && get_picture (self, &picture))
    take_hold (self, gw_fuzzy_picture_pick (&picture, (GwPoint){ x, y }), WHOLE);
}

gboolean
gw_fuzzy_plot_locate (GwFuzzyPlot *self, const char *name, graphene_rect_t *bounds)
{
  const char *argument = strchr (name, ':');
  GwFuzzyPicture picture;
  GwPoint place;

  if (argument++ == NULL || !get_picture (self, &picture))
    return FALSE;

  const GwFuzzyTerm *term = gw_fuzzy_variable_find (picture.variable, argument);
  double number = g_ascii_strtod (argument, NULL);

  if (g_str_has_prefix (name, "term:") && term != NULL)
    {
      g_autofree graphene_rect_t *boxes = gw_fuzzy_picture_place_labels (&picture);

      *bounds = boxes[term - picture.variable->terms];
      return TRUE;
    }
  if (g_str_has_prefix (name, "at:"))
    place = (GwPoint){ number, 0.5 };
  else if (g_str_has_prefix (name, "handle:") && picture.selected != NULL && number >= 0 &&
           number < gw_fuzzy_term_count_handles (picture.selected))
    place = gw_fuzzy_term_get_handle (picture.selected, (guint) number);
  else
    return FALSE;

  place = gw_fuzzy_picture_to_pixels (&picture, place);
  graphene_rect_init (bounds, (float) place.x - 1, (float) place.y - 1, 2, 2);
  return TRUE;
}

static void
gw_fuzzy_plot_unmap (GtkWidget *widget)
{
  cancel_drag (GW_FUZZY_PLOT (widget));
  GTK_WIDGET_CLASS (gw_fuzzy_plot_parent_class)->unmap (widget);
}

static void
gw_fuzzy_plot_finalize (GObject *object)
{
  g_object_unref (GW_FUZZY_PLOT (object)->trial);
  G_OBJECT_CLASS (gw_fuzzy_plot_parent_class)->finalize (object);
}

static void
gw_fuzzy_plot_class_init (GwFuzzyPlotClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_fuzzy_plot_finalize;
  widget_class->unmap = gw_fuzzy_plot_unmap;
  gtk_widget_class_set_css_name (widget_class, "fuzzyplot");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Insert, 0, "fuzzy.add-term", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "fuzzy.remove", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, 0, "fuzzy.rename", NULL);
}

static void
gw_fuzzy_plot_init (GwFuzzyPlot *self)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *controllers[] = { drag, click, motion, keys, focus };

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (commit_drag), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (cancel_drag), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_focus_entered), self);
  for (gsize i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (GTK_WIDGET (self), controllers[i]);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

GtkWidget *
gw_fuzzy_plot_new (GwFuzzyTrial *trial, GwNode *variable)
{
  GwFuzzyPlot *self = g_object_new (GW_TYPE_FUZZY_PLOT, "focusable", TRUE, NULL);

  self->trial = g_object_ref (trial);
  self->node = variable;
  g_signal_connect_object (trial, "changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
