/* Finds and reads the project's libraries. */

#include "behaviour/gw-library.h"

#include "expr/gw-scope.h"
#include "project/gw-context-private.h"

#include <glib/gi18n-lib.h>

static void
library_clear (gpointer data)
{
  GwLibrary *library = data;

  library->table->free_library (library->data);
  gw_problems_free (library->problems);
}

static void
library_release (gpointer library)
{
  g_rc_box_release_full (library, library_clear);
}

static const GwLibraryTable *
find_table (const GwDocument *document, GError **error)
{
  const GwPlugin *plugin = gw_document_classify (document) == GW_FILE_BEHAVIOUR
                               ? gw_document_find_plugin (document, error)
                               : NULL;

  return plugin != NULL ? gw_plugin_get_table (plugin, GW_LIBRARY_TABLE, GW_LIBRARY_REVISION)
                        : NULL;
}

static GwLibrary *
read_library (GwDocument *document, const GwLibraryTable *table)
{
  GwLibrary *library = g_rc_box_new0 (GwLibrary);

  library->document = document;
  library->revision = gw_document_get_revision (document);
  library->table = table;
  library->problems = gw_problems_new ();
  library->data = table->read (document, library->problems);
  return library;
}

/* For a document that stays open. */
static GwLibrary *
get_library (GwDocument *document, const GwLibraryTable *table)
{
  GwContext *context = gw_document_get_context (document);
  GwLibrary *library;

  if (context->libraries == NULL)
    context->libraries = g_hash_table_new_full (NULL, NULL, NULL, library_release);

  library = g_hash_table_lookup (context->libraries, document);
  if (library == NULL || library->revision != gw_document_get_revision (document))
    {
      library = read_library (document, table);
      g_hash_table_insert (context->libraries, document, library);
    }
  return g_rc_box_acquire (library);
}

static gboolean
has_library (const GwScope *scope, const GwDocument *document)
{
  for (guint i = 0; i < scope->libraries->len; i++)
    if (((const GwLibrary *) scope->libraries->pdata[i])->document == document)
      return TRUE;
  return FALSE;
}

/* Takes the reference. */
static void
declare (GwScope *scope, GwLibrary *library, GwProblems *problems)
{
  g_ptr_array_set_free_func (scope->libraries, library_release);
  g_ptr_array_add (scope->libraries, library);
  gw_problems_add_all (problems, library->problems);
  library->table->declare (library->data, scope, problems);
}

const char *
gw_library_resolve (const GwNode *entry)
{
  const GwDocument *project = gw_node_get_document (entry);
  const char *file = gw_node_get (entry, GW_LIBRARY_FILE);
  g_autofree char *path =
      file != NULL && *file != '\0' ? gw_document_resolve (project, file) : NULL;

  return path != NULL ? gw_context_intern (gw_document_get_context (project), path) : NULL;
}

static void
add_listed (GwScope *scope, const GwNode *entry, GwProblems *problems)
{
  const char *path = gw_library_resolve (entry);
  const char *file = gw_node_get (entry, GW_LIBRARY_FILE);
  g_autoptr (GError) error = NULL;
  GwDocument *document = path != NULL ? gw_context_open (scope->context, path, &error) : NULL;
  const GwLibraryTable *table = document != NULL ? find_table (document, &error) : NULL;

  if (path == NULL)
    gw_problems_add (problems, GW_SEVERITY_ERROR, entry, GW_LIBRARY_FILE,
                     _ ("this library names no file"));
  else if (g_error_matches (error, GW_ERROR, GW_ERROR_NOT_FOUND))
    gw_problems_add (problems, GW_SEVERITY_ERROR, entry, GW_LIBRARY_FILE,
                     _ ("the library “%s” is missing"), file);
  else if (error != NULL)
    gw_problems_add_error (problems, path, error);
  else if (table == NULL)
    gw_problems_add (problems, GW_SEVERITY_ERROR, entry, GW_LIBRARY_FILE,
                     _ ("“%s” is not a kind of file that defines senses and actions"), file);
  else if (!has_library (scope, document))
    declare (scope, get_library (document, table), problems);
}

static GwNode *
get_project_root (const GwContext *context)
{
  return context->project != NULL ? gw_document_get_root (context->project) : NULL;
}

void
gw_scope_add_libraries (GwScope *scope, GwProblems *problems)
{
  GW_FOR_EACH_CHILD (entry, get_project_root (scope->context), GW_LIBRARY_ELEMENT)
    add_listed (scope, entry, problems);
  scope->n_listed_libraries = scope->libraries->len;
}

void
gw_scope_add_own_library (GwScope *scope, GwDocument *document, GwProblems *problems)
{
  const GwLibraryTable *table = find_table (document, NULL);

  if (table != NULL && !has_library (scope, document))
    declare (scope, read_library (document, table), problems);
}

static GwNode *
find_entry (const GwDocument *document)
{
  GW_FOR_EACH_CHILD (entry, get_project_root (gw_document_get_context (document)),
                     GW_LIBRARY_ELEMENT)
    if (g_strcmp0 (gw_library_resolve (entry), gw_document_get_path (document)) == 0)
      return entry;
  return NULL;
}

gboolean
gw_document_is_library (const GwDocument *document)
{
  return find_entry (document) != NULL;
}

gboolean
gw_document_set_library (GwDocument *document, gboolean is_library, GError **error)
{
  g_autofree char *reference = NULL;
  GwDocument *project;

  while (!is_library && gw_document_is_library (document))
    gw_node_remove (find_entry (document));
  if (is_library == gw_document_is_library (document))
    return TRUE;

  project = gw_context_ensure_project (gw_document_get_context (document), error);
  if (project == NULL)
    return FALSE;
  reference = gw_document_refer_to (project, gw_document_get_path (document));
  gw_node_set (gw_node_add (gw_document_get_root (project), GW_LIBRARY_ELEMENT, NULL),
               GW_LIBRARY_FILE, reference);
  return TRUE;
}
