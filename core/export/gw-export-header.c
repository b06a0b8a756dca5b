/* A C header with a macro for each name that a game may pass to the library. A project's text gets
 * into it only as an identifier or an escaped string, and never into a comment. */

#include "behaviour/gw-program.h"
#include "export/gw-export-private.h"
#include "expr/gw-scope.h"
#include "level/gw-level-link.h"
#include "plugin/gw-described.h"
#include "project/gw-keys.h"
#include "project/gw-name-uses.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MARK_DIGITS 8
/* A letter to Unicode, but not to compilers. */
#define VERTICAL_TILDE 0x2e2f

typedef enum
{
  GROUP_LEVEL,
  GROUP_GRID,
  GROUP_BEHAVIOUR,
  GROUP_TYPE,
  GROUP_SENSE, /* these three as in GwFunctionKind */
  GROUP_EFFECT,
  GROUP_ACTION,
  GROUP_VARIABLE,
  GROUP_CHOICE,
  GROUP_EVENT,
  GROUP_STATE,
  GROUP_KEY,
  GROUP_OBJECT,
  GROUP_CLASS,
  GROUP_MOVER,
  N_GROUPS,
} Group;

static const char *const group_words[N_GROUPS] = {
  "LEVEL",  "GRID",  "BEHAVIOUR", "TYPE", "SENSE",  "EFFECT", "ACTION", "VARIABLE",
  "CHOICE", "EVENT", "STATE",     "KEY",  "OBJECT", "CLASS",  "MOVER",
};

gboolean
gw_export_check_prefix (const char *prefix, GError **error)
{
  if (!g_regex_match_simple ("^[A-Za-z][A-Za-z0-9]*(_[A-Za-z0-9]+)*\\z", prefix, G_REGEX_RAW, 0))
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                         _ ("a prefix starts with a letter, and has only A to Z, digits, and _ "
                            "between them"));
  else if (g_str_equal (prefix, "GW") || g_str_has_prefix (prefix, "GW_"))
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, _ ("the prefix GW is the library’s"));
  else
    return TRUE;
  return FALSE;
}

static void
add_name (GHashTable *names, const char *name)
{
  if (name != NULL && *name != '\0')
    g_hash_table_add (names, g_strdup (name));
}

static void
add_choices (GHashTable **groups, const char *const *choices)
{
  for (; choices != NULL && *choices != NULL; choices++)
    add_name (groups[GROUP_CHOICE], *choices);
}

static void
add_variable (GHashTable **groups, const GwVariable *variable)
{
  add_name (groups[GROUP_VARIABLE], variable->name);
  add_choices (groups, variable->choices);
}

static void
add_behaviour (GHashTable **groups, const GwExportAsset *asset)
{
  const GwDescription *description = gw_document_get_description (asset->document);
  g_autoptr (GwProgram) program = gw_program_compile (asset->document, NULL, NULL);
  g_autoptr (GPtrArray) nodes = NULL;

  if (program == NULL)
    return;

  add_name (groups[GROUP_BEHAVIOUR], asset->place + 1);
  gw_document_gather_events (asset->document, groups[GROUP_EVENT]);
  for (guint i = 0; i < gw_program_get_variables (program)->len; i++)
    add_variable (groups, gw_program_get_variables (program)->pdata[i]);

  nodes = gw_described_list_live (description, gw_document_get_root (asset->document));
  for (guint i = 0; i < nodes->len; i++)
    add_name (groups[GROUP_STATE], gw_described_get_id (description, nodes->pdata[i]));
}

static void
add_level (GHashTable **groups, const GwExport *export, const GwExportAsset *asset)
{
  g_autofree char *grid_place = gw_export_asset_get_grid_place (asset);
  g_autoptr (GwLevel) level = gw_level_load_ignoring_images (asset->document, NULL, NULL);
  g_autoptr (GPtrArray) movers = level != NULL ? gw_level_list_movers (level) : NULL;

  if (!asset->stays)
    add_name (groups[GROUP_LEVEL], asset->place + 1);
  if (export->options->grids)
    add_name (groups[GROUP_GRID], grid_place + 1);
  gw_document_gather_objects (asset->document, groups[GROUP_OBJECT], groups[GROUP_CLASS]);
  for (guint i = 0; movers != NULL && i < movers->len; i++)
    add_name (groups[GROUP_MOVER], movers->pdata[i]);
}

static void
gather_names (GHashTable **groups, const GwExport *export, const GwNeeds *needs)
{
  g_autoptr (GPtrArray) keys = gw_context_list_keys (export->context, NULL);

  for (guint i = 0; i < keys->len; i++)
    add_name (groups[GROUP_KEY], ((const GwKey *) keys->pdata[i])->name);
  for (guint i = 0; i < gw_scope_get_n_variables (needs->scope); i++)
    add_variable (groups, gw_scope_get_variable (needs->scope, i));
  for (guint i = 0; i < needs->functions->len; i++)
    {
      const GwFunction *function = needs->functions->pdata[i];

      add_name (groups[GROUP_SENSE + function->kind], function->name);
      add_choices (groups, function->choices);
    }

  for (guint i = 0; i < export->assets->len; i++)
    {
      const GwExportAsset *asset = export->assets->pdata[i];
      GwFileKind kind = asset->document != NULL ? asset->kind : GW_FILE_OTHER;

      if (kind == GW_FILE_BEHAVIOUR)
        add_behaviour (groups, asset);
      else if (kind == GW_FILE_LEVEL)
        add_level (groups, export, asset);
      else if (kind == GW_FILE_TEMPLATE)
        add_name (groups[GROUP_TYPE], asset->place + 1);
    }
}

static gboolean
belongs_in_identifier (gunichar letter)
{
  GUnicodeType type = g_unichar_type (letter);

  return (g_unichar_isalpha (letter) && letter != VERTICAL_TILDE) || g_unichar_isdigit (letter) ||
         type == G_UNICODE_SPACING_MARK || type == G_UNICODE_NON_SPACING_MARK;
}

/* Nuktas and Hebrew's points, for which gcc warns wrongly that a name is not normalised. */
static gboolean
is_passed_over (gunichar letter)
{
  int place = g_unichar_combining_class (letter);

  return place == 7 || (place >= 10 && place <= 26);
}

/* "_LOW_HEALTH" for "low health". It has no small letter of ASCII, and perhaps nothing at all. */
static char *
make_identifier (const char *name)
{
  g_autofree char *plain = g_utf8_normalize (name, -1, G_NORMALIZE_NFKC);
  g_autoptr (GString) identifier = g_string_new (NULL);
  gboolean is_in_word = FALSE;

  for (const char *at = plain; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);
      gboolean belongs = belongs_in_identifier (letter);

      if (is_passed_over (letter))
        continue;
      if (belongs && !is_in_word)
        g_string_append_c (identifier, '_');
      if (belongs)
        g_string_append_unichar (identifier, g_unichar_toupper (letter));
      is_in_word = belongs;
    }
  return g_utf8_normalize (identifier->str, -1, G_NORMALIZE_NFC);
}

static void
append_literal (GString *out, const char *text)
{
  g_string_append_c (out, '"');
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);

      /* A question mark could start a trigraph. */
      if (letter == '"' || letter == '\\' || letter == '?')
        g_string_append_printf (out, "\\%c", *at);
      else if (letter < 0x80 ? g_ascii_isprint (*at) : belongs_in_identifier (letter))
        g_string_append_unichar (out, letter);
      else
        for (const char *byte = at; byte < g_utf8_next_char (at); byte++)
          g_string_append_printf (out, "\\%03o", (guchar) *byte);
    }
  g_string_append_c (out, '"');
}

/* Names that would share a macro each get a mark, made from the name alone. So a macro may vanish
 * when a name is added, but never comes to mean another. */
static void
append_group (GString *out, const char *prefix, const char *word, GHashTable *names)
{
  g_autoptr (GList) sorted = g_list_sort (g_hash_table_get_keys (names), (GCompareFunc) strcmp);
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const GList *name = sorted; name != NULL; name = name->next)
    {
      char *identifier = make_identifier (name->data);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, identifier));

      g_hash_table_insert (counts, identifier, GUINT_TO_POINTER (count + 1));
    }

  for (const GList *name = sorted; name != NULL; name = name->next)
    {
      g_autofree char *identifier = make_identifier (name->data);
      g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, name->data, -1);

      g_string_append_printf (out, "#define %s_%s%s", prefix, word, identifier);
      if (*identifier == '\0' || GPOINTER_TO_UINT (g_hash_table_lookup (counts, identifier)) > 1)
        g_string_append_printf (out, "_x%.*s", MARK_DIGITS, digest);
      g_string_append_c (out, ' ');
      append_literal (out, name->data);
      g_string_append_c (out, '\n');
    }
  if (sorted != NULL)
    g_string_append_c (out, '\n');
}

GBytes *
gw_export_write_header (const GwExport *export, const GwNeeds *needs)
{
  const char *prefix =
      export->options->prefix != NULL ? export->options->prefix : GW_EXPORT_DEFAULT_PREFIX;
  GString *out = g_string_new (NULL);
  GHashTable *groups[N_GROUPS];

  for (guint i = 0; i < N_GROUPS; i++)
    groups[i] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gather_names (groups, export, needs);

  g_string_append_printf (out,
                          "/* The names in this export, in UTF-8. Gridwit writes this file anew "
                          "each time. */\n\n#ifndef %s_NAMES_H\n#define %s_NAMES_H\n\n",
                          prefix, prefix);
  for (guint i = 0; i < N_GROUPS; i++)
    {
      append_group (out, prefix, group_words[i], groups[i]);
      g_hash_table_unref (groups[i]);
    }
  return g_string_free_to_bytes (g_string_append (out, "#endif\n"));
}
