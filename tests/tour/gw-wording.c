#include "gw-wording.h"

#include <string.h>

#define MO_MAGIC 0x950412de
#define CONTEXT_END '\004'

struct GwWording
{
  GPtrArray *english;
  GPtrArray *translated; /* in step with `english` */
  GString *translations; /* all of them, a line each */
  GString *designers;
};

typedef struct
{
  guint32 magic;
  guint32 revision;
  guint32 n_strings;
  guint32 originals;
  guint32 translations;
} MoHeader;

static const char *
get_mo_string (const char *bytes, guint32 table, gsize index)
{
  guint32 length_and_offset[2];

  memcpy (length_and_offset, bytes + table + index * sizeof length_and_offset,
          sizeof length_and_offset);
  return bytes + length_and_offset[1];
}

static char *
drop_mnemonic (const char *text)
{
  GString *shown = g_string_new (text);

  g_string_replace (shown, "_", "", 1);
  return g_string_free (shown, FALSE);
}

static void
read_catalogue (GwWording *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *bytes = NULL;
  MoHeader header;

  g_file_get_contents (path, &bytes, NULL, &error);
  g_assert_no_error (error);
  memcpy (&header, bytes, sizeof header);
  g_assert_cmphex (header.magic, ==, MO_MAGIC);

  /* The first is the catalogue's own header. */
  for (gsize i = 1; i < header.n_strings; i++)
    {
      const char *english = get_mo_string (bytes, header.originals, i);
      const char *translated = get_mo_string (bytes, header.translations, i);
      const char *context_end = strchr (english, CONTEXT_END);

      g_ptr_array_add (self->english, drop_mnemonic (context_end ? context_end + 1 : english));
      g_ptr_array_add (self->translated, drop_mnemonic (translated));
      g_string_append_printf (self->translations, "%s\n", translated);
    }
}

GwWording *
gw_wording_new (const char *catalogue)
{
  GwWording *self = g_new0 (GwWording, 1);

  self->english = g_ptr_array_new_with_free_func (g_free);
  self->translated = g_ptr_array_new_with_free_func (g_free);
  self->translations = g_string_new (NULL);
  self->designers = g_string_new (NULL);
  if (catalogue != NULL)
    read_catalogue (self, catalogue);
  return self;
}

void
gw_wording_free (GwWording *self)
{
  g_ptr_array_unref (self->english);
  g_ptr_array_unref (self->translated);
  g_string_free (self->translations, TRUE);
  g_string_free (self->designers, TRUE);
  g_free (self);
}

void
gw_wording_add_text (GwWording *self, const char *text)
{
  g_string_append_printf (self->designers, "%s\n", text);
}

void
gw_wording_add_folder (GwWording *self, const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *text = NULL;

      gw_wording_add_text (self, path);
      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        gw_wording_add_folder (self, path);
      else if (g_file_get_contents (path, &text, NULL, NULL) && g_utf8_validate (text, -1, NULL))
        gw_wording_add_text (self, text);
    }
}

GStrv
gw_wording_translate (const GwWording *self, const char *english)
{
  g_autoptr (GStrvBuilder) ways = g_strv_builder_new ();

  for (guint i = 0; i < self->english->len; i++)
    if (g_str_has_prefix (english, self->english->pdata[i]))
      {
        const char *rest = english + strlen (self->english->pdata[i]);
        g_autofree char *way = g_strconcat (self->translated->pdata[i], rest, NULL);

        /* A menu adds the dots to a plugin's own label. */
        if (*rest == '\0' || g_str_equal (rest, "…"))
          g_strv_builder_add (ways, way);
      }
  g_strv_builder_add (ways, english);
  return g_strv_builder_end (ways);
}

/* What `pattern` matches in the text, one after another. */
static GStrv
find_all (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *part = g_match_info_fetch (match, 0);

      g_strv_builder_add (found, part);
    }
  return g_strv_builder_end (found);
}

/* The expression language's operators stand between the designer's words. */
#define WORD "(?<![A-Za-z_’])(?!(?:and|or|not)\\b)[A-Za-z][A-Za-z_’]*"
#define PHRASE WORD "(?: " WORD ")*"

gboolean
gw_wording_is_ours (const GwWording *self, const char *text)
{
  g_auto (GStrv) phrases = find_all (PHRASE "|\\p{Han}+", text);

  if (g_path_is_absolute (text))
    return FALSE;

  for (char **phrase = phrases; *phrase != NULL; phrase++)
    if (strstr (self->designers->str, *phrase) == NULL)
      return TRUE;
  return *phrases == NULL;
}

static gboolean
is_known (const GwWording *self, const char *phrase)
{
  return strstr (self->designers->str, phrase) != NULL ||
         strstr (self->translations->str, phrase) != NULL;
}

/* A name of the designer's may stand next to a word that the translation keeps. */
static gboolean
is_known_in_two_parts (const GwWording *self, const char *phrase)
{
  for (const char *gap = strchr (phrase, ' '); gap != NULL; gap = strchr (gap + 1, ' '))
    {
      g_autofree char *first = g_strndup (phrase, gap - phrase);

      if (is_known (self, first) && is_known (self, gap + 1))
        return TRUE;
    }
  return FALSE;
}

char *
gw_wording_find_english (const GwWording *self, const char *text)
{
  g_auto (GStrv) ways = gw_wording_translate (self, text);
  g_auto (GStrv) phrases = find_all (PHRASE, text);

  if (g_path_is_absolute (text))
    return NULL;
  if (!g_str_equal (ways[0], text) && strstr (self->designers->str, text) == NULL &&
      g_ascii_isupper (*text))
    return g_strdup (text);

  for (char **phrase = phrases; *phrase != NULL; phrase++)
    {
      /* A lone word in lower case is one of the expression language's, such as `can_see`. */
      gboolean is_code = g_ascii_islower (**phrase) && strchr (*phrase, ' ') == NULL;

      if (!is_code && (*phrase)[1] != '\0' && !is_known (self, *phrase) &&
          !is_known_in_two_parts (self, *phrase))
        return g_strdup (*phrase);
    }
  return NULL;
}
