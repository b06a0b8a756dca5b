#include "gw-fsm-names.h"

#include <string.h>

typedef struct
{
  const char *text;
  gsize length;
  guint broader;
  guint number;
} Part;

struct GwFsmNames
{
  GPtrArray *parts; /* by number */
  GHashTable *index;
  GStringChunk *texts;
};

static guint
part_hash (gconstpointer key)
{
  const Part *part = key;
  guint hash = part->broader * 2654435761U;

  for (gsize i = 0; i < part->length; i++)
    hash = hash * 33 + (guchar) part->text[i];
  return hash;
}

static gboolean
part_equal (gconstpointer key_a, gconstpointer key_b)
{
  const Part *a = key_a;
  const Part *b = key_b;

  return a->broader == b->broader && a->length == b->length &&
         memcmp (a->text, b->text, a->length) == 0;
}

GwFsmNames *
gw_fsm_names_new (void)
{
  GwFsmNames *names = g_new (GwFsmNames, 1);

  names->parts = g_ptr_array_new_with_free_func (g_free);
  names->index = g_hash_table_new (part_hash, part_equal);
  names->texts = g_string_chunk_new (256);
  g_ptr_array_add (names->parts, g_new0 (Part, 1));
  return names;
}

void
gw_fsm_names_free (GwFsmNames *names)
{
  g_ptr_array_unref (names->parts);
  g_hash_table_unref (names->index);
  g_string_chunk_free (names->texts);
  g_free (names);
}

/* Moves `name` past the parts that are known. */
static guint
follow (const GwFsmNames *names, const char **name)
{
  guint number = GW_FSM_ANY_NAME;

  while (**name != '\0')
    {
      Part wanted = { *name, strcspn (*name, "."), number };
      const Part *part = g_hash_table_lookup (names->index, &wanted);

      if (part == NULL)
        break;
      number = part->number;
      *name += wanted.length + ((*name)[wanted.length] == '.');
    }
  return number;
}

guint
gw_fsm_names_add (GwFsmNames *names, const char *name)
{
  guint number = follow (names, &name);

  while (*name != '\0')
    {
      Part *part = g_new (Part, 1);

      part->length = strcspn (name, ".");
      part->text = g_string_chunk_insert_len (names->texts, name, part->length);
      part->broader = number;
      part->number = number = names->parts->len;
      g_ptr_array_add (names->parts, part);
      g_hash_table_add (names->index, part);
      name += part->length + (name[part->length] == '.');
    }
  return number;
}

guint
gw_fsm_names_find (const GwFsmNames *names, const char *name)
{
  return follow (names, &name);
}

guint
gw_fsm_names_get_broader (const GwFsmNames *names, guint name)
{
  const Part *part = g_ptr_array_index (names->parts, name);

  return part->broader;
}
