#include <glib/gi18n-lib.h>

#include "cli/gw-cli.h"
#include "plugin/gw-registry.h"
#include "project/gw-project.h"

static gboolean
parse_encoding (const char *name, GwTileEncoding *encoding)
{
  static const char *const names[] = {
    [GW_TILE_ENCODING_XML] = "xml",       [GW_TILE_ENCODING_CSV] = "csv",
    [GW_TILE_ENCODING_BASE64] = "base64", [GW_TILE_ENCODING_GZIP] = "gzip",
    [GW_TILE_ENCODING_ZLIB] = "zlib",     [GW_TILE_ENCODING_ZSTD] = "zstd",
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strcasecmp (name, names[i]) == 0)
      {
        *encoding = i;
        return TRUE;
      }
  return FALSE;
}

/* XML under one of these names would mislead every program that reads it. */
static gboolean
names_another_format (const char *path)
{
  static const char *const suffixes[] = { ".map", ".json", ".tmj", ".tsj", ".tj", ".png", ".svg" };

  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    if (gw_cli_has_suffix (path, suffixes[i]))
      return TRUE;
  return FALSE;
}

static gboolean
encode_tiles (GwDocument *document, GwTileEncoding encoding, GError **error)
{
  GwHistory *history = gw_context_get_history (gw_document_get_context (document));
  GwNode *root = gw_document_get_root (document);
  gboolean encoded = TRUE;

  gw_history_begin (history, _ ("Change Tile Encoding"));
  GW_FOR_EACH_DESCENDANT (node, root)
    if (encoded && gw_node_is (node, "data") && gw_node_is (gw_node_get_parent (node), "layer"))
      encoded = gw_node_set_tile_encoding (node, encoding, error);
  gw_history_commit (history);
  return encoded;
}

/* Only damaged content stops a conversion: a map that Gridwit cannot show is still written whole.
 */
static gboolean
check_source (GwDocument *document, GError **error)
{
  GwFileKind kind = gw_document_classify (document);
  g_autoptr (GwProblems) problems = gw_problems_new ();

  if (kind == GW_FILE_LEVEL)
    {
      g_autoptr (GError) cause = NULL;
      g_autoptr (GwLevel) level = gw_level_load (document, NULL, &cause);

      if (level == NULL && !g_error_matches (cause, GW_ERROR, GW_ERROR_UNSUPPORTED))
        {
          g_propagate_error (error, g_steal_pointer (&cause));
          return FALSE;
        }
    }

  if (kind != GW_FILE_BEHAVIOUR || gw_document_find_plugin (document, NULL) != NULL)
    gw_context_check (gw_document_get_context (document), gw_document_get_path (document),
                      problems);
  gw_cli_warn_of_problems (problems);
  return TRUE;
}

static GwExit
run_convert (GwCli *cli, GStrv words)
{
  g_autofree char *encoding_name = NULL;
  const GOptionEntry options[] = {
    { "tile-encoding", 0, 0, G_OPTION_ARG_FILENAME, &encoding_name,
      N_ ("Store a level's tiles as csv, zlib, gzip, zstd, base64 or xml"),
      "csv|zlib|gzip|zstd|base64|xml" },
    G_OPTION_ENTRY_NULL,
  };
  GwTileEncoding encoding = GW_TILE_ENCODING_CSV;
  g_autoptr (GError) error = NULL;
  GwDocument *document;

  if (!gw_cli_parse (cli, words, options))
    return GW_EXIT_UNUSABLE;
  if (encoding_name != NULL && !parse_encoding (encoding_name, &encoding))
    return gw_cli_fail_usage (cli, _ ("there is no tile encoding “%s”"), encoding_name);
  if (names_another_format (cli->arguments[1]))
    return gw_cli_fail_usage (cli, _ ("“%s” names a format that convert does not write"),
                              cli->arguments[1]);

  document = gw_cli_open (cli, cli->arguments[0]);
  if (document == NULL)
    return GW_EXIT_UNUSABLE;
  if (encoding_name != NULL && gw_document_classify (document) != GW_FILE_LEVEL)
    return gw_cli_fail_usage (cli, _ ("--tile-encoding is for levels"));

  if (!check_source (document, &error) ||
      (encoding_name != NULL && !encode_tiles (document, encoding, &error)) ||
      !gw_cli_save (document, cli->arguments[1], &error))
    return gw_cli_fail (error);

  gw_json_add_shortened (cli->json, "output", cli->arguments[1]);
  return GW_EXIT_SUCCESS;
}

const GwCommand gw_convert_command = {
  .name = "convert",
  .usage = N_ ("IN OUT [--tile-encoding csv|zlib|gzip|zstd|base64|xml]"),
  .summary = N_ ("Read a file and write it again, or in another format"),
  .min_arguments = 2,
  .max_arguments = 2,
  .run = run_convert,
};
