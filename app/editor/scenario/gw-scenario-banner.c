#include "editor/scenario/gw-scenario-banner.h"

#include "editor/gw-paths.h"
#include "editor/scenario/gw-kept-run.h"

struct _GwScenarioBanner
{
  AdwBin parent_instance;

  GwLevelSession *session;

  GtkWidget *failure_icon;
  GtkLabel *scenario_notice;
};

G_DEFINE_FINAL_TYPE (GwScenarioBanner, gw_scenario_banner, ADW_TYPE_BIN)

static GwKeptRun *
get_kept_run (GwScenarioBanner *self)
{
  return gw_workspace_get_kept_run (gw_level_session_get_workspace (self->session));
}

static void
update (GwScenarioBanner *self)
{
  GwContext *context = gw_workspace_get_context (gw_level_session_get_workspace (self->session));
  gboolean is_failure;
  const char *notice = gw_kept_run_get_notice (get_kept_run (self), &is_failure);
  gboolean has_notice = notice != NULL && gw_level_session_get_run (self->session) != NULL;
  g_autofree char *text = gw_shorten_paths (context, has_notice ? notice : "");

  gtk_label_set_text (self->scenario_notice, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->scenario_notice), text);
  gtk_widget_set_visible (self->failure_icon, is_failure);
  gtk_widget_set_visible (GTK_WIDGET (self), has_notice);
}

static void
dismiss (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gw_kept_run_set_notice (get_kept_run (GW_SCENARIO_BANNER (widget)), NULL, FALSE);
}

static void
gw_scenario_banner_finalize (GObject *object)
{
  g_object_unref (GW_SCENARIO_BANNER (object)->session);
  G_OBJECT_CLASS (gw_scenario_banner_parent_class)->finalize (object);
}

static void
gw_scenario_banner_class_init (GwScenarioBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_scenario_banner_finalize;
  gtk_widget_class_set_css_name (widget_class, "scenariobanner");
  gtk_widget_class_install_action (widget_class, "banner.dismiss", NULL, dismiss);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-scenario-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, GwScenarioBanner, failure_icon);
  gtk_widget_class_bind_template_child (widget_class, GwScenarioBanner, scenario_notice);
}

static void
gw_scenario_banner_init (GwScenarioBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gw_scenario_banner_new (GwLevelSession *session)
{
  GwScenarioBanner *self = g_object_new (GW_TYPE_SCENARIO_BANNER, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (get_kept_run (self), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "run-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_level_session_get_workspace (session), "preview-changed",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
