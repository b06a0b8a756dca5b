#include "gw-script-name.h"

#include <glib/gi18n-lib.h>

#include "gw-script-buffer.h"

#define BLANK_START "‹"
#define BLANK_END "›"

G_DEFINE_FINAL_TYPE_WITH_CODE (GwScriptName,
                               gw_script_name,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

const char *
gw_name_kind_get_title (GwNameKind kind)
{
  static const char *const titles[] = {
    [GW_NAME_VARIABLE] = N_ ("Variables"),
    [GW_NAME_SENSE] = N_ ("Senses"),
    [GW_NAME_ACTION] = N_ ("Actions"),
    [GW_NAME_EFFECT] = N_ ("Effects"),
    [GW_NAME_TEMPLATE] = N_ ("Functions to Write"),
    [GW_NAME_MATHS] = N_ ("Maths"),
    [GW_NAME_LIBRARY] = N_ ("Lua"),
    [GW_NAME_KEYWORD] = N_ ("Keywords"),
    [GW_NAME_WORD] = N_ ("In This File"),
    [GW_NAME_EVENT_TEXT] = N_ ("Events"),
    [GW_NAME_OBJECT_TEXT] = N_ ("Names in the Project"),
  };

  return _ (titles[kind]);
}

static char *
make_call (const char *name, const char *parameters)
{
  g_autofree char *inside = g_strndup (parameters + 1, strcspn (parameters + 1, "[.)"));
  gsize length = strlen (inside);
  int first;

  while (length > 0 && strchr (", ", inside[length - 1]) != NULL)
    inside[--length] = '\0';
  if (g_str_equal (parameters, "()"))
    return g_strconcat (name, "()", NULL);

  first = (int) strcspn (inside, ",");
  return g_strdup_printf ("%s(" BLANK_START "%.*s" BLANK_END "%s)", name, first, inside,
                          inside + first);
}

GwScriptName *
gw_script_name_new (GwNameKind kind, const char *name, const char *parameters, const char *summary)
{
  GwScriptName *self = g_object_new (GW_TYPE_SCRIPT_NAME, NULL);

  self->kind = kind;
  self->name = g_strdup (name);
  self->parameters = g_strdup (parameters);
  self->summary = g_strdup (summary);
  self->text = parameters != NULL ? make_call (name, parameters) : g_strdup (name);
  return self;
}

/* A line end, and the indentation of the line that `place` is on. */
static char *
make_line_break (const GtkTextIter *place)
{
  GtkTextIter start = *place;
  g_autofree char *before = NULL;

  gtk_text_iter_set_line_offset (&start, 0);
  before = gtk_text_iter_get_text (&start, place);
  return g_strdup_printf ("\n%.*s", (int) strspn (before, " \t"), before);
}

/* Takes the sign out, and returns the number of characters before it, or of all if there is none.
 */
static int
take_sign (GString *text, const char *sign)
{
  const char *found = strstr (text->str, sign);
  int offset = (int) g_utf8_strlen (text->str, found != NULL ? found - text->str : -1);

  g_string_replace (text, sign, "", 1);
  return offset;
}

void
gw_script_name_insert (GwScriptName *self, GtkTextIter *start, GtkTextIter *end)
{
  GtkTextBuffer *buffer = gtk_text_iter_get_buffer (start);
  /* A call whose name is being changed keeps its arguments. */
  g_autoptr (GString) text =
      g_string_new (gtk_text_iter_get_char (end) == '(' ? self->name : self->text);
  g_autofree char *line_break = make_line_break (start);
  int offset = gtk_text_iter_get_offset (start);
  GtkTextIter from, to;
  int blank_start, blank_end;

  g_string_replace (text, "\n", line_break, 0);
  blank_start = take_sign (text, BLANK_START);
  blank_end = take_sign (text, BLANK_END);

  gtk_text_buffer_begin_user_action (buffer);
  gw_script_buffer_name_step (GW_SCRIPT_BUFFER (buffer), _ ("Insert Code"));
  gtk_text_buffer_delete (buffer, start, end);
  gtk_text_buffer_insert (buffer, start, text->str, -1);
  gtk_text_buffer_end_user_action (buffer);

  gtk_text_buffer_get_iter_at_offset (buffer, &from, offset + blank_start);
  gtk_text_buffer_get_iter_at_offset (buffer, &to, offset + blank_end);
  gtk_text_buffer_select_range (buffer, &to, &from);
}

void
gw_script_name_append (GwScriptName *self, GtkTextBuffer *buffer)
{
  GtkTextIter start, end;

  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_get_end_iter (buffer, &end);
  if (!gtk_text_iter_starts_line (&end))
    gtk_text_buffer_insert (buffer, &end, "\n", -1);
  start = end;
  if (gtk_text_iter_backward_char (&start) && !gtk_text_iter_starts_line (&start))
    gtk_text_buffer_insert (buffer, &end, "\n", -1);
  start = end;
  gw_script_name_insert (self, &start, &end);
  gtk_text_buffer_end_user_action (buffer);
}

static void
gw_script_name_finalize (GObject *object)
{
  GwScriptName *self = GW_SCRIPT_NAME (object);

  g_free (self->name);
  g_free (self->parameters);
  g_free (self->summary);
  g_free (self->text);

  G_OBJECT_CLASS (gw_script_name_parent_class)->finalize (object);
}

static void
gw_script_name_class_init (GwScriptNameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_script_name_finalize;
}

static void
gw_script_name_init (GwScriptName *self)
{
}
