/* Guesses at what an agent is for, so that the editor can leave out what does not apply. */

#include "gw-type-features.h"

#include "editor/level/gw-level-objects.h"
#include "level/gw-agent-types.h"
#include "project/gw-name-uses.h"
#include "project/gw-project.h"
#include "world/gw-body-properties.h"
#include "world/gw-looks.h"
#include "world/gw-world-tools.h"

#define VERDICTS_KEY "gw-sight-verdicts"
#define MAX_CHARACTER_CELLS 2

gboolean
gw_object_looks_like_trigger (const GwObject *object)
{
  guint n_properties;
  const GwBodyProperty *properties = gw_body_list_properties (&n_properties);
  gboolean is_box = object->shape == GW_OBJECT_RECTANGLE || object->shape == GW_OBJECT_ELLIPSE;
  gboolean is_large = object->width > MAX_CHARACTER_CELLS * object->level->tile_width ||
                      object->height > MAX_CHARACTER_CELLS * object->level->tile_height;

  for (guint i = 0; i < n_properties; i++)
    if (gw_object_find_property (object, properties[i].name) != NULL)
      return FALSE;
  return gw_object_get_own_tile (object) == NULL && gw_object_read_size (object, NULL) == 1 &&
         (is_box ? is_large
                 : object->shape == GW_OBJECT_POLYGON && gw_object_get_type (object) == NULL);
}

/* It may also do so through a behaviour that it runs, or in code that cannot be read here. */
static gboolean
mentions_sight (GwDocument *behaviour)
{
  static const char *const senses[] = { "can_see", "last_seen",  "since_seen",
                                        "ray",     "ray_object", NULL };
  const GwDescription *description = gw_document_get_description (behaviour);
  g_autoptr (GArray) uses =
      description != NULL ? gw_document_list_names (behaviour, description) : NULL;

  for (guint i = 0; uses != NULL && i < uses->len; i++)
    {
      const GwNameUse *use = &g_array_index (uses, GwNameUse, i);

      if (use->kind == GW_NAME_FILE || use->kind == GW_NAME_CODE ||
          g_strv_contains (senses, use->name))
        return TRUE;
    }
  return uses == NULL;
}

static gboolean
has_libraries (GwContext *context)
{
  GwDocument *project = gw_context_get_project (context);

  return project != NULL && gw_node_get_child (gw_document_get_root (project), "library") != NULL;
}

typedef struct
{
  guint64 revision;
  gboolean looks;
} Verdict;

gboolean
gw_level_session_may_look (GwLevelSession *session, const GwObject *agent)
{
  GwDocument *behaviour = gw_object_open_behaviour (agent, NULL);
  GHashTable *verdicts = g_object_get_data (G_OBJECT (session), VERDICTS_KEY);

  if (behaviour == NULL || has_libraries (gw_document_get_context (behaviour)) ||
      gw_object_find_property (agent, GW_PROPERTY_SIGHT) != NULL ||
      gw_object_find_property (agent, GW_PROPERTY_CONE) != NULL)
    return TRUE;

  /* This is asked at every frame. */
  if (verdicts == NULL)
    {
      verdicts = g_hash_table_new_full (NULL, NULL, NULL, g_free);
      g_object_set_data_full (G_OBJECT (session), VERDICTS_KEY, verdicts,
                              (GDestroyNotify) g_hash_table_unref);
    }

  const Verdict *known = g_hash_table_lookup (verdicts, behaviour);

  if (known != NULL && known->revision == gw_document_get_revision (behaviour))
    return known->looks;

  Verdict verdict = { gw_document_get_revision (behaviour), mentions_sight (behaviour) };

  g_hash_table_insert (verdicts, behaviour, g_memdup2 (&verdict, sizeof verdict));
  return verdict.looks;
}
