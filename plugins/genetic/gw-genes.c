#include "gw-genes.h"

#include <math.h>
#include <string.h>

/* The higher, the closer a blended child stays to a parent. */
#define BLEND_CLOSENESS 5
#define FINEST_STEP 1e-6

void
gw_genes_add (GwGenes *genes, const GwGene *gene)
{
  GwGene copy = *gene;

  copy.name = g_strdup (gene->name);
  copy.start = g_memdup2 (gene->start, gene->count * sizeof (double));
  copy.offset = genes->n_values;
  if (gene->type == GW_GENE_BIT || gene->type == GW_GENE_PERMUTATION)
    {
      copy.minimum = 0;
      copy.maximum = gene->type == GW_GENE_BIT ? 1 : gene->count - 1;
    }
  genes->genes = g_renew (GwGene, genes->genes, genes->n_genes + 1);
  genes->genes[genes->n_genes++] = copy;
  genes->n_values += gene->count;
}

void
gw_genes_clear (GwGenes *genes)
{
  for (guint i = 0; i < genes->n_genes; i++)
    {
      g_free (genes->genes[i].name);
      g_free (genes->genes[i].start);
    }
  g_free (genes->genes);
  *genes = (GwGenes){ 0 };
}

static gboolean
toss (GwRandom *random)
{
  return gw_random_next (random) >> 63 != 0;
}

static double
confine (const GwGene *gene, double value)
{
  /* Adding zero turns -0 into 0. */
  return CLAMP (value, gene->minimum, gene->maximum) + 0.0;
}

static double
draw (const GwGene *gene, GwRandom *random)
{
  double fraction = gw_random_fraction (random);
  double range = gene->maximum - gene->minimum;

  return confine (gene,
                  gene->minimum + (gene->type == GW_GENE_REAL ? fraction * range
                                                              : floor (fraction * (range + 1))));
}

static void
swap (double *a, double *b)
{
  double kept = *a;

  *a = *b;
  *b = kept;
}

void
gw_genes_randomise (const GwGenes *genes, GwRandom *random, double *values)
{
  for (guint g = 0; g < genes->n_genes; g++)
    {
      const GwGene *gene = &genes->genes[g];
      double *own = values + gene->offset;

      for (guint i = 0; i < gene->count; i++)
        if (gene->type == GW_GENE_PERMUTATION)
          {
            own[i] = i;
            swap (&own[i], &own[gw_random_below (random, i + 1)]);
          }
        else
          own[i] = draw (gene, random);
    }
}

/* Davis's order crossover. */
static void
cross_orders (
    guint count, GwRandom *random, const double *mother, const double *father, double *child)
{
  g_autofree guint8 *taken = g_new0 (guint8, count);
  guint start = gw_random_below (random, count);
  guint length = 1 + gw_random_below (random, count);
  guint place = start;

  for (guint i = 0; i < length; i++, place = (place + 1) % count)
    {
      child[place] = mother[place];
      taken[(guint) mother[place]] = TRUE;
    }
  for (guint i = 0; i < count; i++)
    {
      double value = father[(start + length + i) % count];

      if (taken[(guint) value])
        continue;
      child[place] = value;
      place = (place + 1) % count;
    }
}

/* Deb and Agrawal's simulated binary crossover: the child that is nearer to `near`. */
static double
blend (const GwGene *gene, GwRandom *random, double near, double far)
{
  double u = gw_random_fraction (random);
  double stretch = gw_pow (u <= 0.5 ? 2 * u : 1 / (2 - 2 * u), 1.0 / (BLEND_CLOSENESS + 1));

  return confine (gene, near + (stretch - 1) * (near - far) / 2);
}

void
gw_genes_cross (const GwGenes *genes,
                const GwBreeding *breeding,
                GwRandom *random,
                const double *mother,
                const double *father,
                double *child)
{
  gboolean cuts = breeding->crossover == GW_CROSSOVER_ONE_POINT ||
                  breeding->crossover == GW_CROSSOVER_TWO_POINT;
  guint from = genes->n_values;
  guint to = genes->n_values;

  if (genes->n_values == 0)
    return;
  memcpy (child, mother, genes->n_values * sizeof (double));
  if (gw_random_fraction (random) >= breeding->crossover_rate)
    return;

  if (cuts && genes->n_values > 1)
    from = 1 + gw_random_below (random, genes->n_values - 1);
  if (breeding->crossover == GW_CROSSOVER_TWO_POINT && genes->n_values > 2)
    {
      guint other = 1 + gw_random_below (random, genes->n_values - 2);

      to = other >= from ? other + 1 : from;
      from = MIN (from, other);
    }

  for (guint g = 0; g < genes->n_genes; g++)
    {
      const GwGene *gene = &genes->genes[g];
      guint first = gene->offset;

      if (gene->type == GW_GENE_PERMUTATION)
        {
          cross_orders (gene->count, random, mother + first, father + first, child + first);
          continue;
        }
      for (guint i = first; i < first + gene->count; i++)
        {
          gboolean fathers = cuts ? i >= from && i < to : toss (random);

          if (fathers)
            child[i] = father[i];
          if (breeding->crossover == GW_CROSSOVER_BLEND && gene->type == GW_GENE_REAL &&
              toss (random))
            child[i] = blend (gene, random, child[i], fathers ? mother[i] : father[i]);
        }
    }
}

static void
reorder (GwReorder how, guint count, guint index, GwRandom *random, double *values)
{
  if (count < 2)
    return;

  guint other = (index + 1 + gw_random_below (random, count - 1)) % count;

  switch (how)
    {
    case GW_REORDER_SWAP:
      swap (&values[index], &values[other]);
      break;
    case GW_REORDER_MOVE:
      for (guint i = index; i < other; i++)
        swap (&values[i], &values[i + 1]);
      for (guint i = index; i > other; i--)
        swap (&values[i], &values[i - 1]);
      break;
    case GW_REORDER_REVERSE:
    default:
      for (guint low = MIN (index, other), high = MAX (index, other); low < high; low++, high--)
        swap (&values[low], &values[high]);
    }
}

/* In units of the mutation's size. */
static double
draw_step (GwMutation how, GwRandom *random)
{
  double u = gw_random_fraction (random);

  if (how == GW_MUTATION_FINE)
    return (toss (random) ? 1 : -1) * gw_pow (FINEST_STEP, u * u);
  return sqrt (-2 * gw_log (1 - u)) * gw_cos (2 * G_PI * gw_random_fraction (random));
}

static void
mutate (
    const GwGene *gene, const GwBreeding *breeding, guint index, GwRandom *random, double *values)
{
  double *value = &values[gene->offset + index];

  if (gene->type == GW_GENE_PERMUTATION)
    reorder (breeding->reorder, gene->count, index, random, values + gene->offset);
  else if (gene->type == GW_GENE_BIT)
    *value = 1 - *value;
  else if (breeding->mutation == GW_MUTATION_RESET)
    *value = draw (gene, random);
  else
    {
      double step = draw_step (breeding->mutation, random) * breeding->mutation_size *
                    (gene->maximum - gene->minimum);

      if (gene->type == GW_GENE_INTEGER)
        step = copysign (MAX (round (fabs (step)), 1), step);
      else
        step = copysign (MAX (fabs (step), gene->step), step);
      if (*value == (step > 0 ? gene->maximum : gene->minimum))
        step = -step;
      *value = confine (gene, *value + step);
    }
}

void
gw_genes_mutate (const GwGenes *genes, const GwBreeding *breeding, GwRandom *random, double *values)
{
  for (guint g = 0; g < genes->n_genes; g++)
    for (guint i = 0; i < genes->genes[g].count; i++)
      if (gw_random_fraction (random) < breeding->mutation_rate)
        mutate (&genes->genes[g], breeding, i, random, values);
}

void
gw_genes_mutate_one (const GwGenes *genes,
                     const GwBreeding *breeding,
                     GwRandom *random,
                     double *values)
{
  if (genes->n_values == 0)
    return;

  guint index = gw_random_below (random, genes->n_values);
  const GwGene *gene = genes->genes;

  while (index >= gene->offset + gene->count)
    gene++;
  mutate (gene, breeding, index - gene->offset, random, values);
}

static gboolean
gene_allows (const GwGene *gene, const double *values)
{
  g_autofree guint8 *taken =
      gene->type == GW_GENE_PERMUTATION ? g_new0 (guint8, gene->count) : NULL;

  for (guint i = 0; i < gene->count; i++)
    {
      if (!(values[i] >= gene->minimum && values[i] <= gene->maximum))
        return FALSE;
      if (gene->type != GW_GENE_REAL && values[i] != floor (values[i]))
        return FALSE;
      if (taken != NULL && taken[(guint) values[i]]++ > 0)
        return FALSE;
    }
  return TRUE;
}

gboolean
gw_genes_allow (const GwGenes *genes, const double *values)
{
  for (guint g = 0; g < genes->n_genes; g++)
    if (!gene_allows (&genes->genes[g], values + genes->genes[g].offset))
      return FALSE;
  return TRUE;
}
