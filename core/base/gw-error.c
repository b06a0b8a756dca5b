#include <gridwit/base.h>

GQuark
gw_error_quark (void)
{
  return g_quark_from_static_string ("gw-error-quark");
}

const char *
gw_error_get_message (const GwError *error)
{
  return error->message;
}

void
gw_error_free (GwError *error)
{
  g_clear_error (&error);
}

gboolean
gw_set_file_error (
    GError **error, GwErrorCode code, const char *path, guint line, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (line > 0)
    g_set_error (error, GW_ERROR, code, "%s:%u: %s", path, line, message);
  else
    g_set_error (error, GW_ERROR, code, "%s: %s", path, message);
  return FALSE;
}
