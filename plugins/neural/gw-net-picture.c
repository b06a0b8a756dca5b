#include "gw-net-picture.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MARGIN 8.0
#define HEADING_HEIGHT 38.0
#define MIN_HEADING_WIDTH 68.0
#define MAX_HEADING_WIDTH 96.0
#define UNITS_TOP (MARGIN + HEADING_HEIGHT + 10)
#define LABEL_GAP 7.0
#define MIN_LABEL_WIDTH 64.0
#define MAX_LABEL_WIDTH 170.0
#define LABEL_SHARE 0.22 /* of the width, at most, for the labels of each side */
#define MAX_RADIUS 13.0
#define LABEL_MARGINS (LABEL_GAP + MAX_RADIUS + MARGIN)
/* From one column to the next. */
#define MIN_STEP 72.0
#define USUAL_STEP 190.0
#define MAX_STEP 280.0
/* From one unit to the next. */
#define MIN_HIDDEN_PITCH 13.0
#define MIN_PITCH 18.0
#define TWO_LINE_PITCH 30.0
#define USUAL_PITCH 38.0
#define MAX_PITCH 56.0
#define MIN_ROWS 3
#define MAX_USUAL_ROWS 32
/* Between two columns. More would be a smear, and slow. */
#define MAX_LINES 400
#define N_STRENGTHS 256

static const GwLettering name_lettering = { GW_INK_TEXT, 12, FALSE, 0.5, MAX_LABEL_WIDTH };
static const GwLettering detail_lettering = { GW_INK_DETAIL, 11, FALSE, 0.5, MAX_LABEL_WIDTH };

guint
gw_net_find_output (const GwNet *net, guint unit)
{
  guint i = 0;

  while (i < net->n_outputs && unit >= net->outputs[i].first_unit + net->outputs[i].n_units)
    i++;
  return i;
}

/* NULL unless the place is a unit of one. */
static const GwNetOutput *
get_output (const GwNet *net, GwNetPlace place)
{
  guint index = place.column == (int) net->n_layers && place.unit >= 0
                    ? gw_net_find_output (net, (guint) place.unit)
                    : net->n_outputs;

  return index < net->n_outputs ? &net->outputs[index] : NULL;
}

static char *
name_output_unit (const GwNetOutput *output, guint index)
{
  const char *steering[2][2] = { { C_ ("steering", "turn"), C_ ("steering", "speed") },
                                 { C_ ("steering", "east"), C_ ("steering", "south") } };

  if (output->kind == GW_NET_STEER)
    return g_strdup (steering[output->by_direction ? 1 : 0][index]);
  return g_strdup (output->kind == GW_NET_CLASS ? output->classes[index] : output->name);
}

char *
gw_net_name_place (const GwNet *net, GwNetPlace place)
{
  const GwNetOutput *output = get_output (net, place);

  if (output != NULL)
    return name_output_unit (output, (guint) place.unit - output->first_unit);
  if (place.column == 0 && place.unit >= 0)
    return g_strdup (net->inputs[place.unit].name);
  if (place.column == 0)
    return g_strdup (_ ("Inputs"));
  if (place.unit >= 0)
    return g_strdup_printf (_ ("Unit %d of layer %d"), place.unit + 1, place.column);
  if (place.column == (int) net->n_layers)
    return g_strdup (_ ("Outputs"));
  return g_strdup_printf (_ ("Layer %d"), place.column);
}

double
gw_net_input_unscale (const GwNetInput *input, float seen)
{
  return (input->scale != 0 ? seen / input->scale : 0) + input->offset;
}

static char *
format_value (double value)
{
  if (fabs (value) < 0.005)
    return g_strdup ("0");
  return g_strdup_printf (fabs (value) < 100   ? "%.2f"
                          : fabs (value) < 1e6 ? "%.0f"
                                               : "%.2g",
                          value);
}

char *
gw_net_pass_describe (const GwNetPass *pass, GwNetPlace place)
{
  const GwNet *net = pass->net;
  const GwNetOutput *output = get_output (net, place);
  float activation = pass->values[place.column][place.unit];

  if (place.column == 0)
    return format_value (gw_net_input_unscale (&net->inputs[place.unit], activation));
  if (output == NULL || output->kind == GW_NET_CLASS || output->kind == GW_NET_ACTION)
    return format_value (activation);

  guint index = (guint) (output - net->outputs);
  GwValue value = gw_net_pass_get_output (pass, index);

  if (output->kind == GW_NET_STEER)
    {
      GwPoint wish = gw_net_steering_read (pass, index);

      if ((guint) place.unit > output->first_unit)
        return format_value (wish.y);
      return output->by_direction ? format_value (wish.x)
                                  : g_strdup_printf (_ ("%.0f°/s"), round (wish.x) + 0.0);
    }
  if (output->kind == GW_NET_BOOLEAN)
    return g_strdup (value.as.boolean ? _ ("yes") : _ ("no"));
  return format_value (value.as.number);
}

/* The line under a label: its value, or with none to show, what it is tied to. Or NULL. */
static char *
describe (const GwNet *net, const GwNetPass *pass, GwNetPlace place)
{
  const GwNetOutput *output = get_output (net, place);
  g_autofree char *name = gw_net_name_place (net, place);
  const char *tie = NULL;

  if (pass != NULL)
    return gw_net_pass_describe (pass, place);
  if (place.column == 0)
    tie = net->inputs[place.unit].from;
  else if (output != NULL && output->kind == GW_NET_ACTION)
    tie = output->action;
  else if (output != NULL)
    tie = output->kind >= GW_NET_CLASS ? output->name : output->to;
  return g_strcmp0 (tie, name) != 0 ? g_strdup (tie) : NULL;
}

gboolean
gw_net_column_shows (const GwNetColumn *column, int unit)
{
  return unit >= column->first && unit < column->first + column->n_shown;
}

GwPoint
gw_net_column_locate (const GwNetColumn *column, int unit)
{
  if (unit == GW_NET_HEADING)
    return column->heading;
  return (GwPoint){ column->x, column->top + (unit - column->first) * column->pitch };
}

static void
arrange_units (GwNetColumn *column, double height, double min_pitch)
{
  int n_rows = MIN (column->n_units, MAX ((int) (height / min_pitch), MIN_ROWS));

  column->n_shown = n_rows < column->n_units ? n_rows - 1 : n_rows;
  column->first = CLAMP (column->first, 0, column->n_units - column->n_shown);
  column->pitch = CLAMP (height / MAX (n_rows, 1), min_pitch, MAX_PITCH);
  column->radius = MIN (column->pitch * 0.38, MAX_RADIUS);
  column->top = UNITS_TOP + (height - (n_rows - 1) * column->pitch) / 2;
}

/* Values take the place of ties, and get no room of their own: the columns would jump about. */
static void
measure_labels (GwNetPicture *picture, int index, GwCanvas *canvas, double room)
{
  GwNetColumn *column = &picture->columns[index];
  double width = 0;

  for (int unit = column->first; gw_net_column_shows (column, unit); unit++)
    {
      GwNetPlace place = { index, unit };
      g_autofree char *name = gw_net_name_place (picture->net, place);
      g_autofree char *tie = room == 0 ? describe (picture->net, NULL, place) : NULL;
      double own = canvas->measure_text (canvas, name, &name_lettering) * 1.15;

      width = fmax (width, column->pitch < TWO_LINE_PITCH ? own + MIN_LABEL_WIDTH / 1.5 : own);
      if (tie != NULL)
        width = fmax (width, canvas->measure_text (canvas, tie, &detail_lettering) + 2);
    }
  if (room > 0)
    {
      double spare = (room - MIN_STEP * (picture->n_columns - 1)) / 2 - LABEL_MARGINS;

      width = fmin (width, fmin (room * LABEL_SHARE, spare));
    }
  column->label_width = CLAMP (width, MIN_LABEL_WIDTH, MAX_LABEL_WIDTH);
}

static double
choose_height (const GwNetPicture *picture)
{
  int n_rows = MIN_ROWS;

  for (int i = 0; i < picture->n_columns; i++)
    {
      gboolean has_labels = i == 0 || i == picture->n_columns - 1;

      n_rows = MAX (n_rows, picture->columns[i].n_units / (has_labels ? 1 : 2));
    }
  return MIN (n_rows, MAX_USUAL_ROWS) * USUAL_PITCH;
}

void
gw_net_picture_arrange (GwNetPicture *picture, const GwNet *net, GwCanvas *canvas, GwPoint room)
{
  int last = (int) net->n_layers;

  picture->net = net;
  picture->n_columns = last + 1;
  for (int i = 0; i <= last; i++)
    picture->columns[i].n_units = (int) (i == 0      ? net->n_inputs
                                         : i == last ? net->n_output_units
                                                     : net->layers[i - 1].size);

  double height = room.y > 0 ? fmax (room.y - UNITS_TOP - MARGIN, MIN_ROWS * MIN_PITCH)
                             : choose_height (picture);

  for (int i = 0; i <= last; i++)
    {
      gboolean is_hidden = i > 0 && i < last;

      arrange_units (&picture->columns[i], height, is_hidden ? MIN_HIDDEN_PITCH : MIN_PITCH);
      picture->columns[i].label_width = 0;
      if (!is_hidden)
        measure_labels (picture, i, canvas, room.x);
    }

  double left = picture->columns[0].label_width + LABEL_MARGINS;
  double right = picture->columns[last].label_width + LABEL_MARGINS;
  double step =
      room.x > 0 ? CLAMP ((room.x - left - right) / last, MIN_STEP, MAX_STEP) : USUAL_STEP;
  double width = left + step * last + right;

  picture->size = (GwPoint){ fmax (width, room.x), UNITS_TOP + height + MARGIN };
  for (int i = 0; i <= last; i++)
    {
      GwNetColumn *column = &picture->columns[i];

      column->x = round ((picture->size.x - width) / 2 + left + i * step);
      column->heading = (GwPoint){ column->x, MARGIN + HEADING_HEIGHT / 2 };
      column->heading_size =
          (GwPoint){ CLAMP (step - 20, MIN_HEADING_WIDTH, MAX_HEADING_WIDTH), HEADING_HEIGHT };
    }
}

/* The largest weight in sight, and the share of it that a line needs to be among those drawn. */
static double
survey_weights (const GwNetLayer *layer, const GwNetColumn *from, double *least_strength)
{
  const GwNetColumn *to = from + 1;
  guint counts[N_STRENGTHS + 1] = { 0 };
  double largest = 1e-6;
  int strength = N_STRENGTHS;

  for (int i = from->first; gw_net_column_shows (from, i); i++)
    for (int unit = to->first; gw_net_column_shows (to, unit); unit++)
      largest = fmax (largest, fabsf (GW_NET_WEIGHT (layer, i, unit)));
  for (int i = from->first; gw_net_column_shows (from, i); i++)
    for (int unit = to->first; gw_net_column_shows (to, unit); unit++)
      counts[(int) (fabsf (GW_NET_WEIGHT (layer, i, unit)) / largest * N_STRENGTHS)]++;

  for (guint total = counts[strength]; strength > 0 && total + counts[strength - 1] <= MAX_LINES;)
    total += counts[--strength];
  *least_strength = (double) strength / N_STRENGTHS;
  return largest;
}

static gboolean
is_at (GwNetPlace place, int column, int unit)
{
  return place.column == column && place.unit == unit;
}

/* Those that lead into a column. A selected unit's stand out. */
static void
draw_weights (const GwNetPicture *picture, GwCanvas *canvas, const GwNetLook *look, int index)
{
  const GwNet *net = look->pass != NULL ? look->pass->net : picture->net;
  const GwNetLayer *layer = &net->layers[index - 1];
  const GwNetColumn *from = &picture->columns[index - 1], *to = from + 1;
  double least_strength;
  double largest = survey_weights (layer, from, &least_strength);
  double widest = from->n_shown * to->n_shown > 100 ? 1.8 : 3.2;

  for (int i = from->first; gw_net_column_shows (from, i); i++)
    for (int unit = to->first; gw_net_column_shows (to, unit); unit++)
      {
        float weight = GW_NET_WEIGHT (layer, i, unit);
        double strength = fabsf (weight) / largest;
        gboolean is_picked =
            is_at (look->selected, index - 1, i) || is_at (look->selected, index, unit);
        GwPen pen = { weight < 0   ? GW_INK_NEGATIVE
                      : weight > 0 ? GW_INK_POSITIVE
                                   : GW_INK_LINE,
                      0.2 + 0.6 * strength, 0.5 + widest * strength, weight < 0 };

        if (look->selected.unit != GW_NET_HEADING)
          pen.opacity = is_picked ? 0.95 : pen.opacity * 0.25;
        if (is_picked || strength >= least_strength)
          canvas->line (canvas, gw_net_column_locate (from, i), gw_net_column_locate (to, unit),
                        &pen);
      }
}

static void
draw_disc (GwCanvas *canvas, GwPoint centre, double radius, GwPen pen)
{
  canvas->box (canvas, centre, (GwPoint){ 2 * radius, 2 * radius }, radius, &pen);
}

/* On the lines of the selected unit, at their far ends, where they are furthest apart. */
static void
draw_figures (const GwNetPicture *picture, GwCanvas *canvas, const GwNetLook *look, int other)
{
  const GwNet *net = look->pass != NULL ? look->pass->net : picture->net;
  GwNetPlace own = look->selected;
  const GwNetColumn *column = &picture->columns[other];
  GwPoint start = gw_net_column_locate (&picture->columns[own.column], own.unit);
  GwLettering lettering = { GW_INK_TEXT, 10, FALSE, 0.5, MAX_LABEL_WIDTH };
  double share = 1 - (column->radius + 22) / fabs (column->x - start.x);

  if (column->pitch * share < lettering.size + 2)
    return;
  for (int unit = column->first; gw_net_column_shows (column, unit); unit++)
    {
      GwPoint end = gw_net_column_locate (column, unit);
      GwPoint at = { start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share };
      g_autofree char *text = format_value (
          other < own.column ? GW_NET_WEIGHT (&net->layers[other], unit, own.unit)
                             : GW_NET_WEIGHT (&net->layers[own.column], own.unit, unit));

      canvas->box (canvas, at, (GwPoint){ canvas->measure_text (canvas, text, &lettering) + 5, 12 },
                   3, &(GwPen){ GW_INK_PAPER, 0.9 });
      canvas->text (canvas, at, text, &lettering);
    }
}

static gboolean
is_winner (const GwNetPass *pass, GwNetPlace place)
{
  const GwNetOutput *output = pass != NULL ? get_output (pass->net, place) : NULL;

  if (output == NULL || output->kind == GW_NET_NUMBER || output->kind == GW_NET_STEER)
    return FALSE;

  GwValue value = gw_net_pass_get_output (pass, (guint) (output - pass->net->outputs));

  return output->kind == GW_NET_CLASS
             ? g_str_equal (value.as.string,
                            output->classes[(guint) place.unit - output->first_unit])
             : value.as.boolean;
}

static void
draw_label (const GwNetPicture *picture, GwCanvas *canvas, const GwNetLook *look, GwNetPlace place)
{
  const GwNetColumn *column = &picture->columns[place.column];
  g_autofree char *name = gw_net_name_place (picture->net, place);
  g_autofree char *detail = describe (picture->net, look->pass, place);
  GwPoint at = gw_net_column_locate (column, place.unit);
  double outwards = place.column == 0 ? -1 : 1;
  GwLettering lettering = name_lettering, small = detail_lettering;

  at.x += outwards * (column->radius + LABEL_GAP);
  lettering.align = small.align = place.column == 0 ? 1 : 0;
  lettering.max_width = small.max_width = column->label_width;
  lettering.bold = is_winner (look->pass, place);
  if (detail != NULL && column->pitch >= TWO_LINE_PITCH)
    {
      canvas->text (canvas, (GwPoint){ at.x, at.y + 7 }, detail, &small);
      at.y -= 7;
    }
  else if (detail != NULL && look->pass != NULL)
    {
      small.max_width = MIN_LABEL_WIDTH / 1.5 - 2;
      canvas->text (canvas, at, detail, &small);
      at.x += outwards * small.max_width;
      lettering.max_width -= small.max_width;
    }
  canvas->text (canvas, at, name, &lettering);
}

/* The disc within a unit grows with its activation, and has a minus sign below zero. */
static void
draw_unit (const GwNetPicture *picture, GwCanvas *canvas, const GwNetLook *look, GwNetPlace place)
{
  const GwNetColumn *column = &picture->columns[place.column];
  GwPoint centre = gw_net_column_locate (column, place.unit);
  float activation = look->pass != NULL ? look->pass->values[place.column][place.unit] : 0;
  double reach = column->radius * sqrt (fmin (fabsf (activation), 1));
  GwInk ink = look->is_live ? GW_INK_ACTIVE : GW_INK_POSITIVE;

  draw_disc (canvas, centre, column->radius, (GwPen){ GW_INK_PAPER, 1 });
  draw_disc (canvas, centre, reach, (GwPen){ activation < 0 ? GW_INK_NEGATIVE : ink, 1 });
  if (activation < 0)
    canvas->line (canvas, (GwPoint){ centre.x - reach * 0.6, centre.y },
                  (GwPoint){ centre.x + reach * 0.6, centre.y },
                  &(GwPen){ GW_INK_PAPER, 1, reach / 4 });
  draw_disc (canvas, centre, column->radius,
             is_winner (look->pass, place) ? (GwPen){ GW_INK_TEXT, 1, 3 }
                                           : (GwPen){ GW_INK_LINE, 1, 1.2 });
  if (is_at (look->selected, place.column, place.unit))
    draw_disc (canvas, centre, column->radius + 3.5, (GwPen){ GW_INK_ACCENT, 1, 2 });
  if (column->label_width > 0)
    draw_label (picture, canvas, look, place);
}

static void
draw_heading (const GwNetPicture *picture, GwCanvas *canvas, const GwNetLook *look, int index)
{
  const GwNetColumn *column = &picture->columns[index];
  g_autofree char *name = gw_net_name_place (picture->net, (GwNetPlace){ index, GW_NET_HEADING });
  g_autofree char *detail = NULL;
  GwLettering lettering = name_lettering, small = detail_lettering;

  if (index == 0)
    detail = g_strdup_printf ("%d", column->n_units);
  else
    detail = g_strdup_printf (
        "%d · %s", column->n_units,
        _ (gw_net_activation_choices[picture->net->layers[index - 1].activation].label));
  lettering.bold = TRUE;
  lettering.max_width = small.max_width = column->heading_size.x - 2;

  canvas->box (canvas, column->heading, column->heading_size, 8, &(GwPen){ GW_INK_PANEL, 1 });
  canvas->box (canvas, column->heading, column->heading_size, 8,
               is_at (look->selected, index, GW_NET_HEADING) ? &(GwPen){ GW_INK_ACCENT, 1, 2 }
                                                             : &(GwPen){ GW_INK_LINE, 0.6, 1 });
  canvas->text (canvas, (GwPoint){ column->x, column->heading.y - 8 }, name, &lettering);
  canvas->text (canvas, (GwPoint){ column->x, column->heading.y + 8 }, detail, &small);
}

static void
draw_count (const GwNetColumn *column, GwCanvas *canvas)
{
  int end = column->first + column->n_shown;
  GwPoint place = gw_net_column_locate (column, end);
  g_autofree char *text =
      g_strdup_printf (_ ("%d–%d of %d"), column->first + 1, end, column->n_units);

  canvas->text (canvas, (GwPoint){ place.x, place.y + 2 }, text, &detail_lettering);
}

void
gw_net_picture_draw (const GwNetPicture *picture, GwCanvas *canvas, const GwNetLook *look)
{
  GwNetPlace selected = look->selected;

  for (int i = 1; i < picture->n_columns; i++)
    draw_weights (picture, canvas, look, i);
  for (int i = 0; i < picture->n_columns; i++)
    {
      const GwNetColumn *column = &picture->columns[i];

      draw_heading (picture, canvas, look, i);
      for (int unit = column->first; gw_net_column_shows (column, unit); unit++)
        draw_unit (picture, canvas, look, (GwNetPlace){ i, unit });
      if (column->n_shown < column->n_units)
        draw_count (column, canvas);
      if (ABS (i - selected.column) == 1 && selected.unit != GW_NET_HEADING &&
          gw_net_column_shows (&picture->columns[selected.column], selected.unit))
        draw_figures (picture, canvas, look, i);
    }
}

static GwPoint
draw_document (const GwDocument *document, GwCanvas *canvas)
{
  g_autoptr (GwNet) net = gw_net_read (gw_document_get_root (document), NULL);
  GwNetPicture picture = { NULL };

  gw_net_picture_arrange (&picture, net, canvas, (GwPoint){ 0, 0 });
  gw_net_picture_draw (&picture, canvas, &(GwNetLook){ .selected = GW_NET_NOWHERE });
  return picture.size;
}

const GwPictureTable gw_net_picture_table = { draw_document };
