#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-fuzzy-edits.h"
#include "gw-fuzzy-grid.h"
#include "gw-fuzzy-map.h"
#include "gw-fuzzy-page-private.h"
#include "kit/forms/gw-inspector.h"
#include "kit/forms/gw-variables-panel.h"
#include "kit/gw-widgets.h"
#include "kit/why/gw-chain-bar.h"

/* From this width on, the rules stand beside the plots, and not under them. */
#define WIDE 680
/* The share of the page's height that verdicts may take. */
#define WHY_SHARE 0.22
/* Heights. */
#define LEAST_PLOT 104
#define MOST_PLOT 220
#define CARD_FRAME 48
/* A new card brings a warning and the line of results, and then the plots are sized again. */
#define SETTLING_FRAMES 4

G_DEFINE_FINAL_TYPE (GwFuzzyPage, gw_fuzzy_page, GW_TYPE_PAGE)

#define FOR_EACH_CARD(card, self)                                                                  \
  for (GtkWidget * (card) = gtk_widget_get_first_child (GTK_WIDGET ((self)->cards));               \
       (card) != NULL; (card) = gtk_widget_get_next_sibling (card))

static GwFuzzySentence *
get_sentence (GwFuzzyPage *self, int index)
{
  return (GwFuzzySentence *) gtk_list_box_get_row_at_index (self->rules, index);
}

GwFuzzyCard *
gw_fuzzy_page_find_card (GwFuzzyPage *self, const GwNode *node)
{
  FOR_EACH_CARD (card, self)
  if (node != NULL && gw_node_is_within (node, gw_fuzzy_card_get_node (GW_FUZZY_CARD (card))))
    return GW_FUZZY_CARD (card);
  return NULL;
}

GwFuzzySentence *
gw_fuzzy_page_find_sentence (GwFuzzyPage *self, const GwNode *node)
{
  GwFuzzySentence *row;

  for (int i = 0; (row = get_sentence (self, i)) != NULL; i++)
    if (gw_fuzzy_sentence_get_node (row) == node)
      break;
  return row;
}

static void
update_cards (GwFuzzyPage *self)
{
  static const char *const elements[] = { "input", "output" };
  GtkWidget *previous = NULL;
  GtkWidget *card;

  for (gsize i = 0; i < G_N_ELEMENTS (elements); i++)
    GW_FOR_EACH_CHILD (node, gw_trial_get_root (GW_TRIAL (self->trial)), elements[i])
      {
        card = (GtkWidget *) gw_fuzzy_page_find_card (self, node);
        if (card == NULL)
          card = gw_fuzzy_card_new (self->trial, node);
        if (gtk_widget_get_parent (card) == NULL || gtk_widget_get_prev_sibling (card) != previous)
          gtk_widget_insert_after (card, GTK_WIDGET (self->cards), previous);
        previous = card;
      }
  while ((card = gtk_widget_get_last_child (GTK_WIDGET (self->cards))) != previous)
    gtk_box_remove (self->cards, card);
}

/* The focus stays in the list, so that the keys go on working. */
static void
remove_row (GwFuzzyPage *self, int index)
{
  GtkWidget *row = GTK_WIDGET (get_sentence (self, index));

  if (index > 0 && gtk_widget_get_focus_child (GTK_WIDGET (self->rules)) == row)
    gtk_widget_grab_focus (GTK_WIDGET (get_sentence (self, index - 1)));
  gtk_list_box_remove (self->rules, row);
}

static void
place_row (GwFuzzyPage *self, GwNode *node, int index)
{
  GwFuzzySentence *row;

  while ((row = get_sentence (self, index)) != NULL &&
         !gw_node_is_attached (gw_fuzzy_sentence_get_node (row)))
    remove_row (self, index);
  if (row == NULL || gw_fuzzy_sentence_get_node (row) != node)
    gtk_list_box_insert (self->rules, gw_fuzzy_sentence_new (self->trial, node), index);
}

static void
on_rebuilt (GwFuzzyPage *self)
{
  int n_rows = 0;

  update_cards (self);
  GW_FOR_EACH_CHILD (block, gw_trial_get_root (GW_TRIAL (self->trial)), "rules")
    {
      place_row (self, block, n_rows++);
      GW_FOR_EACH_CHILD (rule, block, "rule")
        place_row (self, rule, n_rows++);
    }
  while (get_sentence (self, n_rows) != NULL)
    remove_row (self, n_rows);

  gboolean is_empty = n_rows <= 1 && gtk_widget_get_first_child (GTK_WIDGET (self->cards)) == NULL;

  gtk_stack_set_visible_child_name (self->content, is_empty ? "empty" : "system");
  gtk_widget_set_visible (self->switcher, !is_empty);
}

static void
show_selection (GwFuzzyPage *self, GwNode *selected)
{
  gboolean is_rule = selected != NULL && gw_node_is (selected, "rule");

  gw_inspector_set_node (GW_INSPECTOR (gw_page_get_panel (GW_PAGE (self), GW_PANEL_INSPECTOR)),
                         selected);
  gw_why_card_set_subject (self->why_card, is_rule ? selected : NULL);
  gtk_list_box_select_row (self->rules,
                           (GtkListBoxRow *) gw_fuzzy_page_find_sentence (self, selected));
  gw_page_set_status (
      GW_PAGE (self),
      gw_fuzzy_trial_find_term (self->trial, selected) != NULL
          ? _ ("Drag the curve or a handle. Space picks a handle, and Left and Right move it")
          : NULL);
}

/* The outputs' cards may be scrolled out of sight. */
static void
show_outcome (GwFuzzyPage *self, const GwFuzzyResult *result)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < result->system->n_outputs; i++)
    {
      const GwFuzzyVariable *output = &result->system->outputs[i];
      const GwFuzzyTerm *strongest = gw_fuzzy_result_get_strongest (result, output);

      g_string_append_printf (text, "%s%s ", i > 0 ? " · " : "", output->name);
      if (output->gives_term || isnan (result->values[output->index]))
        g_string_append (text, output->gives_term && strongest != NULL ? strongest->name : "–");
      else
        g_string_append_printf (text, "%.4g", result->values[output->index]);
      if (!result->fired[output->index])
        g_string_append_printf (text, " (%s)", _ ("no rule fires"));
    }
  gtk_label_set_text (self->outcome, text->str);
  gtk_widget_set_visible (self->strip, text->len > 0);
}

static gboolean
is_listed (GtkListBoxRow *row, gpointer data)
{
  GwFuzzyPage *self = data;
  GwNode *node = gw_fuzzy_sentence_get_node (GW_FUZZY_SENTENCE (row));
  const GwFuzzyRule *rule;

  if (!gtk_check_button_get_active (self->only_firing) || node == self->inspected ||
      gw_node_is (node, "rules"))
    return TRUE;
  rule = gw_fuzzy_trial_find_rule (self->trial, node);
  return rule != NULL && gw_fuzzy_trial_get_result (self->trial)->strengths[rule->index] > 0;
}

static void
filter_rules (GwFuzzyPage *self)
{
  gtk_list_box_invalidate_filter (self->rules);
}

static void
on_changed (GwFuzzyPage *self)
{
  GwNode *selected = gw_fuzzy_trial_get_selected (self->trial);
  const GwFuzzyResult *result = gw_fuzzy_trial_get_result (self->trial);

  gtk_widget_set_visible (GTK_WIDGET (self->follow_agent),
                          gw_trial_has_agent (GW_TRIAL (self->trial)));
  gtk_check_button_set_active (self->follow_agent, gw_trial_is_following (GW_TRIAL (self->trial)));
  gw_widget_set_css_class (GTK_WIDGET (self), "live",
                           gw_trial_is_following (GW_TRIAL (self->trial)));
  gw_fuzzy_grid_set_inputs (GW_FUZZY_GRID (adw_bin_get_child (self->grid_bin)), result->values,
                            result->system->n_inputs);
  gw_fuzzy_map_set_inputs (GW_FUZZY_MAP (adw_bin_get_child (self->map_bin)), result->values,
                           result->system->n_inputs);
  if (selected != self->inspected)
    {
      self->inspected = selected;
      show_selection (self, selected);
    }
  show_outcome (self, result);
  if (gtk_check_button_get_active (self->only_firing))
    filter_rules (self);
}

static void
on_follow_toggled (GwFuzzyPage *self)
{
  gboolean follows = gtk_check_button_get_active (self->follow_agent);

  if (follows != gw_trial_is_following (GW_TRIAL (self->trial)))
    gw_trial_follow (GW_TRIAL (self->trial), follows);
}

static void
on_row_selected (GwFuzzyPage *self, GwFuzzySentence *row)
{
  if (row != NULL && self->trial != NULL)
    gw_fuzzy_trial_select (self->trial, gw_fuzzy_sentence_get_node (row));
}

static void
on_row_activated (GwFuzzyPage *self, GwFuzzySentence *row)
{
  gw_fuzzy_sentence_edit (row);
}

/* The plots share what room there is, and scroll when that is too little. */
static void
size_plots (GwFuzzyPage *self)
{
  int n_cards = (int) gw_fuzzy_trial_get_system (self->trial)->n_variables;
  int share = gtk_widget_get_height (self->cards_window) / MAX (n_cards, 1) - CARD_FRAME;

  FOR_EACH_CARD (card, self)
  gtk_drawing_area_set_content_height (
      GTK_DRAWING_AREA (gw_fuzzy_card_get_plot (GW_FUZZY_CARD (card))),
      CLAMP (share, LEAST_PLOT, MOST_PLOT));
}

static gboolean
arrange (gpointer data)
{
  GwFuzzyPage *self = data;
  int width = gtk_widget_get_width (GTK_WIDGET (self->paned));
  gboolean is_wide = width >= WIDE;
  gboolean shows_rules = g_str_equal (gtk_stack_get_visible_child_name (self->views), "rules");

  self->arrange_source = 0;
  if (width == 0)
    return G_SOURCE_REMOVE;

  gw_paned_arrange (self->paned, is_wide, 0.5);
  /* In a narrow page, the grid and the map need all the room. */
  gtk_widget_set_visible (self->cards_window, is_wide || shows_rules);
  gtk_widget_set_visible (GTK_WIDGET (self->only_firing), shows_rules);
  if (!shows_rules && gw_fuzzy_page_find_sentence (self, self->inspected) != NULL)
    gw_fuzzy_trial_select (self->trial, NULL);
  size_plots (self);
  gw_why_card_fit (self->why_card, width,
                   (int) (gtk_widget_get_height (GTK_WIDGET (self)) * WHY_SHARE));
  return G_SOURCE_REMOVE;
}

/* Sizes change during layout, which is no time to change it. A run may leave no idle time. */
static void
queue_arrange (GwFuzzyPage *self)
{
  if (self->arrange_source == 0 && self->trial != NULL)
    self->arrange_source = g_idle_add_full (G_PRIORITY_HIGH, arrange, self, NULL);
}

/* In the frames after the one that gave a new card or row its place. */
static gboolean
scroll_to_selection (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GwFuzzyPage *self = GW_FUZZY_PAGE (widget);
  GtkWidget *card = (GtkWidget *) gw_fuzzy_page_find_card (self, self->inspected);
  GtkWidget *target =
      card != NULL ? card : (GtkWidget *) gw_fuzzy_page_find_sentence (self, self->inspected);
  graphene_rect_t bounds;

  if (target != NULL && gtk_widget_get_mapped (target) && gtk_widget_get_height (target) == 0)
    return G_SOURCE_CONTINUE;

  if (target != NULL && gtk_widget_compute_bounds (target, gtk_widget_get_parent (target), &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (
                                   gtk_widget_get_ancestor (target, GTK_TYPE_VIEWPORT))),
                               bounds.origin.y, bounds.origin.y + bounds.size.height + 12);
  if (--self->n_scrolls > 0)
    return G_SOURCE_CONTINUE;
  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
gw_fuzzy_page_reveal (GwPage *page, GwNode *node)
{
  GwFuzzyPage *self = GW_FUZZY_PAGE (page);

  gw_fuzzy_trial_select (self->trial, node);
  if (gw_fuzzy_page_find_sentence (self, node) != NULL ||
      (gw_fuzzy_page_find_card (self, node) != NULL &&
       !gtk_widget_get_visible (self->cards_window)))
    gtk_stack_set_visible_child_name (self->views, "rules");
  self->n_scrolls = SETTLING_FRAMES;
  if (self->scroll_tick == 0)
    self->scroll_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_selection, NULL, NULL);
}

static gboolean
gw_fuzzy_page_grab_focus (GtkWidget *widget)
{
  GwFuzzyPage *self = GW_FUZZY_PAGE (widget);
  GwFuzzyCard *card = gw_fuzzy_page_find_card (self, self->inspected);
  GtkWidget *target = card != NULL
                          ? GTK_WIDGET (gw_fuzzy_card_get_plot (card))
                          : (GtkWidget *) gw_fuzzy_page_find_sentence (self, self->inspected);

  if (target != NULL && gtk_widget_is_visible (target))
    return gtk_widget_grab_focus (target);
  return GTK_WIDGET_CLASS (gw_fuzzy_page_parent_class)->grab_focus (widget);
}

void
gw_fuzzy_page_go_to (GwFuzzyPage *self, GwNode *node)
{
  gw_fuzzy_page_reveal (GW_PAGE (self), node);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static GtkWidget *
gw_fuzzy_page_locate (GwPage *page, const char *name, graphene_rect_t *bounds)
{
  GwFuzzyPage *self = GW_FUZZY_PAGE (page);
  const char *slash = strchr (name, '/');
  g_autofree char *prefix = slash != NULL ? g_strndup (name, slash - name) : g_strdup ("");
  const GwFuzzyVariable *variable =
      gw_fuzzy_system_find (gw_fuzzy_trial_get_system (self->trial), prefix);
  GwFuzzyPlot *plot;

  if (variable == NULL)
    return NULL;
  plot = gw_fuzzy_card_get_plot (gw_fuzzy_page_find_card (self, variable->node));
  return gw_fuzzy_plot_locate (plot, slash + 1, bounds) ? GTK_WIDGET (plot) : NULL;
}

static char *
gw_fuzzy_page_query (GwPage *page, const char *name)
{
  GwFuzzyPage *self = GW_FUZZY_PAGE (page);
  const GwFuzzyResult *result = gw_fuzzy_trial_get_result (self->trial);
  gboolean wants_lit = g_str_equal (name, "lit-rules");
  GString *text;

  if (!wants_lit && !g_str_equal (name, "strengths"))
    return NULL;

  text = g_string_new (NULL);
  for (guint i = 0; i < result->system->n_rules; i++)
    if (!wants_lit)
      g_string_append_printf (text, "%.2f ", result->strengths[i]);
    else if (gtk_widget_has_css_class (
                 GTK_WIDGET (gw_fuzzy_page_find_sentence (self, result->system->rules[i].node)),
                 "lit"))
      g_string_append_printf (text, "%u ", i);
  return g_strchomp (g_string_free (text, FALSE));
}

static void
gw_fuzzy_page_constructed (GObject *object)
{
  static const GwNaming namings[] = { { "name", gw_fuzzy_change_name }, { NULL } };
  GwFuzzyPage *self = GW_FUZZY_PAGE (object);
  GwPage *page = GW_PAGE (self);
  GwWorkspace *workspace = gw_page_get_workspace (page);
  GwDocument *document = gw_page_get_document (page);

  G_OBJECT_CLASS (gw_fuzzy_page_parent_class)->constructed (object);

  self->trial = gw_fuzzy_trial_new (workspace, document);
  self->why_card = GW_WHY_CARD (gw_why_card_new (workspace, document));
  gtk_box_append (self->column, GTK_WIDGET (self->why_card));
  adw_bin_set_child (self->chain_bin, gw_chain_bar_new (workspace, document));
  adw_bin_set_child (self->grid_bin, gw_fuzzy_grid_new (workspace, document));
  adw_bin_set_child (self->map_bin, gw_fuzzy_map_new (workspace, document));
  gw_page_set_panel (page, GW_PANEL_INSPECTOR,
                     gw_inspector_new_naming (workspace, document, namings));
  gw_page_set_panel (page, GW_PANEL_PALETTE, gw_variables_panel_new (workspace, document));

  g_signal_connect_object (self->trial, "rebuilt", G_CALLBACK (on_rebuilt), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->trial, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->trial, "rebuilt", G_CALLBACK (queue_arrange), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->cards_window)),
      "notify::page-size", G_CALLBACK (queue_arrange), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->why_card, "changed", G_CALLBACK (queue_arrange), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_bin_get_child (self->map_bin), "picked",
                           G_CALLBACK (gw_fuzzy_trial_try), self->trial, G_CONNECT_SWAPPED);
  gtk_list_box_set_filter_func (self->rules, is_listed, self, NULL);
  on_rebuilt (self);
  on_changed (self);
}

static void
gw_fuzzy_page_dispose (GObject *object)
{
  GwFuzzyPage *self = GW_FUZZY_PAGE (object);

  /* A dialog may keep the trial, but the document goes with the page. */
  if (self->trial != NULL)
    {
      g_signal_handlers_disconnect_by_data (gw_page_get_workspace (GW_PAGE (self)), self->trial);
      g_signal_handlers_disconnect_by_data (self->trial, self);
    }
  g_clear_object (&self->trial);
  g_clear_handle_id (&self->arrange_source, g_source_remove);
  G_OBJECT_CLASS (gw_fuzzy_page_parent_class)->dispose (object);
}

static void
gw_fuzzy_page_class_init (GwFuzzyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GwPageClass *page_class = GW_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = gw_fuzzy_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = gw_fuzzy_page_dispose;
  widget_class->grab_focus = gw_fuzzy_page_grab_focus;
  page_class->inspector_height = 560;
  page_class->reveal = gw_fuzzy_page_reveal;
  page_class->locate = gw_fuzzy_page_locate;
  page_class->query = gw_fuzzy_page_query;

  gw_fuzzy_page_install_actions (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class, "/app/gridwit/fuzzy/gw-fuzzy-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPage, column);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPage, chain_bin);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPage, follow_agent);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPage, strip);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPage, outcome);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPage, only_firing);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPage, content);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPage, paned);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPage, cards_window);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPage, cards);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPage, views);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPage, rules);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPage, grid_bin);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyPage, map_bin);
  gtk_widget_class_bind_template_callback (widget_class, on_follow_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, filter_rules);
  gtk_widget_class_bind_template_callback (widget_class, queue_arrange);
}

static void
gw_fuzzy_page_init (GwFuzzyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GwPage *
gw_fuzzy_page_new (GwWorkspace *workspace, GwDocument *document)
{
  return g_object_new (GW_TYPE_FUZZY_PAGE, "workspace", workspace, "document", document, NULL);
}
