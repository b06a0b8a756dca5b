#include "base/gw-given.h"

#include <glib/gi18n-lib.h>

gboolean
gw_check_given (gconstpointer pointer, const char *parameter, GError **error)
{
  if (pointer == NULL)
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("“%s” is NULL"), parameter);
  return pointer != NULL;
}

static gboolean
check_text (const char *text, const char *parameter, GError **error)
{
  if (!gw_check_given (text, parameter, error))
    return FALSE;
  if (g_utf8_validate (text, -1, NULL))
    return TRUE;
  g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("“%s” is not UTF-8 text"), parameter);
  return FALSE;
}

gboolean
gw_check_name (const char *name, const char *parameter, GError **error)
{
  if (!check_text (name, parameter, error))
    return FALSE;
  if (*name == '\0')
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("“%s” is empty"), parameter);
  return *name != '\0';
}

gboolean
gw_check_value (const GwValue *value, const char *parameter, GError **error)
{
  if (!gw_check_given (value, parameter, error))
    return FALSE;
  if (value->type == GW_TYPE_STRING)
    return check_text (value->as.string, parameter, error);
  if (value->type >= GW_TYPE_BOOLEAN && value->type <= GW_TYPE_OBJECT)
    return TRUE;
  g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
               _ ("“%s” is not a boolean, a number, a text, a point or an object"), parameter);
  return FALSE;
}
