#include "gw-rules-panel.h"

#include <glib/gi18n-lib.h>

#include "editor/level/gw-level-page.h"
#include "gw-analyser.h"
#include "gw-rule-form.h"
#include "kit/forms/gw-field.h"
#include "kit/gw-labels.h"

struct _GwRulesPanel
{
  AdwBin parent_instance;

  GtkToggleButton *rules_of_map;
  GtkLabel *rules_note;
  GtkButton *rules_reset;
  GtkListBox *rules_list;
  AdwBin *form_bin;
  GMenu *starts;

  GwLevelSession *session;
  GtkWidget *page; /* which holds this */
  GwRuleForm *form;
  GwRules *rules;
  guint selected;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (GwRulesPanel, gw_rules_panel, ADW_TYPE_BIN)

static GwContext *
get_context (GwRulesPanel *self)
{
  return gw_workspace_get_context (gw_level_session_get_workspace (self->session));
}

/* NULL while the project's rules are shown. */
static GwDocument *
get_map (GwRulesPanel *self)
{
  return gtk_toggle_button_get_active (self->rules_of_map)
             ? gw_level_session_get_document (self->session)
             : NULL;
}

static void
show_selected (GwRulesPanel *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint count = self->rules->list->len;

  gw_rule_form_show (self->form, count > 0 ? self->rules->list->pdata[self->selected] : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->form), count > 0);
  gtk_widget_action_set_enabled (widget, "rules.remove", count > 0);
  gtk_widget_action_set_enabled (widget, "rules.earlier", self->selected > 0);
  gtk_widget_action_set_enabled (widget, "rules.later", self->selected + 1 < count);
}

static GtkListBoxRow *
add_row (GwRulesPanel *self, guint number)
{
  g_autofree char *name = g_strdup_printf ("rule:%u", number);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                 "margin-top", 6, "margin-bottom", 6, NULL);
  GtkWidget *sentence = gw_wrapping_label_new (NULL, NULL);

  gtk_widget_set_name (sentence, name);
  gtk_box_append (GTK_BOX (box), sentence);
  gtk_box_append (GTK_BOX (box), gw_problem_label_new ());
  gtk_list_box_append (self->rules_list, box);
  return GTK_LIST_BOX_ROW (gtk_widget_get_parent (box));
}

/* The rows stay, so that the focus and the scrolling do. */
static void
show_rows (GwRulesPanel *self)
{
  GtkListBoxRow *row;

  for (guint i = 0; i < self->rules->list->len; i++)
    {
      const GwRule *rule = self->rules->list->pdata[i];
      g_autofree char *sentence = gw_rule_describe (rule);
      g_autofree char *text = g_strdup_printf ("%u. %s", rule->number, sentence);

      row = gtk_list_box_get_row_at_index (self->rules_list, (int) i);

      GtkWidget *box = gtk_list_box_row_get_child (row != NULL ? row : add_row (self, i + 1));

      gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)), text);
      gw_problem_label_set (gtk_widget_get_last_child (box), GW_SEVERITY_ERROR, rule->fault);
    }
  while ((row = gtk_list_box_get_row_at_index (self->rules_list, (int) self->rules->list->len)))
    gtk_list_box_remove (self->rules_list, GTK_WIDGET (row));
  gtk_list_box_select_row (self->rules_list,
                           gtk_list_box_get_row_at_index (self->rules_list, (int) self->selected));
}

static const char *
get_note (GwRulesPanel *self, gboolean is_own)
{
  if (get_map (self) != NULL)
    return is_own ? _ ("This map has rules of its own, in place of the project’s.")
                  : _ ("This map follows the project’s rules. A change here gives it its own.");
  if (gw_rules_find_list (get_context (self), gw_level_session_get_document (self->session)))
    return _ ("This map has rules of its own, so these do not apply to it.");
  return is_own ? _ ("For every map that has no rules of its own.")
                : _ ("These are the default rules. A change here applies to every map.");
}

static void
reload (GwRulesPanel *self)
{
  g_autoptr (GwRules) old = self->rules;
  gboolean is_own = gw_rules_find_list (get_context (self), get_map (self)) != NULL;

  self->showing = TRUE;
  self->rules = gw_rules_read (get_context (self), get_map (self), NULL);
  self->selected = MIN (self->selected, MAX (self->rules->list->len, 1) - 1);
  show_rows (self);
  show_selected (self);
  gtk_label_set_text (self->rules_note, get_note (self, is_own));
  gtk_button_set_label (self->rules_reset,
                        get_map (self) != NULL ? _ ("Follow the Project") : _ ("Use the Defaults"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rules.reset", is_own);
  self->showing = FALSE;
}

static void
on_row_selected (GwRulesPanel *self, GtkListBoxRow *row)
{
  if (self->showing || row == NULL || self->rules == NULL)
    return;

  guint index = gtk_list_box_row_get_index (row);

  gw_field_finish_focused (GTK_WIDGET (self));
  self->selected = index;
  reload (self);
}

/* Opens a transaction on the list shown; NULL, having told the designer, if there can be none. */
static GwNode *
begin (GwRulesPanel *self, const char *name)
{
  GwHistory *history = gw_level_session_get_history (self->session);
  g_autoptr (GError) error = NULL;
  GwNode *list;

  gw_history_begin (history, name);
  list = gw_rules_ensure_list (get_context (self), get_map (self), &error);
  if (list != NULL)
    return list;

  gw_history_cancel (history);
  gw_workspace_tell (gw_level_session_get_workspace (self->session), "%s", error->message);
  return NULL;
}

static void
commit (GwRulesPanel *self)
{
  gw_history_commit (gw_level_session_get_history (self->session));
  reload (self);
}

/* The list scrolls to the focus, once the row has its place. */
static gboolean
focus_selected (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GwRulesPanel *self = GW_RULES_PANEL (widget);
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (self->rules_list));

  if (row != NULL && gtk_widget_get_mapped (row) && gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_grab_focus (row != NULL ? row : GTK_WIDGET (self->rules_of_map));
  return G_SOURCE_REMOVE;
}

static void
reveal_selected (GwRulesPanel *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), focus_selected, NULL, NULL);
}

static GwNode *
get_rule (const GwNode *list, guint index)
{
  GwNode *rule = gw_node_get_child (list, GW_RULE_ELEMENT);

  for (; rule != NULL && index > 0; index--)
    rule = gw_node_get_next (rule, GW_RULE_ELEMENT);
  return rule;
}

static void
on_edited (GwRulesPanel *self, const char *attribute, const char *value)
{
  GwNode *list = begin (self, _ ("Change Rule"));

  if (list == NULL)
    return;
  gw_rule_set (get_rule (list, self->selected), attribute, value);
  commit (self);
}

static GwNode *
begin_command (GwRulesPanel *self, const char *name)
{
  gw_field_finish_focused (GTK_WIDGET (self));
  return begin (self, name);
}

static void
add_for_layer (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwRulesPanel *self = GW_RULES_PANEL (widget);
  GwNode *list = begin_command (self, _ ("Add Rule"));
  const GwLayer *layer = gw_level_session_get_layer (self->session);

  if (list == NULL)
    return;

  GwNode *rule = gw_node_add (list, GW_RULE_ELEMENT, NULL);

  gw_rule_set (rule, "layer", layer != NULL ? layer->name : NULL);
  gw_rule_set (rule, "do", "block");
  self->selected = self->rules->list->len;
  commit (self);
  reveal_selected (self);
}

static void
add_for_tiles (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwRulesPanel *self = GW_RULES_PANEL (widget);
  const GwStamp *stamp = gw_level_session_get_stamp (self->session);

  if (gw_stamp_get_first (stamp) == 0)
    {
      gw_workspace_tell (gw_level_session_get_workspace (self->session),
                         _ ("Choose tiles in the Tiles panel first"));
      return;
    }

  GwNode *list = begin_command (self, _ ("Add Rule"));

  if (list == NULL)
    return;
  gw_rules_add_for_tiles (list, gw_level_session_get_level (self->session), stamp->gids,
                          (gsize) stamp->width * stamp->height);
  self->selected = self->rules->list->len;
  commit (self);
  reveal_selected (self);
}

static void
add_start (GtkWidget *widget, const char *action, GVariant *id)
{
  GwRulesPanel *self = GW_RULES_PANEL (widget);
  GwNode *list = begin_command (self, _ ("Add Rules"));

  if (list == NULL)
    return;
  for (const GwRuleStart *start = gw_rule_list_starts (); start->id != NULL; start++)
    if (g_str_equal (start->id, g_variant_get_string (id, NULL)))
      self->selected = gw_rules_add_start (list, start);
  commit (self);
  reveal_selected (self);
}

static void
remove_rule (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwRulesPanel *self = GW_RULES_PANEL (widget);
  GwNode *list = begin_command (self, _ ("Remove Rule"));

  if (list == NULL)
    return;
  gw_node_remove (get_rule (list, self->selected));
  commit (self);
}

static void
move_rule (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwRulesPanel *self = GW_RULES_PANEL (widget);
  GwNode *list = begin_command (self, _ ("Move Rule"));
  gboolean earlier = g_str_equal (action, "rules.earlier");
  guint first = earlier ? self->selected - 1 : self->selected;

  if (list == NULL)
    return;
  gw_node_move (get_rule (list, first + 1), list, get_rule (list, first));
  self->selected = earlier ? first : first + 1;
  commit (self);
}

static void
reset (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwRulesPanel *self = GW_RULES_PANEL (widget);
  GwNode *list = begin_command (self, _ ("Reset Rules"));

  if (list == NULL)
    return;
  gw_node_remove (list);
  commit (self);
}

static void
close_panel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gw_field_finish_focused (widget);
  gtk_widget_grab_focus (GW_RULES_PANEL (widget)->page);
  gtk_widget_set_visible (widget, FALSE);
}

/* While the action is disabled, the page would take the key and move a layer. */
static gboolean
keep_key (GtkWidget *widget, GVariant *action, gpointer data)
{
  gtk_widget_activate_action (widget, g_variant_get_string (action, NULL), NULL);
  return TRUE;
}

static void
gw_rules_panel_map (GtkWidget *widget)
{
  GwRulesPanel *self = GW_RULES_PANEL (widget);

  g_signal_connect_swapped (gw_level_session_get_workspace (self->session), "refreshed",
                            G_CALLBACK (reload), self);
  reload (self);
  GTK_WIDGET_CLASS (gw_rules_panel_parent_class)->map (widget);
}

static void
gw_rules_panel_unmap (GtkWidget *widget)
{
  GwRulesPanel *self = GW_RULES_PANEL (widget);

  GTK_WIDGET_CLASS (gw_rules_panel_parent_class)->unmap (widget);
  g_signal_handlers_disconnect_by_data (gw_level_session_get_workspace (self->session), self);
  gw_rule_form_show (self->form, NULL);
  g_clear_pointer (&self->rules, gw_rules_free);
}

static void
gw_rules_panel_dispose (GObject *object)
{
  GwRulesPanel *self = GW_RULES_PANEL (object);

  if (self->session != NULL)
    g_object_set_data (G_OBJECT (self->session), "rules-panel", NULL);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (gw_rules_panel_parent_class)->dispose (object);
}

static void
gw_rules_panel_class_init (GwRulesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_rules_panel_dispose;
  widget_class->map = gw_rules_panel_map;
  widget_class->unmap = gw_rules_panel_unmap;

  gtk_widget_class_install_action (widget_class, "rules.add", NULL, add_for_layer);
  gtk_widget_class_install_action (widget_class, "rules.add-tiles", NULL, add_for_tiles);
  gtk_widget_class_install_action (widget_class, "rules.add-start", "s", add_start);
  gtk_widget_class_install_action (widget_class, "rules.remove", NULL, remove_rule);
  gtk_widget_class_install_action (widget_class, "rules.earlier", NULL, move_rule);
  gtk_widget_class_install_action (widget_class, "rules.later", NULL, move_rule);
  gtk_widget_class_install_action (widget_class, "rules.reset", NULL, reset);
  gtk_widget_class_install_action (widget_class, "rules.close", NULL, close_panel);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "rules.close", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                keep_key, "s", "rules.earlier");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                keep_key, "s", "rules.later");

  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/gridwit/Gridwit/level/walkability/gw-rules-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GwRulesPanel, rules_of_map);
  gtk_widget_class_bind_template_child (widget_class, GwRulesPanel, rules_note);
  gtk_widget_class_bind_template_child (widget_class, GwRulesPanel, rules_reset);
  gtk_widget_class_bind_template_child (widget_class, GwRulesPanel, rules_list);
  gtk_widget_class_bind_template_child (widget_class, GwRulesPanel, form_bin);
  gtk_widget_class_bind_template_child (widget_class, GwRulesPanel, starts);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
}

static void
gw_rules_panel_init (GwRulesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const GwRuleStart *start = gw_rule_list_starts (); start->id != NULL; start++)
    {
      g_autofree char *action = g_strconcat ("rules.add-start::", start->id, NULL);

      g_menu_append (self->starts, _ (start->label), action);
    }
}

static GwRulesPanel *
rules_panel_new (GwLevelSession *session, GtkWidget *page)
{
  GwRulesPanel *self = g_object_new (GW_TYPE_RULES_PANEL, NULL);

  self->session = g_object_ref (session);
  self->page = page;
  self->form = gw_rule_form_new (session);
  adw_bin_set_child (self->form_bin, GTK_WIDGET (self->form));
  gtk_toggle_button_set_active (
      self->rules_of_map,
      gw_rules_find_list (get_context (self), gw_level_session_get_document (session)) != NULL);

  g_signal_connect_swapped (self->form, "edited", G_CALLBACK (on_edited), self);
  g_signal_connect_swapped (self->rules_of_map, "toggled", G_CALLBACK (reload), self);
  g_object_set_data (G_OBJECT (session), "rules-panel", self);
  gw_level_page_add_beside (GW_LEVEL_PAGE (page), GTK_WIDGET (self));
  return self;
}

void
gw_rules_panel_show (GwLevelSession *session, GtkWidget *page)
{
  GwRulesPanel *self = g_object_get_data (G_OBJECT (session), "rules-panel");

  if (self == NULL)
    self = rules_panel_new (session, page);
  g_object_set (gw_analyser_get (session), "visible", TRUE, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  reveal_selected (self);
}
