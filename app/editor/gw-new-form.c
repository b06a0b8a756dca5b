#include "editor/gw-new-form.h"

#include <glib/gi18n-lib.h>

#include "editor/gw-paths.h"
#include "editor/gw-starter.h"
#include "kit/gw-dialogs.h"
#include "plugin/gw-checked-files.h"
#include "plugin/gw-described.h"
#include "project/gw-project.h"

#define FIRST_LEVEL_ROW 2

/* The tileset list has Gridwit's own art first, then the project's, then none. */
#define OWN_ART 0

struct _GwNewForm
{
  AdwBin parent_instance;

  GwWorkspace *workspace;
  const GwDescription *description; /* of a behaviour, or NULL */
  const char *suffix;
  char *folder; /* NULL for the project's */
  GStrv tilesets;

  GtkGrid *grid;
  GtkEditable *new_name;
  GtkLabel *new_name_note;
  GtkDropDown *new_tileset;
  GtkStringList *tileset_names;
  GtkSpinButton *new_width;
  GtkSpinButton *new_height;
  GtkSpinButton *new_tile_width;
  GtkSpinButton *new_tile_height;
  GtkDropDown *new_orientation;
  GtkCheckButton *new_infinite;
};

G_DEFINE_FINAL_TYPE (GwNewForm, gw_new_form, ADW_TYPE_BIN)

static GwContext *
get_context (GwNewForm *self)
{
  return gw_workspace_get_context (self->workspace);
}

static char *
get_file_name (GwNewForm *self)
{
  const char *suffix = self->suffix;
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->new_name)));
  g_autofree char *lower = g_ascii_strdown (name, -1);

  if (g_str_has_suffix (lower, suffix))
    name[strlen (name) - strlen (suffix)] = '\0';
  return g_strconcat (name, suffix, NULL);
}

char *
gw_new_form_get_path (GwNewForm *self)
{
  g_autofree char *name = get_file_name (self);
  const char *project = gw_context_get_project_folder (get_context (self));

  return g_build_filename (self->folder != NULL ? self->folder : project, name, NULL);
}

static gboolean
is_name_taken (GwNewForm *self)
{
  const GPtrArray *documents = gw_context_get_documents (get_context (self));
  g_autofree char *path = gw_new_form_get_path (self);

  for (guint i = 0; i < documents->len; i++)
    if (g_str_equal (gw_document_get_path (documents->pdata[i]), path))
      return TRUE;
  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static const char *
find_fault (GwNewForm *self, const char *name)
{
  if (*name == '.')
    return _ ("Type a name that does not start with a dot");
  if (strpbrk (name, "/\\") != NULL)
    return _ ("A name cannot hold a slash");
  if (is_name_taken (self))
    return _ ("The project has a file of that name");
  return NULL;
}

static void
check_name (GwNewForm *self)
{
  g_autofree char *name = get_file_name (self);
  const char *fault = find_fault (self, name);
  const char *classes[] = { "caption", fault != NULL ? "error" : "dim-label", NULL };

  gtk_label_set_text (self->new_name_note, fault != NULL ? fault : name);
  gtk_widget_set_css_classes (GTK_WIDGET (self->new_name_note), classes);
  gw_allow_answer (GTK_WIDGET (self), "create", fault == NULL);
}

static void
suggest_name (GwNewForm *self, const char *stem)
{
  gtk_editable_set_text (self->new_name, stem);
  for (guint number = 2; is_name_taken (self); number++)
    {
      g_autofree char *name = g_strdup_printf ("%s-%u", stem, number);

      gtk_editable_set_text (self->new_name, name);
    }
}

/* NULL for Gridwit's own art, and for none. */
static const char *
get_project_tileset (GwNewForm *self)
{
  guint selected = gtk_drop_down_get_selected (self->new_tileset);

  return selected > OWN_ART && selected <= g_strv_length (self->tilesets)
             ? self->tilesets[selected - 1]
             : NULL;
}

static void
take_tile_size (GwNewForm *self)
{
  const char *path = get_project_tileset (self);
  GwDocument *tileset = path != NULL ? gw_context_open (get_context (self), path, NULL) : NULL;
  GwNode *root = tileset != NULL ? gw_document_get_root (tileset) : NULL;

  if (root == NULL && gtk_drop_down_get_selected (self->new_tileset) != OWN_ART)
    return;

  gtk_spin_button_set_value (self->new_tile_width,
                             gw_node_get_number (root, "tilewidth", GW_STARTER_TILE_SIZE));
  gtk_spin_button_set_value (self->new_tile_height,
                             gw_node_get_number (root, "tileheight", GW_STARTER_TILE_SIZE));
}

/* A project that has art of its own has no use for ours. */
static guint
find_likely_tileset (GwNewForm *self)
{
  for (guint i = 0; self->tilesets[i] != NULL; i++)
    if (!gw_starter_is_art (self->tilesets[i]))
      return OWN_ART + 1 + i;
  return OWN_ART;
}

GtkWidget *
gw_new_form_new_level (GwWorkspace *workspace, const char *const *tilesets)
{
  GwNewForm *self = g_object_new (GW_TYPE_NEW_FORM, NULL);

  self->workspace = g_object_ref (workspace);
  self->suffix = ".tmx";
  self->tilesets = g_strdupv ((GStrv) tilesets);
  suggest_name (self, "level");

  gtk_string_list_append (self->tileset_names, _ ("Gridwit’s Terrain and Characters"));
  for (; *tilesets != NULL; tilesets++)
    gtk_string_list_take (self->tileset_names, gw_shorten_paths (get_context (self), *tilesets));
  gtk_string_list_append (self->tileset_names, C_ ("tileset", "None"));
  gtk_drop_down_set_selected (self->new_tileset, find_likely_tileset (self));
  return GTK_WIDGET (self);
}

GtkWidget *
gw_new_form_new_file (GwWorkspace *workspace,
                      const char *folder,
                      const char *stem,
                      const char *suffix)
{
  GwNewForm *self = g_object_new (GW_TYPE_NEW_FORM, NULL);
  GtkWidget *cell;

  self->workspace = g_object_ref (workspace);
  self->suffix = suffix;
  self->folder = g_strdup (folder);
  suggest_name (self, stem);

  for (int row = FIRST_LEVEL_ROW; gtk_grid_get_child_at (self->grid, 0, row) != NULL; row++)
    for (int column = 0; (cell = gtk_grid_get_child_at (self->grid, column, row)); column++)
      gtk_widget_set_visible (cell, FALSE);
  return GTK_WIDGET (self);
}

GtkWidget *
gw_new_form_new_behaviour (GwWorkspace *workspace, const GwDescription *description)
{
  gboolean is_only_checked =
      gw_context_is_only_checked (gw_workspace_get_context (workspace), description->suffix);
  GtkWidget *form = gw_new_form_new_file (
      workspace, NULL, is_only_checked ? "untitled" : "behaviour", description->suffix);

  GW_NEW_FORM (form)->description = description;
  return form;
}

static int
read_number (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return gtk_spin_button_get_value_as_int (button);
}

static GwDocument *
create_level (GwNewForm *self, const char *path, GError **error)
{
  GwLevelSize size = { read_number (self->new_width),
                       read_number (self->new_height),
                       read_number (self->new_tile_width),
                       read_number (self->new_tile_height),
                       gtk_drop_down_get_selected (self->new_orientation),
                       gtk_check_button_get_active (self->new_infinite) };
  const char *chosen[] = { get_project_tileset (self), NULL };
  g_auto (GStrv) tilesets =
      gtk_drop_down_get_selected (self->new_tileset) == OWN_ART
          ? gw_starter_copy_art (gw_context_get_project_folder (get_context (self)), error)
          : g_strdupv ((GStrv) chosen);

  if (tilesets == NULL)
    return NULL;
  return gw_starter_make_level (get_context (self), path, &size, (const char *const *) tilesets,
                                error);
}

GwDocument *
gw_new_form_create (GwNewForm *self, GError **error)
{
  g_autofree char *path = gw_new_form_get_path (self);

  if (g_str_equal (self->suffix, GW_TABLE_SUFFIX))
    return gw_context_create (get_context (self), path, "column_1,column_2\n", error);
  if (self->description == NULL)
    return create_level (self, path, error);
  return gw_context_create (get_context (self), path,
                            gw_description_translate (self->description, self->description->blank),
                            error);
}

static gboolean
gw_new_form_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GW_NEW_FORM (widget)->new_name));
}

static void
gw_new_form_finalize (GObject *object)
{
  GwNewForm *self = GW_NEW_FORM (object);

  g_object_unref (self->workspace);
  g_strfreev (self->tilesets);
  g_free (self->folder);

  G_OBJECT_CLASS (gw_new_form_parent_class)->finalize (object);
}

static void
gw_new_form_class_init (GwNewFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_new_form_finalize;
  widget_class->grab_focus = gw_new_form_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/app/gridwit/Gridwit/gw-new-form.ui");
  gtk_widget_class_bind_template_child (widget_class, GwNewForm, grid);
  gtk_widget_class_bind_template_child (widget_class, GwNewForm, new_name);
  gtk_widget_class_bind_template_child (widget_class, GwNewForm, new_name_note);
  gtk_widget_class_bind_template_child (widget_class, GwNewForm, new_tileset);
  gtk_widget_class_bind_template_child (widget_class, GwNewForm, tileset_names);
  gtk_widget_class_bind_template_child (widget_class, GwNewForm, new_width);
  gtk_widget_class_bind_template_child (widget_class, GwNewForm, new_height);
  gtk_widget_class_bind_template_child (widget_class, GwNewForm, new_tile_width);
  gtk_widget_class_bind_template_child (widget_class, GwNewForm, new_tile_height);
  gtk_widget_class_bind_template_child (widget_class, GwNewForm, new_orientation);
  gtk_widget_class_bind_template_child (widget_class, GwNewForm, new_infinite);
  gtk_widget_class_bind_template_callback (widget_class, check_name);
  gtk_widget_class_bind_template_callback (widget_class, take_tile_size);
}

static void
gw_new_form_init (GwNewForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
