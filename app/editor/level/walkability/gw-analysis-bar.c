#include "gw-analysis-bar.h"

#include <glib/gi18n-lib.h>

#include "editor/gw-wrap-box.h"
#include "gw-analyser.h"
#include "gw-analysis-pin.h"
#include "gw-walk-view.h"
#include "kit/gw-accessible.h"

/* Always so many, or the map would shift under the brush as the legend changed. */
#define LEGEND_ROWS 2
/* For the ellipsis. */
#define LEGEND_SLACK 12

struct _GwAnalysisBar
{
  AdwBin parent_instance;

  GtkMenuButton *analysis_menu;
  AdwBin *analysis_mover;
  GtkWidget *analysis_body;
  GtkAdjustment *size;
  GtkMenuButton *analysis_moves;
  GtkMenuButton *analysis_corners;
  GtkButton *analysis_point;
  GtkDrawingArea *analysis_key;

  GwLevelSession *session;
};

G_DEFINE_FINAL_TYPE (GwAnalysisBar, gw_analysis_bar, ADW_TYPE_BIN)

static const char *const kind_labels[GW_N_ANALYSES] = {
  [GW_ANALYSIS_COST] = N_ ("Walls and Costs"),
  [GW_ANALYSIS_DISTANCE] = N_ ("Distance from a Point"),
  [GW_ANALYSIS_REGIONS] = N_ ("Connected Regions"),
  [GW_ANALYSIS_UNREACHABLE] = N_ ("What Cannot Be Reached"),
  [GW_ANALYSIS_FIT] = N_ ("Where a Body Fits"),
  [GW_ANALYSIS_FLOW] = N_ ("Flow to a Point"),
};

GMenuModel *
gw_analysis_menu_new (void)
{
  GMenu *menu = g_menu_new ();

  for (GwAnalysisKind kind = 0; kind < GW_N_ANALYSES; kind++)
    {
      g_autofree char *action =
          g_strconcat ("level.analysis::", gw_analysis_kind_get_name (kind), NULL);

      g_menu_append (menu, _ (kind_labels[kind]), action);
    }
  return G_MENU_MODEL (menu);
}

/* The menus list their choices in order. */
static void
show_choice (GtkMenuButton *button, int index, gboolean matters)
{
  g_autofree char *label = NULL;

  g_menu_model_get_item_attribute (gtk_menu_button_get_menu_model (button), index,
                                   G_MENU_ATTRIBUTE_LABEL, "s", &label);
  /* Setting a label makes the button's contents anew. */
  if (g_strcmp0 (label, gtk_menu_button_get_label (button)) != 0)
    gtk_menu_button_set_label (button, label);
  gtk_widget_set_visible (GTK_WIDGET (button), matters);
}

static void
draw_legend (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GwLegend *legend =
      gw_analyser_get_legend (gw_analyser_get (GW_ANALYSIS_BAR (data)->session));
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (area));
  gboolean is_dark = gw_style_is_dark ();

  if (legend != NULL)
    gw_legend_draw_rows (legend, cr,
                         &(GwLegendRows){ pango_context_get_font_description (context),
                                          is_dark ? 0xffffffff : 0xff323232, width - LEGEND_SLACK,
                                          LEGEND_ROWS });
}

static void
update_legend (GwAnalysisBar *self, GwAnalyser *analyser)
{
  const GwLegend *legend = gw_analyser_get_legend (analyser);
  g_autofree char *text = g_strchomp (gw_legend_to_text (legend));

  gtk_widget_set_tooltip_text (GTK_WIDGET (self->analysis_key), text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->analysis_key),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self->analysis_key));
}

/* Only the settings that change the picture are on show. */
static void
update (GwAnalysisBar *self)
{
  GwAnalyser *analyser = gw_analyser_get (self->session);
  const GwAnalysis *analysis = gw_analyser_get_analysis (analyser);
  const GwLevel *level = gw_level_session_get_level (self->session);
  gboolean has_moves = analysis->kind != GW_ANALYSIS_COST && analysis->kind != GW_ANALYSIS_FIT &&
                       level != NULL && level->hexagon_side == 0;
  GwCell point;
  gboolean has_point = gw_analyser_get_point (analyser, &point);
  g_autofree char *place = g_strdup_printf (_ ("Point %d, %d"), point.x, point.y);

  gtk_widget_set_visible (GTK_WIDGET (self), gw_analyser_get_visible (analyser));
  show_choice (self->analysis_menu, analysis->kind, TRUE);
  gtk_widget_set_visible (self->analysis_body, analysis->kind != GW_ANALYSIS_COST);
  show_choice (self->analysis_moves, analysis->moves == 8, has_moves);
  show_choice (self->analysis_corners, analysis->corners, has_moves && analysis->moves == 8);
  gtk_widget_set_visible (GTK_WIDGET (self->analysis_point), has_point);
  gtk_button_set_label (self->analysis_point, place);
}

static void
gw_analysis_bar_dispose (GObject *object)
{
  GwAnalysisBar *self = GW_ANALYSIS_BAR (object);

  G_OBJECT_CLASS (gw_analysis_bar_parent_class)->dispose (object);
  g_clear_object (&self->session);
}

static void
gw_analysis_bar_class_init (GwAnalysisBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_analysis_bar_dispose;

  g_type_ensure (GW_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/gridwit/Gridwit/level/walkability/gw-analysis-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GwAnalysisBar, analysis_menu);
  gtk_widget_class_bind_template_child (widget_class, GwAnalysisBar, analysis_mover);
  gtk_widget_class_bind_template_child (widget_class, GwAnalysisBar, analysis_body);
  gtk_widget_class_bind_template_child (widget_class, GwAnalysisBar, size);
  gtk_widget_class_bind_template_child (widget_class, GwAnalysisBar, analysis_moves);
  gtk_widget_class_bind_template_child (widget_class, GwAnalysisBar, analysis_corners);
  gtk_widget_class_bind_template_child (widget_class, GwAnalysisBar, analysis_point);
  gtk_widget_class_bind_template_child (widget_class, GwAnalysisBar, analysis_key);
}

static void
gw_analysis_bar_init (GwAnalysisBar *self)
{
  g_autoptr (GMenuModel) kinds = gw_analysis_menu_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->analysis_menu, kinds);
  gtk_adjustment_set_upper (self->size, GW_MAX_BODY_SIZE);
  gtk_drawing_area_set_content_height (self->analysis_key, LEGEND_ROWS * GW_LEGEND_ROW_HEIGHT);
  gtk_drawing_area_set_draw_func (self->analysis_key, draw_legend, self, NULL);
  gw_redraw_with_style (self->analysis_key);
}

GtkWidget *
gw_analysis_bar_new (GwLevelSession *session, GwLevelCanvas *canvas, GActionMap *actions)
{
  GwAnalysisBar *self = g_object_new (GW_TYPE_ANALYSIS_BAR, NULL);
  GwAnalyser *analyser = gw_analyser_get (session);
  GtkWidget *mover = gw_mover_button_new (session);

  self->session = g_object_ref (session);
  g_object_set (mover, "name", "analysis-mover", "direction", GTK_ARROW_UP, NULL);
  adw_bin_set_child (self->analysis_mover, mover);
  g_object_bind_property (analyser, "size", self->size, "value",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_signal_connect_object (analyser, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (analyser, "legend-changed", G_CALLBACK (update_legend), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (analyser, "changed", G_CALLBACK (gtk_widget_queue_draw), canvas,
                           G_CONNECT_SWAPPED);
  gw_analysis_pin_attach (session, canvas, actions);
  update (self);
  return GTK_WIDGET (self);
}
