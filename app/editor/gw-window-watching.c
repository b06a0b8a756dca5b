/* Brings the behaviour of an agent in play into view. */

#include <glib/gi18n-lib.h>

#include "behaviour/gw-program.h"
#include "editor/gw-window-private.h"
#include "kit/gw-late-edits.h"
#include "plugin/gw-registry.h"
#include "project/gw-project.h"
#include "project/gw-references.h"
#include "world/gw-world-tools.h"

/* Whether the behaviour is in view, or one that it runs, however indirectly. */
static gboolean
shows_part_of (GwWindow *self, GwDocument *behaviour)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();

  g_ptr_array_add (parts, behaviour);
  for (guint i = 0; i < parts->len; i++)
    {
      GwPage *page = gw_panes_find (self->panes, gw_document_get_path (parts->pdata[i]));
      g_autoptr (GArray) references = NULL;

      if (page != NULL && gw_panes_is_shown (self->panes, page))
        return TRUE;
      references = gw_document_list_references (parts->pdata[i]);
      for (guint j = 0; j < references->len; j++)
        {
          GwDocument *part = gw_context_find_document (
              gw_window_get_context (self), g_array_index (references, GwReference, j).path);

          if (part != NULL && !g_ptr_array_find (parts, part, NULL))
            g_ptr_array_add (parts, part);
        }
    }
  return FALSE;
}

/* Every agent may run a shared file, and it lights up as they do. */
static gboolean
shows_library (GwWindow *self)
{
  g_autoptr (GPtrArray) pages = gw_panes_list (self->panes);

  for (guint i = 0; i < pages->len; i++)
    {
      GwDocument *document = gw_page_get_document (pages->pdata[i]);

      if (document != NULL && gw_panes_is_shown (self->panes, pages->pdata[i]) &&
          gw_document_is_library (document))
        return TRUE;
    }
  return FALSE;
}

void
gw_window_show_watched (GwWindow *self, GwPage *level_page)
{
  GwAgent *agent = gw_workspace_get_watched_agent (self->workspace);
  GwDocument *behaviour;

  if (agent == NULL)
    return;

  behaviour = gw_document_get_original (
      gw_program_get_document (gw_instance_get_program (gw_agent_get_instance (agent))));
  if (shows_part_of (self, behaviour) || shows_library (self) ||
      g_hash_table_contains (self->closed_paths, gw_document_get_path (behaviour)))
    return;
  gw_window_show_page (self, gw_document_get_path (behaviour), level_page);
  gw_window_focus_page (self, level_page);
}

/* A diagram lights the place by itself. */
void
gw_window_show_fault (GwWindow *self, GwAgent *agent)
{
  g_autoptr (GwProblems) faults = gw_problems_new ();
  const GwProblem *fault;
  GwDocument *document;

  gw_problems_add_fault (faults, agent);
  fault = gw_problems_get (faults, 0);
  document = gw_context_open (gw_window_get_context (self), fault->path, NULL);
  if (document != NULL && gw_document_is_text (document) &&
      !gw_workspace_has_late_edits (self->workspace, document))
    {
      GwPage *page;

      gw_window_reveal (self, gw_document_get_line_node (document, fault->line), FALSE);
      page = gw_panes_find (self->panes, fault->path);
      /* The text's own page spells the fault out, just where a toast would lie. */
      if (page != NULL && gw_page_get_document (page) != NULL)
        return;
    }
  gw_window_tell (self, _ ("Paused: %s"), gw_agent_get_fault (agent));
}
