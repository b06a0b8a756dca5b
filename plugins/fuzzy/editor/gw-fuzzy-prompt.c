#include "gw-fuzzy-prompt.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "expr/gw-scope.h"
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
  GtkWidget *source_row;
  GtkEditable *fuzzy_source;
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

/* Such as speed, which is no variable but has set_speed(). NULL for other names. */
static char *
warn_of_setter (GwFuzzyPrompt *self, const char *name)
{
  g_autoptr (GwScope) scope =
      gw_document_make_scope (gw_node_get_document (gw_trial_get_root (GW_TRIAL (self->trial))));
  g_autofree char *setter = g_strconcat ("set_", name, NULL);

  if (!self->is_output || gw_scope_find_function (scope, setter) == NULL)
    return NULL;
  return g_strdup_printf (
      _ ("This sets only a variable. To put it to use, call %s(%s) in a state."), setter, name);
}

static void
check (GwFuzzyPrompt *self)
{
  g_autofree char *name = read_text (self->fuzzy_name);
  double range = read_number (self->fuzzy_highest) - read_number (self->fuzzy_lowest);
  g_autoptr (GError) error = NULL;
  g_autofree char *warning = NULL;
  const char *problem = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (*name != '\0' &&
      !gw_fuzzy_check_name (gw_trial_get_root (GW_TRIAL (self->trial)), NULL, name, &error))
    problem = error->message;
  else if (*name != '\0' && !gw_expr_is_name (name))
    problem = _ ("Use letters, digits and _, and start with a letter");
  else if (!isfinite (range) || range <= 0)
    problem = _ ("The range is two numbers, with the lower one first");
  else
    warning = warn_of_setter (self, name);
  gw_problem_label_set (self->problem_label,
                        problem != NULL ? GW_SEVERITY_ERROR : GW_SEVERITY_WARNING,
                        problem != NULL ? problem : warning);
  gw_allow_answer (GTK_WIDGET (self), "add", *name != '\0' && problem == NULL);
}

static void
on_answered (GtkWidget *parent, const char *id, GtkWidget *extra)
{
  GwFuzzyPrompt *self = GW_FUZZY_PROMPT (extra);
  g_autofree char *name = read_text (self->fuzzy_name);
  g_autofree char *source = read_text (self->fuzzy_source);
  GwFuzzyNew kind = self->is_output
                        ? GW_FUZZY_NEW_MAMDANI + gtk_drop_down_get_selected (self->fuzzy_kind)
                        : GW_FUZZY_NEW_INPUT;

  if (g_str_equal (id, "add"))
    gw_workspace_reveal (
        gw_trial_get_workspace (GW_TRIAL (self->trial)),
        gw_fuzzy_add_variable (self->trial, kind, name, *source != '\0' ? source : name,
                               read_number (self->fuzzy_lowest), read_number (self->fuzzy_highest)),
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
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPrompt, source_row);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPrompt, fuzzy_source);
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
  gtk_widget_set_visible (self->source_row, !is_output);
  gw_ask (parent, is_output ? _ ("Add Output") : _ ("Add Input"),
          is_output ? _ ("What the rules decide, such as aggression. It sets the agent’s variable "
                         "of that name.")
                    : _ ("What the rules look at, such as health. It reads a variable of the "
                         "agent, or a sense such as distance(player)."),
          GTK_WIDGET (self), answers, on_answered);
}
