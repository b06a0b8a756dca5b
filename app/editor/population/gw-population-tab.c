#include "gw-population-tab.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "kit/chart/gw-line-chart.h"
#include "play/gw-headcount.h"

/* More could not be told apart. */
#define MAX_LINES 8

enum
{
  MEAN_LINE,
  RANGE_BAND,
};

struct _GwPopulationTab
{
  AdwBin parent_instance;

  GwWorkspace *workspace;
  GwSeeker *seeker;
  GwHeadcount *headcount; /* of the last run, or NULL */
  char *wanted_trait;     /* the title last chosen, which comes back in the next run */

  /* What the charts hold. */
  gboolean is_stale;
  gboolean is_listing;
  guint revision;
  guint64 length;
  GPtrArray *classes;
  const GwCountedTrait *trait;

  GtkWidget *toolbar;
  GtkDropDown *plotted_trait;
  GtkStringList *trait_names;
  GwLineChart *population_chart;
  GwLineChart *trait_chart;
};

G_DEFINE_FINAL_TYPE (GwPopulationTab, gw_population_tab, ADW_TYPE_BIN)

static char *
make_title (const GwCountedTrait *trait)
{
  return g_strdup_printf (C_ ("plot", "%s: %s"), trait->owner->name,
                          trait->name != NULL ? trait->name : _ ("generation"));
}

/* Those that have traits come first. */
static void
choose_classes (GwPopulationTab *self)
{
  const GPtrArray *traits = gw_headcount_list_traits (self->headcount);
  const GPtrArray *classes = gw_headcount_list_classes (self->headcount);

  for (guint i = 0; i < traits->len + classes->len && self->classes->len < MAX_LINES; i++)
    {
      const GwCountedClass *class = i < traits->len ? ((GwCountedTrait *) traits->pdata[i])->owner
                                                    : classes->pdata[i - traits->len];

      if (class->is_lively && !g_ptr_array_find (self->classes, class, NULL))
        {
          g_ptr_array_add (self->classes, (gpointer) class);
          gw_line_chart_add_line (self->population_chart, class->name);
        }
    }
}

/* The list only grows during a run, so it can stay open meanwhile. */
static void
choose_trait (GwPopulationTab *self)
{
  const GPtrArray *traits = gw_headcount_list_traits (self->headcount);
  guint chosen = 0;

  if (traits->len == 0)
    return;

  self->is_listing = TRUE;
  for (guint i = 0; i < traits->len; i++)
    {
      g_autofree char *title = make_title (traits->pdata[i]);

      if (gtk_string_list_get_string (self->trait_names, i) == NULL)
        gtk_string_list_append (self->trait_names, title);
      if (g_strcmp0 (title, self->wanted_trait) == 0)
        chosen = i;
    }
  gtk_drop_down_set_selected (self->plotted_trait, chosen);
  self->is_listing = FALSE;

  self->trait = traits->pdata[chosen];
  gw_line_chart_add_line (self->trait_chart, _ ("Mean"));
  gw_line_chart_add_band (self->trait_chart, _ ("Lowest to highest"));
}

static void
start_over (GwPopulationTab *self)
{
  g_autofree char *title = NULL;

  gw_line_chart_remove_all (self->population_chart);
  gw_line_chart_remove_all (self->trait_chart);
  g_ptr_array_set_size (self->classes, 0);
  self->trait = NULL;
  self->length = 0;
  self->is_stale = FALSE;
  if (self->headcount != NULL)
    {
      self->revision = gw_headcount_get_revision (self->headcount);
      choose_classes (self);
      choose_trait (self);
    }

  title = self->trait != NULL ? make_title (self->trait) : g_strdup (_ ("Trait"));
  g_object_set (self->trait_chart, "y-title", title, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->plotted_trait), self->trait != NULL);
}

static void
append_second (GwPopulationTab *self, guint64 second)
{
  const GwCountedTrait *trait = self->trait;
  double x = (double) second;

  for (guint i = 0; i < self->classes->len; i++)
    gw_line_chart_append (
        self->population_chart, i, x,
        gw_series_get (((const GwCountedClass *) self->classes->pdata[i])->count, second));
  if (trait == NULL)
    return;
  gw_line_chart_append (self->trait_chart, MEAN_LINE, x, gw_series_get (trait->mean, second));
  gw_line_chart_append_range (self->trait_chart, RANGE_BAND, x, gw_series_get (trait->low, second),
                              gw_series_get (trait->high, second));
}

static void
mark_present (GwPopulationTab *self)
{
  const GwWorld *world = gw_workspace_get_world (self->workspace);
  const GwRecording *recording =
      gw_preview_get_recording (gw_workspace_get_preview (self->workspace));
  double x = world != NULL && gw_recording_is_past (recording)
                 ? (double) gw_world_get_ticks (world) / gw_world_get_tick_rate (world)
                 : NAN;

  gw_line_chart_set_mark (self->population_chart, x, NULL);
  gw_line_chart_set_mark (self->trait_chart, x, NULL);
}

static void
refresh (GwPopulationTab *self)
{
  const GwHeadcount *headcount = self->headcount;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (self->is_stale ||
      (headcount != NULL && gw_headcount_get_revision (headcount) != self->revision))
    start_over (self);
  while (headcount != NULL && self->length < gw_headcount_get_length (headcount))
    append_second (self, self->length++);
  mark_present (self);
}

static void
on_trait_chosen (GwPopulationTab *self)
{
  if (self->is_listing)
    return;

  g_free (self->wanted_trait);
  self->wanted_trait = g_strdup (gtk_string_list_get_string (
      self->trait_names, gtk_drop_down_get_selected (self->plotted_trait)));
  self->is_stale = TRUE;
  refresh (self);
}

static void
on_picked (GwPopulationTab *self, double second)
{
  const GwWorld *world = gw_workspace_get_world (self->workspace);

  if (world != NULL)
    gw_seeker_go (self->seeker, (gint64) second * gw_world_get_tick_rate (world));
}

static void
on_loading (GwPopulationTab *self, GwRecording *recording)
{
  self->headcount = gw_headcount_new (recording);
  self->is_stale = TRUE;
}

static void
on_unloading (GwPopulationTab *self)
{
  g_clear_pointer (&self->headcount, gw_headcount_free);
  self->is_listing = TRUE;
  gtk_string_list_splice (self->trait_names, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->trait_names)), NULL);
  self->is_listing = FALSE;
  start_over (self);
}

/* ---- For tests ---- */

static GtkWidget *
locate (GtkWidget *content, const char *target, graphene_rect_t *bounds)
{
  GwLineChart *chart = GW_POPULATION_TAB (content)->population_chart;

  return gw_line_chart_locate (chart, target, bounds) ? GTK_WIDGET (chart) : NULL;
}

/* "population" and "trait" give the last values that are plotted, with their second. */
static char *
query (GtkWidget *content, const char *name)
{
  GwPopulationTab *self = GW_POPULATION_TAB (content);
  const GwCountedTrait *trait = self->trait;
  guint64 last = self->length - 1;
  GString *text;

  if (!g_str_equal (name, "population") && !g_str_equal (name, "trait"))
    return NULL;
  if (self->length == 0)
    return g_strdup ("none");

  text = g_string_new (NULL);
  g_string_printf (text, "%u s", (guint) last);
  for (guint i = 0; g_str_equal (name, "population") && i < self->classes->len; i++)
    {
      const GwCountedClass *class = self->classes->pdata[i];

      g_string_append_printf (text, ", %s %g", class->name, gw_series_get (class->count, last));
    }
  if (g_str_equal (name, "trait") && trait != NULL)
    g_string_append_printf (text, ", %g from %g to %g", gw_series_get (trait->mean, last),
                            gw_series_get (trait->low, last), gw_series_get (trait->high, last));
  return g_string_free (text, FALSE);
}

/* ---- The widget ---- */

static void
gw_population_tab_dispose (GObject *object)
{
  GwPopulationTab *self = GW_POPULATION_TAB (object);

  if (self->workspace != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->workspace, self);
      g_signal_handlers_disconnect_by_data (gw_workspace_get_preview (self->workspace), self);
    }
  g_clear_pointer (&self->headcount, gw_headcount_free);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->classes, g_ptr_array_unref);
  g_clear_pointer (&self->wanted_trait, g_free);
  G_OBJECT_CLASS (gw_population_tab_parent_class)->dispose (object);
}

static void
gw_population_tab_class_init (GwPopulationTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_population_tab_dispose;
  g_type_ensure (GW_TYPE_LINE_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-population-tab.ui");
  gtk_widget_class_bind_template_child (widget_class, GwPopulationTab, toolbar);
  gtk_widget_class_bind_template_child (widget_class, GwPopulationTab, plotted_trait);
  gtk_widget_class_bind_template_child (widget_class, GwPopulationTab, trait_names);
  gtk_widget_class_bind_template_child (widget_class, GwPopulationTab, population_chart);
  gtk_widget_class_bind_template_child (widget_class, GwPopulationTab, trait_chart);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_trait_chosen);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
gw_population_tab_init (GwPopulationTab *self)
{
  self->classes = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  start_over (self);
}

void
gw_population_tab_add (GwBottomPanel *panel, GwWorkspace *workspace, GwSeeker *seeker)
{
  GwPopulationTab *self = g_object_new (GW_TYPE_POPULATION_TAB, NULL);
  GwPreview *preview = gw_workspace_get_preview (workspace);

  self->workspace = g_object_ref (workspace);
  self->seeker = seeker;
  g_signal_connect_swapped (preview, "loading", G_CALLBACK (on_loading), self);
  g_signal_connect_swapped (preview, "unloading", G_CALLBACK (on_unloading), self);
  g_signal_connect_swapped (workspace, "preview-changed", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (workspace, "ticked", G_CALLBACK (refresh), self);
  gw_bottom_panel_add (panel, &(GwBottomTab){ "population", _ ("Population"), GTK_WIDGET (self),
                                              self->toolbar, locate, query });
}
