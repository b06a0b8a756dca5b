/* The project's mapping of classes to agent types. */

#include "level/gw-agent-types.h"

#include <glib/gi18n-lib.h>

#include "level/gw-level-private.h"
#include "project/gw-project.h"

static GwNode *
get_project_root (const GwContext *context)
{
  const GwDocument *project = gw_context_get_project (context);

  return project != NULL ? gw_document_get_root (project) : NULL;
}

static gboolean
is_set (const GwNode *node, const char *attribute)
{
  return gw_node_get (node, attribute) != NULL && *gw_node_get (node, attribute) != '\0';
}

static GPtrArray *
list_entries (const GwNode *root)
{
  GPtrArray *entries = g_ptr_array_new ();

  GW_FOR_EACH_CHILD (types, root, GW_TYPES_ELEMENT)
    GW_FOR_EACH_CHILD (entry, types, GW_TYPE_ELEMENT)
      g_ptr_array_add (entries, entry);
  return entries;
}

GPtrArray *
gw_context_list_class_types (const GwContext *context)
{
  return list_entries (get_project_root (context));
}

/* The first entry of each class, by its folded name. */
static GHashTable *
index_entries (const GwNode *root)
{
  g_autoptr (GPtrArray) entries = list_entries (root);
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = entries->len; i-- > 0;)
    if (is_set (entries->pdata[i], GW_TYPE_CLASS))
      g_hash_table_insert (index,
                           g_utf8_casefold (gw_node_get (entries->pdata[i], GW_TYPE_CLASS), -1),
                           entries->pdata[i]);
  return index;
}

static GwNode *
look_up (GHashTable *index, const char *class_name)
{
  g_autofree char *folded = g_utf8_casefold (class_name, -1);

  return g_hash_table_lookup (index, folded);
}

GwNode *
gw_context_find_class_type (const GwContext *context, const char *class_name)
{
  g_autoptr (GHashTable) index = index_entries (get_project_root (context));

  return look_up (index, class_name);
}

GwNode *
gw_level_reader_find_class_type (GwLevelReader *reader,
                                 const GwContext *context,
                                 const char *class_name)
{
  if (*class_name == '\0')
    return NULL;
  if (reader->class_types == NULL)
    reader->class_types = index_entries (get_project_root (context));

  const GwNode *entry = look_up (reader->class_types, class_name);

  return is_set (entry, GW_TYPE_FILE) ? gw_template_read (reader, entry, GW_TYPE_FILE) : NULL;
}

static GwNode *
ensure_types (GwContext *context, GError **error)
{
  if (gw_context_ensure_project (context, error) == NULL)
    return NULL;

  GwNode *root = get_project_root (context);
  GwNode *types = gw_node_get_child (root, GW_TYPES_ELEMENT);

  return types != NULL ? types : gw_node_add (root, GW_TYPES_ELEMENT, NULL);
}

static void
prune_types (GwNode *types)
{
  if (gw_node_get_child (types, NULL) == NULL && gw_node_get_n_attributes (types) == 0)
    gw_node_remove (types);
}

static void
set_file (GwNode *node, const char *attribute, const char *path)
{
  g_autofree char *reference = gw_document_refer_to (gw_node_get_document (node), path);

  gw_node_set (node, attribute, reference);
}

gboolean
gw_context_set_class_type (GwContext *context,
                           const char *class_name,
                           const char *path,
                           GError **error)
{
  GwNode *entry = gw_context_find_class_type (context, class_name);

  if (*class_name == '\0')
    {
      g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("name the class that gets this type"));
      return FALSE;
    }
  for (; path == NULL && entry != NULL; entry = gw_context_find_class_type (context, class_name))
    {
      GwNode *types = gw_node_get_parent (entry);

      gw_node_remove (entry);
      prune_types (types);
    }
  if (path == NULL)
    return TRUE;

  if (entry == NULL)
    {
      GwNode *types = ensure_types (context, error);

      if (types == NULL)
        return FALSE;
      entry = gw_node_add (types, GW_TYPE_ELEMENT, NULL);
      gw_node_set (entry, GW_TYPE_CLASS, class_name);
    }
  set_file (entry, GW_TYPE_FILE, path);
  return TRUE;
}

static GwNode *
find_player (const GwNode *root)
{
  GW_FOR_EACH_CHILD (types, root, GW_TYPES_ELEMENT)
    if (is_set (types, GW_TYPES_PLAYER))
      return types;
  return NULL;
}

char *
gw_context_get_player_type (const GwContext *context)
{
  const GwNode *types = find_player (get_project_root (context));

  if (types == NULL)
    return NULL;
  return gw_document_resolve (gw_node_get_document (types), gw_node_get (types, GW_TYPES_PLAYER));
}

gboolean
gw_context_set_player_type (GwContext *context, const char *path, GError **error)
{
  GwNode *types = find_player (get_project_root (context));

  for (; path == NULL && types != NULL; types = find_player (get_project_root (context)))
    {
      gw_node_set (types, GW_TYPES_PLAYER, NULL);
      prune_types (types);
    }
  if (path == NULL)
    return TRUE;

  if (types == NULL)
    types = ensure_types (context, error);
  if (types != NULL)
    set_file (types, GW_TYPES_PLAYER, path);
  return types != NULL;
}

static void
check_entry (GwLevelReader *reader, const GwNode *entry)
{
  const char *class_name = gw_node_get (entry, GW_TYPE_CLASS);

  if (!is_set (entry, GW_TYPE_CLASS))
    gw_problems_add (reader->problems, GW_SEVERITY_ERROR, entry, GW_TYPE_CLASS,
                     _ ("name the class that gets this type"));
  else if (look_up (reader->class_types, class_name) != entry)
    gw_problems_add (reader->problems, GW_SEVERITY_ERROR, entry, GW_TYPE_CLASS,
                     _ ("the class “%s” already has a type, on line %u"), class_name,
                     gw_node_get_line (look_up (reader->class_types, class_name)));

  if (is_set (entry, GW_TYPE_FILE))
    gw_template_read (reader, entry, GW_TYPE_FILE);
  else
    gw_problems_add (reader->problems, GW_SEVERITY_ERROR, entry, GW_TYPE_FILE,
                     _ ("choose the type that this class gets"));
}

void
gw_types_check_project (GwDocument *project, GwProblems *problems)
{
  const GwNode *root = gw_document_get_root (project);
  g_autoptr (GPtrArray) entries = list_entries (root);
  g_auto (GwLevelReader) reader = { 0 };

  gw_level_reader_init (&reader, problems, FALSE);
  reader.class_types = index_entries (root);
  if (find_player (root) != NULL)
    gw_template_read (&reader, find_player (root), GW_TYPES_PLAYER);
  for (guint i = 0; i < entries->len; i++)
    check_entry (&reader, entries->pdata[i]);
}
