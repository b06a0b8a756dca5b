#include <glib/gi18n-lib.h>
#include <gridwit/base.h>
#include <math.h>

static const struct
{
  const char *name;
  const char *description;
} types[] = {
  [GW_TYPE_NONE] = { "none", N_ ("nothing") },
  [GW_TYPE_BOOLEAN] = { "boolean", N_ ("true or false") },
  [GW_TYPE_NUMBER] = { "number", N_ ("a number") },
  [GW_TYPE_STRING] = { "text", N_ ("a text") },
  [GW_TYPE_POINT] = { "point", N_ ("a point") },
  [GW_TYPE_OBJECT] = { "object", N_ ("an object") },
  [GW_TYPE_DATA] = { "any", N_ ("any value") },
};

const char *
gw_type_get_name (GwType type)
{
  return types[type].name;
}

GwType
gw_type_from_name (const char *name)
{
  for (guint type = 0; name != NULL && type < GW_TYPE_DATA; type++)
    if (g_ascii_strcasecmp (name, types[type].name) == 0)
      return type;
  return GW_TYPE_NONE;
}

const char *
gw_type_describe (GwType type)
{
  return _ (types[type].description);
}

GwValue
gw_value_boolean (gboolean boolean)
{
  return (GwValue){ GW_TYPE_BOOLEAN, { .boolean = boolean } };
}

GwValue
gw_value_number (double number)
{
  return (GwValue){ GW_TYPE_NUMBER, { .number = number } };
}

GwValue
gw_value_string (const char *string)
{
  return (GwValue){ GW_TYPE_STRING, { .string = string } };
}

GwValue
gw_value_point (GwPoint point)
{
  return (GwValue){ GW_TYPE_POINT, { .point = point } };
}

GwValue
gw_value_object (GwObjectId object)
{
  return (GwValue){ GW_TYPE_OBJECT, { .object = object } };
}

GwValue
gw_value_zero (GwType type)
{
  return type == GW_TYPE_STRING ? gw_value_string ("") : (GwValue){ type, { .point = { 0, 0 } } };
}

gboolean
gw_value_equal (const GwValue *a, const GwValue *b)
{
  if (a->type != b->type)
    return FALSE;

  switch (a->type)
    {
    case GW_TYPE_BOOLEAN:
      return a->as.boolean == b->as.boolean;
    case GW_TYPE_NUMBER:
      return a->as.number == b->as.number;
    case GW_TYPE_STRING:
      return a->as.string == b->as.string || g_str_equal (a->as.string, b->as.string);
    case GW_TYPE_POINT:
      return a->as.point.x == b->as.point.x && a->as.point.y == b->as.point.y;
    case GW_TYPE_OBJECT:
      return a->as.object == b->as.object;
    default:
      return TRUE;
    }
}

char *
gw_value_to_string (const GwValue *value)
{
  char x[G_ASCII_DTOSTR_BUF_SIZE];
  char y[G_ASCII_DTOSTR_BUF_SIZE];

  switch (value->type)
    {
    case GW_TYPE_BOOLEAN:
      return g_strdup (value->as.boolean ? "true" : "false");
    case GW_TYPE_NUMBER:
      return g_strdup (gw_format_number (x, value->as.number));
    case GW_TYPE_STRING:
      return g_strdup (value->as.string);
    case GW_TYPE_POINT:
      return g_strdup_printf ("(%s, %s)", gw_format_number (x, value->as.point.x),
                              gw_format_number (y, value->as.point.y));
    case GW_TYPE_OBJECT:
      return value->as.object != 0 ? g_strdup_printf ("#%u", value->as.object)
                                   : g_strdup ("nobody");
    default:
      return g_strdup ("nan");
    }
}

static gboolean
parse_point (const char *text, GwPoint *point)
{
  g_autofree char *bare = g_strdelimit (g_strdup (text), "()", ' ');
  g_auto (GStrv) parts = g_strsplit (bare, ",", 3);

  return g_strv_length (parts) == 2 && gw_parse_number (parts[0], &point->x) &&
         gw_parse_number (parts[1], &point->y);
}

gboolean
gw_value_parse (GwContext *context, GwType type, const char *text, GwValue *value, GError **error)
{
  GwValue parsed = gw_value_zero (type);
  gboolean boolean = FALSE;
  gboolean valid = FALSE;

  switch (type)
    {
    case GW_TYPE_BOOLEAN:
      valid = gw_parse_boolean (text, &boolean);
      parsed.as.boolean = boolean;
      break;
    case GW_TYPE_NUMBER:
      valid = gw_parse_number (text, &parsed.as.number);
      break;
    case GW_TYPE_STRING:
      valid = g_utf8_validate (text, -1, NULL);
      parsed.as.string = gw_context_intern (context, text);
      break;
    case GW_TYPE_POINT:
      valid = parse_point (text, &parsed.as.point);
      break;
    default:
      valid = *text == '\0' || g_ascii_strcasecmp (text, "nobody") == 0;
      break;
    }

  if (valid)
    *value = parsed;
  else
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("“%s” is not %s"), text,
                 gw_type_describe (type));
  return valid;
}

/* Processors differ in the bits of the NaNs that they make, which would show in a hash. */
static double
settle_nan (double number)
{
  return isnan (number) ? NAN : number;
}

GVariant *
gw_value_to_variant (const GwValue *value)
{
  switch (value->type)
    {
    case GW_TYPE_BOOLEAN:
      return g_variant_new_boolean (value->as.boolean);
    case GW_TYPE_NUMBER:
      return g_variant_new_double (settle_nan (value->as.number));
    case GW_TYPE_STRING:
      return g_variant_new_string (value->as.string);
    case GW_TYPE_POINT:
      return g_variant_new ("(dd)", settle_nan (value->as.point.x), settle_nan (value->as.point.y));
    case GW_TYPE_OBJECT:
      return g_variant_new_uint32 (value->as.object);
    default:
      return g_variant_new ("()");
    }
}

GwValue
gw_value_from_variant (GwContext *context, GVariant *variant)
{
  GwPoint point;

  if (g_variant_is_of_type (variant, G_VARIANT_TYPE_BOOLEAN))
    return gw_value_boolean (g_variant_get_boolean (variant));
  if (g_variant_is_of_type (variant, G_VARIANT_TYPE_DOUBLE))
    return gw_value_number (g_variant_get_double (variant));
  if (g_variant_is_of_type (variant, G_VARIANT_TYPE_STRING))
    return gw_value_string (gw_context_intern (context, g_variant_get_string (variant, NULL)));
  if (g_variant_is_of_type (variant, G_VARIANT_TYPE_UINT32))
    return gw_value_object (g_variant_get_uint32 (variant));
  if (!g_variant_is_of_type (variant, G_VARIANT_TYPE ("(dd)")))
    return gw_value_zero (GW_TYPE_NONE);

  g_variant_get (variant, "(dd)", &point.x, &point.y);
  return gw_value_point (point);
}

gboolean
gw_parse_number (const char *text, double *number)
{
  char *end = NULL;
  double parsed = g_ascii_strtod (text, &end);

  if (end == text || !isfinite (parsed))
    return FALSE;
  while (g_ascii_isspace (*end))
    end++;
  if (*end != '\0')
    return FALSE;

  *number = parsed;
  return TRUE;
}

gboolean
gw_parse_boolean (const char *text, gboolean *boolean)
{
  static const char *const words[] = { "false", "true", "no", "yes", "off", "on", "0", "1" };
  g_autofree char *word = g_strstrip (g_strdup (text));

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (word, words[i]) == 0)
      {
        *boolean = i % 2 == 1;
        return TRUE;
      }
  return FALSE;
}

const char *
gw_format_number (char buffer[G_ASCII_DTOSTR_BUF_SIZE], double number)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      /* Adding zero turns -0 into 0. */
      g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, formats[i], settle_nan (number + 0.0));
      if (g_ascii_strtod (buffer, NULL) == number)
        break;
    }
  return buffer;
}
