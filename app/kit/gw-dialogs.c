#include "kit/gw-dialogs.h"

#include <glib/gi18n-lib.h>

#define CHOICE_KEY "gw-file-choice"

typedef struct
{
  GtkFileChooserNative *chooser;
  GtkWidget *parent;
  GwChosenFunc func;
} Choice;

static void
choice_free (gpointer data)
{
  Choice *choice = data;

  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (choice->chooser));
  g_object_unref (choice->chooser);
  g_free (choice);
}

static void
on_chosen (GtkFileChooser *chooser, int response, Choice *choice)
{
  g_autoptr (GtkWidget) parent = g_object_ref (choice->parent);
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;
  GwChosenFunc func = choice->func;

  g_object_set_data (G_OBJECT (parent), CHOICE_KEY, NULL);
  if (files == NULL || gtk_widget_get_root (parent) == NULL)
    return;

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      if (g_file_peek_path (file) == NULL)
        {
          gw_show_error (parent, _ ("Cannot Use This Location"),
                         _ ("Choose a file or a folder on this computer."));
          return;
        }
      func (parent, g_file_peek_path (file));
    }
}

static void
set_start (GtkFileChooser *chooser, GwChooseMode mode, const char *start)
{
  g_autofree char *path = mode == GW_CHOOSE_SAVE ? g_path_get_dirname (start) : g_strdup (start);
  g_autofree char *name = g_filename_display_basename (start);
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  if (mode == GW_CHOOSE_SAVE)
    gtk_file_chooser_set_current_name (chooser, name);
}

void
gw_choose_file (GtkWidget *parent,
                GwChooseMode mode,
                const char *title,
                const char *start,
                GtkFileFilter *filter,
                GwChosenFunc func)
{
  static const GtkFileChooserAction actions[] = {
    [GW_CHOOSE_OPEN] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [GW_CHOOSE_OPEN_MANY] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [GW_CHOOSE_SAVE] = GTK_FILE_CHOOSER_ACTION_SAVE,
    [GW_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
  };
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, GTK_WINDOW (gtk_widget_get_root (parent)), actions[mode],
                                   mode == GW_CHOOSE_FOLDER ? _ ("_Select") : NULL, NULL);
  Choice *choice = g_new (Choice, 1);

  if (mode == GW_CHOOSE_OPEN_MANY)
    gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (chooser), TRUE);
  if (start != NULL)
    set_start (GTK_FILE_CHOOSER (chooser), mode, start);
  if (filter != NULL)
    gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);

  /* GTK does not keep a native dialog alive; this way it ends with its parent at the latest. */
  *choice = (Choice){ chooser, parent, func };
  g_object_set_data_full (G_OBJECT (parent), CHOICE_KEY, choice, choice_free);
  g_signal_connect (chooser, "response", G_CALLBACK (on_chosen), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

typedef struct
{
  GtkWidget *parent; /* weak */
  GtkWidget *extra;
  GwAnsweredFunc func;
} Question;

static void
question_free (gpointer data, GClosure *closure)
{
  Question *question = data;

  g_clear_weak_pointer (&question->parent);
  g_clear_object (&question->extra);
  g_free (question);
}

static void
on_answered (AdwMessageDialog *dialog, const char *id, Question *question)
{
  /* The answer may close the window, which the dialog would otherwise still point to. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  if (question->func != NULL && question->parent != NULL)
    question->func (question->parent, id, question->extra);
}

/* Before GTK 4.14 a spin button has no "activates-default" of its own. */
static void
let_numbers_answer (GtkWidget *widget)
{
  if (GTK_IS_SPIN_BUTTON (widget))
    g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (widget)), "activates-default", TRUE,
                  NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    let_numbers_answer (child);
}

void
gw_ask (GtkWidget *parent,
        const char *heading,
        const char *body,
        GtkWidget *extra,
        const GwAnswer *answers,
        GwAnsweredFunc func)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), heading, body));
  Question *question = g_new0 (Question, 1);
  const GwAnswer *answer;

  for (answer = answers; answer->id != NULL; answer++)
    {
      adw_message_dialog_add_response (dialog, answer->id, answer->label);
      adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
    }
  adw_message_dialog_set_close_response (dialog, answers->id);
  adw_message_dialog_set_default_response (
      dialog, answer[-1].appearance == ADW_RESPONSE_DESTRUCTIVE ? answers->id : answer[-1].id);
  adw_message_dialog_set_extra_child (dialog, extra);

  g_set_weak_pointer (&question->parent, parent);
  g_set_object (&question->extra, extra);
  question->func = func;
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_answered), question, question_free, 0);

  gtk_window_present (GTK_WINDOW (dialog));
  if (extra != NULL)
    {
      let_numbers_answer (extra);
      gtk_widget_grab_focus (extra);
    }
}

void
gw_allow_answer (GtkWidget *extra, const char *id, gboolean allowed)
{
  if (gtk_widget_get_mapped (extra))
    adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (gtk_widget_get_root (extra)), id,
                                             allowed);
}

void
gw_show_error (GtkWidget *parent, const char *heading, const char *body)
{
  const GwAnswer answers[] = { { "close", _ ("_Close") }, { NULL } };
  g_autofree char *text = g_utf8_make_valid (body, -1);

  gw_ask (parent, heading, text, NULL, answers, NULL);
}

void
gw_show_about (GtkWindow *parent)
{
  adw_show_about_window (parent, "application-name", "Gridwit", "application-icon",
                         gtk_window_get_default_icon_name (), "version", GW_VERSION, "comments",
                         _ ("Paint a level, draw how its characters think, and watch them run."),
                         "translator-credits", _ ("translator-credits"), "license-type",
                         GTK_LICENSE_MIT_X11, NULL);
}

void
gw_reconnect_actions (GtkWidget *widget)
{
  if (GTK_IS_POPOVER_MENU (widget))
    {
      GtkPopoverMenu *menu = GTK_POPOVER_MENU (widget);
      g_autoptr (GMenuModel) model = NULL;

      g_object_get (menu, "menu-model", &model, NULL);
      gtk_popover_menu_set_menu_model (menu, NULL);
      gtk_popover_menu_set_menu_model (menu, model);
      return;
    }

  if (GTK_IS_ACTIONABLE (widget) &&
      gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) != NULL)
    {
      g_autofree char *name = g_strdup (gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)));

      gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), NULL);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), name);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gw_reconnect_actions (child);
}

GtkWidget *
gw_colour_button_new (const char *title)
{
  return g_object_new (GTK_TYPE_COLOR_BUTTON, "title", title, "tooltip-text", title, "use-alpha",
                       TRUE, "modal", TRUE, NULL);
}

GdkRGBA
gw_get_theme_colour (GtkWidget *widget, const char *name)
{
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  GdkRGBA colour;

  if (!gtk_style_context_lookup_color (style, name, &colour))
    gtk_style_context_get_color (style, &colour);
  return colour;
}
