#include "kit/forms/gw-suggestions.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/gw-colour.h"
#include "base/gw-files.h"
#include "behaviour/gw-program.h"
#include "behaviour/gw-timers.h"
#include "expr/gw-scope.h"
#include "kit/gw-editor-module.h"
#include "plugin/gw-checked-files.h"
#include "plugin/gw-described.h"
#include "plugin/gw-registry.h"
#include "project/gw-name-uses.h"
#include "project/gw-project.h"
#include "project/gw-world-events.h"
#include "world/gw-perception.h"

#define SENSES (1 << GW_FUNCTION_SENSE)
#define EFFECTS (1 << GW_FUNCTION_EFFECT)
#define ACTIONS (1 << GW_FUNCTION_ACTION)

struct GwNameOffer
{
  const GwSite *site;
  GwDocument *document;
  const GwDescription *description;
  GwScope *scope;
  GPtrArray *suggestions;
  GHashTable *values;
  const char *group; /* of what is added next */
  gboolean is_plain; /* texts go without quotes, and variables in braces */
  guint n_expected;
};

typedef GwNameOffer Offer;

typedef enum
{
  QUOTE_NEVER,
  QUOTE_IF_NEEDED,
  QUOTE_ALWAYS,
} Quoting;

static void
suggestion_free (gpointer data)
{
  GwSuggestion *suggestion = data;

  g_free (suggestion->value);
  g_free (suggestion->explanation);
  g_free (suggestion->name);
  g_free (suggestion);
}

static Offer
offer_begin (const GwSite *site)
{
  /* A site outside a behaviour has only the project's names. */
  static const GwKindSpec no_kinds[] = { { "" }, { NULL } };
  static const GwDescription undescribed = { .kinds = no_kinds };
  GwDocument *document = gw_node_get_document (site->node);
  const GwDescription *description = gw_document_get_description (document);

  return (Offer){ site,
                  document,
                  description != NULL ? description : &undescribed,
                  site->attribute->type == GW_ATTRIBUTE_ACTION
                      ? gw_document_make_agent_scope (document)
                      : gw_document_make_scope (document),
                  g_ptr_array_new_with_free_func (suggestion_free),
                  g_hash_table_new (g_str_hash, g_str_equal) };
}

static GPtrArray *
offer_end (Offer *offer)
{
  gw_scope_free (offer->scope);
  g_hash_table_unref (offer->values);
  return offer->suggestions;
}

static void
add (Offer *offer, const char *name, const char *value, const char *explanation, gboolean is_call)
{
  GwSuggestion *suggestion;

  if (g_hash_table_contains (offer->values, value))
    return;
  suggestion = g_new (GwSuggestion, 1);
  *suggestion = (GwSuggestion){ g_strdup (value), g_strdup (explanation), g_strdup (name), is_call,
                                offer->group };
  g_hash_table_add (offer->values, suggestion->value);
  g_ptr_array_add (offer->suggestions, suggestion);
}

void
gw_name_offer_add (GwNameOffer *offer,
                   const char *group,
                   const char *name,
                   const char *value,
                   const char *explanation)
{
  offer->group = group;
  add (offer, name, value, explanation, g_str_has_suffix (value, ")"));
  offer->group = NULL;
}

void
gw_name_offer_expect (GwNameOffer *offer)
{
  offer->n_expected = offer->suggestions->len;
}

/* Returns whether nothing else can stand there. */
static gboolean
add_own_names (Offer *offer, const char *before)
{
  const GwPlugin *plugin = gw_document_find_plugin (offer->document, NULL);
  const GwEditorModule *module =
      plugin != NULL
          ? gw_editor_module_get (gw_document_get_context (offer->document), plugin, NULL)
          : NULL;

  return module != NULL && module->offer_names != NULL &&
         module->offer_names (offer, offer->site, before);
}

static void
add_name (Offer *offer, const char *name, Quoting quoting, const char *explanation)
{
  GwValue text = gw_value_string (name);
  gboolean is_plain = gw_expr_is_name (name) && gw_scope_find_variable (offer->scope, name) < 0;
  g_autofree char *value =
      quoting == QUOTE_NEVER || offer->is_plain || (quoting == QUOTE_IF_NEEDED && is_plain)
          ? g_strdup (name)
          : gw_expr_quote (&text);

  add (offer, name, value, explanation, FALSE);
}

/* The call with its required parameters' names for arguments; the optional ones are explained. */
static void
add_function (Offer *offer, const GwFunction *function)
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
  add (offer, function->name, call->str, explanation->len > 0 ? explanation->str : NULL, TRUE);
}

void
gw_name_offer_add_function (GwNameOffer *offer, const char *group, const GwFunction *function)
{
  offer->group = group;
  add_function (offer, function);
  offer->group = NULL;
}

static void
add_node_sense (Offer *offer)
{
  const GwNamesSpec *names = offer->description->names;
  g_autofree char *call = NULL;

  if (names == NULL || names->node_sense == NULL)
    return;
  offer->group = gw_description_translate (offer->description, offer->description->label);
  call = g_strconcat (names->node_sense, "(name)", NULL);
  add (offer, names->node_sense, call,
       gw_description_translate (offer->description, names->node_sense_hint), TRUE);
}

/* Every scope starts with the maths functions. They are wanted least, so they go last. */
static void
add_functions (Offer *offer, guint kinds)
{
  g_autoptr (GwScope) maths = gw_scope_new (gw_document_get_context (offer->document));
  guint n_functions = gw_scope_get_n_functions (offer->scope);

  for (guint i = 0; i < n_functions; i++)
    {
      guint index = (i + gw_scope_get_n_functions (maths)) % n_functions;
      const GwFunction *function = gw_scope_get_function (offer->scope, index);

      if (index == 0 && (kinds & SENSES) != 0)
        add_node_sense (offer);
      offer->group = _ (gw_scope_get_function_group (offer->scope, index));
      if ((kinds & 1 << function->kind) != 0)
        add_function (offer, function);
    }
}

/* GW_TYPE_NONE stands for any. */
static void
add_variables (Offer *offer, GwType type)
{
  offer->group = _ ("Variables");
  for (guint slot = 0; slot < gw_scope_get_n_variables (offer->scope); slot++)
    {
      const GwVariable *variable = gw_scope_get_variable (offer->scope, slot);
      g_autofree char *choices =
          variable->choices != NULL ? g_strjoinv (", ", (GStrv) variable->choices) : NULL;
      g_autofree char *explanation =
          g_strdup_printf (_ ("Variable: %s"),
                           choices != NULL ? choices : gw_type_describe (variable->initial.type));
      g_autofree char *braced = g_strdup_printf ("{%s}", variable->name);

      if (type == GW_TYPE_NONE || type == variable->initial.type)
        add (offer, variable->name, offer->is_plain ? braced : variable->name, explanation, FALSE);
    }
}

static void
add_run_call (Offer *offer, const char *reference)
{
  GwValue text = gw_value_string (reference);
  g_autofree char *quoted = gw_expr_quote (&text);
  g_autofree char *call = g_strdup_printf ("run(%s)", quoted);

  add (offer, call, call, _ ("Runs that behaviour"), FALSE);
}

/* The project's other behaviours, as references or as calls that run them. */
static void
add_behaviours (Offer *offer, Quoting quoting, gboolean as_calls)
{
  GwContext *context = gw_document_get_context (offer->document);
  g_autoptr (GPtrArray) files =
      gw_context_list_files (context, gw_context_get_project_folder (context), NULL);

  offer->group = as_calls ? _ ("Behaviours") : NULL;
  for (guint i = 0; files != NULL && i < files->len; i++)
    {
      const GwProjectFile *file = files->pdata[i];
      g_autofree char *reference = NULL;

      if (file->kind != GW_FILE_BEHAVIOUR || gw_context_is_only_checked (context, file->path) ||
          g_str_equal (file->path, gw_document_get_path (offer->document)))
        continue;

      reference = gw_document_refer_to (offer->document, file->path);
      if (as_calls)
        add_run_call (offer, reference);
      else
        add_name (offer, reference, quoting, NULL);
    }
}

static void
add_types (Offer *offer)
{
  GwContext *context = gw_document_get_context (offer->document);
  const char *folder = gw_context_get_project_folder (context);
  g_autoptr (GPtrArray) files = gw_context_list_files (context, folder, NULL);

  offer->group = _ ("Agent Types");
  for (guint i = 0; files != NULL && i < files->len; i++)
    {
      const GwProjectFile *file = files->pdata[i];
      g_autofree char *name = gw_file_make_relative (file->path, folder);

      if (file->kind == GW_FILE_TEMPLATE)
        add_name (offer, name, QUOTE_ALWAYS, NULL);
    }
}

/* The ids below `top`, each after `prefix`. With no `explanation` they are told by their kinds. */
static void
add_ids (Offer *offer, GwNode *top, const char *prefix, Quoting quoting, const char *explanation)
{
  g_autoptr (GPtrArray) nodes = gw_described_list (offer->description, top);

  for (guint i = 1; i < nodes->len; i++)
    {
      const GwKindSpec *kind = gw_description_find_kind (offer->description, nodes->pdata[i]);
      const char *id = gw_described_get_id (offer->description, nodes->pdata[i]);
      g_autofree char *name = g_strconcat (prefix, id, NULL);

      if (id != NULL && kind->role == GW_ROLE_NODE)
        add_name (offer, name, quoting,
                  gw_description_translate (offer->description,
                                            explanation != NULL ? explanation : kind->label));
    }
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (a, b);
}

static GHashTable *
list_names (Offer *offer, GwVocabulary vocabulary)
{
  return gw_surveyor_list_names (gw_workspace_get_surveyor (offer->site->workspace), vocabulary);
}

static void
add_vocabulary (Offer *offer, GwVocabulary vocabulary, Quoting quoting, const char *explanation)
{
  GwContext *context = gw_document_get_context (offer->document);
  g_autoptr (GHashTable) set = list_names (offer, vocabulary);
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (set), compare_names);

  for (const GList *link = names; link != NULL; link = link->next)
    if (vocabulary != GW_VOCABULARY_EVENTS || !gw_event_is_built_in (context, link->data))
      add_name (offer, link->data, quoting, explanation);
}

/* Those of one family. Only the broadest is explained. */
static void
add_family (Offer *offer, const GList *events, const GwEventFamily *family, Quoting quoting)
{
  for (const GList *link = events; link != NULL; link = link->next)
    if (gw_event_is_within (link->data, family->name))
      add_name (offer, link->data, quoting,
                g_str_equal (link->data, family->name) ? _ (family->summary) : NULL);
}

static void
add_own_events (Offer *offer, Quoting quoting)
{
  offer->group = _ ("The Project’s Events");
  add_vocabulary (offer, GW_VOCABULARY_EVENTS, quoting, NULL);
}

static void
add_world_events (Offer *offer, Quoting quoting)
{
  g_autoptr (GHashTable) set = list_names (offer, GW_VOCABULARY_WORLD_EVENTS);
  g_autoptr (GList) events = g_list_sort (g_hash_table_get_keys (set), compare_names);

  offer->group = _ ("The World’s Events");
  for (const GwEventFamily *family = gw_event_families; family->name != NULL; family++)
    add_family (offer, events, family, quoting);
}

/* What follows `prefix` in the world's events: the names of timers, say. */
static void
add_event_endings (Offer *offer, const char *prefix)
{
  g_autoptr (GHashTable) set = list_names (offer, GW_VOCABULARY_WORLD_EVENTS);
  g_autoptr (GList) events = g_list_sort (g_hash_table_get_keys (set), compare_names);

  for (const GList *link = events; link != NULL; link = link->next)
    if (g_str_has_prefix (link->data, prefix))
      add_name (offer, (const char *) link->data + strlen (prefix), QUOTE_ALWAYS, NULL);
}

static void
add_classes (Offer *offer)
{
  offer->group = _ ("Classes");
  add_vocabulary (offer, GW_VOCABULARY_CLASSES, QUOTE_ALWAYS, NULL);
  offer->group = _ ("Objects");
  add_vocabulary (offer, GW_VOCABULARY_OBJECTS, QUOTE_ALWAYS, NULL);
}

static void
add_objects (Offer *offer)
{
  offer->group = _ ("Objects");
  add_vocabulary (offer, GW_VOCABULARY_OBJECTS, QUOTE_IF_NEEDED, _ ("Object"));
  add_vocabulary (offer, GW_VOCABULARY_CLASSES, QUOTE_IF_NEEDED,
                  _ ("The nearest object of this class"));
}

static void
add_colours (Offer *offer)
{
  offer->group = _ ("Colours");
  for (guint i = 0; gw_colour_get_name (i) != NULL; i++)
    add_name (offer, gw_colour_get_name (i), QUOTE_ALWAYS, NULL);
}

static void
add_quoted_group (Offer *offer, const char *group, GwVocabulary vocabulary)
{
  offer->group = group;
  add_vocabulary (offer, vocabulary, QUOTE_ALWAYS, NULL);
}

/* The plain ones come before the many that name a node. */
static void
add_built_in_events (Offer *offer, gboolean of_node)
{
  const GwNamesSpec *names = offer->description->names;

  offer->group = gw_description_translate (offer->description, offer->description->label);
  for (const GwEventSpec *event = names != NULL ? names->events : NULL;
       event != NULL && event->name != NULL; event++)
    {
      g_autofree char *prefix = g_strconcat (event->name, ".", NULL);

      if (event->of_node && of_node)
        add_ids (offer, gw_document_get_root (offer->document), prefix, QUOTE_NEVER, event->hint);
      else if (!event->of_node && !of_node)
        add_name (offer, event->name, QUOTE_NEVER,
                  gw_description_translate (offer->description, event->hint));
    }
}

/* Returns whether anything else would be unusual there. `parameter` may be NULL. */
static gboolean
add_arguments (Offer *offer, GwNameKind kind, const GwParameter *parameter)
{
  GwType type = parameter != NULL ? parameter->type : GW_TYPE_NONE;
  gboolean is_place = type == GW_TYPE_OBJECT || type == GW_TYPE_POINT;
  gboolean is_class = parameter != NULL && parameter->takes == GW_TAKES_CLASS;

  if (kind == GW_NAME_NODE)
    add_ids (offer, gw_document_get_root (offer->document), "", QUOTE_ALWAYS, NULL);
  else if (kind == GW_NAME_EVENT)
    {
      add_own_events (offer, QUOTE_ALWAYS);
      add_world_events (offer, QUOTE_ALWAYS);
    }
  else if (kind == GW_NAME_TIMER)
    add_event_endings (offer, GW_TIMER_EVENT ".");
  else if (kind == GW_NAME_KEY)
    add_event_endings (offer, "key.");
  else if (kind == GW_NAME_NOISE)
    add_event_endings (offer, GW_HEARD_EVENT ".");
  else if (kind == GW_NAME_COLOUR)
    add_colours (offer);
  else if (kind == GW_NAME_SPRITE)
    add_quoted_group (offer, _ ("Sprites"), GW_VOCABULARY_SPRITES);
  else if (kind == GW_NAME_TILE)
    add_quoted_group (offer, _ ("Tiles"), GW_VOCABULARY_TILES);
  else if (kind == GW_NAME_LAYER)
    add_quoted_group (offer, _ ("Layers"), GW_VOCABULARY_LAYERS);
  else if (kind == GW_NAME_TYPE)
    add_types (offer);
  else if (is_class)
    add_classes (offer);
  else if (kind == GW_NAME_FILE)
    add_behaviours (offer, QUOTE_ALWAYS, FALSE);

  if (type != GW_TYPE_NONE && kind != GW_NAME_FILE)
    add_variables (offer, type == GW_TYPE_DATA ? GW_TYPE_NONE : type);
  if (type == GW_TYPE_POINT)
    add_variables (offer, GW_TYPE_OBJECT);
  if (is_place)
    add_objects (offer);
  if (type == GW_TYPE_BOOLEAN)
    {
      offer->group = _ ("Values");
      add_name (offer, "true", QUOTE_NEVER, NULL);
      add_name (offer, "false", QUOTE_NEVER, NULL);
    }
  return is_place || is_class || (kind != GW_NAME_TEXT && kind != GW_NAME_SPEECH);
}

/* Returns whether only a few values can stand at that word. */
static gboolean
add_expected (Offer *offer, const GwOutline *outline, guint index)
{
  const char *const *choices = gw_outline_find_choices (outline, index, offer->scope);

  for (guint i = 0; choices != NULL && choices[i] != NULL; i++)
    add_name (offer, choices[i], QUOTE_IF_NEEDED, _ ("Choice"));
  if (choices != NULL || !gw_outline_starts_value (outline, index))
    return choices != NULL;
  return add_arguments (offer,
                        gw_outline_get_name_kind (outline, index, offer->scope, offer->description),
                        gw_outline_find_parameter (outline, index, offer->scope));
}

/* Whole values of a GW_ATTRIBUTE_ARGUMENT. */
static gboolean
add_for_argument (Offer *offer)
{
  const GwAttributeSpec *attribute = offer->site->attribute;
  GwParameter parameter = { attribute->name, attribute->value_type, .takes = attribute->takes };

  offer->is_plain = parameter.type == GW_TYPE_NONE || parameter.type == GW_TYPE_STRING;
  if (parameter.type == GW_TYPE_NONE)
    add_variables (offer, GW_TYPE_NONE);
  return add_arguments (offer, gw_parameter_get_name_kind (&parameter), &parameter);
}

static void
add_for_attribute (Offer *offer)
{
  const GwAttributeSpec *attribute = offer->site->attribute;
  GwNode *root = gw_described_find_root (offer->description, offer->site->node);

  switch (attribute->type)
    {
    case GW_ATTRIBUTE_TEXT:
      for (const GwChoice *choice = attribute->choices; choice->value != NULL; choice++)
        add_name (offer, choice->value, QUOTE_NEVER,
                  gw_description_translate (offer->description, choice->label));
      break;
    case GW_ATTRIBUTE_NODES:
      add_ids (offer, attribute->use == GW_USE_INITIAL ? offer->site->node : root, "", QUOTE_NEVER,
               NULL);
      break;
    case GW_ATTRIBUTE_LINK:
      add_ids (offer, root, "", QUOTE_NEVER, NULL);
      break;
    case GW_ATTRIBUTE_ARGUMENT:
      add_for_argument (offer);
      break;
    case GW_ATTRIBUTE_EVENT:
      add_own_events (offer, QUOTE_NEVER);
      add_built_in_events (offer, FALSE);
      add_world_events (offer, QUOTE_NEVER);
      add_built_in_events (offer, TRUE);
      break;
    case GW_ATTRIBUTE_FILE:
      add_behaviours (offer, QUOTE_NEVER, FALSE);
      break;
    case GW_ATTRIBUTE_ACTION:
      add_functions (offer, ACTIONS);
      add_behaviours (offer, QUOTE_ALWAYS, TRUE);
      add_functions (offer, EFFECTS);
      break;
    default:
      add_variables (offer, GW_TYPE_NONE);
      if (attribute->type == GW_ATTRIBUTE_EFFECTS)
        add_functions (offer, EFFECTS);
      if (attribute->type != GW_ATTRIBUTE_VARIABLE)
        add_functions (offer, SENSES);
    }
}

gboolean
gw_attribute_has_suggestions (const GwAttributeSpec *attribute)
{
  switch (attribute->type)
    {
    case GW_ATTRIBUTE_TEXT:
      return attribute->choices != NULL;
    case GW_ATTRIBUTE_ID:
    case GW_ATTRIBUTE_NUMBER:
    case GW_ATTRIBUTE_NUMBERS:
    case GW_ATTRIBUTE_BOOLEAN:
    case GW_ATTRIBUTE_CHOICE:
      return FALSE;
    default:
      return TRUE;
    }
}

GPtrArray *
gw_suggest_for_attribute (const GwSite *site)
{
  Offer offer = offer_begin (site);

  if (!add_own_names (&offer, NULL))
    add_for_attribute (&offer);
  return offer_end (&offer);
}

GPtrArray *
gw_suggest_for_argument (const GwSite *site, const char *function, guint index)
{
  g_autofree char *commas = g_strnfill (index, ',');
  g_autofree char *before = g_strconcat (function, "(", commas, NULL);
  g_autoptr (GwOutline) outline = gw_outline_new (before, -1);
  Offer offer = offer_begin (site);

  if (!add_own_names (&offer, before))
    add_expected (&offer, outline, outline->n_words - 1);
  return offer_end (&offer);
}

/* Whether the word starts one of a list of effects. */
static gboolean
starts_effect (const GwOutline *outline, guint index)
{
  GwTokenKind previous = gw_outline_get_kind (outline, (int) index - 1);

  return outline->words[index].callee < 0 &&
         (index == 0 || previous == GW_TOKEN_SEMICOLON || outline->words[index].token.starts_line);
}

static gboolean
ends_value (GwTokenKind kind)
{
  return kind == GW_TOKEN_NAME || kind == GW_TOKEN_LITERAL || kind == GW_TOKEN_TEXT ||
         kind == GW_TOKEN_CLOSE;
}

static guint
add_for_expression (Offer *offer, const char *before)
{
  g_autoptr (GwOutline) outline = gw_outline_new (before, -1);
  guint index = outline->n_words - 1;
  GwTokenKind previous = gw_outline_get_kind (outline, (int) index - 1);
  GwAttributeType type = offer->site->attribute->type;

  if (type == GW_ATTRIBUTE_ACTION && index == 0)
    {
      add_functions (offer, ACTIONS);
      add_functions (offer, EFFECTS);
    }
  else if (type == GW_ATTRIBUTE_EFFECTS && starts_effect (outline, index))
    {
      add_variables (offer, GW_TYPE_NONE);
      add_functions (offer, EFFECTS);
    }
  else if (previous != GW_TOKEN_DOT && !ends_value (previous))
    {
      guint n_expected = add_expected (offer, outline, index) ? offer->suggestions->len : 0;

      add_variables (offer, GW_TYPE_NONE);
      add_functions (offer, SENSES);
      add_objects (offer);
      add_name (offer, "true", QUOTE_NEVER, NULL);
      add_name (offer, "false", QUOTE_NEVER, NULL);
      add_name (offer, "nobody", QUOTE_NEVER, NULL);
      return n_expected;
    }
  return 0;
}

static guint
add_within_argument (Offer *offer, const char *before)
{
  const char *brace = strrchr (before, '{');
  guint n_expected = 0;
  guint n_more;

  if (brace != NULL && strchr (brace, '}') != NULL)
    return 0;
  if (brace != NULL && brace[1] == '\0')
    {
      add_variables (offer, GW_TYPE_NONE);
      n_expected = offer->suggestions->len;
    }
  else if (*before == '\0' && add_for_argument (offer))
    n_expected = offer->suggestions->len;

  if (brace == NULL && (offer->site->attribute->value_type == GW_TYPE_NONE ||
                        offer->site->attribute->value_type == GW_TYPE_STRING))
    return n_expected;
  n_more = add_for_expression (offer, brace != NULL ? brace + 1 : before);
  return MAX (n_expected, n_more);
}

GPtrArray *
gw_suggest_after (const GwSite *site, const char *before, guint *n_expected)
{
  GwAttributeType type = site->attribute->type;
  Offer offer = offer_begin (site);

  *n_expected = 0;
  if (add_own_names (&offer, before))
    *n_expected = offer.n_expected;
  else if (type == GW_ATTRIBUTE_CONDITION || type == GW_ATTRIBUTE_EXPRESSION ||
           type == GW_ATTRIBUTE_EFFECTS || type == GW_ATTRIBUTE_ACTION)
    *n_expected = add_for_expression (&offer, before);
  else if (type == GW_ATTRIBUTE_ARGUMENT)
    *n_expected = add_within_argument (&offer, before);
  else if (gw_attribute_has_suggestions (site->attribute) && type != GW_ATTRIBUTE_FILE)
    add_for_attribute (&offer);
  if (type == GW_ATTRIBUTE_LINK)
    *n_expected = offer.suggestions->len;
  return offer_end (&offer);
}
