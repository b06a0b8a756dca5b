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
} GwChangeLog;

void gw_change_log_init (GwChangeLog *log, guint n_cells);
void gw_change_log_clear (GwChangeLog *log);
/* Notes that anything may have changed. */
void gw_change_log_restart (GwChangeLog *log);
void gw_change_log_drop_older_half (GwChangeLog *log);
/* NULL if they are no longer all there. */
const guint32 *
gw_change_log_list_since (const GwChangeLog *log, guint64 revision, gsize *n_entries);

static inline void
gw_change_log_add (GwChangeLog *log, guint32 entry)
{
  if (log->length == log->capacity)
    gw_change_log_drop_older_half (log);
  log->entries[log->length++] = entry;
  log->revision++;
}

G_END_DECLS
