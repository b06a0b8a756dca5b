/* Reads the texts that a chart may give as they are, or compute while it runs. */

#include "gw-fsm-chart.h"

#include <glib/gi18n-lib.h>

gboolean
gw_fsm_check_event (const char *event, GError **error)
{
  if (event == NULL || (*event != '\0' && strpbrk (event, " \t\r\n,*") == NULL))
    return TRUE;
  g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
               *event == '\0'
                   ? _ ("“%s” is not the name of an event")
                   : _ ("“%s” is not the name of one event: it has a space, a comma or a *"),
               event);
  return FALSE;
}

gboolean
gw_fsm_check_target (const char *target, gboolean is_delayed, GError **error)
{
  if (target != NULL && !g_str_has_prefix (target, "#_"))
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("“%s” is no target: write #_parent, #_internal, #_ and the name of an invoke, "
                    "or #_scxml_ and the name of an agent"),
                 target);
  else if (is_delayed && g_strcmp0 (target, GW_FSM_INTERNAL_TARGET) == 0)
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                         _ ("an event sent to “#_internal” cannot be delayed"));
  else
    return TRUE;
  return FALSE;
}

gboolean
gw_fsm_check_send_type (const char *type, GError **error)
{
  if (type == NULL || g_str_equal (type, "scxml") || g_str_equal (type, GW_FSM_PROCESSOR))
    return TRUE;
  g_set_error (error, GW_ERROR, GW_ERROR_UNSUPPORTED,
               _ ("Gridwit does not support Send Later of the type “%s”"), type);
  return FALSE;
}

gboolean
gw_fsm_check_invoke_type (const char *type, GError **error)
{
  static const char *const types[] = { "scxml", "http://www.w3.org/TR/scxml",
                                       "http://www.w3.org/TR/scxml/", NULL };

  if (type == NULL || g_strv_contains (types, type))
    return TRUE;
  g_set_error (error, GW_ERROR, GW_ERROR_UNSUPPORTED,
               _ ("Gridwit does not support Ongoing Action of the type “%s”"), type);
  return FALSE;
}

gboolean
gw_fsm_parse_delay (const char *text, double *seconds, GError **error)
{
  char *unit;
  double amount;

  if (text == NULL)
    return TRUE;

  amount = g_ascii_strtod (text, &unit);
  if (unit != text && amount >= 0 && amount <= G_MAXDOUBLE)
    {
      gboolean is_milliseconds;

      unit += strspn (unit, " ");
      is_milliseconds = g_ascii_strcasecmp (unit, "ms") == 0;
      *seconds = is_milliseconds ? amount / 1000 : amount;
      if (is_milliseconds || g_ascii_strcasecmp (unit, "s") == 0)
        return TRUE;
    }

  g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
               _ ("the delay “%s” is not a time such as 1.5s or 200ms"), text);
  return FALSE;
}
