/* The insides of a document.
 *
 * A node holds what it means and how it is spelt: spans of the source or, once edited, of the
 * document's own strings. Nothing is freed before the document, so undo only swaps pointers.
 * Plain text is changed in place instead, or each key typed would keep a copy of the file. */

#pragma once

#include "document/gw-cells.h"
#include "document/gw-undo.h"

G_BEGIN_DECLS

typedef struct
{
  const char *start;
  gsize length;
} GwSpan;

typedef struct
{
  const char *name;
  const char *value;
  GwSpan spelling; /* from the space before its name to its closing quote */
} GwAttribute;

/* All of a node but its place and its cells. An edit replaces it whole. */
typedef struct
{
  const char *name;
  const char *tag; /* the name as written */
  const GwAttribute *attributes;
  guint n_attributes;
  guint self_closed : 1;  /* written <so/> while it is empty */
  guint text_is_tail : 1; /* `text` is made from `tail` when asked for: tile data seldom is */
  const char *text;
  GwSpan lead;          /* the text and comments before its start tag */
  GwSpan start_padding; /* the space before the > of each tag */
  GwSpan end_padding;
  GwSpan tail; /* the text and comments before its end tag */
} GwContent;

typedef struct
{
  GwCells cells;
  guint32 *gids;     /* NULL while they are shared */
  GBytes *shared;    /* NULL while they are not */
  gboolean was_read; /* from the node's text, as `read_as` */
  GwTileEncoding read_as;
  gboolean touched;
  guint64 revision;
} GwCellStore;

typedef struct GwUsedGids GwUsedGids;

struct GwNode
{
  GwDocument *document;
  GwNode *parent;
  GwNode *previous;
  GwNode *next;
  GwNode *first_child;
  GwNode *last_child;
  GwContent content;
  GwCellStore *store;
  GwNode *original; /* NULL unless it is a frozen copy */
  guint line;
  guint source_line; /* 0 unless it was imported */
};

struct GwDocument
{
  GwContext *context;
  GwHistory *history; /* NULL unless the context owns it */
  char *path;
  GBytes *source;        /* as UTF-8 */
  GBytes *stored;        /* the file, as last read or saved; NULL if there was none */
  GSList *other_sources; /* the interned paths of what else it was imported from */
  char *encoding;        /* of the file, unless that is UTF-8 */
  const char *newline;
  GwNode *root; /* its lead is the prolog */
  GwSpan epilog;
  GString *text;          /* the root's, if it is plain text */
  GHashTable *line_nodes; /* by line; NULL unless it is plain text */

  GPtrArray *nodes;
  GPtrArray *blocks;
  GStringChunk *strings;
  gsize n_cells;
  GwUsedGids *used_gids; /* NULL until they are asked for */

  GwDocument *original; /* NULL unless it is a frozen copy */
  GHashTable *copies;   /* its nodes, by their originals */

  gpointer survey; /* of its description's GwKindSource; or NULL */
  GDestroyNotify free_survey;
  guint64 surveyed_at;

  gboolean lines_are_stale;
  guint64 revision;
  guint64 tree_revision; /* grows with every change but those of cells */
  guint64 state;         /* the revision that first made it as it now is */
  guint64 saved_state;
};

GwDocument *gw_document_new (GwContext *context, const char *path);
GwNode *gw_document_make_node (GwDocument *document);
GwAttribute *gw_document_make_attributes (GwDocument *document, guint count);
GwSpan gw_document_keep (GwDocument *document, const char *text, gsize length);
/* Gives each node its line in the text that the document now writes. */
void gw_document_renumber (GwDocument *document);
/* The address of every GwNode, in one pass. */
GHashTable *gw_document_list_addresses (const GwDocument *document);

/* For plain text. Reading takes the document's source. */
gboolean gw_text_read (GwDocument *document, GError **error);
GBytes *gw_text_write (const GwDocument *document);
void gw_text_set (GwDocument *document, const char *text);

gboolean gw_span_is_blank (GwSpan span);
/* The white space after the span's last line end, or a NULL start if it does not end so. */
GwSpan gw_span_get_indent (GwSpan span);

/* Changes the tree, recording nothing. A NULL parent removes the node. */
void gw_node_link (GwNode *node, GwNode *parent, GwNode *before);

/* The recorded operations that all edits are made of. */
void gw_node_apply_content (GwNode *node, const GwContent *content);
void gw_node_apply_place (GwNode *node, GwNode *parent, GwNode *before);
void gw_node_apply_cells (GwNode *node, const GwCellEdit *edits, gsize count);
/* The document keeps `newline` and `epilog` as they are given. */
void gw_document_apply_framing (GwDocument *document,
                                const char *encoding,
                                const char *newline,
                                GwSpan epilog);
/* Puts `text` in the place of `length` bytes of a plain-text document. */
void gw_text_apply_splice (GwDocument *document, gsize offset, gsize length, GwSpan text);

/* The cells as they now are, for any thread to keep. They are copied only if the store is then
 * changed. */
GBytes *gw_cell_store_share (GwCellStore *store);
/* The cells, to be changed. */
guint32 *gw_cell_store_own (GwCellStore *store);
/* Gives a node with no cells the shared ones of another. */
void gw_node_borrow_cells (GwNode *node, int width, int height, GBytes *gids);
/* Spares decoding a node, if its text is that from which `lender` has its present cells. */
void gw_node_borrow_cells_if_alike (GwNode *node, GwNode *lender);

/* These take NULL for `used`. */
void gw_used_gids_add (GwUsedGids *used, const guint32 *gids, gsize count);
void gw_used_gids_free (GwUsedGids *used);

GwHistory *gw_history_new (void);
void gw_history_free (GwHistory *history);
void gw_history_note_saved (GwHistory *history);

/* Whether it is a layer's <data>, or a <chunk> of that. */
gboolean gw_node_is_tile_data (const GwNode *node);
/* Appends what goes between the tags of a node with cells. FALSE if that is still its tail. */
gboolean gw_node_write_cells (const GwNode *node, GString *out);

G_END_DECLS
