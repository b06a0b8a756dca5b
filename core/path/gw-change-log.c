#include "path/gw-change-log.h"

#include <string.h>

void
gw_change_log_init (GwChangeLog *log, guint n_cells)
{
  /* Past this many changes, a pass over all cells is about as fast. */
  guint capacity = n_cells / 8 + 256;

  *log = (GwChangeLog){ g_new (guint32, capacity), 0, capacity, 1 };
}

void
gw_change_log_clear (GwChangeLog *log)
{
  g_clear_pointer (&log->entries, g_free);
}

void
gw_change_log_restart (GwChangeLog *log)
{
  log->length = 0;
  log->revision++;
}

void
gw_change_log_drop_older_half (GwChangeLog *log)
{
  guint kept = log->length / 2;

  memcpy (log->entries, log->entries + log->length - kept, kept * sizeof (guint32));
  log->length = kept;
}

const guint32 *
gw_change_log_list_since (const GwChangeLog *log, guint64 revision, gsize *n_entries)
{
  guint64 count = log->revision - revision;

  *n_entries = count <= log->length ? count : 0;
  return count <= log->length ? log->entries + log->length - count : NULL;
}
