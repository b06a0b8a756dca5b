/* A chart's event names, numbered as a tree of their dotted parts, so that matching an event to a
 * descriptor compares no text. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The top of the tree: the descriptor "*", and any name that the chart does not mention. */
#define GW_FSM_ANY_NAME 0

typedef struct GwFsmNames GwFsmNames;

GwFsmNames *gw_fsm_names_new (void);
void gw_fsm_names_free (GwFsmNames *names);

guint gw_fsm_names_add (GwFsmNames *names, const char *name);
/* The longest known name that `name` starts with, in whole parts. It does not allocate. */
guint gw_fsm_names_find (const GwFsmNames *names, const char *name);
/* The name without its last part. Its number is lower. */
guint gw_fsm_names_get_broader (const GwFsmNames *names, guint name);

G_END_DECLS
