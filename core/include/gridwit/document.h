/* A document is one XML file as a tree of elements. Comments, white space, the prolog and the
 * spelling of whatever is not edited stay with the tree, and are saved as they were read.
 *
 * A GwNode pointer is the node's handle: it stays valid through edits and undo for as long as its
 * document is open, even while the node is removed. Strings from a node live as long too.
 *
 * Names: an element in the root's namespace goes by its local name, whatever prefix the file uses.
 * Elements and attributes in Gridwit's namespace go by "gw:NAME". Others keep their prefix.
 *
 * A file that a plugin describes as plain text is a document too. Its root is its only element, and
 * the root's text is the whole file without its byte order mark: never NULL, but valid only until
 * the next edit or undo. If all lines end in CR LF, they have LF there and CR LF when saved. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

#define GW_NAMESPACE "urn:gridwit:1"
#define GW_TEXT_ROOT "gw:text"
#define GW_DOCUMENT_MAX_BYTES (1024 * 1024 * 1024)
#define GW_DOCUMENT_MAX_DEPTH 1000

/* The open document for `path`, or else the file, read now. The context owns it. */
GwDocument *gw_context_open (GwContext *context, const char *path, GError **error);
/* The bytes of a file that is not a document, such as an image. */
GBytes *gw_context_read (GwContext *context, const char *path, GError **error);

/* A document of the caller's own, outside the undo history. `path` names it in messages and
 * anchors its relative references. */
GwDocument *gw_document_parse (GwContext *context, const char *path, GBytes *bytes, GError **error);
GwDocument *
gw_document_parse_text (GwContext *context, const char *path, const char *text, GError **error);
void gw_document_free (GwDocument *document);

GwContext *gw_document_get_context (const GwDocument *document);
/* Absolute. */
const char *gw_document_get_path (const GwDocument *document);
GwNode *gw_document_get_root (const GwDocument *document);
/* The absolute path of a reference written in this document. It may start with "file:". */
char *gw_document_resolve (const GwDocument *document, const char *reference);
/* The reference to write in this document for an absolute path. */
char *gw_document_refer_to (const GwDocument *document, const char *path);
/* The node at an address from gw_node_get_address(), or NULL. */
GwNode *gw_document_find_address (const GwDocument *document, const char *address);
/* The file's bytes, in its own encoding. */
GBytes *gw_document_write (GwDocument *document);

gboolean gw_document_is_text (const GwDocument *document);
/* In plain text, a node that stands for a line, from 1, wherever a problem or a part needs a place.
 * It holds nothing, and is not to be edited. Line 0 gives the root. */
GwNode *gw_document_get_line_node (GwDocument *document, guint line);

GwDocument *gw_node_get_document (const GwNode *node);
const char *gw_node_get_name (const GwNode *node);
gboolean gw_node_is (const GwNode *node, const char *name);
/* Its line in the file as that would now be saved. */
guint gw_node_get_line (const GwNode *node);
/* The nearest id, then child positions from there: "Chase", "Chase/0", "/2/1". */
char *gw_node_get_address (const GwNode *node);
/* Whether `node` is `ancestor` or lies below it. */
gboolean gw_node_is_within (const GwNode *node, const GwNode *ancestor);

GwNode *gw_node_get_parent (const GwNode *node);
GwNode *gw_node_get_previous (const GwNode *node);
/* The first child, or the next sibling, with that name; a NULL name matches any. The first
 * takes a NULL node too, so that calls chain. */
GwNode *gw_node_get_child (const GwNode *node, const char *name);
GwNode *gw_node_get_next (const GwNode *node, const char *name);
/* The node after `node` in document order, among the descendants of `top`. */
GwNode *gw_node_get_following (const GwNode *node, const GwNode *top);

#define GW_FOR_EACH_CHILD(child, node, name)                                                       \
  for (GwNode * (child) = gw_node_get_child ((node), (name)); (child) != NULL;                     \
       (child) = gw_node_get_next ((child), (name)))

#define GW_FOR_EACH_DESCENDANT(descendant, top)                                                    \
  for (GwNode * (descendant) = gw_node_get_child ((top), NULL); (descendant) != NULL;              \
       (descendant) = gw_node_get_following ((descendant), (top)))

/* An attribute's value, or NULL. A NULL `name` stands for the element's own text, with entities and
 * CDATA resolved, which is NULL where there is only white space. A NULL node has nothing. */
const char *gw_node_get (const GwNode *node, const char *name);
/* `fallback` if the attribute is absent or is no number. */
double gw_node_get_number (const GwNode *node, const char *name, double fallback);
guint gw_node_get_n_attributes (const GwNode *node);
const char *gw_node_get_attribute_name (const GwNode *node, guint index);
/* The element as XML text that stands on its own, with the namespaces that it needs. */
char *gw_node_to_xml (const GwNode *node);
/* Sets "file:line: message". Returns FALSE. */
gboolean
gw_node_set_error (const GwNode *node, GError **error, GwErrorCode code, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Edits. Those of a context's documents belong in a transaction: see history.h.
 * `before` is the sibling to precede, or NULL for the end. Indentation follows the file's own. */

/* Sets an attribute or, for a NULL `name`, the text of an element with no children. A NULL `value`
 * removes it. Characters that XML cannot hold are dropped. */
void gw_node_set (GwNode *node, const char *name, const char *value);
/* The same, but a new attribute takes its place among the names in `order`, which end in NULL. */
void
gw_node_set_in_order (GwNode *node, const char *name, const char *value, const char *const *order);
void gw_node_set_number (GwNode *node, const char *name, double value);
void gw_node_rename (GwNode *node, const char *name);
GwNode *gw_node_add (GwNode *parent, const char *name, GwNode *before);
/* Adds a deep copy of `source`, which may belong to another document. */
GwNode *gw_node_add_copy (GwNode *parent, const GwNode *source, GwNode *before);
void gw_node_move (GwNode *node, GwNode *parent, GwNode *before);
/* Comments beside the node stay. */
void gw_node_remove (GwNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwDocument, gw_document_free)

G_END_DECLS
