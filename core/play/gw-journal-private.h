/* The two halves of a journal: its log, and its agents' tracks of bands. */

#pragma once

#include "behaviour/gw-listener.h"
#include "play/gw-journal.h"

G_BEGIN_DECLS

typedef struct GwJournalLog GwJournalLog;
typedef struct GwJournalTracks GwJournalTracks;

struct GwJournal
{
  GwRecording *recording;
  GwContext *context; /* the stage's */
  GwListener *listener;
  guint64 tick; /* that is being heard */
  GwJournalLog *log;
  GwJournalTracks *tracks;
};

/* Cutting drops what came after the tick, and forgetting what came before. */

GwJournalLog *gw_journal_log_new (void);
void gw_journal_log_free (GwJournalLog *log);
void gw_journal_log_add (GwJournal *self, const GwTraceStep *step);
/* At the end of a tick. */
void gw_journal_log_drop_idle_keys (GwJournal *self);
void gw_journal_log_cut (GwJournalLog *log, guint64 tick);
void gw_journal_log_forget (GwJournalLog *log, guint64 tick);
gsize gw_journal_log_get_size (const GwJournalLog *log);

GwJournalTracks *gw_journal_tracks_new (void);
void gw_journal_tracks_free (GwJournalTracks *tracks);
/* Keeps the object's label. If it `has_changed`, the next update looks at its behaviour. */
void gw_journal_tracks_meet (GwJournal *self,
                             const GwWorld *world,
                             GwObjectId object,
                             gboolean has_changed);
/* Has the next update look at every agent. */
void gw_journal_tracks_doubt (GwJournalTracks *tracks);
void gw_journal_tracks_update (GwJournal *self, const GwWorld *world);
void gw_journal_tracks_cut (GwJournalTracks *tracks, guint64 tick);
void gw_journal_tracks_forget (GwJournalTracks *tracks, guint64 tick);
gsize gw_journal_tracks_get_size (const GwJournalTracks *tracks);

G_END_DECLS
