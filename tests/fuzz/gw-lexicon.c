#include "gw-mutate.h"

struct GwLexicon
{
  GHashTable *lists; /* GPtrArrays of interned texts */
};

GwLexicon *
gw_lexicon_new (void)
{
  GwLexicon *lexicon = g_new (GwLexicon, 1);

  lexicon->lists = g_hash_table_new (g_str_hash, g_str_equal);
  return lexicon;
}

void
gw_lexicon_add (GwLexicon *lexicon, const char *key, const char *text)
{
  GPtrArray *list = g_hash_table_lookup (lexicon->lists, key);
  const char *interned = g_intern_string (text);

  if (list == NULL)
    {
      list = g_ptr_array_new ();
      g_hash_table_insert (lexicon->lists, g_strdup (key), list);
    }
  if (!g_ptr_array_find (list, interned, NULL))
    g_ptr_array_add (list, (gpointer) interned);
}

const char *
gw_lexicon_pick (const GwLexicon *lexicon, const char *key, GRand *rand)
{
  const GPtrArray *list = g_hash_table_lookup (lexicon->lists, key);

  return list != NULL ? list->pdata[g_rand_int_range (rand, 0, (gint32) list->len)] : NULL;
}
