#include "project/gw-sharing.h"

#include <string.h>

struct GwSharing
{
  const GwNamedFile *project; /* or NULL */
  gboolean is_projects;
  GHashTable *teams;   /* by a behaviour's path, its GwNamedFile and those of all that it runs */
  GHashTable *members; /* documents */
};

static gboolean
declares (const GwNamedFile *file, const char *name)
{
  GW_FOR_EACH_USE (use, file->uses)
    if (use->kind == GW_NAME_DECLARATION && g_str_equal (use->name, name))
      return TRUE;
  return FALSE;
}

/* Code in another language may declare it in a way of its own. */
static gboolean
may_declare (const GwNamedFile *file, const char *name)
{
  GW_FOR_EACH_USE (use, file->uses)
    if (use->kind == GW_NAME_CODE && gw_find_whole_word (use->name, name) != NULL)
      return TRUE;
  return declares (file, name);
}

static void
enlist (GPtrArray *team, gpointer file)
{
  if (file != NULL && !g_ptr_array_find (team, file, NULL))
    g_ptr_array_add (team, file);
}

/* Code in another language is taken to run each file that it spells out. */
static void
enlist_spelt (GPtrArray *team, const GPtrArray *files, const GwNameUse *code)
{
  for (guint i = 0; i < files->len; i++)
    {
      GwNamedFile *file = files->pdata[i];
      g_autofree char *reference = gw_document_refer_to (gw_node_get_document (code->holder),
                                                         gw_document_get_path (file->document));

      if (gw_find_whole_word (code->name, reference) != NULL)
        enlist (team, file);
    }
}

/* It goes by the text, since a behaviour with errors has no program. */
static GPtrArray *
gather_team (const GPtrArray *files, GHashTable *by_path, GwNamedFile *leader)
{
  GPtrArray *team = g_ptr_array_new ();

  enlist (team, leader);
  for (guint i = 0; i < team->len; i++)
    {
      const GwNamedFile *file = team->pdata[i];

      GW_FOR_EACH_USE (use, file->uses)
        if (use->kind == GW_NAME_FILE)
          {
            g_autofree char *path = gw_document_resolve (file->document, use->name);

            enlist (team, g_hash_table_lookup (by_path, path));
          }
        else if (use->kind == GW_NAME_CODE && strpbrk (use->name, "'\"") != NULL)
          enlist_spelt (team, files, use);
    }
  return team;
}

static gboolean
has_member (const GwSharing *sharing, const GPtrArray *team)
{
  for (guint i = 0; team != NULL && i < team->len; i++)
    if (g_hash_table_contains (sharing->members, ((GwNamedFile *) team->pdata[i])->document))
      return TRUE;
  return FALSE;
}

/* Returns whether it found any. */
static gboolean
add_members (GwSharing *sharing, const char *name)
{
  guint n_before = g_hash_table_size (sharing->members);
  GHashTableIter iter;
  GPtrArray *team;

  g_hash_table_iter_init (&iter, sharing->teams);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &team))
    for (guint i = has_member (sharing, team) ? 0 : team->len; i < team->len; i++)
      if (may_declare (team->pdata[i], name))
        g_hash_table_add (sharing->members, ((GwNamedFile *) team->pdata[i])->document);
  return g_hash_table_size (sharing->members) > n_before;
}

GwSharing *
gw_sharing_new (const GPtrArray *files, const GwDocument *owner, const char *name)
{
  g_autoptr (GHashTable) by_path = g_hash_table_new (g_str_hash, g_str_equal);
  GwSharing *sharing = g_new0 (GwSharing, 1);

  sharing->is_projects = gw_document_classify (owner) == GW_FILE_PROJECT;
  sharing->members = g_hash_table_new (NULL, NULL);
  sharing->teams =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < files->len; i++)
    {
      GwNamedFile *file = files->pdata[i];

      if (gw_document_classify (file->document) == GW_FILE_PROJECT)
        sharing->project = file;
      else
        g_hash_table_insert (by_path, (gpointer) gw_document_get_path (file->document), file);
    }
  for (guint i = 0; i < files->len; i++)
    {
      GwNamedFile *file = files->pdata[i];

      if (file != sharing->project)
        g_hash_table_insert (sharing->teams, (gpointer) gw_document_get_path (file->document),
                             gather_team (files, by_path, file));
    }

  g_hash_table_add (sharing->members, (gpointer) owner);
  while (!sharing->is_projects && add_members (sharing, name))
    continue;
  return sharing;
}

void
gw_sharing_free (GwSharing *sharing)
{
  g_hash_table_unref (sharing->teams);
  g_hash_table_unref (sharing->members);
  g_free (sharing);
}

gboolean
gw_sharing_includes (const GwSharing *sharing, const GwDocument *document)
{
  return sharing->is_projects || g_hash_table_contains (sharing->members, document);
}

gboolean
gw_sharing_reaches (const GwSharing *sharing, const char *path)
{
  return sharing->is_projects || has_member (sharing, g_hash_table_lookup (sharing->teams, path));
}

const GwDocument *
gw_sharing_find_declarer (const GwSharing *sharing, const char *path, const char *name)
{
  const GPtrArray *team = g_hash_table_lookup (sharing->teams, path);

  if (sharing->project != NULL && declares (sharing->project, name))
    return sharing->project->document;
  for (guint i = 0; team != NULL && i < team->len; i++)
    if (declares (team->pdata[i], name))
      return ((GwNamedFile *) team->pdata[i])->document;
  return NULL;
}
