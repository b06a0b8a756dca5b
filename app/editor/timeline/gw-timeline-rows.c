/* Where the timeline's rows lie. Nothing is kept for each, so that their number costs nothing. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-timeline-private.h"

static const GArray *
list_agents (GwTimelineView *self)
{
  return gw_journal_list_agents (gw_timeline_get_journal (self));
}

static guint
count_agents_up_to (const GArray *agents, GwObjectId object)
{
  guint low = 0;
  guint high = agents->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (g_array_index (agents, GwObjectId, middle) <= object)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

guint
gw_timeline_count_rows (GwTimelineView *self)
{
  return list_agents (self)->len + gw_rewind_list_plots (self->rewind)->len;
}

double
gw_timeline_measure_rows (GwTimelineView *self)
{
  return (double) list_agents (self)->len * GW_BAND_HEIGHT +
         (double) gw_rewind_list_plots (self->rewind)->len * GW_PLOT_HEIGHT + GW_FOOT_HEIGHT;
}

gboolean
gw_timeline_get_row (GwTimelineView *self, guint index, GwTimelineRow *row)
{
  const GArray *agents = list_agents (self);
  const GPtrArray *plots = gw_rewind_list_plots (self->rewind);
  double scrolled = round (gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_VERTICAL]));
  guint n_plots = 0; /* above it */

  if (index >= gw_timeline_count_rows (self))
    return FALSE;

  *row = (GwTimelineRow){ index };
  for (; n_plots < plots->len; n_plots++)
    {
      const GwChosenPlot *plot = plots->pdata[n_plots];
      guint plot_index = count_agents_up_to (agents, plot->object) + n_plots;

      if (plot_index == index)
        row->plot = plot;
      if (plot_index >= index)
        break;
    }
  row->object =
      row->plot != NULL ? row->plot->object : g_array_index (agents, GwObjectId, index - n_plots);
  row->height = row->plot != NULL ? GW_PLOT_HEIGHT : GW_BAND_HEIGHT;
  row->y = GW_RULER_HEIGHT - scrolled + (double) (index - n_plots) * GW_BAND_HEIGHT +
           (double) n_plots * GW_PLOT_HEIGHT;
  return TRUE;
}

gboolean
gw_timeline_find_row_at (GwTimelineView *self, double y, GwTimelineRow *row)
{
  guint low = 0;
  guint high = y >= GW_RULER_HEIGHT ? gw_timeline_count_rows (self) : 0;

  while (low < high && gw_timeline_get_row (self, low + (high - low) / 2, row))
    if (y < row->y)
      high = row->index;
    else if (y >= row->y + row->height)
      low = row->index + 1;
    else
      return TRUE;
  return FALSE;
}

gboolean
gw_timeline_find_agent_row (GwTimelineView *self, GwObjectId object, GwTimelineRow *row)
{
  guint count = count_agents_up_to (list_agents (self), object);

  /* Only plots can have pushed it down. */
  for (guint i = MAX (count, 1) - 1; gw_timeline_get_row (self, i, row) && row->object <= object;
       i++)
    if (row->object == object && row->plot == NULL)
      return TRUE;
  return FALSE;
}

const char *
gw_timeline_get_row_name (GwTimelineView *self, const GwTimelineRow *row)
{
  return row->plot != NULL ? row->plot->title
                           : gw_journal_get_label (gw_timeline_get_journal (self), row->object);
}

void
gw_timeline_show_row (GwTimelineView *self, guint index)
{
  GtkAdjustment *adjustment = self->adjustments[GTK_ORIENTATION_VERTICAL];
  GwTimelineRow row;

  gw_timeline_update_axes (self);
  if (!gw_timeline_get_row (self, index, &row))
    return;

  double top = row.y - GW_RULER_HEIGHT + round (gtk_adjustment_get_value (adjustment));

  self->cursor = index;
  gtk_adjustment_clamp_page (adjustment, top, top + row.height + GW_FOOT_HEIGHT);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gw_timeline_get_row_name (self, &row), -1);
}

const GwBand *
gw_timeline_find_band (GwTimelineView *self, GwObjectId object, guint64 tick, guint64 *end)
{
  GwJournal *journal = gw_timeline_get_journal (self);
  guint n_bands;
  const GwBand *bands = gw_journal_get_bands (journal, object, &n_bands);
  int index = gw_journal_find_band (journal, object, tick);

  *end = index + 1 < (int) n_bands ? bands[index + 1].start
                                   : gw_recording_get_end (gw_timeline_get_recording (self)) + 1;
  return index >= 0 && bands[index].label != NULL ? &bands[index] : NULL;
}

const GwBand *
gw_timeline_find_old_band (GwTimelineView *self, GwObjectId object, guint64 tick, guint64 *end)
{
  GwRecording *recording = gw_timeline_get_recording (self);
  const GwBand *old =
      gw_journal_find_previous_band (gw_timeline_get_journal (self), object, tick, end);
  guint64 from, to;

  if (old == NULL)
    {
      *end =
          gw_recording_get_previous_run (recording, &from, &to) && tick < from ? from : G_MAXUINT64;
      return NULL;
    }

  if (tick <= gw_recording_get_end (recording))
    {
      const GwBand *band = gw_timeline_find_band (self, object, tick, &to);

      *end = MIN (*end, to);
      if (band != NULL && band->label == old->label && band->inner == old->inner &&
          band->has_stopped == old->has_stopped)
        return NULL;
    }
  return old->label != NULL ? old : NULL;
}

char *
gw_band_describe (const GwBand *band)
{
  gboolean has_inner = band->inner != NULL && *band->inner != '\0';

  if (band->has_stopped)
    return g_strdup (_ ("Stopped"));
  return g_strconcat (band->label, has_inner ? " › " : NULL, band->inner, NULL);
}
