#include "gw-uses-table.h"

#include <glib/gi18n-lib.h>

#include "editor/gw-paths.h"
#include "project/gw-project.h"
#include "project/gw-snapshot.h"
#include "project/gw-type-uses.h"

#define SEARCH_DELAY 250 /* milliseconds after the last edit */
#define USE_KEY "gw-type-use"

typedef enum
{
  COLUMN_LEVEL,
  COLUMN_NAME,
  COLUMN_PLACE,
  COLUMN_LINK,
  COLUMN_OVERRIDES,
  N_COLUMNS,
} Column;

/* A line of the table. Its texts are made on the thread too, since there may be many. */
typedef struct
{
  GwTypeUse *use;
  char *texts[N_COLUMNS];
  char *keys[N_COLUMNS]; /* to sort by, with level2 before level10 */
} Row;

typedef struct
{
  GwSnapshot *snapshot;
  char *path;
  guint n_levels;
  guint n_unread;
} Search;

struct _GwUsesTable
{
  AdwBin parent_instance;

  GtkLabel *uses_summary;
  GtkColumnView *uses_table;

  GwWorkspace *workspace;
  GwDocument *type;
  GListStore *store; /* of GObjects that carry a Row each */
  GCancellable *cancellable;
  guint search_source;
  GObject *activated; /* until `reveal_source` runs */
  guint reveal_source;
  GSignalGroup *window_signals;
};

G_DEFINE_FINAL_TYPE (GwUsesTable, gw_uses_table, ADW_TYPE_BIN)

static const Row *
get_row (gconstpointer item)
{
  return g_object_get_data ((GObject *) item, USE_KEY);
}

static void
row_free (gpointer data)
{
  Row *row = data;

  for (Column column = 0; column < N_COLUMNS; column++)
    {
      g_free (row->texts[column]);
      g_free (row->keys[column]);
    }
  gw_type_use_free (row->use);
  g_free (row);
}

/* Takes the use over. */
static GObject *
make_item (GwContext *context, GwTypeUse *use)
{
  GObject *item = g_object_new (G_TYPE_OBJECT, NULL);
  Row *row = g_new0 (Row, 1);

  row->use = use;
  row->texts[COLUMN_LEVEL] = gw_shorten_paths (context, use->level);
  row->texts[COLUMN_NAME] =
      *use->name != '\0' ? g_strdup (use->name) : g_strdup_printf (_ ("Object %u"), use->id);
  row->texts[COLUMN_PLACE] = g_strdup_printf ("%d, %d", use->cell.x, use->cell.y);
  row->texts[COLUMN_LINK] = use->mapped_class != NULL
                                ? g_strdup_printf (_ ("Class %s"), use->mapped_class)
                                : g_strdup (_ ("Placed"));
  row->texts[COLUMN_OVERRIDES] = g_strdup (use->overrides);
  for (Column column = 0; column < N_COLUMNS; column++)
    row->keys[column] = g_utf8_collate_key_for_filename (row->texts[column], -1);
  g_object_set_data_full (item, USE_KEY, row, row_free);
  return item;
}

static void
search_free (gpointer data)
{
  Search *search = data;

  gw_snapshot_free (search->snapshot);
  g_free (search->path);
  g_free (search);
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  g_autoptr (GwContext) context = gw_snapshot_open (search->snapshot);
  GError *error = NULL;
  GPtrArray *uses =
      gw_context_list_type_uses (context, search->path, &search->n_unread, cancellable, &error);

  if (uses == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  const char *level = NULL;

  for (guint i = 0; i < uses->len; i++)
    {
      GwTypeUse *use = uses->pdata[i];

      search->n_levels += g_strcmp0 (level, use->level) != 0;
      level = use->level;
      uses->pdata[i] = make_item (context, use);
    }
  g_ptr_array_set_free_func (uses, g_object_unref);
  g_task_return_pointer (task, uses, (GDestroyNotify) g_ptr_array_unref);
}

static char *
summarise (const Search *search, guint n_uses)
{
  g_autofree char *levels = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u level", "%u levels", search->n_levels), search->n_levels);
  GString *text = g_string_new (NULL);

  if (n_uses == 0)
    g_string_append (text, _ ("None yet: place it from a level’s Types panel"));
  else
    /* Translators: the second part is "3 levels". */
    g_string_append_printf (
        text, g_dngettext (GETTEXT_PACKAGE, "%u object in %s", "%u objects in %s", n_uses), n_uses,
        levels);
  if (search->n_unread > 0)
    g_string_append_printf (text,
                            g_dngettext (GETTEXT_PACKAGE, "; %u level cannot be read",
                                         "; %u levels cannot be read", search->n_unread),
                            search->n_unread);
  return g_string_free (text, FALSE);
}

static gboolean
is_shown_at (GwUsesTable *self, guint position, gconstpointer item)
{
  g_autoptr (GObject) old = g_list_model_get_item (G_LIST_MODEL (self->store), position);

  for (Column column = 0; column < N_COLUMNS; column++)
    if (!g_str_equal (get_row (old)->texts[column], get_row (item)->texts[column]))
      return FALSE;
  return get_row (old)->use->id == get_row (item)->use->id;
}

/* Rows that stay keep the selection and the scrolling. */
static void
show_items (GwUsesTable *self, const GPtrArray *items)
{
  guint n_old = g_list_model_get_n_items (G_LIST_MODEL (self->store));
  guint n_common = MIN (n_old, items->len), head = 0, tail = 0;

  while (head < n_common && is_shown_at (self, head, items->pdata[head]))
    head++;
  while (head + tail < n_common &&
         is_shown_at (self, n_old - 1 - tail, items->pdata[items->len - 1 - tail]))
    tail++;
  g_list_store_splice (self->store, head, n_old - head - tail,
                       items->len > 0 ? items->pdata + head : NULL, items->len - head - tail);
}

/* Whatever could free the view cancels the search first. */
static void
on_searched (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) items = g_task_propagate_pointer (G_TASK (result), &error);
  GwUsesTable *self = user_data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_autofree char *summary = items != NULL
                                 ? summarise (g_task_get_task_data (G_TASK (result)), items->len)
                                 : g_utf8_make_valid (error->message, -1);

  gtk_label_set_text (self->uses_summary, summary);
  if (items != NULL)
    show_items (self, items);
}

static void
stop_searching (GwUsesTable *self)
{
  g_clear_handle_id (&self->search_source, g_source_remove);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
start_searching (gpointer data)
{
  GwUsesTable *self = data;
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  Search search = { gw_snapshot_new (gw_workspace_get_context (self->workspace), none),
                    g_strdup (gw_document_get_path (self->type)) };

  self->search_source = 0;
  self->cancellable = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_searched, self);

  g_task_set_task_data (task, g_memdup2 (&search, sizeof search), search_free);
  g_task_run_in_thread (task, search_in_thread);
}

static void
queue_search (GwUsesTable *self, guint delay)
{
  stop_searching (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->search_source = g_timeout_add_once (delay, start_searching, self);
}

static void
on_edited (GwUsesTable *self, const GwChange *change)
{
  if (change->node != NULL && change->kind != GW_CHANGE_CELLS &&
      gw_document_classify (gw_node_get_document (change->node)) != GW_FILE_BEHAVIOUR)
    queue_search (self, SEARCH_DELAY);
}

/* Another program may have changed the levels that are not open. */
static void
on_window_activated (GwUsesTable *self, GParamSpec *property, GtkWindow *window)
{
  if (gtk_window_is_active (window))
    queue_search (self, SEARCH_DELAY);
}

static gboolean
reveal_activated (gpointer data)
{
  GwUsesTable *self = data;
  g_autoptr (GObject) item = g_steal_pointer (&self->activated);
  g_autoptr (GError) error = NULL;
  GwNode *object =
      gw_type_use_open (get_row (item)->use, gw_workspace_get_context (self->workspace), &error);

  self->reveal_source = 0;
  if (object != NULL)
    gw_workspace_reveal (self->workspace, object, FALSE);
  else
    gw_workspace_tell (self->workspace, "%s", error->message);
  return G_SOURCE_REMOVE;
}

/* A row takes the focus after its double click, which would leave none to the level. */
static void
show_use (GwUsesTable *self, guint position)
{
  if (self->reveal_source != 0)
    return;

  self->activated =
      g_list_model_get_item (G_LIST_MODEL (gtk_column_view_get_model (self->uses_table)), position);
  self->reveal_source = g_idle_add_full (G_PRIORITY_HIGH, reveal_activated, self, NULL);
}

static void
set_up_cell (GtkListItemFactory *factory, GtkListItem *cell, gpointer column)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "width-chars", 7, NULL);

  if (GPOINTER_TO_INT (column) == COLUMN_OVERRIDES)
    g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  else
    gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  gtk_list_item_set_child (cell, label);
}

static void
bind_cell (GtkListItemFactory *factory, GtkListItem *cell, gpointer column)
{
  const char *text = get_row (gtk_list_item_get_item (cell))->texts[GPOINTER_TO_INT (column)];

  /* A narrow pane shortens the text. */
  g_object_set (gtk_list_item_get_child (cell), "label", text, "tooltip-text", text, NULL);
}

static int
compare_items (gconstpointer a, gconstpointer b, gpointer column)
{
  int order = strcmp (get_row (a)->keys[GPOINTER_TO_INT (column)],
                      get_row (b)->keys[GPOINTER_TO_INT (column)]);

  return gtk_ordering_from_cmpfunc (order);
}

static void
add_column (GwUsesTable *self, Column index, const char *title)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (title, factory);
  g_autoptr (GtkSorter) sorter =
      GTK_SORTER (gtk_custom_sorter_new (compare_items, GINT_TO_POINTER (index), NULL));

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), GINT_TO_POINTER (index));
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cell), GINT_TO_POINTER (index));
  g_object_set (column, "sorter", sorter, "resizable", TRUE, "expand", index == COLUMN_OVERRIDES,
                NULL);
  gtk_column_view_append_column (self->uses_table, column);
  if (index == COLUMN_LEVEL)
    gtk_column_view_sort_by_column (self->uses_table, column, GTK_SORT_ASCENDING);
}

static void
gw_uses_table_map (GtkWidget *widget)
{
  GwUsesTable *self = GW_USES_TABLE (widget);

  GTK_WIDGET_CLASS (gw_uses_table_parent_class)->map (widget);
  g_signal_group_set_target (self->window_signals, gtk_widget_get_root (widget));
  queue_search (self, 0);
}

static void
gw_uses_table_unmap (GtkWidget *widget)
{
  GwUsesTable *self = GW_USES_TABLE (widget);

  stop_searching (self);
  g_signal_group_set_target (self->window_signals, NULL);
  GTK_WIDGET_CLASS (gw_uses_table_parent_class)->unmap (widget);
}

static void
gw_uses_table_finalize (GObject *object)
{
  GwUsesTable *self = GW_USES_TABLE (object);

  stop_searching (self);
  g_clear_handle_id (&self->reveal_source, g_source_remove);
  g_clear_object (&self->activated);
  g_object_unref (self->window_signals);
  g_object_unref (self->store);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (gw_uses_table_parent_class)->finalize (object);
}

static void
gw_uses_table_class_init (GwUsesTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_uses_table_finalize;
  widget_class->map = gw_uses_table_map;
  widget_class->unmap = gw_uses_table_unmap;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-uses-table.ui");
  gtk_widget_class_bind_template_child (widget_class, GwUsesTable, uses_summary);
  gtk_widget_class_bind_template_child (widget_class, GwUsesTable, uses_table);
  gtk_widget_class_bind_template_callback (widget_class, show_use);
}

static void
gw_uses_table_init (GwUsesTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->store = g_list_store_new (G_TYPE_OBJECT);
  self->window_signals = g_signal_group_new (GTK_TYPE_WINDOW);
  g_signal_group_connect_swapped (self->window_signals, "notify::is-active",
                                  G_CALLBACK (on_window_activated), self);

  GtkSortListModel *sorted =
      gtk_sort_list_model_new (G_LIST_MODEL (g_object_ref (self->store)),
                               g_object_ref (gtk_column_view_get_sorter (self->uses_table)));
  g_autoptr (GtkSelectionModel) selection =
      GTK_SELECTION_MODEL (gtk_single_selection_new (G_LIST_MODEL (sorted)));

  gtk_single_selection_set_autoselect (GTK_SINGLE_SELECTION (selection), FALSE);
  gtk_column_view_set_model (self->uses_table, selection);
  add_column (self, COLUMN_LEVEL, _ ("Level"));
  add_column (self, COLUMN_NAME, _ ("Name"));
  add_column (self, COLUMN_PLACE, _ ("Cell"));
  add_column (self, COLUMN_LINK, _ ("How"));
  add_column (self, COLUMN_OVERRIDES, _ ("Overrides"));
}

GwUsesTable *
gw_uses_table_new (GwWorkspace *workspace, GwDocument *type)
{
  GwUsesTable *self = g_object_new (GW_TYPE_USES_TABLE, NULL);

  self->workspace = g_object_ref (workspace);
  self->type = type;
  g_signal_connect_object (workspace, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  return self;
}

char *
gw_uses_table_describe (GwUsesTable *self)
{
  GListModel *model = G_LIST_MODEL (gtk_column_view_get_model (self->uses_table));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (model); i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (model, i);

      for (Column column = 0; column < N_COLUMNS; column++)
        g_string_append_printf (text, "%s%c", get_row (item)->texts[column],
                                column + 1 < N_COLUMNS ? '|' : '\n');
    }
  return g_string_free (text, FALSE);
}
