#include "editor/gw-left-column.h"

#define FITTED_KEY "gw-fitted-position"
#define MIN_LIST_HEIGHT 220
/* The panel has this much of the column for certain, and up to the larger share if it needs it. */
#define MIN_PANEL_SHARE 0.4
#define MAX_PANEL_SHARE 0.65

static int
measure_wish (GtkWidget *widget, int width)
{
  int natural = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL, NULL);
  return natural;
}

static gboolean
fit (gpointer user_data)
{
  GtkPaned *column = user_data;
  GtkWidget *panel = gtk_paned_get_end_child (column);
  int height = gtk_widget_get_height (user_data), width = gtk_widget_get_width (user_data);
  int fitted = GPOINTER_TO_INT (g_object_get_data (user_data, FITTED_KEY));
  int limit;

  g_object_get (column, "max-position", &limit, NULL);
  if (!gtk_widget_get_mapped (user_data) || !gtk_widget_get_visible (panel) || height == 0 ||
      (fitted != 0 && gtk_paned_get_position (column) != MIN (fitted, limit)))
    return G_SOURCE_REMOVE;

  int panel_wish = measure_wish (panel, width);
  int list_wish = measure_wish (gtk_paned_get_start_child (column), width);
  int room = height - (int) CLAMP (panel_wish, height * MIN_PANEL_SHARE, height * MAX_PANEL_SHARE);

  gtk_paned_set_position (column, MAX (MIN (list_wish, room), MIN_LIST_HEIGHT));
  g_object_set_data (user_data, FITTED_KEY, GINT_TO_POINTER (gtk_paned_get_position (column)));
  return G_SOURCE_REMOVE;
}

/* Not in the middle of the allocation that calls for it. */
static void
fit_soon (GtkPaned *column)
{
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, fit, g_object_ref (column), g_object_unref);
}

void
gw_left_column_keep_fitted (GtkScrolledWindow *list)
{
  GtkWidget *column = gtk_widget_get_ancestor (GTK_WIDGET (list), GTK_TYPE_PANED);

  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (list), "changed",
                           G_CALLBACK (fit_soon), column, G_CONNECT_SWAPPED);
  g_signal_connect (column, "notify::max-position", G_CALLBACK (fit_soon), NULL);
}
