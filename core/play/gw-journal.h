/* What the agents of a recording did: a log of events and decisions, and each agent's bands.
 *
 * It holds the recording's ticks from the first to the end, wherever the present is. Nodes are
 * originals. Its memory counts against the recording's limit. */

#pragma once

#include "play/gw-recording.h"

G_BEGIN_DECLS

typedef struct GwJournal GwJournal;

/* Make it before the recording starts, and free it before the recording. */
GwJournal *gw_journal_new (GwRecording *recording);
void gw_journal_free (GwJournal *self);
GwRecording *gw_journal_get_recording (const GwJournal *self);
gsize gw_journal_get_size (const GwJournal *self);

/* The log */

typedef enum
{
  GW_ENTRY_EVENT = 1 << 0,
  GW_ENTRY_DECISION = 1 << 1, /* an edge taken, or a node entered */
  GW_ENTRY_NOTE = 1 << 2,
  GW_ENTRY_FAILURE = 1 << 3, /* the behaviour went on */
  GW_ENTRY_FAULT = 1 << 4,   /* the agent stopped */
  GW_ENTRY_ANY = (1 << 5) - 1,
} GwEntryKind;

typedef struct
{
  guint64 tick; /* 0 for the start */
  GwObjectId object;
  GwEntryKind kind;
  GwNode *node; /* or NULL */
} GwJournalEntry;

/* Entries are numbered in the order of their happening, from `first` to just before `end`.
 * Forgetting raises `first`. A branch lowers `end`, and those numbers are then used again. */
guint64 gw_journal_get_first (const GwJournal *self);
guint64 gw_journal_get_end (const GwJournal *self);
/* How many times a branch has cut entries off. */
guint gw_journal_count_cuts (const GwJournal *self);
/* Of the entries that it has, with any of those GwEntryKinds. It is quick. */
guint64 gw_journal_count (const GwJournal *self, guint kinds);
GwJournalEntry gw_journal_get_entry (const GwJournal *self, guint64 number);
/* Plain text on one line, without the agent: "Chase → Flee: hurt [health < 30]". */
char *gw_journal_describe_entry (const GwJournal *self, guint64 number);
/* The first entry at or after that tick; `end` if there is none. */
guint64 gw_journal_find_tick (const GwJournal *self, guint64 tick);

typedef struct
{
  GwObjectId object; /* 0 for all */
  guint kinds;       /* GwEntryKinds */
  const char *words; /* each is in the text or the agent's label, in any letter case; or NULL */
} GwEntryFilter;

/* Appends the guint64 numbers of the entries that match, from `from` to just before `to`. */
void gw_journal_filter (
    const GwJournal *self, const GwEntryFilter *filter, guint64 from, guint64 to, GArray *numbers);

/* Agents and their bands */

/* The GwObjectIds, ascending, of all agents that were in play at any tick that is kept. */
const GArray *gw_journal_list_agents (const GwJournal *self);
/* Its label when first seen, even if it has been removed since; "" if it is unknown. */
const char *gw_journal_get_label (const GwJournal *self, GwObjectId object);

/* What an agent was in from the end of tick `start` until the next band starts, or to the end. */
typedef struct
{
  guint64 start;
  /* The innermost parts of its own behaviour, parted by commas; "" if there are none, and NULL
   * once it has been removed. Equal labels are one pointer, which lasts as long as the journal. */
  const char *label;
  const char *inner;    /* likewise for the behaviours that those run; or NULL */
  GwNode *node;         /* the first of `label`, or NULL */
  gboolean has_stopped; /* by a fault */
} GwBand;

/* In order; valid until the recording next changes. The first may start before the first tick. */
const GwBand *gw_journal_get_bands (const GwJournal *self, GwObjectId object, guint *n_bands);
/* The index of the band that holds the tick, or -1 if that is before the first. */
int gw_journal_find_band (const GwJournal *self, GwObjectId object, guint64 tick);
/* The band that held the tick in the recording's previous run, and the tick after its last there.
 * NULL outside that run, and for an agent that came after the branch. */
const GwBand *gw_journal_find_previous_band (const GwJournal *self,
                                             GwObjectId object,
                                             guint64 tick,
                                             guint64 *end);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwJournal, gw_journal_free)

G_END_DECLS
