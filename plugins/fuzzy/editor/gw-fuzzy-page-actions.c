/* The "fuzzy" actions. Those that do not add act on the selection. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-fuzzy-edits.h"
#include "gw-fuzzy-handles.h"
#include "gw-fuzzy-page-private.h"
#include "gw-fuzzy-prompt.h"
#include "kit/forms/gw-inspector.h"
#include "kit/why/gw-node-status.h"

static GwFuzzyTrial *
get_trial (GtkWidget *page)
{
  return GW_FUZZY_PAGE (page)->trial;
}

/* Never the root. */
static GwNode *
get_selected (GtkWidget *page)
{
  GwNode *node = gw_fuzzy_trial_get_selected (get_trial (page));

  return node != NULL && gw_node_get_parent (node) != NULL ? node : NULL;
}

static void
add_variable (GtkWidget *page, const char *action, GVariant *parameter)
{
  gw_fuzzy_ask_for_variable (page, get_trial (page), g_str_equal (action, "fuzzy.add-output"));
}

static void
rename_selected (GtkWidget *page, const char *action, GVariant *parameter)
{
  GwNode *node = get_selected (page);

  if (node != NULL && gw_node_is (node, "rule"))
    {
      gw_fuzzy_page_go_to (GW_FUZZY_PAGE (page), node);
      gw_fuzzy_sentence_edit (gw_fuzzy_page_find_sentence (GW_FUZZY_PAGE (page), node));
    }
  else if (node != NULL)
    gw_inspector_focus (GW_INSPECTOR (gw_page_get_panel (GW_PAGE (page), GW_PANEL_INSPECTOR)));
}

static void
add_term (GtkWidget *page, const char *action, GVariant *parameter)
{
  GwFuzzyCard *card = gw_fuzzy_page_find_card (GW_FUZZY_PAGE (page), get_selected (page));
  const GwFuzzyVariable *variable =
      card != NULL ? gw_fuzzy_trial_find_variable (get_trial (page), gw_fuzzy_card_get_node (card))
                   : NULL;

  if (variable == NULL)
    return;
  gw_fuzzy_add_term (get_trial (page), variable, NAN);
  rename_selected (page, NULL, NULL);
}

static void
add_rule (GtkWidget *page, const char *action, GVariant *parameter)
{
  gw_fuzzy_add_rule (get_trial (page));
  rename_selected (page, NULL, NULL);
}

static void
add_block (GtkWidget *page, const char *action, GVariant *parameter)
{
  gw_fuzzy_page_go_to (GW_FUZZY_PAGE (page), gw_fuzzy_add_block (get_trial (page)));
}

static void
duplicate (GtkWidget *page, const char *action, GVariant *parameter)
{
  GwHistory *history = gw_trial_get_history (GW_TRIAL (get_trial (page)));
  GwNode *node = get_selected (page);

  if (node == NULL || !gw_node_is (node, "rule"))
    return;

  gw_history_begin (history, _ ("Duplicate"));
  node = gw_node_add_copy (gw_node_get_parent (node), node, gw_node_get_next (node, NULL));
  gw_history_commit (history);
  gw_fuzzy_trial_select (get_trial (page), node);
  rename_selected (page, NULL, NULL);
}

/* Rules that name it stay, marked as wrong, for the designer to mend. */
static void
remove_selected (GtkWidget *page, const char *action, GVariant *parameter)
{
  GwHistory *history = gw_trial_get_history (GW_TRIAL (get_trial (page)));
  GwNode *node = get_selected (page);
  GwNode *next;

  if (node == NULL)
    return;

  next = gw_node_is (node, "rule") ? gw_node_get_next (node, "rule") : NULL;
  if (next == NULL)
    next = gw_node_get_parent (node);
  gw_fuzzy_page_go_to (GW_FUZZY_PAGE (page), next);
  if (!gw_node_is_attached (node))
    return;

  gw_history_begin (history, _ ("Remove"));
  gw_node_remove (node);
  gw_history_commit (history);
}

static void
switch_selected (GtkWidget *page, const char *action, GVariant *parameter)
{
  GwNode *node = get_selected (page);

  if (node != NULL)
    gw_workspace_switch_node (gw_page_get_workspace (GW_PAGE (page)), node);
}

static void
reshape (GtkWidget *page, const char *action, GVariant *parameter)
{
  GwFuzzyTrial *trial = get_trial (page);
  const GwFuzzyTerm *term = gw_fuzzy_trial_find_term (trial, get_selected (page));
  GwFuzzyShape shape = g_variant_get_uint32 (parameter);

  if (term == NULL || shape == term->shape || shape >= GW_FUZZY_N_SHAPES)
    return;

  gw_history_begin (gw_trial_get_history (GW_TRIAL (trial)), _ ("Change Shape"));
  gw_fuzzy_term_reshape (gw_fuzzy_trial_find_variable (trial, gw_node_get_parent (term->node)),
                         term, shape);
  gw_history_commit (gw_trial_get_history (GW_TRIAL (trial)));
}

void
gw_fuzzy_page_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "fuzzy.add-input", NULL, add_variable);
  gtk_widget_class_install_action (widget_class, "fuzzy.add-output", NULL, add_variable);
  gtk_widget_class_install_action (widget_class, "fuzzy.add-term", NULL, add_term);
  gtk_widget_class_install_action (widget_class, "fuzzy.add-rule", NULL, add_rule);
  gtk_widget_class_install_action (widget_class, "fuzzy.add-block", NULL, add_block);
  gtk_widget_class_install_action (widget_class, "fuzzy.duplicate", NULL, duplicate);
  gtk_widget_class_install_action (widget_class, "fuzzy.rename", NULL, rename_selected);
  gtk_widget_class_install_action (widget_class, "fuzzy.remove", NULL, remove_selected);
  gtk_widget_class_install_action (widget_class, "fuzzy.switch", NULL, switch_selected);
  gtk_widget_class_install_action (widget_class, "fuzzy.reshape", "u", reshape);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F2, 0, "fuzzy.rename", NULL);
}
