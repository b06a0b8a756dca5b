#include "kit/gw-rename-commands.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kit/gw-accessible.h"
#include "kit/gw-dialogs.h"
#include "kit/gw-labels.h"
#include "project/gw-name-uses.h"
#include "project/gw-rename-label.h"

#define PROMPT_KEY "gw-event-prompt"

static void
tell (GwWorkspace *self, const GwRenaming *renaming, guint n_remains)
{
  guint n_uses = gw_renaming_count_uses (renaming);
  guint n_files = gw_renaming_count_files (renaming);
  g_autofree char *uses =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u use", "%u uses", n_uses), n_uses);
  g_autofree char *files =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u file", "%u files", n_files), n_files);
  g_autoptr (GString) message = g_string_new (NULL);

  if (n_uses > 0)
    /* Translators: the new name, then such as "3 uses" and "2 files". */
    g_string_printf (message, _ ("Renamed to “%s”: %s in %s"), gw_renaming_get_new_name (renaming),
                     uses, files);
  else
    g_string_printf (message, _ ("Renamed to “%s”"), gw_renaming_get_new_name (renaming));
  if (n_remains > 0)
    g_string_append_printf (
        message,
        g_dngettext (GETTEXT_PACKAGE, ". The old name remains in %u place: see Problems",
                     ". The old name remains in %u places: see Problems", n_remains),
        n_remains);
  gw_workspace_tell (self, "%s", message->str);
}

/* Closes the transaction, and takes `renaming`. */
static gboolean
conclude (GwWorkspace *self, GwRenaming *renaming, gboolean done, gboolean quietly)
{
  g_autoptr (GwProblems) remains = gw_problems_new ();

  if (done)
    gw_history_commit (gw_workspace_get_history (self));
  else
    gw_history_cancel (gw_workspace_get_history (self));

  gw_renaming_list_remains (renaming, remains);
  if (gw_problems_get_length (remains) > 0 || (gw_renaming_count_uses (renaming) > 0 && !quietly))
    tell (self, renaming, gw_problems_get_length (remains));
  if (gw_problems_get_length (remains) > 0)
    gw_workspace_keep_renaming (self, renaming);
  else
    gw_renaming_free (renaming);
  return done;
}

/* Replacing the "State1" of a new node is naming it, and no news. */
static gboolean
is_provisional (const char *id, const GwNode *node)
{
  gsize length = strlen (gw_node_get_name (node));

  return id != NULL && g_ascii_strncasecmp (id, gw_node_get_name (node), length) == 0 &&
         g_ascii_string_to_unsigned (id + length, 10, 1, G_MAXUINT, NULL, NULL);
}

gboolean
gw_workspace_rename_node (GwWorkspace *self, GwNode *node, const char *name, GError **error)
{
  GwRenaming *renaming = gw_renaming_new ();
  gboolean done;

  gw_history_begin (gw_workspace_get_history (self), _ ("Rename"));
  done = gw_rename_node (renaming, gw_document_get_description (gw_node_get_document (node)), node,
                         name, error);
  return conclude (self, renaming, done,
                   is_provisional (gw_renaming_get_old_name (renaming), node));
}

void
gw_workspace_follow_label (GwWorkspace *self, GwNode *node, const char *from)
{
  GwRenaming *renaming = gw_renaming_new ();

  gw_history_begin (gw_workspace_get_history (self), _ ("Rename"));
  gw_rename_follow_label (renaming, node, from);
  conclude (self, renaming, TRUE, FALSE);
}

gboolean
gw_workspace_rename_variable (GwWorkspace *self,
                              GwNode *declaration,
                              const char *name,
                              GError **error)
{
  GwRenaming *renaming = gw_renaming_new ();

  gw_history_begin (gw_workspace_get_history (self), _ ("Rename Variable"));
  return conclude (self, renaming, gw_rename_variable (renaming, declaration, name, error), FALSE);
}

gboolean
gw_workspace_rename_function (GwWorkspace *self,
                              GwNode *declaration,
                              const char *name,
                              GError **error)
{
  GwRenaming *renaming = gw_renaming_new ();

  gw_history_begin (gw_workspace_get_history (self), _ ("Rename"));
  return conclude (self, renaming, gw_rename_function (renaming, declaration, name, error), FALSE);
}

gboolean
gw_workspace_rename_key (GwWorkspace *self, GwNode *entry, const char *name, GError **error)
{
  GwRenaming *renaming = gw_renaming_new ();

  gw_history_begin (gw_workspace_get_history (self), _ ("Rename Key"));
  return conclude (self, renaming, gw_rename_key (renaming, entry, name, error), FALSE);
}

typedef struct
{
  GwWorkspace *workspace;
  char *event;
  GHashTable *events;
  GtkWidget *box;
  GtkEditable *entry;
  GtkWidget *problem_label;
} Prompt;

static void
prompt_free (gpointer data)
{
  Prompt *prompt = data;

  g_object_unref (prompt->workspace);
  g_free (prompt->event);
  g_hash_table_unref (prompt->events);
  g_free (prompt);
}

static void
check_name (Prompt *prompt)
{
  const char *name = gtk_editable_get_text (prompt->entry);
  gboolean is_new = *name != '\0' && !g_str_equal (name, prompt->event);
  g_autoptr (GError) error = NULL;

  if (is_new)
    gw_rename_check_event (gw_workspace_get_context (prompt->workspace), prompt->events,
                           prompt->event, name, &error);
  gw_problem_label_set (prompt->problem_label, GW_SEVERITY_ERROR,
                        error != NULL ? error->message : NULL);
  gw_allow_answer (prompt->box, "rename", is_new && error == NULL);
}

static void
on_mapped (Prompt *prompt)
{
  check_name (prompt);
  gtk_widget_grab_focus (GTK_WIDGET (prompt->entry));
}

static void
on_answered (GtkWidget *parent, const char *id, GtkWidget *box)
{
  Prompt *prompt = g_object_get_data (G_OBJECT (box), PROMPT_KEY);
  GwWorkspace *self = prompt->workspace;
  g_autoptr (GError) error = NULL;
  GwRenaming *renaming;
  gboolean done;

  if (!g_str_equal (id, "rename"))
    return;

  renaming = gw_renaming_new ();
  gw_history_begin (gw_workspace_get_history (self), _ ("Rename Event"));
  done = gw_rename_event (renaming, gw_workspace_get_context (self), prompt->event,
                          gtk_editable_get_text (prompt->entry), &error);
  if (!conclude (self, renaming, done, FALSE))
    gw_workspace_tell (self, _ ("Cannot rename: %s"), error->message);
}

void
gw_workspace_ask_event_name (GwWorkspace *self, GtkWidget *parent, const char *event)
{
  const GwAnswer answers[] = { { "cancel", _ ("_Cancel") },
                               { "rename", _ ("_Rename"), ADW_RESPONSE_SUGGESTED },
                               { NULL } };
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” changes in every behaviour of the project that raises, sends or hears it."), event);
  Prompt *prompt;

  if (gw_event_is_built_in (gw_workspace_get_context (self), event))
    {
      gw_workspace_tell (self, _ ("“%s” is a built-in event, and keeps its name"), event);
      return;
    }

  prompt = g_new (Prompt, 1);
  *prompt = (Prompt){
    g_object_ref (self),
    g_strdup (event),
    gw_surveyor_list_names (gw_workspace_get_surveyor (self), GW_VOCABULARY_EVENTS),
    gtk_box_new (GTK_ORIENTATION_VERTICAL, 6),
    g_object_new (GTK_TYPE_ENTRY, "name", "event-name", "text", event, "activates-default", TRUE,
                  NULL),
    gw_problem_label_new (),
  };
  gtk_widget_set_name (prompt->problem_label, "event-problem");
  gw_set_accessible_name (prompt->entry, _ ("Name"));
  gtk_box_append (GTK_BOX (prompt->box), GTK_WIDGET (prompt->entry));
  gtk_box_append (GTK_BOX (prompt->box), prompt->problem_label);
  g_object_set_data_full (G_OBJECT (prompt->box), PROMPT_KEY, prompt, prompt_free);
  g_signal_connect_swapped (prompt->entry, "changed", G_CALLBACK (check_name), prompt);
  g_signal_connect_data (prompt->box, "map", G_CALLBACK (on_mapped), prompt, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gw_ask (parent, _ ("Rename Event"), body, prompt->box, answers, on_answered);
}
