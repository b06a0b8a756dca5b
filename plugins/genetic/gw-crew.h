/* Threads that share out numbered jobs, round after round. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct GwCrew GwCrew;

/* `member` counts from 0, which is the thread that calls gw_crew_run(). */
typedef void (*GwCrewFunc) (guint job, guint member, gpointer user_data);

/* It has fewer members if the system refuses some threads. */
GwCrew *gw_crew_new (guint n_members);
void gw_crew_free (GwCrew *crew);
/* Returns when all the jobs are done. */
void gw_crew_run (GwCrew *crew, guint n_jobs, GwCrewFunc func, gpointer user_data);

G_END_DECLS
