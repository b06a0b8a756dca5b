/* Every shape can be made, moved whole, and taken by each of its handles. */

#include "../gw-fuzzy-handles.h"
#include "gw-test.h"

/* A system whose one variable has one term. */
static GwFuzzySystem *
read_back (GwDocument *document)
{
  GwFuzzySystem *system = gw_fuzzy_system_read (gw_document_get_root (document), NULL);

  g_assert_cmpuint (system->n_terms, ==, 1);
  return system;
}

static void
check_shift (GwDocument *document)
{
  g_autoptr (GwFuzzySystem) before = read_back (document);
  g_autoptr (GwFuzzySystem) after = NULL;
  double highest = 0;

  gw_fuzzy_term_shift (before->variables->terms, -7);
  after = read_back (document);
  for (int x = 0; x <= 100; x++)
    {
      double degree = gw_fuzzy_term_get_degree (before->variables->terms, x);

      g_assert_cmpfloat_with_epsilon (gw_fuzzy_term_get_degree (after->variables->terms, x - 7),
                                      degree, 1e-9);
      highest = MAX (highest, degree);
    }
  g_assert_cmpfloat (highest, >, 0.9);
}

static void
check_handles (GwDocument *document)
{
  g_autoptr (GwFuzzySystem) first = read_back (document);

  for (guint i = 0; i < gw_fuzzy_term_count_handles (first->variables->terms); i++)
    {
      g_autoptr (GwFuzzySystem) before = read_back (document);
      g_autoptr (GwFuzzySystem) after = NULL;
      GwPoint place = gw_fuzzy_term_get_handle (before->variables->terms, i);

      place.x += 1.5;
      gw_fuzzy_term_move_handle (before->variables->terms, i, place, 0.1);
      after = read_back (document);
      g_assert_cmpfloat_with_epsilon (gw_fuzzy_term_get_handle (after->variables->terms, i).x,
                                      place.x, 0.06);
    }
}

static void
test_shapes (void)
{
  GwContext *context = gw_context_new ();
  GwDocument *document =
      gw_document_parse_text (context, "a.fuzzy.xml",
                              "<fuzzy version='1'><output name='a' min='0' max='100'><ramp "
                              "name='t' start='0' end='1'/></output></fuzzy>",
                              NULL);
  GwNode *node =
      gw_node_get_child (gw_node_get_child (gw_document_get_root (document), NULL), NULL);

  for (GwFuzzyShape shape = 0; shape < GW_FUZZY_N_SHAPES; shape++)
    {
      g_autoptr (GwProblems) problems = gw_problems_new ();
      g_autoptr (GwFuzzySystem) system = NULL;

      gw_fuzzy_node_set_shape (node, shape, 50, 20);
      system = gw_fuzzy_system_read (gw_document_get_root (document), problems);
      g_assert_cmpint (system->variables->terms->shape, ==, shape);
      if (shape < GW_FUZZY_CONSTANT)
        {
          g_assert_cmpuint (gw_problems_count_errors (problems), ==, 0);
          check_shift (document);
        }
      check_handles (document);
    }
  gw_document_free (document);
  gw_context_free (context);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/fuzzy-handles/shapes", test_shapes);
  return g_test_run ();
}
