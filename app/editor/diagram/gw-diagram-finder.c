#include "gw-diagram-finder.h"

#include <glib/gi18n-lib.h>

#include "kit/gw-typing.h"
#include "render/diagram/gw-diagram-search.h"

struct _GwDiagramFinder
{
  AdwBin parent_instance;

  GtkWidget *find_entry;
  GtkLabel *find_count;
  GwDiagramView *view;
};

G_DEFINE_FINAL_TYPE (GwDiagramFinder, gw_diagram_finder, ADW_TYPE_BIN)

/* Goes `step` matches on from the selected one, or else to the first. */
static void
find (GwDiagramFinder *self, int step)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->find_entry));
  g_autoptr (GPtrArray) found = gw_diagram_search (gw_diagram_view_get_diagram (self->view), text);
  g_autofree char *count = NULL;
  guint index = 0;

  if (found->len == 0)
    {
      gtk_label_set_text (self->find_count, *text != '\0' ? _ ("None") : "");
      return;
    }

  if (g_ptr_array_find (found, gw_diagram_view_get_selected (self->view), &index))
    index = (index + found->len + step) % found->len;
  /* Translators: which of a search's matches is selected. */
  count = g_strdup_printf (_ ("%u of %u"), index + 1, found->len);
  gtk_label_set_text (self->find_count, count);
  gw_diagram_view_reveal (self->view, found->pdata[index]);
}

static void
find_typed (GwDiagramFinder *self)
{
  find (self, 0);
}

static void
find_next (GwDiagramFinder *self)
{
  find (self, 1);
}

static void
find_previous (GwDiagramFinder *self)
{
  find (self, -1);
}

static void
open_finder (GwDiagramFinder *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (self->find_entry);
  gtk_editable_select_region (GTK_EDITABLE (self->find_entry), 0, -1);
}

static void
close_finder (GwDiagramFinder *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static gboolean
on_key_pressed (GwDiagramFinder *self, guint key, guint code, GdkModifierType state)
{
  if (gw_is_composing (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Escape)
    close_finder (self);
  else if (key == GDK_KEY_Up || (key == GDK_KEY_Return && (state & GDK_SHIFT_MASK) != 0))
    find_previous (self);
  else if (key == GDK_KEY_Down)
    find_next (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
gw_diagram_finder_class_init (GwDiagramFinderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-diagram-finder.ui");
  gtk_widget_class_bind_template_child (widget_class, GwDiagramFinder, find_entry);
  gtk_widget_class_bind_template_child (widget_class, GwDiagramFinder, find_count);
  gtk_widget_class_bind_template_callback (widget_class, find_typed);
  gtk_widget_class_bind_template_callback (widget_class, find_next);
  gtk_widget_class_bind_template_callback (widget_class, find_previous);
  gtk_widget_class_bind_template_callback (widget_class, close_finder);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
gw_diagram_finder_init (GwDiagramFinder *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gw_diagram_finder_new (GwDiagramView *view)
{
  GwDiagramFinder *self = g_object_new (GW_TYPE_DIAGRAM_FINDER, NULL);

  self->view = view;
  g_signal_connect_object (view, "search", G_CALLBACK (open_finder), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
