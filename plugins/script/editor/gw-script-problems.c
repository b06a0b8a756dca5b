#include "gw-script-problems.h"

#include <glib/gi18n-lib.h>

#include "kit/gw-late-edits.h"
#include "project/gw-project.h"

#define MESSAGE_KEY "gw-message"
#define MAX_MARKS 200

/* The gravest first. */
typedef enum
{
  KIND_FAULT,
  KIND_ERROR,
  KIND_WARNING,
  N_KINDS,
} Kind;

/* Colours that can be seen on light and on dark. */
static const struct
{
  const char *name;
  const char *icon_name;
  const char *css_class;
  GdkRGBA colour;
} kinds[N_KINDS] = {
  { "fault", "media-playback-pause-symbolic", "error", { 0.93F, 0.2F, 0.23F, 1 } },
  { "error", "dialog-error-symbolic", "error", { 0.93F, 0.2F, 0.23F, 1 } },
  { "warning", "dialog-warning-symbolic", "warning", { 0.9F, 0.65F, 0.04F, 1 } },
};

struct _GwScriptProblems
{
  AdwBin parent_instance;

  GwWorkspace *workspace;
  GwDocument *document;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkTextTag *tags[N_KINDS];
  GPtrArray *marks[N_KINDS]; /* they move with the text */
  guint n_faults;            /* of all files, when last marked */

  GtkImage *problem_icon;
  GtkLabel *problem_message;
};

G_DEFINE_FINAL_TYPE (GwScriptProblems, gw_script_problems, ADW_TYPE_BIN)

static int
get_line (GwScriptProblems *self, GtkTextMark *mark)
{
  GtkTextIter place;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &place, mark);
  return gtk_text_iter_get_line (&place);
}

/* The gravest on that line or, for -1, anywhere. `kind` may be NULL. */
static GtkTextMark *
find_mark (GwScriptProblems *self, int line, Kind *kind)
{
  for (Kind k = 0; k < N_KINDS; k++)
    for (guint i = 0; i < self->marks[k]->len; i++)
      if (line < 0 || get_line (self, self->marks[k]->pdata[i]) == line)
        {
          if (kind != NULL)
            *kind = k;
          return self->marks[k]->pdata[i];
        }
  return NULL;
}

static GtkTextMark *
find_shown_mark (GwScriptProblems *self, Kind *kind)
{
  GtkTextMark *mark =
      find_mark (self, get_line (self, gtk_text_buffer_get_insert (self->buffer)), kind);

  return mark != NULL ? mark : find_mark (self, -1, kind);
}

static void
update_strip (GwScriptProblems *self)
{
  Kind kind;
  GtkTextMark *mark = find_shown_mark (self, &kind);
  g_autofree char *text = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), mark != NULL);
  if (mark == NULL)
    return;

  text = g_strdup_printf (kind == KIND_FAULT ? _ ("Stopped at line %d: %s") : _ ("Line %d: %s"),
                          get_line (self, mark) + 1,
                          (const char *) g_object_get_data (G_OBJECT (mark), MESSAGE_KEY));
  gtk_label_set_text (self->problem_message, text);
  gtk_image_set_from_icon_name (self->problem_icon, kinds[kind].icon_name);
  gtk_widget_set_css_classes (GTK_WIDGET (self->problem_icon),
                              (const char *[]){ kinds[kind].css_class, NULL });
}

/* The first name that the message quotes and the line holds, or else the line without its margins.
 */
static void
find_culprit (const char *line, const char *message, int *start, int *end)
{
  g_autoptr (GRegex) quotes = g_regex_new ("(?<=[“'])[\\w.]+(?=[”'])", 0, 0, NULL);
  g_autoptr (GMatchInfo) quote = NULL;

  for (g_regex_match (quotes, message, 0, &quote); g_match_info_matches (quote);
       g_match_info_next (quote, NULL))
    {
      g_autofree char *name = g_match_info_fetch (quote, 0);
      g_autofree char *pattern = g_strdup_printf ("\\b\\Q%s\\E\\b", name);
      g_autoptr (GRegex) word = g_regex_new (pattern, 0, 0, NULL);
      g_autoptr (GMatchInfo) match = NULL;

      if (word != NULL && g_regex_match (word, line, 0, &match) &&
          g_match_info_fetch_pos (match, 0, start, end))
        return;
    }

  *start = (int) strspn (line, " \t");
  for (*end = (int) strlen (line); *end > *start && g_ascii_isspace (line[*end - 1]);)
    --*end;
}

static void
add_mark (GwScriptProblems *self, Kind kind, const GwProblem *problem)
{
  g_autofree char *folder = g_strconcat (
      gw_context_get_project_folder (gw_document_get_context (self->document)), "/", NULL);
  g_autoptr (GString) shortened = g_string_new (problem->message);
  g_autofree char *text = NULL;
  GtkSourceMark *mark;
  GtkTextIter start, end;
  char *message;
  int from, to;

  if (self->marks[kind]->len == MAX_MARKS ||
      !g_str_equal (problem->path, gw_document_get_path (self->document)))
    return;

  g_string_replace (shortened, folder, "", 0);
  message = g_utf8_make_valid (shortened->str, -1);

  gtk_text_buffer_get_iter_at_line (self->buffer, &start, (int) MAX (problem->line, 1) - 1);
  gtk_text_iter_set_line_offset (&start, 0);
  mark = gtk_source_buffer_create_source_mark (GTK_SOURCE_BUFFER (self->buffer), NULL,
                                               kinds[kind].name, &start);
  g_object_set_data_full (G_OBJECT (mark), MESSAGE_KEY, message, g_free);
  g_ptr_array_add (self->marks[kind], mark);

  end = start;
  gtk_text_iter_forward_line (&end);
  text = gtk_text_iter_get_slice (&start, &end);
  find_culprit (text, message, &from, &to);
  gtk_text_buffer_get_iter_at_line_index (self->buffer, &end, gtk_text_iter_get_line (&start), to);
  gtk_text_buffer_get_iter_at_line_index (self->buffer, &start, gtk_text_iter_get_line (&end),
                                          from);
  gtk_text_buffer_apply_tag (self->buffer, self->tags[kind], &start, &end);
}

static void
clear_marks (GwScriptProblems *self, Kind kind)
{
  GtkTextIter start, end;

  for (guint i = 0; i < self->marks[kind]->len; i++)
    gtk_text_buffer_delete_mark (self->buffer, self->marks[kind]->pdata[i]);
  g_ptr_array_set_size (self->marks[kind], 0);
  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, self->tags[kind], &start, &end);
}

static void
mark_problems (GwScriptProblems *self)
{
  const GwProblems *problems = gw_workspace_get_problems (self->workspace);

  clear_marks (self, KIND_ERROR);
  clear_marks (self, KIND_WARNING);
  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      const GwProblem *problem = gw_problems_get (problems, i);

      add_mark (self, problem->severity == GW_SEVERITY_ERROR ? KIND_ERROR : KIND_WARNING, problem);
    }
  update_strip (self);
}

/* Their lines are those of the text that was played, so an edit drops them. */
static void
mark_faults (GwScriptProblems *self)
{
  GwWorld *world = gw_workspace_has_late_edits (self->workspace, self->document)
                       ? NULL
                       : gw_workspace_get_world (self->workspace);
  g_autoptr (GwProblems) faults = gw_problems_new ();

  for (GwObjectId object = 0;
       world != NULL && (object = gw_world_get_next_object (world, object)) != 0;)
    if (gw_world_get_agent (world, object) != NULL)
      gw_problems_add_fault (faults, gw_world_get_agent (world, object));
  if (gw_problems_get_length (faults) == self->n_faults)
    return;

  self->n_faults = gw_problems_get_length (faults);
  clear_marks (self, KIND_FAULT);
  for (guint i = 0; i < self->n_faults; i++)
    add_mark (self, KIND_FAULT, gw_problems_get (faults, i));
  update_strip (self);
}

static char *
get_mark_tooltip (GtkSourceMarkAttributes *attributes, GtkSourceMark *mark)
{
  return g_strdup (g_object_get_data (G_OBJECT (mark), MESSAGE_KEY));
}

static gboolean
on_query_tooltip (GwScriptProblems *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  GtkTextMark *mark = NULL;
  GtkTextIter place;

  gtk_text_view_window_to_buffer_coords (self->view, GTK_TEXT_WINDOW_WIDGET, x, y, &x, &y);
  if (!by_keyboard && gtk_text_view_get_iter_at_location (self->view, &place, x, y))
    mark = find_mark (self, gtk_text_iter_get_line (&place), NULL);
  if (mark != NULL)
    gtk_tooltip_set_text (tooltip, g_object_get_data (G_OBJECT (mark), MESSAGE_KEY));
  return mark != NULL;
}

static void
go_to_problem (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwScriptProblems *self = GW_SCRIPT_PROBLEMS (widget);
  GtkTextMark *mark = find_shown_mark (self, NULL);

  if (mark != NULL)
    gw_workspace_reveal (self->workspace,
                         gw_document_get_line_node (self->document, get_line (self, mark) + 1),
                         FALSE);
}

static void
add_kind (GwScriptProblems *self, Kind kind)
{
  g_autoptr (GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new ();
  g_autofree char *path = g_strdup_printf ("/app/gridwit/script/%s.svg", kinds[kind].name);
  g_autoptr (GdkPixbuf) icon = gdk_pixbuf_new_from_resource (path, NULL);
  GdkRGBA tint = kinds[kind].colour;

  tint.alpha = 0.18F;
  if (kind == KIND_FAULT)
    gtk_source_mark_attributes_set_background (attributes, &tint);
  if (icon != NULL)
    gtk_source_mark_attributes_set_pixbuf (attributes, icon);
  g_signal_connect (attributes, "query-tooltip-text", G_CALLBACK (get_mark_tooltip), NULL);
  gtk_source_view_set_mark_attributes (GTK_SOURCE_VIEW (self->view), kinds[kind].name, attributes,
                                       N_KINDS - (int) kind);
  self->tags[kind] =
      gtk_text_buffer_create_tag (self->buffer, NULL, "underline", PANGO_UNDERLINE_ERROR,
                                  "underline-rgba", &kinds[kind].colour, NULL);
}

void
gw_script_problems_watch (GwScriptProblems *self,
                          GwWorkspace *workspace,
                          GwDocument *document,
                          GtkSourceView *view)
{
  self->workspace = workspace;
  self->document = document;
  self->view = GTK_TEXT_VIEW (view);
  self->buffer = gtk_text_view_get_buffer (self->view);
  for (Kind kind = 0; kind < N_KINDS; kind++)
    add_kind (self, kind);

  gtk_widget_set_has_tooltip (GTK_WIDGET (view), TRUE);
  g_signal_connect_object (view, "query-tooltip", G_CALLBACK (on_query_tooltip), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "cursor-moved", G_CALLBACK (update_strip), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "problems-changed", G_CALLBACK (mark_problems), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (mark_faults), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "preview-changed", G_CALLBACK (mark_faults), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_workspace_get_preview (workspace), "faulted",
                           G_CALLBACK (mark_faults), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_workspace_get_preview (workspace), "seeked", G_CALLBACK (mark_faults),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_workspace_get_preview (workspace), "edition-changed",
                           G_CALLBACK (mark_faults), self, G_CONNECT_SWAPPED);
  mark_problems (self);
  mark_faults (self);
}

char *
gw_script_problems_describe (GwScriptProblems *self)
{
  GString *text = g_string_new (NULL);

  for (Kind kind = 0; kind < N_KINDS; kind++)
    for (guint i = 0; i < self->marks[kind]->len; i++)
      {
        g_autofree char *underlined = NULL;
        GtkTextIter start, end;

        gtk_text_buffer_get_iter_at_mark (self->buffer, &start, self->marks[kind]->pdata[i]);
        if (!gtk_text_iter_has_tag (&start, self->tags[kind]))
          gtk_text_iter_forward_to_tag_toggle (&start, self->tags[kind]);
        end = start;
        gtk_text_iter_forward_to_tag_toggle (&end, self->tags[kind]);
        underlined = gtk_text_iter_get_text (&start, &end);
        g_string_append_printf (text, "%d %s %s\n",
                                get_line (self, self->marks[kind]->pdata[i]) + 1, kinds[kind].name,
                                underlined);
      }
  return g_string_free (text, FALSE);
}

static void
gw_script_problems_finalize (GObject *object)
{
  for (Kind kind = 0; kind < N_KINDS; kind++)
    g_ptr_array_unref (GW_SCRIPT_PROBLEMS (object)->marks[kind]);

  G_OBJECT_CLASS (gw_script_problems_parent_class)->finalize (object);
}

static void
gw_script_problems_class_init (GwScriptProblemsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_script_problems_finalize;

  gtk_widget_class_install_action (widget_class, "problem.go-to", NULL, go_to_problem);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/script/gw-script-problems.ui");
  gtk_widget_class_bind_template_child (widget_class, GwScriptProblems, problem_icon);
  gtk_widget_class_bind_template_child (widget_class, GwScriptProblems, problem_message);
}

static void
gw_script_problems_init (GwScriptProblems *self)
{
  for (Kind kind = 0; kind < N_KINDS; kind++)
    self->marks[kind] = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
