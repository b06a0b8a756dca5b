/* Scopes, as the checker sees them. */

#pragma once

#include <gridwit/scope.h>

G_BEGIN_DECLS

#define GW_PLUGINS_GROUP N_ ("Plugins")

struct GwScope
{
  GwContext *context;
  GPtrArray *variables;
  GPtrArray *functions;
  GPtrArray *groups;            /* each function's */
  const char *group;            /* of the functions that are added next */
  GHashTable *variable_indices; /* by name, counting from 1 */
  GHashTable *function_indices;
  const GwFunction *find; /* these two may be NULL */
  const GwFunction *locate;
  GPtrArray *libraries; /* which own some of the functions; the project's come first */
  guint n_listed_libraries;
  GPtrArray *game_functions; /* which own some more; or NULL */
};

/* A new array of the interned texts, or NULL if there are none. */
const char **gw_intern_choices (GwContext *context, const char *const *choices);

const GwFunction *gw_scope_find_function (const GwScope *scope, const char *name);
/* Adds those of a table, which may be NULL, and goes on adding to that group. */
void gw_scope_add_group (GwScope *scope, const char *title, const GwFunctionsTable *table);
void gw_scope_add_maths (GwScope *scope);
/* Whether it is one of those, whose results depend on their arguments alone. */
gboolean gw_function_is_maths (const GwFunction *function);

/* See gw_scope_get_finder(). */
void gw_scope_set_object_senses (GwScope *scope, const GwFunction *find, const GwFunction *locate);

G_END_DECLS
