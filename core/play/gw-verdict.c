/* Why a part was chosen or not: from what happened to it in the tick, or else how it stands. */

#include "play/gw-tick-notes.h"

#include "behaviour/gw-behaviour-private.h"
#include "behaviour/gw-standing.h"
#include "plugin/gw-described.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  const GwTickNotes *notes;
  guint n_notes;
  GwAgent *agent;
  GwStanding standing;
  GwVerdict *verdict;
} Case;

static const GwTickNote *
get_note (const Case *self, int index)
{
  return self->notes->notes->pdata[index];
}

/* The index of the agent's last note before `end` with any of those kinds, or -1. A NULL `node` is
 * any. */
static int
find_note (const Case *self, guint kinds, const GwNode *node, int end)
{
  for (int i = end - 1; i >= 0; i--)
    {
      const GwTickStep *step = &get_note (self, i)->step;

      if ((step->kind & kinds) != 0 && step->object == self->agent->object &&
          (node == NULL || step->node == node))
        return i;
    }
  return -1;
}

static int
find_last (const Case *self, guint kinds, const GwNode *node)
{
  return find_note (self, kinds, node, (int) self->n_notes);
}

static GwExplanation *
ref_explanation (const Case *self, int test)
{
  GwExplanation *explanation = test >= 0 ? get_note (self, test)->step.explanation : NULL;

  return explanation != NULL ? gw_explanation_ref (explanation) : NULL;
}

static void G_GNUC_PRINTF (3, 4) rule (Case *self, GwVerdictKind kind, const char *format, ...)
{
  va_list arguments;

  self->verdict->kind = kind;
  va_start (arguments, format);
  self->verdict->sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

/* With its condition as last tested before the note `end`, or else as it stands. */
static void
blame (Case *self, GwNode *cause, int end)
{
  g_auto (GwStanding) standing = { 0 };
  int test = find_note (self, GW_TRACE_TEST, cause, end);

  self->verdict->cause = cause;
  if (test >= 0)
    self->verdict->cause_condition = ref_explanation (self, test);
  else if (gw_standing_find (&standing, self->agent, cause, TRUE))
    self->verdict->cause_condition = g_steal_pointer (&standing.condition);
}

static gboolean
is_edge (const Case *self)
{
  return gw_part_get_kind (self->standing.part) == GW_PART_EDGE;
}

static GwNode *
get_parent (const Case *self)
{
  return gw_node_get_original (gw_node_get_parent (self->standing.part->node));
}

static void
rule_on_reason (Case *self, GwReason reason, GwNode *cause, const char *name, const char *detail)
{
  if (reason == GW_REASON_OUTRANKED && cause != NULL)
    rule (self, GW_VERDICT_OUTRANKED,
          is_edge (self) ? _ ("Not taken: %s came first.") : _ ("Not chosen: %s came first."),
          name);
  else if (reason == GW_REASON_OTHER_ANSWER && cause != NULL)
    rule (self, GW_VERDICT_OTHER_ANSWER, _ ("Not chosen: the answer led another way."));
  else if (reason == GW_REASON_INACTIVE && cause != NULL)
    rule (self, GW_VERDICT_INACTIVE, _ ("Not tried: %s is not active."), name);
  else if (reason == GW_REASON_NO_EVENT && detail != NULL)
    rule (self, GW_VERDICT_NO_EVENT, _ ("Not tried: it is waiting for the event “%s”."), detail);
  else
    rule (self, GW_VERDICT_NOT_TRIED, "%s",
          detail != NULL ? detail : _ ("Not tried in this tick."));

  if (self->verdict->kind == GW_VERDICT_OUTRANKED || self->verdict->kind == GW_VERDICT_OTHER_ANSWER)
    blame (self, cause, (int) self->n_notes);
}

/* Whether the part was taken, or is or was active. */
static gboolean
rule_on_choice (Case *self, int chosen)
{
  int edge = find_note (self, GW_TRACE_TAKE | GW_TRACE_EVENT, NULL, chosen);

  if (chosen < 0 && !self->standing.is_active)
    return FALSE;

  if (is_edge (self))
    rule (self, GW_VERDICT_CHOSEN, _ ("Taken in this tick."));
  else if (chosen < 0)
    rule (self, GW_VERDICT_ACTIVE, _ ("Active."));
  else if (self->standing.is_active)
    rule (self, GW_VERDICT_CHOSEN, _ ("Entered in this tick."));
  else if (self->standing.has_failed)
    rule (self, GW_VERDICT_FALSE, _ ("Tried in this tick, and failed."));
  else
    rule (self, GW_VERDICT_CHOSEN, _ ("Entered in this tick, and left again."));

  if (gw_part_get_kind (self->standing.part) == GW_PART_BRANCH)
    blame (self, get_parent (self), self->standing.is_active ? (int) self->n_notes : chosen);
  else if (!is_edge (self) && edge >= 0 && get_note (self, edge)->step.kind == GW_TRACE_TAKE &&
           gw_node_get_document (get_note (self, edge)->step.node) ==
               gw_node_get_document (self->verdict->node))
    blame (self, get_note (self, edge)->step.node, edge);
  return TRUE;
}

/* What came before a part may itself have lost to another. */
static const GwTickNote *
find_final_pass (const Case *self, const GwTickNote *pass)
{
  for (guint i = 0; i < self->n_notes && pass->reason == GW_REASON_OUTRANKED; i++)
    {
      int next = pass->cause != NULL ? find_last (self, GW_TRACE_PASS, pass->cause) : -1;

      if (next < 0 || find_last (self, GW_TRACE_TAKE | GW_TRACE_ENTER, pass->cause) >= 0 ||
          get_note (self, next)->reason != GW_REASON_OUTRANKED)
        break;
      pass = get_note (self, next);
    }
  return pass;
}

/* Whether it was tried or passed over in this tick. */
static gboolean
rule_on_attempt (Case *self)
{
  int last =
      find_last (self, GW_TRACE_TEST | GW_TRACE_PASS | GW_TRACE_FAILURE, self->verdict->node);
  const GwTickNote *note = last >= 0 ? get_note (self, last) : NULL;

  if (note == NULL)
    return FALSE;

  if (note->step.kind == GW_TRACE_PASS)
    {
      note = find_final_pass (self, note);
      rule_on_reason (self, note->reason, note->cause, note->cause_caption, note->step.text);
    }
  else if (note->step.kind == GW_TRACE_FAILURE)
    rule (self, GW_VERDICT_FALSE, _ ("It went wrong: %s"), note->step.text);
  else if (note->step.explanation != NULL && note->step.explanation->truth == GW_TRUTH_FALSE)
    rule (self, GW_VERDICT_FALSE, "%s",
          is_edge (self) ? _ ("Not taken: the condition was false.")
                         : _ ("Not chosen: the condition was false."));
  return self->verdict->sentence != NULL;
}

/* The nearest node above a branch that asked something in this tick, or NULL. */
static GwNode *
find_question (const Case *self)
{
  if (gw_part_get_kind (self->standing.part) != GW_PART_BRANCH)
    return NULL;
  for (GwNode *node = gw_node_get_parent (self->standing.part->node); node != NULL;
       node = gw_node_get_parent (node))
    if (find_last (self, GW_TRACE_TEST, gw_node_get_original (node)) >= 0)
      return gw_node_get_original (node);
  return NULL;
}

static void
rule_on_standing (Case *self)
{
  const GwStanding *standing = &self->standing;
  const GwPart *cause = standing->cause;
  g_auto (GwStanding) source = { 0 };

  if (self->agent->fault != NULL)
    rule (self, GW_VERDICT_NOT_TRIED, _ ("The agent has stopped."));
  else if (standing->is_running && standing->has_reason)
    rule_on_reason (self, standing->reason,
                    cause != NULL ? gw_node_get_original (cause->node) : NULL,
                    cause != NULL ? gw_part_get_caption (cause) : NULL, standing->detail);
  else if (find_question (self) != NULL)
    rule_on_reason (self, GW_REASON_OTHER_ANSWER, find_question (self), NULL, NULL);
  else if (!is_edge (self) && find_last (self, GW_TRACE_LEAVE, self->verdict->node) >= 0)
    rule (self, GW_VERDICT_INACTIVE, _ ("Left in this tick."));
  else if (!standing->is_running)
    rule (self, GW_VERDICT_INACTIVE, _ ("The agent is not running this behaviour."));
  else if (!is_edge (self))
    rule (self, GW_VERDICT_INACTIVE, _ ("Not active."));
  else if (gw_standing_find (&source, self->agent, get_parent (self), FALSE) && !source.is_active)
    rule_on_reason (self, GW_REASON_INACTIVE, get_parent (self), gw_part_get_caption (source.part),
                    NULL);
  else
    rule_on_reason (self, GW_REASON_OTHER, NULL, NULL, NULL);
}

static char *
get_event (const GwNode *node)
{
  const GwDescription *description = gw_document_get_description (gw_node_get_document (node));

  GW_FOR_EACH_ATTRIBUTE (attribute, gw_description_find_kind (description, node))
    if (attribute->type == GW_ATTRIBUTE_EVENT)
      return g_strdup (gw_attribute_get (attribute, node));
  return NULL;
}

static void
judge (Case *self)
{
  GwVerdict *verdict = self->verdict;
  int chosen = find_last (self, GW_TRACE_TAKE | GW_TRACE_ENTER, verdict->node);
  /* An edge is tested before it is taken, and may be tested again after. */
  int test = find_note (self, GW_TRACE_TEST, verdict->node,
                        chosen >= 0 && is_edge (self) ? chosen : (int) self->n_notes);
  gboolean is_edited = test >= 0 && get_note (self, test)->digest !=
                                        gw_node_digest_attributes (self->standing.part->node);

  verdict->was_tried = test >= 0 && !is_edited;
  verdict->condition = verdict->was_tried ? ref_explanation (self, test)
                                          : g_steal_pointer (&self->standing.condition);
  if (rule_on_choice (self, chosen))
    return;
  if (is_edited)
    rule (self, GW_VERDICT_NOT_TRIED, _ ("Not tried since it was edited."));
  else if (!rule_on_attempt (self))
    rule_on_standing (self);
}

GwVerdict *
gw_verdict_new (const GwTickNotes *notes, GwAgent *agent, const GwNode *node)
{
  Case self = { notes, notes != NULL ? notes->notes->len : 0, agent };

  if (!gw_standing_find (&self.standing, agent, node, TRUE))
    return NULL;

  self.verdict = g_new0 (GwVerdict, 1);
  self.verdict->node = (GwNode *) node;
  self.verdict->caption = g_strdup (gw_part_get_caption (self.standing.part));
  self.verdict->event = get_event (self.standing.part->node);
  judge (&self);
  gw_standing_clear (&self.standing);
  return self.verdict;
}

void
gw_verdict_free (GwVerdict *verdict)
{
  if (verdict == NULL)
    return;
  g_free (verdict->caption);
  g_free (verdict->event);
  g_free (verdict->sentence);
  gw_explanation_unref (verdict->condition);
  gw_explanation_unref (verdict->cause_condition);
  g_free (verdict);
}
