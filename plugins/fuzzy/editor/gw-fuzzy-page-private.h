#pragma once

#include "gw-fuzzy-card.h"
#include "gw-fuzzy-page.h"
#include "gw-fuzzy-sentence.h"
#include "kit/why/gw-why-card.h"

G_BEGIN_DECLS

struct _GwFuzzyPage
{
  GwPage parent_instance;

  GwFuzzyTrial *trial;
  GwNode *inspected;
  GwWhyCard *why_card;
  guint arrange_source;
  guint scroll_tick;
  guint n_scrolls; /* that are still to come */

  GtkBox *column;
  AdwBin *chain_bin;
  GtkCheckButton *follow_agent;
  GtkWidget *switcher;
  GtkWidget *strip;
  GtkLabel *outcome;
  GtkCheckButton *only_firing;
  GtkStack *content;
  GtkPaned *paned;
  GtkWidget *cards_window;
  GtkBox *cards;
  GtkStack *views;
  GtkListBox *rules;
  AdwBin *grid_bin;
  AdwBin *map_bin;
};

void gw_fuzzy_page_install_actions (GtkWidgetClass *widget_class);
/* The card that shows a variable or a part of one, and the row of a rule or a block; or NULL. */
GwFuzzyCard *gw_fuzzy_page_find_card (GwFuzzyPage *self, const GwNode *node);
GwFuzzySentence *gw_fuzzy_page_find_sentence (GwFuzzyPage *self, const GwNode *node);
/* Selects the node, brings it into view and gives it the focus. */
void gw_fuzzy_page_go_to (GwFuzzyPage *self, GwNode *node);

G_END_DECLS
