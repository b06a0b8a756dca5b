/* An expression, in the scope of the stage's chart. */

#include "gw-fuzz.h"

#include <gridwit/conversion.h>
#include <gridwit/scope.h>

#include "behaviour/gw-query.h"
#include "expr/gw-outline.h"

#define CHART GW_FUZZ_STAGE "/stage.scxml"
#define LEVEL GW_FUZZ_STAGE "/stage.tmx"
#define EXAMPLES GW_FUZZ_STAGE "/expressions.txt"

/* What the editor does while one is typed. */
static void
outline (const char *text, const GwScope *scope)
{
  g_autoptr (GwOutline) words = gw_outline_new (text, -1);
  g_auto (GStrv) parts = gw_call_split (text);

  for (guint i = 0; i < words->n_words; i++)
    {
      g_free (gw_outline_spell (words, i));
      gw_outline_starts_value (words, i);
      gw_outline_find_parameter (words, i, scope);
      gw_outline_find_choices (words, i, scope);
    }
  if (parts != NULL)
    g_free (gw_call_join ((const char *const *) parts));
  g_free (gw_expr_rename (text, "health", "生命值"));
}

static gboolean
compiles (const GwScope *scope, const char *text, GwSyntax syntax)
{
  GError *error = NULL;
  g_autoptr (GwExpr) expr = gw_expr_compile (scope, text, syntax, NULL, &error);

  return gw_fuzz_passed (expr != NULL, &error);
}

static void
play (GwDocument *chart, const char *text, GwSyntax syntax)
{
  GwContext *context = gw_document_get_context (chart);
  GwHistory *history = gw_context_get_history (context);
  GwNode *state = gw_node_get_child (gw_document_get_root (chart), "state");
  GwNode *entry = gw_node_get_child (state, "onentry");

  gw_history_begin (history, "Fuzz");
  if (syntax == GW_SYNTAX_ACTION)
    gw_node_set (gw_node_get_child (state, "invoke"), "gw:action", text);
  else if (syntax == GW_SYNTAX_EFFECTS)
    gw_node_set (gw_node_add (entry, "script", NULL), NULL, text);
  else
    gw_node_set (gw_node_add (entry, "log", NULL), "expr", text);
  gw_history_commit (history);

  g_autoptr (GwWorld) world = gw_world_load (context, LEVEL, 1, NULL);
  g_autoptr (GwProgram) program = gw_program_load (context, CHART, NULL);

  if (world == NULL)
    return;
  gw_fuzz_play_world (context, world);

  g_autoptr (GwQuery) query = gw_query_new (program, text, NULL);

  if (query != NULL && gw_world_get_agent (world, 1) != NULL)
    gw_explanation_unref (gw_query_explain (query, gw_world_get_agent (world, 1)));
}

void
gw_fuzz_expression (GwContext *context, const GwFuzzInput *input)
{
  static const GwSyntax syntaxes[] = { GW_SYNTAX_ACTION, GW_SYNTAX_EFFECTS, GW_SYNTAX_VALUE };
  GwDocument *chart = gw_context_open (context, CHART, NULL);
  g_autoptr (GwScope) scope = gw_document_make_scope (chart);
  gsize size;
  const char *data = g_bytes_get_data (input->bytes, &size);
  /* Expressions come from documents, which are UTF-8. */
  g_autofree char *text = g_utf8_make_valid (size > 0 ? data : "", (gssize) size);

  outline (text, scope);
  compiles (scope, text, GW_SYNTAX_CONSTANT);
  for (guint i = 0; i < G_N_ELEMENTS (syntaxes); i++)
    if (compiles (scope, text, syntaxes[i]))
      {
        play (chart, text, syntaxes[i]);
        break;
      }
}

static const char *
spell_argument (const GwParameter *parameter)
{
  static const char *const by_use[] = {
    [GW_TAKES_CLASS] = "'player'",   [GW_TAKES_SPEECH] = "'{health}'",
    [GW_TAKES_COLOUR] = "'#ff0000'", [GW_TAKES_TILE] = "'mud'",
    [GW_TAKES_LAYER] = "'ground'",   [GW_TAKES_KEY] = "'right'",
    [GW_TAKES_TYPE] = "'stage.tx'",
  };
  static const char *const by_type[] = {
    [GW_TYPE_DATA] = "1",        [GW_TYPE_BOOLEAN] = "true",      [GW_TYPE_NUMBER] = "2",
    [GW_TYPE_STRING] = "'poke'", [GW_TYPE_POINT] = "point(3, 4)", [GW_TYPE_OBJECT] = "player",
  };

  return by_use[parameter->takes] != NULL ? by_use[parameter->takes] : by_type[parameter->type];
}

/* The examples, and a call of each function. */
void
gw_fuzz_derive_expressions (GPtrArray *seeds, const char *path)
{
  if (!g_str_equal (path, EXAMPLES))
    return;

  GwFuzzInput input = { (char *) path, gw_fuzz_get_file (path) };
  g_autoptr (GwContext) context = gw_fuzz_context_new (&input);
  g_autoptr (GwScope) scope = gw_document_make_scope (gw_context_open (context, CHART, NULL));
  g_autofree char *text = gw_context_read_text (context, path, NULL);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (GStrv line = lines; *line != NULL; line++)
    g_ptr_array_add (seeds, gw_fuzz_pack (path, *line, strlen (*line)));
  for (guint i = 0; i < gw_scope_get_n_functions (scope); i++)
    {
      const GwFunction *function = gw_scope_get_function (scope, i);
      g_autoptr (GString) call = g_string_append_c (g_string_new (function->name), '(');

      for (guint j = 0; j < GW_MAX_ARGUMENTS && function->parameters[j].name != NULL; j++)
        g_string_append_printf (call, "%s%s", j > 0 ? ", " : "",
                                spell_argument (&function->parameters[j]));
      g_string_append_c (call, ')');
      g_ptr_array_add (seeds, gw_fuzz_pack (path, call->str, call->len));
    }
}
