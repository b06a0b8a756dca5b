/* Draws the timeline: the names, the rows beside them, and the playhead over all. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-timeline-private.h"
#include "kit/gw-dialogs.h"

#define NAME_MARGIN 22
#define NAME_ROOM (GW_NAMES_WIDTH - NAME_MARGIN - 6)

static void
write_name (const GwTimelineBrush *brush, const GwTimelineRow *row)
{
  GwTimelineView *self = brush->view;
  gboolean is_watched = row->object == self->watched;
  gboolean is_there = gw_world_has_object (gw_workspace_get_world (self->workspace), row->object);
  double y = row->y + row->height / 2;

  if (is_watched)
    gw_timeline_write (brush, gw_timeline_lay_out (self, "▸", NAME_MARGIN, TRUE), brush->accent, 9,
                       y);
  gw_timeline_write (
      brush,
      gw_timeline_lay_out (self, gw_timeline_get_row_name (self, row), NAME_ROOM, is_watched),
      gw_fade (brush->ink, is_there ? 1 : 0.55), NAME_MARGIN, y);
}

static char *
describe_plot (GwTimelineView *self, const GwChosenPlot *plot)
{
  GwRecording *recording = gw_timeline_get_recording (self);
  guint64 first = gw_recording_get_first (recording), filled, goal;

  if (gw_sampler_get_filling (plot->sampler, &filled, &goal) != NULL && goal > first)
    return g_strdup_printf (_ ("Filling in… %u%%"),
                            (guint) ((MAX (filled, first) - first) * 100 / (goal - first)));
  return gw_chosen_plot_describe (plot,
                                  gw_chosen_plot_get (plot, gw_recording_get_present (recording)));
}

static void
write_plot_name (const GwTimelineBrush *brush, const GwTimelineRow *row)
{
  GwTimelineView *self = brush->view;
  g_autofree char *value = describe_plot (self, row->plot);
  double room = NAME_ROOM - GW_UNPLOT_WIDTH;
  PangoLayout *cross;

  gw_timeline_write (brush, gw_timeline_lay_out (self, row->plot->title, room, FALSE), brush->ink,
                     NAME_MARGIN, row->y + row->height * 0.3);
  gw_timeline_write (brush, gw_timeline_lay_out (self, value, room, TRUE), brush->accent,
                     NAME_MARGIN, row->y + row->height * 0.7);
  cross = gw_timeline_lay_out (self, "✕", GW_UNPLOT_WIDTH, FALSE);
  gw_timeline_write (brush, cross, gw_fade (brush->ink, 0.7),
                     GW_NAMES_WIDTH - (GW_UNPLOT_WIDTH + gw_layout_get_width (cross)) / 2.0,
                     row->y + row->height / 2);
}

static void
draw_cursor (const GwTimelineBrush *brush, const GwTimelineRow *row)
{
  GdkRGBA colour = gw_fade (brush->accent, 0.6);
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (
      &outline, &GRAPHENE_RECT_INIT (2, row->y, GW_NAMES_WIDTH - 4, row->height), 5);
  gtk_snapshot_append_border (brush->snapshot, &outline, (float[]){ 2, 2, 2, 2 },
                              (GdkRGBA[]){ colour, colour, colour, colour });
}

static void
draw_row (const GwTimelineBrush *brush, const GwTimelineRow *row)
{
  GwTimelineView *self = brush->view;

  if (row->plot != NULL)
    {
      write_plot_name (brush, row);
      gw_timeline_draw_plot (brush, row);
    }
  else
    {
      if (row->object == self->watched)
        gw_timeline_fill (brush, gw_fade (brush->accent, 0.14), 0, row->y, brush->width,
                          row->height + 1);
      write_name (brush, row);
      gw_timeline_draw_bands (brush, row);
    }
  if (row->index == self->cursor && gtk_widget_has_focus (GTK_WIDGET (self)))
    draw_cursor (brush, row);
}

static void
draw_rows (const GwTimelineBrush *brush)
{
  GwTimelineView *self = brush->view;
  GwTimelineRow row;
  gboolean has_row = gw_timeline_find_row_at (self, GW_RULER_HEIGHT, &row);

  if (!has_row)
    gw_timeline_write (
        brush,
        gw_timeline_lay_out (self, _ ("No object on this level has a behaviour"), G_MAXINT, FALSE),
        gw_fade (brush->ink, 0.6), GW_NAMES_WIDTH + 2 * GW_AXIS_MARGIN,
        GW_RULER_HEIGHT + GW_BAND_HEIGHT);

  for (; has_row && row.y < brush->height;
       has_row = gw_timeline_get_row (self, row.index + 1, &row))
    draw_row (brush, &row);
}

static void
draw_forgotten (const GwTimelineBrush *brush, guint64 first)
{
  double width = gw_timeline_get_x (brush->view, (double) first) - GW_NAMES_WIDTH;
  double height = brush->height - GW_RULER_HEIGHT;

  if (first == 0 || width <= 0)
    return;

  PangoLayout *label = gw_timeline_lay_out (brush->view, _ ("Forgotten"), G_MAXINT, FALSE);

  gw_timeline_fill (brush, brush->paper, GW_NAMES_WIDTH, GW_RULER_HEIGHT, width, height);
  gw_timeline_fill (brush, gw_fade (brush->ink, 0.1), GW_NAMES_WIDTH, GW_RULER_HEIGHT, width,
                    height);
  if (gw_layout_get_width (label) + 8 < width)
    gw_timeline_write (brush, label, gw_fade (brush->ink, 0.75),
                       GW_NAMES_WIDTH + (width - gw_layout_get_width (label)) / 2,
                       GW_RULER_HEIGHT + height / 2);
}

/* What lies after it is faint, as Play would replace it. */
static void
draw_playhead (const GwTimelineBrush *brush, GwRecording *recording)
{
  double present = (double) gw_recording_get_present (recording);
  double x = gw_timeline_get_x (brush->view, present);
  double next = gw_timeline_get_x (brush->view, present + 1);
  double end = gw_timeline_get_x (brush->view, (double) gw_recording_get_end (recording) + 1);

  if (gw_recording_is_past (recording))
    gw_timeline_fill (brush, gw_fade (brush->paper, 0.35), next, GW_RULER_HEIGHT, end + 3 - next,
                      brush->height);
  gw_timeline_fill (brush, gw_fade (brush->paper, 0.7), x - 2, GW_RULER_HEIGHT, 4, brush->height);
  gw_timeline_fill (brush, brush->playhead, x - 1, 0, 2, brush->height);
  for (int y = 0; y < 5; y++)
    gw_timeline_fill (brush, brush->playhead, x - 6 + y, y, 12 - 2 * y, 1);
}

static void
push_clip (const GwTimelineBrush *brush, double x, double y)
{
  gtk_snapshot_push_clip (brush->snapshot,
                          &GRAPHENE_RECT_INIT (x, y, brush->width - x, brush->height - y));
}

void
gw_timeline_draw (GwTimelineView *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GwRecording *recording = gw_timeline_get_recording (self);
  g_autofree char *now = gw_timeline_describe_tick (self, gw_recording_get_present (recording));
  GwTimelineBrush brush = {
    self,
    snapshot,
    gtk_widget_get_width (widget),
    gtk_widget_get_height (widget),
    gw_get_theme_colour (widget, "view_fg_color"),
    gw_get_theme_colour (widget, "view_bg_color"),
    gw_get_theme_colour (widget, "accent_color"),
    gw_get_theme_colour (widget,
                         gw_recording_is_past (recording) ? "warning_color" : "accent_color"),
  };

  push_clip (&brush, 0, GW_RULER_HEIGHT);
  draw_rows (&brush);
  gtk_snapshot_pop (snapshot);

  push_clip (&brush, GW_NAMES_WIDTH, 0);
  gw_timeline_draw_ruler (&brush);
  draw_forgotten (&brush, gw_recording_get_first (recording));
  draw_playhead (&brush, recording);
  gtk_snapshot_pop (snapshot);

  gw_timeline_write (&brush, gw_timeline_lay_out (self, now, GW_NAMES_WIDTH - 12, TRUE), brush.ink,
                     9, GW_RULER_HEIGHT / 2.0);
  gw_timeline_fill (&brush, gw_fade (brush.ink, 0.15), 0, GW_RULER_HEIGHT - 1, brush.width, 1);
  gw_timeline_fill (&brush, gw_fade (brush.ink, 0.15), GW_NAMES_WIDTH, 0, 1, brush.height);
}
