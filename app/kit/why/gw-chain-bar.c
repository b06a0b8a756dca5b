#include "kit/why/gw-chain-bar.h"

#include <glib/gi18n-lib.h>

#include "behaviour/gw-library.h"
#include "behaviour/gw-program.h"
#include "document/gw-originals.h"
#include "kit/gw-widgets.h"
#include "kit/live/gw-live-value.h"
#include "project/gw-project.h"

#define MAX_LINKS 8

typedef struct
{
  GtkWidget *separator;
  GtkWidget *button;
  GtkLabel *caption;
  GtkLabel *title;
  GwNode *node; /* or NULL */
  guint depth;
} Link;

struct _GwChainBar
{
  GtkBox parent_instance;

  GwWorkspace *workspace;
  GwDocument *document;
  GtkLabel *agent_name;
  Link links[MAX_LINKS];
  guint n_links;
};

G_DEFINE_FINAL_TYPE (GwChainBar, gw_chain_bar, GTK_TYPE_BOX)

typedef struct
{
  const GwPart *part;
  const GwTask *task;
} Work;

typedef struct
{
  const GwNode *first;
  GPtrArray *labels;
  GArray *work;
} Activity;

/* It is shown again at every frame. */
static gboolean
set_text (GtkLabel *label, const char *text)
{
  if (g_str_equal (gtk_label_get_text (label), text))
    return FALSE;
  gtk_label_set_text (label, text);
  return TRUE;
}

/* A behaviour that is compiled from a text has no page, and takes its nodes with it. */
static GwNode *
find_in_project (GwChainBar *self, const GwNode *played)
{
  GwNode *node = gw_node_get_original (played);
  GwDocument *document = node != NULL ? gw_node_get_document (node) : NULL;

  return document != NULL &&
                 document == gw_context_find_document (gw_workspace_get_context (self->workspace),
                                                       gw_document_get_path (document))
             ? node
             : NULL;
}

static Link *
add_link (GwChainBar *self, guint depth, const char *caption, const char *title, const GwNode *node)
{
  if (self->n_links == MAX_LINKS)
    return NULL;

  Link *link = &self->links[self->n_links++];
  gboolean differs = set_text (link->caption, caption);

  if (set_text (link->title, title) || differs)
    {
      /* Translators: a file, and what is active in it. */
      g_autofree char *text = g_strdup_printf (C_ ("chain", "%s: %s"), caption, title);

      gtk_widget_set_tooltip_text (link->button, text);
      gtk_accessible_update_property (GTK_ACCESSIBLE (link->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      text, -1);
    }
  set_text (GTK_LABEL (link->separator), link == self->links || depth > link[-1].depth ? "›" : "+");
  link->depth = depth;
  link->node = find_in_project (self, node);
  gtk_widget_set_sensitive (link->button, link->node != NULL);
  return link;
}

static void
mark_link (Link *link, gboolean is_here)
{
  if (link != NULL)
    gw_widget_set_css_class (link->button, "here", is_here);
}

static char *
describe_action (const GwWorld *world, const GwTask *task)
{
  const GwValue *arguments = gw_task_get_arguments (task);
  GString *text = g_string_new (gw_task_get_action (task)->name);

  g_string_append_c (text, '(');
  for (guint i = 0; i < GW_MAX_ARGUMENTS && arguments[i].type != GW_TYPE_NONE; i++)
    {
      g_autofree char *value = gw_world_describe_value (world, &arguments[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", value);
    }
  return g_string_free (g_string_append_c (text, ')'), FALSE);
}

static void
note_part (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer data)
{
  Activity *activity = data;

  if (kind == GW_ACTIVE_INNERMOST || kind == GW_ACTIVE_FINAL)
    {
      if (activity->first == NULL)
        activity->first = gw_node_get_original (part->node);
      if (!g_ptr_array_find (activity->labels, part->label, NULL))
        g_ptr_array_add (activity->labels, (gpointer) part->label);
    }
  if (task != NULL && gw_task_get_status (task) == GW_STATUS_RUNNING)
    g_array_append_val (activity->work, ((Work){ part, task }));
}

static void
add_behaviour (GwChainBar *self, GwInstance *instance, guint depth)
{
  GwDocument *document =
      gw_document_get_original (gw_program_get_document (gw_instance_get_program (instance)));
  g_autofree char *file = g_filename_display_basename (gw_document_get_path (document));
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GArray) work = g_array_new (FALSE, FALSE, sizeof (Work));
  Activity activity = { NULL, labels, work };
  g_autofree char *title = NULL;

  gw_instance_list_active (instance, note_part, &activity);
  if (gw_agent_get_fault (gw_instance_get_agent (instance)) != NULL)
    title = g_strdup (_ ("Stopped"));
  else
    title = labels->len > 0 ? g_strjoinv (", ", (char **) labels->pdata) : g_strdup ("—");
  mark_link (add_link (self, depth, file, title,
                       activity.first != NULL ? activity.first : gw_document_get_root (document)),
             document == self->document);

  for (guint i = 0; i < work->len && self->n_links < MAX_LINKS; i++)
    {
      const Work *item = &g_array_index (work, Work, i);

      if (gw_task_get_instance (item->task) != NULL)
        add_behaviour (self, gw_task_get_instance (item->task), depth + 1);
      else if (gw_task_get_action (item->task) != NULL)
        {
          g_autofree char *action =
              describe_action (gw_workspace_get_world (self->workspace), item->task);

          mark_link (add_link (self, depth + 1, _ ("Doing"), action,
                               gw_node_get_original (item->part->node)),
                     FALSE);
        }
    }
}

static void
update (GwChainBar *self)
{
  GwAgent *agent = gw_workspace_get_watched_agent (self->workspace);
  g_autofree char *name = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), agent != NULL);
  if (agent == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  name = gw_world_describe_object (gw_agent_get_world (agent), gw_agent_get_object (agent));
  set_text (self->agent_name, name);
  self->n_links = 0;
  add_behaviour (self, gw_agent_get_instance (agent), 0);
  for (guint i = 0; i < MAX_LINKS; i++)
    gtk_widget_set_visible (self->links[i].button, i < self->n_links);
}

static void
follow (GtkWidget *widget, const char *action, GVariant *index)
{
  GwChainBar *self = GW_CHAIN_BAR (widget);
  GwNode *node = self->links[g_variant_get_uint32 (index)].node;

  if (node == NULL)
    return;
  if (!gw_node_is_attached (node))
    node = gw_document_get_root (gw_node_get_document (node));
  gw_workspace_reveal (self->workspace, node, FALSE);
}

static GtkLabel *
append_label (GtkWidget *box, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "single-line-mode", TRUE, "max-width-chars", 28, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
make_link (GwChainBar *self, guint index)
{
  Link *link = &self->links[index];
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  g_autofree char *name = g_strdup_printf ("chain:%u", index);

  link->separator = GTK_WIDGET (append_label (GTK_WIDGET (self), "dim-label"));
  gtk_label_set_ellipsize (GTK_LABEL (link->separator), PANGO_ELLIPSIZE_NONE);
  link->caption = append_label (box, "chain-caption");
  link->title = append_label (box, "chain-title");
  link->button = g_object_new (GTK_TYPE_BUTTON, "name", name, "child", box, "has-frame", FALSE,
                               "visible", FALSE, "focus-on-click", FALSE, "action-target",
                               g_variant_new_uint32 (index), "action-name", "chain.follow", NULL);
  g_object_bind_property (link->button, "visible", link->separator, "visible",
                          G_BINDING_SYNC_CREATE);
  gtk_box_append (GTK_BOX (self), link->button);
}

/* They are here and not on the card, which moves and changes size from step to step. */
static GtkWidget *
append_step_button (GwChainBar *self, const char *icon, const char *action, const char *tooltip)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "action-name", action,
                                    "tooltip-text", tooltip, "has-frame", FALSE, "focus-on-click",
                                    FALSE, "halign", GTK_ALIGN_END, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip,
                                  -1);
  gtk_box_append (GTK_BOX (self), button);
  return button;
}

static void
gw_chain_bar_dispose (GObject *object)
{
  GwChainBar *self = GW_CHAIN_BAR (object);

  if (self->workspace != NULL)
    g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gw_chain_bar_parent_class)->dispose (object);
}

static void
gw_chain_bar_class_init (GwChainBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_chain_bar_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "chainbar");
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "chain.follow", "u", follow);
}

static void
gw_chain_bar_init (GwChainBar *self)
{
  self->agent_name = append_label (GTK_WIDGET (self), "heading");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->agent_name), _ ("The Watched Agent"));
  for (guint i = 0; i < MAX_LINKS; i++)
    make_link (self, i);
  gtk_widget_set_hexpand (append_step_button (self, "go-previous-symbolic", "win.step-node-back",
                                              _ ("Step Back One Node (Shift+F11)")),
                          TRUE);
  append_step_button (self, "go-next-symbolic", "win.step-node", _ ("Step One Node (F11)"));
}

GtkWidget *
gw_chain_bar_new (GwWorkspace *workspace, GwDocument *document)
{
  GwChainBar *self = g_object_new (GW_TYPE_CHAIN_BAR, "name", "chain", NULL);

  self->workspace = g_object_ref (workspace);
  self->document = document;
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  g_signal_connect_swapped (workspace, "preview-changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (workspace, "ticked", G_CALLBACK (update), self);
  update (self);
  return GTK_WIDGET (self);
}
