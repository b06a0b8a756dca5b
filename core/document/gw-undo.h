/* The history as an editor uses it: undoing, and hearing of changes. */

#pragma once

#include <gridwit/history.h>

G_BEGIN_DECLS

/* As gw_history_commit(), but joins the last step if that had the same `key` and nothing was saved,
 * undone or sealed since: typing a word is one step. */
void gw_history_commit_merging (GwHistory *history, gconstpointer key);
void gw_history_seal (GwHistory *history);
gboolean gw_history_is_open (const GwHistory *history);

/* The name of the step that would be undone or redone. NULL if there is none, as during a
 * transaction. */
const char *gw_history_get_undo_name (const GwHistory *history);
const char *gw_history_get_redo_name (const GwHistory *history);
void gw_history_undo (GwHistory *history);
void gw_history_redo (GwHistory *history);

/* Grows with every change, undo included. */
guint64 gw_document_get_revision (const GwDocument *document);
/* FALSE while it, or an ancestor, is removed. */
gboolean gw_node_is_attached (const GwNode *node);

typedef enum
{
  GW_CHANGE_CONTENT, /* the node's name, attributes or text */
  GW_CHANGE_PLACE,   /* the node was added, moved or removed */
  GW_CHANGE_CELLS,   /* the node's tiles, within `first` and `last` */
  GW_CHANGE_HISTORY, /* a step was made, cancelled, undone or redone, or a file saved; no node */
} GwChangeKind;

typedef struct
{
  GwChangeKind kind;
  GwNode *node;
  GwCell first;
  GwCell last;
} GwChange;

/* Called after each single operation, when an edit may be half done: an observer notes what is
 * stale, and never edits. */
typedef void (*GwChangeFunc) (const GwChange *change, gpointer user_data);

void gw_history_watch (GwHistory *history, GwChangeFunc func, gpointer user_data);
void gw_history_unwatch (GwHistory *history, GwChangeFunc func, gpointer user_data);

G_END_DECLS
