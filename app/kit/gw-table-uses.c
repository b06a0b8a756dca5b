#include "kit/gw-table-uses.h"

#include <glib/gi18n-lib.h>

#include "kit/gw-editor-module.h"
#include "plugin/gw-registry.h"

typedef struct
{
  const GwTableUse *use;
  GwWorkspace *workspace;
  GwDocument *table;
} Offer;

static void
on_clicked (GtkWidget *button, const Offer *offer)
{
  offer->use->start (button, offer->workspace, offer->table);
}

static GtkWidget *
make_button (const GwPlugin *plugin, const Offer *offer)
{
  g_autofree char *name = g_strconcat ("use-table:", plugin->id, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (offer->use->label), "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "name", name, "child", label, "tooltip-text",
                                    _ (offer->use->tooltip), NULL);
  Offer *kept = g_memdup2 (offer, sizeof *offer);

  g_object_set_data_full (G_OBJECT (button), "gw-offer", kept, g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), kept);
  return button;
}

GtkWidget *
gw_table_uses_new (GwWorkspace *workspace, GwDocument *table)
{
  GwContext *context = gw_workspace_get_context (workspace);
  const GPtrArray *modules = gw_context_get_modules (context);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  for (guint i = 0; i < modules->len; i++)
    {
      const GwPlugin *plugin = ((const GwModule *) modules->pdata[i])->plugin;
      const GwEditorModule *module =
          plugin != NULL ? gw_editor_module_get (context, plugin, NULL) : NULL;

      if (module != NULL && module->table_use != NULL)
        gtk_box_append (GTK_BOX (box),
                        make_button (plugin, &(Offer){ module->table_use, workspace, table }));
    }
  return box;
}
