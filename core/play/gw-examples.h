/* Notes what a drill's agent senses and does, as the rows of a table: one at each decision, and
 * more while the decision stands. The senses are read just before the tick in which it acts. */

#pragma once

#include "play/gw-drill.h"
#include "play/gw-recording.h"

G_BEGIN_DECLS

/* The last column's. */
#define GW_EXAMPLES_HEADING "action"
#define GW_EXAMPLES_MAX_ROWS 100000
/* Stands for infinity, which spreadsheets and learners cannot take. */
#define GW_EXAMPLES_FAR 1e6

typedef struct GwExamples GwExamples;

GwExamples *gw_examples_new (GwDrill *drill);
void gw_examples_free (GwExamples *self);
const GwDrill *gw_examples_get_drill (const GwExamples *self);

/* Adds the rows of a recording that has not started, in which the agent is driven if the drill has
 * keys. What is rewound and played anew is replaced. Follow NULL before the recording is freed. */
void gw_examples_follow (GwExamples *self, GwRecording *recording);

/* Headings and rows run up to a NULL. */
const char *const *gw_examples_get_headings (const GwExamples *self);
guint gw_examples_get_n_rows (const GwExamples *self);
const char *const *gw_examples_get_row (const GwExamples *self, guint row);

typedef struct
{
  char *action;
  guint n_rows;
} GwActionCount;

/* GwActionCounts: the drill's actions, and then others as they first came. */
const GArray *gw_examples_get_counts (const GwExamples *self);
/* What the agent did in the last new tick, or NULL. */
const char *gw_examples_get_action (const GwExamples *self);

/* A call as the table has it, with its brackets. */
char *gw_examples_spell_call (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwExamples, gw_examples_free)

G_END_DECLS
