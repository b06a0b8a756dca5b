#include "editor/export/gw-export-form.h"

#include <glib/gi18n-lib.h>

#include "editor/welcome/gw-places.h"
#include "kit/gw-dialogs.h"

struct _GwExportForm
{
  AdwBin parent_instance;

  GwExportChoices *choices;

  GtkEditable *export_folder;
  GtkLabel *export_folder_note;
  GtkCheckButton *export_behaviours_only;
  GtkCheckButton *export_grids;
  GtkCheckButton *export_header;
  GtkEditable *export_prefix;
  GtkLabel *export_prefix_note;
};

G_DEFINE_FINAL_TYPE (GwExportForm, gw_export_form, ADW_TYPE_BIN)

static void
read_text (GtkEditable *field, char **text)
{
  g_free (*text);
  *text = g_strstrip (g_strdup (gtk_editable_get_text (field)));
}

static void
show_note (GtkLabel *label, const char *text, gboolean is_fault)
{
  const char *classes[] = { "caption", is_fault ? "error" : "dim-label", NULL };

  gtk_label_set_text (label, text);
  gtk_widget_set_css_classes (GTK_WIDGET (label), classes);
}

static gboolean
check_folder (GwExportForm *self)
{
  g_autofree char *path = gw_export_choices_get_path (self->choices);
  g_autofree char *name = gw_abbreviate_path (path);
  gboolean is_other = !g_str_equal (path, self->choices->project);

  show_note (self->export_folder_note, is_other ? name : _ ("Name a folder for the export alone"),
             !is_other);
  return is_other;
}

static gboolean
check_prefix (GwExportForm *self)
{
  g_autofree char *example =
      g_strdup_printf (_ ("For names such as %s_EVENT_ALARM"), self->choices->prefix);
  gboolean is_usable =
      !self->choices->header || gw_export_check_prefix (self->choices->prefix, NULL);

  show_note (self->export_prefix_note,
             is_usable ? example : _ ("Type a C identifier other than GW"), !is_usable);
  return is_usable;
}

static void
read_fields (GwExportForm *self)
{
  GwExportChoices *choices = self->choices;
  gboolean is_usable;

  if (choices == NULL)
    return;

  read_text (self->export_folder, &choices->folder);
  read_text (self->export_prefix, &choices->prefix);
  choices->behaviours_only = gtk_check_button_get_active (self->export_behaviours_only);
  choices->grids = gtk_check_button_get_active (self->export_grids);
  choices->header = gtk_check_button_get_active (self->export_header);

  is_usable = check_folder (self);
  is_usable &= check_prefix (self);
  gw_allow_answer (GTK_WIDGET (self), "export", is_usable);
}

static void
on_folder_chosen (GtkWidget *widget, const char *path)
{
  GwExportForm *self = GW_EXPORT_FORM (widget);
  g_autofree char *text = NULL;

  gw_export_choices_set_path (self->choices, path);
  text = g_strdup (self->choices->folder);
  gtk_editable_set_text (self->export_folder, text);
}

static void
choose_folder (GwExportForm *self)
{
  g_autofree char *path = gw_export_choices_get_path (self->choices);

  gw_choose_file (GTK_WIDGET (self), GW_CHOOSE_FOLDER,
                  _ ("Export to an Empty Folder or an Earlier Export"),
                  g_file_test (path, G_FILE_TEST_IS_DIR) ? path : self->choices->project, NULL,
                  on_folder_chosen);
}

GtkWidget *
gw_export_form_new (const char *project)
{
  GwExportForm *self = g_object_new (GW_TYPE_EXPORT_FORM, NULL);
  GwExportChoices *choices = gw_export_choices_load (project);

  gtk_editable_set_text (self->export_folder, choices->folder);
  gtk_editable_set_text (self->export_prefix, choices->prefix);
  gtk_check_button_set_active (self->export_behaviours_only, choices->behaviours_only);
  gtk_check_button_set_active (self->export_grids, choices->grids);
  gtk_check_button_set_active (self->export_header, choices->header);
  self->choices = choices;
  return GTK_WIDGET (self);
}

GwExportChoices *
gw_export_form_take_choices (GwExportForm *self)
{
  return g_steal_pointer (&self->choices);
}

static gboolean
gw_export_form_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GW_EXPORT_FORM (widget)->export_folder));
}

static void
gw_export_form_finalize (GObject *object)
{
  g_clear_pointer (&GW_EXPORT_FORM (object)->choices, gw_export_choices_free);

  G_OBJECT_CLASS (gw_export_form_parent_class)->finalize (object);
}

static void
gw_export_form_class_init (GwExportFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_export_form_finalize;
  widget_class->grab_focus = gw_export_form_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-export-form.ui");
  gtk_widget_class_bind_template_child (widget_class, GwExportForm, export_folder);
  gtk_widget_class_bind_template_child (widget_class, GwExportForm, export_folder_note);
  gtk_widget_class_bind_template_child (widget_class, GwExportForm, export_behaviours_only);
  gtk_widget_class_bind_template_child (widget_class, GwExportForm, export_grids);
  gtk_widget_class_bind_template_child (widget_class, GwExportForm, export_header);
  gtk_widget_class_bind_template_child (widget_class, GwExportForm, export_prefix);
  gtk_widget_class_bind_template_child (widget_class, GwExportForm, export_prefix_note);
  gtk_widget_class_bind_template_callback (widget_class, read_fields);
  gtk_widget_class_bind_template_callback (widget_class, choose_folder);
}

static void
gw_export_form_init (GwExportForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
