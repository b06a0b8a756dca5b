/* Renames one of the project's keys. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "project/gw-keys.h"
#include "project/gw-rename-private.h"

static gboolean
is_same_name (const char *written, const char *name)
{
  g_autofree char *lower = g_utf8_strdown (written, -1);

  return g_str_equal (lower, name);
}

/* The use's name with the new one in it, or NULL if it is not about the key. */
static char *
follow_key (GwRenaming *renaming, const GwNameUse *use, gpointer user_data)
{
  static const char *const prefixes[] = { "key.", "release." };
  const char *from = gw_renaming_get_old_name (renaming);
  const char *to = gw_renaming_get_new_name (renaming);

  if (use->kind == GW_NAME_KEY && is_same_name (use->name, from))
    return g_strdup (to);
  for (guint i = 0; use->kind == GW_NAME_EVENT && i < G_N_ELEMENTS (prefixes); i++)
    {
      g_autofree char *event = g_strconcat (prefixes[i], from, NULL);

      if (gw_event_is_within (use->name, event))
        return g_strconcat (prefixes[i], to, use->name + strlen (event), NULL);
    }
  return NULL;
}

static void
rename_in (GwRenaming *renaming, const GArray *uses)
{
  GW_FOR_EACH_USE (use, uses)
    if (use->kind == GW_NAME_CODE)
      gw_renaming_suspect (renaming, use);

  for (guint i = uses->len; i-- > 0;)
    {
      const GwNameUse *use = &g_array_index (uses, GwNameUse, i);
      g_autofree char *name = follow_key (renaming, use, NULL);

      if (name != NULL)
        gw_renaming_replace (renaming, use, name);
    }
}

gboolean
gw_rename_key (GwRenaming *renaming, GwNode *entry, const char *name, GError **error)
{
  GwContext *context = gw_document_get_context (gw_node_get_document (entry));
  g_autoptr (GPtrArray) keys = gw_context_list_keys (context, NULL);
  g_autofree char *tidy = gw_rename_tidy (name);
  g_autofree char *to = g_utf8_strdown (tidy, -1);
  g_autoptr (GPtrArray) files = NULL;
  const char *from = NULL;

  if (*to == '\0')
    return gw_rename_refuse (error, _ ("a name cannot be empty"));
  if (!gw_key_name_is_valid (to))
    return gw_rename_refuse (
        error, _ ("a key’s name has only letters, digits, “_” and “-”, unlike “%s”"), tidy);
  for (guint i = 0; i < keys->len; i++)
    {
      const GwKey *key = keys->pdata[i];

      if (key->node == entry)
        from = key->name;
      else if (g_str_equal (key->name, to))
        return gw_rename_refuse (error, _ ("there is already a key “%s”"), to);
    }

  if (from != NULL && !g_str_equal (from, to))
    {
      files = gw_rename_list_files (context, from, error);
      if (files == NULL)
        return FALSE;
      gw_renaming_begin (renaming, from, to);
      gw_renaming_witness (renaming, entry, "name");
      for (guint i = 0; i < files->len; i++)
        rename_in (renaming, ((const GwNamedFile *) files->pdata[i])->uses);
      gw_rename_in_scenarios (renaming, context, follow_key, NULL);
    }
  gw_node_set (entry, "name", to);
  return TRUE;
}
