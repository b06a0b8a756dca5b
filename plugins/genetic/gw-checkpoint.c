/* A checkpoint is a line that gives its version, a line with the SHA-256 of the rest, and a
 * little-endian GVariant. */

#include "gw-evolver-private.h"

#include <glib/gi18n-lib.h>
#include <gridwit/files.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MAGIC "Gridwit evolution checkpoint "
#define FIRST_LINE MAGIC "1\n"
#define DIGEST_LENGTH 64
#define HEAD_LENGTH (sizeof FIRST_LINE - 1 + DIGEST_LENGTH + 1)
#define NOBODY G_MAXUINT32

/* The problem, the settings and the seed; each individual's birth, fitness, values and measures;
 * and, by their places among those, the best, the population and the history. */
#define INDIVIDUAL "(udad)"
#define STATS "(tdddu)"
#define CHECKPOINT "(ssta" INDIVIDUAL "uaua" STATS ")"

typedef struct
{
  const GwEvolver *evolver;
  GHashTable *places; /* each individual's, plus one */
  GVariantBuilder individuals;
} Writer;

static guint
count_numbers (const GwEvolver *evolver)
{
  return evolver->fitness.genes->n_values + evolver->fitness.n_measures;
}

/* Those that decide the course of a run, but for the seed. */
static char *
describe_settings (const GwEvolverSettings *settings)
{
  const GwBreeding *breeding = &settings->breeding;
  const double numbers[] = {
    settings->population,    settings->elite,
    settings->selection,     settings->tournament,
    settings->aim,           settings->target,
    breeding->crossover,     breeding->crossover_rate,
    breeding->mutation,      breeding->mutation_rate,
    breeding->mutation_size, breeding->reorder,
  };
  GString *text = g_string_new (NULL);
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    g_string_append_printf (text, "%s ", gw_format_number (buffer, numbers[i]));
  return g_string_free (text, FALSE);
}

static guint
write_individual (Writer *writer, const GwIndividual *individual)
{
  if (individual == NULL)
    return NOBODY;

  if (!g_hash_table_contains (writer->places, individual))
    {
      g_hash_table_insert (writer->places, (gpointer) individual,
                           GUINT_TO_POINTER (g_hash_table_size (writer->places) + 1));
      g_variant_builder_add (&writer->individuals, "(ud@ad)", individual->born, individual->fitness,
                             g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, individual->values,
                                                        count_numbers (writer->evolver),
                                                        sizeof (double)));
    }
  return GPOINTER_TO_UINT (g_hash_table_lookup (writer->places, individual)) - 1;
}

/* Takes the reference. */
static GVariant *
swap_if_big_endian (GVariant *variant)
{
  g_autoptr (GVariant) taken = g_variant_take_ref (variant);

  return G_BYTE_ORDER == G_BIG_ENDIAN ? g_variant_byteswap (taken) : g_steal_pointer (&taken);
}

static GVariant *
write_state (const GwEvolver *evolver)
{
  const GwProgress *progress = &evolver->progress;
  g_autofree char *settings = describe_settings (&evolver->settings);
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  Writer writer = { evolver, places, G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" INDIVIDUAL)) };
  GVariantBuilder population = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("au"));
  GVariantBuilder history = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" STATS));
  guint best = write_individual (&writer, progress->best);

  for (guint i = 0; i < progress->population->len; i++)
    g_variant_builder_add (&population, "u",
                           write_individual (&writer, progress->population->pdata[i]));
  for (guint i = 1; i <= progress->history->len; i++)
    {
      const GwGenerationStats *stats = gw_evolver_get_stats (evolver, i);

      g_variant_builder_add (&history, STATS, stats->evaluations, stats->best, stats->mean,
                             stats->spread, write_individual (&writer, stats->champion));
    }
  return g_variant_new (CHECKPOINT, evolver->fitness.identity, settings, evolver->settings.seed,
                        &writer.individuals, best, &population, &history);
}

GBytes *
gw_evolver_save (const GwEvolver *evolver)
{
  g_autoptr (GVariant) state = swap_if_big_endian (write_state (evolver));
  g_autoptr (GBytes) body = g_variant_get_data_as_bytes (state);
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, body);
  GString *text = g_string_new (FIRST_LINE);

  g_string_append_printf (text, "%s\n", digest);
  g_string_append_len (text, g_bytes_get_data (body, NULL), (gssize) g_bytes_get_size (body));
  return g_string_free_to_bytes (text);
}

static gboolean
refuse (GError **error, const char *cause)
{
  g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, cause);
  return FALSE;
}

static gboolean
refuse_damaged (GError **error)
{
  return refuse (error, _ ("the checkpoint is damaged"));
}

static gboolean
starts_with (GBytes *bytes, const char *prefix)
{
  return g_bytes_get_size (bytes) >= strlen (prefix) &&
         memcmp (g_bytes_get_data (bytes, NULL), prefix, strlen (prefix)) == 0;
}

static gboolean
check_head (GBytes *checkpoint, GError **error)
{
  gsize size;
  const guchar *data = g_bytes_get_data (checkpoint, &size);

  if (!starts_with (checkpoint, MAGIC))
    return refuse (error, _ ("this is not a checkpoint of an evolution"));
  if (size < HEAD_LENGTH)
    return refuse_damaged (error);
  if (!starts_with (checkpoint, FIRST_LINE))
    return refuse (error, _ ("the checkpoint is from a newer version of Gridwit"));

  g_autofree char *digest =
      g_compute_checksum_for_data (G_CHECKSUM_SHA256, data + HEAD_LENGTH, size - HEAD_LENGTH);

  return memcmp (digest, data + strlen (FIRST_LINE), DIGEST_LENGTH) == 0 || refuse_damaged (error);
}

static gboolean
check_origin (const GwEvolver *evolver, GVariant *state, GError **error)
{
  g_autofree char *own_settings = describe_settings (&evolver->settings);
  g_autofree char *identity = NULL;
  g_autofree char *settings = NULL;
  guint64 seed;

  g_variant_get (state, CHECKPOINT, &identity, &settings, &seed, NULL, NULL, NULL, NULL);
  if (!g_str_equal (identity, evolver->fitness.identity))
    return refuse (error, _ ("the checkpoint was made with other genes, measures or fitness"));
  if (!g_str_equal (settings, own_settings))
    return refuse (error, _ ("the checkpoint was made with other settings; only the limits may "
                             "change"));
  if (seed == evolver->settings.seed)
    return TRUE;

  g_autofree char *digits = g_strdup_printf ("%" G_GUINT64_FORMAT, seed);

  g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("the checkpoint was made with the seed %s"),
               digits);
  return FALSE;
}

static gboolean
read_individuals (const GwEvolver *evolver, GVariantIter *iter, GPtrArray *individuals)
{
  while (TRUE)
    {
      g_autoptr (GVariant) list = NULL;
      double fitness;
      guint born;
      gsize n;

      if (!g_variant_iter_next (iter, "(ud@ad)", &born, &fitness, &list))
        return TRUE;

      const double *numbers = g_variant_get_fixed_array (list, &n, sizeof (double));

      if (n != count_numbers (evolver) || !gw_genes_allow (evolver->fitness.genes, numbers))
        return FALSE;

      GwIndividual *individual = gw_individual_new (&evolver->fitness, born);

      individual->fitness = fitness;
      memcpy (individual->values, numbers, n * sizeof (double));
      g_ptr_array_add (individuals, individual);
    }
}

static gboolean
read_progress (const GwEvolver *evolver, GVariant *state, GwProgress *progress)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_individual_unref);
  g_autoptr (GVariantIter) individuals = NULL;
  g_autoptr (GVariantIter) population = NULL;
  g_autoptr (GVariantIter) history = NULL;
  GwGenerationStats stats = { 0 };
  guint best;
  guint place;

  g_variant_get (state, CHECKPOINT, NULL, NULL, NULL, &individuals, &best, &population, &history);
  if (!read_individuals (evolver, individuals, all))
    return FALSE;
  if (g_variant_iter_n_children (history) == 0)
    return TRUE;
  if (best >= all->len)
    return FALSE;

  progress->best = gw_individual_ref (all->pdata[best]);
  while (g_variant_iter_next (population, "u", &place) && place < all->len)
    g_ptr_array_add (progress->population, gw_individual_ref (all->pdata[place]));
  gw_evolver_sort (evolver, progress->population);
  while (g_variant_iter_next (history, STATS, &stats.evaluations, &stats.best, &stats.mean,
                              &stats.spread, &place))
    {
      stats.generation++;
      stats.champion = place < all->len ? all->pdata[place] : NULL;
      gw_progress_record (progress, &evolver->fitness, stats);
    }
  return progress->population->len == evolver->settings.population;
}

static gboolean
is_same (double a, double b)
{
  return a == b || (isnan (a) && isnan (b));
}

/* A measure depends on any number of files, which the identity does not cover. */
static gboolean
still_holds (const GwEvolver *evolver, const GwIndividual *best)
{
  const GwFitness *fitness = &evolver->fitness;
  g_autoptr (GwIndividual) twin = gw_individual_new (fitness, best->born);
  int stop = FALSE;

  memcpy (twin->values, best->values, fitness->genes->n_values * sizeof (double));
  if (!fitness->evaluate (evolver->workers->pdata[0], twin, &stop, NULL))
    return isnan (best->fitness);
  for (guint i = 0; i < fitness->n_measures; i++)
    if (!is_same (twin->measures[i], best->measures[i]))
      return FALSE;
  return is_same (twin->fitness, best->fitness);
}

gboolean
gw_evolver_restore (GwEvolver *evolver, GBytes *checkpoint, GError **error)
{
  if (!check_head (checkpoint, error))
    return FALSE;

  g_autoptr (GBytes) body =
      g_bytes_new_from_bytes (checkpoint, HEAD_LENGTH, g_bytes_get_size (checkpoint) - HEAD_LENGTH);
  g_autoptr (GVariant) state =
      swap_if_big_endian (g_variant_new_from_bytes (G_VARIANT_TYPE (CHECKPOINT), body, FALSE));
  g_auto (GwProgress) progress = { 0 };

  gw_progress_init (&progress);
  if (!check_origin (evolver, state, error))
    return FALSE;
  if (!read_progress (evolver, state, &progress))
    return refuse_damaged (error);
  if (progress.best != NULL && !still_holds (evolver, progress.best))
    return refuse (error, _ ("the project has changed since the checkpoint: its best individual "
                             "no longer plays the same"));

  GwProgress former = evolver->progress;

  evolver->progress = progress;
  progress = former;
  return TRUE;
}

static GBytes *
read_file (const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GMappedFile) file = NULL;

  /* A pipe or a device may never end. */
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    gw_set_file_error (error, GW_ERROR_IO, path, 0, _ ("this is not a regular file"));
  else if ((file = g_mapped_file_new (path, FALSE, &cause)) == NULL)
    gw_set_file_error (error, GW_ERROR_IO, path, 0, "%s", cause->message);
  return file != NULL ? g_mapped_file_get_bytes (file) : NULL;
}

static gboolean
check_replaceable (const char *path, GError **error)
{
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  g_autoptr (GBytes) bytes = read_file (path, error);

  if (bytes == NULL)
    return FALSE;
  return g_bytes_get_size (bytes) == 0 || starts_with (bytes, MAGIC) ||
         gw_set_file_error (error, GW_ERROR_UNSUPPORTED, path, 0,
                            _ ("this is not a checkpoint; choose another name"));
}

gboolean
gw_evolver_save_file (const GwEvolver *evolver, const char *path, GError **error)
{
  if (!check_replaceable (path, error))
    return FALSE;

  g_autoptr (GBytes) bytes = gw_evolver_save (evolver);

  return gw_file_write (path, bytes, error);
}

gboolean
gw_evolver_restore_file (GwEvolver *evolver, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = read_file (path, error);
  g_autoptr (GError) cause = NULL;

  return bytes != NULL &&
         (gw_evolver_restore (evolver, bytes, &cause) ||
          gw_set_file_error (error, GW_ERROR_INVALID, path, 0, "%s", cause->message));
}
