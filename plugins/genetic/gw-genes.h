/* Genes, and the operators that make new values for them. An individual's values are one array of
 * doubles, gene after gene. All is a pure function of its arguments, for any thread. */

#pragma once

#include <gridwit/maths.h>

G_BEGIN_DECLS

typedef enum
{
  GW_GENE_REAL,
  GW_GENE_INTEGER,
  GW_GENE_BIT,
  GW_GENE_PERMUTATION, /* of 0 to count - 1 */
} GwGeneType;

typedef struct
{
  char *name;
  GwGeneType type;
  guint count;    /* of its values */
  double minimum; /* of a real or an integer; both ends can be reached */
  double maximum;
  double step;   /* of a real: the least that a mutation moves it; or 0 */
  double *start; /* `count` values for the very first individual, or NULL */
  GwNode *node;  /* that declares it, or NULL; only for the document's thread */
  guint offset;  /* of its first value; gw_genes_add() sets it */
} GwGene;

typedef struct
{
  GwGene *genes;
  guint n_genes;
  guint n_values;
} GwGenes;

/* Copies `gene`, with its name and start. `genes` begins as all zero. */
void gw_genes_add (GwGenes *genes, const GwGene *gene);
void gw_genes_clear (GwGenes *genes);

/* Permutations always take a run from one parent, and the rest in the other's order. */
typedef enum
{
  GW_CROSSOVER_BLEND, /* reals fall round their parents' (simulated binary); others as uniform */
  GW_CROSSOVER_UNIFORM,
  GW_CROSSOVER_ONE_POINT,
  GW_CROSSOVER_TWO_POINT,
} GwCrossover;

/* For reals and integers. Bits flip. */
typedef enum
{
  GW_MUTATION_GAUSSIAN,
  GW_MUTATION_FINE, /* steps of every scale, from `mutation_size` down to a millionth of it */
  GW_MUTATION_RESET,
} GwMutation;

/* The mutation of permutations. */
typedef enum
{
  GW_REORDER_REVERSE,
  GW_REORDER_SWAP,
  GW_REORDER_MOVE,
} GwReorder;

typedef struct
{
  GwCrossover crossover;
  double crossover_rate; /* the share of children that have two parents */
  GwMutation mutation;
  double mutation_rate; /* the chance for each value */
  double mutation_size; /* a step, as a share of the gene's range */
  GwReorder reorder;
} GwBreeding;

void gw_genes_randomise (const GwGenes *genes, GwRandom *random, double *values);
/* Fills `child`, which is neither parent. It is a copy of `mother` unless the rate's chance falls.
 */
void gw_genes_cross (const GwGenes *genes,
                     const GwBreeding *breeding,
                     GwRandom *random,
                     const double *mother,
                     const double *father,
                     double *child);
void gw_genes_mutate (const GwGenes *genes,
                      const GwBreeding *breeding,
                      GwRandom *random,
                      double *values);
/* Mutates exactly one value, whatever the rate. */
void gw_genes_mutate_one (const GwGenes *genes,
                          const GwBreeding *breeding,
                          GwRandom *random,
                          double *values);
/* Whether each value is one that its gene can have. */
gboolean gw_genes_allow (const GwGenes *genes, const double *values);

G_END_DECLS
