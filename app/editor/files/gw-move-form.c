#include "editor/files/gw-move-form.h"

#include <glib/gi18n-lib.h>

#include "editor/gw-paths.h"
#include "kit/gw-dialogs.h"
#include "project/gw-move.h"
#include "project/gw-project.h"

struct _GwMoveForm
{
  AdwBin parent_instance;

  GwWorkspace *workspace;
  char *source;
  const char *suffix; /* within `source`; empty for a folder */

  GtkEditable *move_name;
  GtkLabel *move_note;
};

G_DEFINE_FINAL_TYPE (GwMoveForm, gw_move_form, ADW_TYPE_BIN)

const char *
gw_move_form_get_source (GwMoveForm *self)
{
  return self->source;
}

/* A folder alone keeps the name, and a name with no ending keeps that. */
char *
gw_move_form_get_target (GwMoveForm *self)
{
  GwContext *context = gw_workspace_get_context (self->workspace);
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (self->move_name)));
  const char *name = strrchr (typed, '/') != NULL ? strrchr (typed, '/') + 1 : typed;
  const char *rest = *name == '\0'                ? strrchr (self->source, '/') + 1
                     : strchr (name, '.') == NULL ? self->suffix
                                                  : "";
  g_autofree char *whole = g_strconcat (typed, rest, NULL);

  return g_canonicalize_filename (whole, gw_context_get_project_folder (context));
}

static void
check_name (GwMoveForm *self)
{
  GwContext *context = gw_workspace_get_context (self->workspace);
  g_autofree char *target = gw_move_form_get_target (self);
  g_autofree char *shown = gw_shorten_paths (context, target);
  g_autoptr (GError) error = NULL;
  gboolean is_same = g_str_equal (target, self->source);
  gboolean is_allowed = !is_same && gw_context_check_move (context, self->source, target, &error);
  const char *classes[] = { "caption", error != NULL ? "error" : "dim-label", NULL };
  const char *note = is_same ? _ ("To move it, start with a folder and a slash") : shown;

  gtk_label_set_text (self->move_note, error != NULL ? error->message : note);
  gtk_widget_set_css_classes (GTK_WIDGET (self->move_note), classes);
  gw_allow_answer (GTK_WIDGET (self), "move", is_allowed);
}

GtkWidget *
gw_move_form_new (GwWorkspace *workspace, const char *path)
{
  GwMoveForm *self = g_object_new (GW_TYPE_MOVE_FORM, NULL);
  GwContext *context = gw_workspace_get_context (workspace);
  g_autofree char *name = gw_shorten_paths (context, path);

  self->workspace = g_object_ref (workspace);
  self->source = g_strdup (path);
  self->suffix =
      g_file_test (path, G_FILE_TEST_IS_DIR) ? "" : gw_context_get_suffix (context, self->source);
  gtk_editable_set_text (self->move_name, name);
  return GTK_WIDGET (self);
}

/* Typing replaces the name, and leaves the folder and the ending. */
static gboolean
gw_move_form_grab_focus (GtkWidget *widget)
{
  GwMoveForm *self = GW_MOVE_FORM (widget);
  const char *text = gtk_editable_get_text (self->move_name);
  const char *slash = strrchr (text, '/');
  gboolean has_focus = gtk_widget_grab_focus (GTK_WIDGET (self->move_name));

  gtk_editable_select_region (self->move_name,
                              slash != NULL ? (int) g_utf8_pointer_to_offset (text, slash + 1) : 0,
                              (int) (g_utf8_strlen (text, -1) - g_utf8_strlen (self->suffix, -1)));
  return has_focus;
}

static void
gw_move_form_finalize (GObject *object)
{
  GwMoveForm *self = GW_MOVE_FORM (object);

  g_object_unref (self->workspace);
  g_free (self->source);

  G_OBJECT_CLASS (gw_move_form_parent_class)->finalize (object);
}

static void
gw_move_form_class_init (GwMoveFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_move_form_finalize;
  widget_class->grab_focus = gw_move_form_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-move-form.ui");
  gtk_widget_class_bind_template_child (widget_class, GwMoveForm, move_name);
  gtk_widget_class_bind_template_child (widget_class, GwMoveForm, move_note);
  gtk_widget_class_bind_template_callback (widget_class, check_name);
}

static void
gw_move_form_init (GwMoveForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
