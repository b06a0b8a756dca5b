#include "path/gw-journal.h"

#include <string.h>

void
gw_journal_init (GwJournal *journal, guint n_cells)
{
  /* Past this many changes, a pass over all cells is about as fast. */
  guint capacity = n_cells / 8 + 256;

  *journal = (GwJournal){ g_new (guint32, capacity), 0, capacity, 1 };
}

void
gw_journal_clear (GwJournal *journal)
{
  g_clear_pointer (&journal->entries, g_free);
}

void
gw_journal_restart (GwJournal *journal)
{
  journal->length = 0;
  journal->revision++;
}

void
gw_journal_drop_older_half (GwJournal *journal)
{
  guint kept = journal->length / 2;

  memcpy (journal->entries, journal->entries + journal->length - kept, kept * sizeof (guint32));
  journal->length = kept;
}

const guint32 *
gw_journal_list_since (const GwJournal *journal, guint64 revision, gsize *n_entries)
{
  guint64 count = journal->revision - revision;

  *n_entries = count <= journal->length ? count : 0;
  return count <= journal->length ? journal->entries + journal->length - count : NULL;
}
