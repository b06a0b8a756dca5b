#include "editor/project/gw-project-page.h"

#include <glib/gi18n-lib.h>

#include "editor/project/gw-project-sections.h"
#include "editor/type/gw-type-features.h"
#include "kit/forms/gw-declaration.h"
#include "kit/gw-labels.h"
#include "project/gw-project.h"

/* Each has a GtkListBox in the template, with its name as the id. */
static const struct
{
  const char *name;
  const char *step;
  void (*list) (GwSettingsList *list, const GwProjectFacts *facts);
  const char *when_empty;
} sections[] = {
  { "setting", N_ ("Change Setting"), gw_list_play_settings },
  { "variable", N_ ("Change Variable"), gw_list_variable_settings,
    N_ ("Add a score that the whole level shares, or a health that each agent has") },
  { "function", N_ ("Change Declaration"), gw_list_function_settings,
    N_ ("Add what only your game can do, such as is_night() or play_sound('alarm')") },
  { "key", N_ ("Change Key"), gw_list_key_settings },
  { "type", N_ ("Change Player’s Type"), gw_list_player_settings },
  { "class", N_ ("Change Class’s Type"), gw_list_class_settings,
    N_ ("Give an object on a level a class, such as npc, and it is listed here") },
  { "library", N_ ("Change Shared Script"), gw_list_library_settings,
    N_ ("Turn on “Share senses and actions” beside a script, and it is listed here") },
};

#define N_SECTIONS G_N_ELEMENTS (sections)

struct _GwProjectPage
{
  GwPage parent_instance;

  GwProjectFacts facts;
  guint n_documents_seen; /* when the templates were listed */
  guint64 revision;       /* of the project, when last shown */
  GwSettingsList *lists[N_SECTIONS];

  GtkViewport *viewport;
  GtkBox *groups;
  GtkWidget *problem_label;
};

G_DEFINE_FINAL_TYPE (GwProjectPage, gw_project_page, GW_TYPE_PAGE)

static GwWorkspace *
get_workspace (GwProjectPage *self)
{
  return gw_page_get_workspace (GW_PAGE (self));
}

static GwSettingsRow *
find_row (GwProjectPage *self, const GwNode *node)
{
  GwSettingsRow *row = NULL;

  for (guint i = 0; row == NULL && i < N_SECTIONS; i++)
    row = gw_settings_list_find (self->lists[i], node);
  return row;
}

static void
list_templates (GwProjectPage *self)
{
  GwContext *context = gw_workspace_get_context (get_workspace (self));
  GPtrArray *paths = gw_workspace_list_types (get_workspace (self));

  g_ptr_array_add (paths, NULL);
  g_strfreev (self->facts.templates);
  self->facts.templates = (GStrv) g_ptr_array_free (paths, FALSE);
  self->n_documents_seen = gw_context_get_documents (context)->len;
}

/* Those of gridwit.xml that have no row. */
static void
show_other_problems (GwProjectPage *self)
{
  const GwProblems *problems = gw_workspace_get_problems (get_workspace (self));
  g_autoptr (GString) text = g_string_new (NULL);
  GwSeverity worst = GW_SEVERITY_WARNING;

  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      const GwProblem *problem = gw_problems_get (problems, i);

      if (!g_str_equal (problem->path, gw_document_get_path (self->facts.project)) ||
          find_row (self, problem->node) != NULL)
        continue;
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", problem->message);
      worst = MAX (worst, problem->severity);
    }
  gw_problem_label_set (self->problem_label, worst, text->len > 0 ? text->str : NULL);
}

static void
refresh (GwProjectPage *self)
{
  if (gw_context_get_documents (gw_workspace_get_context (get_workspace (self)))->len !=
      self->n_documents_seen)
    list_templates (self);

  for (guint i = 0; i < N_SECTIONS; i++)
    {
      gw_settings_list_begin (self->lists[i]);
      sections[i].list (self->lists[i], &self->facts);
      gw_settings_list_end (self->lists[i]);
    }
  self->revision = gw_document_get_revision (self->facts.project);
  show_other_problems (self);
}

/* This reads the open levels, so it is not for every step of a gesture. */
static void
survey (GwProjectPage *self)
{
  g_clear_pointer (&self->facts.classes, g_hash_table_unref);
  self->facts.classes = gw_surveyor_list_names (gw_workspace_get_surveyor (get_workspace (self)),
                                                GW_VOCABULARY_CLASSES);
  refresh (self);
}

static void
on_refreshed (GwProjectPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      self->revision != gw_document_get_revision (self->facts.project))
    refresh (self);
}

static void
on_problems_changed (GwProjectPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    survey (self);
}

static void
on_mapped (GwProjectPage *self)
{
  self->n_documents_seen = 0;
  survey (self);
}

static gboolean
gw_project_page_grab_focus (GtkWidget *widget)
{
  return gw_settings_grab_focus (GW_PROJECT_PAGE (widget)->viewport);
}

static void
gw_project_page_reveal (GwPage *page, GwNode *node)
{
  GwProjectPage *self = GW_PROJECT_PAGE (page);

  gw_workspace_update_problems (get_workspace (self));
  refresh (self);
  gw_settings_reveal (self->viewport, find_row (self, node), node);
}

static char *
gw_project_page_query (GwPage *page, const char *name)
{
  GtkWidget *viewport = GTK_WIDGET (GW_PROJECT_PAGE (page)->viewport);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (viewport));
  graphene_rect_t bounds;

  if (!g_str_equal (name, "focus-in-view") || focus == NULL ||
      !gtk_widget_compute_bounds (focus, viewport, &bounds))
    return NULL;
  return g_strdup (bounds.origin.y >= 0 && (int) (bounds.origin.y + bounds.size.height) <=
                                               gtk_widget_get_height (viewport)
                       ? "true"
                       : "false");
}

static void
add_entry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwProjectPage *self = GW_PROJECT_PAGE (widget);
  GwHistory *history = gw_workspace_get_history (get_workspace (self));
  GwNode *node;

  gw_field_finish_focused (widget);
  if (g_str_equal (action, "project.add-variable"))
    {
      gw_history_begin (history, _ ("Add Variable"));
      node = gw_declaration_add (self->facts.project);
    }
  else if (g_str_equal (action, "project.add-key"))
    {
      gw_history_begin (history, _ ("Add Key"));
      node = gw_project_add_key (self->facts.project);
    }
  else
    {
      gw_history_begin (history, _ ("Add Declaration"));
      node = gw_project_add_function (self->facts.project, g_variant_get_string (parameter, NULL));
    }
  gw_history_commit (history);
  gw_project_page_reveal (GW_PAGE (self), node);
}

static void
gw_project_page_dispose (GObject *object)
{
  GwProjectPage *self = GW_PROJECT_PAGE (object);

  g_signal_handlers_disconnect_by_data (get_workspace (self), self);
  for (guint i = 0; i < N_SECTIONS; i++)
    g_clear_pointer (&self->lists[i], gw_settings_list_free);
  g_clear_pointer (&self->facts.templates, g_strfreev);
  g_clear_pointer (&self->facts.classes, g_hash_table_unref);
  G_OBJECT_CLASS (gw_project_page_parent_class)->dispose (object);
}

static void
gw_project_page_class_init (GwProjectPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_project_page_dispose;
  widget_class->grab_focus = gw_project_page_grab_focus;
  GW_PAGE_CLASS (klass)->query = gw_project_page_query;
  GW_PAGE_CLASS (klass)->reveal = gw_project_page_reveal;
  gtk_widget_class_install_action (widget_class, "project.add-variable", NULL, add_entry);
  gtk_widget_class_install_action (widget_class, "project.add-key", NULL, add_entry);
  gtk_widget_class_install_action (widget_class, "project.add-function", "s", add_entry);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-project-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GwProjectPage, viewport);
  gtk_widget_class_bind_template_child (widget_class, GwProjectPage, groups);
  for (guint i = 0; i < N_SECTIONS; i++)
    gtk_widget_class_bind_template_child_full (widget_class, sections[i].name, FALSE, 0);
}

static void
gw_project_page_init (GwProjectPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_settings_keep_row_in_view (self->viewport);
  self->problem_label = gw_problem_label_new ();
  gtk_widget_set_name (self->problem_label, "project-problem");
  gtk_box_prepend (self->groups, self->problem_label);
}

static GwSettingsList *
make_list (GwProjectPage *self, guint section)
{
  GtkListBox *box = GTK_LIST_BOX (gtk_widget_get_template_child (
      GTK_WIDGET (self), GW_TYPE_PROJECT_PAGE, sections[section].name));

  if (sections[section].when_empty != NULL)
    {
      GtkWidget *hint = gw_wrapping_label_new (_ (sections[section].when_empty), "dim-label");

      gtk_widget_add_css_class (hint, "settings-row");
      gtk_list_box_set_placeholder (box, hint);
    }
  return gw_settings_list_new (get_workspace (self), box, sections[section].name,
                               _ (sections[section].step));
}

GwPage *
gw_project_page_new (GwWorkspace *workspace, GwDocument *project)
{
  GwProjectPage *self =
      g_object_new (GW_TYPE_PROJECT_PAGE, "workspace", workspace, "document", project, NULL);

  self->facts.project = project;
  for (guint i = 0; i < N_SECTIONS; i++)
    self->lists[i] = make_list (self, i);
  g_signal_connect_swapped (workspace, "refreshed", G_CALLBACK (on_refreshed), self);
  g_signal_connect_swapped (workspace, "problems-changed", G_CALLBACK (on_problems_changed), self);
  g_signal_connect (self, "map", G_CALLBACK (on_mapped), NULL);
  survey (self);
  return GW_PAGE (self);
}
