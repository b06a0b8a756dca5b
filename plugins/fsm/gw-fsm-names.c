#include "gw-fsm-names.h"

#include <string.h>

#define FIRST_N_BUCKETS 16

typedef struct
{
  const char *text;
  gsize length;
  guint broader;
  guint hash;
} Part;

/* A table of its own, because finding an event's name is a large part of taking a transition. */
struct GwFsmNames
{
  GArray *parts;   /* by number */
  guint *buckets;  /* numbers, or 0; at most half are used */
  guint n_buckets; /* a power of two */
  GStringChunk *texts;
};

GwFsmNames *
gw_fsm_names_new (void)
{
  GwFsmNames *names = g_new (GwFsmNames, 1);

  names->parts = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Part)), 1);
  names->n_buckets = FIRST_N_BUCKETS;
  names->buckets = g_new0 (guint, names->n_buckets);
  names->texts = g_string_chunk_new (256);
  return names;
}

void
gw_fsm_names_free (GwFsmNames *names)
{
  g_array_unref (names->parts);
  g_free (names->buckets);
  g_string_chunk_free (names->texts);
  g_free (names);
}

static inline Part
read_part (const char *name, guint broader)
{
  Part part = { name, 0, broader, broader * 2654435761U };

  for (; name[part.length] != '\0' && name[part.length] != '.'; part.length++)
    part.hash = (part.hash ^ (guchar) name[part.length]) * 16777619U;
  part.hash ^= part.hash >> 16;
  return part;
}

static inline const char *
skip_part (const Part *part)
{
  return part->text + part->length + (part->text[part->length] == '.');
}

/* The one that holds the part, or else the empty one where it belongs. */
static inline guint *
find_bucket (const GwFsmNames *names, const Part *wanted)
{
  for (guint i = wanted->hash;; i++)
    {
      guint *bucket = &names->buckets[i & (names->n_buckets - 1)];
      const Part *part = &g_array_index (names->parts, Part, *bucket);

      if (*bucket == 0 ||
          (part->hash == wanted->hash && part->broader == wanted->broader &&
           part->length == wanted->length && memcmp (part->text, wanted->text, part->length) == 0))
        return bucket;
    }
}

static void
grow (GwFsmNames *names)
{
  g_free (names->buckets);
  names->n_buckets *= 2;
  names->buckets = g_new0 (guint, names->n_buckets);
  for (guint i = 1; i < names->parts->len; i++)
    *find_bucket (names, &g_array_index (names->parts, Part, i)) = i;
}

guint
gw_fsm_names_add (GwFsmNames *names, const char *name)
{
  guint number = GW_FSM_ANY_NAME;

  while (*name != '\0')
    {
      Part part = read_part (name, number);
      guint *bucket = find_bucket (names, &part);

      name = skip_part (&part);
      if (*bucket == 0)
        {
          *bucket = names->parts->len;
          part.text = g_string_chunk_insert_len (names->texts, part.text, part.length);
          g_array_append_val (names->parts, part);
        }
      number = *bucket;
      if (names->parts->len > names->n_buckets / 2)
        grow (names);
    }
  return number;
}

guint
gw_fsm_names_find (const GwFsmNames *names, const char *name)
{
  guint number = GW_FSM_ANY_NAME;

  while (*name != '\0')
    {
      Part part = read_part (name, number);
      guint narrower = *find_bucket (names, &part);

      if (narrower == 0)
        break;
      number = narrower;
      name = skip_part (&part);
    }
  return number;
}

guint
gw_fsm_names_get_broader (const GwFsmNames *names, guint name)
{
  return g_array_index (names->parts, Part, name).broader;
}
