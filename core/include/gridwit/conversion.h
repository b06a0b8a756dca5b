/* Other programs' text formats, which a plugin turns into its own and back. A plugin lists each of
 * these tables once for each format.
 *
 * gw_context_open() reads a file with an importer's suffix through it. Such a document runs and is
 * checked like any other, but is never saved over its source. */

#pragma once

#include <gridwit/document.h>
#include <gridwit/problems.h>

G_BEGIN_DECLS

#define GW_IMPORTER_TABLE "importer"
#define GW_IMPORTER_REVISION 1
#define GW_EXPORTER_TABLE "exporter"
#define GW_EXPORTER_REVISION 1

#define GW_IMPORT_MAX_BYTES (64 * 1024 * 1024)

typedef struct
{
  const char *suffix; /* with its dot, in lower case */
  const char *label;  /* the format's name, translated in the plugin's `domain` */
  /* Returns a document of the plugin's own format, from gw_document_parse_text() with this `path`;
   * it may be edited with no transaction. `text` is valid UTF-8, with no byte order mark, and its
   * lines end in LF. Errors come from gw_set_file_error(). */
  GwDocument *(*read) (GwContext *context, const char *path, const char *text, GError **error);
} GwImporterTable;

typedef struct
{
  const char *suffix;
  const char *label;
  /* Returns the text of the file, for a document that this plugin describes. What the format cannot
   * hold is an error, or a warning in `problems`, which may be NULL. */
  char *(*write) (GwDocument *document, GwProblems *problems, GError **error);
} GwExporterTable;

/* For an importer: the line of the source, from 1, that messages give for this node, and for those
 * below it that have none of their own. */
void gw_node_set_source_line (GwNode *node, guint line);

/* For an importer whose format takes several files. */

/* The absolute paths of all that ends in `suffix`, in any letter case, in the folder of `path`.
 * They are sorted, and end in NULL. */
GStrv gw_context_list_beside (GwContext *context, const char *path, const char *suffix);
/* Another file's text, in the form that `read` is given. */
char *gw_context_read_text (GwContext *context, const char *path, GError **error);
/* Says that the document was made from that file too, so that an export for a game takes both. */
void gw_document_add_source (GwDocument *document, const char *path);

G_END_DECLS
