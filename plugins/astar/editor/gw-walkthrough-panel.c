#include "gw-walkthrough-panel.h"

#include <glib/gi18n-lib.h>

#include "gw-narration.h"
#include "gw-setting-form.h"
#include "gw-walkthrough-drawing.h"

#define N_OPEN_ROWS 5
#define N_OPEN_COLUMNS 4
#define SAMPLE_SIZE 16

static const char *const look_labels[GW_N_LOOKS] = {
  [GW_LOOK_OPEN] = N_ ("Open: waiting its turn"),
  [GW_LOOK_REOPENED] = N_ ("Reopened by a cheaper way"),
  [GW_LOOK_CLOSED] = N_ ("Closed: its neighbours were tried"),
  [GW_LOOK_LATEST] = N_ ("Closed by this step"),
  [GW_LOOK_PATH] = N_ ("The best way to that cell so far"),
  [GW_LOOK_RIVAL] = N_ ("Closed only by the other setting"),
  [GW_LOOK_OVERESTIMATED] = N_ ("h is more than the true cost"),
};

struct _GwWalkthroughPanel
{
  AdwBin parent_instance;

  AdwBin *setting_a;
  AdwBin *setting_b;
  GtkLabel *steps_comparison;
  GtkLabel *steps_lists;
  GtkGrid *steps_open;
  GtkWidget *steps_reopening;
  GtkDrawingArea *key;
  GtkBox *legend;
  GtkDropDown *steps_moves;
  GtkDropDown *steps_corners;
  GtkSpinButton *steps_size;
  GtkWidget *rival_row;

  GwWalkthrough *walkthrough;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (GwWalkthroughPanel, gw_walkthrough_panel, ADW_TYPE_BIN)

static void
set_open_text (GwWalkthroughPanel *self, int column, guint row, const char *text)
{
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (self->steps_open, column, (int) row + 1)),
                      text);
}

/* Empty rows stay, so that nothing below them jumps. */
static void
update_open_list (GwWalkthroughPanel *self, const GwWalkthroughState *state)
{
  const GwTextbookSearch *search = state->lesson != NULL ? state->attempt->search : NULL;
  GwStep step = search != NULL ? *gw_textbook_search_get_step (search, state->step) : (GwStep){ 0 };
  g_autofree char *counts = g_strdup_printf (_ ("%u open, %u closed"), step.n_open, step.n_closed);
  const GwEntry *entries[N_OPEN_ROWS];
  guint n_entries =
      search != NULL ? gw_textbook_search_list_open (search, state->step, entries, N_OPEN_ROWS) : 0;

  gtk_label_set_text (self->steps_lists, counts);
  gtk_widget_set_visible (self->steps_reopening, search != NULL && search->n_reopened > 0);
  for (guint row = 0; row < n_entries; row++)
    {
      const GwEntry *entry = entries[row];
      GwCell cell = gw_textbook_graph_get_cell (search->graph, entry->cell);
      g_autofree char *place = g_strdup_printf ("%d, %d", cell.x, cell.y);

      set_open_text (self, 0, row, place);
      set_open_text (self, 1, row, gw_cost_format (entry->g, 2).text);
      set_open_text (self, 2, row, gw_cost_format (entry->h, 2).text);
      set_open_text (self, 3, row, gw_cost_format (entry->g + entry->h, 2).text);
    }
  for (guint row = n_entries; row < N_OPEN_ROWS; row++)
    for (int column = 0; column < N_OPEN_COLUMNS; column++)
      set_open_text (self, column, row, "");
}

static void
update_movement (GwWalkthroughPanel *self, const GwWalkthroughState *state)
{
  gboolean is_hexagonal = state->lesson != NULL && state->lesson->graph->view.moves == 6;

  self->is_updating = TRUE;
  gtk_drop_down_set_selected (self->steps_moves, state->question.moves == 8);
  gtk_drop_down_set_selected (self->steps_corners, state->question.corners);
  if (gtk_spin_button_get_value_as_int (self->steps_size) != state->question.size)
    gtk_spin_button_set_value (self->steps_size, state->question.size);
  self->is_updating = FALSE;

  gtk_widget_set_visible (GTK_WIDGET (self->steps_moves), !is_hexagonal);
  gtk_widget_set_visible (GTK_WIDGET (self->steps_corners),
                          !is_hexagonal && state->question.moves == 8);
}

static void
update (GwWalkthroughPanel *self)
{
  const GwWalkthroughState *state = gw_walkthrough_get_state (self->walkthrough);
  g_autofree char *comparison = state->rival != NULL ? gw_narrate_comparison (state->lesson) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->setting_b), state->is_comparing);
  gtk_widget_set_visible (self->rival_row, state->is_comparing);
  gtk_widget_set_visible (GTK_WIDGET (self->steps_comparison), comparison != NULL);
  gtk_label_set_text (self->steps_comparison, comparison);
  update_open_list (self, state);
  update_movement (self, state);
}

static void
on_movement_edited (GwWalkthroughPanel *self)
{
  if (self->is_updating)
    return;

  GwQuestion question = gw_walkthrough_get_state (self->walkthrough)->question;

  question.moves = gtk_drop_down_get_selected (self->steps_moves) == 0 ? 4 : 8;
  question.corners = gtk_drop_down_get_selected (self->steps_corners);
  question.size = gtk_spin_button_get_value_as_int (self->steps_size);
  gw_walkthrough_ask (self->walkthrough, &question);
}

static void
on_compare_toggled (GwWalkthroughPanel *self, GtkToggleButton *button)
{
  gw_walkthrough_set_comparing (self->walkthrough, gtk_toggle_button_get_active (button));
}

static void
find_reopening (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwWalkthrough *walkthrough = GW_WALKTHROUGH_PANEL (widget)->walkthrough;
  const GwWalkthroughState *state = gw_walkthrough_get_state (walkthrough);

  if (state->lesson != NULL)
    gw_walkthrough_show_step (
        walkthrough, gw_textbook_search_find_reopening (state->attempt->search, state->step));
}

static void
draw_key (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (area));

  gw_draw_key_cell (cr, pango_context_get_font_description (context), width);
}

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer look)
{
  gw_draw_sample_cell (cr, GPOINTER_TO_INT (look), width);
}

static GtkWidget *
make_legend_row (GwCellLook look)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *sample = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SAMPLE_SIZE,
                                    "content-height", SAMPLE_SIZE, "valign", GTK_ALIGN_CENTER,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sample), draw_sample, GINT_TO_POINTER (look),
                                  NULL);
  gtk_box_append (GTK_BOX (row), sample);
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", _ (look_labels[look]),
                                               "wrap", TRUE, "xalign", 0.f, NULL));
  return row;
}

static void
gw_walkthrough_panel_finalize (GObject *object)
{
  g_object_unref (GW_WALKTHROUGH_PANEL (object)->walkthrough);

  G_OBJECT_CLASS (gw_walkthrough_panel_parent_class)->finalize (object);
}

static void
gw_walkthrough_panel_class_init (GwWalkthroughPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_walkthrough_panel_finalize;

  gtk_widget_class_install_action (widget_class, "steps.find-reopening", NULL, find_reopening);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/astar/gw-walkthrough-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GwWalkthroughPanel, setting_a);
  gtk_widget_class_bind_template_child (widget_class, GwWalkthroughPanel, setting_b);
  gtk_widget_class_bind_template_child (widget_class, GwWalkthroughPanel, steps_comparison);
  gtk_widget_class_bind_template_child (widget_class, GwWalkthroughPanel, steps_lists);
  gtk_widget_class_bind_template_child (widget_class, GwWalkthroughPanel, steps_open);
  gtk_widget_class_bind_template_child (widget_class, GwWalkthroughPanel, steps_reopening);
  gtk_widget_class_bind_template_child (widget_class, GwWalkthroughPanel, key);
  gtk_widget_class_bind_template_child (widget_class, GwWalkthroughPanel, legend);
  gtk_widget_class_bind_template_child (widget_class, GwWalkthroughPanel, steps_moves);
  gtk_widget_class_bind_template_child (widget_class, GwWalkthroughPanel, steps_corners);
  gtk_widget_class_bind_template_child (widget_class, GwWalkthroughPanel, steps_size);
  gtk_widget_class_bind_template_callback (widget_class, on_movement_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_compare_toggled);
}

static void
gw_walkthrough_panel_init (GwWalkthroughPanel *self)
{
  self->is_updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->steps_size, 1, GW_MAX_BODY_SIZE);
  gtk_drawing_area_set_draw_func (self->key, draw_key, NULL, NULL);

  for (GwCellLook look = 0; look < GW_N_LOOKS; look++)
    {
      GtkWidget *row = make_legend_row (look);

      gtk_box_append (self->legend, row);
      if (look == GW_LOOK_RIVAL)
        self->rival_row = row;
    }

  for (int row = 1; row <= N_OPEN_ROWS; row++)
    for (int column = 0; column < N_OPEN_COLUMNS; column++)
      {
        GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", column == 0 ? 0.f : 1.f,
                                         "ellipsize", PANGO_ELLIPSIZE_END, NULL);

        if (row == 1)
          gtk_widget_add_css_class (label, "next");
        gtk_grid_attach (self->steps_open, label, column, row, 1, 1);
      }
}

GtkWidget *
gw_walkthrough_panel_new (GwWalkthrough *walkthrough)
{
  GwWalkthroughPanel *self = g_object_new (GW_TYPE_WALKTHROUGH_PANEL, NULL);
  gboolean has_diagonals = gw_walkthrough_get_state (walkthrough)->question.moves == 8;
  GtkWidget *a = gw_setting_form_new (walkthrough, 0,
                                      has_diagonals ? GW_HEURISTIC_OCTILE : GW_HEURISTIC_MANHATTAN);
  GtkWidget *b = gw_setting_form_new (walkthrough, 1, GW_HEURISTIC_NONE);

  self->walkthrough = g_object_ref (walkthrough);
  gw_setting_form_pair (GW_SETTING_FORM (a), GW_SETTING_FORM (b));
  adw_bin_set_child (self->setting_a, a);
  adw_bin_set_child (self->setting_b, b);
  g_signal_connect_object (walkthrough, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
