#include "editor/examples/gw-examples-panel.h"

#include <glib/gi18n-lib.h>

#include "editor/examples/gw-drill-dialog.h"
#include "kit/gw-widgets.h"

/* A script may make a different call at every tick. */
#define MAX_CARDS 48

typedef struct
{
  GtkWidget *box;
  GtkLabel *action;
  GtkLabel *count;
} Card;

struct _GwExamplesPanel
{
  AdwBin parent_instance;

  GArray *cards;

  GtkStack *stack;
  GtkFlowBox *action_counts;
  GtkWidget *toolbar;
  GtkWidget *while_recording;
  GtkWidget *after_recording;
  GtkLabel *examples_summary;
};

G_DEFINE_FINAL_TYPE (GwExamplesPanel, gw_examples_panel, ADW_TYPE_BIN)

static gboolean
is_call (const char *text, const char *action)
{
  g_autofree char *call = text != NULL ? gw_examples_spell_call (text) : NULL;

  return g_strcmp0 (call, action) == 0;
}

static char *
describe_keys (GwContext *context, const GwDrill *drill, const char *action)
{
  GString *text = g_string_new (is_call (drill->resting, action) ? _ ("No key") : NULL);

  for (guint i = 0; i < drill->keys->len; i++)
    if (is_call (drill->actions->pdata[i], action))
      {
        g_autofree char *key = gw_describe_key (context, drill->keys->pdata[i]);

        g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", key);
      }
  return g_string_free (text, FALSE);
}

static GtkLabel *
add_label (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 24, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
add_card (GwExamplesPanel *self, GwContext *context, const GwDrill *drill, const char *action)
{
  g_autofree char *keys = describe_keys (context, drill, action);
  g_autofree char *name = g_strconcat ("count:", action, NULL);
  Card card = { gtk_box_new (GTK_ORIENTATION_VERTICAL, 2) };

  if (*keys != '\0')
    add_label (card.box, keys, "heading");
  card.action = add_label (card.box, action, "monospace");
  gtk_label_set_width_chars (card.action, 20);
  card.count = add_label (card.box, "", "numeric");
  gtk_widget_set_name (GTK_WIDGET (card.count), name);
  gtk_widget_set_tooltip_text (card.box, action);
  gtk_widget_add_css_class (card.box, "card");
  gtk_widget_add_css_class (card.box, "action-count");
  gtk_flow_box_append (self->action_counts, card.box);
  g_array_append_val (self->cards, card);
}

/* It is called at every frame, and most change nothing. */
static void
update_label (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

static void
update_card (const Card *card, const GwActionCount *count, gboolean is_chosen)
{
  g_autofree char *action = g_strconcat (is_chosen ? "▸ " : "", count->action, NULL);
  g_autofree char *rows = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u row", "%u rows", count->n_rows), count->n_rows);

  update_label (card->action, action);
  update_label (card->count, rows);
  gw_widget_set_css_class (card->box, "chosen", is_chosen);
}

void
gw_examples_panel_show (GwExamplesPanel *self,
                        GwContext *context,
                        const GwExamples *examples,
                        const char *summary,
                        gboolean is_recording)
{
  const GArray *counts = gw_examples_get_counts (examples);

  for (guint i = 0; i < MIN (counts->len, MAX_CARDS); i++)
    {
      const GwActionCount *count = &g_array_index (counts, GwActionCount, i);

      if (i == self->cards->len)
        add_card (self, context, gw_examples_get_drill (examples), count->action);
      update_card (&g_array_index (self->cards, Card, i), count,
                   g_strcmp0 (count->action, gw_examples_get_action (examples)) == 0);
    }
  update_label (self->examples_summary, summary);
  gtk_stack_set_visible_child_name (self->stack, "counts");
  gtk_widget_set_visible (self->while_recording, is_recording);
  gtk_widget_set_visible (self->after_recording, !is_recording);
}

void
gw_examples_panel_clear (GwExamplesPanel *self)
{
  for (guint i = 0; i < self->cards->len; i++)
    gtk_flow_box_remove (self->action_counts, g_array_index (self->cards, Card, i).box);
  g_array_set_size (self->cards, 0);
  gtk_label_set_text (self->examples_summary, "");
  gtk_stack_set_visible_child_name (self->stack, "empty");
  gtk_widget_set_visible (self->while_recording, FALSE);
  gtk_widget_set_visible (self->after_recording, FALSE);
}

GtkWidget *
gw_examples_panel_get_toolbar (GwExamplesPanel *self)
{
  return self->toolbar;
}

static void
gw_examples_panel_finalize (GObject *object)
{
  g_array_unref (GW_EXAMPLES_PANEL (object)->cards);
  G_OBJECT_CLASS (gw_examples_panel_parent_class)->finalize (object);
}

static void
gw_examples_panel_class_init (GwExamplesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_examples_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-examples-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GwExamplesPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, GwExamplesPanel, action_counts);
  gtk_widget_class_bind_template_child (widget_class, GwExamplesPanel, toolbar);
  gtk_widget_class_bind_template_child (widget_class, GwExamplesPanel, while_recording);
  gtk_widget_class_bind_template_child (widget_class, GwExamplesPanel, after_recording);
  gtk_widget_class_bind_template_child (widget_class, GwExamplesPanel, examples_summary);
}

static void
gw_examples_panel_init (GwExamplesPanel *self)
{
  self->cards = g_array_new (FALSE, FALSE, sizeof (Card));
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_examples_panel_clear (self);
}

GwExamplesPanel *
gw_examples_panel_new (void)
{
  return g_object_new (GW_TYPE_EXAMPLES_PANEL, NULL);
}
