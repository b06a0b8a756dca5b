/* What an agent keeps for each of the project's libraries. */

#include "behaviour/gw-behaviour-private.h"
#include "behaviour/gw-library.h"
#include "expr/gw-scope.h"

static guint
count_libraries (const GwAgent *agent)
{
  return agent->program->scope->n_listed_libraries;
}

static const GwLibrary *
get_library (const GwAgent *agent, guint index)
{
  return g_ptr_array_index (agent->program->scope->libraries, index);
}

/* An export may keep the file in another folder. */
static char *
get_name (const GwLibrary *library)
{
  return g_filename_display_basename (gw_document_get_path (library->document));
}

static gpointer
get_state (const GwAgent *agent, guint index)
{
  return agent->library_states != NULL ? agent->library_states[index] : NULL;
}

static void
open_state (GwAgent *agent, guint index, GVariant *saved)
{
  const GwLibrary *library = get_library (agent, index);

  if (agent->library_states == NULL)
    agent->library_states = g_new0 (gpointer, count_libraries (agent));
  agent->library_states[index] =
      library->table->open (library->data, agent, agent->program->scope, saved);
}

/* A sense may remember things, so an agent that is only looked at asks a copy. */
static void
open_first (GwAgent *agent, guint index)
{
  const GwTracer *tracer = agent->program->tracer;
  gpointer real = tracer->glanced == agent && tracer->library_states != NULL
                      ? tracer->library_states[index]
                      : NULL;
  g_autoptr (GVariant) saved = real != NULL ? get_library (agent, index)->table->save (real) : NULL;

  open_state (agent, index, saved);
}

gpointer
gw_agent_get_library_state (GwAgent *agent, gconstpointer library)
{
  for (guint i = 0; i < count_libraries (agent); i++)
    if (get_library (agent, i)->data == library)
      {
        if (get_state (agent, i) == NULL)
          open_first (agent, i);
        return get_state (agent, i);
      }
  return NULL;
}

GVariant *
gw_agent_save_libraries (const GwAgent *agent)
{
  GVariantBuilder states;

  g_variant_builder_init (&states, G_VARIANT_TYPE (GW_LIBRARY_STATES_TYPE));
  for (guint i = 0; i < count_libraries (agent); i++)
    {
      const GwLibrary *library = get_library (agent, i);
      g_autofree char *name = get_name (library);
      g_autoptr (GVariant) saved =
          get_state (agent, i) != NULL ? library->table->save (get_state (agent, i)) : NULL;

      g_variant_builder_add (&states, "(smv)", name, saved);
    }
  return g_variant_builder_end (&states);
}

/* Files of one name are told apart by their order. */
void
gw_agent_restore_libraries (GwAgent *agent, GVariant *states)
{
  g_autofree gboolean *taken = g_new0 (gboolean, g_variant_n_children (states));

  for (guint i = 0; i < count_libraries (agent); i++)
    {
      g_autofree char *name = get_name (get_library (agent, i));

      for (gsize j = 0; j < g_variant_n_children (states); j++)
        {
          g_autoptr (GVariant) saved = NULL;
          const char *saved_name;

          g_variant_get_child (states, j, "(&smv)", &saved_name, &saved);
          if (taken[j] || !g_str_equal (name, saved_name))
            continue;
          taken[j] = TRUE;
          if (saved != NULL)
            open_state (agent, i, saved);
          break;
        }
    }
}

void
gw_agent_close_libraries (GwAgent *agent)
{
  for (guint i = 0; i < count_libraries (agent); i++)
    if (get_state (agent, i) != NULL)
      get_library (agent, i)->table->close (get_state (agent, i));
  g_clear_pointer (&agent->library_states, g_free);
}
