#include "kit/why/gw-verdict-row.h"

#include <glib/gi18n-lib.h>
#include <string.h>

struct _GwVerdictRow
{
  GtkListBoxRow parent_instance;

  GwNode *node;

  GtkImage *sign;
  GtkLabel *caption;
  GtkLabel *condition;
  GtkLabel *cause;
  GtkLabel *remark;
};

G_DEFINE_FINAL_TYPE (GwVerdictRow, gw_verdict_row, GTK_TYPE_LIST_BOX_ROW)

static void
add_attribute (PangoAttrList *list, PangoAttribute *attribute, guint start, guint end)
{
  attribute->start_index = start;
  attribute->end_index = end;
  pango_attr_list_insert (list, attribute);
}

static void
style_stretch (PangoAttrList *list, const GwStretch *stretch, guint offset)
{
  guint start = offset + stretch->start;
  guint end = offset + stretch->end;

  if (stretch->kind == GW_STRETCH_VALUE)
    add_attribute (list, pango_attr_weight_new (PANGO_WEIGHT_BOLD), start, end);
  else if (stretch->kind == GW_STRETCH_SKIPPED)
    add_attribute (list, pango_attr_foreground_alpha_new (0x8000), start, end);
  else
    {
      /* Tints, which suit light and dark alike. */
      add_attribute (list,
                     stretch->kind == GW_STRETCH_HOLDS
                         ? pango_attr_background_new (0x2e00, 0xc200, 0x7e00)
                         : pango_attr_background_new (0xed00, 0x3300, 0x3b00),
                     start, end);
      add_attribute (list, pango_attr_background_alpha_new (0x3000), start, end);
    }
  if (stretch->kind == GW_STRETCH_FAILS)
    add_attribute (list, pango_attr_underline_new (PANGO_UNDERLINE_SINGLE), start, end);
}

static void
append_answer (GString *text, const GwExplanation *explanation)
{
  if (explanation->truth != GW_TRUTH_NONE)
    /* Translators: what follows a condition. */
    g_string_append (text, explanation->truth == GW_TRUTH_TRUE ? _ (" is true") : _ (" is false"));
  else if (explanation->answer != NULL)
    /* Translators: what follows a sum, with its answer. */
    g_string_append_printf (text, _ (" is %s"), explanation->answer);
}

/* A lone name or call needs no value in brackets, since the answer follows it. */
static gsize
get_shown_length (const GwExplanation *explanation)
{
  const char *bracket = explanation->truth == GW_TRUTH_TRUE ? " (true)" : " (false)";
  gsize length = strlen (explanation->text);
  guint n_values = 0;

  for (guint i = 0; i < explanation->stretches->len; i++)
    n_values += g_array_index (explanation->stretches, GwStretch, i).kind == GW_STRETCH_VALUE;
  if (explanation->truth != GW_TRUTH_NONE && n_values == 1 &&
      g_str_has_suffix (explanation->text, bracket))
    return length - strlen (bracket);
  return length;
}

/* The values are bold, and the parts that fail are underlined. NULL hides the label. */
static void
explain (GtkLabel *label, const GwExplanation *explanation)
{
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();
  g_autoptr (GString) text = NULL;

  gtk_widget_set_visible (GTK_WIDGET (label), explanation != NULL);
  if (explanation == NULL)
    return;

  text = g_string_new_len (explanation->text, (gssize) get_shown_length (explanation));
  for (guint i = 0; i < explanation->stretches->len; i++)
    {
      GwStretch stretch = g_array_index (explanation->stretches, GwStretch, i);

      stretch.end = MIN (stretch.end, text->len);
      if (stretch.start < stretch.end)
        style_stretch (list, &stretch, 0);
    }
  add_attribute (list, pango_attr_weight_new (PANGO_WEIGHT_BOLD), (guint) text->len,
                 PANGO_ATTR_INDEX_TO_TEXT_END);
  append_answer (text, explanation);
  gtk_label_set_text (label, text->str);
  gtk_label_set_attributes (label, list);
}

void
gw_label_show_step (GtkLabel *label, const GwTickStep *step)
{
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();
  const GwExplanation *explanation = step->explanation;
  const char *condition = explanation != NULL ? g_strrstr (step->text, explanation->text) : NULL;
  guint end = 0;

  if (condition != NULL)
    {
      guint start = condition - step->text;

      end = start + strlen (explanation->text);
      add_attribute (list, pango_attr_weight_new (PANGO_WEIGHT_BOLD), 0, start);
      add_attribute (list, pango_attr_family_new ("monospace"), start, end);
      for (guint i = 0; i < explanation->stretches->len; i++)
        style_stretch (list, &g_array_index (explanation->stretches, GwStretch, i), start);
    }
  add_attribute (list, pango_attr_weight_new (PANGO_WEIGHT_BOLD), end,
                 PANGO_ATTR_INDEX_TO_TEXT_END);
  gtk_label_set_text (label, step->text);
  gtk_label_set_attributes (label, list);
}

void
gw_verdict_row_show (GwVerdictRow *self, const GwVerdict *verdict)
{
  gboolean is_on = verdict->kind == GW_VERDICT_CHOSEN || verdict->kind == GW_VERDICT_ACTIVE;
  g_autofree char *caption =
      verdict->event != NULL && verdict->kind != GW_VERDICT_NO_EVENT
          /* Translators: an arrow in a diagram, and the event that it waits for. */
          ? g_strdup_printf (_ ("%s, on %s"), verdict->caption, verdict->event)
          : g_strdup (verdict->caption);
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>  %s", caption, verdict->sentence);

  self->node = verdict->node;
  gtk_image_set_from_icon_name (self->sign,
                                is_on ? "object-select-symbolic" : "window-close-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->sign),
                              (const char *[]){ is_on ? "chosen" : "passed", NULL });
  gtk_label_set_markup (self->caption, markup);
  explain (self->condition, verdict->condition);
  explain (self->cause, verdict->cause_condition);

  const GwExplanation *last =
      verdict->cause_condition != NULL ? verdict->cause_condition : verdict->condition;
  const char *remark = last != NULL ? last->remark : NULL;

  gtk_label_set_text (self->remark, remark != NULL ? remark : "");
  gtk_widget_set_visible (GTK_WIDGET (self->remark), remark != NULL);
}

GwNode *
gw_verdict_row_get_node (GwVerdictRow *self)
{
  return self->node;
}

static void
gw_verdict_row_class_init (GwVerdictRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-verdict-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GwVerdictRow, sign);
  gtk_widget_class_bind_template_child (widget_class, GwVerdictRow, caption);
  gtk_widget_class_bind_template_child (widget_class, GwVerdictRow, condition);
  gtk_widget_class_bind_template_child (widget_class, GwVerdictRow, cause);
  gtk_widget_class_bind_template_child (widget_class, GwVerdictRow, remark);
}

static void
gw_verdict_row_init (GwVerdictRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gw_verdict_row_new (void)
{
  return g_object_new (GW_TYPE_VERDICT_ROW, NULL);
}
