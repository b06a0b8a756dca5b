/* Compiles what a state has under way: an action, or another behaviour. */

#include "gw-fsm-datamodel.h"

#include <glib/gi18n-lib.h>
#include <gridwit/phrase.h>
#include <string.h>

static void
build_content (GwFsmBuilder *builder, const GwNode *content, GwFsmInvoke *invoke)
{
  const GwNode *chart = gw_node_get_child (content, "scxml");

  invoke->text = "<content>";
  invoke->source_kind = GW_SOURCE_XML;
  if (chart != NULL)
    invoke->call = gw_compiler_embedded (builder->compiler, chart);
  else if (gw_fsm_get_text (builder, content, "expr") != NULL)
    invoke->source.code = gw_fsm_build_code (builder, content, "expr", GW_FSM_CODE_TEXT);
  else if (gw_node_get (content, NULL) != NULL)
    invoke->source.text = gw_fsm_get_text (builder, content, NULL);
  else
    gw_fsm_error (builder, content, NULL, _ ("this Content holds no chart to run"));
}

/* An action is one of Gridwit's expressions, which cannot see into another language's data. */
static const GwCall *
build_action (GwFsmBuilder *builder, const GwNode *node, const char *action)
{
  const GwFsmChart *chart = builder->chart;
  g_autoptr (GRegex) regex = NULL;
  g_autoptr (GMatchInfo) match = NULL;

  if (chart->language == NULL)
    return gw_compiler_action (builder->compiler, node, "gw:action");

  /* Texts, fields and calls are matched whole, so that only a bare name can be a variable's. */
  regex = g_regex_new ("(['\"])(?:\\\\.|(?!\\1).)*+\\1|\\.?\\w+(?:\\s*\\()?", 0, 0, NULL);
  for (g_regex_match (regex, action, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *name = g_match_info_fetch (match, 0);

      if (!g_ptr_array_find_with_equal_func (chart->variables, name, g_str_equal, NULL) ||
          gw_scope_find_variable (chart->scope, name) >= 0)
        continue;
      gw_fsm_error (builder, node, "gw:action",
                    _ ("an action cannot read “%s”, which only this chart’s %s code sees; declare "
                       "it in the project instead"),
                    name, chart->language->name);
      return NULL;
    }
  return gw_compiler_action (builder->compiler, node, "gw:action");
}

/* Saved state names a file without its folders, which an export may change. */
static const char *
name_file (const char *file)
{
  return strrchr (file, '/') != NULL ? strrchr (file, '/') + 1 : file;
}

static const char *
name_action (const GwFsmBuilder *builder, const char *action)
{
  GwContext *context = gw_compiler_get_context (builder->compiler);
  g_autoptr (GwPhrase) call = strchr (action, '/') != NULL
                                  ? gw_phrase_parse (context, action, GW_SYNTAX_ACTION, NULL)
                                  : NULL;
  g_autofree char *quoted = NULL;
  g_autofree char *text = NULL;
  GwValue file;

  if (call == NULL || g_strcmp0 (call->name, "run") != 0 || call->first == NULL ||
      call->first->value.type != GW_TYPE_STRING)
    return action;

  file = gw_value_string (name_file (call->first->value.as.string));
  quoted = gw_expr_quote (&file);
  text = g_strdup_printf ("run(%s)", quoted);
  return gw_context_intern (context, text);
}

static void
build_call (GwFsmBuilder *builder, const GwNode *node, GwFsmInvoke *invoke)
{
  const char *action = gw_fsm_get_text (builder, node, "gw:action");
  const char *file = gw_fsm_get_text (builder, node, "src");
  const char *computed = gw_fsm_get_text (builder, node, "srcexpr");
  const GwNode *content = gw_fsm_get_element (node, "content");

  if ((action != NULL) + (file != NULL) + (computed != NULL) + (content != NULL) > 1)
    gw_fsm_error (builder, node, "src",
                  _ ("Ongoing Action runs one thing: an action, a file or its content"));
  else if (action != NULL)
    {
      invoke->text = name_action (builder, action);
      invoke->call = build_action (builder, node, action);
    }
  else if (file != NULL)
    {
      invoke->text = name_file (file);
      invoke->call = gw_compiler_behaviour (builder->compiler, node, "src", file);
    }
  else if (computed != NULL)
    {
      invoke->text = computed;
      invoke->source_kind = GW_SOURCE_FILE;
      invoke->source.code = gw_fsm_build_code (builder, node, "srcexpr", GW_FSM_CODE_TEXT);
    }
  else if (content != NULL)
    build_content (builder, content, invoke);
  else
    gw_fsm_error (builder, node, NULL, _ ("Ongoing Action needs an action, or a file to run"));
}

static gboolean
is_standard (const GwFsmBuilder *builder, const GwNode *node)
{
  return builder->chart->datamodel->is_standard && gw_node_get (node, "gw:action") == NULL;
}

/* The core reports a value that is no boolean. */
static GwFsmForward
get_forward (GwFsmBuilder *builder, const GwNode *node)
{
  const char *text = gw_fsm_get_text (builder, node, "autoforward");
  gboolean forward = FALSE;

  if (text == NULL && !is_standard (builder, node))
    return GW_FSM_FORWARD_OUTSIDE;
  return text != NULL && gw_parse_boolean (text, &forward) && forward ? GW_FSM_FORWARD_ALL
                                                                      : GW_FSM_FORWARD_NOTHING;
}

static GwFsmName
add_ending (GwFsmBuilder *builder, const char *outcome, const char *id)
{
  g_autofree char *name = g_strdup_printf ("%s.invoke.%s", outcome, id);

  return gw_fsm_add_name (builder, name);
}

static void
add_invoke (GwFsmBuilder *builder, const GwNode *node, guint state, guint position)
{
  g_autofree char *default_id =
      g_strdup_printf ("%s.%u", builder->chart->states[state].part->address, position);
  const char *id = gw_fsm_get_text (builder, node, "id");
  const GwNode *finalize = gw_fsm_get_element (node, "finalize");
  GwFsmInvoke invoke = { node, .text = "", .state = state, .forward = get_forward (builder, node) };
  g_autoptr (GError) error = NULL;

  invoke.queues_ending = is_standard (builder, node);
  invoke.id = id != NULL ? id : gw_fsm_intern (builder, default_id);
  invoke.id_location = gw_fsm_build_id_location (builder, node);
  invoke.done = add_ending (builder, "done", invoke.id);
  invoke.failed = add_ending (builder, "failed", invoke.id);

  invoke.type = gw_fsm_build_text (builder, node, "type");
  if (gw_fsm_check_invoke_type (invoke.type.text, &error))
    build_call (builder, node, &invoke);
  else
    gw_fsm_warn (builder, node, "type", "%s", error->message);

  invoke.arguments.params = gw_fsm_build_params (builder, node);
  invoke.finalize = gw_fsm_build_steps (builder, finalize);
  invoke.takes_values = finalize != NULL && gw_node_get_child (finalize, NULL) == NULL;
  g_array_append_val (builder->invokes, invoke);
}

GwFsmRange
gw_fsm_build_invokes (GwFsmBuilder *builder, guint state)
{
  guint first = builder->invokes->len;

  GW_FSM_FOR_EACH_ELEMENT (node, builder->chart->states[state].part->node, "invoke")
  add_invoke (builder, node, state, builder->invokes->len - first + 1);
  return (GwFsmRange){ first, builder->invokes->len };
}
