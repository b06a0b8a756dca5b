/* Carries a renaming into the project's scenarios. */

#include <string.h>

#include "base/gw-strings.h"
#include "level/gw-level.h"
#include "project/gw-rename-private.h"
#include "scenario/gw-scenario-format.h"

/* Just enough for the names in conditions to be listed as a behaviour's are. */
static const GwAttributeSpec condition[] = {
  { .label = "", .type = GW_ATTRIBUTE_CONDITION, .name = "condition" },
  { 0 },
};

static const GwKindSpec kinds[] = {
  { .element = GW_SCENARIO_ROOT, .role = GW_ROLE_ROOT },
  { .element = "within", .role = GW_ROLE_ROW, .attributes = condition },
  { .element = "at", .role = GW_ROLE_ROW, .attributes = condition },
  { .element = "at-end", .role = GW_ROLE_ROW, .attributes = condition },
  { .element = "always", .role = GW_ROLE_ROW, .attributes = condition },
  { .element = "never", .role = GW_ROLE_ROW, .attributes = condition },
  { 0 },
};

static const GwNamesSpec names = { .node_sense = GW_SCENARIO_STATE_SENSE };
static const GwDescription description = { .kinds = kinds, .names = &names };

static const struct
{
  const char *attribute;
  GwNameKind kind;
} plain_names[] = {
  { "state", GW_NAME_NODE }, { "event", GW_NAME_EVENT },       { "variable", GW_NAME_VARIABLE },
  { "key", GW_NAME_KEY },    { "function", GW_NAME_FUNCTION },
};

static GArray *
list_names (GwDocument *document)
{
  GArray *uses = gw_document_list_names (document, &description);

  GW_FOR_EACH_DESCENDANT (node, gw_document_get_root (document))
    for (guint i = 0; i < G_N_ELEMENTS (plain_names); i++)
      {
        const char *text = gw_node_get (node, plain_names[i].attribute);

        if (text != NULL)
          g_array_append_vals (uses,
                               &(GwNameUse){ plain_names[i].kind, g_strstrip (g_strdup (text)),
                                             node, plain_names[i].attribute, 0, strlen (text) },
                               1);
      }
  return uses;
}

static gboolean
is_meant (const GwObject *object, gboolean is_type, const char *subject)
{
  g_autofree char *name = g_strstrip (g_strdup (subject));
  const char *id = strrchr (name, '#');

  if (id != NULL && g_ascii_isdigit (id[1]))
    return !is_type && g_ascii_strtoull (id + 1, NULL, 10) == object->id;
  if (is_type && strrchr (name, '+') != NULL)
    *strrchr (name, '+') = '\0';
  return (is_type && *g_strchomp (name) == '\0') || gw_is_same_but_for_case (name, object->name) ||
         gw_is_same_but_for_case (name, object->class_name);
}

static void
add_behaviours (GwContext *context, const char *path, const char *subject, GHashTable *paths)
{
  g_autoptr (GwDocument) borrowed = NULL;
  GwDocument *document = gw_rename_peek (context, path, &borrowed);
  gboolean is_type = document != NULL && gw_document_classify (document) == GW_FILE_TEMPLATE;
  g_autoptr (GwLevel) level = NULL;

  if (document != NULL)
    level = is_type ? gw_level_load_template (document, NULL)
                    : gw_level_load_ignoring_images (document, NULL, NULL);
  for (guint i = 0; level != NULL && i < level->objects->len; i++)
    {
      const GwObject *object = level->objects->pdata[i];
      const GwNode *property = gw_object_find_property (object, GW_PROPERTY_BEHAVIOUR);

      if (property != NULL && (subject == NULL || is_meant (object, is_type, subject)))
        g_hash_table_add (paths, gw_document_resolve (gw_node_get_document (property),
                                                      gw_property_get_value (property)));
    }
}

static const char *
get_subject (const GwNode *node)
{
  for (guint who = GW_WHO_OBJECT; gw_who_attributes[who] != NULL; who++)
    if (gw_node_get (node, gw_who_attributes[who]) != NULL)
      return gw_node_get (node, gw_who_attributes[who]);
  return NULL;
}

/* It compiles nothing, since a behaviour that is being edited often has errors. */
GHashTable *
gw_scenario_use_list_behaviours (const GwNameUse *use)
{
  GwDocument *document = gw_node_get_document (use->holder);
  GwContext *context = gw_document_get_context (document);
  g_autoptr (GwScenario) scenario = gw_scenario_read (document, NULL);
  const char *subject = get_subject (use->holder);
  GHashTable *paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) types = NULL;

  if (scenario != NULL && scenario->level_path != NULL)
    add_behaviours (context, scenario->level_path, subject, paths);
  if (subject == NULL || g_hash_table_size (paths) == 0)
    types = gw_rename_list_paths (context, GW_FILE_TEMPLATE, NULL);
  for (guint i = 0; types != NULL && i < types->len; i++)
    add_behaviours (context, types->pdata[i], subject, paths);
  return paths;
}

static gboolean
mentions (const GArray *uses, const char *name)
{
  GW_FOR_EACH_USE (use, uses)
    if (gw_find_whole_word (use->name, name) != NULL || gw_is_same_but_for_case (use->name, name))
      return TRUE;
  return FALSE;
}

static void
rename_in (GwRenaming *renaming,
           GwContext *context,
           const char *path,
           GwFollowFunc follow,
           gpointer user_data)
{
  g_autoptr (GwDocument) borrowed = NULL;
  GwDocument *document = gw_rename_peek (context, path, &borrowed);
  g_autoptr (GArray) uses = document != NULL ? list_names (document) : NULL;

  if (uses == NULL || !mentions (uses, gw_renaming_get_old_name (renaming)))
    return;
  if (borrowed != NULL)
    {
      if (gw_context_open (context, path, NULL) != NULL)
        rename_in (renaming, context, path, follow, user_data);
      return;
    }

  for (guint i = uses->len; i-- > 0;)
    {
      const GwNameUse *use = &g_array_index (uses, GwNameUse, i);
      g_autofree char *name = follow (renaming, use, user_data);

      if (name != NULL)
        gw_renaming_replace (renaming, use, name);
    }
}

void
gw_rename_in_scenarios (GwRenaming *renaming,
                        GwContext *context,
                        GwFollowFunc follow,
                        gpointer user_data)
{
  g_autoptr (GPtrArray) paths = gw_rename_list_paths (context, GW_FILE_SCENARIO, NULL);

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    rename_in (renaming, context, paths->pdata[i], follow, user_data);
}
