/* What pick lists and completion offer. Each list is a new array of GwSuggestions, the likeliest
 * first. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

typedef struct
{
  char *value;       /* as it would be written; a call has its parameters' names */
  char *explanation; /* or NULL */
  char *name;        /* what typing is matched against: the value with no quotes or arguments */
  gboolean is_call;
  const char *group; /* the title that it goes under, or NULL */
} GwSuggestion;

/* Where a value is written. */
typedef struct
{
  GwWorkspace *workspace;
  GwNode *node;
  const GwAttributeSpec *attribute;
} GwSite;

gboolean gw_attribute_has_suggestions (const GwAttributeSpec *attribute);
/* Whole values. */
GPtrArray *gw_suggest_for_attribute (const GwSite *site);
/* Values for an argument of that function. */
GPtrArray *gw_suggest_for_argument (const GwSite *site, const char *function, guint index);
/* What could follow `before`, the text up to the start of a word or an opening quote. The first
 * `n_expected` are worth showing before anything is typed, as the choices are after `mood ==`. */
GPtrArray *gw_suggest_after (const GwSite *site, const char *before, guint *n_expected);

G_END_DECLS
