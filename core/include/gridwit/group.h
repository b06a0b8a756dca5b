/* Agents outside a world that play together. They have one copy of the project's shared variables,
 * and their `send`, `send_all` and `broadcast` reach each other. */

#pragma once

#include <gridwit/types.h>

GW_BEGIN_DECLS

typedef struct GwGroup GwGroup;

/* Open the project first. A map has a group of its own. */
GwGroup *gw_group_new (GwContext *context);
/* It lasts until its agents have been freed too. */
void gw_group_free (GwGroup *group);

/* A new agent of the group; free it with gw_agent_free(). `class_name` is what `send_all` knows it
 * by, or NULL. Each agent of a group draws its own chance. */
GwAgent *gw_agent_new_in_group (GwGroup *group, GwProgram *program, const char *class_name);

size_t gw_group_get_n_variables (const GwGroup *group);
const char *gw_group_get_variable_name (const GwGroup *group, size_t index);
/* NULL if there is no such shared variable. */
const GwValue *gw_group_get_variable (const GwGroup *group, const char *name);
bool
gw_group_set_variable (GwGroup *group, const char *name, const GwValue *value, GwError **error);

/* gw_agent_post_event() for each of its agents. */
bool gw_group_post_event (GwGroup *group, const char *event, const GwValue *value, GwError **error);

/* The shared variables, as `size` bytes to free with gw_group_free_save(). Each agent is saved by
 * itself. */
void *gw_group_save (const GwGroup *group, size_t *size);
void gw_group_free_save (void *save);
/* Bytes that are damaged are refused, and the group stays as it was. */
bool gw_group_restore (GwGroup *group, const void *save, size_t size, GwError **error);

GW_END_DECLS
