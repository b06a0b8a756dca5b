/* Reads an evolution's file. */

#include "gw-evolution-parts.h"

#include <glib/gi18n-lib.h>
#include <gridwit/checks.h>
#include <string.h>

typedef struct
{
  GwEvolution *evolution;
  GwNode *root;
  GwProblems *problems;
  GArray *operands;
  GHashTable *names; /* the node that has each */
  GChecksum *identity;
} Reader;

static void
clear_operand (gpointer data)
{
  GwOperand *operand = data;

  g_free (operand->name);
  g_free (operand->numbers);
}

static void
identify_text (Reader *reader, const char *text)
{
  g_checksum_update (reader->identity, (const guchar *) (text != NULL ? text : ""), -1);
  g_checksum_update (reader->identity, (const guchar *) "", 1);
}

static void
identify_number (Reader *reader, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  identify_text (reader, g_ascii_dtostr (text, sizeof text, number));
}

/* Takes the operand's numbers. */
static void
add_operand (Reader *reader, const GwNode *node, GwOperand operand)
{
  GwContext *context = gw_document_get_context (gw_node_get_document (node));
  const char *name = gw_evolution_get_text (node, "name");
  const GwNode *namesake = name != NULL ? g_hash_table_lookup (reader->names, name) : NULL;
  g_autofree char *fault = NULL;

  operand.name = g_strdup (name);
  if (namesake != NULL)
    fault = g_strdup_printf (_ ("the name “%s” is already used, on line %u"), name,
                             gw_node_get_line (namesake));
  else if (name != NULL)
    fault = gw_formula_check_name (context, &operand);

  if (fault != NULL)
    gw_problems_add (reader->problems, GW_SEVERITY_ERROR, node, "name", "%s", fault);
  if (fault != NULL || name == NULL)
    {
      clear_operand (&operand);
      return;
    }

  g_hash_table_insert (reader->names, operand.name, (gpointer) node);
  g_array_append_val (reader->operands, operand);
  identify_text (reader, name);
  identify_number (reader, operand.n_rows);
  for (gsize i = 0; operand.numbers != NULL && i < (gsize) operand.n_rows * operand.n_columns; i++)
    identify_number (reader, operand.numbers[i]);
}

static void
add_gene (Reader *reader, GwGene gene)
{
  GwGenes *genes = &reader->evolution->genes;

  if (gene.count > GW_EVOLUTION_MAX_VALUES - genes->n_values)
    {
      gw_problems_add (reader->problems, GW_SEVERITY_ERROR, gene.node, NULL,
                       _ ("an individual has at most %d values"), GW_EVOLUTION_MAX_VALUES);
      gene.count = 0;
    }

  add_operand (reader, gene.node,
               (GwOperand){ .n_rows = gene.count, .n_columns = 1, .offset = genes->n_values });
  gw_genes_add (genes, &gene);
  identify_number (reader, gene.type);
  identify_number (reader, gene.minimum);
  identify_number (reader, gene.maximum);
  identify_number (reader, gene.step);
}

static void
add_tune (Reader *reader, const GwTune *tune)
{
  GArray *written = reader->evolution->tuning->written;

  identify_text (reader, gw_node_get (tune->node, "file"));
  identify_text (reader, tune->address);
  add_gene (reader, (GwGene){
                        .name = tune->name,
                        .type = GW_GENE_REAL,
                        .count = tune->count,
                        .minimum = tune->minimum,
                        .maximum = tune->maximum,
                        .step = tune->step,
                        .start = &g_array_index (written, double, tune->first),
                        .node = tune->node,
                    });
}

static void
read_gene (Reader *reader, GwNode *node)
{
  GwGene gene = {
    .name = (char *) gw_node_get (node, "name"),
    .type = gw_evolution_get_choice (node, "type"),
    .count = (guint) gw_evolution_read_whole (node, "count", reader->problems),
    .node = node,
  };

  if (gene.type == GW_GENE_REAL)
    {
      gene.minimum = gw_evolution_get_number (node, "min");
      gene.maximum = gw_evolution_get_number (node, "max");
    }
  else if (gene.type == GW_GENE_INTEGER)
    {
      gene.minimum = gw_evolution_read_whole (node, "min", reader->problems);
      gene.maximum = gw_evolution_read_whole (node, "max", reader->problems);
    }

  if (gene.minimum > gene.maximum)
    gw_problems_add (reader->problems, GW_SEVERITY_ERROR, node, "min",
                     _ ("the lowest value, %g, is above the highest, %g"), gene.minimum,
                     gene.maximum);
  if (gene.type == GW_GENE_PERMUTATION && gene.count < 2)
    gw_problems_add (reader->problems, GW_SEVERITY_ERROR, node, "count",
                     _ ("an order needs a count of at least 2"));
  add_gene (reader, gene);
}

static void
add_measure (Reader *reader, const GwMeasure *measure, guint index)
{
  guint offset = reader->evolution->genes.n_values + index;

  add_operand (reader, measure->node, (GwOperand){ .n_rows = 1, .n_columns = 1, .offset = offset });
  identify_text (reader, gw_node_get (measure->node, "scenario"));
  identify_number (reader, (double) measure->seed);
  identify_number (reader, measure->n_seeds);
  identify_number (reader, measure->expectation);
  identify_text (reader, measure->value);
  identify_text (reader, measure->who);
}

static void
read_formula (Reader *reader)
{
  GwContext *context = gw_document_get_context (gw_node_get_document (reader->root));
  const GArray *measures = reader->evolution->tuning->measures;
  const char *text = gw_evolution_get_text (reader->root, "fitness");
  g_autoptr (GError) error = NULL;

  if (text == NULL && measures->len != 1)
    {
      gw_problems_add (
          reader->problems, GW_SEVERITY_ERROR, reader->root, "fitness",
          _ ("say what makes an individual good: give a fitness, or just one measure"));
      return;
    }
  if (text == NULL)
    text = gw_evolution_get_text (g_array_index (measures, GwMeasure, 0).node, "name");
  if (text == NULL)
    return;

  reader->evolution->is_lone_measure =
      measures->len == 1 && g_strcmp0 (text, g_array_index (measures, GwMeasure, 0).name) == 0;
  identify_text (reader, text);
  reader->evolution->formula = gw_formula_new (context, text, reader->operands, &error);
  if (error != NULL)
    gw_problems_add (reader->problems, GW_SEVERITY_ERROR, reader->root, "fitness", "%s",
                     error->message);
}

/* Whoever wants 40% of the runs may well type 40. */
static void
check_target (Reader *reader)
{
  const GArray *measures = reader->evolution->tuning->measures;
  const char *fitness = gw_evolution_get_text (reader->root, "fitness");
  double target = gw_evolution_get_number (reader->root, "target");

  if (reader->evolution->settings.aim != GW_AIM_TARGET || !(target < 0 || target > 1))
    return;

  for (guint i = 0; i < measures->len; i++)
    {
      const GwMeasure *measure = &g_array_index (measures, GwMeasure, i);

      if (measure->value == NULL &&
          (fitness != NULL ? g_strcmp0 (fitness, measure->name) == 0 : measures->len == 1))
        gw_problems_add (reader->problems, GW_SEVERITY_WARNING, reader->root, "target",
                         _ ("the fitness is a share of runs, from 0 to 1; half of them is 0.5"));
    }
}

static void
read_parts (Reader *reader, GwReadDatasetFunc read_dataset, gpointer user_data)
{
  GwEvolution *evolution = reader->evolution;
  GwTuning *tuning = evolution->tuning = gw_tuning_read (reader->root, reader->problems);

  for (guint i = 0; i < tuning->tunes->len; i++)
    add_tune (reader, &g_array_index (tuning->tunes, GwTune, i));
  GW_FOR_EACH_CHILD (node, reader->root, "gene")
    if (!gw_node_is_off (node))
      read_gene (reader, node);
  for (guint i = 0; i < tuning->measures->len; i++)
    add_measure (reader, &g_array_index (tuning->measures, GwMeasure, i), i);
  GW_FOR_EACH_CHILD (node, reader->root, "table")
    if (!gw_node_is_off (node))
      {
        GwOperand table = { 0 };

        gw_evolution_read_table (node, read_dataset, user_data, &table, reader->problems);
        add_operand (reader, node, table);
        if (table.n_rows == 0)
          evolution->lacks_tables = TRUE;
      }

  if (evolution->genes.n_genes == 0)
    gw_problems_add (reader->problems, GW_SEVERITY_ERROR, reader->root, NULL,
                     _ ("there is nothing to evolve; add a gene, or mark a number to tune"));
  else
    read_formula (reader);
  gw_evolution_read_settings (reader->root, evolution->genes.n_values, &evolution->settings,
                              reader->problems);
  check_target (reader);
}

GwEvolution *
gw_evolution_read (GwDocument *document,
                   GwReadDatasetFunc read_dataset,
                   gpointer user_data,
                   GwProblems *problems)
{
  g_autoptr (GwEvolution) evolution = g_new0 (GwEvolution, 1);
  g_autoptr (GwProblems) own = gw_problems_new ();
  g_autoptr (GArray) operands = g_array_new (FALSE, FALSE, sizeof (GwOperand));
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GChecksum) identity = g_checksum_new (G_CHECKSUM_SHA256);
  Reader reader = { evolution, gw_document_get_root (document), own, operands, names, identity };

  g_array_set_clear_func (operands, clear_operand);
  evolution->context = gw_document_get_context (document);
  evolution->path = g_strdup (gw_document_get_path (document));
  if (!gw_node_is (reader.root, gw_evolution_description.kinds[0].element))
    gw_problems_add (own, GW_SEVERITY_ERROR, reader.root, NULL,
                     _ ("a <%s> file is not an evolution"), gw_node_get_name (reader.root));
  else if (gw_document_check_described (document, own))
    {
      gw_description_warn_of_unknown (&gw_evolution_description, reader.root, reader.problems);
      read_parts (&reader, read_dataset, user_data);
    }

  evolution->identity = g_strdup (g_checksum_get_string (identity));
  gw_problems_add_all (problems, own);
  return gw_problems_count_errors (own) == 0 ? g_steal_pointer (&evolution) : NULL;
}

void
gw_evolution_free (GwEvolution *evolution)
{
  if (evolution == NULL)
    return;
  gw_genes_clear (&evolution->genes);
  g_clear_pointer (&evolution->tuning, gw_tuning_free);
  gw_formula_free (evolution->formula);
  g_free (evolution->identity);
  g_free (evolution->path);
  g_free (evolution);
}
