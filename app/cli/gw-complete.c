#include "cli/gw-complete.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <string.h>

#include "cli/gw-plugin-command.h"

static void
offer (const char *word, const char *start, const char *rest, const char *description)
{
  g_autofree char *whole = g_strconcat (start, rest, NULL);

  if (!g_str_has_prefix (whole, word))
    return;
  if (description != NULL)
    printf ("%s\t%s\n", whole, _ (description));
  else
    printf ("%s\n", whole);
}

GwExit
gw_complete_command_name (const GPtrArray *commands, const char *word)
{
  if (word[0] == '-')
    {
      offer (word, "--", "help", NULL);
      offer (word, "--", "version", NULL);
    }
  for (guint i = 0; i < commands->len; i++)
    {
      const GwCommand *command = commands->pdata[i];

      offer (word, "", command->name, command->summary);
    }
  return GW_EXIT_SUCCESS;
}

/* The option that `word` spells, as "--output" or "-o", if it takes a value. */
static const GOptionEntry *
find_option_with_value (const GArray *options, const char *word)
{
  for (guint i = 0; i < options->len && word[0] == '-'; i++)
    {
      const GOptionEntry *option = &g_array_index (options, GOptionEntry, i);
      const char letter[] = { option->short_name, '\0' };

      if (word[1] == '-' ? g_str_equal (word + 2, option->long_name)
                         : option->short_name != '\0' && g_str_equal (word + 1, letter))
        return option->arg != G_OPTION_ARG_NONE ? option : NULL;
    }
  return NULL;
}

/* A plugin declares what its options take. For Gridwit's own, the placeholder in --help says it. */
static GwExit
complete_value (const GwCommand *command,
                const GOptionEntry *option,
                const char *start,
                const char *word)
{
  const GwCommandOption *declared = gw_plugin_command_find_option (command, option->long_name);
  const char *placeholder = option->arg_description;
  const char *const *choices = NULL;
  g_auto (GStrv) listed = NULL;

  if (declared != NULL ? declared->kind == GW_OPTION_FILE
                       : g_regex_match_simple ("^(FILE|DIR|IN|OUT)(\\.|$)", placeholder, 0, 0))
    return GW_EXIT_NEGATIVE;

  if (declared != NULL && declared->kind == GW_OPTION_CHOICE)
    choices = declared->choices;
  else if (declared == NULL && g_regex_match_simple ("^\\w+(\\|\\w+)+$", placeholder, 0, 0))
    {
      listed = g_strsplit (placeholder, "|", 0);
      choices = (const char *const *) listed;
    }

  for (; choices != NULL && *choices != NULL; choices++)
    offer (word, start, *choices, NULL);
  return GW_EXIT_SUCCESS;
}

GwExit
gw_complete_argument (GwContext *context, const GwCommand *command, GStrv words)
{
  g_autoptr (GArray) options = gw_cli_list_options (context, command);
  guint last = g_strv_length (words) - 1;
  const char *word = words[last];
  const GOptionEntry *option = find_option_with_value (options, words[last - 1]);
  size_t name_length = strcspn (word, "=");

  if (option != NULL)
    return complete_value (command, option, "", word);
  if (word[0] != '-' && command->max_arguments > 0)
    return GW_EXIT_NEGATIVE;

  if (word[name_length] == '=')
    {
      g_autofree char *name = g_strndup (word, name_length);
      g_autofree char *start = g_strndup (word, name_length + 1);

      option = find_option_with_value (options, name);
      return option != NULL ? complete_value (command, option, start, word) : GW_EXIT_SUCCESS;
    }

  for (guint i = 0; i < options->len; i++)
    {
      option = &g_array_index (options, GOptionEntry, i);
      offer (word, "--", option->long_name, option->description);
    }
  offer (word, "--", "help", NULL);
  return GW_EXIT_SUCCESS;
}
