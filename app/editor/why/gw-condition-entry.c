#include "gw-condition-entry.h"

#include <glib/gi18n-lib.h>

#include "behaviour/gw-program.h"
#include "kit/forms/gw-completion.h"
#include "kit/gw-labels.h"
#include "kit/why/gw-debugger.h"
#include "project/gw-name-uses.h"

struct _GwConditionEntry
{
  GtkBox parent_instance;

  GwWorkspace *workspace;
  GwProjectList *files;
  GwNode *node;
  GtkWidget *entry;
  GtkWidget *problem_label;
  GwCompletion *completion;
  gboolean is_wrong;
};

static guint entered_signal;

G_DEFINE_FINAL_TYPE (GwConditionEntry, gw_condition_entry, GTK_TYPE_BOX)

static gboolean
is_behaviour (GwDocument *document)
{
  return document != NULL && gw_document_classify (document) == GW_FILE_BEHAVIOUR &&
         gw_document_get_description (document) != NULL;
}

static void
add_behaviour (GPtrArray *behaviours, GwDocument *document)
{
  if (is_behaviour (document) && !g_ptr_array_find (behaviours, document, NULL))
    g_ptr_array_add (behaviours, document);
}

/* All the project's, the likeliest first. */
static GPtrArray *
list_behaviours (GwConditionEntry *self)
{
  GwContext *context = gw_workspace_get_context (self->workspace);
  GwAgent *agent = gw_workspace_get_watched_agent (self->workspace);
  GwNode *selected = gw_workspace_get_selected (self->workspace);
  g_auto (GStrv) paths = gw_project_list_get_paths (self->files, GW_FILE_BEHAVIOUR);
  GPtrArray *behaviours = g_ptr_array_new ();

  if (self->node != NULL)
    add_behaviour (behaviours, gw_node_get_document (self->node));
  if (agent != NULL)
    add_behaviour (behaviours, gw_document_get_original (gw_program_get_document (
                                   gw_instance_get_program (gw_agent_get_instance (agent)))));
  if (selected != NULL)
    add_behaviour (behaviours, gw_node_get_document (selected));
  for (guint i = 0; paths[i] != NULL; i++)
    add_behaviour (behaviours, gw_context_find_document (context, paths[i]));
  for (guint i = 0; paths[i] != NULL; i++)
    add_behaviour (behaviours, gw_context_open (context, paths[i], NULL));
  return behaviours;
}

/* An agent that it suits may be yet to spawn, so any behaviour's names will do. */
static gboolean
check (GwConditionEntry *self, const char *text, GError **error)
{
  static const GwVariable wanted = { NULL, { GW_TYPE_BOOLEAN } };
  GwWorld *world = gw_workspace_get_world (self->workspace);
  g_autoptr (GPtrArray) behaviours = NULL;
  g_autoptr (GError) first = NULL;

  if (world != NULL && gw_breakpoint_check (world, 0, text, NULL))
    return TRUE;

  behaviours = list_behaviours (self);
  for (guint i = 0; i < behaviours->len; i++)
    {
      g_autoptr (GwScope) scope = gw_document_make_agent_scope (behaviours->pdata[i]);
      g_autoptr (GwExpr) expr =
          gw_expr_compile (scope, text, GW_SYNTAX_VALUE, &wanted, i == 0 ? &first : NULL);

      if (expr != NULL)
        return TRUE;
    }
  g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                       first != NULL ? first->message : _ ("the project has no behaviours"));
  return FALSE;
}

static void
show_problem (GwConditionEntry *self, GwSeverity severity, const char *message)
{
  gw_problem_label_set (self->problem_label, severity, message);
  gtk_widget_set_tooltip_text (self->problem_label, message);
  gw_widget_mark_problem (self->entry, severity, message != NULL);
}

static char *
get_text (GwConditionEntry *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry))));
}

static void
on_changed (GwConditionEntry *self)
{
  g_autofree char *text = get_text (self);
  g_autoptr (GError) error = NULL;

  self->is_wrong = *text != '\0' && !check (self, text, &error);
  show_problem (self, GW_SEVERITY_ERROR, error != NULL ? error->message : NULL);
}

void
gw_condition_entry_finish (GwConditionEntry *self)
{
  g_autofree char *text = get_text (self);

  on_changed (self);
  if (self->is_wrong)
    gtk_widget_error_bell (self->entry);
  else
    g_signal_emit (self, entered_signal, 0, text);
}

void
gw_condition_entry_warn (GwConditionEntry *self, const char *warning)
{
  if (!self->is_wrong)
    show_problem (self, GW_SEVERITY_WARNING, warning);
}

static void
choose_names (GwConditionEntry *self)
{
  static const GwAttributeSpec condition = { "", NULL, GW_ATTRIBUTE_CONDITION };
  g_autoptr (GPtrArray) behaviours = list_behaviours (self);

  if (behaviours->len > 0)
    gw_completion_set_site (
        self->completion,
        &(GwSite){ self->workspace, gw_document_get_root (behaviours->pdata[0]), &condition },
        NULL);
}

GtkEditable *
gw_condition_entry_get_editable (GwConditionEntry *self)
{
  return GTK_EDITABLE (self->entry);
}

static void
gw_condition_entry_finalize (GObject *object)
{
  g_object_unref (GW_CONDITION_ENTRY (object)->workspace);

  G_OBJECT_CLASS (gw_condition_entry_parent_class)->finalize (object);
}

static void
gw_condition_entry_class_init (GwConditionEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_condition_entry_finalize;
  entered_signal = g_signal_new ("entered", GW_TYPE_CONDITION_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
gw_condition_entry_init (GwConditionEntry *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 30, "max-length", 1000, "valign",
                              GTK_ALIGN_CENTER, NULL);
  self->problem_label = gw_problem_label_new ();
  g_object_set (self->problem_label, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand",
                TRUE, NULL);
  gtk_box_append (GTK_BOX (self), self->entry);
  gtk_box_append (GTK_BOX (self), self->problem_label);
  gtk_widget_add_css_class (GTK_WIDGET (self), "condition-entry");

  self->completion = gw_completion_attach (self->entry);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (choose_names), self);
  gtk_widget_add_controller (self->entry, focus);
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (gw_condition_entry_finish), self);
}

GtkWidget *
gw_condition_entry_new (GwWorkspace *workspace,
                        GwProjectList *files,
                        GwNode *node,
                        const char *name,
                        const char *placeholder)
{
  GwConditionEntry *self =
      g_object_new (GW_TYPE_CONDITION_ENTRY, "spacing", 8, "hexpand", TRUE, NULL);
  g_autofree char *problem_name = g_strconcat (name, "-problem", NULL);

  self->workspace = g_object_ref (workspace);
  self->files = files;
  self->node = node;
  g_object_set (self->entry, "name", name, "placeholder-text", placeholder, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  placeholder, -1);
  gtk_widget_set_name (self->problem_label, problem_name);
  return GTK_WIDGET (self);
}
