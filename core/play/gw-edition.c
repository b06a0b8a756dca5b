#include "play/gw-edition.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "document/gw-document-private.h"
#include "project/gw-context-private.h"

static void
run_file_free (gpointer data)
{
  GwRunFile *file = data;

  g_clear_pointer (&file->captured, gw_version_unref);
  g_clear_pointer (&file->mirror, gw_mirror_free);
  g_clear_pointer (&file->bytes, g_bytes_unref);
  g_free (file->path);
  g_free (file);
}

static GwRunFile *
get_file (GwArchive *archive, const char *path)
{
  GwRunFile *file = g_hash_table_lookup (archive->files_by_path, path);

  if (file == NULL)
    {
      file = g_new0 (GwRunFile, 1);
      file->path = g_strdup (path);
      g_ptr_array_add (archive->files, file);
      g_hash_table_insert (archive->files_by_path, file->path, file);
    }
  return file;
}

GwVersion *
gw_archive_take_version (GwArchive *archive, GwRunFile *file, GError **error)
{
  GwDocument *original;

  if (file->mirror != NULL)
    return gw_mirror_take_version (file->mirror);
  if (file == archive->project && archive->source->project == NULL)
    {
      gw_set_file_error (error, GW_ERROR_NOT_FOUND, file->path, 0, _ ("there is no such file"));
      return NULL;
    }

  original = gw_context_open (archive->source, file->path, error);
  if (original == NULL)
    return NULL;
  file->mirror = gw_mirror_new (original, archive->context);
  return gw_mirror_take_version (file->mirror);
}

/* The object that stands for a type is in no file, and may have gone with its world. */
GwNode *
gw_archive_find_original (const GwArchive *archive, const GwProblem *problem)
{
  const GwRunFile *file = g_hash_table_lookup (archive->files_by_path, problem->path);

  return file != NULL && file->mirror != NULL &&
                 g_ptr_array_find (gw_mirror_get_copy (file->mirror)->nodes, problem->node, NULL)
             ? problem->node->original
             : NULL;
}

static gboolean
has_been_asked (const GwEdition *edition, const GwRunFile *file)
{
  return g_hash_table_contains (edition->versions, file) ||
         g_hash_table_contains (edition->errors, file);
}

static void
join (GwEdition *edition, GwRunFile *file)
{
  GError *error = NULL;
  GwVersion *version = gw_archive_take_version (edition->archive, file, &error);

  if (version != NULL)
    gw_edition_put (edition, file, version);
  else
    g_hash_table_insert (edition->errors, file, error);
}

/* NULL if the edition has no version of it. */
static GwDocument *
show_file (GwEdition *edition, GwRunFile *file)
{
  GHashTable *by_path = edition->archive->context->documents_by_path;
  GwVersion *version = g_hash_table_lookup (edition->versions, file);

  if (version == NULL)
    {
      g_hash_table_remove (by_path, file->path);
      return NULL;
    }
  gw_mirror_show (file->mirror, version);
  g_hash_table_insert (by_path, file->path, gw_mirror_get_copy (file->mirror));
  return gw_mirror_get_copy (file->mirror);
}

static GwDocument *
open_copy (gpointer data, const char *path, GError **error)
{
  GwArchive *archive = data;
  GwRunFile *file = get_file (archive, path);
  const GError *cause;

  if (!has_been_asked (archive->shown, file))
    join (archive->shown, file);
  cause = g_hash_table_lookup (archive->shown->errors, file);
  if (cause != NULL)
    g_propagate_error (error, g_error_copy (cause));
  return show_file (archive->shown, file);
}

static GBytes *
read_copy (gpointer data, const char *path, GError **error)
{
  GwArchive *archive = data;
  GwRunFile *file = get_file (archive, path);

  if (file->bytes == NULL && (gw_context_find_document (archive->source, path) != NULL ||
                              gw_context_is_text_path (archive->source, path)))
    {
      GwDocument *document = open_copy (archive, path, error);

      return document != NULL ? gw_document_write (document) : NULL;
    }

  if (file->bytes == NULL)
    file->bytes = gw_context_read (archive->source, path, error);
  return file->bytes != NULL ? g_bytes_ref (file->bytes) : NULL;
}

GwArchive *
gw_archive_new (GwContext *source)
{
  static const GwSupplier supplier = { open_copy, read_copy };
  GwArchive *archive = g_new0 (GwArchive, 1);

  g_ref_count_init (&archive->references);
  archive->source = source;
  archive->context = gw_context_new_supplied (source, &supplier, archive);
  archive->files = g_ptr_array_new_with_free_func (run_file_free);
  archive->files_by_path = g_hash_table_new (g_str_hash, g_str_equal);
  if (source->project_folder != NULL)
    {
      g_autofree char *path = gw_context_get_project_path (source);

      archive->project = get_file (archive, path);
    }
  return archive;
}

GwArchive *
gw_archive_ref (GwArchive *archive)
{
  g_ref_count_inc (&archive->references);
  return archive;
}

void
gw_archive_unref (GwArchive *archive)
{
  if (!g_ref_count_dec (&archive->references))
    return;
  gw_context_free (archive->context);
  g_hash_table_unref (archive->files_by_path);
  g_ptr_array_unref (archive->files);
  g_free (archive);
}

static GwEdition *
edition_new (GwArchive *archive)
{
  GwEdition *edition = g_new0 (GwEdition, 1);

  g_ref_count_init (&edition->references);
  edition->archive = gw_archive_ref (archive);
  edition->versions = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gw_version_unref);
  edition->errors = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_error_free);
  return edition;
}

GwEdition *
gw_edition_new (GwArchive *archive)
{
  GwEdition *edition = edition_new (archive);

  if (archive->project != NULL)
    join (edition, archive->project);
  return edition;
}

GwEdition *
gw_edition_copy (const GwEdition *edition)
{
  GwEdition *copy = edition_new (edition->archive);

  gw_edition_fill_in (copy, edition);
  return copy;
}

GwEdition *
gw_edition_ref (GwEdition *edition)
{
  g_ref_count_inc (&edition->references);
  return edition;
}

void
gw_edition_unref (GwEdition *edition)
{
  if (edition == NULL || !g_ref_count_dec (&edition->references))
    return;

  if (edition->archive->shown == edition)
    edition->archive->shown = NULL;
  g_hash_table_unref (edition->versions);
  g_hash_table_unref (edition->errors);
  gw_archive_unref (edition->archive);
  g_free (edition);
}

void
gw_edition_put (GwEdition *edition, GwRunFile *file, GwVersion *version)
{
  g_hash_table_remove (edition->errors, file);
  g_hash_table_insert (edition->versions, file, gw_version_ref (version));
}

void
gw_edition_fill_in (GwEdition *edition, const GwEdition *other)
{
  for (guint i = 0; i < edition->archive->files->len; i++)
    {
      GwRunFile *file = edition->archive->files->pdata[i];
      GwVersion *version = g_hash_table_lookup (other->versions, file);
      const GError *error = g_hash_table_lookup (other->errors, file);

      if (has_been_asked (edition, file))
        continue;
      if (version != NULL)
        g_hash_table_insert (edition->versions, file, gw_version_ref (version));
      else if (error != NULL)
        g_hash_table_insert (edition->errors, file, g_error_copy (error));
    }
}

void
gw_edition_show (GwEdition *edition)
{
  GwArchive *archive = edition->archive;

  if (archive->shown == edition)
    return;

  archive->shown = edition;
  for (guint i = 0; i < archive->files->len; i++)
    {
      GwDocument *document = show_file (edition, archive->files->pdata[i]);

      if (archive->files->pdata[i] == archive->project)
        archive->context->project = document;
    }
}

GPtrArray *
gw_edition_compare (const GwEdition *before, const GwEdition *after)
{
  GPtrArray *differences = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_difference_free);

  for (guint i = 0; i < before->archive->files->len; i++)
    {
      const GwRunFile *file = before->archive->files->pdata[i];
      const GwVersion *old = g_hash_table_lookup (before->versions, file);
      const GwVersion *new = g_hash_table_lookup (after->versions, file);
      GwDifference *difference = NULL;

      if (old != NULL && new != NULL)
        difference = gw_mirror_compare (file->mirror, old, new);
      else if (old != new &&has_been_asked (before, file) && has_been_asked (after, file))
        {
          difference = gw_difference_new (gw_mirror_get_copy (file->mirror));
          difference->is_reshaped = TRUE;
        }
      if (difference != NULL)
        g_ptr_array_add (differences, difference);
    }
  return differences;
}

gsize
gw_edition_measure (const GwEdition *edition, const GwEdition *other)
{
  const GPtrArray *files = edition->archive->files;
  gsize size = sizeof *edition + files->len * 4 * sizeof (gpointer);

  for (guint i = 0; i < files->len; i++)
    {
      const GwVersion *version = g_hash_table_lookup (edition->versions, files->pdata[i]);

      if (version != NULL)
        size += gw_version_measure (
            version, other != NULL ? g_hash_table_lookup (other->versions, files->pdata[i]) : NULL);
    }
  return size;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (gw_document_get_path (*(GwDocument *const *) a),
                 gw_document_get_path (*(GwDocument *const *) b));
}

GPtrArray *
gw_edition_list_changes (const GwEdition *before, const GwEdition *after)
{
  g_autoptr (GPtrArray) differences = gw_edition_compare (before, after);
  GPtrArray *documents = g_ptr_array_new ();

  for (guint i = 0; i < differences->len; i++)
    g_ptr_array_add (documents, gw_document_get_original (
                                    ((const GwDifference *) differences->pdata[i])->document));
  g_ptr_array_sort (documents, compare_paths);
  return documents;
}
