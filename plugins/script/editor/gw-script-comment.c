#include "gw-script-comment.h"

#include <glib/gi18n-lib.h>

#define SIGN "--"

/* The line without its indentation, and where that starts. */
static char *
get_words (GtkTextBuffer *buffer, int line, GtkTextIter *start)
{
  GtkTextIter end;

  gtk_text_buffer_get_iter_at_line (buffer, start, line);
  while (!gtk_text_iter_ends_line (start) && g_unichar_isspace (gtk_text_iter_get_char (start)))
    gtk_text_iter_forward_char (start);
  gtk_text_buffer_get_iter_at_line_offset (buffer, &end, line, G_MAXINT);
  return gtk_text_iter_get_text (start, &end);
}

/* The column for the signs: the least indentation. -1 if all lines have a sign already. */
static int
find_column (GtkTextBuffer *buffer, int first, int last)
{
  gboolean has_code = FALSE;
  int column = G_MAXINT;

  for (int line = first; line <= last; line++)
    {
      GtkTextIter start;
      g_autofree char *words = get_words (buffer, line, &start);

      if (*words == '\0')
        continue;
      column = MIN (column, gtk_text_iter_get_line_offset (&start));
      has_code |= !g_str_has_prefix (words, SIGN);
    }
  return has_code ? column : -1;
}

static void
toggle_line (GtkTextBuffer *buffer, int line, int column)
{
  GtkTextIter start, end;
  g_autofree char *words = get_words (buffer, line, &start);

  if (*words == '\0')
    return;

  if (column >= 0)
    {
      gtk_text_iter_set_line_offset (&start, column);
      gtk_text_buffer_insert (buffer, &start, SIGN " ", -1);
      return;
    }

  end = start;
  gtk_text_iter_forward_chars (&end, (int) strlen (SIGN) + g_str_has_prefix (words, SIGN " "));
  gtk_text_buffer_delete (buffer, &start, &end);
}

void
gw_script_toggle_comment (GwScriptBuffer *buffer)
{
  GtkTextBuffer *text = GTK_TEXT_BUFFER (buffer);
  GtkTextIter start, end;

  /* A selection that ends at the start of a line holds nothing of it. */
  if (gtk_text_buffer_get_selection_bounds (text, &start, &end) && gtk_text_iter_starts_line (&end))
    gtk_text_iter_backward_char (&end);

  int first = gtk_text_iter_get_line (&start);
  int last = gtk_text_iter_get_line (&end);
  int column = find_column (text, first, last);

  gtk_text_buffer_begin_user_action (text);
  gw_script_buffer_name_step (buffer, column >= 0 ? _ ("Comment Out") : _ ("Uncomment"));
  for (int line = first; line <= last; line++)
    toggle_line (text, line, column);
  gtk_text_buffer_end_user_action (text);
}
