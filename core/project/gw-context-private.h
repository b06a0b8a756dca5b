/* The insides of a context. */

#pragma once

#include "behaviour/gw-program.h"
#include "behaviour/gw-tracer.h"
#include "binding/gw-bindings.h"
#include "plugin/gw-registry.h"
#include "project/gw-project.h"

G_BEGIN_DECLS

/* Where a context gets its files, if not from the disk. The supplier owns the documents, and keeps
 * `documents_by_path` and `project`. */
typedef struct
{
  GwDocument *(*open) (gpointer data, const char *path, GError **error);
  GBytes *(*read) (gpointer data, const char *path, GError **error); /* for a compiler */
} GwSupplier;

struct GwContext
{
  GStringChunk *strings;
  GwHistory *history;
  GPtrArray *documents;
  GHashTable *documents_by_path;
  const GwSupplier *supplier; /* or NULL */
  gpointer supplier_data;
  GHashTable *frozen_files; /* GBytes by path, which stand in for the disk; or NULL */
  struct GwReader *reader;  /* the game's, which does too; or NULL */
  GHashTable *loans;        /* GwCellLoans by path, which spare decoding; or NULL */

  /* What a reload concerns. */
  guint n_reloads;     /* that changed something */
  GHashTable *watched; /* by path, the GBytes that were read, or NULL; NULL until there is one */
  GSList *retired;     /* the GwDocuments that reloads have replaced */
  GQueue free_agents;
  GQueue groups;
  GQueue loaded_worlds;

  GPtrArray *modules;
  GPtrArray *descriptions;

  char *project_folder;
  GwDocument *project;
  GwSettings settings;
  GPtrArray *files; /* its GwProjectFiles as last listed, or NULL */

  GHashTable *compiled;  /* by document, its last compilation; NULL until there is one */
  GHashTable *libraries; /* likewise, its last GwLibrary */
  GHashTable *kinds;     /* those kept, by all that they say; NULL until there is one */
  GwLogFunc log;
  gpointer log_data;
  GwTracer tracer;
  GwBindings bindings;
  struct GwDrill *drill; /* whose agent is driven by keys; or NULL */
};

/* It has the plugins and the project's folder of `source`. */
GwContext *gw_context_new_supplied (GwContext *source, const GwSupplier *supplier, gpointer data);
/* A document of the caller's own from a file of any kind that gw_context_open() takes. */
GwDocument *
gw_context_read_document (GwContext *context, const char *path, GBytes *bytes, GError **error);
/* Makes a document one of the open ones, and returns it. It may be NULL. */
GwDocument *gw_context_adopt (GwContext *context, GwDocument *document);

void gw_module_free (GwModule *module);
/* The root element of gridwit.xml, and where it declares variables. */
#define GW_PROJECT_ROOT "project"
#define GW_PROJECT_VERSION 1
#define GW_EMPTY_PROJECT                                                                           \
  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<" GW_PROJECT_ROOT " version=\"1\"/>\n"
const GwVariablesSpec *gw_project_get_variables_spec (void);
/* Fails if the root's version is not a whole number from 1 to `newest`. */
gboolean gw_document_check_version (const GwDocument *document, guint newest, GError **error);
gboolean gw_project_read_settings (const GwDocument *project, GwSettings *settings, GError **error);

G_END_DECLS
