/* Random edits of running levels: the quick ways against rebuilding, and going back across edits.
 */

#include "document/gw-cells.h"
#include "gw-test.h"
#include "level/edits/gw-level-edit.h"
#include "play/gw-stage-private.h"
#include "project/gw-project.h"
#include "world/gw-world-tools.h"

#include <gridwit/history.h>

#define N_STEPS 70

typedef struct
{
  GwEdition *edition;
  GBytes *save;
  guint64 hash;
  guint n_ticks; /* that followed */
  guint64 later_hash;
} Moment;

static void
moment_clear (gpointer data)
{
  Moment *moment = data;

  gw_edition_unref (moment->edition);
  g_bytes_unref (moment->save);
}

static gpointer
pick (GRand *chance, const GPtrArray *items)
{
  return items->len > 0 ? items->pdata[g_rand_int_range (chance, 0, (int) items->len)] : NULL;
}

/* One of that name in the documents of that kind; any but a root for NULL. */
static GwNode *
pick_node (GRand *chance, GwContext *context, GwFileKind kind, const char *name)
{
  const GPtrArray *documents = gw_context_get_documents (context);
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();

  for (guint i = 0; i < documents->len; i++)
    if (gw_document_classify (documents->pdata[i]) == kind)
      GW_FOR_EACH_DESCENDANT (node, gw_document_get_root (documents->pdata[i]))
        if (name == NULL || gw_node_is (node, name))
          g_ptr_array_add (nodes, node);
  return pick (chance, nodes);
}

static gboolean
change_digit (GRand *chance, GwNode *node, const char *attribute)
{
  g_autofree char *text = g_strdup (gw_node_get (node, attribute));
  g_autoptr (GPtrArray) digits = g_ptr_array_new ();

  for (char *at = text; at != NULL && *at != '\0'; at++)
    if (g_ascii_isdigit (*at))
      g_ptr_array_add (digits, at);
  if (digits->len == 0)
    return FALSE;
  *(char *) pick (chance, digits) = (char) g_rand_int_range (chance, '1', '9');
  gw_node_set (node, attribute, text);
  return TRUE;
}

static void
change_behaviour (GRand *chance, GwContext *context)
{
  static const char *const attributes[] = { "cond", "expr", "gw:action", "delay", "condition" };
  GwDocument *document = pick (chance, gw_context_get_documents (context));

  if (gw_document_is_text (document))
    change_digit (chance, gw_document_get_root (document), NULL);
  else
    for (int i = 0; i < 200; i++)
      if (change_digit (chance, pick_node (chance, context, GW_FILE_BEHAVIOUR, NULL),
                        attributes[i % G_N_ELEMENTS (attributes)]))
        return;
}

static void
paint (GRand *chance, GwNode *data)
{
  const GwCells *cells = gw_node_get_cells (data, NULL);

  for (int i = 0; i < 6; i++)
    gw_node_set_cell (data, g_rand_int_range (chance, 0, cells->width),
                      g_rand_int_range (chance, 0, cells->height),
                      cells->gids[g_rand_int_range (chance, 0, cells->width * cells->height)]);
}

/* A new state or transition renumbers those after it. */
static void
change_chart (GRand *chance, GwContext *context)
{
  GwNode *state = pick_node (chance, context, GW_FILE_BEHAVIOUR, "state");
  GwNode *transition = pick_node (chance, context, GW_FILE_BEHAVIOUR, "transition");
  g_autofree char *id = g_strdup_printf ("New%u", g_rand_int (chance));
  int kind = g_rand_int_range (chance, 0, 5);

  if (state == NULL || transition == NULL)
    return;
  if (kind < 2)
    gw_node_set (gw_node_add (gw_node_get_parent (state), "state", state), "id", id);
  else if (kind == 2)
    gw_node_set (gw_node_add (state, "state", NULL), "id", id);
  else if (kind == 3)
    gw_node_add_copy (state, transition, NULL);
  else
    gw_node_set (transition, "target", gw_node_get (state, "id"));
}

static void
change_properties (GRand *chance, GwContext *context, GwNode *object)
{
  static const char *const names[] = { "speed", "sight", "hearing", "think", "radius", "cost" };
  GwNode *property = pick_node (chance, context, GW_FILE_LEVEL, "property");

  if (property != NULL && g_rand_int_range (chance, 0, 3) == 0)
    gw_node_remove (property);
  else
    gw_properties_set (object, names[g_rand_int_range (chance, 0, G_N_ELEMENTS (names))], NULL,
                       "0.4");
}

static void
edit_once (GRand *chance, GwContext *context)
{
  GwNode *object = pick_node (chance, context, GW_FILE_LEVEL, "object");
  GwNode *part = pick_node (chance, context, GW_FILE_BEHAVIOUR, NULL);
  int kind = g_rand_int_range (chance, 0, 21);

  if (kind < 3)
    paint (chance, pick_node (chance, context, GW_FILE_LEVEL, "data"));
  else if (kind < 6)
    change_behaviour (chance, context);
  else if (kind < 9)
    change_digit (
        chance,
        pick_node (chance, context, kind == 6 ? GW_FILE_LEVEL : GW_FILE_TEMPLATE, "property"),
        "value");
  else if (kind >= 18)
    change_chart (chance, context);
  else if (kind >= 16 && object != NULL)
    change_properties (chance, context, object);
  else if (kind == 9 || kind >= 14)
    change_digit (chance, object, kind == 9 ? "x" : "y");
  else if (kind == 10 && object != NULL)
    gw_node_remove (object);
  else if (kind == 11 && part != NULL)
    gw_node_remove (part);
  else if (kind == 12 && part != NULL)
    gw_node_move (part, gw_node_get_parent (part), NULL);
  else
    change_digit (chance, pick_node (chance, context, GW_FILE_PROJECT, "variable"), "value");
}

static void
edit (GRand *chance, GwContext *context, gboolean is_held)
{
  GwHistory *history = gw_context_get_history (context);

  if (g_rand_int_range (chance, 0, is_held ? 2 : 6) == 0)
    {
      gw_history_undo (history);
      return;
    }
  gw_history_begin (history, "Edit");
  for (int i = g_rand_int_range (chance, 0, 4) == 0 ? 2 : 1; i > 0; i--)
    edit_once (chance, context);
  gw_history_commit (history);
}

static gboolean
follow (GwStage *stage)
{
  g_autoptr (GwEdition) edition = gw_stage_capture (stage);

  if (edition != NULL)
    gw_stage_switch (stage, edition);
  return edition != NULL;
}

static guint64
play (GwStage *stage, guint n_ticks)
{
  for (guint i = 0; i < n_ticks; i++)
    gw_world_tick (gw_stage_get_world (stage));
  return gw_world_hash (gw_stage_get_world (stage));
}

static GwStage *
start (GwDocument *level, guint64 seed)
{
  GwStage *stage = gw_stage_new (gw_document_get_context (level));
  g_autoptr (GwProblems) problems = gw_problems_new ();

  g_assert_true (
      gw_stage_start (stage, level, seed, seed % 2 == 1 ? &(GwPoint){ 2.5, 2.5 } : NULL, problems));
  return stage;
}

/* From each moment, the run goes on as it did, through the next edit too. */
static void
revisit (GRand *chance, GwStage *stage, const GArray *moments)
{
  g_autoptr (GwStage) fork = gw_stage_fork (stage);

  for (int i = 0; i < 20; i++)
    {
      const Moment *moment =
          &g_array_index (moments, Moment, g_rand_int_range (chance, 0, (int) moments->len - 1));

      g_assert_true (gw_stage_restore (fork, moment->edition, g_bytes_get_data (moment->save, NULL),
                                       g_bytes_get_size (moment->save), NULL));
      g_assert_cmphex (play (fork, 0), ==, moment->hash);
      g_assert_cmphex (play (fork, moment->n_ticks), ==, moment->later_hash);
      gw_stage_switch (fork, moment[1].edition);
      g_assert_cmphex (play (fork, 0), ==, moment[1].hash);
    }
}

static void
check_seed (const char *path, guint32 seed)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (seed);
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwDocument *level =
      gw_context_open_project (context, path, NULL) ? gw_context_open (context, path, NULL) : NULL;
  g_autoptr (GwStage) quick = start (level, seed);
  g_autoptr (GwStage) plain = start (level, seed);
  g_autoptr (GArray) moments = g_array_new (FALSE, FALSE, sizeof (Moment));
  guint n_edits = 0;

  g_test_message ("Seed %u", seed);
  g_array_set_clear_func (moments, moment_clear);
  plain->always_rebuilds = TRUE;
  for (int step = 0; step < N_STEPS; step++)
    {
      Moment moment = { .n_ticks = g_rand_int_range (chance, 0, 16) };
      gsize size;

      edit (chance, context, gw_stage_get_held_edits (quick)->len > 0);
      n_edits += follow (quick);
      follow (plain);

      gpointer save = gw_world_save (gw_stage_get_world (quick), &size);

      moment.save = g_bytes_new_with_free_func (save, size, gw_world_free_save, save);
      moment.edition = gw_edition_ref (gw_stage_get_edition (quick));
      moment.hash = play (quick, 0);
      moment.later_hash = play (quick, moment.n_ticks);
      g_array_append_val (moments, moment);
      g_assert_cmphex (play (plain, 0), ==, moment.hash);
      g_assert_cmphex (play (plain, moment.n_ticks), ==, moment.later_hash);
    }
  g_assert_cmpuint (n_edits, >, N_STEPS / 5);

  guint64 hash = play (quick, 0);

  revisit (chance, quick, moments);
  g_assert_cmphex (play (quick, 0), ==, hash);
  g_assert_cmphex (play (quick, 30), ==, play (plain, 30));
}

static void
test_level (gconstpointer path)
{
  for (guint32 seed = 1; seed <= (g_test_thorough () ? 40 : 1); seed++)
    check_seed (gw_test_source (path), seed);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/editions/menagerie", "tests/data/menagerie/menagerie.tmx", test_level);
  g_test_add_data_func ("/editions/maze-chase", "data/examples/maze-chase/maze.tmx", test_level);
  g_test_add_data_func ("/editions/guard", "data/examples/guard/courtyard.tmx", test_level);
  g_test_add_data_func ("/editions/tag", "data/examples/tag/meadow.tmx", test_level);
  return g_test_run ();
}
