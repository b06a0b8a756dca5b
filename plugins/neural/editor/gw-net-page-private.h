#pragma once

#include "gw-net-page.h"
#include "gw-net-view.h"
#include "kit/forms/gw-inspector.h"
#include "kit/why/gw-why-card.h"

G_BEGIN_DECLS

struct _GwNetPage
{
  GwPage parent_instance;

  GwNetTrial *trial;
  GwNetView *view;
  GwInspector *inspector;
  GwNode *inspected;
  GwWhyCard *why_card;
  GSimpleAction *activation_action;
  guint fit_source;

  GtkBox *column;
  GtkWidget *adders;
  GtkMenuButton *add_output;
  AdwBin *chain_bin;
  GtkStack *views;
  GtkStack *content;
  GtkViewport *viewport;
  GtkWidget *strip;
  GtkCheckButton *follow_agent;
  GtkLabel *outcome;
  GtkScrolledWindow *drawer;
};

void gw_net_page_add_actions (GwNetPage *self);
/* For the inspector: it takes a layer's size, and the other fits the weights to its edits. */
gboolean
gw_net_change_size (GwWorkspace *workspace, GwNode *layer, const char *text, GError **error);
void gw_net_page_refit (GwNetPage *self);

G_END_DECLS
