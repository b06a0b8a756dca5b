/* The targets and facts that gw-timeline-view.h lists for tests. */

#include <math.h>
#include <string.h>

#include "gw-timeline-private.h"

/* What follows `prefix`, or NULL. */
static const char *
skip (const char *text, const char *prefix)
{
  return g_str_has_prefix (text, prefix) ? text + strlen (prefix) : NULL;
}

static gboolean
find_row (GwTimelineView *self, const char *name, gboolean is_plot, GwTimelineRow *row)
{
  for (guint i = 0; name != NULL && gw_timeline_get_row (self, i, row); i++)
    if ((row->plot != NULL) == is_plot && g_str_equal (gw_timeline_get_row_name (self, row), name))
      return TRUE;
  return FALSE;
}

static double
reveal_time (GwTimelineView *self, double time)
{
  double x = gw_timeline_get_x (self, time);

  if (x < GW_NAMES_WIDTH || x > gtk_widget_get_width (GTK_WIDGET (self)) - 2 * GW_AXIS_MARGIN)
    gw_timeline_show_tick (self, (guint64) time);
  return round (gw_timeline_get_x (self, time));
}

static gboolean
find_band (GwTimelineView *self, const char *target, GwTimelineRow *row, double *x)
{
  g_auto (GStrv) names = g_strsplit (target != NULL ? target : "", ":", 2);
  guint64 last = gw_recording_get_end (gw_timeline_get_recording (self));
  guint64 end;

  if (g_strv_length (names) != 2 || !find_row (self, names[0], FALSE, row))
    return FALSE;

  for (guint64 tick = 0; tick <= last; tick = end)
    {
      const GwBand *band = gw_timeline_find_band (self, row->object, tick, &end);

      if (band != NULL && g_str_equal (band->label, names[1]))
        {
          *x = reveal_time (self, floor ((double) (tick + end) / 2) + 0.5);
          return TRUE;
        }
    }
  return FALSE;
}

GtkWidget *
gw_timeline_view_locate (GwTimelineView *self, const char *target, graphene_rect_t *bounds)
{
  const char *tick = skip (target, "tick:"), *mark = skip (target, "mark:");
  double x = GW_NAMES_WIDTH / 2.0;
  guint cursor = self->cursor;
  GwTimelineRow row;

  if (gw_timeline_get_recording (self) == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return NULL;

  if (tick != NULL || mark != NULL)
    {
      x = reveal_time (self, tick != NULL ? g_ascii_strtod (tick, NULL) + 0.5
                                          : g_ascii_strtod (mark, NULL));
      *bounds = GRAPHENE_RECT_INIT (x, tick != NULL ? 10 : GW_RULER_HEIGHT - 6, 0, 0);
      return GTK_WIDGET (self);
    }

  if (find_row (self, skip (target, "unplot:"), TRUE, &row))
    x = GW_NAMES_WIDTH - GW_UNPLOT_WIDTH / 2.0;
  else if (!find_row (self, skip (target, "plot:"), TRUE, &row) &&
           !find_row (self, skip (target, "name:"), FALSE, &row) &&
           !find_band (self, skip (target, "band:"), &row, &x))
    return NULL;

  gw_timeline_show_row (self, row.index);
  gw_timeline_get_row (self, row.index, &row);
  self->cursor = cursor;
  *bounds = GRAPHENE_RECT_INIT (x, row.y, 0, row.height);
  return GTK_WIDGET (self);
}

static void
list_bands (GwTimelineView *self, GwObjectId object, GString *text)
{
  guint n_bands;
  const GwBand *bands = gw_journal_get_bands (gw_timeline_get_journal (self), object, &n_bands);

  for (guint i = 0; i < n_bands; i++)
    g_string_append_printf (text, "|%" G_GUINT64_FORMAT " %s", bands[i].start,
                            bands[i].label != NULL ? bands[i].label : "(removed)");
}

static void
list_old_bands (GwTimelineView *self, GwObjectId object, GString *text)
{
  for (guint64 tick = 0, end; tick != G_MAXUINT64; tick = end)
    {
      const GwBand *band = gw_timeline_find_old_band (self, object, tick, &end);

      if (band != NULL)
        g_string_append_printf (text, "|%" G_GUINT64_FORMAT "-%" G_GUINT64_FORMAT " %s", tick,
                                end - 1, band->label);
    }
}

static char *
get_band_label (GwTimelineView *self, GwObjectId object)
{
  guint64 end, present = gw_recording_get_present (gw_timeline_get_recording (self));
  const GwBand *band = gw_timeline_find_band (self, object, present, &end);

  if (band == NULL)
    return NULL;
  return g_strdup (pango_layout_get_text (
      gw_timeline_lay_out_band (self, band, (double) (end - band->start) / self->ticks_per_pixel)));
}

static void
list_plots (GwTimelineView *self, GString *text)
{
  const GPtrArray *plots = gw_rewind_list_plots (self->rewind);
  guint64 tick = gw_recording_get_present (gw_timeline_get_recording (self));

  for (guint i = 0; i < plots->len; i++)
    {
      const GwChosenPlot *plot = plots->pdata[i];
      g_autofree char *value = gw_chosen_plot_describe (plot, gw_chosen_plot_get (plot, tick));

      g_string_append_printf (text, "|%s = %s", plot->title, value);
    }
}

static void
list_marks (GwTimelineView *self, GString *text)
{
  static const char *const names[] = { "input", "edit", "hit" };

  for (GwMarkKind kind = 0; kind < GW_N_MARK_KINDS; kind++)
    for (guint64 tick = 0; gw_timeline_find_mark (self, kind, tick, &tick); tick++)
      g_string_append_printf (text, "|%" G_GUINT64_FORMAT " %s", tick, names[kind]);
}

static void
list_rows_in_view (GwTimelineView *self, GString *text)
{
  GwTimelineRow row;

  for (gboolean has_row = gw_timeline_find_row_at (self, GW_RULER_HEIGHT, &row);
       has_row && row.y < gtk_widget_get_height (GTK_WIDGET (self));
       has_row = gw_timeline_get_row (self, row.index + 1, &row))
    g_string_append_printf (text, "|%s", gw_timeline_get_row_name (self, &row));
}

char *
gw_timeline_view_query (GwTimelineView *self, const char *name)
{
  GwRecording *recording = gw_timeline_get_recording (self);
  g_autoptr (GString) list = g_string_new (NULL);
  GwTimelineRow row;

  if (recording == NULL)
    return NULL;
  if (g_str_equal (name, "first-tick"))
    return g_strdup_printf ("%" G_GUINT64_FORMAT, gw_recording_get_first (recording));
  if (g_str_equal (name, "last-tick"))
    return g_strdup_printf ("%" G_GUINT64_FORMAT, gw_recording_get_end (recording));
  if (g_str_equal (name, "ticks-in-view"))
    return g_strdup_printf (
        "%.0f-%.0f", self->left_tick,
        gw_timeline_get_time (self, gtk_widget_get_width (GTK_WIDGET (self)) - GW_AXIS_MARGIN));
  if (g_str_equal (name, "timeline-tip"))
    return gw_timeline_get_tip (self, self->pointer.x, self->pointer.y);
  if (find_row (self, skip (name, "band-label:"), FALSE, &row))
    return get_band_label (self, row.object);

  if (find_row (self, skip (name, "bands:"), FALSE, &row))
    list_bands (self, row.object, list);
  else if (find_row (self, skip (name, "old-bands:"), FALSE, &row))
    list_old_bands (self, row.object, list);
  else if (g_str_equal (name, "plots"))
    list_plots (self, list);
  else if (g_str_equal (name, "marks"))
    list_marks (self, list);
  else if (g_str_equal (name, "rows-in-view"))
    list_rows_in_view (self, list);
  else
    return NULL;
  return g_strdup (list->str + MIN (list->len, 1));
}
