/* An agent's named timers. One that runs out raises timer.NAME. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

#define GW_TIMER_EVENT "timer"
#define GW_TIMERS_TYPE "a(sd)"

/* In place of any of that name. */
void gw_agent_start_timer (GwAgent *agent, const char *name, double seconds);
void gw_agent_stop_timer (GwAgent *agent, const char *name);
/* Seconds left; 0 unless it is running. */
double gw_agent_read_timer (const GwAgent *agent, const char *name);

/* The agent's time at which the next runs out, or INFINITY. */
double gw_agent_get_next_timer (const GwAgent *agent);
/* Queues the events of those that have run out. */
void gw_agent_ring_timers (GwAgent *agent);

/* A floating variant, and back. */
GVariant *gw_agent_save_timers (const GwAgent *agent);
void gw_agent_restore_timers (GwAgent *agent, GVariant *saved);

G_END_DECLS
