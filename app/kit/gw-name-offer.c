/* The names of each sort that a project has, gathered into suggestions. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/gw-colour.h"
#include "base/gw-files.h"
#include "behaviour/gw-timers.h"
#include "kit/gw-name-offer-private.h"
#include "kit/gw-project-files.h"
#include "plugin/gw-checked-files.h"
#include "plugin/gw-described.h"
#include "project/gw-project.h"
#include "project/gw-world-events.h"
#include "world/gw-perception.h"

static void
suggestion_free (gpointer data)
{
  GwSuggestion *suggestion = data;

  g_free (suggestion->value);
  g_free (suggestion->explanation);
  g_free (suggestion->name);
  g_free (suggestion);
}

GwNameOffer
gw_name_offer_begin (const GwSite *site)
{
  /* A site outside a behaviour has only the project's names. */
  static const GwKindSpec no_kinds[] = { { "" }, { NULL } };
  static const GwDescription undescribed = { .kinds = no_kinds };
  GwDocument *document = gw_node_get_document (site->node);
  const GwDescription *description = gw_document_get_description (document);

  return (GwNameOffer){ site,
                        document,
                        description != NULL ? description : &undescribed,
                        site->attribute->type == GW_ATTRIBUTE_ACTION
                            ? gw_document_make_agent_scope (document)
                            : gw_document_make_scope (document),
                        g_ptr_array_new_with_free_func (suggestion_free),
                        g_hash_table_new (g_str_hash, g_str_equal) };
}

GPtrArray *
gw_name_offer_end (GwNameOffer *offer)
{
  gw_scope_free (offer->scope);
  g_hash_table_unref (offer->values);
  return offer->suggestions;
}

static void
add (GwNameOffer *offer,
     const char *name,
     const char *value,
     const char *explanation,
     gboolean is_call)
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

void
gw_name_offer_add_name (GwNameOffer *offer,
                        const char *name,
                        GwQuoting quoting,
                        const char *explanation)
{
  GwValue text = gw_value_string (name);
  gboolean is_plain = gw_expr_is_name (name) && gw_scope_find_variable (offer->scope, name) < 0;
  g_autofree char *value =
      quoting == GW_QUOTE_NEVER || offer->is_plain || (quoting == GW_QUOTE_IF_NEEDED && is_plain)
          ? g_strdup (name)
          : gw_expr_quote (&text);

  add (offer, name, value, explanation, FALSE);
}

/* The call with its required parameters' names for arguments; the optional ones are explained. */
static void
add_function (GwNameOffer *offer, const GwFunction *function)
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
add_node_sense (GwNameOffer *offer)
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
void
gw_name_offer_add_functions (GwNameOffer *offer, guint kinds)
{
  g_autoptr (GwScope) maths = gw_scope_new (gw_document_get_context (offer->document));
  guint n_functions = gw_scope_get_n_functions (offer->scope);

  for (guint i = 0; i < n_functions; i++)
    {
      guint index = (i + gw_scope_get_n_functions (maths)) % n_functions;
      const GwFunction *function = gw_scope_get_function (offer->scope, index);

      if (index == 0 && (kinds & GW_OFFER_SENSES) != 0)
        add_node_sense (offer);
      offer->group = _ (gw_scope_get_function_group (offer->scope, index));
      if ((kinds & 1 << function->kind) != 0)
        add_function (offer, function);
    }
}

void
gw_name_offer_add_variables (GwNameOffer *offer, GwType type)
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
add_run_call (GwNameOffer *offer, const char *reference)
{
  GwValue text = gw_value_string (reference);
  g_autofree char *quoted = gw_expr_quote (&text);
  g_autofree char *call = g_strdup_printf ("run(%s)", quoted);

  add (offer, call, call, _ ("Runs that behaviour"), FALSE);
}

void
gw_name_offer_add_behaviours (GwNameOffer *offer, GwQuoting quoting, gboolean as_calls)
{
  GwContext *context = gw_document_get_context (offer->document);
  g_autoptr (GPtrArray) paths = gw_list_project_files (context, GW_FILE_BEHAVIOUR);

  offer->group = as_calls ? _ ("Behaviours") : NULL;
  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      g_autofree char *reference = NULL;

      if (gw_context_is_only_checked (context, path) ||
          g_str_equal (path, gw_document_get_path (offer->document)))
        continue;

      reference = gw_document_refer_to (offer->document, path);
      if (as_calls)
        add_run_call (offer, reference);
      else
        gw_name_offer_add_name (offer, reference, quoting, NULL);
    }
}

static void
add_types (GwNameOffer *offer)
{
  GwContext *context = gw_document_get_context (offer->document);
  g_autoptr (GPtrArray) paths = gw_list_project_files (context, GW_FILE_TEMPLATE);

  offer->group = _ ("Agent Types");
  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *name =
          gw_file_make_relative (paths->pdata[i], gw_context_get_project_folder (context));

      gw_name_offer_add_name (offer, name, GW_QUOTE_ALWAYS, NULL);
    }
}

void
gw_name_offer_add_ids (
    GwNameOffer *offer, GwNode *top, const char *prefix, GwQuoting quoting, const char *explanation)
{
  g_autoptr (GPtrArray) nodes = gw_described_list (offer->description, top);

  for (guint i = 1; i < nodes->len; i++)
    {
      const GwKindSpec *kind = gw_description_find_kind (offer->description, nodes->pdata[i]);
      const char *id = gw_described_get_id (offer->description, nodes->pdata[i]);
      g_autofree char *name = g_strconcat (prefix, id, NULL);

      if (id != NULL && kind->role == GW_ROLE_NODE)
        gw_name_offer_add_name (offer, name, quoting,
                                gw_description_translate (offer->description, explanation != NULL
                                                                                  ? explanation
                                                                                  : kind->label));
    }
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (a, b);
}

static GHashTable *
list_names (GwNameOffer *offer, GwVocabulary vocabulary)
{
  return gw_surveyor_list_names (gw_workspace_get_surveyor (offer->site->workspace), vocabulary);
}

static void
add_vocabulary (GwNameOffer *offer,
                GwVocabulary vocabulary,
                GwQuoting quoting,
                const char *explanation)
{
  GwContext *context = gw_document_get_context (offer->document);
  g_autoptr (GHashTable) set = list_names (offer, vocabulary);
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (set), compare_names);

  for (const GList *link = names; link != NULL; link = link->next)
    if (vocabulary != GW_VOCABULARY_EVENTS || !gw_event_is_built_in (context, link->data))
      gw_name_offer_add_name (offer, link->data, quoting, explanation);
}

/* Those of one family. Only the broadest is explained. */
static void
add_family (GwNameOffer *offer, const GList *events, const GwEventFamily *family, GwQuoting quoting)
{
  for (const GList *link = events; link != NULL; link = link->next)
    if (gw_event_is_within (link->data, family->name))
      gw_name_offer_add_name (offer, link->data, quoting,
                              g_str_equal (link->data, family->name) ? _ (family->summary) : NULL);
}

static void
add_own_events (GwNameOffer *offer, GwQuoting quoting)
{
  offer->group = _ ("The Project’s Events");
  add_vocabulary (offer, GW_VOCABULARY_EVENTS, quoting, NULL);
}

static void
add_world_events (GwNameOffer *offer, GwQuoting quoting)
{
  g_autoptr (GHashTable) set = list_names (offer, GW_VOCABULARY_WORLD_EVENTS);
  g_autoptr (GList) events = g_list_sort (g_hash_table_get_keys (set), compare_names);

  offer->group = _ ("The World’s Events");
  for (const GwEventFamily *family = gw_event_families; family->name != NULL; family++)
    add_family (offer, events, family, quoting);
}

/* What follows `prefix` in the world's events: the names of timers, say. */
static void
add_event_endings (GwNameOffer *offer, const char *prefix)
{
  g_autoptr (GHashTable) set = list_names (offer, GW_VOCABULARY_WORLD_EVENTS);
  g_autoptr (GList) events = g_list_sort (g_hash_table_get_keys (set), compare_names);

  for (const GList *link = events; link != NULL; link = link->next)
    if (g_str_has_prefix (link->data, prefix))
      gw_name_offer_add_name (offer, (const char *) link->data + strlen (prefix), GW_QUOTE_ALWAYS,
                              NULL);
}

static void
add_classes (GwNameOffer *offer)
{
  offer->group = _ ("Classes");
  add_vocabulary (offer, GW_VOCABULARY_CLASSES, GW_QUOTE_ALWAYS, NULL);
  offer->group = _ ("Objects");
  add_vocabulary (offer, GW_VOCABULARY_OBJECTS, GW_QUOTE_ALWAYS, NULL);
}

void
gw_name_offer_add_objects (GwNameOffer *offer)
{
  offer->group = _ ("Objects");
  add_vocabulary (offer, GW_VOCABULARY_OBJECTS, GW_QUOTE_IF_NEEDED, _ ("Object"));
  add_vocabulary (offer, GW_VOCABULARY_CLASSES, GW_QUOTE_IF_NEEDED,
                  _ ("The nearest object of this class"));
}

static void
add_colours (GwNameOffer *offer)
{
  offer->group = _ ("Colours");
  for (guint i = 0; gw_colour_get_name (i) != NULL; i++)
    gw_name_offer_add_name (offer, gw_colour_get_name (i), GW_QUOTE_ALWAYS, NULL);
}

static void
add_quoted_group (GwNameOffer *offer, const char *group, GwVocabulary vocabulary)
{
  offer->group = group;
  add_vocabulary (offer, vocabulary, GW_QUOTE_ALWAYS, NULL);
}

/* The plain ones come before the many that name a node. */
static void
add_built_in_events (GwNameOffer *offer, gboolean of_node)
{
  const GwNamesSpec *names = offer->description->names;

  offer->group = gw_description_translate (offer->description, offer->description->label);
  for (const GwEventSpec *event = names != NULL ? names->events : NULL;
       event != NULL && event->name != NULL; event++)
    {
      g_autofree char *prefix = g_strconcat (event->name, ".", NULL);

      if (event->of_node && of_node)
        gw_name_offer_add_ids (offer, gw_document_get_root (offer->document), prefix,
                               GW_QUOTE_NEVER, event->hint);
      else if (!event->of_node && !of_node)
        gw_name_offer_add_name (offer, event->name, GW_QUOTE_NEVER,
                                gw_description_translate (offer->description, event->hint));
    }
}

void
gw_name_offer_add_events (GwNameOffer *offer)
{
  add_own_events (offer, GW_QUOTE_NEVER);
  add_built_in_events (offer, FALSE);
  add_world_events (offer, GW_QUOTE_NEVER);
  add_built_in_events (offer, TRUE);
}

gboolean
gw_name_offer_add_arguments (GwNameOffer *offer, GwNameKind kind, const GwParameter *parameter)
{
  GwType type = parameter != NULL ? parameter->type : GW_TYPE_NONE;
  gboolean is_place = type == GW_TYPE_OBJECT || type == GW_TYPE_POINT;
  gboolean is_class = parameter != NULL && parameter->takes == GW_TAKES_CLASS;

  if (kind == GW_NAME_NODE)
    gw_name_offer_add_ids (offer, gw_document_get_root (offer->document), "", GW_QUOTE_ALWAYS,
                           NULL);
  else if (kind == GW_NAME_EVENT)
    {
      add_own_events (offer, GW_QUOTE_ALWAYS);
      add_world_events (offer, GW_QUOTE_ALWAYS);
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
    gw_name_offer_add_behaviours (offer, GW_QUOTE_ALWAYS, FALSE);

  if (type != GW_TYPE_NONE && kind != GW_NAME_FILE)
    gw_name_offer_add_variables (offer, type == GW_TYPE_DATA ? GW_TYPE_NONE : type);
  if (type == GW_TYPE_POINT)
    gw_name_offer_add_variables (offer, GW_TYPE_OBJECT);
  if (is_place)
    gw_name_offer_add_objects (offer);
  if (type == GW_TYPE_BOOLEAN)
    {
      offer->group = _ ("Values");
      gw_name_offer_add_name (offer, "true", GW_QUOTE_NEVER, NULL);
      gw_name_offer_add_name (offer, "false", GW_QUOTE_NEVER, NULL);
    }
  return is_place || is_class || (kind != GW_NAME_TEXT && kind != GW_NAME_SPEECH);
}
