/* Fits a call's arguments to its function's parameters. */

#include "gw-checker.h"

#include <glib/gi18n-lib.h>

#include "base/gw-colour.h"
#include "world/gw-speech.h"

#define MAX_NAMED_VALUES 32

static guint
count_parameters (const GwFunction *function, gboolean with_optional)
{
  guint count = 0;

  for (guint i = 0; i < GW_MAX_ARGUMENTS && function->parameters[i].name != NULL; i++)
    if (with_optional || !function->parameters[i].optional)
      count = i + 1;
  return count;
}

static gboolean
fail_count (GwChecker *checker, const GwFunction *function, gboolean too_few)
{
  g_autoptr (GString) usage = g_string_new (NULL);

  for (guint i = 0; i < count_parameters (function, TRUE); i++)
    g_string_append_printf (usage, function->parameters[i].optional ? "%s[%s]" : "%s%s",
                            i > 0 ? ", " : "", function->parameters[i].name);
  return gw_checker_fail (checker,
                          too_few ? _ ("too few arguments; write %s(%s)")
                                  : _ ("too many arguments; write %s(%s)"),
                          function->name, usage->str);
}

/* A name that is no variable means an object, and a text stays a text. */
static gboolean
infer_any (GwChecker *checker, GwTerm *term)
{
  return gw_checker_infer (
      checker, term, (GwWanted){ term->kind == GW_TERM_NAME ? GW_TYPE_OBJECT : GW_TYPE_NONE });
}

static gboolean
check_speech (GwChecker *checker, const char *text)
{
  gsize length;

  while ((text = gw_speech_find_variable (text, &length)) != NULL)
    {
      g_autofree char *name = g_strndup (text, length);

      if (!gw_checker_resolve_variable (checker, &(GwTerm){ .kind = GW_TERM_NAME, .name = name }))
        return FALSE;
    }
  return TRUE;
}

/* What can be told of a text that is written out, or of each that a `? :` chooses between. */
static gboolean
check_text (GwChecker *checker, const GwTerm *term, GwTakes takes)
{
  guint32 colour;

  if (term->kind == GW_TERM_CHOOSE)
    return check_text (checker, term->first->next, takes) &&
           check_text (checker, term->first->next->next, takes);
  if (term->kind != GW_TERM_LITERAL || term->type != GW_TYPE_STRING ||
      *term->value.as.string == '\0')
    return TRUE;
  if (takes == GW_TAKES_COLOUR)
    return gw_parse_named_colour (term->value.as.string, &colour, checker->error);
  return takes != GW_TAKES_SPEECH || check_speech (checker, term->value.as.string);
}

static gboolean
check_argument (GwChecker *checker, const GwTerm *call, GwTerm *term, const GwParameter *parameter)
{
  GwWanted wanted = { parameter->type };

  if (parameter->type == GW_TYPE_DATA)
    {
      if (!infer_any (checker, term))
        return FALSE;
      gw_checker_wrap (checker, term, GW_TERM_DATA, GW_TYPE_DATA);
      term->varies = TRUE;
      return TRUE;
    }

  if (parameter->takes == GW_TAKES_CLASS ? !gw_checker_resolve_class (checker, term)
                                         : !gw_checker_infer (checker, term, wanted))
    return FALSE;
  if ((parameter->takes == GW_TAKES_PLACE && term->type == GW_TYPE_OBJECT) ||
      (gw_checker_convert (checker, term, wanted) && check_text (checker, term, parameter->takes)))
    return TRUE;

  /* Translators: an argument, then its function; what is wrong with it follows. */
  g_prefix_error (checker->error, _ ("for “%s” of %s(): "), parameter->name, call->name);
  return FALSE;
}

static gboolean
add_named_value (GwChecker *checker, GwTerm *data, GwTerm *item)
{
  GwTerm **link = &data->first;

  if (item->label == NULL)
    return gw_checker_fail (checker, _ ("“%s” follows a named value, so it needs a name too"),
                            gw_checker_spell (checker, item));
  while (*link != NULL && strcmp ((*link)->label, item->label) < 0)
    link = &(*link)->next;
  if (*link != NULL && g_str_equal ((*link)->label, item->label))
    return gw_checker_fail (checker, _ ("the value “%s” is given twice"), item->label);

  item->next = *link;
  *link = item;
  return infer_any (checker, item);
}

/* Makes the arguments from `*link` on into the last one, after `n_skipped` that are left out. */
static gboolean
gather_named_values (GwChecker *checker, GwTerm **link, guint n_skipped)
{
  GwTerm *item = *link;
  GwTerm *data = gw_expr_add_term (
      checker->expr, &(GwTerm){ .kind = GW_TERM_DATA, .type = GW_TYPE_DATA, .varies = TRUE });

  for (guint i = 0; i < n_skipped; i++, link = &(*link)->next)
    *link = gw_expr_add_term (checker->expr, &(GwTerm){ .kind = GW_TERM_LITERAL });
  *link = data;

  for (guint count = 0; item != NULL; count++)
    {
      GwTerm *next = item->next;

      if (count == MAX_NAMED_VALUES)
        return gw_checker_fail (checker, _ ("a call can have at most %d named values"),
                                MAX_NAMED_VALUES);
      if (!add_named_value (checker, data, item))
        return FALSE;
      item = next;
    }
  return TRUE;
}

gboolean
gw_checker_check_arguments (GwChecker *checker, GwTerm *call)
{
  const GwFunction *function = call->function;
  guint most = count_parameters (function, TRUE);
  gboolean takes_data = most > 0 && function->parameters[most - 1].type == GW_TYPE_DATA;
  GwTerm **named = &call->first;
  guint given = 0;

  for (; *named != NULL && (*named)->label == NULL; named = &(*named)->next)
    given++;
  if (*named != NULL && !takes_data)
    return gw_checker_fail (checker, _ ("%s() takes no named values; to compare, write “==”"),
                            function->name);
  if (given < count_parameters (function, FALSE) || given + (*named != NULL) > most)
    return fail_count (checker, function, given < count_parameters (function, FALSE));

  GwTerm *argument = call->first;

  for (guint i = 0; i < given; i++, argument = argument->next)
    {
      if (!check_argument (checker, call, argument, &function->parameters[i]))
        return FALSE;
      call->varies |= argument->varies;
    }
  return *named == NULL || gather_named_values (checker, named, most - 1 - given);
}
