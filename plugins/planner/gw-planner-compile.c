/* Joins a model to an agent: where its facts come from, and what its steps do. */

#include "gw-planner-agent.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  GwCompiler *compiler;
  const GwPlanModel *model;
  const GwNode *node;
  guint n_parameters;
  const GwPlanParameter *parameters;
} Site;

static guint
find_used (const Site *site, const char *text)
{
  guint used = 0;

  for (guint i = 0; i < site->n_parameters; i++)
    {
      g_autofree char *renamed = gw_expr_rename (text, site->parameters[i].name, "");

      used |= (guint) (renamed != NULL) << i;
    }
  return used;
}

/* `text` with the parameters' values written in. The first parameter runs fastest. */
static char *
fill_in (const Site *site, const char *text, guint used, guint variant)
{
  char *filled = g_strdup (text);

  for (guint i = 0; i < site->n_parameters; i++)
    if (used >> i & 1)
      {
        const GwPlanType *type = &site->parameters[i].type;
        guint count = gw_plan_type_count (type);
        GwValue value = gw_plan_value_export (site->model, type,
                                              gw_plan_type_get_value (type, variant % count));
        g_autofree char *quoted = gw_expr_quote (&value);
        g_autofree char *operand =
            *quoted == '-' ? g_strdup_printf ("(%s)", quoted) : g_strdup (quoted);
        char *next = gw_expr_rename (filled, site->parameters[i].name, operand);

        variant /= count;
        if (next != NULL)
          {
            g_free (filled);
            filled = next;
          }
      }
  return filled;
}

static GwPlanVariants
compile_variants (const Site *site,
                  const char *attribute,
                  GwSyntax syntax,
                  const GwVariable *wanted)
{
  const char *text = gw_node_get (site->node, attribute);
  GwPlanVariants variants = { 0 };
  double count = 1;

  if (text == NULL)
    return variants;

  variants.used = find_used (site, text);
  for (guint i = 0; i < site->n_parameters; i++)
    if (variants.used >> i & 1)
      count *= gw_plan_type_count (&site->parameters[i].type);
  if (count > GW_PLAN_MAX_VARIANTS)
    {
      gw_problems_add (gw_compiler_get_problems (site->compiler), GW_SEVERITY_ERROR, site->node,
                       attribute, _ ("the parameters named here have more than %d combinations"),
                       GW_PLAN_MAX_VARIANTS);
      return variants;
    }

  variants.copies = g_ptr_array_new ();
  for (guint i = 0; i < (guint) count; i++)
    {
      g_autofree char *filled = fill_in (site, text, variants.used, i);
      gconstpointer copy;

      if (syntax == GW_SYNTAX_ACTION)
        copy = gw_compiler_action_text (site->compiler, site->node, attribute, filled);
      else
        copy = gw_compiler_text (site->compiler, site->node, attribute, filled, syntax, wanted);
      if (copy == NULL)
        {
          g_clear_pointer (&variants.copies, g_ptr_array_unref);
          break;
        }
      g_ptr_array_add (variants.copies, (gpointer) copy);
    }
  return variants;
}

gconstpointer
gw_plan_variants_pick (const GwPlanVariants *variants,
                       const GwPlanParameter *parameters,
                       const GwPlanValue *arguments)
{
  guint variant = 0;
  guint stride = 1;

  if (variants->copies == NULL)
    return NULL;
  for (guint i = 0; variants->used >> i != 0; i++)
    if (variants->used >> i & 1)
      {
        variant += stride * (guint) gw_plan_type_find_value (&parameters[i].type, arguments[i]);
        stride *= gw_plan_type_count (&parameters[i].type);
      }
  return g_ptr_array_index (variants->copies, variant);
}

static GwPlanSource
compile_source (GwCompiler *compiler, const GwPlanModel *model, const GwPlanFact *fact)
{
  static const GwType types[] = { [GW_PLAN_BOOLEAN] = GW_TYPE_BOOLEAN,
                                  [GW_PLAN_INTEGER] = GW_TYPE_NUMBER,
                                  [GW_PLAN_ENUMERATION] = GW_TYPE_STRING };
  const GwScope *scope = gw_compiler_get_scope (compiler);
  Site site = { compiler, model, fact->node, fact->n_parameters, fact->parameters };
  GwVariable wanted = { .initial.type = types[fact->type.kind] };
  GwPlanSource source = { .variable = -1 };
  GwType type;

  if (fact->type.kind == GW_PLAN_ENUMERATION)
    wanted.choices = fact->type.set->value_names;
  source.from = compile_variants (&site, "from", GW_SYNTAX_VALUE, &wanted);
  if (source.from.copies == NULL && fact->n_parameters == 0)
    source.variable = gw_scope_find_variable (scope, fact->name);
  if (source.variable < 0)
    return source;

  type = gw_scope_get_variable (scope, source.variable)->initial.type;
  if (type != wanted.initial.type)
    gw_problems_add (gw_compiler_get_problems (compiler), GW_SEVERITY_ERROR, fact->node, "type",
                     /* Translators: the second and the last are types, such as "a number". */
                     _ ("the fact “%s” is %s, but the variable of that name is %s"), fact->name,
                     gw_type_describe (wanted.initial.type), gw_type_describe (type));
  return source;
}

static const char *
keep_condition (GwCompiler *compiler, const GwNode *node)
{
  const char *text = gw_node_get (node, "when");

  return gw_context_intern (gw_compiler_get_context (compiler), text != NULL ? text : "");
}

static GwPlanDeed
compile_deed (GwCompiler *compiler, const GwPlanModel *model, const GwPlanOperator *op)
{
  Site site = { compiler, model, op->node, op->n_parameters, op->parameters };
  GwPlanDeed deed = { gw_compiler_add_part (compiler, op->node),
                      keep_condition (compiler, op->node) };

  deed.action = compile_variants (&site, "do", GW_SYNTAX_ACTION, NULL);
  deed.then = compile_variants (&site, "then", GW_SYNTAX_EFFECTS, NULL);
  return deed;
}

static GwPlanWish
compile_wish (GwCompiler *compiler, const GwPlanGoal *goal)
{
  GwPlanWish wish = { gw_compiler_add_part (compiler, goal->node),
                      keep_condition (compiler, goal->node) };

  wish.urgency = gw_compiler_value (compiler, goal->node, "urgency",
                                    &(GwVariable){ .initial.type = GW_TYPE_NUMBER });
  return wish;
}

/* An export may leave these out, or rewrite them, and no plan depends on them. */
static gboolean
is_beside_plans (const char *attribute)
{
  return g_str_has_prefix (attribute, "xmlns") || g_str_equal (attribute, "do") ||
         (g_str_has_prefix (attribute, "gw:") && !g_str_equal (attribute, "gw:off"));
}

/* Of the attributes alone, so that line ends and comments do not reach a world's hash. */
static guint32
find_edition (const GwNode *root)
{
  guint32 edition = 0;

  for (const GwNode *node = root; node != NULL; node = gw_node_get_following (node, root))
    for (guint i = 0; i < gw_node_get_n_attributes (node); i++)
      {
        const char *name = gw_node_get_attribute_name (node, i);

        if (!is_beside_plans (name))
          edition = (edition * 31 + g_str_hash (name)) * 31 + g_str_hash (gw_node_get (node, name));
      }
  return edition;
}

gpointer
gw_plan_program_compile (GwCompiler *compiler)
{
  const GwNode *root = gw_compiler_get_root (compiler);
  GwPlanProgram *program = g_new0 (GwPlanProgram, 1);
  GwPlanModel *model = gw_plan_model_read (root, gw_compiler_get_problems (compiler));

  gw_compiler_declare_variables (compiler);
  program->model = model;
  program->start = gw_plan_state_new (model, 0);
  program->finder = gw_scope_get_finder (gw_compiler_get_scope (compiler));
  program->locator = gw_scope_get_locator (gw_compiler_get_scope (compiler));
  program->budget = (guint) CLAMP (gw_node_get_number (root, "budget", GW_PLAN_DEFAULT_BUDGET), 1,
                                   GW_PLAN_MAX_LIMIT);
  program->retry = gw_node_get_number (root, "retry", GW_PLAN_DEFAULT_RETRY);
  program->edition = find_edition (root);

  program->sources = g_new0 (GwPlanSource, model->n_facts);
  for (guint i = 0; i < model->n_facts; i++)
    program->sources[i] = compile_source (compiler, model, &model->facts[i]);
  program->wishes = g_new0 (GwPlanWish, model->n_goals);
  for (guint i = 0; i < model->n_goals; i++)
    program->wishes[i] = compile_wish (compiler, &model->goals[i]);
  program->deeds = g_new0 (GwPlanDeed, model->n_operators);
  for (guint i = 0; i < model->n_operators; i++)
    program->deeds[i] = compile_deed (compiler, model, &model->operators[i]);
  return program;
}

void
gw_plan_program_free (gpointer data)
{
  GwPlanProgram *program = data;

  for (guint i = 0; i < program->model->n_facts; i++)
    g_clear_pointer (&program->sources[i].from.copies, g_ptr_array_unref);
  for (guint i = 0; i < program->model->n_operators; i++)
    {
      g_clear_pointer (&program->deeds[i].action.copies, g_ptr_array_unref);
      g_clear_pointer (&program->deeds[i].then.copies, g_ptr_array_unref);
    }
  g_free (program->sources);
  g_free (program->deeds);
  g_free (program->wishes);
  g_free (program->start);
  gw_plan_model_unref (program->model);
  g_free (program);
}
