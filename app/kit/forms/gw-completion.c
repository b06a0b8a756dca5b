#include "kit/forms/gw-completion.h"

#include <string.h>

#include "kit/forms/gw-completion-list.h"
#include "kit/forms/gw-text-area.h"
#include "kit/gw-typing.h"
#include "project/gw-name-uses.h"

/* What parts the words within a name. */
#define GAPS "_./ "

struct GwCompletion
{
  GtkWidget *editor;
  GwSite site; /* its node is NULL while there is none */
  char *lead;
  GwSuggestAfterFunc func; /* or NULL */
  gpointer func_data;

  gboolean is_typing; /* the last key was one that writes or erases */
  guint update_source;
  GwCompletionList *list; /* NULL while it is closed */
  GPtrArray *suggestions;
  GPtrArray *matches;
};

/* The editor's text, and the word at its cursor; all in bytes. */
typedef struct
{
  char *text;
  guint cursor;
  guint start; /* with its opening quote */
  guint end;
  gboolean quoted;
} Word;

static void
word_clear (Word *word)
{
  g_free (word->text);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Word, word_clear)

static gboolean
has_source (GwCompletion *self)
{
  return self->site.node != NULL || self->func != NULL;
}

static gboolean
holds (GwCompletion *self, GwAttributeType type)
{
  return self->site.attribute != NULL && self->site.attribute->type == type;
}

static void
find_listed_word (Word *word)
{
  while (word->start > 0 && !g_ascii_isspace (word->text[word->start - 1]))
    word->start--;
  word->end += strcspn (word->text + word->end, " \t\n");
}

/* A keyword counts, since "or" may grow into "order". A text that is not closed ends at the
 * cursor. */
static void
find_token (Word *word)
{
  g_autoptr (GwOutline) outline = gw_outline_new (word->text, -1);

  for (guint i = 0; i < outline->n_words; i++)
    {
      const GwToken *token = &outline->words[i].token;
      gunichar first = g_utf8_get_char (word->text + token->start);
      gboolean quoted = first == '\'' || first == '"';

      if (token->start >= word->cursor || token->end < word->cursor ||
          (token->kind == GW_TOKEN_TEXT && token->end == word->cursor) ||
          !(quoted || first == '_' || g_unichar_isalpha (first)))
        continue;
      word->start = token->start;
      word->end = token->kind == GW_TOKEN_WRONG ? word->cursor : token->end;
      word->quoted = quoted;
    }
}

static Word
read_word (GwCompletion *self)
{
  Word word = { 0 };
  int cursor;

  if (GW_IS_TEXT_AREA (self->editor))
    {
      word.text = gw_text_area_get_text (GW_TEXT_AREA (self->editor));
      cursor = gw_text_area_get_position (GW_TEXT_AREA (self->editor));
    }
  else
    {
      word.text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->editor)));
      cursor = gtk_editable_get_position (GTK_EDITABLE (self->editor));
    }

  word.cursor = word.start = word.end = g_utf8_offset_to_pointer (word.text, cursor) - word.text;
  if (holds (self, GW_ATTRIBUTE_EVENT) || holds (self, GW_ATTRIBUTE_NODES))
    find_listed_word (&word);
  else
    find_token (&word);
  return word;
}

/* `cursor` counts bytes. */
static void
write_text (GwCompletion *self, const char *text, gsize cursor)
{
  int position = (int) g_utf8_strlen (text, (gssize) cursor);

  if (GW_IS_TEXT_AREA (self->editor))
    {
      gw_text_area_set_text (GW_TEXT_AREA (self->editor), text);
      gw_text_area_set_position (GW_TEXT_AREA (self->editor), position);
      return;
    }
  gtk_editable_set_text (GTK_EDITABLE (self->editor), text);
  gtk_editable_set_position (GTK_EDITABLE (self->editor), position);
}

static void
close_list (GwCompletion *self)
{
  g_clear_handle_id (&self->update_source, g_source_remove);
  if (self->list != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->list)));
  g_clear_pointer (&self->matches, g_ptr_array_unref);
  g_clear_pointer (&self->suggestions, g_ptr_array_unref);
}

static void
stop (GwCompletion *self)
{
  self->is_typing = FALSE;
  close_list (self);
}

typedef enum
{
  MATCH_START,
  MATCH_PART, /* "see" in "can_see" */
  MATCH_NONE,
} Match;

static Match
match (const char *name, const char *folded_typed)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);

  if (g_str_has_prefix (folded, folded_typed))
    return MATCH_START;
  for (const char *gap = strpbrk (folded, GAPS); gap != NULL; gap = strpbrk (gap + 1, GAPS))
    if (g_str_has_prefix (gap + 1, folded_typed))
      return MATCH_PART;
  return MATCH_NONE;
}

static GPtrArray *
find_matches (const GPtrArray *suggestions,
              guint n_expected,
              const Word *word,
              gboolean may_be_event)
{
  guint start = word->start + word->quoted;
  g_autofree char *typed = g_strndup (word->text + start, word->cursor - start);
  g_autofree char *folded = g_utf8_casefold (typed, -1);
  guint n_offered = *typed == '\0' || word->quoted ? n_expected : suggestions->len;
  GPtrArray *matches = g_ptr_array_new ();
  guint n_written = 0;

  for (Match wanted = MATCH_START; wanted < MATCH_NONE; wanted++)
    for (guint i = 0; i < n_offered; i++)
      {
        GwSuggestion *suggestion = suggestions->pdata[i];
        gboolean is_written = !suggestion->is_call && g_str_equal (suggestion->name, typed);

        /* A half-typed event is already one of the project's, and may be whole without its dots. */
        if (match (suggestion->name, folded) != wanted ||
            (may_be_event && *typed != '\0' && gw_event_is_within (suggestion->name, typed)))
          continue;
        g_ptr_array_insert (matches, is_written ? 0 : -1, suggestion);
        n_written += is_written;
      }
  if (matches->len == n_written)
    g_ptr_array_set_size (matches, 0);
  return matches;
}

static void
accept (GwCompletion *self)
{
  const GwSuggestion *suggestion =
      self->matches->pdata[MAX (gw_completion_list_get_chosen (self->list), 0)];
  g_auto (Word) word = read_word (self);
  g_autoptr (GString) text = g_string_new_len (word.text, word.start);
  gboolean has_arguments = suggestion->is_call && !g_str_has_suffix (suggestion->value, "()");
  gboolean has_bracket = suggestion->is_call && word.text[word.end] == '(';
  gsize cursor;

  g_string_append (text, suggestion->is_call ? suggestion->name : suggestion->value);
  if (suggestion->is_call && !has_bracket)
    g_string_append (text, "()");
  cursor = has_bracket ? text->len + 1 : text->len - has_arguments;
  g_string_append (text, word.text + word.end);
  if (holds (self, GW_ATTRIBUTE_ARGUMENT) && strchr (text->str, '{') != NULL &&
      strchr (text->str, '}') == NULL)
    g_string_append_c (text, '}');

  stop (self);
  write_text (self, text->str, cursor);
  if (has_arguments)
    gw_completion_prompt (self);
}

static gboolean
update (gpointer data)
{
  GwCompletion *self = data;
  g_auto (Word) word = read_word (self);
  g_autofree char *before = g_strdup_printf ("%s%.*s", self->lead, (int) word.start, word.text);
  guint n_expected;

  self->update_source = 0;
  g_clear_pointer (&self->matches, g_ptr_array_unref);
  g_clear_pointer (&self->suggestions, g_ptr_array_unref);
  self->suggestions = self->func != NULL ? self->func (before, &n_expected, self->func_data)
                                         : gw_suggest_after (&self->site, before, &n_expected);
  self->matches = find_matches (self->suggestions, n_expected, &word,
                                word.quoted || holds (self, GW_ATTRIBUTE_EVENT));
  if (self->matches->len == 0 || !gtk_widget_get_mapped (self->editor))
    {
      close_list (self);
      return G_SOURCE_REMOVE;
    }

  if (self->list == NULL)
    {
      self->list = gw_completion_list_new ();
      gtk_widget_set_parent (GTK_WIDGET (self->list), self->editor);
      g_signal_connect_swapped (self->list, "picked", G_CALLBACK (accept), self);
    }
  gw_completion_list_fill (self->list, self->matches);
  gtk_popover_popup (GTK_POPOVER (self->list));
  gtk_popover_present (GTK_POPOVER (self->list));
  return G_SOURCE_REMOVE;
}

/* The cursor has not moved yet. It runs ahead of input, so that Tab meets the right list. */
void
gw_completion_prompt (GwCompletion *self)
{
  if (has_source (self) && self->update_source == 0)
    self->update_source = g_idle_add_full (G_PRIORITY_HIGH, update, self, NULL);
}

static void
on_changed (GwCompletion *self)
{
  if (self->is_typing)
    gw_completion_prompt (self);
  else
    close_list (self);
}

/* An accepted call brings its closing bracket, which the designer may still type. */
static gboolean
step_over_bracket (GwCompletion *self)
{
  g_auto (Word) word = read_word (self);
  g_autoptr (GwOutline) outline = gw_outline_new (word.text, -1);
  int depth = 0;

  for (guint i = 0; i < outline->n_words; i++)
    depth += (outline->words[i].token.kind == GW_TOKEN_OPEN) -
             (outline->words[i].token.kind == GW_TOKEN_CLOSE);
  if (word.text[word.cursor] != ')' || word.quoted || depth > 0)
    return GDK_EVENT_PROPAGATE;

  stop (self);
  if (GW_IS_TEXT_AREA (self->editor))
    gw_text_area_set_position (GW_TEXT_AREA (self->editor),
                               gw_text_area_get_position (GW_TEXT_AREA (self->editor)) + 1);
  else
    gtk_editable_set_position (GTK_EDITABLE (self->editor),
                               gtk_editable_get_position (GTK_EDITABLE (self->editor)) + 1);
  return GDK_EVENT_STOP;
}

/* Whether accepting would change nothing, as with `c` while the list offers `coins` too. */
static gboolean
is_complete (GwCompletion *self)
{
  const GwSuggestion *first = self->matches->pdata[0];
  g_auto (Word) word = read_word (self);
  g_autofree char *written = g_strndup (word.text + word.start, word.end - word.start);

  return gw_completion_list_get_chosen (self->list) < 0 && !first->is_call &&
         !holds (self, GW_ATTRIBUTE_ARGUMENT) && g_str_equal (first->value, written);
}

static gboolean
use_list (GwCompletion *self, guint key)
{
  gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter;

  if ((key == GDK_KEY_Tab && !is_complete (self)) ||
      (is_enter && gw_completion_list_get_chosen (self->list) >= 0))
    accept (self);
  else if (key == GDK_KEY_Down || key == GDK_KEY_Up)
    gw_completion_list_step (self->list, key == GDK_KEY_Down ? 1 : -1);
  else if (key == GDK_KEY_Escape)
    stop (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
on_key_pressed (
    GwCompletion *self, guint key, guint code, GdkModifierType state, GtkEventController *keys)
{
  gboolean is_plain = (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0;

  if (!has_source (self) || gw_is_composing (self->editor) ||
      gdk_key_event_is_modifier (gtk_event_controller_get_current_event (keys)))
    return GDK_EVENT_PROPAGATE;
  if (self->list != NULL && is_plain && (state & GDK_SHIFT_MASK) == 0 && use_list (self, key))
    return GDK_EVENT_STOP;
  if (key == GDK_KEY_parenright && is_plain && step_over_bracket (self))
    return GDK_EVENT_STOP;

  self->is_typing =
      is_plain && (key == GDK_KEY_BackSpace || g_unichar_isprint (gdk_keyval_to_unicode (key)));
  if (!self->is_typing)
    close_list (self);
  return GDK_EVENT_PROPAGATE;
}

static void
completion_free (gpointer data)
{
  GwCompletion *self = data;

  g_clear_handle_id (&self->update_source, g_source_remove);
  g_free (self->lead);
  g_free (self);
}

GwCompletion *
gw_completion_attach (GtkWidget *editor)
{
  GwCompletion *self = g_new0 (GwCompletion, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  self->editor = editor;
  g_object_set_data_full (G_OBJECT (editor), "gw-completion", self, completion_free);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (editor, "unmap", G_CALLBACK (stop), self);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (stop), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (stop), self);
  /* The controller added last runs first, and so ahead of the editor's own use of Enter. */
  gtk_widget_add_controller (editor, keys);
  gtk_widget_add_controller (editor, focus);
  gtk_widget_add_controller (editor, click);
  return self;
}

void
gw_completion_set_site (GwCompletion *self, const GwSite *site, const char *lead)
{
  stop (self);
  self->site =
      site != NULL && gw_attribute_has_suggestions (site->attribute) ? *site : (GwSite){ 0 };
  g_free (self->lead);
  self->lead = g_strdup (lead != NULL ? lead : "");
}

void
gw_completion_set_func (GwCompletion *self, GwSuggestAfterFunc func, gpointer data)
{
  gw_completion_set_site (self, NULL, NULL);
  self->func = func;
  self->func_data = data;
}
