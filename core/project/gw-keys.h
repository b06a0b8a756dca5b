/* The named keys of a project, and the keys of the keyboard that press them. */

#pragma once

#include <gridwit/problems.h>

G_BEGIN_DECLS

#define GW_MAX_KEYS 256

/* Their places at the head of every list. */
typedef enum
{
  GW_KEY_INDEX_UP,
  GW_KEY_INDEX_DOWN,
  GW_KEY_INDEX_LEFT,
  GW_KEY_INDEX_RIGHT,
  GW_KEY_INDEX_INTERACT,
  GW_N_BUILT_IN_KEYS,
} GwKeyIndex;

typedef struct
{
  const char *name; /* interned, in lower case */
  GStrv bindings;   /* GDK key names, such as "Up", "w" and "space"; perhaps none */
  GwNode *node;     /* its <key>, or NULL for a built-in one that has its defaults */
} GwKey;

/* The GwKeys that every project has, and then the project's own. Bad entries are left out, and
 * added to `problems`, which may be NULL. A built-in key gives up a default that an entry takes. */
GPtrArray *gw_context_list_keys (GwContext *context, GwProblems *problems);
/* Adds the problems of the <keys> of any project file. */
void gw_project_check_keys (const GwDocument *project, GwProblems *problems);
/* Whether a key can be called so, given that it is not empty. */
gboolean gw_key_name_is_valid (const char *name);
/* Fails, with a guess at what was meant, unless a key has that name in some letter case. */
gboolean gw_context_check_key (GwContext *context, const char *name, GError **error);
/* Whether that key of the keyboard presses it, in any letter case. */
gboolean gw_key_is_bound_to (const GwKey *key, const char *binding);

G_END_DECLS
