#include "kit/forms/gw-declaration.h"

#include <glib/gi18n-lib.h>

#include "behaviour/gw-program.h"
#include "plugin/gw-described.h"
#include "project/gw-name-uses.h"

static const GwVariablesSpec *
get_spec (const GwNode *declaration)
{
  return gw_document_get_variables_spec (gw_node_get_document (declaration));
}

static GwContext *
get_context (const GwNode *declaration)
{
  return gw_document_get_context (gw_node_get_document (declaration));
}

static GwType
get_value_type (const char *type)
{
  return g_str_equal (type, GW_DECLARATION_CHOICE) ? GW_TYPE_STRING : gw_type_from_name (type);
}

static const char *
get_source (const GwNode *declaration)
{
  const char *source = gw_node_get (declaration, get_spec (declaration)->value);

  return source != NULL ? source : gw_node_get (declaration, NULL);
}

static void
store_source (GwNode *declaration, const char *source)
{
  if (gw_node_get (declaration, NULL) != NULL)
    gw_node_set (declaration, NULL, NULL);
  gw_node_set (declaration, get_spec (declaration)->value, source);
}

static void
store_value (GwNode *declaration, const GwValue *value)
{
  g_autofree char *source = gw_expr_quote (value);

  store_source (declaration, source);
}

static void
store_type (GwNode *declaration, GwType type)
{
  const GwVariablesSpec *spec = get_spec (declaration);

  if (spec->type != NULL)
    gw_node_set (declaration, spec->type, gw_type_get_name (type));
}

static gboolean
is_taken (const GwScope *scope, const GwNode *container, const char *name)
{
  const GwVariablesSpec *spec = get_spec (container);

  /* A declaration with an error is not in the scope. */
  GW_FOR_EACH_CHILD (other, container, spec->element)
    if (g_strcmp0 (gw_node_get (other, spec->name), name) == 0)
      return TRUE;
  return gw_scope_find_variable (scope, name) >= 0;
}

GwNode *
gw_declaration_add (GwDocument *document)
{
  GwNode *root = gw_document_get_root (document);
  const GwVariablesSpec *spec = get_spec (root);
  GwNode *container = gw_node_get_child (root, spec->container);
  g_autoptr (GwScope) scope = gw_document_make_scope (document);
  g_autoptr (GString) name = g_string_new ("variable");
  GwValue zero = gw_value_zero (GW_TYPE_NUMBER);
  GwNode *declaration;

  if (container == NULL)
    container = gw_node_add (root, spec->container, gw_node_get_child (root, NULL));
  for (guint number = 2; is_taken (scope, container, name->str); number++)
    g_string_printf (name, "variable%u", number);

  declaration = gw_node_add (container, spec->element, NULL);
  gw_node_set (declaration, spec->name, name->str);
  store_value (declaration, &zero);
  return declaration;
}

void
gw_declaration_remove (GwNode *declaration)
{
  GwNode *container = gw_node_get_parent (declaration);

  gw_node_remove (declaration);
  if (gw_node_get_child (container, NULL) == NULL && gw_node_get_n_attributes (container) == 0)
    gw_node_remove (container);
}

const char *
gw_declaration_get_type (const GwNode *declaration, const GwScope *scope)
{
  const GwVariablesSpec *spec = get_spec (declaration);
  const char *name = gw_node_get (declaration, spec->name);
  const char *declared = spec->type != NULL ? gw_node_get (declaration, spec->type) : NULL;
  const char *source = get_source (declaration);
  int slot = name != NULL ? gw_scope_find_variable (scope, name) : -1;
  g_autoptr (GwExpr) value =
      source != NULL ? gw_expr_compile (scope, source, GW_SYNTAX_CONSTANT, NULL, NULL) : NULL;

  if (spec->choices != NULL && gw_node_get (declaration, spec->choices) != NULL)
    return GW_DECLARATION_CHOICE;
  if (gw_node_has_foreign_code (declaration))
    return value != NULL ? gw_type_get_name (gw_expr_get_type (value)) : GW_DECLARATION_CODE;
  if (declared != NULL && gw_type_from_name (declared) != GW_TYPE_NONE)
    return gw_type_get_name (gw_type_from_name (declared));
  if (value != NULL)
    return gw_type_get_name (gw_expr_get_type (value));
  return gw_type_get_name (slot >= 0 ? gw_scope_get_variable (scope, slot)->initial.type
                                     : GW_TYPE_NUMBER);
}

void
gw_declaration_set_type (GwNode *declaration, const char *type)
{
  const GwVariablesSpec *spec = get_spec (declaration);
  g_autofree char *text = gw_declaration_get_value (declaration);
  GwType value_type = get_value_type (type);
  GwValue value;

  /* The 0 of a new variable would make an odd text. */
  if (g_str_equal (text, "0") ||
      !gw_value_parse (get_context (declaration), value_type, text, &value, NULL))
    value = gw_value_zero (value_type);
  store_value (declaration, &value);
  store_type (declaration, value_type);

  if (g_str_equal (type, GW_DECLARATION_CHOICE))
    gw_declaration_set_choices (declaration, gw_expr_is_name (text) ? text : "first second", NULL);
  else if (spec->choices != NULL)
    gw_node_set (declaration, spec->choices, NULL);
}

char *
gw_declaration_get_value (const GwNode *declaration)
{
  const char *source = get_source (declaration);
  g_autoptr (GwScope) scope = gw_scope_new (get_context (declaration));
  g_autoptr (GwExpr) expr =
      source != NULL ? gw_expr_compile (scope, source, GW_SYNTAX_CONSTANT, NULL, NULL) : NULL;
  GwValue value;

  if (expr != NULL && gw_expr_get_constant (expr, &value))
    {
      char x[G_ASCII_DTOSTR_BUF_SIZE];
      char y[G_ASCII_DTOSTR_BUF_SIZE];

      if (value.type == GW_TYPE_STRING)
        return g_strdup (value.as.string);
      if (value.type == GW_TYPE_POINT)
        return g_strdup_printf ("%s, %s", gw_format_number (x, value.as.point.x),
                                gw_format_number (y, value.as.point.y));
    }
  return g_strdup (source != NULL ? source : "");
}

void
gw_declaration_set_value (GwNode *declaration, const char *type, const char *text)
{
  GwType value_type = get_value_type (type);
  GwValue value = gw_value_zero (value_type);

  if (g_str_equal (type, GW_DECLARATION_CODE))
    store_source (declaration, *text != '\0' ? text : NULL);
  else if (*text == '\0' ||
           gw_value_parse (get_context (declaration), value_type, text, &value, NULL))
    store_value (declaration, &value);
  else
    {
      /* Else a slip in the value would change the type, rather than be reported. */
      if (!gw_node_has_foreign_code (declaration))
        store_type (declaration, value_type);
      store_source (declaration, text);
    }
}

gboolean
gw_declaration_set_choices (GwNode *declaration, const char *text, GError **error)
{
  g_autofree char *spaced = g_strdelimit (g_strdup (text), ",;", ' ');
  g_auto (GStrv) choices = gw_described_split_ids (spaced);
  g_autofree char *joined = g_strjoinv (" ", choices);
  g_autofree char *value = gw_declaration_get_value (declaration);

  if (choices[0] == NULL)
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, _ ("Type at least one choice"));
      return FALSE;
    }

  gw_node_set (declaration, get_spec (declaration)->choices, joined);
  if (!g_strv_contains ((const char *const *) choices, value))
    gw_declaration_set_value (declaration, GW_DECLARATION_CHOICE, choices[0]);
  return TRUE;
}
