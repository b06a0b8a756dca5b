#include "gw-stop.h"

#include <string.h>

typedef void (*LineFunc) (const GwInspection *inspection, const char *stop, char **fields);

static void
tell (const GwInspection *inspection,
      const char *stop,
      const char *fault,
      const char *widget,
      const char *text)
{
  char *line = g_strdup_printf ("%s: %s: “%s”", fault, widget, text);

  g_test_fail ();
  if (g_hash_table_add (inspection->faults, line))
    g_test_message ("FAULT at %s: %s", stop, line);
}

static void
for_each_line (const GwInspection *inspection, const char *stop, const char *report, LineFunc func)
{
  g_auto (GStrv) lines = NULL;

  g_assert_nonnull (report);
  lines = g_strsplit (report, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, "\t", -1);

      if (**line != '\0')
        func (inspection, stop, fields);
    }
}

/* The designer's own names and expressions may be of any length, and so may be shortened. */
static void
check_clipped (const GwInspection *inspection, const char *stop, char **fields)
{
  gboolean is_shortened =
      g_str_equal (fields[0], "ellipsized") || g_str_equal (fields[0], "broken word");

  if (!is_shortened || gw_wording_is_ours (inspection->wording, fields[2]))
    tell (inspection, stop, fields[0], fields[1], fields[2]);
}

static void
check_language (const GwInspection *inspection,
                const char *stop,
                const char *widget,
                const char *text)
{
  g_autofree char *english =
      inspection->is_translated ? gw_wording_find_english (inspection->wording, text) : NULL;

  if (english != NULL)
    tell (inspection, stop, "untranslated", widget, text);
}

static void
check_contents (const GwInspection *inspection, const char *stop, char **fields)
{
  char *rest;

  if (g_str_equal (fields[0], "type"))
    g_hash_table_add (inspection->types, g_strdup (fields[2]));
  else if (g_str_equal (fields[0], "text"))
    check_language (inspection, stop, fields[1], fields[2]);
  else if (g_ascii_strtoll (fields[2], &rest, 10) > TOUR_WIDTH ||
           g_ascii_strtoll (rest, NULL, 10) > TOUR_HEIGHT)
    tell (inspection, stop, "larger than the screen", fields[1], fields[2]);
}

static void
check_drawn (const GwInspection *inspection, const char *stop, char **fields)
{
  check_language (inspection, stop, "a canvas", fields[0]);
}

static void
tell_unnamed (const GwInspection *inspection, const char *stop, char **fields)
{
  tell (inspection, stop, "no accessible name", "a control", fields[0]);
}

void
gw_inspect_stop (const GwInspection *inspection, const char *stop)
{
  GwGui *gui = inspection->gui;
  g_autofree char *drawn = NULL;

  for_each_line (inspection, stop, gw_gui_get (gui, "clipped"), check_clipped);
  for_each_line (inspection, stop, gw_gui_get (gui, "contents"), check_contents);
  for_each_line (inspection, stop, gw_gui_get (gui, "unnamed"), tell_unnamed);
  if (g_file_get_contents (inspection->drawn_text, &drawn, NULL, NULL))
    for_each_line (inspection, stop, drawn, check_drawn);
}
