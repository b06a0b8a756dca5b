/* The card that opens when the designer types on the diagram. The text is a new node's title, or
 * the name of a kind; the list below it chooses the kind. Where kinds are many, it is the palette.
 */

#include <glib/gi18n-lib.h>

#include "kit/diagram/gw-diagram-view-private.h"
#include "plugin/gw-described.h"

#define MARGIN 8
#define MAX_LIST_HEIGHT 360
#define ROOM_ROUND_LIST 160
#define FOOT 48 /* for the zoom buttons */

#define GW_TYPE_DIAGRAM_ADDER (gw_diagram_adder_get_type ())
G_DECLARE_FINAL_TYPE (GwDiagramAdder, gw_diagram_adder, GW, DIAGRAM_ADDER, GtkBox)

struct _GwDiagramAdder
{
  GtkBox parent_instance;

  GtkEditable *typed;
  GtkListBox *offers;
  GwDiagramView *view;
  GtkLabel *hint;
  GtkScrolledWindow *scroller;
  GwAdderPurpose purpose;
  GArray *rows;           /* a GwDiagramOffer for each */
  GwDiagramOffer steered; /* the one chosen with the arrow keys, which stays chosen */
  guint close_source;
};

G_DEFINE_FINAL_TYPE (GwDiagramAdder, gw_diagram_adder, GTK_TYPE_BOX)

static char *
get_text (GwDiagramAdder *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->typed)));
}

static GwDiagramOffer
get_offer (GwDiagramAdder *self, GtkListBoxRow *row)
{
  return g_array_index (self->rows, GwDiagramOffer, gtk_list_box_row_get_index (row));
}

static GtkWidget *
make_dim_label (const char *text, float xalign)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 1, "hexpand", TRUE, "xalign", xalign, NULL);

  gtk_widget_add_css_class (label, "dim-label");
  return label;
}

static const char *
get_group (GwDiagramAdder *self, guint index)
{
  const GwKindSpec *kind = g_array_index (self->rows, GwDiagramOffer, index).kind;

  return gw_description_translate (self->view->diagram->description, kind->group);
}

/* The whole palette is in groups; what a search finds is in the order of likelihood. */
static void
head_row (GtkListBoxRow *row, GtkListBoxRow *before, gpointer user_data)
{
  GwDiagramAdder *self = user_data;
  g_autofree char *text = get_text (self);
  int index = gtk_list_box_row_get_index (row);
  const char *group = (guint) index < self->rows->len ? get_group (self, index) : NULL;
  GtkWidget *header = NULL;

  if (*text == '\0' && group != NULL &&
      (index == 0 || g_strcmp0 (get_group (self, index - 1), group) != 0))
    {
      header = make_dim_label (group, 0);
      gtk_widget_add_css_class (header, "caption-heading");
    }
  gtk_list_box_row_set_header (row, header);
}

static void
append_offer (GwDiagramAdder *self, GwDiagramOffer offer, const char *text)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  const char *hint = gw_description_translate (self->view->diagram->description, offer.kind->hint);

  gtk_widget_set_tooltip_text (box, hint);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label",
                                gw_diagram_view_get_kind_label (self->view, offer.kind),
                                "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 28, NULL));
  gtk_box_append (GTK_BOX (box), make_dim_label (offer.titled ? text : "", 1));
  gtk_list_box_append (self->offers, box);
}

static void
show_hint (GwDiagramAdder *self, GtkListBoxRow *row)
{
  gtk_label_set_text (self->hint, row != NULL
                                      ? gw_description_translate (self->view->diagram->description,
                                                                  get_offer (self, row).kind->hint)
                                      : _ ("Nothing fits"));
}

static void
choose_row (GwDiagramAdder *self, guint index)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->offers, (int) index);
  GtkAdjustment *scroll = gtk_list_box_get_adjustment (self->offers);
  graphene_rect_t bounds;

  gtk_list_box_select_row (self->offers, row);
  if (index == 0)
    gtk_adjustment_set_value (scroll, 0);
  else if (gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->offers), &bounds))
    gtk_adjustment_clamp_page (scroll, bounds.origin.y, bounds.origin.y + bounds.size.height);
}

static void
list_offers (GwDiagramAdder *self)
{
  g_autofree char *text = get_text (self);
  GtkListBoxRow *row;
  int best = 0;

  gtk_widget_remove_css_class (GTK_WIDGET (self->typed), "error");
  gtk_list_box_unselect_all (self->offers);
  while ((row = gtk_list_box_get_row_at_index (self->offers, 0)) != NULL)
    gtk_list_box_remove (self->offers, GTK_WIDGET (row));
  g_array_unref (self->rows);
  self->rows = gw_diagram_view_list_offers (self->view, self->purpose, text);
  show_hint (self, NULL);

  for (guint i = 0; i < self->rows->len; i++)
    {
      GwDiagramOffer offer = g_array_index (self->rows, GwDiagramOffer, i);

      append_offer (self, offer, text);
      if (offer.kind == self->steered.kind && offer.titled == self->steered.titled)
        offer.rating = G_MAXINT;
      if (offer.rating > best)
        choose_row (self, i);
      best = MAX (best, offer.rating);
    }
}

void
gw_diagram_adder_close (GtkWidget *adder)
{
  GwDiagramAdder *self = GW_DIAGRAM_ADDER (adder);

  if (gtk_widget_get_focus_child (GTK_WIDGET (self->view)) == adder)
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
  g_clear_handle_id (&self->close_source, g_source_remove);
  if (!gtk_widget_get_visible (adder))
    return;
  gtk_widget_set_visible (adder, FALSE);
  gw_diagram_view_changed (self->view);
}

static void
add_offer (GwDiagramAdder *self, GtkListBoxRow *row)
{
  GwDiagramOffer offer = get_offer (self, row);
  g_autofree char *text = get_text (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) items = NULL;
  GwDiagramItem *parent;

  gw_diagram_view_refresh (self->view);
  items = gw_diagram_view_list_items (self->view);
  parent = gw_diagram_view_choose_parent (self->view, offer.kind);
  if (self->purpose == GW_ADDER_CHANGE)
    gw_diagram_view_change_kind (self->view, items, offer.kind);
  else if (self->purpose == GW_ADDER_WRAP || parent == NULL)
    gw_diagram_view_wrap (self->view, offer.kind);
  else
    gw_diagram_view_add (self->view, (GwDiagramSite){ parent }, offer.kind,
                         offer.titled ? text : NULL, &error);

  if (error == NULL)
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
  if (gtk_list_box_get_selected_row (self->offers) != NULL)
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
  else if (step != 0 && gtk_list_box_get_selected_row (self->offers) != NULL)
    {
      int index = gtk_list_box_row_get_index (gtk_list_box_get_selected_row (self->offers));

      index = (index + step + count) % count;
      self->steered = g_array_index (self->rows, GwDiagramOffer, index);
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
gw_diagram_adder_open_for (GtkWidget *adder, GwAdderPurpose purpose, const char *text)
{
  GwDiagramAdder *self = GW_DIAGRAM_ADDER (adder);
  gboolean has_palette = gw_diagram_has_palette (self->view->diagram);
  const char *prompts[] = {
    [GW_ADDER_ADD] = _ ("Search, or type what to do or ask"),
    [GW_ADDER_WRAP] = _ ("Wrap in…"),
    [GW_ADDER_CHANGE] = _ ("Change to…"),
  };

  self->purpose = purpose;
  self->steered = (GwDiagramOffer){ 0 };
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->typed), prompts[purpose]);
  gtk_editable_set_width_chars (self->typed, has_palette ? 30 : 24);
  gtk_widget_set_visible (GTK_WIDGET (self->hint), has_palette);
  gtk_scrolled_window_set_max_content_height (
      self->scroller, CLAMP ((int) self->view->size.y - ROOM_ROUND_LIST, 90, MAX_LIST_HEIGHT));
  gtk_editable_set_text (self->typed, text);
  list_offers (self);
  gtk_widget_set_visible (adder, TRUE);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->typed));
  gtk_editable_set_position (self->typed, -1);
  gw_diagram_view_changed (self->view);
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
          MAX (MIN (at.y, view->size.y - size.height - FOOT), MARGIN), size.width, size.height },
      -1);
}

GtkWidget *
gw_diagram_adder_new (GwDiagramView *view)
{
  GwDiagramAdder *self = g_object_new (GW_TYPE_DIAGRAM_ADDER, NULL);

  self->view = view;
  return GTK_WIDGET (self);
}

/* A list that goes may report that its row is no longer selected, after the hint has gone. */
static void
gw_diagram_adder_dispose (GObject *object)
{
  GwDiagramAdder *self = GW_DIAGRAM_ADDER (object);

  if (self->offers != NULL)
    g_signal_handlers_disconnect_by_data (self->offers, self);
  G_OBJECT_CLASS (gw_diagram_adder_parent_class)->dispose (object);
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

  G_OBJECT_CLASS (klass)->dispose = gw_diagram_adder_dispose;
  G_OBJECT_CLASS (klass)->finalize = gw_diagram_adder_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-diagram-adder.ui");
  gtk_widget_class_bind_template_child (widget_class, GwDiagramAdder, typed);
  gtk_widget_class_bind_template_child (widget_class, GwDiagramAdder, offers);
  gtk_widget_class_bind_template_child (widget_class, GwDiagramAdder, hint);
  gtk_widget_class_bind_template_child (widget_class, GwDiagramAdder, scroller);
  gtk_widget_class_bind_template_callback (widget_class, show_hint);
  gtk_widget_class_bind_template_callback (widget_class, list_offers);
  gtk_widget_class_bind_template_callback (widget_class, add_chosen);
  gtk_widget_class_bind_template_callback (widget_class, add_offer);
}

static void
gw_diagram_adder_init (GwDiagramAdder *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->rows = g_array_new (FALSE, FALSE, sizeof (GwDiagramOffer));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_header_func (self->offers, head_row, self, NULL);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}
