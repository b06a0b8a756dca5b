#include "gw-heard-events.h"

#include <string.h>

#include "behaviour/gw-program.h"
#include "document/gw-originals.h"
#include "plugin/gw-described.h"
#include "project/gw-name-uses.h"
#include "project/gw-project.h"
#include "world/gw-world-tools.h"

/* An edge is taken on its event, and a node waits for one. Rows and arguments send theirs. */
static gboolean
listens (const GwKindSpec *kind, const char *name)
{
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    if (kind->role == GW_ROLE_NODE && g_strcmp0 (attribute->name, name) == 0)
      return attribute->type == GW_ATTRIBUTE_EVENT;
  return kind->role == GW_ROLE_EDGE;
}

/* In a diagram, edges hear events and the rest sends them. A text does not tell which it does. */
static void
gather (GwDocument *document, GHashTable *events)
{
  const GwDescription *description = gw_document_get_description (document);
  g_autoptr (GArray) uses =
      description != NULL ? gw_document_list_names (document, description) : NULL;

  for (guint i = 0; uses != NULL && i < uses->len; i++)
    {
      const GwNameUse *use = &g_array_index (uses, GwNameUse, i);
      gsize length = use->kind == GW_NAME_EVENT ? strcspn (use->name, "*") : 0;

      while (length > 0 && use->name[length - 1] == '.')
        length--;
      if (length == 0)
        continue;

      const GwKindSpec *kind = gw_document_is_text (document)
                                   ? NULL
                                   : gw_description_find_kind (description, use->holder);

      if (kind == NULL || (!use->quoted && listens (kind, use->attribute)))
        g_hash_table_add (events, g_strndup (use->name, length));
    }
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (*(char *const *) a, *(char *const *) b);
}

GStrv
gw_world_list_heard_events (const GwWorld *world, GwObjectId object)
{
  GwContext *context =
      gw_document_get_context (gw_document_get_original (gw_world_get_level (world)->document));
  const GPtrArray *documents = gw_context_get_documents (context);
  g_autoptr (GHashTable) programs = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) events = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GwObjectId last = object != 0 ? object : gw_world_get_n_objects (world);
  guint n_events;
  GStrv names;

  for (GwObjectId id = MAX (object, 1); id <= last; id++)
    {
      GwAgent *agent = gw_world_get_agent (world, id);
      GwProgram *program =
          agent != NULL ? gw_instance_get_program (gw_agent_get_instance (agent)) : NULL;

      if (program == NULL || !g_hash_table_add (programs, program))
        continue;
      for (guint i = 0; i < documents->len; i++)
        if (gw_program_uses (program, documents->pdata[i]))
          gather (documents->pdata[i], events);
    }

  names = (GStrv) g_hash_table_get_keys_as_array (events, &n_events);
  g_hash_table_steal_all (events);
  qsort (names, n_events, sizeof *names, compare_names);
  return names;
}
