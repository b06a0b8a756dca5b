#include "editor/welcome/gw-project-form.h"

#include <glib/gi18n-lib.h>

#include "editor/gw-application.h"
#include "editor/gw-starter.h"
#include "editor/welcome/gw-places.h"
#include "kit/gw-dialogs.h"

struct _GwProjectForm
{
  AdwBin parent_instance;

  char *place;

  GtkEditable *project_name;
  GtkLabel *project_note;
  GtkLabel *project_place_name;
  GtkCheckButton *project_starter;
};

G_DEFINE_FINAL_TYPE (GwProjectForm, gw_project_form, ADW_TYPE_BIN)

static char *
get_name (GwProjectForm *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->project_name)));
}

static char *
get_folder (GwProjectForm *self)
{
  g_autofree char *name = get_name (self);

  return g_build_filename (self->place, name, NULL);
}

static gboolean
is_name_taken (GwProjectForm *self)
{
  g_autofree char *folder = get_folder (self);

  return !gw_starter_is_vacant (folder);
}

static const char *
find_fault (GwProjectForm *self)
{
  g_autofree char *name = get_name (self);

  if (*name == '\0')
    return _ ("Type a name for the project’s folder");
  if (*name == '.')
    return _ ("Type a name that does not start with a dot");
  if (strpbrk (name, "/\\") != NULL)
    return _ ("A name cannot hold a slash");
  if (is_name_taken (self))
    return _ ("That name is taken in this place");
  return NULL;
}

static void
check_name (GwProjectForm *self)
{
  const char *fault = find_fault (self);
  const char *classes[] = { "caption", fault != NULL ? "error" : "dim-label", NULL };
  g_autofree char *folder = get_folder (self);
  g_autofree char *shown = gw_abbreviate_path (folder);

  gtk_label_set_text (self->project_note, fault != NULL ? fault : shown);
  gtk_widget_set_css_classes (GTK_WIDGET (self->project_note), classes);
  gw_allow_answer (GTK_WIDGET (self), "create", fault == NULL);
}

static void
set_place (GtkWidget *form, const char *place)
{
  GwProjectForm *self = GW_PROJECT_FORM (form);
  g_autofree char *shown = gw_abbreviate_path (place);

  g_free (self->place);
  self->place = g_strdup (place);
  gtk_label_set_text (self->project_place_name, shown);
  check_name (self);
}

static void
choose_place (GwProjectForm *self)
{
  gw_choose_place (GTK_WIDGET (self), _ ("Where to Put the Project"), self->place, set_place);
}

static void
suggest_name (GwProjectForm *self)
{
  gtk_editable_set_text (self->project_name, _ ("my-game"));
  for (guint number = 2; is_name_taken (self); number++)
    {
      g_autofree char *name = g_strdup_printf ("%s-%u", _ ("my-game"), number);

      gtk_editable_set_text (self->project_name, name);
    }
}

static void
on_answered (GtkWidget *window, const char *id, GtkWidget *form)
{
  GwProjectForm *self = GW_PROJECT_FORM (form);
  g_autofree char *folder = get_folder (self);
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (id, "create"))
    return;

  if (gw_starter_make_project (folder, gtk_check_button_get_active (self->project_starter), &error))
    gw_application_open_path (GW_APPLICATION (gtk_window_get_application (GTK_WINDOW (window))),
                              folder);
  else
    gw_window_show_error (GW_WINDOW (window), _ ("Cannot Create the Project"), error);
}

void
gw_ask_for_new_project (GwWindow *window)
{
  const GwAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "create", _ ("C_reate"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  GwProjectForm *self = g_object_new (GW_TYPE_PROJECT_FORM, NULL);
  g_autofree char *place = gw_get_projects_folder ();

  set_place (GTK_WIDGET (self), place);
  suggest_name (self);
  gw_ask (GTK_WIDGET (window), _ ("New Project"), NULL, GTK_WIDGET (self), answers, on_answered);
}

static gboolean
gw_project_form_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GW_PROJECT_FORM (widget)->project_name));
}

static void
gw_project_form_finalize (GObject *object)
{
  g_free (GW_PROJECT_FORM (object)->place);

  G_OBJECT_CLASS (gw_project_form_parent_class)->finalize (object);
}

static void
gw_project_form_class_init (GwProjectFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_project_form_finalize;
  widget_class->grab_focus = gw_project_form_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-project-form.ui");
  gtk_widget_class_bind_template_child (widget_class, GwProjectForm, project_name);
  gtk_widget_class_bind_template_child (widget_class, GwProjectForm, project_note);
  gtk_widget_class_bind_template_child (widget_class, GwProjectForm, project_place_name);
  gtk_widget_class_bind_template_child (widget_class, GwProjectForm, project_starter);
  gtk_widget_class_bind_template_callback (widget_class, check_name);
  gtk_widget_class_bind_template_callback (widget_class, choose_place);
}

static void
gw_project_form_init (GwProjectForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
