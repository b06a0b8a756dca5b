#include <glib/gi18n-lib.h>
#include <gridwit/checks.h>
#include <string.h>

#include "plugin/gw-described.h"

static void
warn_of_element (const GwKindSpec *parent, const GwNode *node, GwProblems *problems)
{
  GwSpelling spelling = { .typed = gw_node_get_name (node) };

  for (guint i = 0; parent != NULL && parent->children != NULL && parent->children[i] != NULL; i++)
    gw_spelling_offer (&spelling, parent->children[i]);

  g_autofree char *message = gw_spelling_explain (
      &spelling, _ ("<%s> means nothing here, and is ignored"), spelling.typed);

  gw_problems_add (problems, GW_SEVERITY_WARNING, node, NULL, "%s", message);
}

static gboolean
is_known_attribute (const GwKindSpec *kind, const char *name)
{
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    if (g_strcmp0 (attribute->name, name) == 0)
      return TRUE;
  return strchr (name, ':') != NULL || g_str_equal (name, "xmlns") ||
         (kind->role == GW_ROLE_ROOT && g_str_equal (name, "version"));
}

static void
warn_of_attributes (const GwKindSpec *kind, const GwNode *node, GwProblems *problems)
{
  for (guint i = 0; i < gw_node_get_n_attributes (node); i++)
    {
      GwSpelling spelling = { .typed = gw_node_get_attribute_name (node, i) };

      if (is_known_attribute (kind, spelling.typed))
        continue;
      GW_FOR_EACH_ATTRIBUTE (attribute, kind)
        if (attribute->name != NULL)
          gw_spelling_offer (&spelling, attribute->name);

      g_autofree char *message = gw_spelling_explain (
          &spelling, _ ("the attribute “%s” means nothing here, and is ignored"), spelling.typed);

      gw_problems_add (problems, GW_SEVERITY_WARNING, node, NULL, "%s", message);
    }
}

void
gw_description_warn_of_unknown (const GwDescription *description,
                                const GwNode *root,
                                GwProblems *problems)
{
  const GwKindSpec *kind = gw_description_find_kind (description, root);
  const char *variables =
      kind != NULL && kind->role == GW_ROLE_ROOT && description->variables != NULL
          ? description->variables->container
          : NULL;

  if (kind != NULL)
    warn_of_attributes (kind, root, problems);
  GW_FOR_EACH_CHILD (child, root, NULL)
    {
      const char *name = gw_node_get_name (child);

      if (strchr (name, ':') != NULL || gw_node_is_off (child) || g_strcmp0 (name, variables) == 0)
        continue;
      if (gw_description_find_kind (description, child) != NULL)
        gw_description_warn_of_unknown (description, child, problems);
      else
        warn_of_element (kind, child, problems);
    }
}

int
gw_compiler_variable (GwCompiler *compiler, const GwNode *node, const char *attribute)
{
  const GwScope *scope = gw_compiler_get_scope (compiler);
  g_autofree char *name = g_strdup (gw_node_get (node, attribute));

  if (name == NULL || *g_strstrip (name) == '\0')
    return -1;

  int slot = gw_scope_find_variable (scope, name);
  GwSpelling spelling = { .typed = name };

  if (slot >= 0)
    return slot;
  for (guint i = 0; i < gw_scope_get_n_variables (scope); i++)
    gw_spelling_offer (&spelling, gw_scope_get_variable (scope, i)->name);

  g_autofree char *message = gw_spelling_explain (&spelling, _ ("there is no variable “%s”"), name);

  gw_problems_add (gw_compiler_get_problems (compiler), GW_SEVERITY_ERROR, node, attribute, "%s",
                   message);
  return -1;
}
