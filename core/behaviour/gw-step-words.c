#include "behaviour/gw-step-words.h"

#include "behaviour/gw-behaviour-private.h"
#include "world/gw-object-labels.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_DATA_BYTES 200
#define MAX_MESSAGE_CHARACTERS 1000

GwVerb
gw_step_get_verb (const GwTraceStep *step, const char **name)
{
  gboolean is_line = gw_document_is_text (step->instance->program->document);

  *name = step->kind == GW_TRACE_TAKE ? gw_part_get_long_caption (step->part)
                                      : gw_part_get_name (step->part);
  if (step->kind == GW_TRACE_TAKE)
    return GW_VERB_TAKES;
  if (step->kind == GW_TRACE_LEAVE)
    return is_line ? GW_VERB_STOPS : GW_VERB_LEAVES;
  if (step->activity == GW_ACTIVE_FINAL)
    return GW_VERB_ENDS;
  if (gw_part_get_kind (step->part) == GW_PART_BRANCH && step->activity == GW_ACTIVE_INNERMOST)
    return GW_VERB_CHOOSES;
  return is_line ? GW_VERB_STARTS : GW_VERB_ENTERS;
}

char *
gw_verb_describe (GwVerb verb, const char *name)
{
  switch (verb)
    {
    case GW_VERB_ENTERS:
      return g_strdup_printf (_ ("Enters %s"), name);
    case GW_VERB_LEAVES:
      return g_strdup_printf (_ ("Leaves %s"), name);
    case GW_VERB_CHOOSES:
      return g_strdup_printf (_ ("Chooses %s"), name);
    case GW_VERB_STARTS:
      return g_strdup_printf (_ ("Starts %s"), name);
    case GW_VERB_STOPS:
      return g_strdup_printf (_ ("Stops %s"), name);
    case GW_VERB_ENDS:
      return g_strdup_printf (_ ("Ends in %s"), name);
    default:
      return g_strdup (name);
    }
}

static void
write_simple (GString *text, GVariant *data, const GwWorld *world)
{
  GwValue value = g_variant_is_of_type (data, G_VARIANT_TYPE_STRING)
                      ? gw_value_string (g_variant_get_string (data, NULL))
                      : gw_value_from_variant (NULL, data);
  g_autofree char *simple = value.type != GW_TYPE_NONE ? gw_value_describe (&value, world) : NULL;

  g_string_append (text, simple != NULL ? simple : "nil");
}

static void
write_data (GString *text, GVariant *data, const GwWorld *world)
{
  gboolean is_map = g_variant_is_of_type (data, G_VARIANT_TYPE_VARDICT);

  if (!is_map && !g_variant_is_of_type (data, G_VARIANT_TYPE ("av")))
    {
      write_simple (text, data, world);
      return;
    }

  g_string_append_c (text, '{');
  for (gsize i = 0; i < g_variant_n_children (data); i++)
    {
      g_autoptr (GVariant) item = NULL;
      const char *key;

      g_string_append (text, i > 0 ? ", " : "");
      if (text->len > MAX_DATA_BYTES)
        {
          g_string_append (text, "…");
          break;
        }
      if (is_map)
        {
          g_variant_get_child (data, i, "{&sv}", &key, &item);
          g_string_append_printf (text, "%s = ", key);
        }
      else
        g_variant_get_child (data, i, "v", &item);
      write_data (text, item, world);
    }
  g_string_append_c (text, '}');
}

char *
gw_event_describe (const char *name, const char *sender, GVariant *data, const GwWorld *world)
{
  GString *text = g_string_new (NULL);

  if (sender != NULL)
    g_string_printf (text, _ ("Event %s from %s"), name, sender);
  else
    g_string_printf (text, _ ("Event %s"), name);
  if (data != NULL)
    write_data (g_string_append (text, ": "), data, world);
  return g_strdelimit (g_string_free (text, FALSE), "\r\n\t", ' ');
}

static char *
describe_message (const GwTraceStep *step)
{
  const char *place_end = step->kind == GW_TRACE_FAULT ? strstr (step->text, ": ") : NULL;
  const char *slash = place_end != NULL ? memrchr (step->text, '/', place_end - step->text) : NULL;
  g_autofree char *text = g_utf8_make_valid (slash != NULL ? slash + 1 : step->text, -1);

  g_strdelimit (text, "\r\n\t", ' ');
  if (g_utf8_strlen (text, -1) <= MAX_MESSAGE_CHARACTERS)
    return g_steal_pointer (&text);
  *g_utf8_offset_to_pointer (text, MAX_MESSAGE_CHARACTERS) = '\0';
  return g_strconcat (text, "…", NULL);
}

static char *
describe_test (const GwTraceStep *step)
{
  g_autofree char *answer = gw_value_describe (&step->answer, step->agent->world);
  const char *caption = gw_part_get_caption (step->part);

  if (step->explanation == NULL || step->answer.type == GW_TYPE_NONE)
    return g_strdup_printf (_ ("Asks %s"), caption);
  if (gw_part_get_kind (step->part) == GW_PART_EDGE)
    /* Translators: a transition, its condition, and true or false. */
    return g_strdup_printf (_ ("Tries %s: %s is %s"), caption, step->explanation->text, answer);
  /* Translators: a question, and its answer. */
  return g_strdup_printf (_ ("Asks %s: %s"), step->explanation->text, answer);
}

char *
gw_step_describe (const GwTraceStep *step)
{
  const GwWorld *world = step->agent->world;
  g_autofree char *sender = NULL;
  const char *name;
  GwVerb verb;

  if (step->kind == GW_TRACE_TEST)
    return describe_test (step);
  if (step->kind & GW_TRACE_MESSAGES)
    return describe_message (step);
  if (step->kind == GW_TRACE_EVENT)
    {
      if (step->event->sender != 0 && step->event->sender != step->agent->object)
        sender = gw_world_describe_object (world, step->event->sender);
      return gw_event_describe (step->event->name, sender, step->event->data, world);
    }

  verb = gw_step_get_verb (step, &name);
  return gw_verb_describe (verb, name);
}
