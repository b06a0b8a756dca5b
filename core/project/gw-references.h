/* The other files that a document needs. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

typedef struct
{
  const GwNode *node;
  const char *attribute;
  const char *path; /* absolute, and interned */
  gboolean is_call; /* written run('path') */
  gboolean is_document;
  const char *written; /* the path as the document gives it, unless that is plain text */
} GwReference;

/* Its GwReferences. Those of a behaviour with errors are not known. */
GArray *gw_document_list_references (GwDocument *document);
/* The attribute's value that would make the reference lead to `target`. */
char *gw_reference_spell (const GwReference *reference, const char *target);

G_END_DECLS
