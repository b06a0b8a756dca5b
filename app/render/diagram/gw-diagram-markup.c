#include "render/diagram/gw-diagram-markup.h"

#include <string.h>

#include "plugin/gw-described.h"
#include "plugin/gw-steps.h"

#define MAX_WORD_BYTES 26
#define ZERO_WIDTH_SPACE "\u200b"
#define WORD_JOINER "\u2060"

void
gw_markup_append_value (GString *markup, const char *value, glong limit)
{
  g_autoptr (GString) plain = g_string_new (NULL);
  g_autofree char *escaped = NULL;
  /* It will be broken anyway, and best where a capital starts a part of it. */
  gboolean is_long_word = strcspn (value, " \t\n(") > MAX_WORD_BYTES;
  gboolean spaced = FALSE;
  gunichar previous = 0;
  glong length = 0;

  for (; *value != '\0' && length < limit; value = g_utf8_next_char (value))
    {
      gunichar character = g_utf8_get_char (value);

      if (g_unichar_isspace (character) || g_unichar_iscntrl (character))
        {
          spaced = length > 0;
          continue;
        }
      if (spaced)
        g_string_append_c (plain, ' ');
      else if (character == '=' && previous == '!') /* else a line may end at the "!" */
        g_string_append (plain, WORD_JOINER);
      else if (is_long_word && g_unichar_isupper (character) && g_unichar_islower (previous))
        g_string_append (plain, ZERO_WIDTH_SPACE);
      previous = character;
      g_string_append_unichar (plain, character);
      spaced = FALSE;
      length++;
    }
  if (*value != '\0')
    g_string_append (plain, "…");

  escaped = g_markup_escape_text (plain->str, -1);
  g_string_append (markup, escaped);
}

void
gw_markup_append_affix (GString *markup, const GwDescription *description, const char *affix)
{
  g_autofree char *escaped = NULL;

  if (affix == NULL)
    return;
  escaped = g_markup_escape_text (gw_description_translate (description, affix), -1);
  g_string_append_printf (markup, "<span alpha='65%%'>%s</span>", escaped);
}

/* A line end parts two effects, so on one line it becomes a semicolon. */
static char *
join_effects (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", GW_MARKUP_MAX_CHARACTERS);
  GString *joined = g_string_new (NULL);

  for (guint i = 0; lines[i] != NULL; i++)
    if (*g_strstrip (lines[i]) != '\0')
      {
        if (joined->len > 0)
          g_string_append (joined, joined->str[joined->len - 1] == ';' ? " " : "; ");
        g_string_append (joined, lines[i]);
      }
  return g_string_free (joined, FALSE);
}

const GwChoice *
gw_attribute_find_choice (const GwAttributeSpec *attribute, const char *value)
{
  for (const GwChoice *choice = attribute->choices; choice != NULL && choice->value != NULL;
       choice++)
    if (g_strcmp0 (choice->value, value) == 0)
      return choice;
  return NULL;
}

char *
gw_markup_format_attribute (const GwDescription *description,
                            const GwAttributeSpec *attribute,
                            const GwNode *node)
{
  g_autofree char *steps = gw_attribute_write_steps (description, attribute, node);
  const char *value = steps != NULL ? steps : gw_attribute_get (attribute, node);
  const GwChoice *choice = gw_attribute_find_choice (attribute, value);
  g_autofree char *effects = NULL;
  GString *markup;

  if (value == NULL || *value == '\0')
    return NULL;
  if (choice != NULL && choice->label != NULL)
    value = gw_description_translate (description, choice->label);

  if (attribute->type == GW_ATTRIBUTE_EFFECTS)
    effects = join_effects (value);

  markup = g_string_new (NULL);
  gw_markup_append_affix (markup, description, attribute->prefix);
  gw_markup_append_value (markup, effects != NULL ? effects : value, GW_MARKUP_MAX_CHARACTERS);
  gw_markup_append_affix (markup, description, attribute->suffix);
  return g_string_free (markup, FALSE);
}

GString *
gw_markup_format_label (const GwDiagram *diagram,
                        const GwNode *node,
                        const GwKindSpec *kind,
                        const char *separator)
{
  GString *markup = g_string_new (NULL);

  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    {
      gboolean shown = kind->role == GW_ROLE_EDGE
                           ? attribute->use == GW_USE_TITLE || attribute->use == GW_USE_DETAIL
                           : attribute->use == GW_USE_BRANCH;
      g_autofree char *part =
          shown ? gw_markup_format_attribute (diagram->description, attribute, node) : NULL;

      if (part != NULL)
        g_string_append_printf (markup, attribute->prefix == NULL ? "%s<b>%s</b>" : "%s%s",
                                markup->len > 0 ? separator : "", part);
    }
  return markup;
}
