#include "editor/welcome/gw-gallery.h"

#include "editor/gw-wrap-box.h"

#define RESOURCE_PATH "/app/gridwit/Gridwit/gallery/"
/* The pictures have twice as many pixels each way, and so are sharp at either scale. */
#define PICTURE_WIDTH 208
#define PICTURE_HEIGHT 88
#define SPACING 14

static char *
get_text (GMenuModel *model, int index, const char *attribute)
{
  char *text = NULL;

  g_menu_model_get_item_attribute (model, index, attribute, "s", &text);
  return text;
}

/* It is as wide as it is given, and asks for no more. */
static GtkWidget *
add_label (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "yalign", 0.0,
                                   "wrap", TRUE, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static GtkWidget *
make_picture (const char *name)
{
  g_autofree char *path = g_strconcat (RESOURCE_PATH, name, ".png", NULL);
  g_autoptr (GdkTexture) texture = gdk_texture_new_from_resource (path);
  GtkOverlay *frame = g_object_new (GTK_TYPE_OVERLAY, "width-request", PICTURE_WIDTH,
                                    "height-request", PICTURE_HEIGHT, NULL);

  /* As an overlay it takes the frame's size, rather than its own. */
  gtk_overlay_add_overlay (frame,
                           g_object_new (GTK_TYPE_PICTURE, "paintable", texture, "content-fit",
                                         GTK_CONTENT_FIT_COVER, "accessible-role",
                                         GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  return GTK_WIDGET (frame);
}

static GtkWidget *
make_card (GMenuModel *examples, int index)
{
  g_autofree char *name = get_text (examples, index, "name");
  g_autofree char *title = get_text (examples, index, "label");
  g_autofree char *summary = get_text (examples, index, "summary");
  g_autofree char *id = g_strconcat ("example:", name, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "name", id, "child", box, "overflow",
                                  GTK_OVERFLOW_HIDDEN, "action-target", g_variant_new_string (name),
                                  "action-name", "win.open-example", NULL);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (words, "words");
  add_label (words, title, "heading");
  add_label (words, summary, "caption");
  gtk_box_append (GTK_BOX (box), make_picture (name));
  gtk_box_append (GTK_BOX (box), words);
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary, -1);
  return card;
}

static GtkWidget *
make_group (GMenuModel *groups, int index)
{
  g_autoptr (GMenuModel) examples = g_menu_model_get_item_link (groups, index, G_MENU_LINK_SECTION);
  g_autofree char *title = get_text (groups, index, "label");
  g_autofree char *summary = get_text (groups, index, "summary");
  GtkWidget *group = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *cards = gw_wrap_box_new (SPACING);

  add_label (group, title, "heading");
  gtk_widget_add_css_class (add_label (group, summary, "caption"), "dim-label");
  gtk_widget_set_margin_top (cards, SPACING / 2);
  for (int i = 0; i < g_menu_model_get_n_items (examples); i++)
    gtk_widget_set_parent (make_card (examples, i), cards);
  gtk_box_append (GTK_BOX (group), cards);
  return group;
}

GtkWidget *
gw_gallery_new (void)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (RESOURCE_PATH "gallery.ui");
  GMenuModel *groups = G_MENU_MODEL (gtk_builder_get_object (builder, "gallery"));
  GtkWidget *gallery = gw_wrap_box_new (SPACING);

  for (int i = 0; i < g_menu_model_get_n_items (groups); i++)
    gtk_widget_set_parent (make_group (groups, i), gallery);
  return gallery;
}
