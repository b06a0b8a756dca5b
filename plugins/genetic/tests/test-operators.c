/* Crossover, mutation and selection, by their properties. */

#include "gw-genes.h"
#include "gw-parents.h"
#include "gw-test.h"

#include <math.h>

#define N_VALUES 18
#define N_DRAWS 20000

static void
add_all_kinds (GwGenes *genes)
{
  gw_genes_add (genes, &(GwGene){ (char *) "real", GW_GENE_REAL, 3, -1.5, 2 });
  gw_genes_add (genes, &(GwGene){ (char *) "whole", GW_GENE_INTEGER, 3, -2, 3 });
  gw_genes_add (genes, &(GwGene){ (char *) "bits", GW_GENE_BIT, 4 });
  gw_genes_add (genes, &(GwGene){ (char *) "order", GW_GENE_PERMUTATION, 7 });
  gw_genes_add (genes, &(GwGene){ (char *) "fixed", GW_GENE_REAL, 1, 4, 4 });
}

static void
assert_legal (const double *values)
{
  guint seen = 0;

  for (guint i = 0; i < 3; i++)
    g_assert_true (values[i] >= -1.5 && values[i] <= 2);
  for (guint i = 3; i < 6; i++)
    g_assert_true (values[i] >= -2 && values[i] <= 3 && values[i] == floor (values[i]));
  for (guint i = 6; i < 10; i++)
    g_assert_true (values[i] == 0 || values[i] == 1);
  for (guint i = 10; i < 17; i++)
    seen |= 1U << (guint) values[i];
  g_assert_cmphex (seen, ==, 0x7f);
  g_assert_cmpfloat (values[17], ==, 4);
}

static void
test_children_are_legal (void)
{
  double mother[N_VALUES], father[N_VALUES], child[N_VALUES];
  GwGenes genes = { 0 };
  GwRandom random;

  add_all_kinds (&genes);
  gw_random_init (&random, 1, 0);
  for (guint i = 0; i < 3600; i++)
    {
      GwBreeding breeding = { i % 4, 0.9, i / 4 % 3, 0.3, 1, i / 12 % 3 };

      gw_genes_randomise (&genes, &random, mother);
      gw_genes_randomise (&genes, &random, father);
      assert_legal (mother);
      gw_genes_cross (&genes, &breeding, &random, mother, father, child);
      assert_legal (child);
      gw_genes_mutate (&genes, &breeding, &random, child);
      gw_genes_mutate_one (&genes, &breeding, &random, child);
      assert_legal (child);
      g_assert_true (gw_genes_allow (&genes, child));
    }
  child[10] = child[11];
  g_assert_false (gw_genes_allow (&genes, child));
  gw_genes_clear (&genes);
}

static void
test_cuts_and_rates (void)
{
  double zeros[N_VALUES] = { 0 }, ones[N_VALUES], child[N_VALUES];
  GwGenes genes = { 0 };
  GwRandom random;
  double n_flipped = 0;

  gw_genes_add (&genes, &(GwGene){ (char *) "bits", GW_GENE_BIT, N_VALUES });
  gw_random_init (&random, 2, 0);
  for (guint i = 0; i < N_VALUES; i++)
    ones[i] = 1;

  for (guint round = 0; round < 1000; round++)
    {
      GwBreeding breeding = { round % 2 ? GW_CROSSOVER_TWO_POINT : GW_CROSSOVER_ONE_POINT, 1,
                              .mutation_rate = 0.25 };
      guint n_cuts = 0;

      gw_genes_cross (&genes, &breeding, &random, zeros, ones, child);
      for (guint i = 1; i < N_VALUES; i++)
        n_cuts += child[i] != child[i - 1];
      g_assert_cmpuint (n_cuts, ==, 1 + round % 2);

      breeding.crossover_rate = 0;
      gw_genes_cross (&genes, &breeding, &random, zeros, ones, child);
      gw_genes_mutate (&genes, &breeding, &random, child);
      for (guint i = 0; i < N_VALUES; i++)
        n_flipped += child[i];
    }
  g_assert_cmpfloat_with_epsilon (n_flipped / 1000 / N_VALUES, 0.25, 0.015);
  gw_genes_clear (&genes);
}

typedef struct
{
  GwParentChoice choice;
  double costs[4];
  double odds[4];
} Draw;

static void
test_chances (void)
{
  static const Draw draws[] = {
    /* Of the 16 pairs, 7 hold the best, 5 more the second, and so on. */
    { GW_PARENTS_TOURNAMENT, { 1, 2, 3, 4 }, { 7, 5, 3, 1 } },
    { GW_PARENTS_TOURNAMENT, { 1, 1, 3, 4 }, { 6, 6, 3, 1 } },
    { GW_PARENTS_TOURNAMENT, { 1, 2, NAN, NAN }, { 3, 1, 0, 0 } },
    { GW_PARENTS_RANK, { -1000, 2, 3, 4 }, { 4, 3, 2, 1 } },
    { GW_PARENTS_RANK, { 0, 0, 0, 0 }, { 1, 1, 1, 1 } },
    { GW_PARENTS_ROULETTE, { 0, 2, 3, 4 }, { 5, 3, 2, 1 } },
    { GW_PARENTS_ROULETTE, { -14, -12, -11, -10 }, { 5, 3, 2, 1 } },
    { GW_PARENTS_ROULETTE, { 0, 0, 0, 0 }, { 1, 1, 1, 1 } },
    { GW_PARENTS_ROULETTE, { -1e308, 0, 0, 1e308 }, { 5, 3, 3, 1 } },
    { GW_PARENTS_ROULETTE, { -INFINITY, 0, 1, 2 }, { 1, 0, 0, 0 } },
    { GW_PARENTS_ROULETTE, { 5, 5, INFINITY, NAN }, { 1, 1, 0, 0 } },
    { GW_PARENTS_ROULETTE, { NAN, NAN, NAN, NAN }, { 1, 1, 1, 1 } },
  };

  for (const Draw *draw = draws; draw < draws + G_N_ELEMENTS (draws); draw++)
    {
      g_autoptr (GwParents) parents = gw_parents_new (draw->choice, 2, draw->costs, 4);
      double total = draw->odds[0] + draw->odds[1] + draw->odds[2] + draw->odds[3];
      double counts[4] = { 0 };
      GwRandom random;

      gw_random_init (&random, 3, 0);
      for (guint i = 0; i < N_DRAWS; i++)
        counts[gw_parents_draw (parents, &random)]++;
      for (guint i = 0; i < 4; i++)
        g_assert_cmpfloat_with_epsilon (counts[i] / N_DRAWS, draw->odds[i] / total,
                                        draw->odds[i] > 0 ? 0.015 : 1e-9);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/operators/children-are-legal", test_children_are_legal);
  g_test_add_func ("/operators/cuts-and-rates", test_cuts_and_rates);
  g_test_add_func ("/operators/chances", test_chances);
  return g_test_run ();
}
