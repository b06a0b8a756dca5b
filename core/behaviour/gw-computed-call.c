/* Behaviours that are named, or written, while an agent runs. */

#include "base/gw-files.h"
#include "behaviour/gw-behaviour-private.h"
#include "document/gw-ring.h"
#include "project/gw-project.h"

#include <glib/gi18n-lib.h>

/* Of one agent. A behaviour that runs itself twice over would otherwise fill the memory. */
#define MAX_COMPUTED_TASKS 256

/* What an identity starts with. */
static const char *const prefixes[] = { [GW_SOURCE_FILE] = "<file>", [GW_SOURCE_XML] = "<xml>" };

gboolean
gw_document_check_in_project (const GwDocument *document, const char *path, GError **error)
{
  const char *project = gw_context_get_project_folder (gw_document_get_context (document));
  g_autofree char *own = g_path_get_dirname (gw_document_get_path (document));
  g_autofree char *prefix = gw_file_make_prefix (project != NULL ? project : own);

  if (g_str_has_prefix (path, prefix))
    return TRUE;
  g_set_error_literal (error, GW_ERROR, GW_ERROR_UNSUPPORTED,
                       _ ("a file that is chosen while running must be in the project’s folder"));
  return FALSE;
}

/* A behaviour may run itself if that comes to an end, so a ring is only named once a limit is met.
 * NULL if there is none. */
static char *
find_ring (const GwInstance *owner)
{
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  g_autoptr (GPtrArray) programs = g_ptr_array_new ();

  for (const GwInstance *instance = owner; instance != NULL; instance = instance->owner)
    g_ptr_array_insert (programs, 0, (gpointer) instance->program);

  for (guint i = 0; i < programs->len; i++)
    {
      const GwProgram *program = programs->pdata[i];
      guint first;

      /* One that is written inside another is part of that. */
      if (program->root != gw_document_get_root (program->document))
        continue;
      if (g_ptr_array_find (documents, program->document, &first))
        return gw_spell_ring (documents, first, owner->program->document);
      g_ptr_array_add (documents, program->document);
    }
  return NULL;
}

static gboolean
check_room (const GwInstance *owner, GError **error)
{
  g_autofree char *ring = NULL;
  guint depth = 0;

  for (const GwInstance *instance = owner; instance != NULL; instance = instance->owner)
    depth++;

  if (depth > GW_PROGRAM_MAX_NESTING)
    g_set_error (error, GW_ERROR, GW_ERROR_LIMIT, _ ("behaviours run each other more than %d deep"),
                 GW_PROGRAM_MAX_NESTING);
  else if (owner->frame.agent->n_computed_tasks == MAX_COMPUTED_TASKS)
    g_set_error (error, GW_ERROR, GW_ERROR_LIMIT,
                 _ ("an agent may have at most %d behaviours that were chosen while running"),
                 MAX_COMPUTED_TASKS);
  else
    return TRUE;

  ring = find_ring (owner);
  if (ring != NULL && error != NULL)
    {
      g_autofree char *limit = (*error)->message;

      (*error)->message = g_strdup_printf (_ ("%s: %s"), limit, ring);
    }
  return FALSE;
}

/* The blackboard was laid out before this program was known. */
static gboolean
check_variables (const GwProgram *program, const GwAgent *agent, GError **error)
{
  for (guint i = 0; i < program->variables->len; i++)
    {
      const GwVariable *variable = g_ptr_array_index (program->variables, i);
      const GwValue *value = gw_agent_get_variable (agent, variable->name);

      if (value == NULL || value->type != variable->initial.type)
        return gw_node_set_error (
            program->root, error, GW_ERROR_UNSUPPORTED,
            _ ("this behaviour was chosen while running, so the one that runs it must declare "
               "“%s” too, as %s"),
            variable->name, gw_type_describe (variable->initial.type));
    }
  return TRUE;
}

static GwProgram *
compile_file (const GwDocument *from, const char *reference, GError **error)
{
  g_autofree char *path = gw_document_resolve (from, reference);

  if (!gw_document_check_in_project (from, path, error))
    return NULL;
  return gw_program_load (gw_document_get_context (from), path, error);
}

static GwProgram *
compile_xml (const GwDocument *from, const char *xml, GwDocument **document, GError **error)
{
  static const char *const options[] = { GW_OPTION_CONFINED, "true", NULL };
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autofree char *path = g_strconcat (gw_document_get_path (from), " (computed)", NULL);
  GwProgram *program;

  *document = gw_document_parse_text (gw_document_get_context (from), path, xml, error);
  program = *document != NULL ? gw_program_compile (*document, options, problems) : NULL;
  gw_problems_propagate (problems, error);
  return program;
}

GwComputedCall *
gw_computed_call_new (GwInstance *owner, GwSourceKind kind, const char *source, GError **error)
{
  const GwDocument *from = owner->program->document;
  GwComputedCall *computed;

  if (!check_room (owner, error))
    return NULL;

  computed = g_new0 (GwComputedCall, 1);
  computed->agent = owner->frame.agent;
  computed->agent->n_computed_tasks++;
  computed->call.identity = computed->identity = g_strconcat (prefixes[kind], source, NULL);
  computed->call.program = kind == GW_SOURCE_FILE
                               ? compile_file (from, source, error)
                               : compile_xml (from, source, &computed->document, error);

  if (computed->call.program == NULL ||
      !check_variables (computed->call.program, computed->agent, error))
    g_clear_pointer (&computed, gw_computed_call_free);
  return computed;
}

GwComputedCall *
gw_computed_call_restore (GwInstance *owner, const char *identity)
{
  for (guint kind = 0; kind < G_N_ELEMENTS (prefixes); kind++)
    if (g_str_has_prefix (identity, prefixes[kind]))
      return gw_computed_call_new (owner, kind, identity + strlen (prefixes[kind]), NULL);
  return NULL;
}

void
gw_computed_call_free (GwComputedCall *computed)
{
  computed->agent->n_computed_tasks--;
  gw_program_unref (computed->call.program);
  g_clear_pointer (&computed->document, gw_document_free);
  g_free (computed->identity);
  g_free (computed);
}
