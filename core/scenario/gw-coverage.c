#include "scenario/gw-coverage.h"

#include "behaviour/gw-behaviour-private.h"
#include "behaviour/gw-parts.h"
#include "plugin/gw-described.h"
#include "project/gw-project.h"

#include <string.h>

struct GwCoverage
{
  GPtrArray *files;
  GHashTable *reached; /* by path, a set of addresses */
  GHashTable *listed;  /* the nodes that the files' parts stand for */
};

static void
part_free (gpointer data)
{
  GwCoveredPart *part = data;

  g_free (part->address);
  g_free (part->kind);
  g_free (part->label);
  g_free (part);
}

static void
file_free (gpointer data)
{
  GwCoveredFile *file = data;

  g_free (file->path);
  g_ptr_array_unref (file->parts);
  g_free (file);
}

GwCoverage *
gw_coverage_new (void)
{
  GwCoverage *coverage = g_new0 (GwCoverage, 1);

  coverage->files = g_ptr_array_new_with_free_func (file_free);
  coverage->reached =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_hash_table_unref);
  coverage->listed = g_hash_table_new (NULL, NULL);
  return coverage;
}

void
gw_coverage_free (GwCoverage *coverage)
{
  if (coverage == NULL)
    return;
  g_ptr_array_unref (coverage->files);
  g_hash_table_unref (coverage->reached);
  g_hash_table_unref (coverage->listed);
  g_free (coverage);
}

static const char *
name_kind (const GwPart *part)
{
  const GwDescription *description =
      gw_document_get_description (gw_node_get_document (part->node));
  const GwKindSpec *kind =
      description->plain_text ? NULL : gw_description_find_kind (description, part->node);

  return gw_description_translate (description, kind != NULL ? kind->label : description->label);
}

/* In its own file. That of an included part starts with the includer's reference and a #. */
static char *
get_address (const GwPart *part)
{
  if (strchr (part->address, '#') == NULL ||
      gw_document_is_text (gw_node_get_document (part->node)))
    return g_strdup (part->address);
  return gw_node_get_address (part->node);
}

static GwCoveredFile *
ensure_file (GwCoverage *coverage, const GwDocument *document)
{
  GwCoveredFile file;

  for (guint i = coverage->files->len; i-- > 0;)
    if (g_str_equal (((GwCoveredFile *) coverage->files->pdata[i])->path,
                     gw_document_get_path (document)))
      return coverage->files->pdata[i];

  file = (GwCoveredFile){ g_strdup (gw_document_get_path (document)),
                          g_ptr_array_new_with_free_func (part_free) };
  g_ptr_array_add (coverage->files, g_memdup2 (&file, sizeof file));
  return coverage->files->pdata[coverage->files->len - 1];
}

/* A part counts once, for the file that holds it, however many include that. */
static void
add_parts (GwCoverage *coverage, GwCoveredFile *own, const GwProgram *program)
{
  for (guint i = 0; i < program->parts->len; i++)
    {
      const GwPart *part = program->parts->pdata[i];
      const GwDocument *document = gw_node_get_document (part->node);
      GwCoveredFile *file = document == program->document ? own : ensure_file (coverage, document);
      GwCoveredPart *covered;

      if (gw_part_get_kind (part) == GW_PART_OTHER ||
          (!gw_document_is_text (document) && !g_hash_table_add (coverage->listed, part->node)))
        continue;
      covered = g_new0 (GwCoveredPart, 1);
      covered->address = get_address (part);
      covered->line = gw_node_get_line (part->node);
      covered->kind = g_strdup (name_kind (part));
      covered->label = g_strdup (gw_part_get_long_caption (part));
      covered->is_edge = gw_part_get_kind (part) == GW_PART_EDGE;
      g_ptr_array_add (file->parts, covered);
    }
}

static int
compare_parts (gconstpointer a, gconstpointer b)
{
  guint first = (*(const GwCoveredPart *const *) a)->line;
  guint second = (*(const GwCoveredPart *const *) b)->line;

  return (first > second) - (first < second);
}

static void
add_file (GwCoverage *coverage, GwContext *context, const char *path)
{
  g_autoptr (GwProgram) program = gw_program_load (context, path, NULL);
  g_autoptr (GPtrArray) programs = NULL;
  GwCoveredFile *file;

  /* A library's actions are run as parts of other behaviours. */
  if (program == NULL || gw_document_is_library (program->document))
    return;

  file = ensure_file (coverage, program->document);
  programs = gw_program_list_nested (program);
  for (guint i = 0; i < programs->len; i++)
    if (gw_program_get_document (programs->pdata[i]) == program->document)
      add_parts (coverage, file, programs->pdata[i]);
}

void
gw_coverage_add_project (GwCoverage *coverage, GwContext *context)
{
  const char *folder = gw_context_get_project_folder (context);
  g_autoptr (GPtrArray) files =
      folder != NULL ? gw_context_list_files (context, folder, NULL) : NULL;

  for (guint i = 0; files != NULL && i < files->len; i++)
    {
      const GwProjectFile *file = files->pdata[i];

      if (file->kind == GW_FILE_BEHAVIOUR)
        add_file (coverage, context, file->path);
    }
  for (guint i = 0; i < coverage->files->len; i++)
    g_ptr_array_sort (((GwCoveredFile *) coverage->files->pdata[i])->parts, compare_parts);
  g_hash_table_remove_all (coverage->listed);
}

static void
note (GwCoverage *coverage, const char *path, const char *address)
{
  GHashTable *addresses = g_hash_table_lookup (coverage->reached, path);

  if (addresses == NULL)
    {
      addresses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_hash_table_insert (coverage->reached, g_strdup (path), addresses);
    }
  if (!g_hash_table_contains (addresses, address))
    g_hash_table_add (addresses, g_strdup (address));
}

void
gw_coverage_reach (GwCoverage *coverage, const GwPart *part)
{
  const GwDocument *document = gw_node_get_document (part->node);
  const char *path = gw_document_get_path (document);
  g_autofree char *address = get_address (part);

  /* A behaviour that is made from a text while running borrows its maker's path. */
  if (gw_context_find_document (gw_document_get_context (document), path) == document)
    note (coverage, path, address);
}

void
gw_coverage_merge (GwCoverage *coverage, const GwCoverage *other)
{
  GHashTableIter files;
  gpointer path;
  gpointer addresses;

  g_hash_table_iter_init (&files, other->reached);
  while (g_hash_table_iter_next (&files, &path, &addresses))
    {
      GHashTableIter parts;
      gpointer address;

      g_hash_table_iter_init (&parts, addresses);
      while (g_hash_table_iter_next (&parts, &address, NULL))
        note (coverage, path, address);
    }
}

const GPtrArray *
gw_coverage_get_files (GwCoverage *coverage)
{
  for (guint i = 0; i < coverage->files->len; i++)
    {
      GwCoveredFile *file = coverage->files->pdata[i];
      GHashTable *addresses = g_hash_table_lookup (coverage->reached, file->path);

      file->n_reached = 0;
      for (guint j = 0; j < file->parts->len; j++)
        {
          GwCoveredPart *part = file->parts->pdata[j];

          part->reached = addresses != NULL && g_hash_table_contains (addresses, part->address);
          file->n_reached += part->reached;
        }
    }
  return coverage->files;
}
