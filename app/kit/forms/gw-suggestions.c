#include "kit/forms/gw-suggestions.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kit/gw-editor-module.h"
#include "kit/gw-name-offer-private.h"
#include "plugin/gw-described.h"
#include "plugin/gw-registry.h"
#include "project/gw-name-uses.h"

/* Returns whether nothing else can stand there. */
static gboolean
add_own_names (GwNameOffer *offer, const char *before)
{
  const GwPlugin *plugin = gw_document_find_plugin (offer->document, NULL);
  const GwEditorModule *module =
      plugin != NULL
          ? gw_editor_module_get (gw_document_get_context (offer->document), plugin, NULL)
          : NULL;

  return module != NULL && module->offer_names != NULL &&
         module->offer_names (offer, offer->site, before);
}

/* Returns whether only a few values can stand at that word. */
static gboolean
add_expected (GwNameOffer *offer, const GwOutline *outline, guint index)
{
  const char *const *choices = gw_outline_find_choices (outline, index, offer->scope);

  for (guint i = 0; choices != NULL && choices[i] != NULL; i++)
    gw_name_offer_add_name (offer, choices[i], GW_QUOTE_IF_NEEDED, _ ("Choice"));
  if (choices != NULL || !gw_outline_starts_value (outline, index))
    return choices != NULL;
  return gw_name_offer_add_arguments (
      offer, gw_outline_get_name_kind (outline, index, offer->scope, offer->description),
      gw_outline_find_parameter (outline, index, offer->scope));
}

/* Whole values of a GW_ATTRIBUTE_ARGUMENT. */
static gboolean
add_for_argument (GwNameOffer *offer)
{
  const GwAttributeSpec *attribute = offer->site->attribute;
  GwParameter parameter = { attribute->name, attribute->value_type, .takes = attribute->takes };

  offer->is_plain = parameter.type == GW_TYPE_NONE || parameter.type == GW_TYPE_STRING;
  if (parameter.type == GW_TYPE_NONE)
    gw_name_offer_add_variables (offer, GW_TYPE_NONE);
  return gw_name_offer_add_arguments (offer, gw_parameter_get_name_kind (&parameter), &parameter);
}

static void
add_for_attribute (GwNameOffer *offer)
{
  const GwAttributeSpec *attribute = offer->site->attribute;
  GwNode *root = gw_described_find_root (offer->description, offer->site->node);

  switch (attribute->type)
    {
    case GW_ATTRIBUTE_TEXT:
      for (const GwChoice *choice = attribute->choices; choice->value != NULL; choice++)
        gw_name_offer_add_name (offer, choice->value, GW_QUOTE_NEVER,
                                gw_description_translate (offer->description, choice->label));
      break;
    case GW_ATTRIBUTE_NODES:
      gw_name_offer_add_ids (offer, attribute->use == GW_USE_INITIAL ? offer->site->node : root, "",
                             GW_QUOTE_NEVER, NULL);
      break;
    case GW_ATTRIBUTE_LINK:
      gw_name_offer_add_ids (offer, root, "", GW_QUOTE_NEVER, NULL);
      break;
    case GW_ATTRIBUTE_ARGUMENT:
      add_for_argument (offer);
      break;
    case GW_ATTRIBUTE_EVENT:
      gw_name_offer_add_events (offer);
      break;
    case GW_ATTRIBUTE_FILE:
      gw_name_offer_add_behaviours (offer, GW_QUOTE_NEVER, FALSE);
      break;
    case GW_ATTRIBUTE_ACTION:
      gw_name_offer_add_functions (offer, GW_OFFER_ACTIONS);
      gw_name_offer_add_behaviours (offer, GW_QUOTE_ALWAYS, TRUE);
      gw_name_offer_add_functions (offer, GW_OFFER_EFFECTS);
      break;
    default:
      gw_name_offer_add_variables (offer, GW_TYPE_NONE);
      if (attribute->type == GW_ATTRIBUTE_EFFECTS)
        gw_name_offer_add_functions (offer, GW_OFFER_EFFECTS);
      if (attribute->type != GW_ATTRIBUTE_VARIABLE)
        gw_name_offer_add_functions (offer, GW_OFFER_SENSES);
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
  GwNameOffer offer = gw_name_offer_begin (site);

  if (!add_own_names (&offer, NULL))
    add_for_attribute (&offer);
  return gw_name_offer_end (&offer);
}

GPtrArray *
gw_suggest_for_argument (const GwSite *site, const char *function, guint index)
{
  g_autofree char *commas = g_strnfill (index, ',');
  g_autofree char *before = g_strconcat (function, "(", commas, NULL);
  g_autoptr (GwOutline) outline = gw_outline_new (before, -1);
  GwNameOffer offer = gw_name_offer_begin (site);

  if (!add_own_names (&offer, before))
    add_expected (&offer, outline, outline->n_words - 1);
  return gw_name_offer_end (&offer);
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
add_for_expression (GwNameOffer *offer, const char *before)
{
  g_autoptr (GwOutline) outline = gw_outline_new (before, -1);
  guint index = outline->n_words - 1;
  GwTokenKind previous = gw_outline_get_kind (outline, (int) index - 1);
  GwAttributeType type = offer->site->attribute->type;

  if (type == GW_ATTRIBUTE_ACTION && index == 0)
    {
      gw_name_offer_add_functions (offer, GW_OFFER_ACTIONS);
      gw_name_offer_add_functions (offer, GW_OFFER_EFFECTS);
    }
  else if (type == GW_ATTRIBUTE_EFFECTS && starts_effect (outline, index))
    {
      gw_name_offer_add_variables (offer, GW_TYPE_NONE);
      gw_name_offer_add_functions (offer, GW_OFFER_EFFECTS);
    }
  else if (previous != GW_TOKEN_DOT && !ends_value (previous))
    {
      guint n_expected = add_expected (offer, outline, index) ? offer->suggestions->len : 0;

      gw_name_offer_add_variables (offer, GW_TYPE_NONE);
      gw_name_offer_add_functions (offer, GW_OFFER_SENSES);
      gw_name_offer_add_objects (offer);
      gw_name_offer_add_name (offer, "true", GW_QUOTE_NEVER, NULL);
      gw_name_offer_add_name (offer, "false", GW_QUOTE_NEVER, NULL);
      gw_name_offer_add_name (offer, "nobody", GW_QUOTE_NEVER, NULL);
      return n_expected;
    }
  return 0;
}

static guint
add_within_argument (GwNameOffer *offer, const char *before)
{
  const char *brace = strrchr (before, '{');
  guint n_expected = 0;
  guint n_more;

  if (brace != NULL && strchr (brace, '}') != NULL)
    return 0;
  if (brace != NULL && brace[1] == '\0')
    {
      gw_name_offer_add_variables (offer, GW_TYPE_NONE);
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
  GwNameOffer offer = gw_name_offer_begin (site);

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
  return gw_name_offer_end (&offer);
}
