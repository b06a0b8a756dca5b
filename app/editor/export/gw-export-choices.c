#include "editor/export/gw-export-choices.h"

#include <gio/gio.h>

#include "base/gw-files.h"

#define GROUP "Export"
#define DEFAULT_FOLDER "export"

static char *
get_state_path (const char *project)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, project, -1);
  g_autofree char *name = g_strconcat (digest, ".ini", NULL);

  return g_build_filename (g_get_user_state_dir (), "gridwit", "exports", name, NULL);
}

GwExportChoices *
gw_export_choices_load (const char *project)
{
  GwExportChoices *self = g_new0 (GwExportChoices, 1);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *path = get_state_path (project);

  g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL);
  self->project = g_strdup (project);
  self->folder = g_key_file_get_string (file, GROUP, "Folder", NULL);
  self->prefix = g_key_file_get_string (file, GROUP, "Prefix", NULL);
  self->behaviours_only = g_key_file_get_boolean (file, GROUP, "BehavioursOnly", NULL);
  self->grids = g_key_file_get_boolean (file, GROUP, "Grids", NULL);
  self->header = g_key_file_get_boolean (file, GROUP, "Header", NULL);
  self->are_remembered = self->folder != NULL;

  if (self->folder == NULL)
    self->folder = g_strdup (DEFAULT_FOLDER);
  if (self->prefix == NULL)
    self->prefix = g_strdup (GW_EXPORT_DEFAULT_PREFIX);
  return self;
}

void
gw_export_choices_free (GwExportChoices *self)
{
  g_free (self->project);
  g_free (self->folder);
  g_free (self->prefix);
  g_free (self);
}

gboolean
gw_export_choices_save (const GwExportChoices *self, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *path = get_state_path (self->project);
  g_autofree char *folder = g_path_get_dirname (path);

  g_key_file_set_string (file, GROUP, "Folder", self->folder);
  g_key_file_set_string (file, GROUP, "Prefix", self->prefix);
  g_key_file_set_boolean (file, GROUP, "BehavioursOnly", self->behaviours_only);
  g_key_file_set_boolean (file, GROUP, "Grids", self->grids);
  g_key_file_set_boolean (file, GROUP, "Header", self->header);
  g_mkdir_with_parents (folder, 0700);
  return g_key_file_save_to_file (file, path, error);
}

char *
gw_export_choices_get_path (const GwExportChoices *self)
{
  gboolean is_whole = *self->folder == '~' || g_str_has_prefix (self->folder, "file:///");
  g_autoptr (GFile) file = is_whole ? g_file_parse_name (self->folder) : NULL;
  const char *path = file != NULL ? g_file_peek_path (file) : NULL;

  return g_canonicalize_filename (path != NULL ? path : self->folder, self->project);
}

void
gw_export_choices_set_path (GwExportChoices *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *relative = gw_file_make_relative (g_file_peek_path (file), self->project);
  gboolean is_plain = g_utf8_validate (relative, -1, NULL) && *relative != '~' && *relative != '.';

  g_free (self->folder);
  self->folder = is_plain ? g_steal_pointer (&relative) : g_file_get_parse_name (file);
}
