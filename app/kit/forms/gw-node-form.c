#include "kit/forms/gw-node-form-private.h"

#include <glib/gi18n-lib.h>

#include "kit/gw-labels.h"
#include "plugin/gw-described.h"

#define SPACING 8

G_DEFINE_FINAL_TYPE (GwNodeForm, gw_node_form, GTK_TYPE_BOX)

void
gw_node_form_tell_of_edit (GwNodeForm *self)
{
  while (self->outer != NULL)
    self = self->outer;
  g_signal_emit_by_name (self, "editing");
}

gboolean
gw_node_form_shows_more (GwNodeForm *self)
{
  return gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->more_button));
}

gboolean
gw_node_form_part_has_focus (GtkWidget *widget)
{
  return widget != NULL && gtk_widget_get_focus_child (gtk_widget_get_parent (widget)) == widget;
}

static void
add_buttons (GwNodeForm *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  g_autoptr (GMenu) menu = gw_node_form_make_add_menu (self);

  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) > 0)
    gtk_box_append (box, g_object_new (GTK_TYPE_MENU_BUTTON, "name", "add-row", "label", _ ("Add"),
                                       "menu-model", menu, "has-frame", FALSE, NULL));

  self->more_button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", "more", "label", _ ("More"), "tooltip-text",
                    _ ("Show What Is Seldom Needed"), "has-frame", FALSE, NULL);
  g_signal_connect_swapped (self->more_button, "toggled", G_CALLBACK (gw_node_form_refresh), self);
  gtk_box_append (box, self->more_button);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (box));
}

/* A row in a wrapper is headed by that too, since the place decides when it runs. */
static void
add_row_heading (GwNodeForm *self)
{
  GwNode *parent = gw_node_get_parent (self->node);
  const char *label = gw_description_translate (self->description, self->kind->label);
  g_autofree char *text = gw_description_find_kind (self->description, parent) == NULL
                              ? g_strdup_printf ("%s (%s)", label, gw_node_get_name (parent))
                              : g_strdup (label);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *heading = gw_wrapping_label_new (text, "caption-heading");
  g_autofree char *name = g_strconcat ("row:", self->kind->element, NULL);

  gtk_widget_set_name (GTK_WIDGET (self), name);
  gtk_widget_set_hexpand (heading, TRUE);
  gtk_widget_set_tooltip_text (heading,
                               gw_description_translate (self->description, self->kind->hint));
  gtk_box_append (GTK_BOX (box), heading);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_BUTTON, "name", "remove-row", "icon-name",
                                "user-trash-symbolic", "has-frame", FALSE, "tooltip-text",
                                _ ("Remove"), "action-name", "form.remove-row", NULL));
  gtk_box_append (GTK_BOX (self), box);
  gtk_widget_add_css_class (GTK_WIDGET (self), "form-row");
}

static void
add_heading (GwNodeForm *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *heading = gw_wrapping_label_new (
      gw_description_translate (self->description, self->kind->label), "heading");

  gtk_widget_set_name (heading, "inspector-heading");
  gtk_box_append (GTK_BOX (box), heading);
  if (self->kind->hint != NULL)
    gtk_box_append (GTK_BOX (box), gw_hint_label_new (gw_description_translate (self->description,
                                                                                self->kind->hint)));
  gtk_box_append (GTK_BOX (self), box);
}

static void
gw_node_form_dispose (GObject *object)
{
  GwNodeForm *self = GW_NODE_FORM (object);

  for (guint i = 0; self->fields != NULL && i < self->fields->len; i++)
    g_signal_handlers_disconnect_by_data (self->fields->pdata[i], self);
  g_clear_pointer (&self->fields, g_ptr_array_unref);
  g_clear_pointer (&self->row_kinds, g_ptr_array_unref);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gw_node_form_parent_class)->dispose (object);
}

static void
gw_node_form_class_init (GwNodeFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_node_form_dispose;
  g_signal_new ("editing", GW_TYPE_NODE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  gw_node_form_install_field_actions (GTK_WIDGET_CLASS (klass));
  gw_node_form_install_row_actions (GTK_WIDGET_CLASS (klass));
}

static void
gw_node_form_init (GwNodeForm *self)
{
  self->fields = g_ptr_array_new_with_free_func (g_object_unref);
}

GtkWidget *
gw_node_form_new (GwWorkspace *workspace, GwNode *node, GwNodeForm *outer, const GwNaming *namings)
{
  GwNodeForm *self = g_object_new (GW_TYPE_NODE_FORM, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "spacing", SPACING, "hexpand", FALSE, NULL);

  self->workspace = g_object_ref (workspace);
  self->description = gw_document_get_description (gw_node_get_document (node));
  self->node = node;
  self->kind = gw_description_find_kind (self->description, node);
  self->outer = outer;
  self->namings = namings;

  if (outer != NULL)
    add_row_heading (self);
  else
    add_heading (self);
  self->problem_label = gw_problem_label_new ();
  gtk_widget_set_name (self->problem_label, "node-problem");
  gtk_box_append (GTK_BOX (self), self->problem_label);

  for (const GwAttributeSpec *spec = self->kind->attributes; spec && spec->label != NULL; spec++)
    gw_node_form_add_field (self, spec);

  self->rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);
  gtk_box_append (GTK_BOX (self), self->rows);
  add_buttons (self);

  gw_node_form_refresh (self);
  return GTK_WIDGET (self);
}

gboolean
gw_node_form_fits (GwNodeForm *self, const GwNode *node)
{
  return self->node == node && gw_description_find_kind (self->description, node) == self->kind;
}

void
gw_node_form_refresh (GwNodeForm *self)
{
  GtkWidget *buttons = gtk_widget_get_parent (self->more_button);
  gboolean has_more = gw_node_form_shows_more (self);

  has_more |= gw_node_form_refresh_fields (self);
  has_more |= gw_node_form_refresh_rows (self);

  gtk_widget_set_visible (self->more_button, has_more);
  gtk_widget_set_visible (buttons,
                          has_more || gtk_widget_get_first_child (buttons) != self->more_button);
}

void
gw_node_form_finish (GwNodeForm *self)
{
  for (guint i = 0; i < self->fields->len; i++)
    {
      GwField *field = self->fields->pdata[i];

      gw_field_finish (field);
      if (gw_field_get_refusal (field) != NULL)
        gw_workspace_tell (
            self->workspace, _ ("%s was not changed: %s"),
            gw_description_translate (self->description, self->kind->attributes[i].label),
            gw_field_get_refusal (field));
    }
  FOR_EACH_ROW_FORM (form, self)
    gw_node_form_finish (GW_NODE_FORM (form));
}

void
gw_node_form_focus (GwNodeForm *self)
{
  for (guint i = 0; i < self->fields->len; i++)
    if (gtk_widget_get_visible (self->fields->pdata[i]))
      {
        gtk_widget_grab_focus (self->fields->pdata[i]);
        return;
      }
}

gboolean
gw_node_form_focus_value (GwNodeForm *self, const GwNode *element, const char *name)
{
  guint index = gw_node_form_find_field (self, element, name);

  if (index < self->fields->len && gtk_widget_get_visible (self->fields->pdata[index]))
    return gtk_widget_grab_focus (self->fields->pdata[index]);
  FOR_EACH_ROW_FORM (form, self)
    if (gw_node_form_focus_value (GW_NODE_FORM (form), element, name))
      return TRUE;
  return FALSE;
}
