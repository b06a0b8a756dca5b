/* Renames nodes and events. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "plugin/gw-described.h"
#include "project/gw-rename-private.h"

/* The id that starts `text`, or NULL. Ids may hold dots, so in "a.b" a node "a.b" comes before a
 * node "a". */
static char *
find_leading_id (const char *text, GHashTable *ids)
{
  g_autofree char *id = g_strdup (text);

  while (!g_hash_table_contains (ids, id) && strchr (id, '.') != NULL)
    *strrchr (id, '.') = '\0';
  return g_hash_table_contains (ids, id) ? g_steal_pointer (&id) : NULL;
}

/* The use's name with the new id in it, or NULL if it is about no node that is renamed. */
static char *
follow_id (const GwNamesSpec *names, const GwNameUse *use, GHashTable *ids, GHashTable *renamed)
{
  if (use->kind == GW_NAME_NODE)
    return g_strdup (g_hash_table_lookup (renamed, use->name));

  for (const GwEventSpec *spec = names != NULL ? names->events : NULL;
       use->kind == GW_NAME_EVENT && spec != NULL && spec->name != NULL; spec++)
    {
      gsize length = strlen (spec->name);
      g_autofree char *from = NULL;

      if (spec->of_node && gw_event_is_within (use->name, spec->name) && use->name[length] == '.')
        from = find_leading_id (use->name + length + 1, ids);
      if (from != NULL && g_hash_table_contains (renamed, from))
        return g_strconcat (spec->name, ".", g_hash_table_lookup (renamed, from),
                            use->name + length + 1 + strlen (from), NULL);
    }
  return NULL;
}

void
gw_rename_in_code_and_events (GwDocument *document, GHashTable *ids, GHashTable *renamed)
{
  const GwDescription *description = gw_document_get_description (document);
  g_autoptr (GArray) uses = gw_document_list_names (document, description);

  for (guint i = uses->len; i-- > 0;)
    {
      const GwNameUse *use = &g_array_index (uses, GwNameUse, i);
      g_autofree char *name = follow_id (description->names, use, ids, renamed);

      if (name != NULL && (use->quoted || use->kind == GW_NAME_EVENT) &&
          !g_str_equal (name, use->name) &&
          gw_described_find_root (description, use->holder) == gw_document_get_root (document))
        gw_name_use_replace (use, name);
    }
}

typedef struct
{
  GwDocument *document;
  GHashTable *ids;
  GHashTable *renamed;
  GHashTable *seen; /* paths, while one use is followed */
  gboolean is_run;
  gboolean has_rival; /* another behaviour that is run has a node with the old id */
} Owner;

static void
visit_behaviour (Owner *owner, const char *path, const char *id)
{
  g_autoptr (GwDocument) borrowed = NULL;
  GwDocument *document =
      g_hash_table_add (owner->seen, g_strdup (path))
          ? gw_rename_peek (gw_document_get_context (owner->document), path, &borrowed)
          : NULL;
  const GwDescription *description =
      document != NULL ? gw_document_get_description (document) : NULL;
  g_autoptr (GHashTable) ids = NULL;
  g_autoptr (GArray) uses = NULL;

  if (description == NULL)
    return;

  ids = gw_described_index_ids (description, document);
  owner->is_run |= document == owner->document;
  owner->has_rival |= document != owner->document && g_hash_table_contains (ids, id);
  uses = gw_document_list_names (document, description);
  GW_FOR_EACH_USE (use, uses)
    if (use->kind == GW_NAME_FILE)
      {
        g_autofree char *inner = gw_document_resolve (document, use->name);

        visit_behaviour (owner, inner, id);
      }
}

/* A scenario's state is that of any behaviour which its agents run. */
static char *
follow_id_in_scenario (GwRenaming *renaming, const GwNameUse *use, gpointer user_data)
{
  Owner owner = *(Owner *) user_data;
  g_autofree char *name = follow_id (gw_document_get_description (owner.document)->names, use,
                                     owner.ids, owner.renamed);
  g_autoptr (GHashTable) seen = NULL;
  g_autoptr (GHashTable) paths = NULL;
  GHashTableIter iter;
  gpointer path;

  if (name == NULL)
    return NULL;

  seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  owner.seen = seen;
  paths = gw_scenario_use_list_behaviours (use);
  g_hash_table_iter_init (&iter, paths);
  while (g_hash_table_iter_next (&iter, &path, NULL))
    visit_behaviour (&owner, path, gw_renaming_get_old_name (renaming));
  if (owner.is_run && owner.has_rival)
    gw_renaming_suspect (renaming, use);
  return owner.is_run && !owner.has_rival ? g_steal_pointer (&name) : NULL;
}

static void
rename_references (GwRenaming *renaming,
                   const GwDescription *description,
                   const GwNode *root,
                   GHashTable *ids)
{
  g_autoptr (GArray) uses = gw_document_list_names (gw_node_get_document (root), description);
  g_autoptr (GHashTable) renamed = g_hash_table_new (g_str_hash, g_str_equal);

  g_hash_table_insert (renamed, (gpointer) gw_renaming_get_old_name (renaming),
                       (gpointer) gw_renaming_get_new_name (renaming));
  GW_FOR_EACH_USE (use, uses)
    if (use->kind == GW_NAME_CODE && gw_described_find_root (description, use->holder) == root)
      gw_renaming_suspect (renaming, use);

  for (guint i = uses->len; i-- > 0;)
    {
      const GwNameUse *use = &g_array_index (uses, GwNameUse, i);
      g_autofree char *name = follow_id (description->names, use, ids, renamed);

      if (name != NULL && gw_described_find_root (description, use->holder) == root)
        gw_renaming_replace (renaming, use, name);
    }
  gw_rename_in_scenarios (renaming, gw_document_get_context (gw_node_get_document (root)),
                          follow_id_in_scenario,
                          &(Owner){ gw_node_get_document (root), ids, renamed });
}

gboolean
gw_rename_node (GwRenaming *renaming,
                const GwDescription *description,
                GwNode *node,
                const char *name,
                GError **error)
{
  const GwAttributeSpec *attribute = gw_kind_find_id (gw_description_find_kind (description, node));
  const GwNode *root = gw_described_find_root (description, node);
  g_autoptr (GHashTable) ids = gw_described_index_ids_below (description, root);
  g_autoptr (GwRenaming) unread = renaming == NULL ? gw_renaming_new () : NULL;
  g_autofree char *id = gw_rename_tidy (name);
  const char *old = gw_attribute_get (attribute, node);

  if (g_str_equal (id, old != NULL ? old : ""))
    return TRUE;
  if (*id == '\0')
    return gw_rename_refuse (error, _ ("a name cannot be empty"));
  if (g_hash_table_contains (ids, id))
    return gw_rename_refuse (error, _ ("the name “%s” is already used"), id);

  /* Where an id is repeated, the references belong to the first. */
  if (old != NULL && g_hash_table_lookup (ids, old) == node)
    {
      renaming = renaming != NULL ? renaming : unread;
      gw_renaming_begin (renaming, old, id);
      gw_renaming_witness (renaming, gw_attribute_get_holder (attribute, node), attribute->name);
      rename_references (renaming, description, root, ids);
    }
  gw_attribute_set (attribute, node, id);
  return TRUE;
}

static gboolean
is_event_name (const char *name)
{
  return *name != '.' && !g_str_has_suffix (name, ".") && strstr (name, "..") == NULL &&
         strpbrk (name, "*,'\"\\") == NULL;
}

gboolean
gw_rename_check_event (
    GwContext *context, GHashTable *events, const char *from, const char *name, GError **error)
{
  g_autofree char *to = gw_rename_tidy (name);
  const char *clash = NULL;
  GHashTableIter iter;
  gpointer event;

  if (*to == '\0' || *from == '\0')
    return gw_rename_refuse (error, _ ("a name cannot be empty"));
  if (!is_event_name (to))
    return gw_rename_refuse (error, _ ("“%s” cannot name an event: use words parted by dots"), to);
  if (gw_event_is_built_in (context, from) || gw_event_is_built_in (context, to))
    return gw_rename_refuse (error, _ ("“%s” is a built-in event"),
                             gw_event_is_built_in (context, from) ? from : to);

  g_hash_table_iter_init (&iter, events);
  while (g_hash_table_iter_next (&iter, &event, NULL))
    if (gw_event_is_within (event, to) && !gw_event_is_within (event, from) &&
        (clash == NULL || strcmp (event, clash) < 0))
      clash = event;
  return clash == NULL || gw_rename_refuse (error, _ ("the event “%s” is already used"), clash);
}

static char *
follow_event (GwRenaming *renaming, const GwNameUse *use, gpointer user_data)
{
  const char *from = gw_renaming_get_old_name (renaming);

  return use->kind == GW_NAME_EVENT && gw_event_is_within (use->name, from)
             ? g_strconcat (gw_renaming_get_new_name (renaming), use->name + strlen (from), NULL)
             : NULL;
}

static void
rename_event_in (GwRenaming *renaming, const GArray *uses)
{
  const char *from = gw_renaming_get_old_name (renaming);

  GW_FOR_EACH_USE (use, uses)
    if (use->kind == GW_NAME_CODE ||
        (use->kind == GW_NAME_TEXT && gw_event_is_within (use->name, from)))
      gw_renaming_suspect (renaming, use);

  for (guint i = uses->len; i-- > 0;)
    {
      const GwNameUse *use = &g_array_index (uses, GwNameUse, i);
      g_autofree char *name = follow_event (renaming, use, NULL);

      if (name != NULL)
        gw_renaming_replace (renaming, use, name);
    }
}

gboolean
gw_rename_event (
    GwRenaming *renaming, GwContext *context, const char *from, const char *name, GError **error)
{
  g_autoptr (GHashTable) events = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) files = gw_rename_list_files (context, from, error);
  g_autofree char *to = gw_rename_tidy (name);

  if (files == NULL)
    return FALSE;
  if (g_str_equal (from, to))
    return TRUE;

  for (guint i = 0; i < files->len; i++)
    gw_document_gather_events (((GwNamedFile *) files->pdata[i])->document, events);
  if (!gw_rename_check_event (context, events, from, to, error))
    return FALSE;

  gw_renaming_begin (renaming, from, to);
  for (guint i = 0; i < files->len; i++)
    rename_event_in (renaming, ((GwNamedFile *) files->pdata[i])->uses);
  gw_rename_in_scenarios (renaming, context, follow_event, NULL);
  return TRUE;
}
