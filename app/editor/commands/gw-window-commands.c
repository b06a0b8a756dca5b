#include "editor/commands/gw-window-commands.h"

#include "editor/commands/gw-bindings.h"
#include "editor/commands/gw-command-finder.h"
#include "editor/commands/gw-command-list.h"
#include "editor/commands/gw-shortcut-sheet.h"
#include "editor/commands/gw-shortcuts-window.h"
#include "editor/gw-window-private.h"

static void
search_commands (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *window = data;

  if (window->workspace == NULL || gw_window_finish_editing (window))
    gw_show_command_list (window);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_show_shortcuts (window);
}

void
gw_window_init_commands (GwWindow *window)
{
  static const GActionEntry actions[] = {
    { "search-commands", search_commands },
    { "show-help-overlay", show_shortcuts },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
}

static const char *
or_empty (const char *text)
{
  return text != NULL ? text : "";
}

static void
describe_commands (GwWindow *window, GString *text)
{
  g_autoptr (GPtrArray) commands = gw_find_commands (window);

  for (guint i = 0; i < commands->len; i++)
    {
      const GwCommand *command = commands->pdata[i];

      g_string_append_printf (text, "%s\t%s%s%s\t%s\n", command->action, or_empty (command->place),
                              command->place != NULL ? " ▸ " : "", command->title,
                              or_empty (command->keys));
    }
}

static void
describe_bound (GwWindow *window, GString *text)
{
  g_autoptr (GPtrArray) bindings = gw_list_bindings (GTK_WIDGET (window));

  for (guint i = 0; i < bindings->len; i++)
    {
      const GwBinding *binding = bindings->pdata[i];
      g_autofree char *keys = g_strjoinv (" ", binding->keys);

      g_string_append_printf (text, "%s\t%s\n", binding->action, keys);
    }
}

static void
describe_listed (GwWindow *window, GString *text)
{
  g_autoptr (GPtrArray) sections = gw_shortcut_sheet_list (gw_window_get_context (window));

  for (guint i = 0; i < sections->len; i++)
    for (const GwShortcut *line = ((const GwShortcutSection *) sections->pdata[i])->shortcuts;
         line->title != NULL; line++)
      if (!gw_shortcut_is_heading (line))
        {
          g_autofree char *keys = gw_shortcut_dup_keys (line);

          g_string_append_printf (text, "%s\t%s\t%s\n", or_empty (line->actions), keys,
                                  line->title);
        }
}

char *
gw_window_query_commands (GwWindow *window, const char *name)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (g_str_equal (name, "commands"))
    describe_commands (window, text);
  else if (g_str_equal (name, "bound-keys"))
    describe_bound (window, text);
  else if (g_str_equal (name, "listed-keys"))
    describe_listed (window, text);
  else
    return NULL;
  return g_string_free (g_steal_pointer (&text), FALSE);
}
