/* The latest changes to some cells, from which any number of readers catch up at their own pace. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  guint32 *entries;
  guint length;
  guint capacity;
  guint64 revision; /* grows by one with each entry; never 0 */
} GwJournal;

void gw_journal_init (GwJournal *journal, guint n_cells);
void gw_journal_clear (GwJournal *journal);
/* Notes that anything may have changed. */
void gw_journal_restart (GwJournal *journal);
void gw_journal_drop_older_half (GwJournal *journal);
/* NULL if they are no longer all there. */
const guint32 *gw_journal_list_since (const GwJournal *journal, guint64 revision, gsize *n_entries);

static inline void
gw_journal_add (GwJournal *journal, guint32 entry)
{
  if (journal->length == journal->capacity)
    gw_journal_drop_older_half (journal);
  journal->entries[journal->length++] = entry;
  journal->revision++;
}

G_END_DECLS
