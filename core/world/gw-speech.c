#include "world/gw-speech.h"

#include <math.h>
#include <string.h>

#include "world/gw-world-private.h"

const char *
gw_speech_find_variable (const char *text, gsize *length)
{
  for (const char *brace = strchr (text, '{'); brace != NULL; brace = strchr (brace + 1, '{'))
    {
      *length = strcspn (brace + 1, "{}");

      g_autofree char *name = g_strndup (brace + 1, *length);

      if (brace[1 + *length] == '}' && gw_expr_is_name (name))
        return brace + 1;
    }
  return NULL;
}

static double
round_number (double number)
{
  return fabs (number) < 1e12 ? round (number * 100) / 100 + 0.0 : number;
}

char *
gw_world_spell_value (const GwWorld *world, const GwValue *given)
{
  GwValue value = *given;
  const GwBody *body =
      value.type == GW_TYPE_OBJECT ? gw_world_get_body (world, value.as.object) : NULL;

  if (body != NULL)
    return g_strdup (*body->object->name != '\0' ? body->object->name : body->object->class_name);
  if (value.type == GW_TYPE_OBJECT)
    value.as.object = 0;
  else if (value.type == GW_TYPE_NUMBER)
    value.as.number = round_number (value.as.number);
  else if (value.type == GW_TYPE_POINT)
    value.as.point = (GwPoint){ round_number (value.as.point.x), round_number (value.as.point.y) };
  return gw_value_to_string (&value);
}

char *
gw_speech_cut (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *start = NULL;

  if (g_utf8_strlen (valid, -1) <= GW_SPEECH_MAX_CHARACTERS)
    return g_steal_pointer (&valid);
  start = g_utf8_substring (valid, 0, GW_SPEECH_MAX_CHARACTERS - 1);
  return g_strconcat (start, "…", NULL);
}

char *
gw_speech_fill_in (const GwAgent *agent, const char *text)
{
  g_autoptr (GString) filled = g_string_new (NULL);
  const char *found;
  gsize length;

  while (filled->len < (gsize) 4 * GW_SPEECH_MAX_CHARACTERS &&
         (found = gw_speech_find_variable (text, &length)) != NULL)
    {
      g_autofree char *name = g_strndup (found, length);
      const GwValue *value = gw_agent_get_variable (agent, name);
      g_autofree char *spelt = value != NULL ? gw_world_spell_value (agent->world, value)
                                             : g_strndup (found - 1, length + 2);

      g_string_append_len (filled, text, found - 1 - text);
      g_string_append (filled, spelt);
      text = found + length + 1;
    }
  return gw_speech_cut (g_string_append (filled, text)->str);
}
