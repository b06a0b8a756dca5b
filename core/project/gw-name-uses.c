#include "project/gw-name-uses.h"

#include <string.h>

#include "behaviour/gw-behaviour-private.h"
#include "expr/gw-scope.h"
#include "plugin/gw-described.h"
#include "plugin/gw-registry.h"
#include "project/gw-context-private.h"
#include "world/gw-speech.h"

#define SPACE " \t\r\n"

typedef struct
{
  const GwDescription *description;
  const GwVariablesSpec *variables;
  const GwScope *scope;
  GArray *uses;
  GHashTable *read; /* holders of a path's text, which may be kinds in their own right too */
  GwNode *root;
} Reader;

/* What an element takes from the nearest root above it. */
typedef struct
{
  gboolean foreign;
} Setting;

static void
clear_use (gpointer use)
{
  g_free (((GwNameUse *) use)->name);
}

/* Takes `name`. */
static void
add_use (Reader *reader, GwNameUse use, GwNameKind kind, guint start, guint end, char *name)
{
  use.kind = kind;
  use.name = name;
  use.start = start;
  use.end = end;
  g_array_append_val (reader->uses, use);
}

/* The variables between those bytes of `text`. */
static void
read_speech (Reader *reader, GwNameUse place, const char *text, guint start, guint end)
{
  g_autofree char *speech = g_strndup (text + start, end - start);
  const char *name = speech;
  gsize length;

  place.quoted = FALSE;
  while ((name = gw_speech_find_variable (name, &length)) != NULL)
    add_use (reader, place, GW_NAME_VARIABLE, start + (name - speech),
             start + (name - speech) + length, g_strndup (name, length));
}

static void
read_words (Reader *reader, GwNameUse place, const char *text, GwNameKind kind)
{
  for (gsize start = strspn (text, SPACE); text[start] != '\0';)
    {
      gsize length = strcspn (text + start, SPACE);

      add_use (reader, place, kind, start, start + length, g_strndup (text + start, length));
      start += length + strspn (text + start + length, SPACE);
    }
}

GwNameKind
gw_parameter_get_name_kind (const GwParameter *parameter)
{
  if (parameter == &gw_run_function.parameters[0])
    return GW_NAME_FILE;
  if (parameter != NULL && parameter->type == GW_TYPE_STRING &&
      g_strcmp0 (parameter->name, "event") == 0)
    return GW_NAME_EVENT;
  if (parameter != NULL && parameter->type == GW_TYPE_STRING &&
      g_strcmp0 (parameter->name, "variable") == 0)
    return GW_NAME_VARIABLE;

  switch (parameter != NULL ? parameter->takes : GW_TAKES_VALUE)
    {
    case GW_TAKES_TIMER:
      return GW_NAME_TIMER;
    case GW_TAKES_NOISE:
      return GW_NAME_NOISE;
    case GW_TAKES_SPEECH:
      return GW_NAME_SPEECH;
    case GW_TAKES_SPRITE:
      return GW_NAME_SPRITE;
    case GW_TAKES_COLOUR:
      return GW_NAME_COLOUR;
    case GW_TAKES_TILE:
      return GW_NAME_TILE;
    case GW_TAKES_LAYER:
      return GW_NAME_LAYER;
    case GW_TAKES_KEY:
      return GW_NAME_KEY;
    case GW_TAKES_TYPE:
      return GW_NAME_TYPE;
    default:
      return GW_NAME_TEXT;
    }
}

GwNameKind
gw_outline_get_name_kind (const GwOutline *outline,
                          guint index,
                          const GwScope *scope,
                          const GwDescription *description)
{
  int callee = outline->words[index].callee;
  GwTokenKind next = gw_outline_get_kind (outline, (int) index + 1);
  g_autofree char *name = NULL;

  if (callee < 0 || !gw_outline_starts_value (outline, index) || next == GW_TOKEN_EQUAL ||
      next == GW_TOKEN_UNEQUAL)
    return GW_NAME_TEXT;

  name = gw_outline_spell (outline, callee);
  if (description != NULL && description->names != NULL &&
      g_strcmp0 (name, description->names->node_sense) == 0)
    return GW_NAME_NODE;
  return gw_parameter_get_name_kind (gw_outline_find_parameter (outline, index, scope));
}

/* As harm does in send(guard, 'hit', harm = 3). */
static gboolean
names_value (const GwOutline *outline, guint index)
{
  return outline->words[index].callee >= 0 &&
         gw_outline_get_kind (outline, (int) index + 1) == GW_TOKEN_ASSIGN;
}

/* In `mood == angry` a choice wins over a variable, unless that is a text too. */
static gboolean
may_name_variable (const GwOutline *outline, guint index, const GwScope *scope, const char *name)
{
  const char *const *choices = gw_outline_find_choices (outline, index, scope);
  int slot = gw_scope_find_variable (scope, name);

  if (gw_outline_get_kind (outline, (int) index - 1) == GW_TOKEN_DOT ||
      gw_outline_get_kind (outline, (int) index + 1) == GW_TOKEN_OPEN ||
      names_value (outline, index))
    return FALSE;
  return choices == NULL || !g_strv_contains (choices, name) ||
         (slot >= 0 && gw_scope_get_variable (scope, slot)->initial.type == GW_TYPE_STRING);
}

/* An action starts with its own name, with or without brackets. */
static gboolean
names_function (const GwOutline *outline, guint index, GwAttributeType type)
{
  return gw_outline_get_kind (outline, (int) index) == GW_TOKEN_NAME &&
         ((index == 0 && type == GW_ATTRIBUTE_ACTION) ||
          gw_outline_get_kind (outline, (int) index + 1) == GW_TOKEN_OPEN);
}

static gboolean
takes_value (GwTokenKind kind)
{
  return kind >= GW_TOKEN_ASSIGN && kind <= GW_TOKEN_POWER;
}

/* An action or an effect has no value. So where a call is read or assigned to, as in
 * `spawn('gate') = true`, such a name means something of the format's own. */
static gboolean
calls_namesake (const GwOutline *outline, int callee, const GwScope *scope, GwAttributeType type)
{
  g_autofree char *name = callee >= 0 ? gw_outline_spell (outline, callee) : NULL;
  const GwFunction *function = name != NULL ? gw_scope_find_function (scope, name) : NULL;
  GwTokenKind before = gw_outline_get_kind (outline, callee - 1);
  int after = callee + 1;

  if (function == NULL || function->kind == GW_FUNCTION_SENSE || function->result != GW_TYPE_NONE ||
      type == GW_ATTRIBUTE_ACTION)
    return FALSE;
  if (type != GW_ATTRIBUTE_EFFECTS || before == GW_TOKEN_OPEN || takes_value (before))
    return TRUE;

  for (int depth = 0; after == callee + 1 || (depth > 0 && after < (int) outline->n_words); after++)
    depth += (gw_outline_get_kind (outline, after) == GW_TOKEN_OPEN) -
             (gw_outline_get_kind (outline, after) == GW_TOKEN_CLOSE);
  return takes_value (gw_outline_get_kind (outline, after));
}

static void
read_expression (Reader *reader, GwNameUse place, const char *text, GwAttributeType type)
{
  g_autoptr (GwOutline) outline = gw_outline_new (text, -1);

  for (guint i = 0; i < outline->n_words; i++)
    {
      const GwToken *token = &outline->words[i].token;
      g_autofree char *name = gw_outline_spell (outline, i);
      GwNameKind kind = GW_NAME_VARIABLE;

      place.quoted = token->kind == GW_TOKEN_TEXT;
      if (names_function (outline, i, type))
        kind = GW_NAME_FUNCTION;
      else if (place.quoted)
        kind = gw_outline_get_name_kind (outline, i, reader->scope, reader->description);
      else if (token->kind != GW_TOKEN_NAME || !may_name_variable (outline, i, reader->scope, name))
        continue;

      if (place.quoted && kind != GW_NAME_TEXT &&
          calls_namesake (outline, outline->words[i].callee, reader->scope, type))
        kind = GW_NAME_TEXT;
      if (kind == GW_NAME_SPEECH)
        read_speech (reader, place, text, token->start, token->end);
      else
        add_use (reader, place, kind, token->start, token->end, g_steal_pointer (&name));
    }
}

static void
read_value (
    Reader *reader, Setting setting, GwNode *holder, const char *attribute, GwAttributeType type)
{
  const char *text = gw_node_get (holder, attribute);
  GwNameUse place = { .holder = holder, .attribute = attribute };

  if (text == NULL)
    return;

  switch (type)
    {
    case GW_ATTRIBUTE_NODES:
      read_words (reader, place, text, GW_NAME_NODE);
      break;
    case GW_ATTRIBUTE_EVENT:
      read_words (reader, place, text, GW_NAME_EVENT);
      break;
    case GW_ATTRIBUTE_LINK:
      add_use (reader, place, GW_NAME_NODE, 0, strlen (text), g_strdup (text));
      break;
    case GW_ATTRIBUTE_FILE:
      add_use (reader, place, GW_NAME_FILE, 0, strlen (text), g_strdup (text));
      break;
    case GW_ATTRIBUTE_VARIABLE:
    case GW_ATTRIBUTE_CONDITION:
    case GW_ATTRIBUTE_EXPRESSION:
    case GW_ATTRIBUTE_EFFECTS:
      if (setting.foreign && (type != GW_ATTRIBUTE_VARIABLE || !gw_expr_is_name (text)))
        add_use (reader, place, GW_NAME_CODE, 0, strlen (text), g_strdup (text));
      else
        read_expression (reader, place, text, type);
      break;
    case GW_ATTRIBUTE_ACTION:
      read_expression (reader, place, text, type);
      break;
    default:
      break;
    }
}

static void
read_argument (Reader *reader, GwNode *holder, const GwAttributeSpec *attribute)
{
  GwParameter parameter = { attribute->name, attribute->value_type, .takes = attribute->takes };
  GwNameKind kind = gw_parameter_get_name_kind (&parameter);
  GwNameUse place = { .holder = holder, .attribute = attribute->name };
  g_autofree char *text = g_strdup (gw_node_get (holder, attribute->name));
  char *start = text + strspn (text, SPACE);
  char *end = strrchr (text, '}');

  if (*start == '{' && end != NULL && end[1 + strspn (end + 1, SPACE)] == '\0' &&
      strchr (start + 1, '{') == NULL)
    {
      /* Spaces keep every name at its place. */
      memset (start, ' ', start[1] == '@' ? 2 : 1);
      *end = ' ';
      read_expression (reader, place, text, GW_ATTRIBUTE_EXPRESSION);
    }
  else if (parameter.type != GW_TYPE_STRING && parameter.type != GW_TYPE_NONE)
    read_expression (reader, place, text, GW_ATTRIBUTE_EXPRESSION);
  else if (kind == GW_NAME_SPEECH)
    read_speech (reader, place, text, 0, strlen (text));
  else
    add_use (reader, place, kind, 0, strlen (text), g_strdup (text));
}

static void
read_declaration (Reader *reader, Setting setting, GwNode *node)
{
  const GwVariablesSpec *spec = reader->variables;
  const char *name = gw_node_get (node, spec->name);
  GwNameUse place = { .holder = node, .attribute = spec->name };

  if (name != NULL)
    add_use (reader, place, GW_NAME_DECLARATION, 0, strlen (name), g_strdup (name));
  read_value (reader, setting, node, spec->value, GW_ATTRIBUTE_EXPRESSION);
  read_value (reader, setting, node, NULL, GW_ATTRIBUTE_EXPRESSION);
}

static const GwPassingSpec *
get_passing (const Reader *reader)
{
  return reader->description->names != NULL ? reader->description->names->passing : NULL;
}

static void
read_passed_name (Reader *reader, GwNode *node)
{
  const GwPassingSpec *passing = get_passing (reader);
  const char *name = passing != NULL ? gw_node_get (node, passing->name) : NULL;

  if (name != NULL && gw_node_is (node, passing->element) &&
      gw_node_is (gw_node_get_parent (node), passing->caller))
    add_use (reader, (GwNameUse){ .holder = node, .attribute = passing->name }, GW_NAME_PASSED, 0,
             strlen (name), g_strdup (name));
}

/* Such a list is no code, in any language. */
static gboolean
is_passed_list (const Reader *reader, const GwNode *holder, const char *attribute)
{
  const GwPassingSpec *passing = get_passing (reader);

  return passing != NULL && passing->list != NULL && gw_node_is (holder, passing->caller) &&
         g_strcmp0 (attribute, passing->list) == 0;
}

/* A kind that is made from a sense or an action has its name and its summary. */
static void
read_called_kind (Reader *reader, GwNode *node, const GwKindSpec *kind)
{
  const GwFunction *function = gw_scope_find_function (reader->scope, kind->label);
  GwNameUse place = { .holder = node, .is_node = TRUE };

  if (function == NULL || g_strcmp0 (function->summary, kind->hint) != 0)
    return;
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    if (!gw_node_is (node, kind->label) && attribute->required &&
        attribute->type == GW_ATTRIBUTE_TEXT)
      place.attribute = attribute->name;
  add_use (reader, place, GW_NAME_FUNCTION, 0, strlen (kind->label), g_strdup (kind->label));
}

static void
read_attributes (Reader *reader, Setting setting, GwNode *node, const GwKindSpec *kind)
{
  if (kind != NULL && reader->description->source != NULL)
    read_called_kind (reader, node, kind);
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    {
      GwNode *holder = gw_attribute_get_holder (attribute, node);

      if (gw_node_get (holder, attribute->name) == NULL ||
          !g_hash_table_add (reader->read,
                             g_strdup_printf ("%p %s", (gpointer) holder,
                                              attribute->name != NULL ? attribute->name : "")))
        continue;
      if (is_passed_list (reader, holder, attribute->name))
        read_words (reader, (GwNameUse){ .holder = holder, .attribute = attribute->name },
                    gw_node_get (holder, attribute->name), GW_NAME_VARIABLE);
      else if (attribute->type == GW_ATTRIBUTE_ARGUMENT)
        read_argument (reader, holder, attribute);
      else
        read_value (reader, setting, holder, attribute->name, attribute->type);
    }
  read_passed_name (reader, node);
}

static gboolean
is_foreign (const GwDescription *description, const GwNode *root)
{
  const GwNamesSpec *names = description->names;
  const char *language =
      names != NULL && names->language != NULL ? gw_node_get (root, names->language) : NULL;

  return language != NULL && *language != '\0' && !g_strv_contains (names->own_languages, language);
}

gboolean
gw_node_has_foreign_code (const GwNode *node)
{
  const GwDescription *description = gw_document_get_description (gw_node_get_document (node));

  return description != NULL &&
         is_foreign (description, gw_described_find_root (description, node));
}

static void
read_node (Reader *reader, Setting setting, GwNode *node)
{
  const GwDescription *description = reader->description;
  const GwVariablesSpec *variables = reader->variables;
  GwNode *parent = gw_node_get_parent (node);

  if (description != NULL && gw_node_is (node, description->kinds[0].element))
    {
      setting = (Setting){ is_foreign (description, node) };
      read_attributes (reader, setting, node, description->kinds);
    }
  else if (variables != NULL && gw_node_is (node, variables->element) &&
           gw_node_is (parent, variables->container))
    read_declaration (reader, setting, node);
  else if (description != NULL)
    read_attributes (reader, setting, node, gw_description_find_kind (description, node));

  GW_FOR_EACH_CHILD (child, node, NULL)
    read_node (reader, setting, child);
}

static const GwMentionsTable *
find_mentions_table (const GwDocument *document)
{
  const GwPlugin *plugin =
      gw_document_is_text (document) ? gw_document_find_plugin (document, NULL) : NULL;

  return plugin != NULL ? gw_plugin_get_table (plugin, GW_MENTIONS_TABLE, GW_MENTIONS_REVISION)
                        : NULL;
}

static void
add_mention (GwMentionKind kind, guint start, guint end, gpointer data)
{
  static const GwNameKind kinds[] = {
    [GW_MENTION_DECLARATION] = GW_NAME_DECLARATION,
    [GW_MENTION_VARIABLE] = GW_NAME_VARIABLE,
    [GW_MENTION_LOCAL] = GW_NAME_LOCAL,
    [GW_MENTION_EVENT] = GW_NAME_EVENT,
    [GW_MENTION_TIMER] = GW_NAME_TIMER,
    [GW_MENTION_NOISE] = GW_NAME_NOISE,
    [GW_MENTION_SPEECH] = GW_NAME_SPEECH,
    [GW_MENTION_SPRITE] = GW_NAME_SPRITE,
    [GW_MENTION_COLOUR] = GW_NAME_COLOUR,
    [GW_MENTION_TILE] = GW_NAME_TILE,
    [GW_MENTION_LAYER] = GW_NAME_LAYER,
    [GW_MENTION_KEY] = GW_NAME_KEY,
    [GW_MENTION_TYPE] = GW_NAME_TYPE,
    [GW_MENTION_FILE] = GW_NAME_FILE,
    [GW_MENTION_TEXT] = GW_NAME_TEXT,
  };
  Reader *reader = data;
  GwNameUse place = { .holder = reader->root };
  const char *text = gw_node_get (reader->root, NULL);

  if (kind == GW_MENTION_SPEECH)
    read_speech (reader, place, text, start, end);
  else
    add_use (reader, place, kinds[kind], start, end, g_strndup (text + start, end - start));
}

gboolean
gw_document_allows_name (const GwDocument *document, const char *name)
{
  const GwMentionsTable *table = find_mentions_table (document);

  return table == NULL || table->is_name (name);
}

GArray *
gw_document_list_names (GwDocument *document, const GwDescription *description)
{
  g_autoptr (GwScope) scope = gw_document_make_scope (document);
  const GwMentionsTable *mentions = find_mentions_table (document);
  g_autoptr (GHashTable) read = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GwNode *root = gw_document_get_root (document);
  Reader reader = { description,
                    description != NULL ? description->variables
                                        : gw_document_get_variables_spec (document),
                    scope,
                    g_array_new (FALSE, FALSE, sizeof (GwNameUse)),
                    read,
                    root };

  g_array_set_clear_func (reader.uses, clear_use);
  if (mentions != NULL)
    mentions->list (document, scope, add_mention, &reader);
  else if (gw_document_is_text (document))
    read_value (&reader, (Setting){ .foreign = TRUE }, root, NULL, GW_ATTRIBUTE_EFFECTS);
  else
    read_node (&reader, (Setting){ 0 }, root);
  return reader.uses;
}

gboolean
gw_name_use_is_off (const GwNameUse *use)
{
  return gw_node_is_off (use->holder);
}

GwNode *
gw_name_use_get_node (const GwNameUse *use)
{
  GwDocument *document = gw_node_get_document (use->holder);
  const char *text = gw_node_get (use->holder, use->attribute);
  guint line = 1;

  if (!gw_document_is_text (document))
    return use->holder;
  for (guint i = 0; i < use->start; i++)
    line += text[i] == '\n';
  return gw_document_get_line_node (document, line);
}

void
gw_name_use_replace (const GwNameUse *use, const char *name)
{
  g_autoptr (GString) text = g_string_new (gw_node_get (use->holder, use->attribute));
  GwValue value = gw_value_string (name);
  g_autofree char *spelling = use->quoted ? gw_expr_quote (&value) : g_strdup (name);

  if (use->is_node && use->attribute == NULL)
    {
      gw_node_rename (use->holder, name);
      return;
    }
  if (use->quoted && text->str[use->start] == '"' && strchr (name, '"') == NULL)
    spelling[0] = spelling[strlen (spelling) - 1] = '"';

  g_string_erase (text, use->start, use->end - use->start);
  g_string_insert (text, use->start, spelling);
  gw_node_set (use->holder, use->attribute, text->str);
}

GwScope *
gw_document_make_agent_scope (GwDocument *document)
{
  const GwDescription *description = gw_document_get_description (document);

  return description != NULL && is_foreign (description, gw_document_get_root (document))
             ? gw_context_make_scope (gw_document_get_context (document), NULL)
             : gw_document_make_scope (document);
}

const GwVariablesSpec *
gw_document_get_variables_spec (const GwDocument *document)
{
  const GwDescription *description = gw_document_get_description (document);

  if (gw_document_classify (document) == GW_FILE_PROJECT)
    return gw_project_get_variables_spec ();
  return description != NULL ? description->variables : NULL;
}
