/* Draws what lies along a row: an agent's bands, or a plot. */

#include <math.h>

#include "gw-timeline-private.h"
#include "kit/chart/gw-plot.h"

/* In characters. */
#define LONG_NAME 24
/* In pixels. A band hides those that start within its least width, which bounds the work. */
#define MIN_BAND_WIDTH 3
#define MIN_LABEL_ROOM 22
#define LABEL_MARGIN 4
#define PLOT_MARGIN 4
#define STRIP_HEIGHT 4

#define RGB(hex)                                                                                   \
  {                                                                                                \
    ((hex) >> 16) / 255.0f, ((hex) >> 8 & 255) / 255.0f, ((hex) &255) / 255.0f, 1                  \
  }

/* Paul Tol's light scheme: distinct with any colour vision, and made to carry dark text. */
static const GdkRGBA state_colours[] = {
  RGB (0x77aadd), RGB (0xee8866), RGB (0xeedd88), RGB (0x44bb99),
  RGB (0xffaabb), RGB (0x99ddff), RGB (0xbbcc33), RGB (0xaaaa00),
};
static const GdkRGBA idle_colour = RGB (0xcccccc);
static const GdkRGBA label_colour = RGB (0x1a1a1a);
static const GdkRGBA fault_colour = RGB (0xa51d2d);
static const GdkRGBA fault_label_colour = RGB (0xffffff);

/* A behaviour's states take the colours in turn, and keep them while the window lasts. Each
 * behaviour starts elsewhere in the scheme. */
typedef struct
{
  guint next;
  GHashTable *numbers; /* by label */
} Palette;

static void
palette_free (gpointer palette)
{
  g_hash_table_unref (((Palette *) palette)->numbers);
  g_free (palette);
}

GHashTable *
gw_timeline_palettes_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, palette_free);
}

static GdkRGBA
get_band_colour (GwTimelineView *self, const GwBand *band)
{
  GwDocument *behaviour = band->node != NULL ? gw_node_get_document (band->node) : NULL;
  Palette *palette = g_hash_table_lookup (self->palettes, behaviour);
  gpointer number;

  if (band->has_stopped)
    return fault_colour;
  if (*band->label == '\0')
    return idle_colour;

  if (palette == NULL)
    {
      palette = g_new (Palette, 1);
      palette->next = 3 * g_hash_table_size (self->palettes);
      palette->numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_hash_table_insert (self->palettes, behaviour, palette);
    }
  if (!g_hash_table_lookup_extended (palette->numbers, band->label, NULL, &number))
    {
      number = GUINT_TO_POINTER (palette->next++);
      g_hash_table_insert (palette->numbers, g_strdup (band->label), number);
    }
  return state_colours[GPOINTER_TO_UINT (number) % G_N_ELEMENTS (state_colours)];
}

PangoLayout *
gw_timeline_lay_out_band (GwTimelineView *self, const GwBand *band, double room)
{
  g_autofree char *label = gw_band_describe (band);
  PangoLayout *layout = gw_timeline_lay_out (self, label, room, FALSE);

  if (!pango_layout_is_ellipsized (layout) || band->has_stopped || band->inner == NULL ||
      *band->inner == '\0')
    return layout;

  layout = gw_timeline_lay_out (self, band->inner, room, FALSE);
  /* The start of a long inner name, such as a rule's sentence, says less than the state. */
  if (pango_layout_is_ellipsized (layout) && g_utf8_strlen (band->inner, -1) > LONG_NAME)
    return gw_timeline_lay_out (self, label, room, FALSE);
  return layout;
}

static void
draw_band (const GwTimelineBrush *brush,
           const GwTimelineRow *row,
           const GwBand *band,
           double left,
           double right)
{
  double room = fmin (right, brush->width) - left - 2 * LABEL_MARGIN;
  double gap = right - left > 2 * MIN_BAND_WIDTH ? 1 : 0;

  gw_timeline_fill (brush, get_band_colour (brush->view, band), left, row->y + 2,
                    right - left - gap, row->height - 3);
  if (room >= MIN_LABEL_ROOM)
    gw_timeline_write (brush, gw_timeline_lay_out_band (brush->view, band, room),
                       band->has_stopped ? fault_label_colour : label_colour, left + LABEL_MARGIN,
                       row->y + row->height / 2 + 0.5);
}

static void
draw_old_bands (const GwTimelineBrush *brush, const GwTimelineRow *row)
{
  GwTimelineView *self = brush->view;
  guint64 tick = (guint64) fmax (gw_timeline_get_time (self, GW_NAMES_WIDTH), 0);
  double left = fmax (gw_timeline_get_x (self, (double) tick), GW_NAMES_WIDTH);
  double y = row->y + row->height + 1 - STRIP_HEIGHT;

  while (left < brush->width)
    {
      guint64 end;
      const GwBand *band = gw_timeline_find_old_band (self, row->object, tick, &end);
      double right = fmin (fmax (gw_timeline_get_x (self, (double) end), left + 1), brush->width);

      if (band != NULL)
        {
          gw_timeline_fill (brush, brush->paper, left, y - 1, right - left, STRIP_HEIGHT + 1);
          gw_timeline_fill (brush, gw_fade (get_band_colour (self, band), 0.8), left, y,
                            right - left, STRIP_HEIGHT);
        }
      left = right;
      tick = MAX (end, (guint64) fmax (gw_timeline_get_time (self, right), 0));
    }
}

void
gw_timeline_draw_bands (const GwTimelineBrush *brush, const GwTimelineRow *row)
{
  GwTimelineView *self = brush->view;
  guint64 last = gw_recording_get_end (gw_timeline_get_recording (self));
  double limit = gw_timeline_get_x (self, (double) last + 1);
  guint64 tick = gw_timeline_get_tick (self, GW_NAMES_WIDTH);
  double left = fmax (gw_timeline_get_x (self, (double) tick), GW_NAMES_WIDTH);

  while (tick <= last && left < fmin (limit, brush->width))
    {
      guint64 end;
      const GwBand *band = gw_timeline_find_band (self, row->object, tick, &end);
      double right = fmax (gw_timeline_get_x (self, (double) end), left + MIN_BAND_WIDTH);

      if (band != NULL)
        draw_band (brush, row, band, left, right);
      left = right;
      tick = MAX (end, gw_timeline_get_tick (self, right));
    }
  draw_old_bands (brush, row);
}

/* ---- Plots ---- */

typedef struct
{
  const GwSeries *series;
  guint64 first;
  guint64 last;
  GdkRGBA colour;
  gboolean is_dashed;
} Line;

static guint
list_lines (const GwTimelineBrush *brush, const GwSampler *sampler, Line *lines)
{
  GwRecording *recording = gw_timeline_get_recording (brush->view);
  guint64 first = gw_recording_get_first (recording);
  const GwSeries *previous = gw_sampler_get_previous (sampler);
  guint64 from, to, filled, goal;
  const GwSeries *filling = gw_sampler_get_filling (sampler, &filled, &goal);
  guint n_lines = 0;

  if (previous != NULL && gw_recording_get_previous_run (recording, &from, &to))
    lines[n_lines++] = (Line){ previous, MAX (from, first), to, gw_fade (brush->ink, 0.4), TRUE };
  if (filling != NULL)
    lines[n_lines++] = (Line){ filling, first, filled, brush->accent };
  lines[n_lines++] = (Line){ gw_sampler_get_series (sampler), first,
                             gw_recording_get_end (recording), brush->accent };
  return n_lines;
}

static PangoLayout *
lay_out_limit (const GwTimelineBrush *brush, const GwChosenPlot *plot, double value)
{
  g_autofree char *text = gw_chosen_plot_describe (plot, value);

  return g_object_ref (gw_timeline_lay_out (brush->view, text, GW_NAMES_WIDTH, FALSE));
}

static void
write_limit (const GwTimelineBrush *brush, PangoLayout *layout, double right, double y)
{
  double width = gw_layout_get_width (layout);

  gw_timeline_fill (brush, gw_fade (brush->paper, 0.8), right - width - 2, y - 7, width + 4, 14);
  gw_timeline_write (brush, layout, gw_fade (brush->ink, 0.75), right - width, y);
}

/* At the right edge, unless the playhead is in the way. */
static void
write_scale (const GwTimelineBrush *brush, const GwTimelineRow *row, const GwPlot *plot)
{
  GwRecording *recording = gw_timeline_get_recording (brush->view);
  g_autoptr (PangoLayout) high = lay_out_limit (brush, row->plot, plot->high);
  g_autoptr (PangoLayout) low = lay_out_limit (brush, row->plot, plot->low);
  double width = MAX (gw_layout_get_width (high), gw_layout_get_width (low));
  double playhead = gw_timeline_get_x (brush->view, (double) gw_recording_get_present (recording));
  double right = brush->width - 2 * GW_AXIS_MARGIN;

  if (playhead > right - width - LABEL_MARGIN && playhead < right + LABEL_MARGIN)
    right -= width + 2 * LABEL_MARGIN;
  write_limit (brush, high, right, row->y + row->height * 0.28);
  write_limit (brush, low, right, row->y + row->height * 0.74);
}

/* Its scale fits what is in view. */
void
gw_timeline_draw_plot (const GwTimelineBrush *brush, const GwTimelineRow *row)
{
  GwTimelineView *self = brush->view;
  GwPlot plot = {
    GRAPHENE_RECT_INIT (GW_NAMES_WIDTH, row->y + PLOT_MARGIN, brush->width - GW_NAMES_WIDTH,
                        row->height - 2 * PLOT_MARGIN),
    gw_timeline_get_time (self, GW_NAMES_WIDTH),
    self->ticks_per_pixel,
    row->plot->is_boolean ? 0 : INFINITY,
    row->plot->is_boolean ? 1 : -INFINITY,
  };
  guint64 first_shown = (guint64) fmax (plot.left_step, 0);
  guint64 last_shown = (guint64) fmax (gw_timeline_get_time (self, brush->width), 0);
  Line lines[3];
  guint n_lines = list_lines (brush, row->plot->sampler, lines);

  for (guint i = 0; i < n_lines; i++)
    gw_series_widen_range (lines[i].series, MAX (lines[i].first, first_shown),
                           MIN (lines[i].last, last_shown), &plot.low, &plot.high);

  gw_timeline_fill (brush, gw_fade (brush->ink, 0.05), GW_NAMES_WIDTH, row->y + 2, brush->width,
                    row->height - 3);
  if (plot.low > plot.high)
    return;

  for (guint i = 0; i < n_lines; i++)
    {
      plot.is_dashed = lines[i].is_dashed;
      gw_plot_draw (&plot, brush->snapshot, lines[i].series, lines[i].first, lines[i].last,
                    &lines[i].colour);
    }
  if (plot.low < plot.high)
    write_scale (brush, row, &plot);
}
