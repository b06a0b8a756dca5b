#include "gw-net-view-private.h"

#include <glib/gi18n-lib.h>

#include "gw-net-edits.h"
#include "kit/gw-accessible.h"
#include "kit/why/gw-debugger.h"
#include "kit/why/gw-node-status.h"

#define MIN_HEIGHT 150
#define COUNT_WIDTH 70

G_DEFINE_FINAL_TYPE (GwNetView, gw_net_view, GTK_TYPE_WIDGET)

static void
arrange (GwNetView *self)
{
  GwPoint room = { MAX (gtk_widget_get_width (GTK_WIDGET (self)), 1),
                   MAX (gtk_widget_get_height (GTK_WIDGET (self)), MIN_HEIGHT) };

  gw_net_picture_arrange (&self->picture, gw_net_trial_get_net (self->trial), &self->canvas.canvas,
                          room);
}

double
gw_net_view_get_drawn_width (GwNetView *self)
{
  return self->picture.size.x;
}

static gboolean
is_hidden (GwNetView *self, int column)
{
  return column > 0 && column < self->picture.n_columns - 1;
}

GwBounds
gw_net_view_get_bounds (GwNetView *self, Hit hit)
{
  const GwNetColumn *column = &self->picture.columns[hit.place.column];
  GwPoint at = gw_net_column_locate (column, hit.place.unit);
  GwBounds bounds = gw_bounds_round (at, 2 * column->radius + 12, column->pitch);

  if (hit.kind == HIT_COUNT)
    return gw_bounds_round (gw_net_column_locate (column, column->first + column->n_shown),
                            COUNT_WIDTH, column->pitch);
  /* The knobs sit on the lower corners of a heading. */
  if (hit.kind != HIT_PLACE)
    return gw_bounds_round (
        (GwPoint){ at.x + (column->heading_size.x / 2 - 6) * (hit.kind == HIT_MORE ? 1 : -1),
                   at.y + column->heading_size.y / 2 + 3 },
        2 * KNOB_RADIUS, 2 * KNOB_RADIUS);
  if (hit.place.unit == GW_NET_HEADING)
    return gw_bounds_round (at, column->heading_size.x, column->heading_size.y);
  if (hit.place.column == 0)
    bounds.left -= column->label_width;
  else
    bounds.right += column->label_width;
  return bounds;
}

gboolean
gw_net_view_is_drawn (GwNetView *self, Hit hit)
{
  if (hit.place.column < 0 || hit.place.column >= self->picture.n_columns)
    return FALSE;

  const GwNetColumn *column = &self->picture.columns[hit.place.column];

  if (hit.kind == HIT_COUNT)
    return column->n_shown < column->n_units;
  if (hit.kind != HIT_PLACE)
    return is_hidden (self, hit.place.column);
  return hit.place.unit == GW_NET_HEADING || gw_net_column_shows (column, hit.place.unit);
}

Hit
gw_net_view_pick (GwNetView *self, GwPoint point)
{
  for (int i = 0; i < self->picture.n_columns; i++)
    {
      const GwNetColumn *column = &self->picture.columns[i];
      GwNetPlace heading = { i, GW_NET_HEADING };
      int row = (int) floor ((point.y - column->top) / column->pitch + 0.5);
      const Hit hits[] = { { HIT_MORE, heading },
                           { HIT_FEWER, heading },
                           { HIT_PLACE, heading },
                           { HIT_COUNT, heading },
                           { HIT_PLACE, { i, column->first + MAX (row, 0) } } };

      for (gsize h = 0; h < G_N_ELEMENTS (hits); h++)
        if (gw_net_view_is_drawn (self, hits[h]) &&
            gw_bounds_hold (gw_net_view_get_bounds (self, hits[h]), point))
          return hits[h];
    }
  return (Hit){ HIT_PLACE, GW_NET_NOWHERE };
}

static void
draw_badge (GwCanvas *canvas, GwPoint centre, const char *sign, GwInk ink, GwInk sign_ink)
{
  GwPoint size = { 2 * KNOB_RADIUS, 2 * KNOB_RADIUS };

  canvas->box (canvas, centre, size, KNOB_RADIUS, &(GwPen){ ink, 1 });
  canvas->box (canvas, centre, size, KNOB_RADIUS, &(GwPen){ GW_INK_LINE, 0.8, 1 });
  canvas->text (canvas, centre, sign, &(GwLettering){ sign_ink, 12, TRUE, 0.5, 2 * size.x });
}

static const GwProblem *
find_problem (GwNetView *self, GwNetPlace place)
{
  GwNode *root = gw_trial_get_root (GW_TRIAL (self->trial));
  GwNode *node = gw_net_get_node (self->picture.net, root, place);

  return node != root
             ? gw_workspace_find_problem (gw_trial_get_workspace (GW_TRIAL (self->trial)), node)
             : NULL;
}

static void
draw_problem (GwNetView *self, GwNetPlace place, GwPoint at)
{
  const GwProblem *problem = find_problem (self, place);

  if (problem != NULL)
    draw_badge (&self->canvas.canvas, at, "!",
                problem->severity == GW_SEVERITY_ERROR ? GW_INK_ERROR : GW_INK_WARNING,
                GW_INK_PAPER);
}

static void
draw_unit_marks (GwNetView *self, GwNetPlace place)
{
  const GwNetColumn *column = &self->picture.columns[place.column];
  GwNode *node =
      gw_net_get_node (self->picture.net, gw_trial_get_root (GW_TRIAL (self->trial)), place);
  GwPoint at = gw_net_column_locate (column, place.unit);
  GwCanvas *canvas = &self->canvas.canvas;

  draw_problem (self, place, at);
  if (gw_workspace_has_breakpoint (gw_trial_get_workspace (GW_TRIAL (self->trial)), node))
    canvas->box (canvas, (GwPoint){ at.x - column->radius, at.y - column->radius },
                 (GwPoint){ 10, 10 }, 5, &(GwPen){ GW_INK_ERROR, 1 });
}

static void
draw_marks (GwNetView *self, int index)
{
  const GwNetColumn *column = &self->picture.columns[index];
  GwNetPlace heading = { index, GW_NET_HEADING };
  GwBounds bounds = gw_net_view_get_bounds (self, (Hit){ HIT_PLACE, heading });

  draw_problem (self, heading, (GwPoint){ bounds.right - 2, bounds.top + 2 });
  if (is_hidden (self, index))
    for (HitKind kind = HIT_FEWER; kind <= HIT_MORE; kind++)
      draw_badge (&self->canvas.canvas,
                  gw_bounds_centre (gw_net_view_get_bounds (self, (Hit){ kind, heading })),
                  kind == HIT_MORE ? "+" : "−", GW_INK_PAPER, GW_INK_TEXT);
  else
    for (int unit = column->first; gw_net_column_shows (column, unit); unit++)
      draw_unit_marks (self, (GwNetPlace){ index, unit });
}

static void
gw_net_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwNetView *self = GW_NET_VIEW (widget);
  GwCanvas *canvas = &self->canvas.canvas;
  GwPoint size = { gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  GwNetLook look = { gw_net_trial_get_pass (self->trial), gw_net_trial_get_selected (self->trial),
                     gw_trial_is_following (GW_TRIAL (self->trial)) };

  self->canvas.dark = gw_style_is_dark ();
  self->canvas.high_contrast = gw_style_is_high_contrast ();
  self->canvas.cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, size.x, size.y));
  canvas->box (canvas, (GwPoint){ size.x / 2, size.y / 2 }, size, 0, &(GwPen){ GW_INK_PAPER, 1 });
  gw_net_picture_draw (&self->picture, canvas, &look);
  for (int i = 0; i < self->picture.n_columns; i++)
    draw_marks (self, i);
  g_clear_pointer (&self->canvas.cr, cairo_destroy);
}

static void
gw_net_view_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  GwNetView *self = GW_NET_VIEW (widget);
  GwNetPicture least = { NULL };

  gw_net_picture_arrange (&least, gw_net_trial_get_net (self->trial), &self->canvas.canvas,
                          (GwPoint){ 1, MIN_HEIGHT });
  *minimum = *natural =
      (int) (orientation == GTK_ORIENTATION_HORIZONTAL ? least.size.x : MIN_HEIGHT);
}

static void
gw_net_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  arrange (GW_NET_VIEW (widget));
  gtk_popover_present (GTK_POPOVER (GW_NET_VIEW (widget)->menu));
}

void
gw_net_view_scroll_column (GwNetView *self, int column, int first)
{
  self->picture.columns[column].first = first;
  arrange (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
bring_into_view (GwNetView *self, GwNetPlace place)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_VIEWPORT);
  const GwNetColumn *column = &self->picture.columns[place.column];
  GwBounds bounds;

  if (place.unit != GW_NET_HEADING)
    gw_net_view_scroll_column (self, place.column,
                               CLAMP (column->first, place.unit - column->n_shown + 1, place.unit));
  bounds = gw_net_view_get_bounds (self, (Hit){ HIT_PLACE, place });
  gtk_adjustment_clamp_page (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (viewport)),
                             bounds.left - KNOB_RADIUS, bounds.right + KNOB_RADIUS);
}

static char *
describe_place (GwNetView *self, GwNetPlace place)
{
  const GwNetPass *pass = gw_net_trial_get_pass (self->trial);
  const GwProblem *problem = find_problem (self, place);
  GString *text = g_string_new (NULL);
  g_autofree char *name = gw_net_name_place (self->picture.net, place);

  g_string_append (text, name);
  if (place.unit != GW_NET_HEADING)
    {
      g_autofree char *value = gw_net_pass_describe (pass, place);

      g_string_append_printf (text, " = %s", value);
    }
  if (place.unit != GW_NET_HEADING && place.column > 0)
    {
      const GwNetLayer *layer = &pass->net->layers[place.column - 1];

      g_string_append_c (text, '\n');
      g_string_append_printf (text, _ ("Bias: %.3g"),
                              GW_NET_WEIGHT (layer, layer->n_inputs, place.unit));
    }
  if (problem != NULL)
    g_string_append_printf (text, "\n%s", problem->message);
  return g_string_free (text, FALSE);
}

static void
on_changed (GwNetView *self)
{
  GwNetPlace place = gw_net_trial_get_selected (self->trial);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (place.column == self->followed.column && place.unit == self->followed.unit)
    return;

  self->followed = place;
  if (place.column >= 0)
    {
      g_autofree char *description = describe_place (self, place);

      bring_into_view (self, place);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      description, -1);
    }
}

static void
on_rebuilt (GwNetView *self)
{
  arrange (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static gboolean
gw_net_view_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  const char *const hints[] = { [HIT_COUNT] = _ ("Show the Next Units"),
                                [HIT_FEWER] = _ ("Remove a Unit"),
                                [HIT_MORE] = _ ("Add a Unit") };
  GwNetView *self = GW_NET_VIEW (widget);
  Hit hit = gw_net_view_pick (self, (GwPoint){ x, y });
  g_autofree char *text = hit.place.column >= 0 ? describe_place (self, hit.place) : NULL;

  gtk_tooltip_set_text (tooltip, hit.kind == HIT_PLACE ? text : hints[hit.kind]);
  return text != NULL;
}

gboolean
gw_net_view_locate (GwNetView *self, const char *name, graphene_rect_t *bounds)
{
  static const char *const kinds[] = { "heading", "count", "fewer", "more" };
  g_auto (GStrv) words = g_strsplit_set (name, ":,", 3);
  guint n_words = g_strv_length (words);
  Hit hit = { HIT_PLACE, GW_NET_NOWHERE };

  for (HitKind kind = HIT_PLACE; n_words == 2 && kind <= HIT_MORE; kind++)
    if (g_str_equal (words[0], kinds[kind]))
      hit = (Hit){ kind, { (int) g_ascii_strtoll (words[1], NULL, 10), GW_NET_HEADING } };
  if (n_words == 3 && g_str_equal (words[0], "unit"))
    hit.place = (GwNetPlace){ (int) g_ascii_strtoll (words[1], NULL, 10),
                              (int) g_ascii_strtoll (words[2], NULL, 10) };
  if (!gw_net_view_is_drawn (self, hit))
    return FALSE;

  GwPoint centre = gw_bounds_centre (gw_net_view_get_bounds (self, hit));

  graphene_rect_init (bounds, (float) centre.x - 1, (float) centre.y - 1, 2, 2);
  return TRUE;
}

static void
gw_net_view_dispose (GObject *object)
{
  GwNetView *self = GW_NET_VIEW (object);

  g_clear_pointer (&self->menu, gtk_widget_unparent);
  g_clear_object (&self->trial);
  gw_cairo_canvas_clear (&self->canvas);
  G_OBJECT_CLASS (gw_net_view_parent_class)->dispose (object);
}

static void
gw_net_view_class_init (GwNetViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_net_view_dispose;
  widget_class->snapshot = gw_net_view_snapshot;
  widget_class->measure = gw_net_view_measure;
  widget_class->size_allocate = gw_net_view_size_allocate;
  widget_class->query_tooltip = gw_net_view_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "netview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gw_net_view_class_add_input (widget_class);
}

static void
gw_net_view_init (GwNetView *self)
{
  gw_cairo_canvas_init (&self->canvas);
  self->followed = GW_NET_NOWHERE;
  gw_net_view_add_input (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Diagram of the network"), -1);
}

GtkWidget *
gw_net_view_new (GwNetTrial *trial)
{
  GwNetView *self = g_object_new (GW_TYPE_NET_VIEW, "focusable", TRUE, "has-tooltip", TRUE, NULL);

  self->trial = g_object_ref (trial);
  g_signal_connect_object (trial, "rebuilt", G_CALLBACK (on_rebuilt), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (trial, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_trial_get_workspace (GW_TRIAL (trial)), "problems-changed",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_workspace_get_debugger (gw_trial_get_workspace (GW_TRIAL (trial))),
                           "breakpoints-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  gw_redraw_with_style (self);
  arrange (self);
  return GTK_WIDGET (self);
}
