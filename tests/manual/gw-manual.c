#include "gw-manual.h"

#include <string.h>

static void
add_pages (GPtrArray *pages, const char *folder)
{
  g_autofree char *path = g_build_filename (GW_SOURCE_FOLDER, folder, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (folder, name, NULL);

      if (g_str_has_suffix (name, ".md"))
        g_ptr_array_add (pages, g_steal_pointer (&child));
      else
        add_pages (pages, child);
    }
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
gw_manual_list_pages (void)
{
  GPtrArray *pages = g_ptr_array_new ();

  g_ptr_array_add (pages, g_strdup ("README.md"));
  add_pages (pages, "docs");
  g_assert_cmpuint (pages->len, >, 1);
  g_ptr_array_sort (pages, compare_paths);
  g_ptr_array_add (pages, NULL);
  return (GStrv) g_ptr_array_free (pages, FALSE);
}

static void
clear_block (gpointer data)
{
  GwManualBlock *block = data;

  g_free (block->language);
  g_free (block->note);
  g_free (block->text);
}

static char *
read_note (const char *line)
{
  line += strspn (line, " ");
  if (!g_str_has_prefix (line, "<!--") || !g_str_has_suffix (line + 4, "-->"))
    return g_strdup ("");
  return g_strstrip (g_strndup (line + 4, strlen (line) - strlen ("<!---->")));
}

/* Leaves *at on the closing fence. A block in a list is indented as its fences are. */
static char *
read_fenced (GStrv lines, guint *at, gsize indent)
{
  GString *text = g_string_new (NULL);

  for ((*at)++; lines[*at] != NULL; (*at)++)
    {
      const char *line = lines[*at] + MIN (indent, strspn (lines[*at], " "));

      if (g_str_equal (line, "```"))
        return g_string_free (text, FALSE);
      g_string_append_printf (text, "%s\n", line);
    }
  g_error ("A block is not closed:\n%s", text->str);
}

GArray *
gw_manual_read_blocks (const char *page)
{
  g_auto (GStrv) lines = g_strsplit (gw_test_read (gw_test_source (page)), "\n", -1);
  GArray *blocks = g_array_new (FALSE, TRUE, sizeof (GwManualBlock));

  g_array_set_clear_func (blocks, clear_block);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      const char *before = i > 0 ? lines[i - 1] : "";
      gsize indent = strspn (lines[i], " ");
      GwManualBlock block = { .line = i + 1 };

      if (g_str_has_prefix (lines[i] + indent, "```"))
        {
          block.language = g_strdup (lines[i] + indent + 3);
          block.text = read_fenced (lines, &i, indent);
        }
      else if (indent < 4 || *before != '\0')
        continue;
      block.note = read_note (before);
      g_array_append_val (blocks, block);
    }
  return blocks;
}

GStrv
gw_manual_find_in_prose (const char *path, const char *pattern)
{
  g_autofree char *whole = g_strconcat ("(?s:^```.*?^```)(*SKIP)(*FAIL)|", pattern, NULL);
  g_autoptr (GRegex) regex = g_regex_new (whole, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, gw_test_read (path), 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *text = g_match_info_fetch (match, 1);

      g_strv_builder_add (found, text);
    }
  return g_strv_builder_end (found);
}
