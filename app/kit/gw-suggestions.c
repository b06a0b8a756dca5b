#include "kit/gw-suggestions.h"

#include <glib/gi18n-lib.h>

#include "behaviour/gw-program.h"
#include "plugin/gw-described.h"
#include "project/gw-project.h"

/* The call with its required parameters' names for arguments; the optional ones are explained. */
static void
suggest_function (GwField *field, const GwFunction *function)
{
  g_autoptr (GString) call = g_string_new (function->name);
  g_autoptr (GString) explanation =
      g_string_new (function->summary != NULL ? _ (function->summary) : "");

  g_string_append_c (call, '(');
  for (guint i = 0; i < GW_MAX_ARGUMENTS && function->parameters[i].name != NULL; i++)
    {
      const GwParameter *parameter = &function->parameters[i];

      if (parameter->optional)
        {
          g_string_append (explanation, explanation->len > 0 ? "\n" : "");
          g_string_append_printf (explanation, _ ("Optional: %s"), parameter->name);
        }
      else
        g_string_append_printf (call, "%s%s", i > 0 ? ", " : "", parameter->name);
    }
  g_string_append_c (call, ')');
  gw_field_suggest (field, call->str, explanation->len > 0 ? explanation->str : NULL);
}

/* Every scope starts with the maths functions. They are wanted least, so they go last. */
static void
suggest_functions (GwField *field, GwDocument *document, const GwScope *scope, GwFunctionKind kind)
{
  g_autoptr (GwScope) maths = gw_scope_new (gw_document_get_context (document));
  guint n_functions = gw_scope_get_n_functions (scope);

  for (guint i = 0; i < n_functions; i++)
    {
      guint index = (i + gw_scope_get_n_functions (maths)) % n_functions;
      const GwFunction *function = gw_scope_get_function (scope, index);

      if (function->kind == kind)
        suggest_function (field, function);
    }
}

static void
suggest_variables (GwField *field, const GwScope *scope)
{
  for (guint slot = 0; slot < gw_scope_get_n_variables (scope); slot++)
    {
      const GwVariable *variable = gw_scope_get_variable (scope, slot);
      g_autofree char *choices =
          variable->choices != NULL ? g_strjoinv (", ", (GStrv) variable->choices) : NULL;
      g_autofree char *explanation =
          g_strdup_printf (_ ("Variable: %s"),
                           choices != NULL ? choices : gw_type_describe (variable->initial.type));

      gw_field_suggest (field, variable->name, explanation);
    }
}

/* The project's other behaviours, as plain references or as calls that run them. */
static void
suggest_behaviours (GwField *field, GwDocument *document, gboolean as_calls)
{
  GwContext *context = gw_document_get_context (document);
  g_autoptr (GPtrArray) files =
      gw_context_list_files (context, gw_context_get_project_folder (context), NULL);

  for (guint i = 0; files != NULL && i < files->len; i++)
    {
      const GwProjectFile *file = files->pdata[i];
      g_autofree char *reference = NULL;

      if (file->kind != GW_FILE_BEHAVIOUR ||
          g_str_equal (file->path, gw_document_get_path (document)))
        continue;

      reference = gw_document_refer_to (document, file->path);
      if (as_calls)
        {
          GwValue text = gw_value_string (reference);
          g_autofree char *quoted = gw_expr_quote (&text);
          g_autofree char *call = g_strdup_printf ("run(%s)", quoted);

          gw_field_suggest (field, call, _ ("Runs that behaviour"));
        }
      else
        gw_field_suggest (field, reference, NULL);
    }
}

/* The words in all attributes of that type below `top`, once each, in document order. */
static void
suggest_words (GwField *field, const GwNode *top, GwAttributeType type)
{
  const GwDescription *description = gw_document_get_description (gw_node_get_document (top));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  GW_FOR_EACH_DESCENDANT (node, top)
    {
      const GwKindSpec *kind = gw_description_find_kind (description, node);

      if (kind == NULL || (type == GW_ATTRIBUTE_ID && kind->role != GW_ROLE_NODE))
        continue;
      for (const GwAttributeSpec *spec = kind->attributes; spec && spec->label != NULL; spec++)
        {
          g_auto (GStrv) words =
              gw_described_split_ids (spec->type == type ? gw_attribute_get (spec, node) : NULL);

          for (GStrv word = words; *word != NULL; word++)
            if (g_hash_table_add (seen, g_strdup (*word)))
              gw_field_suggest (field, *word, NULL);
        }
    }
}

static void
suggest_from_scope (GwField *field, GwDocument *document, GwAttributeType type)
{
  g_autoptr (GwScope) scope = gw_document_make_scope (document);

  if (type == GW_ATTRIBUTE_ACTION)
    {
      suggest_functions (field, document, scope, GW_FUNCTION_ACTION);
      suggest_behaviours (field, document, TRUE);
    }
  else
    suggest_variables (field, scope);

  if (type == GW_ATTRIBUTE_ACTION || type == GW_ATTRIBUTE_EFFECTS)
    suggest_functions (field, document, scope, GW_FUNCTION_EFFECT);
  if (type != GW_ATTRIBUTE_ACTION && type != GW_ATTRIBUTE_VARIABLE)
    suggest_functions (field, document, scope, GW_FUNCTION_SENSE);
}

gboolean
gw_attribute_has_suggestions (const GwAttributeSpec *attribute)
{
  switch (attribute->type)
    {
    case GW_ATTRIBUTE_TEXT:
    case GW_ATTRIBUTE_ID:
    case GW_ATTRIBUTE_NUMBER:
    case GW_ATTRIBUTE_BOOLEAN:
    case GW_ATTRIBUTE_CHOICE:
      return FALSE;
    default:
      return TRUE;
    }
}

void
gw_suggest_for_attribute (GwField *field, const GwAttributeSpec *attribute, GwNode *node)
{
  GwDocument *document = gw_node_get_document (node);
  GwNode *root = gw_document_get_root (document);

  if (attribute->type == GW_ATTRIBUTE_NODES)
    suggest_words (field, attribute->use == GW_USE_INITIAL ? node : root, GW_ATTRIBUTE_ID);
  else if (attribute->type == GW_ATTRIBUTE_EVENT)
    suggest_words (field, root, GW_ATTRIBUTE_EVENT);
  else if (attribute->type == GW_ATTRIBUTE_FILE)
    suggest_behaviours (field, document, FALSE);
  else
    suggest_from_scope (field, document, attribute->type);
}
