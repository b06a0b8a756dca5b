#include "gw-train-columns.h"

#include <glib/gi18n-lib.h>

typedef enum
{
  ROLE_NONE,
  ROLE_INPUT,
  ROLE_TARGET,
} Role;

struct _GwTrainColumns
{
  AdwBin parent_instance;

  GtkWidget *list;
  GtkStringList *headings;
  GtkSizeGroup *widths[ROLE_TARGET + 1];
  GwSharedDataset *examples;
  Role *roles;
  guint n_columns;
  gboolean is_binding;
  guint scroll_source;
};

G_DEFINE_FINAL_TYPE (GwTrainColumns, gw_train_columns, ADW_TYPE_BIN)

static guint changed_signal;

static GtkCheckButton *
get_check (GtkListItem *item, Role role)
{
  GtkWidget *last = gtk_widget_get_last_child (gtk_list_item_get_child (item));

  return GTK_CHECK_BUTTON (
      gtk_widget_get_first_child (role == ROLE_TARGET ? last : gtk_widget_get_prev_sibling (last)));
}

static void
show_role (GwTrainColumns *self, GtkListItem *item, Role role)
{
  self->is_binding = TRUE;
  gtk_check_button_set_active (get_check (item, ROLE_INPUT), role == ROLE_INPUT);
  gtk_check_button_set_active (get_check (item, ROLE_TARGET), role == ROLE_TARGET);
  self->is_binding = FALSE;
}

static void
on_toggled (GtkCheckButton *check, GtkListItem *item)
{
  GwTrainColumns *self = g_object_get_data (G_OBJECT (item), "gw-columns");
  guint column = gtk_list_item_get_position (item);
  Role role = check == get_check (item, ROLE_TARGET) ? ROLE_TARGET : ROLE_INPUT;

  if (self->is_binding || column >= self->n_columns)
    return;
  self->roles[column] = gtk_check_button_get_active (check) ? role : ROLE_NONE;
  show_role (self, item, self->roles[column]);
  g_signal_emit (self, changed_signal, 0);
}

static void
append_cell (GwTrainColumns *self, GtkWidget *row, Role role, GtkWidget *child)
{
  GtkWidget *cell = g_object_new (ADW_TYPE_BIN, "child", child, NULL);

  gtk_widget_set_halign (child, GTK_ALIGN_CENTER);
  gtk_size_group_add_widget (self->widths[role], cell);
  gtk_box_append (GTK_BOX (row), cell);
}

static GtkWidget *
make_row (const char *text)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 4,
                                "single-line-mode", TRUE, NULL));
  return row;
}

static void
set_up_item (GwTrainColumns *self, GtkListItem *item)
{
  GtkWidget *row = make_row (NULL);

  for (Role role = ROLE_INPUT; role <= ROLE_TARGET; role++)
    {
      GtkWidget *check = gtk_check_button_new ();

      g_signal_connect_object (check, "toggled", G_CALLBACK (on_toggled), item, 0);
      append_cell (self, row, role, check);
    }
  g_object_set_data (G_OBJECT (item), "gw-columns", self);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, row);
}

static void
bind_item (GwTrainColumns *self, GtkListItem *item)
{
  guint column = gtk_list_item_get_position (item);
  const char *heading = gw_dataset_get_name (self->examples->dataset, column);
  g_autofree char *kind = gw_describe_column (self->examples->dataset, column);
  g_autofree char *tooltip = g_strdup_printf (_ ("%s: %s"), heading, kind);

  g_object_set (gtk_widget_get_first_child (gtk_list_item_get_child (item)), "label", heading,
                "tooltip-text", tooltip, NULL);
  for (Role role = ROLE_INPUT; role <= ROLE_TARGET; role++)
    {
      g_autofree char *name =
          g_strconcat (role == ROLE_INPUT ? "input:" : "predict:", heading, NULL);
      g_autofree char *label = g_strdup_printf (
          role == ROLE_INPUT ? _ ("Use %s as an input") : _ ("Predict %s"), heading);

      gtk_widget_set_name (GTK_WIDGET (get_check (item, role)), name);
      gtk_accessible_update_property (GTK_ACCESSIBLE (get_check (item, role)),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
    }
  show_role (self, item, self->roles[column]);
}

static gboolean
mark (GwTrainColumns *self, GStrv names, Role role)
{
  gboolean has_any = FALSE;

  for (char **name = names; name != NULL && *name != NULL; name++)
    {
      int column = gw_dataset_find_column (self->examples->dataset, *name, NULL);

      if (column >= 0)
        self->roles[column] = role;
      has_any = has_any || column >= 0;
    }
  return has_any;
}

/* Without the number at its end; NULL if it has none. */
static char *
get_stem (const char *heading)
{
  gsize length = strlen (heading);

  while (length > 0 && g_ascii_isdigit (heading[length - 1]))
    length--;
  return heading[length] != '\0' ? g_strndup (heading, length) : NULL;
}

/* The last column, with those before it that are numbered like it, as out0, out1 and out2 are. */
static void
guess_targets (GwTrainColumns *self)
{
  guint first = self->n_columns - 1;
  g_autofree char *stem = get_stem (gw_dataset_get_name (self->examples->dataset, first));

  for (; stem != NULL && first > 0; first--)
    {
      g_autofree char *other = get_stem (gw_dataset_get_name (self->examples->dataset, first - 1));

      if (g_strcmp0 (stem, other) != 0)
        break;
    }
  for (guint i = first > 0 ? first : self->n_columns - 1; i < self->n_columns; i++)
    self->roles[i] = ROLE_TARGET;
}

/* The targets are mostly at the end, and matter most. */
static void
scroll_to_last_target (gpointer data)
{
  GwTrainColumns *self = data;
  guint column = self->n_columns;

  self->scroll_source = 0;
  while (column > 0 && self->roles[column - 1] != ROLE_TARGET)
    column--;
  if (column > 0)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", column - 1);
}

gboolean
gw_train_columns_set (GwTrainColumns *self,
                      GwSharedDataset *examples,
                      const GwTrainOptions *options)
{
  g_autoptr (GwSharedDataset) old = g_steal_pointer (&self->examples);
  g_autofree const char **headings = NULL;
  gboolean has_targets;

  gtk_string_list_splice (self->headings, 0, self->n_columns, NULL);
  self->examples = examples != NULL ? gw_shared_dataset_ref (examples) : NULL;
  self->n_columns = examples != NULL ? gw_dataset_get_n_columns (examples->dataset) : 0;
  if (self->n_columns == 0)
    return FALSE;

  self->roles = g_renew (Role, self->roles, self->n_columns);
  headings = g_new0 (const char *, self->n_columns + 1);
  for (guint i = 0; i < self->n_columns; i++)
    {
      self->roles[i] = ROLE_INPUT;
      headings[i] = gw_dataset_get_name (examples->dataset, i);
    }
  mark (self, options->ignored, ROLE_NONE);
  has_targets = mark (self, options->targets, ROLE_TARGET);
  if (!has_targets)
    guess_targets (self);
  gtk_string_list_splice (self->headings, 0, 0, headings);
  if (self->scroll_source == 0)
    self->scroll_source = g_idle_add_once (scroll_to_last_target, self);
  return has_targets;
}

static GStrv
list_headings (GwTrainColumns *self, Role role)
{
  g_autoptr (GStrvBuilder) headings = g_strv_builder_new ();

  for (guint i = 0; i < self->n_columns; i++)
    if (self->roles[i] == role)
      g_strv_builder_add (headings, gw_dataset_get_name (self->examples->dataset, i));
  return g_strv_builder_end (headings);
}

void
gw_train_columns_get (GwTrainColumns *self, GwTrainOptions *options)
{
  g_strfreev (options->targets);
  g_strfreev (options->ignored);
  options->targets = list_headings (self, ROLE_TARGET);
  options->ignored = list_headings (self, ROLE_NONE);
}

guint
gw_train_columns_count_inputs (GwTrainColumns *self)
{
  guint n = 0;

  for (guint i = 0; i < self->n_columns; i++)
    n += self->roles[i] == ROLE_INPUT;
  return n;
}

int
gw_train_columns_get_only_target (GwTrainColumns *self)
{
  int target = -1;

  for (guint i = 0; i < self->n_columns; i++)
    if (self->roles[i] == ROLE_TARGET)
      {
        if (target >= 0)
          return -1;
        target = (int) i;
      }
  return target;
}

static void
gw_train_columns_finalize (GObject *object)
{
  GwTrainColumns *self = GW_TRAIN_COLUMNS (object);

  g_object_unref (self->widths[ROLE_INPUT]);
  g_object_unref (self->widths[ROLE_TARGET]);
  g_clear_pointer (&self->examples, gw_shared_dataset_unref);
  g_free (self->roles);
  G_OBJECT_CLASS (gw_train_columns_parent_class)->finalize (object);
}

static void
gw_train_columns_dispose (GObject *object)
{
  g_clear_handle_id (&GW_TRAIN_COLUMNS (object)->scroll_source, g_source_remove);
  G_OBJECT_CLASS (gw_train_columns_parent_class)->dispose (object);
}

static void
gw_train_columns_class_init (GwTrainColumnsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_train_columns_dispose;
  G_OBJECT_CLASS (klass)->finalize = gw_train_columns_finalize;
  changed_signal = g_signal_new ("changed", GW_TYPE_TRAIN_COLUMNS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "traincolumns");
}

static void
gw_train_columns_init (GwTrainColumns *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *titles = make_row (_ ("Column"));

  self->widths[ROLE_INPUT] = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  self->widths[ROLE_TARGET] = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  append_cell (self, titles, ROLE_INPUT, gtk_label_new (_ ("Input")));
  append_cell (self, titles, ROLE_TARGET, gtk_label_new (_ ("Predict")));
  gtk_widget_add_css_class (titles, "titles");

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_item), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_item), self);
  self->headings = gtk_string_list_new (NULL);
  self->list = gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->headings))), factory);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Columns"), -1);

  gtk_box_append (GTK_BOX (box), titles);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "has-frame", TRUE,
                                "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height", 110,
                                "vexpand", TRUE, NULL));
  adw_bin_set_child (ADW_BIN (self), box);
}
