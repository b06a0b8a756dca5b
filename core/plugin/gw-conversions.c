#include "plugin/gw-conversions.h"

#include "base/gw-conflict.h"
#include "base/gw-files.h"
#include "document/gw-document-private.h"
#include "plugin/gw-registry.h"
#include "project/gw-project.h"
#include "runtime/gw-reader.h"
#include "runtime/gw-shelf.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

const GwImporterTable *
gw_context_find_importer (const GwContext *context, const char *path)
{
  g_autoptr (GArray) offers =
      gw_context_list_offers (context, GW_IMPORTER_TABLE, GW_IMPORTER_REVISION);

  for (guint i = 0; i < offers->len; i++)
    {
      const GwImporterTable *importer = g_array_index (offers, GwOffer, i).table;

      if (gw_file_has_suffix (path, importer->suffix))
        return importer;
    }
  return NULL;
}

static const GwExporterTable *
find_exporter (const GArray *offers, const char *path)
{
  for (guint i = 0; i < offers->len; i++)
    {
      const GwExporterTable *exporter = g_array_index (offers, GwOffer, i).table;

      if (gw_file_has_suffix (path, exporter->suffix))
        return exporter;
    }
  return NULL;
}

static const GwModule *
find_missing_importer (const GwContext *context, const char *path)
{
  const GPtrArray *modules = gw_context_get_modules (context);

  for (guint i = 0; i < modules->len; i++)
    {
      const GwModule *module = modules->pdata[i];

      for (GStrv suffix = module->imports; suffix != NULL && *suffix != NULL; suffix++)
        if (**suffix == '.' && gw_file_has_suffix (path, *suffix))
          return module;
    }
  return NULL;
}

gboolean
gw_context_is_foreign_path (const GwContext *context, const char *path)
{
  g_autoptr (GArray) exporters =
      gw_context_list_offers (context, GW_EXPORTER_TABLE, GW_EXPORTER_REVISION);

  return gw_context_find_importer (context, path) != NULL ||
         find_exporter (exporters, path) != NULL || find_missing_importer (context, path) != NULL;
}

gboolean
gw_document_is_imported (const GwDocument *document)
{
  return gw_context_find_importer (document->context, document->path) != NULL;
}

void
gw_node_set_source_line (GwNode *node, guint line)
{
  node->source_line = line;
}

/* The file as importers are promised it. */
static char *
read_text (const char *path, GBytes *bytes, GError **error)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);
  g_autoptr (GString) text = NULL;
  const char *fault;
  guint line = 1;

  if (length > GW_IMPORT_MAX_BYTES)
    {
      gw_set_file_error (error, GW_ERROR_LIMIT, path, 0,
                         _ ("the file is larger than the limit of %d MB for importing"),
                         GW_IMPORT_MAX_BYTES / (1024 * 1024));
      return NULL;
    }

  if (!gw_conflict_refuse (path, data, length, error))
    return NULL;

  text = g_string_sized_new (length);
  for (gsize i = 0; i < length; i++)
    if (data[i] != '\n' || i == 0 || data[i - 1] != '\r')
      g_string_append_c (text, data[i] == '\r' ? '\n' : data[i]);
  if (g_utf8_validate_len (text->str, text->len, &fault))
    return g_strdup (
        text->str + (g_str_has_prefix (text->str, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0));

  for (const char *at = text->str; at < fault; at++)
    line += *at == '\n';
  gw_set_file_error (error, GW_ERROR_INVALID, path, line,
                     _ ("this is not UTF-8 text; save the file in that encoding"));
  return NULL;
}

char *
gw_context_read_text (GwContext *context, const char *path, GError **error)
{
  g_autofree char *absolute = gw_context_make_absolute (context, path);
  g_autoptr (GBytes) bytes = gw_context_read (context, absolute, error);

  gw_context_watch (context, absolute, bytes);
  return bytes != NULL ? read_text (absolute, bytes, error) : NULL;
}

GStrv
gw_context_list_beside (GwContext *context, const char *path, const char *suffix)
{
  g_autofree char *absolute = gw_context_make_absolute (context, path);
  g_autofree char *folder = g_path_get_dirname (absolute);
  g_auto (GStrv) names = gw_context_list_folder (context, folder, NULL);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (GStrv name = names; name != NULL && *name != NULL; name++)
    if (gw_file_has_suffix (*name, suffix))
      {
        g_autofree char *neighbour = g_build_filename (folder, *name, NULL);

        g_strv_builder_add (paths, neighbour);
      }
  return g_strv_builder_end (paths);
}

void
gw_document_add_source (GwDocument *document, const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  document->other_sources = g_slist_append (
      document->other_sources, (gpointer) gw_context_intern (document->context, absolute));
}

const GSList *
gw_document_get_other_sources (const GwDocument *document)
{
  return document->other_sources;
}

static void
refuse_import (const GwContext *context, const char *path, GError **error)
{
  const GwModule *missing = find_missing_importer (context, path);

  if (missing != NULL)
    gw_set_file_error (error, GW_ERROR_MISSING_PLUGIN, path, 0,
                       _ ("this file needs the plugin “%s”, which is not loaded: %s"), missing->id,
                       missing->refusal);
  else
    gw_set_file_error (error, GW_ERROR_UNSUPPORTED, path, 0,
                       _ ("no plugin imports files of this kind"));
}

GwDocument *
gw_document_import (GwContext *context, const char *path, GBytes *bytes, GError **error)
{
  const GwImporterTable *importer = gw_context_find_importer (context, path);
  g_autofree char *text = NULL;
  GwDocument *document;

  if (importer == NULL)
    {
      refuse_import (context, path, error);
      return NULL;
    }

  text = read_text (path, bytes, error);
  document = text != NULL ? importer->read (context, path, text, error) : NULL;
  if (document == NULL)
    return NULL;

  /* Lines of the XML would mean nothing to whoever reads the source. */
  document->root->source_line = MAX (document->root->source_line, 1);
  GW_FOR_EACH_DESCENDANT (node, document->root)
    if (node->source_line == 0)
      node->source_line = node->parent->source_line;
  document->saved_state = document->state;
  return document;
}

/* The path of its copy, but for the suffix: beside it, or else at the top of the project. */
static char *
choose_stem (const GwDocument *imported)
{
  const char *path = imported->path;
  const char *folder = gw_context_get_project_folder (imported->context);
  gsize length = strlen (gw_context_find_importer (imported->context, path)->suffix);
  g_autofree char *stem = g_strndup (path, strlen (path) - length);
  g_autofree char *prefix = folder != NULL ? gw_file_make_prefix (folder) : NULL;

  if (prefix == NULL || g_str_has_prefix (path, prefix))
    return g_steal_pointer (&stem);
  return g_strconcat (prefix, strrchr (stem, G_DIR_SEPARATOR) + 1, NULL);
}

static gboolean
is_taken (GwContext *context, const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS) || gw_context_find_document (context, path) != NULL;
}

static gboolean
holds (GwContext *context, const char *path, GBytes *bytes)
{
  GwDocument *document = gw_context_open (context, path, NULL);
  g_autoptr (GBytes) held = document != NULL ? gw_document_write (document) : NULL;

  return held != NULL && g_bytes_equal (held, bytes);
}

static GwDocument *
create_copy (GwDocument *imported, GError **error)
{
  GwContext *context = imported->context;
  const char *suffix = gw_document_get_description (imported)->suffix;
  g_autoptr (GBytes) bytes = gw_document_write (imported);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autofree char *stem = choose_stem (imported);

  for (guint number = 1;; number++)
    {
      g_autofree char *path = number > 1 ? g_strdup_printf ("%s-%u%s", stem, number, suffix)
                                         : g_strconcat (stem, suffix, NULL);

      if (!is_taken (context, path))
        return gw_context_create (context, path, text, error);
      if (holds (context, path, bytes))
        return gw_context_open (context, path, error);
    }
}

GwDocument *
gw_context_create_from (GwContext *context, const char *path, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autoptr (GBytes) source = gw_context_read (context, absolute, error);
  g_autoptr (GwDocument) imported =
      source != NULL ? gw_document_import (context, absolute, source, error) : NULL;

  if (imported == NULL || gw_document_find_plugin (imported, error) == NULL)
    return NULL;
  return create_copy (imported, error);
}

GArray *
gw_document_list_exporters (const GwDocument *document)
{
  GArray *offers =
      gw_context_list_offers (document->context, GW_EXPORTER_TABLE, GW_EXPORTER_REVISION);
  const GwPlugin *plugin = gw_document_find_plugin (document, NULL);

  for (guint i = offers->len; i-- > 0;)
    if (g_array_index (offers, GwOffer, i).plugin != plugin)
      g_array_remove_index (offers, i);
  return offers;
}

static gboolean
refuse_format (const GwDocument *document, const GArray *offers, const char *path, GError **error)
{
  g_autoptr (GString) suffixes = g_string_new (NULL);

  if (offers->len == 0)
    return gw_set_file_error (error, GW_ERROR_UNSUPPORTED, path, 0,
                              _ ("“%s” cannot be written in this format"), document->path);

  for (guint i = 0; i < offers->len; i++)
    g_string_append_printf (
        suffixes, "%s%s", i > 0 ? ", " : "",
        ((const GwExporterTable *) g_array_index (offers, GwOffer, i).table)->suffix);
  return gw_set_file_error (error, GW_ERROR_UNSUPPORTED, path, 0,
                            _ ("the name must say which format to write, by ending in: %s"),
                            suffixes->str);
}

gboolean
gw_document_export (GwDocument *document, const char *path, GwProblems *problems, GError **error)
{
  g_autoptr (GArray) offers = gw_document_list_exporters (document);
  const GwExporterTable *exporter = find_exporter (offers, path);
  g_autoptr (GBytes) bytes = NULL;
  char *text;

  if (exporter == NULL)
    return refuse_format (document, offers, path, error);
  if (gw_file_is_same (path, document->path))
    return gw_set_file_error (error, GW_ERROR_UNSUPPORTED, path, 0,
                              _ ("this is the file that was read; choose another name"));

  text = exporter->write (document, problems, error);
  if (text == NULL)
    return FALSE;
  bytes = g_bytes_new_take (text, strlen (text));
  return gw_file_write (path, bytes, error);
}
