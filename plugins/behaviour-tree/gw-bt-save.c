/* Saving an instance, and restoring what still matches after an edit. */

#include "gw-bt.h"

#include <math.h>

/* Its SubTree's entry, counting from 1, or 0; its address and its type's name; Marks; an action's
 * cursor; a time or a count; and a task. Parents come before their children. */
#define ENTRY_TYPE "(ussyqdmv)"
#define SAVED_TYPE "(qba" ENTRY_TYPE ")"

typedef enum
{
  MARK_RUNNING = 1 << 0,
  MARK_SUCCEEDED = 1 << 1,
  MARK_FAILED = 1 << 2,
  MARK_RECENT = 1 << 3,
  MARK_DONE = 1 << 4,
  MARK_FLAG = 1 << 5,
  MARK_AT_CURSOR = 1 << 6, /* of its parent, which so keeps its place if siblings come and go */
} Marks;

typedef struct
{
  GwBtRun run;
  GVariantBuilder entries;
  guint n_entries;
} Saver;

static gboolean
has_number (const GwBtNode *node)
{
  return (node->type->traits & (GW_BT_HAS_TIME | GW_BT_HAS_COUNT)) != 0;
}

static gboolean
has_task (const GwBtNode *node)
{
  return (node->type->traits & GW_BT_HAS_TASK) != 0;
}

static Marks
get_marks (const GwBtRun *run, const GwBtNode *node)
{
  const GwBtCell *cell = gw_bt_cell (run, node);
  gboolean is_at_cursor = node->parent != NULL &&
                          gw_bt_cell (run, node->parent)->cursor == node->position &&
                          (node->position > 0 || cell->is_running);

  return (cell->is_running ? MARK_RUNNING : 0) |
         (cell->last == GW_BT_SUCCESS ? MARK_SUCCEEDED : 0) |
         (cell->last == GW_BT_FAILURE ? MARK_FAILED : 0) | (cell->is_recent ? MARK_RECENT : 0) |
         (cell->is_done ? MARK_DONE : 0) | (cell->flag ? MARK_FLAG : 0) |
         (is_at_cursor ? MARK_AT_CURSOR : 0);
}

static void
save_node (Saver *saver, const GwBtNode *node, guint caller)
{
  const GwBtRun *run = &saver->run;
  gboolean is_caller = node->n_children > 0 && node->children[0]->caller == node;
  Marks marks = get_marks (run, node);
  double number = has_number (node) ? gw_bt_extra (run, node)->number : 0;
  const GwTask *task = has_task (node) ? gw_bt_extra (run, node)->task : NULL;

  if (is_caller || marks != 0 || number != 0)
    {
      g_variant_builder_add (&saver->entries, ENTRY_TYPE, caller, node->part->address,
                             node->type->name, marks,
                             has_task (node) ? gw_bt_cell (run, node)->cursor : 0, number,
                             task != NULL ? gw_task_save (task) : NULL);
      saver->n_entries++;
    }

  caller = is_caller ? saver->n_entries : caller;
  for (guint i = 0; i < node->n_children; i++)
    save_node (saver, node->children[i], caller);
}

GVariant *
gw_bt_save (GwInstance *instance)
{
  Saver saver = { gw_bt_run_begin (instance, 0) };

  g_variant_builder_init (&saver.entries, G_VARIANT_TYPE ("a" ENTRY_TYPE));
  if (saver.run.tree->nodes->len > 0)
    save_node (&saver, saver.run.tree->nodes->pdata[0], 0);
  return g_variant_new (SAVED_TYPE, saver.run.state->ticks, saver.run.state->has_early_events,
                        &saver.entries);
}

/* Whether its parent, as restored so far, will come to tick it or halt it. */
static gboolean
may_run (const GwBtRun *run, const GwBtNode *node)
{
  const GwBtNode *parent = node->parent;

  if (parent == NULL)
    return TRUE;
  return gw_bt_cell (run, parent)->is_running &&
         (gw_bt_cell (run, parent)->cursor == node->position ||
          (parent->type->traits & GW_BT_CONCURRENT) != 0 ||
          (node->position == 0 && gw_bt_is (parent, "WhileDoElse")));
}

static void
move_cursor (GwBtRun *run, const GwBtNode *node)
{
  GwBtCell *above = gw_bt_cell (run, node->parent);
  gboolean is_taken = gw_bt_cell (run, node->parent->children[above->cursor])->is_running &&
                      (above->cursor > 0 || !gw_bt_is (node->parent, "WhileDoElse"));

  if (!is_taken && (above->is_running || (node->parent->type->traits & GW_BT_KEEPS_PLACE) != 0))
    above->cursor = node->position;
}

static void
restore_node (GwBtRun *run, const GwBtNode *node, GVariant *entry)
{
  GwBtCell *cell = gw_bt_cell (run, node);
  g_autoptr (GVariant) task = NULL;
  guint8 marks;
  guint16 cursor;
  double number;

  g_variant_get (entry, ENTRY_TYPE, NULL, NULL, NULL, &marks, &cursor, &number, &task);
  if ((marks & MARK_AT_CURSOR) != 0 && node->parent != NULL)
    move_cursor (run, node);

  cell->is_running = (marks & MARK_RUNNING) != 0 && may_run (run, node);
  if ((marks & (MARK_SUCCEEDED | MARK_FAILED)) != 0)
    cell->last = (marks & MARK_SUCCEEDED) != 0 ? GW_BT_SUCCESS : GW_BT_FAILURE;
  cell->is_recent = (marks & MARK_RECENT) != 0 && cell->last != 0;
  cell->is_done = (marks & MARK_DONE) != 0 && cell->last != 0 && node->parent != NULL &&
                  gw_bt_cell (run, node->parent)->is_running;
  cell->flag = (marks & MARK_FLAG) != 0;

  if (has_number (node) && !isnan (number))
    gw_bt_extra (run, node)->number = number;
  if (has_task (node))
    cell->cursor = cursor;
  if (has_task (node) && cell->is_running && task != NULL)
    gw_bt_extra (run, node)->task = gw_task_restore (run->instance, node->call, task);
}

/* `found` has the node of each earlier entry, or NULL. */
static const GwBtNode *
find_node (const GwBtRun *run, const GPtrArray *found, GVariant *entry)
{
  GwBtNode place = { 0 };
  const GwBtNode *node;
  const char *address;
  const char *type;
  guint caller;

  g_variant_get (entry, "(u&s&syqdmv)", &caller, &address, &type, NULL, NULL, NULL, NULL);
  if (caller > found->len || (caller > 0 && found->pdata[caller - 1] == NULL))
    return NULL;

  place.caller = caller > 0 ? found->pdata[caller - 1] : NULL;
  place.part = gw_program_find_part (gw_instance_get_program (run->instance), address);
  node = g_hash_table_lookup (run->tree->by_place, &place);
  return node != NULL && gw_bt_is (node, type) ? node : NULL;
}

gboolean
gw_bt_restore (GwInstance *instance, GVariant *saved)
{
  GwBtRun run = gw_bt_run_begin (instance, 0);
  g_autoptr (GPtrArray) found = g_ptr_array_new ();
  g_autoptr (GHashTable) restored = g_hash_table_new (NULL, NULL);
  g_autoptr (GVariantIter) entries = NULL;
  gboolean has_early_events;
  GVariant *entry;

  if (!g_variant_is_of_type (saved, G_VARIANT_TYPE (SAVED_TYPE)))
    return FALSE;

  g_variant_get (saved, SAVED_TYPE, &run.state->ticks, &has_early_events, &entries);
  run.state->has_early_events = has_early_events;
  while (g_variant_iter_loop (entries, "@" ENTRY_TYPE, &entry))
    {
      const GwBtNode *node = find_node (&run, found, entry);

      g_ptr_array_add (found, (gpointer) node);
      if (node != NULL && g_hash_table_add (restored, (gpointer) node))
        restore_node (&run, node, entry);
    }
  return TRUE;
}
