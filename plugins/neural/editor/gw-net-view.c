#include "gw-net-view.h"

#include <glib/gi18n-lib.h>

#include "gw-net-edits.h"
#include "gw-net-menu.h"
#include "kit/gw-accessible.h"
#include "kit/gw-commands.h"
#include "kit/why/gw-debugger.h"
#include "kit/why/gw-node-status.h"
#include "render/diagram/gw-diagram-geometry.h"
#include "render/gw-cairo-canvas.h"

#define MIN_HEIGHT 150
#define KNOB_RADIUS 8.0
#define COUNT_WIDTH 70
#define WHEEL_ROWS 3

typedef enum
{
  HIT_PLACE,
  HIT_COUNT, /* the line under a column that does not fit */
  HIT_FEWER,
  HIT_MORE,
} HitKind;

typedef struct
{
  HitKind kind;
  GwNetPlace place;
} Hit;

struct _GwNetView
{
  GtkWidget parent_instance;

  GwNetTrial *trial;
  GwCairoCanvas canvas;
  GwNetPicture picture;
  GwNetPlace followed; /* the selection, when it was last brought into view */
  GwPoint pointer;
  GtkWidget *menu;
};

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

static GwBounds
get_bounds (GwNetView *self, Hit hit)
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

static gboolean
is_drawn (GwNetView *self, Hit hit)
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

static Hit
pick (GwNetView *self, GwPoint point)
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
        if (is_drawn (self, hits[h]) && gw_bounds_hold (get_bounds (self, hits[h]), point))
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
  GwBounds bounds = get_bounds (self, (Hit){ HIT_PLACE, heading });

  draw_problem (self, heading, (GwPoint){ bounds.right - 2, bounds.top + 2 });
  if (is_hidden (self, index))
    for (HitKind kind = HIT_FEWER; kind <= HIT_MORE; kind++)
      draw_badge (&self->canvas.canvas,
                  gw_bounds_centre (get_bounds (self, (Hit){ kind, heading })),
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

static void
scroll_column (GwNetView *self, int column, int first)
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
    scroll_column (self, place.column,
                   CLAMP (column->first, place.unit - column->n_shown + 1, place.unit));
  bounds = get_bounds (self, (Hit){ HIT_PLACE, place });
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
  Hit hit = pick (self, (GwPoint){ x, y });
  g_autofree char *text = hit.place.column >= 0 ? describe_place (self, hit.place) : NULL;

  gtk_tooltip_set_text (tooltip, hit.kind == HIT_PLACE ? text : hints[hit.kind]);
  return text != NULL;
}

static GMenuModel *
make_menu (GtkWidget *widget)
{
  return gw_net_menu_new (GW_NET_VIEW (widget)->trial, widget);
}

static void
show_menu (GwNetView *self, GwPoint point)
{
  g_autoptr (GMenuModel) menu = make_menu (GTK_WIDGET (self));

  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->menu), menu);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu),
                               &(GdkRectangle){ (int) point.x, (int) point.y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static void
show_menu_at_selection (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwNetView *self = GW_NET_VIEW (widget);
  Hit hit = { HIT_PLACE, gw_net_trial_get_selected (self->trial) };

  show_menu (self, is_drawn (self, hit) ? gw_bounds_centre (get_bounds (self, hit))
                                        : self->picture.columns[0].heading);
}

static void
on_pressed (GwNetView *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gw_trial_update (GW_TRIAL (self->trial));

  Hit hit = pick (self, (GwPoint){ x, y });
  guint button = gtk_gesture_single_get_current_button (gesture);

  if (hit.kind == HIT_COUNT && button == GDK_BUTTON_PRIMARY)
    {
      const GwNetColumn *column = &self->picture.columns[hit.place.column];
      int next = column->first + column->n_shown;

      scroll_column (self, hit.place.column, next < column->n_units ? next : 0);
      return;
    }

  gw_net_trial_select (self->trial, hit.place);
  if (hit.kind != HIT_PLACE && button == GDK_BUTTON_PRIMARY)
    gtk_widget_activate_action (GTK_WIDGET (self), "net.resize", "i",
                                hit.kind == HIT_MORE ? 1 : -1);
}

/* On release, since the press would take the focus back from the inspector or the menu. */
static void
on_released (GwNetView *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  Hit hit = pick (self, (GwPoint){ x, y });

  if (gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY)
    show_menu (self, (GwPoint){ x, y });
  else if (n_presses == 2 && hit.kind == HIT_PLACE && hit.place.column >= 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "net.edit", NULL);
}

static void
on_motion (GwNetView *self, double x, double y)
{
  self->pointer = (GwPoint){ x, y };
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   pick (self, self->pointer).kind != HIT_PLACE ? "pointer" : NULL);
}

static gboolean
on_scroll (GwNetView *self, double dx, double dy)
{
  const GwNetColumn *columns = self->picture.columns;
  int nearest = 0;

  for (int i = 1; i < self->picture.n_columns; i++)
    if (fabs (columns[i].x - self->pointer.x) < fabs (columns[nearest].x - self->pointer.x))
      nearest = i;
  if (columns[nearest].n_shown == columns[nearest].n_units)
    return GDK_EVENT_PROPAGATE;
  scroll_column (self, nearest, columns[nearest].first + (int) dy * WHEEL_ROWS);
  return GDK_EVENT_STOP;
}

/* Sideways it goes to the unit that is most nearly level. */
static void
move_selection (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwNetView *self = GW_NET_VIEW (widget);
  int across, down;

  g_variant_get (parameter, "(ii)", &across, &down);
  gw_trial_update (GW_TRIAL (self->trial));

  GwNetPlace from = gw_net_trial_get_selected (self->trial);
  GwNetPlace to = { CLAMP (from.column + across, 0, self->picture.n_columns - 1),
                    from.unit + down };
  const GwNetColumn *column = &self->picture.columns[to.column];

  if (to.column != from.column && from.unit != GW_NET_HEADING)
    {
      double y = gw_net_column_locate (&self->picture.columns[from.column], from.unit).y;
      int row = (int) round ((y - column->top) / column->pitch);

      to.unit = column->first + MAX (MIN (row, column->n_shown - 1), 0);
    }
  to.unit = CLAMP (to.unit, GW_NET_HEADING, column->n_units - 1);
  gw_net_trial_select (self->trial, to);
}

static void
select_nothing (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gw_net_trial_select (GW_NET_VIEW (widget)->trial, GW_NET_NOWHERE);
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
  if (!is_drawn (self, hit))
    return FALSE;

  GwPoint centre = gw_bounds_centre (get_bounds (self, hit));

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
add_bindings (GtkWidgetClass *klass)
{
  /* clang-format off */
  static const struct { guint key; int across; int down; } moves[] = {
    { GDK_KEY_Left, -1, 0 }, { GDK_KEY_Right, 1, 0 }, { GDK_KEY_Up, 0, -1 }, { GDK_KEY_Down, 0, 1 },
    { GDK_KEY_Page_Up, 0, -10 }, { GDK_KEY_Page_Down, 0, 10 },
    { GDK_KEY_Home, 0, -GW_NET_MAX_UNITS }, { GDK_KEY_End, 0, GW_NET_MAX_UNITS },
  };
  static const struct { guint key; const char *action; } plain[] = {
    { GDK_KEY_Insert, "net.insert" }, { GDK_KEY_Delete, "net.remove" },
    { GDK_KEY_Return, "net.edit" }, { GDK_KEY_F2, "net.edit" },
    { GDK_KEY_a, "net.next-activation" }, { GDK_KEY_Escape, "view.select-nothing" },
    { GDK_KEY_Menu, "view.menu" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    gtk_widget_class_add_binding_action (klass, moves[i].key, 0, "view.move", "(ii)",
                                         moves[i].across, moves[i].down);
  for (gsize i = 0; i < G_N_ELEMENTS (plain); i++)
    gtk_widget_class_add_binding_action (klass, plain[i].key, 0, plain[i].action, NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_F10, GDK_SHIFT_MASK, "view.menu", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_equal, 0, "net.resize", "i", 1);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_KP_Add, 0, "net.resize", "i", 1);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_plus, 0, "net.resize", "i", 1);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_minus, 0, "net.resize", "i", -1);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_KP_Subtract, 0, "net.resize", "i", -1);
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
  gtk_widget_class_install_action (widget_class, "view.move", "(ii)", move_selection);
  gtk_widget_class_install_action (widget_class, "view.select-nothing", NULL, select_nothing);
  gtk_widget_class_install_action (widget_class, "view.menu", NULL, show_menu_at_selection);
  add_bindings (widget_class);
}

static void
gw_net_view_init (GwNetView *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *wheel = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  gw_cairo_canvas_init (&self->canvas);
  self->followed = GW_NET_NOWHERE;
  gw_widget_offer_menu (GTK_WIDGET (self), make_menu);
  self->menu = gtk_popover_menu_new_from_model (NULL);
  gtk_popover_set_has_arrow (GTK_POPOVER (self->menu), FALSE);
  gtk_popover_set_position (GTK_POPOVER (self->menu), GTK_POS_RIGHT);
  gtk_widget_set_valign (self->menu, GTK_ALIGN_START);
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), wheel);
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
