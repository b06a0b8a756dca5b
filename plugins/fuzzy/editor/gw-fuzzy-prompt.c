#include "gw-fuzzy-prompt.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-fuzzy-edits.h"
#include "kit/gw-dialogs.h"
#include "kit/gw-labels.h"

struct _GwFuzzyPrompt
{
  GtkBox parent_instance;

  GwFuzzyTrial *trial;
  gboolean is_output;
  GtkEditable *fuzzy_name;
  GtkEditable *fuzzy_lowest;
  GtkEditable *fuzzy_highest;
  GtkDropDown *fuzzy_kind;
  GtkWidget *problem_label;
};

G_DEFINE_FINAL_TYPE (GwFuzzyPrompt, gw_fuzzy_prompt, GTK_TYPE_BOX)

static char *
read_text (GtkEditable *entry)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (entry)));
}

/* NAN if it holds none. A comma before three digits might part thousands. */
static double
read_number (GtkEditable *entry)
{
  g_autofree char *text = read_text (entry);
  char *comma = strchr (text, ',');
  double number;

  if (comma != NULL && strlen (comma + 1) != 3)
    *comma = '.';
  return gw_parse_number (text, &number) ? number : NAN;
}

static void
check (GwFuzzyPrompt *self)
{
  g_autofree char *name = read_text (self->fuzzy_name);
  double range = read_number (self->fuzzy_highest) - read_number (self->fuzzy_lowest);
  g_autoptr (GError) error = NULL;
  const char *problem = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (*name != '\0' &&
      !gw_fuzzy_check_name (gw_fuzzy_trial_get_root (self->trial), NULL, name, &error))
    problem = error->message;
  else if (*name != '\0' && !gw_expr_is_name (name))
    problem = _ ("Use letters, digits and _, and start with a letter");
  else if (!isfinite (range) || range <= 0)
    problem = _ ("The range is two numbers, with the lower one first");
  gw_problem_label_set (self->problem_label, GW_SEVERITY_ERROR, problem);
  gw_allow_answer (GTK_WIDGET (self), "add", *name != '\0' && problem == NULL);
}

static void
on_answered (GtkWidget *parent, const char *id, GtkWidget *extra)
{
  GwFuzzyPrompt *self = GW_FUZZY_PROMPT (extra);
  g_autofree char *name = read_text (self->fuzzy_name);
  GwFuzzyNew kind = self->is_output
                        ? GW_FUZZY_NEW_MAMDANI + gtk_drop_down_get_selected (self->fuzzy_kind)
                        : GW_FUZZY_NEW_INPUT;

  if (g_str_equal (id, "add"))
    gw_workspace_reveal (gw_fuzzy_trial_get_workspace (self->trial),
                         gw_fuzzy_add_variable (self->trial, kind, name,
                                                read_number (self->fuzzy_lowest),
                                                read_number (self->fuzzy_highest)),
                         FALSE);
}

static void
gw_fuzzy_prompt_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gw_fuzzy_prompt_parent_class)->map (widget);
  check (GW_FUZZY_PROMPT (widget));
  gtk_widget_grab_focus (GTK_WIDGET (GW_FUZZY_PROMPT (widget)->fuzzy_name));
}

static void
gw_fuzzy_prompt_finalize (GObject *object)
{
  g_object_unref (GW_FUZZY_PROMPT (object)->trial);
  G_OBJECT_CLASS (gw_fuzzy_prompt_parent_class)->finalize (object);
}

static void
gw_fuzzy_prompt_class_init (GwFuzzyPromptClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_fuzzy_prompt_finalize;
  widget_class->map = gw_fuzzy_prompt_map;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/fuzzy/gw-fuzzy-prompt.ui");
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPrompt, fuzzy_name);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPrompt, fuzzy_lowest);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPrompt, fuzzy_highest);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPrompt, fuzzy_kind);
  gtk_widget_class_bind_template_callback (widget_class, check);
}

static void
gw_fuzzy_prompt_init (GwFuzzyPrompt *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->problem_label = gw_problem_label_new ();
  gtk_widget_set_name (self->problem_label, "fuzzy_problem");
  gtk_box_append (GTK_BOX (self), self->problem_label);
}

void
gw_fuzzy_ask_for_variable (GtkWidget *parent, GwFuzzyTrial *trial, gboolean is_output)
{
  const GwAnswer answers[] = { { "cancel", _ ("_Cancel") },
                               { "add", _ ("_Add"), ADW_RESPONSE_SUGGESTED },
                               { NULL } };
  GwFuzzyPrompt *self = g_object_new (GW_TYPE_FUZZY_PROMPT, NULL);

  self->trial = g_object_ref (trial);
  self->is_output = is_output;
  gtk_widget_set_visible (GTK_WIDGET (self->fuzzy_kind), is_output);
  gw_ask (parent, is_output ? _ ("Add Output") : _ ("Add Input"),
          is_output ? _ ("What the rules decide, such as aggression. It sets the agent’s variable "
                         "of that name.")
                    : _ ("What the rules look at, such as health. It reads the agent’s variable of "
                         "that name, or a sense that you give it in the inspector."),
          GTK_WIDGET (self), answers, on_answered);
}
