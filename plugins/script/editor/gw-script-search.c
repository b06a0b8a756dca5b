#include "gw-script-search.h"

#include <glib/gi18n-lib.h>

#include "gw-script-buffer.h"
#include "gw-script-scroll.h"
#include "kit/gw-widgets.h"

struct _GwScriptSearch
{
  AdwBin parent_instance;

  GtkTextView *view;
  GtkSourceSearchContext *context;

  GtkEditable *search_entry;
  GtkLabel *match_count;
  GtkToggleButton *replace_toggle;
  GtkEditable *replace_entry;
};

G_DEFINE_FINAL_TYPE (GwScriptSearch, gw_script_search, ADW_TYPE_BIN)

static GtkTextBuffer *
get_buffer (GwScriptSearch *self)
{
  return GTK_TEXT_BUFFER (gtk_source_search_context_get_buffer (self->context));
}

static void
update_count (GwScriptSearch *self)
{
  int count = gtk_source_search_context_get_occurrences_count (self->context);
  gboolean is_searching = *gtk_editable_get_text (self->search_entry) != '\0';
  g_autofree char *text = NULL;
  GtkTextIter start, end;
  int position;

  gtk_text_buffer_get_selection_bounds (get_buffer (self), &start, &end);
  position = gtk_source_search_context_get_occurrence_position (self->context, &start, &end);
  if (is_searching && count >= 0)
    /* Translators: which match of a search is selected, and how many there are. */
    text = g_strdup_printf (_ ("%d of %d"), MAX (position, 0), count);
  gtk_label_set_text (self->match_count, text != NULL ? text : "");

  gw_widget_set_css_class (GTK_WIDGET (self->search_entry), "error", is_searching && count == 0);

  /* A button that is switched off would take the focus, and Escape with it, out of the bar. */
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (count == 0 && GTK_IS_BUTTON (focus) && gtk_widget_is_ancestor (focus, GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->search_entry));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "search.replace", is_searching && count != 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "search.replace-all",
                                 is_searching && count != 0);
}

static void
select_match (GwScriptSearch *self, const GtkTextIter *from, gboolean forwards)
{
  GtkTextBuffer *buffer = get_buffer (self);
  GtkTextIter start, end;

  if (forwards ? gtk_source_search_context_forward (self->context, from, &start, &end, NULL)
               : gtk_source_search_context_backward (self->context, from, &start, &end, NULL))
    {
      gtk_text_buffer_select_range (buffer, &start, &end);
      gw_script_scroll_to_cursor (self->view);
    }
  update_count (self);
}

static void
on_text_changed (GwScriptSearch *self)
{
  GtkTextIter start;

  gtk_source_search_settings_set_search_text (
      gtk_source_search_context_get_settings (self->context),
      gtk_editable_get_text (self->search_entry));
  gtk_text_buffer_get_selection_bounds (get_buffer (self), &start, NULL);
  select_match (self, &start, TRUE);
}

void
gw_script_search_move (GwScriptSearch *self, gboolean forwards)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_selection_bounds (get_buffer (self), &start, &end);
  select_match (self, forwards ? &end : &start, forwards);
}

void
gw_script_search_start (GwScriptSearch *self, gboolean with_replace)
{
  GtkTextIter start, end;

  if (gtk_text_buffer_get_selection_bounds (get_buffer (self), &start, &end) &&
      gtk_text_iter_get_line (&start) == gtk_text_iter_get_line (&end))
    {
      g_autofree char *selected = gtk_text_iter_get_text (&start, &end);

      gtk_editable_set_text (self->search_entry, selected);
    }

  gtk_source_search_context_set_highlight (self->context, TRUE);
  gtk_toggle_button_set_active (self->replace_toggle, with_replace);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->search_entry));
  gtk_editable_select_region (self->search_entry, 0, -1);
  update_count (self);
}

gboolean
gw_script_search_stop (GwScriptSearch *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return FALSE;

  gtk_source_search_context_set_highlight (self->context, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  return TRUE;
}

static void
on_next (GwScriptSearch *self)
{
  gw_script_search_move (self, TRUE);
}

/* With no match at the cursor it only finds one, so that nothing is replaced unseen. The match need
 * not be selected: under X11, selecting in an entry takes the text's selection away. */
static void
on_replace (GwScriptSearch *self)
{
  GtkTextIter cursor, start, end;

  gtk_text_buffer_get_selection_bounds (get_buffer (self), &cursor, NULL);
  if (!gtk_source_search_context_forward (self->context, &cursor, &start, &end, NULL) ||
      !gtk_text_iter_equal (&start, &cursor))
    {
      on_next (self);
      return;
    }

  gtk_text_buffer_begin_user_action (get_buffer (self));
  gw_script_buffer_name_step (GW_SCRIPT_BUFFER (get_buffer (self)), _ ("Replace"));
  gtk_source_search_context_replace (self->context, &start, &end,
                                     gtk_editable_get_text (self->replace_entry), -1, NULL);
  gtk_text_buffer_end_user_action (get_buffer (self));
  select_match (self, &end, TRUE);
}

static void
replace (GtkWidget *widget, const char *action, GVariant *parameter)
{
  on_replace (GW_SCRIPT_SEARCH (widget));
}

static void
replace_all (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwScriptSearch *self = GW_SCRIPT_SEARCH (widget);

  gtk_text_buffer_begin_user_action (get_buffer (self));
  gw_script_buffer_name_step (GW_SCRIPT_BUFFER (get_buffer (self)), _ ("Replace All"));
  gtk_source_search_context_replace_all (self->context, gtk_editable_get_text (self->replace_entry),
                                         -1, NULL);
  gtk_text_buffer_end_user_action (get_buffer (self));
}

static void
close_bar (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gw_script_search_stop (GW_SCRIPT_SEARCH (widget));
}

void
gw_script_search_set_view (GwScriptSearch *self, GtkSourceView *view)
{
  self->view = GTK_TEXT_VIEW (view);
  self->context = gtk_source_search_context_new (
      GTK_SOURCE_BUFFER (gtk_text_view_get_buffer (self->view)), NULL);
  gtk_source_search_settings_set_wrap_around (
      gtk_source_search_context_get_settings (self->context), TRUE);
  g_signal_connect_object (self->context, "notify::occurrences-count", G_CALLBACK (update_count),
                           self, G_CONNECT_SWAPPED);
}

static void
gw_script_search_dispose (GObject *object)
{
  g_clear_object (&GW_SCRIPT_SEARCH (object)->context);

  G_OBJECT_CLASS (gw_script_search_parent_class)->dispose (object);
}

static void
gw_script_search_class_init (GwScriptSearchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_script_search_dispose;

  gtk_widget_class_install_action (widget_class, "search.close", NULL, close_bar);
  gtk_widget_class_install_action (widget_class, "search.replace", NULL, replace);
  gtk_widget_class_install_action (widget_class, "search.replace-all", NULL, replace_all);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_SHIFT_MASK,
                                       "script.find-previous", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/script/gw-script-search.ui");
  gtk_widget_class_bind_template_child (widget_class, GwScriptSearch, search_entry);
  gtk_widget_class_bind_template_child (widget_class, GwScriptSearch, match_count);
  gtk_widget_class_bind_template_child (widget_class, GwScriptSearch, replace_toggle);
  gtk_widget_class_bind_template_child (widget_class, GwScriptSearch, replace_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_replace);
}

static void
gw_script_search_init (GwScriptSearch *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
