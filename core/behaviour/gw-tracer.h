/* The core's side of reporting: a context's listeners, and looking at an agent without a trace. */

#pragma once

#include "behaviour/gw-listener.h"
#include "behaviour/gw-program.h"

G_BEGIN_DECLS

typedef struct
{
  GwListener *first;
  guint kinds; /* that any of them hears */
  gboolean is_on;
  guint n_glances;          /* under way */
  gboolean has_drawn;       /* the innermost has been shown a draw of chance */
  guint n_told;             /* in a playback, senses that the game answered */
  guint n_unknown;          /* and those that only it could have, but was not asked */
  const GwAgent *glanced;   /* the agent of the innermost */
  gpointer *library_states; /* that agent's real ones; its senses meanwhile get copies */
} GwTracer;

/* Whether a listener hears any of those kinds from the agent. */
gboolean gw_tracer_hears (const GwTracer *self, const GwAgent *agent, guint kinds);
void gw_tracer_tell (const GwTracer *self, const GwTraceStep *step);

/* Those counts of its context; 0 for NULL. */
guint gw_agent_count_told (const GwAgent *agent);
guint gw_agent_count_unknown (const GwAgent *agent);

/* For a plugin that does not report: what is active before a call, or NULL if nobody listens. */
GArray *gw_instance_note_active (GwInstance *instance);
/* Reports what has changed since, and frees that. */
void gw_instance_report_changes (GwInstance *instance, GArray *before);

typedef struct
{
  GwTracer tracer;
  GwLogFunc log;
  guint n_calls;
  gboolean had_fault;
  gpointer *library_states;
} GwGlance;

/* Between these two, the agent's senses draw no chance and remember nothing, and what goes wrong
 * in them stops nobody. Earlier listeners hear nothing. The agent may be NULL. */
GwGlance gw_agent_begin_glance (GwAgent *agent);
void gw_agent_end_glance (GwAgent *agent, const GwGlance *glance);

G_END_DECLS
