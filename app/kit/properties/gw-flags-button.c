#include "kit/properties/gw-flags-button.h"

#include "kit/gw-labels.h"

#define MAX_BITS 32
#define MAX_LIST_HEIGHT 360

struct _GwFlagsButton
{
  AdwBin parent_instance;

  GtkLabel *summary;
  GPtrArray *names;
  GPtrArray *boxes; /* the tick box of each name */
  gboolean as_bits;
  gboolean silent;
  guint32 other_bits;
  GPtrArray *other_names;
};

G_DEFINE_FINAL_TYPE (GwFlagsButton, gw_flags_button, ADW_TYPE_BIN)

static guint changed_signal;

static char *
join_names (GwFlagsButton *self, const char *separator)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < self->names->len; i++)
    if (gtk_check_button_get_active (self->boxes->pdata[i]))
      g_ptr_array_add (names, self->names->pdata[i]);
  g_ptr_array_extend (names, self->other_names, NULL, NULL);
  g_ptr_array_add (names, NULL);
  return g_strjoinv (separator, (GStrv) names->pdata);
}

static void
on_toggled (GwFlagsButton *self)
{
  guint32 bits = self->other_bits;

  if (self->silent)
    return;

  for (guint i = 0; self->as_bits && i < self->boxes->len; i++)
    if (gtk_check_button_get_active (self->boxes->pdata[i]))
      bits |= 1U << i;

  g_autofree char *value =
      self->as_bits ? g_strdup_printf ("%d", (gint32) bits) : join_names (self, ",");
  g_signal_emit (self, changed_signal, 0, value);
}

static void
show_bits (GwFlagsButton *self, guint32 bits)
{
  for (guint i = 0; i < self->boxes->len; i++)
    {
      gtk_check_button_set_active (self->boxes->pdata[i], (bits & (1U << i)) != 0);
      bits &= ~(1U << i);
    }
  self->other_bits = bits;
}

static void
show_names (GwFlagsButton *self, const char *value)
{
  g_auto (GStrv) names = g_strsplit (value, ",", -1);

  for (guint i = 0; i < self->boxes->len; i++)
    gtk_check_button_set_active (
        self->boxes->pdata[i],
        g_strv_contains ((const char *const *) names, self->names->pdata[i]));

  g_ptr_array_set_size (self->other_names, 0);
  for (guint i = 0; names[i] != NULL; i++)
    if (*names[i] != '\0' &&
        !g_ptr_array_find_with_equal_func (self->names, names[i], g_str_equal, NULL))
      g_ptr_array_add (self->other_names, g_strdup (names[i]));
}

void
gw_flags_button_set_value (GwFlagsButton *self, const char *value)
{
  self->silent = TRUE;
  if (self->as_bits)
    show_bits (self, (guint32) g_ascii_strtoll (value, NULL, 10));
  else
    show_names (self, value);
  self->silent = FALSE;

  g_autofree char *summary = join_names (self, ", ");
  gtk_label_set_text (self->summary, summary);
}

static void
gw_flags_button_finalize (GObject *object)
{
  GwFlagsButton *self = GW_FLAGS_BUTTON (object);

  g_ptr_array_unref (self->names);
  g_ptr_array_unref (self->boxes);
  g_ptr_array_unref (self->other_names);
  G_OBJECT_CLASS (gw_flags_button_parent_class)->finalize (object);
}

static void
gw_flags_button_class_init (GwFlagsButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_flags_button_finalize;
  changed_signal = g_signal_new ("changed", GW_TYPE_FLAGS_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
gw_flags_button_init (GwFlagsButton *self)
{
  self->names = g_ptr_array_new_with_free_func (g_free);
  self->boxes = g_ptr_array_new ();
  self->other_names = g_ptr_array_new_with_free_func (g_free);
  self->summary = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                PANGO_ELLIPSIZE_END, NULL);
}

GtkWidget *
gw_flags_button_new (const GwChoice *choices, gboolean as_bits)
{
  GwFlagsButton *self = g_object_new (GW_TYPE_FLAGS_BUTTON, NULL);
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "propagate-natural-height", TRUE, "propagate-natural-width", TRUE,
                    "max-content-height", MAX_LIST_HEIGHT, NULL);

  self->as_bits = as_bits;
  for (guint i = 0; choices[i].value != NULL && (!as_bits || i < MAX_BITS); i++)
    {
      GtkWidget *box = gtk_check_button_new ();

      gtk_check_button_set_child (GTK_CHECK_BUTTON (box),
                                  gw_wrapping_label_new (choices[i].label, NULL));
      g_signal_connect_swapped (box, "toggled", G_CALLBACK (on_toggled), self);
      g_ptr_array_add (self->names, g_strdup (choices[i].label));
      g_ptr_array_add (self->boxes, box);
      gtk_box_append (GTK_BOX (list), box);
    }

  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->summary,
                                   "always-show-arrow", TRUE, "popover",
                                   g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL), NULL));
  return GTK_WIDGET (self);
}
