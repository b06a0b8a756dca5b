#include "gw-evolve-names.h"

#include <glib/gi18n-lib.h>

#include "expr/gw-outline.h"
#include "expr/gw-scope.h"
#include "gw-evolution.h"
#include "gw-evolve-wording.h"
#include "kit/gw-project-files.h"
#include "project/gw-project.h"

char *
gw_evolve_get_stem (const char *path)
{
  char *name = g_path_get_basename (path);

  name[1 + strcspn (name + 1, ".")] = '\0';
  return name;
}

static GwNode *
find_named (const GwNode *root, const char *name)
{
  GW_FOR_EACH_CHILD (child, root, NULL)
    if (g_strcmp0 (gw_node_get (child, "name"), name) == 0)
      return child;
  return NULL;
}

GwNode *
gw_evolve_add_named (GwNode *root, const char *element, const char *stem)
{
  g_autofree char *tidy = g_strdelimit (g_strdup (stem), " -", '_');
  const char *base = g_utf8_validate (tidy, -1, NULL) && gw_expr_is_name (tidy) ? tidy : element;
  g_autoptr (GString) name = g_string_new (base);
  GwNode *node;

  for (guint number = 2; find_named (root, name->str) != NULL; number++)
    g_string_printf (name, "%s%u", base, number);
  node = gw_node_add (root, element, NULL);
  gw_node_set (node, "name", name->str);
  return node;
}

static void
rename_in_fitness (GwNode *root, const char *from, const char *to)
{
  const char *text = gw_node_get (root, "fitness");
  g_autoptr (GwOutline) outline = gw_outline_new (text, -1);
  g_autoptr (GString) renamed = g_string_new (text);

  for (guint i = outline->n_words; i-- > 0;)
    {
      const GwToken *token = &outline->words[i].token;
      g_autofree char *word = token->kind == GW_TOKEN_NAME ? gw_outline_spell (outline, i) : NULL;

      if (g_strcmp0 (word, from) != 0)
        continue;
      g_string_erase (renamed, token->start, token->end - token->start);
      g_string_insert (renamed, token->start, to);
    }
  gw_node_set (root, "fitness", renamed->str);
}

static gboolean
rename_part (GwWorkspace *workspace, GwNode *node, const char *typed, GError **error)
{
  GwHistory *history = gw_workspace_get_history (workspace);
  GwNode *root = gw_document_get_root (gw_node_get_document (node));
  g_autofree char *name = g_strdelimit (g_strstrip (g_strdup (typed)), " ", '_');
  const char *former = gw_node_get (node, "name");

  if (g_strcmp0 (name, former) == 0)
    return TRUE;
  if (!gw_expr_is_name (name))
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                           _ ("A name starts with a letter, and has only letters, digits and _"));
      return FALSE;
    }
  if (find_named (root, name) != NULL)
    {
      g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("The name “%s” is taken"), name);
      return FALSE;
    }

  gw_history_begin (history, _ ("Rename"));
  if (former != NULL && gw_node_get (root, "fitness") != NULL)
    rename_in_fitness (root, former, name);
  gw_node_set (node, "name", name);
  gw_history_commit (history);
  return TRUE;
}

const GwNaming gw_evolve_namings[] = { { "name", rename_part }, { 0 } };

static void
offer_parts (GwNameOffer *offer, const GwNode *root)
{
  GW_FOR_EACH_CHILD (child, root, NULL)
    {
      const GwKindSpec *kind = gw_description_find_kind (&gw_evolution_description, child);
      const char *name = gw_node_get (child, "name");
      g_autofree char *summary = kind != NULL && name != NULL ? gw_evolve_word_part (child) : NULL;

      if (summary != NULL)
        gw_name_offer_add (offer, _ ("This Evolution"), name, name, summary);
    }
}

static void
offer_functions (GwNameOffer *offer, GwContext *context)
{
  g_autoptr (GwScope) maths = gw_scope_new (context);

  for (const GwFunction *fold = gw_formula_folds; fold->name != NULL; fold++)
    gw_name_offer_add_function (offer, _ ("Lists"), fold);
  for (guint i = 0; i < gw_scope_get_n_functions (maths); i++)
    gw_name_offer_add_function (offer, _ (gw_scope_get_function_group (maths, i)),
                                gw_scope_get_function (maths, i));
}

static void
offer_files (GwNameOffer *offer, GwDocument *document, GwFileKind kind)
{
  g_autoptr (GPtrArray) paths = gw_list_project_files (gw_document_get_context (document), kind);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *reference = gw_document_refer_to (document, paths->pdata[i]);

      gw_name_offer_add (offer, NULL, reference, reference, NULL);
    }
}

gboolean
gw_evolve_offer_names (GwNameOffer *offer, const GwSite *site, const char *before)
{
  gboolean is_measure = gw_node_is (site->node, "measure");

  if (gw_node_get_parent (site->node) == NULL)
    {
      offer_parts (offer, site->node);
      offer_functions (offer, gw_workspace_get_context (site->workspace));
      return TRUE;
    }
  if (site->attribute->type != GW_ATTRIBUTE_FILE || gw_node_is (site->node, "tune"))
    return FALSE;
  if (before == NULL)
    offer_files (offer, gw_node_get_document (site->node),
                 is_measure ? GW_FILE_SCENARIO : GW_FILE_TABLE);
  return TRUE;
}
