/* Checks a chart against SCXML's grammar, as far as the description does not already. */

#include "gw-fsm-builder.h"

#include <glib/gi18n-lib.h>

#define WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define STEPS "script", "send", "raise", "cancel", "assign", "if", "log", "foreach"
#define BLOCKS "onentry", "onexit"

typedef struct
{
  const char *element;
  const char *const *children;
  const char *const *attributes;
  gboolean holds_anything;
} Rule;

static const Rule rules[] = {
  { "scxml", WORDS ("state", "parallel", "final", "datamodel", "script"),
    WORDS ("initial", "name", "version", "datamodel", "binding") },
  { "state",
    WORDS (BLOCKS,
           "transition",
           "initial",
           "state",
           "parallel",
           "final",
           "history",
           "datamodel",
           "invoke"),
    WORDS ("id", "initial") },
  { "parallel", WORDS (BLOCKS, "transition", "state", "parallel", "history", "datamodel", "invoke"),
    WORDS ("id") },
  { "final", WORDS (BLOCKS, "donedata"), WORDS ("id") },
  { "history", WORDS ("transition"), WORDS ("id", "type") },
  { "initial", WORDS ("transition") },
  { "transition", WORDS (STEPS), WORDS ("event", "cond", "target", "type") },
  { "onentry", WORDS (STEPS) },
  { "onexit", WORDS (STEPS) },
  { "invoke", WORDS ("param", "finalize", "content"),
    WORDS ("id", "type", "src", "autoforward", "typeexpr", "srcexpr", "idlocation", "namelist") },
  { "datamodel", WORDS ("data") },
  { "data", NULL, WORDS ("id", "expr", "src"), TRUE },
  { "script", NULL, WORDS ("src") },
  { "assign", NULL, WORDS ("location", "expr"), TRUE },
  { "raise", NULL, WORDS ("event") },
  { "send", WORDS ("param", "content"),
    WORDS ("event",
           "target",
           "type",
           "id",
           "delay",
           "delayexpr",
           "eventexpr",
           "targetexpr",
           "typeexpr",
           "idlocation",
           "namelist") },
  { "cancel", NULL, WORDS ("sendid", "sendidexpr") },
  { "if", WORDS (STEPS, "elseif", "else"), WORDS ("cond") },
  { "elseif", NULL, WORDS ("cond") },
  { "else" },
  { "log", NULL, WORDS ("label", "expr") },
  { "content", NULL, WORDS ("expr"), TRUE },
  { "donedata", WORDS ("param", "content") },
  { "finalize", WORDS (STEPS) },
  { "foreach", WORDS (STEPS), WORDS ("array", "item", "index") },
  { "param", NULL, WORDS ("name", "expr", "location") },
};

static gboolean
is_among (const char *word, const char *const *words)
{
  return words != NULL && g_strv_contains (words, word);
}

static gboolean
is_foreign (const char *name)
{
  return strchr (name, ':') != NULL || g_str_equal (name, "xmlns");
}

static const Rule *
find_rule (const GwNode *node)
{
  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    if (gw_node_is (node, rules[i].element))
      return &rules[i];
  return NULL;
}

static GwSpelling
spell (const char *typed, const char *const *words)
{
  GwSpelling spelling = { typed };

  for (; words != NULL && *words != NULL; words++)
    gw_spelling_offer (&spelling, *words);
  return spelling;
}

static void
check_attribute (GwFsmBuilder *builder, const GwNode *node, const Rule *rule, const char *name)
{
  if (!is_foreign (name) && !is_among (name, rule->attributes))
    {
      GwSpelling spelling = spell (name, rule->attributes);
      g_autofree char *message =
          gw_spelling_explain (&spelling, _ ("“%s” means nothing on <%s>"), name, rule->element);

      gw_fsm_warn (builder, node, name, "%s", message);
    }
}

/* The core checks where nodes and edges stand, inside the elements that the description lists. */
static gboolean
is_checked_by_core (const GwNode *node)
{
  const GwKindSpec *kind = gw_description_find_kind (&gw_fsm_description, node);

  return kind != NULL && kind->role != GW_ROLE_ROW &&
         gw_description_find_kind (&gw_fsm_description, gw_node_get_parent (node)) != NULL;
}

static void
report_misplaced (GwFsmBuilder *builder, const GwNode *node, const Rule *parent)
{
  const char *name = gw_node_get_name (node);

  if (find_rule (node) == NULL)
    {
      GwSpelling spelling = spell (name, parent->children);
      g_autofree char *message =
          gw_spelling_explain (&spelling, _ ("SCXML has no element <%s>"), name);

      gw_fsm_error (builder, node, NULL, "%s", message);
    }
  else if (!is_checked_by_core (node))
    {
      gw_fsm_error (builder, node, NULL, _ ("<%s> cannot stand inside <%s>"), name,
                    parent->element);
    }
}

/* Other editors keep their notes in elements of their own, but among steps one may be meant to
 * run. */
static void
check_foreign (GwFsmBuilder *builder, const GwNode *node, const Rule *parent)
{
  const char *name = gw_node_get_name (node);

  if (is_among ("raise", parent->children) && !g_str_has_suffix (name, ":editorinfo") &&
      !gw_node_is (node, GW_NOTE_ELEMENT))
    gw_fsm_warn (builder, node, NULL, _ ("<%s> belongs to another tool, and does nothing here"),
                 name);
}

static void
check_element (GwFsmBuilder *builder, const GwNode *node)
{
  const Rule *rule = find_rule (node);

  for (guint i = 0; i < gw_node_get_n_attributes (node); i++)
    check_attribute (builder, node, rule, gw_node_get_attribute_name (node, i));

  if (rule->holds_anything)
    return;

  GW_FSM_FOR_EACH_ELEMENT (child, node, NULL)
  {
    if (is_foreign (gw_node_get_name (child)))
      check_foreign (builder, child, rule);
    else if (is_among (gw_node_get_name (child), rule->children))
      check_element (builder, child);
    else
      report_misplaced (builder, child, rule);
  }
}

void
gw_fsm_check_syntax (GwFsmBuilder *builder)
{
  check_element (builder, builder->root);
}
