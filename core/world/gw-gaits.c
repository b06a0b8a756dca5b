#include "world/gw-gaits.h"

#include <string.h>

#include "behaviour/gw-behaviour-private.h"
#include "expr/gw-scope.h"
#include "project/gw-name-uses.h"
#include "world/motion/gw-actions.h"

struct GwGaits
{
  GHashTable *by_program;
};

static void
gait_free (gpointer data)
{
  GwGait *gait = data;

  g_ptr_array_unref (gait->routes);
  g_free (gait);
}

GwGaits *
gw_gaits_new (void)
{
  GwGaits *self = g_new (GwGaits, 1);

  self->by_program = g_hash_table_new_full (NULL, NULL, NULL, gait_free);
  return self;
}

void
gw_gaits_free (GwGaits *self)
{
  g_hash_table_unref (self->by_program);
  g_free (self);
}

/* What follows a name in its value, without spaces before it. */
static const char *
get_rest (const GwNameUse *use)
{
  const char *rest = gw_node_get (use->holder, use->attribute) + use->end;

  return rest + strspn (rest, " ");
}

static void
add_route (GwGait *gait, const char *name)
{
  if (!g_ptr_array_find_with_equal_func (gait->routes, name, g_str_equal, NULL))
    g_ptr_array_add (gait->routes, g_strdup (name));
}

/* `next` is the name after it, or NULL. Only a route that is named outright can be known. */
static void
read_patrol (GwGait *gait, const GwProgram *program, const GwNameUse *use, const GwNameUse *next)
{
  const char *rest = get_rest (use);
  const char *inside = *rest == '(' ? rest + 1 + strspn (rest + 1, " ") : ")";

  if (*inside == ')')
    gait->patrols = TRUE;
  else if (next != NULL && next->holder == use->holder &&
           gw_node_get (next->holder, next->attribute) + next->start == inside &&
           *get_rest (next) == ')' &&
           (next->quoted || gw_program_find_variable (program, next->name) < 0))
    add_route (gait, next->name);
}

static void
read_patrol_node (GwGait *gait, const GwProgram *program, const GwNode *node)
{
  const char *route = gw_node_get (node, "route");

  if (route == NULL)
    gait->patrols = TRUE;
  else if (gw_expr_is_name (route) && gw_program_find_variable (program, route) < 0)
    add_route (gait, route);
}

static void
read_program (GwGait *gait, const GwProgram *program)
{
  g_autoptr (GArray) uses =
      gw_document_list_names (program->document, gw_document_get_description (program->document));

  for (guint i = 0; i < uses->len; i++)
    {
      const GwNameUse *use = &g_array_index (uses, GwNameUse, i);
      gboolean is_call = use->kind == GW_NAME_FUNCTION ||
                         (use->kind == GW_NAME_VARIABLE && *get_rest (use) == '(');
      const GwFunction *function =
          is_call ? gw_scope_find_function (program->scope, use->name) : NULL;

      if (function == NULL || !gw_function_walks (function) || gw_name_use_is_off (use))
        continue;
      gait->walks = TRUE;
      if (g_str_equal (function->name, "patrol") && use->is_node)
        read_patrol_node (gait, program, use->holder);
      else if (g_str_equal (function->name, "patrol"))
        read_patrol (gait, program, use, i + 1 < uses->len ? use + 1 : NULL);
    }
}

const GwGait *
gw_gaits_get (GwGaits *self, const GwProgram *program)
{
  GwGait *gait = g_hash_table_lookup (self->by_program, program);

  if (gait != NULL)
    return gait;

  gait = g_new0 (GwGait, 1);
  gait->routes = g_ptr_array_new_with_free_func (g_free);
  g_hash_table_insert (self->by_program, (gpointer) program, gait);
  read_program (gait, program);
  for (guint i = 0; i < program->calls->len; i++)
    {
      const GwProgram *called = ((const GwCall *) program->calls->pdata[i])->program;
      const GwGait *inner = called != NULL ? gw_gaits_get (self, called) : NULL;

      if (inner == NULL)
        continue;
      gait->walks |= inner->walks;
      gait->patrols |= inner->patrols;
      for (guint j = 0; j < inner->routes->len; j++)
        add_route (gait, inner->routes->pdata[j]);
    }
  return gait;
}
