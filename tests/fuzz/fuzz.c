/* libFuzzer's entry points: fuzz --target=NAME [--seeds=FOLDER] [libFuzzer's arguments]. It first
 * writes the target's seeds to that folder. With no target it lists them all. */

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "gw-mutate.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);
size_t LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t max_size, unsigned int seed);
size_t LLVMFuzzerCustomCrossOver (const guint8 *data,
                                  size_t size,
                                  const guint8 *other,
                                  size_t other_size,
                                  guint8 *out,
                                  size_t max_size,
                                  unsigned int seed);

static const GwFuzzTarget *target;
static GwMutator mutator;

/* libFuzzer passes over what starts with two dashes. */
static const char *
find_option (char **arguments, const char *prefix)
{
  for (; *arguments != NULL; arguments++)
    if (g_str_has_prefix (*arguments, prefix))
      return *arguments + strlen (prefix);
  return NULL;
}

static void
choose_target (const char *name)
{
  for (target = gw_fuzz_targets; target->name != NULL; target++)
    if (name == NULL)
      g_print ("%s\n", target->name);
    else if (g_str_equal (target->name, name))
      return;
  if (name != NULL)
    g_printerr ("There is no fuzz target %s\n", name);
  exit (name != NULL ? 2 : 0);
}

static void
learn (GBytes *seed)
{
  g_auto (GwFuzzInput) input = { 0 };

  gw_fuzz_unpack (seed, &input);
  if (target->form == GW_FUZZ_XML)
    gw_mutator_learn_xml (&mutator, input.bytes);
  else if (target->form == GW_FUZZ_SAVE)
    gw_mutator_learn_save (&mutator, input.bytes);
  else if (g_bytes_get_size (input.bytes) > 0)
    {
      g_autofree char *text =
          g_strndup (g_bytes_get_data (input.bytes, NULL), g_bytes_get_size (input.bytes));

      gw_mutator_learn_words (&mutator, text);
    }
}

static void
sow (const char *folder)
{
  g_autoptr (GPtrArray) seeds = gw_fuzz_list_seeds (target);

  for (guint i = 0; i < seeds->len; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/seed-%u", folder, i);
      gsize size;
      const char *data = g_bytes_get_data (seeds->pdata[i], &size);

      g_assert_true (g_file_set_contents (path, data, (gssize) size, NULL));
      learn (seeds->pdata[i]);
    }
  if (target->schema != NULL)
    {
      g_autofree char *path = g_build_filename (GW_SOURCE_FOLDER, target->schema, NULL);

      gw_mutator_learn_schema (&mutator, path);
    }
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  const char *seed_folder = find_option (*argv, "--seeds=");

  setlocale (LC_ALL, "C.UTF-8");
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  choose_target (find_option (*argv, "--target="));
  gw_fuzz_init ();
  mutator = (GwMutator){ g_rand_new (), gw_lexicon_new (), gw_lexicon_new (), gw_lexicon_new (),
                         gw_lexicon_new () };
  if (seed_folder != NULL)
    sow (seed_folder);
  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) packed = g_bytes_new_static (data, size);

  gw_fuzz_run (target, packed);
  return 0;
}

/* What follows the line with the path. */
static GString *
get_content (const guint8 *data, size_t size)
{
  const guint8 *end = memchr (data, '\n', size);

  return end != NULL ? g_string_new_len ((const char *) end + 1, data + size - (end + 1))
                     : g_string_new (NULL);
}

size_t
LLVMFuzzerCustomCrossOver (const guint8 *data,
                           size_t size,
                           const guint8 *other,
                           size_t other_size,
                           guint8 *out,
                           size_t max_size,
                           unsigned int seed)
{
  g_autoptr (GString) content = get_content (data, size);
  g_autoptr (GString) lender = other != data ? get_content (other, other_size) : NULL;
  size_t start = size - content->len;

  g_rand_set_seed (mutator.rand, seed);
  if (target->form == GW_FUZZ_XML)
    gw_mutate_xml (&mutator, content, lender != NULL ? lender : content);
  else if (target->form == GW_FUZZ_TEXT)
    gw_mutate_text (&mutator, content, lender != NULL ? lender : content);
  else
    gw_mutate_save (&mutator, content);

  if (start + content->len > max_size)
    return 0;
  memmove (out, data, start);
  memcpy (out + start, content->str, content->len);
  return start + content->len;
}

size_t
LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t max_size, unsigned int seed)
{
  return LLVMFuzzerCustomCrossOver (data, size, data, size, data, max_size, seed);
}
