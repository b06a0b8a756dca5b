#include "gw-script-breakpoints.h"

#include <glib/gi18n-lib.h>

#include "behaviour/gw-parts.h"
#include "behaviour/gw-program.h"
#include "kit/why/gw-debugger.h"
#include "project/gw-project.h"

#define GUTTER_KEY "gw-breakpoints"
#define CATEGORY_ON "breakpoint"
#define CATEGORY_OFF "breakpoint-off"

typedef struct
{
  guint id;
  GtkTextMark *mark; /* sticks to the line's first word */
  GtkTextMark *sign; /* is drawn, but only while it stands at a line's start */
} Marked;

typedef struct
{
  GwWorkspace *workspace;
  GwDebugger *debugger;
  GwDocument *document;
  GArray *marked;
  gboolean is_moving; /* them, after their marks */
} Gutter;

static Gutter *
get_gutter (GtkSourceView *view)
{
  return g_object_get_data (G_OBJECT (view), GUTTER_KEY);
}

static guint
get_line (GtkTextMark *mark)
{
  GtkTextIter place;

  gtk_text_buffer_get_iter_at_mark (gtk_text_mark_get_buffer (mark), &place, mark);
  return (guint) gtk_text_iter_get_line (&place) + 1;
}

static void
add_mark (Gutter *self, GtkTextBuffer *buffer, const GwBreakpoint *breakpoint)
{
  Marked marked = { breakpoint->id };
  GtkTextIter place;

  gtk_text_buffer_get_iter_at_line (buffer, &place, (int) gw_node_get_line (breakpoint->node) - 1);
  marked.sign = GTK_TEXT_MARK (gtk_source_buffer_create_source_mark (
      GTK_SOURCE_BUFFER (buffer), NULL, breakpoint->is_disabled ? CATEGORY_OFF : CATEGORY_ON,
      &place));
  while (!gtk_text_iter_ends_line (&place) && g_unichar_isspace (gtk_text_iter_get_char (&place)))
    gtk_text_iter_forward_char (&place);
  marked.mark =
      gtk_text_buffer_create_mark (buffer, NULL, &place, gtk_text_iter_ends_line (&place));
  g_array_append_val (self->marked, marked);
}

static void
mark_lines (GtkSourceView *view)
{
  Gutter *self = get_gutter (view);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  const GwBreakpoints *breakpoints = gw_debugger_get_breakpoints (self->debugger);

  if (self->is_moving)
    return;

  for (guint i = 0; i < self->marked->len; i++)
    {
      gtk_text_buffer_delete_mark (buffer, g_array_index (self->marked, Marked, i).mark);
      gtk_text_buffer_delete_mark (buffer, g_array_index (self->marked, Marked, i).sign);
    }
  g_array_set_size (self->marked, 0);
  for (guint i = 0; i < gw_breakpoints_get_n (breakpoints); i++)
    {
      const GwBreakpoint *breakpoint = gw_breakpoints_get (breakpoints, i);

      if (breakpoint->node != NULL && gw_node_get_document (breakpoint->node) == self->document)
        add_mark (self, buffer, breakpoint);
    }
}

static void
follow_marks (GtkSourceView *view)
{
  Gutter *self = get_gutter (view);
  const GwBreakpoints *breakpoints = gw_debugger_get_breakpoints (self->debugger);

  self->is_moving = TRUE;
  for (guint i = 0; i < self->marked->len; i++)
    {
      const Marked *marked = &g_array_index (self->marked, Marked, i);
      GwBreakpoint breakpoint = *gw_breakpoints_find (breakpoints, marked->id);
      GwNode *line = gw_document_get_line_node (self->document, get_line (marked->mark));
      GtkTextBuffer *buffer = gtk_text_mark_get_buffer (marked->mark);
      GtkTextIter start;

      gtk_text_buffer_get_iter_at_line (buffer, &start, (int) get_line (marked->mark) - 1);
      gtk_text_buffer_move_mark (buffer, marked->sign, &start);
      if (line != breakpoint.node)
        {
          breakpoint.node = line;
          gw_debugger_change_breakpoint (self->debugger, &breakpoint);
        }
    }
  self->is_moving = FALSE;
}

/* While it has errors, any line may turn out to. */
static gboolean
can_pause_at (Gutter *self, const GwNode *line)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  GwProgram *program = gw_program_compile (self->document, NULL, problems);
  gboolean can = program == NULL || gw_program_find_node (program, line) != NULL;

  g_clear_pointer (&program, gw_program_unref);
  return can;
}

void
gw_script_toggle_breakpoint (GtkSourceView *view, const GtkTextIter *place)
{
  Gutter *self = get_gutter (view);
  GwNode *line =
      gw_document_get_line_node (self->document, (guint) gtk_text_iter_get_line (place) + 1);

  gboolean is_set = gw_breakpoints_find_node (gw_debugger_get_breakpoints (self->debugger),
                                              GW_BREAK_ON_NODE, line) != NULL;

  if (!is_set && gw_document_is_library (self->document))
    gw_workspace_tell (self->workspace, _ ("Set the breakpoint where this shared script is used"));
  else if (!is_set && !can_pause_at (self, line))
    gw_workspace_tell (self->workspace, _ ("A script pauses only at a line that starts an action"));
  else
    gw_debugger_toggle_breakpoint (self->debugger, GW_BREAK_ON_NODE, line);
}

static void
on_gutter_clicked (GtkSourceView *view,
                   const GtkTextIter *place,
                   guint button,
                   GdkModifierType state,
                   int n_presses)
{
  if (button == GDK_BUTTON_PRIMARY)
    gw_script_toggle_breakpoint (view, place);
}

static void
add_category (GtkSourceView *view, const char *category)
{
  g_autoptr (GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new ();
  g_autofree char *path = g_strdup_printf ("/app/gridwit/script/%s.svg", category);
  g_autoptr (GdkPixbuf) icon = gdk_pixbuf_new_from_resource (path, NULL);

  if (icon != NULL)
    gtk_source_mark_attributes_set_pixbuf (attributes, icon);
  gtk_source_view_set_mark_attributes (view, category, attributes, 1);
}

static void
gutter_free (gpointer data)
{
  Gutter *self = data;

  g_array_unref (self->marked);
  g_free (self);
}

void
gw_script_show_breakpoints (GtkSourceView *view, GwWorkspace *workspace, GwDocument *document)
{
  Gutter gutter = { workspace, gw_workspace_get_debugger (workspace), document,
                    g_array_new (FALSE, FALSE, sizeof (Marked)) };

  g_object_set_data_full (G_OBJECT (view), GUTTER_KEY, g_memdup2 (&gutter, sizeof gutter),
                          gutter_free);
  add_category (view, CATEGORY_ON);
  add_category (view, CATEGORY_OFF);
  g_signal_connect (view, "line-mark-activated", G_CALLBACK (on_gutter_clicked), NULL);
  g_signal_connect_object (gutter.debugger, "breakpoints-changed", G_CALLBACK (mark_lines), view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), "changed",
                           G_CALLBACK (follow_marks), view, G_CONNECT_SWAPPED);
  mark_lines (view);
}

char *
gw_script_list_breakpoints (GtkSourceView *view)
{
  const GArray *marked = get_gutter (view)->marked;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < marked->len; i++)
    g_string_append_printf (text, "%u ", get_line (g_array_index (marked, Marked, i).sign));
  return g_string_free (text, FALSE);
}
