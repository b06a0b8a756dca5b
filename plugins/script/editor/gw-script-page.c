#include "gw-script-page.h"

#include <glib/gi18n-lib.h>

#include "gw-script-activity.h"
#include "gw-script-breakpoints.h"
#include "gw-script-buffer.h"
#include "gw-script-comment.h"
#include "gw-script-completion.h"
#include "gw-script-indenter.h"
#include "gw-script-name.h"
#include "gw-script-problems.h"
#include "gw-script-reference.h"
#include "gw-script-scroll.h"
#include "gw-script-search.h"
#include "gw-script-sharing.h"
#include "gw-script-view.h"
#include "gw-script-vocabulary.h"
#include "gw-script-watch.h"
#include "kit/gw-number-uses.h"
#include "kit/why/gw-chain-bar.h"
#include "kit/why/gw-why-card.h"

struct _GwScriptPage
{
  GwPage parent_instance;

  GtkTextBuffer *buffer;
  GwScope *scope;
  GPtrArray *names;

  GtkTextView *source_view;
  GwScriptSearch *search_bar;
  GwScriptProblems *problem_strip;
};

G_DEFINE_FINAL_TYPE (GwScriptPage, gw_script_page, GW_TYPE_PAGE)

static GtkTextIter
get_cursor (GwScriptPage *self)
{
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &cursor,
                                    gtk_text_buffer_get_insert (self->buffer));
  return cursor;
}

static void
go_to (GwScriptPage *self, const GtkTextIter *place)
{
  gtk_text_buffer_place_cursor (self->buffer, place);
  gw_script_scroll_to_cursor (self->source_view);
}

static void
update_status (GwScriptPage *self)
{
  GtkTextIter cursor = get_cursor (self);
  g_autofree char *status = g_strdup_printf (
      _ ("Line %d, column %u"), gtk_text_iter_get_line (&cursor) + 1,
      gtk_source_view_get_visual_column (GTK_SOURCE_VIEW (self->source_view), &cursor) + 1);

  gw_page_set_status (GW_PAGE (self), status);
}

static void
update_names (GwScriptPage *self)
{
  GwPage *page = GW_PAGE (self);
  g_autoptr (GwScope) scope = gw_document_make_scope (gw_page_get_document (page));

  gw_script_list_names (scope, self->names);
  gw_script_reference_show (GW_SCRIPT_REFERENCE (gw_page_get_panel (page, GW_PANEL_INSPECTOR)),
                            self->names);
  gw_script_watch_set_scope (GW_SCRIPT_WATCH (gw_page_get_panel (page, GW_PANEL_PALETTE)), scope);
  g_clear_pointer (&self->scope, gw_scope_free);
  self->scope = g_steal_pointer (&scope);
}

static void
on_name_picked (GwScriptPage *self, GwScriptName *name)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_selection_bounds (self->buffer, &start, &end);
  if (name->kind == GW_NAME_TEMPLATE)
    gw_script_name_append (name, self->buffer);
  else
    gw_script_name_insert (name, &start, &end);
  gw_script_scroll_to_cursor (self->source_view);
  gtk_widget_grab_focus (GTK_WIDGET (self->source_view));
}

static void
hide_completion (GwScriptPage *self)
{
  gtk_source_completion_hide (gtk_source_view_get_completion (GTK_SOURCE_VIEW (self->source_view)));
}

/* The cursor stays where it is, unless an undo would otherwise go unseen. */
static void
on_reloaded (GwScriptPage *self, const GtkTextIter *change)
{
  hide_completion (self);
  if (gtk_widget_is_focus (GTK_WIDGET (self->source_view)) &&
      !gw_script_is_in_sight (self->source_view, change))
    go_to (self, change);
}

static void
on_scrolled (GwScriptPage *self)
{
  if (self->buffer == NULL)
    return;

  GtkTextIter cursor = get_cursor (self);

  if (!gw_script_is_in_sight (self->source_view, &cursor))
    hide_completion (self);
}

static void
find (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_script_search_start (GW_SCRIPT_PAGE (data)->search_bar, FALSE);
}

static void
find_and_replace (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_script_search_start (GW_SCRIPT_PAGE (data)->search_bar, TRUE);
}

static void
find_next (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_script_search_move (GW_SCRIPT_PAGE (data)->search_bar, TRUE);
}

static void
find_previous (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_script_search_move (GW_SCRIPT_PAGE (data)->search_bar, FALSE);
}

static void
toggle_comment (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_script_toggle_comment (GW_SCRIPT_BUFFER (GW_SCRIPT_PAGE (data)->buffer));
}

static void
toggle_breakpoint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkTextIter cursor = get_cursor (GW_SCRIPT_PAGE (widget));

  gw_script_toggle_breakpoint (GTK_SOURCE_VIEW (GW_SCRIPT_PAGE (widget)->source_view), &cursor);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gw_script_search_stop (GW_SCRIPT_PAGE (widget)->search_bar);
}

static void
add_actions (GwScriptPage *self, GtkWidget *panel)
{
  static const GActionEntry entries[] = {
    { "find", find },
    { "find-and-replace", find_and_replace },
    { "find-next", find_next },
    { "find-previous", find_previous },
    { "toggle-comment", toggle_comment },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) share = gw_script_sharing_action_new (gw_page_get_workspace (GW_PAGE (self)),
                                                            gw_page_get_document (GW_PAGE (self)));

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (G_ACTION_MAP (actions), share);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "script", G_ACTION_GROUP (actions));
  gtk_widget_insert_action_group (panel, "script", G_ACTION_GROUP (actions));
}

static void
set_up_view (GwScriptPage *self, const char *text)
{
  GtkSourceView *view = GTK_SOURCE_VIEW (self->source_view);
  GtkSourceCompletion *completion = gtk_source_view_get_completion (view);
  g_autoptr (GtkSourceCompletionProvider) provider =
      gw_script_completion_new (gw_page_get_workspace (GW_PAGE (self)), self->names);
  g_autoptr (GtkSourceIndenter) indenter = gw_script_indenter_new ();

  gtk_text_view_set_buffer (self->source_view, self->buffer);
  gw_script_steady_scroll_bar (self->source_view);
  gtk_source_view_set_indenter (view, indenter);
  if (strstr (text, "\n\t") != NULL)
    g_object_set (view, "insert-spaces-instead-of-tabs", FALSE, "indent-width", -1, NULL);

  g_object_set (completion, "select-on-show", TRUE, "show-icons", FALSE, "page-size", 8, NULL);
  gtk_source_completion_add_provider (completion, provider);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)), "value-changed",
                           G_CALLBACK (on_scrolled), self, G_CONNECT_SWAPPED);
}

static void
gw_script_page_constructed (GObject *object)
{
  GwScriptPage *self = GW_SCRIPT_PAGE (object);
  GwPage *page = GW_PAGE (self);
  GwWorkspace *workspace = gw_page_get_workspace (page);
  GwDocument *document = gw_page_get_document (page);
  GtkSourceView *view = GTK_SOURCE_VIEW (self->source_view);
  GtkWidget *reference = gw_script_reference_new ();
  GtkBox *column = GTK_BOX (adw_bin_get_child (ADW_BIN (self)));

  G_OBJECT_CLASS (gw_script_page_parent_class)->constructed (object);

  self->buffer = GTK_TEXT_BUFFER (gw_script_buffer_new (workspace, document));
  set_up_view (self, gw_node_get (gw_document_get_root (document), NULL));
  gw_script_view_follow_history (GW_SCRIPT_VIEW (view), workspace);
  gw_script_search_set_view (self->search_bar, view);
  gw_script_problems_watch (self->problem_strip, workspace, document, view);
  gw_script_light_activity (view, workspace, document);
  gw_script_show_breakpoints (view, workspace, document);
  gw_text_view_offer_number_uses (self->source_view, workspace, document);
  gtk_box_prepend (column, gw_chain_bar_new (workspace, document));
  gtk_box_append (column, gw_why_card_new (workspace, document));
  add_actions (self, reference);
  gw_page_set_panel (page, GW_PANEL_INSPECTOR, reference);
  gw_page_set_panel (page, GW_PANEL_PALETTE, gw_script_watch_new (workspace, document));

  g_signal_connect_object (reference, "picked", G_CALLBACK (on_name_picked), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "reloaded", G_CALLBACK (on_reloaded), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "cursor-moved", G_CALLBACK (update_status), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "problems-changed", G_CALLBACK (update_names), self,
                           G_CONNECT_SWAPPED);
  update_names (self);
  update_status (self);
}

static gboolean
gw_script_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GW_SCRIPT_PAGE (widget)->source_view));
}

static void
gw_script_page_reveal (GwPage *page, GwNode *node)
{
  GwScriptPage *self = GW_SCRIPT_PAGE (page);
  GtkTextIter place;

  gtk_text_buffer_get_iter_at_line (self->buffer, &place, (int) gw_node_get_line (node) - 1);
  while (!gtk_text_iter_ends_line (&place) && g_unichar_isspace (gtk_text_iter_get_char (&place)))
    gtk_text_iter_forward_char (&place);
  go_to (self, &place);
}

/* "gutter:LINE", where a click sets a breakpoint. */
static GtkWidget *
gw_script_page_locate (GwPage *page, const char *name, graphene_rect_t *bounds)
{
  GwScriptPage *self = GW_SCRIPT_PAGE (page);
  GtkTextIter place;
  GdkRectangle line;

  if (!g_str_has_prefix (name, "gutter:"))
    return NULL;

  gtk_text_buffer_get_iter_at_line (
      self->buffer, &place, (int) g_ascii_strtoll (name + strlen ("gutter:"), NULL, 10) - 1);
  gtk_text_view_get_iter_location (self->source_view, &place, &line);
  gtk_text_view_buffer_to_window_coords (self->source_view, GTK_TEXT_WINDOW_WIDGET, 0, line.y,
                                         &line.x, &line.y);
  graphene_rect_init (bounds, (float) (line.x - line.height), (float) line.y, (float) line.height,
                      (float) line.height);
  return GTK_WIDGET (self->source_view);
}

static char *
gw_script_page_query (GwPage *page, const char *name)
{
  GwScriptPage *self = GW_SCRIPT_PAGE (page);
  GtkTextIter cursor = get_cursor (self);
  GtkTextIter start, end;

  gtk_text_buffer_get_selection_bounds (self->buffer, &start, &end);
  if (g_str_equal (name, "cursor"))
    return g_strdup_printf ("%d:%d", gtk_text_iter_get_line (&cursor) + 1,
                            gtk_text_iter_get_line_offset (&cursor) + 1);
  if (g_str_equal (name, "selection"))
    return gtk_text_iter_get_text (&start, &end);
  if (g_str_equal (name, "breakpoint-lines"))
    return gw_script_list_breakpoints (GTK_SOURCE_VIEW (self->source_view));
  if (g_str_equal (name, "lit-lines"))
    return gw_script_list_lit_lines (GTK_SOURCE_VIEW (self->source_view));
  return g_str_equal (name, "problem-marks") ? gw_script_problems_describe (self->problem_strip)
                                             : NULL;
}

static void
gw_script_page_dispose (GObject *object)
{
  GwScriptPage *self = GW_SCRIPT_PAGE (object);

  g_signal_handlers_disconnect_by_data (gw_page_get_workspace (GW_PAGE (self)), self);
  if (self->buffer != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->buffer, self);
      gw_script_watch_set_scope (
          GW_SCRIPT_WATCH (gw_page_get_panel (GW_PAGE (self), GW_PANEL_PALETTE)), NULL);
    }
  g_clear_pointer (&self->scope, gw_scope_free);
  g_clear_object (&self->buffer);
  g_clear_pointer (&self->names, g_ptr_array_unref);

  G_OBJECT_CLASS (gw_script_page_parent_class)->dispose (object);
}

static void
gw_script_page_class_init (GwScriptPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GwPageClass *page_class = GW_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = gw_script_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = gw_script_page_dispose;
  widget_class->grab_focus = gw_script_page_grab_focus;
  page_class->inspector_height = 470;
  page_class->reveal = gw_script_page_reveal;
  page_class->locate = gw_script_page_locate;
  page_class->query = gw_script_page_query;

  gtk_widget_class_install_action (widget_class, "page.toggle-breakpoint", NULL, toggle_breakpoint);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "script.find",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_h, GDK_CONTROL_MASK,
                                       "script.find-and-replace", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_g, GDK_CONTROL_MASK,
                                       "script.find-next", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_g, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "script.find-previous", NULL);

  g_type_ensure (GW_TYPE_SCRIPT_PROBLEMS);
  g_type_ensure (GW_TYPE_SCRIPT_SEARCH);
  g_type_ensure (GW_TYPE_SCRIPT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/script/gw-script-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GwScriptPage, source_view);
  gtk_widget_class_bind_template_child (widget_class, GwScriptPage, search_bar);
  gtk_widget_class_bind_template_child (widget_class, GwScriptPage, problem_strip);
}

static void
gw_script_page_init (GwScriptPage *self)
{
  self->names = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GwPage *
gw_script_page_new (GwWorkspace *workspace, GwDocument *document)
{
  return g_object_new (GW_TYPE_SCRIPT_PAGE, "workspace", workspace, "document", document, NULL);
}
