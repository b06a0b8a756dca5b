#include "gw-script-indenter.h"

#include "gw-script-buffer.h"

/* How far up to look for the start of a block. */
#define MAX_BLOCK_LINES 2000

struct _GwScriptIndenter
{
  GObject parent_instance;

  GRegex *tokens;
  GRegex *closing_line;
};

static void gw_script_indenter_iface_init (GtkSourceIndenterInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GwScriptIndenter,
                               gw_script_indenter,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_INDENTER,
                                                      gw_script_indenter_iface_init))

typedef struct
{
  int closed; /* blocks of earlier lines that it ends */
  int opened; /* blocks that it leaves open */
} Balance;

static char *
get_line (GtkTextBuffer *buffer, int line)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_line (buffer, &start, line);
  end = start;
  if (!gtk_text_iter_ends_line (&end))
    gtk_text_iter_forward_to_line_end (&end);
  return gtk_text_iter_get_slice (&start, &end);
}

static Balance
measure_line (GwScriptIndenter *self, GtkTextBuffer *buffer, int line)
{
  static const char *const closers[] = { "end", "until", "else", "elseif", "}", ")", NULL };
  static const char *const openers[] = {
    "function", "then", "do", "repeat", "else", "{", "(", NULL
  };
  g_autofree char *text = get_line (buffer, line);
  g_autoptr (GMatchInfo) match = NULL;
  Balance balance = { 0 };

  for (g_regex_match (self->tokens, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *token = g_match_info_fetch (match, 0);
      GtkTextIter place;
      int end;

      g_match_info_fetch_pos (match, 0, NULL, &end);
      gtk_text_buffer_get_iter_at_line_index (buffer, &place, line, end);
      if (!gw_script_buffer_is_code (GW_SCRIPT_BUFFER (buffer), &place))
        continue;

      if (g_strv_contains (closers, token) && balance.opened > 0)
        balance.opened--;
      else if (g_strv_contains (closers, token))
        balance.closed++;
      balance.opened += g_strv_contains (openers, token);
    }
  return balance;
}

static char *
get_indentation (GtkTextBuffer *buffer, int line)
{
  char *text = get_line (buffer, line);

  text[strspn (text, " \t")] = '\0';
  return text;
}

static void
set_indentation (GtkTextBuffer *buffer, int line, const char *indentation)
{
  g_autofree char *old = get_indentation (buffer, line);
  GtkTextIter start, end;

  if (g_str_equal (old, indentation))
    return;

  gtk_text_buffer_get_iter_at_line (buffer, &start, line);
  gtk_text_buffer_get_iter_at_line_index (buffer, &end, line, (int) strlen (old));
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, indentation, -1);
}

/* Puts a line that starts by closing a block under the line that opened it. */
static void
align_closing_line (GwScriptIndenter *self, GtkTextBuffer *buffer, int line)
{
  g_autofree char *text = get_line (buffer, line);
  int depth = 1;

  if (!g_regex_match (self->closing_line, text, 0, NULL) ||
      measure_line (self, buffer, line).closed == 0)
    return;

  for (int above = line - 1; above >= MAX (0, line - MAX_BLOCK_LINES); above--)
    {
      Balance balance = measure_line (self, buffer, above);

      if (balance.opened >= depth)
        {
          g_autofree char *indentation = get_indentation (buffer, above);

          set_indentation (buffer, line, indentation);
          return;
        }
      depth += balance.closed - balance.opened;
    }
}

static void
indent_new_line (GwScriptIndenter *self, GtkSourceView *view, int line)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  g_autofree char *above = NULL;
  g_autoptr (GString) indentation = NULL;

  align_closing_line (self, buffer, line - 1);
  above = get_indentation (buffer, line - 1);
  indentation = g_string_new (above);
  if (measure_line (self, buffer, line - 1).opened > 0)
    {
      if (gtk_source_view_get_insert_spaces_instead_of_tabs (view))
        g_string_append_printf (indentation, "%*s", gtk_source_view_get_indent_width (view), "");
      else
        g_string_append_c (indentation, '\t');
    }
  set_indentation (buffer, line, indentation->str);
  align_closing_line (self, buffer, line);
}

/* Enter, or the last letter of a closing word that stands alone. */
static gboolean
gw_script_indenter_is_trigger (GtkSourceIndenter *indenter,
                               GtkSourceView *view,
                               const GtkTextIter *location,
                               GdkModifierType state,
                               guint key)
{
  static const char *const closing_words[] = { "end", "else", "until", "}" };
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  g_autofree char *typed = NULL;
  GtkTextIter cursor;

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    return TRUE;

  /* Newer releases ask once the key is in the text, and `location` is then stale. */
  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  if (!gtk_text_iter_ends_line (&cursor))
    return FALSE;

  typed = g_strchug (get_line (buffer, gtk_text_iter_get_line (&cursor)));
  for (gsize i = 0; i < G_N_ELEMENTS (closing_words); i++)
    {
      const char *word = closing_words[i];
      gsize last = strlen (word) - 1;

      if (gdk_keyval_to_unicode (key) == (guchar) word[last] && g_str_has_prefix (word, typed) &&
          strlen (typed) >= last)
        return TRUE;
    }
  return FALSE;
}

static void
gw_script_indenter_indent (GtkSourceIndenter *indenter, GtkSourceView *view, GtkTextIter *place)
{
  GtkTextBuffer *buffer = gtk_text_iter_get_buffer (place);
  int line = gtk_text_iter_get_line (place);
  g_autofree char *indentation = NULL;

  if (!gtk_text_iter_starts_line (place))
    {
      align_closing_line (GW_SCRIPT_INDENTER (indenter), buffer, line);
      gtk_text_buffer_get_iter_at_line_offset (buffer, place, line, G_MAXINT);
      return;
    }
  if (line == 0)
    return;

  indent_new_line (GW_SCRIPT_INDENTER (indenter), view, line);
  indentation = get_indentation (buffer, line);
  gtk_text_buffer_get_iter_at_line_index (buffer, place, line, (int) strlen (indentation));
}

static void
gw_script_indenter_iface_init (GtkSourceIndenterInterface *iface)
{
  iface->is_trigger = gw_script_indenter_is_trigger;
  iface->indent = gw_script_indenter_indent;
}

static void
gw_script_indenter_finalize (GObject *object)
{
  g_regex_unref (GW_SCRIPT_INDENTER (object)->tokens);
  g_regex_unref (GW_SCRIPT_INDENTER (object)->closing_line);

  G_OBJECT_CLASS (gw_script_indenter_parent_class)->finalize (object);
}

static void
gw_script_indenter_class_init (GwScriptIndenterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_script_indenter_finalize;
}

static void
gw_script_indenter_init (GwScriptIndenter *self)
{
  self->tokens = g_regex_new ("\\w+|[(){}]", 0, 0, NULL);
  self->closing_line = g_regex_new ("^\\s*((end|until|else|elseif)\\b|[)}])", 0, 0, NULL);
}

GtkSourceIndenter *
gw_script_indenter_new (void)
{
  return g_object_new (GW_TYPE_SCRIPT_INDENTER, NULL);
}
