#include "gw-evolve-setup.h"

#include <glib/gi18n-lib.h>

#include "gw-evolve-wording.h"
#include "kit/gw-labels.h"

#define ROW_KEY "gw-row"

typedef enum
{
  LIST_NUMBERS,
  LIST_MEASURES,
  LIST_AIM,
  N_LISTS,
} List;

typedef struct
{
  GwNode *node;
  const char *attribute; /* for the rows of the root */
  GtkLabel *title;
  GtkLabel *summary;
  GtkWidget *problem;
} Row;

struct _GwEvolveSetup
{
  AdwBin parent_instance;

  GtkListBox *lists[N_LISTS];
  GwWorkspace *workspace;
  GwNode *root;
  GtkListBoxRow *selected;
};

G_DEFINE_FINAL_TYPE (GwEvolveSetup, gw_evolve_setup, ADW_TYPE_BIN)

static guint selected_signal;
static guint activated_signal;

static Row *
get_row (gpointer widget)
{
  return g_object_get_data (widget, ROW_KEY);
}

/* The button's name is an action on the selected part. */
static void
on_button_clicked (GtkWidget *button, GtkWidget *row)
{
  gtk_list_box_select_row (GTK_LIST_BOX (gtk_widget_get_parent (row)), GTK_LIST_BOX_ROW (row));
  gtk_widget_activate_action (button, gtk_widget_get_name (button), NULL);
}

static void
add_button (GtkWidget *row, const char *icon, const char *tooltip, const char *action)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "name", action, "icon-name", icon, "tooltip-text", tooltip,
                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip,
                                  -1);
  g_signal_connect (button, "clicked", G_CALLBACK (on_button_clicked), row);
  gtk_box_append (GTK_BOX (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row))), button);
}

static GtkWidget *
make_row (GwNode *node, const char *attribute)
{
  Row row = { node, attribute, GTK_LABEL (gw_wrapping_label_new (NULL, "heading")),
              GTK_LABEL (gw_wrapping_label_new (NULL, "summary")), gw_problem_label_new () };
  GtkWidget *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  GtkWidget *widget = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_widget_set_name (GTK_WIDGET (row.summary), "summary");
  gtk_widget_set_name (row.problem, "problem");
  gtk_box_append (GTK_BOX (texts), GTK_WIDGET (row.title));
  gtk_box_append (GTK_BOX (texts), GTK_WIDGET (row.summary));
  gtk_box_append (GTK_BOX (texts), row.problem);
  gtk_box_append (GTK_BOX (box), texts);
  if (gw_node_is (node, "tune"))
    add_button (widget, "go-jump-symbolic", _ ("Go to the Number"), "evolve.go-to");
  if (gw_node_is (node, "measure"))
    add_button (widget, "go-jump-symbolic", _ ("Go to the Scenario"), "evolve.go-to");
  if (attribute == NULL)
    add_button (widget, "user-trash-symbolic", _ ("Remove (Delete)"), "evolve.remove");
  g_object_set_data_full (G_OBJECT (widget), ROW_KEY, g_memdup2 (&row, sizeof row), g_free);
  return widget;
}

static gboolean
is_aim (const char *attribute)
{
  static const char *const names[] = { "fitness", "aim", "target", "enough", NULL };

  return attribute == NULL || g_strv_contains (names, attribute);
}

static void
show_problem (GwEvolveSetup *self, const Row *row)
{
  const GwProblems *problems = gw_workspace_get_problems (self->workspace);
  const GwProblem *worst = NULL;

  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      const GwProblem *problem = gw_problems_get (problems, i);

      if (problem->node == row->node && (worst == NULL || worst->severity < problem->severity) &&
          (row->attribute == NULL || is_aim (row->attribute) == is_aim (problem->attribute)))
        worst = problem;
    }
  gw_problem_label_set (row->problem, worst != NULL ? worst->severity : GW_SEVERITY_ERROR,
                        worst != NULL ? worst->message : NULL);
}

static void
fill_row (GwEvolveSetup *self, GtkListBoxRow *widget)
{
  const Row *row = get_row (widget);
  const char *title = gw_node_get (row->node, "name");
  g_autofree char *summary = NULL;
  g_autofree char *name = NULL;

  if (row->attribute == NULL)
    summary = gw_evolve_word_part (row->node);
  else if (is_aim (row->attribute))
    {
      title = _ ("Aim");
      summary = gw_evolve_word_aim (row->node);
    }
  else
    {
      title = _ ("Settings");
      summary = gw_evolve_word_settings (row->node);
    }

  name = g_strconcat ("part:", row->attribute != NULL ? row->attribute : title, NULL);
  gtk_widget_set_name (GTK_WIDGET (widget), name);
  gtk_label_set_text (row->title, title);
  gtk_label_set_text (row->summary, summary);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title != NULL ? title : "", GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  summary, -1);
  show_problem (self, row);
}

/* Rows stay for as long as their parts do, and so keep the focus. */
static void
list_parts (GwEvolveSetup *self, GtkListBox *list, const char *element, const char *other)
{
  GtkListBoxRow *row;
  int index = 0;

  GW_FOR_EACH_CHILD (node, self->root, NULL)
    {
      if (!gw_node_is (node, element) && !gw_node_is (node, other))
        continue;
      while ((row = gtk_list_box_get_row_at_index (list, index)) != NULL &&
             !gw_node_is_attached (get_row (row)->node))
        gtk_list_box_remove (list, GTK_WIDGET (row));
      if (row == NULL || get_row (row)->node != node)
        gtk_list_box_insert (list, make_row (node, NULL), index);
      index++;
    }
  while ((row = gtk_list_box_get_row_at_index (list, index)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

static void
refresh (GwEvolveSetup *self)
{
  GtkListBoxRow *row;

  list_parts (self, self->lists[LIST_NUMBERS], "tune", "gene");
  list_parts (self, self->lists[LIST_MEASURES], "measure", "table");
  /* The words come from other documents, which may be edited at every frame. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  for (List list = 0; list < N_LISTS; list++)
    for (int i = 0; (row = gtk_list_box_get_row_at_index (self->lists[list], i)) != NULL; i++)
      fill_row (self, row);
}

static void
on_row_selected (GwEvolveSetup *self, GtkListBoxRow *row, GtkListBox *list)
{
  GtkListBoxRow *former = self->selected;
  GtkWidget *former_list = former != NULL ? gtk_widget_get_parent (GTK_WIDGET (former)) : NULL;

  if (self->workspace == NULL || (row == NULL && former_list != GTK_WIDGET (list)))
    return;

  g_set_weak_pointer (&self->selected, row);
  if (former_list != NULL && former_list != GTK_WIDGET (list))
    gtk_list_box_unselect_all (GTK_LIST_BOX (former_list));
  g_signal_emit (self, selected_signal, 0);
}

static void
on_row_activated (GwEvolveSetup *self)
{
  g_signal_emit (self, activated_signal, 0);
}

/* Up and Down go on from one list to the next. */
static gboolean
on_keynav_failed (GwEvolveSetup *self, GtkDirectionType direction, GtkListBox *from)
{
  int step = direction == GTK_DIR_DOWN ? 1 : -1;
  int index = 0;

  while (self->lists[index] != from)
    index++;
  for (index += step; index >= 0 && index < N_LISTS; index += step)
    if (gtk_list_box_get_row_at_index (self->lists[index], 0) != NULL)
      return gtk_widget_child_focus (GTK_WIDGET (self->lists[index]), direction);
  return FALSE;
}

GwNode *
gw_evolve_setup_get_selected (GwEvolveSetup *self)
{
  GwNode *node = self->selected != NULL ? get_row (self->selected)->node : NULL;

  return node != NULL && gw_node_is_attached (node) ? node : NULL;
}

const char *
gw_evolve_setup_get_attribute (GwEvolveSetup *self)
{
  return self->selected != NULL ? get_row (self->selected)->attribute : NULL;
}

void
gw_evolve_setup_select (GwEvolveSetup *self, GwNode *node)
{
  GtkListBoxRow *row;

  refresh (self);
  for (List list = 0; list < N_LISTS; list++)
    for (int i = 0; (row = gtk_list_box_get_row_at_index (self->lists[list], i)) != NULL; i++)
      if (get_row (row)->node == node)
        {
          gtk_list_box_select_row (self->lists[list], row);
          gtk_widget_grab_focus (GTK_WIDGET (row));
          return;
        }
}

static void
gw_evolve_setup_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gw_evolve_setup_parent_class)->map (widget);
  refresh (GW_EVOLVE_SETUP (widget));
}

static gboolean
gw_evolve_setup_grab_focus (GtkWidget *widget)
{
  GwEvolveSetup *self = GW_EVOLVE_SETUP (widget);

  return self->selected != NULL
             ? gtk_widget_grab_focus (GTK_WIDGET (self->selected))
             : gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (self)), GTK_DIR_TAB_FORWARD);
}

static void
gw_evolve_setup_dispose (GObject *object)
{
  GwEvolveSetup *self = GW_EVOLVE_SETUP (object);

  if (self->workspace != NULL)
    g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_clear_object (&self->workspace);
  g_clear_weak_pointer (&self->selected);
  G_OBJECT_CLASS (gw_evolve_setup_parent_class)->dispose (object);
}

static void
gw_evolve_setup_class_init (GwEvolveSetupClass *klass)
{
  static const char *const ids[N_LISTS] = { "evolve_numbers", "evolve_measures", "evolve_aim" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_evolve_setup_dispose;
  widget_class->map = gw_evolve_setup_map;
  widget_class->grab_focus = gw_evolve_setup_grab_focus;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "evolve.remove", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F2, 0, "evolve.rename", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/genetic/gw-evolve-setup.ui");
  for (List list = 0; list < N_LISTS; list++)
    gtk_widget_class_bind_template_child_full (
        widget_class, ids[list], FALSE,
        (gssize) (G_STRUCT_OFFSET (GwEvolveSetup, lists) + list * sizeof (GtkListBox *)));

  selected_signal = g_signal_new ("selected", GW_TYPE_EVOLVE_SETUP, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  activated_signal = g_signal_new ("activated", GW_TYPE_EVOLVE_SETUP, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_evolve_setup_init (GwEvolveSetup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (List list = 0; list < N_LISTS; list++)
    g_object_connect (self->lists[list], "swapped-signal::row-selected", on_row_selected, self,
                      "swapped-signal::row-activated", on_row_activated, self,
                      "swapped-signal::keynav-failed", on_keynav_failed, self, NULL);
}

GtkWidget *
gw_evolve_setup_new (GwWorkspace *workspace, GwDocument *document)
{
  GwEvolveSetup *self = g_object_new (GW_TYPE_EVOLVE_SETUP, NULL);

  self->workspace = g_object_ref (workspace);
  self->root = gw_document_get_root (document);
  gtk_list_box_append (self->lists[LIST_AIM], make_row (self->root, "fitness"));
  gtk_list_box_append (self->lists[LIST_AIM], make_row (self->root, "population"));
  g_signal_connect_swapped (workspace, "refreshed", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (workspace, "problems-changed", G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
