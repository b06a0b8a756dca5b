#include <glib/gi18n-lib.h>

#include "gw-net-menu.h"
#include "gw-net-page-private.h"
#include "gw-net-sliders.h"
#include "gw-train-use.h"
#include "gw-train-view.h"
#include "kit/forms/gw-variables-panel.h"
#include "kit/why/gw-chain-bar.h"

/* Of the page's height, at most. */
#define WHY_SHARE 0.2
#define DRAWER_SHARE 0.26
#define MAX_TOLD_OUTPUTS 12

G_DEFINE_FINAL_TYPE (GwNetPage, gw_net_page, GW_TYPE_PAGE)

static void
append_outcome (GString *text, const GwNetPass *pass, guint index)
{
  const GwNet *net = pass->net;
  const GwNetOutput *output = &net->outputs[index];
  GwValue value = gw_net_pass_get_output (pass, index);

  if (output->kind == GW_NET_ACTION && !value.as.boolean)
    return;
  if (output->kind == GW_NET_ACTION || output->kind == GW_NET_CLASS)
    {
      g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", output->name);
      if (output->kind == GW_NET_CLASS && output->n_units > 0)
        g_string_append_printf (text, " %s", value.as.string);
      return;
    }
  for (guint i = 0; i < output->n_units; i++)
    {
      GwNetPlace place = { (int) net->n_layers, (int) (output->first_unit + i) };
      g_autofree char *name = gw_net_name_place (net, place);
      g_autofree char *number = gw_net_pass_describe (pass, place);

      g_string_append_printf (text, "%s%s %s", text->len > 0 ? " · " : "", name, number);
    }
}

static void
show_outcome (GwNetPage *self)
{
  const GwNetPass *pass = gw_net_trial_get_pass (self->trial);
  int chosen = gw_net_pass_choose_action (pass);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < pass->net->n_outputs; i++)
    if (i < MAX_TOLD_OUTPUTS || (int) i == chosen)
      append_outcome (text, pass, i);
  gtk_label_set_text (self->outcome, text->str);
}

static const char *
get_hint (const GwNet *net, GwNetPlace place)
{
  if (place.column < 0)
    return _ ("Solid blue weights are positive, and dashed orange ones negative");
  if (place.column > 0 && place.column < (int) net->n_layers)
    return _ ("+ and − resize the layer, and A changes its activation");
  return _ ("Insert adds another, Delete removes it, and Enter edits it");
}

static void
on_changed (GwNetPage *self)
{
  const GwNet *net = gw_net_trial_get_net (self->trial);
  GwNetPlace place = gw_net_trial_get_selected (self->trial);
  GwNode *selected = gw_net_trial_get_selected_node (self->trial);
  gboolean shows_diagram =
      g_strcmp0 (gtk_stack_get_visible_child_name (self->views), "network") == 0;
  gboolean is_empty = net->n_inputs == 0 && net->n_outputs == 0 && place.column < 0;

  gtk_stack_set_visible_child_name (self->content, is_empty ? "empty" : "diagram");
  gtk_widget_set_visible (self->adders, shows_diagram);
  gtk_widget_set_visible (GTK_WIDGET (self->drawer), net->n_inputs > 0);
  gtk_widget_set_visible (self->strip, net->n_outputs > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->follow_agent),
                          gw_trial_has_agent (GW_TRIAL (self->trial)));
  gtk_check_button_set_active (self->follow_agent, gw_trial_is_following (GW_TRIAL (self->trial)));
  gw_page_set_status (GW_PAGE (self), shows_diagram && !is_empty ? get_hint (net, place) : NULL);
  show_outcome (self);

  if (place.column > 0)
    g_simple_action_set_state (
        self->activation_action,
        g_variant_new_string (
            gw_net_activation_choices[net->layers[place.column - 1].activation].value));
  if (selected != self->inspected)
    {
      self->inspected = selected;
      gw_inspector_set_node (self->inspector, selected);
      gw_why_card_set_subject (self->why_card, gw_node_is (selected, "action") ? selected : NULL);
    }
}

static void
on_follow_toggled (GwNetPage *self)
{
  gboolean follows = gtk_check_button_get_active (self->follow_agent);

  if (follows != gw_trial_is_following (GW_TRIAL (self->trial)))
    gw_trial_follow (GW_TRIAL (self->trial), follows);
}

static gboolean
fit (gpointer data)
{
  GwNetPage *self = data;
  int height = gtk_widget_get_height (GTK_WIDGET (self));

  self->fit_source = 0;
  gtk_scrolled_window_set_max_content_height (self->drawer, (int) (height * DRAWER_SHARE));
  gw_why_card_fit (self->why_card, gtk_widget_get_width (GTK_WIDGET (self)),
                   (int) (height * WHY_SHARE));
  return G_SOURCE_REMOVE;
}

/* Sizes change during layout, which is no time to change it. A run may leave no idle time. */
static void
queue_fit (GwNetPage *self)
{
  if (self->fit_source == 0 && self->trial != NULL)
    self->fit_source = g_idle_add_full (G_PRIORITY_HIGH, fit, self, NULL);
}

static void
add_view (GwNetPage *self, GtkWidget *view, const char *name, const char *title)
{
  gtk_stack_add_titled (self->views, view, name, title);
}

void
gw_net_page_show_view (GwNetPage *self, const char *name)
{
  if (gtk_stack_get_child_by_name (self->views, name) != NULL)
    gtk_stack_set_visible_child_name (self->views, name);
}

static void
gw_net_page_reveal (GwPage *page, GwNode *node)
{
  GwNetPage *self = GW_NET_PAGE (page);

  gw_net_trial_select_node (self->trial, node);
  if (gw_node_get_parent (node) != NULL)
    gw_net_page_show_view (self, "network");
}

static gboolean
gw_net_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *view = GTK_WIDGET (GW_NET_PAGE (widget)->view);
  GtkWidget *shown = gtk_stack_get_visible_child (GW_NET_PAGE (widget)->views);

  if (GW_IS_TRAIN_VIEW (shown) && gtk_widget_grab_focus (shown))
    return TRUE;
  if (gtk_widget_get_mapped (view))
    return gtk_widget_grab_focus (view);
  return GTK_WIDGET_CLASS (gw_net_page_parent_class)->grab_focus (widget);
}

static GtkWidget *
gw_net_page_locate (GwPage *page, const char *name, graphene_rect_t *bounds)
{
  GwNetView *view = GW_NET_PAGE (page)->view;

  return gw_net_view_locate (view, name, bounds) ? GTK_WIDGET (view) : NULL;
}

static char *
gw_net_page_query (GwPage *page, const char *name)
{
  GwNetPage *self = GW_NET_PAGE (page);
  const GwNet *net = gw_net_trial_get_net (self->trial);
  GwNetPlace place = gw_net_trial_get_selected (self->trial);
  GString *text;

  if (g_str_equal (name, "net-fits"))
    return g_strdup (gw_net_view_get_drawn_width (self->view) <=
                             gtk_widget_get_width (GTK_WIDGET (self->viewport))
                         ? "true"
                         : "false");
  if (g_str_equal (name, "net-selected"))
    return place.column >= 0 ? gw_net_name_place (net, place) : g_strdup ("");
  if (!g_str_equal (name, "net-shape"))
    return NULL;

  text = g_string_new (NULL);
  g_string_append_printf (text, "%u", net->n_inputs);
  for (guint i = 0; i < net->n_layers; i++)
    g_string_append_printf (text, ", %u %s", net->layers[i].size,
                            gw_net_activation_choices[net->layers[i].activation].value);
  return g_string_free (text, FALSE);
}

static void
gw_net_page_constructed (GObject *object)
{
  static const GwNaming namings[] = { { "size", gw_net_change_size }, { NULL } };
  GwNetPage *self = GW_NET_PAGE (object);
  GwPage *page = GW_PAGE (self);
  GwWorkspace *workspace = gw_page_get_workspace (page);
  GwDocument *document = gw_page_get_document (page);
  g_autoptr (GMenuModel) outputs = gw_net_output_menu_new ();

  G_OBJECT_CLASS (gw_net_page_parent_class)->constructed (object);

  self->trial = gw_net_trial_new (workspace, document);
  self->view = GW_NET_VIEW (gw_net_view_new (self->trial));
  self->inspector = GW_INSPECTOR (gw_inspector_new_naming (workspace, document, namings));
  self->why_card = GW_WHY_CARD (gw_why_card_new (workspace, document));
  gtk_viewport_set_child (self->viewport, GTK_WIDGET (self->view));
  gtk_scrolled_window_set_child (self->drawer, gw_net_sliders_new (self->trial));
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_scrolled_window_get_child (self->drawer)),
                                    TRUE);
  gtk_box_append (self->column, GTK_WIDGET (self->why_card));
  gtk_menu_button_set_menu_model (self->add_output, outputs);
  adw_bin_set_child (self->chain_bin, gw_chain_bar_new (workspace, document));
  gw_page_set_panel (page, GW_PANEL_INSPECTOR, GTK_WIDGET (self->inspector));
  gw_page_set_panel (page, GW_PANEL_PALETTE, gw_variables_panel_new (workspace, document));
  add_view (self, gw_train_view_new (workspace, document), "training", _ ("Training"));
  if (gw_network_awaits_training (document))
    gw_net_page_show_view (self, "training");

  g_signal_connect_object (self->trial, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->views, "notify::visible-child", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->inspector, "editing", G_CALLBACK (gw_net_page_refit), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->why_card, "changed", G_CALLBACK (queue_fit), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport)),
                           "notify::page-size", G_CALLBACK (queue_fit), self, G_CONNECT_SWAPPED);
  on_changed (self);
}

static void
gw_net_page_dispose (GObject *object)
{
  GwNetPage *self = GW_NET_PAGE (object);

  /* The document goes with the page, though its widgets may keep the trial a little longer. */
  if (self->trial != NULL)
    {
      g_signal_handlers_disconnect_by_data (gw_page_get_workspace (GW_PAGE (self)), self->trial);
      g_signal_handlers_disconnect_by_data (self->trial, self);
      g_signal_handlers_disconnect_by_data (self->views, self);
      g_signal_handlers_disconnect_by_data (self->inspector, self);
    }
  g_clear_object (&self->trial);
  g_clear_handle_id (&self->fit_source, g_source_remove);
  G_OBJECT_CLASS (gw_net_page_parent_class)->dispose (object);
}

static void
gw_net_page_class_init (GwNetPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GwPageClass *page_class = GW_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = gw_net_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = gw_net_page_dispose;
  widget_class->grab_focus = gw_net_page_grab_focus;
  page_class->inspector_height = 460;
  page_class->reveal = gw_net_page_reveal;
  page_class->locate = gw_net_page_locate;
  page_class->query = gw_net_page_query;

  gtk_widget_class_set_template_from_resource (widget_class, "/app/gridwit/neural/gw-net-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GwNetPage, column);
  gtk_widget_class_bind_template_child (widget_class, GwNetPage, adders);
  gtk_widget_class_bind_template_child (widget_class, GwNetPage, add_output);
  gtk_widget_class_bind_template_child (widget_class, GwNetPage, chain_bin);
  gtk_widget_class_bind_template_child (widget_class, GwNetPage, views);
  gtk_widget_class_bind_template_child (widget_class, GwNetPage, content);
  gtk_widget_class_bind_template_child (widget_class, GwNetPage, viewport);
  gtk_widget_class_bind_template_child (widget_class, GwNetPage, strip);
  gtk_widget_class_bind_template_child (widget_class, GwNetPage, follow_agent);
  gtk_widget_class_bind_template_child (widget_class, GwNetPage, outcome);
  gtk_widget_class_bind_template_child (widget_class, GwNetPage, drawer);
  gtk_widget_class_bind_template_callback (widget_class, on_follow_toggled);
}

static void
gw_net_page_init (GwNetPage *self)
{
  gw_net_page_add_actions (self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GwPage *
gw_net_page_new (GwWorkspace *workspace, GwDocument *document)
{
  return g_object_new (GW_TYPE_NET_PAGE, "workspace", workspace, "document", document, NULL);
}
