#include "kit/gw-variation.h"

#include <glib/gi18n-lib.h>

#define VARIATION_KEY "gw-variation"

struct _GwVariation
{
  GObject parent_instance;

  GwWorkspace *workspace;
  char *title;
  GwVaryFunc func;
  gpointer data;
  GDestroyNotify free_data;
  GPtrArray *documents; /* those that it has written to */
};

G_DEFINE_FINAL_TYPE (GwVariation, gw_variation, G_TYPE_OBJECT)

GwVariation *
gw_variation_new (GwWorkspace *workspace,
                  const char *title,
                  GwVaryFunc func,
                  gpointer data,
                  GDestroyNotify free_data)
{
  GwVariation *self = g_object_new (GW_TYPE_VARIATION, NULL);

  self->workspace = workspace;
  self->title = g_strdup (title);
  self->func = func;
  self->data = data;
  self->free_data = free_data;
  return self;
}

void
gw_variation_watch (GwVariation *self, GtkWidget *widget, const char *scenario, guint64 seed)
{
  g_object_set_data_full (G_OBJECT (self->workspace), VARIATION_KEY, g_object_ref (self),
                          g_object_unref);
  gtk_widget_activate_action (widget, "win.watch-variation", "(^ayt)", scenario, seed);
}

GwVariation *
gw_workspace_get_variation (GwWorkspace *workspace)
{
  return g_object_get_data (G_OBJECT (workspace), VARIATION_KEY);
}

const char *
gw_variation_get_title (GwVariation *self)
{
  return self->title;
}

static void
note_change (const GwChange *change, gpointer documents)
{
  if (change->node != NULL &&
      !g_ptr_array_find (documents, gw_node_get_document (change->node), NULL))
    g_ptr_array_add (documents, gw_node_get_document (change->node));
}

gboolean
gw_variation_begin (GwVariation *self)
{
  g_autoptr (GError) error = NULL;
  GwHistory *history;
  gboolean is_written;

  if (self == NULL)
    return TRUE;

  history = gw_workspace_get_history (self->workspace);
  g_ptr_array_set_size (self->documents, 0);
  gw_history_begin (history, self->title);
  gw_history_watch (history, note_change, self->documents);
  is_written = self->func (gw_workspace_get_context (self->workspace), self->data, &error);
  gw_history_unwatch (history, note_change, self->documents);
  if (is_written)
    return TRUE;

  gw_history_cancel (history);
  gw_workspace_tell (self->workspace, _ ("Cannot play: %s"), error->message);
  return FALSE;
}

void
gw_variation_end (GwVariation *self, GwStage *stage)
{
  if (self == NULL)
    return;

  /* The run may not read some of them until later, as when it spawns something. */
  for (guint i = 0; stage != NULL && i < self->documents->len; i++)
    gw_context_open (gw_stage_get_context (stage), gw_document_get_path (self->documents->pdata[i]),
                     NULL);
  gw_history_cancel (gw_workspace_get_history (self->workspace));
  if (stage != NULL)
    gw_stage_overlook_edits (stage);
}

static void
gw_variation_finalize (GObject *object)
{
  GwVariation *self = GW_VARIATION (object);

  self->free_data (self->data);
  g_free (self->title);
  g_ptr_array_unref (self->documents);
  G_OBJECT_CLASS (gw_variation_parent_class)->finalize (object);
}

static void
gw_variation_class_init (GwVariationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_variation_finalize;
}

static void
gw_variation_init (GwVariation *self)
{
  self->documents = g_ptr_array_new ();
}
