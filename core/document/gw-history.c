/* Each operation holds the other version of what it changed, so undoing and redoing it are the
 * same swap. */

#include "document/gw-document-private.h"

typedef struct
{
  gsize offset;
  gsize length; /* of what is there now */
  char *other;
} Splice;

/* What a file has round its tree. */
typedef struct
{
  char *encoding;
  const char *newline;
  GwSpan epilog;
} Framing;

typedef struct
{
  GwChange change;
  guint64 state;      /* of the node's document */
  GwContent *content; /* GW_CHANGE_CONTENT */
  Splice splice;      /* the same, in plain text */
  Framing *framing;   /* the same, of a root */
  GwNode *parent;     /* GW_CHANGE_PLACE */
  GwNode *before;
  GArray *cells; /* GW_CHANGE_CELLS: of GwCellEdit */
} Operation;

typedef struct
{
  char *name;
  GArray *operations;
  const GwEffect *effect; /* or NULL */
  gpointer effect_data;
} Step;

typedef struct
{
  GwChangeFunc func;
  gpointer user_data;
} Watcher;

struct GwHistory
{
  GPtrArray *steps;
  guint n_done;
  Step *open;
  GArray *marks; /* for each open begin, how many operations came before it */
  gconstpointer merge_key;
  GArray *watchers;
};

#define SWAP(type, a, b)                                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    type swapped = (a);                                                                            \
    (a) = (b);                                                                                     \
    (b) = swapped;                                                                                 \
  }                                                                                                \
  G_STMT_END

static void
operation_clear (gpointer data)
{
  Operation *operation = data;

  g_free (operation->content);
  g_free (operation->splice.other);
  if (operation->framing != NULL)
    g_free (operation->framing->encoding);
  g_free (operation->framing);
  g_clear_pointer (&operation->cells, g_array_unref);
}

static void
step_free (gpointer data)
{
  Step *step = data;

  if (step->effect != NULL)
    step->effect->free (step->effect_data);
  g_array_unref (step->operations);
  g_free (step->name);
  g_free (step);
}

GwHistory *
gw_history_new (void)
{
  GwHistory *history = g_new0 (GwHistory, 1);

  history->steps = g_ptr_array_new_with_free_func (step_free);
  history->marks = g_array_new (FALSE, FALSE, sizeof (guint));
  history->watchers = g_array_new (FALSE, FALSE, sizeof (Watcher));
  return history;
}

void
gw_history_free (GwHistory *history)
{
  g_clear_pointer (&history->open, step_free);
  g_ptr_array_unref (history->steps);
  g_array_unref (history->marks);
  g_array_unref (history->watchers);
  g_free (history);
}

void
gw_history_watch (GwHistory *history, GwChangeFunc func, gpointer user_data)
{
  Watcher watcher = { func, user_data };

  g_array_append_val (history->watchers, watcher);
}

void
gw_history_unwatch (GwHistory *history, GwChangeFunc func, gpointer user_data)
{
  for (guint i = history->watchers->len; i-- > 0;)
    {
      const Watcher *watcher = &g_array_index (history->watchers, Watcher, i);

      if (watcher->func == func && watcher->user_data == user_data)
        g_array_remove_index (history->watchers, i);
    }
}

static void
notify (const GwHistory *history, const GwChange *change)
{
  for (guint i = 0; history != NULL && i < history->watchers->len; i++)
    {
      const Watcher *watcher = &g_array_index (history->watchers, Watcher, i);

      watcher->func (change, watcher->user_data);
    }
}

static void
notify_of_step (const GwHistory *history)
{
  notify (history, &(GwChange){ .kind = GW_CHANGE_HISTORY });
}

static void
swap_cells (GwNode *node, GwCellEdit *cells, gsize count, gboolean backwards)
{
  guint32 *gids = gw_cell_store_own (node->store);
  guint32 last = 0;

  node->store->revision++;
  for (gsize i = 0; i < count; i++)
    {
      GwCellEdit *cell = &cells[backwards ? count - 1 - i : i];

      if (cell->gid != last)
        gw_used_gids_add (node->document->used_gids, &cell->gid, 1);
      last = cell->gid;
      SWAP (guint32, cell->gid, gids[cell->index]);
    }
}

static void
swap_text (GwDocument *document, Splice *splice)
{
  GString *text = document->text;
  g_autofree char *inserted = splice->other;

  splice->other = g_strndup (text->str + splice->offset, splice->length);
  g_string_erase (text, (gssize) splice->offset, (gssize) splice->length);
  g_string_insert (text, (gssize) splice->offset, inserted);
  splice->length = strlen (inserted);
  document->root->content.text = text->str;
}

static void
swap_framing (GwDocument *document, Framing *framing)
{
  SWAP (char *, document->encoding, framing->encoding);
  SWAP (const char *, document->newline, framing->newline);
  SWAP (GwSpan, document->epilog, framing->epilog);
}

static void
swap (Operation *operation, gboolean backwards)
{
  GwNode *node = operation->change.node;
  GwNode *parent = node->parent;
  GwNode *before = node->next;

  if (operation->splice.other != NULL)
    swap_text (node->document, &operation->splice);
  else if (operation->framing != NULL)
    swap_framing (node->document, operation->framing);
  else if (operation->change.kind == GW_CHANGE_CONTENT)
    SWAP (GwContent, node->content, *operation->content);
  else if (operation->change.kind == GW_CHANGE_CELLS)
    swap_cells (node, &g_array_index (operation->cells, GwCellEdit, 0), operation->cells->len,
                backwards);
  else
    {
      gw_node_link (node, operation->parent, operation->before);
      operation->parent = parent;
      operation->before = before;
    }

  SWAP (guint64, node->document->state, operation->state);
  node->document->lines_are_stale |= operation->change.kind != GW_CHANGE_CELLS;
  node->document->tree_revision += operation->change.kind != GW_CHANGE_CELLS;
  node->document->revision++;
  notify (node->document->history, &operation->change);
}

static gboolean
may_edit (const GwNode *node)
{
  return node->document->history == NULL || node->document->history->open != NULL;
}

static void
perform (Operation *operation)
{
  GwDocument *document = operation->change.node->document;

  operation->state = document->revision + 1;
  swap (operation, FALSE);
  if (document->history != NULL)
    g_array_append_vals (document->history->open->operations, operation, 1);
  else
    operation_clear (operation);
}

void
gw_node_apply_content (GwNode *node, const GwContent *content)
{
  g_return_if_fail (may_edit (node));

  perform (
      &(Operation){ { GW_CHANGE_CONTENT, node }, .content = g_memdup2 (content, sizeof *content) });
}

void
gw_text_apply_splice (GwDocument *document, gsize offset, gsize length, GwSpan text)
{
  g_return_if_fail (may_edit (document->root));

  perform (&(Operation){ { GW_CHANGE_CONTENT, document->root },
                         .splice = { offset, length, g_strndup (text.start, text.length) } });
}

void
gw_document_apply_framing (GwDocument *document,
                           const char *encoding,
                           const char *newline,
                           GwSpan epilog)
{
  g_return_if_fail (may_edit (document->root));

  Framing framing = { g_strdup (encoding), newline, epilog };

  perform (&(Operation){ { GW_CHANGE_CONTENT, document->root },
                         .framing = g_memdup2 (&framing, sizeof framing) });
}

void
gw_document_announce (GwDocument *document)
{
  document->revision++;
  notify (document->history, &(GwChange){ GW_CHANGE_CONTENT, document->root });
  notify_of_step (document->history);
}

void
gw_node_apply_place (GwNode *node, GwNode *parent, GwNode *before)
{
  g_return_if_fail (may_edit (node));

  perform (&(Operation){ { GW_CHANGE_PLACE, node }, .parent = parent, .before = before });
}

static guint
get_mark (const GwHistory *history)
{
  return g_array_index (history->marks, guint, history->marks->len - 1);
}

/* A stroke's cells share one operation. */
static void
record_cells (GwHistory *history, const GwChange *change, const GwCellEdit *cells, gsize count)
{
  GArray *operations = history->open->operations;
  Operation *last = operations->len > get_mark (history)
                        ? &g_array_index (operations, Operation, operations->len - 1)
                        : NULL;

  if (last == NULL || last->change.kind != GW_CHANGE_CELLS || last->change.node != change->node)
    {
      Operation operation = { *change, change->node->document->state,
                              .cells = g_array_new (FALSE, FALSE, sizeof (GwCellEdit)) };

      g_array_append_val (operations, operation);
      last = &g_array_index (operations, Operation, operations->len - 1);
    }

  g_array_append_vals (last->cells, cells, count);
  last->change.first.x = MIN (last->change.first.x, change->first.x);
  last->change.first.y = MIN (last->change.first.y, change->first.y);
  last->change.last.x = MAX (last->change.last.x, change->last.x);
  last->change.last.y = MAX (last->change.last.y, change->last.y);
}

void
gw_node_apply_cells (GwNode *node, const GwCellEdit *edits, gsize count)
{
  GwDocument *document = node->document;
  GwCellStore *store = node->store;
  GwChange change = { GW_CHANGE_CELLS, node, { G_MAXINT, G_MAXINT }, { 0, 0 } };
  g_autofree GwCellEdit *old = g_new (GwCellEdit, count);
  gsize n_changed = 0;

  for (gsize i = 0; i < count; i++)
    if (store->cells.gids[edits[i].index] != edits[i].gid)
      {
        GwCell cell = { edits[i].index % store->cells.width, edits[i].index / store->cells.width };

        g_return_if_fail (may_edit (node));

        change.first = (GwCell){ MIN (change.first.x, cell.x), MIN (change.first.y, cell.y) };
        change.last = (GwCell){ MAX (change.last.x, cell.x), MAX (change.last.y, cell.y) };
        old[n_changed] = edits[i];
        swap_cells (node, &old[n_changed++], 1, FALSE);
      }
  if (n_changed == 0)
    return;

  if (document->history != NULL)
    record_cells (document->history, &change, old, n_changed);
  store->touched = TRUE;
  document->state = ++document->revision;
  notify (document->history, &change);
}

void
gw_history_begin (GwHistory *history, const char *name)
{
  if (history->open == NULL)
    {
      history->open = g_new0 (Step, 1);
      history->open->name = g_strdup (name);
      history->open->operations = g_array_new (FALSE, FALSE, sizeof (Operation));
      g_array_set_clear_func (history->open->operations, operation_clear);
    }
  g_array_append_val (history->marks, history->open->operations->len);
}

static void
merge_into (Step *last, Step *step)
{
  gsize length;
  g_autofree Operation *operations = g_array_steal (step->operations, &length);

  g_array_append_vals (last->operations, operations, length);
  step_free (step);
}

void
gw_history_commit_merging (GwHistory *history, gconstpointer key)
{
  Step *step;

  g_return_if_fail (history->open != NULL);

  g_array_set_size (history->marks, history->marks->len - 1);
  if (history->marks->len > 0)
    return;

  step = g_steal_pointer (&history->open);
  if (step->operations->len == 0 && step->effect == NULL)
    step_free (step);
  else if (key != NULL && key == history->merge_key)
    merge_into (g_ptr_array_index (history->steps, history->n_done - 1), step);
  else
    {
      g_ptr_array_set_size (history->steps, history->n_done++);
      g_ptr_array_add (history->steps, step);
      history->merge_key = key;
    }
  notify_of_step (history);
}

void
gw_history_commit (GwHistory *history)
{
  gw_history_commit_merging (history, NULL);
}

void
gw_history_commit_effect (GwHistory *history, const GwEffect *effect, gpointer data)
{
  g_return_if_fail (history->marks->len == 1);

  history->open->effect = effect;
  history->open->effect_data = data;
  effect->finish (data, FALSE);
  gw_history_commit (history);
}

static void
take_back (const Step *step, guint n_kept)
{
  for (guint i = step->operations->len; i-- > n_kept;)
    swap (&g_array_index (step->operations, Operation, i), TRUE);
}

void
gw_history_cancel (GwHistory *history)
{
  g_return_if_fail (history->open != NULL);

  take_back (history->open, get_mark (history));
  g_array_set_size (history->open->operations, get_mark (history));
  gw_history_commit (history);
}

void
gw_history_seal (GwHistory *history)
{
  history->merge_key = NULL;
}

void
gw_history_note_saved (GwHistory *history)
{
  gw_history_seal (history);
  notify_of_step (history);
}

gboolean
gw_history_is_open (const GwHistory *history)
{
  return history->open != NULL;
}

static const Step *
get_undo_step (const GwHistory *history)
{
  return history->open == NULL && history->n_done > 0
             ? g_ptr_array_index (history->steps, history->n_done - 1)
             : NULL;
}

static const Step *
get_redo_step (const GwHistory *history)
{
  return history->open == NULL && history->n_done < history->steps->len
             ? g_ptr_array_index (history->steps, history->n_done)
             : NULL;
}

const char *
gw_history_get_undo_name (const GwHistory *history)
{
  const Step *step = get_undo_step (history);

  return step != NULL ? step->name : NULL;
}

const char *
gw_history_get_redo_name (const GwHistory *history)
{
  const Step *step = get_redo_step (history);

  return step != NULL ? step->name : NULL;
}

gboolean
gw_history_try_undo (GwHistory *history, GError **error)
{
  const Step *step = get_undo_step (history);

  if (step == NULL)
    return TRUE;
  if (step->effect != NULL && !step->effect->start (step->effect_data, TRUE, error))
    return FALSE;

  take_back (step, 0);
  history->n_done--;
  gw_history_seal (history);
  if (step->effect != NULL)
    step->effect->finish (step->effect_data, TRUE);
  notify_of_step (history);
  return TRUE;
}

gboolean
gw_history_try_redo (GwHistory *history, GError **error)
{
  const Step *step = get_redo_step (history);

  if (step == NULL)
    return TRUE;
  if (step->effect != NULL && !step->effect->start (step->effect_data, FALSE, error))
    return FALSE;

  for (guint i = 0; i < step->operations->len; i++)
    swap (&g_array_index (step->operations, Operation, i), FALSE);
  history->n_done++;
  if (step->effect != NULL)
    step->effect->finish (step->effect_data, FALSE);
  notify_of_step (history);
  return TRUE;
}

void
gw_history_undo (GwHistory *history)
{
  gw_history_try_undo (history, NULL);
}

void
gw_history_redo (GwHistory *history)
{
  gw_history_try_redo (history, NULL);
}
