/* Reads the walkability rules. */

#include "level/grid/gw-rules.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "level/grid/gw-rules-private.h"
#include "project/gw-project.h"

static const char default_rules[] =
    "<walkability>"
    "<rule on='painted' owner='self' do='cost' from='cost'/>"
    "<rule on='tiles' property='solid' value='true' owner='self' do='block' affects='movement'/>"
    "<rule on='tiles' property='solid' value='true' owner='self' unless='see-through' do='block'"
    " affects='sight'/>"
    "<rule layer='" GW_COLLISION_LAYERS "' do='block' affects='movement'/>"
    "<rule layer='" GW_COLLISION_LAYERS "' unless='see-through' do='block' affects='sight'/>"
    "<rule layer='" GW_COLLISION_LAYERS "' do='fence'/>"
    "</walkability>";

const char *const gw_rule_attributes[] = {
  "on",     "layer", "class", "tileset", "tile", "shapes",  "property", "value", "owner",
  "unless", "do",    "cost",  "sides",   "from", "affects", "mover",    NULL,
};

typedef struct
{
  GwRule *rule;
  GwProblems *problems;
} Reader;

static char *
fold (const char *name)
{
  return g_strstrip (g_utf8_casefold (name, -1));
}

gboolean
gw_names_hold (GStrv names, const char *name)
{
  g_autofree char *wanted = names != NULL && name != NULL ? fold (name) : NULL;
  g_autofree char *whole = wanted != NULL ? g_strjoinv (", ", names) : NULL;

  for (; wanted != NULL && *names != NULL; names++)
    {
      g_autofree char *candidate = fold (*names);

      if (g_str_equal (candidate, wanted))
        return TRUE;
    }
  /* A name may have a comma in it. */
  return wanted != NULL && g_ascii_strcasecmp (whole, wanted) == 0;
}

static gboolean
parse_side (const char *word, GwSides *sides)
{
  static const struct
  {
    const char *word;
    GwSides sides;
  } words[] = {
    { "up", GW_SIDE_NORTH },
    { "north", GW_SIDE_NORTH },
    { "top", GW_SIDE_NORTH },
    { "right", GW_SIDE_EAST },
    { "east", GW_SIDE_EAST },
    { "down", GW_SIDE_SOUTH },
    { "south", GW_SIDE_SOUTH },
    { "bottom", GW_SIDE_SOUTH },
    { "left", GW_SIDE_WEST },
    { "west", GW_SIDE_WEST },
    { "next", GW_SIDE_NEXT },
    { "previous", GW_SIDE_PREVIOUS },
    { "all", GW_SIDE_ALL },
    { "none", 0 },
    { "", 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (word, words[i].word) == 0)
      {
        *sides |= words[i].sides;
        return TRUE;
      }
  return FALSE;
}

/* "up, left" or "north west"; an empty list is no sides. */
static gboolean
parse_sides (const char *text, GwSides *sides)
{
  g_auto (GStrv) words = g_strsplit_set (text, " \t\r\n,;|[]'\"", -1);

  *sides = 0;
  for (guint i = 0; words[i] != NULL; i++)
    if (!parse_side (words[i], sides))
      return FALSE;
  return TRUE;
}

gboolean
gw_parse_cost (const char *text, double *cost)
{
  return gw_parse_number (text, cost) && *cost >= GW_COST_MIN && *cost <= GW_COST_MAX;
}

gboolean
gw_rule_parse_amount (const GwRule *rule, const char *text, double *amount)
{
  GwSides sides;

  if (rule->effect == GW_RULE_COST)
    return gw_parse_cost (text, amount);
  if (!parse_sides (text, &sides))
    return FALSE;
  *amount = sides;
  return TRUE;
}

char *
gw_rule_explain_bad_amount (const GwRule *rule, const char *name, const char *text)
{
  return g_strdup_printf (rule->effect == GW_RULE_COST
                              ? _ ("%s must be a number from 0.001 to 1000000, not “%s”")
                              : _ ("%s must list sides such as “up, left” or “north”, not “%s”"),
                          name, text);
}

/* Takes over the message. */
static void
refuse (Reader *reader, const char *attribute, char *message)
{
  gw_problems_add (reader->problems, GW_SEVERITY_ERROR, reader->rule->node, attribute, "%s",
                   message);
  if (reader->rule->fault == NULL)
    reader->rule->fault = message;
  else
    g_free (message);
}

GStrv
gw_names_split (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text != NULL ? text : "", ",", -1);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;

  for (guint i = 0; parts[i] != NULL; i++)
    if (*g_strstrip (parts[i]) != '\0')
      g_strv_builder_add (builder, parts[i]);
  names = g_strv_builder_end (builder);
  return names[0] != NULL ? g_steal_pointer (&names) : NULL;
}

static GStrv
read_names (const GwNode *node, const char *attribute)
{
  return gw_names_split (gw_node_get (node, attribute));
}

/* The index of the attribute's word among `choices`; 0 if it is absent. */
static guint
read_choice (Reader *reader, const char *attribute, const char *choices)
{
  const char *text = gw_node_get (reader->rule->node, attribute);
  g_autofree char *word = text != NULL ? fold (text) : NULL;
  g_auto (GStrv) words = g_strsplit (choices, ", ", -1);

  for (guint i = 0; words[i] != NULL; i++)
    if (word == NULL || g_str_equal (word, words[i]))
      return i;

  refuse (reader, attribute,
          g_strdup_printf (_ ("%s must be one of %s, not “%s”"), attribute, choices, text));
  return 0;
}

static gboolean
parse_id_range (const char *text, GwIdRange *range)
{
  g_auto (GStrv) ends = g_strsplit (text, "-", 2);
  const char *last_text = g_strstrip (ends[ends[1] != NULL ? 1 : 0]);
  guint64 first = 0, last = 0;
  gboolean parsed =
      g_ascii_string_to_unsigned (g_strstrip (ends[0]), 10, 0, GW_GID_MASK, &first, NULL) &&
      g_ascii_string_to_unsigned (last_text, 10, first, GW_GID_MASK, &last, NULL);

  *range = (GwIdRange){ first, last };
  return parsed;
}

static GArray *
read_ids (Reader *reader)
{
  g_auto (GStrv) parts = read_names (reader->rule->node, "tile");
  GArray *ids = parts != NULL ? g_array_new (FALSE, FALSE, sizeof (GwIdRange)) : NULL;
  GwIdRange range;

  for (guint i = 0; parts != NULL && parts[i] != NULL; i++)
    if (parse_id_range (parts[i], &range))
      g_array_append_val (ids, range);
    else
      refuse (reader, "tile",
              g_strdup_printf (_ ("tile must list ids such as “0, 4-7”, not “%s”"), parts[i]));
  return ids;
}

static void
read_conditions (Reader *reader, GwRule *rule)
{
  const char *shapes = gw_node_get (rule->node, "shapes");

  rule->subject = read_choice (reader, "on", "anything, painted, tiles, objects");
  rule->layers = read_names (rule->node, "layer");
  rule->classes = read_names (rule->node, "class");
  rule->tilesets = read_names (rule->node, "tileset");
  rule->ids = read_ids (reader);
  rule->properties = read_names (rule->node, "property");
  rule->value = gw_node_get (rule->node, "value");
  rule->owner = read_choice (reader, "owner", "any, self, layer");
  rule->unless = read_names (rule->node, "unless");

  if (shapes != NULL && !gw_parse_boolean (shapes, &rule->shapes))
    refuse (reader, "shapes",
            g_strdup_printf (_ ("%s must be true or false, not “%s”"), "shapes", shapes));
  if (rule->value != NULL && rule->properties == NULL)
    refuse (reader, "value", g_strdup (_ ("the rule has a value, but names no property")));
}

static void
read_amount (Reader *reader, GwRule *rule, const char *attribute, gboolean is_used)
{
  const char *text = gw_node_get (rule->node, attribute);

  if (text != NULL && !is_used)
    refuse (reader, attribute,
            g_strdup_printf (_ ("%s means nothing to a rule of this kind"), attribute));
  else if (text != NULL && !gw_rule_parse_amount (rule, text, &rule->amount))
    refuse (reader, attribute, gw_rule_explain_bad_amount (rule, attribute, text));
  else if (text == NULL && is_used && rule->from == NULL)
    refuse (
        reader, attribute,
        g_strdup_printf (_ ("the rule needs its %s, or a property to take that from"), attribute));
}

static void
read_effect (Reader *reader, GwRule *rule)
{
  if (gw_node_get (rule->node, "do") == NULL)
    refuse (reader, "do", g_strdup (_ ("the rule needs a “do”, such as do=\"block\"")));

  rule->effect = read_choice (reader, "do", "block, free, cost, enter, exit, fence");
  rule->scope = read_choice (reader, "affects", "both, movement, sight");
  rule->from = read_names (rule->node, "from");
  rule->movers = read_names (rule->node, "mover");
  rule->amount = -1;

  gboolean has_sides = rule->effect == GW_RULE_ENTER || rule->effect == GW_RULE_EXIT;

  read_amount (reader, rule, "cost", rule->effect == GW_RULE_COST);
  read_amount (reader, rule, "sides", has_sides);
  if (rule->from != NULL && !has_sides && rule->effect != GW_RULE_COST)
    refuse (reader, "from",
            g_strdup_printf (_ ("%s means nothing to a rule of this kind"), "from"));

  if (rule->effect == GW_RULE_BLOCK || rule->effect == GW_RULE_FREE)
    return;
  if (rule->scope == GW_RULE_AFFECTS_SIGHT)
    refuse (reader, "affects", g_strdup (_ ("only a rule that blocks or frees can affect sight")));
  rule->scope = GW_RULE_AFFECTS_MOVEMENT;
}

/* A misspelt condition would make the rule match far too much. */
static void
check_attribute_names (Reader *reader, const GwNode *node)
{
  for (guint i = 0; i < gw_node_get_n_attributes (node); i++)
    {
      const char *name = gw_node_get_attribute_name (node, i);
      GwSpelling spelling = { name };

      if (g_strv_contains (gw_rule_attributes, name) || strchr (name, ':') != NULL)
        continue;
      for (guint j = 0; gw_rule_attributes[j] != NULL; j++)
        gw_spelling_offer (&spelling, gw_rule_attributes[j]);
      refuse (reader, name, gw_spelling_explain (&spelling, _ ("a rule has no “%s”"), name));
    }
}

static void
rule_free (gpointer data)
{
  GwRule *rule = data;
  GStrv lists[] = { rule->layers, rule->classes, rule->tilesets, rule->properties,
                    rule->unless, rule->from,    rule->movers };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    g_strfreev (lists[i]);
  g_clear_pointer (&rule->ids, g_array_unref);
  g_free (rule->fault);
  g_free (rule);
}

static GPtrArray *
read_list (const GwNode *list, GwProblems *problems)
{
  GPtrArray *rules = g_ptr_array_new_with_free_func (rule_free);

  /* With its “map” misspelt, a list would be taken for the whole project's. */
  if (gw_node_get (list, "map") == NULL && gw_node_get_n_attributes (list) > 0)
    gw_problems_add (problems, GW_SEVERITY_ERROR, list, NULL,
                     _ ("<walkability> has no “%s”; its one attribute is “map”"),
                     gw_node_get_attribute_name (list, 0));

  GW_FOR_EACH_CHILD (node, list, NULL)
    {
      if (rules->len == GW_RULES_MAX)
        {
          gw_problems_add (problems, GW_SEVERITY_ERROR, node, NULL,
                           _ ("the list is past the limit of %d rules"), GW_RULES_MAX);
          break;
        }
      if (!gw_node_is (node, GW_RULE_ELEMENT))
        {
          gw_problems_add (problems, GW_SEVERITY_ERROR, node, NULL,
                           _ ("<walkability> holds only <rule>s, not a <%s>"),
                           gw_node_get_name (node));
          continue;
        }

      Reader reader = { g_new0 (GwRule, 1), problems };

      reader.rule->node = node;
      reader.rule->number = rules->len + 1;
      check_attribute_names (&reader, node);
      read_conditions (&reader, reader.rule);
      read_effect (&reader, reader.rule);
      g_ptr_array_add (rules, reader.rule);
    }
  return rules;
}

/* NULL for the project's list. */
static char *
get_map_path (const GwNode *list)
{
  const char *reference = gw_node_get (list, "map");

  return reference != NULL ? gw_document_resolve (gw_node_get_document (list), reference) : NULL;
}

GwNode *
gw_rules_find_list (GwContext *context, const GwDocument *map)
{
  GwDocument *project = gw_context_get_project (context);

  GW_FOR_EACH_CHILD (list, project != NULL ? gw_document_get_root (project) : NULL,
                     GW_RULES_ELEMENT)
    {
      g_autofree char *path = get_map_path (list);

      if (g_strcmp0 (path, map != NULL ? gw_document_get_path (map) : NULL) == 0)
        return list;
    }
  return NULL;
}

GwRules *
gw_rules_read (GwContext *context, const GwDocument *map, GwProblems *problems)
{
  GwRules *rules = g_new0 (GwRules, 1);
  const GwNode *list = map != NULL ? gw_rules_find_list (context, map) : NULL;

  rules->source = list != NULL ? GW_RULES_MAP : GW_RULES_PROJECT;
  if (list == NULL)
    list = gw_rules_find_list (context, NULL);
  if (list == NULL)
    {
      rules->source = GW_RULES_DEFAULT;
      rules->defaults = gw_document_parse_text (context, GW_PROJECT_FILE, default_rules, NULL);
      list = gw_document_get_root (rules->defaults);
    }
  rules->list = read_list (list, problems);
  return rules;
}

void
gw_rules_free (GwRules *rules)
{
  g_ptr_array_unref (rules->list);
  g_clear_pointer (&rules->defaults, gw_document_free);
  g_free (rules);
}

void
gw_rules_check_project (GwDocument *project, GwProblems *problems)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  GW_FOR_EACH_CHILD (list, gw_document_get_root (project), GW_RULES_ELEMENT)
    {
      g_autofree char *path = get_map_path (list);

      if (!g_hash_table_add (seen, g_strdup (path != NULL ? path : "")))
        gw_problems_add (problems, GW_SEVERITY_ERROR, list, "map",
                         _ ("an earlier <walkability> is for the same maps; join the two"));
      else if (path != NULL &&
               gw_context_open (gw_document_get_context (project), path, NULL) == NULL)
        gw_problems_add (problems, GW_SEVERITY_WARNING, list, "map",
                         _ ("these rules are for the map “%s”, which cannot be opened"),
                         gw_node_get (list, "map"));
      g_ptr_array_unref (read_list (list, problems));
    }
}

GPtrArray *
gw_rules_list_movers (const GwRules *rules)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *movers = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < rules->list->len; i++)
    for (GStrv name = ((const GwRule *) rules->list->pdata[i])->movers; name && *name; name++)
      if (g_hash_table_add (seen, fold (*name)))
        g_ptr_array_add (movers, *name);
  return movers;
}
