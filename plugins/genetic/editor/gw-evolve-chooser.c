#include "gw-evolve-chooser.h"

#include "kit/gw-dialogs.h"
#include "kit/gw-labels.h"
#include "kit/gw-project-files.h"

#define ITEM_KEY "gw-item"
/* A shorter list needs no search. */
#define SEARCH_FROM 8

typedef struct
{
  char *key;
  char *detail;
} Item;

struct _GwEvolveChooser
{
  GtkBox parent_instance;

  GtkDropDown *chooser_file;
  GtkWidget *chooser_search;
  GtkListView *chooser_list;
  GtkLabel *chooser_note;
  GtkSingleSelection *selection;
  GtkFilterListModel *found;
  GListStore *items; /* GtkStringObjects of the titles, each with an Item */

  GwWorkspace *workspace;
  GwDocument *document;
  GPtrArray *paths;
  GwEvolveListFunc list;
  const char *empty_text;
};

G_DEFINE_FINAL_TYPE (GwEvolveChooser, gw_evolve_chooser, GTK_TYPE_BOX)

static void
item_free (gpointer data)
{
  Item *item = data;

  g_free (item->key);
  g_free (item->detail);
  g_free (item);
}

static void
update (GwEvolveChooser *self)
{
  guint n_items = g_list_model_get_n_items (G_LIST_MODEL (self->items));

  gtk_widget_set_visible (self->chooser_search, n_items >= SEARCH_FROM);
  gtk_widget_set_visible (GTK_WIDGET (self->chooser_note), n_items == 0);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gw_allow_answer (GTK_WIDGET (self), "choose",
                     gtk_single_selection_get_selected_item (self->selection) != NULL);
}

static void
list_file (GwEvolveChooser *self)
{
  guint index = gtk_drop_down_get_selected (self->chooser_file);
  g_autoptr (GError) error = NULL;
  GwDocument *document = NULL;

  g_list_store_remove_all (self->items);
  gtk_editable_set_text (GTK_EDITABLE (self->chooser_search), "");
  if (index < self->paths->len)
    document = gw_context_open (gw_workspace_get_context (self->workspace),
                                self->paths->pdata[index], &error);
  gtk_label_set_text (self->chooser_note, error != NULL ? error->message : self->empty_text);
  if (document != NULL)
    self->list (self, document);
  update (self);
}

/* Enter in the search, or a double click, is the question's default answer. */
static void
give_answer (GwEvolveChooser *self)
{
  if (gtk_single_selection_get_selected_item (self->selection) != NULL)
    gtk_widget_activate_default (GTK_WIDGET (self));
}

void
gw_evolve_chooser_offer_files (GwEvolveChooser *self, GPtrArray *paths, GwEvolveListFunc func)
{
  g_autoptr (GtkStringList) names =
      gw_name_files (gw_workspace_get_context (self->workspace), paths);

  self->paths = g_ptr_array_ref (paths);
  self->list = func;
  gtk_drop_down_set_model (self->chooser_file, G_LIST_MODEL (names));
  gtk_widget_set_visible (GTK_WIDGET (self->chooser_file), paths->len > 0);
  g_signal_connect_object (self->chooser_file, "notify::selected", G_CALLBACK (list_file), self,
                           G_CONNECT_SWAPPED);
  list_file (self);
}

void
gw_evolve_chooser_add (GwEvolveChooser *self,
                       GwDocument *document,
                       const char *key,
                       const char *title,
                       const char *detail)
{
  g_autoptr (GtkStringObject) object = gtk_string_object_new (title);
  Item item = { g_strdup (key), g_strdup (detail) };

  self->document = document;
  g_object_set_data_full (G_OBJECT (object), ITEM_KEY, g_memdup2 (&item, sizeof item), item_free);
  g_list_store_append (self->items, object);
}

void
gw_evolve_chooser_select (GwEvolveChooser *self, guint index)
{
  gtk_single_selection_set_selected (self->selection, index);
}

const char *
gw_evolve_chooser_get_key (GwEvolveChooser *self, GwDocument **document)
{
  GObject *title = gtk_single_selection_get_selected_item (self->selection);

  *document = self->document;
  return title != NULL ? ((Item *) g_object_get_data (title, ITEM_KEY))->key : NULL;
}

GwWorkspace *
gw_evolve_chooser_get_workspace (GwEvolveChooser *self)
{
  return self->workspace;
}

static void
gw_evolve_chooser_map (GtkWidget *widget)
{
  GwEvolveChooser *self = GW_EVOLVE_CHOOSER (widget);
  guint selected = gtk_single_selection_get_selected (self->selection);

  GTK_WIDGET_CLASS (gw_evolve_chooser_parent_class)->map (widget);
  update (self);
  if (selected != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (GTK_WIDGET (self->chooser_list), "list.scroll-to-item", "u",
                                selected);
}

static gboolean
gw_evolve_chooser_grab_focus (GtkWidget *widget)
{
  GwEvolveChooser *self = GW_EVOLVE_CHOOSER (widget);

  /* Enter answers in the list, where on the choice of a file it would only open that. */
  if (!gtk_widget_get_visible (self->chooser_search) &&
      gtk_widget_get_focus_child (widget) == GTK_WIDGET (self->chooser_file) &&
      gtk_widget_child_focus (GTK_WIDGET (self->chooser_list), GTK_DIR_TAB_FORWARD))
    return TRUE;
  /* The question asks again once it is shown, and that must not move on to the next control. */
  if (gtk_widget_get_focus_child (widget) != NULL)
    return TRUE;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_child_focus (child, GTK_DIR_TAB_FORWARD))
      return TRUE;
  return FALSE;
}

static void
gw_evolve_chooser_finalize (GObject *object)
{
  GwEvolveChooser *self = GW_EVOLVE_CHOOSER (object);

  g_clear_pointer (&self->paths, g_ptr_array_unref);
  g_object_unref (self->items);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (gw_evolve_chooser_parent_class)->finalize (object);
}

static void
gw_evolve_chooser_class_init (GwEvolveChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_evolve_chooser_finalize;
  widget_class->map = gw_evolve_chooser_map;
  widget_class->grab_focus = gw_evolve_chooser_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/genetic/gw-evolve-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, GwEvolveChooser, chooser_file);
  gtk_widget_class_bind_template_child (widget_class, GwEvolveChooser, chooser_search);
  gtk_widget_class_bind_template_child (widget_class, GwEvolveChooser, chooser_list);
  gtk_widget_class_bind_template_child (widget_class, GwEvolveChooser, chooser_note);
  gtk_widget_class_bind_template_child (widget_class, GwEvolveChooser, selection);
  gtk_widget_class_bind_template_child (widget_class, GwEvolveChooser, found);
  gtk_widget_class_bind_template_callback (widget_class, give_answer);
}

static void
set_up_row (GtkSignalListItemFactory *factory, GtkListItem *row)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL);

  gtk_box_append (GTK_BOX (box), title);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "css-classes",
                                               (const char *[]){ "dim-label", NULL }, NULL));
  gtk_list_item_set_child (row, box);
}

static void
bind_row (GtkSignalListItemFactory *factory, GtkListItem *row)
{
  GtkWidget *box = gtk_list_item_get_child (row);
  GtkStringObject *title = gtk_list_item_get_item (row);
  const Item *item = g_object_get_data (G_OBJECT (title), ITEM_KEY);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)),
                      gtk_string_object_get_string (title));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), item->detail);
  gtk_widget_set_tooltip_text (box, gtk_string_object_get_string (title));
}

static void
gw_evolve_chooser_init (GwEvolveChooser *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->items = g_list_store_new (GTK_TYPE_STRING_OBJECT);
  gtk_filter_list_model_set_model (self->found, G_LIST_MODEL (self->items));
  g_object_connect (factory, "signal::setup", set_up_row, NULL, "signal::bind", bind_row, NULL,
                    NULL);
  gtk_list_view_set_factory (self->chooser_list, factory);
  gw_drop_down_shorten (self->chooser_file);
  g_signal_connect_object (self->selection, "notify::selected-item", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
}

GwEvolveChooser *
gw_evolve_chooser_new (GwWorkspace *workspace, const char *empty_text)
{
  GwEvolveChooser *self = g_object_new (GW_TYPE_EVOLVE_CHOOSER, NULL);

  self->workspace = g_object_ref (workspace);
  self->empty_text = empty_text;
  gtk_label_set_text (self->chooser_note, empty_text);
  return self;
}
