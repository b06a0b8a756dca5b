#include "kit/why/gw-node-status.h"

#include <glib/gi18n-lib.h>

#include "kit/why/gw-debugger.h"
#include "world/gw-world-tools.h"

const GwProblem *
gw_workspace_find_problem (GwWorkspace *self, const GwNode *node)
{
  const GwProblems *problems = gw_workspace_get_problems (self);
  const GwProblem *worst = NULL;

  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      const GwProblem *problem = gw_problems_get (problems, i);

      if (problem->node != NULL && gw_node_is_within (problem->node, node) &&
          (worst == NULL || problem->severity > worst->severity))
        worst = problem;
    }
  return worst;
}

gboolean
gw_workspace_has_breakpoint (GwWorkspace *self, const GwNode *node)
{
  const GwBreakpoints *all = gw_debugger_get_breakpoints (gw_workspace_get_debugger (self));

  for (guint i = 0; i < gw_breakpoints_get_n (all); i++)
    if (gw_breakpoints_get (all, i)->node == node)
      return TRUE;
  return FALSE;
}

typedef struct
{
  const GwDocument *document;
  GwInstance *found;
} Search;

static void
search_instance (Search *search, GwInstance *instance)
{
  GwDocument *document = gw_program_get_document (gw_instance_get_program (instance));

  if (search->found == NULL && gw_document_get_original (document) == search->document)
    search->found = instance;
}

static void
search_part (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer search)
{
  if (task != NULL && gw_task_get_instance (task) != NULL)
    search_instance (search, gw_task_get_instance (task));
}

GwInstance *
gw_workspace_find_watched_instance (GwWorkspace *self, const GwDocument *document)
{
  GwAgent *agent = gw_workspace_get_watched_agent (self);
  Search search = { document, NULL };

  if (agent != NULL)
    {
      search_instance (&search, gw_agent_get_instance (agent));
      gw_agent_list_active (agent, search_part, &search);
    }
  return search.found;
}

void
gw_workspace_switch_node (GwWorkspace *self, GwNode *node)
{
  GwHistory *history = gw_workspace_get_history (self);
  gboolean is_off = gw_node_is_off (node);

  gw_history_begin (history, is_off ? _ ("Switch On") : _ ("Switch Off"));
  gw_node_set (node, "gw:off", is_off ? NULL : "true");
  if (is_off)
    gw_node_set (gw_node_get_parent (node), "gw:off", NULL);
  gw_history_commit (history);
}
