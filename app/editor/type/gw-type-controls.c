/* The inspector's buttons for types and overrides. */

#include "gw-type-features.h"

#include <glib/gi18n-lib.h>

#include "editor/level/objects/gw-object-features.h"
#include "kit/gw-widgets.h"
#include "level/gw-agent-types.h"

#define MARK_KEY "gw-override-mark"

static void
append_class_section (GMenu *menu, GwLevelSession *session, const GwObject *object)
{
  g_autoptr (GPtrArray) paths = gw_workspace_list_types (gw_level_session_get_workspace (session));
  g_autofree char *heading = g_strdup_printf (_ ("For Every “%s”"), object->class_name);
  g_autoptr (GMenu) section = g_menu_new ();

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *name = gw_type_get_display_name (paths->pdata[i]);
      g_autofree char *label = g_strdup_printf (_ ("Use “%s”"), name);

      gw_menu_append_plain (section, label, "level.map-class",
                            g_variant_new_bytestring (paths->pdata[i]));
    }
  g_menu_append (section, _ ("Use a _New Type…"), "level.make-class-type");
  if (gw_context_find_class_type (gw_document_get_context (object->level->document),
                                  object->class_name) != NULL)
    gw_menu_append_plain (section, _ ("Use No Type"), "level.map-class",
                          g_variant_new_bytestring (""));
  g_menu_append_section (menu, heading, G_MENU_MODEL (section));
}

static gboolean
offers_class_type (const GwObject *object)
{
  return *object->class_name != '\0' && object->template_node == NULL;
}

static void
fill_type_menu (GtkMenuButton *button, gpointer session)
{
  const GwObject *object = gw_level_session_get_object (session);
  g_autoptr (GMenu) menu = g_menu_new ();

  if (object == NULL)
    return;
  if (object->template_node != NULL)
    g_menu_append (menu, _ ("_Detach from Type"), "level.detach-objects");
  if (gw_object_get_type (object) != NULL)
    g_menu_append (menu, _ ("Make _Another Type…"), "level.make-type");
  if (offers_class_type (object))
    append_class_section (menu, session, object);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

/* The three buttons follow each other, from `make` on. */
static void
update_type_buttons (GwLevelSession *session, GtkWidget *make)
{
  g_autoptr (GPtrArray) objects = gw_level_session_list_objects (session);
  const GwObject *object = gw_level_session_get_object (session);
  gboolean has_type = object != NULL && gw_object_get_type (object) != NULL;
  GtkWidget *open = gtk_widget_get_next_sibling (make);

  gtk_widget_set_visible (make, object != NULL && objects->len == 1 && !has_type &&
                                    gw_node_get (object->node, "template") == NULL);
  gtk_widget_set_visible (open, has_type);
  gtk_widget_set_visible (gtk_widget_get_next_sibling (open),
                          has_type || (object != NULL && offers_class_type (object)));
}

void
gw_field_row_add_type_buttons (GwFieldRow *row, GwLevelSession *session)
{
  GtkWidget *make = g_object_new (GTK_TYPE_BUTTON, "name", "make-type", "label", _ ("Make Type…"),
                                  "tooltip-text", _ ("Make a Type That Other Objects Can Share"),
                                  "action-name", "level.make-type", NULL);
  GtkWidget *open =
      g_object_new (GTK_TYPE_BUTTON, "name", "open-type", "icon-name", "go-next-symbolic",
                    "tooltip-text", _ ("Open Type"), "action-name", "level.open-type", NULL);
  GtkWidget *menu =
      g_object_new (GTK_TYPE_MENU_BUTTON, "name", "type-menu", "icon-name", "view-more-symbolic",
                    "tooltip-text", _ ("Detach, or Choose the Type of the Whole Class"), NULL);

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (menu), fill_type_menu, session, NULL);
  gw_field_row_add_button (row, make, FALSE);
  gw_field_row_add_button (row, open, FALSE);
  gw_field_row_add_button (row, menu, FALSE);
  gtk_widget_remove_css_class (make, "flat");
  g_signal_connect_object (session, "changed", G_CALLBACK (update_type_buttons), make, 0);
  update_type_buttons (session, make);
}

/* Those of the mark and its row would cover the menu. */
static void
update_tooltips (GtkWidget *popover)
{
  GtkWidget *mark = gtk_widget_get_parent (popover);
  GtkWidget *row = gtk_widget_get_ancestor (popover, GW_TYPE_FIELD_ROW);

  if (row == NULL)
    return;
  gtk_widget_set_has_tooltip (mark, !gtk_widget_get_visible (popover));
  gtk_widget_set_has_tooltip (row, !gtk_widget_get_visible (popover));
}

/* Made when first opened, since a popover costs more than the rest of the row. */
static void
fill_override_menu (GtkMenuButton *button, gpointer property)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  gw_menu_append_plain (menu, _ ("Revert"), "level.revert-property",
                        g_variant_new_string (property));
  gw_menu_append_plain (menu, _ ("Apply to Type"), "level.apply-to-type",
                        g_variant_new_string (property));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  g_signal_connect (gtk_menu_button_get_popover (button), "notify::visible",
                    G_CALLBACK (update_tooltips), NULL);
}

void
gw_field_row_add_override_mark (GwFieldRow *row, const char *property)
{
  g_autofree char *name = g_strconcat ("override:", property, NULL);
  const char *tooltip = _ ("Overrides the Type: Revert, or Apply to Type");
  GtkWidget *mark =
      g_object_new (GTK_TYPE_MENU_BUTTON, "name", name, "icon-name", "gw-override-symbolic",
                    "tooltip-text", tooltip, "visible", FALSE, NULL);

  gtk_widget_add_css_class (mark, "override-mark");
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (mark), fill_override_menu,
                                         g_strdup (property), g_free);
  gw_field_row_add_mark (row, mark);
  g_object_set_data (G_OBJECT (row), MARK_KEY, mark);
}

void
gw_field_row_set_overridden (GwFieldRow *row, gboolean overridden)
{
  GtkWidget *mark = g_object_get_data (G_OBJECT (row), MARK_KEY);

  if (mark == NULL)
    return;
  if (!overridden && (gtk_widget_get_state_flags (mark) & GTK_STATE_FLAG_FOCUS_WITHIN))
    gtk_widget_grab_focus (GTK_WIDGET (row));
  gtk_widget_set_visible (mark, overridden);
  gw_widget_set_css_class (GTK_WIDGET (row), "overridden", overridden);
}
