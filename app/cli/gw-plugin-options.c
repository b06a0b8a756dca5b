/* Reads the options that a plugin's command declares. */

#include <glib/gi18n-lib.h>

#include "cli/gw-plugin-command.h"

/* An option as it was typed. */
typedef struct
{
  gboolean is_set;
  GStrv texts;
} Given;

static void
given_clear (gpointer data)
{
  g_strfreev (((Given *) data)->texts);
}

static gboolean
has_range (const GwCommandOption *option)
{
  return option->minimum != 0 || option->maximum != 0;
}

static GVariant *
read_number (const GwCli *cli, const GwCommandOption *option, const char *text)
{
  gboolean is_count = option->kind == GW_OPTION_COUNT;
  char minimum[G_ASCII_DTOSTR_BUF_SIZE];
  char maximum[G_ASCII_DTOSTR_BUF_SIZE];
  guint64 count = 0;
  double number = 0;

  if ((!is_count || g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &count, NULL)) &&
      gw_parse_number (text, &number) &&
      (!has_range (option) || (number >= option->minimum && number <= option->maximum)))
    return is_count ? g_variant_new_uint64 (count) : g_variant_new_double (number);

  if (has_range (option))
    gw_cli_fail_usage (cli,
                       is_count ? _ ("--%s takes a whole number from %s to %s, not “%s”")
                                : _ ("--%s takes a number from %s to %s, not “%s”"),
                       option->name, gw_format_number (minimum, option->minimum),
                       gw_format_number (maximum, option->maximum), text);
  else
    gw_cli_fail_usage (cli,
                       is_count ? _ ("--%s takes a whole number from 0, not “%s”")
                                : _ ("--%s takes a number such as 1.5, not “%s”"),
                       option->name, text);
  return NULL;
}

static GVariant *
read_choice (const GwCli *cli, const GwCommandOption *option, const char *text)
{
  g_autofree char *choices = g_strjoinv (", ", (GStrv) option->choices);

  for (const char *const *choice = option->choices; *choice != NULL; choice++)
    if (g_ascii_strcasecmp (*choice, text) == 0)
      return g_variant_new_string (*choice);
  gw_cli_fail_usage (cli, _ ("--%s cannot be “%s”; it is one of: %s"), option->name, text, choices);
  return NULL;
}

/* NULL after saying what is wrong. */
static GVariant *
read_value (const GwCli *cli, const GwCommandOption *option, GStrv texts)
{
  if (option->kind != GW_OPTION_TEXTS && texts[1] != NULL)
    {
      gw_cli_fail_usage (cli, _ ("--%s can be given only once"), option->name);
      return NULL;
    }
  if (option->kind == GW_OPTION_FILE)
    return g_variant_new_bytestring (texts[0]);

  for (GStrv text = texts; *text != NULL; text++)
    if (!g_utf8_validate (*text, -1, NULL))
      {
        gw_cli_fail_usage (cli, _ ("--%s takes UTF-8 text"), option->name);
        return NULL;
      }

  switch (option->kind)
    {
    case GW_OPTION_TEXTS:
      return g_variant_new_strv ((const char *const *) texts, -1);
    case GW_OPTION_CHOICE:
      return read_choice (cli, option, texts[0]);
    case GW_OPTION_COUNT:
    case GW_OPTION_NUMBER:
      return read_number (cli, option, texts[0]);
    default:
      return g_variant_new_string (texts[0]);
    }
}

static gboolean
add_option (const GwCli *cli,
            const GwCommandOption *option,
            const Given *given,
            GVariantDict *values)
{
  GVariant *value;

  if (!given->is_set && given->texts == NULL)
    {
      if (option->required)
        gw_cli_fail_usage (cli, _ ("--%s is missing"), option->name);
      return !option->required;
    }

  value = given->is_set ? g_variant_new_boolean (TRUE) : read_value (cli, option, given->texts);
  if (value != NULL)
    g_variant_dict_insert_value (values, option->name, value);
  return value != NULL;
}

static GOptionEntry
make_entry (const GwPlugin *plugin, const GwCommandOption *option, Given *given)
{
  gboolean is_flag = option->kind == GW_OPTION_FLAG;

  return (GOptionEntry){
    .long_name = option->name,
    .short_name = option->letter,
    .arg = is_flag ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME_ARRAY,
    .arg_data = is_flag ? (gpointer) &given->is_set : (gpointer) &given->texts,
    .description =
        option->description != NULL ? gw_plugin_translate (plugin, option->description) : NULL,
    .arg_description =
        option->placeholder != NULL ? gw_plugin_translate (plugin, option->placeholder) : NULL,
  };
}

GVariantDict *
gw_plugin_command_parse (GwCli *cli, GStrv words, char **encoding)
{
  const GwPluginCommand *command = (const GwPluginCommand *) cli->command;
  const GwCommandOption *options = command->table->options;
  g_autoptr (GVariantDict) values = g_variant_dict_new (NULL);
  g_autoptr (GArray) given = g_array_new (FALSE, TRUE, sizeof (Given));
  g_autofree GOptionEntry *entries = NULL;
  guint count = 0;

  while (options != NULL && options[count].name != NULL)
    count++;
  g_array_set_clear_func (given, given_clear);
  g_array_set_size (given, count);

  entries = g_new0 (GOptionEntry, count + 2);
  for (guint i = 0; i < count; i++)
    entries[i] = make_entry (command->plugin, &options[i], &g_array_index (given, Given, i));
  if (command->table->reads_tables)
    entries[count] = gw_cli_make_encoding_option (encoding);
  if (!gw_cli_parse (cli, words, entries))
    return NULL;

  for (guint i = 0; i < count; i++)
    if (!add_option (cli, &options[i], &g_array_index (given, Given, i), values))
      return NULL;
  return g_steal_pointer (&values);
}
