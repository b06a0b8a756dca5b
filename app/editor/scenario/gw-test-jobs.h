/* Playing scenarios away from the main thread: the work that is under way in one window.
 *
 * Signals:
 *   changed ()  a job began or ended, and some times a second in between
 */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

typedef struct
{
  const char *title;                                       /* untranslated */
  void (*work) (gpointer data, GCancellable *cancellable); /* on another thread */
  double (*get_progress) (gpointer data);                  /* meanwhile, from 0 to 1 */
  void (*finish) (gpointer data);                          /* unless it was cancelled */
  GDestroyNotify free;
} GwTestJobKind;

#define GW_TYPE_TEST_JOBS (gw_test_jobs_get_type ())
G_DECLARE_FINAL_TYPE (GwTestJobs, gw_test_jobs, GW, TEST_JOBS, GObject)

/* The workspace owns it. */
GwTestJobs *gw_workspace_get_test_jobs (GwWorkspace *workspace);

/* Takes over `data`, and cancels any job of the same kind. */
void gw_test_jobs_start (GwTestJobs *self, const GwTestJobKind *kind, gpointer data);
void gw_test_jobs_cancel (GwTestJobs *self);
/* The data of the job of that kind, or NULL if there is none. */
gpointer gw_test_jobs_find (GwTestJobs *self, const GwTestJobKind *kind);
/* The translated title of the latest job, or NULL if there is none. */
const char *gw_test_jobs_describe (GwTestJobs *self, double *progress);

G_END_DECLS
