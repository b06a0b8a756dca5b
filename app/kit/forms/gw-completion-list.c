#include "kit/forms/gw-completion-list.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_ROWS 8

struct _GwCompletionList
{
  GtkPopover parent_instance;

  GtkListBox *completion_rows;
  GtkLabel *completion_hint;
  int n_rows;
};

G_DEFINE_FINAL_TYPE (GwCompletionList, gw_completion_list, GTK_TYPE_POPOVER)

static guint picked_signal;

/* Not on release: GTK may drop that when a layout comes between, as when a problem appears. */
static void
on_pressed (GwCompletionList *self, int n_presses, double x, double y, GtkGesture *click)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_y (self->completion_rows, (int) y);

  if (row == NULL)
    return;
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_list_box_select_row (self->completion_rows, row);
  g_signal_emit (self, picked_signal, 0);
}

static void
gw_completion_list_class_init (GwCompletionListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-completion-list.ui");
  gtk_widget_class_bind_template_child (widget_class, GwCompletionList, completion_rows);
  gtk_widget_class_bind_template_child (widget_class, GwCompletionList, completion_hint);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);

  picked_signal = g_signal_new ("picked", GW_TYPE_COMPLETION_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
gw_completion_list_init (GwCompletionList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GwCompletionList *
gw_completion_list_new (void)
{
  return g_object_new (GW_TYPE_COMPLETION_LIST, NULL);
}

static GtkWidget *
make_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                       PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
}

static GtkWidget *
make_row (const GwSuggestion *suggestion)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), make_label (suggestion->value));
  if (suggestion->explanation != NULL)
    {
      g_autofree char *line =
          g_strndup (suggestion->explanation, strcspn (suggestion->explanation, "\n"));
      GtkWidget *label = make_label (line);

      g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 3, NULL);
      gtk_widget_set_css_classes (label, (const char *[]){ "caption", "dim-label", NULL });
      gtk_box_append (GTK_BOX (box), label);
    }
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "focus-on-click", FALSE, NULL);
}

void
gw_completion_list_fill (GwCompletionList *self, const GPtrArray *suggestions)
{
  guint n_more = suggestions->len - MIN (suggestions->len, MAX_ROWS);
  g_autofree char *hint =
      n_more > 0 ? g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Tab accepts; type for %u more",
                                                 "Tab accepts; type for %u more", n_more),
                                    n_more)
                 : g_strdup (_ ("Tab accepts"));
  GtkListBoxRow *row;

  gtk_list_box_unselect_all (self->completion_rows);
  while ((row = gtk_list_box_get_row_at_index (self->completion_rows, 0)) != NULL)
    gtk_list_box_remove (self->completion_rows, GTK_WIDGET (row));

  self->n_rows = (int) (suggestions->len - n_more);
  for (int i = 0; i < self->n_rows; i++)
    gtk_list_box_append (self->completion_rows, make_row (suggestions->pdata[i]));
  gtk_label_set_text (self->completion_hint, hint);
}

int
gw_completion_list_get_chosen (GwCompletionList *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->completion_rows);

  return row != NULL ? gtk_list_box_row_get_index (row) : -1;
}

void
gw_completion_list_step (GwCompletionList *self, int step)
{
  int chosen = gw_completion_list_get_chosen (self);
  int next = ((step < 0 ? MAX (chosen, 0) : chosen) + step + self->n_rows) % self->n_rows;

  gtk_list_box_select_row (self->completion_rows,
                           gtk_list_box_get_row_at_index (self->completion_rows, next));
}
