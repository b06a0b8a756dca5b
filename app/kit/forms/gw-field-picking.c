/* A field's pick list and completion. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kit/forms/gw-field-private.h"
#include "kit/forms/gw-pick-list.h"
#include "kit/forms/gw-text-area.h"

/* The parameters have fields of their own, so their names are left out of the call. */
static void
start_call (GwField *self, const char *call)
{
  int length = (int) strcspn (call, "(");
  g_autofree char *empty = g_strdup_printf ("%.*s()", length, call);

  gw_field_set_text (self, empty);
  gw_text_area_set_position (GW_TEXT_AREA (self->editor),
                             (int) g_utf8_strlen (empty, -1) - !g_str_equal (empty, call));
}

static void
on_picked (GwField *self, const char *value)
{
  g_autoptr (GwField) held = g_object_ref (self);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (gw_field_is_formula (self))
    gw_text_area_insert_call (GW_TEXT_AREA (self->editor), value);
  else if (self->type == GW_ATTRIBUTE_ACTION && strchr (value, '\'') == NULL)
    start_call (self, value);
  else
    {
      gw_field_set_text (self, value);
      gw_field_finish (self);
    }
}

static GwPickList *
get_pick_list (GwField *self)
{
  return GW_PICK_LIST (gtk_menu_button_get_popover (GTK_MENU_BUTTON (self->pick_button)));
}

static void
fill_pick_list (GtkMenuButton *button, gpointer user_data)
{
  GwField *self = user_data;

  if (gtk_menu_button_get_popover (button) == NULL)
    {
      GtkWidget *list = gw_pick_list_new ();

      g_signal_connect_swapped (list, "picked", G_CALLBACK (on_picked), self);
      gtk_menu_button_set_popover (button, list);
    }
  gw_pick_list_clear (get_pick_list (self));
  self->suggest (self, self->suggest_data);
}

void
gw_field_set_suggest_func (GwField *self, GwSuggestFunc func, gpointer user_data)
{
  g_return_if_fail (GW_IS_TEXT_AREA (self->editor) || GTK_IS_EDITABLE (self->editor));

  self->suggest = func;
  self->suggest_data = user_data;
  if (self->pick_button != NULL)
    return;

  self->pick_button = gtk_menu_button_new ();
  gw_field_name_part (self, self->pick_button, "pick");
  /* It has a key of its own, so Tab goes on to the next field. */
  gtk_widget_set_focusable (gtk_widget_get_first_child (self->pick_button), FALSE);
  gtk_widget_set_tooltip_text (self->pick_button, _ ("Pick from a List (Alt+Down)"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->pick_button), fill_pick_list, self,
                                         NULL);
  gtk_box_append (GTK_BOX (self->row), self->pick_button);
}

void
gw_field_suggest (GwField *self, const char *value, const char *explanation)
{
  gw_pick_list_add (get_pick_list (self), value, explanation);
}

void
gw_field_suggest_all (GwField *self, const GPtrArray *suggestions)
{
  for (guint i = 0; i < suggestions->len; i++)
    {
      const GwSuggestion *suggestion = suggestions->pdata[i];

      gw_pick_list_set_group (get_pick_list (self), suggestion->group);
      gw_field_suggest (self, suggestion->value, suggestion->explanation);
    }
}

void
gw_field_complete_at (GwField *self, const GwSite *site, const char *lead)
{
  if (self->completion == NULL)
    self->completion = gw_completion_attach (self->editor);
  gw_completion_set_site (self->completion, site, lead);
}
