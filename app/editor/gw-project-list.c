#include "editor/gw-project-list.h"

#include <glib/gi18n-lib.h>

#include "base/gw-files.h"
#include "document/gw-reread.h"
#include "editor/gw-left-column.h"
#include "editor/gw-paths.h"
#include "plugin/gw-checked-files.h"
#include "plugin/gw-offers.h"
#include "plugin/gw-registry.h"
#include "project/gw-relink.h"
#include "scenario/gw-scenario.h"

#define QUICK_SCAN (100 * G_TIME_SPAN_MILLISECOND)
#define DIGITS "0123456789"
#define PATH_KEY "gw-listed-path"

struct _GwProjectList
{
  AdwBin parent_instance;

  GwWorkspace *workspace;
  GHashTable *kinds; /* the GwFileKind of each path */
  guint n_documents_seen;
  gboolean slow;
  gboolean cannot_be_listed;
  char *current;

  GtkStringList *lines; /* absolute paths, and headings */
  GPtrArray *rows;      /* the GtkListItems that show one */
};

G_DEFINE_FINAL_TYPE (GwProjectList, gw_project_list, ADW_TYPE_BIN)

static GwContext *
get_context (GwProjectList *self)
{
  return gw_workspace_get_context (self->workspace);
}

/* Numbers go by their size, so that level2 comes before level10. */
static int
compare_paths (gconstpointer a, gconstpointer b)
{
  const char *first = *(char *const *) a, *second = *(char *const *) b;

  while (*first != '\0')
    {
      gsize n_first = strspn (first, DIGITS), n_second = strspn (second, DIGITS);

      if (n_first > 0 && n_second > 0 && n_first != n_second)
        return n_first < n_second ? -1 : 1;

      gsize length = MAX (n_first, 1);
      int order = strncmp (first, second, length);

      if (order != 0)
        return order;
      first += length;
      second += length;
    }
  return *second != '\0' ? -1 : 0;
}

GStrv
gw_project_list_get_paths (GwProjectList *self, GwFileKind kind)
{
  GPtrArray *paths = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  GHashTableIter iter;
  gpointer path;
  gpointer its_kind;

  g_hash_table_iter_init (&iter, self->kinds);
  while (g_hash_table_iter_next (&iter, &path, &its_kind))
    if (GPOINTER_TO_UINT (its_kind) == kind)
      g_ptr_array_add (paths, g_strdup (path));
  g_ptr_array_sort (paths, compare_paths);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}

static gboolean
is_modified (GwProjectList *self, const char *path)
{
  const GPtrArray *documents = gw_context_get_documents (get_context (self));

  for (guint i = 0; i < documents->len; i++)
    if (g_str_equal (gw_document_get_path (documents->pdata[i]), path))
      return gw_document_is_modified (documents->pdata[i]);
  return FALSE;
}

static void
update_row (gpointer row, gpointer data)
{
  GwProjectList *self = data;
  const char *line = gtk_string_object_get_string (gtk_list_item_get_item (row));
  gboolean is_file = g_path_is_absolute (line);
  GtkWidget *box = gtk_list_item_get_child (row);
  GtkWidget *label = gtk_widget_get_first_child (box);
  g_autofree char *text = gw_shorten_paths (get_context (self), line);
  g_autofree char *name = g_strconcat (is_file ? "file:" : "heading:", text, NULL);
  const char *classes[] = { is_file ? "file" : "section",
                            g_strcmp0 (line, self->current) == 0 ? "current" : NULL, NULL };

  gtk_list_item_set_activatable (row, is_file);
  gtk_widget_set_name (box, name);
  g_object_set_data_full (G_OBJECT (box), PATH_KEY, is_file ? g_strdup (line) : NULL, g_free);
  gtk_widget_set_css_classes (box, classes);
  gtk_widget_set_tooltip_text (box, is_file ? text : NULL);
  /* Their heading says what they are, and the suffix would crowd out the name. */
  if (g_str_has_suffix (text, GW_SCENARIO_SUFFIX))
    text[strlen (text) - strlen (GW_SCENARIO_SUFFIX)] = '\0';
  gtk_label_set_text (GTK_LABEL (label),
                      g_str_equal (text, GW_PROJECT_FILE) ? _ ("Settings") : text);
  gtk_widget_set_visible (gtk_widget_get_last_child (box), is_file && is_modified (self, line));
}

static void
add_section (GwProjectList *self, GStrvBuilder *builder, const char *heading, GwFileKind kind)
{
  g_auto (GStrv) paths = gw_project_list_get_paths (self, kind);

  /* The New menu cannot fill the first two, and most projects never need the third. */
  if ((kind == GW_FILE_TEMPLATE || kind == GW_FILE_RECORDING || kind == GW_FILE_TABLE) &&
      paths[0] == NULL)
    return;
  g_strv_builder_add (builder, heading);
  for (GStrv path = paths; *path != NULL; path++)
    if (kind != GW_FILE_BEHAVIOUR || !gw_context_is_only_checked (get_context (self), *path))
      g_strv_builder_add (builder, *path);
}

/* No agent can run the files of a format that is only checked, so they go under its plugin's name.
 */
static void
add_checked_section (GwProjectList *self, GStrvBuilder *builder, const GwModule *module)
{
  g_auto (GStrv) paths = gw_project_list_get_paths (self, GW_FILE_BEHAVIOUR);
  guint n_added = 0;

  for (GStrv path = paths; *path != NULL; path++)
    if (gw_context_is_only_checked (get_context (self), *path) &&
        gw_file_has_suffix (*path, module->suffix))
      {
        if (n_added++ == 0)
          g_strv_builder_add (builder,
                              module->plugin->label != NULL
                                  ? gw_plugin_translate (module->plugin, module->plugin->label)
                                  : module->id);
        g_strv_builder_add (builder, *path);
      }
}

static void
update_lines (GwProjectList *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  guint n_old = g_list_model_get_n_items (G_LIST_MODEL (self->lines));
  g_autofree char *project_path = gw_context_get_project_path (get_context (self));
  const GPtrArray *modules = gw_context_get_modules (get_context (self));
  g_auto (GStrv) lines = NULL;
  guint same = 0;

  add_section (self, builder, _ ("Levels"), GW_FILE_LEVEL);
  add_section (self, builder, _ ("Behaviours"), GW_FILE_BEHAVIOUR);
  for (guint i = 0; i < modules->len; i++)
    {
      const GwModule *module = modules->pdata[i];

      if (module->plugin != NULL && module->suffix != NULL)
        add_checked_section (self, builder, module);
    }
  add_section (self, builder, _ ("Tables"), GW_FILE_TABLE);
  add_section (self, builder, _ ("Tests"), GW_FILE_SCENARIO);
  add_section (self, builder, _ ("Recordings"), GW_FILE_RECORDING);
  add_section (self, builder, _ ("Types"), GW_FILE_TEMPLATE);
  add_section (self, builder, _ ("Tilesets"), GW_FILE_TILESET);
  g_strv_builder_add_many (builder, _ ("Project"), project_path, NULL);
  lines = g_strv_builder_end (builder);

  /* Rows that stay keep the focus, and a click that is under way. */
  while (same < n_old && !g_strcmp0 (lines[same], gtk_string_list_get_string (self->lines, same)))
    same++;
  gtk_string_list_splice (self->lines, same, n_old - same, (const char *const *) lines + same);
}

/* Documents made since the last scan, and those that lie outside the project's folder. */
static void
refresh (GwProjectList *self)
{
  const GPtrArray *documents = gw_context_get_documents (get_context (self));

  if (self->n_documents_seen < documents->len)
    {
      for (guint i = self->n_documents_seen; i < documents->len; i++)
        if (gw_document_is_modified (documents->pdata[i]) ||
            !gw_document_is_deleted (documents->pdata[i]))
          g_hash_table_insert (self->kinds, g_strdup (gw_document_get_path (documents->pdata[i])),
                               GUINT_TO_POINTER (gw_document_classify (documents->pdata[i])));
      self->n_documents_seen = documents->len;
      update_lines (self);
    }
  g_ptr_array_foreach (self->rows, update_row, self);
}

void
gw_project_list_rescan (GwProjectList *self)
{
  GwContext *context = get_context (self);
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GPtrArray) files = NULL;
  g_autoptr (GError) error = NULL;

  if (self->slow)
    return;

  files = gw_context_list_files_and_recordings (context, &error);
  self->cannot_be_listed = files == NULL;
  self->slow = files == NULL || g_get_monotonic_time () - start > QUICK_SCAN;
  if (files == NULL)
    {
      gw_workspace_tell (self->workspace, "%s", error->message);
      return;
    }

  g_hash_table_remove_all (self->kinds);
  for (guint i = 0; i < files->len; i++)
    {
      const GwProjectFile *file = files->pdata[i];

      g_hash_table_insert (self->kinds, g_strdup (file->path), GUINT_TO_POINTER (file->kind));
    }
  self->n_documents_seen = 0;
  refresh (self);
  update_lines (self);
}

void
gw_project_list_follow_disk (GwProjectList *self)
{
  self->slow = self->cannot_be_listed;
  gw_project_list_rescan (self);
}

void
gw_project_list_update (GwProjectList *self, const char *current)
{
  g_free (self->current);
  self->current = g_strdup (current);
  refresh (self);
}

void
gw_project_list_follow (GwProjectList *self, const char *from, const char *to)
{
  g_autoptr (GPtrArray) arrivals = g_ptr_array_new_with_free_func (g_free);
  GHashTableIter iter;
  gpointer path;

  if (from == NULL)
    g_ptr_array_add (arrivals, g_strdup (to));
  g_hash_table_iter_init (&iter, self->kinds);
  while (from != NULL && g_hash_table_iter_next (&iter, &path, NULL))
    if (gw_path_is_under (path, from))
      {
        if (to != NULL)
          g_ptr_array_add (arrivals, gw_path_follow (path, from, to));
        g_hash_table_iter_remove (&iter);
      }

  for (guint i = 0; i < arrivals->len; i++)
    g_hash_table_insert (
        self->kinds, g_strdup (arrivals->pdata[i]),
        GUINT_TO_POINTER (gw_context_classify (get_context (self), arrivals->pdata[i])));
  self->n_documents_seen = 0;
  refresh (self);
  update_lines (self);
}

const char *
gw_project_list_get_path_of (GwProjectList *self, GtkWidget *widget)
{
  for (guint i = 0; widget != NULL && i < self->rows->len; i++)
    {
      GtkWidget *box = gtk_list_item_get_child (self->rows->pdata[i]);
      GtkWidget *row = gtk_widget_get_parent (box);

      if (row != NULL && (widget == row || gtk_widget_is_ancestor (widget, row)))
        return g_object_get_data (G_OBJECT (box), PATH_KEY);
    }
  return NULL;
}

static void
on_setup (GwProjectList *self, GtkListItem *row)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE,
                                               "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
  gtk_box_append (GTK_BOX (box), gtk_label_new ("•"));
  gtk_list_item_set_child (row, box);
}

static void
on_bind (GwProjectList *self, GtkListItem *row)
{
  g_ptr_array_add (self->rows, row);
  update_row (row, self);
}

static void
on_unbind (GwProjectList *self, GtkListItem *row)
{
  g_ptr_array_remove_fast (self->rows, row);
}

static void
on_activate (GwProjectList *self, guint position)
{
  const char *line = gtk_string_list_get_string (self->lines, position);

  if (g_path_is_absolute (line))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.show-file", "^ay", line);
}

GtkWidget *
gw_project_list_new (GwWorkspace *workspace)
{
  GwProjectList *self = g_object_new (GW_TYPE_PROJECT_LIST, "name", "project-list", NULL);

  self->workspace = g_object_ref (workspace);
  gw_project_list_rescan (self);
  return GTK_WIDGET (self);
}

static void
gw_project_list_finalize (GObject *object)
{
  GwProjectList *self = GW_PROJECT_LIST (object);

  g_object_unref (self->workspace);
  g_hash_table_unref (self->kinds);
  g_ptr_array_unref (self->rows);
  g_free (self->current);

  G_OBJECT_CLASS (gw_project_list_parent_class)->finalize (object);
}

static void
gw_project_list_class_init (GwProjectListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_project_list_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "projectlist");
}

static void
gw_project_list_init (GwProjectList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *view;

  self->kinds = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->rows = g_ptr_array_new ();
  self->lines = gtk_string_list_new (NULL);

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (on_unbind), self);
  view = gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->lines))),
                            factory);
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (view), TRUE);
  gtk_widget_add_css_class (view, "navigation-sidebar");
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Project"), -1);
  g_signal_connect_swapped (view, "activate", G_CALLBACK (on_activate), self);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "propagate-natural-height", TRUE, "child", view, NULL));
  g_signal_connect (adw_bin_get_child (ADW_BIN (self)), "realize",
                    G_CALLBACK (gw_left_column_keep_fitted), NULL);
}
