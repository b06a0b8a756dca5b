#include "editor/welcome/gw-preferences.h"

#include <adwaita.h>

#include "editor/gw-paths.h"

/* The schema is the editor's own copy, since the system knows none outside its usual prefixes. */
static GSettings *
load_preferences (void)
{
  g_autofree char *folder = gw_get_installed_path (GW_SETTINGS_DIR, NULL);
  g_autoptr (GError) error = NULL;
  GSettingsSchemaSource *source =
      g_settings_schema_source_new_from_directory (folder, NULL, TRUE, &error);
  g_autoptr (GSettingsSchema) schema = NULL;

  if (source == NULL)
    g_error ("Gridwit is not wholly installed: %s", error->message);

  schema = g_settings_schema_source_lookup (source, GW_APPLICATION_ID, FALSE);
  g_settings_schema_source_unref (source);
  return g_settings_new_full (schema, NULL, NULL);
}

GSettings *
gw_get_preferences (void)
{
  static GSettings *preferences;

  if (preferences == NULL)
    preferences = load_preferences ();
  return preferences;
}

static gboolean
get_color_scheme (GValue *value, GVariant *setting, gpointer data)
{
  const char *style = g_variant_get_string (setting, NULL);

  if (g_str_equal (style, "light"))
    g_value_set_enum (value, ADW_COLOR_SCHEME_FORCE_LIGHT);
  else if (g_str_equal (style, "dark"))
    g_value_set_enum (value, ADW_COLOR_SCHEME_FORCE_DARK);
  else
    g_value_set_enum (value, ADW_COLOR_SCHEME_DEFAULT);
  return TRUE;
}

void
gw_follow_preferred_style (void)
{
  g_settings_bind_with_mapping (gw_get_preferences (), "style", adw_style_manager_get_default (),
                                "color-scheme", G_SETTINGS_BIND_GET, get_color_scheme, NULL, NULL,
                                NULL);
}
