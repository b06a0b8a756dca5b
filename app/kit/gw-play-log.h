/* What the behaviours of one run have logged or failed at. A line that comes again is counted. */

#pragma once

#include "behaviour/gw-program.h"

G_BEGIN_DECLS

/* Past this many, the line that has been silent for longest is dropped. */
#define GW_PLAY_LOG_LIMIT 100

typedef struct
{
  GwLogKind kind;
  char *line;   /* "file:line: text" */
  GwNode *node; /* or NULL */
  guint64 count;
  /* These two tell of the last time. */
  GwObjectId object;
  double time;
} GwLogEntry;

typedef struct GwPlayLog GwPlayLog;

GwPlayLog *gw_play_log_new (void);
void gw_play_log_free (GwPlayLog *self);
void gw_play_log_add (GwPlayLog *self, const GwLogMessage *message);

/* Its GwLogEntries, the latest first. */
const GQueue *gw_play_log_get_entries (const GwPlayLog *self);
/* How many times anything was added, and how many of those were failures or faults. */
guint64 gw_play_log_get_count (const GwPlayLog *self);
guint64 gw_play_log_get_n_failures (const GwPlayLog *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPlayLog, gw_play_log_free)

G_END_DECLS
