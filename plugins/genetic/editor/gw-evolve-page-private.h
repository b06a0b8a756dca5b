#pragma once

#include "gw-evolve-page.h"
#include "gw-evolve-results.h"
#include "gw-evolve-setup.h"

G_BEGIN_DECLS

struct _GwEvolvePage
{
  GwPage parent_instance;

  GwEvolveSetup *setup;
  GwEvolveResults *results;
  guint64 revision;        /* of the document, when the last problem was shown */
  GwEvolveRun *run;        /* or NULL */
  GCancellable *restoring; /* while another run is being made from a checkpoint */
  gboolean is_continuing;  /* that one is then to start */

  GtkStack *views;
  GtkWidget *start_button;
  GtkWidget *continue_button;
  GtkWidget *cancel_button;
  GtkProgressBar *evolve_progress;
  GtkLabel *evolve_state;
  GtkWidget *evolve_problem;
  GtkWidget *evolve_unfit;
};

/* The actions that start, stop, save and open runs. */
void gw_evolve_page_install_run_actions (GtkWidgetClass *widget_class);
/* Shows the state of the run, and enables those actions to match. */
void gw_evolve_page_show_run (GwEvolvePage *self);

G_END_DECLS
