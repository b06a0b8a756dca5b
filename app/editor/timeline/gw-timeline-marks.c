/* The marks on the ruler: input, edits, and breakpoints that were hit. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-timeline-private.h"
#include "kit/live/gw-live-value.h"

/* In pixels. */
#define REACH 4
#define MAX_LINES_OF_A_KIND 4

static const GPtrArray *
list_hits (GwTimelineView *self)
{
  return gw_breakpoints_get_history (gw_debugger_get_breakpoints (self->debugger));
}

static const GwTimedInput *
get_input (GwTimelineView *self, guint index)
{
  return &g_array_index (gw_recording_get_input (gw_timeline_get_recording (self)), GwTimedInput,
                         index);
}

static guint
count_marks (GwTimelineView *self, GwMarkKind kind)
{
  GwRecording *recording = gw_timeline_get_recording (self);

  if (kind == GW_MARK_INPUT)
    return gw_recording_get_input (recording)->len;
  return kind == GW_MARK_EDIT ? gw_recording_get_n_edits (recording) : list_hits (self)->len;
}

static guint64
get_mark_tick (GwTimelineView *self, GwMarkKind kind, guint index)
{
  if (kind == GW_MARK_INPUT)
    return get_input (self, index)->tick;
  if (kind == GW_MARK_EDIT)
    return gw_recording_get_edit_tick (gw_timeline_get_recording (self), index);
  return ((const GwHit *) list_hits (self)->pdata[index])->tick;
}

static guint
count_marks_before (GwTimelineView *self, GwMarkKind kind, guint64 tick)
{
  guint low = 0;
  guint high = count_marks (self, kind);

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (get_mark_tick (self, kind, middle) < tick)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

gboolean
gw_timeline_find_mark (GwTimelineView *self, GwMarkKind kind, guint64 tick, guint64 *found)
{
  guint index = count_marks_before (self, kind, tick);

  if (index == count_marks (self, kind))
    return FALSE;
  *found = get_mark_tick (self, kind, index);
  return TRUE;
}

gboolean
gw_timeline_pick_mark (GwTimelineView *self, double x, double y, guint64 *tick)
{
  double best = REACH;
  gboolean has_found = FALSE;

  if (y < GW_RULER_HEIGHT - GW_MARKS_HEIGHT || y >= GW_RULER_HEIGHT)
    return FALSE;

  for (GwMarkKind kind = 0; kind < GW_N_MARK_KINDS; kind++)
    {
      guint next = count_marks_before (self, kind, gw_timeline_get_tick (self, x) + 1);

      for (guint i = MAX (next, 1) - 1; i <= next && i < count_marks (self, kind); i++)
        {
          guint64 marked = get_mark_tick (self, kind, i);
          double distance = fabs (gw_timeline_get_x (self, (double) marked) - x);

          if (distance <= best)
            {
              best = distance;
              *tick = marked;
              has_found = TRUE;
            }
        }
    }
  return has_found;
}

static char *
describe_object (GwTimelineView *self, GwObjectId object)
{
  const char *label = gw_journal_get_label (gw_timeline_get_journal (self), object);

  return *label != '\0'
             ? g_strdup (label)
             : gw_world_describe_object (gw_workspace_get_world (self->workspace), object);
}

static char *
describe_input (GwTimelineView *self, const GwInput *input)
{
  g_autofree char *who = input->object != 0 ? describe_object (self, input->object) : NULL;
  g_autofree char *value =
      input->value.type != GW_TYPE_NONE
          ? gw_world_describe_value (gw_workspace_get_world (self->workspace), &input->value)
          : g_strdup ("–");

  switch (input->kind)
    {
    case GW_INPUT_KEY:
      return input->value.as.boolean ? g_strdup_printf (_ ("Key “%s” pressed"), input->name)
                                     : g_strdup_printf (_ ("Key “%s” released"), input->name);
    case GW_INPUT_EVENT:
      return who != NULL ? g_strdup_printf (_ ("Event “%s” sent to %s"), input->name, who)
                         : g_strdup_printf (_ ("Event “%s” sent to all"), input->name);
    case GW_INPUT_MOVE:
      return g_strdup_printf (_ ("%s moved to %s"), who, value);
    default:
      return who != NULL ? g_strdup_printf (_ ("“%s” of %s set to %s"), input->name, who, value)
                         : g_strdup_printf (_ ("“%s” set to %s"), input->name, value);
    }
}

static char *
describe_mark (GwTimelineView *self, GwMarkKind kind, guint index)
{
  if (kind == GW_MARK_INPUT)
    return describe_input (self, &get_input (self, index)->input);
  if (kind == GW_MARK_EDIT)
    return g_strdup (_ ("The run took an edit"));

  const GwHit *hit = list_hits (self)->pdata[index];
  g_autofree char *who = describe_object (self, hit->object);

  /* Translators: an agent, and what it did. */
  return g_strdup_printf (_ ("Breakpoint for %s: %s"), who, hit->text);
}

void
gw_timeline_describe_marks (GwTimelineView *self, guint64 tick, GString *text)
{
  for (GwMarkKind kind = 0; kind < GW_N_MARK_KINDS; kind++)
    {
      guint first = count_marks_before (self, kind, tick);
      guint count = count_marks_before (self, kind, tick + 1) - first;
      guint limit = kind == GW_MARK_EDIT ? 1 : MAX_LINES_OF_A_KIND;

      for (guint i = 0; i < MIN (count, limit); i++)
        {
          g_autofree char *line = describe_mark (self, kind, first + i);

          g_string_append_printf (text, "\n%s", line);
        }
      if (count > limit && kind != GW_MARK_EDIT)
        g_string_append (text, "\n…");
    }
}
