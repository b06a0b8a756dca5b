/* The record of a renaming, and the files that one goes through. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "plugin/gw-conversions.h"
#include "project/gw-rename-private.h"

typedef struct
{
  GwNode *holder;
  const char *attribute;
} Place;

struct GwRenaming
{
  char *from;
  char *to;
  guint n_uses;
  GHashTable *documents;
  GArray *suspects; /* Places */
  Place witness;    /* the first place edited, which shows an undo */
  char *witness_before;
};

GwRenaming *
gw_renaming_new (void)
{
  GwRenaming *renaming = g_new0 (GwRenaming, 1);

  renaming->documents = g_hash_table_new (NULL, NULL);
  renaming->suspects = g_array_new (FALSE, FALSE, sizeof (Place));
  return renaming;
}

void
gw_renaming_free (GwRenaming *renaming)
{
  g_free (renaming->from);
  g_free (renaming->to);
  g_free (renaming->witness_before);
  g_hash_table_unref (renaming->documents);
  g_array_unref (renaming->suspects);
  g_free (renaming);
}

const char *
gw_renaming_get_old_name (const GwRenaming *renaming)
{
  return renaming->from;
}

const char *
gw_renaming_get_new_name (const GwRenaming *renaming)
{
  return renaming->to;
}

guint
gw_renaming_count_uses (const GwRenaming *renaming)
{
  return renaming->n_uses;
}

guint
gw_renaming_count_files (const GwRenaming *renaming)
{
  return g_hash_table_size (renaming->documents);
}

void
gw_renaming_begin (GwRenaming *renaming, const char *from, const char *to)
{
  g_return_if_fail (renaming->from == NULL);

  renaming->from = g_strdup (from);
  renaming->to = g_strdup (to);
}

void
gw_renaming_witness (GwRenaming *renaming, GwNode *holder, const char *attribute)
{
  if (renaming->witness.holder != NULL)
    return;
  renaming->witness = (Place){ holder, attribute };
  renaming->witness_before = g_strdup (gw_node_get (holder, attribute));
}

void
gw_renaming_count (GwRenaming *renaming, GwNode *holder, const char *attribute)
{
  gw_renaming_witness (renaming, holder, attribute);
  g_hash_table_add (renaming->documents, gw_node_get_document (holder));
  renaming->n_uses++;
}

void
gw_renaming_replace (GwRenaming *renaming, const GwNameUse *use, const char *name)
{
  gw_renaming_count (renaming, use->holder, use->attribute);
  gw_name_use_replace (use, name);
}

static gboolean
is_name_character (gunichar character)
{
  return character == '_' || g_unichar_isalnum (character);
}

static const char *
find_whole_word_from (const char *text, const char *from, const char *name)
{
  for (const char *found = strstr (from, name); found != NULL; found = strstr (found + 1, name))
    if ((found == text || !is_name_character (g_utf8_get_char (g_utf8_prev_char (found)))) &&
        !is_name_character (g_utf8_get_char (found + strlen (name))))
      return found;
  return NULL;
}

const char *
gw_find_whole_word (const char *text, const char *name)
{
  return *name != '\0' ? find_whole_word_from (text, text, name) : NULL;
}

void
gw_renaming_suspect (GwRenaming *renaming, const GwNameUse *use)
{
  Place place = { use->holder, use->attribute };
  guint n_suspects = renaming->suspects->len;
  const Place *last =
      n_suspects > 0 ? &g_array_index (renaming->suspects, Place, n_suspects - 1) : NULL;

  if (gw_find_whole_word (use->name, renaming->from) != NULL &&
      (last == NULL || last->holder != place.holder || last->attribute != place.attribute))
    g_array_append_val (renaming->suspects, place);
}

/* A file of plain text gets a warning for each line. */
static void
list_remains_in (const GwRenaming *renaming, const Place *place, GwProblems *problems)
{
  GwDocument *document = gw_node_get_document (place->holder);
  const char *text = gw_node_get (place->holder, place->attribute);
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    if (gw_find_whole_word (lines[i], renaming->from) != NULL)
      gw_problems_add (problems, GW_SEVERITY_WARNING,
                       gw_document_is_text (document) ? gw_document_get_line_node (document, i + 1)
                                                      : place->holder,
                       place->attribute,
                       _ ("“%s” was renamed to “%s”, but not here; change it if it is the same"),
                       renaming->from, renaming->to);
}

void
gw_renaming_list_remains (const GwRenaming *renaming, GwProblems *problems)
{
  if (renaming->witness.holder == NULL ||
      g_strcmp0 (gw_node_get (renaming->witness.holder, renaming->witness.attribute),
                 renaming->witness_before) == 0)
    return;

  for (guint i = 0; i < renaming->suspects->len; i++)
    {
      const Place *place = &g_array_index (renaming->suspects, Place, i);

      if (gw_node_is_attached (place->holder))
        list_remains_in (renaming, place, problems);
    }
}

char *
gw_rename_tidy (const char *name)
{
  return g_strdelimit (g_strstrip (g_strdup (name != NULL ? name : "")), " \t\r\n", '_');
}

gboolean
gw_rename_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (GW_ERROR, GW_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

GPtrArray *
gw_rename_list_paths (GwContext *context, GwFileKind kind, GError **error)
{
  const char *folder = gw_context_get_project_folder (context);
  const GPtrArray *documents = gw_context_get_documents (context);
  g_autoptr (GPtrArray) files =
      folder != NULL ? gw_context_list_files (context, folder, error) : g_ptr_array_new ();
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *paths;

  if (files == NULL)
    return NULL;

  paths = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < files->len; i++)
    {
      const GwProjectFile *file = files->pdata[i];

      if (file->kind == kind && g_hash_table_add (listed, file->path))
        g_ptr_array_add (paths, g_strdup (file->path));
    }
  for (guint i = 0; i < documents->len; i++)
    {
      const char *path = gw_document_get_path (documents->pdata[i]);

      /* An imported document could not be saved. */
      if (gw_document_classify (documents->pdata[i]) == kind &&
          !gw_document_is_imported (documents->pdata[i]) && !g_hash_table_contains (listed, path))
        g_ptr_array_add (paths, g_strdup (path));
    }
  return paths;
}

GwDocument *
gw_rename_peek (GwContext *context, const char *path, GwDocument **borrowed)
{
  GwDocument *document = gw_context_find_document (context, path);
  g_autoptr (GBytes) bytes = document == NULL ? gw_context_read (context, path, NULL) : NULL;

  *borrowed = bytes != NULL ? gw_document_parse (context, path, bytes, NULL) : NULL;
  return document != NULL ? document : *borrowed;
}

static void
named_file_free (GwNamedFile *file)
{
  g_clear_pointer (&file->uses, g_array_unref);
  g_clear_pointer (&file->borrowed, gw_document_free);
  g_free (file);
}

static gboolean
mentions (const GwNamedFile *file, const char *name)
{
  GW_FOR_EACH_USE (use, file->uses)
    if (gw_find_whole_word (use->name, name) != NULL)
      return TRUE;
  return FALSE;
}

/* NULL if it cannot be read, or no plugin describes it. */
static GwNamedFile *
read_behaviour (GwContext *context, const char *path, const char *name)
{
  g_autoptr (GwDocument) borrowed = NULL;
  GwDocument *document = gw_rename_peek (context, path, &borrowed);
  const GwDescription *description =
      document != NULL ? gw_document_get_description (document) : NULL;
  GwNamedFile *file;

  if (description == NULL)
    return NULL;

  file = g_new (GwNamedFile, 1);
  *file = (GwNamedFile){ document, gw_document_list_names (document, description),
                         g_steal_pointer (&borrowed) };
  if (file->borrowed == NULL || !mentions (file, name))
    return file;

  named_file_free (file);
  return gw_context_open (context, path, NULL) != NULL ? read_behaviour (context, path, name)
                                                       : NULL;
}

GPtrArray *
gw_rename_list_files (GwContext *context, const char *name, GError **error)
{
  g_autoptr (GPtrArray) paths = gw_rename_list_paths (context, GW_FILE_BEHAVIOUR, error);
  GwDocument *project = gw_context_get_project (context);
  GPtrArray *files;

  if (paths == NULL)
    return NULL;

  files = g_ptr_array_new_with_free_func ((GDestroyNotify) named_file_free);
  if (project != NULL)
    {
      GwNamedFile file = { project, gw_document_list_names (project, NULL) };

      g_ptr_array_add (files, g_memdup2 (&file, sizeof file));
    }
  for (guint i = 0; i < paths->len; i++)
    {
      GwNamedFile *file = read_behaviour (context, paths->pdata[i], name);

      if (file != NULL)
        g_ptr_array_add (files, file);
    }
  return files;
}
