/* Brings an open document up to date with its file, as an edit. So its nodes stay valid, whoever
 * shows or plays it follows as after any edit, and undo brings back what was there. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

/* The file as it now is, for gw_document_take(). NULL with no error if it is as last read or saved.
 * It fails for a file that could not stand in the document's place. */
GwDocument *gw_document_reread (GwDocument *document, GError **error);
/* Whether taking it would change nothing that is saved. */
gboolean gw_document_equals (GwDocument *document, GwDocument *fresh);
/* An edit that makes it the same as `fresh`, and unmodified. */
void gw_document_take (GwDocument *document, GwDocument *fresh);
/* Two steps: to `fresh`, and back. So it stays as it is, and undo leads to the other version. */
gboolean gw_document_keep_over (GwDocument *document,
                                GwDocument *fresh,
                                const char *take_name,
                                const char *keep_name,
                                GError **error);

/* Whether it had a file, which is gone. */
gboolean gw_document_is_deleted (const GwDocument *document);
/* Makes it as one that was never saved. */
void gw_document_forget_file (GwDocument *document);
/* Where a project with no gridwit.xml has been given one: opens an empty one, to be reread. */
void gw_context_notice_project (GwContext *context);

G_END_DECLS
