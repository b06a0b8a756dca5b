/* Takes a document through its plugin to a program, and keeps the result while its files last. */

#include "base/gw-conflict.h"
#include "behaviour/gw-behaviour-private.h"
#include "behaviour/gw-library.h"
#include "behaviour/gw-succession.h"
#include "document/gw-ring.h"
#include "plugin/gw-described.h"
#include "project/gw-context-private.h"
#include "runtime/gw-shelf.h"

#include <glib/gi18n-lib.h>
#include <gridwit/peers.h>

/* A file as a compilation found it. */
typedef struct
{
  GwDocument *document; /* NULL if it could not be opened */
  guint64 revision;     /* or the digest of a file that was only read */
  gboolean only_read;
} Source;

typedef struct
{
  GwProgram *program;
  GwProblems *problems;
  GHashTable *sources;
  const GwDocument *project; /* which may come to exist later */
  gboolean under_way;
  guint depth; /* of the behaviours that waited for it then */
} Compilation;

static void
compilation_free (gpointer data)
{
  Compilation *compilation = data;

  gw_program_unref (compilation->program);
  gw_problems_free (compilation->problems);
  g_hash_table_unref (compilation->sources);
  g_free (compilation);
}

static Compilation *
compilation_new (void)
{
  Compilation *compilation = g_new0 (Compilation, 1);

  compilation->problems = gw_problems_new ();
  compilation->sources = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  return compilation;
}

static void
note_source (GHashTable *sources, const char *interned_path, GwDocument *document)
{
  Source source = { document, document != NULL ? gw_document_get_revision (document) : 0 };

  g_hash_table_insert (sources, (gpointer) interned_path, g_memdup2 (&source, sizeof source));
}

static void
note_document (GHashTable *sources, GwDocument *document)
{
  if (document != NULL)
    note_source (
        sources,
        gw_context_intern (gw_document_get_context (document), gw_document_get_path (document)),
        document);
}

static void
note_project (GHashTable *sources, GwContext *context)
{
  if (context->project == NULL)
    return;

  note_document (sources, context->project);
  GW_FOR_EACH_CHILD (entry, gw_document_get_root (context->project), GW_LIBRARY_ELEMENT)
    {
      const char *path = gw_library_resolve (entry);

      if (path != NULL)
        note_source (sources, path, gw_context_open (context, path, NULL));
    }
}

/* 0 for a file that cannot be read. */
static guint64
digest_bytes (GBytes *bytes)
{
  return bytes != NULL ? ((guint64) g_bytes_get_size (bytes) + 1) << 32 | g_bytes_hash (bytes) : 0;
}

static GBytes *
read_latest (GwContext *context, const char *path, GError **error)
{
  GwDocument *document = g_hash_table_lookup (context->documents_by_path, path);

  if (context->supplier != NULL)
    return context->supplier->read (context->supplier_data, path, error);
  return document != NULL ? gw_document_write (document) : gw_context_read (context, path, error);
}

static gboolean
is_unchanged (GwContext *context, const char *path, const Source *source)
{
  g_autoptr (GBytes) bytes = source->only_read ? read_latest (context, path, NULL) : NULL;

  if (source->only_read)
    return digest_bytes (bytes) == source->revision;

  GwDocument *document = gw_context_find_document (context, path);

  if (document == NULL)
    document = gw_context_open (context, path, NULL);
  return document == source->document &&
         (document == NULL || gw_document_get_revision (document) == source->revision);
}

static gboolean
is_current (GwContext *context, const Compilation *compilation)
{
  GHashTableIter iter;
  gpointer path;
  gpointer value;

  if (compilation->project != context->project)
    return FALSE;

  g_hash_table_iter_init (&iter, compilation->sources);
  while (g_hash_table_iter_next (&iter, &path, &value))
    if (!is_unchanged (context, path, value))
      return FALSE;
  return TRUE;
}

/* Lays out one blackboard for the program and all that it runs. */
static void
share_variables (GwProgram *program, GwProblems *problems)
{
  for (guint slot = 0; slot < gw_scope_get_n_variables (program->scope); slot++)
    gw_program_add_variable (program, gw_scope_get_variable (program->scope, slot));

  for (guint i = 0; i < program->calls->len; i++)
    {
      const GwCall *call = g_ptr_array_index (program->calls, i);

      for (guint j = 0; call->program != NULL && j < call->program->variables->len; j++)
        {
          const GwVariable *variable = g_ptr_array_index (call->program->variables, j);
          int index = gw_program_find_variable (program, variable->name);
          const GwVariable *known =
              index >= 0 ? g_ptr_array_index (program->variables, index) : NULL;

          if (known == NULL)
            gw_program_add_variable (program, variable);
          else if (known->initial.type != variable->initial.type)
            gw_problems_add (problems, GW_SEVERITY_ERROR, call->file.node, call->file.attribute,
                             _ ("the variable “%s” is %s here, but %s in %s"), variable->name,
                             gw_type_describe (known->initial.type),
                             gw_type_describe (variable->initial.type), call->identity);
        }
    }
}

static const GwBehaviourTable *
find_table (const GwDocument *document, GwProblems *problems)
{
  g_autoptr (GError) error = NULL;
  const GwNode *root = gw_document_get_root (document);
  const GwPlugin *plugin = NULL;
  const GwBehaviourTable *table = NULL;

  if (gw_document_classify (document) == GW_FILE_BEHAVIOUR)
    plugin = gw_document_find_plugin (document, &error);
  if (plugin != NULL)
    table = gw_plugin_get_table (plugin, GW_BEHAVIOUR_TABLE, GW_BEHAVIOUR_REVISION);

  if (error != NULL)
    gw_problems_add_error (problems, gw_document_get_path (document), error);
  else if (table == NULL)
    gw_problems_add (problems, GW_SEVERITY_ERROR, root, NULL, _ ("a <%s> file is not a behaviour"),
                     gw_node_get_name (root));
  return table;
}

static void
compile (Compilation *compilation, GwDocument *document, const char *const *options, guint depth)
{
  GwContext *context = gw_document_get_context (document);
  const GwBehaviourTable *table = find_table (document, compilation->problems);
  const GwDescription *description = gw_document_get_description (document);
  g_autoptr (GwProgram) program = NULL;
  GwCompiler compiler = { NULL, description, options, compilation->problems, compilation->sources,
                          NULL, depth };

  compilation->project = context->project;
  note_document (compilation->sources, document);
  note_project (compilation->sources, context);
  if (table == NULL)
    return;

  gw_described_check (description, gw_document_get_root (document), compilation->problems);
  if (description->version > 0 && !gw_document_check_version (document, description->version, NULL))
    return;

  compiler.program = program = gw_program_new (gw_document_get_root (document), table);
  program->sources = g_hash_table_ref (compilation->sources);
  program->scope = gw_context_make_scope (context, compilation->problems);
  compilation->under_way = TRUE;
  compilation->depth = depth;
  program->data = table->compile (&compiler);
  compilation->under_way = FALSE;
  g_clear_pointer (&compiler.addresses, g_hash_table_unref);
  share_variables (program, compilation->problems);

  if (gw_problems_count_errors (compilation->problems) > 0)
    return;
  program->state_size = table->get_state_size (program->data);
  compilation->program = g_steal_pointer (&program);
}

static const Compilation *
get_compilation (GwDocument *document, guint depth)
{
  GwContext *context = gw_document_get_context (document);
  Compilation *compilation;

  if (context->compiled == NULL)
    context->compiled = g_hash_table_new_full (NULL, NULL, NULL, compilation_free);

  compilation = g_hash_table_lookup (context->compiled, document);
  if (compilation != NULL && (compilation->under_way || is_current (context, compilation)))
    return compilation;

  compilation = compilation_new ();
  g_hash_table_insert (context->compiled, document, compilation);
  compile (compilation, document, NULL, depth);
  return compilation;
}

static GwProgram *
take_result (const Compilation *compilation, GwProblems *problems)
{
  gw_problems_add_all (problems, compilation->problems);
  return compilation->program != NULL ? gw_program_ref (compilation->program) : NULL;
}

GwProgram *
gw_program_compile (GwDocument *document, const char *const *options, GwProblems *problems)
{
  GwContext *context = gw_document_get_context (document);
  gboolean stays_open =
      g_hash_table_lookup (context->documents_by_path, gw_document_get_path (document)) == document;
  Compilation *compilation;
  GwProgram *program;

  if (stays_open && (options == NULL || options[0] == NULL))
    return take_result (get_compilation (document, 0), problems);

  compilation = compilation_new ();
  compile (compilation, document, options, 0);
  program = take_result (compilation, problems);
  compilation_free (compilation);
  return program;
}

GwProgram *
gw_context_find_program (const GwContext *context, const char *path)
{
  const Compilation *compilation =
      context->compiled != NULL
          ? g_hash_table_lookup (context->compiled, gw_context_find_document (context, path))
          : NULL;

  return compilation != NULL ? compilation->program : NULL;
}

GPtrArray *
gw_context_list_programs (const GwContext *context)
{
  GPtrArray *programs = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_program_unref);

  for (guint i = 0; i < context->documents->len; i++)
    {
      GwProgram *program =
          gw_context_find_program (context, gw_document_get_path (context->documents->pdata[i]));

      if (program != NULL)
        g_ptr_array_add (programs, gw_program_ref (program));
    }
  return programs;
}

static void
inherit_source (gpointer path, gpointer source, gpointer data)
{
  GwCompiler *compiler = data;

  g_hash_table_insert (compiler->sources, path, g_memdup2 (source, sizeof (Source)));
  g_hash_table_add (compiler->program->documents, ((const Source *) source)->document);
}

static GwProgram *
refuse_nested (GwCompiler *compiler, const GwMention *file, const char *cause)
{
  g_autofree char *reference = gw_document_refer_to (compiler->program->document, file->name);

  gw_problems_add (compiler->problems, GW_SEVERITY_ERROR, file->node, file->attribute,
                   _ ("cannot run “%s”: %s"), reference, cause);
  return NULL;
}

/* The ring is made of the compilations under way, from that of `first` inwards. */
static GwProgram *
refuse_ring (GwCompiler *compiler, const GwMention *file, const Compilation *first)
{
  const GwDocument *by_depth[GW_PROGRAM_MAX_NESTING + 1] = { NULL };
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  g_autofree char *ring = NULL;
  g_autofree char *cause = NULL;
  GHashTableIter iter;
  gpointer document, value;

  g_hash_table_iter_init (&iter, gw_compiler_get_context (compiler)->compiled);
  while (g_hash_table_iter_next (&iter, &document, &value))
    if (((const Compilation *) value)->under_way)
      by_depth[((const Compilation *) value)->depth] = document;
  for (guint depth = first->depth; depth < G_N_ELEMENTS (by_depth); depth++)
    if (by_depth[depth] != NULL)
      g_ptr_array_add (documents, (gpointer) by_depth[depth]);

  ring = gw_spell_ring (documents, 0, compiler->program->document);
  cause = g_strdup_printf (_ ("it would run itself without end: %s"), ring);
  return refuse_nested (compiler, file, cause);
}

static gboolean
check_confinement (const GwCompiler *compiler, const char *path, GError **error)
{
  return gw_compiler_get_option (compiler, GW_OPTION_CONFINED) == NULL ||
         gw_document_check_in_project (compiler->program->document, path, error);
}

GwProgram *
gw_compiler_compile_nested (GwCompiler *compiler, const GwMention *file)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *too_deep =
      g_strdup_printf (_ ("behaviours run each other more than %d deep"), GW_PROGRAM_MAX_NESTING);
  GwDocument *document;
  const Compilation *compilation;

  if (!check_confinement (compiler, file->name, &error))
    return refuse_nested (compiler, file, error->message);
  document = gw_context_open (gw_compiler_get_context (compiler), file->name, &error);
  note_source (compiler->sources, file->name, document);
  if (g_error_matches (error, GW_ERROR, GW_ERROR_NOT_FOUND))
    return refuse_nested (compiler, file, _ ("there is no such file"));
  if (document == NULL)
    {
      gw_problems_add_error (compiler->problems, file->name, error);
      return refuse_nested (compiler, file, _ ("it cannot be read"));
    }
  if (compiler->depth >= GW_PROGRAM_MAX_NESTING)
    return refuse_nested (compiler, file, too_deep);

  compilation = get_compilation (document, compiler->depth + 1);
  /* They are one table where a behaviour runs itself. */
  if (compilation->sources != compiler->sources)
    g_hash_table_foreach (compilation->sources, inherit_source, compiler);
  if (compilation->under_way)
    return refuse_ring (compiler, file, compilation);
  if (compilation->program != NULL && compilation->program->nesting >= GW_PROGRAM_MAX_NESTING)
    return refuse_nested (compiler, file, too_deep);
  if (compilation->program != NULL)
    compiler->program->nesting =
        MAX (compiler->program->nesting, compilation->program->nesting + 1);
  return take_result (compilation, compiler->problems);
}

static void
inherit_document (gpointer document, gpointer unused, gpointer documents)
{
  g_hash_table_add (documents, document);
}

GwProgram *
gw_compiler_compile_embedded (GwCompiler *outer, const GwNode *root)
{
  const GwBehaviourTable *table = outer->program->table;
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwProgram) program = NULL;
  GwCompiler compiler = *outer;

  if (compiler.depth++ >= GW_PROGRAM_MAX_NESTING)
    {
      gw_problems_add (outer->problems, GW_SEVERITY_ERROR, root, NULL,
                       _ ("behaviours run each other more than %d deep"), GW_PROGRAM_MAX_NESTING);
      return NULL;
    }

  compiler.problems = problems;
  compiler.program = program = gw_program_new ((GwNode *) root, table);
  program->scope = gw_context_make_scope (gw_compiler_get_context (outer), problems);
  gw_described_check (compiler.description, root, problems);
  program->data = table->compile (&compiler);
  share_variables (program, problems);

  outer->addresses = compiler.addresses;
  outer->program->nesting = MAX (outer->program->nesting, program->nesting + 1);
  g_hash_table_foreach (program->documents, inherit_document, outer->program->documents);
  gw_problems_add_all (outer->problems, problems);
  if (gw_problems_count_errors (problems) > 0)
    return NULL;
  program->state_size = table->get_state_size (program->data);
  return g_steal_pointer (&program);
}

static GBytes *
read_source (GwCompiler *compiler, const char *path, GError **error)
{
  GwContext *context = gw_compiler_get_context (compiler);
  GBytes *bytes = read_latest (context, path, error);
  Source source = { NULL, digest_bytes (bytes), TRUE };

  if (gw_context_find_document (context, path) == NULL)
    gw_context_watch (context, path, bytes);
  g_hash_table_insert (compiler->sources, (gpointer) gw_context_intern (context, path),
                       g_memdup2 (&source, sizeof source));
  return bytes;
}

char *
gw_compiler_read (GwCompiler *compiler, const GwNode *node, const char *attribute)
{
  const char *reference = gw_node_get (node, attribute);
  g_autofree char *path = gw_document_resolve (compiler->program->document, reference);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
      check_confinement (compiler, path, &error) ? read_source (compiler, path, &error) : NULL;
  gsize size = 0;
  const char *data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;
  g_autofree char *text = g_strndup (size > 0 ? data : "", size);
  const char *cause = _ ("it is not UTF-8 text");

  if (bytes != NULL && gw_conflict_refuse (path, data, size, &error) &&
      g_utf8_validate_len (text, size, NULL))
    return g_strdup (g_str_has_prefix (text, "\ufeff") ? g_utf8_next_char (text) : text);

  if (error != NULL)
    cause = error->code == GW_ERROR_NOT_FOUND ? _ ("there is no such file") : error->message;
  gw_problems_add (compiler->problems, GW_SEVERITY_ERROR, node, attribute,
                   _ ("cannot read “%s”: %s"), reference, cause);
  return NULL;
}

GPtrArray *
gw_compiler_list_peers (GwCompiler *compiler)
{
  GPtrArray *peers = gw_document_list_peers (compiler->program->document);

  for (guint i = 0; i < peers->len; i++)
    note_document (compiler->sources, peers->pdata[i]);
  return peers;
}

GwDocument *
gw_compiler_include (GwCompiler *compiler, const GwNode *node, const char *attribute)
{
  GwContext *context = gw_compiler_get_context (compiler);
  const char *reference = gw_node_get (node, attribute);
  g_autofree char *path = gw_document_resolve (gw_node_get_document (node), reference);
  g_autoptr (GError) error = NULL;
  GwDocument *document =
      check_confinement (compiler, path, &error) ? gw_context_open (context, path, &error) : NULL;

  note_source (compiler->sources, gw_context_intern (context, path), document);
  if (document != NULL)
    g_hash_table_add (compiler->program->documents, document);
  else
    gw_problems_add (compiler->problems, GW_SEVERITY_ERROR, node, attribute,
                     _ ("cannot read “%s”: %s"), reference,
                     error->code == GW_ERROR_NOT_FOUND ? _ ("there is no such file")
                                                       : error->message);
  return document;
}
