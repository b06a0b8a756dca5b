#include "kit/properties/gw-property-row.h"

#include <glib/gi18n-lib.h>

#include "kit/properties/gw-property-prompt.h"

#define REVERT_KEY "gw-revert-button"
#define MENU_KEY "gw-menu-button"

static void
clear_choice (gpointer data)
{
  GwChoice *choice = data;

  g_free ((char *) choice->value);
  g_free ((char *) choice->label);
}

/* Takes the strings over. */
static void
add_choice (GArray *choices, const char *value, const char *label)
{
  g_array_append_vals (choices, &(GwChoice){ value, label }, 1);
}

static void
list_objects (const GwLevel *level, GArray *choices)
{
  add_choice (choices, g_strdup ("0"), g_strdup (_ ("None")));
  for (guint i = 0; i < level->objects->len; i++)
    {
      const GwObject *object = level->objects->pdata[i];

      if (object->id != 0)
        add_choice (choices, g_strdup_printf ("%u", object->id),
                    *object->name != '\0' ? g_strdup_printf ("%s (%u)", object->name, object->id)
                                          : g_strdup_printf (_ ("Object %u"), object->id));
    }
}

/* The property's own type says how it is stored, in case the project has since changed that. */
static GwRowKind
list_values (const GwPropertyEntry *entry, GArray *choices)
{
  gboolean as_number = g_str_equal (entry->type, "int");
  GStrv values = entry->custom->values;

  for (guint i = 0; values[i] != NULL; i++)
    add_choice (choices, as_number ? g_strdup_printf ("%u", i) : g_strdup (values[i]),
                g_strdup (values[i]));
  if (!entry->custom->as_flags)
    return GW_ROW_CHOICE;
  return as_number ? GW_ROW_FLAG_BITS : GW_ROW_FLAG_NAMES;
}

static GwRowKind
get_plain_kind (const char *type)
{
  static const struct
  {
    const char *type;
    GwRowKind kind;
  } kinds[] = {
    { "string", GW_ROW_TEXT },    { "int", GW_ROW_INTEGER },  { "float", GW_ROW_NUMBER },
    { "bool", GW_ROW_BOOLEAN },   { "color", GW_ROW_COLOUR }, { "file", GW_ROW_FILE },
    { "object", GW_ROW_INTEGER },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_str_equal (kinds[i].type, type))
      return kinds[i].kind;
  return GW_ROW_FIXED;
}

/* Returns the choices, which the spec points into. */
static GArray *
make_spec (const GwPropertyScope *scope, const GwPropertyEntry *entry, GwRowSpec *spec)
{
  GArray *choices = g_array_sized_new (TRUE, TRUE, sizeof (GwChoice), 1);
  gboolean is_enumeration = entry->custom != NULL && entry->custom->values != NULL;

  g_array_set_clear_func (choices, clear_choice);
  *spec = (GwRowSpec){ entry->name, .kind = get_plain_kind (entry->type),
                       .document = scope->document, .indent = entry->depth };

  if (g_str_equal (entry->type, "object") && scope->level != NULL)
    {
      spec->kind = GW_ROW_OBJECT;
      list_objects (scope->level, choices);
    }
  else if (is_enumeration && (spec->kind == GW_ROW_TEXT || spec->kind == GW_ROW_INTEGER))
    spec->kind = list_values (entry, choices);
  spec->choices = (const GwChoice *) (gpointer) choices->data;
  return choices;
}

static void
set_up_button (GtkWidget *button, const GwPropertyEntry *entry, const char *verb, const char *tip)
{
  g_autofree char *name = g_strconcat (verb, ":", entry->name, NULL);

  g_object_set (button, "name", name, "tooltip-text", tip, NULL);
}

static GtkWidget *
make_button (const GwPropertyEntry *entry, const char *icon, const char *action)
{
  return g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "action-target",
                       g_variant_new_string (entry->key), "action-name", action, NULL);
}

static void
add_item (GMenu *menu, const char *label, const char *action, const char *key)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, g_variant_new_string (key));
  g_menu_append_item (menu, item);
}

static GMenu *
make_menu (const GwPropertyEntry *entry)
{
  GMenu *menu = g_menu_new ();

  if (entry->inherits)
    add_item (menu, _ ("_Revert"), "properties.remove", entry->key);
  else
    {
      add_item (menu, _ ("Re_name…"), "properties.rename", entry->key);
      add_item (menu, _ ("_Remove"), "properties.remove", entry->key);
    }
  if (entry->has_type)
    add_item (menu, _ ("_Apply to Type"), "properties.apply", entry->key);
  return menu;
}

/* Only when first opened, since a popover costs more than the rest of the row. */
static void
make_popover (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

GwFieldRow *
gw_property_row_new (const GwPropertyScope *scope, const GwPropertyEntry *entry)
{
  GwRowSpec spec;
  g_autoptr (GArray) choices = make_spec (scope, entry, &spec);
  GwFieldRow *row = gw_field_row_new (&spec);
  GtkWidget *revert = make_button (entry, "edit-undo-symbolic", "properties.remove");
  GtkWidget *menu =
      g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name",
                    entry->inherits ? "gw-override-symbolic" : "view-more-symbolic", NULL);

  if (g_str_equal (entry->type, "class") && entry->depth < GW_PROPERTY_LIST_MAX_DEPTH)
    {
      GtkWidget *toggle = make_button (
          entry, entry->open ? "pan-down-symbolic" : "pan-end-symbolic", "properties.toggle");

      set_up_button (toggle, entry, "toggle",
                     entry->open ? _ ("Hide Members") : _ ("Show Members"));
      gw_field_row_add_button (row, toggle, TRUE);
    }

  set_up_button (revert, entry, "revert", entry->inherits ? _ ("Revert") : _ ("Remove"));
  set_up_button (menu, entry, "menu",
                 entry->inherits ? _ ("Overrides the Type: Revert, or Apply to Type")
                                 : _ ("Rename or Remove"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (menu), make_popover, make_menu (entry),
                                         g_object_unref);
  gw_field_row_add_button (row, revert, FALSE);
  gw_field_row_add_button (row, menu, FALSE);
  if (entry->inherits)
    gtk_widget_add_css_class (menu, "override-mark");
  g_object_set_data (G_OBJECT (row), REVERT_KEY, revert);
  g_object_set_data (G_OBJECT (row), MENU_KEY, menu);
  return row;
}

void
gw_property_row_describe (const GwPropertyScope *scope, const GwPropertyEntry *entry, GString *text)
{
  GwRowSpec spec;
  g_autoptr (GArray) choices = make_spec (scope, entry, &spec);

  g_string_append_printf (text, "%s %d %d %d ", entry->type, entry->open, entry->inherits,
                          entry->has_type);
  gw_row_spec_describe (&spec, entry->value == NULL, text);
}

static char *
make_tooltip (const GwPropertyEntry *entry)
{
  static const char *const sources[] = {
    [GW_SOURCE_OWN] = NULL,
    [GW_SOURCE_TEMPLATE] = N_ ("From its type"),
    [GW_SOURCE_CLASS_TYPE] = N_ ("From its class’s type"),
    [GW_SOURCE_TILE] = N_ ("From the tile"),
    [GW_SOURCE_CLASS] = N_ ("The class’s default"),
  };
  const char *type =
      entry->type_name != NULL ? entry->type_name : gw_property_type_get_label (entry->type);
  const char *source = sources[entry->source];

  return g_strjoin ("\n", entry->name, type, source != NULL ? _ (source) : NULL, NULL);
}

static char *
make_text (const GwPropertyEntry *entry)
{
  if (g_str_equal (entry->type, "class"))
    return g_strdup (entry->type_name != NULL ? entry->type_name : "");
  if (entry->value == NULL || !g_str_equal (entry->type, "list"))
    return g_strdup (entry->value);

  guint n_items = (guint) g_ascii_strtoull (entry->value, NULL, 10);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "List of %u item", "List of %u items", n_items), n_items);
}

void
gw_property_row_update (GwFieldRow *row, const GwPropertyEntry *entry)
{
  GtkWidget *revert = g_object_get_data (G_OBJECT (row), REVERT_KEY);
  GtkWidget *menu = g_object_get_data (G_OBJECT (row), MENU_KEY);
  gboolean is_own = entry->source == GW_SOURCE_OWN;
  gboolean has_menu = entry->inherits ? entry->has_type && is_own : entry->parent == NULL;
  g_autofree char *tooltip = make_tooltip (entry);
  g_autofree char *text = make_text (entry);

  gw_field_row_set_value (row, text, text == NULL, !is_own);
  gtk_widget_set_tooltip_text (GTK_WIDGET (row), tooltip);

  /* With nothing to revert it still takes its room, so that the fields line up. */
  if (!is_own && (gtk_widget_is_focus (revert) ||
                  (gtk_widget_get_state_flags (menu) & GTK_STATE_FLAG_FOCUS_WITHIN)))
    gtk_widget_grab_focus (GTK_WIDGET (row));
  gtk_widget_set_visible (menu, has_menu);
  gtk_widget_set_visible (revert, !has_menu);
  gtk_widget_set_child_visible (revert, is_own);
}
