/* The set of breakpoints, and their texts. */

#include "play/gw-breakpoints-private.h"

#include "world/gw-world-private.h"

#include <glib/gi18n-lib.h>

static void
init_text (GwBreakText *self, const char *text)
{
  g_autofree char *bare = text != NULL ? g_strstrip (g_strdup (text)) : NULL;

  self->text = bare != NULL && *bare != '\0' ? g_steal_pointer (&bare) : NULL;
  self->queries = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) gw_program_unref,
                                         (GDestroyNotify) gw_query_free);
}

static void
clear_text (GwBreakText *self)
{
  g_free (self->text);
  g_free (self->problem);
  g_hash_table_unref (self->queries);
}

void
gw_break_text_reset (GwBreakText *self)
{
  g_hash_table_remove_all (self->queries);
  g_clear_pointer (&self->problem, g_free);
  self->has_compiled = FALSE;
}

GwQuery *
gw_break_text_get_query (GwBreakText *self, const GwAgent *agent)
{
  g_autoptr (GError) error = NULL;
  gpointer query = NULL;

  if (self->text == NULL ||
      g_hash_table_lookup_extended (self->queries, agent->program, NULL, &query))
    return query;

  query = gw_query_new (agent->program, self->text, &error);
  g_hash_table_insert (self->queries, gw_program_ref (agent->program), query);
  self->has_compiled |= query != NULL;
  if (query == NULL && self->problem == NULL)
    self->problem = g_strdup (error->message);
  return query;
}

static GwBreak *
break_new (const GwBreakpoint *breakpoint, guint id)
{
  GwBreak *self = g_new0 (GwBreak, 1);

  init_text (&self->expression, breakpoint->expression);
  init_text (&self->guard, breakpoint->guard);
  self->breakpoint = *breakpoint;
  self->breakpoint.node = gw_node_get_original (breakpoint->node);
  self->breakpoint.expression = self->expression.text;
  self->breakpoint.guard = self->guard.text;
  self->breakpoint.id = id;
  self->true_for = g_hash_table_new (NULL, NULL);
  self->tested_for = g_hash_table_new (NULL, NULL);
  return self;
}

static void
break_free (gpointer data)
{
  GwBreak *self = data;

  clear_text (&self->expression);
  clear_text (&self->guard);
  g_hash_table_unref (self->true_for);
  g_hash_table_unref (self->tested_for);
  g_free (self);
}

static void
clear_hit (gpointer hit)
{
  g_free (((GwHit *) hit)->text);
}

static void
release_hit (gpointer hit)
{
  g_rc_box_release_full (hit, clear_hit);
}

GwBreakpoints *
gw_breakpoints_new (void)
{
  GwBreakpoints *self = g_new0 (GwBreakpoints, 1);

  self->breaks = g_ptr_array_new_with_free_func (break_free);
  self->hits = g_ptr_array_new_with_free_func (release_hit);
  self->history = g_ptr_array_new_with_free_func (release_hit);
  return self;
}

void
gw_breakpoints_free (GwBreakpoints *self)
{
  if (self == NULL)
    return;
  gw_breakpoints_attach (self, NULL);
  g_ptr_array_unref (self->breaks);
  g_ptr_array_unref (self->hits);
  g_ptr_array_unref (self->history);
  g_free (self);
}

guint
gw_breakpoints_add (GwBreakpoints *self, const GwBreakpoint *breakpoint)
{
  g_return_val_if_fail ((breakpoint->node != NULL) == (breakpoint->kind != GW_BREAK_ON_EXPRESSION),
                        0);

  g_ptr_array_add (self->breaks, break_new (breakpoint, ++self->last_id));
  return self->last_id;
}

static int
find_index (const GwBreakpoints *self, guint id)
{
  for (guint i = 0; i < self->breaks->len; i++)
    if (gw_breakpoints_get (self, i)->id == id)
      return (int) i;
  return -1;
}

void
gw_breakpoints_change (GwBreakpoints *self, const GwBreakpoint *breakpoint)
{
  int index = find_index (self, breakpoint->id);
  GwBreak *old;

  g_return_if_fail (index >= 0);

  old = self->breaks->pdata[index];
  self->breaks->pdata[index] = break_new (breakpoint, breakpoint->id);
  break_free (old);
}

void
gw_breakpoints_remove (GwBreakpoints *self, guint id)
{
  if (find_index (self, id) >= 0)
    g_ptr_array_remove_index (self->breaks, find_index (self, id));
}

guint
gw_breakpoints_get_n (const GwBreakpoints *self)
{
  return self->breaks->len;
}

const GwBreakpoint *
gw_breakpoints_get (const GwBreakpoints *self, guint index)
{
  g_return_val_if_fail (index < self->breaks->len, NULL);

  return &((const GwBreak *) self->breaks->pdata[index])->breakpoint;
}

const GwBreakpoint *
gw_breakpoints_find (const GwBreakpoints *self, guint id)
{
  int index = find_index (self, id);

  return index >= 0 ? gw_breakpoints_get (self, index) : NULL;
}

const GwBreakpoint *
gw_breakpoints_find_node (const GwBreakpoints *self, GwBreakKind kind, const GwNode *node)
{
  for (guint i = 0; i < self->breaks->len; i++)
    {
      const GwBreakpoint *breakpoint = gw_breakpoints_get (self, i);

      if (breakpoint->kind == kind && breakpoint->node == gw_node_get_original (node))
        return breakpoint;
    }
  return NULL;
}

gboolean
gw_breakpoint_check (const GwWorld *world, GwObjectId object, const char *text, GError **error)
{
  GwBreakText checked = { 0 };
  gboolean is_sound = FALSE;

  init_text (&checked, text);
  GW_FOR_EACH_BODY (body, world)
    if (!is_sound && body->agent != NULL && (object == 0 || object == body->id))
      is_sound = gw_break_text_get_query (&checked, body->agent) != NULL;

  if (checked.text == NULL)
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, _ ("the expression is empty"));
  else if (!is_sound)
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                         checked.problem != NULL ? checked.problem
                                                 : _ ("there is no agent to ask"));
  clear_text (&checked);
  return is_sound;
}

const char *
gw_breakpoints_get_problem (const GwBreakpoints *self, guint id)
{
  int index = find_index (self, id);
  const GwBreak *found = index >= 0 ? self->breaks->pdata[index] : NULL;

  if (found != NULL && !found->expression.has_compiled && found->expression.problem != NULL)
    return found->expression.problem;
  return found != NULL && !found->guard.has_compiled ? found->guard.problem : NULL;
}
