/* The project file, and the files of a project. */

#include "base/gw-files.h"
#include "document/gw-reread.h"
#include "path/gw-corners.h"
#include "project/gw-context-private.h"
#include "project/gw-sniff.h"
#include "recorder/gw-playback.h"
#include "runtime/gw-reader.h"
#include "scenario/gw-scenario.h"

#include <glib/gi18n-lib.h>
#include <gridwit/peers.h>
#include <string.h>

#define DEFAULT_TICK_RATE 30

const GwVariablesSpec *
gw_project_get_variables_spec (void)
{
  static const GwVariablesSpec spec = { "variables", "variable", "name",  "value",
                                        "type",      "choices",  "shared" };

  return &spec;
}

gboolean
gw_document_check_version (const GwDocument *document, guint newest, GError **error)
{
  const GwNode *root = gw_document_get_root (document);
  const char *text = gw_node_get (root, "version");
  double version = text != NULL ? gw_node_get_number (root, "version", 0) : 1;

  if (version > newest)
    return gw_node_set_error (
        root, error, GW_ERROR_UNSUPPORTED,
        _ ("this <%s> is version %s, from a newer Gridwit; this one reads up to version %u"),
        gw_node_get_name (root), text, newest);
  if (version < 1)
    return gw_node_set_error (root, error, GW_ERROR_INVALID, _ ("“%s” is not a version"), text);
  return TRUE;
}

gboolean
gw_project_read_settings (const GwDocument *project, GwSettings *settings, GError **error)
{
  const GwNode *root = project != NULL ? gw_document_get_root (project) : NULL;
  const char *movement = gw_node_get (root, "movement");
  double tick_rate = gw_node_get (root, "tick-rate") != NULL
                         ? gw_node_get_number (root, "tick-rate", 0)
                         : DEFAULT_TICK_RATE;
  double moves = gw_node_get (root, "moves") != NULL ? gw_node_get_number (root, "moves", 0) : 8;
  gboolean cell_by_cell = movement != NULL && g_ascii_strcasecmp (movement, "cells") == 0;
  const char *corners_name = gw_node_get (root, "corners");
  GwCorners corners = GW_CORNERS_AVOID;

  if (root != NULL && !gw_node_is (root, GW_PROJECT_ROOT))
    return gw_node_set_error (root, error, GW_ERROR_INVALID,
                              _ ("a project file starts with <%s>, not <%s>"), GW_PROJECT_ROOT,
                              gw_node_get_name (root));
  if (root != NULL && !gw_document_check_version (project, GW_PROJECT_VERSION, error))
    return FALSE;
  if (tick_rate < 1 || tick_rate > GW_MAX_TICK_RATE || tick_rate != (int) tick_rate)
    return gw_node_set_error (root, error, GW_ERROR_INVALID,
                              _ ("tick-rate must be a whole number from 1 to %d"),
                              GW_MAX_TICK_RATE);
  if (moves != 4 && moves != 8)
    return gw_node_set_error (root, error, GW_ERROR_INVALID, _ ("moves must be 4 or 8"));
  if (movement != NULL && !cell_by_cell && g_ascii_strcasecmp (movement, "free") != 0)
    return gw_node_set_error (root, error, GW_ERROR_INVALID,
                              _ ("movement must be “free” or “cells”, not “%s”"), movement);
  if (corners_name != NULL && !gw_corners_parse (corners_name, &corners))
    return gw_node_set_error (root, error, GW_ERROR_INVALID,
                              _ ("corners must be “avoid”, “cut” or “squeeze”, not “%s”"),
                              corners_name);

  *settings = (GwSettings){ tick_rate, moves, cell_by_cell, corners };
  return TRUE;
}

/* The project file in `folder`, or NULL. */
static char *
find_project_file (GwContext *context, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, GW_PROJECT_FILE, NULL);

  return gw_context_has_file (context, path) ? g_steal_pointer (&path) : NULL;
}

static char *
find_project_file_above (GwContext *context, const char *folder)
{
  g_autofree char *parent = g_path_get_dirname (folder);
  char *path = find_project_file (context, folder);

  return path != NULL || g_str_equal (parent, folder) ? path
                                                      : find_project_file_above (context, parent);
}

bool
gw_context_open_project (GwContext *context, const char *path, GwError **error)
{
  g_autofree char *absolute = gw_context_make_absolute (context, path);
  g_autofree char *folder = gw_context_names_folder (context, absolute)
                                ? g_strdup (absolute)
                                : g_path_get_dirname (absolute);
  g_autofree char *file = find_project_file_above (context, folder);
  GwDocument *project = file != NULL ? gw_context_open (context, file, error) : NULL;

  if ((file != NULL && project == NULL) ||
      !gw_project_read_settings (project, &context->settings, error))
    return false;

  g_free (context->project_folder);
  context->project_folder = file != NULL ? g_path_get_dirname (file) : g_steal_pointer (&folder);
  context->project = project;
  g_clear_pointer (&context->files, g_ptr_array_unref);
  g_clear_pointer (&context->compiled, g_hash_table_unref);
  return true;
}

const GwSettings *
gw_context_get_settings (GwContext *context)
{
  gw_project_read_settings (context->project, &context->settings, NULL);
  return &context->settings;
}

const char *
gw_context_get_project_folder (const GwContext *context)
{
  return context->project_folder;
}

char *
gw_context_get_project_path (const GwContext *context)
{
  return g_build_filename (context->project_folder, GW_PROJECT_FILE, NULL);
}

GwDocument *
gw_context_get_project (const GwContext *context)
{
  return context->project;
}

static const struct
{
  const char *suffix;
  const char *root;
  GwFileKind kind;
} own_files[] = {
  { "/" GW_PROJECT_FILE, GW_PROJECT_ROOT, GW_FILE_PROJECT },
  { ".tmx", "map", GW_FILE_LEVEL },
  { ".tsx", "tileset", GW_FILE_TILESET },
  { ".tx", "template", GW_FILE_TEMPLATE },
  { GW_SCENARIO_SUFFIX, GW_SCENARIO_ROOT, GW_FILE_SCENARIO },
};

GwFileKind
gw_context_classify (const GwContext *context, const char *path)
{
  g_autofree char *absolute = gw_context_make_absolute (context, path);

  for (guint i = 0; i < G_N_ELEMENTS (own_files); i++)
    if (gw_file_has_suffix (absolute, own_files[i].suffix))
      return own_files[i].kind;
  if (gw_file_has_suffix (path, GW_TABLE_SUFFIX))
    return GW_FILE_TABLE;
  if (gw_file_has_suffix (path, GW_TAPE_SUFFIX))
    return GW_FILE_RECORDING;

  for (guint i = 0; i < context->modules->len; i++)
    {
      const GwModule *module = g_ptr_array_index (context->modules, i);

      if (module->suffix != NULL && gw_file_has_suffix (path, module->suffix))
        return GW_FILE_BEHAVIOUR;
    }
  return gw_file_has_suffix (path, ".xml") && gw_context_sniff (context, path) != NULL
             ? GW_FILE_BEHAVIOUR
             : GW_FILE_OTHER;
}

GwFileKind
gw_document_classify (const GwDocument *document)
{
  if (gw_file_has_suffix (gw_document_get_path (document), GW_TABLE_SUFFIX))
    return GW_FILE_TABLE;
  for (guint i = 0; i < G_N_ELEMENTS (own_files); i++)
    if (gw_node_is (gw_document_get_root (document), own_files[i].root))
      return own_files[i].kind;
  return GW_FILE_BEHAVIOUR;
}

typedef struct
{
  GwContext *context;
  GPtrArray *files;
  GPtrArray *recordings; /* NULL if they are not wanted */
  guint n_seen;
} Listing;

static void
project_file_free (gpointer data)
{
  GwProjectFile *file = data;

  g_free (file->path);
  g_free (file);
}

static void
list_file (Listing *listing, const char *path)
{
  GwProjectFile file = { .kind = gw_context_classify (listing->context, path) };
  GPtrArray *list = file.kind == GW_FILE_RECORDING ? listing->recordings : listing->files;

  if (file.kind == GW_FILE_OTHER || list == NULL)
    return;
  file.path = g_strdup (path);
  g_ptr_array_add (list, g_memdup2 (&file, sizeof file));
}

/* A link could lead in a circle. An export has a project file of its own. */
static gboolean
belongs_to_project (GwContext *context, const char *folder)
{
  g_autofree char *project_file = find_project_file (context, folder);

  return project_file == NULL && !gw_context_is_link (context, folder);
}

static gboolean
list_folder (Listing *listing, const char *folder, GError **error)
{
  g_auto (GStrv) names = gw_context_list_folder (listing->context, folder, error);

  if (names == NULL)
    return FALSE;

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);

      if (++listing->n_seen > GW_PROJECT_MAX_FILES)
        return gw_set_file_error (error, GW_ERROR_LIMIT, folder, 0,
                                  _ ("the project has more than the limit of %d files; put %s in "
                                     "the folder that holds its levels"),
                                  GW_PROJECT_MAX_FILES, GW_PROJECT_FILE);
      if (names[i][0] == '.')
        continue;
      if (!gw_context_is_folder (listing->context, path))
        list_file (listing, path);
      else if (belongs_to_project (listing->context, path) && !list_folder (listing, path, error))
        return FALSE;
    }
  return TRUE;
}

static int
compare_files (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(GwProjectFile *const *) a)->path, (*(GwProjectFile *const *) b)->path);
}

/* Callers change the list that they are given. */
static void
remember_files (GwContext *context, const GPtrArray *files)
{
  g_clear_pointer (&context->files, g_ptr_array_unref);
  context->files = g_ptr_array_new_with_free_func (project_file_free);
  for (guint i = 0; i < files->len; i++)
    {
      GwProjectFile *copy = g_memdup2 (files->pdata[i], sizeof *copy);

      copy->path = g_strdup (copy->path);
      g_ptr_array_add (context->files, copy);
    }
}

static GPtrArray *
list_files (GwContext *context, const char *folder, GPtrArray *recordings, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (project_file_free);
  g_autofree char *top = gw_context_make_absolute (context, folder);
  g_autofree char *prefix = gw_file_make_prefix (top);
  Listing listing = { context, files, recordings };

  if (!list_folder (&listing, top, error))
    return NULL;

  for (guint i = 0; i < context->documents->len; i++)
    {
      const GwDocument *document = g_ptr_array_index (context->documents, i);
      const char *path = gw_document_get_path (document);

      if (g_str_has_prefix (path, prefix) && !gw_context_has_file (context, path) &&
          (gw_document_is_modified (document) || !gw_document_is_deleted (document)))
        list_file (&listing, path);
    }
  g_ptr_array_sort (files, compare_files);
  if (g_strcmp0 (top, context->project_folder) == 0)
    remember_files (context, files);
  return g_steal_pointer (&files);
}

GPtrArray *
gw_context_list_files (GwContext *context, const char *folder, GError **error)
{
  return list_files (context, folder, NULL, error);
}

GPtrArray *
gw_context_list_files_and_recordings (GwContext *context, GError **error)
{
  g_autoptr (GPtrArray) recordings = g_ptr_array_new_with_free_func (project_file_free);
  GPtrArray *files = list_files (context, context->project_folder, recordings, error);

  if (files != NULL)
    g_ptr_array_extend_and_steal (files, g_steal_pointer (&recordings));
  return files;
}

/* A project that cannot be listed counts as empty, and is not tried again. */
static void
list_project (GwContext *context)
{
  g_autoptr (GPtrArray) files = gw_context_list_files (context, context->project_folder, NULL);

  if (files == NULL)
    context->files = g_ptr_array_new ();
}

/* This is asked after each edit, so it goes by the last listing. */
GPtrArray *
gw_document_list_peers (GwDocument *document)
{
  GwContext *context = gw_document_get_context (document);
  const GwDescription *description = gw_document_get_description (document);
  GPtrArray *peers = g_ptr_array_new ();

  if (description == NULL || context->project_folder == NULL)
    return peers;
  if (context->files == NULL)
    list_project (context);
  g_assert (context->files != NULL);

  for (guint i = 0; i < context->files->len; i++)
    {
      const GwProjectFile *file = context->files->pdata[i];
      GwDocument *other = gw_context_find_document (context, file->path);

      if (other == NULL && file->kind == GW_FILE_BEHAVIOUR &&
          (gw_file_has_suffix (file->path, description->suffix) ||
           gw_context_sniff (context, file->path) == description))
        other = gw_context_open (context, file->path, NULL);
      if (other != NULL && other != document && gw_document_get_description (other) == description)
        g_ptr_array_add (peers, other);
    }
  return peers;
}
