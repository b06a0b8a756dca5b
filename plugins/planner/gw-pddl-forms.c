#include "gw-pddl-forms.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_DEPTH 200
#define MAX_FORMS 2000000
#define MAX_WORD_BYTES 1000

/* A bracket or a word; it is empty at the end of the text. */
typedef struct
{
  const char *start;
  const char *end;
  guint line;
} Token;

static gboolean
is_space (const char *at)
{
  return (guchar) *at < 0x80 ? *at != '\0' && *at <= ' ' : g_unichar_isspace (g_utf8_get_char (at));
}

/* Returns FALSE at the end of the text. */
static gboolean
advance (Token *token)
{
  const char *at = token->end;

  while (*at == ';' || is_space (at))
    {
      token->line += *at == '\n';
      at = *at == ';' ? at + strcspn (at, "\n") : g_utf8_next_char (at);
    }

  token->start = token->end = at;
  if (*at == '\0')
    return FALSE;

  /* No name starts with a dash or holds a question mark, so "?a?b -block" is four words. */
  token->end = g_utf8_next_char (at);
  if (strchr ("()-", *at) == NULL)
    while (strchr ("();?", *token->end) == NULL && !is_space (token->end))
      token->end = g_utf8_next_char (token->end);
  return TRUE;
}

static char *
copy_word (const Token *token)
{
  gssize length = token->end - token->start;

  /* Unicode's lower case would follow the locale, where I may become ı. */
  return g_ascii_strdown (token->start, length);
}

static gboolean
token_is (const Token *token, const char *word)
{
  gsize length = token->end - token->start;

  return length == strlen (word) && g_ascii_strncasecmp (token->start, word, length) == 0;
}

char *
gw_pddl_peek_domain (const char *text)
{
  static const char *const opening[] = { "(", "define", "(", "domain" };
  Token token = { .end = text };

  advance (&token);
  for (guint i = 0; i < G_N_ELEMENTS (opening); i++)
    {
      if (i == 1 && token_is (&token, "in-package"))
        {
          while (advance (&token) && *token.start != '(')
            continue;
          advance (&token);
        }
      if (!token_is (&token, opening[i]) || !advance (&token))
        return NULL;
    }
  return copy_word (&token);
}

const char *
gw_pddl_get_head (const GwPddlForm *form)
{
  return form != NULL && form->first != NULL && form->first->word != NULL ? form->first->word : "";
}

const char *
gw_pddl_get_defined_name (const GwPddlForm *definition)
{
  return definition->first->next->first->next->word;
}

const GwPddlForm *
gw_pddl_find_section (const GwPddlForm *definition, const char *head)
{
  GW_PDDL_FOR_EACH (section, definition->first)
    if (g_str_equal (gw_pddl_get_head (section), head))
      return section;
  return NULL;
}

static gboolean
add_definition (GwPddlFile *file, const GwPddlForm *form, GError **error)
{
  const GwPddlForm *title =
      g_str_equal (gw_pddl_get_head (form), "define") ? form->first->next : NULL;
  gboolean is_domain = g_str_equal (gw_pddl_get_head (title), "domain");
  const GwPddlForm **place = is_domain ? &file->domain : &file->problem;

  /* The oldest files were Lisp programs. */
  if (g_str_equal (gw_pddl_get_head (form), "in-package"))
    return TRUE;

  if (*gw_pddl_get_head (form) == ':')
    return gw_set_file_error (error, GW_ERROR_INVALID, file->path, form->line,
                              _ ("“%s” is outside “(define …)”; is there a “)” too many above?"),
                              gw_pddl_get_head (form));
  if (title == NULL || (!is_domain && !g_str_equal (gw_pddl_get_head (title), "problem")) ||
      title->first->next == NULL || title->first->next->word == NULL)
    return gw_set_file_error (
        error, GW_ERROR_INVALID, file->path, form->line,
        _ ("expected “(define (domain NAME) …)” or “(define (problem NAME) …)”"));
  if (*place != NULL)
    return gw_set_file_error (error, GW_ERROR_UNSUPPORTED, file->path, form->line,
                              _ ("a file can define only one domain and one problem"));
  *place = form;
  return TRUE;
}

static GwPddlForm *
make_form (GwPddlFile *file, const Token *token, GError **error)
{
  GwPddlForm *form;

  if (file->forms->len == MAX_FORMS)
    {
      gw_set_file_error (error, GW_ERROR_LIMIT, file->path, token->line,
                         _ ("the file has over %d words and lists"), MAX_FORMS);
      return NULL;
    }
  if (token->end - token->start > MAX_WORD_BYTES)
    {
      gw_set_file_error (error, GW_ERROR_LIMIT, file->path, token->line,
                         _ ("a name is at most %d bytes long"), MAX_WORD_BYTES);
      return NULL;
    }

  form = g_new0 (GwPddlForm, 1);
  form->line = token->line;
  if (*token->start != '(')
    {
      g_autofree char *word = copy_word (token);

      form->word = g_string_chunk_insert_const (file->words, word);
    }
  g_ptr_array_add (file->forms, form);
  return form;
}

static gboolean
read_forms (GwPddlFile *file, const char *text, GError **error)
{
  GwPddlForm *open[MAX_DEPTH];
  GwPddlForm **tails[MAX_DEPTH];
  Token token = { .end = text, .line = 1 };
  guint depth = 0;

  while (advance (&token))
    {
      GwPddlForm *form;

      if (*token.start == ')')
        {
          if (depth == 0)
            return gw_set_file_error (error, GW_ERROR_INVALID, file->path, token.line,
                                      _ ("there is a “)” too many, here or above"));
          if (--depth == 0 && !add_definition (file, open[0], error))
            return FALSE;
          continue;
        }

      form = make_form (file, &token, error);
      if (form == NULL)
        return FALSE;
      if (depth > 0)
        {
          *tails[depth - 1] = form;
          tails[depth - 1] = &form->next;
        }
      else if (form->word != NULL)
        return add_definition (file, form, error);

      if (form->word != NULL)
        continue;
      if (depth == MAX_DEPTH)
        return gw_set_file_error (error, GW_ERROR_LIMIT, file->path, token.line,
                                  _ ("brackets are nested over %d deep"), MAX_DEPTH);
      open[depth] = form;
      tails[depth++] = &form->first;
    }

  if (depth > 0)
    return gw_set_file_error (error, GW_ERROR_INVALID, file->path, open[depth - 1]->line,
                              _ ("a “)” is missing from the list that starts here"));
  if (file->domain == NULL && file->problem == NULL)
    return gw_set_file_error (error, GW_ERROR_INVALID, file->path, 0,
                              _ ("the file defines no domain and no problem"));
  return TRUE;
}

GwPddlFile *
gw_pddl_file_parse (const char *path, const char *text, GError **error)
{
  g_autoptr (GwPddlFile) file = g_new0 (GwPddlFile, 1);

  file->path = g_canonicalize_filename (path, NULL);
  file->forms = g_ptr_array_new_with_free_func (g_free);
  file->words = g_string_chunk_new (4096);
  return read_forms (file, text, error) ? g_steal_pointer (&file) : NULL;
}

void
gw_pddl_file_free (GwPddlFile *file)
{
  g_string_chunk_free (file->words);
  g_ptr_array_unref (file->forms);
  g_free (file->path);
  g_free (file);
}
