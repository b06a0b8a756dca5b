#include "gw-script-buffer.h"

#include <glib/gi18n-lib.h>

typedef enum
{
  EDIT_NONE,
  EDIT_TYPING,  /* one character, or a new line with its indentation */
  EDIT_ERASING, /* one character */
  EDIT_OTHER,
} Edit;

struct _GwScriptBuffer
{
  GtkSourceBuffer parent_instance;

  GwWorkspace *workspace;
  GwNode *root;
  guint64 revision; /* of the document, when the two last agreed */
  gboolean is_loading;
  gboolean in_user_action;

  /* What has not been stored yet. */
  Edit edit;
  gboolean starts_step;
  const char *step_name;

  /* The last change, which the next may continue. */
  Edit last_edit;
  int last_offset; /* where it left the cursor */
  gboolean last_was_space;
};

static guint reloaded_signal;

G_DEFINE_FINAL_TYPE (GwScriptBuffer, gw_script_buffer, GTK_SOURCE_TYPE_BUFFER)

static char *
get_text (GwScriptBuffer *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (GTK_TEXT_BUFFER (self), &start, &end);
  return gtk_text_iter_get_text (&start, &end);
}

static guint64
get_revision (GwScriptBuffer *self)
{
  return gw_document_get_revision (gw_node_get_document (self->root));
}

static void
store (GwScriptBuffer *self)
{
  GwHistory *history = gw_workspace_get_history (self->workspace);
  const char *name = g_steal_pointer (&self->step_name);
  g_autofree char *text = NULL;

  if (self->edit == EDIT_NONE)
    return;

  self->last_edit = name != NULL ? EDIT_OTHER : self->edit;
  g_object_get (self, "cursor-position", &self->last_offset, NULL);
  if (name == NULL && self->edit == EDIT_OTHER)
    name = _ ("Edit Text");
  else if (name == NULL)
    name = self->edit == EDIT_TYPING ? _ ("Typing") : _ ("Delete Text");
  if (self->starts_step || self->last_edit == EDIT_OTHER)
    gw_history_seal (history);
  self->edit = EDIT_NONE;

  text = get_text (self);
  gw_history_begin (history, name);
  gw_node_set (self->root, NULL, text);
  gw_history_commit_merging (history, self);
  /* If the document dropped anything, the next refresh shows that. */
  if (g_str_equal (gw_node_get (self->root, NULL), text))
    self->revision = get_revision (self);
}

/* The first change of a user action decides whether it joins the last step. Typing over a selection
 * is typing, and so is the indentation that comes with it. */
static void
note_edit (GwScriptBuffer *self, Edit edit, gboolean continues)
{
  if (self->edit == EDIT_NONE)
    self->starts_step = edit != self->last_edit || !continues;
  if (self->edit != EDIT_TYPING)
    self->edit = edit;
}

static void
gw_script_buffer_insert_text (GtkTextBuffer *buffer, GtkTextIter *at, const char *text, int length)
{
  GwScriptBuffer *self = GW_SCRIPT_BUFFER (buffer);
  int offset = gtk_text_iter_get_offset (at);
  int n_characters = (int) g_utf8_strlen (text, length);
  gboolean is_space = g_unichar_isspace (g_utf8_get_char (text));

  /* A step is a word and the spaces after it. */
  if (!self->is_loading)
    note_edit (self, n_characters == 1 ? EDIT_TYPING : EDIT_OTHER,
               offset == self->last_offset && (is_space || !self->last_was_space));
  self->last_was_space = is_space;

  GTK_TEXT_BUFFER_CLASS (gw_script_buffer_parent_class)->insert_text (buffer, at, text, length);
  if (!self->in_user_action)
    store (self);
}

static void
gw_script_buffer_delete_range (GtkTextBuffer *buffer, GtkTextIter *start, GtkTextIter *end)
{
  GwScriptBuffer *self = GW_SCRIPT_BUFFER (buffer);
  int from = gtk_text_iter_get_offset (start);
  int to = gtk_text_iter_get_offset (end);

  if (!self->is_loading)
    note_edit (self, to - from == 1 ? EDIT_ERASING : EDIT_OTHER,
               from == self->last_offset || to == self->last_offset);

  GTK_TEXT_BUFFER_CLASS (gw_script_buffer_parent_class)->delete_range (buffer, start, end);
  if (!self->in_user_action)
    store (self);
}

static void
on_user_action_begun (GwScriptBuffer *self)
{
  self->in_user_action = TRUE;
}

static void
on_user_action_ended (GwScriptBuffer *self)
{
  self->in_user_action = FALSE;
  store (self);
}

/* How many bytes, in whole characters and at most `limit`, the texts share at their ends. */
static gsize
measure_suffix (const char *a, const char *b, gsize limit)
{
  const char *a_end = a + strlen (a);
  const char *b_end = b + strlen (b);
  gsize length = 0;

  limit = MIN (limit, (gsize) MIN (a_end - a, b_end - b));
  while (length < limit && *(a_end - length - 1) == *(b_end - length - 1))
    length++;
  while ((*(a_end - length) & 0xc0) == 0x80)
    length--;
  return length;
}

static gsize
measure_prefix (const char *a, const char *b, gsize limit)
{
  gsize length = 0;

  while (length < limit && a[length] == b[length])
    length++;
  while ((a[length] & 0xc0) == 0x80)
    length--;
  return length;
}

/* Replaces only what differs, so that the cursor and the marks stay with their text. Where repeated
 * letters leave a choice, the change is taken to be at the cursor. */
static void
load (GwScriptBuffer *self)
{
  const char *text = gw_node_get (self->root, NULL);
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  g_autofree char *old = get_text (self);
  gsize old_length = strlen (old);
  gsize shorter = MIN (old_length, strlen (text));
  GtkTextIter cursor, start, end;
  gsize prefix, suffix;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  suffix = measure_suffix (
      old, text, strlen (g_utf8_offset_to_pointer (old, gtk_text_iter_get_offset (&cursor))));
  prefix = measure_prefix (old, text, shorter - suffix);
  suffix = measure_suffix (old, text, shorter - prefix);

  gtk_text_buffer_get_iter_at_offset (buffer, &start, (int) g_utf8_strlen (old, (gssize) prefix));
  gtk_text_buffer_get_iter_at_offset (buffer, &end,
                                      (int) g_utf8_strlen (old, (gssize) (old_length - suffix)));

  int line = gtk_text_iter_get_line (&cursor);
  int column = gtk_text_iter_get_line_offset (&cursor);
  gboolean loses_cursor =
      gtk_text_iter_compare (&start, &cursor) < 0 && gtk_text_iter_compare (&cursor, &end) < 0;

  self->is_loading = TRUE;
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text + prefix, (int) (strlen (text) - prefix - suffix));
  self->is_loading = FALSE;
  self->revision = get_revision (self);

  if (loses_cursor)
    {
      gtk_text_buffer_get_iter_at_line_offset (buffer, &cursor, line, column);
      gtk_text_buffer_place_cursor (buffer, &cursor);
    }
  g_signal_emit (self, reloaded_signal, 0, &start);
}

static void
on_refreshed (GwScriptBuffer *self)
{
  if (self->revision != get_revision (self))
    load (self);
}

static void
follow_style (GwScriptBuffer *self)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  gtk_source_buffer_set_style_scheme (
      GTK_SOURCE_BUFFER (self),
      gtk_source_style_scheme_manager_get_scheme (gtk_source_style_scheme_manager_get_default (),
                                                  dark ? "Adwaita-dark" : "Adwaita"));
}

void
gw_script_buffer_name_step (GwScriptBuffer *self, const char *name)
{
  self->step_name = name;
}

gboolean
gw_script_buffer_is_code (GwScriptBuffer *self, const GtkTextIter *place)
{
  GtkSourceBuffer *buffer = GTK_SOURCE_BUFFER (self);
  GtkTextIter line = *place;
  GtkTextIter before = *place;

  gtk_text_iter_set_line_offset (&line, 0);
  gtk_text_iter_backward_char (&before);
  gtk_source_buffer_ensure_highlight (buffer, &line, place);
  return !gtk_source_buffer_iter_has_context_class (buffer, &before, "comment") &&
         !gtk_source_buffer_iter_has_context_class (buffer, &before, "string");
}

static void
gw_script_buffer_finalize (GObject *object)
{
  g_object_unref (GW_SCRIPT_BUFFER (object)->workspace);

  G_OBJECT_CLASS (gw_script_buffer_parent_class)->finalize (object);
}

static void
gw_script_buffer_class_init (GwScriptBufferClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_script_buffer_finalize;
  GTK_TEXT_BUFFER_CLASS (klass)->insert_text = gw_script_buffer_insert_text;
  GTK_TEXT_BUFFER_CLASS (klass)->delete_range = gw_script_buffer_delete_range;

  reloaded_signal = g_signal_new ("reloaded", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, GTK_TYPE_TEXT_ITER);
}

static void
gw_script_buffer_init (GwScriptBuffer *self)
{
  g_signal_connect (self, "begin-user-action", G_CALLBACK (on_user_action_begun), NULL);
  g_signal_connect (self, "end-user-action", G_CALLBACK (on_user_action_ended), NULL);
}

GwScriptBuffer *
gw_script_buffer_new (GwWorkspace *workspace, GwDocument *document)
{
  GtkSourceLanguage *language =
      gtk_source_language_manager_get_language (gtk_source_language_manager_get_default (), "lua");
  GwScriptBuffer *self = g_object_new (GW_TYPE_SCRIPT_BUFFER, "language", language, "enable-undo",
                                       FALSE, "implicit-trailing-newline", FALSE, NULL);
  GtkTextIter start;

  self->workspace = g_object_ref (workspace);
  self->root = gw_document_get_root (document);
  load (self);
  gtk_text_buffer_get_start_iter (GTK_TEXT_BUFFER (self), &start);
  gtk_text_buffer_place_cursor (GTK_TEXT_BUFFER (self), &start);
  follow_style (self);

  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (on_refreshed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (follow_style), self, G_CONNECT_SWAPPED);
  return self;
}
