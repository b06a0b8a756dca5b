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

/* What a step does besides editing documents, such as moving a file. */
typedef struct
{
  /* Before the edits are undone or redone. If it fails, the step stays as it is. */
  gboolean (*start) (gpointer data, gboolean backwards, GError **error);
  /* After them, and when the step is made. */
  void (*finish) (gpointer data, gboolean backwards);
  GDestroyNotify free;
} GwEffect;

/* Commits an outermost transaction, even an empty one, with an effect that has been started. */
void gw_history_commit_effect (GwHistory *history, const GwEffect *effect, gpointer data);
/* As undoing and redoing, which fail only by an effect. */
gboolean gw_history_try_undo (GwHistory *history, GError **error);
gboolean gw_history_try_redo (GwHistory *history, GError **error);

/* Grows with every change, undo included. */
guint64 gw_document_get_revision (const GwDocument *document);
/* Has watchers look at it again, as when a file that it names has appeared. It is no edit. */
void gw_document_announce (GwDocument *document);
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
