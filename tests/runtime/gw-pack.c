#include "gw-pack.h"

#include "world/gw-world-tools.h"

static bool
read_file (GwAsset *asset, const char *path, void *game)
{
  GBytes *bytes = g_hash_table_lookup (((GwPack *) game)->files, path);
  gsize size = 0;
  const char *data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;

  if (data != NULL)
    {
      gw_asset_append (asset, data, size / 2);
      gw_asset_append (asset, data + size / 2, size - size / 2);
    }
  return bytes != NULL;
}

static void
list_file (gpointer path, gpointer bytes, gpointer asset)
{
  gw_asset_list (asset, path);
}

static void
list_files (GwAsset *asset, void *game)
{
  g_hash_table_foreach (((GwPack *) game)->files, list_file, asset);
}

GwPack *
gw_pack_new (gboolean can_list)
{
  GwPack *pack = g_new0 (GwPack, 1);

  pack->context = gw_test_context_new ();
  pack->files =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  g_assert_true (
      gw_context_set_reader (pack->context, read_file, can_list ? list_files : NULL, pack, NULL));
  return pack;
}

void
gw_pack_free (GwPack *pack)
{
  gw_context_free (pack->context);
  g_hash_table_unref (pack->files);
  g_free (pack);
}

void
gw_pack_put (GwPack *pack, const char *path, const char *text)
{
  g_hash_table_insert (pack->files, g_strdup (path), g_bytes_new (text, strlen (text)));
}

void
gw_pack_put_folder (GwPack *pack, const char *path, const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name = g_dir_read_name (entries); name != NULL; name = g_dir_read_name (entries))
    {
      g_autofree char *source = g_build_filename (folder, name, NULL);
      g_autofree char *target = g_build_filename (path, name, NULL);
      char *data;
      gsize size;

      if (g_file_get_contents (source, &data, &size, NULL))
        g_hash_table_insert (pack->files, g_steal_pointer (&target), g_bytes_new_take (data, size));
      else
        gw_pack_put_folder (pack, target, source);
    }
}

void
gw_pack_replace (GwPack *pack, const char *path, const char *old, const char *new)
{
  GBytes *bytes = g_hash_table_lookup (pack->files, path);
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  g_assert_cmpuint (g_string_replace (text, old, new, 0), >, 0);
  gw_pack_put (pack, path, text->str);
}

static void
open_project (GwPack *pack, const char *path)
{
  g_autoptr (GError) error = NULL;

  gw_context_open_project (pack->context, path, &error);
  g_assert_no_error (error);
}

GwProgram *
gw_pack_load_program (GwPack *pack, const char *path)
{
  g_autoptr (GError) error = NULL;
  GwProgram *program;

  open_project (pack, path);
  program = gw_program_load (pack->context, path, &error);
  g_assert_no_error (error);
  return program;
}

GwMap *
gw_pack_load_map (GwPack *pack, const char *path)
{
  g_autoptr (GError) error = NULL;
  GwMap *map;

  open_project (pack, path);
  map = gw_map_load (pack->context, path, &error);
  g_assert_no_error (error);
  return map;
}

GwWorld *
gw_pack_load_world (GwPack *pack, const char *path)
{
  g_autoptr (GError) error = NULL;
  GwWorld *world;

  open_project (pack, path);
  world = gw_world_load (pack->context, path, 1, &error);
  g_assert_no_error (error);
  return world;
}

void
gw_pack_reload (GwPack *pack)
{
  g_autoptr (GError) error = NULL;
  GwReload result = gw_context_reload (pack->context, &error);

  g_assert_no_error (error);
  g_assert_cmpint (result, ==, GW_RELOAD_DONE);
  g_assert_cmpint (gw_context_reload (pack->context, NULL), ==, GW_RELOAD_UNCHANGED);
}

GwAgent *
gw_test_start (GwMap *map, const char *name)
{
  g_autoptr (GError) error = NULL;
  GwAgent *agent = gw_agent_new_from_map (map, gw_map_find_object (map, name), &error);

  g_assert_no_error (error);
  gw_agent_start (agent);
  return agent;
}

double
gw_test_number (const GwAgent *agent, const char *variable)
{
  const GwValue *value = gw_agent_get_variable (agent, variable);

  g_assert_nonnull (value);
  g_assert_cmpint (value->type, ==, GW_TYPE_NUMBER);
  return value->as.number;
}

void
gw_test_assert_state (const GwAgent *agent, const char *state, const char *place)
{
  g_autofree char *active = gw_agent_describe (agent);

  g_assert_cmpstr (gw_agent_get_fault (agent), ==, NULL);
  if (!g_str_equal (active, state))
    g_error ("%s: the agent is in “%s”, not “%s”", place, active, state);
}
