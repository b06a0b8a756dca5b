/* The card that opens when the designer types on the diagram. The text is a new node's title, or
 * the name of a kind; the list below it chooses the kind. */

#include <glib/gi18n-lib.h>

#include "behaviour/gw-program.h"
#include "kit/gw-diagram-view-private.h"
#include "plugin/gw-described.h"

#define MARGIN 8

#define GW_TYPE_DIAGRAM_ADDER (gw_diagram_adder_get_type ())
G_DECLARE_FINAL_TYPE (GwDiagramAdder, gw_diagram_adder, GW, DIAGRAM_ADDER, GtkBox)

typedef struct
{
  const GwKindSpec *kind;
  gboolean titled; /* the text is its title */
} Offer;

struct _GwDiagramAdder
{
  GtkBox parent_instance;

  GtkEditable *typed;
  GtkListBox *offers;
  GwDiagramView *view;
  GArray *rows;  /* an Offer for each */
  Offer steered; /* the one chosen with the arrow keys, which stays chosen */
  guint close_source;
};

G_DEFINE_FINAL_TYPE (GwDiagramAdder, gw_diagram_adder, GTK_TYPE_BOX)

static char *
get_text (GwDiagramAdder *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->typed)));
}

static const char *
get_label (GwDiagramAdder *self, const GwKindSpec *kind)
{
  return kind == &gw_note_kind
             ? _ ("Note")
             : gw_description_translate (self->view->diagram->description, kind->label);
}

static void
append_offer (GwDiagramAdder *self, Offer offer, const char *text)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", offer.titled ? text : "", "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 1, "hexpand", TRUE,
                                   "xalign", 1.0F, NULL);

  gtk_widget_add_css_class (title, "dim-label");
  gtk_box_append (GTK_BOX (box), gtk_label_new (get_label (self, offer.kind)));
  gtk_box_append (GTK_BOX (box), title);
  gtk_list_box_append (self->offers, box);
  g_array_append_val (self->rows, offer);
}

static gboolean
is_action (GwDiagramAdder *self, const char *text)
{
  g_autoptr (GwScope) scope = gw_document_make_scope (self->view->diagram->document);
  g_autoptr (GwExpr) call = gw_expr_compile (scope, text, GW_SYNTAX_ACTION, NULL, NULL);

  return call != NULL;
}

/* How likely the offer is to be meant; of equals, the first wins. Any word may be a name, but a
 * kind's label is seldom an expression. */
static int
rate (GwDiagramAdder *self, Offer offer, const char *text)
{
  const GwAttributeSpec *title = gw_kind_find_title (offer.kind);

  if (offer.kind == self->steered.kind && offer.titled == self->steered.titled)
    return 5;
  if (!offer.titled)
    return 2;
  if (title->type == GW_ATTRIBUTE_ID)
    return 4;
  return title->type == GW_ATTRIBUTE_ACTION && is_action (self, text) ? 3 : 1;
}

static void
choose_row (GwDiagramAdder *self, guint index)
{
  gtk_list_box_select_row (self->offers, gtk_list_box_get_row_at_index (self->offers, (int) index));
}

static void
list_offers (GwDiagramAdder *self)
{
  g_autoptr (GPtrArray) kinds = g_ptr_array_new ();
  g_autofree char *text = get_text (self);
  GtkListBoxRow *row;
  int best = 0;

  gtk_widget_remove_css_class (GTK_WIDGET (self->typed), "error");
  while ((row = gtk_list_box_get_row_at_index (self->offers, 0)) != NULL)
    gtk_list_box_remove (self->offers, GTK_WIDGET (row));
  g_array_set_size (self->rows, 0);

  for (const GwKindSpec *kind = self->view->diagram->description->kinds; kind->element != NULL;
       kind++)
    if (kind->role == GW_ROLE_NODE && gw_diagram_view_choose_parent (self->view, kind) != NULL)
      g_ptr_array_add (kinds, (gpointer) kind);
  g_ptr_array_add (kinds, (gpointer) &gw_note_kind);

  for (guint i = 0; i < kinds->len && *text != '\0'; i++)
    if (gw_kind_find_title (kinds->pdata[i]) != NULL)
      append_offer (self, (Offer){ kinds->pdata[i], TRUE }, text);
  for (guint i = 0; i < kinds->len; i++)
    if (*text == '\0' ||
        (g_unichar_isalpha (g_utf8_get_char (text)) && strpbrk (text, "()<>=!") == NULL &&
         g_str_match_string (text, get_label (self, kinds->pdata[i]), TRUE)))
      append_offer (self, (Offer){ kinds->pdata[i], FALSE }, text);

  for (guint i = 0; i < self->rows->len; i++)
    {
      int rating = rate (self, g_array_index (self->rows, Offer, i), text);

      if (rating > best)
        choose_row (self, i);
      best = MAX (best, rating);
    }
}

void
gw_diagram_adder_close (GtkWidget *adder)
{
  GwDiagramAdder *self = GW_DIAGRAM_ADDER (adder);

  if (gtk_widget_get_focus_child (GTK_WIDGET (self->view)) == adder)
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_widget_set_visible (adder, FALSE);
  g_clear_handle_id (&self->close_source, g_source_remove);
}

static void
add_offer (GwDiagramAdder *self, GtkListBoxRow *row)
{
  Offer offer = g_array_index (self->rows, Offer, gtk_list_box_row_get_index (row));
  g_autofree char *text = get_text (self);
  g_autoptr (GError) error = NULL;
  GwDiagramItem *parent;

  gw_diagram_view_refresh (self->view);
  parent = gw_diagram_view_choose_parent (self->view, offer.kind);
  if (parent == NULL || gw_diagram_view_add (self->view, (GwDiagramSite){ parent }, offer.kind,
                                             offer.titled ? text : NULL, &error))
    {
      gw_diagram_adder_close (GTK_WIDGET (self));
      return;
    }
  gtk_widget_add_css_class (GTK_WIDGET (self->typed), "error");
  gw_workspace_tell (self->view->workspace, _ ("Cannot add: %s"), error->message);
}

static void
add_chosen (GwDiagramAdder *self)
{
  add_offer (self, gtk_list_box_get_selected_row (self->offers));
}

static gboolean
on_key_pressed (GwDiagramAdder *self, guint key)
{
  int step = (key == GDK_KEY_Down || key == GDK_KEY_Tab) -
             (key == GDK_KEY_Up || key == GDK_KEY_ISO_Left_Tab);
  int count = (int) self->rows->len;

  if (key == GDK_KEY_Escape)
    gw_diagram_adder_close (GTK_WIDGET (self));
  else if (step != 0)
    {
      int index = gtk_list_box_row_get_index (gtk_list_box_get_selected_row (self->offers));

      index = (index + step + count) % count;
      self->steered = g_array_index (self->rows, Offer, index);
      choose_row (self, index);
    }
  /* What the entry has no use for must not act on the diagram behind it. */
  return GDK_EVENT_STOP;
}

static void
close_if_left (gpointer data)
{
  GwDiagramAdder *self = data;

  self->close_source = 0;
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->view)) != GTK_WIDGET (self))
    gw_diagram_adder_close (GTK_WIDGET (self));
}

/* GTK cannot have it hidden while the focus is still moving. */
static void
on_focus_left (GwDiagramAdder *self)
{
  if (self->close_source == 0)
    self->close_source = g_idle_add_once (close_if_left, self);
}

void
gw_diagram_adder_open (GtkWidget *adder, const char *text)
{
  GwDiagramAdder *self = GW_DIAGRAM_ADDER (adder);

  self->steered = (Offer){ 0 };
  gtk_editable_set_text (self->typed, text);
  list_offers (self);
  gtk_widget_set_visible (adder, TRUE);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->typed));
  gtk_editable_set_position (self->typed, -1);
}

/* Under the selection's heading, or else near the top. */
void
gw_diagram_adder_allocate (GtkWidget *adder)
{
  GwDiagramView *view = GW_DIAGRAM_ADDER (adder)->view;
  GwPoint at = { view->size.x / 2, view->size.y / 8 };
  GtkRequisition size;
  GwBounds bounds;

  if (!gtk_widget_get_visible (adder))
    return;

  if (gw_diagram_locate (view->diagram, view->selected, &bounds))
    {
      bounds = gw_diagram_view_to_widget (view, bounds);
      at = (GwPoint){ gw_bounds_centre (bounds).x, MIN (bounds.bottom, bounds.top + 80) + 16 };
    }
  gtk_widget_get_preferred_size (adder, NULL, &size);
  gtk_widget_size_allocate (
      adder,
      &(GtkAllocation){
          MAX (MIN (at.x - size.width / 2.0, view->size.x - size.width - MARGIN), MARGIN),
          MAX (MIN (at.y, view->size.y - size.height - MARGIN), MARGIN), size.width, size.height },
      -1);
}

GtkWidget *
gw_diagram_adder_new (GwDiagramView *view)
{
  GwDiagramAdder *self = g_object_new (GW_TYPE_DIAGRAM_ADDER, NULL);

  self->view = view;
  return GTK_WIDGET (self);
}

static void
gw_diagram_adder_finalize (GObject *object)
{
  GwDiagramAdder *self = GW_DIAGRAM_ADDER (object);

  g_clear_handle_id (&self->close_source, g_source_remove);
  g_array_unref (self->rows);
  G_OBJECT_CLASS (gw_diagram_adder_parent_class)->finalize (object);
}

static void
gw_diagram_adder_class_init (GwDiagramAdderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_diagram_adder_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-diagram-adder.ui");
  gtk_widget_class_bind_template_child (widget_class, GwDiagramAdder, typed);
  gtk_widget_class_bind_template_child (widget_class, GwDiagramAdder, offers);
  gtk_widget_class_bind_template_callback (widget_class, list_offers);
  gtk_widget_class_bind_template_callback (widget_class, add_chosen);
  gtk_widget_class_bind_template_callback (widget_class, add_offer);
}

static void
gw_diagram_adder_init (GwDiagramAdder *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->rows = g_array_new (FALSE, FALSE, sizeof (Offer));
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}
