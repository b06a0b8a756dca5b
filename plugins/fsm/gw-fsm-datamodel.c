/* Chooses a chart's datamodel, and checks the names of states in its code. */

#include "gw-fsm-datamodel.h"

#include <glib/gi18n-lib.h>

/* Each one looks at every state. */
#define MAX_SUGGESTIONS 100

guint
gw_fsm_resolve_in (GwFsmBuilder *builder, const GwFsmSource *source, const char *id)
{
  const GwFsmChart *chart = builder->chart;
  guint state = gw_fsm_find_state (chart, id);
  GwSpelling spelling = { id };
  g_autofree char *message = NULL;

  if (state != 0 || g_hash_table_contains (builder->off_ids, id))
    return state;

  if (gw_problems_get_length (builder->problems) < MAX_SUGGESTIONS)
    for (guint i = 1; i < chart->n_states; i++)
      gw_spelling_offer (&spelling, chart->states[i].part->label);
  message = gw_spelling_explain (&spelling, _ ("there is no state “%s”"), id);
  gw_problems_add (builder->problems,
                   chart->language != NULL ? GW_SEVERITY_WARNING : GW_SEVERITY_ERROR, source->node,
                   source->attribute, "%s", message);
  return 0;
}

void
gw_fsm_check_state_names (GwFsmBuilder *builder, const GwFsmSource *source)
{
  g_autoptr (GRegex) regex = NULL;
  g_autoptr (GMatchInfo) match = NULL;

  if (strstr (source->text, "In") == NULL)
    return;

  /* The first branch steps over texts, in which In(…) is no call. */
  regex = g_regex_new ("(['\"])(?:\\\\.|(?!\\1).)*+\\1"
                       "|\\bIn\\s*\\(\\s*['\"]([^'\"\\\\]+)['\"]\\s*\\)",
                       G_REGEX_DOTALL, 0, NULL);
  for (g_regex_match (regex, source->text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *id = g_match_info_fetch (match, 2);

      if (id != NULL && *id != '\0')
        gw_fsm_resolve_in (builder, source, id);
    }
}

/* A chart inside another has that one's datamodel, unless it names its own. */
static const char *
get_name (GwFsmBuilder *builder)
{
  const char *name = gw_compiler_get_option (builder->compiler, "datamodel");

  for (GwNode *node = builder->root; name == NULL && node != NULL; node = gw_node_get_parent (node))
    name = gw_fsm_get_text (builder, node, "datamodel");
  return name != NULL ? name : "gridwit";
}

const GwFsmDatamodel *
gw_fsm_choose_datamodel (GwFsmBuilder *builder)
{
  const char *name = get_name (builder);
  g_autoptr (GError) error = NULL;

  if (g_ascii_strcasecmp (name, "gridwit") == 0)
    return &gw_fsm_own_datamodel;
  if (g_ascii_strcasecmp (name, "null") == 0)
    return &gw_fsm_null_datamodel;

  builder->chart->language =
      gw_context_find_language (gw_compiler_get_context (builder->compiler), name, &error);
  if (builder->chart->language != NULL)
    {
      builder->chart->language_trace = gw_context_find_language_trace (
          gw_compiler_get_context (builder->compiler), builder->chart->language);
      return &gw_fsm_language_datamodel;
    }

  gw_fsm_error (builder, builder->root, "datamodel",
                _ ("this chart cannot run with the datamodel “%s”: %s"), name, error->message);
  return NULL;
}
