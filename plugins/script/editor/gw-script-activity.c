#include "gw-script-activity.h"

#include "behaviour/gw-library.h"
#include "behaviour/gw-program.h"
#include "kit/gw-late-edits.h"
#include "kit/why/gw-stepper.h"
#include "project/gw-project.h"
#include "world/gw-world-tools.h"

#define ACTIVITY_KEY "gw-activity"
#define CATEGORY "active"

typedef struct
{
  GwWorkspace *workspace;
  GwDocument *document;
  GArray *lines;
} Activity;

static gboolean
runs_script (GwAgent *agent, GwDocument *document)
{
  return agent != NULL &&
         (gw_document_is_library (document) ||
          gw_program_uses (gw_instance_get_program (gw_agent_get_instance (agent)), document));
}

GwAgent *
gw_script_find_agent (GwWorkspace *workspace, GwDocument *document)
{
  GwWorld *world = gw_workspace_get_world (workspace);
  GwAgent *watched = gw_workspace_get_watched_agent (workspace);

  if (runs_script (watched, document))
    return watched;
  for (GwObjectId object = 0;
       world != NULL && (object = gw_world_get_next_object (world, object)) != 0;)
    if (runs_script (gw_world_get_agent (world, object), document))
      return gw_world_get_agent (world, object);
  return NULL;
}

static Activity *
get_activity (GtkSourceView *view)
{
  return g_object_get_data (G_OBJECT (view), ACTIVITY_KEY);
}

/* 0 if no line starts the definition of that global function. */
static guint
find_definition (const GwDocument *document, const char *name)
{
  const char *text = gw_node_get (gw_document_get_root (document), NULL);
  g_autofree char *pattern = g_strdup_printf ("^\\h*function\\h+\\Q%s\\E\\h*\\(", name);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  guint line = 1;
  int start;

  if (!g_regex_match (regex, text, 0, &match) || !g_match_info_fetch_pos (match, 0, &start, NULL))
    return 0;
  for (int i = 0; i < start; i++)
    line += text[i] == '\n';
  return line;
}

static void
add_line (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer data)
{
  Activity *activity = data;
  const GwFunction *action = task != NULL ? gw_task_get_action (task) : NULL;
  guint line = 0;

  if (gw_document_get_original (gw_node_get_document (part->node)) == activity->document)
    line = gw_node_get_line (part->node);
  else if (action != NULL && gw_document_is_library (activity->document))
    line = find_definition (activity->document, action->name);
  if (line > 0)
    g_array_append_val (activity->lines, line);
}

static void
add_step_line (gpointer node, gpointer data)
{
  Activity *activity = data;
  guint line = gw_node_get_line (node);

  if (gw_node_get_document (node) == activity->document)
    g_array_append_val (activity->lines, line);
}

static void
mark_lines (GtkTextBuffer *buffer, const GArray *lines)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_source_buffer_remove_source_marks (GTK_SOURCE_BUFFER (buffer), &start, &end, CATEGORY);
  for (guint i = 0; i < lines->len; i++)
    {
      gtk_text_buffer_get_iter_at_line (buffer, &start, (int) g_array_index (lines, guint, i) - 1);
      gtk_source_buffer_create_source_mark (GTK_SOURCE_BUFFER (buffer), NULL, CATEGORY, &start);
    }
}

static void
update (GtkSourceView *view)
{
  Activity *activity = get_activity (view);
  GwAgent *agent = gw_script_find_agent (activity->workspace, activity->document);
  const GwTickStep *step = gw_stepper_get_step (gw_workspace_get_stepper (activity->workspace));
  g_autoptr (GArray) before = activity->lines;

  /* After an edit the world's lines are no longer the text's. */
  activity->lines = g_array_new (FALSE, FALSE, sizeof (guint));
  if (agent != NULL && gw_agent_get_fault (agent) == NULL &&
      !gw_workspace_has_late_edits (activity->workspace, activity->document))
    {
      if (step != NULL)
        g_ptr_array_foreach (step->active, add_step_line, activity);
      else
        gw_agent_list_active (agent, add_line, activity);
    }

  if (before->len != activity->lines->len ||
      (before->len > 0 &&
       memcmp (before->data, activity->lines->data, before->len * sizeof (guint)) != 0))
    mark_lines (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), activity->lines);
}

static void
activity_free (gpointer data)
{
  Activity *activity = data;

  g_array_unref (activity->lines);
  g_free (activity);
}

void
gw_script_light_activity (GtkSourceView *view, GwWorkspace *workspace, GwDocument *document)
{
  g_autoptr (GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new ();
  g_autoptr (GdkPixbuf) icon =
      gdk_pixbuf_new_from_resource ("/app/gridwit/script/active.svg", NULL);
  Activity activity = { workspace, document, .lines = g_array_new (FALSE, FALSE, sizeof (guint)) };

  gtk_source_mark_attributes_set_background (attributes, &(GdkRGBA){ 0.18F, 0.76F, 0.49F, 0.25F });
  if (icon != NULL)
    gtk_source_mark_attributes_set_pixbuf (attributes, icon);
  gtk_source_view_set_mark_attributes (view, CATEGORY, attributes, 0);
  g_object_set_data_full (G_OBJECT (view), ACTIVITY_KEY, g_memdup2 (&activity, sizeof activity),
                          activity_free);
  g_signal_connect_object (workspace, "preview-changed", G_CALLBACK (update), view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (update), view, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "ticked", G_CALLBACK (update), view, G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_workspace_get_stepper (workspace), "changed", G_CALLBACK (update),
                           view, G_CONNECT_SWAPPED);
  update (view);
}

char *
gw_script_list_lit_lines (GtkSourceView *view)
{
  const GArray *lines = get_activity (view)->lines;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    g_string_append_printf (text, "%u ", g_array_index (lines, guint, i));
  return g_string_free (text, FALSE);
}
