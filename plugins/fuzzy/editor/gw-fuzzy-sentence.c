#include "gw-fuzzy-sentence.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "kit/forms/gw-completion.h"
#include "kit/forms/gw-text-area.h"
#include "kit/gw-labels.h"
#include "kit/gw-widgets.h"
#include "kit/why/gw-debugger.h"
#include "kit/why/gw-node-status.h"

struct _GwFuzzySentence
{
  GtkListBoxRow parent_instance;

  GwFuzzyTrial *trial;
  GwNode *node;
  GtkBox *column;
  GtkLabel *sentence;
  GtkLabel *clauses;
  GtkLabel *strength;
  GtkProgressBar *bar;
  GtkWidget *breakpoint_mark;
  GtkMenuButton *rule_menu;
  GtkWidget *problem_label;
  GwTextArea *editor; /* made at first use, since a system may have hundreds of rules */
  GwCompletion *completion;
  gboolean is_editing;
};

G_DEFINE_FINAL_TYPE (GwFuzzySentence, gw_fuzzy_sentence, GTK_TYPE_LIST_BOX_ROW)

static gboolean
is_block (GwFuzzySentence *self)
{
  return gw_node_is (self->node, "rules");
}

static char *
read_text (GwFuzzySentence *self)
{
  const char *text = gw_node_get (self->node, is_block (self) ? "name" : NULL);

  if (text == NULL)
    return g_strdup (is_block (self) ? _ ("Rules") : "");
  return g_strstrip (g_strdup (text));
}

static void
set_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

static void
add_attribute (PangoAttrList *list, PangoAttribute *attribute, guint start, guint end)
{
  attribute->start_index = start;
  attribute->end_index = end;
  pango_attr_list_insert (list, attribute);
}

static void
stress_terms (PangoAttrList *list, const GwFuzzyClause *clauses, guint n_clauses)
{
  for (guint i = 0; i < n_clauses; i++)
    if (clauses[i].kind == GW_FUZZY_CLAUSE_IS)
      add_attribute (list, pango_attr_weight_new (PANGO_WEIGHT_BOLD), clauses[i].term_start,
                     clauses[i].end);
}

static PangoAttrList *
mark_up (GwFuzzySentence *self, const char *text)
{
  PangoAttrList *list = pango_attr_list_new ();
  g_auto (GwFuzzyRule) rule = { 0 };
  GwFuzzySpan fault = { 0 };

  if (gw_node_is_off (self->node))
    pango_attr_list_insert (list, pango_attr_strikethrough_new (TRUE));
  else if (is_block (self))
    return list;
  else if (!gw_fuzzy_rule_parse (&rule, gw_fuzzy_trial_get_system (self->trial), text, &fault,
                                 NULL))
    add_attribute (list, pango_attr_underline_new (PANGO_UNDERLINE_ERROR), fault.start, fault.end);
  else
    {
      stress_terms (list, rule.conditions, rule.n_conditions);
      stress_terms (list, rule.conclusions, rule.n_conclusions);
    }
  return list;
}

static void
show_text (GwFuzzySentence *self)
{
  g_autofree char *text = read_text (self);
  g_autoptr (PangoAttrList) attributes = mark_up (self, text);
  PangoAttrList *before = gtk_label_get_attributes (self->sentence);

  set_text (self->sentence, text);
  if (before == NULL || !pango_attr_list_equal (before, attributes))
    gtk_label_set_attributes (self->sentence, attributes);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  if (self->is_editing)
    {
      g_autofree char *typed = g_strstrip (gw_text_area_get_text (self->editor));

      /* As after an undo. */
      if (!g_str_equal (typed, text))
        gw_text_area_set_text (self->editor, text);
    }
}

static char *
describe_clauses (const GwFuzzyResult *result, const GwFuzzyRule *rule)
{
  GString *text = g_string_new (NULL);

  for (const GwFuzzyClause *clause = rule->conditions;
       clause < rule->conditions + rule->n_conditions; clause++)
    if (clause->kind == GW_FUZZY_CLAUSE_IS)
      g_string_append_printf (text, "%s%.*s: %.2f", text->len > 0 ? "\n" : "",
                              (int) (clause->end - clause->start), rule->text + clause->start,
                              gw_fuzzy_result_get_clause (result, clause));
  return g_string_free (text, FALSE);
}

static void
show_strength (GwFuzzySentence *self)
{
  const GwFuzzyResult *result = gw_fuzzy_trial_get_result (self->trial);
  const GwFuzzyRule *rule = gw_fuzzy_trial_find_rule (self->trial, self->node);
  double strength = rule != NULL ? fmax (result->strengths[rule->index], 0) : 0;
  g_autofree char *number = rule != NULL ? g_strdup_printf ("%.2f", strength) : g_strdup ("");
  /* For an agent, the card that says why has them. */
  gboolean has_details = rule != NULL && !gw_trial_is_following (GW_TRIAL (self->trial)) &&
                         gw_fuzzy_trial_get_selected (self->trial) == self->node;

  set_text (self->strength, number);
  if (gtk_progress_bar_get_fraction (self->bar) != MIN (strength, 1))
    gtk_progress_bar_set_fraction (self->bar, MIN (strength, 1));
  gtk_widget_set_visible (GTK_WIDGET (self->bar), rule != NULL);
  gw_widget_set_css_class (GTK_WIDGET (self), "firing", strength > 0);
  gw_widget_set_css_class (GTK_WIDGET (self), "lit",
                           strength > 0 && gw_trial_is_following (GW_TRIAL (self->trial)));

  gtk_widget_set_visible (GTK_WIDGET (self->clauses), has_details);
  if (has_details)
    {
      g_autofree char *clauses = describe_clauses (result, rule);

      set_text (self->clauses, clauses);
    }
}

/* A sentence that is being typed is wrong until its last word, and is not scolded for that. */
static void
show_problem (GwFuzzySentence *self)
{
  const GwProblem *problem = gw_fuzzy_trial_find_problem (self->trial, self->node);

  if (problem == NULL || problem->node != self->node || self->is_editing)
    gw_problem_label_set (self->problem_label, GW_SEVERITY_ERROR, NULL);
  else
    gw_problem_label_set (self->problem_label, problem->severity, problem->message);
}

static GwDebugger *
get_debugger (GwFuzzySentence *self)
{
  return gw_workspace_get_debugger (gw_trial_get_workspace (GW_TRIAL (self->trial)));
}

static void
show_breakpoint (GwFuzzySentence *self)
{
  GwWorkspace *workspace = gw_trial_get_workspace (GW_TRIAL (self->trial));

  gtk_widget_set_visible (self->breakpoint_mark,
                          gw_workspace_has_breakpoint (workspace, self->node));
}

static void
suggestion_free (gpointer data)
{
  GwSuggestion *suggestion = data;

  g_free (suggestion->value);
  g_free (suggestion->name);
  g_free (suggestion);
}

static GPtrArray *
suggest (const char *before, guint *n_expected, gpointer data)
{
  GwFuzzySentence *self = data;
  GwFuzzySpan span;
  g_auto (GStrv) words = gw_fuzzy_rule_complete (gw_fuzzy_trial_get_system (self->trial), before,
                                                 strlen (before), &span);
  GPtrArray *suggestions = g_ptr_array_new_with_free_func (suggestion_free);

  for (char **word = words; span.start == strlen (before) && *word != NULL; word++)
    {
      GwSuggestion suggestion = { g_strconcat (*word, " ", NULL), NULL, g_strdup (*word) };

      g_ptr_array_add (suggestions, g_memdup2 (&suggestion, sizeof suggestion));
    }
  *n_expected = suggestions->len;
  return suggestions;
}

static void
on_typed (GwFuzzySentence *self)
{
  GwHistory *history = gw_trial_get_history (GW_TRIAL (self->trial));
  g_autofree char *typed = gw_text_area_get_text (self->editor);
  g_autofree char *stored = read_text (self);
  gboolean awaits_word = g_str_has_suffix (typed, " ");

  if (!self->is_editing || !gw_node_is_attached (self->node) ||
      g_str_equal (g_strstrip (typed), stored))
    return;

  gw_history_begin (history, _ ("Change Rule"));
  gw_node_set (self->node, NULL, typed);
  gw_history_commit_merging (history, self->node);
  /* A word was accepted: offer the next. */
  if (awaits_word)
    gw_completion_prompt (self->completion);
}

/* A new rule has its first word already, but many type the whole sentence. */
static void
drop_second_if (GtkTextBuffer *buffer)
{
  GtkTextIter start, end;
  g_autofree char *opening = NULL;

  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_get_iter_at_offset (buffer, &end, strlen ("if if "));
  opening = gtk_text_iter_get_text (&start, &end);
  if (g_ascii_strcasecmp (opening, "if if ") != 0)
    return;

  gtk_text_iter_set_offset (&start, strlen ("if "));
  gtk_text_buffer_delete (buffer, &start, &end);
}

/* A rule that was never written goes again. */
static void
finish (GwFuzzySentence *self)
{
  GwHistory *history = gw_trial_get_history (GW_TRIAL (self->trial));
  g_autofree char *text = read_text (self);

  if (!self->is_editing)
    return;

  self->is_editing = FALSE;
  if (gw_node_is_attached (self->node) && (*text == '\0' || g_str_equal (text, "if")))
    {
      gw_history_begin (history, _ ("Remove Rule"));
      gw_node_remove (self->node);
      gw_history_commit_merging (history, self->node);
    }
  gw_history_seal (history);
  gtk_widget_set_visible (GTK_WIDGET (self->editor), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->sentence), TRUE);
  show_problem (self);
}

static void
leave_editor (GwFuzzySentence *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  finish (self);
}

/* It stays open while the designer is in another window. */
static void
on_focus_left (GwFuzzySentence *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (root != NULL && gtk_window_is_active (GTK_WINDOW (root)))
    finish (self);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  if (!GW_FUZZY_SENTENCE (widget)->is_editing)
    return GDK_EVENT_PROPAGATE;
  leave_editor (GW_FUZZY_SENTENCE (widget));
  return GDK_EVENT_STOP;
}

static gboolean
offer_words (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  if (!GW_FUZZY_SENTENCE (widget)->is_editing)
    return GDK_EVENT_PROPAGATE;
  gw_completion_prompt (GW_FUZZY_SENTENCE (widget)->completion);
  return GDK_EVENT_STOP;
}

static gboolean
open_menu (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  gtk_menu_button_popup (GW_FUZZY_SENTENCE (widget)->rule_menu);
  return GDK_EVENT_STOP;
}

static void
make_editor (GwFuzzySentence *self)
{
  GtkWidget *editor = gw_text_area_new (NULL, FALSE);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->editor = GW_TEXT_AREA (editor);
  gtk_widget_set_name (editor, "rule_editor");
  gtk_accessible_update_property (GTK_ACCESSIBLE (gw_text_area_get_view (self->editor)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Rule"), -1);
  self->completion = gw_completion_attach (editor);
  gw_completion_set_func (self->completion, suggest, self);
  gtk_widget_add_controller (editor, focus);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (on_typed), self);
  g_signal_connect (gtk_text_view_get_buffer (GTK_TEXT_VIEW (gw_text_area_get_view (self->editor))),
                    "end-user-action", G_CALLBACK (drop_second_if), NULL);
  g_signal_connect_swapped (editor, "activate", G_CALLBACK (leave_editor), self);
  g_signal_connect_object (focus, "leave", G_CALLBACK (on_focus_left), self, G_CONNECT_SWAPPED);
  gtk_box_prepend (self->column, editor);
}

void
gw_fuzzy_sentence_edit (GwFuzzySentence *self)
{
  g_autofree char *text = read_text (self);
  gboolean is_new = g_str_equal (text, "if");

  if (is_block (self) || self->is_editing)
    return;

  if (self->editor == NULL)
    make_editor (self);
  gw_text_area_set_text (self->editor, is_new ? "if " : text);
  gtk_widget_set_visible (GTK_WIDGET (self->editor), TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->sentence), FALSE);
  gtk_widget_grab_focus (gw_text_area_get_view (self->editor));
  self->is_editing = TRUE;
}

static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  GwFuzzySentence *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  gw_fuzzy_trial_select (self->trial, self->node);
  g_menu_append (menu, _ ("_Add Rule"), "fuzzy.add-rule");
  if (is_block (self))
    g_menu_append (menu, _ ("Add _Block of Rules"), "fuzzy.add-block");
  else
    {
      g_menu_append (menu, _ ("_Duplicate"), "fuzzy.duplicate");
      g_menu_append (menu, _ ("Add or Remove _Breakpoint"), "win.toggle-breakpoint");
    }
  g_menu_append (menu, gw_node_is_off (self->node) ? _ ("Switch _On") : _ ("Switch _Off"),
                 "fuzzy.switch");
  g_menu_append (menu, _ ("_Remove"), "fuzzy.remove");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

GwNode *
gw_fuzzy_sentence_get_node (GwFuzzySentence *self)
{
  return self->node;
}

static void
gw_fuzzy_sentence_finalize (GObject *object)
{
  g_object_unref (GW_FUZZY_SENTENCE (object)->trial);
  G_OBJECT_CLASS (gw_fuzzy_sentence_parent_class)->finalize (object);
}

static void
gw_fuzzy_sentence_class_init (GwFuzzySentenceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_fuzzy_sentence_finalize;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_space, GDK_CONTROL_MASK, offer_words, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, open_menu, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, open_menu, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "fuzzy.remove", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Insert, 0, "fuzzy.add-rule", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_d, GDK_CONTROL_MASK, "fuzzy.duplicate",
                                       NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/fuzzy/gw-fuzzy-sentence.ui");
  gtk_widget_class_bind_template_child (widget_class, GwFuzzySentence, column);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzySentence, sentence);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzySentence, clauses);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzySentence, strength);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzySentence, bar);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzySentence, breakpoint_mark);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzySentence, rule_menu);
  gtk_widget_class_bind_template_callback_full (widget_class, "pop_up",
                                                G_CALLBACK (gtk_menu_button_popup));
}

static void
gw_fuzzy_sentence_init (GwFuzzySentence *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->problem_label = gw_problem_label_new ();
  gtk_widget_set_name (self->problem_label, "rule_problem");
  gtk_box_append (self->column, self->problem_label);
  gtk_menu_button_set_create_popup_func (self->rule_menu, fill_menu, self, NULL);
}

GtkWidget *
gw_fuzzy_sentence_new (GwFuzzyTrial *trial, GwNode *node)
{
  GwFuzzySentence *self = g_object_new (GW_TYPE_FUZZY_SENTENCE, NULL);

  self->trial = g_object_ref (trial);
  self->node = node;
  gw_widget_set_css_class (GTK_WIDGET (self), "block", is_block (self));
  g_signal_connect_object (trial, "rebuilt", G_CALLBACK (show_text), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (trial, "changed", G_CALLBACK (show_strength), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_trial_get_workspace (GW_TRIAL (trial)), "problems-changed",
                           G_CALLBACK (show_problem), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_debugger (self), "breakpoints-changed", G_CALLBACK (show_breakpoint),
                           self, G_CONNECT_SWAPPED);
  show_text (self);
  show_strength (self);
  show_problem (self);
  show_breakpoint (self);
  return GTK_WIDGET (self);
}
