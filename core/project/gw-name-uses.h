/* Where a document names nodes, events, variables and files, by its description. */

#pragma once

#include <gridwit/plugin.h>

#include "expr/gw-outline.h"

G_BEGIN_DECLS

typedef enum
{
  GW_NAME_TEXT, /* quoted, and not known to name anything */
  GW_NAME_NODE,
  GW_NAME_EVENT,
  GW_NAME_TIMER,
  GW_NAME_NOISE,
  GW_NAME_SPEECH, /* never listed: the variables in it are */
  GW_NAME_SPRITE,
  GW_NAME_COLOUR,
  GW_NAME_TILE,
  GW_NAME_LAYER,
  GW_NAME_KEY,
  GW_NAME_TYPE,
  GW_NAME_FILE,
  GW_NAME_VARIABLE, /* or an object, where no variable has the name */
  GW_NAME_DECLARATION,
  GW_NAME_FUNCTION, /* where it can be nothing else */
  GW_NAME_PASSED,   /* a variable of the behaviour that its holder's parent runs */
  GW_NAME_LOCAL,    /* to a part of a text file */
  GW_NAME_CODE,     /* a whole text in another language */
} GwNameKind;

typedef struct
{
  GwNameKind kind;
  char *name;
  GwNode *holder;
  const char *attribute;
  guint start; /* bytes into its value, with any quotes */
  guint end;
  gboolean quoted;
  /* Of a function: its holder is the call, and the attributes are its arguments. With no
   * `attribute`, the name is the holder's own. */
  gboolean is_node;
} GwNameUse;

/* Its GwNameUses, in order, with those in what is switched off. `description` is NULL for the
 * project file. */
GArray *gw_document_list_names (GwDocument *document, const GwDescription *description);
/* Its holder or, in plain text, its line. */
GwNode *gw_name_use_get_node (const GwNameUse *use);
/* Whether its holder, or anything that holds that, is switched off. */
gboolean gw_name_use_is_off (const GwNameUse *use);
/* An edit. It moves the later uses in the same value, so go from the last to the first. */
void gw_name_use_replace (const GwNameUse *use, const char *name);

/* Whether the code of the behaviour that holds the element is in another language than Gridwit's.
 */
gboolean gw_node_has_foreign_code (const GwNode *node);
/* Whether its language can spell a variable so. */
gboolean gw_document_allows_name (const GwDocument *document, const char *name);
/* Where a behaviour or the project file declares variables, or NULL. */
const GwVariablesSpec *gw_document_get_variables_spec (const GwDocument *document);
/* As gw_document_make_scope(), without variables that another language keeps from the agent. */
GwScope *gw_document_make_agent_scope (GwDocument *document);
/* What a text names as that argument. `parameter` may be NULL. */
GwNameKind gw_parameter_get_name_kind (const GwParameter *parameter);
/* What a text would name in the place of that word. */
GwNameKind gw_outline_get_name_kind (const GwOutline *outline,
                                     guint index,
                                     const GwScope *scope,
                                     const GwDescription *description);

/* Whether `event` is `broader`, or that followed by a dot and more. */
gboolean gw_event_is_within (const char *event, const char *broader);
/* Whether worlds, or some plugin's behaviours, make it by themselves. */
gboolean gw_event_is_built_in (const GwContext *context, const char *event);

/* These add copies to a set that frees its keys. */

/* The events that a behaviour raises, sends or hears, without their wildcards. */
void gw_document_gather_events (GwDocument *document, GHashTable *events);
/* The names and classes of a level's objects. */
void gw_document_gather_objects (GwDocument *document, GHashTable *names, GHashTable *classes);

G_END_DECLS
