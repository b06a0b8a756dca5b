/* The project's declarations, its files and the open documents: a context as the tools see it. */

#pragma once

#include <gridwit/plugin.h>

#include "document/gw-undo.h"

G_BEGIN_DECLS

#define GW_PROJECT_FILE "gridwit.xml"
#define GW_TABLE_SUFFIX ".csv"
#define GW_PROJECT_MAX_FILES 100000
#define GW_MAX_TICK_RATE 1000

typedef struct
{
  int tick_rate;
  int moves;             /* 4 or 8 */
  gboolean cell_by_cell; /* bodies go from centre to centre, rather than freely */
  GwCorners corners;
} GwSettings;

/* As gridwit.xml stands now; while that is wrong, the last that were right. */
const GwSettings *gw_context_get_settings (GwContext *context);
/* Absolute; NULL until a project is opened. */
const char *gw_context_get_project_folder (const GwContext *context);
/* Where its gridwit.xml is, or would be. */
char *gw_context_get_project_path (const GwContext *context);
/* Its gridwit.xml, or NULL. */
GwDocument *gw_context_get_project (const GwContext *context);
/* The same, made now if there is none. It has no file until it is edited and saved. */
GwDocument *gw_context_ensure_project (GwContext *context, GError **error);

/* Whether the project lists it, so that all behaviours can use its senses and actions. */
gboolean gw_document_is_library (const GwDocument *document);
/* An edit of gridwit.xml. */
gboolean gw_document_set_library (GwDocument *document, gboolean is_library, GError **error);

typedef enum
{
  GW_FILE_OTHER,
  GW_FILE_PROJECT,
  GW_FILE_LEVEL,
  GW_FILE_TILESET,
  GW_FILE_TEMPLATE,
  GW_FILE_BEHAVIOUR, /* one whose plugin is missing too, where the name or a level shows it */
  GW_FILE_SCENARIO,
  GW_FILE_TABLE,     /* plain text, which only the table library can read */
  GW_FILE_RECORDING, /* a game's, which is no document */
} GwFileKind;

/* By its name or, for any other .xml file, by how it starts. */
GwFileKind gw_context_classify (const GwContext *context, const char *path);
/* By its root element: anything that the core does not own is a behaviour. */
GwFileKind gw_document_classify (const GwDocument *document);

typedef struct
{
  char *path;
  GwFileKind kind;
} GwProjectFile;

/* The GwProjectFiles in and below `folder`, sorted by path, and those created but not yet saved.
 * Hidden folders, exports and other projects are passed over, and so are recordings. */
GPtrArray *gw_context_list_files (GwContext *context, const char *folder, GError **error);
/* The same for the project's folder, with its recordings last. */
GPtrArray *gw_context_list_files_and_recordings (GwContext *context, GError **error);

/* Whether gw_context_read() has a file to read there. It reads nothing. */
gboolean gw_context_check_readable (GwContext *context, const char *path, GError **error);

/* Opens a new document that has no file yet, and so counts as modified. Fails if `path` exists. */
GwDocument *
gw_context_create (GwContext *context, const char *path, const char *text, GError **error);
/* The open document at an absolute path, or NULL. It reads nothing. */
GwDocument *gw_context_find_document (const GwContext *context, const char *path);
/* The open GwDocuments, in the order opened. They stay open as long as the context. */
const GPtrArray *gw_context_get_documents (const GwContext *context);
/* Whether it differs from its file. Undoing to the saved state clears it. */
gboolean gw_document_is_modified (const GwDocument *document);
/* Whether saving would replace what something else has written. It reads the file. */
gboolean gw_document_is_changed_on_disk (const GwDocument *document);
/* Atomic: the file is the old one or the new one, whole. */
gboolean gw_document_save (GwDocument *document, GError **error);
/* The same, to another file, with its references as they are. The document does not change. */
gboolean gw_document_save_copy (GwDocument *document, const char *path, GError **error);

/* Adds what is wrong with a file of any kind, and with the files that it uses. */
void gw_context_check (GwContext *context, const char *path, GwProblems *problems);

G_END_DECLS
