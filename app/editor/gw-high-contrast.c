#include "editor/gw-high-contrast.h"

#include <adwaita.h>

#include "kit/gw-accessible.h"

/* libadwaita would load such a sheet too, but beneath the plugins'. */
#define PRIORITY (GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1)

static void
update (GtkCssProvider *provider)
{
  if (gw_style_is_high_contrast ())
    gtk_css_provider_load_from_resource (provider, "/app/gridwit/Gridwit/high-contrast.css");
  else
    gtk_css_provider_load_from_data (provider, "", 0);
}

void
gw_follow_high_contrast (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  update (provider);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider), PRIORITY);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (update), provider, G_CONNECT_SWAPPED);
}
