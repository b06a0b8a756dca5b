#include "cli/gw-json.h"

#include <math.h>

#include "cli/gw-cli.h"

/* Up to here a double holds every whole number. */
#define MAX_EXACT_INTEGER 0x1p53

static JsonBuilder *
name_member (JsonBuilder *json, const char *name)
{
  return name != NULL ? json_builder_set_member_name (json, name) : json;
}

void
gw_json_begin_array (JsonBuilder *json, const char *name)
{
  json_builder_begin_array (name_member (json, name));
}

void
gw_json_begin_object (JsonBuilder *json, const char *name)
{
  json_builder_begin_object (name_member (json, name));
}

void
gw_json_add_text (JsonBuilder *json, const char *name, const char *text)
{
  g_autofree char *valid = text != NULL ? g_utf8_make_valid (text, -1) : NULL;

  /* json-glib 1.6 writes this one control character bare, which JSON forbids. */
  if (valid != NULL)
    json_builder_add_string_value (name_member (json, name), g_strdelimit (valid, "\x1f", '?'));
  else
    json_builder_add_null_value (name_member (json, name));
}

void
gw_json_add_shortened (JsonBuilder *json, const char *name, const char *text)
{
  g_autofree char *shortened = text != NULL ? gw_cli_shorten (text) : NULL;

  gw_json_add_text (json, name, shortened);
}

void
gw_json_add_number (JsonBuilder *json, const char *name, double number)
{
  name_member (json, name);
  if (!isfinite (number))
    json_builder_add_null_value (json);
  else if (number == trunc (number) && fabs (number) <= MAX_EXACT_INTEGER)
    json_builder_add_int_value (json, (gint64) number);
  else
    json_builder_add_double_value (json, number);
}

void
gw_json_add_value (JsonBuilder *json, const char *name, const GwValue *value)
{
  name_member (json, name);
  if (value->type == GW_TYPE_BOOLEAN)
    json_builder_add_boolean_value (json, value->as.boolean);
  else if (value->type == GW_TYPE_NUMBER)
    gw_json_add_number (json, NULL, value->as.number);
  else if (value->type == GW_TYPE_STRING)
    gw_json_add_text (json, NULL, value->as.string);
  else if (value->type == GW_TYPE_OBJECT && value->as.object != 0)
    gw_json_add_number (json, NULL, value->as.object);
  else if (value->type == GW_TYPE_POINT)
    {
      json_builder_begin_array (json);
      gw_json_add_number (json, NULL, value->as.point.x);
      gw_json_add_number (json, NULL, value->as.point.y);
      json_builder_end_array (json);
    }
  else
    json_builder_add_null_value (json);
}

static void
add_variant (JsonBuilder *json, GVariant *value)
{
  if (g_variant_is_of_type (value, G_VARIANT_TYPE ("a{s*}")))
    {
      gw_json_add_members (json_builder_begin_object (json), value);
      json_builder_end_object (json);
    }
  else if (g_variant_is_of_type (value, G_VARIANT_TYPE_UNIT))
    json_builder_add_null_value (json);
  else if (g_variant_is_of_type (value, G_VARIANT_TYPE_DOUBLE))
    gw_json_add_number (json, NULL, g_variant_get_double (value));
  else if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    gw_json_add_text (json, NULL, g_variant_get_string (value, NULL));
  else if (g_variant_is_of_type (value, G_VARIANT_TYPE_BYTESTRING))
    gw_json_add_shortened (json, NULL, g_variant_get_bytestring (value));
  else if (g_variant_is_container (value))
    {
      gboolean is_list = !g_variant_is_of_type (value, G_VARIANT_TYPE_VARIANT);

      if (is_list)
        json_builder_begin_array (json);
      for (gsize i = 0; i < g_variant_n_children (value); i++)
        {
          g_autoptr (GVariant) child = g_variant_get_child_value (value, i);

          add_variant (json, child);
        }
      if (is_list)
        json_builder_end_array (json);
    }
  else
    json_builder_add_value (json, json_gvariant_serialize (value));
}

void
gw_json_add_members (JsonBuilder *json, GVariant *map)
{
  for (gsize i = 0; i < g_variant_n_children (map); i++)
    {
      g_autoptr (GVariant) value = NULL;
      const char *name;

      g_variant_get_child (map, i, "{&s*}", &name, &value);
      add_variant (name_member (json, name), value);
    }
}

void
gw_json_add_problem (JsonBuilder *json, const GwProblem *problem)
{
  json_builder_begin_object (json);
  gw_json_add_shortened (json, "file", problem->path);
  gw_json_add_number (json, "line", problem->line > 0 ? (double) problem->line : NAN);
  gw_json_add_text (json, "severity", problem->severity == GW_SEVERITY_ERROR ? "error" : "warning");
  gw_json_add_shortened (json, "message", problem->message);
  json_builder_end_object (json);
}
